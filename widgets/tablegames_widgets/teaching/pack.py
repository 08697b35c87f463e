"""A game's three printable files."""

from importlib import import_module

from tablegames.core.games import game_id, game_type
from tablegames.core.match import MAX_SEED
from tablegames.core.options import read_whole
from tablegames.core.text import language_code
from tablegames_widgets.teaching.plan import plan_page
from tablegames_widgets.teaching.problems import Picker, Plan, Sheet
from tablegames_widgets.teaching.worksheet import key_page, worksheet_page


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
