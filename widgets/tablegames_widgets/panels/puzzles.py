"""A game's puzzles, one after another."""

from datetime import date
from typing import Any
from zlib import crc32

from tablegames.core.jobs import Job
from tablegames.core.puzzles import LEVELS, bank, puzzles_of
from tablegames.core.text import Catalog, Words
from tablegames.learn.comebacks import note_costly
from tablegames.learn.practising import TO_GO_UP, Practising
from tablegames.learn.puzzles import as_task
from tablegames.learn.steps import PUZZLES
from tablegames.play.review import Review, review
from tablegames.play.still_screen import StillScreen
from tablegames.play.table import Table
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.standalone import Svg
from tablegames_widgets.board.still import picture_of
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.layout import IN_A_TEST, board_card
from tablegames_widgets.panels.task_view import TaskView
from tablegames_widgets.runtime.controls import button, chosen, menu, note, row, working
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
LEVEL_NAMES: dict[int, Words] = dict(
    zip(LEVELS, (_("1: the rules"), _("2: good moves"), _("3: hard choices")), strict=True)
)


class PuzzlesPanel(Panel):
    """Serves puzzles. It reads no bank until it is first drawn."""

    view: TaskView | None = None
    _looking: tuple[Table, Job[Review]] | None = None

    def __init__(self, host: Host, board_type: type[AnyBoard], language: str) -> None:
        self.host, self.board_type, self.game = host, board_type, board_type.game_type.id
        super().__init__(host, PUZZLES, language, f"{self.game} puzzles")

    @property
    def area(self) -> BoardArea:
        return self._view.area

    def parts(self) -> list[Part]:
        return [self] if self.view is None or self._is_withheld else [self, self.view.part]

    def catch_up(self) -> bool:
        if self.view is None or (self.host.learner.id, self._practising().note) != (
            self._learner,
            self.practising.note,
        ):
            self._open()
            return True
        return self.view.screen.catch_up()

    def press_next(self) -> None:
        self._move_on()

    def press_daily(self) -> None:
        self._move_on(day=date.today())

    def press_again(self) -> None:
        if self.practising.waiting():
            self._move_on(to_a_mistake=True)

    def enter_level(self, value: str) -> None:
        self._move_on(standing=(chosen(LEVEL_NAMES, value) - 1) * TO_GO_UP + 1)

    def enter_theme(self, value: str) -> None:
        self._move_on(theme=chosen(self._themes(), value))

    def press_retry(self) -> None:
        self._set_up()

    def press_hint(self) -> None:
        if not self._is_withheld:
            self._view.take_hint()

    def press_look(self) -> None:
        games = self.host.learner.games(self.game).readable().values()
        if table := next((each for each in games if each.match.winners is not None and len(each.people) == 1), None):
            self._looking = table, Job(review(table.match, table.people[0]))
        else:
            self.notify("info", _("Finish a game against the computer first."))

    def press_stop(self) -> None:
        self._looking = None

    def next_tick(self) -> int | None:
        return 0 if self._looking else None

    def tick(self) -> None:
        if self._looking and (found := self._looking[1].advance()):
            note_costly(self.host.learner, self._looking[0].match, found.costliest)
            self._looking = None
            self.notify(
                "info",
                _("Its costliest turns will come back here.")
                if found.costliest
                else _("The coach would not have stopped you once."),
            )

    def contents(self) -> list[Words]:
        return [theme.title for theme in puzzles_of(self.game).themes]

    def picture(self) -> Svg:
        match = as_task(self.game, bank(self.game)[0]).set_up(self.board_type.game_type)
        return picture_of(self.board_type, StillScreen(match, match.seat), self.language)

    def body(self) -> Node:
        view, served = self._view, self.served
        if self._is_withheld:
            return el(
                "div",
                note("info", IN_A_TEST, data_withheld=True),
                row(button("next", _("Next puzzle"))),
                self._choices(),
                class_="tg-card tg-stack",
            )
        head = [
            el("p", served.about, class_="tg-kind"),
            el("p", served.task.prompt, class_="tg-prompt", data_task=served.item),
        ]
        replies = view.replies()
        return board_card(head, view.draw(), replies, self._actions(), self._choices())

    @property
    def _view(self) -> TaskView:
        if self.view is None:
            self._open()
        assert self.view
        return self.view

    @property
    def _is_withheld(self) -> bool:
        """Whether the puzzle's theme is in a test, or the lesson's task that has come back is."""
        return any(self.host.is_tested_on(f"{self.game}/{kind}/{self.served.task.id}") for kind in ("puzzle", "task"))

    def _themes(self) -> dict[str | None, Words]:
        return {None: _("Any"), **{each.id: each.title for each in puzzles_of(self.game).themes}}

    def _practising(self) -> Practising:
        # Neighbours in a class start from different puzzles.
        host = self.host
        return Practising(self.game, host.learner, crc32(f"{host.learner.id}/{host.pupil_mark}".encode()))

    def _open(self) -> None:
        self._learner, self.practising = self.host.learner.id, self._practising()
        self.served = self.practising.served()
        self._set_up()

    def _set_up(self) -> None:
        self.view = TaskView(self, self.board_type, self.practising.screen(self.served), self._announce)

    def _move_on(self, **changes: Any) -> None:
        level = self.practising.level
        self.practising.move_on(self.served, **changes)
        self._open()
        self.revision += 1
        if self.practising.level != level and "standing" not in changes:
            told = (
                _("You are up to level {level}.")
                if self.practising.level > level
                else _("Back to level {level} for a while.")
            )
            self.notify("info", told(level=self.practising.level))
        self.say(self.served.task.prompt)

    def _announce(self) -> None:
        self.say(*self._view.spoken_verdict())

    def _actions(self) -> Element:
        screen = self._view.screen
        solved = screen.judged and screen.attempt.solved
        missed = screen.judged and not solved
        if solved:
            return row(button("next", _("Next puzzle"), primary=True, data_key="onward", data_takes_focus=True))
        retry = button("retry", _("Try again") if missed else _("Start over"), primary=missed, data_takes_focus=missed)
        hint = button("hint", _("Hint"), enabled=screen.hints < len(screen.task.hints))
        return el("div", hint, retry, button("next", _("Skip")), class_="tg-row", data_turn=self.practising.note.count)

    def _choices(self) -> Element:
        practising, due = self.practising, len(self.practising.waiting())
        menus = row(
            menu("level", _("Level"), LEVEL_NAMES, practising.level),
            menu("theme", _("Theme"), self._themes(), practising.theme),
        )
        daily = button("daily", [_("Puzzle of the day"), " ✓" if practising.has_solved_today() else None])
        again = button("again", _("My mistakes ({count})", count=due)) if due else None
        look = (
            working(self._looking[1].progress) if self._looking else button("look", _("Find mistakes in my last game"))
        )
        return el("div", menus, row(daily, again, look), class_="tg-extras")
