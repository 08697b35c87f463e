"""A poker dice position that is being set up."""

from typing import Annotated, Self

from msgspec import Meta, Struct, field

from tablegames.core.draft import Count, Draft, Impossible, resized
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog
from tablegames.poker_dice.hands import DICE, THROWS, in_order, without
from tablegames.poker_dice.rules import PokerDice
from tablegames.poker_dice.state import Hand, State

_ = Catalog("tablegames.poker_dice")
Dice = Annotated[str, Meta(pattern=r"^[9TJQKA]{0,5}\Z")]


class Player(Struct):
    score: Count = 0
    dice: Dice = ""
    throws: Annotated[int, Meta(ge=1, le=THROWS)] = 1


class PokerDiceDraft(Draft[PokerDice, State]):
    players: list[Player] = field(default_factory=list)
    seat: Count = 0
    first: Count = 0
    round: Count = 1
    held: Dice = ""

    @classmethod
    def of(cls, game: PokerDice, state: State) -> Self:
        """The draft of a state. A finished game is taken from just before the last player stands."""
        players = list(map(Player, state.scores))
        hands = state.hands if state.over else (*state.hands, state.turn)
        for place, hand in enumerate(hands):
            player = players[state.seat_at(place)]
            player.dice, player.throws = hand.dice, max(1, hand.throws)
        for seat in state.previous.winners if state.over and state.previous else ():
            players[seat].score -= 1
        return cls(players, state.seat_at(len(hands) - 1), state.first, state.round, in_order(state.turn.held_dice))

    @property
    def order(self) -> list[int]:
        return [(self.first + place) % len(self.players) for place in range(len(self.players))]

    def add(self, seat: int, face: str) -> None:
        """Give a seat a die. If that seat throws later, the turn passes to it."""
        self.players[seat].dice += face
        self.seat = max(self.seat, seat, key=self.order.index)

    def fit(self, game: PokerDice) -> None:
        self.players = resized(self.players, game.players, Player)
        self.seat, self.first = min(self.seat, game.players - 1), min(self.first, game.players - 1)
        self.round, mover = min(max(self.round, 1), game.rounds), self.players[self.seat]
        if mover.throws == 1 or without(self.held, mover.dice):
            self.held = ""

    def position(self, game: PokerDice) -> str:
        before = self.order.index(self.seat)
        for place, seat in enumerate(self.order):
            count = len(self.players[seat].dice)
            if place > before and count:
                problem = _("{name} throws later in the round, and so has no dice yet.")
            elif place < before and not count:
                problem = _("{name} has already played in this round. Give them their dice.")
            elif 0 < count < DICE:
                problem = _("A hand has five dice, but {name} has {count}.")
            else:
                continue
            raise Impossible(problem(name=player_name(seat), count=count), f"hand-{seat}")
        *hands, turn = (Hand(self.players[seat].dice, self.players[seat].throws) for seat in self.order[: before + 1])
        turn = turn._replace(held=turn.places(self.held)) if turn.dice else Hand()
        scores = tuple(each.score for each in self.players)
        return game.write_position(State(scores, self.round, tuple(hands), turn, first=self.first))
