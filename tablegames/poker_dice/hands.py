"""What five dice make, and how hands compare. Dice are text, one letter a die, with T for the 10."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from itertools import combinations, combinations_with_replacement

from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.poker_dice")
DICE = 5
THROWS = 3
FACES = "9TJQKA"
ACE = "A"


class Category(StrEnum):
    """The ladder, from low to high. As text they sort by the alphabet: compare their `level`."""

    NOTHING = "nothing"
    PAIR = "pair"
    TWO_PAIR = "two pair"
    BUSTO = "busto"
    THREE = "three of a kind"
    STRAIGHT = "straight"
    FULL = "full house"
    FOUR = "four of a kind"
    FIVE = "five of a kind"

    @property
    def level(self) -> int:
        return list(Category).index(self)

    @property
    def label(self) -> Message:
        return _LABELS[self]

    @property
    def heading(self) -> Message:
        """Its name on the ladder or in a menu, where `label` is for the middle of a sentence."""
        return _HEADINGS[self]


_LABELS = {
    Category.NOTHING: _("nothing"),
    Category.PAIR: _("a pair"),
    Category.TWO_PAIR: _("two pair"),
    Category.BUSTO: _("a busto"),
    Category.THREE: _("three of a kind"),
    Category.STRAIGHT: _("a straight"),
    Category.FULL: _("a full house"),
    Category.FOUR: _("four of a kind"),
    Category.FIVE: _("five of a kind"),
}
_HEADINGS = {
    Category.NOTHING: _("Nothing"),
    Category.PAIR: _("Pair"),
    Category.TWO_PAIR: _("Two pair"),
    Category.BUSTO: _("Busto"),
    Category.THREE: _("Three of a kind"),
    Category.STRAIGHT: _("Straight"),
    Category.FULL: _("Full house"),
    Category.FOUR: _("Four of a kind"),
    Category.FIVE: _("Five of a kind"),
}
_BY_SHAPE = {
    (1, 1, 1, 1, 1): Category.NOTHING,
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE,
    (3, 2): Category.FULL,
    (4, 1): Category.FOUR,
    (5,): Category.FIVE,
}


@dataclass(frozen=True, order=True)
class Rank:
    """How good a hand is. A better hand has a greater rank, and hands that share a round have equal ones."""

    level: int
    pure: bool
    """Whether every ace stands for an ace."""
    heights: tuple[int, ...] = field(repr=False)
    category: Category = field(compare=False)
    faces: str = field(compare=False)
    """What the dice stand for, in the order in which they are compared: the combination, then the kickers."""

    @property
    def label(self) -> Message:
        return self.category.label if self.pure else _("{hand} with a wild ace", hand=self.category.label)


def in_order(dice: str) -> str:
    return "".join(sorted(dice, key=FACES.index))


def without(dice: str, taken: str) -> str:
    for face in taken:
        dice = dice.replace(face, "", 1)
    return dice


def shown(dice: str) -> str:
    """Dice as people read them: 9-10-J."""
    return "-".join(dice).replace("T", "10")


@cache
def parts(dice: str) -> tuple[str, ...]:
    """Every different choice among some dice, from all of them down to none."""
    choices = (part for size in range(len(dice), -1, -1) for part in combinations(in_order(dice), size))
    return tuple(dict.fromkeys(map("".join, choices)))


def rank_of(dice: str, busto: bool, wild_aces: bool) -> Rank:
    return _best(in_order(dice), busto, wild_aces)


@cache
def _best(dice: str, busto: bool, wild_aces: bool) -> Rank:
    wilds = dice.count(ACE) if wild_aces else 0
    readings = (dice[: DICE - wilds] + "".join(faces) for faces in combinations_with_replacement(FACES, wilds))
    return max(_plain(reading, busto, pure=reading == dice) for reading in readings)


def _plain(dice: str, busto: bool, pure: bool) -> Rank:
    counts = Counter(dice)
    category = _BY_SHAPE[tuple(sorted(counts.values(), reverse=True))]
    faces = "".join(sorted(dice, key=lambda face: (counts[face], FACES.index(face)), reverse=True))
    if _run(dice, DICE):
        category = Category.STRAIGHT
    elif busto and (run := _run(dice, DICE - 1)):
        category, faces = Category.BUSTO, run + without(dice, run)
    return Rank(category.level, pure, tuple(map(FACES.index, faces)), category, faces)


def _run(dice: str, length: int) -> str | None:
    """Consecutive faces among the dice, from the top down."""
    runs = (FACES[::-1][top : top + length] for top in range(len(FACES) - length + 1))
    return next((run for run in runs if set(run) <= set(dice)), None)
