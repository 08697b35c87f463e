"""The games of an open record, as a list to search and to turn the pages of."""

from collections.abc import Sequence

from tablegames.core.records import Entry, one_line
from tablegames.core.text import Catalog, Message, render, verbatim
from tablegames_widgets.runtime.controls import button, checkbox, row, text_field
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.panels")
PAGE = 8
OCCASION_TAGS = ("Event", "event", "Date", "EventDate", "year")


def occasion(entry: Entry) -> str:
    told = (one_line(str(entry.tags[tag])) for tag in OCCASION_TAGS if tag in entry.tags)
    return " · ".join(each for each in told if each.strip("?."))


def outcome(entry: Entry) -> Message:
    return verbatim(
        "{length} · {result}", length=_.plural("1 turn", "{count} turns", entry.length), result=entry.result
    )


def title(entry: Entry, index: int) -> Message:
    return verbatim("{number}. {players}", number=str(index + 1), players=list(entry.names))


class Shelf:
    def __init__(self, entries: Sequence[Entry], language: str) -> None:
        self.entries, self.language = entries, language
        self.query, self.faulty_only = "", False
        self.found: Sequence[int] = range(len(entries))
        self.page = 0
        self.faulty = sum(entry.error is not None for entry in entries)

    def search(self, query: str, faulty_only: bool) -> None:
        """Find games by their number, or by words from their players and their occasion."""
        self.query, self.faulty_only, self.page = query, faulty_only, 0
        words = query.casefold().split()
        self.found = [
            index
            for index, entry in enumerate(self.entries)
            if (entry.error or not faulty_only) and (words == [str(index + 1)] or self._mentions(entry, words))
        ]

    def turn(self, pages: int) -> None:
        self.page = max(0, min(self.page + pages, (len(self.found) - 1) // PAGE))

    def summary(self) -> Message:
        return _.plural("This record holds one game.", "This record holds {count} games.", len(self.entries))

    def draw(self) -> Node:
        first = self.page * PAGE
        shown = self.found[first : first + PAGE]
        search = text_field("record:search", _("Find a name, an event or a game's number"), self.query)
        faulty = _.plural("Only the game with a problem", "Only the {count} games with a problem", self.faulty)
        place = _("{first} to {last} of {total}", first=first + 1, last=first + len(shown), total=len(self.found))
        pages = row(
            button("record:page:-1", "‹", enabled=first > 0, aria_label=_("Earlier games")),
            el("span", place),
            button("record:page:1", "›", enabled=first + PAGE < len(self.found), aria_label=_("Later games")),
        )
        long = len(self.entries) > PAGE
        return [
            row(search, button("record:find", _("Find"))) if long else None,
            checkbox("record:faulty", faulty, self.faulty_only) if long and self.faulty else None,
            el("ul", map(self._item, shown), class_="tg-shelf") if shown else el("p", _("No game matches.")),
            pages if len(self.found) > PAGE else None,
        ]

    def _mentions(self, entry: Entry, words: Sequence[str]) -> bool:
        if not words:
            return True
        text = " ".join([*(render(name, self.language) for name in entry.names), occasion(entry)]).casefold()
        return all(word in text for word in words)

    def _item(self, index: int) -> Element:
        entry = self.entries[index]
        lines = [
            el("b", title(entry, index)),
            el("small", occasion(entry), " · " if occasion(entry) else None, outcome(entry)),
            el("small", _("Stops at a problem"), class_="tg-faulty") if entry.error else None,
        ]
        choose = button(f"record:game:{index}", lines, class_="tg-button tg-listed", data_autofocus=True)
        return el("li", choose, data_key=f"game:{index}")
