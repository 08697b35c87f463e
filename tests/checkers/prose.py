from statistics import NormalDist

from tablegames.checkers.explorations.counting import SampleSize
from tablegames.checkers.rules import QUIET_MOVES_EACH, REPETITIONS
from tablegames.checkers.state import CELL, SQUARE
from tests.kits import task_match, task_of


def starting_men(match):
    return [CELL[square] for bit, square in SQUARE.items() if bit & match.state.pieces(0)]


def phrases(match):
    men = starting_men(match)
    rows = len({cell.row for cell in men})
    facts = [
        f"{match.game.players} players",
        f"numbered {min(CELL)} to {max(CELL)}",
        f"{len(men)} men",
        f"the {rows} nearest rows",
        f"{QUIET_MOVES_EACH} moves each",
        f"for the {REPETITIONS}rd time",
        f"{match.legal_moves()[4]} is a step",
    ]
    return [*facts, "the 2 kinds of draw", "10x19 is a jump", "10 × 10"]


def task_numbers(match):
    return {"forty-moves": [QUIET_MOVES_EACH - 1, QUIET_MOVES_EACH], "walk": [min(CELL), max(CELL)]}


def task_counts(match):
    men = starting_men(match)

    def moves(task):
        return len(task_of("checkers", task).solution)

    def choices(task):
        return len(task_match("checkers", task).legal_moves())

    def jumps(steps):
        return sum("x" in step for step in steps)

    def neighbours(task):
        state = task_match("checkers", task).state
        (man,), rivals = (
            [CELL[square] for bit, square in SQUARE.items() if bit & state.pieces(seat)] for seat in (0, 1)
        )
        return sum(abs(man.row - cell.row) == abs(man.column - cell.column) == 1 for cell in rivals)

    return {
        **{task: [moves(task)] for task in ("walk", "king-steps")},
        **{task: [neighbours(task)] for task in ("blocked-jump", "no-backward-capture")},
        **{task: [jumps(task_of("checkers", task).solution)] for task in ("king-jumps", "give-one-take-two")},
        "only-forward": [task_match("checkers", "only-forward").state.pieces(0).bit_count()],
        "set-up": [len(men), len({cell.row for cell in men})],
        "choose-more": [choices("choose-more"), moves("choose-more")],
        "choose-less": [jumps(task_of("checkers", "choose-less").mistake)],
        "repeat": [moves("repeat"), REPETITIONS, REPETITIONS - 1],
    }


def odds_phrases(match):
    men = match.state.pieces(0).bit_count()
    return [
        f"{men} against {men - 1}",
        f"{men} men each",
        f"{SampleSize.MOVES} moves are few enough",
        f"{NormalDist().inv_cdf(0.975):.2f} × √({0.5 * 0.5}/n)",
        *(f"{2**2} times {words}" for words in ("as many games", "the games")),  # the margin goes as 1/√n
    ]


def odds_givens():
    return [
        "winning 12 games of 20",
        "20 games",
        "1 in 20, because that is what “95%”",
        "one or 2 branches",
        "2 bars",
        "2 against 1",
        "1/#",
        "question 2",
    ]
