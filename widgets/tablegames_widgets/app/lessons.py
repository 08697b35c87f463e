"""Where the notebooks are, and how to hand someone a copy of them in JupyterLab."""

import shutil
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent.parent
LAB_SETTINGS = [
    "--ServerApp.kernel_spec_manager_class=tablegames_widgets.app.kernels.OwnKernelOnly",
    "--ServerApp.kernel_websocket_connection_class=tablegames_widgets.app.kernels.PromptConnection",
    # No page asks anything of the outside world.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


def without_news(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab asks each newcomer about its news, even when it has none to fetch."""
    disabled = [*page.get("disabledExtensions", []), "@jupyterlab/apputils-extension:announcements"]
    return {**page, "disabledExtensions": disabled}


def lessons_folder() -> Path:
    """Inside an installed wheel; or, for an editable install, in the checkout."""
    packaged = PACKAGE / "lessons"
    return packaged if packaged.is_dir() else PACKAGE.parent.parent / "lessons"


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy the notebooks that are missing from a folder, and list those left alone because they differ."""
    source, changed = lessons_folder(), []
    for notebook in sorted(source.rglob("*.ipynb")):
        name = notebook.relative_to(source)
        if any(part.startswith(".") for part in name.parts):
            continue
        copy = folder / name
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notebook, copy)
        elif copy.read_bytes() != notebook.read_bytes():
            changed.append(name)
    return changed
