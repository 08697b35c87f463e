"""The one move generator, shared by the rules, the odds and the opponent."""

from collections.abc import Callable

from tablegames.checkers.state import ALL, BLACK, FAR_ROW, Position

Hop = tuple[int, int, int]
"""The bits of the square left, the square reached and the piece captured (0 for a step)."""


def jumps(position: Position, movers: int) -> list[Hop]:
    """The single jumps open to the pieces in `movers`."""
    mine, theirs, kings, seat = position
    empty = ALL ^ mine ^ theirs
    rising, falling = (movers, movers & kings) if seat == BLACK else (movers & kings, movers)
    found = []
    for shift in (4, 5):
        ends = ((rising << shift) & theirs) << shift & empty
        while ends:
            end = ends & -ends
            ends ^= end
            found.append((end >> 2 * shift, end, end >> shift))
        ends = ((falling >> shift) & theirs) >> shift & empty
        while ends:
            end = ends & -ends
            ends ^= end
            found.append((end << 2 * shift, end, end << shift))
    return found


def can_jump(position: Position) -> bool:
    """Whether `jumps` would find any, for the search's inner loop."""
    mine, theirs, kings, seat = position
    rising, falling = (mine, mine & kings) if seat == BLACK else (mine & kings, mine)
    up = (rising << 4 & theirs) << 4 | (rising << 5 & theirs) << 5
    return (up | (falling >> 4 & theirs) >> 4 | (falling >> 5 & theirs) >> 5) & (ALL ^ mine ^ theirs) != 0


def steps(position: Position) -> list[Hop]:
    mine, theirs, kings, seat = position
    empty = ALL ^ mine ^ theirs
    rising, falling = (mine, mine & kings) if seat == BLACK else (mine & kings, mine)
    found = []
    for shift in (4, 5):
        ends = rising << shift & empty
        while ends:
            end = ends & -ends
            ends ^= end
            found.append((end >> shift, end, 0))
        ends = falling >> shift & empty
        while ends:
            end = ends & -ends
            ends ^= end
            found.append((end << shift, end, 0))
    return found


def random_step(position: Position, random: Callable[[], float]) -> Hop | None:
    """One of the `steps`, each as likely as the others, picked without listing them. None if there is none."""
    mine, theirs, kings, seat = position
    empty = ALL ^ mine ^ theirs
    rising, falling = (mine, mine & kings) if seat == BLACK else (mine & kings, mine)
    ends = rising << 4 & empty, falling >> 4 & empty, rising << 5 & empty, falling >> 5 & empty
    if not (total := ends[0].bit_count() + ends[1].bit_count() + ends[2].bit_count() + ends[3].bit_count()):
        return None
    skipped, way = int(random() * total), 0
    while skipped >= (count := ends[way].bit_count()):
        skipped, way = skipped - count, way + 1
    left = ends[way]
    while skipped:
        skipped, left = skipped - 1, left & left - 1
    end, shift = left & -left, 4 + way // 2
    return end << shift if way % 2 else end >> shift, end, 0


def hops(position: Position, must_capture: bool, jumping: int = 0) -> list[Hop]:
    """Every legal next step or jump."""
    captures = jumps(position, jumping or position[0])
    return captures if jumping or (captures and must_capture) else captures + steps(position)


def after(position: Position, hop: Hop) -> tuple[Position, int]:
    """The position after a hop, and the piece that must jump on (0 once the turn has passed)."""
    mine, theirs, kings, seat = position
    start, end, taken = hop
    mine ^= start | end
    theirs ^= taken
    kings &= ~taken
    if kings & start:
        kings ^= start | end
    elif end & FAR_ROW[seat]:
        return (theirs, mine, kings | end, 1 - seat), 0
    if taken and jumps((mine, theirs, kings, seat), end):
        return (mine, theirs, kings, seat), end
    return (theirs, mine, kings, 1 - seat), 0


def turns(position: Position, must_capture: bool, jumping: int = 0) -> list[tuple[tuple[Hop, ...], Position]]:
    """Every whole move, with the position that it leaves."""
    found: list[tuple[tuple[Hop, ...], Position]] = []
    for hop in hops(position, must_capture, jumping):
        reached, going_on = after(position, hop)
        if going_on:
            found += [((hop, *rest), end) for rest, end in turns(reached, must_capture, going_on)]
        else:
            found.append(((hop,), reached))
    return found
