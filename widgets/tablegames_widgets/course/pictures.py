"""How the course's explorations are drawn."""

from typing import Any

from tablegames.course.experiment import OwnExperiment
from tablegames.course.explorations import EXPLORATIONS
from tablegames.course.things import Things
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.course.pieces import MOST_SHOWN, loose, strip


def _own_pile(experiment: OwnExperiment, _narrow: bool) -> Scene | None:
    """Draw a spinner or a small urn. Everyone knows what is in a deck, but not what is in those."""
    fits = experiment.source == "spinner" or (experiment.source == "urn" and len(experiment.pile) <= MOST_SHOWN)
    return loose(experiment.pile) if fits else None


def _drawn(_exploration: object, drawn: Things) -> Scene | None:
    return strip(drawn) if len(drawn) <= MOST_SHOWN else None


TRIALS: Pictures[Any, Things] = Pictures(trial=_drawn)
PICTURES: PicturesByType = {
    **{type(each): TRIALS for each in EXPLORATIONS},
    OwnExperiment: Pictures(trial=_drawn, question=_own_pile),
}
