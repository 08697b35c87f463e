from statistics import NormalDist

from tablegames import new_match
from tablegames.checkers.rules import QUIET_MOVES_EACH, REPETITIONS
from tablegames.checkers.state import CELL, SQUARE
from tablegames_widgets.checkers.explorations.counting import SampleSize


def phrases(match):
    men = [CELL[square] for bit, square in SQUARE.items() if bit & match.state.pieces(0)]
    rows = len({cell.row for cell in men})
    directions = len(new_match("checkers", position="B:W32:BK14").legal_moves())
    facts = [
        f"{match.game.players} players",
        f"numbered {min(CELL)} to {max(CELL)}",
        f"{len(men)} men",
        f"the {rows} nearest rows",
        f"squares of {rows} rows",
        f"all {directions} directions",
        f"{QUIET_MOVES_EACH} moves each",
        f"for the {REPETITIONS}rd time",
        f"position {REPETITIONS} times",
        f"{match.legal_moves()[4]} is a step",
    ]
    return [*facts, "the 2 kinds of draw", "10x19 is a jump", "10 × 10"]


def task_numbers(match):
    return {"forty-moves": [QUIET_MOVES_EACH - 1]}


def odds_phrases(match):
    men = match.state.pieces(0).bit_count()
    facts = [
        f"{men} against {men - 1}",
        f"{SampleSize.MOVES} moves are few enough",
        f"{NormalDist().inv_cdf(0.975):.2f} × √({0.5 * 0.5}/n)",
    ]
    return [
        *facts,
        "winning 12 games of 20",
        "20 games",
        "1 in 20, because that is what “95%”",
        "each line is 10 times more",
    ]
