"""The pupil's page: their assignments, their tables, and the class's question to guess at and try."""

from tablegames.classroom.entries import ClassQuestion
from tablegames.classroom.room import TABLE, RoomState
from tablegames.core.text import Catalog, Words
from tablegames_widgets.assignments.at_home import AtHome
from tablegames_widgets.classroom.class_work import ClassWork
from tablegames_widgets.classroom.membership import Alone, InClass
from tablegames_widgets.classroom.projector import ProjectorPanel
from tablegames_widgets.classroom.taking_part import TakingPart
from tablegames_widgets.runtime.controls import note
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.page import PageBar, own_notebooks
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part
from tablegames_widgets.runtime.watching import watch
from tablegames_widgets.tables.games import LIST, Games
from tablegames_widgets.tables.gathering import Gathering

_ = Catalog("tablegames_widgets.classroom")
TITLE = _("The class's question")


def pupil_page(language: str | None = None, *, host: Host | None = None) -> Panel:
    """The pupil's page.

    Under `tablegames class`, the assignments and the question. Anywhere else, homework or a link's question.
    """
    host = host or own_host()
    if host.class_file and host.class_file.room.state().home_game and host.link.fields.get("screen") == "table":
        return ProjectorPanel(host, host.class_file, language)
    return PupilPanel(host, language)


class PupilPanel(Panel):
    whole_page = True

    def __init__(self, host: Host, language: str | None) -> None:
        self.host = host
        self.bar = PageBar(self, language)
        self.member = InClass(host.pupil) if host.pupil else Alone(self)
        self.work = ClassWork(self, host.pupil) if host.pupil else AtHome(self)
        self.games = Games(self, host.pupil) if host.pupil else None
        self.taking_part = TakingPart(self, self.member)
        super().__init__(host, "pupil", self.bar.first_language, "pupil's page")

    @property
    def question(self) -> ClassQuestion | None:
        return self.taking_part.question

    def parts(self) -> list[Part]:
        if self._table and not self._name_form():
            return [self.bar, *self._table.parts(), self]
        if self.work.view:
            return [self.bar, *self.work.parts(), self]
        rest = [*self.member.parts(), *filter(None, [self.games]), *self.taking_part.parts()]
        return [self.bar, self.work, *rest, self]

    @property
    def fields_act(self) -> bool:  # type: ignore[override]
        return self.work.view is None

    def greeted(self) -> bool:
        changed = self.bar.greeted() | self.work.greeted()
        if (games := self.games) is None:
            return changed
        watch(self, lambda: games.class_file.changes)
        return (not self.work.view and games.greeted()) or changed

    def has_news(self) -> bool:
        return self.games is not None and self.games.has_news()

    def place_in_page(self, step: str | None) -> str:
        """The step that is on show.

        It is asked each time that the page is heard from, so a player is also marked as seen.
        """
        if self._table:
            self._table.be_seen()
        return TABLE if self._table else self.work.step

    def go_to(self, step: str) -> None:
        assert self.games
        if step != self.work.step:
            self.work.go_to(step)
        self.games.go_to_own() if step == TABLE else self.games.press_open(LIST)
        self.notice = None

    def keep(self, *, tapped: bool) -> None:
        self.work.keep()
        if self.games:
            self.games.keep(tapped=tapped)

    def catch_up(self) -> bool:
        """Take in what the teacher, another player or another tab has done."""
        if asked := self.taking_part.catch_up() and not (self.work.view or self._table):
            self.notice = None
            self.say(self.question.exploration.question() if self.question else self.member.no_question)
        return self.bar.catch_up() | self.work.catch_up() | bool(self.games and self.games.catch_up()) | asked

    def next_tick(self) -> int | None:
        return self.member.poll

    def contents(self) -> list[Words]:
        return [TITLE, self.member.no_question]

    def body(self) -> Node:
        self.taking_part.catch_up()
        if form := self._name_form():
            return [
                self.bar.draw(),
                el("section", el("h1", _("Who is playing?")), form, self.notice, class_="tg-card tg-stack tg-paper"),
            ]
        if self._table and isinstance(self._table.view, Gathering):
            self._table.catch_up()  # the tap may have begun the game
        if self._table:
            return [self.bar.draw(self._table.way_out()), self._table.draw_open()]
        if self.work.view:
            return [self.bar.draw(), self.work.draw_open()]
        room = self.host.pupil.class_file.room.state() if self.host.pupil else RoomState()
        links = [el("a", _("Go to the lessons"), href=f"index.ipynb?lang={self.language}", class_="tg-button")]
        if room.home_game:
            links.append(
                el(
                    "a",
                    _("Show the common table"),
                    href=f"class.ipynb?screen=table&lang={self.language}",
                    class_="tg-button",
                )
            )
        heading = el(
            "header", el("h1", self._title(room)), self.member.identity(links, self.language), class_="tg-hero"
        )
        lists = [
            self.games.draw_list() if self.games else None,
            self.work.draw_list() if self.host.pupil or not self.question else None,
        ]
        if self.question is None:
            waiting = None if any(lists) and self.host.pupil else note("info", self.member.no_question)
            cards = [self.notice, lists, waiting]
        else:  # A question from an earlier day must not bury today's work.
            cards = [self.taking_part.draw(), lists][:: 1 if room.is_at_question else -1]
        return [self.bar.draw(), heading, el("div", cards, own_notebooks(self.host), class_="tg-stack")]

    @property
    def _table(self) -> Games | None:
        """The tables, if one is open."""
        return self.games if self.games and self.games.view else None

    def _title(self, room: RoomState) -> Words:
        if self.host.pupil:
            return _("Play together") if room.home_game else _("Your class")
        return TITLE if self.question else _("From your teacher")

    def _name_form(self) -> Node:
        """The form for a name, if one is needed: at home always, and in a class to join a table of one's own accord."""
        if self.games is None or not (
            self.games.class_file.room.state().home_game or isinstance(self.games.view, Gathering)
        ):
            return None
        return self.work.name_form()
