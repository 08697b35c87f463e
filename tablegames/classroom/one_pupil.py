"""All that a class holds of one pupil: writing it out, and adding it to another's."""

from dataclasses import replace
from typing import Any

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import pooled
from tablegames.classroom.markbook import paper_of
from tablegames.core.documents import Document, from_json, to_json
from tablegames.core.errors import BadInput
from tablegames.core.store import Folder
from tablegames.core.text import Catalog
from tablegames.learn import progress_file
from tablegames.learn.learners import Learners
from tablegames.learn.merging import merge

_ = Catalog("tablegames.classroom")


class PupilData(Document, kw_only=True):
    pupil: dict[str, Any]
    assignments: dict[str, str]
    entries: list[dict[str, Any]]
    solved: dict[str, list[str]]
    records: dict[str, Any]
    games: list[dict[str, Any]]


def export_pupil(class_file: ClassFile, pupil: int) -> str:
    """A pupil's data as JSON, without their code and their key, so that whoever is sent it cannot sign in as them."""
    person, joined = class_file.places.person(pupil), class_file.places.joined(pupil)
    entries = [
        {"game": question.game, "exploration": question.exploration.id, "entry": entry}
        for question in class_file.questions()
        for entry in class_file.entries(question, f"pupil:{pupil}")
    ]
    return to_json(
        PupilData(
            format="tablegames-pupil",
            version=1,
            pupil={"name": person.name, "listed": person.listed, "joined": joined, "seen": person.seen},
            assignments={each.id: each.title for each in class_file.work.given()},
            entries=entries,
            games=[
                {
                    "seat": each.seat_of(pupil),
                    "save": class_file.tables.open(each.id).match.saved() if each.stage == "over" else None,
                }
                for each in class_file.tables.all()
                if each.has_seated(pupil)
            ],
            solved={
                game: sorted(by_pupil[pupil]) for game, by_pupil in class_file.solved().items() if pupil in by_pupil
            },
            records={key: from_json(text, object) for key, text in _records(class_file, pupil).texts().items()},
        )
    )


def merge_pupils(class_file: ClassFile, source: int, target: int) -> None:
    """Give the work of `source` to `target`, who keeps their own name and code, and delete `source`."""
    if source == target:
        raise BadInput(_("Choose another pupil."))
    with class_file.writing():
        name = class_file.places.person(target).name
        class_file.places.person(source)
        for assignment in class_file.work.all():
            paper_of(class_file, target, assignment).take_over(paper_of(class_file, source, assignment))
        _merge_entries(class_file, source, target, name)
        for game, by_pupil in class_file.solved().items():
            for task in by_pupil.get(source, ()):
                class_file.note_solved(target, game, task)
        for learner in Learners(_records(class_file, source)).all():
            merge(
                progress_file.read(progress_file.write(learner, {})), Learners(_records(class_file, target)).current()
            )
        senders = class_file.records / "senders"
        senders.put_all({key: target for key, pupil in senders.all(int).items() if pupil == source})
        class_file.tables.pass_chairs(source, target)
        class_file.places.delete(source)


def _records(class_file: ClassFile, pupil: int) -> Folder:
    return class_file.records / "pupils" / str(pupil)


def _merge_entries(class_file: ClassFile, source: int, target: int, name: str) -> None:
    who = f"pupil:{target}"
    for question in class_file.questions():
        for moved in class_file.entries(question, f"pupil:{source}"):
            both = [*class_file.entries(question, who), moved]
            simulated, batches = (
                pooled(each.simulated for each in both),
                tuple(batch for each in both for batch in each.batches),
            )
            class_file.put(
                question,
                {moved.who: None, who: replace(both[0], who=who, name=name, simulated=simulated, batches=batches)},
            )
