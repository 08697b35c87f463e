"""The pictures that a pupil builds in each unit. Each part is checked before the next."""

from collections import Counter
from fractions import Fraction
from itertools import count
from math import comb, perm, prod

from tablegames.core.text import Catalog
from tablegames.course import mistakes
from tablegames.course.build_parts import BuildPart, Pick, filling
from tablegames.course.kinds.counting import ADDED
from tablegames.course.kinds.distributions import binomial
from tablegames.course.kinds.expectation import throw_once
from tablegames.course.kinds.inference import NO_TWO, coin_samples
from tablegames.course.kinds.likelihood import SCORES, thrown
from tablegames.course.marking import Measure, Mistake
from tablegames.course.pictures import (
    Distribution,
    Pieces,
    Running,
    Samples,
    Scale,
    Slots,
    Tree,
    Venn,
    having,
    over,
    tree_of_draws,
)
from tablegames.course.things import DOUBLES, POKER_DIE, ROLLS, TILES, adding_to, showing, things

_ = Catalog("tablegames.course")


def likelihood() -> list[BuildPart]:
    scale = Scale(6)
    # A run that starts with luck, and ends near the chance.
    runs = (thrown(60, deal) for deal in count())
    run = next(each for each in runs if sum(map(SCORES, each[:10])) == 6 and sum(map(SCORES, each)) == 21)
    so_far = {throws: sum(map(SCORES, run[:throws])) for throws in range(10, 61, 10)}
    chart = Running(so_far)
    first = filling(chart, run[:10])(
        "10",
        _("A die scores with a 1 or a 5. In what fraction of these 10 throws did it score?"),
        _("That is its relative frequency so far: {answer}."),
        Mistake("against-the-rest", _("Divide by all the throws.")).gives(Fraction(6, 4), ["10"]),
    )
    later = [
        filling(chart)(
            str(throws),
            _(
                "After {throws} throws it has scored {count} times. What is the relative frequency now?",
                throws=throws,
                count=so_far[throws],
            ),
            _("It is now {answer}. The line moves less as the throws mount up."),
        )
        for throws in (20, 60)
    ]
    return [
        Pick(
            scale,
            ["0"],
            _("Chances lie on a scale from 0 to 1. Tap the chance that a die shows 7."),
            _("It is impossible, so its chance is 0."),
            _("Can a die show 7 at all?"),
        ),
        Pick(
            scale,
            ["6"],
            _("Now tap the chance that it shows less than 7."),
            _("It is certain, so its chance is 1."),
            _("Can it ever fail?"),
        ),
        Pick(
            scale,
            ["3"],
            _("Tap the chance that it shows an even number."),
            _("It is as likely as not, so its chance is 1/2."),
            _("Is even more likely than odd, or less?"),
        ),
        first,
        *later,
        Pick(
            Scale(6, event=["2"]),
            ["2"],
            _("The last share was {share:.2f}. Tap the mark where you expect it to settle.", share=so_far[60] / 60),
            _("It settles at 1/3, about 0.33. Ten throws said 0.6, and they misled."),
            _("Trust the 60 throws. Each step on this scale is about 0.17."),
        ),
    ]


def outcomes() -> list[BuildPart]:
    pair = Pieces.of(ROLLS, lambda roll: set(roll.pips) == {5, 6})
    seven, tiles = Pieces.of(ROLLS, adding_to(7)), Pieces.of(TILES, adding_to(7))
    either_way = _("Either die can show either number.")
    return [
        Pick(
            pair,
            pair.event,
            _("Each cell is one way for two dice to fall. Tap every roll with a 6 and a 5."),
            _("There are two: 6-5 and 5-6. There is only one 6-6."),
            either_way,
        ),
        filling(pair)(
            None,
            _("All 36 cells are equally likely. What is the chance of a 6 and a 5?"),
            _("It is 2 cells of the 36, which is {answer}."),
            mistakes.ONE_ORDER.gives(Fraction(1, 36), ["5-6"]),
            mistakes.PAIRS_ALIKE.gives(Fraction(1, 21), pair.event),
            answer=Fraction(len(pair.event), 36),
        ),
        Pick(
            seven,
            seven.event,
            _("Now tap every roll that adds up to 7."),
            _("They make a diagonal: 6 cells of the 36."),
            either_way,
        ),
        Pick(
            tiles,
            tiles.event,
            _("These are the 28 dominoes. Tap every tile with 7 pips."),
            _("There are only three. A tile turned round is the same tile."),
        ),
        filling(tiles)(
            None,
            _("You draw one tile. What is the chance that it has 7 pips?"),
            _("It is {answer}. With dice, 7 has chance 1/6."),
            mistakes.TOTALS_ALIKE.gives(Fraction(1, 13), ["0-0", "6-6"]),
            answer=Fraction(len(tiles.event), 28),
        ),
    ]


def events() -> list[BuildPart]:
    regions = Counter((6 in tile.pips, 3 in tile.pips) for tile in TILES)
    counts = regions[True, True], regions[True, False], regions[False, True], regions[False, False]
    venn = Venn(having(6), having(3), *counts, event=["a", "ab", "b"])
    fill, where = (
        filling(venn),
        _("One circle is for tiles with a 6, and one for tiles with a 3. Tap where this tile belongs."),
    )
    clue = _("Has it a 6? Has it a 3?")
    twice = _("One of the 7 is already in the middle.")
    return [
        Pick(venn, ["a"], where, _("It has a 6 and no 3, so it is in one circle only."), clue, things("tile", ["6-1"])),
        Pick(venn, ["ab"], where, _("It has a 6 and a 3, so it is in both circles."), clue, things("tile", ["6-3"])),
        Pick(venn, ["none"], where, _("It has neither, so it stays outside."), clue, things("tile", ["5-2"])),
        fill(
            "ab",
            _("How many of the 28 tiles have both a 6 and a 3?"),
            _("Only the 6-3. The table has the same number."),
        ),
        fill(
            "a", _("7 tiles have a 6. How many of them have no 3?"), twice, Mistake("overlap", twice).gives(7, ["ab"])
        ),
        fill(
            "b", _("7 tiles have a 3. How many of them have no 6?"), twice, Mistake("overlap", twice).gives(7, ["ab"])
        ),
        fill("not-A", _("Now the table. How many of the 28 have no 6?"), _("“Not” is everything else: 28 − 7.")),
        fill(
            "none",
            _("How many have neither a 6 nor a 3?"),
            _("Each row and each column now adds up."),
            mistakes.OVERLAP.gives(14, ["ab"]),
        ),
        Pick(
            venn,
            venn.event,
            _("A tile fits if it has a 6 or a 3. Tap every region that fits."),
            _("“Or” takes in the middle too."),
            _("Does the 6-3 fit?"),
        ),
        fill(
            None,
            _("So what is the chance that a tile fits?"),
            _("It is {answer}: 7 + 7, less the one that was counted twice."),
            mistakes.OVERLAP.gives(Fraction(14, 28), ["ab"]),
            mistakes.NOT_BOTH.gives(Fraction(12, 28), ["ab"]),
            answer=Fraction(sum(counts[:3]), 28),
        ),
    ]


def independence() -> list[BuildPart]:
    chances = tree_of_draws(_("scores: a 1 or a 5"), 2, 6, ["nn"], put_back=True)
    expected = {
        path: int(36 * prod(Fraction(2 if step == "y" else 4, 6) for step in path)) for path in chances.branches
    }
    counts, fill = filling(Tree(chances.key, chances.heads, expected, event=["nn"])), filling(chances)
    return [
        counts(
            "y",
            _("Imagine 36 turns with two dice. In how many should the first die score?"),
            _("2 faces of the 6 score, and 2/6 of 36 is 12."),
        ),
        counts("n", _("In how many should it miss?"), _("The two branches make up all 36.")),
        counts(
            "ny",
            _("Follow those 24 turns. In how many should the second die score?"),
            _("2/6 of 24 is 8. The second die knows nothing of the first."),
        ),
        counts("nn", _("And in how many do both dice miss?"), _("So 16 turns in 36 are a bust.")),
        fill(
            "n",
            _("Here is the same tree, with chances. What is the chance that the first die misses?"),
            _("4 faces of the 6 miss."),
        ),
        fill(
            "nn",
            _("After a miss, what is the chance that the second die misses?"),
            _("It is the same. The dice are independent."),
            Mistake("whole-path", _("That is the whole path. This branch is for the second die alone.")).gives(
                Fraction(16, 36), ["n"]
            ),
        ),
        fill(
            "=nn",
            _("What is the chance of the whole path: both miss?"),
            _("4/6 × 4/6 = 16/36, just as you counted."),
            mistakes.ADDED_ALONG.gives(Fraction(8, 6), ["n", "nn"]),
        ),
    ]


def drawing() -> list[BuildPart]:
    tree = tree_of_draws(DOUBLES.facts["one"], DOUBLES.wanted, DOUBLES.total, ["yy"], put_back=False)
    fill = filling(tree, DOUBLES.examples)
    return [
        fill(
            "y",
            _("7 of the 28 dominoes are doubles. What is the chance that your first tile is one?"),
            _("It is 7 of the 28."),
        ),
        fill(
            "yy",
            _("It is a double, and you keep it. What is the chance that your second tile is one too?"),
            _("6 doubles are left, among 27 tiles."),
            mistakes.PUT_BACK.gives(Fraction(7, 28), {"yy": "7/28"}),
            mistakes.KEPT_TOTAL.gives(Fraction(6, 28), {"yy": "6/28"}),
        ),
        fill(
            "yn",
            _("And the chance that it is not?"),
            _("The two branches from one point add up to 1."),
            mistakes.KEPT_TOTAL.gives(Fraction(21, 28), {"yn": "21/28"}),
        ),
        fill(
            "ny",
            _("Suppose instead that the first was no double. What is the chance that the second is one?"),
            _("All 7 doubles are left, among 27 tiles. The first draw has changed the second."),
            mistakes.KEPT_TOTAL.gives(Fraction(7, 28), {"ny": "7/28"}),
        ),
        fill(
            "=yy",
            _("What is the chance of two doubles?"),
            _("7/28 × 6/27 = {answer}."),
            mistakes.ADDED_ALONG.gives(Fraction(7, 28) + Fraction(6, 27), ["y", "yy"]),
            mistakes.PUT_BACK.gives(Fraction(1, 16), {"yy": "7/28"}),
        ),
    ]


def counting() -> list[BuildPart]:
    order = filling(Slots([6, 5, 4], perm(6, 3), event=["total"]), POKER_DIE)
    hand = filling(Slots([28, 27, 26], comb(28, 3), 6, event=["total"]), things("tile", ["6-3", "4-4", "2-0"]))
    full_house = Slots([30, comb(5, 2)], over(300, 6**5), 6**5, [_("faces"), _("orders"), _("throws")], event=["total"])
    house = filling(full_house, things("poker", "KKKQQ"))
    return [
        order(
            "1",
            _("Three poker dice must all show different faces. How many choices has the first?"),
            _("Any of the 6 faces will do."),
        ),
        order("2", _("How many are left for the second?"), _("One face is taken.")),
        order("3", _("And for the third?"), _("Two faces are taken.")),
        order(
            "total",
            _("How many such throws are there?"),
            _("Every choice goes with every other, so you multiply."),
            ADDED.gives(15, ["total"]),
        ),
        hand(
            "orders",
            _("Three dominoes can be drawn in 28 × 27 × 26 ways. In how many orders can you draw these same three?"),
            _("3 × 2 × 1 = 6 orders, and they all make the same hand."),
        ),
        hand(
            "total",
            _("So how many different hands of three are there?"),
            _("That is C(28, 3) = {answer}."),
            mistakes.ORDERED.gives(perm(28, 3), ["orders"]),
        ),
        house(
            "1",
            _("Now a full house. In how many ways can you choose a face for the three, and another for the two?"),
            _("6 × 5. Three kings and two queens is not three queens and two kings."),
        ),
        house(
            "2",
            _("In how many ways can you choose which two of the five dice make the pair?"),
            _("5 × 4 ÷ 2 = 10."),
            mistakes.ORDERED.gives(20, ["2"]),
        ),
        house(
            "total",
            _("Five dice can fall in 6^5 = 7776 ways. What is the chance of a full house?"),
            _("It is {answer}."),
        ),
    ]


def conditional() -> list[BuildPart]:
    a_six = Pieces.of(ROLLS, showing(6))
    known = Pieces.of(ROLLS, adding_to(12), showing(6))
    key, heads = [_("the trick die"), _("shows 6")], [_("First"), _("Then")]
    forward = filling(Tree(key, heads, {"y": 12, "n": 24, "yy": 6, "yn": 6, "ny": 4, "nn": 20}))
    turned = filling(Tree(key[::-1], heads, {"y": 10, "n": 26, "yy": 6, "yn": 4, "ny": 6, "nn": 20}, event=["yy"]))
    return [
        Pick(
            a_six,
            a_six.event,
            _("Two dice are rolled, and you learn that at least one is a 6. Tap every roll that is still possible."),
            _("The sample space has shrunk to 11 rolls."),
            _("The 6 can be on either die."),
        ),
        filling(known)(
            None,
            _("Given that, what is the chance that both are 6s?"),
            _("It is one roll of the 11."),
            mistakes.NOT_SHRUNK.gives(Fraction(1, 36), set(known.places) - set(a_six.event)),
            Mistake("which-die", _("You do not know which die is the 6. Count the ringed rolls.")).gives(
                Fraction(1, 6), a_six.event
            ),
            answer=Fraction(1, len(a_six.event)),
        ),
        forward(
            "y",
            _(
                "One of three dice is a trick die, with three 6s. You take one blindly and throw it, 36 times. How "
                "often should you take the trick die?"
            ),
            _("A third of 36 is 12."),
        ),
        forward("yy", _("How many of those 12 throws should show 6?"), _("3/6 of 12 is 6.")),
        forward("ny", _("How many of the 24 throws of a fair die should show 6?"), _("1/6 of 24 is 4.")),
        turned(
            "y",
            _("Now turn the tree round, and start from what you see. How many of the 36 throws show 6?"),
            _("6 from the trick die and 4 from the fair ones."),
        ),
        turned("yy", _("How many of those 6s come from the trick die?"), _("They are the same 6 throws as before.")),
        turned(
            None,
            _("You see a 6. What is the chance that you took the trick die?"),
            _("It is 6 of the 10. Before the throw it was 1/3."),
            mistakes.NOT_SHRUNK.gives(Fraction(6, 36), ["n"]),
            mistakes.REVERSED.gives(Fraction(6, 12), ["yy", "ny"]),
            answer=Fraction(6, 10),
        ),
    ]


def expectation() -> list[BuildPart]:
    table = throw_once.about(points=300).picture
    fill, number = filling(table, things("die", "15")), Measure.NUMBER
    return [
        fill(
            "value1",
            _("You have 300 points at risk, and throw one die. A 1 adds 100. How many points do you then have?"),
            _("You keep the 300 as well."),
            Mistake("stake-forgotten", _("You keep the 300 as well.")).gives(100, ["value1"]),
        ),
        fill(
            "value3",
            _("A 5 adds 50, and any other face is a bust. How many points do you have after a bust?"),
            _("A bust loses all 300."),
            Mistake("risk-forgotten", _("A bust loses all 300.")).gives(300, ["value3"]),
        ),
        fill("chance1", _("What is the chance of the 1?"), _("It is one face of the 6.")),
        fill("chance3", _("What is the chance of a bust?"), _("The chances add up to 1.")),
        fill(
            "part1",
            _("Multiply the first row's value by its chance."),
            _("That is what the 1s bring in, shared over all the throws."),
            measure=number,
        ),
        fill("part2", _("Do the same for the second row."), _("The busts bring in nothing."), measure=number),
        fill(
            "mean",
            _("Add up the last column."),
            _("Throwing is worth {answer} on average. Stopping is worth 300."),
            measure=number,
        ),
    ]


def distributions() -> list[BuildPart]:
    bars = {doubles: over(int(chance * 216), 216) for doubles, chance in binomial(3, Fraction(1, 6)).items()}
    chart = Distribution(_("Doubles in three rolls"), bars, event=["2", "3"])
    fill = filling(chart)
    one_order = Mistake("one-order", _("That is one order. The odd roll out can come first, second or third."))
    return [
        fill(
            "0",
            _("A roll is a double with chance 1/6. What is the chance of no doubles in three rolls?"),
            _("(5/6)^3 = 125/216."),
        ),
        fill("3", _("What is the chance of three doubles?"), _("(1/6)^3 = 1/216.")),
        fill(
            "1",
            _("What is the chance of exactly one?"),
            _("Three orders, each with chance 1/6 × 5/6 × 5/6."),
            one_order.gives(Fraction(25, 216), ["1"]),
        ),
        fill(
            "2",
            _("And of exactly two?"),
            _("Three orders again. The four bars add up to 1."),
            one_order.gives(Fraction(5, 216), ["2"]),
        ),
        Pick(
            chart,
            chart.event,
            _("Tap the bars that make up “at least two doubles”."),
            _("Together they have chance 16/216."),
        ),
    ]


def inference() -> list[BuildPart]:
    one, many = filling(Samples([(50, 100), (200, 400)])), coin_samples()
    share = Measure.SHARE
    return [
        one(
            "1",
            _(
                "A coin gives 50 heads in 100 tosses, so p = 0.5 and n = 100. Work out the margin, 2 × √(p × (1 − p) "
                "÷ n)."
            ),
            _("The interval is 50% ± 10%: from 40% to 60%."),
            NO_TWO.gives(Fraction(1, 20), {"1": Fraction(1, 20)}),
            answer=Fraction(1, 10),
            measure=share,
        ),
        one(
            "2",
            _("Work it out for 200 heads in 400 tosses."),
            _("Four times the tosses give half the margin."),
            answer=Fraction(1, 20),
            measure=share,
        ),
        Pick(
            many,
            many.event,
            _("Ten groups toss a fair coin 100 times each. Tap every interval that misses the true chance."),
            _("That group did nothing wrong. It was unlucky."),
            _("Look for a bar that does not reach the dashed line."),
        ),
        filling(many)(
            None,
            _("In the long run, what share of 95% intervals miss the true chance?"),
            _("About 1 in 20 do, and you never know which."),
            Mistake("few-throws", _("That is for these ten. Think of what the 95% promises.")).gives(
                Fraction(1, 10), many.event
            ),
            Mistake("the-others", _("That is the share that hold it.")).gives(Fraction(19, 20), many.event),
            answer=Fraction(1, 20),
            measure=share,
        ),
    ]
