"""What a pupil is told about one question: nothing but "it is in", while a test holds its answers back."""

from tablegames.assignments.paper import Paper
from tablegames.assignments.posing import PosedExercise, Verdict
from tablegames.core.text import Catalog, Words
from tablegames_widgets.assignments.asked import out_of, wording
from tablegames_widgets.panels.task_view import NOT_QUITE, WELL_DONE
from tablegames_widgets.runtime.controls import note
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.assignments")
IS_IN = _("Your answer is in.")


class Replies:
    def __init__(self, paper: Paper, index: int, language: str) -> None:
        self.paper, self.standing, self.posed = paper, paper.standings[index], paper.posed(index)
        self._language, self._hidden = language, paper.assignment.holds_back
        standing, counted = self.standing, self.standing.counted
        self.is_told = not self._hidden and (standing.final is not None or paper.assignment.state != "open")
        """Whether the right answer may be shown."""
        # A hint puts the last reply away.
        is_fresh = counted is not None and (self.is_told or standing.log[-1] is counted)
        self.verdict: Verdict | None = (
            paper.verdict(index, counted) if counted and is_fresh and not self._hidden else None
        )

    @property
    def steps_shown(self) -> int:
        """How many steps of the worked solution are on show."""
        steps = len(self.posed.exercise.steps) if isinstance(self.posed, PosedExercise) else 0
        return (
            max(1, steps)
            if self.is_told
            else max(0, self.standing.hints - len(self.posed.hints) + steps)
            if steps
            else 0
        )

    def spoken(self) -> list[Words]:
        if self.verdict is None or self.verdict.right is None:
            return [IS_IN] if self.standing.counted else []
        return [WELL_DONE if self.verdict.right else NOT_QUITE, self.verdict.reply]

    def verdict_note(self) -> Node:
        standing, verdict, counted = self.standing, self.verdict, self.standing.counted
        if counted is None:
            return (
                None if self.paper.assignment.state == "open" else note("info", _("You did not answer this question."))
            )
        given = el("p", _("Your answer:"), " ", el("b", self.posed.spelt(counted.given), class_="tg-typed"))
        if self._hidden or (counted.right is None and standing.teachers.mark is None):
            later = _("Your teacher will release the marks.") if self._hidden else _("Your teacher will mark it.")
            return note("info", given, el("p", later), title=IS_IN, data_verdict="handed")
        if verdict is None:
            return None
        if verdict.right is None or standing.teachers.mark is not None:
            return note("info", given, data_verdict="marked")
        reply = (
            el("p", wording(self.posed, verdict.reply, self._language)) if verdict.slip or not self.is_told else None
        )
        if verdict.right:
            return note("good", given, title=WELL_DONE, data_verdict="solved")
        return note(
            "bad",
            given if self.is_told else None,
            reply,
            title=_("That was not right.") if self.is_told else NOT_QUITE,
            data_verdict="missed",
        )

    def help_notes(self) -> list[Node]:
        posed, language = self.posed, self._language
        if isinstance(posed, PosedExercise) and self.steps_shown:
            steps = (el("li", wording(posed, step, language)) for step in posed.exercise.steps[: self.steps_shown])
            return [note("info", el("ol", steps, class_="tg-working"), title=_("The working"))]
        if not self.is_told:
            return [
                note("hint", wording(posed, hint, language)) for hint in reversed(posed.hints[: self.standing.hints])
            ]
        missed = posed.key is not None and not (self.verdict and self.verdict.right)
        return (
            [note("info", el("p", _("A right answer:"), " ", el("b", posed.key, class_="tg-typed")), data_key="key")]
            if missed
            else []
        )

    def mark_note(self) -> Node:
        standing = self.standing
        if self._hidden:
            return None
        marked = standing.is_over and standing.outcome != "waiting"
        comment = standing.teachers.comment
        return [
            el("p", _("Mark: {mark}.", mark=out_of(standing.mark, standing.worth)), class_="tg-figure")
            if marked
            else None,
            note("info", el("p", comment, class_="tg-typed"), title=_("From your teacher")) if comment else None,
        ]
