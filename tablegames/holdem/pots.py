"""Gathering bets into pots, and paying them out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tablegames.core.text import Catalog, Message
from tablegames.holdem.ranking import Rank, rank
from tablegames.holdem.state import Action, Player, State
from tablegames.holdem.words import why

_ = Catalog("tablegames.holdem")


class Pot(NamedTuple):
    chips: int
    seats: tuple[int, ...]
    """Who can win it."""


class Award(NamedTuple):
    pot: Pot
    winners: tuple[int, ...]
    """Leftward from the button."""
    shares: tuple[int, ...]
    """The chips for each of the winners."""
    reason: Message


@dataclass(frozen=True)
class Result:
    """How a hand ended."""

    hands: tuple[Rank | None, ...]
    """For each seat, the hand that it showed."""
    awards: tuple[Award, ...]
    """The main pot, then the side pots."""
    stacks: tuple[int, ...]
    """Everyone's chips once the pots are paid."""


def uncalled(players: Sequence[Player]) -> tuple[int, ...]:
    """For each seat, the chips that nobody matched."""
    matched = sorted(player.staked for player in players)[-2]
    return tuple(max(0, player.staked - matched) for player in players)


def gathered(state: State) -> State:
    """The state with this round's bets in the pot and uncalled chips handed back."""
    players = tuple(
        player._replace(
            stack=player.stack + back,
            paid=player.staked - back,
            bet=0,
            action=player.action if player.action is Action.FOLDED else None,
        )
        for player, back in zip(state.players, uncalled(state.players), strict=True)
    )
    return replace(state, players=players, step=state.blinds[1])


def pots(players: Sequence[Player]) -> tuple[Pot, ...]:
    """The chips already gathered: the main pot, then a side pot above each all-in."""
    top = max(player.paid for player in players)
    # Anyone who can still pay, or has a bet out, is in line for every pot so far.
    reach = {
        seat: top if player.stack or player.bet else player.paid
        for seat, player in enumerate(players)
        if player.contending
    }
    found, below, antes = [], 0, sum(player.ante for player in players)
    for level in sorted(set(reach.values())):
        # The last pot also takes whatever players who folded put in above it.
        ceiling = top if level == max(reach.values()) else level
        chips = antes + sum(min(player.paid, ceiling) - min(player.paid, below) for player in players)
        found.append(Pot(chips, tuple(seat for seat in reach if reach[seat] >= level)))
        below, antes = level, 0
    return tuple(found)


def settle(state: State, mucked: Collection[int] = ()) -> Result:
    """The result of a hand that is over. A `mucked` hand wins only a pot that nobody else claims."""
    players = gathered(state).players
    # The board comes first, so that a private card is among the five only where it is needed.
    hands = {seat: rank(state.board + players[seat].cards) for seat in state.contenders if state.face_up}
    claims = [(pot, [seat for seat in pot.seats if seat not in mucked] or pot.seats) for pot in pots(players)]
    awards = tuple(_award(pot, state.left_of(state.button, seats), hands) for pot, seats in claims)
    stacks = [player.stack for player in players]
    for award in awards:
        for seat, share in zip(award.winners, award.shares, strict=True):
            stacks[seat] += share
    return Result(tuple(map(hands.get, range(len(players)))), awards, tuple(stacks))


def _award(pot: Pot, seats: list[int], hands: dict[int, Rank]) -> Award:
    if len(seats) == 1:
        reason = _("Nobody else is left in this pot.") if hands else _("Everyone else has folded.")
        return Award(pot, (seats[0],), (pot.chips,), reason)
    best, second = sorted((hands[seat] for seat in seats), reverse=True)[:2]
    winners = tuple(seat for seat in seats if hands[seat] == best)
    share, odd = divmod(pot.chips, len(winners))
    return Award(pot, winners, tuple(share + (place < odd) for place in range(len(winners))), why(best, second))
