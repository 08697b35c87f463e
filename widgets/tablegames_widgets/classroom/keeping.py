"""The class as a whole: its pupils' places, its earlier questions, its export and its deletion."""

from tablegames.classroom.export import result_rows
from tablegames.classroom.sheets import write_csv, write_xlsx
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames_widgets.classroom.desk import DeskPart, section
from tablegames_widgets.runtime.controls import button, chosen, menu, note, row
from tablegames_widgets.runtime.markup import Element, el

_ = Catalog("tablegames_widgets.classroom")


class Keeping(DeskPart):
    erasing = False

    def press(self, target: str) -> bool:
        taken = super().press(target)
        self.erasing = target == "delete"  # any other tap withdraws the question
        return taken or self.erasing

    def enter_earlier(self, value: str) -> None:
        self.class_file.return_to(chosen(self._questions(), value))

    def press_export(self) -> None:
        self.panel.download("class-results.csv", write_csv(result_rows(self.class_file, self.panel.language)))

    def press_export_xlsx(self) -> None:
        self.panel.download("class-results.xlsx", write_xlsx(result_rows(self.class_file, self.panel.language)))

    def press_erase(self) -> None:
        if self.erasing:
            self.class_file.erase()

    def draw(self) -> Element:
        question, host = self.desk.question, self.panel.host
        actions = row(
            menu("earlier", _("Go back to a question"), self._questions(), question.id) if question else None,
            button("export-xlsx", _("Export as XLSX")),
            button("export", _("Export as CSV")),
            button("delete", _("Delete everything")),
        )
        answers = row(button("keep", _("Keep it"), data_takes_focus=True), button("erase", _("Delete it")))
        warning = note("bad", _("This deletes every pupil, question and result of this class."), answers)
        kept = _("Your questions and entries are kept in this browser, and in the home page's link to carry on later.")
        return section(
            _("Keep or delete this class"),
            el("p", kept) if host.carry_on else None,
            actions,
            warning if self.erasing else None,
            self.notice,
            folded=True,
        )

    def _questions(self) -> dict[int, Words]:
        asked = self.class_file.questions()
        return {each.id: _("{number}. {title}", number=each.id, title=each.exploration.title) for each in asked}


class PupilList(DeskPart):
    prefix = "place:"
    _freeing: int | None = None

    def press_unname(self, pupil: str) -> None:
        self.class_file.places.rename(whole_number(pupil, 1, 2**31), "")

    def press_ask(self, pupil: str) -> None:
        self._freeing = whole_number(pupil, 1, 2**31)

    def press_keep(self) -> None:
        self._freeing = None

    def press_free(self) -> None:
        if self._freeing:
            self.class_file.places.free(self._freeing)

    def draw(self) -> Element:
        rows = [self._pupil(pupil, nickname) for pupil, nickname in self.class_file.places.nicknames().items()]
        listed = el("ul", rows, class_="tg-entries") if rows else el("p", _("Nobody has joined yet."))
        return section(_("Pupils"), self.notice, listed, folded=True)

    def _pupil(self, pupil: int, nickname: str) -> Element:
        name: Words = nickname or _("Pupil {number}", number=pupil)
        if pupil == self._freeing:
            warning = _(
                "This deletes the nickname, stars and games of {name}. Their trials stay in the pools.", name=name
            )
            answers = row(
                button("place:keep", _("Keep it"), data_takes_focus=True), button("place:free", _("Free the place"))
            )
            return el("li", note("bad", warning, answers), data_key=pupil)
        actions = row(
            button(f"place:unname:{pupil}", _("Clear the nickname")) if nickname else None,
            button(f"place:ask:{pupil}", _("Free the place…")),
        )
        return el("li", el("span", el("b", name)), actions, data_key=pupil)
