"""Reading what people stored, however their editor or system saved it."""

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.core")
MEGABYTE = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1", "utf_16_le"]
"""The first that fits is taken. Latin-1 is for files joined from several, with bytes that Windows-1252 lacks."""


def decode(data: str | bytes, limit: int) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, without its byte order mark."""
    if not isinstance(data, str | bytes):
        raise BadInput(_("A file's contents must be text or bytes."))
    if len(data) > limit:
        raise BadInput(too_large(limit))
    text = (data if isinstance(data, str) else _as_text(data)).lstrip("\ufeff")
    if "\0" in text:
        raise BadInput(_("This is not a text file."))
    if not text.strip():
        raise BadInput(_("The file is empty."))
    return text


def _as_text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A sheet or a record is no prose, so the library's own ranking and its usual threshold misjudge it.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=2)
    if not matches:
        raise BadInput(_("This is not a text file."))
    return str(min(matches, key=lambda match: min(map(ENCODINGS.index, match.could_be_from_charset))))


def too_large(limit: int) -> Message:
    return _("The file is too large: the limit is {size} MB.", size=limit / MEGABYTE)
