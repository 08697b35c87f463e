"""A chart as inline SVG that follows the page's theme. Imported on first need."""

import io
from xml.etree import ElementTree

import matplotlib
from matplotlib.backends.backend_svg import FigureCanvasSVG

from tablegames.core.charts import Chart
from tablegames_widgets.charts.plot import CARD, INK, LINE, MUTED, SERIES, STYLE, Plot

THEMED = {INK: "ink", MUTED: "muted", LINE: "line", CARD: "card"} | {
    colour: f"series-{number}" for number, colour in enumerate(SERIES, start=1)
}
LINK = "{http://www.w3.org/1999/xlink}href"


def chart_svg(chart: Chart, language: str, *, narrow: bool) -> str:
    # Without a fixed salt, the ids in the drawing would differ from run to run.
    with matplotlib.rc_context({**STYLE, "svg.hashsalt": chart.title.source}):
        plot = Plot(chart, language, narrow=narrow)
        drawn = io.StringIO()
        plot.figure.set_frameon(False)
        FigureCanvasSVG(plot.figure).print_svg(drawn)  # type: ignore[no-untyped-call]
    return _inline(drawn.getvalue())


def _inline(svg: str) -> str:
    """Drop what suits a file but not a page: the prologue, a style for every element, and ids that would repeat."""
    root = ElementTree.fromstring(svg)
    for parent in list(root.iter()):
        parent.tag = parent.tag.rpartition("}")[2]
        parent[:] = [child for child in parent if not child.tag.endswith(("}metadata", "}style"))]
    del root.attrib["width"], root.attrib["height"]
    for element in root.iter():
        attributes = element.attrib
        element.text, element.tail = (element.text or "").strip(), None
        if element.tag == "g":
            attributes.pop("id", None)
        if LINK in attributes:
            attributes["href"] = attributes.pop(LINK)
        if "d" in attributes:
            attributes["d"] = " ".join(attributes["d"].split())
        # A hatch's background, where a CSS variable works only in a style.
        if element.tag == "rect" and "fill" in attributes:
            attributes["style"] = f"fill: {attributes.pop('fill')}"
        if "style" in attributes:
            attributes["style"] = _themed(attributes["style"])
    return ElementTree.tostring(root, encoding="unicode")


def _themed(style: str) -> str:
    """The same style in the page's colours and font."""
    declared = (each.strip().partition(": ") for each in style.split(";") if each.strip())
    return "; ".join(
        f"{name}: var(--tg-{THEMED[value]}, {value})" if value in THEMED else f"{name}: {value}"
        for name, _colon, value in declared
        if name != "font-family"
    )
