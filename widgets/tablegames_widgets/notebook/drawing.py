"""Draws a match as an SVG file."""

from collections.abc import Sequence
from dataclasses import replace

from tablegames.core.arguments import listed
from tablegames.core.errors import BadInput, IllegalMove, quoted
from tablegames.core.game import checked_text
from tablegames.core.match import AnyMatch, Match
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog, language_code
from tablegames.play.free_screen import FreeScreen
from tablegames.play.still_screen import StillScreen
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.scene import Place, Scene, arrow
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.board.still import seen_on
from tablegames_widgets.registry import board_type

_ = Catalog("tablegames_widgets.notebook")


def draw(
    match: AnyMatch,
    seat: int | None = 0,
    language: str = "en",
    *,
    arrows: Sequence[object] = (),
    marks: Sequence[object] = (),
) -> Svg:
    """The board as one seat sees it, or with `seat=None` an onlooker: a `str` of SVG that a notebook shows.

    Each of the `arrows` is a move, or a pair of places. Each of the `marks` is a place.
    """
    if not isinstance(match, Match):
        raise BadInput(_('Give a match, such as new_match("checkers"), not {value}.', value=quoted(match)))
    language, seat = language_code(language), checked_seat("seat", seat, match)
    board = board_type(match.game.id)(match.game)
    scene = board.draw(seen_on(StillScreen(match, seat), narrow=False))
    paths = []
    for each in listed("arrows", arrows):
        if type(each) in (tuple, list) and len(each) == 2:
            scene.front(arrow(*(_place(scene, name) for name in each)))
        else:
            paths += _paths(board, match, seat, scene, each)
    marked = [_place(scene, name).name for name in listed("marks", marks)]
    return standalone(scene.svg(marks=marked, paths=paths), language)


def checked_seat(name: str, seat: object, match: AnyMatch) -> int | None:
    return None if seat is None else read_whole(name, seat, 0, match.game.players - 1)


def _place(scene: Scene, name: object) -> Place:
    if str(name) not in scene.places:
        problem = _("This board has no place called {name}. It has {places}.")
        raise BadInput(problem(name=quoted(str(name)), places=list(scene.places) or _("none")))
    return scene.places[str(name)]


def _paths(board: AnyBoard, match: AnyMatch, seat: int | None, scene: Scene, move: object) -> list[list[str]]:
    """The places that are tapped for each step of a move, up to the first step that is refused."""
    if match.seat is None or (match.game.hidden and seat != match.seat):
        raise BadInput(_("A move can be drawn only for a seat that sees the pieces on turn."))
    ahead, paths = match.copy_at(len(match.events)), []
    for step in match.game.read_moves(match.state, checked_text(str(move), _("A move"))):
        seen = seen_on(FreeScreen(ahead, None), narrow=False)
        paths.append(path := [tap for tap in board.taps(seen, str(step)) if tap in scene.places])
        # Whether a step is an arrow depends on the piece that is there by then.
        if path and (start := board.draw(seen).places.get(path[0])):
            scene.places[path[0]] = replace(scene.places[path[0]], drag=start.drag)
        try:
            ahead.play(step)
        except IllegalMove:
            break
    if not any(paths):
        raise BadInput(_("{move} is made with a button, so the board has nothing to point at.", move=quoted(str(move))))
    return paths
