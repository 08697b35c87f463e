"""An exploration's answer, or a result, as a matplotlib `Figure`."""

from typing import TYPE_CHECKING, Any

from tablegames.core.charts import Findings
from tablegames.core.errors import BadInput
from tablegames.core.exploration import AnyExploration, Exploration
from tablegames.core.odds import finish
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog, language_code
from tablegames.registry import exploration_type

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_ = Catalog("tablegames_widgets.notebook")


def chart(
    subject: str | AnyExploration | Findings,
    exploration: str | None = None,
    language: str | None = None,
    *,
    ax: "Axes | None" = None,
    index: int = 0,
    **settings: Any,
) -> "Figure":
    """Chart a game's exploration under some settings, one's own exploration, a `Lab` result or a tournament's.

    It draws on `ax` if one is given. Where an answer has several charts, `index` chooses.
    """
    from tablegames_widgets.charts.to_figure import to_figure

    usual = subject.language if isinstance(subject, Findings) else "en"
    language = language_code(language or usual)
    if isinstance(subject, Findings | Exploration) and exploration is not None:
        raise BadInput(_("Only a game's id is followed by an exploration's."))
    if isinstance(subject, Findings):
        if settings:
            raise BadInput(_("A result has no settings, so {names} cannot be used.", names=list(settings)))
        charts = subject.charts()
    else:
        asked = subject if isinstance(subject, Exploration) else exploration_type(subject, exploration)()
        asked.check_names(settings)
        charts = finish(type(asked)(**asked.settings() | settings).answer_work()).charts
    return to_figure(charts[read_whole("index", index, 0, len(charts) - 1)], language, ax)
