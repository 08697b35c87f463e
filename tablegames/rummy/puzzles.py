"""The themes of the tile rummy puzzles. The solver proves that no lay has more tiles."""

from collections.abc import Hashable

from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle, Puzzles, Theme, last_move
from tablegames.core.text import Catalog, Message, sentences
from tablegames.rummy.strategy import reason_for
from tablegames.rummy.tiles import Tiles, faces

_ = Catalog("tablegames.rummy")

LAY_THEM = _("Lay {tiles} of your tiles, and end your turn.")


class RummyPuzzles(Puzzles):
    themes = (
        Theme(
            "open",
            _("Opening"),
            _("Open with sets from your rack, and end your turn."),
            _("Look for runs of one colour and groups of one number, and add them up."),
            rules=("opening-minimum", "open-first"),
        ),
        Theme(
            "new-set",
            _("Runs and groups"),
            LAY_THEM,
            _("Sort your rack by colour, and then by number."),
            rules=("invalid-set", "set-too-short"),
        ),
        Theme(
            "add-on", _("Add to a set"), LAY_THEM, _("Try both ends of each run, and each group that lacks a colour.")
        ),
        Theme("borrow", _("Borrow a tile"), LAY_THEM, _("A long set can spare a tile, or can be split.")),
        Theme(
            "joker-swap",
            _("The joker swap"),
            LAY_THEM,
            _("A joker on the table can be freed by the tile that it stands for."),
        ),
        Theme(
            "rebuild",
            _("Rebuild the table"),
            LAY_THEM,
            _("Runs side by side can become groups, and groups can become runs."),
        ),
    )

    def outcome(self, match: AnyMatch) -> Hashable:
        return _laid(match)

    def accepts(self, puzzle: Puzzle, match: AnyMatch) -> bool:
        return bool(len(_laid(match)) >= puzzle.facts.get("tiles", 1))

    def reason(self, puzzle: Puzzle, solved: AnyMatch) -> Message:
        last = last_move(solved)
        most = _("No lay here has more tiles.") if puzzle.facts else None
        return sentences(most, _("One way:"), reason_for(solved.state_at(0).turn, last.after.table))


def _laid(match: AnyMatch) -> Tiles:
    """The tiles that the last turn played from the rack, wherever they now are."""
    last = last_move(match)
    return tuple(sorted((faces(*last.after.table) - faces(*last.before.table)).elements()))


PUZZLES = RummyPuzzles
