"""The addresses that the teacher gives out."""

from functools import lru_cache

from tablegames.core.text import Catalog, Words
from tablegames_widgets.classroom.choosing import LinkForm
from tablegames_widgets.classroom.desk import Desk, DeskPart, section
from tablegames_widgets.runtime.controls import note
from tablegames_widgets.runtime.links import query
from tablegames_widgets.runtime.markup import Element, Node, Trusted, el
from tablegames_widgets.runtime.site import Site

_ = Catalog("tablegames_widgets.classroom")


@lru_cache(maxsize=16)
def qr_code(address: str) -> Trusted:
    import segno

    return Trusted(segno.make_qr(address).svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def breakable(address: str) -> Node:
    """An address that may break before its token, and not in the middle of it."""
    start, slash, token = address.rpartition("/")
    return [start, slash, el("wbr"), token]


def address_block(address: str, label: Words) -> Element:
    picture = el("div", qr_code(address), role="img", aria_label=_("QR code of the address"), data_whole=address)
    return el(
        "div",
        picture,
        el("div", el("p", label), el("p", breakable(address), class_="tg-code", data_address=True)),
        class_="tg-join",
    )


def link_block(site: Site, page: str, label: Words) -> Node:
    if address := site.link_to(page):
        return address_block(address, label)
    ways = _(
        "Pupils cannot reach this server. For a link that they can open, run “tablegames class” instead. "
        "Or, for a Binder link, run this in your clone:"
    )
    return note("info", el("p", ways), el("p", f'tablegames link "{page}"', class_="tg-code", data_command=True))


def way_in(desk: Desk, *, choosing: bool) -> Element:
    """How pupils get to the question."""
    site, asked = desk.panel.host.site, desk.question
    if site.join_address:
        count = sum(each.is_here or not each.listed for each in desk.class_file.places.everyone())
        joined = _.plural("Join the class here. One pupil has.", "Join the class here. {count} pupils have.", count)
        if desk.class_file.room.state().home_game:
            joined = _("Join the game here.")
        elif not count:
            joined = _("Join the class here.")
        return el("section", address_block(site.join_address, joined), class_="tg-card", data_key="join")
    if asked is None or choosing:
        how = _("Choose a question and give your pupils its link. Each gets a result code, which you type in here.")
        live = _("To pool results live instead, run “tablegames class” on a computer in the room.")
        return note("info", el("p", how, " ", live), data_key="how")
    fields = query(asked.exploration, game=asked.game, odds=asked.exploration.id, lang=desk.panel.language)
    block = link_block(site, f"class.ipynb?{fields}", _("Pupils open this link, and give you their codes."))
    return el("section", block, class_="tg-card tg-long", data_key="join")


class Linking(DeskPart):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.form = LinkForm(self.panel.host.games)

    def enter(self, name: str, value: str) -> bool:
        if taken := name.startswith("link-"):
            self.desk.acting = self
            self.form.enter(name, value)
        return taken

    def draw(self) -> Element:
        link = link_block(self.panel.host.site, self.form.page(self.panel.language), _("The link"))
        title = _("Link to one part of a lesson")
        return section(title, self.form.draw(), el("div", link, class_="tg-long"), self.notice, folded=True)
