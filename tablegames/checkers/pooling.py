"""What a class's finished games are counted for."""

from tablegames.checkers.explorations.random_play import FirstMove
from tablegames.checkers.rules import Checkers
from tablegames.core.pooling import Count, first_player


def counts(game: Checkers) -> list[Count]:
    return [first_player(FirstMove() if game == Checkers() else None)]
