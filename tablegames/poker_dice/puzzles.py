"""The themes of the poker dice puzzles. They are for two players and one round, where every answer is exact."""

from collections.abc import Hashable

from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle, Puzzles, Theme
from tablegames.core.text import Catalog, Message, sentences
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")

BEST_CHOICE = _("Hold some dice or stand. Go for the best chance to win the round.")


class PokerDicePuzzles(Puzzles):
    themes = (
        Theme(
            "hold-the-match",
            _("Hold what matches"),
            _("Hold the dice that match, and throw the rest."),
            _("Tap the dice to hold. A die that matches nothing is thrown again."),
            rules=("nothing-to-throw",),
        ),
        Theme(
            "who-is-ahead",
            _("Who is ahead?"),
            _("Stand if your hand beats your rival's. If it does not, throw all five dice."),
            _("Compare the kinds of hand first, and then their faces."),
        ),
        Theme(
            "beat-the-hand",
            _("Beat the hand"),
            BEST_CHOICE,
            _("Work out which hands would beat your rival's, and aim for the likeliest."),
        ),
        Theme(
            "first-to-throw",
            _("First to throw"),
            BEST_CHOICE,
            _("Your rival throws after you, so a middling hand is seldom enough."),
        ),
        Theme("break-it-up", _("Break it up"), BEST_CHOICE, _("Dice that match can still be the wrong ones to hold.")),
    )

    def outcome(self, match: AnyMatch) -> Hashable:
        return tuple((move.action, *sorted(move.dice)) for move in match.moves)

    def reason(self, puzzle: Puzzle, solved: AnyMatch) -> Message:
        start, rank = solved.copy_at(0), PokerDice().rank
        if puzzle.theme == "hold-the-match":
            return _(
                "Those dice make {hand}, and the others add nothing to it.", hand=rank(start.state.turn.dice).label
            )
        if puzzle.theme == "who-is-ahead":
            mine, theirs = rank(start.state.turn.dice), rank(start.state.hands[0].dice)
            told = (
                _("You have {mine}, and that beats your rival's dice: {theirs}.")
                if mine > theirs
                else _("You have {mine}, and that loses to your rival's dice: {theirs}.")
            )
            return told(mine=mine.label, theirs=theirs.label)
        first = next(each for each in start.advice() if str(each.moves[0]) == puzzle.answers[0][0])
        return sentences(
            first.reason, _("You win {best:%} of rounds this way, and {second:%} with the next best.", **puzzle.facts)
        )


PUZZLES = PokerDicePuzzles
