"""A position that someone is putting together, and which may be incomplete or impossible."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Annotated, Any, Generic, Self, TypeVar

from msgspec import Meta, Struct, field

from tablegames.core.documents import from_json, to_json
from tablegames.core.errors import BadInput
from tablegames.core.game import AnyGame, S, checked_text
from tablegames.core.match import AnyMatch, Match
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.core")
G = TypeVar("G", bound=AnyGame)
T = TypeVar("T")
MOST_PIECES, MOST_UNDONE, DEALS_TRIED = 108, 200, 12
Count = Annotated[int, Meta(ge=0)]
PieceCount = Annotated[int, Meta(ge=0, le=MOST_PIECES)]


class Impossible(BadInput):
    """Why a draft is no position. `marks` name the parts of it that are at fault."""

    def __init__(self, message: Message, *marks: object) -> None:
        super().__init__(message)
        self.marks = tuple(map(str, marks))


class Draft(Struct, Generic[G, S]):
    """A position being set up. Its fields are what is stored, and their types bound what a stored one may hold."""

    @classmethod
    def of(cls, game: G, state: S) -> Self:
        raise NotImplementedError

    @classmethod
    def empty(cls, game: G) -> Self:
        draft = cls()
        draft.fit(game)
        return draft

    def fit(self, game: G) -> None:
        """Follow the game's options, such as its number of players. Called after every change."""

    def position(self, game: G) -> str:
        """Its text, for the game's `read_position` to judge. Raises `Impossible` where it can say why more plainly."""
        raise NotImplementedError

    def unknown(self) -> list[int]:
        """How many of each seat's pieces `position` deals. They come last in the hand."""
        return []

    def forget(self, seat: int, count: int) -> None:
        """Make unknown as many as `count` of a seat's last pieces."""


class TileDraft(Draft[G, S]):
    """A draft of a game with hands of tiles. Each of its `players` has `tiles` face up, and so many `unknown`."""

    players: list[Any] = field(default_factory=list)

    @classmethod
    def empty(cls, game: G) -> Self:
        """The first seat holds nothing, and the others a whole hand face down."""
        draft = super().empty(game)
        draft.players[0].unknown = 0
        return draft

    def unknown(self) -> list[int]:
        return [each.unknown for each in self.players]

    def forget(self, seat: int, count: int) -> None:
        player = self.players[seat]
        kept = max(0, len(player.tiles) - count)
        player.tiles, player.unknown = player.tiles[:kept], player.unknown + len(player.tiles) - kept


AnyDraft = Draft[Any, Any]
D = TypeVar("D", bound=AnyDraft)


def resized(seats: list[T], players: int, new: Callable[[], T]) -> list[T]:
    return [*seats, *(new() for _seat in range(players))][:players]


def undealt(every: Iterable[str], taken: Iterable[str]) -> list[str]:
    """The pieces that are not taken, in one fixed shuffle of them all, so that a draft always deals alike."""
    order = sorted(every)
    Random(0).shuffle(order)
    free, left = Counter(order) - Counter(taken), []
    for piece in order:
        if free[piece]:
            free[piece] -= 1
            left.append(piece)
    return left


def dealt(known: Sequence[Sequence[str]], unknown: Sequence[int], left: list[str]) -> list[list[str]]:
    """Each hand with its unknown pieces, which are taken out of `left`."""
    if sum(unknown) > len(left):
        problem = _("Too many pieces are face down: {count}, with only {left} left to deal.")
        raise Impossible(problem(count=sum(unknown), left=len(left)))
    return [[*hand, *(left.pop(0) for _each in range(count))] for hand, count in zip(known, unknown, strict=True)]


class DraftNote(Struct):
    options: dict[str, Any]
    draft: dict[str, Any]


class Bench(Generic[G, D]):
    """A draft under a game's options, with the changes that can be undone."""

    def __init__(self, kind: type[D], game: G) -> None:
        self.kind, self.game = kind, game
        self.earlier: list[DraftNote] = []
        self.start()

    @property
    def note(self) -> DraftNote:
        return from_json(to_json({"options": self.game.settings(), "draft": self.draft}), DraftNote)

    def restore(self, note: DraftNote) -> None:
        """Go back to a note. A damaged one raises `BadInput`, and then nothing has changed."""
        self.game, self.draft = self.game.create(note.options), from_json(to_json(note.draft), self.kind)
        self.draft.fit(self.game)

    @contextmanager
    def change(self) -> Iterator[None]:
        """What is done inside is one step to undo. If it is refused, nothing has changed."""
        before = self.note
        try:
            yield
        except BadInput:
            self.restore(before)
            raise
        self.draft.fit(self.game)
        if self.note != before:
            self.earlier = [*self.earlier, before][-MOST_UNDONE:]

    def undo(self) -> None:
        if self.earlier:
            self.restore(self.earlier.pop())

    def start(self) -> None:
        """Lay out the usual start.

        Where the deal says who begins, a few deals are tried for one in which seat 0 does.
        """
        deals = (Match(self.game, seed=seed) for seed in range(DEALS_TRIED))
        match = next((each for each in deals if each.seat == 0), None) or Match(self.game, seed=0)
        self.take(match, match.seat)

    def configure(self, game: G) -> None:
        """Change the options. The usual start and an empty table are laid out afresh for them."""
        is_start, is_empty = self.draft == Bench(self.kind, self.game).draft, self.draft == self.kind.empty(self.game)
        self.game = game
        if is_start:
            self.start()
        elif is_empty:
            self.clear()

    def clear(self) -> None:
        self.draft = self.kind.empty(self.game)

    def take(self, match: Match[Any, Any, Any], viewer: int | None) -> None:
        """Copy a game as it stands, with no hidden piece but the viewer's."""
        self._set(match.game, match.state, [MOST_PIECES * (seat != viewer) for seat in range(match.game.players)])

    def read(self, text: str, game: G | None = None, unknown: Sequence[int] = ()) -> None:
        """Set up the position that a text gives, with the options that it implies."""
        text, game = checked_text(text, _("A position")), game or self.game
        for name, value in game.options_in(text).items():
            game = game.changed(name, value)
        self._set(game, game.read_position(text), unknown)

    def match(self) -> AnyMatch:
        """A match from the draft, seeded as a class's task is.

        Raises `BadInput`, saying why the draft is no position.
        """
        return Match(self.game, position=self.draft.position(self.game), seed=0)

    def _set(self, game: Any, state: Any, unknown: Sequence[int]) -> None:
        self.game, self.draft = game, self.kind.of(game, state)
        for seat, count in enumerate(unknown[: game.players]):
            self.draft.forget(seat, count)
