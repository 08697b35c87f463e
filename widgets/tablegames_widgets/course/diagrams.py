"""Draws each picture of the course. Exercises, builds and worksheets all use these."""

from fractions import Fraction
from functools import singledispatch
from itertools import pairwise
from math import ceil

from tablegames.core.text import Catalog, Words, verbatim
from tablegames.course.pictures import (
    Distribution,
    Picture,
    Pieces,
    Running,
    Samples,
    Scale,
    Slots,
    Tree,
    Values,
    Venn,
    margin,
)
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.course.pieces import at, piece
from tablegames_widgets.course.sheet import ACCENT, ASKED, LINE, PAPER, RINGED, WIDTH, Sheet, Showing, tick
from tablegames_widgets.runtime.markup import el

_ = Catalog("tablegames_widgets.course")
MOST_LABELLED = 7
"""So many bars have room for their numbers."""


@singledispatch
def diagram(picture: Picture, showing: Showing) -> Scene:
    raise NotImplementedError(picture)


@diagram.register
def _pieces(picture: Pieces, showing: Showing) -> Scene:
    if picture.things[0].kind == "roll":
        return _rolls(picture, showing)
    count, first, tiles = len(picture.things), piece(picture.things[0]), picture.things[0].kind == "tile"
    columns = 7 if tiles else 13 if count > 40 else 10 if count > 16 else ceil(count / 2)
    # Dominoes lie in a triangle, with a row and a column for each number.
    cells = [thing.pips if tiles else divmod(index, columns) for index, thing in enumerate(picture.things)]
    wide, high = (first.height, first.width) if tiles else (first.width, first.height)
    step = min(60, (WIDTH - 16) / columns)
    scale = (step - 8) / wide
    tall, left = high * scale + 14, (WIDTH - columns * step) / 2
    sheet = Sheet(picture, showing, (max(cells)[0] + 1) * tall + 20, _("{count} pieces.", count=count))
    for (row, column), place, thing in zip(cells, picture.places, picture.things, strict=True):
        box = Box(left + column * step + 1, 11 + row * tall, step - 2, tall - 2)
        drawn = el("g", piece(thing).art, transform="rotate(-90)" if tiles else None)
        if sheet.is_chosen(place):
            sheet.scene.back(box.rect(rx=6, fill=sheet.fill_of(place), stroke=ACCENT, stroke_width=2.5))
        sheet.scene.back(at(drawn, *box.centre, scale))
        if sheet.is_chosen(place) and thing.kind != "ball":
            sheet.scene.back(box.rect(rx=6, fill="#e8a800" if place in showing.picked else "#12a550", opacity=0.22))
        _outcome(sheet, picture, place, box, piece(thing).label)
    return sheet.done()


def _rolls(picture: Pieces, showing: Showing) -> Scene:
    rows, columns = picture.things[-1].pips
    dice = rows == columns == 6
    sheet = Sheet(
        picture, showing, 52 + rows * 42, _("A grid of {rows} rows and {columns} columns.", rows=rows, columns=columns)
    )
    left = (WIDTH - columns * 56 + 42) / 2
    heads = [(face, left - 22, 23 + face * 42) for face in range(1, rows + 1)]
    for face, x, y in heads + [(face, left + face * 56 - 28, 23) for face in range(1, columns + 1)]:
        sheet.scene.back(at(art.die(face, 28) if dice else art.text(face, 0, 0, 19, art.INK, bold=True), x, y))
    for roll in picture.things:
        box = Box(left + (roll.pips[1] - 1) * 56 + 2, 4 + roll.pips[0] * 42, 52, 38)
        chosen = sheet.is_chosen(roll.name)
        sheet.scene.back(
            box.rect(
                rx=6,
                fill=sheet.fill_of(roll.name),
                stroke=ACCENT if chosen else LINE,
                stroke_width=2.5 if chosen else 1,
            )
        )
        sheet.text(roll.name, *box.centre, 17, bold=chosen)
        _outcome(sheet, picture, roll.name, box, roll.name)
    return sheet.done()


def _outcome(sheet: Sheet, picture: Pieces, place: str, box: Box, label: Words) -> None:
    if sheet.showing.shrunk and picture.known is not None and place not in picture.known:
        sheet.scene.front(Box(box.x - 1, box.y - 1, box.width + 2, box.height + 2).rect(rx=6, fill=PAPER, opacity=0.85))
        label = _("{outcome}, ruled out", outcome=label)
    sheet.place(place, box, label)


@diagram.register
def _scale(picture: Scale, showing: Showing) -> Scene:
    sheet = Sheet(picture, showing, 140, _("A scale from 0 to 1, in {steps} steps.", steps=picture.steps))
    step = 324 / picture.steps
    sheet.line(38, 70, 362, 70, art.INK, 3)
    for mark in range(picture.steps + 1):
        x, place = 38 + mark * step, str(mark)
        chosen = sheet.is_chosen(place)
        sheet.scene.back(
            el("circle", cx=x, cy=70, r=12 if chosen else 7, fill=sheet.fill_of(place), stroke=art.INK, stroke_width=2)
        )
        sheet.place(
            place, Box.around(x, 70, min(step, 52), 48), _("Step {step} of {steps}", step=mark, steps=picture.steps)
        )
        if mark in picture.pins:
            sheet.scene.front(el("path", d=f"M{x:.0f} 56l-9 -17h18z", fill=ACCENT))
            sheet.text(picture.pins[mark], x, 24, 16, bold=True)
    sheet.text("0", 38, 104, 18, bold=True)
    sheet.text("1", 362, 104, 18, bold=True)
    sheet.text(_("impossible"), 10, 124, start=True)
    sheet.text(_("certain"), 362, 124)
    return sheet.done()


@diagram.register
def _running(picture: Running, showing: Showing) -> Scene:
    sheet = Sheet(picture, showing, 262, _("The relative frequency so far."))
    for share in (0, 0.5, 1):
        sheet.line(44, 172 - 150 * share, 390, 172 - 150 * share, width=1)
        sheet.text(verbatim("{share}", share=share), 24, 172 - 150 * share)
    points = []
    for index, (throws, count) in enumerate(picture.successes.items()):
        x, place = 73 + index * 57, str(throws)
        sheet.cell(place, Box.around(x, 204, 50, 46), _("After {throws} throws", throws=throws))
        if place not in showing.hidden:
            points.append((x, 172 - 150 * count / throws))
        sheet.text(throws, x, 244)
    for start, end in pairwise(points):
        sheet.line(*start, *end, ACCENT, 3)
    sheet.scene.front([el("circle", cx=x, cy=y, r=6, fill=ACCENT) for x, y in points])
    sheet.text(_("throws"), 6, 244, 12, start=True)
    return sheet.done()


# The circles have radius 66 and cross at (200, 92 ± 52.5).
REGIONS = {
    "a": ("M200 39.5A66 66 0 1 0 200 144.5A66 66 0 0 1 200 39.5z", 134, 92),
    "ab": ("M200 39.5A66 66 0 0 0 200 144.5A66 66 0 0 0 200 39.5z", 200, 92),
    "b": ("M200 39.5A66 66 0 1 1 200 144.5A66 66 0 0 0 200 39.5z", 266, 92),
    "none": ("M14 10H386V168H14z", 348, 136),
}


@diagram.register
def _venn(picture: Venn, showing: Showing) -> Scene:
    top = 176 if picture.circles else 6
    sheet = Sheet(picture, showing, top + 146, _("Two events: {a}, and {b}.", a=picture.a[0], b=picture.b[0]))
    rows, columns = (*picture.a, _("Total")), (*picture.b, _("Total"))
    places = [("ab", "a", "A"), ("b", "none", "not-A"), ("B", "not-B", "all")]
    labels: dict[str, Words] = {}
    for row, (name, cells) in enumerate(zip(rows, places, strict=True)):
        sheet.text(name, 10, top + 48 + row * 37, 14, start=True)
        sheet.text(columns[row], (152, 258, 352)[row], top + 16, 14)
        for column, place in enumerate(cells):
            labels[place] = verbatim("{row}; {column}", row=name, column=columns[column])
            sheet.cell(
                place, Box.around((152, 258, 352)[column], top + 48 + row * 37, 62, 32), labels[place], tap=False
            )
    for place in ("none", "a", "b", "ab") if picture.circles else ():
        shape, x, y = REGIONS[place]
        sheet.scene.back(el("path", d=shape, fill=sheet.fill_of(place), stroke=art.INK, stroke_width=1.5))
        sheet.cell(place, Box.around(x, y, 38, 34), labels[place], tap=False)
        whole = {"none": Box(308, 10, 78, 158), "ab": Box(174, 44, 52, 96)}.get(place, Box.around(x, y, 80, 120))
        sheet.target(place, whole, labels[place])
    if picture.circles:
        sheet.target("none@left", Box(14, 10, 78, 158), labels["none"])
        sheet.text(picture.a[0], 66, 26, bold=True)
        sheet.text(picture.b[0], 334, 26, bold=True)
    return sheet.done()


@diagram.register
def _tree(picture: Tree, showing: Showing) -> Scene:
    tips = sorted((path for path in picture.branches if path + "y" not in picture.branches), reverse=True)
    top, depth = 34 + 20 * len(picture.key), len(picture.heads)
    sheet = Sheet(picture, showing, top + len(tips) * 50 + 6, _("A tree diagram."))
    step = (WIDTH - 16) / (depth + bool(picture.ends))
    wide = min(84, step - 14)

    def centre(path: str) -> tuple[float, float]:
        y = top + 25 + 50 * tips.index(path) if path in tips else (centre(path + "y")[1] + centre(path + "n")[1]) / 2
        return 10 + len(path) * step - wide / 2, y

    def name(path: str) -> Words:
        answers = [_("yes") if each == "y" else _("no") for each in path]
        return verbatim("{answers}", answers=answers)

    for line, words in enumerate(picture.key):
        sheet.scene.front(tick(20, 18 + 20 * line))
        sheet.text(
            [picture.heads[line], ": ", words] if picture.key[1:] else words, 34, 18 + 20 * line, start=True, bold=True
        )
    for index, head in enumerate([*picture.heads, *[_("Path")] * bool(picture.ends)], start=1):
        sheet.text(head, 10 + index * step - wide / 2, top - 12, 14)
    for path in picture.branches:
        (x, y), (from_x, from_y) = centre(path), centre(path[:-1])
        sheet.line(from_x + wide / 2, from_y, x - wide / 2, y)
        sheet.cell(path, Box.around(x, y, wide, 44), name(path), inset=20)
        sheet.scene.front(tick(x - wide / 2 + 13, y, yes=path[-1] == "y"))
    for path in picture.ends:
        x, y = centre(path)
        sheet.line(x + wide / 2, y, x + step - wide / 2, y, stroke_dasharray="2 4")
        sheet.cell(f"={path}", Box.around(x + step, y, wide, 44), _("The path {path}", path=name(path)))
    return sheet.done()


@diagram.register
def _slots(picture: Slots, showing: Showing) -> Scene:
    count, divided = len(picture.factors), picture.orders is not None
    top = 30 if picture.captions else 12
    sheet = Sheet(picture, showing, top + 122 + 74 * divided, _("Slots to fill, and multiply."))
    step = min(116, (WIDTH + 2) / count)
    for index, place in enumerate(picture.places):
        x = WIDTH / 2 + (index - (count - 1) / 2) * step
        label = picture.captions[index] if picture.captions else _("Slot {number}", number=place)
        sheet.cell(place, Box.around(x, top + 24, step - 20, 46), label)
        if picture.captions:
            sheet.text(label, x, 17, 14)
        if index:
            sheet.text("×", x - step / 2, top + 24, 17, bold=True)
    if divided:
        label = picture.captions[count] if picture.captions else _("orders")
        sheet.line(16, top + 60, WIDTH - 16, top + 60, art.INK)
        sheet.cell("orders", Box.around(200, top + 96, 110, 46), label)
        sheet.text(label, 264, top + 96, 14, start=True)
    y = top + 86 + 74 * divided
    sheet.text("=", 108, y, 22, bold=True)
    sheet.cell("total", Box.around(200, y, 140, 46), _("Total"))
    return sheet.done()


@diagram.register
def _values(picture: Values, showing: Showing) -> Scene:
    sheet = Sheet(picture, showing, 96 + 50 * len(picture.rows), _("A table of value times chance."))
    columns = {"value": (132, _("Value")), "chance": (236, _("Chance")), "part": (346, _("Product"))}
    for x, head in columns.values():
        sheet.text(head, x, 18, 14)
    for row, (name, _value, _ways) in enumerate(picture.rows, start=1):
        y = 6 + 50 * row
        sheet.text(name, 10, y, start=True, bold=True)
        sheet.text("×", 184, y, 17, bold=True)
        sheet.text("=", 289, y, 17, bold=True)
        for column, (x, head) in columns.items():
            sheet.cell(f"{column}{row}", Box.around(x, y, 80, 44), verbatim("{name}, {head}", name=name, head=head))
    sheet.line(300, y + 28, 392, y + 28, art.INK)
    sheet.text(_("Expected value"), 226, y + 56, bold=True)
    sheet.cell("mean", Box.around(346, y + 56, 80, 44), _("Expected value"))
    return sheet.done()


@diagram.register
def _distribution(picture: Distribution, showing: Showing) -> Scene:
    heights = {str(value): Fraction(height) for value, height in picture.heights.items()}
    labelled, step, tallest = len(heights) <= MOST_LABELLED, (WIDTH - 24) / len(heights), max(heights.values())
    sheet = Sheet(picture if labelled else Picture(), showing, 232, _("A bar chart: {axis}.", axis=picture.axis))
    room, every = 122 if labelled else 166, ceil(34 / step) if step < 24 else 1
    for index, (place, height) in enumerate(heights.items()):
        x, tall = (
            12 + (index + 0.5) * step,
            0 if labelled and place in showing.hidden else max(1.5, room * float(height / tallest)),
        )
        bar = Box(x - 0.4 * step, 182 - tall, 0.8 * step, tall)
        sheet.scene.back(bar.rect(fill=ACCENT if sheet.is_chosen(place) else "#c9c3b2"))
        if labelled:
            sheet.cell(place, Box.around(x, bar.y - 26, min(72, step - 6), 44), place, tap=False)
            sheet.target(place, Box(x - step / 2, 8, step, 196), place)
        else:
            sheet.place(place, Box(bar.x, bar.y - 6, bar.width, tall + 10), place, radius=2)
        if int(place) % every == 0:
            sheet.text(place, x, 196, bold=True)
    sheet.line(10, 182, WIDTH - 10, 182, art.INK)
    sheet.text(picture.axis, WIDTH / 2, 217, 14)
    return sheet.done()


@diagram.register
def _samples(picture: Samples, showing: Showing) -> Scene:
    count = len(picture.samples)
    step = 26 if count > 4 else 44
    bottom = 12 + count * step
    title = _("Samples, each with its share.")
    sheet = Sheet(picture, showing, bottom + 30, title)
    reach = [(won / tried, margin(won, tried) if picture.intervals else 0.1) for won, tried in picture.samples]
    ends = [share + side * spread for share, spread in reach for side in (-1, 1)] + [
        float(picture.claim or reach[0][0])
    ]
    low, high = max(0, int(min(ends) * 10 - 0.3)), min(10, ceil(max(ends) * 10 + 0.3))

    def x_of(share: float | Fraction) -> float:
        return 112 + 262 * (min(1, max(0, float(share))) * 10 - low) / (high - low)

    for tenth in range(low, high + 1, 1 + (high - low > 5)):
        sheet.line(x_of(tenth / 10), 10, x_of(tenth / 10), bottom, "#ddd6c6", 1)
        sheet.text(verbatim("{share:.0%}", share=tenth / 10), x_of(tenth / 10), bottom + 13, 13)
    for row, ((won, tried), (share, spread)) in enumerate(zip(picture.samples, reach, strict=True)):
        place, y = str(row + 1), 12 + (row + 0.5) * step
        box = Box(6, y - step / 2 + 1, WIDTH - 12, step - 2)
        if sheet.is_chosen(place) or place == showing.current:
            sheet.scene.back(
                box.rect(
                    rx=6,
                    fill=sheet.fill_of(place, "none"),
                    stroke=ASKED if place == showing.current else ACCENT,
                    stroke_width=2,
                )
            )
        if place not in showing.hidden or place not in picture.asked:
            sheet.text(_("{count} in {size}", count=won, size=tried), 12, y, 13, start=True, bold=True)
            sheet.scene.front(el("circle", cx=x_of(share), cy=y, r=5.5, fill=art.INK))
        if isinstance(wrong := showing.marks.get(place), Fraction):
            sheet.line(x_of(share - wrong), y, x_of(share + wrong), y, RINGED, 5)
        elif picture.intervals and place not in showing.hidden:
            sheet.line(x_of(share - spread), y, x_of(share + spread), y, ACCENT, 5)
        sheet.place(
            place,
            box,
            _("From {low:.0%} to {high:.0%}", low=share - spread, high=share + spread)
            if picture.intervals and place not in showing.hidden
            else place,
        )
    if picture.claim is not None:
        sheet.line(x_of(picture.claim), 6, x_of(picture.claim), bottom, art.INK, stroke_dasharray="5 4")
    return sheet.done()
