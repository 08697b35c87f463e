"""What each game supplies for the screen: how to draw a view, and what a tap means."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, ClassVar, Generic, TypeVar

from tablegames.core.errors import IllegalMove
from tablegames.core.game import AnyGame, M, V
from tablegames.core.match import Event, Match
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.board")
G = TypeVar("G", bound=AnyGame)
MOVE = "move:"
"""A target that starts with this plays the move that follows, with no call to `tap`."""
PICK = "pick:"


@dataclass(frozen=True)
class BoardView(Generic[M, V]):
    """All that a board may know."""

    view: V
    seat: int | None
    """Whose side the board is seen from; None while the hands are covered."""
    names: Sequence[Words]
    """Short enough for a nameplate. One may be "You"."""
    full_names: Sequence[Words]
    """For sentences in the third person."""
    legal: Sequence[M] = ()
    """Empty unless someone at this screen may move now. With friends and open hands, that need not be `seat`."""
    recent: Sequence[M] = ()
    """The steps of the latest player to move, for marking."""
    refusal: IllegalMove | None = None
    narrow: bool = False
    """True on a phone, where the board is about 340 pixels wide."""
    mover: int | None = None
    """The seat that made the `recent` steps."""

    def allows(self, move: str) -> bool:
        return any(str(each) == move for each in self.legal)


class GameBoard(ABC, Generic[G, M, V]):
    """Draws views and reads taps.

    It holds no rule, and no state but what is selected. Taps must build illegal moves too.
    """

    game_type: ClassVar[type[AnyGame]]
    tagline: ClassVar[Message]
    """One line for the home page."""
    rule_set: ClassVar[Message]
    """Shown under every board, because learners mistake a variant for a fault."""
    introduced: ClassVar[Mapping[str, str]] = {}
    """For each control, by its key or else its target, the id of the task that teaches it. Earlier tasks hide it."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.selected: list[str] = []

    @abstractmethod
    def draw(self, seen: BoardView[M, V]) -> Scene: ...

    @abstractmethod
    def tap(self, seen: BoardView[M, V], target: str) -> str | Message | None:
        """A move to try, a remark on a tap that means nothing yet, or None after a change of selection."""

    @abstractmethod
    def taps(self, seen: BoardView[M, V], move: str) -> list[str]:
        """The targets that make a move, legal or not, when nothing is selected. Arrows and tests follow them.

        "name=value" stands for typing a value in a field.
        """

    @classmethod
    @abstractmethod
    def picture(cls) -> Scene:
        """The game at a glance, about 3 wide by 2 high, for the home page and the top of the lesson."""

    def set_up_picture(self) -> Scene:
        """The table as it is laid out for this game's players, for the rules card."""
        names = [player_name(seat) for seat in range(self.game.players)]
        return self.draw(BoardView(Match(self.game, seed=0).view(0), 0, names, names, narrow=True))

    def controls(self, seen: BoardView[M, V]) -> list[Element]:
        """Buttons and fields under the board."""
        return []

    def commentary(self, seen: BoardView[M, V]) -> Node:
        """Sentences under the buttons, such as how a hand ended. They stay through pauses and questions."""
        return None

    def enter(self, seen: BoardView[M, V], name: str, value: str) -> None:
        """Take a new value for a field of `controls`."""

    def lift(self, seen: BoardView[M, V], target: str) -> None:
        self.selected = [target]

    def drop(self, seen: BoardView[M, V], target: str, onto: str) -> str | Message | None:
        self.lift(seen, target)
        return self.tap(seen, onto)

    def clear(self) -> None:
        """Drop the selection. It is called after every move, refused or not."""
        self.selected = []

    def memory(self) -> str:
        """What the learner has arranged for themselves, such as a rack's order. It outlasts an undo and a reload."""
        return ""

    def recall(self, memory: str) -> None:
        """Take up what `memory` gave. It may be damaged, or belong to another moment of the game."""

    def toggle(self, target: str) -> None:
        self.selected = [each for each in self.selected if each != target] + [target] * (target not in self.selected)

    def spell(self, view: V, moves: Sequence[M]) -> Words:
        """A choice as a hint names it. Override it where the notation has English words."""
        return " ".join(map(str, moves))

    def spell_choice(self, events: Sequence[Event[Any, M]]) -> Words:
        """The moves of a whole choice, as the review names it. Override it where they are parts of one move."""
        made = [(self.game.view(each.before, each.seat), each.move) for each in events if each.move is not None]
        return verbatim("{moves}", moves=[self.spell(view, [move]) for view, move in made])

    def piece(self, name: str) -> Piece:
        """One piece by its name, for tasks that pick or ask about pieces."""
        raise NotImplementedError(f"{self.game.id} draws no loose pieces")

    def draw_pieces(self, names: Sequence[str], picked: Sequence[str], *, ordered: bool, narrow: bool) -> Scene:
        """Loose pieces in rows. Each is a place called "pick:" and its name."""
        pieces = [self.piece(name.partition("#")[0]) for name in names]
        return lay_out(pieces, narrow=narrow, names=names, picked=picked, ordered=ordered)


AnyBoard = GameBoard[Any, Any, Any]


def move_button(seen: BoardView[Any, Any], move: str, label: Words, target: str | None = None) -> Element:
    """A move's button.

    It is bright when the move is legal, and can be pressed when not, so that the rule can be met.
    """
    return button(target or MOVE + move, label, primary=seen.allows(move), enabled=bool(seen.legal))


def lay_out(
    pieces: Sequence[Piece],
    *,
    narrow: bool = False,
    names: Sequence[str] = (),
    picked: Sequence[str] = (),
    ordered: bool = False,
) -> Scene:
    """Pieces in even rows on a table. With `names`, they can be picked."""
    width = 400 if narrow else 600
    widest = max(piece.width for piece in pieces)
    step_x = widest + max(14, widest // 8)  # whole hands need a clear gap between them
    step_y = max(piece.height for piece in pieces) + 26
    rows = ceil(len(pieces) / max(1, (width - 30) // step_x))
    columns = ceil(len(pieces) / rows)
    scene = Scene(width, rows * step_y + 50, _("On the table: {pieces}.", pieces=[piece.label for piece in pieces]))
    scene.back(art.table(scene.width, scene.height))
    for index, piece in enumerate(pieces):
        row, column = divmod(index, columns)
        in_row = min(columns, len(pieces) - row * columns)
        name = names[index] if names else str(index)
        x = width / 2 + (column - (in_row - 1) / 2) * step_x
        y = 27 + (row + 0.5) * step_y - (8 if name in picked else 0)
        box = Box.around(x, y + 1, piece.width + 8, piece.height + 10)
        scene.piece(name, x, y, piece.art, rolled=True)
        scene.place(PICK + name, box, piece.label, cue=Cue.SELECTED if name in picked else None)
        if name in picked:
            badge = picked.index(name) + 1 if ordered else "✓"
            # It stays clear of the corner, where cards and dice have their letter.
            scene.front(el("circle", cx=box.x, cy=box.y - 3, r=11, fill=art.GOLD))
            scene.front(art.text(badge, box.x, box.y - 3, 15, art.INK, bold=True))
    return scene
