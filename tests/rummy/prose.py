from tablegames import new_match
from tablegames.rummy.notation import read_tiles
from tablegames.rummy.tiles import (
    COLOURS,
    COPIES,
    JOKER_PENALTY,
    JOKERS_IN_A_SET,
    NUMBERS,
    SHORTEST_SET,
    penalty,
    readings,
)
from tests.kits import task_match, task_of


def phrases(match):
    state, opening, jokers = match.state, match.game.opening, match.game.options()["jokers"].offers
    low, high = min(NUMBERS), max(NUMBERS)
    tiles = [
        f"from {low} to {high}",
        f"from {high} to {low}",
        f"{COPIES} of every tile, and {match.game.jokers} wild tiles",
        f"{COPIES} of each tile and {match.game.jokers} jokers",
        f"{len(state.pool) + sum(map(len, state.racks))} in all",
        f"ake {len(state.racks[0])} each",
        f"from {min(jokers)} to {max(jokers)}",
    ]
    sets = [
        f"{SHORTEST_SET} or more numbers",
        f"{SHORTEST_SET} or {len(COLOURS)} tiles",
        f"{SHORTEST_SET - 1} tiles that are waiting for a {SHORTEST_SET}rd",
        f"hold more than {JOKERS_IN_A_SET}",
        f"Open with {opening}",
        f"{opening} or more",
        *(words.format(JOKER_PENALTY) for words in ("{} for a joker", "a joker at {}")),
    ]
    return [*tiles, *sets, "2 tiles exactly alike", "ask for 30"]


def task_numbers(match):
    dealt = new_match("rummy", players=3, seed=0).state
    held = sum(map(len, dealt.racks))
    wrong_rack = len(dealt.racks[0]) // 2
    return {
        "*": [match.game.opening, JOKER_PENALTY],
        "take-fourteen": [held + len(dealt.pool), held, len(dealt.racks[0]), len(dealt.pool), wrong_rack],
        "open": [points("R3 R4 R5 R6"), points("K9 B9 G9")],
        "open-with-two": [points("B3 B4 B5"), points("K5 G5 R5"), points("B3 B4 B5") + points("K5 G5 R5")],
        "joker": [readings(read_tiles("G5 * G7"))[0].meanings[0][1].number],
        "joker-place": [points("* R8 R9"), points("R8 R9 *"), points("* R8 R9") - 8 - 9, points("R8 R9 *") - 8 - 9],
        "score": [penalty(read_tiles(" ".join(task_of("rummy", "score").pieces)))],
    }


def task_counts(match):
    return {
        **dict.fromkeys(("lay-group", "largest-group"), (SHORTEST_SET, len(COLOURS))),
        "regroup": [sum(map(len, task_match("rummy", "regroup").state.table))],
    }


def points(row):
    return readings(read_tiles(row))[0].points


def odds_phrases(match):
    state, jokers = match.state, match.game.jokers
    tiles, rack = len(state.pool) + sum(map(len, state.racks)), len(state.racks[0])
    return [
        *(words.format(tiles) for words in ("{} tiles", "the {}", "#/{}")),
        f"{min(NUMBERS)} to {max(NUMBERS)} in {len(COLOURS)} colours, {COPIES} times over, and {jokers} jokers",
        f"not {max(NUMBERS)}-{min(NUMBERS)}",
        f"each number is on {len(COLOURS) * COPIES} tiles",
        f"{rack} tiles",
        *(words.format(SHORTEST_SET) for words in ("any {} tiles", "choose {}", "a set is {} or more")),
        f"{SHORTEST_SET} or {len(COLOURS)} different colours",
        f"{COPIES} of each",
        f"{COPIES} decks of cards with {jokers} jokers",
        f"the {jokers} jokers",
        f"a rack of {rack} needs sets worth {match.game.opening}",
    ]


def odds_givens():
    return [
        "7 and 8",
        "7 and 9",
        "12 and 13",
        "red 7, black 7",
        "2 red 7s",
        "1 wait in 10",
        "2 tiles",
        "2 of them",
        "2 identical",
        "choose 2",
        "your 2",
        "in 2 ways",
        "2-way table",
        "draw 1",
        "take 1 from",
        "away from 1",
        "from 1: 1 −",
    ]
