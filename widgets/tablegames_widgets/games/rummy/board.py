"""Tile rummy: tap a tile, and then where it should go."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from tablegames.core.errors import BadInput
from tablegames.core.match import Event, Match
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.rummy.notation import read_move, read_tiles
from tablegames.rummy.refusals import SET_TOO_SHORT
from tablegames.rummy.rules import Rummy
from tablegames.rummy.state import Move, Place, Shift, State, View, write_tiles
from tablegames.rummy.tiles import Tile, faces, spoken, spoken_row
from tablegames.rummy.turns import faults, shifted_tile
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import MOVE, GameBoard, move_button
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.rummy import drawing, moving
from tablegames_widgets.games.rummy.pages import PAGE, Focus, page_target, page_with
from tablegames_widgets.games.rummy.rack import RackOrder, by_colour, by_number, named
from tablegames_widgets.games.rummy.table import RummyBoardView, TableDrawing
from tablegames_widgets.runtime.controls import button, note
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.games.rummy")
WORDS = {"end": _("End turn"), "draw": _("Draw a tile"), "pass": _("Pass"), "reset": _("Put all back")}
SORTS = {"sort:colour": by_colour, "sort:number": by_number}
NUDGES = {"left": -1, "right": 1}


class RummyBoard(GameBoard[Rummy, Move, View]):
    game_type = Rummy
    tagline = _("Build runs and groups, and take the whole table apart to fit one more tile.")
    rule_set = _("Tile rummy")
    introduced: ClassVar[Mapping[str, str]] = {
        MOVE + "end": "lay-run",
        "sort": "open",
        "nudge": "open-with-two",
        MOVE + "draw": "draw",
        MOVE + "reset": "draw",
        "split": "split",
    }

    def __init__(self, game: Rummy) -> None:
        super().__init__(game)
        self.orders = [RackOrder() for _seat in range(game.players)]
        self.focus = Focus()

    @property
    def held(self) -> str | None:
        return self.selected[0] if self.selected else None

    def rack(self, seen: RummyBoardView) -> list[Tile]:
        view = seen.view
        if view.viewer is None:
            return []
        played = view.turn.played.elements() if view.viewer == view.seat else ()
        return self.orders[view.viewer].arranged(view.rack, played, sum(map(len, view.table)))

    def draw(self, seen: RummyBoardView) -> Scene:
        rack = self.rack(seen)
        newest = None if seen.seat is None else self.orders[seen.seat].newest
        self.focus.follow(seen)
        return TableDrawing(self.game, seen, self.held).draw(rack, newest, self.focus.row)

    def set_up_picture(self) -> Scene:
        return drawing.set_up(Match(self.game, seed=0).view(0))

    def controls(self, seen: RummyBoardView) -> list[Element]:
        """The buttons. A phone has one row: the ends of a turn, and the one tool that suits the moment."""
        active, on_rack = bool(seen.legal), self.held in named(self.rack(seen))
        place = moving.place_in(self.held or "")
        splits = bool(active and place and place.column)
        reset = button(MOVE + "reset", WORDS["reset"], enabled=seen.allows("reset"))
        split = button("split", _("Split here"), enabled=splits)
        left = button("left", "←", enabled=on_rack, aria_label=_("Move the tile left on your rack"))
        right = button("right", "→", enabled=on_rack, aria_label=_("Move the tile right on your rack"))
        nudge = el("div", left, right, class_="tg-row", data_key="nudge")
        tools = [reset, split, self._sorter(seen), nudge]
        if seen.narrow:
            tools = [nudge if on_rack else split if splits else reset if seen.allows("reset") else self._sorter(seen)]
        hand = _("Hand {number} of {hands}", number=seen.view.hand, hands=self.game.hands)
        return [
            *(move_button(seen, move, WORDS[move]) for move in ("end", "draw" if seen.view.pool else "pass")),
            *tools,
            *([el("span", hand, class_="tg-caption")] if self.game.hands > 1 else []),
        ]

    def commentary(self, seen: RummyBoardView) -> Node:
        """Why each crossed set is not valid. A refusal that is on show has already said so of its own."""
        told = seen.refusal.message if seen.refusal else None
        found = {number: fault for number, fault in enumerate(faults(seen.view.working), start=1) if fault}
        if seen.narrow:
            # There is room for one note, and a set that is still being built needs none.
            wrong = [number for number, fault in found.items() if fault.rule != SET_TOO_SHORT.id and not told]
            found = {number: found[number] for number in wrong[-1:]}
        lines = [
            el("p", el("b", _("Set {number}:", number=number)), " ", fault.message)
            for number, fault in found.items()
            if fault.message != told
        ]
        return note("info", lines, data_broken=len(lines)) if lines and seen.legal else None

    def tap(self, seen: RummyBoardView, target: str) -> str | Message | None:
        rack, held = named(self.rack(seen)), self.held
        if target == "pool":
            return "draw"
        if target.startswith(PAGE):
            self._turn_to(target)
        elif target in SORTS:
            self.selected = []
            self.orders[seen.view.seat].tiles.sort(key=SORTS[target])
        elif target in NUDGES:
            if held in rack:
                self._reorder(seen, held, list(rack).index(held) + NUDGES[target])
        elif target == "split":
            place = moving.place_in(held or "")
            return _steps(moving.split(seen.view.working, place)) if place and place.column else None
        elif target == held:
            self.selected = []
        elif target in rack:
            self.selected = [target]
        elif held is not None:
            return self._put(seen, held, target, dragged=False)
        elif self._on_table(seen, target):
            self.selected = [target]
        else:
            return _("Tap a tile first, and then where it should go.")
        return None

    def lift(self, seen: RummyBoardView, target: str) -> None:
        self.selected = [target] if target in named(self.rack(seen)) or self._on_table(seen, target) else []

    def drop(self, seen: RummyBoardView, target: str, onto: str) -> str | Message | None:
        self.lift(seen, target)
        if onto.startswith(PAGE):
            return self.tap(seen, onto)
        return self._put(seen, target, onto, dragged=True) if self.held else None

    def taps(self, seen: RummyBoardView, move: str) -> list[str]:
        step = read_move(move)
        if isinstance(step, Shift):
            return self._shift_taps(seen, step)
        return ["pool" if step == "draw" and not seen.view.pool else MOVE + move]

    def memory(self) -> str:
        """Each seat's order, and after a semicolon the tile that it drew last."""
        return "/".join(f"{write_tiles(tuple(each.tiles))};{each.newest or ''}" for each in self.orders)

    def recall(self, memory: str) -> None:
        for order, text in zip(self.orders, memory.split("/"), strict=False):
            with suppress(BadInput):
                tiles, newest = map(read_tiles, text.partition(";")[::2])
                order.tiles, order.newest = list(tiles), next(iter(newest), None)

    def spell(self, view: View, moves: Sequence[Move]) -> Words:
        """The next shift in words, and no later one, because set numbers change as the tiles move."""
        first = moves[0]
        if not isinstance(first, Shift):
            return WORDS[str(first)]
        later = sum(isinstance(move, Shift) for move in moves) - 1
        more = _.plural("One more shift follows.", "{count} more shifts follow.", later) if later else None
        return sentences(_shift_words(view, first), more)

    def spell_choice(self, events: Sequence[Event[State, Move]]) -> Words:
        last = next(each for each in reversed(events) if each.move)
        laid = faces(*last.after.table) - faces(*last.before.table)
        return _("Lay {tiles}", tiles=spoken_row(laid.elements())) if laid else WORDS[str(last.move)]

    def piece(self, name: str) -> Piece:
        return drawing.piece(read_tiles(name)[0])

    @classmethod
    def picture(cls) -> Scene:
        return drawing.picture()

    def _sorter(self, seen: RummyBoardView) -> Element:
        """The buttons that sort the rack. On a phone, one button sorts each way in turn."""
        active, labels = bool(seen.legal), {"sort:colour": _("Sort by colour"), "sort:number": _("By number")}
        if not seen.narrow:
            both = (button(target, label, enabled=active) for target, label in labels.items())
            return el("div", both, class_="tg-row", data_key="sort")
        target = "sort:number" if self.orders[seen.seat or 0].is_sorted(by_colour) else "sort:colour"
        return button(target, _("Sort"), enabled=active, data_key="sort")

    def _turn_to(self, target: str) -> None:
        if place := moving.place_in(target):
            self.focus.row = place.row

    def _shift_taps(self, seen: RummyBoardView, shift: Shift) -> list[str]:
        """The taps that make a shift. A place on another page comes after that page's tab, so a hint points there."""
        self.focus.follow(seen)
        pages, taps, row = TableDrawing(self.game, seen, self.held).pages, [], self.focus.row
        for place, target in ((shift.source, str(shift.source)), (shift.target, moving.target_for(shift))):
            if pages and isinstance(place, Place) and target != self.held and place.row not in page_with(pages, row):
                row = place.row
                taps.append(page_target(page_with(pages, row)))
            taps.append(target)
        return taps

    def _on_table(self, seen: RummyBoardView, target: str) -> bool:
        place, working = moving.place_in(target), seen.view.working
        return place is not None and place.row < len(working) and (place.column or 0) < len(working[place.row])

    def _put(self, seen: RummyBoardView, held: str, target: str, *, dragged: bool) -> str | Message | None:
        rack, working = named(self.rack(seen)), seen.view.working
        onto = moving.place_in(target) if self._on_table(seen, target) else None
        source = moving.source_of(held)
        if isinstance(source, Place) and source.column is None:
            if onto is None or onto.row == source.row:
                self.selected = []
                return _("To join two sets, tap the number of one, and then the other set.")
            return _steps(moving.joined(working, source.row, onto.row))
        if held in rack and (target in rack or target == "to-rack"):
            self._reorder(seen, held, [*rack, "to-rack"].index(target))
        elif onto or target in ("new-set", "to-rack", *rack):
            if held in rack:
                # Of two equal tiles, the one that stays on the rack is the earlier in the order.
                self._keep_twin(seen, held)
            shift = moving.shift_onto(working, source, target, dragged=dragged)
            # A tap on a tile names an exact place, so it moves nothing else.
            roughly = dragged or target.startswith("add:")
            return _steps([shift, *(moving.making_way(seen.view.turn, shift) if roughly else ())])
        self.selected = []
        return None

    def _keep_twin(self, seen: RummyBoardView, leaving: str) -> None:
        rack = named(self.rack(seen))
        if f"{leaving}#2" in rack:
            tile = rack.pop(leaving)
            self.orders[seen.view.seat].rearrange([*rack.values(), tile])

    def _reorder(self, seen: RummyBoardView, held: str, index: int) -> None:
        rack = named(self.rack(seen))
        tile = rack.pop(held)
        tiles, index = list(rack.values()), max(0, min(index, len(rack)))
        tiles.insert(index, tile)
        self.orders[seen.view.seat].rearrange(tiles)
        self.selected = [list(named(tiles))[index]]


def _steps(shifts: Sequence[Shift]) -> str:
    return "; ".join(map(str, shifts))


def _shift_words(view: View, shift: Shift) -> Message:
    source, target = shift
    tile = spoken(shifted_tile(view.working, shift))
    if isinstance(source, Place):
        tile = _("{tile} of set {number}", tile=tile, number=source.row + 1)
    if not isinstance(target, Place):
        words = _("Start a new set with the {tile}.") if target == "new" else _("Take the {tile} back.")
        return words(tile=tile)
    return _("Move the {tile} to set {number}.", tile=tile, number=target.row + 1)


BOARD = RummyBoard
