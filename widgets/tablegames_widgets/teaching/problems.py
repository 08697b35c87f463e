"""What each game supplies for paper: questions at three depths, and the outline of its lesson plan."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from math import sqrt
from random import Random
from typing import Any, TypeVar

from tablegames.core.charts import Bars, Chart, Series, Table
from tablegames.core.exploration import AnyExploration
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Scene

_ = Catalog("tablegames_widgets.teaching")
T = TypeVar("T")
GROUPS = 6
TEXTBOOK_Z = 1.96


class Kind(Enum):
    """What sort of number an answer is."""

    CHANCE = "chance"
    MEAN = "mean"
    COUNT = "count"
    MARGIN = "margin"


@dataclass(frozen=True, kw_only=True)
class Problem:
    id: str
    text: Message
    answer: Fraction | int | float
    reason: Message
    standard: str
    """The Common Core code that it practises."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """What the question is about. They fill the blanks of `text`, `reason` and `trial`."""
    kind: Kind = Kind.CHANCE
    figure: Scene | Chart | Table | None = None
    trial: Message | None = None
    """How to try it once with real pieces. The first question of each depth has one, for its guess and tally."""

    def filled(self, words: Message) -> Message:
        return words(**self.facts)


@dataclass(frozen=True, kw_only=True)
class Sheet:
    rules: Message
    """As much of the game as the questions need."""
    counting: Sequence[Problem]
    conditional: Sequence[Problem]
    expectation: Sequence[Problem]
    exit: Problem

    @property
    def depths(self) -> tuple[Sequence[Problem], ...]:
        return self.counting, self.conditional, self.expectation


@dataclass(frozen=True, kw_only=True)
class Plan:
    stages: Sequence[Sequence[str]]
    """The ids of the stages to work through, for each period."""
    pooled: AnyExploration
    materials: Message
    misconception: Message
    remedy: Message


class Picker:
    """Chooses a sheet's numbers. Seeds take the options in turn, so that the next seed changes every choice."""

    def __init__(self, seed: int) -> None:
        self.seed, self._picks = seed, 0
        self.rng = Random(f"sheet {seed}")
        """For deals, positions and simulated data."""

    def __call__(self, options: Sequence[T]) -> T:
        self._picks += 1
        return Random(self._picks).sample(options, len(options))[self.seed % len(options)]


def in_a_row(*groups: Sequence[Piece]) -> Scene:
    """Pieces on bare paper, to save ink, with a gap between groups."""
    pieces = [piece for group in groups for piece in group]
    width = sum(piece.width + 8 for piece in pieces) + 30 * (len(groups) - 1) + 4
    label = _("Shown: {pieces}.", pieces=[piece.label for piece in pieces])
    scene = Scene(width, max(piece.height for piece in pieces) + 16, label)
    x = 4.0
    for group in groups:
        for piece in group:
            scene.piece("piece", x + piece.width / 2, scene.height / 2 - 3, piece.art)
            x += piece.width + 8
        x += 30
    return scene


def blank_grid(faces: Sequence[Words]) -> Table:
    """The throws of two dice, for pupils to mark."""
    return [["", *faces], *([face, *[""] * len(faces)] for face in faces)]


def forecast(pick: Picker, first: Problem) -> Problem:
    """How often the first question's event should come up in a class."""
    chance = Fraction(first.answer)
    trials = pick(range(300, 901, 50))
    return Problem(
        id="forecast",
        text=_(
            "A class makes {trials} trials like those in question 1. About how many times should the answer be "
            "yes? Will it be exactly that many?"
        ),
        answer=round(chance * trials),
        reason=_(
            "{trials} × {chance} = {mean:.1f}. The real count will be near that, but seldom equal to it. "
            "The class's share is usually closer to the chance than one pupil's is."
        ),
        facts={"trials": trials, "chance": chance, "mean": chance * trials},
        kind=Kind.COUNT,
        standard="7.SP.C.6",
    )


def inference(pick: Picker, story: Message, trial: Callable[[Random], object], claims: Sequence[int]) -> Problem:
    """Pool simulated groups, and judge a claim by the interval. `story` says what counts as a success."""
    size, claim = pick(range(40, 101, 5)), Fraction(pick(claims), 100)
    counts = [sum(bool(trial(pick.rng)) for _trial in range(size)) for _group in range(GROUPS)]
    trials, total = GROUPS * size, sum(counts)
    share = total / trials
    margin = TEXTBOOK_Z * sqrt(share * (1 - share) / trials)
    if abs(claim - share) <= margin:
        verdict = _("It holds {claim:.0%}, so these data fit the claim. That does not prove it.", claim=claim)
    else:
        verdict = _("It leaves out {claim:.0%}, so these data are evidence against the claim.", claim=claim)
    task = _(
        "A classmate claims that the chance of success is {claim:.0%}. Pool the groups to get a share p of n "
        "trials. Find the 95% margin, 1.96 × √(p(1 − p)/n). Do the data fit that claim?"
    )
    working = _("p = {total}/{trials} = {share:.1%}, so the interval runs from {low:.1%} to {high:.1%}.")
    return Problem(
        id="inference",
        text=sentences(story, task(claim=claim)),
        answer=margin,
        reason=sentences(
            working(total=total, trials=trials, share=share, low=share - margin, high=share + margin), verdict
        ),
        facts={"counts": counts, "size": size, "claim": claim},
        kind=Kind.MARGIN,
        figure=Bars(
            title=_("Each group simulated {size} trials, and had {low} to {high} successes.")(
                size=size, low=min(counts), high=max(counts)
            ),
            x_label=_("Group"),
            y_label=_("Successes"),
            categories=list("ABCDEF"),
            series=[Series(_("Successes"), counts)],
            percent=False,
        ),
        standard="HSS-IC.B.4",
    )


def tried(question: Problem, trial: Message) -> Problem:
    return replace(question, trial=trial)
