"""A class's marks, by assignment and by idea, and its commonest mistakes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from tablegames.assignments.assignment import Assignment
from tablegames.assignments.paper import Paper
from tablegames.assignments.posing import Posed, Verdict, idea_of
from tablegames.assignments.standing import Answer, TeachersMark
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.places import Person
from tablegames.core.numbers import read_number
from tablegames.core.text import Catalog, Message, Words
from tablegames.core.typed_text import checked_text

_ = Catalog("tablegames.classroom")
MAX_COMMENT = 500


class Score(NamedTuple):
    mark: float
    out_of: int


class CommonMistake(NamedTuple):
    item: int
    slip: str
    pupils: int
    posed: Posed
    """One of the versions in which it was made."""
    verdict: Verdict

    @property
    def words(self) -> Message:
        return _("{count} {mistake}", count=self.pupils, mistake=self.verdict.mistake)


def paper_of(class_file: ClassFile, pupil: int, assignment: Assignment) -> Paper:
    return Paper(assignment, class_file.places.work_of(pupil), pupil)


def override(paper: Paper, index: int, *, mark: str | None = None, comment: str | None = None) -> None:
    """Store the mark or the comment that the teacher typed. An empty mark gives the automatic one back."""
    standing = paper.standings[index]
    number = standing.teachers.mark if mark is None else read_number(mark, 0, standing.worth) if mark.strip() else None
    words = standing.teachers.comment if comment is None else checked_text(comment, MAX_COMMENT)
    paper.override(index, TeachersMark(None if number is None else round(number, 2), words))


class Markbook:
    def __init__(self, class_file: ClassFile, assignments: Sequence[Assignment] | None = None) -> None:
        """Read the marks for all the work that has been set, or for some `assignments`."""
        self.assignments = class_file.work.given() if assignments is None else assignments
        everyone = class_file.places.everyone()
        self.papers = {
            each.number: [paper_of(class_file, each.number, one) for one in self.assignments] for each in everyone
        }
        """By pupil, one for each assignment."""
        self.pupils = [
            each for each in everyone if each.name or any(paper.is_begun for paper in self.papers[each.number])
        ]

    def rows(self) -> list[tuple[Person, list[Paper]]]:
        return [(each, self.papers[each.number]) for each in self.pupils]

    @cached_property
    def _items_by_idea(self) -> dict[Words, list[tuple[int, int]]]:
        found: dict[str, tuple[Words, list[tuple[int, int]]]] = {}
        for column, assignment in enumerate(self.assignments):
            for index, idea in enumerate(map(idea_of, assignment.items)):
                found.setdefault(str(idea).casefold(), (idea, []))[1].append((column, index))
        return dict(found.values())

    @property
    def ideas(self) -> list[Words]:
        return list(self._items_by_idea)

    def by_idea(self, pupil: int, *, released_only: bool = False) -> list[Score]:
        """A pupil's score for each idea.

        It counts only what has been tried and marked, so an absence is no weakness.
        """
        papers, scores = self.papers[pupil], []
        for items in self._items_by_idea.values():
            standings = (
                papers[column].standings[index]
                for column, index in items
                if not (released_only and self.assignments[column].holds_back)
            )
            tried = [each for each in standings if each.outcome not in ("new", "waiting")]
            scores.append(Score(sum(each.mark for each in tried), sum(each.worth for each in tried)))
        return scores


def common_mistakes(
    papers: Iterable[Paper], most: int | None = None, only: tuple[int, str] | None = None
) -> list[CommonMistake]:
    """One assignment's mistakes, the commonest first. A pupil counts once for each. `only` is an item and a slip."""
    made: dict[tuple[int, str], list[tuple[Paper, Answer]]] = defaultdict(list)
    for paper in papers:
        for index, standing in enumerate(paper.standings):
            for slip, answer in {each.slip: each for each in standing.answers if each.slip}.items():
                if only in (None, (index, slip)):
                    made[index, slip].append((paper, answer))
    found = []
    for (index, slip), makers in sorted(made.items(), key=lambda each: (-len(each[1]), each[0]))[:most]:
        paper, answer = makers[0]
        if (verdict := paper.verdict(index, answer)).mistake:
            found.append(CommonMistake(index, slip, len(makers), paper.posed(index, answer), verdict))
    return found
