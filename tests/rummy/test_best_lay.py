from functools import cache
from itertools import combinations, permutations
from random import Random

import pytest
from rummikub_solver import RuleSet

from benchmarks.rummy_speed import peer_tiles_played, random_position
from tablegames import IllegalMove, new_match
from tablegames.core.errors import BadInput
from tablegames.rummy import best_lay, notation, program, solver, turns
from tablegames.rummy.state import Turn, write_table, write_tiles
from tablegames.rummy.tiles import JOKER, NUMBERED, faces, readings


def small_case(seed, jokers):
    """Few numbers, so that the tiles have much to do with each other."""
    rng = Random(seed)
    low = rng.choice([1, 6, 9])
    left = faces([tile for tile in NUMBERED if low <= tile.number < low + 5] * 2)
    table = []
    for row in rng.sample(solver.basic_sets(), len(solver.basic_sets())):
        if faces(row) <= left and sum(map(len, table)) + len(row) <= 8:
            left -= faces(row)
            table.append(list(row))
    rack = rng.sample(sorted(left.elements()), 4)
    for _ in range(jokers):
        row = rng.choice([rack, *table])
        if row is rack or row.count(JOKER) < 2:
            row[rng.randrange(len(row))] = JOKER
    return tuple(rack), notation.read_valid_table(write_table(table))


@cache
def orders(tiles):
    """Each different set that some tiles make: the plain ones in order, with the jokers in any places."""
    plain = [tile for tile in tiles if not tile.joker]
    found = {}
    for places in combinations(range(len(tiles)), len(tiles) - len(plain)):
        rest = iter(plain)
        row = tuple(JOKER if place in places else next(rest) for place in range(len(tiles)))
        found.update({(each.run, each.points): row for each in readings(row)})
    return set(found.values())


@cache
def tables(tiles):
    """Every way to part sorted tiles into sets."""
    if not tiles:
        return [()]
    found = []
    kin = [
        tile for tile in tiles[:-1] if tile.joker or tile.colour == tiles[-1].colour or tile.number == tiles[-1].number
    ]
    for others in {each for size in range(2, 10) for each in combinations(kin, size)}:
        for row in orders((*others, tiles[-1])):
            found += [(row, *rest) for rest in tables(tuple(sorted((faces(tiles) - faces(row)).elements())))]
    return found


def legal(rack, table, opened, new):
    try:
        turns.finished(turns.laid(Turn(rack, table, table, opened), new), 25)
    except IllegalMove:
        return False
    return True


def brute_force(rack, table, opened):
    """The most tiles that the rules accept, and every table that plays so many."""
    kept, loose = ((), [tile.face for row in table for tile in row]) if opened else (table, [])
    for count in range(len(rack), 0, -1):
        choices = {tuple(sorted([*loose, *played])) for played in combinations(rack, count)}
        if found := [
            kept + new for tiles in choices for new in tables(tiles) if legal(rack, table, opened, kept + new)
        ]:
            return count, found
    return 0, [table]


def disturbance(before, after):
    def of(old, new):
        kept = len(set(old) & set(new))
        return len(old) - kept * (kept > 1) + (set(old) != set(new))

    return min(sum(map(of, before, heirs)) for heirs in permutations([*after, *[()] * len(before)], len(before)))


@pytest.mark.parametrize("jokers", range(5))
def test_it_matches_brute_force(jokers):
    counts = set()
    for seed in range(20):
        rack, table = small_case(seed, jokers)
        lay = best_lay(write_tiles(rack), write_table(table), jokers=jokers)
        most, best = brute_force(rack, table, True)
        assert len(lay.tiles) == most, (seed, lay)
        assert legal(rack, table, True, notation.read_table(lay.table)) == bool(most)
        if not jokers:
            assert disturbance(table, notation.read_table(lay.table)) == min(disturbance(table, new) for new in best)
        counts.add(most)
    assert len(counts) > 1


@pytest.mark.parametrize("jokers", range(5))
def test_openings_match_brute_force(jokers):
    table = notation.read_table("R6 R7 R8")
    for seed in range(15):
        near = [tile for tile in NUMBERED if 1 + seed % 5 <= tile.number <= 4 + seed % 5]
        rack = (*Random(seed).sample(near, 8 - jokers), *[JOKER] * jokers)
        lay = best_lay(write_tiles(rack), write_table(table), opened=False, jokers=jokers)
        assert len(lay.tiles) == brute_force(rack, table, False)[0], (seed, lay)
        assert legal(rack, table, False, notation.read_table(lay.table)) == bool(lay.tiles)


def test_it_plays_as_many_as_rummikub_solver_without_jokers():
    rules, rng = RuleSet(jokers=0), Random(0)
    for size in (30, 60, 80) * 5:
        rack, table = random_position(rng, size, 0)
        lay = best_lay(write_tiles(rack), write_table(table))
        assert len(lay.tiles) >= peer_tiles_played(rules, rack, table)
        assert legal(rack, table, True, notation.read_table(lay.table)) == bool(lay.tiles)


def test_the_fallback_solver_agrees(monkeypatch):
    cases = [random_position(Random(seed), 30, 2) for seed in range(3)]
    solve = solver._best_table.__wrapped__
    expected = [faces(*solve(rack, table, 0, True)).total() for rack, table in cases]
    monkeypatch.setattr(program, "BRANCHES", 0)
    assert [faces(*solve(rack, table, 0, True)).total() for rack, table in cases] == expected


@pytest.mark.parametrize(
    ("rack", "table", "expected"),
    [
        ("R9", "R3 R4 R5 R6 R7 R8, G2 K2 B2", "R3 R4 R5 R6 R7 R8 R9, G2 K2 B2"),
        ("R6 R7 R8", "R3 R4 R5", "R3 R4 R5, R6 R7 R8"),
        ("K8 K9", "R3 R4 R5 *", "R3 R4 R5 *"),
        ("R5 * * *", "", None),
        ("", "", ""),
    ],
)
def test_known_lays(rack, table, expected):
    lay = best_lay(rack, table, jokers=3)
    assert len(lay.tiles) == 3 if expected is None else lay.table == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("R5 R5", "R3 R4 R5"), "two copies of R5"),
        (("* * *",), "Too many jokers"),
        (("R0",), "not a tile"),
        (("R1", "R2 R3"), "table is not valid"),
        ((5,), "must be text"),
        (("R1", "", "yes"), "True or False"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        best_lay(*arguments)


@pytest.mark.parametrize("seed", range(12))
def test_the_hint_reaches_the_best_lay_one_shift_at_a_time_from_any_muddle(seed):
    rng, opened = Random(seed), seed % 4 > 0
    rack, table = random_position(rng, 30, seed % 5)
    spare = next(tile for tile in NUMBERED if faces(rack, *table)[tile] < 2)
    position = f"{write_tiles(rack)} / {spare}; table {write_table(table)}; opened {'0' if opened else '1'}"
    match = new_match("rummy", position=position, jokers=4, seed=0)
    most = len(best_lay(write_tiles(rack), write_table(table), opened, jokers=4).tiles)
    for _ in range(seed % 3 * 6):
        match.play(rng.choice([move for move in match.legal_moves() if ">" in str(move)]))
    steps = len(match.advice()[0].moves)
    while match.seat == 0:
        moves = match.advice()[0].moves
        assert len(moves) <= steps
        steps = len(moves) - 1
        match.play(moves[0])
    assert faces(*match.state.table).total() == 30 + most
