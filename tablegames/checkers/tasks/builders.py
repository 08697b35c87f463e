"""What the tasks are built from. The learner is Black, in seat 0."""

from tablegames.checkers.moves import jumps
from tablegames.checkers.state import BIT, BLACK, WHITE
from tablegames.core.match import AnyMatch
from tablegames.core.tasks import Goal, turn_is_over
from tablegames.core.text import Catalog

_ = Catalog("tablegames.checkers")


def reaches(square: int) -> Goal:
    return lambda match: bool(match.state.pieces(BLACK) & BIT[square])


def leaves_white(pieces: int) -> Goal:
    return lambda match: match.state.pieces(WHITE).bit_count() == pieces


def is_safe(match: AnyMatch) -> bool:
    return turn_is_over(match) and not jumps(match.state.position, match.state.pieces(WHITE))


STEP_RULE = _("A man steps one square diagonally forward, up the board.")
JUMP_RULE = _("Jump over a rival piece next to yours, onto the empty square just behind it.")
GO_ON_RULE = _("A piece that has jumped goes on jumping while it can, and may change direction.")
KING_RULE = _("A king steps or jumps along any diagonal, but only one square or one jump at a time.")
CHOICE_RULE = _("When there are several captures, you may choose any of them, large or small.")
NO_CAPTURE = _("That move captured nothing.")
USE = _("Use the piece on {square}.")
MOVE = _("Move from {start} to {end}.")
