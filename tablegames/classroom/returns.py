"""Homework that comes back as files. A name alone never makes it a listed pupil's: their code does, or the teacher."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from tablegames.assignments import hand_in
from tablegames.assignments.assignment import Assignment
from tablegames.assignments.paper import Paper
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.places import Person
from tablegames.classroom.sheets import words_of
from tablegames.core.errors import BadInput, quoted
from tablegames.core.store import Folder, MemoryStore
from tablegames.core.text import Catalog, Message, sentences

_ = Catalog("tablegames.classroom")


@dataclass(frozen=True)
class Return:
    file_name: str
    state: Literal["counted", "in doubt", "unreadable"]
    told: Message
    found: hand_in.HandIn | None = None
    likely: int | None = None
    """For one in doubt, the pupil who has its name."""


def receive(class_file: ClassFile, file_name: str, data: bytes) -> Return:
    """Count a file, if it is sound and it is plain whose it is. Otherwise nothing changes."""
    try:
        found = hand_in.read(data)
        hand_in.take_in(found, Paper(_assignment(class_file, found), Folder(MemoryStore()), 0))
        everyone = class_file.places.everyone()
        pupil, namesakes = _sender(class_file, found, everyone), _namesakes(found.name, everyone)
        if pupil is not None or not (namesakes or class_file.places.has_roster()):
            return count_for(class_file, file_name, found, pupil)
    except BadInput as error:
        return Return(file_name, "unreadable", error.message)
    doubt = (
        _("It is signed {name}, with a code that nobody here has.")
        if found.signature
        else _("It is signed {name}, with no code.")
    )
    return Return(
        file_name, "in doubt", doubt(name=quoted(found.name)), found, namesakes[0] if len(namesakes) == 1 else None
    )


def count_for(class_file: ClassFile, file_name: str, found: hand_in.HandIn, pupil: int | None) -> Return:
    """Count a file's answers for a pupil. With no pupil, it adds one."""
    with class_file.writing():
        assignment = _assignment(class_file, found)
        person = class_file.places.person(pupil or class_file.places.add(found.name, listed=False))
        if assignment.state == "draft":  # it was set in another copy of the class
            class_file.work.move_to(assignment.id, "closed")
        paper = Paper(assignment, class_file.places.work_of(person.number), person.number, at_home=True)
        added, kept = hand_in.take_in(found, paper)
        class_file.records.put(_sender_key(found), person.number)
    whose = _(
        "{name}, {title}: {mark} of {worth}.",
        name=person.label,
        title=quoted(assignment.title),
        mark=paper.mark,
        worth=assignment.worth,
    )
    waiting = _.plural("One answer is for you to mark.", "{count} answers are for you to mark.", paper.waiting)
    others = _.plural(
        "One question had another answer already, which stands.",
        "{count} questions had other answers already, which stand.",
        kept,
    )
    told = sentences(
        whose, waiting if paper.waiting else None, others if kept else None if added else _("It holds nothing new.")
    )
    return Return(file_name, "counted", told)


def _assignment(class_file: ClassFile, found: hand_in.HandIn) -> Assignment:
    if (assignment := class_file.work.find(found.assignment)) is None:
        raise BadInput(
            _("It answers {title}, which is not one of this class's assignments.", title=quoted(found.title))
        )
    return assignment


def _sender(class_file: ClassFile, found: hand_in.HandIn, everyone: list[Person]) -> int | None:
    """Whose a file is: by their code, or else by the learner and the name on a file that has been counted."""
    if signed := next(
        (each for each in everyone if hand_in.signature_of(found.assignment, each.code) == found.signature), None
    ):
        return signed.number
    known = class_file.records.get(_sender_key(found), int)
    return next((each.number for each in everyone if each.number == known), None)


def _sender_key(found: hand_in.HandIn) -> str:
    return f"senders/{hand_in.signature_of(found.sender, found.name)}"


def _namesakes(name: str, everyone: Iterable[Person]) -> list[int]:
    """The pupils whose names hold all of a name's words, or the other way round.

    Exact, then listed, ones come alone.
    """
    words = set(words_of(name))
    named = [(each, set(words_of(each.name))) for each in everyone if each.name]
    near = [
        (each.number, (theirs == words, each.listed))
        for each, theirs in named
        if each.name == name or (words and theirs and (words <= theirs or theirs <= words))
    ]
    best = max((rank for _number, rank in near), default=None)
    return [number for number, rank in near if rank == best]
