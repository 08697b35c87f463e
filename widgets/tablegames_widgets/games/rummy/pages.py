"""A table too crowded for a phone is shown a page at a time. This says which set must be in view."""

from dataclasses import dataclass

from tablegames.rummy.state import Move, Place, Shift, View
from tablegames.rummy.tiles import Table
from tablegames_widgets.board.game_board import BoardView
from tablegames_widgets.games.rummy.moving import place_in

PAGE = "page:"


def page_target(page: range) -> str:
    """A page is named by the number of its first set."""
    return f"{PAGE}{page.start + 1}"


def page_with(pages: list[range], row: int) -> range:
    return next((page for page in pages if row in page), pages[-1])


@dataclass
class Focus:
    """The set whose page is shown. A page that the learner turns to stays until the table changes or a move fails."""

    row: int = 0
    _table: Table = ()

    def follow(self, seen: BoardView[Move, View]) -> None:
        working = seen.view.working
        changed = [row for row, tiles in enumerate(working) if tiles not in self._table]
        marked = [place.row for mark in (seen.refusal.marks if seen.refusal else ()) if (place := place_in(mark))]
        if marked:
            self.row = marked[0]
        elif changed:
            target = next((move.target for move in reversed(seen.recent) if isinstance(move, Shift)), None)
            aim = target.row if isinstance(target, Place) else len(working)
            self.row = min(changed, key=lambda row: abs(row - aim))
        self._table = working
