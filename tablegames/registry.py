"""The ways to reach a game's parts by its id."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from tablegames.core import saves
from tablegames.core.errors import BadInput, quoted
from tablegames.core.exploration import AnyExploration
from tablegames.core.first_game import FirstGame
from tablegames.core.game import AnyGame
from tablegames.core.games import COURSE, game_id, game_type
from tablegames.core.match import AnyMatch, Match
from tablegames.core.odds import Work
from tablegames.core.reference import Dispute, RulesCard, Tip
from tablegames.core.tasks import Stage, Task
from tablegames.core.text import Catalog

_ = Catalog("tablegames.core")


def stages(game: str) -> tuple[Stage, ...]:
    found: tuple[Stage, ...] = import_module(f"tablegames.{game_id(game)}.tasks").STAGES
    return found


def tasks(game: str) -> list[Task]:
    """The tasks of a game's lesson, in order."""
    return [task for stage in stages(game) for task in stage.tasks]


def first_game(game: str) -> FirstGame:
    found: FirstGame = import_module(f"tablegames.{game_id(game)}.tasks.first_game").FIRST_GAME
    return found


def rules_card(rules: AnyGame) -> RulesCard:
    found: RulesCard = import_module(f"tablegames.{rules.id}.reference.rules_card").rules_card(rules)
    return found


def disputes(rules: AnyGame) -> Sequence[Dispute]:
    return list(import_module(f"tablegames.{rules.id}.reference.disputes").disputes(rules))


def odds_card(rules: AnyGame) -> Work[Sequence[Tip]]:
    found: Work[Sequence[Tip]] = import_module(f"tablegames.{rules.id}.reference.odds_card").odds_card(rules)
    return found


def explorations(game: str) -> list[AnyExploration]:
    """The explorations of a game's lesson or of the "course", in order, with their controls as they start."""
    return list(import_module(f"tablegames.{COURSE if game == COURSE else game_id(game)}.explorations").EXPLORATIONS)


def exploration_type(game: str, name: object) -> type[AnyExploration]:
    found = {each.id: type(each) for each in explorations(game)}
    if not isinstance(name, str) or name.lower() not in found:
        raise BadInput(
            _("This lesson has no part called {name}. It has {parts}.", name=quoted(name), parts=list(found))
        )
    return found[name.lower()]


def new_match(
    game: str, *, position: str | None = None, seed: int | None = None, chance: Sequence[str] = (), **options: Any
) -> AnyMatch:
    """Start a match. `chance` scripts the first dice or deals, and `seed` decides the rest."""
    return Match(game_type(game).create(options, position), position=position, seed=seed, chance=chance)


def load_match(text: str | bytes) -> AnyMatch:
    """Rebuild a match from the text that `Match.save` gave."""
    return Match.replay(saves.read(text), game_type)
