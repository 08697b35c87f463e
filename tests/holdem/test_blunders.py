"""The coach stops well-known blunders, and lets standard plays through. The blinds are 5 and 10."""

import pytest

from tablegames import new_match
from tablegames.core.advice import strategy_for
from tablegames.holdem.notation import read_move
from tablegames.holdem.starting_hands import kind_of
from tests.panels import Device


def first_in(cards, players=2, stack=1000, folded=0):
    """Before the flop, after so many folds."""
    seats = [f"{stack} folded"] * folded + [f"{stack} {cards}"] + [f"{stack}"] * (players - folded - 1)
    seats[-2:] = [
        each.replace(str(stack), str(stack - blind), 1) + f" blind {blind}"
        for each, blind in zip(seats[-2:], (5, 10), strict=True)
    ]
    return f"button {max(0, players - 3)} | " + " | ".join(seats)


def big_blind(cards, facing, stack=1000):
    return f"button 1 | {stack - 10} {cards} blind 10 | {stack - facing} raised {facing}"


def reraised(cards, to):
    return f"button 0 | 970 {cards} raised 30 | {1000 - to} raised {to}"


def checked_to(cards, board, pot, rivals=1):
    paid = pot // (rivals + 1)
    return f"board {board} | " + f"{1000 - paid} paid {paid} checked | " * rivals + f"{1000 - paid} {cards} paid {paid}"


def first_to_act(cards, board, pot):
    paid = pot // 2
    return f"board {board} | {1000 - paid} {cards} paid {paid} | {1000 - paid} paid {paid}"


def bet_into(cards, board, pot, bet):
    paid = pot // 2
    return f"board {board} | {1000 - paid - bet} paid {paid} bet {bet} | {1000 - paid} {cards} paid {paid}"


JUNK = ("7c2d", "3c2d", "9c4d", "Jc3d", "8h3h")
BLUNDERS = {
    "a deep shove with junk": [
        *((first_in(cards, players), "all-in") for cards in JUNK for players in (2, 3, 6, 9)),
        (first_in("7c2d", 9, folded=6), "all-in"),
        (first_in("7c2d", 9, folded=7), "all-in"),
        (first_in("7c2d", stack=700), "all-in"),
        (first_in("7c2d", stack=3000), "all-in"),
        (first_in("7c2d"), "raise 900"),
        (big_blind("7c2d", 30), "all-in"),
        (reraised("9c4d", 90), "all-in"),
    ],
    "calling off with junk": [
        *((big_blind(cards, 1000), "call") for cards in (*JUNK, "Kc5d", "Qc7d")),
        (big_blind("7c2d", 300, stack=300), "call"),
        (reraised("Jc3d", 1000), "call"),
        (bet_into("7c2d", "AsKh9d", 60, 970), "call"),
        (bet_into("3c3d", "AsKh9dQh", 100, 950), "call"),
    ],
    "folding aces, kings or the nuts": [
        *((big_blind(cards, facing), "fold") for cards in ("AsAh", "KsKh") for facing in (30, 1000)),
        (first_in("AsAh"), "fold"),
        (first_in("AsAh", 9), "fold"),
        (reraised("AsAh", 90), "fold"),
        (bet_into("JsTs", "AsKsQs2d7c", 60, 30), "fold"),
        (bet_into("9c9h", "9d5s2h", 60, 40), "fold"),
        (bet_into("9c9h", "9d5s2h", 60, 970), "fold"),
    ],
    "a huge bluff with nothing": [
        *(
            (checked_to("7c2d", board, pot), "all-in")
            for board in ("AsKh9d", "QhJh5s4c", "AsKh9d5c4h")
            for pot in (20, 60, 200)
        ),
        (checked_to("7c2d", "AsKh9d", 120, rivals=3), "all-in"),
        (bet_into("7c2d", "AsKh9d", 60, 40), "all-in"),
    ],
    "calling far off the pot odds": [
        (bet_into("8h5h", "KhQh2c3s", 200, 600), "call"),
        (bet_into("6c5d", "Ks9h8dAc", 200, 200), "call"),
        (bet_into("6c5d", "Ks9h8d", 60, 300), "call"),
        (bet_into("6c5d", "Ks9h8dAc2h", 200, 100), "call"),
    ],
    "folding at a fine price": [
        (bet_into("AhKd", "Ks9h4d2c7s", 400, 40), "fold"),
        (bet_into("AhJh", "Kh9h4d", 300, 30), "fold"),
    ],
    "winning nothing with the nuts": [
        (checked_to("JsTs", "AsKsQs2d7c", 200), "check"),
        (checked_to("JsTs", "AsKsQs2d7c", 400), "bet 10"),
    ],
}
STANDARD = {
    "an open with a good hand": [
        (first_in(cards, players), f"raise {total}")
        for cards in ("AsAh", "AsKd", "9s9h", "KsQs")
        for players in (2, 6, 9)
        for total in (20, 30, 40)
    ],
    "a steal": [(first_in(cards, 6, folded=3), "raise 25") for cards in ("7s6s", "Kc9d", "Ac2d")],
    "a reraise with a good hand": [
        *((big_blind(cards, 30), f"raise {to}") for cards in ("AsAh", "QsQh", "AsKd", "As5s") for to in (90, 120)),
        *((reraised(cards, 90), "raise 220") for cards in ("AsAh", "KsKh", "AsKs")),
    ],
    "a call with a fair hand": [
        *((big_blind(cards, 30), "call") for cards in ("7s6s", "5s5h", "KcTd", "AsQd")),
        *((reraised(cards, 90), "call") for cards in ("JsJh", "AsQs", "JsTs")),
        (bet_into("KcJd", "Ks9h4d", 60, 40), "call"),
        (bet_into("Ac9d", "Ks9h4d", 60, 30), "call"),
        (bet_into("KcQd", "Ks9h4d2c7s", 200, 100), "call"),
    ],
    "calling off with a great hand": [
        *((big_blind(cards, 1000), "call") for cards in ("AsAh", "KsKh", "QsQh", "AsKs")),
        (big_blind("Ac9d", 80, stack=80), "call"),
        (bet_into("9c9h", "9d5s2h", 60, 970), "call"),
    ],
    "folding a poor hand": [
        *((first_in(cards, players), "fold") for cards in JUNK for players in (2, 9)),
        *((big_blind(cards, 1000), "fold") for cards in ("7c2d", "KcTd", "Ac5d", "2s2h", "JsTs")),
        (big_blind("9c4d", 30), "fold"),
        (reraised("Kc7d", 90), "fold"),
        (bet_into("7c2d", "AsKh9d", 60, 40), "fold"),
        (bet_into("5c4c", "Ks9h4d", 60, 970), "fold"),
        (bet_into("8h5h", "KhQh2c3s", 200, 600), "fold"),
        (bet_into("8h5h", "KhQh2c3s9d", 200, 150), "fold"),
    ],
    "a short stack's shove": [
        *((first_in(cards, stack=100), "all-in") for cards in ("AsAh", "Ac2d", "2s2h", "Kc7d", "7s6s")),
        *((first_in(cards, 9, stack=100), "all-in") for cards in ("AsJs", "7s7h")),
        (first_in("Kc9d", 6, stack=80, folded=3), "all-in"),
        (first_in("7c2d", stack=30), "all-in"),
        (big_blind("AcJd", 25, stack=200), "all-in"),
        ("button 0 | 995 Kc7d blind 5 | 70 blind 10", "all-in"),
    ],
    "a deep shove with aces": [(reraised("AsAh", 300), "all-in")],
    "a bet for value": [
        *((checked_to("JsTs", "AsKsQs2d7c", 200), f"bet {bet}") for bet in (70, 100, 150, 200, 300)),
        *((checked_to("AcKd", "Ks9h4d", 60), f"bet {bet}") for bet in (20, 40, 60)),
        (checked_to("AcKd", "Ks9h4d2c7s", 300), "bet 150"),
        (checked_to("9c9d", "Ks9h4d2c", 200, rivals=3), "bet 130"),
        (bet_into("9c9d", "Ks9h4d", 60, 40), "raise 130"),
    ],
    "a continuation bet": [
        *((checked_to(cards, "Ks7h2d", 60), f"bet {bet}") for cards in ("AcQd", "JcTc", "5c5d") for bet in (20, 40)),
        (checked_to("AcQd", "Ks7h2d", 180), "bet 60"),
        (checked_to("AhJh", "Kh9h4d", 90, rivals=2), "bet 60"),
    ],
    "a draw at its price": [
        (bet_into("8h5h", "KhQh2c", 60, 30), "call"),
        (bet_into("8h5h", "KhQh2c3s", 200, 40), "call"),
        (bet_into("JcTd", "Qs9h2d", 60, 40), "call"),
        (bet_into("AhJh", "Kh9h4d", 60, 40), "raise 120"),
    ],
    "limping the small blind": [(first_in(cards), "call") for cards in ("7c2d", "9s8s", "Kc5d", "AsKd")],
    "a check": [
        (checked_to("7c2d", "AsKh9d", 60), "check"),
        (checked_to("8c8d", "AsKh9d5c4h", 200), "check"),
        (first_to_act("KcJd", "Ks9h4d", 60), "check"),
        (first_to_act("9c9d", "Ks9h4d", 60), "check"),
    ],
}


def rows(table):
    return pytest.mark.parametrize(
        ("position", "move"),
        [pytest.param(*row, id=f"{name}: {row[0]}: {row[1]}") for name, listed in table.items() for row in listed],
    )


def share_of_costly(position, move):
    match = new_match("holdem", position=position, seed=0)
    strategy, view = strategy_for(match.game), match.view(match.seat)
    assert "".join(view.seats[match.seat].cards) in position, "the hand in question is on turn"
    match.play(move)
    return strategy.cost(view, read_move(move)) / strategy.costly


@rows(BLUNDERS)
def test_a_blunder_is_costly(position, move):
    assert share_of_costly(position, move) >= 1


@rows(STANDARD)
def test_a_standard_play_is_not(position, move):
    assert share_of_costly(position, move) < 1


def test_all_in_with_seven_two_is_stopped_and_listed_in_the_review():
    visitor = Device().table("holdem", query="play&seed=67").carry_on()
    view = visitor.match.view(0)
    assert (kind_of(view.seats[0].cards), view.pot, view.raise_range[1]) == ("72o", 20, 1000)
    visitor.enter("coach", "true")
    before = visitor.match.save()
    visitor.play("all-in")
    assert visitor.values("data-coach") and visitor.match.save() == before
    visitor.press("anyway")
    turn = visitor.match.turn
    while visitor.carry_on().match.winners is None:
        visitor.play("all-in")
        visitor.press(*{"anyway"} & set(visitor.targets()))
    visitor.press("review:0")
    visitor.settle()
    assert str(turn) in visitor.values("data-turn-number")
