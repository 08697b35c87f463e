"""The editor of a game with loose pieces: choose a tray, such as a hand, and tap pieces of the palette into it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from math import ceil
from typing import ClassVar, NamedTuple

from tablegames.core.draft import D, G
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Words, sentences, verbatim
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.editor import AT, Editor, scene_width
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.board")
MARGIN, GAP, PAD, TITLE, CAPTION = 15, 7, 6, 25, 20
FACE_DOWN = _("Tiles face down")


class Tray(NamedTuple):
    name: str
    title: Words
    pieces: Sequence[Piece]
    room: int
    share: float = 1
    """The least part of the table's width that it takes."""
    painter: Callable[[Scene, Box], None] | None = None
    """Draws the pieces and names their places, where they do not lie in rows."""
    depth: float = 0
    """The height that the painter needs."""
    caption: Words | None = None
    """A line under the pieces."""


def face_down(back: Node, width: float, height: float, count: int) -> Piece:
    """Unknown pieces as one pile with their number."""
    badge = [el("circle", r=13, fill=art.INK), art.text(count, 0, 0, 16, bold=True)]
    return Piece([back, badge], width, height, _("Face down: {count}", count=count))


def inner_width(narrow: bool) -> float:
    """The room inside a tray that is as wide as the table."""
    return scene_width(narrow) - 2 * (MARGIN + PAD)


def marked(name: Words, on_turn: bool) -> Words:
    return _("{name} · to play", name=name) if on_turn else name


class TrayEditor(Editor[G, D]):
    slot: ClassVar[tuple[float, float]]
    """The room for one piece in a tray."""
    chosen = ""

    @abstractmethod
    def trays(self, narrow: bool) -> list[Tray]: ...

    @abstractmethod
    def put(self, tray: str, key: str) -> None: ...

    @abstractmethod
    def take(self, tray: str, piece: str) -> None:
        """Take a piece off a tray. `piece` is its index, unless the tray has a painter."""

    def filling(self) -> Tray | None:
        """The tray that takes the next piece: the chosen one, or else the next with room."""
        trays = self.trays(True)
        first = next((index for index, tray in enumerate(trays) if tray.name == self.chosen), 0)
        return next((tray for tray in trays[first:] + trays[:first] if len(tray.pieces) < tray.room), None)

    def pick(self, key: str) -> None:
        if (tray := self.filling()) is None:
            raise BadInput(_("There is no room for more. Tap a piece on the table to take it off."))
        self.chosen = tray.name
        self.put(tray.name, key)

    def tap(self, place: str) -> None:
        self.chosen, _colon, piece = place.partition(":")
        if piece:
            self.take(self.chosen, piece)

    def draw(self, narrow: bool) -> Scene:
        trays, width, filling = self.trays(narrow), scene_width(narrow), self.filling()
        boxes = self._flow(trays, width - 2 * MARGIN)
        held = (verbatim("{title}: {held}.", title=each.title, held=_held(each)) for each in trays)
        scene = Scene(width, max(box.y + box.height for box in boxes) + MARGIN, sentences(*held))
        scene.back(art.table(width, scene.height))
        for tray, box in zip(trays, boxes, strict=True):
            lit = filling is not None and tray.name == filling.name
            scene.back(box.rect(rx=9, fill=art.CLOTH_DARK, stroke=art.GOLD if lit else None, stroke_width=2.5))
            scene.back(art.text(tray.title, box.x + 9, box.y + 14, 15, anchor="start", bold=True))
            scene.place(f"{AT}{tray.name}/whole", box, tray.title, tap=False, radius=9)
            inside = Box(box.x + PAD, box.y + TITLE, box.width - 2 * PAD, box.height - TITLE - PAD)
            if tray.caption:
                scene.back(art.text(tray.caption, box.x + 9, box.y + box.height - 14, 14, anchor="start"))
            if tray.painter:
                tray.painter(scene, inside)
            else:
                self._rows(scene, tray, inside, lit)
        return scene

    def _flow(self, trays: Sequence[Tray], width: float) -> list[Box]:
        """The trays' boxes, side by side where they fit. The last of a line takes up what is left of it."""
        (step, pitch), boxes = self.slot, list[Box]()
        x = y = bottom = 0.0
        for tray in trays:
            slots = min(len(tray.pieces) + 1, tray.room)
            wide = min(width, max((width + GAP) * tray.share - GAP, slots * step + 2 * PAD))
            if x + wide > width + 0.1:
                boxes[-1] = boxes[-1]._replace(width=width + MARGIN - boxes[-1].x)
                x, y = 0, bottom + GAP
            rows, below = ceil(slots / self._columns(wide - 2 * PAD)), PAD + CAPTION * bool(tray.caption)
            boxes.append(Box(MARGIN + x, MARGIN + y, wide, TITLE + (tray.depth or rows * pitch) + below))
            x, bottom = x + wide + GAP, max(bottom, y + boxes[-1].height)
        boxes[-1] = boxes[-1]._replace(width=width + MARGIN - boxes[-1].x)
        return boxes

    def _columns(self, width: float) -> int:
        return int((width + 0.1) // self.slot[0])

    def _rows(self, scene: Scene, tray: Tray, inside: Box, lit: bool) -> None:
        step, pitch = self.slot
        for index in range(min(len(tray.pieces) + 1, tray.room)):
            row, column = divmod(index, self._columns(inside.width))
            box = Box(inside.x + column * step, inside.y + row * pitch, step, pitch)
            if index < len(tray.pieces):
                piece = tray.pieces[index]
                scene.piece(f"{tray.name}/{piece.label}", box.centre[0], box.centre[1] - 1, piece.art)
                scene.place(f"{AT}{tray.name}:{index}", box, taking(tray.title, piece))
            else:
                opening(scene, tray.name, box._replace(width=inside.x + inside.width - box.x), tray.title, lit=lit)


def taking(title: Words, piece: Piece) -> Words:
    return _("{title}: take off {piece}", title=title, piece=piece.label)


def opening(scene: Scene, name: str, box: Box, title: Words, *, lit: bool) -> None:
    """The free part of a tray, which chooses it."""
    inner = Box(box.x + 2, box.y + 2, box.width - 4, box.height - 4)
    scene.back(inner.rect(rx=6, fill="none", stroke=art.ON_CLOTH, stroke_dasharray="4 4", opacity=0.6))
    scene.back(art.text("+", *box.centre, 24, art.GOLD if lit else art.ON_CLOTH, bold=True))
    scene.place(AT + name, box, _("{title}: add here", title=title), cue=Cue.SELECTED if lit else None)


def _held(tray: Tray) -> object:
    return [piece.label for piece in tray.pieces] or _("empty")
