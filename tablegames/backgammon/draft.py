"""A backgammon position that is being set up. Checkers that are not on the board have been borne off."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, field

from tablegames.backgammon.narration import COLOURS
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import (
    BAR,
    BLACK,
    CHECKERS,
    POINTS,
    WHITE,
    Phase,
    Side,
    State,
    dice_to_play,
    next_game,
    side_of,
)
from tablegames.backgammon.xgid import MAX_DOUBLINGS, write_xgid
from tablegames.core.draft import Count, Draft, Impossible, resized
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")
Seat = Annotated[int, Meta(ge=WHITE, le=BLACK)]
Face = Annotated[int, Meta(ge=1, le=6)]
Moment = Literal["opening", "roll", "move", "doubled"]
PHASES: dict[Moment, Phase] = {
    "opening": Phase.OPENING,
    "roll": Phase.ROLL,
    "move": Phase.MOVE,
    "doubled": Phase.DOUBLED,
}


class Player(Struct):
    checkers: dict[Annotated[int, Meta(ge=1, le=BAR)], Annotated[int, Meta(ge=1, le=CHECKERS)]] = field(
        default_factory=dict
    )
    """By place, in the player's own numbering."""
    score: Count = 0


class BackgammonDraft(Draft[Backgammon, State]):
    players: list[Player] = field(default_factory=list)
    turn: Seat = WHITE
    moment: Moment = "roll"
    first_die: Face = 3
    second_die: Face = 1
    left: tuple[Face, ...] = ()
    """The dice left to play, part-way through a turn."""
    doublings: Annotated[int, Meta(ge=0, le=MAX_DOUBLINGS)] = 0
    owner: Seat | None = None
    crawford: bool = False

    @classmethod
    def of(cls, game: Backgammon, state: State) -> Self:
        state = next_game(state, game.match_to) if state.phase is Phase.OPENING else state
        players = [
            Player({place: count for place, count in enumerate(side) if place and count}, score)
            for side, score in zip(state.sides, state.scores, strict=True)
        ]
        moment = next((moment for moment, phase in PHASES.items() if phase is state.phase), None) or "roll"
        draft = cls(players, state.turn, moment, owner=state.cube_owner, crawford=state.crawford)
        draft.doublings = state.cube.bit_length() - 1
        if state.phase is Phase.MOVE:
            draft.first_die, draft.second_die = state.dice
            draft.left = state.dice_left if state.dice_left in draft.part_rolls() else ()
        return draft

    @property
    def state(self) -> State:
        dice = (self.first_die, self.second_die) if self.moment == "move" else ()
        return State(
            sides=(self._side(WHITE), self._side(BLACK)),
            turn=self.turn,
            phase=PHASES[self.moment],
            dice=dice,
            dice_left=(self.left or dice_to_play(*dice)) if dice else (),
            cube=2**self.doublings,
            cube_owner=self.owner,
            scores=(self.players[WHITE].score, self.players[BLACK].score),
            crawford=self.crawford,
        )

    def part_rolls(self) -> list[tuple[int, ...]]:
        """What may be left of the roll once some of it has been played."""
        dice = dice_to_play(self.first_die, self.second_die)
        return [dice[:count] for count in (3, 2, 1)] if dice[2:] else [dice[:1], dice[1:]]

    def count(self, seat: int, place: int) -> int:
        return self.players[seat].checkers.get(place, 0)

    def put(self, seat: int, place: int, count: int) -> None:
        """So many checkers on a place, instead of whatever was there."""
        self.players[seat].checkers.pop(place, None)
        if place != BAR:
            self.players[1 - seat].checkers.pop(BAR - place, None)
        if count > 0:
            self.players[seat].checkers[place] = min(count, CHECKERS)
        if self.moment == "opening":
            self.moment = "roll"

    def fit(self, game: Backgammon) -> None:
        self.players = resized(self.players, game.players, Player)
        if self.left not in self.part_rolls():
            self.left = ()
        if not (game.cube and self.doublings):
            self.doublings, self.owner = 0, None
        if game.match_to is None:
            self.crawford = False
            for player in self.players:
                player.score = 0

    def position(self, game: Backgammon) -> str:
        state = self.state
        for seat, player in enumerate(self.players):
            if (count := sum(player.checkers.values())) > CHECKERS:
                problem = _("{colour}: {count} checkers, but a side has {limit}.")
                raise Impossible(problem(colour=COLOURS[seat], count=count, limit=CHECKERS))
            if not count:
                raise Impossible(_("{colour}: put at least one checker on the board.", colour=COLOURS[seat]))
        for point in POINTS:
            if self.count(WHITE, point) and self.count(BLACK, BAR - point):
                raise Impossible(_("A point cannot hold checkers of both colours."))
        if self.moment == "opening" and (state.sides != State().sides or self.doublings):
            raise Impossible(_("Before the opening throw, the checkers and the cube must be as at the start."))
        if self.doublings and self.crawford:
            raise Impossible(_("Nobody may double in the Crawford game, so the cube cannot have been turned."), "cube")
        if self.doublings and self.owner is None:
            raise Impossible(_("A cube that has been turned belongs to whoever took it. Say who owns it."), "cube")
        return write_xgid(state, game.match_to)

    def _side(self, seat: int) -> Side:
        off, *rest = side_of(self.players[seat].checkers)
        return (max(off, 0), *rest)
