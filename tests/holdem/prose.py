from itertools import pairwise

from tablegames.holdem import rank
from tablegames.holdem.cards import DECK, FULL_BOARD, HOLE_CARDS, RANKS, SUITS
from tablegames.holdem.ranking import Category
from tablegames.holdem.view import STREETS
from tablegames_widgets.games.holdem.worksheet import PLAN
from tests.kits import player_range, task_match, task_of


def phrases(match):
    game, (_fewest, most), seen = match.game, player_range(match), HOLE_CARDS + FULL_BOARD
    flop, turn, river = (later - earlier for earlier, later in pairwise(STREETS))
    assert (turn, river) == (1, 1), "the text says one"
    assert rank("TsJsQsKsAs").category != rank("9sTsJsQsKs").category
    # Each definition, with a hand that fits it.
    kinds = {
        ("2c2d5h9sKs", "pair"): ["pair (2 of one rank)"],
        ("2c2d5h5sKs", "two pair"): ["2 pair"],
        ("2c2d2h5sKs", "three of a kind"): ["3 of a kind"],
        ("Ac2d3h4s5s", "straight"): ["5 ranks in a row"],
        ("2s5s7s9sKs", "flush"): ["5 cards of one suit"],
        ("2c2d2h2sKs", "four of a kind"): ["4 of a kind: all 4 cards", "4 of a kind"],
    }
    assert [rank(cards).category for cards, _ in kinds] == [kind for _, kind in kinds]
    cards = [
        f"from {RANKS[0]} up to 10",
        "from 10 to ace",
        f"{len(SUITS)} suits",
        f"{len(Category) - 1 - list(Category).index('three of a kind')} more hands",
        f"{HOLE_CARDS} private cards",
        f"your {HOLE_CARDS} cards",
        f"{FULL_BOARD} more are shared",
        f"{FULL_BOARD} shared cards",
        f"your own {HOLE_CARDS} that makes {seen}",
        f"best 5 of {seen}",
        f"from {seen} cards",
        f"{len(STREETS) - 1} steps: the flop ({flop} cards)",
    ]
    table = [
        f"up to {most} players",
        f"next {len(game.blinds)} players",
        f"every {game.hands_per_level} hands",
    ]
    names = ["best 5", "hand of 5 cards", "among the 5", "2 aces", "tie between 2"]
    heads_up = ["only 2 are left", "for 2 players", "3 players become 2", "2 times running"]
    others = ["raise to 60", "to 10 and 20 after half an hour"]
    return [*cards, *table, *(phrase for each in kinds.values() for phrase in each), *names, *heads_up, *others]


def task_numbers(match):
    level, big_blind = match.game.hands_per_level, match.game.blinds[1]
    return {
        **dict.fromkeys(("whole-ladder", "kicker"), (RANKS.index("T") + 2,)),
        "pair": [int(RANKS[0]), RANKS.index("T") + 2],
        **{task: seat_names(task) for task in ("first-after-flop", "side-pot")},
        "button-moves": [int(piece[0]) + 1 for piece in task_of("holdem", "button-moves").solution],
        "raise-again": [70 - 20, *seat_names("raise-again")],
        "main-pot": main_and_side_pot(),
        "blinds-rise": [*match.game.blinds, 2 * level + 1, 3 * level, 4 * big_blind],
    }


def cards_in_a_hand():
    return len(rank("AsKsQsJsTs2d2c").cards)


def task_counts(match):
    players = task_match("holdem", "main-pot").game.players
    return {
        **dict.fromkeys(("suits", "flush", "no-card", "kicker", "sixth-card"), (cards_in_a_hand(),)),
        "pair": [len(task_of("holdem", "pair").solution)],
        "high-order": [len(task_of("holdem", "high-order").pieces)],
        "one-card": [HOLE_CARDS, FULL_BOARD, HOLE_CARDS + FULL_BOARD],
        "free-flop": [list(STREETS)[1]],
        "main-pot": [players, players - 1],
        "blinds-rise": [int(*task_of("holdem", "blinds-rise").solution) // 20],
    }


def main_and_side_pot():
    match = task_match("holdem", "main-pot")
    match.play("all-in")
    return [pot.chips for pot in match.view(0).pots]


def seat_names(task):
    return range(1, task_match("holdem", task).game.players + 1)


def odds_phrases(match):
    on_flop, on_turn = (len(DECK) - HOLE_CARDS - shared for shared in list(STREETS)[1:3])
    held, to_come = cards_in_a_hand(), FULL_BOARD - list(STREETS)[1]
    return [
        *(words.format(held) for words in ("best {}", "with {} cards", "make {} cards", "is {} ranks", "is {} cards")),
        *(words.format(HOLE_CARDS) for words in ("your {} cards", "deal {} cards", "dealt {} cards", "your own {}")),
        *(words.format(to_come) for words in ("{} more shared", "turn {} over", "of the {} cards")),
        *(words.format(HOLE_CARDS + FULL_BOARD) for words in ("of {} win", "cards of {}")),
        f"my own {HOLE_CARDS} cards",
        f"{len(STREETS)} rounds: after the deal, the flop ({list(STREETS)[1]} shared",
        f"the flop: {list(STREETS)[1]} cards",
        f"the {len(match.game.blinds)} players on the button's left",
        f"a-2-3-4-5 is the lowest {rank('Ac2d3h4s5s').category.value}",
        "q-k-a-2-3 is no straight" if rank("QcKdAh2s3s").category == "high card" else "q-k-a-2-3 is a straight",
        f"straight ({held} in a row)",
        f"one pot in {PLAN.pooled.rivals + 1}",
        f"a deck of {len(DECK)} cards",
        f"with {len(SUITS)} cards each, among the {len(DECK) - 1} cards left",
        f"with {HOLE_CARDS + FULL_BOARD} cards",
        f"#/{on_flop} × #/{on_turn}",
        *(words.format(on_turn) for words in ("#/{}", "among {}", "{} cards")),
    ]


def odds_givens():
    return [
        "4 cards of a flush",
        "counts 2 times",
        "hand 1",
        "of 100 pots",
        "only 2",
        "2 players left",
        "2 pair",
        "3 of a kind",
        "4 of a kind",
        "(3 and a pair)",
        "(10 to ace)",
        "2 suits",
        "2 aces against 2",
        "2 misses from 1: 1 −",
        "# have 2",
        "(1 − p) = 0",
    ]
