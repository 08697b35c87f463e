"""Tiles, the line, moves, and what each seat can see."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

NUMBERS = range(7)
HAND_SIZES = {2: 7, 3: 6, 4: 6, 5: 4, 6: 4}
MIN_PLAYERS, MAX_PLAYERS = min(HAND_SIZES), max(HAND_SIZES)
PAIRS = ((0, 2), (1, 3))
"""The seats that play together in a game in pairs."""
SEATS_IN_PAIRS = 4
End = Literal["left", "right"]
ENDS: tuple[End, End] = ("left", "right")


class Tile(NamedTuple):
    """Two numbers. In a hand the higher comes first, and in the line they read from left to right."""

    first: int
    second: int

    @property
    def pips(self) -> int:
        return self.first + self.second

    @property
    def double(self) -> bool:
        return self.first == self.second

    @property
    def turned(self) -> "Tile":
        return Tile(self.second, self.first)

    @property
    def upright(self) -> "Tile":
        """The tile as a hand names it."""
        return max(self, self.turned)

    @property
    def lead_rank(self) -> tuple[bool, int, int]:
        """Of the tiles dealt, the one that ranks highest leads."""
        return self.double, self.pips, max(self)

    def __str__(self) -> str:
        return f"{self.first}-{self.second}"


TILES = tuple(
    sorted((Tile(high, low) for high in NUMBERS for low in range(high + 1)), key=lambda tile: (tile.pips, tile))
)
"""The set, from the lightest tile to the heaviest."""


def hand_size(players: int, partners: bool = False) -> int:
    """How many tiles each player is dealt. Pairs share out the whole set."""
    return len(TILES) // players if partners else HAND_SIZES[players]


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS_IN_PAIRS


def pips(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def showing(numbers: Iterable[int]) -> frozenset[Tile]:
    """The tiles that have any of these numbers."""
    wanted = set(numbers)
    return frozenset(tile for tile in TILES if wanted.intersection(tile))


class Lay(NamedTuple):
    """A tile played. Its first number touches the line: at `end`, or else wherever it matches."""

    tile: Tile
    end: End | None = None
    beside: Tile | None = None
    """A tile of the line to branch from. That is never allowed, but a learner may try it."""

    def __str__(self) -> str:
        if self.beside:
            return f"{self.tile} beside {self.beside}"
        return f"{self.tile} {self.end}" if self.end else str(self.tile)


Move = Lay | Literal["draw", "pass"]


class Line(NamedTuple):
    tiles: tuple[Tile, ...] = ()
    """From left to right."""
    led: int = 0
    """The index of the tile that led."""
    last: int | None = None
    """The index of the tile laid last."""

    @property
    def ends(self) -> tuple[int, ...]:
        """The left and the right number, or nothing before the lead."""
        return (self.tiles[0].first, self.tiles[-1].second) if self.tiles else ()

    def fitting(self, tiles: Iterable[Tile]) -> list[Tile]:
        ends = self.ends
        return [tile for tile in tiles if tile.first in ends or tile.second in ends]

    def lay_at(self, tile: Tile, end: End) -> Lay:
        """The move that a tile dropped on an end means: turned to match if it can, and refused later if not."""
        matches_turned = self.tiles and tile.second == self.ends[ENDS.index(end)]
        return Lay(tile.turned if matches_turned else tile, end)

    def end_for(self, lay: Lay) -> End | None:
        """The end that a lay joins, if it matches one."""
        left, right = self.ends
        if lay.tile.first == right and lay.end != "left":
            return "right"
        return "left" if lay.tile.first == left and lay.end != "right" else None

    def extended(self, lay: Lay) -> "Line":
        if self.tiles and self.end_for(lay) == "left":
            return Line((lay.tile.turned, *self.tiles), self.led + 1, 0)
        return Line((*self.tiles, lay.tile), self.led, len(self.tiles))


Hand = tuple[Tile, ...]
Clues = tuple[frozenset[Tile], ...]
"""For each tile of a hand, oldest first, the tiles that everyone knows it is not. Each set holds all later ones."""


class State(NamedTuple):
    hands: tuple[Hand, ...]
    """In the order in which the tiles were taken."""
    stock: frozenset[Tile]
    clues: tuple[Clues, ...]
    totals: tuple[int, ...]
    """Penalty points from earlier hands."""
    line: Line = Line()
    seat: int = 0
    drawing: bool = False
    drew: int | None = None
    """The seat that has just drawn a tile."""

    @property
    def dealing(self) -> bool:
        return not self.line.tiles and not all(self.hands)

    @property
    def hand_over(self) -> bool:
        if not self.line.tiles:
            return False
        return not all(self.hands) or not (self.stock or any(map(self.line.fitting, self.hands)))

    @property
    def boxed(self) -> frozenset[Tile]:
        """Tiles that a set-up position has left out of the game."""
        return frozenset(TILES).difference(self.stock, *self.hands, (tile.upright for tile in self.line.tiles))


class Result(NamedTuple):
    """The count at the end of a hand."""

    pips: tuple[int, ...]
    """What each seat is left holding."""
    winners: tuple[int, ...]
    blocked: bool


def result_of(state: State, partners: bool = False) -> Result | None:
    if not state.hand_over:
        return None
    counts = tuple(map(pips, state.hands))
    out = None if all(state.hands) else state.hands.index(())
    return Result(counts, hand_winners(counts, out, partners), blocked=out is None)


def hand_winners(counts: tuple[int, ...], out: int | None, partners: bool) -> tuple[int, ...]:
    """The seat `out` that went out, with its partner; or else, in a blocked hand, the seats with the fewest pips."""
    if out is None:
        return lowest(pair_pips(counts) if partners else counts)
    return PAIRS[out % 2] if partners else (out,)


def penalties(counts: tuple[int, ...], winners: tuple[int, ...], partners: bool) -> tuple[int, ...]:
    """What each seat writes down. In pairs only the losers do, and each writes the pips of both."""
    if not partners:
        return counts
    return tuple(0 if seat in winners else count for seat, count in enumerate(pair_pips(counts)))


def pair_pips(counts: tuple[int, ...]) -> tuple[int, ...]:
    """For each seat, its pips and its partner's together."""
    return tuple(count + counts[partner_of(seat)] for seat, count in enumerate(counts))


def lowest(counts: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, count in enumerate(counts) if count == min(counts))


class View(NamedTuple):
    viewer: int | None
    seat: int
    """Who is on turn."""
    line: Line
    hands: tuple[Hand | None, ...]
    """None for a hand that is face down. All are face up once the hand is over."""
    sizes: tuple[int, ...]
    stock: int
    boxed: frozenset[Tile]
    clues: tuple[Clues, ...]
    scores: tuple[int, ...]
    """Penalty points, with those of `result`."""
    result: Result | None
    drew: int | None
    """The seat that has just drawn: its new tile is the last in its hand."""
    partners: bool = False
    """Whether the game is in pairs."""

    @property
    def hand(self) -> Hand:
        return () if self.viewer is None else self.hands[self.viewer] or ()

    @property
    def unseen(self) -> list[Tile]:
        """The tiles in the stock and in the hands that are face down."""
        seen = self.boxed.union((tile.upright for tile in self.line.tiles), *filter(None, self.hands))
        return [tile for tile in TILES if tile not in seen]

    def passed_on(self, seat: int) -> list[int]:
        """The numbers that a seat's own turns have shown it to lack."""
        return [number for number in NUMBERS for clue in self.clues[seat][-1:] if showing([number]) <= clue]

    def lacks(self, seat: int) -> list[int]:
        """The numbers of which another player is known to hold none."""
        possible = set(self.unseen).difference(*self.clues[seat][-1:])
        return [number for number in NUMBERS if not any(number in tile for tile in possible)]
