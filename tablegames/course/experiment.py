"""An experiment of one's own, put together from menus."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import comb
from operator import eq, ge, le
from random import Random
from typing import Any, Self

from tablegames.core.charts import CHANCE, Bars, Series
from tablegames.core.errors import BadInput
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.options import Option, choice, switch, whole
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.course.things import (
    CARDS,
    COIN,
    COLOURS,
    DIE,
    NAIPES,
    SPANISH_SUITS,
    TILES,
    Test,
    Thing,
    ThingKind,
    Things,
    coloured,
    showing,
)

_ = Catalog("tablegames.course")
MOST_DRAWN, MOST_OF_A_COLOUR, MOST_BARS = 10, 20, 25
SOURCES: dict[str, Words] = {
    "dice": _("Dice"),
    "coins": _("Coins"),
    "spinner": _("A spinner"),
    "urn": _("An urn"),
    "dominoes": _("Dominoes"),
    "french": _("A French deck"),
    "spanish": _("A Spanish deck"),
}
PILES = {"dice": DIE, "coins": COIN, "dominoes": TILES, "french": CARDS, "spanish": NAIPES}
DRAWN = ("urn", "dominoes", "french", "spanish")
"""The sources whose pieces can be kept out."""
TOTALLED = ("dice", "dominoes", "spanish")
TOTAL, KINDS = "total", "different"
COMPARISONS: dict[str, tuple[Message, Callable[[int, int], bool]]] = {
    "at-least": (_("at least"), ge),
    "exactly": (_("exactly"), eq),
    "at-most": (_("at most"), le),
}
Features = dict[str, tuple[Words, Test]]


def _named(name: str) -> Test:
    return lambda thing: thing.name == name


def _suit(letter: str) -> Test:
    return lambda card: card.name[-1] == letter


def _rank(*ranks: str) -> Test:
    return lambda card: card.name[:-1] in ranks


_COLOURED: Features = {
    name: (words, _named(name)) for name, words in zip(COLOURS, (_("reds"), _("blues"), _("greens")), strict=True)
}
_FRENCH_SUITS = {"hearts": _("hearts"), "diamonds": _("diamonds"), "clubs": _("clubs"), "spades": _("spades")}
FEATURES: dict[str, Features] = {
    "dice": {
        **{f"face-{face}": (_("{n}s", n=face), showing(face)) for face in range(6, 0, -1)},
        "even": (_("even numbers"), showing(2, 4, 6)),
        "scoring": (_("1s and 5s"), showing(1, 5)),
    },
    "coins": {"heads": (_("heads thrown"), _named("heads")), "tails": (_("tails thrown"), _named("tails"))},
    "spinner": _COLOURED,
    "urn": _COLOURED,
    "dominoes": {
        "doubles": (_("doubles"), lambda tile: tile.is_double),
        **{f"with-{face}": (_("tiles with a {n}", n=face), showing(face)) for face in range(6, -1, -1)},
    },
    "french": {
        "aces": (_("aces"), _rank("A")),
        **{name: (words, _suit(name[0])) for name, words in _FRENCH_SUITS.items()},
        "red-cards": (_("red cards"), lambda card: card.name[1] in "hd"),
        "pictures": (_("picture cards"), _rank(*"JQK")),
    },
    "spanish": {
        "ones": (_("aces"), _rank("1")),
        **{f"suit-{letter}": (words, _suit(letter)) for letter, words in SPANISH_SUITS.items()},
        "figures": (_("picture cards"), _rank("10", "11", "12")),
    },
}
MEASURES: dict[str, Words] = {
    **{
        key: _("the count of {what}", what=words)
        for features in FEATURES.values()
        for key, (words, _test) in features.items()
    },
    TOTAL: _("the total"),
    KINDS: _("the number of different results"),
}


def _face(thing: Thing) -> str:
    """What a thing shows. Cards of one rank count as the same result."""
    return thing.name[:-1] if thing.kind in ("card", "naipe") else thing.name


def _points(thing: Thing) -> int:
    return int(_face(thing)) if thing.kind == "naipe" else thing.total


@dataclass(frozen=True, kw_only=True)
class OwnExperiment(Exploration[Things]):
    id = "experiment"
    title = _("Your own experiment")
    designed = True

    source: str = choice("dice", _("What to use"), SOURCES)
    reds: int = whole(3, _("Red"), 0, MOST_OF_A_COLOUR)
    blues: int = whole(2, _("Blue"), 0, MOST_OF_A_COLOUR)
    greens: int = whole(0, _("Green"), 0, MOST_OF_A_COLOUR)
    count: int = whole(2, _("How many at a time"), 1, MOST_DRAWN)
    put_back: bool = switch(False, _("Put each one back"))
    measure: str = choice("face-6", _("What to look at"), MEASURES)
    comparison: str = choice("at-least", _("It must be"), {key: words for key, (words, _test) in COMPARISONS.items()})
    number: int = whole(1, _("Number"), 0, 12 * MOST_DRAWN)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.pile:
            raise BadInput(_("There must be at least one of some colour."))
        if self.count > self._most_drawn:
            raise BadInput(_("Without putting back, you can draw {most} at most.", most=self._most_drawn))
        if self.measure not in self._measures:
            raise BadInput(_("With this source, measure must be {allowed:or}.", allowed=self._measures))

    @cached_property
    def pile(self) -> Things:
        kind: ThingKind = "ball" if self.source == "urn" else "sector"
        return PILES.get(self.source) or coloured(kind, self.reds, self.blues, self.greens)

    def offered(self) -> dict[str, Option]:
        options = self.options()
        unused = ["reds", "blues", "greens"] * (self.source in PILES) + ["put_back"] * (self.source not in DRAWN)
        numbers = sorted({*range(min(self._ways), max(self._ways) + 1), self.number})
        for name, values in (
            ("measure", self._measures),
            ("number", numbers),
            ("count", range(1, self._most_drawn + 1)),
        ):
            options[name] = replace(options[name], offers={each: options[name].offers[each] for each in values})
        return {name: option for name, option in options.items() if name not in unused}

    def changed(self, name: str, value: Any) -> Self:
        settings = self.settings() | {name: value}
        if name == "source":
            settings["measure"] = next(iter(FEATURES[value]))
        if settings["source"] == "urn" and not settings["put_back"]:
            settings["count"] = max(
                1, min(settings["count"], settings["reds"] + settings["blues"] + settings["greens"])
            )
        made = type(self)(**settings)
        if name in ("number", "comparison"):
            return made
        return replace(made, number=min(max(made.number, min(made._ways)), max(made._ways)))

    def question(self) -> Message:
        asked = _("What is the chance that {measured} is {comparison} {number}?")
        return sentences(
            self._doing(),
            asked(measured=self._measured, comparison=COMPARISONS[self.comparison][0], number=self.number),
        )

    def trial(self, rng: Random) -> Things:
        return tuple(rng.sample(self.pile, self.count) if self._keeps else rng.choices(self.pile, k=self.count))

    def value(self, outcome: Things) -> float:
        return self._happens(self._result(outcome))

    def tell(self, outcome: Things) -> Message:
        verdict = _("It happened.") if self.value(outcome) else _("It did not happen.")
        return sentences(_("It came to {result}.", result=self._result(outcome)), verdict)

    def raw_row(self, outcome: Things) -> Sequence[tuple[Words, Words | int]]:
        # A spreadsheet would take 6-3 for a date.
        drawn = [thing.name.replace("-", "|") if thing.kind == "tile" else thing.words for thing in outcome]
        pieces = [(_("Piece {number}", number=number), each) for number, each in enumerate(drawn, start=1)]
        return [*pieces, (_("Result"), self._result(outcome)), (_("Happened"), int(self.value(outcome)))]

    def reveal(self) -> Reveal:
        ways, every = self._ways, sum(self._ways.values())
        favourable = sum(count for result, count in ways.items() if self._happens(result))
        results = sorted(sorted(ways, key=ways.__getitem__)[-MOST_BARS:])
        chart = Bars(
            title=_("The event has chance {chance:%}.", chance=Fraction(favourable, every)),
            x_label=MEASURES[self.measure],
            y_label=CHANCE,
            categories=[str(result) for result in results],
            series=[Series(CHANCE, [Fraction(ways[result], every) for result in results])],
            highlight=[index for index, result in enumerate(results) if self._happens(result)],
            basis=_("Exact values, for the {count} likeliest results.", count=MOST_BARS)
            if len(ways) > MOST_BARS
            else None,
        )
        reason = (
            _("Leaving order aside, there are {every} equally likely draws. Favourable ones: {favourable}.")
            if self._keeps
            else _("There are {every} equally likely sequences. Favourable ones: {favourable}.")
        )
        return Reveal(Fraction(favourable, every), reason(every=every, favourable=favourable), [chart])

    @property
    def _keeps(self) -> bool:
        return self.source in DRAWN and not self.put_back

    @property
    def _most_drawn(self) -> int:
        return min(MOST_DRAWN, len(self.pile)) if self._keeps else MOST_DRAWN

    @property
    def _measures(self) -> list[str]:
        return [*FEATURES[self.source], *[TOTAL] * (self.source in TOTALLED), KINDS]

    @property
    def _measured(self) -> Message:
        if self.measure == KINDS:
            cards = self.source in ("french", "spanish")
            return _("the number of different ranks") if cards else _("the number of different results")
        return (
            _("the total")
            if self.measure == TOTAL
            else _("the count of {what}", what=FEATURES[self.source][self.measure][0])
        )

    def _doing(self) -> Message:
        colours = _("{reds} red, {blues} blue and {greens} green", reds=self.reds, blues=self.blues, greens=self.greens)
        doing = {
            "dice": _.plural("You throw a die.", "You throw {count} dice.", self.count),
            "coins": _.plural("You toss a coin.", "You toss {count} coins.", self.count),
            "spinner": _("A spinner has equal sectors: {colours}. Spins: {count}."),
            "urn": _("You draw {count} from an urn of balls: {colours}."),
            "dominoes": _("You draw {count} of the 28 dominoes."),
            "french": _("You draw {count} of a French deck's 52 cards."),
            "spanish": _("You draw {count} of a Spanish deck's 40 cards."),
        }[self.source]
        how = _("Each goes back before the next.") if self.put_back else _("None goes back.")
        return sentences(
            doing(count=self.count, colours=colours), how if self.source in DRAWN and self.count > 1 else None
        )

    def _happens(self, result: int) -> bool:
        return COMPARISONS[self.comparison][1](result, self.number)

    def _result(self, drawn: Sequence[Thing]) -> int:
        if self.measure == KINDS:
            return len(set(map(_face, drawn)))
        return sum(map(_points if self.measure == TOTAL else FEATURES[self.source][self.measure][1], drawn))

    @cached_property
    def _ways(self) -> dict[int, int]:
        """How many draws give each result. It takes the things that count alike as a group, one group at a time."""
        groups = Counter(_face(each) if self.measure == KINDS else self._result([each]) for each in self.pile)
        ways = {(0, 0): 1}
        for worth, size in groups.items():
            grown: defaultdict[tuple[int, int], int] = defaultdict(int)
            for (drawn, result), count in ways.items():
                for more in range(min(self.count - drawn, size if self._keeps else self.count) + 1):
                    added = more * worth if isinstance(worth, int) else min(more, 1)
                    choices = comb(size, more) if self._keeps else comb(drawn + more, more) * size**more
                    grown[drawn + more, result + added] += count * choices
            ways = grown
        return {result: count for (drawn, result), count in ways.items() if drawn == self.count}
