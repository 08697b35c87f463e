"""`tablegames check`: replay game records through the rules, and print a line for each game."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import Any

from tablegames.core.errors import BadInput
from tablegames.core.records import Entry, one_line
from tablegames.core.text import Catalog, Message, verbatim
from tablegames.records import read_games
from tablegames_widgets.app.terminal import Say, cause_of

_ = Catalog("tablegames.records")
LONGEST_PATH = 4096


def add_command(commands: Any, parents: Sequence[argparse.ArgumentParser], say: Say) -> None:
    check = commands.add_parser(
        "check", parents=parents, help=say(_("check that the games in PDN, MAT or PHH files are legal"))
    )
    check.add_argument("files", nargs="+", type=Path, metavar=say(_("FILE")))
    check.set_defaults(run=run)


class Meter:
    """Shows on standard error how far a long read has got: in place on a terminal, and otherwise now and then."""

    def __init__(self, name: str, language: str) -> None:
        self.name, self.language = name, language
        self.live = sys.stderr.isatty()
        self.interval = 0.2 if self.live else 1.0
        self.due = monotonic() + self.interval
        self.width = 0

    def __call__(self, done: float) -> None:
        if monotonic() >= self.due:
            text = _("Reading {name}: {done:.0%}", name=self.name, done=done).render(self.language)
            print(text, end="\r" if self.live else "\n", file=sys.stderr, flush=True)
            self.due, self.width = monotonic() + self.interval, len(text)

    def clear(self) -> None:
        if self.live and self.width:
            print(" " * self.width, end="\r", file=sys.stderr, flush=True)


def run(arguments: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot spell must not stop the check.
        sys.stdout.reconfigure(errors="replace")
    legal = [_check_file(path, arguments.language) for path in arguments.files]
    return int(not all(legal))


def _check_file(path: Path, language: str) -> bool:
    name = one_line(str(path), LONGEST_PATH)
    meter = Meter(name, language)
    try:
        entries = read_games(path, meter)
    except (BadInput, OSError) as error:
        meter.clear()
        print(f"{name}: {cause_of(error).render(language)}", file=sys.stderr)
        return False
    meter.clear()
    for number, entry in enumerate(entries, start=1):
        print(f"{name}: {_line(number, entry).render(language)}")
    return not any(entry.error for entry in entries)


def _line(number: int, entry: Entry) -> Message:
    verdict = _("legal")
    if entry.error:
        verdict = _("ILLEGAL. {why}") if entry.error.number else _("NOT REPLAYED. {why}")
        verdict = verdict(why=entry.error.message)
    length = _.plural("1 turn", "{count} turns", entry.length)
    game = _("game {number}", number=str(number))
    line = verbatim("{game} | {players} | {length} | {result} | {verdict}", game=game, length=length, verdict=verdict)
    return line(players=list(entry.players), result=entry.result)
