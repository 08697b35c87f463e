"""The home page's link for carrying on another day, on Binder."""

from tablegames.core.text import Catalog
from tablegames_widgets.runtime.carry_on import FIELD
from tablegames_widgets.runtime.controls import copy_field, note
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import query
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.site import binder_link

_ = Catalog("tablegames_widgets.lesson")
CARRY_ON = _("Carry on later")


def carry_on_card(host: Host, language: str) -> Node:
    if not (host.carry_on and host.site.launch and host.greeted):
        return None
    packed = host.carry_on.packed()
    link = binder_link(host.site.launch, "index.ipynb?" + query(None, lang=language, **{FIELD: packed.text or None}))
    how = _("This server stops when you leave. The link starts another, with your progress as it is now.")
    left_out = _.plural(
        "One game is too long for the link. “Save my progress” keeps everything.",
        "{count} games are too long for the link. “Save my progress” keeps everything.",
        packed.games_left_out,
    )
    too_large = _("Your record is too large for a link. “Save my progress” keeps everything.")
    if packed.text:
        content = [el("p", how), copy_field("carry-on", _("Keep this link, or send it to yourself"), link)]
        warning = note("hint", left_out) if packed.games_left_out else None
    else:
        content, warning = [], note("hint", too_large)
    return el(
        "section", el("h2", CARRY_ON), content, warning, class_="tg-card tg-stack tg-keeping", data_key="carry-on"
    )
