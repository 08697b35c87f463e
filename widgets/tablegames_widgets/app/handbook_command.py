"""`tablegames handbook`: write the rules, disputes and charts of every game as static pages."""

from collections.abc import Sequence
from pathlib import Path

import click

from tablegames.core.games import GAMES
from tablegames.core.text import LANGUAGES, Catalog
from tablegames_widgets.app.parsing import Grammar
from tablegames_widgets.app.terminal import Settings

_ = Catalog("tablegames_widgets.teaching")


def command(grammar: Grammar, shared: Sequence[click.Option]) -> click.Command:
    folder = click.Argument(["folder"], type=Path, metavar=grammar.say(_("FOLDER")))
    summary = _("Write the rules, disputes and charts as pages that work offline.")
    return grammar.command("handbook", summary, run, [folder, *shared])


def run(settings: Settings, folder: Path) -> int:
    from tqdm import tqdm

    from tablegames_widgets.teaching.handbook import handbook_pages
    from tablegames_widgets.teaching.writing import write_pages

    folder = folder.expanduser()
    folder.mkdir(parents=True, exist_ok=True)  # first, since the pages take a while
    games = [game for game in GAMES if game not in settings.without]
    languages = list(dict.fromkeys([settings.language, *LANGUAGES]))
    pages = tqdm(handbook_pages(games, languages), total=(len(games) + 1) * len(languages), leave=False, disable=None)
    write_pages(dict(iter(pages)), folder)
    settings.tell(_("The handbook starts at {path}", path=str(folder / "index.html")))
    return 0
