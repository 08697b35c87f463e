"""The `tablegames` command."""

import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from tablegames.core.errors import BadInput
from tablegames.core.games import GAMES
from tablegames.core.text import LANGUAGES, Catalog
from tablegames_widgets.app import (
    check,
    class_command,
    handbook_command,
    link_command,
    table_command,
    worksheet_command,
)
from tablegames_widgets.app.lessons import LAB_SETTINGS, copy_notebooks, without_news
from tablegames_widgets.app.parsing import Grammar, language_asked, translate_click
from tablegames_widgets.app.ports import LOOPBACK
from tablegames_widgets.app.terminal import USUAL_LIMIT, USUAL_PORT, Settings, cause_of, choose_port
from tablegames_widgets.runtime.environment import data_folder
from tablegames_widgets.runtime.links import query

_ = Catalog("tablegames_widgets.app")


def command(settings: Settings) -> click.Group:
    grammar, say = Grammar(settings), settings.say
    languages, games = (click.Choice(list(each), case_sensitive=False) for each in (LANGUAGES, GAMES))
    speaking = [grammar.setting("--lang", _("The language to start in."), type=languages)]
    port = _("The port to serve on (usually {port}), or 0 for any.", port=USUAL_PORT)
    serving = [
        *speaking,
        grammar.setting("--port", port, type=grammar.whole(0, 65535), metavar="N"),
        grammar.setting("--no-browser", _("Only print the address."), is_flag=True),
    ]
    limit = _("The most pages open at once ({limit}).", limit=USUAL_LIMIT)
    without = grammar.setting("--without", _("Leave a game out."), type=games, multiple=True, metavar=say(_("GAME")))
    hosting = [
        *serving,
        grammar.setting("--limit", limit, type=grammar.whole(1), metavar="N"),
        without,
    ]
    folder = click.Argument(["folder"], type=Path, default="tablegames-lessons", metavar=say(_("[FOLDER]")))
    notebooks = click.Argument(["notebooks"], type=Path, nargs=-1, required=True, metavar=say(_("NOTEBOOK…")))
    return click.Group(
        commands=[
            grammar.command(
                "lab", _("Copy the notebooks to a folder and open JupyterLab."), open_lab, [folder, *serving]
            ),
            grammar.command("serve", _("Show your own notebooks in the dashboard."), serve, [notebooks, *hosting]),
            class_command.command(grammar, hosting),
            table_command.command(grammar, hosting),
            worksheet_command.command(grammar, [*speaking, without]),
            handbook_command.command(grammar, [*speaking, without]),
            check.command(grammar, speaking),
            link_command.command(grammar, speaking),
        ],
        callback=partial(_serve_by_default, settings),
        invoke_without_command=True,
        params=list(hosting),
        help=say(_("Open the lessons in a browser.")),
        options_metavar=say(_("[OPTIONS]")),
        subcommand_metavar=say(_("[COMMAND]")),
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def _serve_by_default(settings: Settings) -> int:
    return 0 if click.get_current_context().invoked_subcommand else serve(settings)


def serve(settings: Settings, notebooks: Sequence[Path] = ()) -> int:
    from tablegames_widgets.app.own_server import OwnServer, own_token

    settings.pass_to_kernels()
    token = own_token(data_folder())
    server = OwnServer(settings.limit, token, notebooks)
    port = choose_port(settings, LOOPBACK)
    # Several are chosen from on the home page.
    page = f"voila/render/{next(iter(server.own_pages))}" if len(server.own_pages) == 1 else ""
    address = f"http://{LOOPBACK}:{port}/{page}?{query(token=token, lang=settings.lang)}"

    def announce() -> None:
        settings.tell(_("The lessons are at {address}", address=address))
        settings.tell(_("Press Ctrl-C to stop."))
        if not settings.no_browser:
            server.open_in_browser(address)

    server.run(LOOPBACK, port, announce)
    return 0


def open_lab(settings: Settings, folder: Path) -> int:
    from jupyterlab.labapp import LabApp

    settings.pass_to_kernels()
    folder = folder.expanduser().resolve()
    for name in copy_notebooks(folder):
        settings.tell(_("Kept your {name}, which differs from ours. Delete it to get a fresh copy.", name=str(name)))
    settings.tell(_("The notebooks are in {folder}", folder=str(folder)))
    flags = [
        f"--ServerApp.root_dir={folder}",
        "--LabApp.default_url=/lab/tree/index.ipynb",
        *LAB_SETTINGS,
        *([] if settings.port is None else [f"--port={settings.port}"]),
        *(["--no-browser"] if settings.no_browser else []),
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    server = LabApp.initialize_server(flags)  # type: ignore[no-untyped-call]
    server.web_app.settings["page_config_hook"] = without_news
    server.start()
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    settings = Settings(language_asked(sys.argv[1:] if argv is None else argv))
    translate_click(settings.language)
    try:
        return int(command(settings).main(argv, "tablegames", standalone_mode=False))
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except click.Abort:  # Ctrl-C
        return 130
    except (BadInput, OSError) as error:
        path = f"{error.filename}: " if isinstance(error, OSError) and error.filename else ""
        print(f"tablegames: {path}{settings.say(cause_of(error))}", file=sys.stderr)
        return 1
