"""The rules of checkers, on one card."""

from tablegames.checkers.rules import QUIET_MOVES_EACH, REPETITIONS, Checkers
from tablegames.checkers.state import BLACK, CELL, HOME, squares_in
from tablegames.core.reference import RulesCard
from tablegames.core.text import Catalog

_ = Catalog("tablegames.checkers")


def rules_card(game: Checkers) -> RulesCard:
    men = squares_in(HOME[BLACK])
    draws = _(
        "It is a **draw** when the same position comes up {times} times, or after {moves} moves each with no capture "
        "and no move by a man.",
        times=REPETITIONS,
        moves=QUIET_MOVES_EACH,
    )
    return RulesCard(
        set_up=[
            _("Turn the board so that each player has a dark square in the near left corner."),
            _(
                "Each puts {men} **men** on the dark squares of the {rows} nearest rows.",
                men=len(men),
                rows=len({CELL[square].row for square in men}),
            ),
            _("Black starts. Then take turns, one move each."),
        ],
        turn=[
            _("**Step** a man one square diagonally forward, to an empty square."),
            _(
                "Or **capture**: jump a rival piece next to yours, to the empty square behind it, and take it off. "
                "Men jump forward only."
            ),
            _("If you can capture, you must. You choose among captures.")
            if game.must_capture
            else _("You never have to capture. You choose among captures."),
            _("A piece that has jumped must go on jumping while it can."),
            _("A man on the far row is crowned a **king**, and the move ends. Stack a spare piece on it."),
            _("A king steps and jumps backward as well as forward, one square or one jump at a time."),
        ],
        scoring=[
            _("You **win** when your rival has no piece left, or no legal move."),
            draws if game.auto_draw else _("No rule makes a draw: play on until someone wins."),
        ],
    )
