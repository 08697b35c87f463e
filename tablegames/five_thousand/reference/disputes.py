"""What people argue about in 5000."""

from dataclasses import replace
from typing import Any

from tablegames.core.reference import Dispute
from tablegames.core.text import Catalog
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, STEP, points

_ = Catalog("tablegames.five_thousand")
LEAST_GOAL = 1000
"""Leaves room for the points of every position here."""


def disputes(game: FiveThousand) -> list[Dispute]:
    game = replace(game, players=2, goal=max(game.goal, LEAST_GOAL))
    return [*_setting_aside(game), _four_alike(game), _all_five(game), _opening(game), _goal(game), _last_turn(game)]


def _setup(game: FiveThousand, dice: str, banked: int = 0) -> dict[str, Any]:
    return {**game.settings(), "position": f"scores {banked} 0; {dice}"}


def _one_step_short(game: FiveThousand) -> dict[str, Any]:
    return _setup(game, "thrown 15236", (game.goal - 1) // STEP * STEP)


def _setting_aside(game: FiveThousand) -> list[Dispute]:
    return [
        Dispute(
            id="one-choice",
            question=_("I have set aside the 1. May I take the 5s as well?"),
            ruling=_("No. You get one choice for each throw, so set aside all that you want together."),
            source="added",
            setup=_setup(game, "aside 1; left 5635"),
            tried="keep 55",
            refused_by="already-kept",
            also=_("forgot, change my mind, keep more"),
        ),
        Dispute(
            id="keep-fewer",
            question=_("Do I have to take every die that scores?"),
            ruling=_("No. One is enough, and you may throw the others again."),
            source="added",
            setup=_setup(game, "thrown 53156"),
            tried="keep 1",
            shows=lambda match: match.state.dice_to_throw == DICE - 1,
            also=_("keep, leave, set aside, compulsory"),
        ),
        Dispute(
            id="late-die",
            question=_("May I add this 4 to the triple that I set aside?"),
            ruling=_("No. Dice make a combination only if they fall in the same throw."),
            source="box",
            setup=_setup(game, "aside 444; thrown 45"),
            tried="keep 4",
            refused_by="die-does-not-score",
            also=_("join, complete, build, later"),
        ),
        Dispute(
            id="four-in-a-row",
            question=_("Is four in a row a straight?"),
            ruling=_("No. A straight takes all five dice: 1-2-3-4-5 or 2-3-4-5-6."),
            source="box",
            setup=_setup(game, "thrown 12346"),
            tried="keep 1234",
            refused_by="die-does-not-score",
            also=_("run, sequence, small, short"),
        ),
    ]


def _four_alike(game: FiveThousand) -> Dispute:
    triple = points("333", game.big_sets)
    doubled = Dispute(
        id="four-alike",
        question=_("What are four alike worth?"),
        ruling=_("Twice the triple, so four 3s are {points}.", points=2 * triple),
        source="added",
        setup=_setup(game, "thrown 33633"),
        tried="keep 3333",
        shows=lambda match: match.state.points == 2 * triple,
        also=_("of a kind, same, double, poker"),
    )
    if game.big_sets:
        return doubled
    ruling = _("Only the triple. The extra die stays on the table, unless it is a 1 or a 5.")
    return replace(doubled, ruling=ruling, refused_by="die-does-not-score", shows=None)


def _all_five(game: FiveThousand) -> Dispute:
    return Dispute(
        id="all-five",
        question=_("All five dice have scored. Are my points safe if I throw again?"),
        ruling=_("No. You may throw all five again, but a bust loses the whole turn's points."),
        source="box",
        setup={**_setup(game, "aside 444 15"), "chance": ["23466"]},
        played=("roll",),
        shows=lambda match: match.state.previous.points > 0 and match.scores == (0, 0),
        also=_("hot dice, risk, lose, farkle"),
    )


def _opening(game: FiveThousand) -> Dispute:
    too_few = [dice for dice in ("666", "222", "5") if points(dice, game.big_sets) < game.opening]
    aside = too_few[0] if too_few else "5"
    free = Dispute(
        id="opening",
        question=_("I have no score yet. May I bank {points}?", points=points(aside, game.big_sets)),
        ruling=_("Yes. At this table, even a first bank may be of any amount."),
        source="added",
        setup=_setup(game, f"aside {aside}; left {'3423'[: DICE - len(aside)]}"),
        tried="bank",
        shows=lambda match: match.scores[0] == STEP,
        also=_("open, opening, minimum, start, stop"),
    )
    if not too_few:
        return free
    ruling = _("No. Your first bank needs {opening} in a single turn, so you must throw on.", opening=game.opening)
    return replace(free, ruling=ruling, source="box", refused_by="opening-minimum", shows=None)


def _goal(game: FiveThousand) -> Dispute:
    passing = Dispute(
        id="past-the-goal",
        question=_("Do I have to land exactly on the goal?"),
        ruling=_("No. Going over is fine, as long as you bank the points."),
        source="box",
        setup=_one_step_short(game),
        played=("keep 1",),
        tried="bank",
        shows=lambda match: match.scores[0] > game.goal,
        also=_("finish, win, end, too many"),
    )
    if not game.exact:
        return passing
    ruling = _("Yes. You may not set aside dice that pass it, and if every choice would, you lose the turn.")
    return replace(
        passing, ruling=ruling, source="added", played=(), tried="keep 1", refused_by="over-the-goal", shows=None
    )


def _last_turn(game: FiveThousand) -> Dispute:
    return Dispute(
        id="last-turn",
        question=_("Someone has reached the goal. Do I get one more turn?"),
        ruling=_("Yes. Everyone else plays once more, and then the highest score wins.")
        if game.last_round
        else _("No. The game ends as soon as those points are banked."),
        source="added" if game.last_round else "box",
        setup=_one_step_short(game),
        played=("keep 5", "bank"),
        shows=lambda match: match.winners == (None if game.last_round else (0,)),
        also=_("last round, final, end, win"),
    )
