"""The pictures of the explorations of dominoes."""

from tablegames.core.exploration import Exploration
from tablegames.core.match import Match
from tablegames.core.text import Catalog, Message
from tablegames.dominoes.explorations.deals import Doubles, MissingNumber, TilesAgainstDice
from tablegames.dominoes.explorations.play import Duel, HeaviestFirst, Leading, RivalDraws, WholeHands
from tablegames.dominoes.playout import tiles_in
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import Tile
from tablegames_widgets.board import art
from tablegames_widgets.board.game_board import BoardView, lay_out
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.dominoes.drawing import loose, tile_art
from tablegames_widgets.games.dominoes.table import DominoesBoardView, TableDrawing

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
    return _untouchable(BoardView(view, 0, [YOU, RIVAL], [YOU, RIVAL], narrow=narrow))


def table_after_the_deal(hands: WholeHands, narrow: bool) -> Scene:
    match = Match(Dominoes(players=hands.players), seed=0)
    leader = match.state.seat
    match.play(match.legal_moves()[0])
    names = [_followed(hands) if seat == leader else RIVAL for seat in range(hands.players)]
    return _untouchable(BoardView(match.view(leader), leader, names, names, narrow=narrow))


def tiles_left(hands: WholeHands, duel: Duel) -> Scene:
    """The end of a hand: each seat's tiles, and what they count."""
    winners, pips, left = duel[1]
    scene = Scene(400, 28 + 46 * len(pips), _("Pips left in each hand: {pips}.", pips=list(pips)))
    scene.back(art.table(scene.width, scene.height))
    for seat, tiles in enumerate(map(tiles_in, left)):
        y, name = 37 + 46 * seat, _followed(hands) if seat == hands.followed(duel) else RIVAL
        scene.back(art.text(name, 22, y, anchor="start"))
        scene.back(art.text(["★ " * (seat in winners), pips[seat]], 378, y, anchor="end", bold=True))
        step = min(23, 220 / max(1, len(tiles)))
        for index, tile in enumerate(tiles):
            scene.piece(str(tile), 125 + index * step, y, tile_art(tile, round(step / 1.15)))
    return scene


def _followed(hands: WholeHands) -> Message:
    return LEADER if isinstance(hands, Leading) else YOU


def _untouchable(seen: DominoesBoardView) -> Scene:
    scene = TableDrawing(seen, {}).scene
    scene.places.clear()
    return scene


PICTURES: PicturesByType = {
    TilesAgainstDice: Pictures(trial=tile_or_dice),
    Doubles: Pictures(trial=hand),
    MissingNumber: Pictures(trial=hand),
    RivalDraws: Pictures(trial=hand, question=table_before_the_draw),
    HeaviestFirst: Pictures(trial=tiles_left, question=table_after_the_deal),
    Leading: Pictures(trial=tiles_left, question=table_after_the_deal),
}
