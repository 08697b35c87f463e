"""One pupil's version of an item, and the one judge of answers to it: in class, at home and when a file comes back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from tablegames.assignments import variables
from tablegames.assignments.assignment import (
    MAX_WRITTEN,
    ChoiceItem,
    ExerciseItem,
    Item,
    NumberItem,
    PositionItem,
    PuzzleItem,
    TaskItem,
    WrittenItem,
)
from tablegames.core.documents import from_json
from tablegames.core.errors import BadInput, IllegalMove, quoted
from tablegames.core.games import game_id, game_type
from tablegames.core.tasks import PickTask, Question, Task
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames.core.typed_text import checked_text
from tablegames.course.expressions import Typed, read_answers
from tablegames.course.marking import RIGHT, Exercise, Mark, Measure
from tablegames.course.mistake_names import MISTAKE_NAMES
from tablegames.course.pictures import Picture
from tablegames.course.units import kind_called
from tablegames.learn.attempt import Attempt
from tablegames.learn.choice_task import any_of, choice_task
from tablegames.learn.puzzles import as_task, shelf, theme_called
from tablegames.registry import stages, tasks

_ = Catalog("tablegames.assignments")
Given = tuple[str, ...]
"""What was typed, the key of a choice, the pieces picked or the moves made."""
WRONG = _("That is not the answer.")
NO_ANSWER = _("That is no answer to this question.")
LENIENT = "es"
"""It reads all that English does, and a colon too."""


@dataclass(frozen=True)
class Verdict:
    right: bool | None
    """None leaves it to the teacher."""
    reply: Words = ""
    slip: str | None = None
    """The same for everyone who has made the same mistake."""
    mistake: Message | None = None
    """It follows a count: "counted the overlap twice"."""
    mark: Mark | None = None


class Posed(ABC):
    prompt: Words
    key: Words | None = None
    """The right answer."""
    hints: Sequence[Words] = ()
    last_hint_tells = False
    """Whether the last hint is the answer, and so ends the question."""

    @property
    def asked(self) -> str:
        """The question in English, with all that tells it from another version."""
        return str(self.prompt)

    @property
    def choices(self) -> dict[str, Words]:
        return {}

    @abstractmethod
    def judge(self, given: Given, language: str = LENIENT, *, blind: bool = False) -> Verdict | None:
        """The verdict, or None for moves that are not yet a whole answer. What is no answer raises `BadInput`.

        If `blind`, whether it raises does not depend on what is right.
        """

    def spelt(self, given: Given) -> Words:
        return self.choices.get(given[0], " ".join(given))


class PosedExercise(Posed):
    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.prompt, self.key = exercise, exercise.question, exercise.answer_words
        self.hints, self.last_hint_tells = (*filter(None, [exercise.hint]), *exercise.steps), True

    @property
    def choices(self) -> dict[str, Words]:
        return dict(self.exercise.choices)

    def judge(self, given: Given, language: str = LENIENT, *, blind: bool = False) -> Verdict:
        mark = _marked(self.exercise, _only(given), language, blind=blind)
        return Verdict(mark.right, mark.reply, mark.slip, MISTAKE_NAMES.get(mark.slip or ""), mark)


class PosedTask(Posed):
    def __init__(self, game: str, task: Task) -> None:
        self.game, self.task, self.prompt, self.hints = game, task, task.prompt, task.hints
        self.key = self.spelt(task.solution) if task.solution else None

    def spelt(self, given: Given) -> Words:
        if isinstance(self.task, Question) and given[0] in self.task.answers:
            return self.task.answers[given[0]].label
        return ", ".join(each.partition("#")[0] for each in given)

    def judge(self, given: Given, language: str = LENIENT, *, blind: bool = False) -> Verdict | None:
        task, attempt = self.task, Attempt(game_type(self.game), self.task)
        if isinstance(task, Question | PickTask):
            offered = task.answers if isinstance(task, Question) else task.pieces
            if len(set(given) & set(offered)) < len(given) or (isinstance(task, Question) and given[1:]):
                raise BadInput(NO_ANSWER)
            attempt.answer(given)
        else:
            try:
                _play(attempt, given)
            except IllegalMove as refusal:
                return Verdict(False, refusal.message, refusal.rule, _("broke the rule “{rule}”", rule=refusal.name))
        if attempt.fault is None:
            return Verdict(True, task.praise) if attempt.solved else None
        if isinstance(task, Question):
            return Verdict(False, attempt.fault, given[0], _chose(self.spelt(given)))
        return Verdict(False, attempt.fault, str(attempt.fault), _("got this reply: “{reply}”", reply=attempt.fault))


class PosedPuzzle(PosedTask):
    @property
    def asked(self) -> str:
        return f"{self.prompt} {(self.task.setup or {})['position']}"


class PosedPosition(PosedTask):
    def __init__(self, item: PositionItem) -> None:
        setup = {**from_json(item.options, dict[str, Any]), "position": item.position, "seed": 0}
        prompt, solution = verbatim("{text}", text=item.prompt), next(iter(item.solutions), ())
        task = choice_task("position", prompt, setup, solution, any_of(item.solutions), hint=item.hint)
        super().__init__(item.game, task)
        self._has_key = bool(item.solutions)

    def judge(self, given: Given, language: str = LENIENT, *, blind: bool = False) -> Verdict | None:
        verdict = super().judge(given, language, blind=blind)
        return Verdict(None) if verdict and not self._has_key else verdict


class PosedChoice(Posed):
    def __init__(self, item: ChoiceItem) -> None:
        self.item, self.prompt, self.hints = item, item.prompt, tuple(filter(None, [item.hint]))
        self.key = None if item.right is None else item.choices[item.right]

    @property
    def choices(self) -> dict[str, Words]:
        return {str(index): choice for index, choice in enumerate(self.item.choices)}

    def judge(self, given: Given, language: str = LENIENT, *, blind: bool = False) -> Verdict:
        if _only(given) not in self.choices:
            raise BadInput(NO_ANSWER)
        if self.item.right is None:
            return Verdict(None)
        if int(given[0]) == self.item.right:
            return Verdict(True, RIGHT)
        return Verdict(False, WRONG, given[0], _chose(self.spelt(given)))


class PosedNumber(Posed):
    def __init__(self, item: NumberItem, seed: int) -> None:
        every = variables.versions(item.prompt)
        values = every[seed % len(every)]
        self.prompt = variables.in_words(item.prompt, values)
        self.hints = tuple(filter(None, [variables.in_words(item.hint, values)]))
        formula = variables.in_formula(item.answer, values)
        self._answer = _one_reading(formula) if formula else None
        self._within = abs(_one_reading(item.within).value) if item.within else None
        if self._answer:
            self.key = formula if self._answer.step else verbatim("{value}", value=self._answer.value)

    def judge(self, given: Given, language: str = LENIENT, *, blind: bool = False) -> Verdict:
        readings = read_answers(_only(given), language)
        if (answer := self._answer) is None:
            return Verdict(None)
        value, whole = (
            min((each.value for each in readings), key=lambda each: abs(each - answer.value)),
            answer.value % 1 == 0,
        )
        if self._within is not None:
            right = abs(value - answer.value) <= self._within
        elif answer.step and not whole and answer.value >= 10 * answer.step > 20 * abs(value - answer.value):
            right = True  # the teacher's own answer is rounded, and this one is more exact
        else:
            measure = Measure.COUNT if whole else Measure.NUMBER
            asked = Exercise(question=WRONG, answer=answer.value, measure=measure, picture=Picture())
            right = _marked(asked, given[0], language, blind=blind).right
        if right:
            return Verdict(True, RIGHT)
        return Verdict(False, WRONG, str(value), _("answered {value}", value=_plainly(value)))


class PosedWritten(Posed):
    def __init__(self, item: WrittenItem) -> None:
        self.prompt, self.hints = item.prompt, tuple(filter(None, [item.hint]))

    def judge(self, given: Given, language: str = LENIENT, *, blind: bool = False) -> Verdict:
        if not checked_text(_only(given), MAX_WRITTEN):
            raise BadInput(_("Write your answer first."))
        return Verdict(None)


@lru_cache(maxsize=1024)
def pose(item: Item, seed: int, without: tuple[str, ...] = ()) -> Posed:
    """The version of an item that a seed picks.

    Raises `BadInput` for an item that names no question of ours, or whose answer cannot be worked out.
    """
    match item:
        case TaskItem():
            if (task := next((each for each in tasks(item.game) if each.id == item.task), None)) is None:
                raise BadInput(_("There is no task {name}.", name=quoted(item.task)))
            return PosedTask(item.game, task)
        case PuzzleItem():
            found = shelf(game_id(item.game), None, theme_called(item.game, item.theme).id)
            return PosedPuzzle(item.game, as_task(item.game, found[seed % len(found)]))
        case PositionItem():
            return PosedPosition(item)
        case ExerciseItem():
            return PosedExercise(kind_called(item.kind).version(seed, without))
        case ChoiceItem():
            return PosedChoice(item)
        case NumberItem():
            return PosedNumber(item, seed)
        case WrittenItem():
            return PosedWritten(item)


@lru_cache(maxsize=1024)
def idea_of(item: Item) -> Words:
    """What an item counts toward in the markbook."""
    if isinstance(item, TaskItem):
        stage = next(stage for stage in stages(item.game) if any(task.id == item.task for task in stage.tasks))
        return verbatim("{game}: {stage}", game=game_type(item.game).name, stage=stage.title)
    if isinstance(item, PuzzleItem):
        return verbatim(
            "{game}: {theme}", game=game_type(item.game).name, theme=theme_called(item.game, item.theme).title
        )
    return kind_called(item.kind).title if isinstance(item, ExerciseItem) else item.idea or _("Own questions")


def _marked(exercise: Exercise, text: str, language: str, *, blind: bool) -> Mark:
    """Mark an exercise. Asking for one more digit tells that an answer is near, so if `blind` that is wrong instead."""
    if not blind or exercise.choices:
        return exercise.mark(text, language)
    typed = read_answers(text, language)[0]
    try:
        return exercise.mark(text, language)
    except BadInput as error:
        if exercise.measure in (Measure.CHANCE, Measure.SHARE) and typed.bare and 1 < typed.value <= 100:
            raise
        return Mark(False, error.message, typed.value, "unclear")


def _play(attempt: Attempt, moves: Given) -> None:
    for move in moves:
        if attempt.over:
            raise BadInput(NO_ANSWER)
        attempt.play(move)
        while attempt.rival_to_move:
            attempt.reply()


def _only(given: Given) -> str:
    if len(given) != 1:
        raise BadInput(NO_ANSWER)
    return given[0]


def _chose(choice: Words) -> Message:
    return _("chose “{choice}”", choice=choice)


def _one_reading(text: str) -> Typed:
    first, *others = read_answers(text, LENIENT)
    if others:
        problem = _("{text} could mean thousands or decimals. Leave the mark out, or add a decimal place.")
        raise BadInput(problem(text=quoted(text)))
    return first


def _plainly(value: Fraction) -> Words:
    return (
        verbatim("{value}", value=value)
        if value.denominator < 100 or 10**6 % value.denominator
        else verbatim("{value:.6g}", value=value)
    )
