"""Names and paragraphs that people type, cleaned so that they are safe to store, show and export."""

import unicodedata

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog

_ = Catalog("tablegames.core")
MAX_NAME = 24
MAX_FULL_NAME = 100
JOINERS = "\u200c\u200d"
"""They are part of Persian and Indic names, and of emoji."""


def checked_name(text: str, limit: int = MAX_NAME) -> str:
    """A name on one line, with single spaces and no control characters."""
    name = cleaned_line(text[: 10 * limit])
    if len(name) > limit or len(text) > 10 * limit:
        raise BadInput(_("A name may have {limit} characters at most.", limit=limit))
    return name


def checked_text(text: str, limit: int) -> str:
    """Text that may have several lines, each cleaned as a name is."""
    cleaned = "\n".join(map(cleaned_line, text[: 10 * limit].splitlines())).strip()
    if len(cleaned) > limit or len(text) > 10 * limit:
        raise BadInput(_("That text is too long: the limit is {limit} characters.", limit=limit))
    return cleaned


def cleaned_line(text: str) -> str:
    """The text with single spaces in place of line breaks and control characters."""
    letters = unicodedata.normalize("NFC", text)
    return " ".join("".join(each if each.isprintable() or each in JOINERS else " " for each in letters).split())
