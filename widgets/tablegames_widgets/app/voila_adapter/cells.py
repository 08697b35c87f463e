"""Runs one of our pages in one request, for the template: a request for each cell would cost more than the cells do."""

import ast
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import publish_display_data

from tablegames_widgets.runtime.panel import log

PAGE = "application/vnd.tablegames.page+json"


def run_cells(sources: list[str]) -> None:
    """Publish, for each cell, the panel that it shows; or None if it failed."""
    namespace = InteractiveShell.instance().user_ns
    shown: list[dict[str, Any] | None] = []
    for source in sources:
        try:
            panel = _value(source, namespace)
            shown.append({"model_id": panel.model_id, "step": panel.step_data})
        except Exception:
            log.exception("A cell failed:\n%s", source)
            shown.append(None)
    publish_display_data({PAGE: {"cells": shown}})


def _value(source: str, namespace: dict[str, Any]) -> Any:
    *statements, last = ast.parse(source).body
    assert isinstance(last, ast.Expr)
    exec(compile(ast.Module(statements, []), "<cell>", "exec"), namespace)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), namespace)
