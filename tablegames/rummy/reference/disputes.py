"""The questions that come up at a rummy table."""

from typing import Any

from tablegames.core.reference import Dispute
from tablegames.core.text import Catalog
from tablegames.rummy import refusals
from tablegames.rummy.rules import Rummy
from tablegames.rummy.state import write_table
from tablegames.rummy.tiles import JOKER_PENALTY, NUMBERS

_ = Catalog("tablegames.rummy")


def disputes(game: Rummy) -> list[Dispute]:
    return [*_about_jokers(game), *_about_opening(game), *_about_sets(game), *_about_the_pool(game)]


def _setup(game: Rummy, rack: str, fields: str, pool: str = "G1 R2 B13 K12") -> dict[str, Any]:
    position = f"{rack} / K1 B2 G13; {fields}; pool {pool}"
    return {"position": position, "jokers": game.jokers, "opening": game.opening}


def _about_jokers(game: Rummy) -> list[Dispute]:
    """The disputes about jokers. Without them, only the question of taking a tile back is left."""
    keeping = Dispute(
        id="back-to-rack",
        question=_("May I keep a joker that I have freed?") if game.jokers else _("May I take a tile for my rack?"),
        ruling=_("No. No tile goes from the table to a rack: it must be in some set when your turn ends."),
        source="box",
        setup=_setup(game, "B6 K10 R3", "table B5 * B7" if game.jokers else "table B5 B6 B7"),
        played=("B6>1.2",),
        tried="1.3>rack" if game.jokers else "1.4>rack",
        refused_by=refusals.TABLE_TILES_STAY.id,
        also=_("save, hand, later, pick up"),
    )
    taking = Dispute(
        id="take-joker",
        question=_("May I take that joker?"),
        ruling=_("Only once you have opened, and by playing the tile that it stands for from your rack in that turn."),
        source="box",
        setup=_setup(game, "K10 K11 R3", "table B5 B6 B7 *"),
        played=("K10>new", "K11>2", "1.4>2"),
        tried="end",
        refused_by=refusals.JOKER_NEEDS_ITS_TILE.id,
        also=_("wild, swap, replace, steal, free"),
    )
    return [taking, keeping] if game.jokers else [keeping]


def _about_opening(game: Rummy) -> list[Dispute]:
    adding = Dispute(
        id="add-while-opening",
        question=_("I have just laid my opening. May I add to other sets now?"),
        ruling=_("No. You may add to the table's sets, or change them, from your next turn."),
        source="box",
        setup=_setup(game, "R12 K12 G12 B11 K4", "table B8 B9 B10; opened 1", pool="G1 R2 B13"),
        played=("R12>new", "K12>2", "G12>2"),
        tried="B11>1",
        refused_by=refusals.OPEN_FIRST.id,
        also=_("first, initial, meld, same turn"),
    )
    joker = Dispute(
        id="joker-in-opening",
        question=_("What does a joker count in an opening?"),
        ruling=_("The number that it stands for. It counts {points} only when left on a rack.", points=JOKER_PENALTY),
        source="box",
        setup=_setup(game, "R8 R9 * K3", "opened none"),
        played=("R8>new", "R9>1", "*>1"),
        shows=lambda match: match.view(0).opening_points == 8 + 9 + 10,
        also=_("wild, value, worth, points, first"),
    )
    together = Dispute(
        id="sets-together",
        question=_("May I open with several small sets?"),
        ruling=_("Yes, if together they add up to {points} or more in one turn.", points=game.opening),
        source="box",
        setup=_setup(game, "K11", "working B3 B4 B5, K5 G5 R5; opened none"),
        shows=lambda match: match.view(0).opening_points == 3 + 4 + 5 + 3 * 5,
        also=_("first, initial, meld, points"),
    )
    return [adding, joker if game.jokers else together] if game.opening else [adding]


def _about_sets(game: Rummy) -> list[Dispute]:
    ends = {"low": min(NUMBERS), "high": max(NUMBERS)}
    return [
        Dispute(
            id="wrap",
            question=_("May a {low} follow a {high}?", **ends),
            ruling=_("No. The {low} is always the lowest tile, and a run stops at {high}.", **ends),
            source="added",
            setup=_setup(game, "K4", "working R12 R13 R1; opened 0 1"),
            tried="end",
            refused_by=refusals.INVALID_SET.id,
            also=_("wrap, round the corner, ace, sequence"),
        ),
        Dispute(
            id="colour-twice",
            question=_("May a group repeat a colour?"),
            ruling=_("No. Every tile of a group has a different colour."),
            source="box",
            setup=_setup(game, "K4", "working R7 K7 R7; opened 0 1"),
            tried="end",
            refused_by=refusals.INVALID_SET.id,
            also=_("same, identical, twins, color"),
        ),
        Dispute(
            id="split-run",
            question=_("May I split a run to fit my tile in?"),
            ruling=_("Yes, once you have opened, if every set is valid when your turn ends."),
            source="box",
            setup=_setup(game, "R6 K11", "table R4 R5 R6 R7 R8"),
            played=("1.4>new", "1.4>2", "R6>2"),
            tried="end",
            shows=lambda match: match.seat == 1 and write_table(match.state.table) == "R4 R5 R6, R6 R7 R8",
            also=_("break, rearrange, move, middle"),
        ),
    ]


def _about_the_pool(game: Rummy) -> list[Dispute]:
    return [
        Dispute(
            id="lay-drawn-tile",
            question=_("May I lay the tile that I have just drawn?"),
            ruling=_("Not until your next turn. You either lay or draw, and drawing ends your turn."),
            source="added",
            setup=_setup(game, "K4 R11", "table B5 B6 B7", pool="B8"),
            played=("draw",),
            shows=lambda match: match.seat == 1 and str(match.state.racks[0][-1]) == "B8",
            also=_("pool, pick, take, straight away"),
        ),
        Dispute(
            id="pool-empty",
            question=_("The pool is empty and nobody can lay. Who wins?"),
            ruling=_("Once everyone has passed, the rack that counts least wins, however many tiles it has."),
            source="added",
            setup=_setup(game, "R1 K2 B3 G4", "table B7 B8 B9; passes 1", pool="none"),
            played=("pass",),
            shows=lambda match: match.winners == (0,),
            also=_("stuck, blocked, run out, score, end"),
        ),
    ]
