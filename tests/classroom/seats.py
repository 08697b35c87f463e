"""Pupils at a table, each with a page of their own."""

from tablegames.classroom.tables import Chair
from tablegames.core.advice import Level, strategy_for
from tablegames.core.seats import Seat
from tablegames.play.table import START
from tests.classroom.rooms import pupil_in

NAMES = ["Ana", "<b>Ben</b>", "Carla", "Dani"]


def lay_table(room, match, people=(0, 1)):
    """The table's id, and a page at it for each of these seats. The computer has the others."""
    numbers = {seat: room.places.add(NAMES[seat], listed=True) for seat in people}
    table = room.tables.gather(match.game, [Chair(numbers.get(seat)) for seat in range(match.game.players)]).id
    room.tables.start(table, "gentle")
    seats = [Seat("person" if seat in people else "gentle") for seat in range(match.game.players)]
    room.tables.open(table).log.put(START, match.saved(seats))
    return table, [at_table(room, number, table) for number in numbers.values()]


def at_table(room, number, table):
    page = pupil_in(room, number, "en")
    page.send(type="press", target=f"games:open:{table}")  # at home it has opened already
    return page


def hear(*pages):
    """Each takes in what the others have done, and lets the computer move."""
    for page in (*pages, *pages):
        page.send(type="ping")
        while "continue" in page.targets() or page.screen.runs_on:
            page.press("continue") if "continue" in page.targets() else page.send(type="tick")


def play_out(pages, rng):
    hear(*pages)
    while pages[0].match.seat is not None:
        mover = next(page for page in pages if page.screen.active)
        for move in strategy_for(mover.match.game).choose(
            mover.screen.view(), Level.STRONG if mover.match.game.id == "rummy" else Level.GENTLE, rng
        ):
            mover.play(move)
        hear(*pages)
