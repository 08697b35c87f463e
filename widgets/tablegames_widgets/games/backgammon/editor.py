"""Setting up backgammon: choose a colour and a number of checkers, and tap points."""

from collections.abc import Callable

from tablegames.backgammon.draft import BackgammonDraft
from tablegames.backgammon.narration import COLOURS
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import BAR, BLACK, OFF, POINTS, WHITE
from tablegames.backgammon.xgid import MAX_MATCH
from tablegames.core.text import Catalog, Words
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.editor import AT, ERASE, ERASER, FLIP, TO_PLAY, Editor, Field, Group, Key
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.backgammon import drawing, fittings
from tablegames_widgets.games.backgammon.layout import layout_for

_ = Catalog("tablegames_widgets.games.backgammon")
SIDES = {"white": WHITE, "black": BLACK}
ONE_MORE = "more"
STACKS = ("2", "3", "4", "5")
MOMENTS = {
    "opening": _("Opening throw"),
    "roll": _("Yet to roll"),
    "move": _("Has rolled"),
    "doubled": _("Has doubled"),
}
FACES: dict[int, Words] = {face: str(face) for face in range(1, 7)}
CUBES = 7


def _name(seat: int, place: int) -> str:
    """A place's target. A point goes by White's number for it, and each side has a bar and a tray of its own."""
    if place in (OFF, BAR):
        return f"{AT}{'bar' if place == BAR else 'off'}-{seat}"
    return f"{AT}{place if seat == WHITE else BAR - place}"


class BackgammonEditor(Editor[Backgammon, BackgammonDraft]):
    draft_type = BackgammonDraft
    how = _("Choose a colour and how many, then tap points or the bar. Checkers that are not placed are borne off.")
    brush, amount = "white", ONE_MORE

    def keys(self, narrow: bool) -> list[list[Key]]:
        brushes = {name: Piece(drawing.checker(seat, 18), 36, 40, COLOURS[seat]) for name, seat in SIDES.items()}
        amounts = {ONE_MORE: ("+1", _("One more with each tap"))}
        amounts |= {count: (count, _("A stack of {count}", count=count)) for count in STACKS}
        keys = [Key(name, piece, name == self.brush) for name, piece in {**brushes, ERASE: ERASER}.items()]
        for name, (sign, label) in amounts.items():
            piece = Piece(art.text(sign, 0, 0, 22, bold=True), 30, 30, label)
            keys.append(Key(name, piece, name == self.amount and self.brush != ERASE))
        return [keys]

    def pick(self, key: str) -> None:
        if key in (*SIDES, ERASE):
            self.brush = key
        else:
            self.brush, self.amount = "white" if self.brush == ERASE else self.brush, key

    def draw(self, narrow: bool) -> Scene:
        state, side = self.draft.state, self.side
        picture = drawing.Picture(state.sides, layout_for(narrow), side, side, _name)
        scene = picture.scene()
        fittings.draw_players(scene, picture, state, self.game, COLOURS)
        fittings.draw_dice(scene, picture, state, may_roll=False)
        if self.game.cube:
            fittings.draw_cube(scene, picture, state)
        if cube := scene.places.get("cube"):
            scene.place(f"{AT}cube", cube.box, cube.label, tap=False)
        for name in ("dice", "cube"):
            scene.places.pop(name, None)
        for point in POINTS:
            held = bool(picture.count(point) or state.sides[1 - side][BAR - point])
            scene.place(_name(side, point), picture.box(point), picture.label(point), drag=held, radius=5)
        for seat in (WHITE, BLACK):
            for place in (BAR, OFF):
                box, label = picture.box(place, seat), picture.label(place, seat)
                scene.place(_name(seat, place), box, label, drag=bool(self.draft.count(seat, place)), radius=5)
        return scene

    def tap(self, place: str) -> None:
        if place.startswith("off"):
            self.brush = list(SIDES)[int(place[-1])]
        elif self.brush == ERASE:
            self._add(*self._holder(place), -1)
        else:
            seat, own = self._own(place, SIDES[self.brush])
            if self.amount == ONE_MORE:
                self._add(seat, own, 1)
            else:
                self.draft.put(seat, own, 0 if self.draft.count(seat, own) == int(self.amount) else int(self.amount))

    def drag(self, place: str, onto: str) -> None:
        seat, own = self._holder(place)
        if self.draft.count(seat, own):
            self._add(seat, own, -1)
            if not onto.startswith("off"):
                self._add(seat, BAR if onto.startswith("bar") else self._own(onto, seat)[1], 1)

    def seats(self) -> dict[int, Words]:
        return dict(enumerate(COLOURS))

    def tools(self) -> dict[Words, Callable[[], None]]:
        return {FLIP: self.flip}

    def fields(self) -> list[Group]:
        draft, game, colours = self.draft, self.game, self.seats()
        fields = [Field(draft, "turn", TO_PLAY, colours, then=self._begin), Field(draft, "moment", _("Dice"), MOMENTS)]
        if draft.moment == "move":
            left: dict[tuple[int, ...], Words] = {(): _("all")}
            left |= {dice: "-".join(map(str, dice)) for dice in draft.part_rolls()}
            fields += [Field(draft, "first_die", _("First die"), FACES)]
            fields += [
                Field(draft, "second_die", _("Second die"), FACES),
                Field(draft, "left", _("Left to play"), left),
            ]
        if game.cube:
            values = {each: str(2**each) for each in sorted({*range(CUBES), draft.doublings})}
            fields.append(Field(draft, "doublings", _("Cube"), values, then=self._begin))
        if draft.doublings:
            fields.append(Field(draft, "owner", _("Cube's owner"), {None: _("nobody"), **colours}))
        if game.match_to:
            for colour, player in zip(COLOURS, draft.players, strict=True):
                fields.append(Field(player, "score", _("Score: {colour}", colour=colour), most=MAX_MATCH))
            fields.append(Field(draft, "crawford", _("Crawford game")))
        return [Group(None, fields)]

    def _begin(self) -> None:
        if self.draft.moment == "opening":
            self.draft.moment = "roll"

    def _add(self, seat: int, place: int, count: int) -> None:
        self.draft.put(seat, place, self.draft.count(seat, place) + count)

    def _own(self, place: str, seat: int) -> tuple[int, int]:
        """A seat and its own number for a place. A bar is its owner's, whichever seat is asked for."""
        if not place.isdecimal():
            return int(place[-1]), BAR if place.startswith("bar") else OFF
        return seat, int(place) if seat == WHITE else BAR - int(place)

    def _holder(self, place: str) -> tuple[int, int]:
        white = self._own(place, WHITE)
        return white if self.draft.count(*white) else self._own(place, BLACK)


EDITOR = BackgammonEditor
