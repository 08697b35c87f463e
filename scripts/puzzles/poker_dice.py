"""Poker dice: with two players, the plan for the round values every hold exactly."""

from collections.abc import Iterator

from scripts.puzzles import Needed, clearly_best
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle
from tablegames.poker_dice.hands import DICE, in_order
from tablegames.poker_dice.rules import PokerDice

WANTED = {
    ("hold-the-match", 1): 450,
    ("who-is-ahead", 1): 550,
    ("beat-the-hand", 2): 800,
    ("first-to-throw", 2): 200,
    ("beat-the-hand", 3): 200,
    ("break-it-up", 3): 640,
}
MOST_GAMES = 3000
LEAD, SOME_HOPE = 0.01, 0.05
RULES = PokerDice()
_seen: set[object] = set()
"""The same dice in another order are the same puzzle."""


def find(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    state, text = match.state, match.position
    dice = state.turn.dice
    if (
        not dice
        or (key := (in_order(dice), state.turn.throws, *(in_order(hand.dice) for hand in state.hands))) in _seen
    ):
        return
    _seen.add(key)
    matched = in_order("".join(face for face in dice if dice.count(face) > 1))
    obvious = ("stand" if len(matched) == DICE else f"hold {matched}" if matched else "roll",)
    found = clearly_best({(str(each.moves[0]),): each.value for each in match.advice()}, LEAD)
    if found and SOME_HOPE < found[1]["best"] < 1:
        held = found[0][0][0].partition(" ")[2]
        if obvious in found[0] or found[0] == (("stand",),):
            yield Puzzle("beat-the-hand" if state.hands else "first-to-throw", 2, text, *found)
        elif matched and not set(matched) <= set(held):
            yield Puzzle("break-it-up", 3, text, *found)
        else:
            yield Puzzle("beat-the-hand" if state.hands else "first-to-throw", 3, text, *found)
    if state.hands:
        mine, theirs = RULES.rank(dice), RULES.rank(state.hands[0].dice)
        if mine != theirs and abs(mine.level - theirs.level) <= 1:
            yield Puzzle("who-is-ahead", 1, text, (("stand" if mine > theirs else "roll",),))
    if obvious[0].startswith("hold") and RULES.rank(dice).category != "busto":
        yield Puzzle("hold-the-match", 1, text, (obvious,))
