"""What the subcommands share: speaking the chosen language, and choosing a port."""

import argparse
import errno
from collections.abc import Callable

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Message, verbatim

_ = Catalog("tablegames_widgets.app")
USUAL_PORT = 8866
Say = Callable[[Message], str]
SYSTEM_CAUSES = {
    errno.EACCES: _("Permission is denied."),
    errno.EADDRINUSE: _("No port is free. Choose one with --port."),
    errno.EADDRNOTAVAIL: _("That address does not belong to this computer."),
    errno.EEXIST: _("There is already a file of that name, and it was left alone."),
    errno.EISDIR: _("This is a folder, not a file."),
    errno.ENOENT: _("There is no such file or folder."),
    errno.ENOSPC: _("The disk is full."),
    errno.ENOTDIR: _("Part of this path is a file, not a folder."),
    errno.EROFS: _("This disk cannot be written to."),
}


def cause_of(error: BadInput | OSError) -> Message:
    if isinstance(error, BadInput):
        return error.message
    return SYSTEM_CAUSES.get(error.errno or 0, verbatim("{text}", text=error.strerror or str(error)))


def tell(arguments: argparse.Namespace, message: Message) -> None:
    print(message.render(arguments.language), flush=True)


def choose_port(arguments: argparse.Namespace, host: str) -> int:
    from tablegames_widgets.app.server import free_port

    wanted = USUAL_PORT if arguments.port is None else arguments.port
    port = free_port(host, wanted)
    if wanted not in (0, port):
        busy = _(
            "Port {wanted} is busy, so the lessons are on port {port}. "
            "Saved progress belongs to the usual port: it will be back when the lessons are on {wanted} again."
        )
        tell(arguments, busy(wanted=str(wanted), port=str(port)))
    return port
