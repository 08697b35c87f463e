"""Plays each game's `cases.toml`.

A step is a move; "MOVE ! rule" is a move that is refused under that rule and changes nothing; "seat = 1",
"scores = 300 0" and "winners = 0" state what the match then reports.
"""

import tomllib

import pytest

from tablegames import GAMES, IllegalMove, new_match
from tablegames.core.games import game_type
from tests.kits import TESTS


def cases(game):
    return tomllib.loads((TESTS / game / "cases.toml").read_text(encoding="utf-8"))["case"]


def assert_refused(match, move, rule):
    before = match.save()
    with pytest.raises(IllegalMove) as refusal:
        match.play(move)
    assert refusal.value.rule == rule
    assert match.save() == before
    assert refusal.value.explain("en") != refusal.value.explain("es")


@pytest.mark.parametrize(
    ("game", "case"), [pytest.param(game, case, id=f"{game}: {case['name']}") for game in GAMES for case in cases(game)]
)
def test_case(game, case):
    match = new_match(game, seed=0, chance=case.get("chance", []), **case.get("options", {}))
    for step in case["steps"]:
        if " ! " in step:
            assert_refused(match, *step.split(" ! "))
        elif " = " in step:
            name, numbers = step.split(" = ")
            reported = getattr(match, name)
            assert ([reported] if name == "seat" else list(reported)) == [int(each) for each in numbers.split()], step
        else:
            match.play(step)


@pytest.mark.parametrize("game", GAMES)
def test_the_cases_trigger_every_rule(game):
    triggered = {step.split(" ! ")[1] for case in cases(game) for step in case["steps"] if " ! " in step}
    assert triggered - {"game-over"} == {rule.id for rule in game_type(game).rules}
