"""The play table, for every game."""

import json
import re
from random import Random
from unittest.mock import patch

import pytest

from tablegames import GAMES, new_match
from tablegames.core import saves
from tablegames.core.games import game_type
from tablegames.core.match import Match
from tablegames.core.seats import Seat
from tests.kits import kit, random_move
from tests.panels import Device

HIDDEN = [game for game in GAMES if game_type(game).hidden]
every_game = pytest.mark.parametrize("game", GAMES)


def seated(game, seats=("person", "gentle"), language="en", narrow=False, seed=3, **options):
    return Device().table(game, language, narrow=narrow).begin(new_match(game, seed=seed, **options), seats).carry_on()


def play_some(visitor, steps, seed=0):
    rng = Random(seed)
    for _ in range(steps):
        if visitor.screen.active:
            before = len(visitor.match.moves)
            move = random_move(visitor.match, rng)
            visitor.play(move)
            assert visitor.match.moves[before : before + 1] == [move], visitor.text
            visitor.carry_on()
    return visitor


@every_game
def test_friends_can_click_through_every_set_of_options(game):
    for index, options in enumerate(kit(game).OPTIONS):
        play_some(seated(game, ["person"], "es", narrow=bool(index % 2), **options), 12)


def test_a_rival_who_starts_waits_for_the_learner():
    visitor = Device().table("holdem")
    visitor.settle()
    assert visitor.reload().match.moves == []
    visitor.press("continue")
    visitor.settle()
    assert visitor.match.moves


@every_game
def test_a_board_shares_no_target_with_the_table_around_it(game):
    visitor = play_some(seated(game), 3)
    around = re.findall(r'data-target="([^"]*)"', visitor.html.partition('class="tg-side"')[2])
    assert "new" in around
    assert [target for target in around if visitor.values("data-target").count(target) > 1] == []


@every_game
def test_the_form_starts_a_game_with_each_offer(game):
    visitor, rules = Device().table(game), game_type(game)
    for name, option in rules.options().items():
        offered = option.control != "none" and len(option.offers) > 1
        for index, value in enumerate(option.offers if offered else ()):
            visitor.press("new")
            visitor.panel.dialog.game = rules(players=4) if name == "first" else rules()
            visitor.enter(f"option:{name}", str(value).lower() if option.control == "switch" else index)
            visitor.press("start")
            assert getattr(visitor.match.game, name) == value, visitor.text


def test_seats_take_names_which_stay_text():
    visitor = Device().table("dominoes")
    visitor.press("new")
    visitor.enter("seat:1", 0)
    for seat in (0, 1):
        visitor.enter(f"name:{seat}", "<b id=x>Ana")
    visitor.press("start")
    assert "the same name" in visitor.text
    visitor.enter("name:1", "<b id=x>Ben")
    visitor.press("start")
    assert f"Pass the screen to <b id=x>{('Ana', 'Ben')[visitor.match.seat]}." in visitor.reload().text
    assert "x" not in visitor.values("id")


@every_game
def test_a_hint_gives_its_reason_and_undo_returns_to_the_learner(game):
    visitor = seated(game, language="es")
    before = visitor.match.save()
    visitor.press("hint")
    assert visitor.match.advice()[0].explain("es") in visitor.text
    play_some(visitor, 1).press("undo")
    assert visitor.match.save() == before


@every_game
def test_the_game_survives_a_reload_and_travels_as_a_file_with_its_seats(game):
    visitor = play_some(seated(game, ["steady", "person"]), 3)
    save = visitor.screen.save()
    assert visitor.device.table(game, "es").screen.save() == save
    visitor.press("save")
    elsewhere = Device().table(game)
    elsewhere.upload(*visitor.downloads.values())
    assert elsewhere.screen.save() == save
    assert [seat.player for seat in elsewhere.screen.table.seats] == ["steady", "person"]


@every_game
def test_a_file_without_seats_asks_before_anything_moves_or_shows(game):
    visitor, file = play_some(seated(game), 2), new_match(game, seed=9)
    own = visitor.match.save()
    visitor.upload(file.save())
    visitor.settle()
    assert (visitor.match.save(), "Who plays?" in visitor.text, "put aside" in visitor.text) == (own, True, True)
    visitor.press("start")
    visitor.settle()
    assert visitor.match.save() == file.save()
    assert visitor.screen.covered == file.game.hidden
    visitor.press("earlier")
    visitor.press(*(target for target in visitor.targets() if target.startswith("resume:")))
    assert visitor.match.save() == own


def test_someone_who_is_out_is_offered_the_end_and_the_review():
    position = "button 0 board 2c7d9hJsKs | 50 3d4h paid 10 | 40 AhAc paid 10 bet 60 | 30 QdQh paid 10 folded"
    visitor = Device().table("holdem").begin(new_match("holdem", position=position, seed=1))
    visitor.press("move:call")
    visitor.settle()
    assert {"skip", "review:0"} <= set(visitor.targets())
    visitor.press("skip")
    visitor.settle()
    assert visitor.values("data-status") == ["over"]


@every_game
def test_a_bad_file_is_explained_and_the_game_stays(game):
    visitor = play_some(seated(game), 2)
    save, stored = visitor.match.save(), visitor.device.store.under("")
    other = new_match("dominoes" if game == "checkers" else "checkers").save()
    for data, cause in [
        (json.dumps({**json.loads(save), "seats": [{"player": "cat"}]}), "seats[0].player"),
        (json.dumps({**json.loads(save), "seats": [{}] * 12}), "12 seats"),
        (save[:-9], "cut short"),
        (b"\x89PNG\0\0", "not a text file"),
        (b"", "empty"),
        ('{"cells": []}', "JSON, not a game record" if visitor.panel.records else "not a saved game"),
        (json.dumps({**json.loads(save), "version": 99}), "newer release"),
        (json.dumps({**json.loads(save), "steps": [["<b>x</b>"]]}), "step 1"),
        (other, "another lesson"),
        (" " * (saves.MAX_BYTES + 1), "10 MB"),
    ]:
        visitor.upload(data)
        visitor.settle()
        assert cause in visitor.text
        assert "<b>x" not in visitor.html
        assert (visitor.match.save(), visitor.device.store.under("")) == (save, stored)


@every_game
def test_random_clicks_break_nothing(game):
    visitor, rng = seated(game), Random(1)
    for _ in range(60):
        targets = [each for each in visitor.targets() if not each.startswith(("hint", "review"))]
        if rng.random() < 0.25 and (held := visitor.values("data-on")):
            visitor.send(type="lift", target=(piece := rng.choice(held)))
            visitor.send(
                type="drop",
                target=piece,
                onto=rng.choice(
                    [each for each in targets if each in visitor.board.draw(visitor.seen()).places] or [piece]
                ),
            )
        else:
            visitor.press(rng.choice(targets))
        visitor.settle()
    visitor.press(*{"close", "record:cancel"} & set(visitor.targets()))
    visitor.carry_on()
    assert visitor.screen.active or visitor.match.winners


@pytest.mark.parametrize("game", HIDDEN)
def test_nothing_hidden_reaches_the_browser(game):
    """Deal afresh all that the learner cannot see, and everything sent must stay the same."""
    for steps in (0, 2, 5):
        rules, rng = game_type(game)(), Random(steps)
        state = play_some(seated(game), steps).match.state
        if rules.winners(state) is not None:
            continue
        sent = []
        for each in (state, kit(game).reshuffled(rules, state, 0, rng)):
            visitor = Device().table(game)
            visitor.received.clear()
            visitor.upload(new_match(game, position=rules.write_position(each), seed=1).save([Seat(), Seat("gentle")]))
            visitor.press("hint")
            sent.append([(message["html"], message["say"]) for message in visitor.received if "html" in message])
            assert list(visitor.device.storage) == ["tablegames-changed"]
        assert sent[0] == sent[1]


def test_a_loaded_game_is_replayed_once():
    match, table = new_match("checkers", seed=9), Device().table("checkers")
    match.play("11-15")
    with patch.object(Match, "replay", wraps=Match.replay) as replay:
        table.upload(match.save([Seat(), Seat()]))
    assert [call.args[0].seed for call in replay.call_args_list].count(9) == 1
    assert table.reload().match.position == match.position


def test_a_name_keeps_its_joiner_on_the_board():
    table, name = Device().table("checkers"), "علی\u200cرضا"
    table.panel.begin(new_match("checkers"), [Seat(name=name), Seat()])
    assert table.seen().names[0] == name
