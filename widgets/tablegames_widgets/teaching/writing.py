"""Writes pages to files without harming anyone's edits."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog

_ = Catalog("tablegames_widgets.teaching")
MARK = b"<!-- tablegames sha256 "


def _marked(page: bytes) -> bytes:
    """A page that ends with its own digest, so that any later edit shows."""
    return page + MARK + sha256(page).hexdigest().encode() + b" -->\n"


def _replaceable(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return not (path.is_symlink() or path.exists())
    found = path.read_bytes()
    return found == _marked(found.rpartition(MARK)[0])


def write_pages(pages: Mapping[str, str], folder: Path) -> list[Path]:
    """Writes all the files, or none if one of them would replace something that we did not write as it stands."""
    files = {folder / name: _marked(page.encode()) for name, page in pages.items()}
    if kept := [path.name for path in files if not _replaceable(path)]:
        problem = _("Nothing was written, so as not to lose changes in {names}. Rename or move what you want to keep.")
        raise BadInput(problem(names=kept))
    for path, content in files.items():
        draft = path.with_name(f".{path.name}.{uuid4().hex}")
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return list(files)
