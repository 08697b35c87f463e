"""Each game's `tests/<game>/kit.py` tells the shared tests what they cannot work out alone.

OPTIONS                              keywords of `new_match` that between them use every option, for short games
STRAY_MOVES                          readable moves, legal or not, to try at any moment
BAD_POSITIONS                        (text, a piece of the message that must name its cause)
check_pieces(game, before, after)    asserts that an event made or lost no piece
reshuffled(game, state, seat, rng)   hidden games only: the state with all that `seat` cannot see dealt afresh
pick(match, rng)                     optional: a random legal move, where a uniform one would never end a game
PLAYOUTS                             optional: how many whole games to play under each of OPTIONS, if not two
SHORT_GAME                           optional: options under which a whole game is quick to click through
may_be_unlisted(move)                optional: whether a move's text can be legal without being listed
"""

from importlib import import_module
from pathlib import Path

from tablegames import tasks
from tablegames.core.games import game_type

TESTS = Path(__file__).parent


def kit(game):
    return import_module(f"tests.{game}.kit")


def random_move(match, rng):
    pick = getattr(kit(match.game.id), "pick", None)
    return pick(match, rng) if pick else rng.choice(match.legal_moves())


def play_randomly(match, rng, steps=20_000):
    for _ in range(steps):
        if match.winners is not None:
            break
        match.play(random_move(match, rng))
    return match


def player_range(match):
    offers = match.game.options()["players"].offers
    return min(offers), max(offers)


def task_of(game, task_id):
    return next(task for task in tasks(game) if task.id == task_id)


def task_match(game, task_id):
    return task_of(game, task_id).set_up(game_type(game))
