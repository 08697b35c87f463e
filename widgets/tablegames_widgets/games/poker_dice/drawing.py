"""The ladder and the players' markers."""

from collections.abc import Mapping
from math import ceil

from tablegames.core.seats import player_name
from tablegames.core.text import Catalog
from tablegames.poker_dice.hands import FACES, Category, shown
from tablegames.poker_dice.rules import PokerDice
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.games.poker_dice import faces
from tablegames_widgets.runtime.markup import Node

_ = Catalog("tablegames_widgets.games.poker_dice")
FADED = "#b9cfcd"
EXAMPLES = dict(zip(Category, ("", "KK", "KKJJ", "9TJQ", "KKK", "9TJQK", "KKKJJ", "KKKK", "KKKKK"), strict=True))


def marker(seat: int, *, moving: bool = False) -> Node:
    """A player's numbered counter. It is square while their hand can still change."""
    shape = Box.around(0, 0, 19, 19).rect(
        rx=3 if moving else 10, fill=art.GOLD if moving else art.IVORY, stroke=art.INK
    )
    return [shape, art.text(seat + 1, 0, 0, 14, art.INK, bold=True)]


def draw_ladder(scene: Scene, box: Box, game: PokerDice, hands: Mapping[int, str], moving: int | None) -> None:
    """A rung for each kind of hand, with the markers of those who have it. The better hand is further right."""
    height, roomy = box.height / len(game.ladder), box.width < 300
    ranks = {seat: game.rank(dice) for seat, dice in hands.items()}
    right = box.x + box.width
    scene.back(art.well(box))
    for row, category in enumerate(reversed(game.ladder)):
        rung = Box(box.x, box.y + row * height, box.width, height)
        y, seats = rung.centre[1], [seat for seat, rank in ranks.items() if rank.category is category]
        if seats:
            scene.back(rung.rect(fill="#ffffff1f"))
        scene.back(Box(rung.x, rung.y + height - 1.5, rung.width, 3).rect(fill=art.WOOD_LIGHT))
        name_y, line_y = (y - 10, y + 9) if roomy else (y, y)
        scene.back(art.text(category.heading, rung.x + 12, name_y, 14, art.ON_CLOTH, anchor="start", bold=bool(seats)))
        scene.back(
            art.text(shown(EXAMPLES[category]), rung.x + (12 if roomy else 142), line_y, 14, FADED, anchor="start")
        )
        for place, seat in enumerate(sorted(seats, key=ranks.__getitem__, reverse=True)):
            scene.piece(f"marker-{seat}", right - 18 - 18 * place, line_y - 1, marker(seat, moving=seat == moving))
    scene.back([Box(x, box.y - 3, 6, box.height + 8).rect(rx=3, fill=art.WOOD_LIGHT) for x in (box.x - 1, right - 5)])


def picture() -> Scene:
    scene = Scene(420, 280, _("Five poker dice: a ten, a jack, a queen, a king and an ace."))
    scene.back(art.table(scene.width, scene.height))
    for face, x, y, turn in (
        ("T", 92, 88, -13),
        ("J", 210, 78, 6),
        ("Q", 328, 92, 15),
        ("K", 148, 196, -6),
        ("A", 274, 198, 10),
    ):
        scene.piece(face, x, y, faces.die(face, 92), turn=turn)
    return scene


def set_up(players: int) -> Scene:
    """The dice, and under them a place on the score sheet for each player."""
    scene = Scene(400, 114 + 36 * ceil(players / 3), _("Five poker dice, shared by {count} players.", count=players))
    scene.back(art.table(scene.width, scene.height), faces.in_a_row(FACES[1:], 58, 200, 54))
    for seat in range(players):
        row, column = divmod(seat, 3)
        x = 200 + 122 * (column - (min(3, players - 3 * row) - 1) / 2)
        scene.back(art.nameplate(Box.around(x, 113 + 36 * row, 116, 30), player_name(seat), on_turn=seat == 0))
    return scene


def empty_spot(x: float, y: float) -> Node:
    return Box.around(x, y, 58, 58).rect(rx=10, fill="none", stroke=FADED, stroke_dasharray="4 6")
