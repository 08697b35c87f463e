"""What every game must do, on seeded random play."""

from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablegames import GAMES, IllegalMove, load_match, new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.core.errors import BadInput
from tablegames.core.games import game_type
from tablegames.core.text import LANGUAGES
from tests.kits import kit, play_randomly, random_move

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def playouts(game):
    """A whole game under each of the kit's options. Every test here shares them, and changes only copies."""
    options = kit(game).OPTIONS * getattr(kit(game), "PLAYOUTS", 2)
    return [play_randomly(new_match(game, seed=seed, **each), Random(seed)) for seed, each in enumerate(options)]


def midgame(game, seed):
    """A match that is not over: one of the playouts, as it stood before one of its moves."""
    rng, whole = Random(seed), playouts(game)[seed % len(playouts(game))]
    stops = [index for index, event in enumerate(whole.events) if event.move is not None]
    # Saving and loading take longer as a game goes on, so most moments are early ones.
    return whole.copy_at(rng.choice(stops if seed % 3 == 0 else stops[:80])), rng


def at_moments(count):
    """Makes a test from a check of one moment, to be run on so many."""

    def test_of(check):
        def test(game):
            for seed in range(count):
                check(game, *midgame(game, seed))

        return test

    return test_of


def test_the_kit_uses_every_option(game):
    used = {name for options in kit(game).OPTIONS for name in options}
    assert used | {"players"} == set(game_type(game).options())


def test_games_end_conserve_their_pieces_and_can_be_told(game):
    for match in playouts(game):
        rules, names = match.game, list("ABCDEFGHI")
        assert match.winners
        assert (match.seat, match.legal_moves(), match.advice(), len(match.scores)) == (None, [], [], rules.players)
        for event in match.events:
            kit(game).check_pieces(rules, event.before, event.after)
        for event in match.events[:60] + match.events[-60:]:
            for seat in (0, None):
                line = rules.narrate(rules.view(event.before, seat), event.move, rules.view(event.after, seat), names)
                assert line is None or line.render("en") != line.render("es")
        with pytest.raises(IllegalMove, match="game-over"):
            match.play(match.moves[-1])


@at_moments(25)
def test_every_listed_move_plays_and_undoes(game, match, rng):
    before, legal = match.save(), match.legal_moves()
    assert len({str(move) for move in legal}) == len(legal) > 0
    for move in rng.sample(legal, min(len(legal), 30)):
        match.play(f" {str(move).swapcase()} ")
        after = match.save()
        match.undo()
        assert match.save() == before
        match.play(move)
        assert match.save() == after, "undo must repeat the dice"
        match.undo()


@at_moments(25)
def test_other_moves_are_refused_and_change_nothing(game, match, rng):
    before, legal = match.save(), {str(move) for move in match.legal_moves()}
    unlisted = getattr(kit(game), "may_be_unlisted", lambda move: False)
    for move in {*kit(game).STRAY_MOVES, *map(str, match.moves[-30:])} - legal:
        if unlisted(move):
            continue
        with pytest.raises(IllegalMove) as refusal:
            match.play(move)
        assert refusal.value.rule in {rule.id for rule in match.game.rules}
        assert all(refusal.value.explain(language) for language in LANGUAGES)
        assert match.save() == before


@at_moments(15)
def test_saves_and_positions_round_trip(game, match, rng):
    loaded = load_match(match.save())
    assert (loaded.save(), loaded.state) == (match.save(), match.state)
    placed = new_match(game, position=match.position, **match.game.settings())
    assert (placed.position, placed.seat, placed.scores) == (match.position, match.seat, match.scores)
    assert set(map(str, placed.legal_moves())) == set(map(str, match.legal_moves()))
    assert load_match(placed.save()).position == match.position
    move = random_move(match, rng)
    match.play(move)
    loaded.play(move)
    assert loaded.save() == match.save()


@at_moments(15)
def test_a_view_holds_nothing_hidden(game, match, rng):
    rules = match.game
    for seat in (*range(rules.players), None):
        if rules.hidden:
            assert rules.view(kit(game).reshuffled(rules, match.state, seat, rng), seat) == match.view(seat)
        else:
            assert match.view(seat) == match.view(None)


@at_moments(4)
def test_advice_is_ranked_playable_and_explained(game, match, rng):
    before, seat, strategy = match.save(), match.seat, strategy_for(match.game)
    advice, view = match.advice(), match.view(seat)
    assert match.save() == before
    assert [choice.value for choice in advice] == sorted((choice.value for choice in advice), reverse=True)
    assert all(choice.explain("en") != choice.explain("es") and choice.figure.render("es") for choice in advice)
    assert strategy.cost(view, advice[0].moves[0]) == pytest.approx(0, abs=1e-6)
    assert strategy.cost(view, random_move(match, rng)) > -1e-6
    assert all(0 <= strategy.chances(match.view(each), each) <= 1 for each in range(match.game.players))
    for moves in [choice.moves for choice in advice[:4]] + [strategy.choose(view, level, rng) for level in Level]:
        copy = load_match(before)
        assert moves
        for move in moves:
            assert copy.seat == seat
            copy.play(move)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 2**32), noise=st.text("0123456789-x/:,;*= KQARBWé²", max_size=4), cut=st.integers(0, 3))
def test_mangled_text_reads_or_gets_our_own_error(game, seed, noise, cut):
    match, rng = midgame(game, 1 + seed % 8)

    def mangled(text):
        at = Random(seed).randrange(len(text) + 1)
        return text[:at] + noise + text[at + cut :]

    def resume():
        placed = new_match(game, position=mangled(match.position), seed=1)
        assert placed.winners is not None or placed.legal_moves()
        play_randomly(placed, rng, 3)

    move = str(random_move(match, rng))
    for attempt in (resume, lambda: load_match(mangled(match.save())), lambda: match.play(mangled(move))):
        try:
            attempt()
        except (BadInput, IllegalMove) as error:
            assert error.explain("es")


def test_a_bad_position_names_its_cause(game):
    for position, cause in kit(game).BAD_POSITIONS:
        with pytest.raises(BadInput, match=cause):
            new_match(game, position=position)


@pytest.mark.parametrize("text", ["", "hello", "9" * 5000, None, 7])
def test_text_that_is_no_move_is_not_called_illegal(game, text):
    with pytest.raises(BadInput):
        new_match(game, seed=1).play(text)


@pytest.mark.parametrize("value", ["many", -1, 2.5, 10**30, [[]], {}])
def test_a_bad_option_is_named(game, value):
    for name in (*game_type(game).options(), "colour"):
        with pytest.raises(BadInput, match=name):
            new_match(game, **{name: value})
