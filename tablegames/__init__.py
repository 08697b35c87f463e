"""Table games: their rules, their odds and the tasks that teach them.

>>> match = new_match("checkers", position="B:W14,15,24:B4,10")
>>> [str(move) for move in match.legal_moves()]
['10x17', '10x19']
"""

from importlib import import_module
from types import ModuleType

from tablegames.core.advice import Advice
from tablegames.core.errors import BadInput, IllegalMove
from tablegames.core.games import COURSE, GAMES
from tablegames.core.match import Match
from tablegames.core.tasks import PlayTask, Stage
from tablegames.learn.own_exploration import new_exploration
from tablegames.learn.puzzles import puzzle
from tablegames.play.bots import BotError
from tablegames.play.tournament import Standings, tournament
from tablegames.records import read_games, read_position, write_game
from tablegames.registry import load_match, new_match, tasks

__all__ = [
    "GAMES",
    "Advice",
    "BadInput",
    "BotError",
    "IllegalMove",
    "Match",
    "PlayTask",
    "Stage",
    "Standings",
    "load_match",
    "new_exploration",
    "new_match",
    "puzzle",
    "read_games",
    "read_position",
    "tasks",
    "tournament",
    "write_game",
]


def __getattr__(name: str) -> ModuleType:
    """Import a game's package, or the course, on first use, so that one lesson does not pay for seven."""
    if name in (*GAMES, COURSE):
        return import_module(f"tablegames.{name}")
    raise AttributeError(f"module 'tablegames' has no attribute {name!r}")
