"""Check that everything `python start.py` installs has a wheel for five platforms. It needs uv, and installs nothing.

python scripts/check_wheels.py [PYTHON VERSION]    the oldest for each platform, unless one is given
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PINS = Path(__file__).resolve().parent.parent / "binder" / "requirements.txt"
OLDEST_PYTHONS = {
    "x86_64-manylinux_2_28": "3.11",
    "x86_64-apple-darwin": "3.11",
    "aarch64-apple-darwin": "3.11",
    "x86_64-pc-windows-msvc": "3.11",
    "aarch64-pc-windows-msvc": "3.12",  # no release of PyYAML has a wheel for 3.11 there
}


def complaint(platform: str, python: str) -> str:
    with tempfile.TemporaryDirectory() as empty:
        command = [
            "uv",
            "pip",
            "install",
            "--quiet",
            "--dry-run",
            "--no-deps",
            "--only-binary=:all:",
            f"--target={empty}",
        ]
        command += [f"--python-platform={platform}", f"--python-version={python}", f"--requirements={PINS}"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    return f"{platform}, Python {python}: {done.stderr}" if done.returncode else ""


if __name__ == "__main__":
    pythons = sys.argv[1:2] * len(OLDEST_PYTHONS) or list(OLDEST_PYTHONS.values())
    with ThreadPoolExecutor() as pool:
        complaints = "".join(pool.map(complaint, OLDEST_PYTHONS, pythons))
    print(complaints or f"Every pin has a wheel for {len(OLDEST_PYTHONS)} platforms.")
    sys.exit(bool(complaints))
