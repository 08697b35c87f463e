from dataclasses import replace

from tablegames.holdem.cards import DECK, unseen

OPTIONS = [
    {},
    {"players": 9, "stacks": 200, "hands_per_level": 2},
    {"stacks": [40, 300, 75, 120], "blinds": [1, 2], "antes": 1},
    {"players": 3, "hands": 4, "antes": [0, 10, 0]},
    {"players": 6, "stacks": 100, "blinds": [10, 25], "antes": 5},
]
SHORT_GAME = {"hands": 1, "stacks": 200}
STRAY_MOVES = ["fold", "check", "call", "all-in", "bet 0", "raise 0", "bet 99999", "raise 99999"]
BAD_POSITIONS = [
    ("500", "not a hold'em position"),
    (" | ".join(["100"] * 10), "2 to 9 seats"),
    ("500 AsKd | 500 AsQd", "As is repeated"),
    ("board As2c3d | 500 AsKd | 500", "As is repeated"),
    ("500 AsKx | 500", "not a card"),
    ("500 As | 500", "holds two cards"),
    ("board 2c3d | 500 | 500", "three cards"),
    ("500.5 | 500", "whole number"),
    ("500 | 0", "two players with chips"),
    ("500 | 500 | 0 AsKd", "out of the game"),
    ("button 2 | 500 | 500", "button must be"),
    ("button 2 | 500 | 500 | 0", "button is on seat 2"),
    ("blinds 10/5 | 500 | 500", "blinds must be"),
    ("step 3 | 500 | 500", "step must be"),
    ("dealer 1 | 500 | 500", "no meaning"),
    ("hand 1 hand 2 | 500 | 500", "twice"),
    ("500 checked folded | 500", "one last action"),
    ("500 raised | 500", "raised must be"),
    ("500 folded | 500 folded", "Everyone has folded"),
    ("0 folded 10 | 500 raised 20", "all-in cannot have folded"),
    ("500 folded 50 | 500 blind 10 | 500", "cannot have put in more"),
    ("board 2c3d4h | 500 paid 20 | 500 paid 10", "paid the same"),
]


def may_be_unlisted(move):
    """Only the smallest bet or raise is listed."""
    return move.startswith(("bet", "raise")) and move.split()[1] not in ("0", "99999")


def pick(match, rng):
    """Mostly checks and calls, so that hands reach every street."""
    legal = match.legal_moves()
    weights = {"fold": 2, "check": 8, "call": 8, "bet": 3, "raise": 3, "all-in": 1}
    return rng.choices(legal, [weights[move.kind] for move in legal])[0]


def check_pieces(game, before, after):
    total = sum(game.scores(before))
    view = game.view(after, None)
    assert sum(game.scores(after)) == sum(seat.stack for seat in view.seats) + view.pot == total
    assert min(min(player.stack, player.bet, player.paid) for player in after.players) >= 0
    cards = [*after.board, *(card for player in after.players for card in player.cards)]
    assert len(set(cards) & set(DECK)) == len(cards)


def reshuffled(game, state, seat, rng):
    deck = list(unseen(state.board, () if seat is None else state.players[seat].cards))
    rng.shuffle(deck)
    players = [
        player._replace(cards=(deck.pop(), deck.pop())) if player.cards and other != seat else player
        for other, player in enumerate(state.players)
    ]
    return replace(state, players=tuple(players))
