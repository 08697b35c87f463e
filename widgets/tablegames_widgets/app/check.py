"""`tablegames check`: replay game records through the rules, and print a line for each game."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from tablegames.core.errors import BadInput
from tablegames.core.records import Entry, one_line
from tablegames.core.text import Catalog, Message, verbatim
from tablegames.records import read_games
from tablegames_widgets.app.parsing import Grammar
from tablegames_widgets.app.terminal import Settings, cause_of

_ = Catalog("tablegames.records")
LONGEST_PATH = 4096
QUIET_SECONDS = 1.0
"""How long a read may take before its progress is shown."""


def command(grammar: Grammar, shared: Sequence[click.Option]) -> click.Command:
    files = click.Argument(["files"], type=Path, nargs=-1, required=True, metavar=grammar.say(_("FILE...")))
    summary = _("Check that the games in PDN, MAT or PHH files are legal.")
    return grammar.command("check", summary, run, [files, *shared])


def run(settings: Settings, files: Sequence[Path]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot spell must not stop the check.
        sys.stdout.reconfigure(errors="replace")
    legal = [_check_file(path, settings.language) for path in files]
    return int(not all(legal))


def _check_file(path: Path, language: str) -> bool:
    name = one_line(str(path), LONGEST_PATH)
    try:
        entries = _read(path, _("Reading {name}", name=name).render(language))
    except (BadInput, OSError) as error:
        print(f"{name}: {cause_of(error).render(language)}", file=sys.stderr)
        return False
    for number, entry in enumerate(entries, start=1):
        print(f"{name}: {_line(number, entry).render(language)}")
    return not any(entry.error for entry in entries)


def _read(path: Path, label: str) -> list[Entry]:
    """A file's games, with a progress bar on standard error if they take long."""
    from tqdm import tqdm

    pace = 0.2 if sys.stderr.isatty() else QUIET_SECONDS
    shape = "{desc}: {percentage:3.0f}% {bar}"
    with tqdm(
        desc=label, total=1, bar_format=shape, delay=QUIET_SECONDS, mininterval=pace, miniters=0, leave=False
    ) as bar:
        return read_games(path, lambda done: bar.update(done - bar.n))


def _line(number: int, entry: Entry) -> Message:
    verdict = _("legal")
    if entry.error:
        verdict = _("ILLEGAL. {why}") if entry.error.number else _("NOT REPLAYED. {why}")
        verdict = verdict(why=entry.error.message)
    length = _.plural("1 turn", "{count} turns", entry.length)
    game = _("game {number}", number=str(number))
    line = verbatim("{game} | {players} | {length} | {result} | {verdict}", game=game, length=length, verdict=verdict)
    return line(players=list(entry.names), result=entry.result)
