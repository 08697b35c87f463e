"""What games between two players who move at random do and do not show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from tablegames.checkers import odds
from tablegames.checkers.moves import turns
from tablegames.checkers.notation import move_of, read_position
from tablegames.checkers.odds import Playout
from tablegames.checkers.state import BLACK, START, Position
from tablegames.core.charts import Bars, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.odds import Work, in_turn
from tablegames.core.options import choice, whole
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.checkers")
BLACK_WINS = _("Games that Black wins")
EVEN = (_("An even game"), 0.5)


def moves_from(position: Position) -> dict[str, Position]:
    return {str(move_of(path[0])): end for path, end in sorted(turns(position, True))}


@dataclass(frozen=True, kw_only=True)
class RandomGames(Exploration[Playout]):
    """How often Black wins when both sides move at random. No exact answer is within reach."""

    FEWEST_AT_ONCE, MOST_AT_ONCE = 100, 4000

    def start(self, rng: Random) -> Position:
        raise NotImplementedError

    def trial(self, rng: Random) -> Playout:
        return odds.playout(rng, self.start(rng))

    def batch(self, rng: Random, most: int) -> Sequence[Playout]:
        if most < self.FEWEST_AT_ONCE:
            return super().batch(rng, most)
        from tablegames.checkers.batches import playouts  # It loads NumPy.

        return playouts(rng, [self.start(rng) for _game in range(min(most, self.MOST_AT_ONCE))])

    def value(self, outcome: Playout) -> float:
        return outcome.winner == BLACK

    def tell(self, outcome: Playout) -> Message:
        told = _("Black won, after {moves} moves.") if outcome.winner == BLACK else _("White won, after {moves} moves.")
        return told(moves=outcome.moves)


@dataclass(frozen=True, kw_only=True)
class FirstMove(RandomGames):
    id = "first-move"
    title = _("Does it help to move first?")
    OPENINGS = moves_from(START)

    opening: str = choice(
        "any", _("Black's first move"), {"any": _("Any, at random"), **{move: move for move in OPENINGS}}
    )

    def question(self) -> Message:
        if self.opening == "any":
            return _("Both players pick their moves at random, and Black moves first. How often does Black win?")
        return _(
            "Black opens {move}, and then both players move at random. How often does Black win?", move=self.opening
        )

    def start(self, rng: Random) -> Position:
        return self.OPENINGS.get(self.opening, START)

    def reveal(self) -> Work[Reveal]:
        games = {"any": 10_000, **dict.fromkeys(self.OPENINGS, 1_500)}
        found = yield from in_turn(replace(self, opening=move).study(games[move]) for move in games)
        index = list(games).index(self.opening)
        title = (
            _("After {move}, Black wins {share:%} of random games.", move=self.opening)
            if index
            else _("Moving first is worth next to nothing: Black wins {share:%} of random games.")
        )
        chart = Bars(
            title=title(share=found[index].value),
            x_label=_("Black's first move"),
            y_label=BLACK_WINS,
            categories=[_("Any"), *self.OPENINGS],
            series=[Series(BLACK_WINS, found)],
            levels=[EVEN],
            highlight=[index],
            sideways=True,
        )
        reason = _(
            "There are far too many games to count, so this is an estimate from many trials. "
            "A random game has dozens of moves, and the luck of all those choices drowns the first one. "
            "A small gap between two bars may be nothing but sampling."
        )
        return Reveal(
            found[index], reason, [chart], _("Take either colour. The mistakes in the middle decide the game.")
        )


@dataclass(frozen=True, kw_only=True)
class ExtraMan(RandomGames):
    id = "extra-man"
    title = _("What is an extra man worth?")
    MOST = 4

    men: int = whole(1, _("Men that White lacks"), 0, MOST, control="slider")

    def question(self) -> Message:
        return _.plural(
            "White starts one man short, and both players move at random. How often does Black win?",
            "White starts {count} men short, and both players move at random. How often does Black win?",
            self.men,
        )

    def start(self, rng: Random) -> Position:
        return odds.with_handicap(rng, self.men)

    def reveal(self) -> Work[Reveal]:
        handicaps = range(self.MOST + 1)
        found = yield from in_turn(replace(self, men=men).study(4_000) for men in handicaps)
        lifted = _.plural(
            "One extra man lifts Black from {even:%} to {ahead:%}.",
            "{count} extra men lift Black from {even:%} to {ahead:%}.",
            self.men,
        )
        title = lifted if self.men else _("With no extra man, Black wins {even:%} of random games.")
        chart = Bars(
            title=title(even=found[0].value, ahead=found[self.men].value),
            x_label=_("Men that White lacks"),
            y_label=BLACK_WINS,
            categories=[str(men) for men in handicaps],
            series=[Series(BLACK_WINS, found)],
            levels=[EVEN],
            highlight=[self.men],
        )
        reason = _(
            "This is an estimate from many trials: the games are too many to count. Random players give pieces away "
            "all the time, so a small lead is often lost again. Careful players keep it, and for them one man is "
            "worth far more."
        )
        takeaway = _("When you are a man ahead, trade evenly: 2 against 1 is a much bigger lead than 12 against 11.")
        return Reveal(found[self.men], reason, [chart], takeaway)


@dataclass(frozen=True, kw_only=True)
class PlayoutsLie(RandomGames):
    id = "playouts"
    title = _("Can random games pick the best move?")
    POSITION = read_position("B:W15,23:B3,7,16")
    MOVES = moves_from(POSITION.position)
    SEARCH_DEPTH = 6

    move: str = choice("16-19", _("Black's move"), {move: move for move in MOVES})

    def question(self) -> Message:
        return _(
            "Here Black plays {move}, and then both sides move at random. How often does Black win?", move=self.move
        )

    def start(self, rng: Random) -> Position:
        return self.MOVES[self.move]

    def reveal(self) -> Work[Reveal]:
        found = yield from in_turn(replace(self, move=move).study(4_000) for move in self.MOVES)
        shares = {move: estimate.value for move, estimate in zip(self.MOVES, found, strict=True)}
        (winning,) = (move for move, end in self.MOVES.items() if odds.forced_result(end, self.SEARCH_DEPTH) < 0)
        facts = {"liked": max(shares, key=shares.__getitem__), "winning": winning, "share": shares[winning]}
        names: list[Words] = [_("{move} (forced win)", move=move) if move == winning else move for move in self.MOVES]
        index = list(self.MOVES).index(self.move)
        chart = Bars(
            title=_("Random games prefer {liked}, but the move that wins by force is {winning}.", **facts),
            x_label=_("Black's move"),
            y_label=BLACK_WINS,
            categories=names,
            series=[Series(BLACK_WINS, found)],
            highlight=[index],
            sideways=True,
        )
        reason = _(
            "This is an estimate from many trials, and it is a good one, of the wrong thing. A search of every reply "
            "proves that {winning} wins whatever White does, if Black follows it up correctly. A random Black often "
            "fails to, and wins only {share:%}. More trials would sharpen the estimate and leave the mistake "
            "untouched.",
            **facts,
        )
        takeaway = _(
            "Do not ask what usually happens after a move. Ask what your rival's best reply is, and then yours."
        )
        return Reveal(found[index], reason, [chart], takeaway)
