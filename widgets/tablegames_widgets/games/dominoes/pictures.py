"""The pictures of the explorations of dominoes."""

from tablegames.core.exploration import Exploration
from tablegames.core.text import Catalog
from tablegames.dominoes.explorations.deals import Doubles, MissingNumber, TilesAgainstDice
from tablegames.dominoes.explorations.play import Duel, HeaviestFirst, Leading, RivalDraws, WholeHands
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import Tile
from tablegames_widgets.board import art
from tablegames_widgets.board.game_board import BoardView, lay_out
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.games.dominoes.drawing import loose
from tablegames_widgets.games.dominoes.table import TableDrawing

_ = Catalog("tablegames_widgets.games.dominoes")
YOU, RIVAL, LEADER = _("You"), _("Rival"), _("Leader")


def tile_or_dice(asked: TilesAgainstDice, tile: Tile) -> Scene:
    pieces = [art.Piece(art.die(face), 64, 64, str(face)) for face in tile] if asked.dice else [loose(tile)]
    return lay_out(pieces, narrow=True)


def hand(_exploration: Exploration[list[Tile]], tiles: list[Tile]) -> Scene:
    return lay_out([loose(tile) for tile in tiles], narrow=True)


def table_before_the_draw(draws: RivalDraws, narrow: bool) -> Scene:
    # The rival's tiles are drawn face down, so any of the right number will do.
    game, held = Dominoes(), " ".join(map(str, draws.rival(True).possible[: draws.size]))
    view = game.view(game.read_position(f"{draws.HAND} / {held}; line {draws.LINE}; seat 1"), 0)
    scene = TableDrawing(BoardView(view, 0, [YOU, RIVAL], [YOU, RIVAL], narrow=narrow), {}).scene
    scene.places.clear()
    return scene


def scoreboard(hands: WholeHands, duel: Duel) -> Scene:
    """The count at the end of a hand, as a bar for each seat."""
    (winners, pips), followed = duel[1], LEADER if isinstance(hands, Leading) else YOU
    names = [followed if seat == hands.followed(duel) else RIVAL for seat in range(hands.players)]
    scene = Scene(400, 36 + 28 * len(pips), _("Pips left in each hand: {pips}.", pips=list(pips)))
    scene.back(art.table(scene.width, scene.height))
    for seat, (name, count) in enumerate(zip(names, pips, strict=True)):
        y, length = 32 + 28 * seat, 2 + 170 * count / max(40, *pips)
        scene.back(art.text(name, 24, y, anchor="start"), Box(150, y - 8, length, 16).rect(rx=3, fill=art.IVORY))
        scene.back(art.text([count, " ★" * (seat in winners)], 158 + length, y, anchor="start", bold=True))
    return scene


PICTURES: PicturesByType = {
    TilesAgainstDice: Pictures(trial=tile_or_dice),
    Doubles: Pictures(trial=hand),
    MissingNumber: Pictures(trial=hand),
    RivalDraws: Pictures(trial=hand, question=table_before_the_draw),
    HeaviestFirst: Pictures(trial=scoreboard),
    Leading: Pictures(trial=scoreboard),
}
