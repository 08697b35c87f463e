"""`tablegames class`: run a class, give it a roster, write out its results or marks, or delete it."""

import os
import socket
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import click

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.schema import copies_of
from tablegames.classroom.stored_classes import StoredClasses
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames_widgets.app import class_files
from tablegames_widgets.app.class_lock import sole_use
from tablegames_widgets.app.parsing import Grammar
from tablegames_widgets.app.ports import EVERY_ADDRESS, LOOPBACK
from tablegames_widgets.app.terminal import Settings, choose_port
from tablegames_widgets.runtime.environment import CLASS_VARIABLE, JOIN_VARIABLE, data_folder
from tablegames_widgets.runtime.links import query

_ = Catalog("tablegames_widgets.app")
FILES = {
    "--roster": _("Add the pupils named in a .csv or .xlsx file."),
    "--marks": _("Write the class's marks to a new .csv or .xlsx file."),
    "--export": _("Write the class's pooled results to a new .csv or .xlsx file."),
}


def host_option(grammar: Grammar) -> click.Option:
    return grammar.option(
        "--host", _("The one address of this computer to serve on."), default=EVERY_ADDRESS, metavar="IP"
    )


def delete_class(path: Path) -> None:
    for each in (*copies_of(path), *(Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm"))):
        each.unlink(missing_ok=True)


def command(grammar: Grammar, shared: Sequence[click.Option]) -> click.Command:
    named = grammar.say(_("A class to start or reopen, or a .sqlite file. Without it, the stored classes are offered."))
    parameters = [
        click.Argument(["name"], required=False, metavar=grammar.say(_("[NAME]")), help=named),
        host_option(grammar),
        grammar.option(
            "--notebook",
            _("Give the class a notebook of your own. Repeat it for more."),
            type=Path,
            multiple=True,
            metavar=grammar.say(_("FILE")),
        ),
        click.Option(["--list", "listing"], is_flag=True, help=grammar.say(_("List the stored classes."))),
        *(grammar.option(flag, summary, type=Path, metavar=grammar.say(_("FILE"))) for flag, summary in FILES.items()),
        grammar.option("--delete", _("Delete the class's file."), is_flag=True),
    ]
    return grammar.command("class", _("Serve a class on the local network."), run, [*parameters, *shared])


def run(
    settings: Settings,
    name: str | None,
    host: str,
    notebook: Sequence[Path],
    listing: bool,
    roster: Path | None,
    marks: Path | None,
    export: Path | None,
    delete: bool,
) -> int:
    flags = {"--list": listing, "--roster": roster, "--marks": marks, "--export": export, "--delete": delete}
    if len(asked := [flag for flag, given in flags.items() if given]) > 1:
        raise click.UsageError(settings.say(_("Give {name} or {other}, but not both.", name=asked[0], other=asked[1])))
    settings.pass_to_kernels()
    stored = StoredClasses(data_folder())
    if listing:
        for path in stored.all():
            print(f"{path.stem}\t{path}")
        return 0
    if delete and not name:
        raise BadInput(_("Name the class to delete. “tablegames class --list” shows them."))
    path = stored.path(name or (date.today().isoformat() if asked else _offer(settings, stored)))
    if (marks or export or delete) and not path.exists():
        raise BadInput(_("There is no class at {path}. “tablegames class --list” shows them.", path=str(path)))
    names = class_files.read_roster(roster) if roster else None
    # Opening it first proves that it is a class, so that no other file is ever deleted.
    with closing(ClassFile(path)) as class_file:
        if names:
            class_files.add_roster(settings, class_file, names)
        elif sheet := marks or export:
            class_files.write_sheet(settings, class_file, sheet, marks=bool(marks))
        elif not delete:
            with sole_use(path):
                serve(settings, host, class_file, notebook)
    if delete:
        with sole_use(path):
            delete_class(path)
        settings.tell(_("Deleted {path}", path=str(path)))
    return 0


def _offer(settings: Settings, stored: StoredClasses) -> str:
    """The name of the class to start. Where nobody can be asked, it is today's date."""
    today = date.today().isoformat()
    names = [path.stem for path in sorted(stored.all(), key=lambda path: -path.stat().st_mtime)]
    if not set(names) - {today}:
        return today
    settings.tell(_("Stored classes, the latest first:"))
    for number, name in enumerate(names, start=1):
        print(f"  {number}. {name}")
    if not sys.stdin.isatty():
        settings.tell(_("To reopen one, run “tablegames class NAME”. Starting {name}.", name=today))
        return today
    typed = str(click.prompt(settings.say(_("Type its number, or a name")), default=today)).strip()
    numbered = {str(number): name for number, name in enumerate(names, start=1)}
    return numbered.get(typed, typed)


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


def serve(settings: Settings, host: str, class_file: ClassFile, notebooks: Sequence[Path]) -> None:
    import segno

    from tablegames_widgets.app.class_server import ClassServer

    port = choose_port(settings, host)
    everywhere = host == EVERY_ADDRESS
    names = (own_addresses() or [LOOPBACK]) if everywhere else [f"[{host}]" if ":" in host else host]
    join = f"http://{names[0]}:{port}/{class_file.join_token}"
    at_home, private = (
        bool(class_file.room.state().home_game),
        f"http://{LOOPBACK}:{port}/teacher/{class_file.teacher_token}",
    )
    own_page = f"{join}?{query(to='class.ipynb?screen=table')}" if at_home else private
    os.environ.update({CLASS_VARIABLE: str(class_file.path), JOIN_VARIABLE: join})
    server = ClassServer(settings.limit, class_file, notebooks)

    def announce() -> None:
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            segno.make_qr(join).terminal(compact=True)
        settings.tell((_("Friends join at {address}") if at_home else _("Pupils join at {address}"))(address=join))
        if names[1:]:
            settings.tell(_("If they cannot reach it, start again with --host {others:or}.", others=names[1:]))
        if at_home:
            settings.tell(_("The common table, for this screen or a television: {address}", address=own_page))
        else:
            settings.tell(_("Your private link, for this computer only: {address}", address=own_page))
            settings.tell(_("The class is kept in {path}", path=str(class_file.path)))
        settings.tell(_("Press Ctrl-C to stop."))
        if not settings.no_browser:
            server.open_in_browser(own_page)

    server.run(host, port, announce)
