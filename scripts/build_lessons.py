"""Make the notebooks from their Markdown twins, run them, and store each output's text and picture.

python scripts/build_lessons.py [GAME_OR_index ...]

Pictures are stored as PNG, which is all that JupyterLab shows of a notebook that it does not yet trust. Each keeps the
digest of what it was drawn from, and is drawn again only when that changes.
"""

import io
import re
import sys
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

import jupytext
import matplotlib
import nbformat
import resvg_py
from nbclient import NotebookClient
from PIL import Image

from tablegames.core.charts import Chart
from tablegames.core.games import GAMES, game_type
from tablegames.core.odds import finish
from tablegames.registry import exploration_type, odds_card
from tablegames_widgets.app.first_look import first_look, lesson_calls
from tablegames_widgets.charts.to_figure import to_figure

LESSONS = Path(__file__).resolve().parent.parent / "lessons"
FONTS = [str(Path(matplotlib.get_data_path(), "fonts/ttf", f"DejaVuSans{weight}.ttf")) for weight in ("", "-Bold")]
SVG, PNG = "image/svg+xml", "image/png"
GAP, COLOURS = 12, 96


def charts_for(code: str, game: str) -> list[Chart]:
    """A live panel keeps its charts back until they are asked for. A reader with no kernel gets them at once."""
    if found := re.fullmatch(r'lesson\.exploration\("([\w-]+)"\)', code):
        return list(finish(exploration_type(game, found[1])().answer_work()).charts[:1])
    return [tip.chart for tip in finish(odds_card(game_type(game)()))] if code == "lesson.odds_card()" else []


def chart_svg(chart: Chart, language: str) -> str:
    with matplotlib.rc_context({"svg.hashsalt": "", "svg.fonttype": "none"}):
        to_figure(chart, language).savefig(drawn := io.StringIO(), format="svg", metadata={"Date": None})
    return drawn.getvalue()


def stacked(drawings: list[str]) -> str:
    """One PNG of some SVG files, each below the last."""
    fonts: dict[str, Any] = {"font_files": FONTS, "skip_system_fonts": True, "sans_serif_family": "DejaVu Sans"}
    parts = [Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg, dpi=96, **fonts))) for svg in drawings]
    width, top = max(part.width for part in parts), 0
    whole = Image.new("RGB", (width, sum(part.height + GAP for part in parts) - GAP), "white")
    for part in parts:
        whole.paste(part, ((width - part.width) // 2, top), part.convert("RGBA"))
        top += part.height + GAP
    whole.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(picture := io.BytesIO(), "png", optimize=True)
    return b64encode(picture.getvalue()).decode()


def build(source: Path, target: Path) -> None:
    notebook, kept = jupytext.read(source), stored_pictures(source.with_suffix(".ipynb"))
    NotebookClient(notebook, store_widget_state=False, record_timing=False, coalesce_streams=True).execute()
    notebook.metadata.pop("language_info", None)
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        # Only progress bars write there.
        outputs = [output for output in cell.get("outputs", []) if output.get("name") != "stderr"]
        for output in (output for output in outputs if "data" in output):
            charts = (
                chart_svg(each, notebook.metadata.tablegames.language) for each in charts_for(cell.source, source.stem)
            )
            drawings = [*filter(None, [output.data.get(SVG)]), *charts]
            digest = sha256("".join(drawings).encode()).hexdigest()[:16]
            picture = (kept.get(digest) or stacked(drawings)) if drawings else output.data.get(PNG)
            # A stored widget would point at a kernel that is long gone.
            output.data = {"text/plain": output.data["text/plain"], **({PNG: picture} if picture else {})}
            output.metadata = {"drawn_from": digest} if drawings else {}
        if cell.cell_type == "code":
            cell.outputs = outputs
    if source.stem in GAMES:
        store_first_look(notebook, source.stem)
    nbformat.write(notebook, target)


def store_first_look(notebook: nbformat.NotebookNode, game: str) -> None:
    """It goes with the outputs, so that it is gone once someone runs a changed notebook and saves it."""
    look = first_look(lesson_calls(notebook), game, notebook.metadata.tablegames.language)
    for cell in notebook.cells:
        if drawn := look.get(cell.source.rpartition("\n")[2]):
            cell.outputs[0].metadata.first_look = drawn


def stored_pictures(path: Path) -> dict[str, str]:
    cells = nbformat.read(path, 4).cells if path.exists() else []
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    return {each.metadata.drawn_from: each.data[PNG] for each in outputs if "drawn_from" in each.get("metadata", {})}


if __name__ == "__main__":
    for path in sorted([*LESSONS.glob("*.md"), *LESSONS.glob("*/*.md")]):
        if path.stem in sys.argv[1:] or len(sys.argv) == 1:
            build(path, path.with_suffix(".ipynb"))
