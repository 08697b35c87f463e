"""A process that imports everything once, and then forks a kernel for each visitor. Linux only.

It reads one JSON request a line on standard input, and answers each with the new kernel's process id. It must start no
thread and open no ZeroMQ socket, because neither survives a fork. It exits with the server, and its kernels follow.
"""

import gc
import json
import os
import random
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

# What a kernel would otherwise import for itself, as it starts or at a first click.
IMPORTED_LATE = (
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.logger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "babel.lists",
    "ipykernel.debugger",
    "ipykernel.kernelapp",
    "numpy.random",
    "psutil",
    "tablegames_widgets.app.page_kernel",
    "tablegames_widgets.app.voila_adapter.cells",
    "tablegames_widgets.classroom",
    "tablegames_widgets.lesson.course",
    "tornado.platform.asyncio",
)


def warm_up() -> None:
    """Whatever is loaded here is shared between all the kernels, and costs a visitor no time."""
    for module in IMPORTED_LATE:
        with suppress(ImportError):
            import_module(module)

    from ipywidgets import Widget

    from tablegames.core.advice import strategy_for
    from tablegames.core.charts import Bars, Series
    from tablegames.core.games import game_type
    from tablegames.core.text import LANGUAGES
    from tablegames_widgets.app.first_look import first_look, lesson_calls
    from tablegames_widgets.app.lessons import lessons_folder
    from tablegames_widgets.charts.to_html import chart_figure
    from tablegames_widgets.runtime.environment import offered_games
    from tablegames_widgets.runtime.markup import write
    from tablegames_widgets.runtime.panel import shared_widgets

    for language in LANGUAGES:
        for game in offered_games(os.environ):
            strategy_for(game_type(game)())
            with suppress(Exception):  # a lesson that someone has changed fails in its own page, or not at all
                notebook = json.loads((lessons_folder() / language / f"{game}.ipynb").read_bytes())
                first_look(lesson_calls(notebook), game, language)
        name = game_type(offered_games(os.environ)[0]).name
        chart = Bars(title=name, x_label=name, y_label=name, categories=[name], series=[Series(name, [0.5])])
        write(chart_figure(chart, language), language)
    shared_widgets.cache_clear()
    Widget.close_all()
    # A collection would write to every object, and so unshare the pages that hold them.
    gc.freeze()


def become_kernel(request: dict[str, Any], nursery: int) -> None:
    from ipykernel.kernelapp import IPKernelApp
    from ipywidgets import register_comm_target

    from tablegames_widgets.app import page_kernel

    os.setsid()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.chdir(request["cwd"] or ".")
    os.environ.clear()
    os.environ.update(request["env"])
    # Python reseeds `random` after a fork. NumPy's shared generator needs telling.
    sys.modules["numpy.random"].seed(random.getrandbits(32))
    kernel = IPKernelApp.instance()
    if request["module"] == page_kernel.__name__:
        kernel.kernel_class = page_kernel.PageKernel
    kernel.initialize([*request["arguments"], f"--IPKernelApp.parent_handle={nursery}"])
    # ipywidgets does this when it is imported into a kernel, and it was imported before there was one.
    register_comm_target()
    # The kernel has just named its inline backend there, but matplotlib reads that only when it is imported.
    if kernel.shell:
        sys.modules["matplotlib"].rcParams["backend"] = os.environ["MPLBACKEND"]
    kernel.start()


def main() -> None:
    # Kernels may print; the line to the server must carry only answers.
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    warm_up()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that finished kernels are reaped
    nursery = os.getpid()
    for line in requests:
        if pid := os.fork():
            print(pid, file=answers, flush=True)
            continue
        requests.close()
        answers.close()
        try:
            become_kernel(json.loads(line), nursery)
        finally:
            os._exit(0)


if __name__ == "__main__":
    main()
