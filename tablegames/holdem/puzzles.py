"""The themes of the hold'em puzzles. Each says what the rival holds, so that its answer is exact."""

from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle, Puzzles, Theme
from tablegames.core.text import Catalog, Message, sentences
from tablegames.holdem.ranking import rank
from tablegames.holdem.words import describe

_ = Catalog("tablegames.holdem")

SHOWN = _("Your rival is all-in, and has let you see {rival}. Call or fold?")


class HoldemPuzzles(Puzzles):
    themes = (
        Theme(
            "stay-in",
            _("Check or call?"),
            _("Stay in the hand, for as few chips as you can."),
            _("You may check only when there is no bet to match."),
            rules=("cannot-check", "nothing-to-call"),
        ),
        Theme(
            "least-raise",
            _("The smallest raise"),
            _("Raise by the least that the rules allow."),
            _("A raise adds at least as much as the last bet or raise did."),
            rules=("minimum-raise",),
        ),
        Theme(
            "read-the-hands",
            _("Who has the better hand?"),
            SHOWN,
            _("Each of you makes the best five cards from your own and the board."),
        ),
        Theme(
            "pot-odds",
            _("Pot odds"),
            SHOWN,
            _("A call costs {cost} to win {pot}. Count the cards that would put you ahead, and compare."),
        ),
        Theme(
            "two-to-come",
            _("More cards to come"),
            SHOWN,
            _("A call costs {cost} to win {pot}, and you would see both the turn and the river."),
        ),
        Theme(
            "catch-a-bluff",
            _("Catch the bluff"),
            _("This rival goes all-in with any cards at all. Call or fold?"),
            _("A call costs {cost} to win {pot}. What share of all hands do you beat?"),
        ),
    )

    def reason(self, puzzle: Puzzle, solved: AnyMatch) -> Message:
        facts = puzzle.facts
        if puzzle.theme == "stay-in":
            return (
                _("There was {cost} to match, so you had to call.", **facts)
                if facts["cost"]
                else _("There was no bet to match, so a check is free.")
            )
        if puzzle.theme == "least-raise":
            return _("The bet stood at {level}, and a raise must add {step} or more.", **facts)
        if puzzle.theme == "read-the-hands":
            start = solved.state_at(0)
            mine, theirs = (
                describe(rank((*start.players[seat].cards, *start.board))) for seat in (start.turn, 1 - start.turn)
            )
            return _("You have {mine}, and your rival has {theirs}.", mine=mine, theirs=theirs)
        odds = _("A call costs {cost} to win {pot}, so it needs {needed:.0%}. Your share is {share:.0%}.", **facts)
        verdict = (
            _("So a call gains in the long run, whatever happens this time.")
            if facts["share"] > facts["needed"]
            else _("So a call loses in the long run.")
        )
        return sentences(odds, verdict)


PUZZLES = HoldemPuzzles
