"""A chart on the page: its finding, its drawing, its text alternative and its numbers."""

from tablegames.core.charts import Chart, Table
from tablegames.core.text import Catalog
from tablegames_widgets.runtime.markup import Element, Trusted, el, write

_ = Catalog("tablegames_widgets.charts")


def table_element(table: Table) -> Element:
    head, *rows = table
    body = (el("tr", el("th", name, scope="row"), (el("td", cell) for cell in cells)) for name, *cells in rows)
    return el("table", el("thead", el("tr", (el("th", cell, scope="col") for cell in head))), el("tbody", body))


def chart_figure(chart: Chart, language: str, *, narrow: bool = False) -> Element:
    from tablegames_widgets.charts.to_svg import chart_svg

    svg = chart_svg(chart, language, narrow=narrow)
    # `data-whole` lets the browser swap a drawing in one piece, or skip it when it has not changed.
    drawing = el("div", Trusted(svg), role="img", aria_label=chart.alternative(), data_whole=hash(svg))
    numbers = el(
        "div", table_element(chart.table()), class_="tg-scroll", tabindex=0, role="group", aria_label=chart.title
    )
    details = el("details", el("summary", _("The numbers")), numbers)
    return el("figure", el("figcaption", chart.title), drawing, el("p", chart.provenance()), details, class_="tg-chart")


class Figures:
    """Remembers a panel's latest drawings, because most frames change no chart."""

    def __init__(self) -> None:
        self._drawn: dict[str, tuple[object, Trusted]] = {}

    def get(self, slot: str, chart: Chart, language: str, *, narrow: bool) -> Trusted:
        wanted = (chart, language, narrow)
        if slot not in self._drawn or self._drawn[slot][0] != wanted:
            self._drawn[slot] = wanted, Trusted(write(chart_figure(chart, language, narrow=narrow), language))
        return self._drawn[slot][1]
