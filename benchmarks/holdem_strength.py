"""The hold'em coach, heads-up against four fixed players.

Each deal is played twice, once from each seat, with 100 big blinds each. The result is big blinds won per hand, and a
deal's two hands count as one trial. The tight player only plays strong hands.
"""

import argparse
from random import Random

from tablegames import new_match
from tablegames.core.odds import Tally
from tablegames.holdem.outlook import showdown_share
from tablegames.holdem.starting_hands import kind_of, starting_hands

STACK, BIG_BLIND = 1000, 10
BEFORE_THE_FLOP, AFTER_THE_FLOP = (0.6, 0.65), (0.7, 0.85)
"""The shares of the pot, against random cards, that the tight player calls strong and very strong."""


def first_legal(match, *kinds):
    legal = {move.kind: move for move in match.legal_moves()}
    return next(legal[kind] for kind in kinds if kind in legal)


def tight(match, rng):
    """Bets the pot with a very strong hand, calls anything with a strong one, and pays nothing with the rest."""
    view = match.view(match.seat)
    if view.board:
        share, (strong, very_strong) = showdown_share(view, match.seat, 300), AFTER_THE_FLOP
    else:
        share, (strong, very_strong) = starting_hands()[kind_of(view.seats[match.seat].cards)].value, BEFORE_THE_FLOP
    if share >= very_strong and view.raise_range:
        total = min(max(view.level + view.pot + view.to_call, view.raise_range[0]), view.raise_range[1])
        return f"{'raise' if view.level else 'bet'} {total}"
    return first_legal(match, "check", "call" if share >= strong else "fold")


RIVALS = {
    "always-call": lambda match, rng: first_legal(match, "check", "call"),
    "always-raise": lambda match, rng: first_legal(match, "bet", "raise", "all-in", "check", "call"),
    "random": lambda match, rng: rng.choice(match.legal_moves()),
    "tight": tight,
}


def blinds_won(rival, deal, seat):
    match, rng = new_match("holdem", seed=deal, hands=1, stacks=STACK), Random(f"{deal}/{seat}")
    while match.seat is not None:
        match.play(match.advice()[0].moves[0] if match.seat == seat else rival(match, rng))
    return (match.scores[seat] - STACK) / BIG_BLIND


def main(deals=1000, names=tuple(RIVALS)):
    for name in names:
        rival, tally = RIVALS[name], Tally()
        for deal in range(deals):
            tally.add((blinds_won(rival, deal, 0) + blinds_won(rival, deal, 1)) / 2)
        won = tally.mean()
        print(
            f"hold'em coach against {name}: {won.value:+.2f} big blinds a hand "
            f"(95%: {won.low:+.2f} to {won.high:+.2f}; {2 * deals} hands)",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, default=list(RIVALS))
    asked = parser.parse_args()
    main(asked.deals, asked.rivals)
