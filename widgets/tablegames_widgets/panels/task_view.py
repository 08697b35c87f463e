"""One task on its board: it takes the taps, and shows as much of the way as the hints have bought."""

from collections.abc import Callable, Collection

from tablegames.core.tasks import PickTask, PlayTask, Question
from tablegames.core.text import Catalog, Words
from tablegames.learn.task_screen import TaskScreen
from tablegames.registry import tasks
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.panels.answering import Answering
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.runtime.controls import note, stars
from tablegames_widgets.runtime.markup import Element, Node
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
WELL_DONE, NOT_QUITE = _("Well done!"), _("Not quite.")
PIECE_HINT, MOVE_HINT = 2, 3


class TaskView:
    def __init__(
        self,
        panel: Panel,
        board_type: type[AnyBoard],
        screen: TaskScreen,
        after_change: Callable[[], None] = lambda: None,
        *,
        asks_first: bool = False,
    ) -> None:
        """With `asks_first`, a chosen answer is not judged until it is confirmed."""
        self.screen, self.area = screen, BoardArea(panel, board_type, screen, after_change)
        asked = isinstance(screen.task, PickTask | Question)
        self.answering = Answering(self.area, screen, after_change, asks_first=asks_first) if asked else None

    @property
    def part(self) -> Part:
        return self.answering or self.area

    def take_hint(self) -> None:
        self.screen.take_hint()
        self.area.last_refusal = None
        self.area.panel.say(*self.screen.task.hints[: self.screen.hints][-1:])

    def spoken_verdict(self) -> list[Words]:
        attempt = self.screen.attempt
        return (
            [WELL_DONE if attempt.solved else NOT_QUITE, attempt.fault or attempt.task.praise]
            if self.screen.judged
            else []
        )

    def replies(self) -> list[Node]:
        """The notes to show beside the board, the most pressing first."""
        screen, attempt, verdict = self.screen, self.screen.attempt, None
        if screen.judged and attempt.solved:
            verdict = note("good", stars(screen.stars), attempt.task.praise, title=WELL_DONE, data_verdict="solved")
        elif screen.judged:
            verdict = note("bad", attempt.fault, title=NOT_QUITE, data_verdict="missed")
        hints = [note("hint", hint) for hint in attempt.task.hints[: screen.hints] if not attempt.solved]
        return [self.area.panel.notice, self.area.refusal_note(), verdict, *reversed(hints)]

    def brought_in_later(self) -> list[str]:
        """The controls that a later task of the lesson teaches."""
        lesson, task = tasks(self.screen.match.game.id), self.screen.task
        later = {each.id for each in lesson[lesson.index(task) + 1 :]} if task in lesson else set()
        return [control for control, first in self.area.board.introduced.items() if first in later]

    def draw(self, *, shows_the_way: bool = False, untaught: Collection[str] = ()) -> Element:
        screen, task = self.screen, self.screen.task
        # Lighting what can be played would answer most tasks, so it waits for a hint or a refusal.
        lit = shows_the_way or screen.hints > 0 or screen.was_refused
        # A task's prompt names any option that matters, and the others would be words not yet explained.
        caption = self.area.board.rule_set
        if self.answering:
            board = None if task.setup is None else self.area.draw(live=False, lit=lit, caption=caption)
            return self.answering.draw(board, pointing=screen.hints >= MOVE_HINT)
        assert isinstance(task, PlayTask)
        arrow = shows_the_way or screen.hints >= MOVE_HINT
        move = screen.attempt.next_move if arrow or screen.hints >= PIECE_HINT else None
        flags = () if screen.attempt.solved else task.flags
        return self.area.draw(move, first_tap_only=not arrow, lit=lit, flags=flags, caption=caption, untaught=untaught)
