"""What the log says of each step."""

from collections.abc import Callable, Sequence

from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.poker_dice.hands import Rank, shown
from tablegames.poker_dice.state import ROLL, Move, Round, State

_ = Catalog("tablegames.poker_dice")


def narrate(
    before: State, move: Move | None, after: State, names: Sequence[Words], rank: Callable[[str], Rank]
) -> Message | None:
    name = names[before.seat]
    if move == ROLL:
        return _("{name} throws all five dice again.", name=name) if before.turn.dice else None
    if move is not None and move.dice:
        return _("{name} holds {dice} and throws the rest.", name=name, dice=shown(move.dice))
    dice = (after.last_hand if after.last_hand and not after.turn.dice else after.turn).dice
    told = _("{name} stands on {dice}: {hand}.") if move else _("{name} now has {dice}: {hand}.")
    return sentences(
        told(name=name, dice=shown(dice), hand=rank(dice).label),
        None if move or after.turn.dice else _("That was the third throw, so it stands."),
        _result(after.previous, names, rank) if after.scores != before.scores and after.previous else None,
        _("{name} starts the next round.", name=names[after.first]) if after.first != before.first else None,
    )


def _result(result: Round, names: Sequence[Words], rank: Callable[[str], Rank]) -> Message:
    told = _.plural("{names} wins the round with {hand}.", "{names} share the round with {hand}.", len(result.winners))
    best = result.hand_of(result.winners[0])
    return told(names=[names[seat] for seat in result.winners], hand=rank(best.dice).label)
