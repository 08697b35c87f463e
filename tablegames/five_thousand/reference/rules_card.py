"""The rules of 5000, on one card."""

from functools import partial

from tablegames.core.reference import Lines, RulesCard
from tablegames.core.text import Catalog, Message
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import STEP, points

_ = Catalog("tablegames.five_thousand")


def rules_card(game: FiveThousand) -> RulesCard:
    return RulesCard(
        set_up=[
            _("Take five dice, and a score sheet for {count} players.", count=game.players),
            _("Choose who starts, and then take turns."),
        ],
        turn=[
            _("Throw five dice, and **set aside** at least one. Every die that you set aside must score."),
            _("You get **one choice for each throw**: set your dice aside together."),
            _("Then throw the rest, or **bank**: add the turn's points to your score, and pass the dice."),
            _("If nothing scores, it is a **bust**: you lose the turn and its points, never the banked ones."),
            _("When all five have scored, you may throw all five again. The turn's points stay at risk."),
            _opening(game),
        ],
        scoring=[*_dice(game), *_ending(game)],
    )


def _opening(game: FiveThousand) -> Message:
    if game.opening <= STEP:
        return _("You may bank any amount, from your first turn on.")
    return _(
        "To **open**, your first bank needs {points} in one turn. After that, bank any amount.", points=game.opening
    )


def _dice(game: FiveThousand) -> Lines:
    worth = partial(points, big_sets=game.big_sets)
    return [
        _("Each 1 is {one}. Each 5 is {five}.", one=worth("1"), five=worth("5")),
        _(
            "A **triple** is {times} times its face, but three 1s are {ones}.",
            times=worth("222") // 2,
            ones=worth("111"),
        ),
        _("Four alike are twice the triple, and five alike are four times the triple.")
        if game.big_sets
        else _("A die beyond a triple scores only as a single 1 or 5."),
        _("A **straight**, 1-2-3-4-5 or 2-3-4-5-6, is {points}.", points=worth("12345")),
        _("Five 5s are {points}. Five 1s win on the spot.", points=worth("55555")),
        _("A combination must fall in a single throw."),
    ]


def _ending(game: FiveThousand) -> Lines:
    target = (_("exactly {goal}") if game.exact else _("{goal} or more"))(goal=game.goal)
    ending = (
        _("Once someone has banked {target}, the others get one last turn. The highest score wins, and ties share.")
        if game.last_round
        else _("The first to bank {target} wins.")
    )
    overshoot = _("You may not set aside dice that pass the goal. If every choice would, you lose the turn.")
    return [ending(target=target), overshoot if game.exact else None]
