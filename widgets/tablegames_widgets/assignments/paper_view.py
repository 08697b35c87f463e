"""An assignment, one question at a time: in class, at home, and in the teacher's preview."""

from collections.abc import Callable

from tablegames.assignments.assignment import MAX_WRITTEN, name_of
from tablegames.assignments.paper import Paper
from tablegames.assignments.paper_screen import PaperScreen
from tablegames.assignments.posing import Given, PosedExercise, PosedTask, PosedWritten
from tablegames.core.errors import BadInput
from tablegames.core.numbers import whole_number
from tablegames.core.tasks import PlayTask
from tablegames.core.text import Catalog
from tablegames_widgets.assignments.asked import figure, out_of, outcome_sign, wording
from tablegames_widgets.assignments.replies import Replies
from tablegames_widgets.course.layout import CHECK, answer_field, ways_to_write, work_card
from tablegames_widgets.panels.answering import HAND_IN
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.layout import IN_A_TEST, board_card
from tablegames_widgets.panels.task_view import TaskView
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.controls import button, choice_buttons, note, row, terms
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.assignments")
DRAFT_MS = 1000
"""A draft is stored once typing has paused for so long."""


class PaperView(Part):
    task: TaskView | None
    _unsaved = False

    def __init__(
        self, panel: Panel, paper: Paper, index: int | None = None, is_open: Callable[[int], bool] = lambda index: True
    ) -> None:
        """With no `index` it starts at the first question that is left. `is_open` says which may be turned to."""
        self.panel, self.paper, self._is_open = panel, paper, is_open
        left = (at for at, each in enumerate(paper.standings) if not each.is_done and is_open(at))
        self._open(next(left, 0) if index is None else index)

    @property
    def area(self) -> BoardArea:
        assert self.task
        return self.task.area

    def parts(self) -> list[Part]:
        return [self, self.task.part] if self.task and self._shows_board and not self._is_withheld else [self]

    def press(self, target: str) -> bool:
        return (target.startswith("question:") or not self._is_withheld) and super().press(target)

    def follow(self, paper: Paper) -> bool:
        """Take in what another screen, or the teacher, has done. True if there was anything."""
        before, self.paper = self.paper, paper
        if changed := paper.state != before.state:
            self._set_up_board()
        return changed

    def turn_to(self, index: int) -> None:
        self.keep_draft()
        self._open(index)
        self.panel.say(self.paper.posed(index).prompt)

    def keep_draft(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self.paper.keep_draft(self.index, self.typed)

    def press_question(self, number: str) -> None:
        if self._is_open(index := whole_number(number, 0, len(self.paper.standings) - 1)):
            self.turn_to(index)

    def enter_typed(self, turn: str, value: str) -> None:
        if turn == self._turn:
            self.typed, self._unsaved = value[: 2 * MAX_WRITTEN], True

    def press_choose(self, key: str) -> None:
        self.typed = key
        if not self.paper.assignment.is_test:
            self.press_hand_in()

    def press_hand_in(self) -> None:
        if self.task is None:
            self._hand_in((self.typed,))
            self.panel.say(*self._replies().spoken())

    def press_hint(self) -> None:
        self.paper.take_hint(self.index)
        hints = self.paper.standings[self.index].hints
        if self.task:
            self.task.screen.hints, self.task.area.last_refusal = hints, None
        self.panel.say(*self.paper.posed(self.index).hints[:hints][-1:])

    def press_retry(self) -> None:
        self._set_up_board()

    def next_tick(self) -> int | None:
        return DRAFT_MS if self._unsaved else None

    def tick(self) -> None:
        self.keep_draft()

    def draw(self, *actions: Node) -> Node:
        """Draw the open question. `actions` stand beside the title."""
        assignment, language, replies = self.paper.assignment, self.panel.language, self._replies()
        posed = replies.posed
        prompt = el("p", wording(posed, posed.prompt, language), class_="tg-prompt", data_exercise=self._turn)
        head = [self._tabs(), self._terms(), prompt]
        if self._is_withheld:
            card = el("div", self._tabs(), note("info", IN_A_TEST, data_withheld=True), class_="tg-card tg-stack")
        elif isinstance(posed, PosedTask):
            rule = None if assignment.is_test else posed.task.rule
            card = self._task_card(
                [head[:-1], rule and el("p", terms(rule, language), class_="tg-rule"), prompt], replies
            )
        else:
            told = [self.panel.notice or replies.verdict_note(), replies.help_notes(), replies.mark_note()]
            side = [self._answering(replies), el("div", told, class_="tg-stack", data_replies=True), self._actions()]
            more = (
                ways_to_write()
                if self._takes_answers and not (posed.choices or isinstance(posed, PosedWritten))
                else None
            )
            picture = figure(posed, replies.verdict, steps_shown=replies.steps_shown)
            pieces = posed.exercise.pieces if isinstance(posed, PosedExercise) else ()
            card = work_card(head, pieces, picture, side, more)
        top = el("header", el("h1", assignment.title), row(*actions), class_="tg-paper-top")
        return el("div", top, el("div", card, data_key=self._turn), self._summary(), class_="tg-stack tg-paper")

    @property
    def _turn(self) -> str:
        return f"{self.paper.assignment.id}-{self.index}"

    @property
    def _is_withheld(self) -> bool:
        """Whether it would tell the answer to a question that is also in a test."""
        assignment = self.paper.assignment
        return not assignment.holds_back and self.panel.host.is_tested_on(name_of(assignment.items[self.index]))

    @property
    def _takes_answers(self) -> bool:
        return self.paper.takes_answers(self.index)

    @property
    def _shows_board(self) -> bool:
        """Whether the task's own board is on show. One that has just been solved stays as the pupil left it."""
        return self._takes_answers or bool(
            self.task and self.task.screen.match.events != self._opening and not self.paper.assignment.is_test
        )

    def _replies(self) -> Replies:
        return Replies(self.paper, self.index, self.panel.language)

    def _open(self, index: int) -> None:
        self.index, self._unsaved, counted = index, False, self.paper.standings[index].counted
        self.typed = self.paper.draft(index) or (counted.given[0] if counted else "")
        self._set_up_board()

    def _set_up_board(self) -> None:
        self.task, posed = None, self.paper.posed(self.index)
        if isinstance(posed, PosedTask):
            screen = PaperScreen(posed, self._hand_in)
            screen.hints, self._opening = self.paper.standings[self.index].hints, list(screen.match.events)
            self.task = TaskView(
                self.panel, board_type(posed.game), screen, self._announce, asks_first=self.paper.assignment.is_test
            )

    def _hand_in(self, given: Given) -> bool:
        if not self._takes_answers:
            if self.paper.assignment.state != "open":
                raise BadInput(_("Your teacher has closed this assignment."))
            return False
        self.paper.answer(self.index, given, self.panel.language)
        self._unsaved = False
        return self._takes_answers or not self.paper.assignment.is_test

    def _announce(self) -> None:
        if self.task and (self.task.screen.judged or not self._shows_board):
            self.panel.say(*self._replies().spoken())

    def _task_card(self, head: Node, replies: Replies) -> Element:
        assert self.task
        if not self._shows_board:
            board = el("div", figure(replies.posed, steps_shown=replies.steps_shown), class_="tg-board")
            return board_card(
                head,
                board,
                [self.panel.notice, replies.verdict_note(), *replies.help_notes()],
                self._actions(),
                replies.mark_note(),
            )
        judged = self.task.screen.judged
        told = [self.panel.notice, self.task.area.refusal_note(), replies.verdict_note() if judged else None]
        hints = [] if replies.is_told else replies.help_notes()
        return board_card(
            head,
            self.task.draw(untaught=self.task.brought_in_later()),
            [*told, *hints],
            self._actions(),
            replies.mark_note() if judged or not replies.is_told else None,
        )

    def _answering(self, replies: Replies) -> Node:
        posed, is_test, takes = replies.posed, self.paper.assignment.is_test, self._takes_answers
        if posed.choices:
            right = replies.verdict.right if replies.verdict else None
            confirm = (
                button("hand-in", HAND_IN, primary=True, enabled=self.typed in posed.choices)
                if is_test and takes
                else None
            )
            return el(
                "div",
                choice_buttons("choose", posed.choices, self.typed, right, enabled=takes),
                confirm,
                class_="tg-row",
                data_turn=self._turn,
            )
        if not takes:
            return None
        name = f"typed:{self._turn}"
        if not isinstance(posed, PosedWritten):
            return answer_field(
                self.typed, self._turn, name=name, submit=("hand-in", _("Hand in") if is_test else CHECK)
            )
        box = el(
            "textarea",
            self.typed,
            name=name,
            rows=5,
            maxlength=MAX_WRITTEN,
            data_live=True,
            aria_label=_("Your answer"),
        )
        return el("div", box, row(button("hand-in", HAND_IN, primary=True)), class_="tg-stack", data_turn=self._turn)

    def _terms(self) -> Node:
        assignment, worth = self.paper.assignment, self.paper.standings[self.index].worth
        posed = self.paper.posed(self.index)
        by_moves = isinstance(posed, PosedTask) and isinstance(posed.task, PlayTask)
        one_try = _("You have one try, and a refused move is a try.") if by_moves else _("You have one try.")
        marks = _.plural("One mark.", "{count} marks.", worth)
        return el(
            "p", marks, [" ", one_try] if assignment.is_test and self._takes_answers else None, class_="tg-figure"
        )

    def _tabs(self) -> Element:
        hidden, tabs = self.paper.assignment.holds_back, []
        for index, standing in enumerate(self.paper.standings):
            handed = el("span", "●", role="img", aria_label=_("Answered")) if standing.answers else None
            outcome = "trying" if standing.outcome == "stuck" else standing.outcome
            sign = handed if hidden else outcome_sign(outcome) if outcome != "new" else None
            here = "step" if index == self.index else None
            tabs.append(
                button(
                    f"question:{index}",
                    [el("b", index + 1), " ", sign],
                    class_="tg-task",
                    enabled=self._is_open(index),
                    aria_current=here,
                    data_key=f"tab:{index}",
                )
            )
        return el("div", tabs, class_="tg-tasks")

    def _actions(self) -> Element:
        paper, standing, posed = self.paper, self.paper.standings[self.index], self.paper.posed(self.index)
        left = len(posed.hints) - standing.hints if self._takes_answers and not paper.assignment.is_test else 0
        label = _("Show the answer, for no marks") if left == 1 and posed.last_hint_tells else _("Hint")
        screen = (
            self.task.screen
            if self.task and self._takes_answers and isinstance(self.task.screen.task, PlayTask)
            else None
        )
        missed = screen is not None and screen.judged
        retry = (
            button("retry", _("Try again") if missed else _("Start over"), primary=missed, data_takes_focus=missed)
            if screen
            else None
        )
        later = [
            *range(self.index + 1, len(paper.standings)),
            *(at for at in range(self.index) if paper.takes_answers(at) and not paper.standings[at].is_done),
        ]
        onward, done = next(filter(self._is_open, later), None), standing.is_done or not self._takes_answers
        following = button(
            f"question:{onward}", _("Next question"), primary=done, data_key=f"next:{done}", data_takes_focus=done
        )
        return el(
            "div",
            following if done and onward is not None else None,
            retry,
            button("hint", label) if left > 0 else None,
            following if not done and onward is not None else None,
            class_="tg-row",
            data_turn=self._turn,
        )

    def _summary(self) -> Node:
        paper, assignment = self.paper, self.paper.assignment
        finished = paper.done == len(paper.standings)
        if not finished and assignment.state == "open":
            return None
        return note(
            "good" if finished else "info",
            None
            if assignment.holds_back
            else el(
                "p",
                _("Your mark so far: {mark}.", mark=out_of(paper.mark, assignment.worth))
                if paper.waiting
                else _("Your mark: {mark}.", mark=out_of(paper.mark, assignment.worth)),
            ),
            el("p", _("Now save the file, and give it to your teacher.")) if paper.at_home else None,
            title=_("You have answered every question.") if finished else _("Your teacher has closed this assignment."),
            data_finished=True,
        )
