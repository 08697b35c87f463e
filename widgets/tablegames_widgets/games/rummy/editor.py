"""Setting up rummy: choose a rack or a set, and tap tiles."""

from collections.abc import Callable

from tablegames.core.draft import MOST_PIECES
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Words
from tablegames.rummy.draft import RummyDraft, tiles_of
from tablegames.rummy.rules import Rummy
from tablegames.rummy.tiles import COLOURS, COPIES, JOKER, NUMBERS, Tile, faces
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.editor import TO_PLAY, Field, Group, Key
from tablegames_widgets.board.trays import FACE_DOWN, Tray, TrayEditor, face_down, marked
from tablegames_widgets.games.rummy import drawing
from tablegames_widgets.games.rummy.drawing import INKS, SHAPES, TALL
from tablegames_widgets.runtime.markup import el

_ = Catalog("tablegames_widgets.games.rummy")
WIDTH, NEW = 32, "new"
COLOUR_NAMES = {"R": _("Red tiles"), "K": _("Black tiles"), "B": _("Blue tiles"), "G": _("Green tiles")}


def _swatch(colour: str) -> Piece:
    shape = el("path", d=SHAPES[colour], fill=INKS[colour], transform="scale(1.8)")
    return Piece([art.slab(44, 28, 14), shape], 44, 28, COLOUR_NAMES[colour])


class RummyEditor(TrayEditor[Rummy, RummyDraft]):
    draft_type = RummyDraft
    how = _("Tap a + to choose a rack or a set, then tap tiles to add. Tap a tile on the table to take it off.")
    slot = (35.5, 50)
    colour = COLOURS[0]

    def keys(self, narrow: bool) -> list[list[Key]]:
        placed = faces(self.draft.placed())

        def key(tile: Tile) -> Key:
            spent = placed[tile] >= (self.game.jokers if tile.joker else COPIES)
            return Key(str(tile), drawing.piece(tile, 30), spent=spent)

        if not narrow:
            rows = [[key(Tile(colour, number)) for number in NUMBERS] for colour in COLOURS]
            return [[*rows[0], key(JOKER)], *rows[1:]]
        keys = [*(key(Tile(self.colour, number)) for number in NUMBERS), key(JOKER)]
        return [[Key(colour, _swatch(colour), colour == self.colour) for colour in COLOURS], keys[:7], keys[7:]]

    def pick(self, key: str) -> None:
        if key in COLOUR_NAMES:
            self.colour = key
        elif len(self.draft.placed()) >= MOST_PIECES:
            raise BadInput(_("Every tile of the game is placed."))
        else:
            super().pick(key)

    def trays(self, narrow: bool) -> list[Tray]:
        draft, trays, room = self.draft, [], MOST_PIECES + 2
        for (seat, name), player in zip(self.seats().items(), draft.players, strict=True):
            pieces = [drawing.piece(tile, WIDTH) for tile in tiles_of(player.tiles)]
            if player.unknown:
                back = art.slab(WIDTH, WIDTH * TALL, 4, art.IVORY_EDGE, "#a2946f")
                pieces.append(face_down(back, WIDTH, WIDTH * TALL, player.unknown))
            share = 1 if seat == draft.seat or self.game.players == 2 else 0.5
            trays.append(Tray(f"rack-{seat}", marked(name, seat == draft.seat), pieces, room, share))
        for row, names in enumerate(draft.sets):
            pieces = [drawing.piece(tile, WIDTH) for tile in tiles_of(names)]
            trays.append(Tray(f"set-{row}", _("Set {number}", number=row + 1), pieces, room, 0.5 if narrow else 1 / 3))
        return [*trays, Tray(NEW, _("A new set"), [], room, 0.5 if narrow else 1 / 3)]

    def put(self, tray: str, key: str) -> None:
        (tile,), (kind, _dash, number) = tiles_of([key]), tray.partition("-")
        if kind == "rack":
            self.draft.hold(int(number), tile)
        else:
            row = len(self.draft.sets) if kind == NEW else int(number)
            self.draft.lay(row, tile)
            self.chosen = f"set-{row}"

    def take(self, tray: str, piece: str) -> None:
        kind, _dash, number = tray.partition("-")
        if kind == "set":
            self.chosen = tray if self.draft.sets[int(number)][1:] else NEW
            self.draft.lift(int(number), int(piece))
        elif int(piece) < len((player := self.draft.players[int(number)]).tiles):
            del player.tiles[int(piece)]
        else:
            player.unknown -= 1

    def tools(self) -> dict[Words, Callable[[], None]]:
        draft, tools = self.draft, dict[Words, Callable[[], None]]()
        if draft.boxed:
            tools[_("Return the unused tiles to the pool ({count})", count=len(draft.boxed))] = draft.boxed.clear
        if draft.began is not None:
            tools[_("In mid-turn: start the turn from this table")] = lambda: setattr(draft, "began", None)
        return tools

    def fields(self) -> list[Group]:
        draft, game = self.draft, self.game
        table = [Field(draft, "seat", TO_PLAY, self.seats())]
        if game.hands > 1:
            table.append(Field(draft, "hand", _("Hand number"), most=game.hands))
        table.append(Field(draft, "no_pool", _("The pool is empty")))
        if draft.no_pool or draft.passes:
            table.append(Field(draft, "passes", _("Passes in a row"), most=game.players))
        groups = [Group(None, table)]
        for name, player in zip(self.seats().values(), draft.players, strict=True):
            score = [Field(player, "score", _("Points"), most=99_999)] if game.hands > 1 or player.score else []
            unknown = Field(player, "unknown", FACE_DOWN, most=MOST_PIECES)
            groups.append(Group(name, [unknown, *score, Field(player, "opened", _("Has opened"))]))
        return groups


EDITOR = RummyEditor
