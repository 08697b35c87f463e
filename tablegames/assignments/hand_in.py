"""The file that a pupil hands in. It holds answers and no marks: whoever takes it in judges them again."""

import hashlib
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct
from msgspec.structs import replace

from tablegames.assignments.assignment import MAX_ITEMS, MAX_TITLE, Identifier
from tablegames.assignments.paper import MOST_TRIES, Paper
from tablegames.assignments.posing import NO_ANSWER
from tablegames.core.documents import Document, damaged, read_document, to_json, write_document
from tablegames.core.errors import BadInput
from tablegames.core.files import MEGABYTE
from tablegames.core.text import Catalog
from tablegames.core.typed_text import MAX_FULL_NAME, checked_name
from tablegames.learn.choice_task import MOST_STEPS

_ = Catalog("tablegames.assignments")
FORMAT, VERSION, MAX_BYTES = "tablegames-hand-in", 1, MEGABYTE


class Handed(Struct, frozen=True):
    item: Annotated[int, Meta(ge=0, lt=MAX_ITEMS)]
    seed: Annotated[int, Meta(ge=0, le=2**62)]
    asked: int
    """A checksum of the question, so that an answer is never marked against another."""
    given: Annotated[tuple[str, ...], Meta(max_length=MOST_STEPS)]


class HandIn(Document, kw_only=True):
    assignment: Identifier
    title: str
    name: str
    sender: Identifier
    """Drawn at random, once for each learner."""
    signature: str
    """A digest of the pupil's code, if they gave it."""
    answers: Annotated[tuple[Handed, ...], Meta(max_length=2 * MAX_ITEMS * MOST_TRIES)]
    check: int = 0
    """Against damage, not against forgery."""


def signature_of(assignment: str, code: str) -> str:
    return hashlib.sha256(f"{assignment} {code}".encode()).hexdigest()[:12] if code else ""


def write(paper: Paper, name: str, sender: str, code: str) -> str:
    assignment = paper.assignment
    answers = tuple(
        Handed(index, each.seed, _checksum(each.asked), each.given)
        for index, standing in enumerate(paper.standings)
        for each in standing.log
    )
    made = HandIn(
        format=FORMAT,
        version=VERSION,
        assignment=assignment.id,
        title=assignment.title,
        name=name,
        sender=sender,
        signature=signature_of(assignment.id, code),
        answers=answers,
    )
    return write_document(replace(made, check=_checksum(to_json(made))), MAX_BYTES)


def read(data: str | bytes) -> HandIn:
    found = read_document(data, FORMAT, {VERSION: HandIn}, MAX_BYTES, _("This file is not a pupil's homework."))
    if found.check != _checksum(to_json(replace(found, check=0))):
        raise BadInput(_("The file has been damaged or changed since it was saved."))
    if not (name := checked_name(found.name, MAX_FULL_NAME)):
        raise damaged("name")
    return replace(found, name=name, title=checked_name(found.title, MAX_TITLE))


def take_in(hand_in: HandIn, paper: Paper) -> tuple[int, int]:
    """Judge the answers that a paper lacks. Gives how many are new, and how many questions keep other answers.

    It raises `BadInput` part of the way through a bad file, so try it on a blank paper first.
    """
    added = kept = 0
    if any(each.item >= len(paper.standings) for each in hand_in.answers):
        raise damaged("item")
    for index, standing in enumerate(list(paper.standings)):
        handed = [each for each in hand_in.answers if each.item == index]
        if any((old.seed, old.given) != (new.seed, new.given) for old, new in zip(standing.log, handed, strict=False)):
            kept += 1
            continue
        for each in handed[len(standing.log) :]:
            if paper.standings[index].is_over:
                kept += 1
                break
            _judge(each, paper)
            added += bool(each.given)
    return added, kept


def _judge(handed: Handed, paper: Paper) -> None:
    try:
        made = paper.judged(handed.item, handed.given, handed.seed)
        if made is None:
            raise BadInput(NO_ANSWER)
        if _checksum(made.asked) != handed.asked:
            raise BadInput(_("It answers another wording. The assignment or the release was not the same as yours."))
        paper.append(handed.item, made)
    except BadInput as error:
        raise BadInput(_("Question {number}: {cause}", number=handed.item + 1, cause=error.message)) from error


def _checksum(text: str) -> int:
    return crc32(text.encode())
