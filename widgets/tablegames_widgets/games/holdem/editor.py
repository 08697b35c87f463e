"""Setting up hold'em: choose a seat or the board, and tap cards. Chips and actions are fields."""

from collections.abc import Callable
from functools import partial

from tablegames.core.text import Catalog, Words, verbatim
from tablegames.holdem.cards import FULL_BOARD, HOLE_CARDS, RANKS, SUITS
from tablegames.holdem.draft import HoldemDraft, Seat
from tablegames.holdem.rules import Holdem
from tablegames.holdem.state import MAX_CHIPS, MAX_HANDS, Action
from tablegames_widgets.board import art
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.editor import Field, Group, Key
from tablegames_widgets.board.trays import Tray, TrayEditor
from tablegames_widgets.games.holdem import drawing

_ = Catalog("tablegames_widgets.games.holdem")
BOARD, SCALE = "board", 0.74
ACTIONS: dict[Action | None, Words] = {
    None: _("nothing yet"),
    Action.BLIND: _("blind"),
    Action.CHECKED: _("checked"),
    Action.CALLED: _("called"),
    Action.BET: _("bet"),
    Action.RAISED: _("raised"),
    Action.FOLDED: _("folded"),
}


def _cards(cards: list[str]) -> list[Piece]:
    size = drawing.WIDTH * SCALE, drawing.HEIGHT * SCALE
    return [Piece(drawing.face(card, SCALE), *size, drawing.card_name(card)) for card in cards]


def _key(card: str) -> Piece:
    marks = [art.slab(44, 32, 5), drawing.rank_mark(card, -9, 0, 18), drawing.suit_mark(card, 11, 0, 16)]
    return Piece(marks, 44, 32, drawing.card_name(card))


def _suit(suit: str) -> Piece:
    return Piece([art.slab(44, 28, 14), drawing.suit_mark(f"A{suit}", 0, 0, 20)], 44, 28, drawing.SUIT_NAMES[suit])


def _chips(seat: Seat) -> Words:
    if seat.action is None:
        return verbatim("{stack}", stack=seat.stack)
    return verbatim("{stack} · {action} {bet}", stack=seat.stack, action=ACTIONS[seat.action], bet=seat.bet or "")


class HoldemEditor(TrayEditor[Holdem, HoldemDraft]):
    draft_type = HoldemDraft
    how = _("Tap a + to choose a seat or the board, then tap cards to add. A rival's cards may stay unknown.")
    unasked = ("stacks", "blinds")
    slot = (48, 65)
    suit = SUITS[-1]

    def keys(self, narrow: bool) -> list[list[Key]]:
        placed = self.draft.placed()
        rows = {
            suit: [Key(rank + suit, _key(rank + suit), spent=rank + suit in placed) for rank in reversed(RANKS)]
            for suit in reversed(SUITS)
        }
        if not narrow:
            return list(rows.values())
        suits = [Key(suit, _suit(suit), suit == self.suit) for suit in rows]
        return [suits, rows[self.suit][:7], rows[self.suit][7:]]

    def pick(self, key: str) -> None:
        if key in drawing.SUIT_NAMES:
            self.suit = key
        else:
            super().pick(key)

    def trays(self, narrow: bool) -> list[Tray]:
        draft = self.draft
        pot = _("Pot {chips}", chips=sum(each.ante + each.paid for each in draft.seats))
        shared, trays = verbatim("{board} · {pot}", board=drawing.BOARD_NAME, pot=pot), []
        for (number, name), seat in zip(self.seats().items(), draft.seats, strict=True):
            title = _("{name} · button", name=name) if number == draft.button else name
            cards, share = _cards(seat.cards), 0.5 if narrow else 1 / 3
            trays.append(Tray(f"seat-{number}", title, cards, HOLE_CARDS, share, caption=_chips(seat)))
        return [*trays, Tray(BOARD, shared, _cards(draft.board), FULL_BOARD)]

    def put(self, tray: str, key: str) -> None:
        was_there = key in self._held(tray)
        self.draft.remove(key)
        if was_there:
            return
        if tray == BOARD:
            self.draft.share(key)
        else:
            self._held(tray).append(key)

    def take(self, tray: str, piece: str) -> None:
        del self._held(tray)[int(piece)]

    def tools(self) -> dict[Words, Callable[[], None]]:
        has_bets = any(each.bet for each in self.draft.seats)
        return {_("Everyone calls: bets to the pot"): self.draft.gather} if has_bets else {}

    def fields(self) -> list[Group]:
        draft, post = self.draft, partial(self.draft.post_blinds, self.game)
        table = [
            Field(draft, "button", _("Button"), self.seats(), then=post),
            Field(draft, "hand", _("Hand number"), most=MAX_HANDS),
            Field(draft, "small", _("Small blind"), most=MAX_CHIPS, then=post),
            Field(draft, "big", _("Big blind"), most=MAX_CHIPS, then=post),
            Field(draft, "step", _("Last full raise (0: as the bets show)"), most=MAX_CHIPS),
        ]
        seats = [Group(name, self._seat(seat)) for name, seat in zip(self.seats().values(), draft.seats, strict=True)]
        return [*seats, Group(_("The table"), table)]

    def _seat(self, seat: Seat) -> list[Field]:
        draft = self.draft
        return [
            Field(seat, "stack", _("Chips behind"), most=MAX_CHIPS),
            Field(seat, "paid", _("Already in the pot"), most=MAX_CHIPS, then=lambda: draft.pay(seat, seat.paid)),
            Field(seat, "bet", _("Bet this round"), most=MAX_CHIPS, then=partial(draft.name_bet, seat)),
            Field(seat, "action", _("Last action"), ACTIONS),
            *([Field(seat, "ante", _("Ante"), most=MAX_CHIPS)] if any(each.ante for each in draft.seats) else []),
        ]

    def _held(self, tray: str) -> list[str]:
        return self.draft.board if tray == BOARD else self.draft.seats[int(tray[-1])].cards


EDITOR = HoldemEditor
