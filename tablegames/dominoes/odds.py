"""The odds of a deal, of what a rival holds, and of simple ways to play."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb
from random import Random

from tablegames.core.errors import BadInput, quoted
from tablegames.core.odds import throws
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog
from tablegames.dominoes import notation, playout
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import HAND_SIZES, MAX_PLAYERS, MIN_PLAYERS, NUMBERS, TILES, Tile, showing

_ = Catalog("tablegames.dominoes")
DOUBLES = sum(tile.double for tile in TILES)
STYLES = {"heaviest": _("heaviest first"), "random": _("any tile that fits"), "lightest": _("lightest first")}


def _size(size: int) -> int:
    return read_whole("size", size, 1, len(TILES))


def _tile(text: str) -> Tile:
    tiles = notation.read_tiles(text)
    if len(tiles) != 1:
        raise BadInput(_("Name one tile, not {text}.", text=quoted(text)))
    return tiles[0]


def tile_chance(tile: str) -> Fraction:
    """The chance that a tile drawn from the whole set is this one."""
    return Fraction(TILES.count(_tile(tile)), len(TILES))


def dice_chance(tile: str) -> Fraction:
    """The chance that two dice show a tile's numbers.

    >>> dice_chance("6-5") / dice_chance("6-6"), tile_chance("6-5") / tile_chance("6-6")
    (Fraction(2, 1), Fraction(1, 1))
    """
    high, low = _tile(tile)
    return Fraction(throws(2).get(f"{low}{high}", 0), sum(throws(2).values()))


def random_hand(rng: Random, size: int = 7) -> list[Tile]:
    return rng.sample(TILES, size)


def random_throw(rng: Random) -> Tile:
    """Two dice, written as the tile with the same numbers."""
    return Tile(rng.randint(1, 6), rng.randint(1, 6)).upright


def doubles_in_hand(size: int = 7) -> list[int]:
    """How many hands hold 0, 1, 2… doubles."""
    size = _size(size)
    return [comb(DOUBLES, held) * comb(len(TILES) - DOUBLES, size - held) for held in range(min(size, DOUBLES) + 1)]


def no_double_dealt(players: int = 2) -> Fraction:
    """The chance that every double is in the stock.

    >>> no_double_dealt(2)
    Fraction(1, 345)
    """
    counts = doubles_in_hand(HAND_SIZES[Dominoes(players=players).players] * players)
    return Fraction(counts[0], sum(counts))


def holds_none(wanted: int, among: int, size: int) -> Fraction:
    """The chance that a hand of `size`, dealt from `among` tiles, has none of the `wanted` ones."""
    return Fraction(comb(among - wanted, size), comb(among, size))


def _hands_without(numbers: int, size: int) -> int:
    return comb(len(TILES) - len(showing(range(numbers))), _size(size))


def lacks_number(size: int = 7) -> Fraction:
    """The chance that a hand has none of one given number."""
    return Fraction(_hands_without(1, size), _hands_without(0, size))


def missing_numbers(size: int = 7) -> list[int]:
    """How many hands lack exactly 0, 1, 2… of the seven numbers, by inclusion and exclusion."""
    every = len(NUMBERS)
    return [
        sum(
            (-1) ** (more - missing) * comb(more, missing) * comb(every, more) * _hands_without(more, size)
            for more in range(missing, every + 1)
        )
        for missing in NUMBERS
    ]


def lacks_some_number(size: int = 7) -> Fraction:
    counts = missing_numbers(size)
    return 1 - Fraction(counts[0], sum(counts))


def numbers_missing_from(hand: list[Tile]) -> set[int]:
    return set(NUMBERS).difference(*hand)


@dataclass(frozen=True)
class RivalHand:
    """A rival's `size` tiles, any of the `unseen` ones. If `stuck`, the rival has shown that none fits the `ends`.

    >>> seen = ("6-5 5-4 4-3 3-2 2-1 1-0", "6-6")
    >>> RivalHand.facing(*seen).holds_tile("5-5"), RivalHand.facing(*seen, stuck=True).holds_tile("5-5")
    (Fraction(1, 3), Fraction(7, 16))
    """

    unseen: tuple[Tile, ...]
    ends: tuple[int, ...]
    size: int
    stuck: bool = False

    @classmethod
    def facing(cls, hand: str, line: str, size: int = 7, stuck: bool = False) -> "RivalHand":
        """The rival's hand as judged by the player who holds `hand`."""
        mine, laid = notation.read_tiles(hand), notation.read_line(line)
        notation.check_unique([*mine, *laid.tiles])
        seen = {*mine, *(tile.upright for tile in laid.tiles)}
        rival = cls(tuple(tile for tile in TILES if tile not in seen), laid.ends, _size(size), stuck)
        if len(rival.possible) < size:
            raise BadInput(_("Too few tiles are left for the rival to hold {size} of them.", size=size))
        return rival

    @cached_property
    def misfits(self) -> tuple[Tile, ...]:
        fitting = showing(self.ends)
        return tuple(tile for tile in self.unseen if tile not in fitting)

    @property
    def possible(self) -> tuple[Tile, ...]:
        return self.misfits if self.stuck else self.unseen

    def must_draw(self) -> Fraction:
        """The chance that no tile of the hand fits."""
        return holds_none(len(self.possible) - len(self.misfits), len(self.possible), self.size)

    def holds_tile(self, tile: str) -> Fraction:
        return Fraction(self.size * self.possible.count(_tile(tile)), len(self.possible))

    def holds_number(self, number: int) -> Fraction:
        number = read_whole("number", number, 0, max(NUMBERS))
        without = Counter(number in tile for tile in self.possible)[False]
        return 1 - Fraction(comb(without, self.size), comb(len(self.possible), self.size))

    def deal(self, rng: Random) -> list[Tile]:
        """One trial: any of the hands that agree with what has been seen."""
        return rng.sample(self.possible, self.size)


def duel(
    rng: Random, style: str = "heaviest", rival: str = "random", players: int = 2, draw_until_playable: bool = False
) -> tuple[int, playout.Outcome]:
    """One trial: a hand with seat 0 in one of the `STYLES` and the rest in another. Gives leader and outcome."""
    policies = {"heaviest": playout.heaviest, "random": playout.at_random(rng), "lightest": playout.lightest}
    for name in (style, rival):
        if name not in policies:
            raise BadInput(_("There is no style {name}. The styles are {styles}.", name=quoted(name), styles=[*STYLES]))
    rivals = read_whole("players", players, MIN_PLAYERS, MAX_PLAYERS) - 1
    return playout.deal_and_play(rng, [policies[style]] + [policies[rival]] * rivals, draw_until_playable)
