"""5000: the stored solution of the two-player game values every choice exactly."""

from collections.abc import Iterator

from scripts.puzzles import Needed, clearly_best
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.strategy import RULE_OF_THUMB

WANTED = {
    ("score-most", 1): 700,
    ("opening", 1): 300,
    ("throw-or-bank", 2): 600,
    ("which-dice", 2): 400,
    ("throw-or-bank", 3): 250,
    ("which-dice", 3): 350,
    ("endgame", 3): 400,
}
MOST_GAMES = 1000
LEAD, NEAR_THE_GOAL = 0.005, 3500


def find(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    state, text, legal = match.state, match.position, list(map(str, match.legal_moves()))
    if state.must_keep:
        yield from _keeping(match, needed)
    elif state.points:
        if legal == ["roll", "bank"] and (
            found := clearly_best({(str(each.moves[0]),): each.value for each in match.advice()}, LEAD)
        ):
            by_habit = RULE_OF_THUMB.banks(FiveThousand(), state.banked, state.points, state.dice_to_throw)
            if by_habit == (found[0] == (("bank",),)):
                yield Puzzle("throw-or-bank", 2, text, *found)
            else:
                yield Puzzle("endgame" if max(state.scores) >= NEAR_THE_GOAL else "throw-or-bank", 3, text, *found)
        if 300 <= state.points <= 1100 and state.banked < 1500:
            facts = {"first": not state.banked, "points": state.points, "opening": match.game.settings()["opening"]}
            yield Puzzle("opening", 1, text, ((legal[-1],),), facts)


def _keeping(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    scores, values = dict[tuple[str, ...], float](), dict[tuple[str, ...], float]()
    if len(match.legal_moves()) < 2:
        return
    for keep in match.legal_moves():
        kept = match.copy_at(0)
        kept.play(keep)
        scores[str(keep),] = kept.state.points - match.state.points
        values |= {(str(keep), str(each.moves[0])): each.value for each in kept.advice()}
    most = clearly_best(scores, 1)
    if most and (found := clearly_best(values, LEAD)):
        takes_all = found[0][0][:1] in most[0]
        yield Puzzle("which-dice", 2 if takes_all else 3, match.position, *found)
    if most and len(scores) > 2:
        yield Puzzle("score-most", 1, match.position, most[0], {"points": int(most[1]["best"])})
