"""The evaluator against phevaluator, and the betting and payouts against pokerkit."""

from collections import Counter
from functools import lru_cache
from random import Random

import pytest
from phevaluator import evaluate_cards
from pokerkit import Automation, Mode, NoLimitTexasHoldem, StandardHighHand

from tablegames import holdem, new_match
from tablegames.holdem.cards import DECK
from tablegames.holdem.counting import hands_by_value
from tablegames.holdem.ranking import value_of
from tablegames.holdem.state import Kind


def test_values_agree_with_phevaluator_on_30_000_hands():
    ours = sorted(hands_by_value(5), reverse=True)
    assert len(ours) == 7462
    place = {value: number for number, value in enumerate(ours, start=1)}
    rng = Random(0)
    for number in range(30_000):
        cards = rng.sample(DECK, 5 + number % 3)
        assert place[value_of(cards)] == evaluate_cards(*cards), cards


def test_the_five_cards_that_count_are_worth_the_whole_hand():
    rng = Random(1)
    # Short decks bring up the rare hands.
    for deck in (DECK, DECK[-20:], DECK[:16] + DECK[-4:], DECK[::2]):
        for _ in range(1000):
            cards = rng.sample(deck, 7)
            five = holdem.rank(cards).cards
            assert len(set(five) & set(cards)) == 5
            assert evaluate_cards(*five) == evaluate_cards(*cards)


BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
AUTOMATIONS = tuple(set(Automation) - BY_HAND - {Automation.HOLE_CARDS_SHOWING_OR_MUCKING})


def random_table(rng):
    players = rng.randint(2, 9)
    antes = rng.choice([0, 0, 2, [0, 10] + [0] * (players - 2)])
    stacks = [rng.choice([rng.randint(1, 30), rng.randint(20, 120), rng.randint(100, 600)]) for _ in range(players)]
    # pokerkit lets a short big blind lower the call, so the big blind here can always pay.
    stacks[int(players > 2)] += 20
    return stacks, antes


def peer_table(match, stacks, antes):
    # With two players pokerkit swaps the antes along with the blinds.
    peer_antes = antes[::-1] if len(stacks) == 2 and isinstance(antes, list) else antes
    peer = NoLimitTexasHoldem.create_state(
        AUTOMATIONS, isinstance(antes, int), peer_antes, (5, 10), 10, stacks, len(stacks), mode=Mode.CASH_GAME
    )
    for player in match.state.players:
        peer.deal_hole("".join(player.cards))
    return peer


def catch_up(peer, match):
    """Bring the peer to the same moment. It asks a player with nobody left to bet against for a check; we do not."""
    board = match.state.board
    while peer.status:
        if peer.actor_index is not None:
            if sum(stack > 0 and live for stack, live in zip(peer.stacks, peer.statuses, strict=True)) > 1:
                return
            if peer.checking_or_calling_amount:
                return
            peer.check_or_call()
        elif peer.can_select_runout_count():
            peer.select_runout_count(1)
        elif peer.can_show_or_muck_hole_cards(True):
            peer.show_or_muck_hole_cards(True)
        else:
            shown = len(peer.board_cards)
            peer.burn_card("??")
            peer.deal_board("".join(board[shown : max(3, shown + 1)]))


def compare_choices(peer, match, seen):
    view = match.view(None)
    assert (view.turn, view.to_call) == (peer.actor_index, peer.checking_or_calling_amount)
    assert [(seat.stack, seat.bet) for seat in view.seats] == list(zip(peer.stacks, peer.bets, strict=True))
    theirs = peer.min_completion_betting_or_raising_to_amount, peer.max_completion_betting_or_raising_to_amount
    if (view.raise_range or (None, None)) != theirs:
        # pokerkit takes a round's first bet or raise as a full one, even an all-in for less than the big blind.
        assert view.raise_range is None
        assert peer.completion_betting_or_raising_amount < 10
        assert view.seats[view.turn].action in ("checked", "called")
        seen["short first bet"] += 1


def random_move(match, rng):
    view, legal = match.view(None), match.legal_moves()
    weights = {"fold": 6 * bool(view.to_call), "check": 10, "call": 10, "bet": 3, "raise": 2, "all-in": 1}
    move = rng.choices(legal, [weights[move.kind] for move in legal])[0]
    if move.amount and rng.random() < 0.5:
        return move._replace(amount=min(move.amount + rng.randrange(40), view.raise_range[1]))
    return move


def play_both(peer, match, move):
    view = match.view(None)
    match.play(move)
    if move.kind is Kind.FOLD:
        peer.fold()
    elif move.amount or (move.kind is Kind.ALL_IN and view.raise_range):
        peer.complete_bet_or_raise_to(move.amount or view.raise_range[1])
    else:
        peer.check_or_call()


def with_odd_chips_to_one_player(result):
    """pokerkit joins the pots that have the same winners, and gives all their odd chips to the first winner."""
    stacks, joined = list(result.stacks), Counter()
    for award in result.awards:
        assert sum(award.shares) == award.pot.chips
        assert list(award.shares) == sorted(award.shares, reverse=True)
        assert award.shares[0] - award.shares[-1] <= 1
        joined[award.winners] += award.pot.chips
        for seat, share in zip(award.winners, award.shares, strict=True):
            stacks[seat] -= share
    for winners, chips in joined.items():
        for seat in winners:
            stacks[seat] += chips // len(winners)
        stacks[winners[0]] += chips % len(winners)
    return stacks


@pytest.fixture
def remembered_hands(monkeypatch):
    """pokerkit ranks the same cards again and again at a showdown, which would be half of this test's time."""
    ranked = lru_cache(maxsize=64)(StandardHighHand.from_game)
    monkeypatch.setattr(StandardHighHand, "from_game", lambda hole, board=(): ranked(tuple(hole), tuple(board)))


@pytest.mark.usefixtures("remembered_hands")
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_betting_and_payouts_agree_with_pokerkit_on_300_hands():
    seen = Counter()
    for seed in range(300):
        rng = Random(seed)
        stacks, antes = random_table(rng)
        match = new_match("holdem", seed=seed, stacks=stacks, antes=antes, hands=1)
        peer = peer_table(match, stacks, antes)
        catch_up(peer, match)
        while match.seat is not None:
            compare_choices(peer, match, seen)
            seen["not reopened"] += not match.state.open_to(match.seat)
            play_both(peer, match, random_move(match, rng))
            catch_up(peer, match)
        result = match.view(None).result
        assert not peer.status, seed
        assert with_odd_chips_to_one_player(result) == peer.stacks, seed
        seen["side pots"] += len(result.awards) > 2
        seen["split"] += any(len(award.winners) > 1 for award in result.awards)
        seen["no showdown"] += not any(result.hands)
    assert min(seen[kind] for kind in ("not reopened", "side pots", "split", "no showdown")) >= 10, seen
