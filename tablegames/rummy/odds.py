"""The best lay, and the odds of racks, pairs and openings."""

from fractions import Fraction
from math import comb
from random import Random
from typing import Any, NamedTuple

from tablegames.core.errors import BadInput, quoted
from tablegames.core.game import checked_text
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog
from tablegames.rummy import notation
from tablegames.rummy.openings import Holding, points_up_to
from tablegames.rummy.rules import HIGHEST_OPENING, MOST_JOKERS, USUAL_JOKERS, Rummy
from tablegames.rummy.solver import best_table
from tablegames.rummy.state import write_table
from tablegames.rummy.tiles import COPIES, JOKER, NUMBERED, RACK_SIZE, Tile, Tiles, faces, fitted, full_set, readings

_ = Catalog("tablegames.rummy")


class BestLay(NamedTuple):
    tiles: tuple[str, ...]
    """Played from the rack; none if there is no lay."""
    table: str
    """The whole new table, as `lay` takes it."""


def best_lay(rack: str, table: str = "", opened: bool = True, **options: Any) -> BestLay:
    """The lay that plays the most tiles and, of those, disturbs the table least.

    >>> best_lay("R5 K1", "R3 R4 R5 R6 R7, K9 B9 G9").tiles
    ('R5',)
    >>> best_lay("R1 R2 R3 K9", opened=False)
    BestLay(tiles=(), table='')
    """
    game = Rummy.create(options)
    if not isinstance(opened, bool):
        raise BadInput(_("opened must be True or False, not {value}.", value=quoted(opened)))
    held = _rack(rack)
    before = notation.read_valid_table(checked_text(table, _("A table")))
    notation.check_copies(faces(held, *before), game.jokers)
    after = best_table(held, before, opened, game.opening)
    return BestLay(tuple(map(str, (faces(*after) - faces(*before)).elements())), write_table(after))


def _rack(text: str) -> Tiles:
    return notation.read_tiles(checked_text(text, _("A rack")))


def _all_tiles(jokers: int) -> Tiles:
    return full_set(read_whole("jokers", jokers, 0, MOST_JOKERS))


def _some_of(wanted: int, total: int, draws: int, name: str) -> Fraction:
    draws = read_whole(name, draws, 0, total)
    return 1 - Fraction(comb(total - wanted, draws), comb(total, draws))


def holds_joker(size: int = RACK_SIZE, jokers: int = USUAL_JOKERS) -> Fraction:
    """The chance that a rack holds a joker.

    >>> holds_joker()
    Fraction(197, 795)
    """
    return _some_of(jokers, len(_all_tiles(jokers)), size, "size")


def holds_twins(size: int = RACK_SIZE, jokers: int = USUAL_JOKERS) -> Fraction:
    """The chance that a rack holds both copies of some numbered tile."""
    total = len(_all_tiles(jokers))
    size = read_whole("size", size, 0, total)
    all_different = sum(
        comb(jokers, wild) * comb(len(NUMBERED), size - wild) * COPIES ** (size - wild)
        for wild in range(min(jokers, size) + 1)
    )
    return 1 - Fraction(all_different, comb(total, size))


def random_rack(rng: Random, size: int = RACK_SIZE, jokers: int = USUAL_JOKERS) -> list[Tile]:
    return rng.sample(_all_tiles(jokers), size)


def has_twins(rack: list[Tile]) -> bool:
    numbered = [tile for tile in rack if not tile.joker]
    return len(set(numbered)) < len(numbered)


def _needed(opening: int) -> int:
    return max(1, read_whole("opening", opening, 0, HIGHEST_OPENING))


def can_open(rack: list[Tile], opening: int = 25) -> bool:
    """Whether the rack's own sets reach the opening. With `opening=0`, whether it holds any set."""
    needed = _needed(opening)
    return points_up_to(rack, needed) == needed


def opening_points(rack: list[Tile]) -> int:
    """The highest opening, up to 100, that a rack could meet: one trial for every threshold at once."""
    return points_up_to(rack, HIGHEST_OPENING)


def rack_that_opens(rng: Random, opening: int = 25, jokers: int = USUAL_JOKERS) -> list[Tile]:
    """One trial: a deal, and then every tile drawn until the rack can open. Rivals' hidden tiles change nothing."""
    pool, random, needed = list(_all_tiles(jokers)), rng.random, _needed(opening)
    rack = [pool.pop(int(random() * len(pool))) for _tile in range(RACK_SIZE)]
    holding = Holding(rack)
    opens = holding.points_up_to(needed) == needed
    while not opens:
        rack.append(tile := pool.pop(int(random() * len(pool))))
        holding.add(tile)
        opens = holding.can_use(tile) and holding.points_up_to(needed) == needed
    return rack


def draws_to_open(rng: Random, opening: int = 25, jokers: int = USUAL_JOKERS) -> int:
    """One trial: how many tiles a player draws before being able to open."""
    return len(rack_that_opens(rng, opening, jokers)) - RACK_SIZE


class Pair(NamedTuple):
    """Two tiles that wait for a third.

    >>> [len(Pair.of(pair).helpers) for pair in ("R7 R8", "R7 K7", "R7 R9", "R12 R13", "R7 R7")]
    [6, 6, 4, 4, 0]
    """

    helpers: Tiles
    """Every unseen tile that makes a set of them, jokers included."""
    unseen: Tiles

    @classmethod
    def of(cls, pair: str, seen: str = "", jokers: int = USUAL_JOKERS) -> "Pair":
        """The pair that a text names. `seen` is the other tiles in sight, on the rack or the table."""
        everything, two, others = _all_tiles(jokers), tuple(sorted(_rack(pair))), _rack(seen)
        if len(two) != 2 or JOKER in two:
            raise BadInput(_("Name two numbered tiles, not {text}.", text=quoted(pair)))
        notation.check_copies(faces(two, others), jokers)
        unseen = tuple((faces(everything) - faces(two, others)).elements())
        rows = {tile: (*two[: fitted(two, tile)], tile, *two[fitted(two, tile) :]) for tile in unseen}
        return cls(tuple(tile for tile in unseen if readings(rows[tile])), unseen)

    def chance(self, draws: int = 1) -> Fraction:
        """The chance that one of the next draws completes the set."""
        return _some_of(len(self.helpers), len(self.unseen), draws, "draws")

    def trial(self, rng: Random, draws: int = 1) -> bool:
        return any(tile in self.helpers for tile in rng.sample(self.unseen, draws))
