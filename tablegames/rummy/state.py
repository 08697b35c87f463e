"""Moves, states, and what each seat can see."""

from collections import Counter
from typing import Literal, NamedTuple

from tablegames.rummy.tiles import Table, Tile, Tiles, faces, penalty, readings

MIN_PLAYERS, MAX_PLAYERS = 2, 4


class Place(NamedTuple):
    """A set of the working table, or one place in it. Both count from 0 here, and from 1 in the notation."""

    row: int
    column: int | None = None

    def __str__(self) -> str:
        return f"{self.row + 1}" if self.column is None else f"{self.row + 1}.{self.column + 1}"


class Shift(NamedTuple):
    """One tile, from the rack or from a place. A target's set is numbered as before the shift, its place as after."""

    source: Tile | Place
    target: Place | Literal["new", "rack"]

    def __str__(self) -> str:
        return f"{self.source}>{self.target}"


class Lay(NamedTuple):
    """A whole turn, as the table that it leaves."""

    table: Table

    def __str__(self) -> str:
        return f"lay {write_table(self.table)}"


Move = Shift | Lay | Literal["draw", "pass", "end", "reset"]
FirstDraw = tuple[tuple[int, Tile], ...]
"""Each seat and tile of the draw for who starts, in order."""


def write_tiles(tiles: Tiles) -> str:
    return " ".join(map(str, tiles))


def write_table(table: Table) -> str:
    return ", ".join(map(write_tiles, table))


class Turn(NamedTuple):
    """All that decides what the player on turn may do with the tiles."""

    rack: Tiles
    table: Table
    """As the turn began."""
    working: Table
    opened: bool

    @property
    def played(self) -> Counter[Tile]:
        """The tiles that have come from the rack this turn."""
        return faces(*self.working) - faces(*self.table)

    @property
    def locked(self) -> int:
        """How many sets, from the first, are out of reach."""
        return 0 if self.opened else len(self.table)

    def put_back(self) -> "Turn":
        return Turn((*self.rack, *self.played.elements()), self.table, self.table, self.opened)


class State(NamedTuple):
    racks: tuple[Tiles, ...]
    """In the order in which the tiles were taken."""
    pool: Tiles
    """Sorted."""
    opened: tuple[bool, ...]
    totals: tuple[int, ...]
    """Points from earlier hands."""
    table: Table = ()
    """As the turn began."""
    working: Table = ()
    """As it is now. It is checked when the turn ends."""
    seat: int = 0
    hand: int = 1
    passes: int = 0
    phase: Literal["first", "deal", "play", "draw"] = "play"
    first_draw: FirstDraw = ()
    drew: int | None = None

    @property
    def turn(self) -> Turn:
        return Turn(self.racks[self.seat], self.table, self.working, self.opened[self.seat])


class Result(NamedTuple):
    """The count at the end of a hand."""

    left: tuple[int, ...]
    """What each rack counts."""
    gains: tuple[int, ...]
    winners: tuple[int, ...]
    blocked: bool


def result_of(state: State) -> Result | None:
    # A rack that is empty in the middle of a turn has not won: the table may still be wrong.
    if state.phase != "play" or state.working != state.table:
        return None
    if all(state.racks) and state.passes < len(state.racks):
        return None
    left = tuple(map(penalty, state.racks))
    least = min(left)
    gain = sum(count - least for count in left)
    winners = tuple(seat for seat, count in enumerate(left) if count == least)
    return Result(left, tuple(gain * (count == least) for count in left), winners, blocked=least > 0)


class View(NamedTuple):
    viewer: int | None
    seat: int
    """Who is on turn."""
    racks: tuple[Tiles | None, ...]
    """None for a rack that is hidden. All are shown once the hand is over."""
    sizes: tuple[int, ...]
    pool: int
    table: Table
    """As the turn began."""
    working: Table
    """What a board draws."""
    opened: tuple[bool, ...]
    scores: tuple[int, ...]
    """With the gains of `result`."""
    hand: int
    passes: int
    result: Result | None
    first_draw: FirstDraw
    drew: int | None
    """The seat that has just drawn: its new tile is the last on its rack."""

    @property
    def rack(self) -> Tiles:
        return () if self.viewer is None else self.racks[self.viewer] or ()

    @property
    def turn(self) -> Turn:
        """The turn in progress. Its rack is empty to all but the player."""
        return Turn(self.racks[self.seat] or (), self.table, self.working, self.opened[self.seat])

    @property
    def opening_points(self) -> int | None:
        """What the valid sets laid so far count toward the opening; None once the player on turn has opened."""
        if self.opened[self.seat]:
            return None
        own = self.working[len(self.table) :]
        return sum(max((reading.points for reading in readings(row)), default=0) for row in own)

    @property
    def fresh(self) -> list[Place]:
        """Where this turn's tiles lie. Of two equal tiles, it names the one in a set that has changed."""
        played, places = self.turn.played, []
        for row in sorted(range(len(self.working)), key=lambda row: (self.working[row] in self.table, -row)):
            for column, tile in enumerate(self.working[row]):
                if played[tile.face]:
                    played[tile.face] -= 1
                    places.append(Place(row, column))
        return sorted(places)
