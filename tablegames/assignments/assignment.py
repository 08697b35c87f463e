"""An assignment and its items. They are data: they name our questions, or hold the teacher's own words."""

import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from tablegames.core.games import COURSE

MAX_ITEMS, MAX_CHOICES, MAX_WORTH = 50, 8, 20
MAX_TITLE, MAX_PROMPT, MAX_WRITTEN = 80, 1000, 2000
Identifier = Annotated[str, Meta(pattern=r"^[0-9a-f]{12}\Z")]
State = Literal["draft", "open", "closed", "released"]
"""Only a draft can be changed, only open work takes answers, and only a test is released."""


def new_identifier() -> str:
    return secrets.token_hex(6)


class TaskItem(Struct, frozen=True, tag="task"):
    game: str
    task: str


class ExerciseItem(Struct, frozen=True, tag="exercise"):
    kind: str


class PuzzleItem(Struct, frozen=True, tag="puzzle"):
    game: str
    theme: str


class OwnItem(Struct, frozen=True, kw_only=True, omit_defaults=True):
    prompt: str = ""
    worth: Annotated[int, Meta(ge=1, le=MAX_WORTH)] = 1
    hint: str = ""
    idea: str = ""
    """What it counts toward in the markbook."""


class ChoiceItem(OwnItem, frozen=True, kw_only=True, tag="choice"):
    choices: tuple[str, ...] = ()
    right: int | None = None


class NumberItem(OwnItem, frozen=True, kw_only=True, tag="number"):
    """A question with a number for its answer.

    `{n: 2-6}` in the prompt is a number that differs between pupils, and `{n}` stands for it in the answer.
    """

    answer: str = ""
    within: str = ""


class WrittenItem(OwnItem, frozen=True, kw_only=True, tag="written"):
    pass


class PositionItem(OwnItem, frozen=True, kw_only=True, tag="position"):
    """A position that the teacher has set up. Any way to where one of its `solutions` leads is right."""

    game: str
    position: str
    options: str = "{}"
    """The game's options, as JSON."""
    solutions: tuple[tuple[str, ...], ...] = ()


Own = ChoiceItem | NumberItem | WrittenItem | PositionItem
Item = TaskItem | ExerciseItem | PuzzleItem | Own


class Assignment(Struct, frozen=True, kw_only=True):
    id: Identifier = field(default_factory=new_identifier)
    title: str = ""
    is_test: bool = False
    items: tuple[Item, ...] = ()
    without: tuple[str, ...] = ()
    """The games that its exercises leave out."""
    state: State = "draft"

    @property
    def worth(self) -> int:
        return sum(map(worth_of, self.items))

    @property
    def holds_back(self) -> bool:
        """Whether a pupil may not yet know what is right."""
        return self.is_test and self.state != "released"

    def withheld(self) -> set[str]:
        """What the lessons and other assignments must not answer for now."""
        return set(map(name_of, self.items)) if self.holds_back and self.state != "draft" else set()

    def for_home(self) -> "Assignment":
        """The pupils' copy, which for a test has none of the teacher's answers or hints."""
        return replace(self, state="open", items=tuple(map(_keyless, self.items)) if self.is_test else self.items)


def name_of(item: Item) -> str:
    """The item's name. For one of ours it is the name in the log of attempts."""
    if isinstance(item, TaskItem):
        return f"{item.game}/task/{item.task}"
    if isinstance(item, PositionItem):
        return f"{item.game}/position/{item.position}"
    if isinstance(item, PuzzleItem):
        return f"{item.game}/puzzle/{item.theme}"
    return f"{COURSE}/exercise/{item.kind}" if isinstance(item, ExerciseItem) else f"own/{item.prompt}"


def worth_of(item: Item) -> int:
    return item.worth if isinstance(item, OwnItem) else 1


def _keyless(item: Item) -> Item:
    if isinstance(item, ChoiceItem):
        return replace(item, right=None, hint="")
    if isinstance(item, PositionItem):
        return replace(item, solutions=(), hint="")
    if isinstance(item, NumberItem):
        return replace(item, answer="", within="", hint="")
    return replace(item, hint="") if isinstance(item, WrittenItem) else item
