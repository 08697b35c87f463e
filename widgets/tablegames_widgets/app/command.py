"""The `tablegames` command."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import LANGUAGES, Catalog, Message
from tablegames.registry import GAMES
from tablegames_widgets.app import check, class_command, worksheet_command
from tablegames_widgets.app.lessons import LAB_SETTINGS, copy_notebooks, without_news
from tablegames_widgets.app.parsing import Parser, language_asked
from tablegames_widgets.app.terminal import USUAL_PORT, Say, cause_of, choose_port, tell
from tablegames_widgets.registry import WITHOUT_VARIABLE
from tablegames_widgets.runtime.page import LANGUAGE_VARIABLE

_ = Catalog("tablegames_widgets.app")
USUAL_LIMIT = 100


def _number(allowed: range, say: Say, problem: Message) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and int(text) in allowed):
            raise argparse.ArgumentTypeError(say(problem(text=quoted(text))))
        return int(text)

    return read


def parser(language: str) -> Parser:
    say: Say = partial(Message.render, language=language)
    port = _number(range(65536), say, _("{text} is not a port: give a number from 1 to 65535, or 0 for any."))
    limit = _number(range(1, sys.maxsize), say, _("{text} is not a number of pages: give 1 or more."))
    # Suppressed defaults let a flag stand before or after the subcommand.
    speaking = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    speaking.add_argument("-h", "--help", action="help", help=say(_("show this help")))
    speaking.add_argument("--lang", type=str.lower, choices=list(LANGUAGES), help=say(_("the language to start in")))
    serving = argparse.ArgumentParser(add_help=False, parents=[speaking], argument_default=argparse.SUPPRESS)
    serving.add_argument(
        "--port", type=port, metavar="N", help=say(_("the port to serve on (usually {port})", port=USUAL_PORT))
    )
    serving.add_argument("--no-browser", action="store_true", help=say(_("only print the address")))
    hosting = argparse.ArgumentParser(add_help=False, parents=[serving], argument_default=argparse.SUPPRESS)
    hosting.add_argument(
        "--limit", type=limit, metavar="N", help=say(_("the most pages open at once ({limit})", limit=USUAL_LIMIT))
    )
    hosting.add_argument(
        "--without",
        action="append",
        type=str.lower,
        choices=GAMES,
        metavar=say(_("GAME")),
        help=say(_("leave a game out")),
    )

    top = Parser(language, prog="tablegames", description=say(_("Open the lessons in a browser.")), parents=[hosting])
    top.set_defaults(run=serve)
    commands = top.add_subparsers(metavar=say(_("COMMAND")), parser_class=partial(Parser, language))  # type: ignore[call-overload]
    lab = commands.add_parser(
        "lab", parents=[serving], help=say(_("copy the notebooks to a folder and open JupyterLab"))
    )
    lab.add_argument("folder", nargs="?", type=Path, default=Path("tablegames-lessons"), metavar=say(_("FOLDER")))
    lab.set_defaults(run=open_lab)
    class_command.add_command(commands, [hosting], say)
    worksheet_command.add_command(commands, [speaking], say)
    check.add_command(commands, [speaking], say)
    return top


def serve(arguments: argparse.Namespace) -> int:
    from tablegames_widgets.app.server import LOOPBACK, LessonServer, open_in_browser

    port = choose_port(arguments, LOOPBACK)
    address = f"http://{LOOPBACK}:{port}/" + (f"?lang={arguments.lang}" if arguments.lang else "")

    def announce() -> None:
        tell(arguments, _("The lessons are at {address}", address=address))
        tell(arguments, _("Press Ctrl-C to stop."))
        if not arguments.no_browser:
            open_in_browser(address)

    LessonServer(arguments.limit).run(LOOPBACK, port, announce)
    return 0


def open_lab(arguments: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    folder = arguments.folder.expanduser().resolve()
    for name in copy_notebooks(folder):
        tell(arguments, _("Kept your {name}, which differs from ours. Delete it to get a fresh copy.", name=str(name)))
    tell(arguments, _("The notebooks are in {folder}", folder=str(folder)))
    flags = [
        f"--ServerApp.root_dir={folder}",
        "--LabApp.default_url=/lab/tree/index.ipynb",
        *LAB_SETTINGS,
        *([] if arguments.port is None else [f"--port={arguments.port}"]),
        *(["--no-browser"] if arguments.no_browser else []),
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    server = LabApp.initialize_server(flags)  # type: ignore[no-untyped-call]
    server.web_app.settings["page_config_hook"] = without_news
    server.start()
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    # `language` is the terminal's. `lang` stays None unless it is given, so that a browser can keep its own.
    language = language_asked(argv)
    usual = argparse.Namespace(language=language, lang=None, port=None, no_browser=False, limit=USUAL_LIMIT, without=[])
    reader = parser(language)
    arguments = reader.parse_args(argv, usual)
    if set(arguments.without) == set(GAMES):
        reader.error(_("--without leaves no game to teach.").render(language))
    os.environ[WITHOUT_VARIABLE] = ",".join(arguments.without)
    # Otherwise every kernel warns, in the terminal, about a debugger that nobody is using.
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")
    if arguments.lang:
        os.environ[LANGUAGE_VARIABLE] = arguments.lang
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return 130
    except (BadInput, OSError) as error:
        path = f"{error.filename}: " if isinstance(error, OSError) and error.filename else ""
        print(f"tablegames: {path}{cause_of(error).render(language)}", file=sys.stderr)
        return 1
