"""The themes of the backgammon puzzles. An answer is forced, or clearly ahead one roll deeper than the coach looks."""

from collections.abc import Mapping
from typing import Any, ClassVar

from tablegames.backgammon.reasons import reason_for
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle, Puzzles, Theme
from tablegames.core.text import Catalog, Message, sentences

_ = Catalog("tablegames.backgammon")

BEST_PLAY = _("Find the best play of this roll.")
ONLY_PLAY = _("There is only one legal way to play this roll. Find it.")


class BackgammonPuzzles(Puzzles):
    options: ClassVar[Mapping[str, Any]] = {"cube": False}
    themes = (
        Theme(
            "enter",
            _("Off the bar"),
            ONLY_PLAY,
            _("A checker on the bar must come in first, on a point that is open."),
            rules=("bar-first", "point-closed"),
        ),
        Theme(
            "forced",
            _("The forced play"),
            ONLY_PLAY,
            _("Play both dice if you can. If only one can be played, try the larger."),
            rules=("play-both-dice", "play-larger-die", "must-move"),
        ),
        Theme(
            "bear-off",
            _("Bearing off"),
            BEST_PLAY,
            _("Bring every checker home, and then take off all that you safely can."),
            rules=("higher-checker-first",),
        ),
        Theme("hit", _("The hit"), BEST_PLAY, _("Look for a rival's blot that you can land on.")),
        Theme(
            "make-a-point",
            _("Making a point"),
            BEST_PLAY,
            _("Look for a point on which you can have a pair of checkers."),
        ),
        Theme("escape", _("The escape"), BEST_PLAY, _("Can one of your back checkers get out?")),
        Theme("play-safe", _("Playing safe"), BEST_PLAY, _("Count the rolls that would hit you after each play.")),
    )

    def reason(self, puzzle: Puzzle, solved: AnyMatch) -> Message:
        start, end = solved.state_at(0), solved.state
        deed = reason_for(start.board, (end.sides[start.turn], end.sides[1 - start.turn]))
        if not puzzle.facts:
            return sentences(_("No other play is legal."), deed)
        return sentences(deed, _("The next best play gives up about {lead:.2f} points a game.", **puzzle.facts))


PUZZLES = BackgammonPuzzles
