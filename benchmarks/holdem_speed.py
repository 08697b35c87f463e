"""How fast hold'em counts, works out equities, simulates and advises."""

import subprocess
import sys
from itertools import combinations
from statistics import quantiles
from time import perf_counter

from phevaluator._pheval import evaluate_7cards

from tablegames import new_match
from tablegames.holdem import odds, ranking
from tablegames.holdem.cards import DECK, read_cards

ACES, KINGS = read_cards("AcAs"), read_cards("KhKd")


def timed(work):
    start = perf_counter()
    result = work()
    return result, perf_counter() - start


def from_cold(work):
    """With none of the evaluator's answers remembered."""
    ranking.plain_value.cache_clear()
    ranking.suited_value.cache_clear()
    return timed(work)


def peer_wins():
    a, b, c, d = held = [DECK.index(card) for card in ACES + KINGS]
    first = second = 0
    for v, w, x, y, z in combinations([card for card in range(len(DECK)) if card not in held], 5):
        lead = evaluate_7cards(c, d, v, w, x, y, z) - evaluate_7cards(a, b, v, w, x, y, z)
        if lead > 0:
            first += 1
        elif lead < 0:
            second += 1
    return first, second


def peak_megabytes():
    """Of a new process that works out one match-up. Linux only."""
    code = "from tablegames import holdem; holdem.equity(['AcAs', 'KhKd']); print(open('/proc/self/status').read())"
    status = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def hint_seconds(players, hints=150):
    times, seed = [], 0
    while len(times) < hints:
        match, seed = new_match("holdem", players=players, hands=1, seed=seed), seed + 1
        while match.seat is not None:
            times.append(timed(match.advice)[1])
            match.play("call" if match.view(None).to_call else "check")
    return times


def main():
    counts, seconds = from_cold(lambda: odds.frequencies(7))
    print(f"hold'em, {sum(counts.values()):,} seven-card hands counted: {seconds:.2f} s")
    odds.equity([ACES, KINGS], "2c3c4c5c6c")  # Imports NumPy, which is not what is being timed.
    ours, seconds = from_cold(lambda: odds.equity([ACES, KINGS]))
    theirs, peer_seconds = timed(peer_wins)
    assert ours.wins == theirs
    print(
        f"hold'em, exact heads-up equity: {seconds:.3f} s; phevaluator's loop {peer_seconds:.2f} s "
        f"({peer_seconds / seconds:.0f} times as long)"
    )
    if sys.platform == "linux":
        print(f"hold'em, peak memory of that equity in a new process: {peak_megabytes():.0f} MB")
    seconds = from_cold(lambda: odds.equity(["AcAs", "KhKd", "7s8s", "QcJc", "5h4h", "Td2d"]))[1]
    print(f"hold'em, exact equity of six hands: {seconds:.3f} s")
    for players in (2, 9):
        times = hint_seconds(players)
        print(
            f"hold'em, a hint with {players} players: {quantiles(times, n=20)[-1]:.3f} s at the 95th percentile, "
            f"{max(times):.2f} s at most"
        )


if __name__ == "__main__":
    main()
