"""A lesson's tasks, as data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tablegames.core.match import AnyMatch
from tablegames.core.text import Message, Words

Goal = Callable[[AnyMatch], bool]
Slip = Callable[[AnyMatch], Message | None]


def wins(match: AnyMatch) -> bool:
    """Like `turn_is_over`, it takes the learner to have seat 0."""
    return match.winners == (0,)


def turn_is_over(match: AnyMatch) -> bool:
    return match.seat != 0


def once_over(fault: Message) -> Slip:
    """Names a fault when the learner's turn has ended short of its goal."""
    return lambda match: fault if turn_is_over(match) else None


@dataclass(frozen=True, kw_only=True)
class Task:
    """Teaches one thing. Progress is stored under `id`, so an id never changes."""

    id: str
    rule: Message | None = None
    """The rule that it is the first to need, in a sentence or two. A term that is being defined is written **so**."""
    prompt: Message
    hints: tuple[Message, Message, Message]
    """They climb: the rule, the piece, the move."""
    praise: Message
    """What the learner has just shown."""
    solution: tuple[str, ...]
    mistake: tuple[str, ...]
    """The wrong answer that the task is there to catch. It must be refused, or miss."""
    setup: Mapping[str, Any] | None = field(default=None, hash=False)
    """The keywords of `new_match`, for the board that the task shows."""

    def __repr__(self) -> str:
        return f"<Task {self.id}: {self.prompt}>"


@dataclass(frozen=True, kw_only=True, repr=False)
class PlayTask(Task):
    """Played in a match, by the seat that is on turn at its start. `solution` and `mistake` are that seat's moves."""

    goal: Goal
    """Judges the position reached, so that every right answer passes."""
    miss: Message
    """What went wrong, when the moves run out."""
    slip: Slip = lambda match: None
    """Names a particular wrong turn as soon as it is taken."""
    moves: int | None = None
    """How many steps the learner has, if more than the solution takes."""
    flags: tuple[str, ...] = ()
    """The places that the prompt says to reach, which the board marks."""
    replies: tuple[str, ...] = ()
    """The rivals' steps. Where one is not legal, or they have run out, a rival makes its first legal move."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PickTask(Task):
    """The learner picks pieces or places, and the order of picking is kept."""

    pieces: tuple[str, ...]
    """What can be picked, by names that the game's board can draw. Tell twins apart with a suffix: "R5#2"."""
    fault: Callable[[tuple[str, ...]], Message | None]
    """What is wrong with a pick; None if it is right."""
    ordered: bool = False
    """Whether to number the picks on the board."""


@dataclass(frozen=True)
class Answer:
    label: Words
    fault: Message | None = None
    """Why it is wrong; None if it is right."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Question(Task):
    """A question about the board, or about some pieces. `solution` and `mistake` each hold one key of `answers`."""

    answers: Mapping[str, Answer] = field(hash=False)
    pieces: tuple[str, ...] = ()
    """Shown when there is no `setup`."""
    played: tuple[str, ...] = ()
    """Moves made from `setup` before the question is asked."""


@dataclass(frozen=True)
class Stage:
    """Two to six tasks on one board. Progress is stored under `id`; `title` is its heading in the notebook."""

    id: str
    title: Message
    tasks: tuple[Task, ...]
