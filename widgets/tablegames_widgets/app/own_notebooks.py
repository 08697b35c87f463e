"""Notebooks that a server's owner names on the command line. No request can add one."""

import json
import mimetypes
import os
import re
import unicodedata
import warnings
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from tablegames.core.errors import BadInput
from tablegames.core.files import MEGABYTE, decode
from tablegames.core.records import one_line
from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE, Catalog
from tablegames_widgets.runtime.environment import NOTEBOOKS_VARIABLE
from tablegames_widgets.runtime.links import OWN_FOLDER

if TYPE_CHECKING:
    from nbformat import NotebookNode

_ = Catalog("tablegames_widgets.app")
MAX_BYTES, MAX_TITLE = 50 * MEGABYTE, 80
PICTURE = re.compile(r"(!\[[^\]]*\]\()([^)\s:]+)(?=[)\s])")
CODE_OR_MATHS = re.compile(
    r"(`+)(?s:.*?)\1|\$\$(?P<block>[^$]+)\$\$|(?<!\\)\$(?P<inline>[^$`\s][^$`\n]*)(?<!\s)\$(?!\d)"
)


def own_pages(paths: Sequence[Path]) -> dict[str, Path]:
    """Check each notebook, give it a page, and tell the kernels of those pages' titles."""
    pages: dict[str, Path] = {}
    for path in dict.fromkeys(path.expanduser().resolve() for path in paths):
        plain = unicodedata.normalize("NFKD", path.stem).encode("ascii", "ignore").decode()
        stem = re.sub(r"\W+", "_", plain).strip("_") or "notebook"
        names = (stem, *(f"{stem}_{number}" for number in range(2, len(pages) + 2)))
        pages[next(page for name in names if (page := f"{OWN_FOLDER}/{name}.ipynb") not in pages)] = path
    titles = {page: read_notebook(path).metadata.tablegames.title for page, path in pages.items()}
    os.environ[NOTEBOOKS_VARIABLE] = json.dumps(titles)
    return pages


def read_notebook(path: Path) -> "NotebookNode":
    """With the metadata that our template reads, and its pictures inside it."""
    import nbformat

    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        with warnings.catch_warnings(action="ignore"):  # about cells with no id
            notebook: NotebookNode = nbformat.reads(decode(data, MAX_BYTES), 4)
        sources = [(cell.cell_type, str(cell.source)) for cell in notebook.cells]
        kernel = str(notebook.metadata.get("kernelspec", {}).get("language", "python"))
    except BadInput as error:
        raise BadInput(_("{name}: {cause}", name=str(path), cause=error.message)) from error
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as error:
        problem = _("{name} is not a Jupyter notebook. Give an .ipynb file as JupyterLab saves it.", name=str(path))
        raise BadInput(problem) from error
    if kernel.lower() != "python":
        raise BadInput(_("{name} is written in {kernel}. Only Python runs here.", name=str(path), kernel=kernel))
    words, code = ("\n".join(text for each, text in sources if each == kind) for kind in ("markdown", "code"))
    heading = re.search(r"^#+ +(.+)", words, re.MULTILINE)
    spoken = re.search(rf"""Lesson\(.*["']({"|".join(LANGUAGES)})["']\)""", code)
    page = {
        "title": one_line(heading[1] if heading else path.stem, MAX_TITLE),
        "language": spoken[1] if spoken else SOURCE_LANGUAGE,
        "own": True,
    }
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook.metadata = nbformat.from_dict({"tablegames": page, "kernelspec": kernelspec})
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = PICTURE.sub(lambda found: found[1] + _inlined(path.parent, found[2]), cell.source)
            cell.source = CODE_OR_MATHS.sub(_typeset, cell.source)
    # So that it finds the modules and the data beside it.
    folder = str(path.parent)
    moving = f"import os, sys\nos.chdir({folder!r})\nsys.path.insert(0, {folder!r})"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(moving, metadata={"tags": ["working"]}))
    return notebook


def _inlined(folder: Path, address: str) -> str:
    """The server hands out no file, so a picture beside the notebook goes into its page."""
    kind, picture = mimetypes.guess_type(address)[0] or "", folder / unquote(address)
    if not (kind.startswith("image/") and picture.is_file()):
        return address
    return f"data:{kind};base64,{b64encode(picture.read_bytes()).decode()}"


def _typeset(found: re.Match[str]) -> str:
    """Browsers set MathML with no script or font. Code, and a formula that cannot be read, stay as they are."""
    from latex2mathml.converter import convert

    if formula := found["block"] or found["inline"]:
        with suppress(Exception):  # its errors share no other base
            return convert(formula, display="block" if found["block"] else "inline")
    return found[0]
