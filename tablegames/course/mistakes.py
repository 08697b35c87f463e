"""The mistakes that several kinds of exercise catch, and the steps that several solutions share."""

from tablegames.core.text import Catalog
from tablegames.course.marking import Mistake

_ = Catalog("tablegames.course")

AGAINST_THE_REST = Mistake(
    "against-the-rest", _("You have compared the ringed ones with the rest. Compare them with all {total}.")
)
COMPLEMENT = Mistake("complement", _("That is the chance of the opposite. Take it away from 1."))
ONE_ORDER = Mistake(
    "one-order", _("You have missed the ringed rolls. The dice can fall either way round, and both ways count.")
)
PAIRS_ALIKE = Mistake(
    "pairs-equally-likely",
    _(
        "There are 21 pairs of numbers, but they are not equally likely. Different numbers can fall in two ways, and "
        "a double in only one."
    ),
)
TOTALS_ALIKE = Mistake(
    "totals-equally-likely",
    _(
        "The totals are not equally likely. The ringed totals have one outcome each, and others have more. Count "
        "outcomes, not totals."
    ),
)
OVERLAP = Mistake("overlap", _("What is ringed belongs to both events, and you have counted it twice."))
NOT_BOTH = Mistake("exactly-one", _("You have left out what is ringed. “Or” and “at least one” take in both as well."))
ADDED_ALONG = Mistake(
    "added-along", _("You have added along a path. Each step keeps only a part of what came before, so multiply.")
)
ADDED_TRIES = Mistake(
    "added",
    _("Adding the chances counts a run again for each success in it. Find the chance of no success at all first."),
)
ONE_STEP = Mistake("one-step", _("That is the chance of the first step alone. The ringed steps must happen too."))
ONE_PATH = Mistake("one-path", _("That is one path. The ringed path gives the same result, so add it."))
PUT_BACK = Mistake(
    "put-back", _("You have used the ringed chance again, as if the piece had gone back. There is one fewer now.")
)
KEPT_TOTAL = Mistake(
    "kept-total", _("You have kept the old denominator. Every piece that is drawn leaves one fewer to draw from.")
)
ORDERED = Mistake(
    "ordered", _("You have counted the same group once for each of its orders. Divide by the number of orders.")
)
REVERSED = Mistake(
    "reversed", _("You have turned the question round, and divided by what is ringed. Divide by what is known.")
)
NOT_SHRUNK = Mistake(
    "not-shrunk", _("You have divided by all the cases. Those that are ringed are ruled out by what you know.")
)
IGNORED = Mistake("condition-ignored", _("That was the chance before you knew anything. The ringed cases are now out."))
PLAIN_AVERAGE = Mistake(
    "plain-average", _("You have averaged the values as if they were equally likely. Weigh each by its chance.")
)
NO_LOSS = Mistake("loss-forgotten", _("You have counted only what you may win. The ringed loss counts too."))

LAPLACE = _("Divide the favourable outcomes by all of them. The answer is {answer}.")
FAVOURABLE = _("There are {total} equally likely outcomes. Favourable ones: {count}.")
USE_THE_GRID = _("Each cell is one roll, and all are equally likely. Count the cells that fit.")
MULTIPLY = _("Multiply along the path: {product}.")
FROM_ONE = _("Take that away from 1. The answer is {answer}.")
SO = _("The answer is {answer}.")
