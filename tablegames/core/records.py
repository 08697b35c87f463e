"""What the readers and writers of other programs' game records have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Self

from tablegames.core.errors import BadInput, IllegalMove, quoted
from tablegames.core.files import MEGABYTE, too_large
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch, Match
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.core.typed_text import cleaned_line

_ = Catalog("tablegames.records")
MAX_BYTES = 32 * MEGABYTE
MAX_GAMES = 200_000
MAX_MOVES = 100_000
"""In one game. The writers keep to this and to `MAX_BYTES`, so that whatever they write can be read."""
MAX_NESTING = 100
MAX_NAME = 60
SEED = 0
"""For chance that a record does not give, so that a file always reads the same."""

UNFINISHED = _("unfinished")
CUT_OFF = _("The record stops in the middle of a game, so the file seems to be cut off.")
SEVERAL_POSITIONS = _("The text holds more than one position. Paste only the one that you want.")
TOO_DEEP = _("Brackets are nested too deeply: the limit is {limit} levels.", limit=MAX_NESTING)


class Fault(str):
    """Where and why a replay stopped. It is the English text; `explain` gives it in any language."""

    message: Message
    rule: str | None
    """The id of the broken rule, if a move broke one."""
    number: int | None
    """The number of that move."""

    @classmethod
    def of(
        cls,
        cause: Message | BadInput | IllegalMove,
        *,
        line: int | None = None,
        number: int | None = None,
        move: str = "",
    ) -> Self:
        why = cause if isinstance(cause, Message) else cause.message
        if isinstance(cause, IllegalMove):
            why = _("It breaks the rule “{name}” ({rule}). {why}", name=cause.name, rule=cause.rule, why=why)
        where = None
        if number is not None:
            where = _("Move {number}, {move}, on line {line}:") if line else _("Move {number}, {move}:")
            where = where(number=str(number), move=quoted(move), line=str(line))
        elif line:
            where = _("Line {line}:", line=str(line))
        message = sentences(where, why)
        fault = cls(message.render())
        fault.message, fault.number = message, number
        fault.rule = cause.rule if isinstance(cause, IllegalMove) else None
        return fault

    def followed_by(self, remark: Message) -> Self:
        longer = self.of(sentences(self.message, remark))
        longer.rule, longer.number = self.rule, self.number
        return longer

    def explain(self, language: str = "en") -> str:
        return self.message.render(language)


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One game of a file."""

    tags: dict[str, Any]
    names: Sequence[Words]
    """By seat. Where the record gives none, a message such as "Player 2", for a page to show in its language."""
    replay: Callable[[], AnyMatch] = field(repr=False, compare=False)
    length: int = 0
    """The turns replayed."""
    result: Words = UNFINISHED
    error: Fault | None = None
    comments: Mapping[int, str] = field(default_factory=dict)
    """The annotator's words, by how many of `match.moves` come before them."""
    notes: Sequence[Message] = ()
    """Where the match could not follow the record to the letter."""

    @property
    def players(self) -> list[str]:
        """The names as text."""
        return [str(name) for name in self.names]

    @cached_property
    def match(self) -> AnyMatch:
        """The match, as far as it could be replayed.

        It is built when first asked for, since collections hold thousands.
        """
        return self.replay()


class Format(ABC):
    """One game's record format."""

    name: ClassVar[str]
    rules: ClassVar[type[AnyGame]]
    position_name: ClassVar[str | None] = None
    """What other programs call this game's positions, if they read them."""

    @property
    def game(self) -> str:
        return self.rules.id

    @abstractmethod
    def recognises(self, text: str) -> bool: ...

    @abstractmethod
    def read(self, text: str) -> Iterator[tuple[Entry, float]]:
        """Each game, with the share of the text read so far. Lines end in a line feed alone."""

    @abstractmethod
    def lay_out(self, match: AnyMatch, names: Sequence[str], known: Collection[int]) -> str:
        """The text for `write`. Each game's moves must pass `check_length`."""

    def write(self, match: AnyMatch, names: Sequence[str], known: Collection[int]) -> str:
        """A match as a record. Of hidden pieces it holds only those of the `known` seats and those shown to all."""
        text = self.lay_out(match, names, known)
        if len(text.encode()) > MAX_BYTES:
            raise BadInput(too_large(MAX_BYTES))
        return text

    def suffix(self, match: AnyMatch) -> str:
        return self.name.lower()

    def positions_in(self, text: str) -> list[str]:
        """Every position of another program's that some text holds, in this game's own notation."""
        return []

    def holds_games(self, text: str) -> bool:
        """Whether some pasted text is a record, whatever positions it mentions."""
        return True

    def position_in(self, text: str) -> AnyMatch | None:
        """The match for a pasted position; None if the text has none, or is a record. A bad one raises `BadInput`."""
        return None if self.holds_games(text) else self.match_at(self.positions_in(text))

    def match_at(self, positions: Sequence[str]) -> AnyMatch | None:
        """The match for the one position that was found, if any was."""
        if len(set(positions)) > 1:
            raise BadInput(SEVERAL_POSITIONS)
        return Match(self.rules.create({}, positions[0]), position=positions[0]) if positions else None

    def shared_position(self, match: AnyMatch) -> str | None:
        """The position, unless it is one that other programs have no way to write."""
        return None

    def rules_for_play(self, game: AnyGame) -> AnyGame:
        """The rules under which someone plays on from a record."""
        return game


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise BadInput(_("A game may have {limit} moves at most.", limit=MAX_MOVES))


def one_line(text: str, limit: int = MAX_NAME) -> str:
    """Someone's text cut to `limit`, with nothing in it that could steer a terminal or break a line of a record."""
    shown = cleaned_line(text[: 4 * limit])
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"


def player(name: object, seat: int) -> Words:
    return (one_line(name) if isinstance(name, str) else "") or _("Player {number}", number=seat + 1)
