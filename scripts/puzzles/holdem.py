"""Hold'em: every way to finish the board is counted, against known cards or against all hands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import Any

from scripts.puzzles import Needed
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle
from tablegames.holdem.cards import printed, unseen
from tablegames.holdem.odds import equity, pot_odds
from tablegames.holdem.ranking import category_of, value_of
from tablegames.holdem.state import ALL_IN, CHECK, Kind, Move

WANTED = {
    ("stay-in", 1): 250,
    ("least-raise", 1): 350,
    ("read-the-hands", 1): 400,
    ("read-the-hands", 2): 300,
    ("pot-odds", 2): 700,
    ("two-to-come", 3): 500,
    ("catch-a-bluff", 3): 500,
}
MOST_GAMES = 20_000
SHOVES, RAISES = {3: 0.15, 4: 0.35, 5: 0.7}, 0.3
CLEAR, FAR = 0.04, 0.2
"""A share must be at least so far from the pot odds, and no further than so."""
_called = Counter[tuple[str, bool]]()


def table(rng: Random) -> dict[str, Any]:
    return {"stacks": [10 * rng.randint(8, 40) for _seat in range(2)], "hands": 1}


def choose(match: AnyMatch, rng: Random) -> Sequence[Move]:
    """Loose players. The shorter stack goes all-in now and then, once that is no more than a few pots."""
    state, view, legal = match.state, match.view(match.seat), {move.kind: move for move in match.legal_moves()}
    stack, rivals = state.players[state.turn].stack, state.players[1 - state.turn].stack
    if (
        state.board
        and view.raise_range
        and stack <= min(rivals, 3 * view.pot)
        and rng.random() < SHOVES[len(state.board)]
    ):
        return [ALL_IN]
    if view.raise_range and rng.random() < RAISES:
        total = view.raise_range[0] + view.blinds[0] * rng.randint(0, view.pot // view.blinds[1])
        if total < view.raise_range[1]:
            return [Move(Kind.RAISE if view.level else Kind.BET, total)]
    return [legal.get(Kind.CHECK) or legal[Kind.CALL]]


def find(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    state, view, text = match.state, match.view(match.seat), match.position
    if (
        view.raise_range
        and view.level
        and view.raise_range[0] < view.raise_range[1]
        and (state.board or view.level > view.blinds[1])
    ):
        yield Puzzle(
            "least-raise", 1, text, ((f"raise {view.raise_range[0]}",),), {"level": view.level, "step": state.step}
        )
    if state.players[1 - state.turn].stack:
        if state.board and view.to_call < state.players[state.turn].stack:
            yield Puzzle(
                "stay-in", 1, text, (("check" if CHECK in match.legal_moves() else "call",),), {"cost": view.to_call}
            )
    elif state.board and view.to_call == view.level - state.players[state.turn].bet:
        for puzzle in _facing_all_in(match, needed):
            # As many calls as folds, so that neither is a safe guess.
            calls = puzzle.answers == (("call",),)
            if (puzzle.theme, puzzle.level) in needed and _called[puzzle.theme, calls] <= _called[
                puzzle.theme, not calls
            ] + 10:
                _called[puzzle.theme, calls] += 1
                yield puzzle


def _facing_all_in(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    state, view = match.state, match.view(match.seat)
    mine, theirs, board = state.players[state.turn].cards, state.players[1 - state.turn].cards, state.board
    facts = {
        "rival": printed(theirs),
        "cost": view.to_call,
        "pot": view.pot,
        "needed": round(float(pot_odds(view.pot, view.to_call)), 4),
    }

    def priced(theme: str, level: int, share: float) -> Iterator[Puzzle]:
        if share and CLEAR <= abs(share - facts["needed"]) <= FAR:
            answer = "call" if share > facts["needed"] else "fold"
            yield Puzzle(theme, level, match.position, ((answer,),), {**facts, "share": round(share, 4)})

    if len(board) < 5:
        yield from priced(
            *(("pot-odds", 2) if len(board) == 4 else ("two-to-come", 3)),
            float(equity([mine, theirs], board).shares[0]),
        )
        return
    own, other = value_of(mine + board), value_of(theirs + board)
    if ("catch-a-bluff", 3) in needed:
        values = [value_of(hand + board) for hand in combinations(unseen(mine, board), 2)]
        yield from priced("catch-a-bluff", 3, sum((own > each) + (own == each) / 2 for each in values) / len(values))
    if own != other:
        level = 2 if category_of(own) == category_of(other) else 1
        yield Puzzle(
            "read-the-hands", level, match.position, (("call" if own > other else "fold",),), {"rival": facts["rival"]}
        )
