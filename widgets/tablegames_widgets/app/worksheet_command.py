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
    game = click.Argument(["game"], metavar=grammar.say(_("GAME")), help=", ".join(GAMES))
    seed = grammar.option(
        "--seed", _("Another seed gives other numbers (1)."), type=grammar.whole(0), default=1, metavar="N"
    )
    summary = _("Write a lesson plan, a worksheet and its key to the current folder.")
    return grammar.command("worksheet", summary, run, [game, seed, *shared])


def run(settings: Settings, game: str, seed: int) -> int:
    from tablegames_widgets.teaching.pack import pages
    from tablegames_widgets.teaching.writing import write_pages

    for path in write_pages(pages(game, settings.language, seed), Path.cwd()):
        settings.tell(_("Wrote {name}", name=path.name))
    return 0
