"""The move at a board that ends each unit, and that its idea decides. The learner has seat 0."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import count
from random import Random
from typing import Any, NamedTuple

from tablegames.backgammon.odds import take_value
from tablegames.backgammon.state import Phase
from tablegames.backgammon.tasks.builders import plain_board, position
from tablegames.checkers.odds import playout
from tablegames.core.match import AnyMatch
from tablegames.core.tasks import Goal, PlayTask
from tablegames.core.text import Catalog, Message
from tablegames.course.kinds.likelihood import SCORES, thrown
from tablegames.course.pictures import margin
from tablegames.dominoes.tasks.builders import leaves_ends
from tablegames.five_thousand.odds import bust_chance
from tablegames.holdem.odds import chance_to_hit
from tablegames.registry import new_match

_ = Catalog("tablegames.course")
SHOWN = _("The board shows the move.")
THROW_OR_BANK = _("**Bank** keeps your points. **Throwing** on can add to them, but with no 1 and no 5 you lose them.")
MATCHING = _("A tile goes against an end with the same number. Its other half becomes the new **end**.")
DOUBLING = _("Your rival has doubled the stake. **Drop**, and you lose 1 point. **Take**, and you play on for 2.")
FEW_GAMES, MANY_GAMES = 10, 1000
ENDGAME = "B:W22,K30:B9,K19"


class Closing(NamedTuple):
    game: str
    task: PlayTask


def _closing(
    game: str,
    id: str,
    setup: Mapping[str, Any],
    right: str,
    wrong: str,
    *,
    rule: Message,
    prompt: Message,
    hint: Message,
    miss: Message,
    praise: Message,
    goal: Goal | None = None,
) -> Closing:
    def first_move(match: AnyMatch) -> bool:
        return [str(move) for move in match.moves[:1]] == [right]

    hints = hint, miss, SHOWN
    words: dict[str, Any] = {"rule": rule, "prompt": prompt, "hints": hints, "miss": miss, "praise": praise}
    return Closing(
        game, PlayTask(id=id, setup=setup, solution=(right,), mistake=(wrong,), goal=goal or first_move, **words)
    )


def likelihood() -> list[Closing]:
    scored = sum(map(SCORES, thrown(MANY_GAMES, 1)))
    return [
        _closing(
            "five_thousand",
            "likelihood",
            {"position": "scores 1000 800; aside 11 55", "chance": ["3"]},
            "bank",
            "roll",
            rule=THROW_OR_BANK,
            prompt=_(
                "One die is left. It scored in 6 of your 10 trials, and in {scored} of your class's 1000. Throw only "
                "if it "
                "is more likely than not to score.",
                scored=scored,
            ),
            hint=_("Which result is the better estimate?"),
            miss=_("Ten trials can mislead. The 1000 say that it scores about a third of the time."),
            praise=_("You trusted the larger sample: it scores only about a third of the time."),
        )
    ]


def outcomes() -> list[Closing]:
    return [
        _closing(
            "backgammon",
            "outcomes",
            plain_board({19: 1, 6: 1}, {8: 1}, "42", dice_left=(4,)),
            "6/2",
            "19/15",
            rule=_("Black moves up the numbers, and **hits** a lone checker if the two dice add up to its distance."),
            prompt=_(
                "Move one white checker 4 points down. The one on 19 is now 11 from Black, and would be 7 away. Be "
                "as safe as you can."
            ),
            hint=_("How many of the 36 rolls add up to 7? How many to 11?"),
            miss=_("Six rolls add up to 7, and only two to 11."),
            praise=_("Black hits with 2 rolls of the 36, and not with 6."),
        )
    ]


def events() -> list[Closing]:
    return [
        _closing(
            "dominoes",
            "events",
            {"position": "6-3 6-1 3-1 3-0 / 5-5 2-2 5-0; line 6-4 [4-4] 4-3"},
            "6-3",
            "3-6",
            goal=leaves_ends(3, 3),
            rule=MATCHING,
            prompt=_(
                "A rival's tile fits if it has one end's number or the other's. Leave as few unseen tiles that fit "
                "as you can."
            ),
            hint=_("Seven tiles have each number. Take away those that you can see."),
            miss=_("With the same number at both ends, “or” adds nothing. Which number can you see most of?"),
            praise=_("Only three unseen tiles have a 3. Any other play leaves more that fit."),
        )
    ]


def independence() -> list[Closing]:
    return [
        _closing(
            "five_thousand",
            "independence",
            {"position": "scores 1000 800; aside 55 5", "chance": ["14"]},
            "roll",
            "bank",
            rule=THROW_OR_BANK,
            prompt=_(
                "Two dice are left. They have scored three times running, so a friend says that a bust is due. Throw "
                "only if they are more likely than not to score."
            ),
            hint=_("What is the chance that both dice miss?"),
            miss=_("Nothing is due. Both miss with chance 4/6 × 4/6, which is under a half."),
            praise=_("They score with chance {chance}, whatever came before.", chance=1 - bust_chance(2)),
        )
    ]


def drawing() -> list[Closing]:
    return [
        _closing(
            "holdem",
            "drawing",
            {"position": "button 0 board 2h7hKc | 74 9h4h paid 26 | 0 KdQs paid 26 bet 74"},
            "fold",
            "call",
            rule=_(
                "**Call** to stay in and see two more cards, or **fold** to give up. Suppose that only another heart "
                "wins for you."
            ),
            prompt=_("Of 47 unseen cards, 9 are hearts. At this price, call only if your chance is over 37%."),
            hint=_("Find the chance that both cards miss."),
            miss=_("9/47 + 9/46 counts two hearts twice. Work out 1 − 38/47 × 37/46."),
            praise=_(
                "Your chance was {chance:%}. Adding the two draws would have told you to call.", chance=chance_to_hit(9)
            ),
        ),
        _closing(
            "dominoes",
            "drawing",
            {"position": "5-2 0-0 / 2-1 4-3; line 5-6 [6-6] 6-2; stock 5-1 2-3 4-1"},
            "2-5",
            "5-2",
            goal=leaves_ends(5, 5),
            rule=MATCHING,
            prompt=_(
                "Your rival holds two of 2-1, 2-3, 4-1, 4-3 and 5-1. Lay your 5-2 so that most likely neither of "
                "them fits."
            ),
            hint=_("For each play, multiply the chances that the first tile misses and then the second."),
            miss=_("Against 2s, both miss with chance 3/5 × 2/4. Try the 5s."),
            praise=_("Against 5s, both miss with chance 4/5 × 3/4."),
        ),
    ]


def counting() -> list[Closing]:
    return [
        _closing(
            "poker_dice",
            "counting",
            {"position": "scores 0 0; dice TJQQQ; throws 2", "chance": ["KA"]},
            "hold TJQ",
            "hold QQQ",
            rule=_("Tap the dice to **hold**, and throw the rest. A **straight** runs from 9 to K, or from 10 to A."),
            prompt=_("You have one throw left, and want five alike or a straight. Give yourself the best chance."),
            hint=_("Two dice can fall in 36 ways. Count those that help, in both orders."),
            miss=_("Two more queens fall in one way. A 9 and a K, or a K and an A, fall in two ways each."),
            praise=_("The straight had 4 throws of the 36, and five queens only 1."),
        )
    ]


def conditional() -> list[Closing]:
    return [
        _closing(
            "dominoes",
            "conditional",
            {"position": "5-1 1-0 2-1 3-1 / 4-1 2-2; line 5-6 [6-6] 6-1"},
            "1-5",
            "5-1",
            goal=leaves_ends(5, 5),
            rule=MATCHING,
            prompt=_(
                "Earlier your rival could not play on a 5, and has drawn nothing since. Give them the least chance "
                "to play."
            ),
            hint=_("Count only the tiles that your rival can still hold."),
            miss=_("More 5s are unseen than 1s, but you know that your rival holds none of them."),
            praise=_("Given what you know, their chance of a 5 is 0."),
        )
    ]


def expectation() -> list[Closing]:
    return [
        _closing(
            "backgammon",
            "expectation",
            {"position": position({1: 1}, {23: 2}, turn=1, phase=Phase.DOUBLED)},
            "take",
            "drop",
            rule=DOUBLING,
            prompt=_("Black wins with 26 rolls of the 36, and otherwise you do. Choose what is worth more on average."),
            hint=_("Dropping is worth −1. What is taking worth?"),
            miss=_("You will probably lose, but that is not the question. Work out 2 × 10/36 − 2 × 26/36."),
            praise=_("Taking is worth {value}, a little better than −1.", value=take_value(Fraction(10, 36))),
        )
    ]


def distributions() -> list[Closing]:
    wins = Fraction(25, 36) * Fraction(11, 36)
    return [
        _closing(
            "backgammon",
            "distributions",
            {"position": position({1: 6}, {24: 6}, turn=1, phase=Phase.DOUBLED)},
            "drop",
            "take",
            rule=DOUBLING,
            prompt=_(
                "You win only if Black gets no double in two rolls, and you get at least one in two. Take only if "
                "your chance is over 25%."
            ),
            hint=_("Find the chance of each part, and multiply."),
            miss=_("No doubles in two rolls has chance 25/36, and at least one has 11/36. You need both."),
            praise=_("Your chance was {wins:%}: too little to take.", wins=wins),
        )
    ]


def inference() -> list[Closing]:
    def wins(move: str, games: int, seed: int) -> int:
        match, rng = new_match("checkers", position=ENDGAME), Random(seed)
        match.play(move)
        return sum(playout(rng, match.state.position).winner == 0 for _game in range(games))

    right, wrong = "9-14", "19-16"
    lucky = next(won for seed in count() if (won := wins(wrong, FEW_GAMES, seed)) == 7)
    steady = wins(right, MANY_GAMES, 0)
    return [
        _closing(
            "checkers",
            "inference",
            {"position": ENDGAME},
            right,
            wrong,
            rule=_(
                "You are Black. To move, tap a piece and then a square. Each move was tried out in games of random "
                "play."
            ),
            prompt=_(
                "After {wrong} Black won {lucky} of 10. After {right} Black won {steady} of 1000. Play the move that "
                "is shown "
                "to win more than half.",
                wrong=wrong,
                lucky=lucky,
                right=right,
                steady=steady,
            ),
            hint=_("Work out each interval. Does it hold 50%?"),
            miss=_("Ten games leave a margin of nearly 30%, so their interval holds 50%."),
            praise=_(
                "Its interval is {share:%} ± {margin:%}, and all of that is over a half.",
                share=steady / MANY_GAMES,
                margin=margin(steady, MANY_GAMES),
            ),
        )
    ]
