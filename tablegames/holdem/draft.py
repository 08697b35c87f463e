"""A hold'em position that is being set up. Whose turn it is follows from what the players have done."""

from typing import Annotated, Self

from msgspec import Meta, Struct, field

from tablegames.core.draft import Count, Draft, Impossible, dealt, resized, undealt
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog
from tablegames.holdem import dealer
from tablegames.holdem.cards import DECK, FULL_BOARD, HOLE_CARDS
from tablegames.holdem.notation import write_position
from tablegames.holdem.rules import Holdem
from tablegames.holdem.state import MIN_PLAYERS, Action, Player, State

_ = Catalog("tablegames.holdem")
Card = Annotated[str, Meta(pattern=r"^[2-9TJQKA][cdhs]\Z")]
WITH_CHIPS = (Action.BLIND, Action.CALLED, Action.BET, Action.RAISED)


class Seat(Struct):
    stack: Count = 0
    cards: Annotated[list[Card], Meta(max_length=HOLE_CARDS)] = field(default_factory=list)
    ante: Count = 0
    paid: Count = 0
    bet: Count = 0
    action: Action | None = None

    @property
    def player(self) -> Player:
        return Player(self.stack, tuple(self.cards), self.ante, self.paid, self.bet, self.action)


def _seats(state: State) -> list[Seat]:
    return [Seat(each.stack, list(each.cards), each.ante, each.paid, each.bet, each.action) for each in state.players]


class HoldemDraft(Draft[Holdem, State]):
    seats: list[Seat] = field(default_factory=list)
    board: Annotated[list[Card], Meta(max_length=FULL_BOARD)] = field(default_factory=list)
    button: Count = 0
    small: Count = 5
    big: Count = 10
    step: Count = 0
    """The least that a raise adds, or 0 to go by the bets on the table."""
    hand: Count = 1
    lone_blind: bool = False

    @classmethod
    def of(cls, game: Holdem, state: State) -> Self:
        step = state.step if " step " in write_position(state) else 0
        return cls(_seats(state), list(state.board), state.button, *state.blinds, step, state.hand, state.lone_blind)

    @classmethod
    def empty(cls, game: Holdem) -> Self:
        return cls.of(game, game.start())

    @property
    def state(self) -> State:
        players, blinds = tuple(each.player for each in self.seats), (self.small, self.big)
        return State(players, self.button, blinds, self.step, self.hand, tuple(self.board), self.lone_blind)

    @property
    def only_blinds(self) -> bool:
        """Whether the hand has got no further than its blinds."""
        return not self.board and all(each.action in (None, Action.BLIND) for each in self.seats)

    def placed(self) -> list[str]:
        return [*self.board, *(card for each in self.seats for card in each.cards)]

    def remove(self, card: str) -> None:
        for cards in (self.board, *(each.cards for each in self.seats)):
            cards[:] = [each for each in cards if each != card]

    def share(self, card: str) -> None:
        """Add a card to the board. If only the blinds are out, everyone has called them."""
        if self.only_blinds:
            self.gather()
        self.board.append(card)

    def gather(self) -> None:
        """End the round: everyone still in calls, and the bets go to the pot."""
        level = max(each.bet for each in self.seats)
        for seat in self.seats:
            owed = min(level - seat.bet, seat.stack) if seat.player.contending else 0
            seat.stack, seat.paid, seat.bet = seat.stack - owed, seat.paid + seat.bet + owed, 0
            seat.action = Action.FOLDED if seat.action is Action.FOLDED else None
        self.step = 0

    def post_blinds(self, game: Holdem) -> None:
        """Post them afresh for this button and these seats, unless the hand has got further."""
        if self.only_blinds and sum(each.player.chips > 0 for each in self.seats) >= MIN_PLAYERS:
            self.seats = [Seat(each.player.chips, each.cards) for each in self.seats]
            self.seats = _seats(dealer.with_blinds(self.state, game.each(game.antes)))

    def name_bet(self, seat: Seat) -> None:
        """Give a seat the action that its new bet implies."""
        rivals = max(0 if self.board else self.big, *(each.bet for each in self.seats if each is not seat))
        if seat.action is Action.FOLDED:
            return
        if not seat.bet:
            seat.action = None
        elif seat.bet > rivals:
            seat.action = Action.RAISED if rivals else Action.BET
        else:
            seat.action = Action.CALLED

    def pay(self, seat: Seat, paid: int) -> None:
        """Players who are still in with chips behind have all paid the same, so they change together."""
        alike = [each for each in self.seats if each.player.contending and each.stack]
        for each in alike if any(each is seat for each in alike) else [seat]:
            each.paid = paid

    def fit(self, game: Holdem) -> None:
        if len(self.seats) != game.players:
            paid = max((each.paid for each in self.seats), default=0)
            self.seats = resized(self.seats, game.players, lambda: Seat(max(game.each(game.stacks)), paid=paid))
            self.button = min(self.button, game.players - 1)
            self.post_blinds(game)
        self.button = min(self.button, game.players - 1)

    def unknown(self) -> list[int]:
        return [HOLE_CARDS - len(each.cards) if each.player.contending or each.cards else 0 for each in self.seats]

    def forget(self, seat: int, count: int) -> None:
        del self.seats[seat].cards[max(0, HOLE_CARDS - count) :]

    def position(self, game: Holdem) -> str:
        self._check()
        hands = dealt([each.cards for each in self.seats], self.unknown(), undealt(DECK, self.placed()))
        state = self.state
        for seat, cards in enumerate(hands):
            state = state.with_player(seat, state.players[seat]._replace(cards=tuple(cards)))
        # With no step given, the game works it out from the bets.
        text = write_position(state).replace(" step 0", "")
        if (turn := game.read_position(text).turn) is not None and self.unknown()[turn]:
            problem = _("{name} is to act, so give them both of their cards.", name=player_name(turn))
            raise Impossible(problem, f"seat-{turn}")
        return text

    def _check(self) -> None:
        if 0 < len(self.board) < dealer.FLOP_CARDS:
            problem = _("The board is dealt as three cards, then four, then five; not {given}.", given=len(self.board))
            raise Impossible(problem, "board")
        if not self.big or self.small > self.big:
            raise Impossible(_("The big blind must be at least one chip, and no less than the small blind."))
        if 0 < self.step < self.big:
            raise Impossible(_("A raise adds at least the big blind."))
        for number, seat in enumerate(self.seats):
            if seat.action in WITH_CHIPS and not seat.bet:
                problem = _("{name} has put chips in this round. Say how many.")
            elif seat.bet and seat.action is None:
                problem = _("{name} has a bet out. Say what they did last.")
            elif self.board and seat.action is Action.BLIND:
                problem = _("{name} has a blind out, but the blinds go into the pot before the flop.")
            elif seat.action is Action.CALLED and seat.stack and not self._is_matched(seat):
                problem = _("{name} has called, but nobody has bet that much.")
            elif number == self.button and not seat.player.chips:
                problem = _("{name} has no chips, and so cannot have the button.")
            elif seat.action is Action.CHECKED and self.board and seat.bet:
                problem = _("{name} has checked, and so can have no bet out.")
            else:
                continue
            raise Impossible(problem(name=player_name(number)), f"seat-{number}")

    def _is_matched(self, caller: Seat) -> bool:
        bets = (each.bet for each in self.seats if each is not caller)
        return caller.bet <= max(0 if self.board else self.big, *bets)
