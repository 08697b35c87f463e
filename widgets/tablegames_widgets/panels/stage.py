"""One board that runs a stage's tasks in turn."""

from tablegames.core.store import Folder, MemoryStore
from tablegames.core.tasks import PickTask, PlayTask, Question, Stage, Task
from tablegames.core.text import Catalog, Words
from tablegames.learn.attempt_log import MOST_STARS, AttemptLog
from tablegames.learn.notes import StageNote
from tablegames.learn.steps import Step, stage_step
from tablegames.learn.task_screen import TaskScreen
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.board.still import picture_of
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.layout import IN_A_TEST, board_card, way_on
from tablegames_widgets.panels.task_view import TaskView
from tablegames_widgets.runtime.controls import button, note, row, stars, terms, without_terms
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
COMPLETE = _("Stage complete")


class StagePanel(Panel):
    stars: dict[str, int]

    def __init__(
        self,
        host: Host,
        board_type: type[AnyBoard],
        stage: Stage,
        language: str,
        link: Link | None = None,
        *,
        subject: str | None = None,
        step: Step | None = None,
    ) -> None:
        """`link` is an address that asks for this stage. It counts toward `subject`, if not toward its game."""
        self.host, self.board_type, self.stage, self.link = host, board_type, stage, link
        self.game = subject or board_type.game_type.id
        self._tasks = {task.id: task for task in stage.tasks}
        self._note_key = f"{self.game}/stage/{stage.id}"
        self._resume()
        summary = f"{self.game} stage {stage.id}: {len(stage.tasks)} tasks"
        super().__init__(host, step or stage_step(self.game, stage), language, summary)

    @property
    def task(self) -> Task:
        return self.screen.task

    @property
    def area(self) -> BoardArea:
        return self.view.area

    def parts(self) -> list[Part]:
        return [self] if self._is_withheld else [self, self.view.part]

    def greeted(self) -> bool:
        before = self.task
        if self.link and "task" in self.link.fields:
            self.press_task(self.link.fields["task"].lower())
        elif self._stored_task() is not before:
            self._resume()
        return self.task is not before

    def catch_up(self) -> bool:
        before, self.stars = self.stars, self._stars()
        was_reset = any(self.stars.get(task, 0) < earned for task, earned in before.items())
        if was_reset or self.host.learner.id != self._learner.id:
            self._resume()
            return True
        return self.screen.catch_up() or self.stars != before

    def press_task(self, name: str) -> None:
        if name in self._tasks:
            self._open(self._tasks[name])
            self._learner.notes.put(self._note_key, StageNote(name))
            rule = self.task.rule and without_terms(self.task.rule, self.language)
            self.say(*([IN_A_TEST] if self._is_withheld else [rule, self.task.prompt]))

    def press_retry(self) -> None:
        self.press_task(self.task.id)

    def press_hint(self) -> None:
        if not self._is_withheld:
            self.view.take_hint()

    def press_finish(self) -> None:
        if self.stars.keys() == self._tasks.keys():
            self._finished = True
            self.say(COMPLETE)

    def body(self) -> Node:
        task = self.task
        tabs = self._tabs()
        if self._finished:
            return el("div", tabs, self._summary(), class_="tg-card tg-stack tg-summary")
        if self._is_withheld:
            return el("div", tabs, note("info", IN_A_TEST, data_withheld=True), class_="tg-card tg-stack")
        rule = el("p", terms(task.rule, self.language), class_="tg-rule") if task.rule else None
        prompt = el("p", task.prompt, class_="tg-prompt", data_task=task.id)
        board = self.view.draw(shows_the_way=self._shows_the_way(), untaught=self._untaught())
        return board_card([tabs, rule, prompt], board, self.view.replies(), self._actions())

    def contents(self) -> list[Words]:
        return [task.prompt for task in self.stage.tasks]

    def picture(self) -> Svg:
        """A picture of the first task."""
        task = self.stage.tasks[0]
        screen = TaskScreen(self.board_type.game_type, task, AttemptLog(Folder(MemoryStore())))
        if isinstance(task, PickTask | Question) and task.pieces:
            scene = self.board_type(screen.match.game).draw_pieces(task.pieces, (), ordered=False, narrow=False)
            return standalone(scene.svg(), self.language)
        return picture_of(self.board_type, screen, self.language)

    @property
    def _is_withheld(self) -> bool:
        return self.host.is_tested_on(f"{self.game}/task/{self.task.key}")

    def _tabs(self) -> Node:
        # The dashboard leaves out the paragraph above a stage whose tasks say their own rules.
        return el("div", self._task_buttons(), class_="tg-tasks", data_says_rules=bool(self._rules()))

    def _shows_the_way(self) -> bool:
        return self.task is self.stage.tasks[0] and not self.task.is_own

    def _tell_class(self) -> None:
        if self.host.pupil:
            self.host.pupil.solved(self.game, self.task.key)

    def _rules(self) -> list[Words]:
        return [task.rule for task in self.stage.tasks if task.rule]

    def _summary(self) -> Node:
        earned, most = sum(self.stars.values()), MOST_STARS * len(self._tasks)
        learnt = self._rules() or [task.praise for task in self.stage.tasks if task.praise != Task.praise]
        return [
            el("h2", COMPLETE, ": ", self.stage.title, data_verdict="complete"),
            el("p", el("span", "★ ", class_="tg-stars"), _("{earned} of {most} stars", earned=earned, most=most)),
            el("h3", _("What you have learnt")) if learnt else None,
            el("ul", (el("li", terms(each, self.language)) for each in learnt), class_="tg-learnt"),
            row(way_on(self.following)),
        ]

    def _stars(self) -> dict[str, int]:
        earned = self.host.learner.attempts.stars(self.game, (task.key for task in self.stage.tasks))
        return {task.id: earned[task.key] for task in self.stage.tasks if task.key in earned}

    def _stored_task(self) -> Task:
        left = self.host.learner.notes.get(self._note_key, StageNote)
        return self._tasks.get(left.task if left else "", self.stage.tasks[0])

    def _resume(self) -> None:
        self._learner, self.stars = self.host.learner, self._stars()
        self._open(self._stored_task())

    def _open(self, task: Task) -> None:
        self._finished = False
        self.screen = TaskScreen(
            self.board_type.game_type, task, self._learner.attempts, f"{self.game}/task/{task.key}"
        )
        self.view = TaskView(self, self.board_type, self.screen, self._announce_verdict)

    def _announce_verdict(self) -> None:
        if self.screen.attempt.solved:
            self.stars = self._stars()
            self._tell_class()
        self.say(*self.view.spoken_verdict())

    def _task_buttons(self) -> list[Element]:
        return [
            button(
                f"task:{task.id}",
                [
                    el("span", _("Task"), " ", class_="tg-unseen"),
                    el("b", number),
                    " ",
                    stars(self.stars.get(task.id, 0)),
                ],
                class_="tg-task",
                aria_current="step" if task is self.task and not self._finished else None,
                data_key=f"tab:{task.id}",
            )
            for number, task in enumerate(self.stage.tasks, start=1)
        ]

    def _untaught(self) -> list[str]:
        return self.view.brought_in_later()

    def _actions(self) -> Element:
        judged = self.screen.judged
        solved = judged and self.screen.attempt.solved
        missed = judged and not solved and isinstance(self.task, PlayTask)
        retry = button("retry", _("Try again") if judged else _("Start over"), primary=missed, data_takes_focus=missed)
        if solved:
            return row(self._onward(), retry)
        return row(button("hint", _("Hint"), enabled=self.screen.hints < len(self.task.hints)), retry)

    def _onward(self) -> Node:
        own = self.stage.tasks
        waiting = [*own[own.index(self.task) + 1 :], *(task for task in own if task.id not in self.stars)]
        if waiting:
            return button(f"task:{waiting[0].id}", _("Next task"), primary=True, data_key="next", data_takes_focus=True)
        return button("finish", _("Finish the stage"), primary=True, data_key="next", data_takes_focus=True)
