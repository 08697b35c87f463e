"""Simulated turns that remember their dice, so that they can be shown."""

from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from tablegames.five_thousand.odds import JACKPOT, Policy
from tablegames.five_thousand.scoring import DICE, FACES, FIVE_ONES, Offer, in_order, keeps


class Throw(NamedTuple):
    dice: str
    kept: str
    total: int
    """The turn's points after it: none after a bust."""


Turn = tuple[Throw, ...]


def throw_dice(rng: Random, count: int) -> str:
    return rng.choice(_cups()[count])


def play_turn(rng: Random, policy: Policy, big_sets: bool, points: int = 0, dice: int = DICE) -> Turn:
    """A turn from its next throw to its end. Five 1s end it, and count as 5000 points."""
    turn: list[Throw] = []
    random, cups, choices = rng.random, _cups(), _choices(big_sets)
    while dice:
        cup = cups[dice]
        thrown = cup[int(random() * len(cup))]
        offer, kept = choices[thrown]
        total, dice = (points + JACKPOT, 0) if thrown == FIVE_ONES else policy(points, offer)
        turn.append(Throw(thrown, kept[total - points, dice] if total else "", total))
        points = total
    return tuple(turn)


@cache
def _cups() -> list[list[str]]:
    """For each number of dice, every equally likely throw."""
    return [["".join(faces) for faces in product(FACES, repeat=count)] for count in range(DICE + 1)]


@cache
def _choices(big_sets: bool) -> dict[str, tuple[Offer, dict[tuple[int, int], str]]]:
    """Each throw's offer, and the dice to keep for a gain and a number of dice to throw next (none to stop)."""

    @cache
    def of(thrown: str) -> tuple[Offer, dict[tuple[int, int], str]]:
        found = keeps(thrown, big_sets)
        # Keeps can be worth the same, as 1 and 5-5 are. Then the number of dice thrown next tells them apart.
        kept = {(keep.points, dice): keep.dice for keep in reversed(found) for dice in (keep.next_dice, 0)}
        return tuple((keep.points, keep.next_dice) for keep in found), kept

    return {thrown: of(in_order(thrown)) for cup in _cups() for thrown in cup}
