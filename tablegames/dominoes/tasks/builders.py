"""What the tasks are built from. The learner has seat 0."""

from tablegames.core.tasks import Goal
from tablegames.core.text import Catalog

_ = Catalog("tablegames.dominoes")


def line_has(tiles: int) -> Goal:
    return lambda match: len(match.state.line.tiles) == tiles


def leaves_ends(*numbers: int) -> Goal:
    return lambda match: sorted(match.state.line.ends) == sorted(numbers)


CHOICE_RULE = _("The half that touches the line is covered. The other half becomes the new end.")
LAY = _("Lay the {tile} against the open {number}.")
