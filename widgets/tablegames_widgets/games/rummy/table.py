"""The whole table: the players, the pool, the sets and the rack.

Places are named as the engine marks them (2, 2.3, R5, rack, pool), and also:

    tab:2      The number at the front of set 2. It picks up the whole set, or takes a tile in the first place.
    after:2.3  Lies over a tile while another is in hand.
    add:2      The free place at the end of the set. A tile put there goes where it fits best.
    new-set    Starts a set.
    page:7     Turns to the page that starts with set 7.
    to-rack    The free place at the end of the rack.
"""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames.rummy.rules import Rummy
from tablegames.rummy.state import Move, Place, Shift, View
from tablegames.rummy.tiles import Tile, Tiles, penalty, readings, spoken, spoken_row
from tablegames_widgets.board import art
from tablegames_widgets.board.game_board import BoardView
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.games.rummy import layout
from tablegames_widgets.games.rummy.drawing import TALL, rack_art, tile_art
from tablegames_widgets.games.rummy.pages import page_target, page_with
from tablegames_widgets.games.rummy.rack import by_colour, named
from tablegames_widgets.runtime.markup import Node

_ = Catalog("tablegames_widgets.games.rummy")
RummyBoardView = BoardView[Move, View]
FEW_TILES = 45
"""A game with no more tiles than this, such as a task, gets a smaller table and larger tiles."""
BROKEN = "#ffb4a6"
BROKEN_TRAY = "#7a2b24"
FAINT = "#bdd4d4"
PHONE_HEIGHT = 436
"""What a whole game's board keeps to on a phone, so that the prompt and the buttons stay in view."""
TOP, PLATE_ROW, PAGE_STRIP, SHOWN_COLUMN, SHOWN_ROW = 18, 48, 48, 28, 40


def just_laid(seen: RummyBoardView) -> list[Place]:
    """The tiles of this turn or, before any is played, of the lay that has just ended."""
    view = seen.view
    if not seen.recent or seen.recent[-1] != "end":
        return view.fresh
    places: list[Place] = []
    for move in seen.recent:
        if isinstance(move, Shift) and isinstance(move.source, Tile):
            aim = move.target.row if isinstance(move.target, Place) else len(view.working)
            copies = [
                Place(row, column)
                for row, tiles in enumerate(view.working)
                for column, tile in enumerate(tiles)
                if tile.face == move.source and Place(row, column) not in places
            ]
            places += sorted(copies, key=lambda place: abs(place.row - aim))[:1]
        elif move == "reset":
            places = []
    return places


class TableDrawing:
    """Draws a look at the table, from the top down. `y` is where the next part goes."""

    def __init__(self, game: Rummy, seen: RummyBoardView, held: str | None) -> None:
        self.game, self.seen, self.view, self.held = game, seen, seen.view, held
        self.width = 384 if seen.narrow else 640
        self.small = self.view.pool + sum(self.view.sizes) + sum(map(len, self.view.working)) <= FEW_TILES
        self.scene = Scene(self.width, 0, self._description())
        self.y: float = TOP
        self._plate_columns = 2 if seen.narrow else game.players
        view = self.view
        to_open = view.viewer is None or not view.opened[view.viewer]
        self._progress_height = 24 if to_open or view.result or not seen.narrow else 0
        self._shelves = layout.shelves(self._rack_places(), self.width - 40, narrow=seen.narrow, small=self.small)
        self.area = self._room_for_sets()
        self.pages, self._page_height = self._paged()

    def _rack_places(self) -> int:
        """How many places the rack has: as the turn began, so that nothing shifts while tiles leave it."""
        view = self.view
        return len(view.rack) + 1 + (view.turn.played.total() if view.viewer == view.seat else 0)

    def _room_for_sets(self) -> Box:
        top = TOP + ceil(self.game.players / self._plate_columns) * PLATE_ROW + 6
        height: float = (160 if self.seen.narrow else 140) if self.small else 250
        if self.seen.narrow and not self.small:
            rack = self._shelves.rows * self._shelves.pitch + 8
            below = sum(map(self._shown_height, self._turned_up().values())) + self._progress_height + rack + 22
            height = max(120 if self.view.working else 160, PHONE_HEIGHT - top - below)
        return Box(12, top, self.width - 24, height)

    def _paged(self) -> tuple[list[range], float]:
        """The sets of each page, and a page's height. There are no pages where every set can be shown at once."""
        lengths, area = [len(row) for row in self.view.working], self.area
        if (
            self.seen.narrow
            and not self.view.result
            and layout.flow(lengths, area, layout.EASY).bottom > area.y + area.height
        ):
            pages, height = layout.paged(lengths, area._replace(height=area.height - PAGE_STRIP))
            if len(pages) > 1:
                return pages, height
        return [], 0

    def draw(self, rack: Sequence[Tile], newest: Tile | None, focus: int) -> Scene:
        """Draw everything. `focus` is the set whose page is shown."""
        # The cloth lies under everything, but its height is known last.
        cloth: list[Node] = []
        self.scene.back(cloth)
        self._players()
        usual_bottom = self._page(page_with(self.pages, focus)) if self.pages else self._sets()
        self._shown_racks()
        self.y = max(self.y, usual_bottom)
        self._progress()
        self._rack(rack, newest)
        self.scene.height = round(self.y + 14)
        cloth.append(art.table(self.width, self.scene.height))
        return self.scene

    def _description(self) -> Message:
        sets = [spoken_row(row) for row in self.view.working]
        table = _("Sets on the table: {sets}.", sets=sets) if sets else _("The table is empty.")
        racks = [
            verbatim("{name}: {detail}.", name=name, detail=self._holding(seat))
            for seat, name in enumerate(self.seen.names)
        ]
        return sentences(
            table, *racks, _("Your rack: {tiles}.", tiles=spoken_row(self.view.rack)) if self.view.rack else None
        )

    def _holding(self, seat: int) -> Message:
        tiles = _.plural("1 tile", "{count} tiles", self.view.sizes[seat])
        if self.game.hands > 1 or self.view.result:
            return _("{tiles} · {points} pts", tiles=tiles, points=self.view.scores[seat])
        worth_saying = self.view.opened[seat] and not all(self.view.opened)
        return _("{tiles} · opened", tiles=tiles) if worth_saying else tiles

    def _players(self) -> None:
        view, scene, columns = self.view, self.scene, self._plate_columns
        step = (self.width - 96) / columns
        for seat, name in enumerate(self.seen.names):
            row, column = divmod(seat, columns)
            box = Box(18 + column * step, self.y + row * PLATE_ROW, step - 6, 43)
            on_turn = seat == view.seat and not view.result
            colour = art.INK if on_turn else art.ON_CLOTH
            x, y = box.centre
            scene.back(
                box.rect(
                    rx=8,
                    fill=art.IVORY if on_turn else art.CLOTH_DARK,
                    stroke=art.GOLD if on_turn else None,
                    stroke_width=3,
                )
            )
            scene.back(art.text(["▸ " * on_turn, name], x, y - 10, 15, colour, bold=True))
            scene.back(art.text(self._holding(seat), x, y + 10, 14, colour))
        pool = Box(self.width - 78, self.y, 60, 43)
        x, y = pool.centre
        scene.back(pool.rect(rx=8, fill=art.IVORY_EDGE if view.pool else art.CLOTH_DARK))
        if view.pool:
            scene.back(Box(pool.x, pool.y, 57, 39).rect(rx=7, fill=art.IVORY))
        ink = art.INK if view.pool else art.ON_CLOTH
        scene.back(art.text(_("Pool"), x - 1, y - 11, 14, ink), art.text(view.pool, x - 1, y + 7, 18, ink, bold=True))
        label = _.plural("Pool: one tile", "Pool: {count} tiles", view.pool)
        scene.place("pool", pool, label, last=view.drew is not None)

    def _sets(self) -> float:
        """Draw the sets, and give where their room ends, so that the rack stays put until they outgrow it."""
        view, area = self.view, self.area
        smallest = layout.SMALLEST if not self.seen.narrow else layout.LEGIBLE if view.result else layout.EASY
        flow = layout.best_flow([len(row) for row in view.working], area, 46 if self.small else 42, smallest)
        self._rows(range(len(view.working)), flow)
        if not view.result:
            self._new_set(Box(flow.new.x + 6, flow.new.y, flow.new.width - 8, flow.new.height))
        if view.first_draw and not view.working:
            self._first_draw(area)
        self.y = flow.bottom + 8
        return area.y + area.height + 8

    def _page(self, shown: range) -> float:
        """One page of the sets, over a strip with the place for a new set and a tab for each page."""
        scene, working = self.scene, self.view.working
        self._rows(shown, layout.flow([len(working[row]) for row in shown], self.area, layout.EASY))
        new = Box(18, self.area.y + self._page_height + 8, 76, PAGE_STRIP - 8)
        self._new_set(new)
        step = min(68, (self.width - 114) / len(self.pages))
        for index, page in enumerate(self.pages):
            box = Box(self.width - 16 - (len(self.pages) - index) * step, new.y, step, new.height)
            first, last, current = page.start + 1, page.stop, page == shown
            broken = not all(readings(working[row]) for row in page)
            face = box._replace(x=box.x + 2, width=step - 4)
            fill = art.IVORY if current else BROKEN_TRAY if broken else art.CLOTH_DARK
            scene.back(face.rect(rx=8, fill=fill, stroke=FAINT))
            words = str(first) if first == last or step < 50 else f"{first}–{last}"
            (x, y), ink = box.centre, art.INK if current else art.ON_CLOTH
            scene.back(art.text(words, x, y - 8 * broken, 14, ink, bold=True))
            scene.back(art.text("✕", x, y + 9, 14, ink) if broken else None)
            label = _("Sets {first} to {last}, on show") if current else _("Show sets {first} to {last}")
            scene.place(page_target(page), box, label(first=first, last=last))
        self.y = new.y + new.height + 8
        return self.y

    def _rows(self, rows: range, flow: layout.Flow) -> None:
        fresh = just_laid(self.seen)
        for row, boxes in zip(rows, flow.sets, strict=True):
            self._set(row, boxes, fresh)

    def _new_set(self, box: Box) -> None:
        x, y = box.centre
        self.scene.back(box.rect(rx=8, fill="none", stroke=FAINT, stroke_width=1.2, stroke_dasharray="5 4"))
        self.scene.back(art.text(_("New set"), x, y - (10 if self.held else 0), 14, FAINT))
        cue = Cue.TARGET if self.held and not self.held.startswith("tab:") else None
        self.scene.place("new-set", box, _("Start a new set"), cue=cue, spot=(x, y + 10))

    def _set(self, row: int, boxes: Sequence[Box], fresh: Sequence[Place]) -> None:
        scene, tiles, number = self.scene, self.view.working[row], row + 1
        tab, *spots, end = boxes
        valid, free = bool(readings(tiles)), row >= self.view.turn.locked
        label = _("Set {number}: {tiles}") if valid else _("Set {number}, not valid yet: {tiles}")
        label = label(number=number, tiles=spoken_row(tiles))
        for _y, line in groupby(boxes[:-1], key=lambda box: box.y):
            part = layout.around(list(line))
            tray = Box(part.x + 4, part.y - 1, part.width - 2, part.height + 4)
            edge = {} if valid else {"stroke": BROKEN, "stroke_width": 2.5, "stroke_dasharray": "7 3"}
            scene.back(tray.rect(rx=7, fill=art.CLOTH_DARK if valid else BROKEN_TRAY, **edge))
        x, y = tab.centre
        scene.back(art.text(number, x + 2, y - (0 if valid else 10), 14, FAINT if valid else art.ON_CLOTH))
        if not valid:
            scene.back(art.text("✕", x + 2, y + 10, 16, BROKEN, bold=True))
        whole = layout.around(boxes[:-1])
        scene.place(str(number), whole, label, tap=False, cue=Cue.SELECTED if self.held == f"tab:{number}" else None)
        scene.place(f"tab:{number}", tab, _("Put it first in set {number}", number=number) if self.held else label)
        for column, (tile, box) in enumerate(zip(tiles, spots, strict=True)):
            name = str(place := Place(row, column))
            covered = self.held not in (None, name)
            words = _("{tile}, in set {number}", tile=spoken(tile), number=number)
            self._tile(name, tile, box, words, last=place in fresh, tap=not covered)
            after = _("Put it after the {tile} in set {number}", tile=spoken(tile), number=number)
            scene.place(f"after:{name}", box, after, tap=covered, spot=(box.x + box.width, box.centre[1]))
        own = self.held is not None and self.held.removeprefix("tab:").partition(".")[0] == str(number)
        cue = Cue.TARGET if self.held and free and not own else None
        scene.place(f"add:{number}", end, _("Add it to set {number}", number=number), cue=cue, tap=bool(self.held))

    def _tile(self, name: str, tile: Tile, box: Box, label: Words, *, last: bool, tap: bool = True) -> None:
        x, y = box.centre
        width = min(box.width - 2, (box.height - 4) / TALL)
        self.scene.piece(str(tile.face), x, y - 1, tile_art(tile.face, round(width)), on=name)
        if last:
            self.scene.front(Box.around(x, box.y + box.height - 1, width - 4, 5).rect(rx=2.5, fill=art.GOLD))
        cue = Cue.SELECTED if name == self.held else None
        self.scene.place(name, box, label, cue=cue, last=last, drag=bool(self.seen.legal), tap=tap)

    def _first_draw(self, area: Box) -> None:
        drawn = dict(self.view.first_draw)
        y = area.y + max(area.height / 2, 94)
        self.scene.back(art.text(_("The last tiles drawn to see who starts"), self.width / 2, y - 22, 14, FAINT))
        for seat, tile in drawn.items():
            x = self.width / 2 + (seat - (len(drawn) - 1) / 2) * 86
            self.scene.piece("first", x, y + 18, tile_art(tile, 30))
            self.scene.back(art.text(self.seen.names[seat], x, y + 54, 14, FAINT))

    def _turned_up(self) -> dict[int, Tiles]:
        """The other racks by seat, once the hand is over and they are turned up for the count."""
        view = self.view
        return {seat: rack for seat, rack in enumerate(view.racks) if view.result and rack and seat != view.viewer}

    def _shown_height(self, rack: Tiles) -> float:
        return 26 + ceil(len(rack) / ((self.width - 36) // SHOWN_COLUMN)) * SHOWN_ROW

    def _shown_racks(self) -> None:
        columns = (self.width - 36) // SHOWN_COLUMN
        for seat, rack in self._turned_up().items():
            words = _("{name}: these count {points}", name=self.seen.names[seat], points=penalty(rack))
            self.scene.back(art.text(words, 20, self.y + 10, 14, anchor="start"))
            for index, tile in enumerate(sorted(rack, key=by_colour)):
                row, column = divmod(index, columns)
                self.scene.piece("left", 33 + column * SHOWN_COLUMN, self.y + 41 + row * SHOWN_ROW, tile_art(tile, 26))
            self.y += self._shown_height(rack)

    def _progress(self) -> None:
        view, y, needed = self.view, self.y + 10, self.game.opening
        if view.result and view.viewer is not None and view.rack:
            words = _("Your rack counts {points}", points=view.result.left[view.viewer])
            self.scene.back(art.text(words, 20, y, 14, anchor="start"))
        elif (points := view.opening_points) is not None and needed and view.viewer == view.seat and not view.result:
            words = _("Opening: {points} of {needed} points", points=points, needed=needed)
            self.scene.back(art.text([words, " ✓" * (points >= needed)], 20, y, 14, anchor="start", bold=True))
            bar = Box(self.width - 100, y - 5, 80, 10)
            filled = bar._replace(width=bar.width * min(1, points / needed))
            self.scene.back(bar.rect(rx=5, fill=art.CLOTH_DARK, stroke=FAINT), filled.rect(rx=5, fill=art.GOLD))
        self.y += self._progress_height

    def _rack(self, rack: Sequence[Tile], newest: Tile | None) -> None:
        """Draw the viewer's rack. Its last place is kept free, for putting a tile back."""
        rows, columns, step, pitch = self._shelves
        whole = Box(14, self.y, self.width - 28, rows * pitch + 8)
        self.scene.back(rack_art(whole, rows))
        self.scene.place("rack", whole, _("Your rack"), tap=False)
        self.y += whole.height

        def box_at(index: int) -> Box:
            row, column = divmod(index, columns)
            tall = layout.tile_height(step)
            return Box(20 + column * step, whole.y + (row + 1) * pitch - tall + 1, step, tall)

        names = named(rack)
        drawn = [name for name, tile in names.items() if tile == newest][-1:]
        for index, (name, tile) in enumerate(names.items()):
            self._tile(name, tile, box_at(index), _("{tile}, on your rack", tile=spoken(tile)), last=name in drawn)
        cue = Cue.TARGET if self.seen.allows(f"{self.held}>rack") else None
        self.scene.place("to-rack", box_at(len(rack)), _("Put it on your rack"), cue=cue, tap=bool(self.held))
        if self.seen.seat is None:
            self.scene.back(art.text(_("The racks are covered"), *whole.centre, 15))
