"""`tablegames class`: run, list, export or delete a class."""

import argparse
import os
import socket
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import Any

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.tallies import write_sheet
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames_widgets.app.terminal import Say, choose_port, tell
from tablegames_widgets.classroom import setting

_ = Catalog("tablegames_widgets.app")
EVERY_ADDRESS = "0.0.0.0"


def add_command(commands: Any, parents: list[argparse.ArgumentParser], say: Say) -> None:
    command = commands.add_parser("class", parents=parents, help=say(_("serve a class on the local network")))
    command.add_argument(
        "name",
        nargs="?",
        metavar=say(_("NAME")),
        help=say(_("a class to start or reopen, or a .sqlite file (today's date)")),
    )
    command.add_argument(
        "--host", default=EVERY_ADDRESS, metavar="IP", help=say(_("the one address of this computer to serve on"))
    )
    instead = command.add_mutually_exclusive_group()
    instead.add_argument("--list", action="store_true", help=say(_("list the stored classes")))
    instead.add_argument("--export", type=Path, metavar="CSV", help=say(_("write the class's results to a new file")))
    instead.add_argument("--delete", action="store_true", help=say(_("delete the class's file")))
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if arguments.list:
        for path in sorted(setting.classes_folder().glob(f"*{setting.SUFFIX}")):
            print(f"{path.stem}\t{path}")
        return 0
    if arguments.delete and not arguments.name:
        raise BadInput(_("Name the class to delete. “tablegames class --list” shows them."))
    path = setting.class_path(arguments.name or date.today().isoformat())
    if (arguments.export or arguments.delete) and not path.exists():
        raise BadInput(_("There is no class at {path}. “tablegames class --list” shows them.", path=str(path)))
    # Opening it first proves that it is a class, so that no other file is ever deleted.
    with closing(ClassFile(path)) as class_file:
        if arguments.export:
            results = [(each, class_file.entries(each)) for each in reversed(class_file.questions())]
            with arguments.export.open("x", encoding="utf-8", newline="") as sheet:
                sheet.write(write_sheet(results, arguments.language))
        elif not arguments.delete:
            serve(arguments, class_file)
    if arguments.delete:
        for suffix in ("", "-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        tell(arguments, _("Deleted {path}", path=str(path)))
    return 0


def own_addresses() -> list[str]:
    """This computer's addresses on its networks, read from its interfaces. Likely classroom ones come first."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.startswith(("docker", "br-", "veth", "vEthernet", "virbr", "tun", "utun", "vmnet")), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET and not each.address.startswith(("127.", "169.254."))
    ]
    return [
        address for _virtual, address in sorted(found, key=lambda each: (each[0], not each[1].startswith("192.168.")))
    ]


def serve(arguments: argparse.Namespace, class_file: ClassFile) -> None:
    import segno

    from tablegames_widgets.app.class_server import ClassServer
    from tablegames_widgets.app.server import LOOPBACK, open_in_browser

    host, port = arguments.host, choose_port(arguments, arguments.host)
    everywhere = host == EVERY_ADDRESS
    names = (own_addresses() or [LOOPBACK]) if everywhere else [f"[{host}]" if ":" in host else host]
    join = f"http://{names[0]}:{port}/{class_file.join_token}"
    private = f"http://{LOOPBACK if everywhere else names[0]}:{port}/teacher/{class_file.teacher_token}"
    os.environ.update({setting.FILE_VARIABLE: str(class_file.path), setting.ADDRESS_VARIABLE: join})

    def announce() -> None:
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            segno.make_qr(join).terminal(compact=True)
        tell(arguments, _("Pupils join at {address}", address=join))
        if names[1:]:
            tell(arguments, _("If they cannot reach it, start again with --host {others:or}.", others=names[1:]))
        tell(arguments, _("Your private link, not for pupils: {address}", address=private))
        tell(arguments, _("The class is kept in {path}", path=str(class_file.path)))
        tell(arguments, _("Press Ctrl-C to stop."))
        if not arguments.no_browser:
            open_in_browser(private)

    ClassServer(arguments.limit, class_file).run(host, port, announce)
