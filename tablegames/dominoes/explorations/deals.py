"""Explorations of the set and the deal. Every answer is an exact count."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from tablegames.core.charts import CHANCE, Bars, Grid, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.options import choice, switch, whole
from tablegames.core.text import Catalog, Message
from tablegames.dominoes import odds
from tablegames.dominoes.notation import read_tile
from tablegames.dominoes.state import HAND_SIZES, MAX_PLAYERS, MIN_PLAYERS, NUMBERS, TILES, Tile

_ = Catalog("tablegames.dominoes")
PLAYERS, HAND_SIZE = _("Players"), _("Tiles in the hand")
HIGHER, LOWER = _("Higher number"), _("Lower number")


@dataclass(frozen=True, kw_only=True)
class TilesAgainstDice(Exploration[Tile]):
    id = "tiles-and-dice"
    title = _("Is a tile like two dice?")

    pair: str = choice("6-5", _("Numbers"), {pair: pair for pair in ("6-6", "6-5", "4-2", "3-3", "2-1")})
    dice: bool = switch(False, _("Throw two dice instead"))

    def question(self) -> Message:
        if self.dice:
            return _("You throw two dice. What is the chance of {pair}, in either order?", pair=self.pair)
        return _("You take one tile from a whole set, face down. What is the chance of the {pair}?", pair=self.pair)

    def trial(self, rng: Random) -> Tile:
        return odds.random_throw(rng) if self.dice else rng.choice(TILES)

    def value(self, outcome: Tile) -> float:
        return str(outcome) == self.pair

    def tell(self, outcome: Tile) -> Message:
        return _("You got {pair}.", pair=outcome)

    def reveal(self) -> Reveal:
        high, low = read_tile(self.pair)
        faces = NUMBERS[1:]
        tiles = Grid(
            title=_(
                "Each of the {tiles} tiles has one cell, so the {pair} is as likely as any other.",
                tiles=len(TILES),
                pair=self.pair,
            ),
            x_label=LOWER,
            y_label=HIGHER,
            columns=[str(number) for number in NUMBERS],
            rows=[str(number) for number in NUMBERS],
            cells=[[odds.tile_chance(f"{a}-{b}") if b <= a else None for b in NUMBERS] for a in NUMBERS],
            texts=[[f"{a}-{b}" if b <= a else "" for b in NUMBERS] for a in NUMBERS],
            outlined=[(high, low)],
        )
        dice = Grid(
            title=_(
                "With dice, {pair} has {cells} of the {rolls} cells.",
                pair=self.pair,
                cells=len({high, low}),
                rolls=len(faces) ** 2,
            ),
            x_label=_("Second die"),
            y_label=_("First die"),
            columns=[str(face) for face in faces],
            rows=[str(face) for face in faces],
            cells=[[Fraction(1, len(faces) ** 2)] * len(faces)] * len(faces),
            texts=[[f"{a}-{b}" for b in faces] for a in faces],
            outlined=sorted({(high - 1, low - 1), (low - 1, high - 1)}),
        )
        as_tile, as_dice = odds.tile_chance(self.pair), odds.dice_chance(self.pair)
        reason = _(
            "Count the things that are equally likely. Two dice fall separately, so two different numbers can come "
            "in two ways. A tile is one object, whichever way round it lies. So {pair} has a chance of {tile} as a "
            "tile, and {dice} with dice.",
            pair=self.pair,
            tile=as_tile,
            dice=as_dice,
        )
        takeaway = _("Do not bring dice habits to dominoes: the 6-6 is dealt as often as any other tile.")
        return Reveal(as_dice if self.dice else as_tile, reason, [tiles, dice], takeaway)


@dataclass(frozen=True, kw_only=True)
class Doubles(Exploration[list[Tile]]):
    id = "doubles"
    title = _("How many doubles will you get?")

    least: int = whole(2, _("Doubles, at least"), 1, 4, control="slider")
    players: int = whole(2, PLAYERS, MIN_PLAYERS, MAX_PLAYERS)

    def question(self) -> Message:
        return _.plural(
            "You are dealt {size} tiles. What is the chance of at least one double?",
            "You are dealt {size} tiles. What is the chance of at least {count} doubles?",
            self.least,
            size=HAND_SIZES[self.players],
        )

    def trial(self, rng: Random) -> list[Tile]:
        return odds.random_hand(rng, HAND_SIZES[self.players])

    def value(self, outcome: list[Tile]) -> float:
        return sum(tile.double for tile in outcome) >= self.least

    def tell(self, outcome: list[Tile]) -> Message:
        return _("Doubles in this hand: {count}.", count=sum(tile.double for tile in outcome))

    def reveal(self) -> Reveal:
        counts = odds.doubles_in_hand(HAND_SIZES[self.players])
        hands, wanted, usual = sum(counts), sum(counts[self.least :]), counts.index(max(counts))
        chart = Bars(
            title=_.plural(
                "{share:%} of hands have a double or more. The most common number is {usual}.",
                "{share:%} of hands have {count} doubles or more. The most common number is {usual}.",
                self.least,
                share=wanted / hands,
                usual=usual,
            ),
            x_label=_("Doubles in the hand"),
            y_label=CHANCE,
            categories=[str(held) for held in range(len(counts))],
            series=[Series(CHANCE, [Fraction(count, hands) for count in counts])],
            highlight=range(self.least, len(counts)),
        )
        reason = _(
            "Of the {tiles} tiles, {doubles} are doubles. For each bar, multiply the ways to choose that many "
            "doubles by the ways to fill the hand with other tiles. Of {hands} equally likely hands, {wanted} have "
            "enough doubles. The chance that no player at all gets a double is {nobody}.",
            tiles=len(TILES),
            doubles=odds.DOUBLES,
            hands=hands,
            wanted=wanted,
            nobody=odds.no_double_dealt(self.players),
        )
        takeaway = _("Expect doubles, and lay them early: a double fits one number, and other tiles fit two.")
        return Reveal(Fraction(wanted, hands), reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class MissingNumber(Exploration[list[Tile]]):
    id = "missing-number"
    title = _("Does your hand have every number?")
    SIZES = range(4, 15)

    size: int = whole(7, HAND_SIZE, SIZES[0], SIZES[-1], control="slider")
    sixes: bool = switch(False, _("Ask only about the 6"))

    def question(self) -> Message:
        if self.sixes:
            return _("You take {size} tiles. What is the chance that none has a 6?", size=self.size)
        return _(
            "You take {size} tiles. What is the chance that some number from 0 to 6 is on none of them?", size=self.size
        )

    def trial(self, rng: Random) -> list[Tile]:
        return odds.random_hand(rng, self.size)

    def value(self, outcome: list[Tile]) -> float:
        missing = odds.numbers_missing_from(outcome)
        return 6 in missing if self.sixes else bool(missing)

    def tell(self, outcome: list[Tile]) -> Message:
        missing = sorted(odds.numbers_missing_from(outcome))
        return _("This hand has no {missing:or}.", missing=missing) if missing else _("This hand has every number.")

    def reveal(self) -> Reveal:
        one, some, counts = (
            odds.lacks_number(self.size),
            odds.lacks_some_number(self.size),
            odds.missing_numbers(self.size),
        )
        by_size = Lines(
            title=_("With {size} tiles, {one:%} of hands lack the 6, but {some:%} lack some number.")(
                size=self.size, one=one, some=some
            ),
            x_label=HAND_SIZE,
            y_label=CHANCE,
            x=self.SIZES,
            series=[
                Series(_("Lacks some number"), [odds.lacks_some_number(size) for size in self.SIZES]),
                Series(_("Lacks the 6"), [odds.lacks_number(size) for size in self.SIZES]),
            ],
            marked_x=self.size,
        )
        shares = [Fraction(count, sum(counts)) for count in counts if count]
        gaps = Bars(
            title=_("{share:%} of these hands lack two numbers or more.", share=sum(shares[2:])),
            x_label=_("Numbers missing"),
            y_label=CHANCE,
            categories=[str(missing) for missing in range(len(shares))],
            series=[Series(CHANCE, shares)],
        )
        reason = _(
            "A hand with no 6 must come wholly from the {others} tiles without one, and {one:%} of hands do. Any of "
            "the seven numbers could be the missing one. Adding their chances gives {added:%}, which counts a hand "
            "with two gaps twice. Counting each hand once gives {some:%}.",
            others=sum(6 not in tile for tile in TILES),
            one=one,
            added=one * len(NUMBERS),
            some=some,
        )
        takeaway = _("Find the gaps in your hand before you play, and try not to leave those numbers open.")
        return Reveal(one if self.sixes else some, reason, [by_size, gaps], takeaway)
