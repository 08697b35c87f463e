"""What every game must do, on seeded random play."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablegames import GAMES, IllegalMove, load_match, new_match
from tablegames.core.advice import Level, strategy_for
from tablegames.core.errors import BadInput
from tablegames.core.text import LANGUAGES
from tablegames.registry import game_type
from tests.kits import kit, play_randomly, random_move

pytestmark = pytest.mark.parametrize("game", GAMES)
seeds = st.integers(0, 2**32)


def seeded(examples):
    return settings(max_examples=examples, deadline=None, derandomize=True, database=None)


def fresh(game, seed):
    rng = Random(seed)
    return new_match(game, seed=seed, **rng.choice(kit(game).OPTIONS)), rng


def midgame(game, seed):
    """A match that is not over, some way in."""
    match, rng = fresh(game, seed)
    play_randomly(match, rng, rng.randrange(80))
    if match.winners is not None:
        match.undo()
    return match, rng


def test_the_kit_uses_every_option(game):
    used = {name for options in kit(game).OPTIONS for name in options}
    assert used | {"players"} == set(game_type(game).options())


@seeded(12)
@given(seed=seeds)
def test_games_end_conserve_their_pieces_and_can_be_told(game, seed):
    match = play_randomly(*fresh(game, seed))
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


@seeded(25)
@given(seed=seeds)
def test_every_listed_move_plays_and_undoes(game, seed):
    match, rng = midgame(game, seed)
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


@seeded(25)
@given(seed=seeds)
def test_other_moves_are_refused_and_change_nothing(game, seed):
    match, _rng = midgame(game, seed)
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


@seeded(15)
@given(seed=seeds)
def test_saves_and_positions_round_trip(game, seed):
    match, rng = midgame(game, seed)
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


@seeded(15)
@given(seed=seeds)
def test_a_view_holds_nothing_hidden(game, seed):
    match, rng = midgame(game, seed)
    rules = match.game
    for seat in (*range(rules.players), None):
        if rules.hidden:
            assert rules.view(kit(game).reshuffled(rules, match.state, seat, rng), seat) == match.view(seat)
        else:
            assert match.view(seat) == match.view(None)


@seeded(6)
@given(seed=seeds)
def test_advice_is_ranked_playable_and_explained(game, seed):
    match, rng = midgame(game, seed)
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


@seeded(60)
@given(seed=seeds, noise=st.text("0123456789-x/:,;*= KQARBWé²", max_size=4), cut=st.integers(0, 3))
def test_mangled_text_reads_or_gets_our_own_error(game, seed, noise, cut):
    match, rng = midgame(game, seed % 8)

    def mangled(text):
        at = Random(seed).randrange(len(text) + 1)
        return text[:at] + noise + text[at + cut :]

    def resume():
        placed = new_match(game, position=mangled(match.position), seed=1)
        assert placed.winners is not None or placed.legal_moves()
        play_randomly(placed, rng, 5)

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
