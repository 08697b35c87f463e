"""The 36 rolls, by name and as a chart."""

from collections.abc import Collection

from tablegames.backgammon.odds import Roll
from tablegames.core.charts import Grid
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.backgammon")
FACES = range(1, 7)


def named(roll: Roll) -> str:
    return f"{roll[0]}-{roll[1]}"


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
