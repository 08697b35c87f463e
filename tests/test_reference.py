"""The rules card, the disputes and the odds card, under every set of options that the game's kit lists."""

import re

import pytest

from tablegames import GAMES, new_match
from tablegames.core.games import game_type
from tablegames.core.odds import finish
from tablegames.core.text import LANGUAGES
from tablegames.learn.rulings import settle
from tablegames.registry import disputes, explorations, odds_card, rules_card
from tests.kits import kit
from tests.panels import Device

every_game = pytest.mark.parametrize("game", GAMES)
LONGEST_RULING = 170


def variants(game):
    return [game_type(game)(), *(new_match(game, seed=0, **options).game for options in kit(game).OPTIONS)]


def card_text(rules):
    card = rules_card(rules)
    return [str(line) for line in (*card.set_up, *card.turn, *card.scoring) if line]


@every_game
def test_each_ruling_is_what_the_rules_do(game):
    for rules in variants(game):
        assert len({each.id for each in disputes(rules)}) == len(disputes(rules)) >= 6
        for dispute in disputes(rules):
            _screen, refusal, after = settle(game, dispute)
            assert (refusal and refusal.rule) == dispute.refused_by, dispute.id
            assert refusal or dispute.shows(after), dispute.id
            assert all(len(dispute.ruling.render(language)) <= LONGEST_RULING for language in LANGUAGES), dispute.id


@every_game
def test_each_ruling_holds_under_the_options_of_its_card(game):
    """Its position may have players and chips of its own."""
    for rules in variants(game):
        for dispute in disputes(rules):
            used = settle(game, dispute).after.game.settings()
            options = {name: value for name, value in rules.settings().items() if type(value) is bool}
            assert options.items() <= used.items(), dispute.id


@every_game
def test_every_option_changes_the_rules_card(game):
    usual = game_type(game)()
    for name, option in usual.options().items():
        for value in option.offers if option.control != "none" else ():
            if value != getattr(usual, name):
                assert card_text(usual.changed(name, value)) != card_text(usual), (name, value)


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_card_is_drawn_for_each_number_of_players(game, language):
    card = Device().open_part(game, "rules_card", language)
    assert card.html.count("tg-scene") == 1 + len(disputes(game_type(game)()))
    assert "**" not in card.text
    set_ups = set()
    for count in (offers := game_type(game).options()["players"].offers):
        card.press(*{f"players:{count}"} & set(card.targets()))
        set_ups.add(re.search("<svg.*?</svg>", card.html)[0])
    assert len(set_ups) == len(offers)


@every_game
def test_an_odds_card_has_three_charts_that_lead_to_their_explorations(game):
    tips = finish(odds_card(game_type(game)()))
    assert len({tip.chart.title.render() for tip in tips}) == len(tips) == 3
    assert {tip.exploration for tip in tips} <= {each.id for each in explorations(game)}
