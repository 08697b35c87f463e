"""A unit's exercises, one kind at a time."""

from zlib import crc32

from tablegames.core.games import COURSE
from tablegames.core.text import Catalog, Words
from tablegames.course.kind import Kind
from tablegames.course.marking import Mark
from tablegames.course.practice import Practice
from tablegames.course.progress import HOW_TO_MASTER, CourseProgress, Mastery, exercise_item, unit_steps
from tablegames.course.units import Unit, kind_called
from tablegames.learn.notes import StageNote
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.course.diagrams import diagram
from tablegames_widgets.course.layout import answer_field, unworked, ways_to_write, work_card, worked
from tablegames_widgets.course.maths import maths
from tablegames_widgets.course.overview import mastery_sign
from tablegames_widgets.course.testing import Testing
from tablegames_widgets.panels.layout import IN_A_TEST, way_on
from tablegames_widgets.panels.task_view import NOT_QUITE, WELL_DONE
from tablegames_widgets.runtime.controls import button, choice_buttons, note, row
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.course")


class ExercisesPanel(Panel):
    fields_act = False
    practice: Practice
    testing: Testing | None

    def __init__(self, host: Host, unit: Unit, language: str) -> None:
        self.host, self.unit = host, unit
        self._note_key = f"{COURSE}/stage/{unit.id}"
        self._open(self._stored_kind())
        super().__init__(host, unit_steps(unit).exercises, language, f"{unit.id} exercises: {len(unit.kinds)} kinds")

    def parts(self) -> list[Part]:
        return [self, *([self.testing] if self.testing and not self._is_withheld else [])]

    def press(self, target: str) -> bool:
        return (target.startswith("kind:") or not self._is_withheld) and super().press(target)

    def greeted(self) -> bool:
        asked = self.host.link.fields.get("exercise")
        self._open(kind_called(asked) if asked in {kind.id for kind in self.unit.kinds} else self._stored_kind())
        return True

    def catch_up(self) -> bool:
        before, progress = self.practice, CourseProgress(self.host.learner)
        self.practice = self._practice(before.kind)
        if self.practice.exercise.question != before.exercise.question or self.practice.state[0] != before.state[0]:
            self._open(before.kind)
        self.progress, changed = progress, progress != self.progress
        return changed or self.practice.state != before.state

    def press_kind(self, name: str) -> None:
        if kind := next((each for each in self.unit.kinds if each.id == name), None):
            self.host.learner.notes.put(self._note_key, StageNote(name))
            self._open(kind)
            if self.practice.is_over:
                self.press_another()
            else:
                self.say(self.practice.exercise.question)

    def press_another(self) -> None:
        self.practice.move_on()
        self._open(self.practice.kind)
        self.say(self.practice.exercise.question)

    def enter_answer(self, value: str) -> None:
        self.typed = value

    def press_check(self) -> None:
        self.press_choose(self.typed)

    def press_choose(self, answer: str) -> None:
        self.practice.answer(answer, self.language)
        self.progress, self.testing = CourseProgress(self.host.learner), None
        if mark := self._mark:
            self.say(WELL_DONE if mark.right else NOT_QUITE, mark.reply)

    def press_help(self) -> None:
        practice = self.practice
        practice.take_help()
        self.progress = CourseProgress(self.host.learner)
        self.say(practice.exercise.steps[practice.steps_shown - 1] if practice.steps_shown else practice.exercise.hint)

    def press_test(self) -> None:
        if self.practice.exercise.experiment and (self.practice.latest or self.practice.is_over):
            self.testing = Testing(self, self.practice, self.unit)

    def contents(self) -> list[Words]:
        return [kind.version(0).question for kind in self.unit.kinds]

    def picture(self) -> Svg:
        first = self.unit.kinds[0].version(0)
        return standalone(diagram(first.picture, unworked(first)).svg(), self.language)

    def body(self) -> Node:
        practice, exercise = self.practice, self.practice.exercise
        head = [
            el("div", map(self._tab, self.unit.kinds), class_="tg-tasks"),
            el("p", practice.kind.title, class_="tg-kind"),
        ]
        if self._is_withheld:
            return el("div", head, note("info", IN_A_TEST, data_withheld=True), class_="tg-card tg-stack")
        head.append(el("p", maths(exercise.question, self.language), class_="tg-prompt", data_exercise=exercise.kind))
        side = [self._answering(), el("div", self._replies(), class_="tg-stack", data_replies=True), self._actions()]
        more = [
            self.testing.draw() if self.testing else None,
            None if exercise.choices or practice.is_over else ways_to_write(),
        ]
        showing = worked(exercise, self._mark, practice.steps_shown)
        return work_card(head, exercise.pieces, diagram(exercise.picture, showing).svg(), side, more)

    @property
    def _mark(self) -> Mark | None:
        """The mark of the answer just given. Taking help puts it away."""
        latest = self.practice.latest
        return latest[1] if latest and self.practice.has_just_answered else None

    @property
    def _is_withheld(self) -> bool:
        return self.host.is_tested_on(exercise_item(self.practice.kind))

    def _tab(self, kind: Kind) -> Element:
        number, mastery = self.unit.kinds.index(kind) + 1, self.progress.mastery(kind)
        return button(
            f"kind:{kind.id}",
            [el("b", number), " ", mastery_sign(mastery), el("span", " ", kind.title, class_="tg-unseen")],
            class_="tg-task",
            aria_current="step" if kind is self.practice.kind else None,
            data_key=f"tab:{kind.id}",
        )

    def _answering(self) -> Node:
        practice, exercise = self.practice, self.practice.exercise
        turn = f"{exercise.kind}/{exercise.seed}"
        if not exercise.choices:
            return None if practice.is_over else answer_field(self.typed, turn)
        picked = practice.latest and practice.latest[1].value
        choices = choice_buttons("choose", exercise.choices, picked, bool(practice.stars), enabled=not practice.is_over)
        return el("div", choices, class_="tg-row", data_turn=turn)

    def _replies(self) -> Node:
        practice, exercise, mark = self.practice, self.practice.exercise, self._mark
        steps = [el("li", maths(step, self.language)) for step in exercise.steps[: practice.steps_shown]]
        working = el("ol", steps, class_="tg-working")
        if practice.stars:
            mastered = self.progress.mastery(practice.kind) is Mastery.MASTERED
            standing = el("p", _("You have mastered this idea.") if mastered else HOW_TO_MASTER, class_="tg-figure")
            return note("good", working, standing, title=WELL_DONE, data_verdict="solved")
        hinted = practice.help_taken and not steps and exercise.hint
        return [
            self.notice,
            note("bad", maths(mark.reply, self.language), title=NOT_QUITE, data_verdict="missed", data_slip=mark.slip)
            if mark and not self.notice
            else None,
            note("hint", maths(hinted, self.language)) if hinted else None,
            note("info", working, title=_("The working")) if steps else None,
        ]

    def _actions(self) -> Element:
        practice = self.practice
        testable = practice.exercise.experiment and (practice.latest or practice.is_over) and not self.testing
        test = button("test", _("Put it to the test")) if testable else None
        if not practice.is_over:
            label = (_("Hint"), _("Show a step"), _("Next step"))[min(2, practice.help_taken)]
            return row(button("help", label), test)
        onward = self._onward() if practice.stars else None
        again = self.progress.mastery(practice.kind) is not Mastery.MASTERED
        another = button("another", _("Try a new version"), primary=again, data_takes_focus=again or not onward)
        return row(*((another, onward) if again else (onward, another)), test)

    def _onward(self) -> Node:
        kinds, at = self.unit.kinds, self.unit.kinds.index(self.practice.kind)
        mastered = self.progress.mastery(self.practice.kind) is Mastery.MASTERED
        waiting = [*kinds[at + 1 :], *(kind for kind in kinds[:at] if self.progress.mastery(kind) is Mastery.NEW)]
        if not waiting:
            return way_on(self.following, primary=mastered)
        return button(
            f"kind:{waiting[0].id}", _("Next idea"), primary=mastered, data_key="next", data_takes_focus=mastered
        )

    def _stored_kind(self) -> Kind:
        left = self.host.learner.notes.get(self._note_key, StageNote)
        return next((kind for kind in self.unit.kinds if left and kind.id == left.task), self.unit.kinds[0])

    def _practice(self, kind: Kind) -> Practice:
        # Neighbours in a class start from different versions.
        host = self.host
        first_seed = crc32(f"{host.learner.id}/{host.pupil and host.pupil.number}".encode())
        return Practice(kind, host.learner, first_seed, host.left_out)

    def _open(self, kind: Kind) -> None:
        self.practice, self.progress = self._practice(kind), CourseProgress(self.host.learner)
        self.typed = self.practice.latest[0] if self.practice.latest else ""
        self.testing = None
