"""The guided first games."""

from random import Random

import pytest

from tablegames import GAMES, new_match
from tablegames.core.seats import Seat, fitted
from tablegames.core.text import LANGUAGES
from tablegames.learn.guide import Guide
from tablegames.play.table import Table
from tablegames.registry import first_game, stages
from tests.kits import random_move

every_game = pytest.mark.parametrize("game", GAMES)
MOST_STEPS, LONGEST_REMARK = 75, 170


def played(game, choose, most=10_000):
    """The finished match, and the remarks in the order in which they were made."""
    match = new_match(game, **first_game(game).setup)
    table = Table.unstored(match, fitted([Seat(), Seat("gentle")], match.game.players))
    while table.match.winners is None and len(table.match.moves) < most:
        if table.computer_to_move:
            table.move_computer()
        else:
            for move in choose(table.match):
                table.play(str(move))
    guide = Guide(table.match)
    remarks = [guide.remark_at(shown) for shown in range(len(table.match.events) + 1)]
    return table.match, list(dict.fromkeys(filter(None, remarks)))


@every_game
def test_one_who_follows_the_hints_wins_soon_and_meets_most_of_the_stages(game):
    match, remarks = played(game, lambda match: match.advice()[0].moves)
    assert match.winners == (0,)
    assert sum(event.seat == 0 for event in match.events) <= MOST_STEPS
    assert len(remarks) >= 6
    assert len({remark.stage for remark in remarks}) >= len(stages(game)) / 2
    assert remarks[0] is first_game(game).remarks[0]
    assert Guide(match).remark_at(len(match.events)) is remarks[-1], "the guide has a word on the score"


@every_game
@pytest.mark.parametrize("seed", range(4))
def test_the_guide_copes_with_any_legal_move(game, seed):
    rng = Random(seed)
    match, remarks = played(game, lambda match: [random_move(match, rng)], most=400)
    assert len(remarks) >= 2
    assert match.winners is None or Guide(match).remark_at(len(match.events))


@every_game
def test_a_remark_is_short_and_names_a_stage(game):
    assert "seed" in first_game(game).setup
    assert "position" not in first_game(game).setup
    for remark in first_game(game).remarks:
        assert remark.stage in [stage.id for stage in stages(game)]
        assert all(len(remark.text.render(language)) <= LONGEST_REMARK for language in LANGUAGES), remark.text
