"""A rummy position that is being set up."""

from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Meta, Struct, field

from tablegames.core.draft import MOST_PIECES, Count, Impossible, PieceCount, TileDraft, dealt, resized, undealt
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog
from tablegames.rummy.notation import read_table, write_position
from tablegames.rummy.rules import Rummy
from tablegames.rummy.state import State
from tablegames.rummy.tiles import COPIES, RACK_SIZE, Tile, Tiles, faces, fitted, full_set, spoken, unnamed
from tablegames.rummy.turns import faults

_ = Catalog("tablegames.rummy")
Name = Annotated[str, Meta(pattern=r"^(\*|\*?[RKBG](1[0-3]|[1-9]))\Z")]
Names = Annotated[list[Name], Meta(max_length=MOST_PIECES)]
Sets = Annotated[list[Names], Meta(max_length=MOST_PIECES)]


class Player(Struct):
    tiles: Names = field(default_factory=list)
    unknown: PieceCount = 0
    opened: bool = False
    score: Count = 0


def tiles_of(names: Iterable[str]) -> Tiles:
    return tuple(read_table(name)[0][0] for name in names)


def names_of(tiles: Iterable[Tile]) -> list[str]:
    return list(map(str, tiles))


class RummyDraft(TileDraft[Rummy, State]):
    players: list[Player] = field(default_factory=list)
    sets: Sets = field(default_factory=list)
    began: Sets | None = None
    """Part-way through a turn, the sets as it began."""
    seat: Count = 0
    hand: Count = 1
    passes: Count = 0
    boxed: Names = field(default_factory=list)
    """Tiles that are out of the game."""
    no_pool: bool = False

    @classmethod
    def of(cls, game: Rummy, state: State) -> Self:
        seats = zip(state.racks, state.opened, state.totals, strict=True)
        players = [Player(names_of(rack), 0, opened, total) for rack, opened, total in seats]
        began = None if state.working == state.table else list(map(names_of, state.table))
        boxed = faces(full_set(game.jokers)) - faces(*state.racks, *state.working, state.pool)
        sets = list(map(names_of, state.working))
        return cls(players, sets, began, state.seat, state.hand, state.passes, names_of(boxed.elements()))

    def placed(self) -> Tiles:
        rows = (*self.sets, *(each.tiles for each in self.players))
        return unnamed(tiles_of(name for row in rows for name in row))

    def hold(self, seat: int, tile: Tile) -> None:
        self._unbox(tile)
        self.players[seat].tiles.append(str(tile))

    def lay(self, row: int, tile: Tile) -> None:
        """Put a tile where it fits best in a set. A row past the last starts one, and the first set opens for all."""
        self._unbox(tile)
        if not self.sets and self.began is None:
            self._open_all(True)
        if row == len(self.sets):
            self.sets.append([])
        tiles = unnamed(tiles_of(self.sets[row]))
        at = fitted(tiles, tile)
        self.sets[row] = names_of((*tiles[:at], tile, *tiles[at:]))

    def lift(self, row: int, column: int) -> None:
        del self.sets[row][column]
        self.sets = list(filter(None, self.sets))
        if not self.sets and self.began is None:
            self._open_all(False)

    def fit(self, game: Rummy) -> None:
        self.players = resized(self.players, game.players, lambda: Player(unknown=RACK_SIZE))
        self.seat, self.hand = min(self.seat, game.players - 1), min(max(self.hand, 1), game.hands)
        self.passes = min(self.passes, game.players)

    def position(self, game: Rummy) -> str:
        working = tuple(map(tiles_of, self.sets))
        table = working if self.began is None else tuple(map(tiles_of, self.began))
        self._check(game)
        left = undealt(names_of(full_set(game.jokers)), [*names_of(self.placed()), *self.boxed])
        racks = dealt([each.tiles for each in self.players], self.unknown(), left)
        state = State(
            racks=tuple(map(tiles_of, racks)),
            pool=() if self.no_pool else tuple(sorted(tiles_of(left))),
            opened=tuple(each.opened for each in self.players),
            totals=tuple(each.score for each in self.players),
            table=table,
            working=working,
            seat=self.seat,
            hand=self.hand,
            passes=self.passes,
        )
        return write_position(state, game.jokers)

    def _check(self, game: Rummy) -> None:
        for tile, count in faces(self.placed()).items():
            if count > (limit := game.jokers if tile.joker else COPIES):
                problem = _("Too many of one tile: {tile}. You have placed {count}, and the game has {limit}.")
                raise Impossible(problem(tile=spoken(tile), count=count, limit=limit))
        for row, fault in enumerate(faults(tuple(map(tiles_of, self.sets))) if self.began is None else ()):
            if fault:
                raise Impossible(fault.message, f"set-{row}")
        mover = self.players[self.seat]
        if mover.unknown or (not mover.tiles and self.began is None):
            problem = _("{name} is to play, so put all of their tiles face up.", name=player_name(self.seat))
            raise Impossible(problem, f"rack-{self.seat}")
        if (self.sets if self.began is None else self.began) and not any(each.opened for each in self.players):
            raise Impossible(_("There are sets on the table, so someone must have opened."))

    def _open_all(self, opened: bool) -> None:
        for player in self.players:
            player.opened = opened

    def _unbox(self, tile: Tile) -> None:
        if str(tile) in self.boxed:
            self.boxed.remove(str(tile))
