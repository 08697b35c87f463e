"""The stages of the dominoes lesson."""

from tablegames.core.tasks import Stage
from tablegames.core.text import Catalog
from tablegames.dominoes.tasks.hand import COUNTING, LEADING, THE_SET
from tablegames.dominoes.tasks.line import DOUBLES, MATCHING, STUCK
from tablegames.dominoes.tasks.pairs import IN_PAIRS

_ = Catalog("tablegames.dominoes")
STAGES = (
    Stage("matching", _("Match an end"), MATCHING),
    Stage("doubles", _("Doubles and choices"), DOUBLES),
    Stage("stuck", _("Draw or pass"), STUCK),
    Stage("set", _("The set and the deal"), THE_SET),
    Stage("lead", _("Who starts"), LEADING),
    Stage("count", _("Go out and count"), COUNTING),
    Stage("pairs", _("Play in pairs"), IN_PAIRS),
)
