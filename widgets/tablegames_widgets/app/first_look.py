"""What a newcomer first sees of a game's lesson. It is stored in the notebook, and shown while the kernel starts."""

from pathlib import Path
from typing import Any

from tablegames_widgets.lesson import Lesson
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.panel import Panel


def first_look(calls: list[str], game: str, language: str) -> dict[str, dict[str, Any]]:
    """The markup of the bar and of the first board, wide and narrow, each under the call that shows it."""
    host = Host(data_folder=Path(), progress=None, dashboard=True, panels_only=True)
    names = {"lesson": Lesson(game, language, host=host)}
    panels: dict[str, Panel] = {call: eval(call, names) for call in calls}
    first_stage = next(call for call in panels if call.startswith("lesson.stage("))
    bar, stage = panels["lesson.bar()"], panels[first_stage]
    bar.receive({"type": "open", "browser": {}, "tab": {}})
    bar.receive({"type": "enter", "target": "step", "value": stage.anchor})
    look: dict[str, dict[str, Any]] = {
        "lesson.bar()": {"wide": bar.frame["html"]},
        first_stage: {"step": stage.step_data},
    }
    for width in ("wide", "narrow"):
        stage.receive({"type": "resize", "narrow": width == "narrow"})
        look[first_stage][width] = stage.frame["html"]
    for panel in panels.values():
        panel.close()
    return look


def lesson_calls(notebook: Any) -> list[str]:
    """The last line of each cell that shows a panel."""
    cells = (cell for cell in notebook["cells"] if cell["cell_type"] == "code" and not cell["metadata"].get("tags"))
    return ["".join(cell["source"]).splitlines()[-1] for cell in cells]
