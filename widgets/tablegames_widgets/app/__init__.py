"""The `tablegames` command, and the server and template behind it."""

import sys

# jsonschema imports this if it can, for a format that no schema of Jupyter's uses. It would double a server's start.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
# ipykernel imports this large debugger if it can, and no page of ours can reach it. JupyterLab's kernels keep theirs.
sys.modules.setdefault("debugpy", None)  # type: ignore[arg-type]
