"""Lets Voilà read notebooks that lie outside the folder that it serves."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import LargeFileManager

from tablegames_widgets.app.own_notebooks import read_notebook


class OwnContents(LargeFileManager):
    def __init__(self, own_pages: Mapping[str, Path], **settings: Any) -> None:
        super().__init__(**settings)
        self.own_pages = own_pages

    def get(self, path: str, *details: Any, **more: Any) -> Any:
        """A notebook is read at each visit, so that a reload shows what has been saved since."""
        if path in self.own_pages:
            return {"path": path, "type": "notebook", "content": read_notebook(self.own_pages[path])}
        return super().get(path, *details, **more)  # type: ignore[no-untyped-call]
