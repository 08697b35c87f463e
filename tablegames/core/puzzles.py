"""What a game supplies for its puzzles. A puzzle is one choice, in a position from a played game."""

import gzip
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any, ClassVar

import msgspec

from tablegames.core.games import game_type
from tablegames.core.match import AnyMatch, Event, Match
from tablegames.core.text import Message

LEVELS = (1, 2, 3)
BANK = "puzzles.jsonl.gz"


@dataclass(frozen=True)
class Theme:
    """A kind of puzzle. Attempts and assignments are stored under `id`, so an id never changes."""

    id: str
    title: Message
    prompt: Message
    hint: Message
    rules: tuple[str, ...] = ()
    """Those that a wrong answer to any of its puzzles is likely to break."""
    steps: int | None = None
    """How many moves are asked for, if that is less than a whole choice."""


class Puzzle(msgspec.Struct, frozen=True, array_like=True):
    theme: str
    level: int
    position: str
    answers: tuple[tuple[str, ...], ...]
    """One way to each outcome that is as good as the best."""
    facts: dict[str, Any] = {}
    """What was found when it was proved. They fill the blanks in its words."""


class Puzzles(ABC):
    themes: ClassVar[Sequence[Theme]]
    options: ClassVar[Mapping[str, Any]] = {}

    def outcome(self, match: AnyMatch) -> Hashable:
        """What the moves of a choice have come to, before any chance. Ways that have the same are one answer."""
        last = last_move(match)
        return match.game.write_position(last.after)

    def accepts(self, puzzle: Puzzle, match: AnyMatch) -> bool:
        """Whether a match has reached one of the puzzle's answers. Override it where those are too many to list."""
        return self.outcome(match) in {self.outcome(played(match, answer)) for answer in puzzle.answers}

    @abstractmethod
    def reason(self, puzzle: Puzzle, solved: AnyMatch) -> Message:
        """Why the first answer is right. `solved` has had it played."""


def last_move(match: AnyMatch) -> Event[Any, Any]:
    return next(event for event in reversed(match.events) if event.move is not None)


def played(match: AnyMatch, moves: Sequence[str]) -> AnyMatch:
    """Another match from the same start, after some moves."""
    other = Match(match.game, position=match.started_at, seed=match.seed)
    for move in moves:
        other.play(move)
    return other


@cache
def puzzles_of(game: str) -> Puzzles:
    found: Puzzles = import_module(f"tablegames.{game_type(game).id}.puzzles").PUZZLES()
    return found


@cache
def bank(game: str) -> list[Puzzle]:
    """A game's puzzles, in a shuffled order. `scripts/make_puzzles.py` writes them."""
    stored = gzip.decompress(files(f"tablegames.{game}").joinpath(BANK).read_bytes())
    return msgspec.json.Decoder(Puzzle).decode_lines(stored)
