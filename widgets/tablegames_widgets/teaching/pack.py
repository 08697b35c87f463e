"""A game's three printable files, and writing them without harming anyone's edits."""

from hashlib import sha256
from importlib import import_module
from pathlib import Path
from uuid import uuid4

from tablegames.core.errors import BadInput
from tablegames.core.games import game_id, game_type
from tablegames.core.match import MAX_SEED
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog, language_code
from tablegames_widgets.teaching.plan import plan_page
from tablegames_widgets.teaching.problems import Picker, Plan, Sheet
from tablegames_widgets.teaching.worksheet import key_page, worksheet_page

_ = Catalog("tablegames_widgets.teaching")
MARK = b"<!-- tablegames sha256 "


def plan_of(game: str) -> Plan:
    plan: Plan = import_module(f"tablegames_widgets.games.{game_id(game)}.worksheet").PLAN
    return plan


def sheet_of(game: str, seed: int) -> Sheet:
    sheet: Sheet = import_module(f"tablegames_widgets.games.{game_id(game)}.worksheet").sheet(Picker(seed))
    return sheet


def pages(game: str, language: str, seed: int) -> dict[str, str]:
    """The HTML of the plan, the worksheet and the key, by file name."""
    game, language, seed = game_id(game), language_code(language), read_whole("seed", seed, 0, MAX_SEED)
    name, sheet, stem = game_type(game).name, sheet_of(game, seed), f"{game}-{language}-{seed}"
    return {
        f"{stem}-plan.html": plan_page(game, plan_of(game), sheet, seed, language),
        f"{stem}-worksheet.html": worksheet_page(name, sheet, seed, language),
        f"{stem}-key.html": key_page(name, sheet, seed, language),
    }


def _marked(page: bytes) -> bytes:
    """A page that ends with its own digest, so that any later edit shows."""
    return page + MARK + sha256(page).hexdigest().encode() + b" -->\n"


def _replaceable(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return not (path.is_symlink() or path.exists())
    found = path.read_bytes()
    return found == _marked(found.rpartition(MARK)[0])


def write_pack(game: str, language: str, seed: int, folder: Path) -> list[Path]:
    """Writes all three files, or none if one of them would replace something that we did not write as it stands."""
    files = {folder / name: _marked(page.encode()) for name, page in pages(game, language, seed).items()}
    if kept := [path.name for path in files if not _replaceable(path)]:
        problem = _("Nothing was written, so as not to lose changes in {names}. Rename or move what you want to keep.")
        raise BadInput(problem(names=kept))
    for path, content in files.items():
        draft = path.with_name(f".{path.name}.{uuid4().hex}")
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return list(files)
