"""One learner's server on a JupyterHub: `python -m tablegames_widgets.app.hub` in place of `jupyterhub-singleuser`.

The hub runs it as that learner, so the copied notebooks are theirs, and nothing writes to a home folder as root.
"""

import gc
import os
import sys
import tempfile
from pathlib import Path

from tablegames_widgets.app.lessons import LAB_SETTINGS, copy_notebooks

USUAL_FOLDER = "~/tablegames-lessons"
SETTINGS = [
    *LAB_SETTINGS,
    # For tabs that vanish without saying so. A connected page is never culled.
    "--MappingKernelManager.cull_idle_timeout=600",
    "--MappingKernelManager.cull_interval=60",
    # A restarted kernel would have no lesson in it. The page offers to resume instead.
    "--KernelManager.autorestart=False",
    # It would search the disk for language servers, and we install none.
    "--LanguageServerManager.autodetect=False",
    # Kernels that start together race for TCP ports, and anyone on the machine can connect to one.
    "--KernelManager.transport=ipc",
]
VOILA_SETTINGS = """
from tablegames_widgets.app.voila_adapter.panel_pages import choose_kernel
c.VoilaConfiguration.prelaunch_hook = choose_kernel
"""


def main() -> None:
    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        sys.exit("This command is for JupyterHub to run. On your own computer, run `tablegames`.")
    gc.set_threshold(20_000)  # starting is nearly all imports, which leave little to collect
    from jupyterhub.singleuser import main as serve  # type: ignore[import-untyped, import-not-found, unused-ignore]

    # The hub passes `Spawner.notebook_dir` in this variable, and the server takes its root from it.
    folder = Path(os.environ.setdefault("JUPYTERHUB_ROOT_DIR", USUAL_FOLDER)).expanduser()
    for name in copy_notebooks(folder):
        print(f"Kept {folder / name}, which differs from the installed lesson.", flush=True)
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")
    # NumPy would start a thread for each core of a large machine, and our arrays are too small to gain from them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A socket file's whole path must fit in about 100 bytes, which one under a home folder may not.
    with tempfile.TemporaryDirectory(dir="/tmp") as sockets:
        os.environ["JUPYTER_RUNTIME_DIR"] = sockets
        # A function cannot be given on the command line.
        Path(sockets, "voila.py").write_text(VOILA_SETTINGS, encoding="utf-8")
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, [sockets, os.getenv("JUPYTER_CONFIG_PATH")]))
        # Jupyter refuses a setting that is given twice, so `Spawner.args` replaces ours.
        given = {argument.partition("=")[0] for argument in sys.argv[1:]}
        serve([*(each for each in SETTINGS if each.partition("=")[0] not in given), *sys.argv[1:]])


if __name__ == "__main__":
    main()
