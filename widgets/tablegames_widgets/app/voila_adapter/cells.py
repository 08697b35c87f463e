"""Runs a page's code cells in one request, for the template: a request for each would cost more than the cells do."""

import ast
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import publish_display_data
from IPython.utils.capture import capture_output

from tablegames_widgets.runtime.panel import Panel, log

PAGE = "application/vnd.tablegames.page+json"
WIDGET = "application/vnd.jupyter.widget-view+json"


def run_cells(sources: list[str]) -> None:
    """Publish, for each cell, the widgets that it shows; or None if it failed."""
    shell = InteractiveShell.instance()
    shown: list[list[Any] | None] = []
    for source in sources:
        try:
            with capture_output() as captured:
                _run(shell.transform_cell(source), shell.user_ns)
            shown.append([output.data[WIDGET] for output in captured.outputs if WIDGET in output.data])
        except Exception:
            log.exception("A cell failed:\n%s", source)
            shown.append(None)
    publish_display_data({PAGE: {"cells": shown}})


def _run(source: str, namespace: dict[str, Any]) -> None:
    """As a notebook does, show the value of a last expression."""
    statements = ast.parse(source).body
    last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
    exec(compile(ast.Module(statements, []), "<cell>", "exec"), namespace)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), "<cell>", "eval"), namespace)
        if model := getattr(value, "model_id", None):
            step = value.step if isinstance(value, Panel) else None
            publish_display_data(
                {WIDGET: {"model_id": model, "step": step and {"anchor": step.anchor, "part": step.part}}}
            )
