"""The saved-game format. `docs/formats.md` describes it."""

from typing import Annotated, Any

from msgspec import Meta

from tablegames.core.documents import Document, read_document, write_document
from tablegames.core.errors import BadInput
from tablegames.core.files import MEGABYTE
from tablegames.core.seats import Seat
from tablegames.core.text import Catalog

_ = Catalog("tablegames.core")
FORMAT = "tablegames-match"
VERSION = 2
MAX_BYTES = 10 * MEGABYTE
MAX_STEPS = 250_000
Step = Annotated[list[str], Meta(min_length=1)]
"""A move, and then the outcomes of chance that followed it."""


class Save(Document, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    game: str
    options: dict[str, Any]
    position: str | None = None
    seed: int
    script: list[str]
    deal: list[str]
    """The chance that came before the first move."""
    steps: list[Step]
    seats: list[Seat] | None = None
    """None in version 1, and for a match that was not played at a table."""

    def __post_init__(self) -> None:
        self.options = _unsaid(self) | self.options


def _unsaid(save: Save) -> dict[str, Any]:
    """What a save means by leaving out an option that is newer than the format: the rule from before it."""
    # With a single round the option changes nothing, and so it keeps its default.
    return {"passing_start": save.options.get("rounds") == 1} if save.game == "poker_dice" else {}


def write(save: Save) -> str:
    return write_document(_within_limit(save), MAX_BYTES)


def read(data: str | bytes) -> Save:
    foreign = _("This is not a saved game from these lessons.")
    return _within_limit(read_document(data, FORMAT, {1: Save, VERSION: Save}, MAX_BYTES, foreign))


def _within_limit(save: Save) -> Save:
    if len(save.steps) > MAX_STEPS:
        raise BadInput(_("A saved game may have {limit} steps at most.", limit=MAX_STEPS))
    return save
