"""A hand in play, drawn from one seat's view."""

from collections.abc import Sequence

from tablegames.core.seats import player_name
from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames.holdem.cards import FULL_BOARD
from tablegames.holdem.state import Action
from tablegames.holdem.view import Street, View
from tablegames.holdem.words import CATEGORY_NAMES
from tablegames_widgets.board import art
from tablegames_widgets.board.game_board import PICK
from tablegames_widgets.board.scene import Box, Cue, Scene
from tablegames_widgets.games.holdem import drawing
from tablegames_widgets.games.holdem.layout import SEAT_WIDTH, Layout, layout
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.games.holdem")
BOARD_PLACE = "board"
HAS_BUTTON = _("Has the button.")
OUT = _("Out")
_STREETS = {
    Street.PREFLOP: _("Before the flop"),
    Street.FLOP: _("Flop"),
    Street.TURN: _("Turn"),
    Street.RIVER: _("River"),
}
_ACTIONS = {
    Action.BLIND: _("Blind {chips}"),
    Action.CHECKED: _("Checked"),
    Action.CALLED: _("Called {chips}"),
    Action.BET: _("Bet {chips}"),
    Action.RAISED: _("Raise {chips}"),
    Action.FOLDED: _("Folded"),
}


def counted_cards(view: View) -> set[str]:
    """The five cards of the hand that wins the main pot, or of each hand that shares it."""
    if view.result is None:
        return set()
    hands = (view.result.hands[seat] for seat in view.result.awards[0].winners)
    return {card for hand in hands if hand for card in hand.cards}


def winnings(view: View, seat: int) -> int:
    awards = view.result.awards if view.result else ()
    return sum(award.shares[award.winners.index(seat)] for award in awards if seat in award.winners)


def status(view: View, number: int) -> Message | None:
    """What a seat last did, or the kind of hand that it showed."""
    seat = view.seats[number]
    if view.result and (hand := view.result.hands[number]):
        return CATEGORY_NAMES[hand.category]
    if seat.out:
        return OUT
    if view.result and seat.contending:
        return None
    if seat.all_in:
        return _("All-in {chips}", chips=seat.bet) if seat.bet else _("All-in")
    return _ACTIONS[seat.action](chips=seat.bet) if seat.action else None


def seat_label(view: View, number: int, name: Words) -> Message:
    seat, doing, won = view.seats[number], status(view, number), winnings(view, number)
    return sentences(
        _.plural("{name}: 1 chip.", "{name}: {count} chips.", seat.stack, name=name),
        HAS_BUTTON if number == view.button else None,
        _("Cards: {cards}.", cards=drawing.card_names(seat.cards)) if seat.cards else None,
        verbatim("{status}.", status=doing) if doing else None,
        _("Wins {chips}.", chips=won) if won else None,
    )


def table_scene(view: View, names: Sequence[Words], narrow: bool, last_mover: int | None) -> Scene:
    plan = layout(len(view.seats), view.viewer or 0, narrow)
    pots = [award.pot.chips for award in view.result.awards] if view.result else [pot.chips for pot in view.pots]
    total = _("Pot {chips}", chips=sum(pots) if view.result else view.pot)
    shared = sentences(drawing.Group(drawing.BOARD_NAME, view.board).label, verbatim("{pot}.", pot=total))
    labels = [seat_label(view, number, name) for number, name in enumerate(names)]
    scene = Scene(plan.width, plan.height, sentences(shared, *labels))
    scene.back(art.table(plan.width, plan.height), _heading(view, plan), _pot(plan, total, pots))
    counted, (centre, _y) = counted_cards(view), plan.pot
    for index in range(FULL_BOARD):
        x = centre + (index - 2) * 62
        if index < len(view.board):
            drawing.put_card(scene, view.board[index], x, plan.board_y, counted=counted)
        else:
            scene.back(drawing.gap(x, plan.board_y))
    scene.place(BOARD_PLACE, Box.around(centre, plan.board_y, 314, 88), shared)
    for number, box in enumerate(plan.seats):
        _draw_seat(scene, view, number, names[number], box, counted)
        scene.place(str(number), box, labels[number], last=number == last_mover, radius=10)
    return scene


def _heading(view: View, plan: Layout) -> Node:
    hand = _("Hand {hand}", hand=view.hand)
    if view.last_hand and view.last_hand > 1:
        hand = _("Hand {hand} of {last}", hand=view.hand, last=view.last_hand)
    blinds = _("Blinds {small}/{big}", small=view.blinds[0], big=view.blinds[1])
    return [
        art.text([hand, " · ", _STREETS[view.street]], 22, 24, 14, anchor="start"),
        art.text(blinds, plan.width - 22, 24, 14, anchor="end"),
    ]


def _pot(plan: Layout, total: Message, pots: Sequence[int]) -> Node:
    x, y = plan.pot
    well = art.well(Box.around(x, y, 124, 38))
    if len(pots) < 2:
        return [well, art.text(total, x, y, 18, bold=True)]
    parts = _("in {number} pots", number=len(pots))
    return [well, art.text(total, x, y - 8, 16, bold=True), art.text(parts, x, y + 9, 14)]


def _plate(box: Box) -> Box:
    return Box(box.x + 3, box.y + 70, box.width - 6, 40)


def _button(plate: Box) -> Node:
    x, y = plate.x + 10, plate.y + 32
    disc = el("circle", cx=x, cy=y, r=11, fill="#fff", stroke=art.INK, stroke_width=2)
    return [disc, art.text("B", x, y, 15, art.INK, bold=True)]


def _draw_seat(scene: Scene, view: View, number: int, name: Words, box: Box, counted: set[str]) -> None:
    seat, plate, x = view.seats[number], _plate(box), box.centre[0]
    scale = 0.8 if box.width == SEAT_WIDTH else 0.7
    for index, side in enumerate((-1, 1)):
        at = x + side * (drawing.WIDTH * scale / 2 + 2), box.y + 37
        if seat.cards and seat.contending:
            drawing.put_card(scene, seat.cards[index], *at, scale, counted)
        elif seat.cards:
            scene.piece(seat.cards[index], *at, el("g", drawing.face(seat.cards[index], scale), opacity=0.45))
        elif seat.dealt and seat.contending:
            scene.piece(f"back{number}", *at, drawing.back(scale))
    won = winnings(view, number)
    scene.back(art.nameplate(plate, name, verbatim("{chips}", chips=seat.stack), on_turn=number == view.turn))
    if number == view.button:
        scene.front(_button(plate))
    if doing := status(view, number):
        line = Box.around(x, box.y + 122, box.width - 6, 20)
        scene.back(line.rect(rx=10, fill="#f3e2b3") if seat.bet else None)
        scene.back(art.text(doing, *line.centre, 14, art.INK if seat.bet else art.ON_CLOTH))
    if won:
        prize = Box.around(x, box.y + 61, 70, 20)
        scene.front(prize.rect(rx=10, fill=art.GOLD, stroke=art.INK))
        scene.front(art.text(verbatim("{won:+}", won=won), *prize.centre, 15, art.INK, bold=True))


def seats_scene(names: Sequence[str], picked: Sequence[str], *, ordered: bool, narrow: bool) -> Scene:
    """A table between hands, for picking seats. Each name is a seat's number and "#seat", "#button" or "#out"."""
    plan = layout(len(names), 0, narrow)
    scene = Scene(plan.width, plan.height - 30, _("The seats, in the order of play."))
    x, y = plan.width / 2, plan.board_y - 28
    arrow = el("path", d="M-24 24A34 34 0 1 1 24 24m2 -15l-2 15l15 -2", transform=f"translate({x:g} {y:g})")
    scene.back(art.table(scene.width, scene.height))
    scene.back(el("g", arrow, fill="none", stroke=drawing.FAINT, stroke_width=4, stroke_linecap="round"))
    for number, (name, seat) in enumerate(zip(names, plan.seats, strict=True)):
        plate, role = Box(seat.x + 6, seat.y + 24, seat.width - 12, 52), name.partition("#")[2]
        scene.back(art.nameplate(plate, player_name(number), OUT if role == "out" else None))
        if role == "button":
            scene.front(_button(plate._replace(y=plate.y + 18)))
        detail = {"button": HAS_BUTTON, "out": OUT}.get(role)
        label = sentences(verbatim("{name}.", name=player_name(number)), detail)
        scene.place(PICK + name, plate, label, cue=Cue.SELECTED if name in picked else None)
        if ordered and name in picked:
            scene.front(el("circle", cx=plate.centre[0], cy=plate.y - 16, r=12, fill=art.GOLD))
            scene.front(art.text(picked.index(name) + 1, plate.centre[0], plate.y - 16, 15, art.INK, bold=True))
    return scene
