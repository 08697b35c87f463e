"""The coach and the opponents.

The coach plays as many tiles as the rules allow, every turn. That count is exact, but it makes no claim that holding a
tile back is never wiser. The steady level adds to the table's sets and never rearranges them.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from random import Random

from tablegames.core.advice import Advice, Level, Loss, Strategy
from tablegames.core.errors import IllegalMove
from tablegames.core.text import Catalog, Message, sentences
from tablegames.rummy.openings import points_up_to
from tablegames.rummy.rules import Rummy
from tablegames.rummy.shifts import shifts_to
from tablegames.rummy.solver import basic_sets, best_table
from tablegames.rummy.state import Lay, Move, Shift, Turn, View
from tablegames.rummy.tiles import Table, faces, fitted, penalty, readings, spoken_row
from tablegames.rummy.turns import finished, laid

_ = Catalog("tablegames.rummy")
OVERLOOKED = 0.25
"""The share of its rack that the gentle level fails to notice on a turn."""
SETS_NOTICED = 3

# Conventions for the chart of chances, not measurements.
RACK_POWER = 0.5
"""A seat's chance of the hand falls with this power of the number of tiles that it has to lay."""
TYPICAL_RACK = 35
FUTURES = 200


@dataclass(frozen=True)
class RummyStrategy(Strategy[Rummy, Move, View]):
    """Values are tiles played this turn."""

    costly = 2

    def advice(self, view: View) -> list[Advice[Move]]:
        return list(_advice(self.game, view.turn, view.pool > 0))

    def lesser_choice(self, view: View, level: Level, rng: Random) -> tuple[Move, ...]:
        start = view.turn.put_back()
        table = _glanced(self.game, start, rng) if level is Level.GENTLE else _best(self.game, start, rearrange=False)
        return _laying(view.turn, table) if table != view.table else _not_laying(view.turn, view.pool > 0)

    def whole_moves(self, view: View) -> list[Move] | None:
        """Drawing or passing; each lay of one set or one tile; and the most tiles, without and with rearranging."""
        turn = view.turn
        if turn.played:
            return None
        start, lays = turn.put_back(), []
        most = (_best(self.game, start, rearrange=False), _best(self.game, start))
        for table in dict.fromkeys((*_small_lays(start), *most)):
            with suppress(IllegalMove):
                finished(laid(start, table), self.game.opening)
                lays.append(Lay(table))
        return [*_not_laying(turn, view.pool > 0), *lays]

    def cost(self, view: View, move: Move) -> float:
        """What a move gives up. Nothing is lost until the turn ends, since every shift can be taken back."""
        if isinstance(move, Shift) or move == "reset":
            return 0.0
        turn = laid(view.turn, move.table) if isinstance(move, Lay) else view.turn
        return self.advice(view)[0].value - turn.played.total()

    def loss(self, view: View, cost: float) -> Loss:
        return Loss(
            cost, _.plural("You could have laid one tile more.", "You could have laid {count} tiles more.", int(cost))
        )

    def chances(self, view: View, seat: int) -> float:
        """Each seat's rough chance to win, from the sizes of the racks."""
        game, seats = self.game, range(self.game.players)
        if (winners := _decided(game, view)) is not None:
            return (seat in winners) / len(winners)
        weights = _hand_weights(game, view)
        if game.hands == 1:
            return weights[seat] / sum(weights)
        rng, share = Random(0), 0.0
        for _future in range(FUTURES):
            scores = list(view.scores)
            for hand in range(view.hand + bool(view.result), game.hands + 1):
                (winner,) = rng.choices(seats, weights if hand == view.hand else None)
                scores[winner] += sum(round(rng.expovariate(1 / TYPICAL_RACK)) + 1 for _rival in seats[1:])
            share += (scores[seat] == max(scores)) / scores.count(max(scores))
        return share / FUTURES


def _decided(game: Rummy, view: View) -> list[int] | None:
    if view.result is None or view.hand < game.hands:
        return None
    return [seat for seat, score in enumerate(view.scores) if score == max(view.scores)]


def _hand_weights(game: Rummy, view: View) -> list[float]:
    if view.result or not (view.working or all(view.sizes)):
        return [1.0] * game.players
    turn, sizes = view.turn.put_back(), list(view.sizes)
    sizes[view.seat] += view.turn.played.total()
    if view.viewer == view.seat and _count(turn, _best(game, turn)) == len(turn.rack):
        return [float(seat == view.seat) for seat in range(game.players)]
    return [size**-RACK_POWER for size in sizes]


def _best(game: Rummy, start: Turn, rearrange: bool = True) -> Table:
    return best_table(start.rack, start.table, start.opened, game.opening, rearrange)


def _small_lays(start: Turn) -> Iterator[Table]:
    table, held = start.table, faces(start.rack)
    yield from ((*table, row) for row in basic_sets() if faces(row) <= held)
    for (index, row), tile in product(enumerate(table), held if start.opened else ()):
        at = fitted(row, tile)
        if readings(longer := (*row[:at], tile, *row[at:])):
            yield (*table[:index], longer, *table[index + 1 :])


def _glanced(game: Rummy, start: Turn, rng: Random) -> Table:
    """A beginner's lay: it overlooks some of the rack, and adds only to the newest sets on the table."""
    rack = tuple(tile for tile in start.rack if rng.random() >= OVERLOOKED)
    older, newest = start.table[:-SETS_NOTICED], start.table[-SETS_NOTICED:]
    return older + _best(game, Turn(rack, newest, newest, start.opened), rearrange=False)


def _count(turn: Turn, table: Table) -> int:
    return sum(map(len, table)) - sum(map(len, turn.table))


def _laying(turn: Turn, table: Table) -> tuple[Move, ...]:
    return (*shifts_to(turn, table), "end")


def _not_laying(turn: Turn, can_draw: bool) -> tuple[Move, ...]:
    last: Move = "draw" if can_draw else "pass"
    return ("reset", last) if turn.played else (last,)


@lru_cache(maxsize=256)
def _advice(game: Rummy, turn: Turn, can_draw: bool) -> tuple[Advice[Move], ...]:
    start = turn.put_back()
    best = _best(game, start)
    # One lay for each number of tiles. The player's own comes first, so that a right answer is never improved on.
    lays: dict[int, tuple[tuple[Move, ...], Table]] = {}
    with suppress(IllegalMove):
        lays[turn.played.total()] = (("end",), finished(turn, game.opening))
    for table in (best, _best(game, start, rearrange=False)) if best != turn.table else ():
        if _count(turn, table) not in (0, *lays):
            lays[_count(turn, table)] = (_laying(turn, table), table)
    found = [
        Advice(moves, count, reason_for(start, table), _figure(count), exact=True)
        for count, (moves, table) in sorted(lays.items(), reverse=True)
    ]
    reason = _idle_reason(game, start, _count(turn, best))
    return (*found, Advice(_not_laying(turn, can_draw), 0, reason, _figure(0), exact=True))


def _figure(count: int) -> Message:
    return _.plural("lays one tile", "lays {count} tiles", count)


def reason_for(start: Turn, table: Table) -> Message:
    played = faces(*table) - faces(*start.table)
    tiles, left = spoken_row(tuple(played.elements())), faces(start.rack) - played
    if not start.opened:
        points = sum(readings(row)[0].points for row in table[len(start.table) :])
        how = _("It opens with {tiles}, which add up to {points}.", tiles=tiles, points=points)
    elif broken := [old for old in start.table if not any(faces(old) <= faces(row) for row in table)]:
        how = _("It takes tiles from {sets} to make room for {tiles}.", tiles=tiles, sets=[*map(spoken_row, broken)])
    else:
        how = _("It plays {tiles} without breaking up a set.", tiles=tiles)
    if not left:
        return sentences(how, _("That empties your rack and wins the hand."))
    return sentences(how, _("The tiles that you keep count {points}.", points=penalty(left.elements())))


def _idle_reason(game: Rummy, start: Turn, most: int) -> Message:
    if most:
        return _.plural("It misses a tile that you could lay.", "It misses {count} tiles that you could lay.", most)
    if start.opened:
        return _("None of your tiles can be laid, however the table is rearranged.")
    if points := points_up_to(start.rack, max(1, game.opening)):
        return _(
            "Your sets add up to {points} at most, and opening takes {needed}.", points=points, needed=game.opening
        )
    return _("Your rack holds no run and no group, so you cannot open yet.")


STRATEGY = RummyStrategy
