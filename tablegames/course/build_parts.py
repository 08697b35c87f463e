"""The two ways to add to a picture: tapping places, and typing a number."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction

from tablegames.core.text import Catalog, Message, sentences
from tablegames.course.marking import Exercise, Mark, Measure, Slip
from tablegames.course.pictures import (
    Picture,
    Pieces,
    Samples,
)
from tablegames.course.things import Things

_ = Catalog("tablegames.course")


@dataclass(frozen=True)
class Pick:
    """A part that is done by tapping places. A single place is checked at once."""

    picture: Picture
    places: Collection[str]
    question: Message
    reason: Message
    """Said once it is right."""
    clue: Message | None = None
    """Said while it is wrong."""
    pieces: Things = ()

    @property
    def is_single(self) -> bool:
        return len(self.places) == 1 and not isinstance(self.picture, Pieces | Samples)

    def mark(self, picked: Collection[str]) -> Mark:
        extra, missing = [each for each in picked if each not in self.places], len(set(self.places) - set(picked))
        if extra:
            reply = _("What is ringed does not belong.")
        else:
            reply = _.plural(
                "Those are right, but one is missing.", "Those are right, but {count} are missing.", missing
            )
        right = not (extra or missing)
        return Mark(
            right, self.reason if right else sentences(reply, self.clue), " ".join(picked), marks=dict.fromkeys(extra)
        )


@dataclass(frozen=True)
class Fill:
    """A part that is done by typing a number, which then stands at `place`."""

    place: str | None
    exercise: Exercise
    reason: Message

    @property
    def picture(self) -> Picture:
        return self.exercise.picture

    @property
    def question(self) -> Message:
        return self.exercise.question

    @property
    def pieces(self) -> Things:
        return self.exercise.pieces


BuildPart = Pick | Fill


def filling(picture: Picture, pieces: Things = ()) -> Callable[..., Fill]:
    """Makes the parts of one picture. The answer is the number at the place, unless it is given."""

    def fill(
        place: str | None,
        question: Message,
        reason: Message,
        *slips: Slip,
        answer: Fraction | None = None,
        measure: Measure | None = None,
    ) -> Fill:
        shown = picture.numbers().get(place or "")
        value = Fraction(str(shown)) if answer is None else answer
        measure = measure or (Measure.COUNT if isinstance(shown, int) else Measure.CHANCE)
        exercise = Exercise(
            question=question, answer=value, measure=measure, slips=slips, picture=picture, pieces=pieces
        ).filled()
        return Fill(place, exercise, reason(answer=exercise.answer_words))

    return fill
