"""What the explorations share: pictures and charts of rolls."""

from collections.abc import Collection, Sequence

from tablegames.backgammon.odds import GRID, Roll
from tablegames.core.charts import Grid
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import lay_out
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.games.backgammon.drawing import BLACK, WHITE, checker, die
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.games.backgammon")
FACES = range(1, 7)
CELL = 38
PANEL = 7 * CELL + 24
"""The side of the drawn grid of rolls, with its frame."""


def named(roll: Roll) -> str:
    return f"{roll[0]}-{roll[1]}"


def two_dice(roll: Roll) -> Scene:
    """One light and one dark, so that 6-5 and 5-6 look different."""
    return lay_out([Piece(die(face, 60, seat), 60, 60, str(face)) for seat, face in enumerate(roll)], narrow=True)


def grid_chart(title: Message, rolls: Collection[Roll]) -> Grid:
    return Grid(
        title=title,
        x_label=_("Dark die"),
        y_label=_("Light die"),
        columns=[str(face) for face in FACES],
        rows=[str(face) for face in FACES],
        cells=[[int((one, two) in rolls) for two in FACES] for one in FACES],
        texts=[[named((one, two)) + " ✓" * ((one, two) in rolls) for two in FACES] for one in FACES],
        percent=False,
    )


def grid_panel(x: float, y: float, lit: Collection[Roll] | None) -> Node:
    """The 36 rolls, with some lit and ticked. None keeps them all a secret."""
    parts: list[Node] = [art.table(PANEL, PANEL)]

    def at(index: int) -> float:
        return 12 + (index + 0.5) * CELL

    for face in FACES:
        parts.append(el("g", die(face, 27, WHITE), transform=f"translate({at(0)} {at(face)})"))
        parts.append(el("g", die(face, 27, BLACK), transform=f"translate({at(face)} {at(0)})"))
    for one, two in GRID:
        on = lit is not None and (one, two) in lit
        parts.append(
            Box.around(at(two), at(one), CELL - 3, CELL - 3).rect(rx=5, fill=art.GOLD if on else art.CLOTH_DARK)
        )
        mark = "?" if lit is None else "✓" if on else "·"
        parts.append(art.text(mark, at(two), at(one), 20 if on else 15, art.INK if on else art.ON_CLOTH, bold=on))
    parts.append(None if lit is None else art.text(len(lit), at(0), at(0), 21, art.GOLD, bold=True))
    return el("g", parts, transform=f"translate({x:g} {y:g})")


def lanes(runs: Sequence[Sequence[int]], goals: Sequence[int], label: Words) -> Scene:
    """A race from left to right, White above Black, with a block for each roll."""
    scene = Scene(400, 130, label)
    finish = scene.width - 44
    unit = (finish - 26) / max(goals)
    scene.back(art.table(scene.width, scene.height))
    for seat, (run, left) in enumerate(zip(runs, goals, strict=True)):
        x, y = finish - left * unit, 42 + 46 * seat
        scene.back(Box(x, y - 11, left * unit, 22).rect(rx=4, fill=art.CLOTH_DARK))
        for gone in run:
            length = min(gone * unit, finish - x)
            scene.back(Box(x, y - 11, length, 22).rect(rx=4, fill="#c2a36d", stroke=art.CLOTH_DARK, stroke_width=2))
            x += length
        scene.piece(f"side-{seat}", x + 16 * (sum(run) >= left), y, checker(seat, 14))
    scene.back(el("path", d=f"M{finish} 18V112", stroke=art.ON_CLOTH, stroke_width=2, stroke_dasharray="5 4"))
    return scene


def run_of_rolls(rolls: Sequence[Roll], label: Words) -> Scene:
    """Rolls in reading order, with the doubles on bright tiles."""
    columns = 9
    scene = Scene(columns * 41 + 31, -(-len(rolls) // columns) * 29 + 31, label)
    scene.back(art.table(scene.width, scene.height))
    for index, roll in enumerate(rolls):
        row, column = divmod(index, columns)
        box, double = Box(17 + column * 41, 17 + row * 29, 38, 26), roll[0] == roll[1]
        scene.back(box.rect(rx=5, fill=art.GOLD if double else art.CLOTH_DARK))
        scene.back(art.text(named(roll), *box.centre, 16, art.INK if double else art.ON_CLOTH, bold=double))
    return scene
