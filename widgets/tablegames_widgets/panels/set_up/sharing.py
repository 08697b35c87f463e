"""A position in a page's address."""

from tablegames.core.draft import MOST_PIECES
from tablegames.core.numbers import whole_number
from tablegames_widgets.board.editor import AnyEditor
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import Link, query

UNKNOWN = "unknown"
"""The field that says how many of each seat's pieces were dealt for the link, and are to be shown face down."""


def link_to(host: Host, editor: AnyEditor, position: str, language: str) -> str:
    """A link to a position. On a server that only this computer can reach, it has the page's own address."""
    counts = editor.draft.unknown()
    unknown = "-".join(map(str, counts)) if any(counts) else None
    page = f"{language}/{editor.game.id}.ipynb?{query(editor.game, position=position, unknown=unknown)}"
    return host.site.link_to(page) or f"{host.site.origin}/voila/render/{page}"


def follow(editor: AnyEditor, link: Link) -> None:
    counts = filter(None, link.fields.get(UNKNOWN, "").split("-"))
    unknown = [whole_number(count, 0, MOST_PIECES) for count in counts]
    editor.bench.read(link.fields["position"], link.configured(type(editor.game)), unknown)
