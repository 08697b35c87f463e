"""The themes of the 5000 puzzles. They are for two players under the usual rules, where every answer is exact."""

from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle, Puzzles, Theme
from tablegames.core.text import Catalog, Message, sentences

_ = Catalog("tablegames.five_thousand")

THROW_OR_BANK = _("Throw again, or bank? Choose what gives you the better chance to win the game.")


class FiveThousandPuzzles(Puzzles):
    themes = (
        Theme(
            "score-most",
            _("What scores?"),
            _("Set aside the dice that score the most."),
            _("Look for a combination before you count single dice."),
            rules=("die-does-not-score", "must-keep"),
            steps=1,
        ),
        Theme(
            "opening",
            _("Opening"),
            _("Bank if the rules let you. If they do not, throw."),
            _("Until your first bank, a turn must reach the opening score."),
            rules=("opening-minimum",),
        ),
        Theme(
            "throw-or-bank",
            _("Throw or bank?"),
            THROW_OR_BANK,
            _("Weigh the points at stake against the number of dice left."),
        ),
        Theme(
            "which-dice",
            _("Which dice?"),
            _("Set dice aside, and then throw or bank. Go for the best chance to win."),
            _("You need not take every die that scores. More dice are safer to throw."),
        ),
        Theme(
            "endgame",
            _("Near the goal"),
            THROW_OR_BANK,
            _("Look at both scores. How many more turns are you likely to get?"),
        ),
    )

    def reason(self, puzzle: Puzzle, solved: AnyMatch) -> Message:
        if puzzle.theme == "score-most":
            return _("Those score {points}, and no other choice scores as much.", **puzzle.facts)
        if puzzle.theme == "opening":
            told = _("You have not opened yet. Opening takes {opening}, and this turn has {points}.")
            return (told if puzzle.facts["first"] else _("You have opened already, so you may bank any points."))(
                **puzzle.facts
            )
        first = next(each for each in solved.copy_at(0).advice() if str(each.moves[0]) == puzzle.answers[0][0])
        return sentences(
            first.reason, _("You win {best:%} of games this way, and {second:%} with the next best.", **puzzle.facts)
        )


PUZZLES = FiveThousandPuzzles
