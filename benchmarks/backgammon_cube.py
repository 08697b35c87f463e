"""How much the backgammon coach gives up on close cube decisions, judged by GNU Backgammon at 2 plies.

    python -m benchmarks.backgammon_cube [--decisions 320] [--seed 1]

It needs Debian's `gnubg`. The positions are sampled from fresh games that the network plays against itself, each with
the cube either in the middle or owned by the player on roll. Play is for money, with no Jacoby rule and no beavers.
A decision is close if the judge puts its two choices within 0.2 of each other: to roll or to double, and to take or to
drop. Losses are per stake. Half of the decisions are answers, which are rarer in play and much harder. One position
may give a decision of each kind.
"""

import argparse
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from tablegames.backgammon import cube
from tablegames.backgammon.evaluation import after_each_roll, at_a_glance
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.stakes import Stakes
from tablegames.backgammon.state import CHECKERS, OFF, START, Action, Move, Phase, State, dice_to_play, in_contact
from tablegames.backgammon.xgid import write_xgid
from tablegames.core.advice import strategy_for
from tablegames.core.odds import Tally

GNUBG = shutil.which("gnubg") or "/usr/games/gnubg"
CLOSE, BLUNDER = 0.2, 0.08
TARGET_LOSS, TARGET_BLUNDERS, TARGET_SECONDS = 0.010, 0.02, 1
SAMPLED = 0.15
"""Only some turns of a game are used, so that neighbouring positions do not narrow the interval."""
BATCH = 200
FAR = 0.6
"""To save time, the judge skips a position whose choices it puts this far apart without looking ahead."""
SURE = 0.999
"""A game that is won or lost this surely holds no decision: to cash it and to play on are the same."""

Values = dict[Move, float]


class Verdict(NamedTuple):
    """GNU Backgammon's figures for the player on roll."""

    wins: float
    rolling: float
    taken: float

    def values(self, phase: Phase) -> Values:
        if phase is Phase.DOUBLED:
            return {Action.TAKE: -self.taken, Action.DROP: -1.0}
        return {Action.ROLL: self.rolling, Action.DOUBLE: min(1.0, self.taken)}

    def choice(self, phase: Phase) -> Move:
        values = self.values(phase)
        return max(values, key=values.__getitem__)

    def gap(self, phase: Phase) -> float:
        one, other = self.values(phase).values()
        return abs(one - other)


class Decision(NamedTuple):
    state: State
    values: Values
    """By the judge."""
    unaided: Move
    """What GNU Backgammon chooses without looking ahead."""

    def loss(self, move: Move) -> float:
        return max(self.values.values()) - self.values[move]


def ask_gnubg(states: Sequence[State], plies: int) -> list[Verdict]:
    commands = ["set display off", "set output digits 4", f"set evaluation cubedecision evaluation plies {plies}"]
    commands += [line for state in states for line in (f"set xgid {write_xgid(state)}", "hint")]
    with tempfile.TemporaryDirectory() as folder:
        command, script = [GNUBG, "-t", "-q", "-r", "-s", folder, "-l", "C"], "\n".join(commands) + "\n"
        output = subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout
    figures = (
        r"cubeless equity.*\n\s+([\d.]+)",
        r"\d\. No (?:re)?double\s+(\S+)",
        r"\d\. (?:Red|D)ouble, take\s+(\S+)",
    )
    columns = [map(float, re.findall(figure, output)) for figure in figures]
    return [Verdict(*row) for _state, *row in zip(states, *columns, strict=True)]


def positions(rng: Random) -> Iterator[State]:
    while True:
        board, dice = (START, START), rng.sample(range(1, 7), 2)
        while (end := at_a_glance(board, dice_to_play(*dice), Stakes())[0].board)[0][OFF] < CHECKERS:
            board, dice = (end[1], end[0]), [rng.randint(1, 6), rng.randint(1, 6)]
            if rng.random() < SAMPLED:
                centred = State(board, phase=Phase.ROLL)
                yield rng.choice([centred, centred._replace(cube=2, cube_owner=0)])


def close_decisions(rng: Random, count: int) -> Iterator[Decision]:
    sampled, wanted = positions(rng), {Phase.ROLL: count // 2, Phase.DOUBLED: count - count // 2}
    while phases := [phase for phase in wanted if wanted[phase]]:
        states = list(islice(sampled, BATCH))
        screened = {
            state: shallow
            for state, shallow in zip(states, ask_gnubg(states, 0), strict=True)
            if any(shallow.gap(phase) <= FAR for phase in phases)
        }
        for (state, shallow), deep in zip(screened.items(), ask_gnubg(list(screened), 2), strict=True):
            for phase in phases:
                if wanted[phase] and deep.gap(phase) <= CLOSE and 1 - SURE < deep.wins < SURE:
                    wanted[phase] -= 1
                    yield Decision(state._replace(phase=phase), deep.values(phase), shallow.choice(phase))


def summary(losses: Sequence[float]) -> str:
    tally, blunders = Tally(), sum(loss > BLUNDER for loss in losses)
    for loss in losses:
        tally.add(loss)
    mean = tally.mean()
    return f"{mean.value:.4f} ({max(0, mean.low):.4f} to {mean.high:.4f}) {blunders:3} = {blunders / len(losses):5.1%}"


def main(decisions: int = 320, seed: int = 1) -> None:
    strategy, seconds = strategy_for(Backgammon()), []
    groups: dict[str, list[tuple[float, ...]]] = {
        name: [] for name in ("doubling", "answering", "first doubles", "redoubles", "contact", "races", "together")
    }
    for decision in close_decisions(Random(seed), decisions):
        state = decision.state
        forget()
        started = time.process_time()
        choice = strategy.advice(state)[0].moves[0]
        seconds.append(time.process_time() - started)
        quick = cube.quick_look(state.board, strategy.stakes(state))
        at_first = Verdict(quick.chances.win, quick.rolling, quick.taken).choice(state.phase)
        for name in (
            "doubling" if state.phase is Phase.ROLL else "answering",
            "first doubles" if state.cube_owner is None else "redoubles",
            "contact" if in_contact(state.board) else "races",
            "together",
        ):
            groups[name].append(tuple(map(decision.loss, (choice, at_first, decision.unaided))))
    print(f"Backgammon's cube, seed {seed}. Close: the choices are within {CLOSE}, by GNU Backgammon at 2 plies.")
    print(f"Mean loss (95% interval), and the decisions that lose more than {BLUNDER}:")
    print(f"{'':21}{'the coach':41}{'its first look, one roll ahead':41}GNU Backgammon at 0 plies")
    for name, rows in groups.items():
        if len(rows) > 1:
            print(f"{name:14}{len(rows):5}  " + "   ".join(map(summary, zip(*rows, strict=True))))
    print(f"CPU a hint: {sorted(seconds)[len(seconds) * 95 // 100]:.3f} s at the 95th percentile, ", end="")
    print(f"{max(seconds):.3f} s at most.")
    print(f"The targets: {TARGET_LOSS:.3f} or less together, under {TARGET_BLUNDERS:.0%}, under {TARGET_SECONDS} s.")


def forget() -> None:
    """So that an answer is not timed on the work done for its double."""
    after_each_roll.cache_clear()
    cube.weigh.cache_clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--decisions", type=int, default=320)
    parser.add_argument("--seed", type=int, default=1)
    main(**vars(parser.parse_args()))
