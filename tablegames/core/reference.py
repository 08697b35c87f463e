"""What a game tells someone who has its box open: the rules card, the rulings on disputes, and the odds card."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tablegames.core.charts import Chart
from tablegames.core.exploration import AnyExploration
from tablegames.core.match import AnyMatch
from tablegames.core.odds import Work
from tablegames.core.text import Message

Lines = Sequence[Message | None]
"""None stands for a line that the options leave out. A term that is being defined is written **so**."""


@dataclass(frozen=True, kw_only=True)
class RulesCard:
    """The rules under one set of options, for one number of players."""

    set_up: Lines
    turn: Lines
    scoring: Lines


@dataclass(frozen=True, kw_only=True)
class Dispute:
    """A question that comes up at real tables, and a position that settles it."""

    id: str
    question: Message
    ruling: Message
    """One line."""
    source: Literal["box", "added"]
    setup: Mapping[str, Any] = field(hash=False)
    """The keywords of `new_match`."""
    played: tuple[str, ...] = ()
    """The moves from there to the board that is shown."""
    tried: str | None = None
    """The move in dispute, which the board points out."""
    refused_by: str | None = None
    """The id of the rule that refuses it."""
    shows: Callable[[AnyMatch], bool] | None = None
    """Where nothing is refused: what the ruling claims, as a check of the match after all of those moves."""
    also: Message | None = None
    """Other words by which people look for it."""

    def matches(self, query: str, language: str) -> bool:
        """Whether it has every word of a search, whatever their accents and capitals."""
        own = _bare(" ".join(each.render(language) for each in (self.question, self.ruling, self.also) if each))
        return all(word in own for word in _bare(query).split())


def _bare(text: str) -> str:
    letters = (each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return "".join(each if each.isalnum() else " " for each in letters)


@dataclass(frozen=True)
class Tip:
    """One chart of an odds card."""

    exploration: str
    """The id of the exploration that goes into it."""
    chart: Chart
    advice: Message


def tip_from(exploration: AnyExploration, chart: int = 0) -> Work[Tip]:
    """One of the charts of an exploration's answer, with what to do at the table."""
    reveal = yield from exploration.answer_work()
    assert reveal.takeaway is not None
    return Tip(exploration.id, reveal.charts[chart], reveal.takeaway)
