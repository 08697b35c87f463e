"""A game in play is kept in the browser, but its hidden hands must not be readable there. So it goes encrypted.

The key stays with the installation, in Jupyter's data folder.
"""

import os
import secrets
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from jupyter_core.paths import jupyter_data_dir

from tablegames.core.files import damaged, entry
from tablegames_widgets.runtime.storage import Record

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

KEY_BYTES = 32


def installation_key() -> bytes:
    """Made on first use. Where the folder cannot be written, the key lasts as long as this process."""
    path = Path(jupyter_data_dir(), "tablegames", "seal.key")
    fresh = secrets.token_bytes(KEY_BYTES)
    with suppress(OSError):
        if not path.exists() or path.stat().st_size != KEY_BYTES:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}")
            draft.touch(mode=0o600)
            draft.write_bytes(fresh)
            draft.replace(path)
        return path.read_bytes()
    return fresh


@cache
def _cipher() -> "Fernet":
    from cryptography.fernet import Fernet

    return Fernet(urlsafe_b64encode(installation_key()))


def packed(save: str, *, hidden: bool) -> Record:
    """The part of a table's record that holds its game."""
    return {"sealed": _cipher().encrypt(zlib.compress(save.encode())).decode()} if hidden else {"save": save}


def unpacked(record: Record) -> str:
    if "sealed" not in record:
        return entry(record, "save", str)
    from cryptography.fernet import InvalidToken

    try:
        return zlib.decompress(_cipher().decrypt(entry(record, "sealed", str))).decode()
    except (InvalidToken, ValueError) as error:
        raise damaged("sealed") from error
