"""The protocol that every game's rules follow."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Generic, Self, TypeVar

from tablegames.core.chance import Chance
from tablegames.core.errors import BadInput, IllegalMove, Rule, quoted
from tablegames.core.options import Configurable, seats
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.core")
S = TypeVar("S")  # a state: immutable, and holds everything
M = TypeVar("M")  # a move: immutable, and `str` gives its notation
V = TypeVar("V")  # a view: what one seat may know of a state

MAX_NOTATION = 4000


class Pause(Enum):
    """Whether a screen stops on a state that the match has already left behind."""

    NONE = auto()
    BRIEF = auto()
    UNTIL_ASKED = auto()
    """A result, such as a count or a showdown."""
    UNLESS_OWN_MOVE = auto()
    """A result that the latest move is about to clear away. Whoever made that move has seen it."""


def checked_text(text: object, what: Message) -> str:
    """Refuse at once what cannot be a move, a position or an outcome."""
    if not isinstance(text, str):
        raise BadInput(_("{what} must be text, not {value}.", what=what, value=quoted(text)))
    if len(text) > MAX_NOTATION:
        raise BadInput(_("{what} may have {limit} characters at most.", what=what, limit=MAX_NOTATION))
    return text.strip()


def check_seats(in_position: int, players: int) -> None:
    if in_position != players:
        problem = _("This position is for {count} players, but the game has {players}.")
        raise BadInput(problem(count=in_position, players=players))


@dataclass(frozen=True, kw_only=True)
class Game(Configurable, ABC, Generic[S, M, V]):
    """A game's rules. Its fields are its options, and its methods are pure functions."""

    id: ClassVar[str]
    name: ClassVar[Message]
    rules: ClassVar[tuple[Rule, ...]]
    """Every rule that `check` can name."""
    hidden: ClassVar[bool] = False
    """Whether a view leaves anything out."""

    players: int = seats(2, 2)

    @classmethod
    def create(cls, options: Mapping[str, Any], position: str | None = None) -> Self:
        cls.check_names(options)
        implied = {} if position is None else cls.options_in(checked_text(position, _("A position")))
        return cls(**{**implied, **options})

    @classmethod
    def options_in(cls, position: str) -> dict[str, Any]:
        """The options that a position implies, such as the number of players."""
        return {}

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def read_position(self, text: str) -> S:
        """The state that a position spells. Raises `BadInput` if it is malformed or impossible."""

    @abstractmethod
    def write_position(self, state: S) -> str: ...

    @abstractmethod
    def read_moves(self, state: S, text: str) -> Sequence[M]:
        """The steps that `text` spells, legal or not: usually one. Raises `BadInput` if it spells none."""

    @abstractmethod
    def seat(self, state: S) -> int:
        """Who moves next. Not asked once the game is over."""

    @abstractmethod
    def candidates(self, state: S) -> Iterable[M]:
        """Moves worth checking: every move that `legal_moves` should list, and any others."""

    @abstractmethod
    def check(self, state: S, move: M) -> None:
        """Raise `IllegalMove` for the broken rule that a teacher would name first."""

    @abstractmethod
    def apply(self, state: S, move: M) -> S:
        """The state after a move that `check` has passed."""

    def chance(self, state: S) -> Chance | None:
        """The throw or deal that must happen before anyone moves."""
        return None

    def resolve(self, state: S, outcome: str) -> S:
        """The state after that throw or deal."""
        raise NotImplementedError(f"{self.id} has no chance")

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]: ...

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...] | None:
        """The seats that have won or drawn, or None until the game is over."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What a seat may know. None is an onlooker, who sees nobody's hand."""

    @abstractmethod
    def narrate(self, before: V, move: M | None, after: V, names: Sequence[Words]) -> Message | None:
        """A line for the log and for screen readers; `move` is None for chance. Names take the third person."""

    @property
    def in_pairs(self) -> bool:
        return False

    @property
    def seating_note(self) -> Message | None:
        """What people should know before they choose their seats."""
        return None

    def starts_another_turn(self, previous: M, state: S) -> bool:
        """Whether a seat that has made the `previous` move, and is to move again, is now on a new turn."""
        return False

    def pause(self, view: V) -> Pause:
        """Whether a screen stops on a state. It is asked with an onlooker's view."""
        return Pause.NONE

    def drawer(self, view: V) -> int | None:
        """The seat that has just drawn a hidden piece."""
        return None

    def is_out(self, view: V, seat: int) -> bool:
        """Whether a seat will take no more part in a game that goes on."""
        return False

    def legal_moves(self, state: S) -> list[M]:
        return [move for move in self.candidates(state) if self.allows(state, move)]

    def allows(self, state: S, move: M) -> bool:
        try:
            self.check(state, move)
        except IllegalMove:
            return False
        return True


AnyGame = Game[Any, Any, Any]
