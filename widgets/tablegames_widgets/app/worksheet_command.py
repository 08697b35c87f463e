"""`tablegames worksheet`: write a game's lesson plan, worksheet and answer key."""

from collections.abc import Sequence
from pathlib import Path

import click

from tablegames.core.games import GAMES
from tablegames.core.text import Catalog
from tablegames_widgets.app.parsing import Grammar
from tablegames_widgets.app.terminal import Settings

_ = Catalog("tablegames_widgets.teaching")


def command(grammar: Grammar, shared: Sequence[click.Option]) -> click.Command:
    games_or_units = _("{games}; or a unit of the course, from 1 to 10", games=", ".join(GAMES))
    subject = click.Argument(["subject"], metavar=grammar.say(_("GAME|UNIT")), help=grammar.say(games_or_units))
    seed = grammar.option(
        "--seed", _("Another seed gives other numbers (1)."), type=grammar.whole(0), default=1, metavar="N"
    )
    copies = grammar.option(
        "--copies",
        _("How many different versions of a unit's worksheet (1)."),
        type=grammar.whole(1),
        default=1,
        metavar="N",
    )
    summary = _("Write a lesson plan, a worksheet and its key to the current folder.")
    return grammar.command("worksheet", summary, run, [subject, seed, copies, *shared])


def run(settings: Settings, subject: str, seed: int, copies: int) -> int:
    from tablegames_widgets.course.pack import PAGES, printable
    from tablegames_widgets.teaching.writing import write_pages

    pages = dict(printable(subject, page, settings.language, seed, copies, settings.without) for page in PAGES)
    for path in write_pages(pages, Path.cwd()):
        settings.tell(_("Wrote {name}", name=path.name))
    return 0
