"""A checkers position that is being set up."""

from typing import Annotated, Literal, Self

from msgspec import Meta, field

from tablegames.checkers.notation import MAX_PIECES, SIDE_NAMES, write_position
from tablegames.checkers.rules import Checkers
from tablegames.checkers.state import BIT, BLACK, FAR_ROW, SQUARE, WHITE, State, mask, squares_in
from tablegames.core.draft import Draft, Impossible
from tablegames.core.text import Catalog

_ = Catalog("tablegames.checkers")
Square = Annotated[int, Meta(ge=1, le=32)]
Side = Annotated[int, Meta(ge=BLACK, le=WHITE)]
Piece = Literal["b", "B", "w", "W"]
PIECES: dict[Piece, tuple[int, bool]] = {
    "b": (BLACK, False),
    "B": (BLACK, True),
    "w": (WHITE, False),
    "W": (WHITE, True),
}
"""Each piece's side, and whether it is a king."""


class CheckersDraft(Draft[Checkers, State]):
    pieces: dict[Square, Piece] = field(default_factory=dict)
    seat: Side = BLACK
    jumping: Square | None = None

    @classmethod
    def of(cls, game: Checkers, state: State) -> Self:
        pieces = {
            square: piece
            for piece, (side, king) in PIECES.items()
            for square in squares_in(state.pieces(side) & (state.kings if king else ~state.kings))
        }
        return cls(pieces, state.seat, SQUARE.get(state.jumping))

    @property
    def state(self) -> State:
        kings = mask(square for square, piece in self.pieces.items() if PIECES[piece][1])
        position = mask(self.squares(self.seat)), mask(self.squares(1 - self.seat)), kings, self.seat
        return State(position, BIT[self.jumping] if self.jumping else 0)

    def squares(self, side: int) -> list[int]:
        return sorted(square for square, piece in self.pieces.items() if PIECES[piece][0] == side)

    def fit(self, game: Checkers) -> None:
        if self.jumping not in self.squares(self.seat):
            self.jumping = None

    def position(self, game: Checkers) -> str:
        state = self.state
        for side in (BLACK, WHITE):
            if uncrowned := squares_in(state.pieces(side) & FAR_ROW[side] & ~state.kings):
                problem = _("A man on {square} would have been crowned. Make it a king, or take it off.")
                raise Impossible(problem(square=uncrowned[0]), *uncrowned)
            if (count := len(self.squares(side))) > MAX_PIECES:
                problem = _("{side}: {count} pieces, but a side has {limit} at most.")
                raise Impossible(problem(side=SIDE_NAMES[side], count=count, limit=MAX_PIECES))
        return write_position(state)
