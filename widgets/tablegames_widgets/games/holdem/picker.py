"""The calculator's table: the hands and the board above, and the deck to pick from below."""

from dataclasses import replace
from math import ceil

from tablegames.core.errors import BadInput
from tablegames.core.text import Catalog
from tablegames.holdem.cards import FULL_BOARD, HOLE_CARDS, RANKS, SUITS
from tablegames.holdem.deals import write_hands
from tablegames.holdem.explorations.calculator import Calculator
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.games.holdem import drawing
from tablegames_widgets.games.holdem.drawing import BOARD_NAME, Group, Spread

_ = Catalog("tablegames_widgets.games.holdem")
KEY_HEIGHT = 38
TOOLS = {"add": _("Add a hand"), "remove": _("Remove a hand"), "clear": _("Clear all")}


def _groups(calculator: Calculator) -> list[Group]:
    hands = [Group(name, hand, HOLE_CARDS) for name, hand in zip(calculator.names, calculator.held, strict=True)]
    return [*hands, Group(BOARD_NAME, calculator.shared, FULL_BOARD)]


def _open_group(calculator: Calculator) -> int | None:
    """The group that takes the next card, unless all are full."""
    groups = _groups(calculator)
    order = ((calculator.filling + step) % len(groups) for step in range(len(groups)))
    return next((number for number in order if len(groups[number].cards) < groups[number].room), None)


def pick(calculator: Calculator, target: str) -> Calculator:
    """Apply a tap on one of the places of `picker_scene`."""
    kind, _colon, name = target.partition(":")
    cards, filling = [group.cards for group in _groups(calculator)], _open_group(calculator)
    if kind == "gap":
        filling = int(name.partition(":")[0])
    elif kind == "clear":
        cards, filling = [()] * len(cards), 0
    elif kind == "add":
        cards, filling = [*cards[:-1], (), calculator.shared], len(calculator.held)
    elif kind == "remove":
        cards, filling = [*cards[:-2], calculator.shared], 0
    elif holders := [number for number, group in enumerate(cards) if name in group]:
        filling = holders[0]
        cards[filling] = tuple(card for card in cards[filling] if card != name)
    elif filling is None:
        raise BadInput(_("Every place is full. Tap a card on the table to take it back."))
    else:
        cards[filling] += (name,)
    return replace(calculator, hands=write_hands(cards[:-1]), board=" ".join(cards[-1]), filling=filling or 0)


def picker_scene(calculator: Calculator, narrow: bool) -> Scene:
    """Draw the table. Its places are the `TOOLS`, "gap:GROUP:PLACE", "held:CARD" and "deck:CARD"."""
    groups, filling = _groups(calculator), _open_group(calculator)
    spread = Spread(groups, 400 if narrow else 640, 0.8)
    columns = 7 if narrow else len(RANKS)
    rows_a_suit = ceil(len(RANKS) / columns)
    scene = spread.scene(below=len(SUITS) * rows_a_suit * KEY_HEIGHT + 52)
    for number, (group, boxes) in enumerate(zip(groups, spread.boxes, strict=True)):
        for at, box in enumerate(boxes):
            if at < len(group.cards):
                label = _("{name}: take back the {card}", name=group.name, card=drawing.card_name(group.cards[at]))
                scene.place(f"held:{group.cards[at]}", box, label)
            else:
                cue = Cue.SELECTED if number == filling and at == len(group.cards) else None
                scene.back(art.text("?", *box.centre, 22, drawing.FAINT, bold=True))
                scene.place(f"gap:{number}:{at}", box, _("{name}: unknown card", name=group.name), cue=cue)
    top, step = spread.height - 12, (scene.width - 32) / columns
    used = {card for group in groups for card in group.cards}
    for suit_number, suit in enumerate(SUITS):
        for index, rank in enumerate(reversed(RANKS)):
            row, column = divmod(index, columns)
            box = Box(16 + column * step, top + (suit_number * rows_a_suit + row) * KEY_HEIGHT, step, KEY_HEIGHT)
            _key(scene, rank + suit, box, taken=rank + suit in used)
    third = (scene.width - 32) / len(TOOLS)
    for index, (name, words) in enumerate(TOOLS.items()):
        box = Box(19 + index * third, scene.height - 54, third - 6, 36)
        scene.back(box.rect(rx=8, fill=art.CLOTH_DARK, stroke=drawing.FAINT), art.text(words, *box.centre, 14))
        scene.place(name, box, words)
    return scene


def _key(scene: Scene, card: str, box: Box, *, taken: bool) -> None:
    x, y = box.centre
    key, name = Box.around(x, y, box.width - 3, box.height - 4), drawing.card_name(card)
    if taken:
        scene.back(key.rect(rx=5, fill=art.CLOTH_DARK, stroke=drawing.FAINT, stroke_dasharray="4 4"))
    else:
        scene.back(key.rect(rx=5, fill=art.IVORY), drawing.rank_mark(card, x - 9, y, 18))
        scene.back(drawing.suit_mark(card, x + 11, y, 16))
    scene.place(f"deck:{card}", box, _("{card}, on the table", card=name) if taken else name)
