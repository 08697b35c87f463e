"""What the subcommands share: their settings, speaking the chosen language, and choosing a port."""

import errno
import os
from dataclasses import dataclass, field

import click

from tablegames.core.errors import BadInput
from tablegames.core.games import GAMES
from tablegames.core.text import Catalog, Message, verbatim
from tablegames_widgets.app.ports import free_port
from tablegames_widgets.runtime.environment import LANGUAGE_VARIABLE, WITHOUT_VARIABLE

_ = Catalog("tablegames_widgets.app")
USUAL_PORT = 8866
USUAL_LIMIT = 100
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


@dataclass
class Settings:
    """The flags that several subcommands take."""

    language: str
    """The terminal's."""
    lang: str | None = None
    """None unless it is given, so that a browser can keep its own."""
    port: int | None = None
    no_browser: bool = False
    limit: int = USUAL_LIMIT
    without: list[str] = field(default_factory=list)

    def say(self, message: Message) -> str:
        return message.render(self.language)

    def tell(self, message: Message) -> None:
        print(self.say(message), flush=True)

    def pass_to_kernels(self) -> None:
        """Put the settings in the environment, which a server's kernels inherit."""
        if set(self.without) == set(GAMES):
            raise click.UsageError(self.say(_("--without leaves no game to teach.")))
        os.environ[WITHOUT_VARIABLE] = ",".join(self.without)
        # Otherwise every kernel warns, in the terminal, about a debugger that nobody is using.
        os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")
        if self.lang:
            os.environ[LANGUAGE_VARIABLE] = self.lang


def cause_of(error: BadInput | OSError) -> Message:
    if isinstance(error, BadInput):
        return error.message
    return SYSTEM_CAUSES.get(error.errno or 0, verbatim("{text}", text=error.strerror or str(error)))


def choose_port(settings: Settings, host: str) -> int:
    wanted = USUAL_PORT if settings.port is None else settings.port
    port = free_port(host, wanted)
    if wanted not in (0, port):
        busy = _("Port {wanted} is busy, so the lessons are on port {port}.")
        settings.tell(busy(wanted=str(wanted), port=str(port)))
    return port
