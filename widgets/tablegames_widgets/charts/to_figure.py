"""A chart as a matplotlib `Figure`. Imported on first need."""

import io

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tablegames.core.charts import Chart
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog
from tablegames_widgets.charts.plot import STYLE, Plot

_ = Catalog("tablegames_widgets.charts")


class ChartFigure(Figure):
    """A notebook shows a plain `Figure` only once pyplot has been used. This one needs no pyplot."""

    title = ""

    def __repr__(self) -> str:
        return f"<Figure: {self.title}>"

    def _repr_png_(self) -> bytes:
        self.savefig(picture := io.BytesIO(), format="png")
        return picture.getvalue()


def to_figure(chart: Chart, language: str, axes: Axes | None = None) -> Figure:
    if not isinstance(axes, Axes | None):
        raise BadInput(_("ax must be one matplotlib Axes, not {value}.", value=quoted(axes)))
    # Someone's own axes keep their style. Users' text is never read as mathematics.
    with matplotlib.rc_context(STYLE if axes is None else {"text.parse_math": False}):
        plot = Plot(chart, language, on=axes or ChartFigure())
        plot.add_title(chart.title)
    if axes is None:
        assert isinstance(plot.figure, ChartFigure)
        plot.figure.title = chart.title.render(language)
    return plot.figure
