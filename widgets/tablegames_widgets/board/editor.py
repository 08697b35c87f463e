"""What each game supplies for setting up a position: a palette, a drawing of the draft, its taps and its fields."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

from tablegames.core.draft import AnyDraft, Bench, D, G
from tablegames.core.numbers import whole_number
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.runtime.controls import checkbox, chosen, menu, number_field
from tablegames_widgets.runtime.markup import Element, el

_ = Catalog("tablegames_widgets.board")
KEY, AT = "key:", "at:"
"""What the places of a palette start with, and those of the board."""
SHORT_LABEL = 24
"""The most letters of a label that shares a line with another field."""
ERASE = "erase"
ERASER = Piece(
    el("path", d="M-11 -11L11 11M11 -11L-11 11", stroke=art.ON_CLOTH, stroke_width=5, stroke_linecap="round"),
    30,
    30,
    _("Take pieces off"),
)
TO_PLAY, FLIP = _("To play"), _("Turn the board round")


def scene_width(narrow: bool) -> int:
    return 400 if narrow else 600


class Field(NamedTuple):
    """Asks for one attribute of a draft or of a part of it: with a menu of `offers`, a tick, or a whole number."""

    owner: object
    name: str
    label: Words
    offers: Mapping[Any, Words] | None = None
    most: int = 9999
    then: Callable[[], None] | None = None
    """Brings the rest of the draft in line."""

    def draw(self, name: str) -> Element:
        control = self._control(name)
        return control._replace(attributes={**control.attributes, "data_wordy": len(str(self.label)) > SHORT_LABEL})

    def _control(self, name: str) -> Element:
        value = getattr(self.owner, self.name)
        if self.offers:
            return menu(name, self.label, self.offers, value)
        return checkbox(name, self.label, value) if isinstance(value, bool) else number_field(name, self.label, value)

    def enter(self, text: str) -> None:
        if self.offers:
            value = chosen(self.offers, text)
        elif isinstance(getattr(self.owner, self.name), bool):
            value = text == "true"
        else:
            value = whole_number(text.strip() or "0", 0, self.most)
        setattr(self.owner, self.name, value)
        if self.then:
            self.then()


class Group(NamedTuple):
    title: Words | None
    fields: Sequence[Field]


class Key(NamedTuple):
    name: str
    piece: Piece
    lit: bool = False
    spent: bool = False
    """Whether every such piece is already placed."""


class Editor(ABC, Generic[G, D]):
    """Turns taps into changes to the draft on the bench. It holds no state but what is selected."""

    draft_type: ClassVar[type[AnyDraft]]
    how: ClassVar[Message]
    """What a tap does."""
    unasked: ClassVar[tuple[str, ...]] = ()
    """The options for which the draft has fields of its own."""
    side = 0
    """The seat at the bottom of a board that can be turned round."""

    def __init__(self, bench: Bench[G, D]) -> None:
        self.bench = bench

    @property
    def game(self) -> G:
        return self.bench.game

    @property
    def draft(self) -> D:
        return self.bench.draft

    @abstractmethod
    def keys(self, narrow: bool) -> list[list[Key]]:
        """The palette, by rows. A draft that has only fields needs none."""

    @abstractmethod
    def pick(self, key: str) -> None: ...

    @abstractmethod
    def draw(self, narrow: bool) -> Scene:
        """Draw the draft.

        Each place is named `AT` and then what `tap` takes, which is also how `Impossible` marks it.
        """

    @abstractmethod
    def tap(self, place: str) -> None: ...

    @abstractmethod
    def fields(self) -> list[Group]: ...

    def drag(self, place: str, onto: str) -> None:
        """Move a piece that has been dragged."""

    def tools(self) -> dict[Words, Callable[[], None]]:
        """The game's own buttons."""
        return {}

    def flip(self) -> None:
        self.side = 1 - self.side

    def seats(self) -> dict[int, Words]:
        return {seat: player_name(seat) for seat in range(self.game.players)}

    def palette(self, narrow: bool) -> Scene:
        rows, width = self.keys(narrow), scene_width(narrow)
        heights = [max(36, *(key.piece.height + 9 for key in row)) for row in rows]
        scene = Scene(width, sum(heights) + 10, _("Pieces to place"))
        scene.back(Box(0, 0, width, scene.height).rect(rx=12, fill=art.CLOTH))
        longest = max(map(len, rows), default=1)
        step = min(76.0, (width - 10) / longest)
        for number, row in enumerate(rows):
            # A row that is nearly full keeps to the columns of the others.
            span = longest if len(row) >= longest - 2 else len(row)
            for column, key in enumerate(row):
                x, y = width / 2 + (column - span / 2) * step, 5 + sum(heights[:number])
                box = Box(x, y, step, heights[number])
                middle = f"translate({box.centre[0]:.1f} {box.centre[1] - 1:.1f})"
                scene.back(el("g", key.piece.art, transform=middle, opacity=0.35 if key.spent else None))
                label = _("{piece}, already placed", piece=key.piece.label) if key.spent else key.piece.label
                scene.place(KEY + key.name, box, label, cue=Cue.SELECTED if key.lit else None)
        return scene


AnyEditor = Editor[Any, Any]


def new_editor(board_type: type[AnyBoard]) -> AnyEditor:
    """A game's editor, at the usual start. It is imported only now."""
    kind: type[AnyEditor] = import_module(f"tablegames_widgets.games.{board_type.game_type.id}.editor").EDITOR
    return kind(Bench(kind.draft_type, board_type.game_type()))
