"""How a notebook shows a result: its lines, and its chart."""

from tablegames.core.charts import Findings
from tablegames_widgets.charts.to_html import chart_figure
from tablegames_widgets.runtime.markup import Trusted, el, write
from tablegames_widgets.runtime.panel import bundled


def findings_html(findings: Findings) -> str:
    language = findings.language
    parts = [el("p", el("b", line)) for line in findings.lines()], chart_figure(findings.charts()[0], language)
    # A notebook may hold no panel, so a result brings the styles that it needs.
    style = el("style", Trusted(bundled("styles.css")))
    return write([style, el("div", el("div", parts, class_="tg-card"), class_="tg", lang=language)], language)
