"""`tablegames class`: run, list, export or delete a class."""

import os
import socket
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import click

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.export import result_rows
from tablegames.classroom.sheets import write_csv, write_xlsx
from tablegames.classroom.stored_classes import StoredClasses
from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames_widgets.app.class_lock import sole_use
from tablegames_widgets.app.parsing import Grammar
from tablegames_widgets.app.ports import EVERY_ADDRESS, LOOPBACK
from tablegames_widgets.app.terminal import Settings, choose_port
from tablegames_widgets.runtime.environment import CLASS_VARIABLE, JOIN_VARIABLE, data_folder

_ = Catalog("tablegames_widgets.app")


def command(grammar: Grammar, shared: Sequence[click.Option]) -> click.Command:
    named = grammar.say(_("A class to start or reopen, or a .sqlite file (today's date)."))
    parameters = [
        click.Argument(["name"], required=False, metavar=grammar.say(_("[NAME]")), help=named),
        grammar.option(
            "--host", _("The one address of this computer to serve on."), default=EVERY_ADDRESS, metavar="IP"
        ),
        grammar.option(
            "--notebook",
            _("Give the class a notebook of your own. Repeat it for more."),
            type=Path,
            multiple=True,
            metavar=grammar.say(_("FILE")),
        ),
        click.Option(["--list", "listing"], is_flag=True, help=grammar.say(_("List the stored classes."))),
        grammar.option(
            "--export",
            _("Write the class's results to a new .csv or .xlsx file."),
            type=Path,
            metavar=grammar.say(_("FILE")),
        ),
        grammar.option("--delete", _("Delete the class's file."), is_flag=True),
    ]
    return grammar.command("class", _("Serve a class on the local network."), run, [*parameters, *shared])


def run(
    settings: Settings,
    name: str | None,
    host: str,
    notebook: Sequence[Path],
    listing: bool,
    export: Path | None,
    delete: bool,
) -> int:
    asked = [flag for flag, given in {"--list": listing, "--export": export, "--delete": delete}.items() if given]
    if len(asked) > 1:
        raise click.UsageError(settings.say(_("Give {name} or {other}, but not both.", name=asked[0], other=asked[1])))
    settings.pass_to_kernels()
    stored = StoredClasses(data_folder())
    if listing:
        for path in stored.all():
            print(f"{path.stem}\t{path}")
        return 0
    if delete and not name:
        raise BadInput(_("Name the class to delete. “tablegames class --list” shows them."))
    path = stored.path(name or date.today().isoformat())
    if (export or delete) and not path.exists():
        raise BadInput(_("There is no class at {path}. “tablegames class --list” shows them.", path=str(path)))
    # Opening it first proves that it is a class, so that no other file is ever deleted.
    with closing(ClassFile(path)) as class_file:
        if export:
            write = write_xlsx if export.suffix.lower() == ".xlsx" else write_csv
            data = write(result_rows(class_file, settings.language))
            with export.open("xb") as sheet:
                sheet.write(data)
        elif not delete:
            with sole_use(path):
                serve(settings, host, class_file, notebook)
    if delete:
        with sole_use(path):
            for suffix in ("", "-wal", "-shm"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
        settings.tell(_("Deleted {path}", path=str(path)))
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


def serve(settings: Settings, host: str, class_file: ClassFile, notebooks: Sequence[Path]) -> None:
    import segno

    from tablegames_widgets.app.class_server import ClassServer

    port = choose_port(settings, host)
    everywhere = host == EVERY_ADDRESS
    names = (own_addresses() or [LOOPBACK]) if everywhere else [f"[{host}]" if ":" in host else host]
    join = f"http://{names[0]}:{port}/{class_file.join_token}"
    private = f"http://{LOOPBACK}:{port}/teacher/{class_file.teacher_token}"
    os.environ.update({CLASS_VARIABLE: str(class_file.path), JOIN_VARIABLE: join})
    server = ClassServer(settings.limit, class_file, notebooks)

    def announce() -> None:
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            segno.make_qr(join).terminal(compact=True)
        settings.tell(_("Pupils join at {address}", address=join))
        if names[1:]:
            settings.tell(_("If they cannot reach it, start again with --host {others:or}.", others=names[1:]))
        settings.tell(_("Your private link, for this computer only: {address}", address=private))
        settings.tell(_("The class is kept in {path}", path=str(class_file.path)))
        settings.tell(_("Press Ctrl-C to stop."))
        if not settings.no_browser:
            server.open_in_browser(private)

    server.run(host, port, announce)
