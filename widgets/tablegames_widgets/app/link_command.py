"""`tablegames link`: the Binder link and badge for a clone's own remote."""

import re
import subprocess
from collections.abc import Sequence
from urllib.parse import quote, urlsplit

import click

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames_widgets.app.parsing import Grammar
from tablegames_widgets.app.terminal import Settings
from tablegames_widgets.runtime.site import binder_link

_ = Catalog("tablegames_widgets.app")
MYBINDER = "https://mybinder.org"


def command(grammar: Grammar, shared: Sequence[click.Option]) -> click.Command:
    page = click.Argument(["page"], default="index.ipynb", metavar=grammar.say(_("[PAGE]")))
    binder = grammar.option(
        "--binder", _("Another BinderHub, or one host of mybinder.org."), default=MYBINDER, metavar="URL"
    )
    return grammar.command("link", _("Print this clone's Binder link and badge."), run, [page, binder, *shared])


def run(settings: Settings, page: str, binder: str) -> int:
    branch = _git("symbolic-ref", "--quiet", "--short", "HEAD")
    remote = _git("config", f"branch.{branch}.remote") or "origin"
    if not (address := _git("remote", "get-url", remote)):
        raise BadInput(_("Run this in a git clone that has a remote. Binder builds the lessons from there."))
    ref = _git("config", f"branch.{branch}.merge").removeprefix("refs/heads/") or branch or _git("rev-parse", "HEAD")
    binder = (binder if "://" in binder else f"https://{binder}").rstrip("/")
    if settings.lang and page == "index.ipynb":
        page += f"?lang={settings.lang}"
    link = binder_link(f"{binder}/v2/{repository(address)}/{quote(ref, safe='')}", page)
    print(f"{link}\n[![Binder]({MYBINDER}/badge_logo.svg)]({link})")
    if not _git("branch", "--remotes", "--contains", "HEAD"):
        click.echo(settings.say(_("The latest commit here has not been pushed, so Binder will not have it.")), err=True)
    return 0


def repository(address: str) -> str:
    """A remote as BinderHub names it. A user name or a password in its address is left out."""
    parts = urlsplit(re.sub(r"^([\w.-]+@[\w.-]+):", r"ssh://\1/", address))
    if not parts.hostname:
        raise BadInput(_("This clone's remote is a folder. Binder needs a public repository on the web."))
    path = parts.path.strip("/")
    if parts.hostname == "github.com":
        return f"gh/{path.removesuffix('.git')}"
    if parts.hostname == "gitlab.com":
        return f"gl/{quote(path.removesuffix('.git'), safe='')}"
    web = parts.scheme in ("http", "https")
    public = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}" if web else f"https://{parts.hostname}"
    return f"git/{quote(f'{public}/{path}', safe='')}"


def _git(*arguments: str) -> str:
    """What git prints, or nothing if it fails."""
    return subprocess.run(["git", *arguments], capture_output=True, text=True, check=False).stdout.strip()
