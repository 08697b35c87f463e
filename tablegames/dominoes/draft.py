"""A dominoes position that is being set up."""

from itertools import pairwise
from typing import Annotated, Self

from msgspec import Meta, Struct, field

from tablegames.core.draft import Count, Impossible, PieceCount, TileDraft, dealt, resized, undealt
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog
from tablegames.dominoes.notation import leader, read_tile, write_position
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import TILES, End, Line, State, Tile

_ = Catalog("tablegames.dominoes")
Name = Annotated[str, Meta(pattern=r"^[0-6]-[0-6]\Z")]
Names = Annotated[list[Name], Meta(max_length=len(TILES))]


class Player(Struct):
    tiles: Names = field(default_factory=list)
    unknown: PieceCount = 0
    score: Count = 0


def upright(name: str) -> str:
    return str(read_tile(name).upright)


class DominoesDraft(TileDraft[Dominoes, State]):
    players: list[Player] = field(default_factory=list)
    laid: Names = field(default_factory=list)
    """The line, from left to right."""
    led: Name | None = None
    last: Name | None = None
    seat: Count = 0
    boxed: Names = field(default_factory=list)
    """Tiles that are out of the game."""
    no_stock: bool = False

    @classmethod
    def of(cls, game: Dominoes, state: State) -> Self:
        players = [
            Player(list(map(str, hand)), 0, total) for hand, total in zip(state.hands, state.totals, strict=True)
        ]
        laid, line = list(map(str, state.line.tiles)), state.line
        led, last = laid[line.led] if laid else None, None if line.last is None else laid[line.last]
        return cls(players, laid, led, last, state.seat, sorted(map(str, state.boxed)))

    @property
    def line(self) -> Line:
        led = self.laid.index(self.led) if self.led in self.laid else len(self.laid) // 2
        last = self.laid.index(self.last) if self.last and self.last in self.laid[:1] + self.laid[-1:] else None
        return Line(tuple(map(read_tile, self.laid)), led, last)

    def placed(self) -> list[str]:
        return [upright(name) for names in (self.laid, *(each.tiles for each in self.players)) for name in names]

    def stock(self, game: Dominoes) -> int:
        left = len(TILES) - len(self.placed()) - len(self.boxed) - sum(self.unknown())
        return 0 if self.no_stock or game.partners else max(0, left)

    def remove(self, name: str) -> None:
        """Take a tile from wherever it is."""
        for names in (self.laid, self.boxed, *(each.tiles for each in self.players)):
            names[:] = [each for each in names if upright(each) != upright(name)]

    def lay(self, tile: Tile, end: End) -> None:
        """Put a tile in a gap that it mends, or at an end that it matches, `end` first. Failing those, at `end`."""
        self.remove(str(tile))
        tiles = self.line.tiles
        gaps = [at for at in range(1, len(tiles)) if tiles[at - 1].second != tiles[at].first]
        ends = [0, len(tiles)] if end == "left" else [len(tiles), 0]
        fits = (
            (at, way)
            for at in (*gaps, *ends)
            for way in (tile, tile.turned)
            if (at == 0 or tiles[at - 1].second == way.first) and (at == len(tiles) or way.second == tiles[at].first)
        )
        at, way = next(fits, (ends[0], tile))
        self.laid.insert(at, str(way))
        self.led, self.last = self.led if tiles else str(way), None

    def fit(self, game: Dominoes) -> None:
        self.players = resized(self.players, game.players, lambda: Player(unknown=game.hand_size))
        self.seat = min(self.seat, game.players - 1)

    def position(self, game: Dominoes) -> str:
        line, mover = self.line, self.players[self.seat]
        for left, right in pairwise(line.tiles):
            if left.second != right.first:
                problem = _("In the line, {left} and {right} do not match where they touch.", left=left, right=right)
                raise Impossible(problem, f"line:{left}", f"line:{right}")
        if mover.unknown or not mover.tiles:
            problem = _("{name} is to play, so put all of their tiles face up.", name=player_name(self.seat))
            raise Impossible(problem, f"hand-{self.seat}")
        left_over = undealt(map(str, TILES), [*self.placed(), *self.boxed])
        if not line.tiles:
            # Whoever leads has shown that nobody holds a higher tile.
            best = max(read_tile(name).lead_rank for name in mover.tiles)
            left_over.sort(key=lambda name: read_tile(name).lead_rank > best)
        names = dealt([each.tiles for each in self.players], self.unknown(), left_over)
        hands = tuple(tuple(map(read_tile, hand)) for hand in names)
        if not line.tiles and all(hands) and (first := leader(hands)) != self.seat:
            problem = _("With no line yet, the highest double or tile leads, and {name} has it.")
            raise Impossible(problem(name=player_name(first)), f"hand-{first}")
        stock = frozenset(() if self.no_stock or game.partners else map(read_tile, left_over))
        return write_position(State(hands, stock, (), tuple(each.score for each in self.players), line, self.seat))
