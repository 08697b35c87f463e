"""The question that opens each unit, and any exercise as something to try many times."""

from fractions import Fraction
from random import Random

from tablegames.core.charts import CHANCE, Bars, Series
from tablegames.core.exploration import AnyExploration, Exploration, Reveal
from tablegames.core.text import Catalog, Message, verbatim
from tablegames.course import mistakes
from tablegames.course.experiment import OwnExperiment
from tablegames.course.kinds.conditional import given_a_face
from tablegames.course.kinds.counting import POKER, pattern
from tablegames.course.kinds.distributions import exactly
from tablegames.course.kinds.drawing import all_wanted
from tablegames.course.kinds.events import tile_fits
from tablegames.course.kinds.expectation import throw_once
from tablegames.course.kinds.independence import never
from tablegames.course.kinds.inference import as_good_or_better
from tablegames.course.kinds.likelihood import SCORES
from tablegames.course.kinds.outcomes import counted, one_roll
from tablegames.course.marking import Exercise
from tablegames.course.pictures import Values
from tablegames.course.things import DICE, DIE, DOUBLE, DOUBLES, Things
from tablegames.course.units import ALL_UNITS

_ = Catalog("tablegames.course")
INTERVALS_FROM = 10
"""The first unit that may show an interval or a logarithmic axis."""


def trials_of(exercise: Exercise, name: str, heading: Message, unit_number: int) -> AnyExploration:
    """An exercise as an exploration. It must have an experiment."""
    assert exercise.experiment
    run, worth = exercise.experiment

    class Tried(Exploration[Things]):
        id, title, elementary = name, heading, unit_number < INTERVALS_FROM
        unit = None if exercise.is_chance else _("on average")

        def question(self) -> Message:
            return exercise.question

        def trial(self, rng: Random) -> Things:
            return run(rng)

        def value(self, outcome: Things) -> float:
            return float(worth(outcome))

        def bounds(self) -> tuple[float, float]:
            return (0, 1) if exercise.is_chance else (-10_000, 10_000)

        def tell(self, outcome: Things) -> Message:
            if exercise.is_chance:
                return _("It happened.") if worth(outcome) else _("It did not happen.")
            return _("It came to {result}.", result=self.value(outcome))

        def reveal(self) -> Reveal:
            reason = _("Trials only come near it. In the next step you build the picture that gives it exactly.")
            return Reveal(Fraction(exercise.answer), reason, [_chart(exercise)])

    return Tried()


def _chart(exercise: Exercise) -> Bars:
    table, answer = exercise.picture, Fraction(exercise.answer)
    bars = [(_("It happens"), answer), (_("It does not"), 1 - answer)]
    if isinstance(table, Values):
        bars = [(verbatim("{value}", value=value), Fraction(ways, table.ways)) for _name, value, ways in table.rows]
    return Bars(
        title=mistakes.SO(answer=exercise.answer_words),
        x_label=_("Result"),
        y_label=CHANCE,
        categories=[name for name, _chance in bars],
        series=[Series(CHANCE, [chance for _name, chance in bars])],
        sideways=True,
    )


_OPENING = [
    counted(_("You throw one die. How often does it show a 1 or a 5?"), DIE, SCORES).filled(),
    one_roll.about(high=6, low=5),
    tile_fits.about(left=6, right=3, gone=0),
    never.about(die=DICE[0], count=2),
    all_wanted.about(pile=DOUBLES, count=2),
    pattern.about(die=POKER, groups=(3, 2)),
    given_a_face.about(face=6, other=6),
    throw_once.about(points=300),
    exactly.about(roll=DOUBLE, rolls=3, count=1),
    as_good_or_better.about(record=(20, 14)),
]
OPENERS = {
    unit.id: trials_of(asked, unit.id, unit.name, unit.number) for unit, asked in zip(ALL_UNITS, _OPENING, strict=True)
}
EXPLORATIONS = (OwnExperiment(), *OPENERS.values())
