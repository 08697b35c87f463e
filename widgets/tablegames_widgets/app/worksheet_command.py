"""`tablegames worksheet`: write a game's lesson plan, worksheet and answer key."""

import argparse
from pathlib import Path
from typing import Any

from tablegames.core.text import Catalog
from tablegames.registry import GAMES
from tablegames_widgets.app.terminal import Say, tell

_ = Catalog("tablegames_widgets.teaching")


def add_command(commands: Any, parents: list[argparse.ArgumentParser], say: Say) -> None:
    command = commands.add_parser(
        "worksheet", parents=parents, help=say(_("write a lesson plan, a worksheet and its key to the current folder"))
    )
    command.add_argument("game", metavar=say(_("GAME")), help=", ".join(GAMES))
    command.add_argument(
        "--seed", type=int, default=1, metavar="N", help=say(_("another seed gives other numbers (1)"))
    )
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from tablegames_widgets.teaching.pack import write_pack

    for path in write_pack(arguments.game, arguments.language, arguments.seed, Path.cwd()):
        tell(arguments, _("Wrote {name}", name=path.name))
    return 0
