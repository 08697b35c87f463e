"""One version of an exercise, and how an answer to it is marked."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from tablegames.core.charts import LONGEST_FRACTION, exact_words
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog, Message, Words, language_code, verbatim
from tablegames.course.expressions import Typed, read_answers
from tablegames.course.pictures import Picture, Shown
from tablegames.course.things import Experiment, Things

_ = Catalog("tablegames.course")
Answer = Fraction | int | str
RIGHT = _("That is right.")
ANOTHER_DIGIT = _("That is too rough to mark. Give one more digit, or a fraction.")


class Measure(Enum):
    """What sort of answer is asked for."""

    CHANCE = auto()
    MEAN = auto()
    COUNT = auto()
    """It is never rounded."""
    SHARE = auto()
    """From 0 to 1, but the chance of nothing: a margin, say."""
    NUMBER = auto()
    CHOICE = auto()


class Slip(NamedTuple):
    """A known mistake, as it comes out in one version."""

    id: str
    words: Message
    value: Answer
    marks: Mapping[str, Shown | None]
    """The places to ring, each with the wrong number that was used there, if there is one."""


class Mistake(NamedTuple):
    id: str
    words: Message

    def gives(self, value: Answer, marks: Collection[str] | Mapping[str, Shown | None]) -> Slip:
        return Slip(self.id, self.words, value, marks if isinstance(marks, Mapping) else dict.fromkeys(marks))


@dataclass(frozen=True)
class Mark:
    right: bool
    reply: Message
    value: Answer
    """What the answer was read as."""
    slip: str | None = None
    marks: Mapping[str, Shown | None] = field(default_factory=dict, repr=False)

    def explain(self, language: str = "en") -> str:
        return self.reply.render(language)


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise:
    question: Message
    answer: Answer
    measure: Measure = Measure.CHANCE
    choices: Mapping[str, Words] = field(default_factory=dict)
    """Each wrong one has a slip."""
    slips: Sequence[Slip] = ()
    hint: Message | None = None
    steps: Sequence[Message] = ()
    picture: Picture
    given: Collection[str] = ()
    """The picture's numbers that the question states."""
    pieces: Things = ()
    experiment: Experiment | None = None
    facts: Mapping[str, Any] = field(default_factory=dict)
    """What this version is about. They fill the blanks in its words."""
    kind: str = ""
    seed: int = 0

    def __repr__(self) -> str:
        return f"<Exercise {self.kind}: {self.question}>"

    @property
    def is_chance(self) -> bool:
        return self.measure is Measure.CHANCE

    @property
    def answer_words(self) -> Words:
        if self.choices:
            return self.choices[str(self.answer)]
        if self.measure is Measure.SHARE:
            return verbatim("{value:.2%}", value=self.answer)
        return exact_words(Fraction(self.answer), percent=self.is_chance, longest=LONGEST_FRACTION)

    def text(self, language: str = "en") -> str:
        """The question, and any choices under their keys."""
        choices = (verbatim("{key}: {words}", key=key, words=words) for key, words in self.choices.items())
        return "\n".join(each.render(language) for each in (self.question, *choices))

    def working(self, language: str = "en") -> str:
        """The worked solution, a step on each line."""
        return "\n".join(step.render(language) for step in self.steps)

    def filled(self, **facts: Any) -> "Exercise":
        """The exercise with the blanks in its words filled, and each wrong answer under its first mistake only."""
        facts = {**facts, **self.facts}
        every = {"answer": self.answer_words, **facts}

        def fill(words: Message) -> Message:
            return words(**{**every, **words.facts})

        slips = {slip.value: slip._replace(words=fill(slip.words)) for slip in reversed(self.slips)}
        return replace(
            self,
            facts=facts,
            question=fill(self.question),
            hint=self.hint and fill(self.hint),
            steps=tuple(map(fill, self.steps)),
            slips=tuple(reversed(slips.values())),
        )

    def mark(self, text: str, language: str = "en") -> Mark:
        """Mark an answer.

        Text that is no answer, or too rough a one, raises `ValueError`: it should cost no attempt.
        """
        language = language_code(language)
        if self.choices:
            return self._mark_choice(text)
        answer = Fraction(self.answer)
        typed = min(read_answers(text, language), key=lambda each: abs(each.value - answer))
        if self.measure is Measure.COUNT:
            typed = Typed(typed.value)
        if typed.value == answer:
            return Mark(True, RIGHT, typed.value)
        slips = [slip for slip in self.slips if _fits(typed, slip.value)]
        # A chance of 0 or 1 says "never" or "always", and is no rounding.
        if _fits(typed, answer) and not (self.is_chance and typed.bare and typed.step == 1):
            if slips or not _has_two_digits(typed):
                raise BadInput(ANOTHER_DIGIT)
            return Mark(True, RIGHT, typed.value)
        if self._may_be_percent(typed) and not any(typed.step != 1 or slip.value == typed.value for slip in slips):
            problem = _("Do you mean {text}%? Then add the % sign. Without it, the answer lies from 0 to 1.")
            raise BadInput(problem(text=text.strip()))
        if slips := [slip for slip in slips if slip.value == typed.value or _has_two_digits(typed)]:
            slip = min(slips, key=lambda each: abs(Fraction(each.value) - typed.value))
            return Mark(False, slip.words, typed.value, slip.id, slip.marks)
        return Mark(False, self._unknown_mistake(typed), typed.value)

    def _may_be_percent(self, typed: Typed) -> bool:
        if self.measure not in (Measure.CHANCE, Measure.SHARE) or not typed.bare:
            return False
        as_percent = Typed(typed.value / 100, typed.step and typed.step / 100)
        return 1 < typed.value <= 100 or (_has_two_digits(typed) and _fits(as_percent, self.answer))

    def _unknown_mistake(self, typed: Typed) -> Message:
        if self.is_chance and not 0 <= typed.value <= 1:
            return _("That cannot be a chance: every chance lies from 0 to 1.")
        if typed.step and _has_two_digits(typed) and abs(typed.value - Fraction(self.answer)) < typed.step:
            return _("Very close. Check how you have rounded the last digit.")
        return _("That is not the answer. Look at the picture, and try again.")

    def _mark_choice(self, text: str) -> Mark:
        key = str(text).strip().lower()
        if key not in self.choices:
            raise BadInput(_("Choose {keys:or}, not {text}.", keys=list(self.choices), text=quoted(text)))
        slip = next((each for each in self.slips if each.value == key), None)
        return Mark(False, slip.words, key, slip.id, slip.marks) if slip else Mark(True, RIGHT, key)


def _fits(typed: Typed, value: Answer) -> bool:
    return abs(typed.value - Fraction(value)) <= Fraction(typed.step or 0) / 2


def _has_two_digits(typed: Typed) -> bool:
    return typed.step is not None and abs(typed.value) >= 10 * typed.step
