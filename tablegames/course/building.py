"""A learner building a unit's picture, a part at a time."""

from collections.abc import Collection

from tablegames.course.build_parts import BuildPart, Fill, Pick
from tablegames.course.marking import Mark
from tablegames.course.progress import unit_steps
from tablegames.course.units import Unit
from tablegames.learn.learners import Learner
from tablegames.learn.notes import BuildNote


class Building:
    """Takes a build's taps and answers.

    A right part stays on show until the learner goes on, if the picture changes.
    """

    picked: list[str]
    mark: Mark | None
    just_done: BuildPart | None

    def __init__(self, unit: Unit, learner: Learner) -> None:
        self.parts, self._learner, self._item = unit.build, learner, unit_steps(unit).build.items[0]
        self._left = self._stored(learner)
        self._open(min(self._left[1], len(self.parts) - 1))
        self.is_right = self._left[1] >= len(self.parts)

    @property
    def part(self) -> BuildPart:
        return self.parts[self.at]

    @property
    def is_finished(self) -> bool:
        return self.is_right and self.part is self.parts[-1]

    @property
    def hidden(self) -> set[str]:
        """The numbers still to be typed, and those that would give them away."""
        picture, done = self.part.picture, self.at + self.is_right
        typed, blanks = (
            {each.place for each in parts if isinstance(each, Fill) and each.place and each.picture is picture}
            for parts in (self.parts[:done], self.parts[done:])
        )
        return blanks | (picture.follow_from(blanks) - typed)

    @property
    def lit(self) -> Collection[str]:
        part, picture = self.part, self.part.picture
        if isinstance(part, Pick):
            return part.places if self.is_right else ()
        picked = any(
            isinstance(each, Pick) and each.picture is picture and each.places == picture.event
            for each in self.parts[: self.at]
        )
        return picture.event if picked or (self.is_right and not self._shares_picture_with_next()) else ()

    def is_stale(self, learner: Learner) -> bool:
        """Whether another tab has gone on, or someone else is learning."""
        return self._stored(learner) != self._left

    def tap(self, place: str) -> None:
        if isinstance(self.part, Pick) and not self.is_right:
            others = [] if self.part.is_single else [each for each in self.picked if each != place]
            self.picked, self.mark = others + [place] * (self.part.is_single or place not in self.picked), None
            if self.part.is_single:
                self.check("", "en")

    def check(self, typed: str, language: str) -> None:
        """Mark the current part. Text that is no answer raises `BadInput`."""
        if self.is_right:
            return
        part = self.part
        self.mark = part.mark(self.picked) if isinstance(part, Pick) else part.exercise.mark(typed, language)
        if self.mark.right:
            self.give()
        else:
            self.has_missed = True
            asked, answered = (
                {"prompt": str(part.question)},
                (typed.strip(),) if isinstance(part, Fill) else tuple(self.picked),
            )
            self._learner.attempts.add(self._item, "missed", asked=asked, answered=answered, slip=self.mark.slip)

    def give(self) -> None:
        """Take the part as done."""
        if self.is_right:
            return
        done, self.is_right, self.mark, self.picked = self.part, True, None, []
        self._note(self.at + 1)
        if self.is_finished:
            self._learner.attempts.add(self._item, "solved")
        elif isinstance(done, Fill) and self._shares_picture_with_next():
            self._open(self.at + 1)
            self.just_done = done

    def go_on(self) -> None:
        if self.is_right and not self.is_finished:
            self._open(self.at + 1)

    def start_again(self) -> None:
        self._open(0)
        self._note(0)

    def _shares_picture_with_next(self) -> bool:
        return any(each.picture is self.part.picture for each in self.parts[self.at + 1 :][:1])

    def _open(self, at: int) -> None:
        self.at, self.is_right, self.has_missed = at, False, False
        self.picked, self.mark, self.just_done = [], None, None

    def _stored(self, learner: Learner) -> tuple[str, int]:
        note = learner.notes.get(self._item, BuildNote)
        return learner.id, note.done if note else 0

    def _note(self, done: int) -> None:
        self._learner.notes.put(self._item, BuildNote(done))
        self._left = self._learner.id, done
