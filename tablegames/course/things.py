"""The dice, tiles, cards and balls that the course draws from, and the experiments made with them."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import Any, Literal, NamedTuple

from tablegames.core.text import Catalog, Message, Words, verbatim

_ = Catalog("tablegames.course")
ThingKind = Literal["die", "poker", "roll", "tile", "card", "naipe", "rummy", "coin", "ball", "sector", "checker"]
COLOURS = {"red": _("red"), "blue": _("blue"), "green": _("green")}
SIDES = {"heads": _("heads"), "tails": _("tails")}
SPANISH_SUITS = {"o": _("gold coins"), "c": _("cups"), "e": _("swords"), "b": _("batons")}
RANKS = "A23456789TJQK"


class Thing(NamedTuple):
    """Something to draw. A "roll" is two dice, a "naipe" is a Spanish card, and a "sector" is where a spinner stops."""

    kind: ThingKind
    name: str

    @property
    def pips(self) -> tuple[int, ...]:
        """The numbers on a die, a roll, a tile or a numbered sector."""
        return tuple(map(int, self.name.split("-")))

    @property
    def total(self) -> int:
        return sum(self.pips)

    @property
    def is_double(self) -> bool:
        return len(set(self.pips)) == 1

    @property
    def words(self) -> Words:
        if self.kind == "naipe":
            return _("{number} of {suit}", number=self.name[:-1], suit=SPANISH_SUITS[self.name[-1]])
        if self.kind == "card":
            return self.name[0].replace("T", "10") + "♣♦♥♠"["cdhs".index(self.name[1])]
        return {**COLOURS, **SIDES}.get(self.name, self.name)


Things = tuple[Thing, ...]
Test = Callable[[Thing], bool]


def things(kind: ThingKind, names: Iterable[object]) -> Things:
    return tuple(Thing(kind, str(name)) for name in names)


def coloured(kind: ThingKind, *counts: int) -> Things:
    """So many red, blue and green."""
    return things(kind, (colour for colour, count in zip(COLOURS, counts, strict=False) for _each in range(count)))


FACES = range(1, 7)
DIE = things("die", FACES)
POKER_DIE = things("poker", "9TJQKA")
COIN = things("coin", SIDES)
CHECKERS = things("checker", ["black", "white"])
ROLLS = things("roll", (f"{first}-{second}" for first in FACES for second in FACES))
TILES = things("tile", (f"{high}-{low}" for high in range(7) for low in range(high + 1)))
CARDS = things("card", (rank + suit for suit in "shdc" for rank in RANKS))
NAIPES = things("naipe", (f"{number}{suit}" for suit in SPANISH_SUITS for number in (*range(1, 8), 10, 11, 12)))
RUMMY_TILES = things("rummy", (f"{colour}{number}" for colour in "RKBG" for number in range(1, 14)))


def is_red(thing: Thing) -> bool:
    return thing.name == "red"


def showing(*faces: int) -> Test:
    return lambda thing: any(face in faces for face in thing.pips)


def adding_to(total: int) -> Test:
    return lambda thing: thing.total == total


def reaching(total: int) -> Test:
    return lambda thing: thing.total >= total


class Experiment(NamedTuple):
    """What a question describes, done for real. It knows nothing of the question's answer."""

    run: Callable[[Random], Things]
    value: Callable[[Things], float | Fraction]


def drawing(
    pile: Sequence[Thing],
    count: int,
    value: Callable[[Things], float | Fraction],
    *,
    put_back: bool = True,
    given: Callable[[Things], bool] = lambda _drawn: True,
) -> Experiment:
    """An experiment that draws `count` things. A draw that goes against what is `given` is made again."""

    def run(rng: Random) -> Things:
        while not given(drawn := tuple(rng.choices(pile, k=count) if put_back else rng.sample(pile, count))):
            pass
        return drawn

    return Experiment(run, value)


def one_of(pile: Sequence[Thing], event: Test, given: Test = lambda _thing: True) -> Experiment:
    return drawing(pile, 1, lambda drawn: event(drawn[0]), given=lambda drawn: given(drawn[0]))


def hits(pile: Sequence[Thing], count: int, hit: Test, wanted: Iterable[int], *, put_back: bool = True) -> Experiment:
    """An experiment that succeeds when the number of hits is one of those `wanted`."""
    numbers = set(wanted)
    return drawing(pile, count, lambda drawn: sum(map(hit, drawn)) in numbers, put_back=put_back)


def waiting(pile: Sequence[Thing], hit: Test, value: Callable[[int], float]) -> Experiment:
    """An experiment that goes on until the first hit. `value` is given the number of tries."""

    def run(rng: Random) -> Things:
        drawn = [rng.choice(pile)]
        while not hit(drawn[-1]):
            drawn.append(rng.choice(pile))
        return tuple(drawn)

    return Experiment(run, lambda drawn: value(len(drawn)))


class Setting:
    """One way to tell a kind of exercise. A course that leaves its `game` out uses the others."""

    def __init__(self, game: str | None, pile: Things, hit: Test = lambda _thing: True, **words: Any) -> None:
        self.game, self.pile, self.hit = game, pile, hit
        self.total, self.wanted = len(pile), sum(map(hit, pile))
        self.facts: dict[str, Any] = {
            "total": self.total,
            "wanted": self.wanted,
            "others": self.total - self.wanted,
            **words,
        }

    @property
    def chance(self) -> Fraction:
        return Fraction(self.wanted, self.total)

    @property
    def examples(self) -> Things:
        return tuple(filter(self.hit, self.pile))[:7]


def _pile(game: str | None, pile: Things, hit: Test, story: Message, one: Message, many: Message) -> Setting:
    story = story(total=len(pile), wanted=sum(map(hit, pile)), many=many)
    return Setting(game, pile, hit, story=story, one=one, many=many)


_DECK = _("A deck has {total} cards, and {wanted} of them are {many}.")
_SET = _("A set of dominoes has {total} tiles, and {wanted} of them are {many}.")
_POOL = _("A rummy pool has {total} tiles face down, and {wanted} of them are {many}.")
_BAG = _("A bag holds {total} balls, and {wanted} of them are {many}.")
ACES = _pile("holdem", CARDS, lambda card: card.name[0] == "A", _DECK, _("an ace"), _("aces"))
DOUBLES = _pile("dominoes", TILES, lambda tile: tile.is_double, _SET, _("a double"), _("doubles"))
PILES = [
    ACES,
    _pile("holdem", CARDS, lambda card: card.name[1] == "h", _DECK, _("a heart"), _("hearts")),
    _pile("holdem", CARDS, lambda card: card.name[0] in "JQK", _DECK, _("a picture card"), _("picture cards")),
    DOUBLES,
    *(
        _pile("dominoes", TILES, showing(face), _SET, _("a tile with a {n}", n=face), _("tiles with a {n}", n=face))
        for face in (3, 6)
    ),
    *(
        _pile(
            "rummy",
            RUMMY_TILES[13 - red :][:size],
            lambda tile: tile.name[0] == "R",
            _POOL,
            _("a red tile"),
            _("red tiles"),
        )
        for red, size in ((4, 20), (5, 30), (9, 24))
    ),
    *(
        _pile(None, coloured("ball", red, blue), is_red, _BAG, _("a red ball"), _("red balls"))
        for red, blue in ((3, 5), (4, 6), (5, 7), (6, 3), (7, 4), (3, 7))
    ),
]
"""Piles to draw from. Their words are `story`, `one` and `many`."""

PLAIN, POKER = {"thrown": _("die"), "dice": _("dice")}, {"thrown": _("poker die"), "dice": _("poker dice")}
DICE = [
    *(
        Setting(None, DIE, showing(*faces), faces=verbatim("{faces:or}", faces=faces), **PLAIN)
        for faces in ((1, 5), (6,), (1,), (5, 6), (1, 2, 3, 4), (3,))
    ),
    *(
        Setting(
            "poker_dice",
            POKER_DIE,
            things("poker", faces).__contains__,
            faces=verbatim("{faces:or}", faces=list(faces)),
            **POKER,
        )
        for faces in ("K", "A", "KA", "9A")
    ),
]
"""A die with some `faces` that count. It is called `thrown`, and several are `dice`."""

DOUBLE = Setting(None, ROLLS, lambda roll: roll.is_double, one=_("a double"))
ROLL_EVENTS = [
    DOUBLE,
    *(Setting(None, ROLLS, adding_to(total), one=_("a total of {n}", n=total)) for total in (5, 7, 10)),
    *(Setting(None, ROLLS, reaching(total), one=_("a total of {n} or more", n=total)) for total in (10, 11)),
    Setting(None, ROLLS, lambda roll: roll.total <= 4, one=_("a total of {n} or less", n=4)),
    Setting(None, ROLLS, lambda roll: min(roll.pips) >= 4, one=_("two numbers over {n}", n=3)),
]
"""Things that a roll of two dice may give, each called `one`."""
