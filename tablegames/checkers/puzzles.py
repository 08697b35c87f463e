"""The themes of the checkers puzzles. Each answer is proved by a search of every move."""

from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle, Puzzles, Theme
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.checkers")

CAPTURES_COUNT = _("Captures are compulsory, so look for a move that leaves your rival no choice.")


class CheckersPuzzles(Puzzles):
    themes = (
        Theme(
            "only-move",
            _("The compulsory capture"),
            _("Only one move is legal. Find it."),
            _("If you can capture, you must."),
            rules=("must-capture",),
        ),
        Theme(
            "double-jump",
            _("The double jump"),
            _("Capture as many pieces as you can in this turn."),
            _("After a jump, look for another with the same piece."),
            rules=("finish-the-jump",),
        ),
        Theme(
            "crown",
            _("Crown a king"),
            _("Crown a king in this turn."),
            _("A man is crowned on the far row."),
            rules=("men-move-forward",),
        ),
        Theme(
            "stay-safe",
            _("Save your piece"),
            _("Most moves here lose a piece. Find one that does not."),
            _("See what your rival threatens. You can step away, or fill the square behind."),
        ),
        Theme("shot", _("Give one, take more"), _("Give a piece away, and come out ahead."), CAPTURES_COUNT),
        Theme(
            "trap",
            _("The trap"),
            _("Find the move that wins a piece, whatever your rival does."),
            _("Attack a piece that cannot get away, or attack in more than one place."),
        ),
        Theme(
            "win",
            _("Win by force"),
            _("Find the move that wins the game within {moves} turns of yours."),
            _("You also win when your rival cannot move."),
        ),
    )

    def reason(self, puzzle: Puzzle, solved: AnyMatch) -> Message:
        told = {
            "only-move": _("There was a capture, so no step was allowed."),
            "double-jump": _("It captures {taken} pieces, and no other turn takes more."),
            "crown": _("The man has reached the far row, so it is now a king."),
            "stay-safe": _("Your rival can win nothing now. After {wrong}, for one, comes {line}."),
            "win": _("Your rival has no way out. Play may go {line}."),
        }.get(puzzle.theme, _("You come out ahead against every reply. Play may go {line}."))
        return told(**puzzle.facts)


PUZZLES = CheckersPuzzles
