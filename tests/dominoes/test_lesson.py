"""The line on the table, the mistakes that a learner can make on it, and the lesson's claims."""

from itertools import combinations, pairwise
from random import Random

import pytest

from tablegames import new_match, tasks
from tablegames.dominoes.notation import read_tiles
from tablegames.dominoes.state import ENDS, TILES, Line, pips
from tablegames_widgets.board.game_board import BoardView
from tablegames_widgets.games.dominoes.board import BOARD
from tablegames_widgets.games.dominoes.layout import HALF, PHONE_HALF, arrange
from tablegames_widgets.games.dominoes.table import TableDrawing
from tests.panels import Device

both_layouts = pytest.mark.parametrize("narrow", [False, True])


def field(narrow):
    return TableDrawing(BoardView(new_match("dominoes", seed=0).view(0), 0, "AB", "AB", narrow=narrow), {}).field


def whole_set(rng, ends):
    """The lines on the way to one of all 28 tiles, growing at the given ends."""
    while True:
        lead, *rest = rng.sample(TILES, len(TILES))
        lines = [Line((lead,))]
        while fits := [(tile, end) for tile in rest for end in ends if lines[-1].ends[ENDS.index(end)] in tile]:
            tile, end = rng.choice(fits)
            rest.remove(tile)
            lines.append(lines[-1].extended(lines[-1].lay_at(tile, end)))
        if not rest:
            return lines


def played_lines(seed):
    match, rng = new_match("dominoes", seed=seed, players=2 + seed % 5, draw_until_playable=seed % 2 == 0), Random(seed)
    while match.winners is None:
        match.play(rng.choice(match.legal_moves()))
    return list(dict.fromkeys(event.after.line for event in match.events if event.after.line.tiles))


def shared(one, other):
    """How far two boxes overlap, across and down. A gap is negative."""
    return (
        min(one.x + one.width, other.x + other.width) - max(one.x, other.x),
        min(one.y + one.height, other.y + other.height) - max(one.y, other.y),
    )


def check_layout(line, narrow):
    area = field(narrow)
    layout = arrange(line, area, PHONE_HALF if narrow else HALF)
    assert tuple(each.tile for each in layout.tiles) == line.tiles
    boxes = [each.box for each in (layout.spaces["left"], *layout.tiles, layout.spaces["right"])]
    assert all(shared(box, area) == pytest.approx((box.width, box.height)) for box in boxes)
    for (index, one), (later, other) in combinations(enumerate(boxes), 2):
        gap, contact = sorted(shared(one, other))
        assert gap < 1e-6
        assert (gap > -1e-6 and contact > layout.half / 2 + 1e-6) == (later == index + 1)
    for one, other in pairwise(layout.tiles):
        if not one.tile.double and not other.tile.double:
            assert abs(one.second - other.first) == pytest.approx(layout.half)
    for index, laid in enumerate(layout.tiles):
        if laid.tile.double and index != line.led:
            inner = layout.tiles[index + (1 if index < line.led else -1)]
            assert ((laid.second - laid.first) / (inner.second - inner.first)).real == pytest.approx(0)
            assert min(abs(laid.centre - half) for half in inner[1:]) == pytest.approx(layout.half)
    return layout


@both_layouts
@pytest.mark.parametrize("ends", [ENDS, ENDS[:1], ENDS[1:]])
def test_all_28_tiles_fit_end_to_end_without_overlap(narrow, ends):
    for seed in range(40):
        assert check_layout(whole_set(Random(seed), ends)[-1], narrow).half >= 0.6 * (PHONE_HALF if narrow else HALF)


@both_layouts
def test_in_seeded_games_a_laid_tile_keeps_its_place_beside_the_lead(narrow):
    for seed in range(20):
        places = {}
        for line in played_lines(seed):
            layout = check_layout(line, narrow)
            for laid in layout.tiles:
                place = [(half - layout.tiles[line.led].centre) / layout.half for half in laid[1:]]
                assert places.setdefault(laid.tile, place) == pytest.approx(place)


def seated(position):
    visitor = Device().table("dominoes")
    visitor.begin(new_match("dominoes", position=position, seed=1), ["person", "gentle"])
    return visitor


@pytest.mark.parametrize(
    ("taps", "why", "marks"),
    [
        (("4-3", "left"), "fits the other end", {"4-3", "left"}),
        (("6-1", "right"), "fits neither end", {"6-1", "right"}),
        (("6-1", "6-5"), "is covered", {"6-1", "6-5"}),
        (("6-1", "6-2"), "is covered", {"6-1", "6-2"}),
        (("6-1", "side:0:6-6"), "opens no new ends", {"6-1", "6-6"}),
        (("stock",), "may not draw", {"4-3"}),
    ],
)
def test_a_wrong_place_is_refused_and_marked(taps, why, marks):
    visitor = seated("6-1 4-3 / 1-1 2-0; line 2-6 [6-6] 6-5 5-4")
    visitor.press(*taps)
    assert why in visitor.text
    assert set(visitor.values("data-mark")) == marks
    assert visitor.match.moves == []


@pytest.mark.parametrize(("target", "index"), [("left", 0), ("right", -1), ("6-2", 0), ("5-2", -1)])
def test_between_equal_ends_a_tile_goes_where_it_is_put(target, index):
    visitor = seated("2-1 4-3 / 1-1 2-0; line 2-6 [6-6] 6-5 5-2")
    visitor.press("2-1", target)
    assert str(visitor.match.state.line.tiles[index].upright) == "2-1"


@both_layouts
@pytest.mark.parametrize("players", range(2, 7))
def test_the_table_keeps_its_size_and_draws_every_tile_once(players, narrow):
    match, rng, sizes = new_match("dominoes", seed=players, players=players), Random(0), set()
    while match.winners is None:
        match.play(rng.choice(match.legal_moves()))
        for seat in (0, None):
            svg = BOARD(match.game).draw(BoardView(match.view(seat), seat, "ABCDEF", "ABCDEF", narrow=narrow)).svg()
            sizes.add(svg.attributes["viewBox"])
            assert repr(svg).count("data_kind") == len(TILES)
    assert len(sizes) == 1


def test_the_counts_in_the_questions_are_right():
    found = {task.id: task for task in tasks("dominoes")}
    assert found["count"].solution == (str(pips(read_tiles(" ".join(found["count"].pieces)))),)
    assert pips(read_tiles(" ".join(found["blocked-count"].pieces))) == 6


def test_an_unknown_place_is_ignored():
    match = new_match("dominoes", position="6-3 2-1 / 5-5 4-0; line [6-6]")
    visitor = Device().table("dominoes").begin(match)
    visitor.press("6-3")
    assert visitor.board.tap(visitor.seen(), "nowhere") is None
    assert visitor.board.selected == ["6-3"]
