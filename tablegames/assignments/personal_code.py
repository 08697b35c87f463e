"""The short code that makes a pupil the same pupil on any device, and at home."""

import re
import secrets

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog

_ = Catalog("tablegames.assignments")
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""No 0, 1, I, L or O to mistake for each other."""
LENGTH = 6


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _letter in range(length))


def spelt(code: str) -> str:
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def read_code(text: str) -> str:
    """Read a code, however it was typed.

    >>> read_code(" k7m – 2px")
    'K7M2PX'
    """
    code = re.sub(r"[\s\-–.]", "", text[:100].upper())
    if not re.fullmatch(f"[{ALPHABET}]{{{LENGTH}}}", code):
        raise BadInput(_("A code has {length} letters and digits, and never 0, 1, I, L or O.", length=LENGTH))
    return code
