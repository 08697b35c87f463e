"""The projector's page. It only shows, and names no pupil but the players at a table that is projected."""

from dataclasses import replace

from tablegames.assignments.assignment import Assignment
from tablegames.assignments.posing import WRONG
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.markbook import common_mistakes
from tablegames.classroom.room import Spotlight
from tablegames.core.text import Catalog, Words
from tablegames_widgets.assignments.asked import figure, wording
from tablegames_widgets.classroom.desk import Desk
from tablegames_widgets.classroom.joining import way_in
from tablegames_widgets.classroom.live_question import LiveQuestion
from tablegames_widgets.runtime.controls import note, progress_bar
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.page import PageBar, theme_button
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part
from tablegames_widgets.runtime.watching import watch
from tablegames_widgets.tables.common_table import CommonTable

_ = Catalog("tablegames_widgets.classroom")
POLL_MS = 1000
TITLE = _("Projector")


class ProjectorPanel(Panel):
    whole_page = True

    def __init__(self, host: Host, class_file: ClassFile, language: str | None) -> None:
        self.host, self.class_file = host, class_file
        self.bar, self.desk, self.live = PageBar(self, language), Desk(self, class_file), LiveQuestion(self)
        self.table = CommonTable(self, class_file)
        super().__init__(host, "projector", self.bar.first_language, "projector's page")

    def parts(self) -> list[Part]:
        return [self.live, *self.table.parts(), self]

    def greeted(self) -> bool:
        watch(self, lambda: self.class_file.changes)
        return False

    def has_news(self) -> bool:
        return self.table.has_news()

    def catch_up(self) -> bool:
        self.table.catch_up()
        return self.bar.catch_up()

    def next_tick(self) -> int:
        return POLL_MS

    def contents(self) -> list[Words]:
        return [TITLE]

    def body(self) -> Node:
        self.desk.read()
        room = self.class_file.room.state()
        self.live.follow(self.desk.question)
        shown = self._mistake(room.spotlight) if room.spotlight else self.table.draw()
        if not shown and self.desk.question and (room.is_at_question or not self.desk.is_served):
            entries = [replace(each, name=str(number)) for number, each in enumerate(self.desk.entries, start=1)]
            shown = self.live.draw(entries)
        if not shown and room.place and (assignment := self.class_file.work.find(room.place.step.partition("/")[0])):
            shown = self._progress(assignment)
        joining = way_in(self.desk, choosing=False) if self.desk.is_served or self.desk.question else None
        nothing = (
            None if shown or joining else note("info", _("Ask a question or project a mistake, from your own page."))
        )
        paused = note("hint", _("The screens are paused.")) if room.is_paused else None
        layout = el(
            "div",
            el("div", paused, shown, nothing, class_="tg-stack"),
            joining,
            class_="tg-projector",
            data_showing=bool(shown),
            data_gathering=self.table.seating is not None and self.table.view is None,
        )
        seat = (
            el("a", _("Play from this screen"), href=f"class.ipynb?lang={self.language}", class_="tg-button")
            if room.home_game
            else None
        )
        return [el("h1", TITLE, class_="tg-unseen"), layout, el("div", theme_button(), seat, class_="tg-bar")]

    def _mistake(self, spotlight: Spotlight) -> Node:
        if (assignment := self.class_file.work.find(spotlight.assignment)) is None:
            return None
        papers = (paper for _pupil, (paper,) in self.desk.markbook(assignment).rows())
        found = common_mistakes(papers, only=(spotlight.item, spotlight.slip))
        if not found:
            return None
        posed, verdict, language = found[0].posed, found[0].verdict, self.language
        words = [
            el("h2", found[0].words, data_mistake=True),
            el("p", wording(posed, posed.prompt, language), class_="tg-prompt"),
            note("bad", wording(posed, verdict.reply, language)) if verdict.reply != WRONG else None,
        ]
        picture = figure(posed, verdict)
        return el(
            "section",
            el("div", words, class_="tg-stack"),
            el("div", picture) if picture else None,
            class_="tg-card tg-columns tg-spotlight",
        )

    def _progress(self, assignment: Assignment) -> Node:
        papers = [paper for pupil, (paper,) in self.desk.markbook(assignment).rows() if pupil.is_here or paper.is_begun]
        finished = _(
            "Finished: {done} of {count}.",
            done=sum(each.done == len(each.standings) for each in papers),
            count=len(papers),
        )
        share = sum(each.done for each in papers) / max(1, len(papers) * len(assignment.items))
        return el(
            "section",
            el("h2", assignment.title),
            el("p", finished),
            progress_bar(share, _("Questions answered")),
            class_="tg-card tg-stack tg-spotlight",
        )
