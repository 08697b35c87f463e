"""Draws a chart on matplotlib's axes. Imported on first need."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatchmethod
from math import isfinite, nan
from textwrap import fill
from typing import Any, cast

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.text import Text
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator

from tablegames.core.charts import (
    Bars,
    Chart,
    Dots,
    Grid,
    Intervals,
    Lines,
    Pile,
    SeriesChart,
    Value,
    number_words,
    plain,
)
from tablegames.core.odds import Estimate
from tablegames.core.text import Catalog, Words, render

_ = Catalog("tablegames_widgets.charts")

# On a page, each colour is swapped for the CSS variable of the same name in theme.css.
INK, MUTED, LINE, CARD = "#23282c", "#566065", "#ddd6c6", "#fffffe"
SERIES = ("#14776e", "#c2571a", "#5a54b0", "#8a6d00")
# A series differs from the others in more than its colour.
HATCHES, DASHES, MARKERS = (None, "////", "....", "xxxx"), ("-", "--", "-.", ":"), ("o", "s", "^", "D")
SHADES = LinearSegmentedColormap.from_list("shades", ["#f6f1e3", "#8cc5bb", "#0b4f4a"])
DARK_SHADE = 0.78  # from here on, white has the better contrast
BACKING = {"facecolor": CARD, "edgecolor": "none", "pad": 0.5}  # so that a reference line passes behind a label
NARROW, WIDE = 4.3, 7.2  # inches
LOWEST_PILE, MOST_BLOCKS = 6, 30
STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10.5,
    "text.color": INK,
    "axes.facecolor": "none",
    "axes.labelcolor": MUTED,
    "axes.edgecolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "grid.color": LINE,
    "legend.frameon": False,
}


class Plot:
    """Margins are worked out from the labels' lengths: matplotlib's own layout would draw everything twice."""

    def __init__(self, chart: Chart, language: str, *, narrow: bool = False, on: Figure | Axes | None = None) -> None:
        """Draw it, under `STYLE`. A figure is sized to fit. Someone's own axes keep their size and their margins."""
        self.language, self.narrow, self.percent = language, narrow, chart.percent
        self.fitting = not isinstance(on, Axes)
        if isinstance(on, Axes):
            self.axes = on
            self.width, self.height = on.bbox.width / on.figure.dpi + 1, on.bbox.height / on.figure.dpi + 1
            self.narrow = self.width < (NARROW + WIDE) / 2
        else:
            self.axes = (on or Figure()).add_subplot()
            self.width, self.height = NARROW if narrow else WIDE, 3.5
        self.figure = cast(Figure, self.axes.get_figure(root=True))
        self._margins = 0.0, 0.0, 0.0, 0.0
        self.draw(chart)
        self._fit()

    def add_title(self, title: Words) -> None:
        text = self.words(title, int(self.width * (10.5 if self.fitting else 9)))
        if self.fitting:
            self._fit(above=0.15 + 0.19 * len(text.splitlines()))
            self.figure.suptitle(text, y=1 - 0.08 / self.figure.get_figheight(), fontsize=11)
        else:
            self.axes.set_title(text, fontsize=10)

    def _fit(self, above: float = 0) -> None:
        (left, right, bottom, top), width, height = self._margins, self.width, self.height + above
        if self.fitting:
            self.figure.set_size_inches(width, height)
            self.figure.subplots_adjust(left / width, bottom / height, 1 - right / width, 1 - (top + above) / height)

    def words(self, words: Words, width: int = 200) -> str:
        return fill(render(words, self.language), width, break_long_words=False)

    def number(self, value: float, percent: bool) -> str:
        """An axis's round number, with no more decimals than it has."""
        shown = float(f"{value * 100 if percent else value:.6g}")
        places = len(f"{shown:.6f}".rstrip("0").partition(".")[2])
        return render(value, self.language, f".{places}{'%' if percent else 'f'}")

    def bar_label(self, value: Value) -> str:
        return self.words(number_words(value.value if isinstance(value, Estimate) else value, percent=self.percent))

    @singledispatchmethod
    def draw(self, chart: Chart) -> None:
        raise NotImplementedError(type(chart))

    @draw.register
    def _bars(self, chart: Bars) -> None:
        axes, count = self.axes, len(chart.series)
        sideways, thickness = chart.sideways, 0.78 / count
        longest = max(len(self.bar_label(value)) for value in chart.values())
        labelled = sideways or len(chart.categories) * count * longest <= (30 if self.narrow else 58)
        for index, series in enumerate(chart.series):
            shown = [(place, value) for place, value in enumerate(series.values) if value is not None]
            places = [place + (index - (count - 1) / 2) * thickness for place, _value in shown]
            values = [value for _place, value in shown]
            bars = (axes.barh if sideways else axes.bar)(
                places, list(map(plain, values)), thickness, color=SERIES[index], hatch=HATCHES[index], edgecolor=CARD
            )
            bars.set_label(self.words(series.name) if count > 1 else None)
            for (place, value), middle, bar in zip(shown, places, bars, strict=True):
                if place in chart.highlight:
                    bar.set(linewidth=1.8, edgecolor=INK, hatchcolor=CARD, facecolor=SERIES[index if count > 1 else 1])
                self._bar_end(chart, middle, value, labelled or (count == 1 and list(chart.highlight) == [place]))
        names = [self.words(name, (14 if self.narrow else 24) if sideways else 11) for name in chart.categories]
        every = 1 if sideways else 1 + len(names) * max(map(_longest_line, names)) // (34 if self.narrow else 66)
        first = (len(names) - 1) % every  # so that the last bar, which may gather all the rest, keeps its name
        (axes.set_yticks if sideways else axes.set_xticks)(range(first, len(names), every), names[first::every])
        (axes.set_xmargin if sideways else axes.set_ymargin)(0.3 if sideways and self.narrow else 0.14)
        if sideways:
            axes.invert_yaxis()
            self.height = 1.2 + len(names) * (0.12 + 0.22 * count)
        self._finish(chart, names, sideways=sideways)

    @draw.register
    def _pile(self, chart: Pile) -> None:
        self.height = 2.5
        self._bars(chart)
        counts = [round(plain(each)) for each in chart.values()]
        self.axes.set_ylim(0, max(LOWEST_PILE, *counts) * 1.2)
        self.axes.yaxis.set_major_locator(_ticks(4, True))
        if max(counts) <= MOST_BLOCKS:
            seams = [(place, level) for place, count in enumerate(counts) for level in range(1, count)]
            lefts, rights = ([place + side for place, _level in seams] for side in (-0.4, 0.4))
            self.axes.hlines([level for _place, level in seams], lefts, rights, color=CARD, linewidth=1.5)

    def _bar_end(self, chart: Bars, middle: float, value: Value, labelled: bool) -> None:
        order = -1 if chart.sideways else 1
        top = plain(value)
        if isinstance(value, Estimate) and chart.intervals:
            top = value.high
            self.axes.plot(*([middle, middle], [value.low, value.high])[::order], color=INK, linewidth=1.4)
        if labelled and (top > 0 or not chart.log):
            text = self.bar_label(value)
            x, y = (middle, max(top, 0))[::order]
            offset = (4, 0) if chart.sideways else (0, 4)
            align: dict[str, Any] = {"va": "center"} if chart.sideways else {"ha": "center"}
            self.axes.annotate(text, (x, y), offset, textcoords="offset points", fontsize=9.5, bbox=BACKING, **align)

    @draw.register
    def _lines(self, chart: Lines) -> None:
        axes, x = self.axes, [float(each) for each in chart.x]
        for index, series in enumerate(chart.series):
            values = [nan if value is None else plain(value) for value in series.values]
            style: dict[str, Any] = {"color": SERIES[index], "marker": MARKERS[index] if len(x) <= 25 else None}
            axes.plot(x, values, linestyle=DASHES[index], linewidth=2, ms=5, label=self.words(series.name), **style)
            bounded = [each if isinstance(each, Estimate) and isfinite(each.low) else None for each in series.values]
            if any(bounded) and chart.intervals:
                lows, highs = ([getattr(each, end, nan) for each in bounded] for end in ("low", "high"))
                axes.fill_between(x, lows, highs, color=SERIES[index], alpha=0.18, linewidth=0)
        if chart.span:
            low, high = map(float, chart.span)
            axes.set_ylim(low - (high - low) * 0.03, high + (high - low) * 0.03)
        if chart.marked_x is not None:
            axes.axvline(float(chart.marked_x), color=MUTED, linewidth=1, linestyle=":")
        if chart.log_x:
            axes.set_xscale("log")
            axes.set_xlim(0.9, max(10, *x) * 1.1)
            axes.xaxis.set_minor_locator(NullLocator())
        else:
            axes.xaxis.set_major_locator(_ticks(5 if self.narrow else 9, all(each.is_integer() for each in x)))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _place: self.number(value, False)))
        self._finish(chart)

    @draw.register
    def _intervals(self, chart: Intervals) -> None:
        estimates = [each for each in chart.series[0].values if isinstance(each, Estimate)]
        for covers, name, marker in ((True, _("Holds the true value"), "o"), (False, _("Misses it"), "X")):
            own = [(at, each) for at, each in enumerate(estimates, 1) if each.covers(chart.levels[0][1]) == covers]
            x, colour = [at for at, _each in own], SERIES[not covers]
            self.axes.vlines(x, [each.low for _at, each in own], [each.high for _at, each in own], colour)
            middles = [each.value for _at, each in own]
            self.axes.plot(x, middles, marker, color=colour, ms=3.5 if covers else 8, label=self.words(name))
        self.axes.xaxis.set_major_locator(_ticks(8, True))
        self._finish(chart)

    @draw.register
    def _dots(self, chart: Dots) -> None:
        low, high = map(float, chart.span)
        width = (high - low or 1) / (20 if self.narrow else 40)
        stacks: Counter[int] = Counter()
        points = []
        for value in map(plain, chart.values()):
            stacks[column := round(value / width)] += 1
            points.append((column * width, stacks[column]))
        tallest = max(6, *stacks.values())
        self.axes.plot(*zip(*points, strict=True), "o", color=SERIES[0], markersize=max(3, min(10, 170 / tallest)))
        self.axes.set(xlim=(low - 2 * width, high + 2 * width), ylim=(0.3, tallest + 0.7))
        self.axes.yaxis.set_major_locator(_ticks(3, True))
        self._finish(replace(chart, x_label=chart.y_label, y_label=chart.x_label), ["00"], sideways=True)
        self.axes.xaxis.set_major_locator(_ticks(6, False))

    @draw.register
    def _grid(self, chart: Grid) -> None:
        axes, columns, rows = self.axes, len(chart.columns), len(chart.rows)
        shades = [[nan if value is None else plain(value) for value in row] for row in chart.cells]
        mesh = axes.pcolormesh(shades, cmap=SHADES, edgecolors=CARD, linewidth=0.8)
        low, high = mesh.get_clim()
        row_names = [self.words(name, 14) for name in chart.rows]
        left, right = 0.5 + 0.09 * max(map(_longest_line, row_names)), 1.05 if chart.scale and not self.narrow else 0.1
        cell = min(0.8, (self.width - left - right) / columns)
        spare = (self.width - left - right - cell * columns) / 2
        height = max(1.35, rows * min(cell, 0.42, 6 / rows))
        self.height = 0.75 + height
        self._margins = left + spare, right + spare, 0.65, 0.1
        for row, values in enumerate(chart.cells):
            for column, value in enumerate(values):
                if value is not None:
                    number = number_words(plain(value), percent=chart.percent)
                    text = self.words(chart.texts[row][column] if chart.texts else number)
                    colour = "#ffffff" if plain(value) > low + DARK_SHADE * (high - low) else "#000000"
                    size = min(10.0, cell * 104 / max(3, len(text)))
                    self._write(column + 0.5, row + 0.5, text, color=colour, fontsize=size)
        for row, column in chart.outlined:
            axes.add_patch(Rectangle((column, row), 1, 1, fill=False, edgecolor=SERIES[1], linewidth=3, clip_on=False))
        names = [self.words(name) for name in chart.columns]
        every = 1 + int(max(map(len, names)) * 0.095 / cell)
        # Plain text, because a tick costs three times as much to draw.
        for column in range(0, columns, every):
            self._write(column + 0.5, rows * (1 + 0.14 / height), names[column], color=MUTED)
        for row, name in enumerate(row_names):
            self._write(-0.06 / cell, row + 0.5, name, color=MUTED, ha="right")
        axes.set(xticks=[], yticks=[], ylim=(rows, 0), frame_on=False)
        axes.set_xlabel(self.words(chart.x_label), labelpad=22)
        axes.set_ylabel(self.words(chart.y_label), labelpad=72 * (left - 0.35))
        if chart.scale and not self.narrow:
            key = self.figure.colorbar(mesh, cax=axes.inset_axes((1.03, 0, 0.025, 1)), label=self.words(chart.scale))
            key.formatter = FuncFormatter(lambda value, _place: self.number(value, self.percent))

    def _write(self, x: float, y: float, text: str, ha: str = "center", **style: Any) -> None:
        self.axes.add_artist(Text(x, y, text, ha=ha, va="center", clip_on=False, **style))

    def _finish(self, chart: SeriesChart, names: Sequence[str] = ("",), *, sideways: bool = False) -> None:
        """The values' axis, the reference lines, the legend and the margins."""
        axes = self.axes
        values, others = (axes.xaxis, axes.yaxis) if sideways else (axes.yaxis, axes.xaxis)
        for index, (name, level) in enumerate(chart.levels):
            line = axes.axvline if sideways else axes.axhline
            line(
                float(level),
                color=(INK, SERIES[1])[index % 2],
                linestyle=("--", ":")[index % 2],
                label=self.words(name),
            )
        if chart.log:
            (axes.set_xscale if sideways else axes.set_yscale)("log")
            values.set_major_locator(LogLocator(numticks=4 if sideways else 6))
            values.set_minor_locator(NullLocator())
        else:
            values.set_major_locator(_ticks(3 if sideways and self.narrow else 5, False))
        values.set_major_formatter(FuncFormatter(lambda value, _place: self.number(value, self.percent)))
        values.grid(True)
        values.set_label_text(self.words(chart.y_label, 28 if sideways and self.narrow else 60 if sideways else 34))
        others.set_label_text(self.words(chart.x_label, 40 if self.narrow or sideways else 70))
        low, high = values.get_view_interval()
        ticks = [self.number(tick, self.percent) for tick in values.get_majorticklocs() if low <= tick <= high]
        beside, below = (names, ticks) if sideways else (ticks, names)
        left = 0.48 + 0.088 * max(map(_longest_line, beside), default=0) + 0.17 * axes.get_ylabel().count("\n")
        bottom = 0.58 + 0.17 * (max((each.count("\n") for each in below), default=0) + axes.get_xlabel().count("\n"))
        self._margins = left, 0.25, bottom, 0.12 + self._legend(chart)

    def _legend(self, chart: SeriesChart) -> float:
        """Put a legend above the axes if there is more than one thing to tell apart, and give its height."""
        handles, labels = self.axes.get_legend_handles_labels()
        if len(labels) < 2 and not chart.levels:
            return 0.0
        if not self.fitting:
            self.axes.legend(fontsize=9, frameon=True)
            return 0.0
        room, widths = 44 if self.narrow else 78, [len(label) + 6 for label in labels]
        columns = len(labels) if sum(widths) <= room else max(1, room // max(widths))
        height = 0.1 + 0.22 * -(-len(labels) // columns)
        self.height += height
        # In inches from the figure's corner, so that a title can be put above it.
        top: dict[str, Any] = {
            "bbox_to_anchor": (self.width / 2, self.height),
            "bbox_transform": self.figure.dpi_scale_trans,
        }
        self.figure.legend(handles, labels, loc="upper center", ncols=columns, borderaxespad=0, fontsize=10, **top)
        return height


def _ticks(most: int, whole: bool) -> MaxNLocator:
    return MaxNLocator(most, steps=[1, 2, 5, 10], integer=whole)


def _longest_line(text: str) -> int:
    return max(map(len, text.split("\n")))
