"""The questions that come up over a checkerboard."""

from dataclasses import replace
from typing import Any

from tablegames.checkers import refusals
from tablegames.checkers.rules import QUIET_MOVES_EACH, REPETITIONS, Checkers
from tablegames.checkers.state import BLACK, WHITE
from tablegames.checkers.tasks.builders import leaves_white
from tablegames.core.reference import Dispute
from tablegames.core.tasks import turn_is_over, wins
from tablegames.core.text import Catalog

_ = Catalog("tablegames.checkers")


def _setup(game: Checkers, position: str) -> dict[str, Any]:
    return {**game.settings(), "position": position}


def _ignoring_a_capture(game: Checkers) -> Dispute:
    compulsory = Dispute(
        id="must-capture",
        question=_("Do I have to capture?"),
        ruling=_("Yes. If you miss a capture, take your move back and make it. The piece is not removed as a penalty."),
        source="added",
        setup=_setup(game, "B:W19,30:B6,15"),
        tried="6-9",
        refused_by=refusals.MUST_CAPTURE.id,
        also=_("huff blow forced compulsory jump eat"),
    )
    if game.must_capture:
        return compulsory
    free = _("Not with this table's options: you may step instead, and there is no penalty.")
    return replace(compulsory, ruling=free, refused_by=None, shows=turn_is_over)


def _going_to_and_fro(game: Checkers) -> Dispute:
    *played, last = ("23-27", "6-10", "27-23", "10-6") * (REPETITIONS - 1)
    drawn = _(
        "Yes: it is a draw once a position has come up {times} times, or after {moves} moves each with no capture "
        "and no move by a man.",
        times=REPETITIONS,
        moves=QUIET_MOVES_EACH,
    )
    return Dispute(
        id="repetition",
        question=_("Our kings just go to and fro. Does it ever end?"),
        ruling=drawn if game.auto_draw else _("Not with this table's options: the draws are off, so play goes on."),
        source="added",
        setup=_setup(game, "W:WK23:BK6"),
        played=tuple(played),
        tried=last,
        shows=lambda match: match.winners == ((BLACK, WHITE) if game.auto_draw else None),
        also=_("draw tie repeat repetition forever"),
    )


def disputes(game: Checkers) -> list[Dispute]:
    return [
        _ignoring_a_capture(game),
        Dispute(
            id="most-pieces",
            question=_("Must I take the most pieces?"),
            ruling=_("No. Choose any capture, large or small. Taking the most is a rule of Spanish draughts."),
            source="added",
            setup=_setup(game, "B:W14,15,24:B10"),
            tried="10x17",
            shows=lambda match: turn_is_over(match) and leaves_white(2)(match),
            also=_("longest biggest maximum choice jump"),
        ),
        Dispute(
            id="stop-halfway",
            question=_("May I stop halfway through a double jump?"),
            ruling=_("No. A piece that has jumped goes on while it can, and no other piece may move."),
            source="added",
            setup=_setup(game, "B:W14,22,32:B3,9"),
            played=("9x18",),
            tried="3-7",
            refused_by=refusals.FINISH_THE_JUMP.id,
            also=_("multiple chain continue capture"),
        ),
        Dispute(
            id="backward",
            question=_("May a man capture backward?"),
            ruling=_("No. Men step and capture forward only. It takes a king to go back."),
            source="box",
            setup=_setup(game, "B:W14,29:B18"),
            tried="18x9",
            refused_by=refusals.MEN_MOVE_FORWARD.id,
            also=_("backwards behind retreat jump"),
        ),
        Dispute(
            id="flying-king",
            question=_("May a king slide along a whole diagonal?"),
            ruling=_("No. A king goes one square, or one jump, at a time. Kings fly in Spanish draughts, not here."),
            source="added",
            setup=_setup(game, "B:W29:BK27"),
            tried="27-9",
            refused_by=refusals.ONE_SQUARE.id,
            also=_("flying queen far distance several squares"),
        ),
        Dispute(
            id="man-takes-king",
            question=_("May a man capture a king?"),
            ruling=_("Yes. A king is captured like any other piece."),
            source="box",
            setup=_setup(game, "B:WK18,29:B14"),
            tried="14x23",
            shows=lambda match: not match.state.kings,
            also=_("queen crown jump eat"),
        ),
        Dispute(
            id="new-king",
            question=_("My man is crowned by a jump. May it jump on as a king?"),
            ruling=_("Not in this move. Being crowned ends it, and your rival plays next."),
            source="added",
            setup=_setup(game, "B:W26,27:B22"),
            tried="22x31x24",
            refused_by=refusals.MOVE_HAS_ENDED.id,
            also=_("promotion queen last row continue capture"),
        ),
        Dispute(
            id="blocked",
            question=_("My rival has pieces, but cannot move. Is it a draw?"),
            ruling=_("No: you win. Nobody may pass, and a player with no legal move loses."),
            source="box",
            setup=_setup(game, "B:W29:B17,25"),
            tried="17-22",
            shows=wins,
            also=_("blocked stuck trapped stalemate skip"),
        ),
        _going_to_and_fro(game),
    ]
