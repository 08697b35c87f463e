"""One board that runs a stage's tasks in turn."""

from tablegames.core.files import entry
from tablegames.core.tasks import PickTask, PlayTask, Question, Stage
from tablegames.core.text import Catalog, Message, Words
from tablegames.learn.attempt import Attempt
from tablegames_widgets.board.game_board import PICK, AnyBoard
from tablegames_widgets.panels.playing import BoardPanel, player_name
from tablegames_widgets.runtime import storage
from tablegames_widgets.runtime.controls import button, note, row, stars
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.storage import MOST_STARS, Record

_ = Catalog("tablegames_widgets.panels")
PIECE_HINT, MOVE_HINT = 2, 3


class StagePanel(BoardPanel):
    chosen: str | None
    """The latest answer to a question."""

    def __init__(self, board_type: type[AnyBoard], stage: Stage, language: str, following: str = "play") -> None:
        """`following` is the anchor of the part of the lesson that comes next."""
        self.board_type, self.stage, self.following = board_type, stage, following
        self.stars: dict[str, int] = {}
        self.hints = self.wrong_answers = 0
        self._open(0)
        game = board_type.game_type.id
        summary = f"{game} stage {stage.id}: {len(stage.tasks)} tasks"
        super().__init__(f"stage-{stage.id}", language, summary, storage.key(game, "stage", stage.id))

    def resume(self, record: Record | None) -> None:
        earned = storage.stars_in(record) if record else {}
        current = entry(record, "task", str) if record else ""
        ids = [task.id for task in self.stage.tasks]
        self.stars = earned
        self._open(ids.index(current) if current in ids else 0)
        self.witness.solved(self.match.game.id, earned)

    def follow(self, link: Link) -> None:
        if "task" in link.fields:
            self.press(f"task:{link.fields['task'].lower()}")

    def viewer(self) -> int:
        return self.attempt.seat

    def may_move(self) -> bool:
        return isinstance(self.task, PlayTask) and not self.attempt.over and not self.attempt.rival_to_move

    def rival_to_move(self) -> bool:
        return self.attempt.rival_to_move

    def make(self, move: str) -> None:
        self.attempt.play(move)

    def make_rival_move(self) -> None:
        self.attempt.reply()

    def seat_names(self) -> list[Words]:
        return [_("You") if seat == self.attempt.seat else player_name(seat) for seat in range(self.match.game.players)]

    def caption(self) -> Message:
        """A task's prompt names any option that matters, and the others would be words not yet explained."""
        return self.board.rule_set

    def lit(self) -> bool:
        """It would answer most tasks, so after the first it waits for a hint or a refusal."""
        return self.index == 0 or self.hints > 0 or self.was_refused

    def flags(self) -> tuple[str, ...]:
        return self.task.flags if isinstance(self.task, PlayTask) and not self.attempt.solved else ()

    def after_change(self) -> None:
        self.was_refused |= self.refusal is not None
        if not self._judged:
            return
        if self.attempt.solved:
            self.stars[self.task.id] = max(self._earned, self.stars.get(self.task.id, 0))
            self._keep()
            self.witness.solved(self.match.game.id, [self.task.id])
        self.say(_("Well done!") if self.attempt.solved else _("Not quite."), self.attempt.fault or self.task.praise)

    def press(self, target: str) -> None:
        kind, _colon, name = target.partition(":")
        if kind == "task" and name in (ids := [task.id for task in self.stage.tasks]):
            self._open(ids.index(name))
            self._keep()
            self.say(self.task.prompt)
        elif target == "retry":
            self._open(self.index, keep_hints=not self.attempt.solved)
            self.say(self.task.prompt)
        elif target == "hint":
            self.hints = min(self.hints + 1, len(self.task.hints))
            self.say(self.task.hints[self.hints - 1])
        elif isinstance(self.task, PlayTask):
            super().press(target)
        elif self.attempt.solved:
            return
        elif kind == "answer" and isinstance(self.task, Question) and name in self.task.answers:
            self.chosen = name
            self._answer([name])
        elif target.startswith(PICK) and isinstance(self.task, PickTask) and name in self.task.pieces:
            self.attempt.fault = None
            self.board.toggle(name)
        elif target == "check" and isinstance(self.task, PickTask) and self.board.selected:
            self._answer(self.board.selected)

    def body(self) -> Node:
        prompt = el("p", self.task.prompt, class_="tg-prompt", data_task=self.task.id)
        head = el("div", el("div", self._task_buttons(), class_="tg-tasks"), prompt, class_="tg-head")
        hints = [note("hint", hint) for hint in self.task.hints[: self.hints] if not self.attempt.solved]
        side = el("div", self.notice, self.refusal_note(), self._verdict(), self._actions(), hints, class_="tg-side")
        return el("div", head, self._board(), side, class_="tg-card tg-split")

    def _open(self, index: int, *, keep_hints: bool = False) -> None:
        self.index, self.task = index, self.stage.tasks[index]
        self.attempt = Attempt(self.board_type.game_type, self.task)
        if not keep_hints:
            self.hints = self.wrong_answers = 0
        self.was_refused = False
        self.chosen = None
        self.show(self.attempt.match)

    def _keep(self) -> None:
        self.keep({"stars": self.stars, "task": self.task.id})

    def _answer(self, given: list[str]) -> None:
        self.attempt.answer(given)
        # Trying every answer of a question is not knowing it.
        self.wrong_answers += isinstance(self.task, Question) and not self.attempt.solved
        self.after_change()

    @property
    def _earned(self) -> int:
        return max(1, MOST_STARS - self.hints - self.wrong_answers)

    @property
    def _judged(self) -> bool:
        """The verdict waits for the board to catch up."""
        return self.attempt.over and self.next_tick() is None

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
                aria_current="step" if task is self.task else None,
                data_key=f"tab:{task.id}",
            )
            for number, task in enumerate(self.stage.tasks, start=1)
        ]

    def _board(self) -> Element:
        task = self.task
        if isinstance(task, PlayTask):
            arrow = self.index == 0 or self.hints >= MOVE_HINT
            move = self.attempt.next_move if arrow or self.hints >= PIECE_HINT else None
            return self.board_area([move] if move else [], first_tap_only=not arrow)
        assert isinstance(task, PickTask | Question)
        picking = isinstance(task, PickTask)
        parts: list[Node] = [self.board_area(live=False)] if task.setup is not None else []
        if task.pieces:
            picked = self.board.selected if picking else []
            ordered = isinstance(task, PickTask) and task.ordered
            scene = self.board.draw_pieces(task.pieces, picked, ordered=ordered, narrow=self.narrow)
            shown = task.solution if picking and self.hints >= MOVE_HINT and not self.attempt.solved else ()
            left = [[PICK + name] for name in shown if name not in picked]
            parts.append(scene.svg(live=picking, paths=left[:1] if ordered else left))
        return el("div", parts, row(self._answer_buttons(task)), class_="tg-board", data_key="asked")

    def _answer_buttons(self, task: PickTask | Question) -> list[Element]:
        open_ = not self.attempt.solved
        if isinstance(task, PickTask):
            return [button("check", _("Check my answer"), primary=True, enabled=open_ and bool(self.board.selected))]
        look = "tg-button tg-bad" if open_ else "tg-button tg-good"
        return [
            button(
                f"answer:{key}", each.label, enabled=open_, class_=look, aria_pressed=str(key == self.chosen).lower()
            )
            for key, each in task.answers.items()
        ]

    def _verdict(self) -> Node:
        if not self._judged:
            return None
        if self.attempt.solved:
            return note("good", stars(self._earned), self.task.praise, title=_("Well done!"), data_verdict="solved")
        return note("bad", self.attempt.fault, title=_("Not quite."), data_verdict="missed")

    def _actions(self) -> Element:
        solved = self._judged and self.attempt.solved
        missed = self._judged and not solved and isinstance(self.task, PlayTask)
        retry_label = _("Try again") if self._judged else _("Start over")
        retry = button("retry", retry_label, primary=missed, data_takes_focus=missed)
        if solved:
            return row(self._onward(), retry)
        return row(button("hint", _("Hint"), enabled=self.hints < len(self.task.hints)), retry)

    def _onward(self) -> Element:
        tasks = self.stage.tasks
        waiting = [*tasks[self.index + 1 :], *(task for task in tasks if task.id not in self.stars)]
        if waiting:
            return button(f"task:{waiting[0].id}", _("Next task"), primary=True, data_key="next", data_takes_focus=True)
        label = _("Stage complete: carry on")
        return el("a", label, href=f"#{self.following}", class_="tg-button tg-primary", data_takes_focus=True)
