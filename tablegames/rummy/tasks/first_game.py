"""The guided first game: one hand, with racks that soon bring up each rule."""

from tablegames.core.first_game import FirstGame, Moment, Remark, at_once, at_the_end
from tablegames.core.text import Catalog
from tablegames.rummy.rules import Rummy
from tablegames.rummy.solver import best_table
from tablegames.rummy.tiles import JOKER, JOKER_PENALTY, RACK_SIZE, SHORTEST_SET, faces, readings

_ = Catalog("tablegames.rummy")
OPENING = Rummy().opening
FIRST_DRAW = ("K11", "R4")
RACKS = ("R10 R11 R12 K7 B7 G7 B9 * B11 G13 R5 G5 K1 K4", "K2 K3 K4 K5 R4 B4 G4 G10 G11 G12 R1 B6 K13 R8")


def _turn_begins(moment: Moment) -> bool:
    return bool(moment.legal) and moment.view.working == moment.view.table


def _most_tiles(moment: Moment, *, rearranging: bool) -> int:
    turn = moment.view.turn
    table = best_table(turn.rack, turn.table, turn.opened, OPENING, rearranging)
    return faces(*table).total() - faces(*turn.table).total()


def _can_borrow(moment: Moment) -> bool:
    return _turn_begins(moment) and _most_tiles(moment, rearranging=True) > _most_tiles(moment, rearranging=False)


def _table_has(moment: Moment, *, run: bool) -> bool:
    return any([reading.run for reading in readings(row)] == [run] for row in moment.view.working)


def _went_out(moment: Moment, seat: int) -> bool:
    return moment.over and not moment.view.sizes[seat]


REMARKS = (
    Remark(
        "deal",
        _(
            "You drew the higher tile, so you start. Be first to lay all {size} of yours. **Open** with sets worth "
            "{points} or more: try your high red tiles.",
            size=RACK_SIZE,
            points=OPENING,
        ),
        at_once,
    ),
    Remark(
        "ending",
        _("You have **gone out**, and won! You score the numbers left on your rival's rack."),
        lambda moment: _went_out(moment, 0),
    ),
    Remark(
        "ending",
        _(
            "Your rival has **gone out**, and scores the numbers left on your rack. A joker there counts {points}.",
            points=JOKER_PENALTY,
        ),
        lambda moment: _went_out(moment, 1),
    ),
    Remark(
        "ending",
        _(
            "The pool is empty, and you both passed. The lower rack wins, and scores the gap. Equal racks share the "
            "win."
        ),
        at_the_end,
    ),
    Remark(
        "ending",
        _("Your rack is empty and every set is valid. Press “End turn” to win."),
        lambda moment: "end" in moment.legal and not moment.view.rack,
    ),
    Remark(
        "opening",
        _("That is enough to open. Lay more sets if you have them, and then press “End turn”."),
        lambda moment: "end" in moment.legal and not moment.view.opened[0],
    ),
    Remark(
        "opening",
        _("You have nothing to lay this turn. Press “Draw a tile”: that ends your turn."),
        lambda moment: _turn_begins(moment) and "draw" in moment.legal and not _most_tiles(moment, rearranging=True),
    ),
    Remark(
        "rearranging",
        _(
            "You can lay more this turn if you move tiles that are on the table. Leave every set valid, or ask for a "
            "hint."
        ),
        _can_borrow,
    ),
    Remark(
        "adding",
        _("You have opened, so you may add single tiles to any set, whoever laid it. New sets may be of any value."),
        lambda moment: moment.legal and moment.view.opened[0],
    ),
    Remark(
        "jokers",
        _("The **joker** on the table stands for a tile that its set needs. To free it later, play that tile."),
        lambda moment: any(JOKER in row and readings(row) for row in moment.view.working),
    ),
    Remark(
        "groups",
        _("There is a **group** on the table: one number, with no colour repeated."),
        lambda moment: _table_has(moment, run=False),
    ),
    Remark(
        "runs",
        _("There is a **run** on the table: numbers in a row, all of one colour."),
        lambda moment: _table_has(moment, run=True),
    ),
    Remark(
        "runs",
        _("A set needs {fewest} tiles or more. The ✕ goes when it is a run or a group.", fewest=SHORTEST_SET),
        lambda moment: any(len(row) < SHORTEST_SET for row in moment.view.working),
    ),
)
FIRST_GAME = FirstGame(setup={"seed": 0, "chance": [*FIRST_DRAW, *RACKS]}, remarks=REMARKS)
