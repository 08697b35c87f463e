"""Bring every `<language>.po` in line with the messages in the code, and list what still needs translating.

python scripts/update_catalogs.py

A message that has moved takes its translation along, and a catalog that no module names any more is deleted.
"""

import io
import re
from collections import defaultdict
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE

ROOT = Path(__file__).resolve().parent.parent
SOURCE_ROOTS = {"tablegames": ROOT, "tablegames_widgets": ROOT / "widgets"}
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: {plural_forms}\\n"\n\n'
TWO_FORMS = "nplurals=2; plural=(n != 1);"  # a language with other forms says so in its catalogs' headers
MessageId = str | tuple[str, ...]


def messages_by_package() -> dict[str, list[MessageId]]:
    """The messages of every module, under the package that its `_ = Catalog(...)` names."""
    found: dict[str, list[MessageId]] = defaultdict(list)
    for top, root in SOURCE_ROOTS.items():
        for path in sorted((root / top).rglob("*.py")):
            if named := re.search(r'^_ = Catalog\("([\w.]+)"\)', path.read_text(encoding="utf-8"), re.MULTILINE):
                extracted = extract_from_file("python", path, keywords={"_": None, "plural": (1, 2)})
                found[named[1]] += [entry[1] for entry in extracted]
    return found


def catalog_path(package: str, language: str) -> Path:
    return SOURCE_ROOTS[package.partition(".")[0]].joinpath(*package.split("."), f"{language}.po")


def stored_catalogs(language: str) -> dict[Path, Catalog]:
    paths = sorted(path for top, root in SOURCE_ROOTS.items() for path in (root / top).rglob(f"{language}.po"))
    return {path: read_po(io.BytesIO(path.read_bytes()), locale=language) for path in paths}


def update(path: Path, language: str, messages: list[MessageId], stored: dict[Path, Catalog]) -> int:
    """Rewrite one catalog, and count its untranslated messages."""
    # One English word may have a translation for each game, so the catalog's own comes first, and then its game's.
    nearest = sorted(stored, key=lambda other: (other != path, other.parent.name != path.parent.name))
    plural_forms = stored[nearest[0]].plural_forms if stored else TWO_FORMS
    new = Catalog(locale=language)
    new.mime_headers = [("Plural-Forms", plural_forms)]
    for message in messages:
        entries = (stored[other].get(message if isinstance(message, str) else message[0]) for other in nearest)
        known = (each.string for each in entries if each and each.id == message and each.string and all(each.string))
        new.add(message, next(known, "" if isinstance(message, str) else ("",) * new.num_plurals)).flags.clear()
    with path.open("wb") as target:
        target.write(HEADER.format(plural_forms=plural_forms).encode())
        write_po(target, new, width=0, omit_header=True, no_location=True)
    return sum(1 for entry in new if entry.id and not (entry.string and all(entry.string)))


def main() -> None:
    for language in LANGUAGES.keys() - {SOURCE_LANGUAGE}:
        stored = stored_catalogs(language)
        wanted = {catalog_path(package, language): messages for package, messages in messages_by_package().items()}
        for path, messages in wanted.items():
            if missing := update(path, language, messages, stored):
                print(f"{path.relative_to(ROOT)}: {missing} to translate")
        for path in stored.keys() - wanted.keys():
            path.unlink()


if __name__ == "__main__":
    main()
