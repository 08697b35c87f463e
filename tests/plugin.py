"""What every run needs, also one of the notebooks alone. pytest loads this before nbval, and before any conftest."""

import gc
import os
import sys
import tempfile

# As in `tablegames_widgets.app`: nbval would spend seconds importing it.
sys.modules.setdefault("rfc3987_syntax", None)
# NumPy's idle threads spin, and our arrays are too small to gain from them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Drawing makes many small objects and few cycles.
gc.set_threshold(50_000, 20, 20)


def pytest_configure(config):
    """No test or notebook reads or writes the Jupyter settings, classes or progress of whoever runs it."""
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    for name in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"):
        os.environ[name] = tempfile.mkdtemp(dir=folder.name)


def pytest_collection_modifyitems(items):
    """Each process takes whole files in this order. The longest go first, so that none is left to run alone."""
    items.sort(key=lambda item: (item.path.name != "test_lessons.py", item.path.parent.name != "browser"))
