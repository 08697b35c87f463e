"""The whole table: rivals along the top, the line in the middle, then the stock and the near hand.

In pairs the near player's partner is in the middle of the top, and a plate that names the pair takes the stock's place.
"""

from collections.abc import Mapping, Sequence
from math import ceil

from tablegames.core.text import Catalog, Message, sentences, verbatim
from tablegames.dominoes.state import ENDS, Move, Tile, View, partner_of
from tablegames_widgets.board import art
from tablegames_widgets.board.game_board import BoardView
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.games.dominoes.drawing import draw_line, draw_space, tile_art, tile_name
from tablegames_widgets.games.dominoes.layout import HALF, PHONE_HALF, Laid, arrange

_ = Catalog("tablegames_widgets.games.dominoes")
DominoesBoardView = BoardView[Move, View]
SIDE = "side:"
MARGIN, GAP, RIVAL_HEIGHT, STRIP_HEIGHT = 16, 6, 72, 42
SMALLEST_TARGET = 31
BAND_HEIGHT = 20
PAIR_COLOURS = ("#a9d8f5", "#f6bfa0")


def _overlap(one: Box, other: Box) -> bool:
    (x, y), (other_x, other_y) = one.centre, other.centre
    return 2 * abs(x - other_x) < one.width + other.width - 1 and 2 * abs(y - other_y) < one.height + other.height - 1


def _reachable(box: Box, border: float = 0) -> Box:
    return Box.around(*box.centre, max(box.width + border, SMALLEST_TARGET), max(box.height + border, SMALLEST_TARGET))


def _summary(view: View) -> Message:
    return _(
        "Dominoes. Line: {line}. Your tiles: {hand}. Tiles in each hand: {sizes}. In the stock: {stock}.",
        line=[str(tile) for tile in view.line.tiles] or _("none"),
        hand=[str(tile) for tile in view.hand] or _("none"),
        sizes=list(view.sizes),
        stock=view.stock,
    )


class TableDrawing:
    """Draws a look onto `scene`. Its size depends only on the screen and the number of players."""

    def __init__(self, seen: DominoesBoardView, cues: Mapping[str, Cue], *, totals: bool = False) -> None:
        """`totals` shows the penalty points of a match of several hands."""
        self.seen, self.view, self.cues, self.totals = seen, seen.view, cues, totals
        players = len(self.view.sizes)
        near = self.view.seat if seen.seat is None else seen.seat
        width, depth, hand_height = (412, 240, 80) if seen.narrow else (660, 270, 100)
        inner = width - 2 * MARGIN
        rows = 2 if seen.narrow and players > 4 else 1
        columns = ceil((players - 1) / rows)
        top = MARGIN + BAND_HEIGHT * self.view.partners
        self.field = Box(MARGIN, top + rows * (RIVAL_HEIGHT + GAP), inner, depth)
        strip = self.field.y + depth + GAP
        hand = Box(MARGIN, strip + STRIP_HEIGHT + GAP, inner, hand_height)
        self.scene = Scene(width, hand.y + hand.height + MARGIN, sentences(_summary(self.view), self._pairs(near)))
        self.scene.back(art.table(width, self.scene.height))
        step = (inner + GAP) / columns
        for index in range(players - 1):
            row, column = divmod(index, columns)
            box = Box(MARGIN + column * step, top + row * (RIVAL_HEIGHT + GAP), step - GAP, RIVAL_HEIGHT)
            seat = (near + 1 + index) % players
            if self.view.partners:
                self._band(seat, near, box)
            self._rival(seat, box)
        self._line()
        plate = Box(MARGIN, strip, (inner - GAP) / 2, STRIP_HEIGHT)
        self.scene.back(art.nameplate(plate, seen.names[near], self._standing(near), on_turn=self._on_turn(near)))
        beside = plate._replace(x=plate.x + plate.width + GAP)
        if self.view.partners:
            self._partner_plate(near, beside)
        else:
            self._stock(beside)
        self._hand(near, hand)

    def _pairs(self, near: int) -> Message | None:
        if not self.view.partners:
            return None
        names = self.seen.full_names
        return _("The partner of {name} is {partner}.", name=names[near], partner=names[partner_of(near)])

    def _band(self, seat: int, near: int, box: Box) -> None:
        """A tab above a far seat, in its pair's colour, that says whose side it is on."""
        if self.seen.seat is None:
            side = _("With {name}", name=self.seen.names[partner_of(seat)])
        else:
            side = _("Your partner") if seat == partner_of(near) else _("Rival")
        tab = box._replace(y=box.y - BAND_HEIGHT, height=2 * BAND_HEIGHT)
        label = art.text(side, box.centre[0], box.y - BAND_HEIGHT / 2, 14, art.INK, bold=True)
        self.scene.back(tab.rect(rx=8, fill=PAIR_COLOURS[seat % 2]), label)

    def _partner_plate(self, near: int, box: Box) -> None:
        (x, y), name = box.centre, self.seen.names[partner_of(near)]
        self.scene.back(box.rect(rx=8, fill=PAIR_COLOURS[near % 2]))
        self.scene.back(art.text(_("In a pair with"), x, y - 10, 14, art.INK))
        self.scene.back(art.text(name, x, y + 9, 17, art.INK, bold=True))

    def _on_turn(self, seat: int) -> bool:
        return seat == self.view.seat and self.view.result is None

    def _standing(self, seat: int, passed_on: Sequence[int] = ()) -> Message:
        view = self.view
        if view.result:
            held = _.plural("{count} pip", "{count} pips", view.result.pips[seat])
            held = verbatim("★ {held}", held=held) if seat in view.result.winners else held
        elif passed_on:
            held = _("No {numbers}", numbers=", ".join(map(str, passed_on)))
        else:
            held = _.plural("{count} tile", "{count} tiles", view.sizes[seat])
        return verbatim("{held} ({total})", held=held, total=view.scores[seat]) if self.totals else held

    def _tiles(self, seat: int) -> list[Tile | None]:
        return [*(self.view.hands[seat] or [None] * self.view.sizes[seat])]

    def _rival(self, seat: int, box: Box) -> None:
        scene, on_turn, tiles, x = self.scene, self._on_turn(seat), self._tiles(seat), box.centre[0]
        scene.back(box.rect(rx=8, fill=art.CLOTH_DARK, stroke=art.GOLD if on_turn else None, stroke_width=3))
        # In pairs a pass holds for the rest of the hand, and says more than a count of tiles that are in sight.
        passed_on = self.view.passed_on(seat) if self.view.partners and not self.view.result else []
        name, standing = ["▸ " * on_turn, self.seen.names[seat]], self._standing(seat, passed_on)
        if box.width > 300:
            scene.back(art.text([name, " · ", standing], x, box.y + 13, 15, bold=True))
            largest, y = 21.0, box.y + 46
        else:
            size, colour = 11 if len(passed_on) > 3 else 14, art.GOLD if passed_on else art.ON_CLOTH
            scene.back(art.text(name, x, box.y + 11, 14, bold=True), art.text(standing, x, box.y + 62, size, colour))
            largest, y = 15.0, box.y + 36
        half = round(min(largest, (box.width - 8) / max(1, len(tiles)) / 1.1), 1)
        for index, tile in enumerate(tiles):
            scene.piece(str(tile or "back"), x + (index - (len(tiles) - 1) / 2) * half * 1.1, y, tile_art(tile, half))

    def _line(self) -> None:
        scene, line = self.scene, self.view.line
        layout = arrange(line, self.field, PHONE_HALF if self.seen.narrow else HALF)
        draw_line(scene, layout)
        taken = [each.box for each in (*layout.tiles, *layout.spaces.values())]
        for laid in layout.tiles:
            if laid.tile.double:
                self._sides(laid, taken)
        for index, laid in enumerate(layout.tiles):
            label = _("{tile} in the line", tile=laid.tile)
            scene.place(str(laid.tile.upright), _reachable(laid.box, 6), label, last=index == line.last)
        numbers = dict(zip(ENDS, line.ends, strict=False))
        for end, space in layout.spaces.items():
            draw_space(scene, space, numbers.get(end))
            label = _("Open end: {number}", number=numbers[end]) if numbers else _("The middle of the table")
            spot = space.second if numbers else space.centre
            scene.place(end, _reachable(space.box), label, cue=self.cues.get(end), spot=(spot.real, spot.imag))

    def _sides(self, double: Laid, taken: list[Box]) -> None:
        """The bare cloth at a double's two tips, where a beginner expects the line to branch."""
        step = double.second - double.first
        for index, tip in enumerate((double.first - step, double.second + step)):
            box = Box.around(tip.real, tip.imag, abs(step), abs(step))
            on_cloth = self.field.y <= tip.imag <= self.field.y + self.field.height
            if on_cloth and not any(_overlap(box, other) for other in taken):
                label = _("Side of the {tile}", tile=double.tile)
                self.scene.place(f"{SIDE}{index}:{double.tile}", _reachable(box), label)

    def _stock(self, box: Box) -> None:
        scene, count, y = self.scene, self.view.stock, box.centre[1]
        label = _("Stock: {count}", count=count)
        scene.back(art.well(box), art.text(label, box.x + 10, y, 15, anchor="start", bold=True))
        step = min(17.0, (box.width - 114) / max(1, count - 1))
        for index in range(count):
            scene.piece("back", box.x + 98 + index * step, y - 1, tile_art(None, 15))
        scene.place("stock", box, label, cue=self.cues.get("stock"), radius=10)

    def _hand(self, seat: int, box: Box) -> None:
        scene, tiles = self.scene, self._tiles(seat)
        scene.back(art.well(box))
        rows = 1 if len(tiles) * 33 <= box.width else 2
        columns = max(1, ceil(len(tiles) / rows))
        step = min(54.0, (box.width - 8) / columns)
        half = round(min(40.0, step - 7, box.height / rows / 2 - 3))
        for index, tile in enumerate(tiles):
            row, column = divmod(index, columns)
            x, y = box.centre[0] + (column - (columns - 1) / 2) * step, box.y + (row + 0.5) * box.height / rows
            name = str(tile or "back")
            scene.piece(name, x, y - 1, tile_art(tile, half), on=name if tile else None)
            if tile:
                place = _reachable(Box.around(x, y, half + 6, 2 * half + 6))
                drawn = self.view.drew == seat and index == len(tiles) - 1
                cue, drag = self.cues.get(name), bool(self.seen.legal)
                scene.place(name, place, tile_name(tile), cue=cue, last=drawn, drag=drag)
