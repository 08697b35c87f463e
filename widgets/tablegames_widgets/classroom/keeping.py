"""The class as a whole: its earlier questions, its export and its deletion."""

from tablegames.classroom.export import result_rows
from tablegames.classroom.room import AT_QUESTION
from tablegames.classroom.sheets import write_csv, write_xlsx
from tablegames.core.text import Catalog, Words
from tablegames_widgets.classroom.desk import DeskPart, section
from tablegames_widgets.runtime.controls import button, chosen, confirmation, menu, row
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
        self.class_file.room.send(AT_QUESTION)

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
            button("export-xlsx", _("Export the trials as XLSX")),
            button("export", _("Export the trials as CSV")),
            button("delete", _("Delete everything")),
        )
        everything = _("This deletes every pupil, assignment, mark, question and result of this class.")
        warning = confirmation(everything, ("keep", _("Keep it")), ("erase", _("Delete it")))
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
