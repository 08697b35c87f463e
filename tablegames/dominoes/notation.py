"""Moves and positions as text.

A move is `draw`, `pass` or a tile whose first number touches the line: `6-3`. It may name its end: `6-3 left`.
Without one it goes where it matches, and on the right if both ends do. The lead may be written either way round.
`6-3 beside 6-6` tries to branch from the side of a tile in the line, and is always refused.

A position is the hands, in the order of the seats, and then any of these fields, each after a semicolon:

    6-3 5-4 / 2-1 0-0; line 4-6 [6-6] 6-2*; seat 1; stock 3-3 1-0; scores 12 40

    line     From left to right. Brackets mark the tile that led (or else it is the highest), and a star the one laid
             last. Without a line, the lead is still to be made.
    seat     Who is on turn, counted from 0. Without it: seat 0, or whoever must lead.
    stock    Without it, every tile not named. With it, those tiles are out of the game: `stock none` is an empty stock.
    scores   Penalty points from earlier hands.

A hand with no tiles is `none`. A position does not record what earlier draws and passes revealed.

In pairs there is no stock, so the tiles not named are out of the game. No hand has more than was dealt, and partners
have the same score.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from tablegames.core.errors import BadInput, quoted
from tablegames.core.fields import read_fields
from tablegames.core.game import check_seats
from tablegames.core.text import Catalog
from tablegames.dominoes.state import (
    ENDS,
    HAND_SIZES,
    NUMBERS,
    PAIRS,
    TILES,
    Hand,
    Lay,
    Line,
    Move,
    State,
    Tile,
    hand_size,
)

_ = Catalog("tablegames.dominoes")
FIELDS = ("line", "seat", "stock", "scores")


def _words(text: str) -> list[str]:
    return re.sub(r"\s*[-–|]\s*", "-", text.lower()).replace(",", " ").split()


def read_tile(text: str) -> Tile:
    """A tile, the way round that it is written."""
    found = re.fullmatch(r"([0-9])-([0-9])", text)
    if not found or not {int(found[1]), int(found[2])} <= set(NUMBERS):
        raise BadInput(_("{text} is not a tile. Write two numbers from 0 to 6, as in 6-3.", text=quoted(text)))
    return Tile(int(found[1]), int(found[2]))


def read_tiles(text: str) -> Hand:
    words = _words(text)
    tiles = () if words == ["none"] else tuple(read_tile(word).upright for word in words)
    check_unique(tiles)
    return tiles


def write_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles)) or "none"


def check_unique(tiles: Iterable[Tile]) -> None:
    for tile, count in Counter(tile.upright for tile in tiles).items():
        if count > 1:
            raise BadInput(_("The set has only one {tile}, but it is named twice.", tile=tile))


def read_move(text: str) -> Move:
    words = _words(text)
    if words == ["draw"]:
        return "draw"
    if words == ["pass"]:
        return "pass"
    if len(words) == 3 and words[1] == "beside":
        return Lay(read_tile(words[0]), beside=read_tile(words[2]).upright)
    end = next((end for end in ENDS if words[1:] == [end]), None)
    if len(words) != (2 if end else 1) or "-" not in words[0]:
        raise BadInput(_("{text} is not a dominoes move. Write 6-3, 6-3 left, draw or pass.", text=quoted(text)))
    return Lay(read_tile(words[0]), end)


def read_hands(position: str) -> tuple[Hand, ...]:
    hands = position.partition(";")[0].split("/")
    if len(hands) not in HAND_SIZES:
        problem = _("{text} is not a dominoes position. Start with 2 to 6 hands, as in 6-3 5-4 / 2-1; line 6-6.")
        raise BadInput(problem(text=quoted(position)))
    return tuple(map(read_tiles, hands))


def read_line(text: str) -> Line:
    words = _words(re.sub(r"\s+(?=[\]*])|(?<=\[)\s+", "", text))
    tiles = tuple(read_tile(word.strip("[]*")) for word in words)
    check_unique(tiles)
    for left, right in pairwise(tiles):
        if left.second != right.first:
            raise BadInput(_("In the line, {left} and {right} do not match where they touch.", left=left, right=right))
    led, last = ([index for index, word in enumerate(words) if mark in word] for mark in "[*")
    if len(led) > 1 or last not in ([], [0], [len(tiles) - 1]):
        raise BadInput(_("Only one tile can have led, and the tile laid last must be at an end of the line."))
    highest = max(range(len(tiles)), key=lambda index: tiles[index].lead_rank, default=0)
    return Line(tiles, led[0] if led else highest, last[0] if last else None)


def leader(hands: tuple[Hand, ...]) -> int:
    return max(range(len(hands)), key=lambda seat: max(tile.lead_rank for tile in hands[seat]))


def read_position(text: str, players: int, partners: bool = False) -> State:
    hands, fields = read_hands(text), read_fields(text.partition(";")[2], FIELDS)
    check_seats(len(hands), players)
    line = read_line(fields.get("line", ""))
    named = [*(tile for hand in hands for tile in hand), *(tile.upright for tile in line.tiles)]
    usual_stock = () if partners else tuple(set(TILES).difference(named))
    stock = read_tiles(fields["stock"]) if "stock" in fields else usual_stock
    check_unique([*named, *stock])
    if hands.count(()) > bool(line.tiles):
        raise BadInput(_("Only a player who has laid their last tile can have an empty hand."))
    first = 0 if line.tiles else leader(hands)
    (seat,) = _read_numbers(fields, "seat", 1, players - 1) or (first,)
    if not line.tiles and seat != first:
        raise BadInput(_("With no line yet, seat {seat} must lead.", seat=first))
    totals = _read_numbers(fields, "scores", players, 9999) or (0,) * players
    if partners:
        _check_pairs(hands, stock, totals)
    return State(hands, frozenset(stock), tuple((frozenset(),) * len(hand) for hand in hands), totals, line, seat)


def _check_pairs(hands: tuple[Hand, ...], stock: Hand, totals: tuple[int, ...]) -> None:
    if stock:
        raise BadInput(_("A game in pairs has no stock."))
    if max(map(len, hands)) > (size := hand_size(len(hands), partners=True)):
        raise BadInput(_("In pairs nobody draws, so a hand has {size} tiles at most.", size=size))
    for one, other in PAIRS:
        if totals[one] != totals[other]:
            problem = _("Seats {one} and {other} are partners, so their scores must be the same.")
            raise BadInput(problem(one=one, other=other))


def _read_numbers(fields: dict[str, str], name: str, count: int, high: int) -> tuple[int, ...]:
    if name not in fields:
        return ()
    words = _words(fields[name])
    if len(words) != count or not all(re.fullmatch("[0-9]{1,4}", word) and int(word) <= high for word in words):
        problem = _.plural(
            "{name} takes one number from 0 to {high}.", "{name} takes {count} numbers from 0 to {high}.", count
        )
        raise BadInput(problem(name=name, high=high))
    return tuple(map(int, words))


def write_position(state: State) -> str:
    parts, line = [" / ".join(map(write_tiles, state.hands))], state.line
    if line.tiles:
        words = (
            (f"[{tile}]" if index == line.led else str(tile)) + "*" * (index == line.last)
            for index, tile in enumerate(line.tiles)
        )
        parts.append(f"line {' '.join(words)}")
    parts.append(f"seat {state.seat}")
    if state.boxed:
        parts.append(f"stock {write_tiles(sorted(state.stock))}")
    if any(state.totals):
        parts.append(f"scores {' '.join(map(str, state.totals))}")
    return "; ".join(parts)
