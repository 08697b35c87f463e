"""Where the server does not last, the teacher's browser keeps her roster, assignments and marks."""

from time import time_ns

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.places import Person
from tablegames.core.documents import Document, packed, read_document, unpacked
from tablegames.core.files import MEGABYTE
from tablegames.core.store import Folder
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")
FORMAT, VERSION, MAX_BYTES = "tablegames-markbook", 1, 50 * MEGABYTE
KEY, SERIAL = "markbook", "copy"
PARTS = ("assignments/", "pupils/", "senders/", "room")
DAMAGED = _("The markbook that this browser holds is damaged, and has been left alone.")


class Copy(Document, kw_only=True):
    serial: int
    pupils: list[Person]
    records: dict[str, str]


class CopiedMarkbook:
    """Keeps a class and its copy in step. The one that was stamped later is the newer."""

    def __init__(self, class_file: ClassFile, folder: Folder) -> None:
        self._class, self._folder = class_file, folder
        self._text: str | None = None
        self._held: tuple[list[Person], dict[str, str]] = [], {}

    def take_in(self) -> None:
        """Restore the class from the copy, if that is newer. An unreadable one raises `BadInput`, and is left alone."""
        if (text := self._folder.get(KEY, str)) is None or text == self._text:
            return
        copy = read_document(unpacked(text, MAX_BYTES, DAMAGED), FORMAT, {VERSION: Copy}, MAX_BYTES, DAMAGED)
        if copy.serial > self._serial:
            with self._class.writing():
                pupils, records = self._contents()
                for person in pupils:
                    self._class.places.delete(person.number)
                for person in copy.pupils:
                    self._class.places.put_back(person)
                self._class.records.store.write({**dict.fromkeys(records), **copy.records, SERIAL: str(copy.serial)})
        self._text, self._held = text, (copy.pupils, copy.records)

    def write(self) -> None:
        if self._folder.get(KEY, str) == self._text and (now := self._contents()) != self._held:
            self._class.records.put(SERIAL, serial := max(self._serial + 1, time_ns() // 1_000_000))
            self._text = packed(Copy(format=FORMAT, version=VERSION, serial=serial, pupils=now[0], records=now[1]))
            self._held = now
            self._folder.put(KEY, self._text)

    @property
    def _serial(self) -> int:
        return self._class.records.get(SERIAL, int) or 0

    def _contents(self) -> tuple[list[Person], dict[str, str]]:
        records = {key: text for part in PARTS for key, text in self._class.records.store.under(part).items()}
        return self._class.places.everyone(), records
