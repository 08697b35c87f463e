"""The coach and the opponents. The coach weighs a few bet sizes by `outlook`'s model, and does not play perfectly."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from tablegames.core.advice import Advice, Level, Loss, Strategy
from tablegames.core.text import Catalog, Message, sentences
from tablegames.holdem.odds import chance_to_hit, outs, pot_odds
from tablegames.holdem.outlook import Outlook, showdown_share
from tablegames.holdem.ranges import SHORT_STACK
from tablegames.holdem.rules import Holdem
from tablegames.holdem.state import ALL_IN, CALL, CHECK, FOLD, Kind, Move
from tablegames.holdem.view import Street, View

_ = Catalog("tablegames.holdem")
POT_SHARES = (0.5, 1.0)
"""The bets that the coach weighs besides all-in, as shares of the pot after a call."""
USUAL_SHARES = (0.3, 2.0)
"""The least and the most that a bet of a usual size adds, in the same measure."""
NEARLY_SURE = 0.95
GLANCE_DEALS = 600
CARDS_TO_COME = {Street.FLOP: 2, Street.TURN: 1}


@dataclass(frozen=True)
class HoldemStrategy(Strategy[Holdem, Move, View]):
    """Values are in big blinds gained on average, next to folding now."""

    costly = 3.0

    def advice(self, view: View) -> list[Advice[Move]]:
        return list(_advice(view))

    def cost(self, view: View, move: Move) -> float:
        """The big blinds that a move gives up. A matter of style is judged only against checking, calling and folding.

        A size that the coach does not weigh may come out ahead, and then costs nothing.
        """
        style = _is_usual_bet(view, move) or (move == _stay(view) and not _must_bet(view))
        best = next(each for each in _advice(view) if not style or each.moves[0] in (_stay(view), FOLD))
        return max(0.0, best.value - _value(view, move))

    def lesser_choice(self, view: View, level: Level, rng: Random) -> tuple[Move, ...]:
        assert view.turn is not None
        rivals = sum(seat.contending for seat in view.seats) - 1
        share = showdown_share(view, view.turn, GLANCE_DEALS)
        # An even share comes out as a half, so that the same thresholds serve at every size of table.
        strength = share * rivals / (share * rivals + 1 - share)
        return (_gentle(view, strength, rng) if level is Level.GENTLE else _steady(view, share, strength, rng),)

    def loss(self, view: View, cost: float) -> Loss:
        chips = cost * view.blinds[1]
        return Loss(chips, _("On average it cost about {chips:.0f} chips.", chips=chips))

    def chances(self, view: View, seat: int) -> float:
        """The seat's expected share of all the chips, which is its chance to win them all among equal players."""
        if view.winners is not None:
            return (seat in view.winners) / len(view.winners)
        me, chips = view.seats[seat], sum(each.stack for each in view.seats) + view.pot
        if view.result or not me.contending:
            return me.stack / chips
        # Bets that are not yet matched are left with their owners.
        matched = min(me.paid + me.bet, max(_staked_by_rivals(view, seat)))
        pot = _matched_pot(view, matched)
        return (me.stack + me.paid + me.bet - matched + pot * showdown_share(view, seat, GLANCE_DEALS)) / chips


def _staked_by_rivals(view: View, seat: int) -> list[int]:
    return [each.paid + each.bet for other, each in enumerate(view.seats) if other != seat]


def _matched_pot(view: View, staked: int) -> int:
    """The chips now on the table that someone who has put in `staked` can win."""
    return sum(each.ante + min(each.paid + each.bet, staked) for each in view.seats)


def _price(view: View) -> tuple[int, int]:
    """The pot that a call can win and what the call costs, leaving out chips that would go straight back."""
    assert view.turn is not None
    me = view.seats[view.turn]
    most = max(each.stack + each.bet for seat, each in enumerate(view.seats) if each.contending and seat != view.turn)
    cost = max(1, min(view.to_call, most - me.bet))
    return _matched_pot(view, me.paid + me.bet + cost), cost


def _stay(view: View) -> Move:
    return CALL if view.to_call else CHECK


def _give_up(view: View) -> Move:
    return FOLD if view.to_call else CHECK


def _raise(view: View, pot_share: float) -> Move:
    """The legal move nearest to raising by a share of the pot."""
    if view.raise_range is None:
        return _stay(view)
    least, most = view.raise_range
    unit = max(1, view.blinds[0])
    total = max(least, view.level + round(pot_share * (view.pot + view.to_call) / unit) * unit)
    return ALL_IN if total >= most else Move(Kind.RAISE if view.level else Kind.BET, total)


def _gentle(view: View, strength: float, rng: Random) -> Move:
    """Like a beginner: pays to see one more card whatever the price, bets too little, and now and then takes fright."""
    if strength > 0.75 and rng.random() < 0.4:
        return _raise(view, 0)
    if rng.random() < 0.05:
        return _raise(view, 1)
    keeps_hoping = 0.25 if view.street is Street.RIVER else 0.7
    if rng.random() < (0.85 if strength > 0.5 else keeps_hoping):
        return _stay(view)
    return _give_up(view)


def _steady(view: View, share: float, strength: float, rng: Random) -> Move:
    """Bets its good hands and calls by the pot odds, but never asks what a rival's bet says about their cards."""
    contested = view.level > (0 if view.board else view.blinds[1])
    if strength > (0.8 if contested else 0.6) + rng.uniform(0, 0.1):
        return _raise(view, 0.5)
    return _stay(view) if not view.to_call or share >= pot_odds(*_price(view)) else FOLD


@lru_cache(maxsize=8)
def _outlook(view: View) -> Outlook:
    return Outlook(view)


def _total(view: View, move: Move) -> int:
    """The seat's bet after a move that keeps it in the hand."""
    if move == ALL_IN and view.raise_range:
        return view.raise_range[1]
    return move.amount or _outlook(view).seats[0].bet + view.to_call


def _is_usual_bet(view: View, move: Move) -> bool:
    """Whether it bets or raises in proportion to the pot, or else for all of a short stack.

    The model is too rough to say that one such size is a mistake next to another.
    """
    if move in (FOLD, CHECK, CALL) or not view.raise_range:
        return False
    me, *rivals = _outlook(view).seats
    most = min(me.stack + me.bet, max(each.stack + each.bet for each in rivals))
    total, pot = min(_total(view, move), most), view.pot + view.to_call
    least_share, most_share = USUAL_SHARES
    if total == most:
        return total - view.level <= most_share * pot or total + me.paid <= SHORT_STACK * view.blinds[1]
    return least_share * pot <= total - view.level <= most_share * pot


def _must_bet(view: View) -> bool:
    """Whether it is the last chance to bet, with a hand that need fear no raise.

    Anywhere else the model flatters a bet, as its rivals neither raise nor bet into a hand that lies in wait.
    """
    outlook = _outlook(view)
    last = view.street is Street.RIVER and all(each.action or each.all_in for each in outlook.seats[1:])
    return last and outlook.equity >= NEARLY_SURE


def _value(view: View, move: Move) -> float:
    if move == FOLD:
        return 0.0
    value = round(_outlook(view).gain(_total(view, move)) / view.blinds[1], 9)
    # Whatever later rounds may cost, a player who checks can still fold then.
    return max(value, 0.0) if move == CHECK else value


@lru_cache(maxsize=256)
def _advice(view: View) -> tuple[Advice[Move], ...]:
    sizes = [_raise(view, share) for share in POT_SHARES] if view.raise_range else []
    # A huge bet is never advised: rivals would soon learn what it means, which the model leaves out.
    sizes += [ALL_IN] if _is_usual_bet(view, ALL_IN) else []
    values = {move: _value(view, move) for move in (_stay(view), *sizes, FOLD)}
    draw = _draw(view)
    return tuple(
        Advice((move,), value, sentences(_reason(view, move, values), draw), _figure(view, value))
        for move, value in sorted(values.items(), key=lambda choice: -choice[1])
    )


def _figure(view: View, value: float) -> Message:
    chips = round(value * view.blinds[1])
    return _.plural("{chips:+.0f} chip on average", "{chips:+.0f} chips on average", abs(chips), chips=chips)


def _reason(view: View, move: Move, values: dict[Move, float]) -> Message:
    outlook = _outlook(view)
    equity = _("Your cards should win about {equity:.0%} of the time at a showdown.", equity=outlook.equity)
    if move == CHECK:
        return sentences(equity, _("Checking keeps you in the hand for nothing."))
    if move == FOLD and not view.to_call:
        return sentences(equity, _("Folding throws that away, when checking is free."))
    if move in (FOLD, CALL):
        return sentences(equity, _pot_odds_reason(view, outlook.equity, values[CALL] > 0))
    total = _total(view, move)
    ahead = outlook.equity > 1 / len(outlook.seats)
    if ahead:
        plan = _("That is better than an even share, and putting in {chips} makes worse hands pay or fold.")
    else:
        plan = _("Putting in {chips} relies on the others folding.")
    folds = _("They may all fold about {folds:.0%} of the time.", folds=outlook.all_fold(total))
    return sentences(equity, plan(chips=total - outlook.seats[0].bet), folds)


def _pot_odds_reason(view: View, equity: float, call_gains: bool) -> Message:
    pot, cost = _price(view)
    needed = pot_odds(pot, cost)
    price = _("A call costs {cost} to win {pot}, so the pot odds ask for {needed:.0%}.")
    if call_gains == (equity >= needed):
        twist = None
    elif call_gains:
        twist = _("Others may yet fold or add chips, which makes up the gap.")
    else:
        twist = _("But the betting still to come is likely to cost you more than that margin.")
    return sentences(price(cost=cost, pot=pot, needed=needed), twist)


def _draw(view: View) -> Message | None:
    if view.street not in CARDS_TO_COME or not (count := len(outs(_outlook(view).seats[0].cards, view.board))):
        return None
    told = _.plural(
        "You have 1 out to a straight or better: {chance:.0%} to hit it by the river.",
        "You have {count} outs to a straight or better: {chance:.0%} to hit one by the river.",
        count,
    )
    return told(chance=chance_to_hit(count, CARDS_TO_COME[view.street]))


STRATEGY = HoldemStrategy
