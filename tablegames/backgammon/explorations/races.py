"""Who gets there first: a long race of one checker each, and a bear-off."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from random import Random

from tablegames.backgammon import odds
from tablegames.backgammon.narration import COLOURS
from tablegames.backgammon.state import BLACK, WHITE, dice_to_play
from tablegames.core.charts import CHANCE, Bars, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.odds import Work
from tablegames.core.options import choice, whole
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.backgammon")
YOU_WIN = _("Your chance to win")
Runs = tuple[list[int], list[int]]
LENGTHS = range(20, 161, 4)
HOMES = {
    (4, 0, 0, 0, 0, 0): _("four on the 1 point"),
    (0, 0, 0, 0, 0, 1): _("one on the 6 point"),
    (0, 1, 0, 0, 1, 0): _("one on the 5 and one on the 2"),
    (0, 0, 0, 0, 0, 2): _("two on the 6 point"),
    (1, 1, 1, 1, 1, 1): _("one on each point"),
    (15, 0, 0, 0, 0, 0): _("fifteen on the 1 point"),
    (3, 3, 3, 2, 2, 2): _("fifteen, spread evenly"),
    (0, 0, 0, 3, 5, 7): _("fifteen on the 4, 5 and 6"),
    (0, 0, 0, 0, 0, 15): _("fifteen on the 6 point"),
}
HOME_OFFERS = {" ".join(map(str, home)): words for home, words in HOMES.items()}
"""Keyed by text, which is stored as it is."""


def verdict(won: bool, rolls: int) -> Message:
    if won:
        return _.plural("You won, with your first roll.", "You won, in {count} rolls.", rolls)
    return _.plural("Black won, with one roll.", "Black won, in {count} rolls.", rolls)


@dataclass(frozen=True, kw_only=True)
class Race(Exploration[Runs]):
    id = "race"
    title = _("Who wins a race?")

    mine: int = whole(100, _("Your pips"), LENGTHS[0], LENGTHS[-1], LENGTHS, "slider")
    theirs: int = whole(100, _("Black's pips"), LENGTHS[0], LENGTHS[-1], LENGTHS, "slider")

    def question(self) -> Message:
        words = _(
            "One checker each, and no hitting. You have {mine} pips to go and Black has {theirs}. You roll first. "
            "How often do you win?"
        )
        return words(mine=self.mine, theirs=self.theirs)

    def trial(self, rng: Random) -> Runs:
        runs: Runs = ([], [])
        left, seat = [self.mine, self.theirs], WHITE
        while min(left) > 0:
            runs[seat].append(sum(dice_to_play(*odds.roll_trial(rng))))
            left[seat] -= runs[seat][-1]
            seat = 1 - seat
        return runs

    def value(self, outcome: Runs) -> float:
        return sum(outcome[WHITE]) >= self.mine

    def tell(self, outcome: Runs) -> Message:
        return verdict(bool(self.value(outcome)), len(outcome[WHITE]))

    def reveal(self) -> Work[Reveal]:
        chances = []
        for done, length in enumerate(LENGTHS):
            chances.append(odds.race(length, self.theirs))
            yield done / len(LENGTHS)
        too_many = next(length for length in count(self.theirs) if odds.race(length, self.theirs) <= Fraction(1, 2))
        chart = Lines(
            title=_(
                "Against {theirs} pips, rolling first makes you the favourite with up to {most}.",
                theirs=self.theirs,
                most=too_many - 1,
            ),
            x_label=_("Your pips"),
            y_label=YOU_WIN,
            x=LENGTHS,
            series=[Series(YOU_WIN, chances)],
            levels=[(_("An even race"), 0.5)],
            marked_x=self.mine,
        )
        mean = odds.mean(odds.pips_of_a_roll())
        reason = _(
            "We count the chance that each side needs 1 roll, 2 rolls, and so on. You win whenever you need no more "
            "than Black. A roll averages {mean:.2f} pips, and going first is worth about half of one. This is exact "
            "for one checker each. With fifteen, some pips are wasted in bearing off, so it is only a guide.",
            mean=mean,
        )
        takeaway = _(
            "Compare the pip counts, and give about {half:.0f} pips to whoever rolls next. If you lead, run. If "
            "not, stay back and try to hit.",
            half=mean / 2,
        )
        return Reveal(odds.race(self.mine, self.theirs), reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class BearOff(Exploration[tuple[int, int]]):
    """A race between two home boards. `bearoff` needs NumPy, so it is imported when first used."""

    id = "bear-off"
    title = _("Do fewer pips always win?")

    mine: str = choice("4 0 0 0 0 0", _("Your checkers"), HOME_OFFERS)
    theirs: str = choice("0 0 0 0 0 1", _("Black's checkers"), HOME_OFFERS)

    @property
    def homes(self) -> list[list[int]]:
        return [[int(number) for number in home.split()] for home in (self.mine, self.theirs)]

    def question(self) -> Message:
        words = _("Your checkers: {mine}. Black's: {theirs}. You roll first. How often do you bear off first?")
        return words(mine=HOME_OFFERS[self.mine], theirs=HOME_OFFERS[self.theirs])

    def trial(self, rng: Random) -> tuple[int, int]:
        from tablegames.backgammon.bearoff import rolls_trial

        mine, theirs = (rolls_trial(rng, home) for home in self.homes)
        return mine, theirs

    def value(self, outcome: tuple[int, int]) -> float:
        return outcome[WHITE] <= outcome[BLACK]

    def tell(self, outcome: tuple[int, int]) -> Message:
        return verdict(bool(self.value(outcome)), min(outcome))

    def reveal(self) -> Work[Reveal]:
        from tablegames.backgammon import bearoff

        yield from bearoff.solve()
        needs = []
        for home in self.homes:
            needs.append(bearoff.rolls_to_bear_off(home))
            yield 1.0
        rolls = range(min(map(min, needs)), max(map(max, needs)) + 1)
        mine, theirs = map(odds.mean, needs)
        chart = Bars(
            title=_("On average you need {mine:.3f} rolls, and Black needs {theirs:.3f}.", mine=mine, theirs=theirs),
            x_label=_("Rolls needed"),
            y_label=CHANCE,
            categories=[str(number) for number in rolls],
            series=[Series(COLOURS[seat], [needs[seat].get(number, 0) for number in rolls]) for seat in (WHITE, BLACK)],
        )
        reason = _(
            "A die bears off one checker at most, however big it is, so rolls matter more than pips. We follow every "
            "roll to the end, and add up the cases in which you need no more rolls than Black. The answer is exact if "
            "each side always plays for the fewest rolls on average. A player who is far behind can sometimes do "
            "slightly better by playing for doubles."
        )
        takeaway = _(
            "Near the end, count checkers before pips. If a die can bear one off, that is nearly always the play."
        )
        return Reveal(odds.first_to_finish(*needs), reason, [chart], takeaway)
