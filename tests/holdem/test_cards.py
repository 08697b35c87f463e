"""The rules card and the odds card follow the table."""

from fractions import Fraction

import pytest

from tablegames.core.odds import finish
from tablegames.holdem.reference.odds_card import odds_card
from tablegames.holdem.reference.rules_card import rules_card
from tablegames.holdem.rules import Holdem


@pytest.mark.parametrize(("players", "aces"), [(2, 0.85), (6, 0.49), (9, 0.35)])
def test_the_starting_hands_are_for_the_tables_players(players, aces):
    starts, _outs, _price = finish(odds_card(Holdem(players=players)))
    assert starts.chart.cells[0][0].value == pytest.approx(aces, abs=0.01)


def test_the_price_of_a_call():
    *_others, price = finish(odds_card(Holdem()))
    assert price.chart.values() == [Fraction(1, 6), Fraction(1, 4), Fraction(1, 3), Fraction(2, 5)]


def test_a_table_with_chips_for_each_seat_can_change_its_players():
    game = Holdem(players=3, stacks=(40, 300, 75), antes=(0, 10, 0))
    assert "3 players with 40, 300, and 75 chips" in str(rules_card(game).set_up[0])
    assert game.changed("players", 4) == Holdem(players=4, stacks=300)
