from itertools import permutations

from tablegames import new_match
from tablegames.dominoes.state import NUMBERS, PAIRS, TILES, Tile
from tests.kits import player_range, task_match, task_of


def phrases(match):
    fewest, most = player_range(match)
    two, three, four, five, six = (len(new_match("dominoes", players=count).view(0).hand) for count in range(2, 7))
    assert (three, five) == (four, six)
    deals = [
        f"2 players take {two} tiles each, 3 or 4 take {four}, and 5 or 6 take {six}",
        f"{two} tiles have {2 * two} halves, and there are only {len(NUMBERS)} numbers",
    ]
    table = [f"{fewest} to {most} players", f"up to {most} players", f"from {fewest} to {most} under"]
    facts = [f"{min(NUMBERS)} to {max(NUMBERS)}", f"{len(TILES)} tiles", f"the number {min(NUMBERS)}"]
    names = ["2 halves", "2 ends", "2 open halves", "2 dice", "2 that are equally heavy"]
    sizes = new_match("dominoes", partners=True).view(0).sizes
    pairs = [
        f"{len(sizes)} players in {len(PAIRS)} pairs take {sizes[0]}",
        f"{len(sizes)} players can also form {len(PAIRS)} pairs",
        f"everyone takes {sizes[0]}",
    ]
    return [*deals, *table, *facts, *names, *pairs, "100 is usual"]


def task_numbers(match):
    def pips_in(task):
        """Of each tile, and of each hand."""
        hands = [[tile.pips for tile in hand] for hand in task_match("dominoes", task).state.hands]
        return [pips for hand in hands for pips in (*hand, sum(hand))]

    counted = [tile.pips for tile in TILES if str(tile) in task_of("dominoes", "count").pieces]
    own = sum(tile.pips for tile in TILES if str(tile) in task_of("dominoes", "pairs-count").pieces)
    partners = Tile(5, 3)
    return {
        "pairs-pass": [len(task_match("dominoes", "pairs-pass").state.hands[0])],
        "pairs-count": [*partners, partners.pips, own, own + partners.pips],
        "how-many": [len(NUMBERS), len(TILES) - len(NUMBERS), len(TILES)],
        "deal-2": [len(match.state.stock)],
        "count": [*counted, sum(counted)],
        **{task: pips_in(task) for task in ("no-double", "shed-pips", "blocked-count")},
    }


def task_counts(match):
    return {
        "pairs-pass": [task_match("dominoes", "pairs-pass").game.players],
        "the-twos": [sum(2 in tile for tile in TILES)],
        "blocked-count": [len(task_of("dominoes", "blocked-count").pieces)],
    }


def odds_phrases(match):
    tiles, hand, numbers = len(TILES), len(match.view(0).hand), len(NUMBERS)
    doubles = sum(len(set(tile)) == 1 for tile in TILES)
    orders = len(set(permutations("65")))
    return [
        f"can come in {orders} ways",
        f"other tiles fit {max(len(set(tile)) for tile in TILES)}",
        *(f"{tiles} {name}" for name in ("tiles", "dominoes")),
        f"from {min(NUMBERS)} to {max(NUMBERS)}",
        f"the {numbers} numbers",
        f"a hand of {hand} tiles",
        f"all {doubles} doubles",
        f"{doubles}/{tiles}",
        f"the {sum(6 in tile for tile in TILES)} tiles with a #",
    ]


def odds_givens():
    return [
        "2 dice",
        "2 different numbers",
        "the 6-6",
        "6-6",
        "the 6",
        "no 6",
        "a 6",
        "2 gaps 2 times",
        "lack 2 numbers",
        "2 bars",
        "same number 2 times",
    ]
