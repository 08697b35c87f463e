"""The tasks that teach what dice are worth. Each is about one throw."""

from tablegames.core.tasks import Answer, Question
from tablegames.core.text import Catalog, verbatim
from tablegames.five_thousand.scoring import points
from tablegames.five_thousand.tasks.builders import best_keep, numbers, worth

_ = Catalog("tablegames.five_thousand")
SINGLES_RULE = _("Each 1 scores 100 and each 5 scores 50. No other die scores by itself.")
TRIPLE_RULE = _("Three alike score 100 times their face, but three 1s score 1000. A pair earns nothing extra.")
STRAIGHT_RULE = _("A straight takes all five dice: 1-2-3-4-5 or 2-3-4-5-6, in any order. It scores 1500.")
BIG_RULE = _("Four alike score twice the triple, and five alike score four times the triple.")
ONE_THROW_RULE = _("Dice make a combination only if they fall together, in the same throw.")


SINGLES = (
    best_keep(
        "one",
        "36124",
        "6",
        SINGLES_RULE,
        _("Look for the die with a single spot."),
        _("A 1 scores 100, and it is the best die there is."),
        _("You have thrown five dice. Tap the 1, and then press Set aside to score it."),
        rule=_(
            "The aim is 5000 points. After a throw you **set aside** dice that score: each 1 is 100 and each 5 "
            "is 50. No other die scores alone."
        ),
    ),
    best_keep(
        "ones-and-fives",
        "56153",
        "1556",
        SINGLES_RULE,
        _("Three of these dice score. The 6 is not one of them."),
        _("100 + 50 + 50 makes 200. The 6 has the most spots, and scores nothing."),
        rule=_(
            "You get **one choice for each throw**. Tap all the dice that you want, and only then press Set "
            "aside: you cannot add more afterwards."
        ),
    ),
    worth(
        "not-spots",
        "151",
        {7: _("That adds up the spots. In this game a 1 is worth more than a 5."), 150: _("Each 1 counts.")},
        (SINGLES_RULE, _("There are two 1s and one 5.")),
        _("100 + 50 + 100. Never add up the spots."),
    ),
)

COMBINATIONS = (
    best_keep(
        "triple",
        "42464",
        "44",
        TRIPLE_RULE,
        _("One face shows three times."),
        _("Three 4s score 400, though one or two would score nothing."),
        _("There is no 1 and no 5, but this throw scores. Set aside the three dice that match."),
        rule=_(
            "Three alike are a **triple**, worth 100 times their face: three 6s are 600. Three 1s are special, "
            "and score 1000."
        ),
    ),
    best_keep(
        "pairs",
        "63536",
        "566",
        TRIPLE_RULE,
        _("No face shows three times, so look for dice that score alone."),
        _("Two pairs look good and score nothing. Only the 5 counts."),
        rule=_("Two alike earn nothing extra, and neither do two pairs."),
    ),
    worth(
        "three-ones",
        "111",
        {300: _("That counts them one by one. Together they are worth much more."), 100: _("Even one 1 scores that.")},
        (TRIPLE_RULE, _("The 1s are the exception among triples.")),
        _("Three 1s are the best triple of all."),
    ),
    best_keep(
        "straight",
        "53624",
        "5",
        STRAIGHT_RULE,
        _("Put the dice in order in your head, from the lowest up."),
        _("2-3-4-5-6 is a straight: 1500, where the 5 alone gives 50."),
        rule=_("A **straight** is 1-2-3-4-5 or 2-3-4-5-6, in any order, and scores 1500. It takes all five dice."),
    ),
    best_keep(
        "four-in-a-row",
        "24134",
        "1234",
        STRAIGHT_RULE,
        _("A straight would need a 5, and there is none."),
        _("Four in a row is no straight, so only the 1 scores."),
    ),
)

BIG_SETS = (
    best_keep(
        "four-alike",
        "33633",
        "333",
        BIG_RULE,
        _("Count the 3s."),
        _("The fourth 3 doubles the triple: 300 to 600."),
        rule=_("Four alike score twice their triple, and five alike score four times their triple."),
    ),
    worth(
        "five-alike",
        "44444",
        {
            1200: _("The fifth die doubles the score again. It does not add another triple."),
            800: _("That is the score of four 4s."),
            5000: _("Only five 1s and five 5s are worth that much."),
        },
        (BIG_RULE, _("Start from three 4s, and double for each extra die.")),
        _("400 for three, 800 for four, 1600 for five."),
    ),
    Question(
        id="five-ones",
        rule=_("Five 5s score 5000, which you still have to bank. Five 1s win the game on the spot."),
        prompt=_("Which throw wins the game the moment it lands, with nothing to set aside or bank?"),
        pieces=tuple(f"{face}#{place}" for place, face in enumerate("156")),
        answers={
            "1": Answer(_("Five 1s")),
            "5": Answer(_("Five 5s"), _("Five 5s score 5000, but like any other points they have to be banked.")),
            "6": Answer(_("Five 6s"), _("Five 6s score four times their triple, and the game goes on.")),
        },
        hints=(
            _("Two throws are worth 5000, and one of them ends the game at once."),
            _("It is made of the die that scores most alone."),
            _("Five 1s"),
        ),
        praise=_("Five 1s win on the spot, even before you have opened."),
        solution=("1",),
        mistake=("5",),
    ),
    best_keep(
        "plain-sets",
        "25222",
        "22225",
        _("Under this rule, a die beyond a triple scores only if it is a 1 or a 5."),
        _("One of the 2s has to stay on the table."),
        _("The fourth 2 adds nothing here. Agree on this rule before you start."),
        _("At this table, four alike score nothing extra. Set aside as many points as you can."),
        big_sets=False,
        rule=_(
            "Some tables give nothing extra for four or five alike. There, a die beyond a triple scores only if "
            "it is a 1 or a 5."
        ),
    ),
)

ONE_THROW = (
    best_keep(
        "late-die",
        "45",
        "45",
        ONE_THROW_RULE,
        _("The new 4 cannot join the old ones."),
        _("The 4 came a throw too late, so only the 5 scores."),
        _("You set aside three 4s, and threw the other two dice. Set aside all that scores now."),
        aside="444",
        rule=_(
            "A triple or a straight must fall in a single throw. A new die never joins those that you set aside "
            "earlier."
        ),
    ),
    Question(
        id="one-then-two",
        prompt=_("You set aside a 1, and have now thrown two more. If you take both, what is the turn worth?"),
        setup={"position": "scores 1000 800; aside 1; thrown 1416"},
        answers=numbers(
            points("1", True) + points("11", True),
            {
                1000: _("Three 1s score 1000 only when they fall in one throw."),
                200: _("The first 1 still counts. A turn's points add up."),
            },
        ),
        hints=(ONE_THROW_RULE, _("Score each throw by itself, and add."), verbatim("100 + 200")),
        praise=_("100 from one throw and 200 from the next. They are not a triple."),
        solution=("300",),
        mistake=("1000",),
    ),
)
