"""A class's finished games, pooled as data. Their totals name nobody, and outlast the tables."""

from typing import Any, NamedTuple

from msgspec import Struct

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import pooled
from tablegames.classroom.tables import Seating
from tablegames.core.game import AnyGame
from tablegames.core.games import game_type
from tablegames.core.match import AnyMatch
from tablegames.core.odds import Tally
from tablegames.core.pooling import Count, counts_for


class Counted(Struct):
    game: str
    options: dict[str, Any]
    tallies: dict[str, Tally]


class Pool(NamedTuple):
    rules: AnyGame
    games: int
    totals: list[tuple[Count, Tally]]


def note_end(class_file: ClassFile, seating: Seating, match: AnyMatch) -> None:
    """Pool a game that has just ended. Any screen may see that first, and it counts once."""
    if seating.stage != "playing" or match.seat is not None:
        return
    tallies: dict[str, Tally] = {}
    for count in counts_for(match.game):
        tallies[count.id] = Tally()
        for value in count.trials(match):
            tallies[count.id].add(float(value))
    with class_file.writing():
        class_file.tables.finish(seating.id)
        class_file.tables.pooled.put(seating.id, Counted(match.game.id, match.game.settings(), tallies))


def pools(class_file: ClassFile) -> list[Pool]:
    """A pool for each game and set of options, the latest first."""
    alike: dict[AnyGame, list[Counted]] = {}
    for each in reversed(class_file.tables.pooled.all(Counted).values()):
        alike.setdefault(game_type(each.game).create(each.options), []).append(each)
    return [
        Pool(
            rules,
            len(games),
            [(count, pooled(each.tallies.get(count.id, Tally()) for each in games)) for count in counts_for(rules)],
        )
        for rules, games in alike.items()
    ]
