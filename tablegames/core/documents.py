"""Our own JSON, checked against its declared shape by msgspec. Every file names its format and version."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from tablegames.core.errors import BadInput
from tablegames.core.files import decode, too_large
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.core")
T = TypeVar("T")
D = TypeVar("D", bound="Document")
LONGEST_LINK = 7000
"""Web servers commonly refuse an address of more than 8 kB."""


class Document(msgspec.Struct, kw_only=True):
    format: str
    version: int


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def from_json(text: str, kind: type[T]) -> T:
    """Decode JSON of a declared shape. Raises `BadInput`, naming the field at fault."""
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError as error:
        # The last thing that msgspec quotes is the field, or the path to it.
        raise damaged(str(error).rpartition("`")[0].rpartition("`")[2].removeprefix("$.")) from error
    except (ValueError, RecursionError) as error:
        raise BadInput(_("The file is damaged or cut short: it is not complete JSON.")) from error


def damaged(key: str) -> BadInput:
    return BadInput(_("The file is damaged: its “{key}” is missing or of the wrong kind.", key=key))


def write_document(document: Document, limit: int) -> str:
    """A document as JSON. It refuses one that is too large for `read_document`."""
    data = msgspec.json.encode(document)
    if len(data) > limit:
        raise BadInput(too_large(limit))
    return data.decode()


def read_document(data: str | bytes, name: str, kinds: Mapping[int, type[D]], limit: int, foreign: Message) -> D:
    """Read a file of the format `name`. `kinds` has each version's shape, and `foreign` is said of any other file."""
    text = decode(data, limit)
    if name not in text or from_json(text, dict[str, Any]).get("format") != name:
        raise BadInput(foreign)
    found = from_json(text, Document).version
    if found > max(kinds):
        problem = _("This file comes from a newer release (format version {found}; this one reads up to {version}).")
        raise BadInput(problem(found=found, version=max(kinds)))
    if found not in kinds:
        raise damaged("version")
    return from_json(text, kinds[found])


def packed(document: Document) -> str:
    """A document as short text that can stand in a link."""
    return urlsafe_b64encode(zlib.compress(msgspec.json.encode(document), 9)).decode().rstrip("=")


def unpacked(text: str, limit: int, cut_short: Message) -> bytes:
    """Undoes `packed`, as far as `limit` bytes."""
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(urlsafe_b64decode(text + "=="), limit)
    except (ValueError, zlib.error) as error:
        raise BadInput(cut_short) from error
    if not inflater.eof:
        raise BadInput(cut_short)
    return data
