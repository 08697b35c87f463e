"""Hold'em: a button for each move, and a field for the size of a bet."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import ClassVar

from tablegames.core.errors import BadInput
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.holdem.cards import printed, read_cards
from tablegames.holdem.narration import pot_name
from tablegames.holdem.notation import read_move
from tablegames.holdem.pots import Result
from tablegames.holdem.rules import Holdem
from tablegames.holdem.state import Action, Kind, Move
from tablegames.holdem.view import View
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.game_board import MOVE, PICK, BoardView, GameBoard
from tablegames_widgets.board.scene import Cue, Scene
from tablegames_widgets.games.holdem import drawing, table
from tablegames_widgets.runtime.controls import button, note
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.games.holdem")
HoldemBoardView = BoardView[Move, View]
AMOUNT, WAGER = "amount", "wager"
MOST_DIGITS = 20
# One row, shared out the same way whatever the labels say, so that no button moves between turns.
WIDTHS = {
    MOVE + Kind.FOLD: 13,
    MOVE + Kind.CHECK: 9,
    MOVE + Kind.CALL: 11,
    WAGER: 12,
    AMOUNT: 11,
    MOVE + Kind.ALL_IN: 9,
}
_GROUPS = {"you": drawing.YOUR_CARDS, "rival": _("Rival's cards"), "board": drawing.BOARD_NAME}
_SPELLED = {
    Kind.FOLD: _("Fold"),
    Kind.CHECK: _("Check"),
    Kind.CALL: _("Call"),
    Kind.BET: _("Bet {amount}"),
    Kind.RAISE: _("Raise to {amount}"),
    Kind.ALL_IN: _("All-in"),
}


class HoldemBoard(GameBoard[Holdem, Move, View]):
    game_type = Holdem
    tagline = _("Two cards of your own and five to share. When is it worth staying in?")
    rule_set = _("No-limit hold'em, played for points")
    introduced: ClassVar = {
        MOVE + Kind.CHECK: "call-the-blind",
        WAGER: "option",
        AMOUNT: "option",
        MOVE + Kind.ALL_IN: "short-call",
    }
    typed: str | None = None
    """What the learner has put in the bet field."""

    def draw(self, seen: HoldemBoardView) -> Scene:
        view, mover = seen.view, seen.mover
        # New cards begin a new round, which has no last move.
        current = mover is not None and not view.result and view.seats[mover].action not in (None, Action.BLIND)
        return table.table_scene(view, seen.names, seen.narrow, mover if current else None)

    def controls(self, seen: HoldemBoardView) -> list[Element]:
        view, live = seen.view, bool(seen.legal)

        def style(name: str) -> str:
            size = ".8em" if seen.narrow else ".94em"
            return f"flex:{WIDTHS[name]} 1 0;min-width:0;max-width:9em;height:44px;padding:0;font-size:{size}"

        def choice(target: str, label: Words, legal: bool) -> Element:
            # A hint's arrow goes above the label, where there is room for it.
            look = f"{style(target)};flex-direction:column;gap:0;line-height:1.05"
            return button(target, label, primary=legal, enabled=live, style=look)

        def plain(kind: Kind, label: Words | None = None) -> Element:
            return choice(MOVE + kind, label or _SPELLED[kind], seen.allows(kind))

        box = el(
            "input",
            type="text",
            inputmode="numeric",
            autocomplete="off",
            name=AMOUNT,
            value=self._amount(view) if live else "",
            maxlength=MOST_DIGITS,
            readonly=not live,
            aria_label=_("Chips to raise to") if view.level else _("Chips to bet"),
            data_submit=WAGER,
            # A phone zooms in on a field whose text is under 16 pixels.
            style="width:100%;height:100%;min-height:0;padding:0;text-align:center;font-size:16px",
        )
        return [
            plain(Kind.FOLD),
            plain(Kind.CHECK),
            plain(Kind.CALL, _("Call {chips}", chips=view.to_call) if live and view.to_call else None),
            choice(WAGER, _("Raise to") if view.level else _("Bet"), live and view.raise_range is not None),
            el("div", box, style=style(AMOUNT), data_key=AMOUNT),
            plain(Kind.ALL_IN),
        ]

    def commentary(self, seen: HoldemBoardView) -> Node:
        view, names = seen.view, seen.full_names
        lines = list(_result_lines(view.result, names, brief=seen.narrow) if view.result else _pot_lines(view, names))
        if view.hands_at_level == 1 and view.hand != view.last_hand and not view.winners:
            lines.append(_("The blinds double after this hand."))
        return note("info", [el("p", line) for line in lines], data_key="commentary") if lines else None

    def enter(self, seen: HoldemBoardView, name: str, value: str) -> None:
        if name == AMOUNT:
            self.typed = value.strip()

    def tap(self, seen: HoldemBoardView, target: str) -> str | Message | None:
        if target != WAGER:
            place = self.draw(seen).places.get(target)
            return sentences(place.label if place else None, _("Play with the buttons under the table."))
        chips = self._amount(seen.view)
        if not chips:
            raise BadInput(_("Type a number of chips first."))
        return f"{Kind.RAISE if seen.view.level else Kind.BET} {whole_number(chips)}"

    def taps(self, seen: HoldemBoardView, move: str) -> list[str]:
        amount = read_move(move).amount
        return [MOVE + move] if amount is None else [f"{AMOUNT}={amount}", WAGER]

    def clear(self) -> None:
        super().clear()
        self.typed = None

    def spell(self, view: View, moves: Sequence[Move]) -> Words:
        return _SPELLED[moves[0].kind](amount=moves[0].amount)

    def piece(self, name: str) -> Piece:
        """A card, or several written together."""
        cards = read_cards(name)
        if len(cards) > 1:
            return drawing.fan(cards)
        return Piece(drawing.face(name), drawing.WIDTH, drawing.HEIGHT, drawing.card_name(name))

    def draw_pieces(self, names: Sequence[str], picked: Sequence[str], *, ordered: bool, narrow: bool) -> Scene:
        """Cards or seats to pick. A suffix says whose a card is ("As#you", "Kd#rival", "2c#board"), or marks a seat."""
        owners = {name: name.partition("#")[2] for name in names}
        if "button" in owners.values():
            return table.seats_scene(names, picked, ordered=ordered, narrow=narrow)
        if not all(owners.values()):
            return super().draw_pieces(names, picked, ordered=ordered, narrow=narrow)
        groups = [
            drawing.Group(_GROUPS[owner], tuple(name[:2] for name in names if owners[name] == owner))
            for owner in dict.fromkeys(owners.values())
        ]
        spread = drawing.Spread(groups, 400 if narrow else 440)
        scene, boxes = spread.scene([name[:2] for name in picked], fade=False), dict(spread.cards())
        for name, owner in owners.items():
            box, chosen = boxes[name[:2]], name in picked
            label = drawing.Group(_GROUPS[owner], (name[:2],)).label
            raised = box._replace(y=box.y - drawing.LIFT * chosen)
            scene.place(PICK + name, raised, label, cue=Cue.SELECTED if chosen else None)
        return scene

    @classmethod
    def picture(cls) -> Scene:
        return drawing.picture()

    def _amount(self, view: View) -> str:
        """The bet in the field. It starts near two thirds of the pot, so that the smallest bet has to be found."""
        if self.typed is not None or view.raise_range is None:
            return self.typed or ""
        (least, most), blind = view.raise_range, view.blinds[1]
        return str(min(most, max(least, view.level + blind * ceil(2 * view.pot / (3 * blind)))))


def _pot_lines(view: View, everyone: Sequence[Words]) -> Iterator[Message]:
    for number, pot in enumerate(view.pots if len(view.pots) > 1 else ()):
        names = [everyone[seat] for seat in pot.seats]
        yield _(
            "Playing for {pot} ({chips}): {names}.", pot=pot_name(number, len(view.pots)), chips=pot.chips, names=names
        )


def _result_lines(result: Result, everyone: Sequence[Words], *, brief: bool) -> Iterator[Message]:
    for number, award in enumerate(result.awards):
        pot, names = pot_name(number, len(result.awards)), [everyone[seat] for seat in award.winners]
        if len(names) == 1:
            paid = _("{name} wins {pot}: {chips}.", name=names[0], pot=pot, chips=award.pot.chips)
        else:
            paid = _("{names} split {pot}: {shares}.", names=names, pot=pot, shares=award.shares)
        hand = result.hands[award.winners[0]]
        new_winner = number == 0 or award.winners != result.awards[number - 1].winners
        five = _("The five that count: {cards}.", cards=printed(hand.cards)) if hand and new_winner else None
        yield sentences(paid, award.reason if new_winner or not brief else None, None if brief else five)


BOARD = HoldemBoard
