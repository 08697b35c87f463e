"""One pupil's work on one assignment: their versions of its questions, and the log of what they have answered."""

import time
from collections import defaultdict

from tablegames.assignments.assignment import MAX_WRITTEN, Assignment, worth_of
from tablegames.assignments.posing import LENIENT, Given, Posed, Verdict, pose
from tablegames.assignments.standing import Answer, Standing, TeachersMark
from tablegames.assignments.versions import own_seed
from tablegames.core.errors import BadInput
from tablegames.core.store import Folder
from tablegames.core.text import Catalog
from tablegames.core.typed_text import checked_text

_ = Catalog("tablegames.assignments")
MOST_TRIES = 30


class Paper:
    """A pupil's answers and marks. It reads the store once, so make a new one to see what others have done."""

    def __init__(self, assignment: Assignment, work: Folder, place: int, *, at_home: bool = False) -> None:
        """`work` holds all of a pupil's answers, and `place` picks their versions."""
        self.assignment, self.place, self.at_home = assignment, place, at_home
        self._answers, self._marks, self._drafts = (
            work / part / assignment.id for part in ("answers", "marks", "drafts")
        )
        self._logs: dict[int, list[Answer]] = defaultdict(list)
        for key, answer in self._answers.all(Answer).items():
            self._logs[int(key.partition("/")[0])].append(answer)
        self._teachers = self._marks.all(TeachersMark)
        self.standings = [self._standing(index) for index in range(len(assignment.items))]

    @property
    def state(self) -> object:
        return self.assignment, [(each.log, each.teachers) for each in self.standings]

    @property
    def is_begun(self) -> bool:
        return any(each.log or each.teachers.mark is not None for each in self.standings)

    @property
    def mark(self) -> float:
        return sum(each.mark for each in self.standings)

    @property
    def done(self) -> int:
        return sum(each.is_done for each in self.standings)

    @property
    def waiting(self) -> int:
        """How many answers the teacher has yet to mark."""
        return sum(each.outcome == "waiting" for each in self.standings)

    def takes_answers(self, index: int) -> bool:
        return self.assignment.state == "open" and not self.standings[index].is_over

    def posed(self, index: int, answer: Answer | None = None) -> Posed:
        """The pupil's version, or the one that an answer was given to."""
        seed = answer.seed if answer else self._seed(index)
        return pose(self.assignment.items[index], seed, self.assignment.without)

    def verdict(self, index: int, answer: Answer) -> Verdict:
        """A stored answer with its reply. If the question has been mended since, there is only its outcome."""
        posed = self.posed(index, answer)
        try:
            verdict = posed.judge(answer.given, blind=self.assignment.is_test)
        except BadInput:
            verdict = None
        return verdict if verdict and posed.asked == answer.asked else Verdict(answer.right)

    def answer(self, index: int, given: Given, language: str = LENIENT) -> None:
        """Judge an answer and log it.

        What is no answer raises `BadInput`. That costs nothing, and nor does sending the same again.
        """
        if self.takes_answers(index) and (made := self.judged(index, given, self._seed(index), language)):
            if [made.given] != [each.given for each in self._logs[index][-1:]]:
                self.append(index, made)
            self._drafts.put(str(index), None)

    def take_hint(self, index: int) -> None:
        if self.takes_answers(index) and (made := self.judged(index, (), self._seed(index))):
            self.append(index, made)

    def judged(self, index: int, given: Given, seed: int, language: str = LENIENT) -> Answer | None:
        """What would go into the log: an answer, or with nothing given a hint. None if that is not to be had."""
        assignment, right, slip = self.assignment, None, None
        posed, given = (
            pose(assignment.items[index], seed, assignment.without),
            tuple(checked_text(each, MAX_WRITTEN) for each in given),
        )
        if given:
            if (verdict := posed.judge(given, language, blind=assignment.is_test)) is None:
                return None
            right, slip = verdict.right, verdict.slip
        elif assignment.is_test or (left := len(posed.hints) - self.standings[index].hints) <= 0:
            return None
        elif posed.last_hint_tells and left == 1:
            right = False
        asked = posed.asked
        return Answer(given=given, right=right, slip=slip, seed=seed, asked=asked, at=time.time(), at_home=self.at_home)

    def append(self, index: int, answer: Answer) -> None:
        """Add an answer or a hint to the log. Of two that are sent at once from two screens, one counts."""
        if len(self.standings[index].answers) >= MOST_TRIES and answer.given:
            raise BadInput(_("You have had {limit} tries at this question. Ask your teacher.", limit=MOST_TRIES))
        log = self._logs[index]
        if not self._answers.add(f"{index:02}/{len(log):03}", answer):
            raise BadInput(_("This question has just been answered on another screen."))
        self._logs[index] = [*log, answer]
        self.standings[index] = self._standing(index)

    def draft(self, index: int) -> str:
        return self._drafts.get(str(index), str) or ""

    def keep_draft(self, index: int, text: str) -> None:
        """Store what has been typed and not yet sent."""
        if self.takes_answers(index):
            self._drafts.put(str(index), checked_text(text, MAX_WRITTEN) or None)

    def override(self, index: int, mark: TeachersMark) -> None:
        self._marks.put(str(index), None if mark == TeachersMark() else mark)

    def take_over(self, other: "Paper") -> None:
        """Add the answers that the same pupil gave under another name, in the order in which all were given."""
        for index, theirs in enumerate(other.standings):
            merged = sorted([*self._logs[index], *theirs.log], key=lambda each: each.at)
            self._answers.put_all({f"{index:02}/{number:03}": each for number, each in enumerate(merged)})
            if str(index) not in self._teachers:
                self.override(index, theirs.teachers)

    def _standing(self, index: int) -> Standing:
        worth = worth_of(self.assignment.items[index])
        return Standing(self._logs[index], worth, self.assignment.is_test, self._teachers.get(str(index)))

    def _seed(self, index: int) -> int:
        standing = self.standings[index]
        return (
            (standing.final or standing.log[-1]).seed if standing.log else own_seed(self.assignment, index, self.place)
        )
