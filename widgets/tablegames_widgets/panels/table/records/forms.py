"""The fields through which records and positions come in and go out."""

from tablegames.core.files import MEGABYTE
from tablegames.core.records import Format
from tablegames.core.text import Catalog
from tablegames_widgets.runtime.controls import button, copy_field, field, file_button, row
from tablegames_widgets.runtime.markup import Element, el

_ = Catalog("tablegames_widgets.panels")
# Jupyter's server drops a connection that sends more than 10 MiB at once.
MAX_UPLOAD = 10 * MEGABYTE
MAX_PASTE = 1_000_000


def opening(record_format: Format, pasted: str, close: Element) -> Element:
    label = _("Or paste a record")
    if record_format.position_name:
        label = _("Or paste a record, or a position as {notation}", notation=record_format.position_name)
    # One character too many gets through, so that a long paste is refused and not silently cut.
    limits = {"rows": 5, "maxlength": MAX_PASTE + 1}
    box = el("textarea", name="record:text", data_value=pasted, data_autofocus=True, spellcheck="false", **limits)
    return el(
        "fieldset",
        el("legend", _("Open a {format} record", format=record_format.name)),
        row(file_button("record:file", _("Choose a file"), MAX_UPLOAD)),
        field(label, box, name="record:text", wide=True),
        row(button("record:read", _("Open"), primary=True), close),
        class_="tg-form",
    )


def position(notation: str, text: str | None) -> Element:
    label = _("This position as {notation}", notation=notation)
    return copy_field("record:copy", label, text, _("Ready when a turn starts"))
