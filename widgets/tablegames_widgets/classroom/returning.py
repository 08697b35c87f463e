"""Taking in homework files, many at once."""

from collections import Counter

from tablegames.assignments import hand_in
from tablegames.classroom.entries import MAX_PUPILS
from tablegames.classroom.returns import Return, count_for, receive
from tablegames.core.errors import BadInput
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, sentences
from tablegames.core.typed_text import MAX_FULL_NAME
from tablegames_widgets.classroom.desk import Desk, DeskPart, section
from tablegames_widgets.classroom.pupils_tab import pupil_menu
from tablegames_widgets.classroom.sheet_import import STATES
from tablegames_widgets.runtime.controls import button, drop_zone, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import ChosenFile

_ = Catalog("tablegames_widgets.classroom")
NOBODY, NEWCOMER = 0, -1
MOST_FILES = 2 * MAX_PUPILS
NOT_INVIGILATED = _("Work done at home is not invigilated: a pupil can get help, start again, or look the answers up.")


class Returning(DeskPart):
    prefix = "return:"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.returns: list[Return] = []
        self._owners: dict[int, int] = {}
        """By its place in the list, whose a file in doubt is taken to be."""

    def upload_files(self, file: ChosenFile) -> None:
        if file.is_first:
            self.returns, self._owners = [], {}
        if len(self.returns) >= MOST_FILES:
            raise BadInput(_("Load {limit} files at most at a time.", limit=MOST_FILES))
        self.returns.append(received := receive(self.class_file, file.name[: 2 * MAX_FULL_NAME], file))
        self._owners[len(self.returns) - 1] = received.likely or NOBODY

    def enter_owner(self, place: str, value: str) -> None:
        self._owners[whole_number(place)] = whole_number(value, NEWCOMER)

    def press_count(self) -> None:
        for place in self._settled():
            doubtful, owner = self.returns[place], self._owners[place]
            assert doubtful.found
            try:
                self.returns[place] = count_for(
                    self.class_file, doubtful.file_name, doubtful.found, None if owner == NEWCOMER else owner
                )
            except BadInput as error:
                self.returns[place] = Return(doubtful.file_name, "unreadable", error.message)

    def draw(self) -> Element:
        zone = drop_zone("return:files", _("Drop your pupils' files here, or choose them"), hand_in.MAX_BYTES)
        return section(_("Homework handed in"), zone, el("p", NOT_INVIGILATED, class_="tg-figure"), self._outcome())

    def _settled(self) -> list[int]:
        return [at for at, each in enumerate(self.returns) if each.state == "in doubt" and self._owners[at] != NOBODY]

    def _outcome(self) -> Node:
        if not self.returns:
            return None
        states = Counter(each.state for each in self.returns)
        counts = sentences(
            _("Counted: {count}.", count=states["counted"]),
            _("For you to place: {count}.", count=states["in doubt"]) if states["in doubt"] else None,
            _("Not read: {count}.", count=states["unreadable"]) if states["unreadable"] else None,
        )
        confirm = _.plural("Count this file", "Count these {count} files", len(self._settled()))
        in_order = sorted(
            range(len(self.returns)), key=lambda at: ["unreadable", "in doubt", "counted"].index(self.returns[at].state)
        )
        return [
            row(
                el("b", counts, role="status", data_returned=len(self.returns)),
                button("return:count", confirm, primary=True) if self._settled() else None,
            ),
            el("ul", map(self._entry, in_order), class_="tg-entries tg-items"),
        ]

    def _entry(self, place: int) -> Element:
        each, menu = self.returns[place], None
        if each.state == "in doubt":
            others = {NOBODY: _("Nobody, for now"), NEWCOMER: _("A new pupil")}
            menu = pupil_menu(
                f"return:owner:{place}",
                _("Whose is it?"),
                self.class_file.places.everyone(),
                self._owners[place],
                others,
            )
        told = el("span", el("code", each.file_name), el("br"), el("b", STATES[each.state]), " ", each.told)
        return el("li", told, menu, data_state=each.state, data_key=place)
