"""Runs one of our pages in one request, for the template: a request for each cell would cost more than the cells do."""

import ast
from typing import Any

from ipykernel.kernelbase import Kernel

from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.panel import log

PAGE = "application/vnd.tablegames.page+json"


def run_cells(sources: list[str]) -> None:
    """Publish, for each cell, the panel that it shows; or None if it failed."""
    namespace: dict[str, Any] = {}
    shown: list[dict[str, Any] | None] = []
    own_host().panels_only = True
    for source in sources:
        try:
            panel = _value(source, namespace)
            shown.append({"model_id": panel.model_id, "step": panel.step_data})
        except Exception:
            log.exception("A cell failed:\n%s", source)
            shown.append(None)
    kernel = Kernel.instance()
    kernel.send_response(kernel.iopub_socket, "display_data", {"data": {PAGE: {"cells": shown}}, "metadata": {}})


def _value(source: str, namespace: dict[str, Any]) -> Any:
    *statements, last = ast.parse(source).body
    assert isinstance(last, ast.Expr)
    exec(compile(ast.Module(statements, []), "<cell>", "exec"), namespace)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), namespace)
