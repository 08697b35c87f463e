"""Moves and states. A state stores what the players did; whose turn it is and what they owe follow from that."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from tablegames.holdem.cards import FULL_BOARD, Cards

MIN_PLAYERS, MAX_PLAYERS = 2, 9
MAX_CHIPS = 10**12
# One seat can win every other seat's chips, and a blind can double to just under twice that.
MAX_AMOUNT = 2 * MAX_PLAYERS * MAX_CHIPS
MAX_HANDS = 10**6


class Kind(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    ALL_IN = "all-in"


class Move(NamedTuple):
    kind: Kind
    amount: int | None = None
    """For a bet or a raise, the player's whole bet in this round afterwards."""

    def __str__(self) -> str:
        return str(self.kind) if self.amount is None else f"{self.kind} {self.amount}"


FOLD, CHECK, CALL, ALL_IN = Move(Kind.FOLD), Move(Kind.CHECK), Move(Kind.CALL), Move(Kind.ALL_IN)


class Action(StrEnum):
    """What a player last did in this round. A fold lasts for the hand, and an all-in is whichever it came to."""

    BLIND = "blind"
    CHECKED = "checked"
    CALLED = "called"
    BET = "bet"
    RAISED = "raised"
    FOLDED = "folded"


class Player(NamedTuple):
    stack: int
    cards: Cards = ()
    ante: int = 0
    """An ante that not everyone pays alike. Nobody has to match it, and it goes to the main pot."""
    paid: int = 0
    """Chips from earlier rounds, and an ante that everyone pays alike."""
    bet: int = 0
    action: Action | None = None

    @property
    def staked(self) -> int:
        """The chips that others must match to win them."""
        return self.paid + self.bet

    @property
    def chips(self) -> int:
        """All that the player began the hand with."""
        return self.stack + self.ante + self.staked

    @property
    def contending(self) -> bool:
        return self.chips > 0 and self.action is not Action.FOLDED

    @property
    def acted(self) -> bool:
        return self.action not in (None, Action.BLIND)

    def betting(self, total: int, action: Action) -> "Player":
        """The player after bringing their bet up to `total`, or as near as their stack goes."""
        added = min(total - self.bet, self.stack)
        return self._replace(stack=self.stack - added, bet=self.bet + added, action=action)


@dataclass(frozen=True)
class State:
    """A hand as it stands. Bets stay put until the next cards, and a finished hand stays unpaid until the next deal."""

    players: tuple[Player, ...]
    button: int
    blinds: tuple[int, int]
    step: int
    """The least that a raise adds: the last full bet or raise of this round, or else the big blind."""
    hand: int = 1
    board: Cards = ()
    lone_blind: bool = False
    """Whether there is no small blind, and the big one sits next to the button. Only recorded hands have this."""

    def with_player(self, seat: int, player: Player) -> "State":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def left_of(self, seat: int, among: Iterable[int]) -> list[int]:
        """Some seats in the order of play, starting on the left of `seat` and ending with it."""
        return sorted(among, key=lambda other: (other - seat - 1) % len(self.players))

    @cached_property
    def blind_seats(self) -> tuple[int, int]:
        order = self.left_of(self.button, (seat for seat, player in enumerate(self.players) if player.chips))
        return (order[-1], order[0]) if len(order) == 2 or self.lone_blind else (order[0], order[1])

    @cached_property
    def contenders(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.contending)

    @cached_property
    def able(self) -> tuple[int, ...]:
        """The contenders who are not all-in."""
        return tuple(seat for seat in self.contenders if self.players[seat].stack)

    @cached_property
    def undealt(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.contenders if not self.players[seat].cards)

    @cached_property
    def level(self) -> int:
        """The bet to match. A short big blind does not lower it."""
        return max(0 if self.board else self.blinds[1], *(player.bet for player in self.players))

    @cached_property
    def turn(self) -> int | None:
        """Who must act; None while private cards are being dealt, and when the round is over."""
        players = self.players
        if self.undealt or len(self.contenders) < 2:
            return None
        if len(self.able) == 1:
            # With nobody left to bet against, the only question is whether to match an all-in.
            highest = max(players[seat].bet for seat in self.contenders)
            return self.able[0] if players[self.able[0]].bet < highest else None
        waiting = [seat for seat in self.able if not players[seat].acted or players[seat].bet < self.level]
        raisers = [seat for seat in self.contenders if players[seat].action in (Action.BET, Action.RAISED)]
        opening = self.button if self.board else self.blind_seats[1]
        last = max(raisers, key=lambda seat: players[seat].bet, default=opening)
        return self.left_of(last, waiting)[0] if waiting else None

    @property
    def round_over(self) -> bool:
        return self.turn is None and not self.undealt

    @property
    def hand_over(self) -> bool:
        return self.round_over and (len(self.contenders) == 1 or len(self.board) == FULL_BOARD)

    @property
    def face_up(self) -> bool:
        """Whether the contenders show their cards: they do once there can be no more betting."""
        return self.round_over and len(self.contenders) > 1 and (self.hand_over or len(self.able) < 2)

    def to_call(self, seat: int) -> int:
        player = self.players[seat]
        return min(self.level - player.bet, player.stack)

    def open_to(self, seat: int) -> bool:
        """Whether the betting is open to a seat: it has not acted, or it now faces a full raise in all."""
        player = self.players[seat]
        return not player.acted or self.level - player.bet >= self.step

    def can_be_raised(self, seat: int) -> bool:
        """Whether any rival of a seat has more chips than the bet to match."""
        rivals = (self.players[other] for other in self.able if other != seat)
        return any(rival.stack + rival.bet > self.level for rival in rivals)

    def raise_range(self, seat: int) -> tuple[int, int] | None:
        """The smallest and the largest total that a seat may bet or raise to, if it may at all."""
        most = self.players[seat].stack + self.players[seat].bet
        if most > self.level and self.open_to(seat) and self.can_be_raised(seat):
            return min(self.level + self.step, most), most
        return None
