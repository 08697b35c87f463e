"""Moves and positions. Nothing is hidden, so a state is also every seat's view."""

from typing import Literal, NamedTuple

MIN_PLAYERS, MAX_PLAYERS = 2, 6


class Move(NamedTuple):
    action: Literal["roll", "hold", "stand"]
    dice: str = ""

    def __str__(self) -> str:
        return f"{self.action} {self.dice}".strip()


ROLL, STAND = Move("roll"), Move("stand")


class Hand(NamedTuple):
    """One player's dice, during their turn or after it."""

    dice: str = ""
    """In their places: a die that is held keeps its place. Empty before the first throw."""
    throws: int = 0
    held: tuple[int, ...] = ()
    """The places of the dice that sat out the latest throw."""

    @property
    def held_dice(self) -> str:
        return "".join(self.dice[place] for place in self.held)

    def places(self, faces: str) -> tuple[int, ...]:
        """Where some of the dice lie. Among twins, one that is already held comes first."""
        free = sorted(range(len(self.dice)), key=lambda place: place not in self.held)
        found: list[int] = []
        for face in faces:
            found += [place for place in free if self.dice[place] == face and place not in found][:1]
        return tuple(sorted(found))


class Round(NamedTuple):
    hands: tuple[Hand, ...]
    """In the order of play."""
    winners: tuple[int, ...]
    """Their seats."""
    first: int = 0
    """The seat that threw first."""

    def hand_of(self, seat: int) -> Hand:
        return self.hands[(seat - self.first) % len(self.hands)]


class State(NamedTuple):
    scores: tuple[int, ...]
    round: int = 1
    hands: tuple[Hand, ...] = ()
    """This round's finished hands, in the order of play. Everyone has one only once the game is over."""
    turn: Hand = Hand()
    """The dice of the seat on turn."""
    throwing: bool = False
    """Whether the dice are in the air. A match never rests here."""
    previous: Round | None = None
    """The latest round to have ended."""
    first: int = 0
    """The seat that throws first in this round."""

    def seat_at(self, place: int) -> int:
        """The seat that throws after so many others in this round."""
        return (self.first + place) % len(self.scores)

    @property
    def seat(self) -> int:
        return self.seat_at(len(self.hands))

    @property
    def later(self) -> int:
        """How many throw after the seat on turn in this round."""
        return len(self.scores) - len(self.hands) - 1

    @property
    def over(self) -> bool:
        return len(self.hands) == len(self.scores)

    @property
    def ended_round(self) -> Round | None:
        """The round that has just ended, for as long as nobody has thrown in the next."""
        return self.previous if self.over or not (self.hands or self.turn.dice) else None

    @property
    def last_hand(self) -> Hand | None:
        """The hand that was finished most recently, in this round or the one before."""
        hands = self.hands or (self.previous.hands if self.previous else ())
        return hands[-1] if hands else None

    @property
    def last_seat(self) -> int:
        """Whose `last_hand` is."""
        first = self.previous.first if self.previous and not self.hands else self.first
        return (first + len(self.hands) - 1) % len(self.scores)
