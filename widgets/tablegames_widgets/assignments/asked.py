"""A question of an assignment, drawn with nothing to tap."""

from tablegames.assignments.paper_screen import PaperScreen
from tablegames.assignments.posing import Posed, PosedExercise, PosedTask, Verdict
from tablegames.assignments.standing import Outcome
from tablegames.core.tasks import PickTask, PlayTask, Question
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.board.still import still
from tablegames_widgets.course.diagrams import diagram
from tablegames_widgets.course.layout import worked
from tablegames_widgets.course.maths import maths
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.assignments")
OUTCOMES: dict[Outcome, tuple[str, Message]] = {
    "new": ("·", _("Not started")),
    "trying": ("…", _("Trying")),
    "stuck": ("!", _("Stuck")),
    "right": ("✓", _("Right")),
    "helped": ("½", _("Part of the marks")),
    "wrong": ("✗", _("Wrong")),
    "waiting": ("✎", _("To be marked")),
}


def outcome_sign(outcome: Outcome) -> Element:
    sign, label = OUTCOMES[outcome]
    return el("span", sign, role="img", aria_label=label, title=label, class_="tg-outcome-sign", data_outcome=outcome)


def out_of(mark: float, worth: int) -> Message:
    return _("{mark} of {worth}", mark=mark, worth=worth)


def wording(posed: Posed, words: Words, language: str) -> Node:
    """Draw some words of a question. Only an exercise's fractions are set as on paper: a move such as 13/7 is none."""
    return maths(words, language) if isinstance(posed, PosedExercise) else el("span", words, class_="tg-typed")


def figure(posed: Posed, verdict: Verdict | None = None, *, steps_shown: int = 0) -> Node:
    """A question's picture or board, if it has one. A mistake is ringed, and with `steps_shown` the way is too."""
    if isinstance(posed, PosedExercise):
        exercise = posed.exercise
        return diagram(exercise.picture, worked(exercise, verdict.mark if verdict else None, steps_shown)).svg()
    if not isinstance(posed, PosedTask):
        return None
    task, screen = posed.task, PaperScreen(posed)
    board = board_type(posed.game)(screen.match.game)
    move = task.solution[0] if steps_shown and isinstance(task, PlayTask) and task.solution else None
    pieces = task.pieces if isinstance(task, PickTask | Question) else ()
    picked = task.solution if steps_shown and isinstance(task, PickTask) else ()
    ordered = isinstance(task, PickTask) and task.ordered
    return [
        still(board, screen, move) if task.setup is not None or isinstance(task, PlayTask) else None,
        board.draw_pieces(pieces, picked, ordered=ordered, narrow=True).svg() if pieces else None,
    ]
