"""A position of 5000 that is being set up."""

from typing import Annotated, Self

from msgspec import Meta, Struct, field

from tablegames.core.draft import Count, Draft, Impossible, resized
from tablegames.core.seats import player_name
from tablegames.core.text import Catalog
from tablegames.five_thousand.notation import write_position
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, in_order, points
from tablegames.five_thousand.state import State

_ = Catalog("tablegames.five_thousand")
Dice = Annotated[str, Meta(pattern=r"^[1-6]{0,5}\Z")]


class Player(Struct):
    score: Count = 0


class FiveThousandDraft(Draft[FiveThousand, State]):
    players: list[Player] = field(default_factory=list)
    seat: Count = 0
    aside: Annotated[list[Dice], Meta(max_length=DICE)] = field(default_factory=list)
    table: Dice = ""
    has_kept: bool = False
    """Whether dice have already been set aside from the throw on the table."""
    carried: Count = 0
    """The turn's points from before all five dice were last thrown."""

    @classmethod
    def of(cls, game: FiveThousand, state: State) -> Self:
        has_kept = bool(state.table) and not state.must_keep
        draft = cls(list(map(Player, state.scores)), state.seat, list(state.aside), state.table, has_kept)
        draft.carried = state.points - draft.points(game)
        return draft

    def points(self, game: FiveThousand) -> int:
        return self.carried + sum(points(in_order(group), game.big_sets) or 0 for group in self.aside)

    def fit(self, game: FiveThousand) -> None:
        self.players, self.seat = resized(self.players, game.players, Player), min(self.seat, game.players - 1)
        self.aside = list(filter(None, self.aside))
        self.has_kept &= bool(self.aside)

    def position(self, game: FiveThousand) -> str:
        for number, group in enumerate(self.aside):
            if not points(in_order(group), game.big_sets):
                problem = _("Every die that is set aside must score, and these do not: {dice}.", dice=list(group))
                raise Impossible(problem, f"aside-{number}")
        count = len(self.table) + sum(map(len, self.aside))
        if count > DICE or (self.table and count < DICE):
            raise Impossible(_("The game has five dice, and this position has {count}.", count=count), "table")
        for seat, player in enumerate(self.players):
            if 0 < player.score < game.opening:
                problem = _("A first bank takes {opening} points, so {name} cannot have {score}.")
                raise Impossible(problem(opening=game.opening, name=player_name(seat), score=player.score))
        scores, fresh = tuple(each.score for each in self.players), bool(self.table) and not self.has_kept
        return write_position(State(scores, self.seat, self.points(game), tuple(self.aside), self.table, fresh))
