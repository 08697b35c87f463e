"""The assignments that a learner has opened away from the class, and who they say that they are."""

from msgspec import Struct, field

from tablegames.assignments import files, hand_in
from tablegames.assignments.assignment import Assignment, Identifier, new_identifier
from tablegames.assignments.paper import Paper
from tablegames.assignments.personal_code import read_code
from tablegames.core.errors import BadInput, quoted
from tablegames.core.files import decode
from tablegames.core.store import Folder, MemoryStore
from tablegames.core.text import Catalog
from tablegames.core.typed_text import MAX_FULL_NAME, checked_name
from tablegames.learn.learners import Learner

_ = Catalog("tablegames.assignments")
MOST_KEPT = 100


class Sender(Struct, frozen=True):
    id: Identifier = field(default_factory=new_identifier)
    name: str = ""
    code: str = ""


class Homework:
    def __init__(self, learner: Learner) -> None:
        self._folder = learner.folder / "homework"

    @property
    def sender(self) -> Sender:
        return self._folder.get("sender", Sender) or Sender()

    def sign(self, name: str, code: str) -> None:
        if not (name := checked_name(name, MAX_FULL_NAME)):
            raise BadInput(_("Type your name first."))
        self._folder.put("sender", Sender(self.sender.id, name, read_code(code) if code.strip() else ""))

    def papers(self) -> list[Paper]:
        """A paper for each assignment that is kept, the latest first."""
        place = int(self.sender.id, 16)
        kept = (self._folder / "assignments").all(Assignment).values()
        return [Paper(each, self._folder, place, at_home=True) for each in reversed(kept)]

    def open(self, assignment: Assignment) -> None:
        """Keep an assignment, unless it is here already."""
        shelf = self._folder / "assignments"
        kept = shelf.all(Assignment)
        if same := next((each for each in kept.values() if each.id == assignment.id), None):
            if same != assignment:
                raise BadInput(
                    _("You have another version of {title}. Ask your teacher for a new copy.", title=quoted(same.title))
                )
            return
        if len(kept) >= MOST_KEPT:
            raise BadInput(_("There is room for {limit} assignments. Remove one first.", limit=MOST_KEPT))
        self._folder.put("sender", self.sender)
        shelf.put(f"{int(max(kept, default=0)) + 1:06}", assignment)

    def load(self, data: bytes) -> str:
        """Take in an assignment's file, or a hand-in to carry on from. Gives the assignment's id."""
        text = decode(data, files.MAX_BYTES)
        if f'"{hand_in.FORMAT}"' not in text:
            self.open(assignment := files.read_as_pupil(text))
            return assignment.id
        saved = hand_in.read(text)
        if (paper := next((each for each in self.papers() if each.assignment.id == saved.assignment), None)) is None:
            raise BadInput(_("These are answers to {title}. Open that assignment first.", title=quoted(saved.title)))
        if self.sender.name.casefold() not in ("", saved.name.casefold()):
            raise BadInput(_("These are the answers of {name}.", name=quoted(saved.name)))
        hand_in.take_in(saved, Paper(paper.assignment, Folder(MemoryStore()), 0))
        hand_in.take_in(saved, paper)
        if not self.sender.name:
            self._folder.put("sender", Sender(saved.sender, saved.name))
        return saved.assignment

    def remove(self, assignment: Assignment) -> None:
        shelf = self._folder / "assignments"
        shelf.put_all({key: None for key, each in shelf.all(Assignment).items() if each.id == assignment.id})
        for part in ("answers", "drafts"):
            (self._folder / part / assignment.id).erase()

    def hand_in(self, paper: Paper) -> tuple[str, str]:
        """The file's name and its text."""
        sender = self.sender
        return files.file_name(sender.name, paper.assignment.title), hand_in.write(
            paper, sender.name, sender.id, sender.code
        )
