"""Reads notebooks for Voilà: the lessons, and those that lie outside the folder that it serves."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.services.contents.largefilemanager import LargeFileManager

from tablegames_widgets.app.own_notebooks import read_notebook


class OwnContents(LargeFileManager):
    def __init__(self, own_pages: Mapping[str, Path], **settings: Any) -> None:
        super().__init__(**settings)
        self.own_pages = own_pages

    def get(self, path: str, *details: Any, **more: Any) -> Any:
        """Read a notebook afresh, so that a reload shows what has been saved since."""
        if path in self.own_pages:
            return {"path": path, "type": "notebook", "content": read_notebook(self.own_pages[path])}
        if path.endswith(".ipynb"):
            # Jupyter would also check and sign it, which takes far longer.
            lesson = nbformat.v4.reads(Path(self.root_dir, path).read_text(encoding="utf-8"))
            return {"path": path, "type": "notebook", "content": lesson}
        return super().get(path, *details, **more)  # type: ignore[no-untyped-call]
