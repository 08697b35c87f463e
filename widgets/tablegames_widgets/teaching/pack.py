"""A game's three printable files."""

from importlib import import_module

from tablegames.core.games import game_id, game_type
from tablegames_widgets.teaching.plan import plan_page
from tablegames_widgets.teaching.problems import Picker, Plan, Sheet
from tablegames_widgets.teaching.worksheet import key_page, worksheet_page


def plan_of(game: str) -> Plan:
    plan: Plan = import_module(f"tablegames_widgets.games.{game_id(game)}.worksheet").PLAN
    return plan


def sheet_of(game: str, seed: int) -> Sheet:
    sheet: Sheet = import_module(f"tablegames_widgets.games.{game_id(game)}.worksheet").sheet(Picker(seed))
    return sheet


def game_page(game: str, page: str, language: str, seed: int) -> tuple[str, str]:
    """The file name and the HTML of the "plan", the "worksheet" or the "key"."""
    sheet = sheet_of(game, seed)
    if page == "plan":
        html = plan_page(game, plan_of(game), sheet, seed, language)
    else:
        html = (key_page if page == "key" else worksheet_page)(game_type(game).name, sheet, seed, language)
    return f"{game}-{language}-{seed}-{page}.html", html
