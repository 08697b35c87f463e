"""Tells the notebooks that hold only our panels from the others, by the same rule as the template."""

from nbformat import NotebookNode

from tablegames_widgets.app.kernels import PAGE_KERNEL

PANEL_CALLS = ("lesson.", "home(", "pupil_page(", "teacher_page(")


def has_only_panels(notebook: NotebookNode) -> bool:
    shown = (cell for cell in notebook.cells if "working" not in cell.metadata.get("tags", []))
    last_lines = (cell.source.rstrip().rpartition("\n")[2] for cell in shown if cell.cell_type == "code")
    is_ours = "own" not in notebook.metadata.get("tablegames", {})
    return is_ours and all(line.startswith(PANEL_CALLS) for line in last_lines)


def choose_kernel(_request: object, notebook: NotebookNode, cwd: str) -> None:
    """Give such a notebook the lighter kernel. It is Voilà's `prelaunch_hook`."""
    if has_only_panels(notebook) and notebook.metadata.get("voila", {}).get("template") == "tablegames":
        notebook.metadata.kernelspec.name = PAGE_KERNEL
