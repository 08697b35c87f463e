"""Tile rummy: tap a tile, and then where it should go."""

from collections.abc import Sequence
from contextlib import suppress

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.rummy.notation import read_move, read_tiles
from tablegames.rummy.rules import Rummy
from tablegames.rummy.state import Move, Place, Shift, View, write_tiles
from tablegames.rummy.tiles import Tile, spoken
from tablegames.rummy.turns import faults, shifted_tile
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import MOVE, GameBoard, move_button
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.rummy import drawing, moving
from tablegames_widgets.games.rummy.rack import RackOrder, by_colour, by_number, named
from tablegames_widgets.games.rummy.table import RummyBoardView, TableDrawing
from tablegames_widgets.runtime.controls import button, note, row
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.games.rummy")
WORDS = {"end": _("End turn"), "draw": _("Draw a tile"), "pass": _("Pass"), "reset": _("Put everything back")}
SORTS = {"sort:colour": by_colour, "sort:number": by_number}
NUDGES = {"left": -1, "right": 1}


class RummyBoard(GameBoard[Rummy, Move, View]):
    game_type = Rummy
    tagline = _("Build runs and groups, and take the whole table apart to fit one more tile.")
    rule_set = _("Tile rummy")

    def __init__(self, game: Rummy) -> None:
        super().__init__(game)
        self.orders = [RackOrder() for _seat in range(game.players)]

    @property
    def held(self) -> str | None:
        return self.selected[0] if self.selected else None

    def rack(self, seen: RummyBoardView) -> list[Tile]:
        view = seen.view
        if view.viewer is None:
            return []
        played = view.turn.played.elements() if view.viewer == view.seat else ()
        return self.orders[view.viewer].arranged(view.rack, played)

    def draw(self, seen: RummyBoardView) -> Scene:
        rack = self.rack(seen)
        newest = None if seen.seat is None else self.orders[seen.seat].newest
        return TableDrawing(self.game, seen, self.held).draw(rack, newest)

    def controls(self, seen: RummyBoardView) -> list[Element]:
        active, on_rack = bool(seen.legal), self.held in named(self.rack(seen))
        place = moving.place_in(self.held or "")
        turn = ("end", "draw" if seen.view.pool else "pass")
        hand = _("Hand {number} of {hands}", number=seen.view.hand, hands=self.game.hands)
        return [
            *(move_button(seen, move, WORDS[move]) for move in turn),
            button(MOVE + "reset", WORDS["reset"], enabled=seen.allows("reset")),
            button("split", _("Split here"), enabled=bool(active and place and place.column)),
            button("sort:colour", _("Sort by colour"), enabled=active),
            button("sort:number", _("By number"), enabled=active),
            row(
                button("left", "←", enabled=on_rack, aria_label=_("Move the tile left on your rack")),
                button("right", "→", enabled=on_rack, aria_label=_("Move the tile right on your rack")),
            ),
            *([el("span", hand, class_="tg-caption")] if self.game.hands > 1 else []),
        ]

    def commentary(self, seen: RummyBoardView) -> Node:
        """Why each crossed set is not valid. A refusal that is on show has already said so of its own."""
        told = seen.refusal.message if seen.refusal else None
        lines = [
            el("p", el("b", _("Set {number}:", number=number)), " ", fault.message)
            for number, fault in enumerate(faults(seen.view.working), start=1)
            if fault and fault.message != told
        ]
        return note("info", lines, data_broken=len(lines)) if lines and seen.legal else None

    def tap(self, seen: RummyBoardView, target: str) -> str | Message | None:
        rack, held = named(self.rack(seen)), self.held
        if target == "pool":
            return "draw"
        if target in SORTS:
            self.selected = []
            self.orders[seen.view.seat].rearrange(sorted(rack.values(), key=SORTS[target]))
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
        return self._put(seen, target, onto, dragged=True) if self.held else None

    def taps(self, seen: RummyBoardView, move: str) -> list[str]:
        step = read_move(move)
        if isinstance(step, Shift):
            return [str(step.source), moving.target_for(step)]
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
        """Only the next shift is spelled out, because set numbers change as the tiles move."""
        first = moves[0]
        if not isinstance(first, Shift):
            return WORDS[str(first)]
        later = sum(isinstance(move, Shift) for move in moves) - 1
        more = _.plural("One more shift follows.", "{count} more shifts follow.", later) if later else None
        return sentences(_shift_words(view, first), more)

    def piece(self, name: str) -> Piece:
        return drawing.piece(read_tiles(name)[0])

    @classmethod
    def picture(cls) -> Scene:
        return drawing.picture()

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
            return str(moving.shift_onto(working, source, target, dragged=dragged))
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
