"""Checkers on paper: trees of random moves, and how little a few games show."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from tablegames.checkers import odds
from tablegames.checkers.explorations.random_play import FirstMove
from tablegames.checkers.moves import Hop, turns
from tablegames.checkers.notation import move_of, write_position
from tablegames.checkers.state import BIT, BLACK, CELL, SQUARE, Position, State, mask
from tablegames.core.odds import probability, throws
from tablegames.core.text import Catalog, sentences
from tablegames_widgets.board import art
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.games.checkers import drawing
from tablegames_widgets.teaching.problems import TEXTBOOK_Z, Kind, Picker, Plan, Problem, Sheet, forecast, inference

_ = Catalog("tablegames_widgets.teaching")
PLAN = Plan(
    stages=[("steps", "jumps", "compulsory")],
    pooled=FirstMove(),
    materials=_("One die for each pair. A board helps, but the worksheet shows every position."),
    misconception=_("“I won most of my 20 games, so my side is better.” Pupils trust a small sample."),
    remedy=_(
        "Have everyone run just 20 games first. Ask the pupils with the highest and the lowest result which side is "
        "better: they will disagree. Then pool the class, and watch the interval narrow."
    ),
)
BY_DIE = _("Number Black's moves. Throw a die to pick one, and throw again if no move has that number.")


class Branch(NamedTuple):
    """One of Black's moves, with the first hop of each reply."""

    move: str
    replies: list[Hop]

    @property
    def gives_a_man(self) -> bool:
        return bool(self.replies[0][2])


def _tree(position: Position) -> list[Branch]:
    return [
        Branch(str(move_of(path[0])), [reply[0] for reply, _end in turns(end, True)])
        for path, end in turns(position, True)
    ]


def _position(pick: Picker) -> Position:
    """Three men each. Black has no jump and few enough moves for a die, and only some of them give a man away."""
    moves = pick((4, 5, 6))
    while True:
        black, white = mask(pick.rng.sample(range(5, 17), 3)), mask(pick.rng.sample(range(17, 29), 3))
        position = (black, white, 0, BLACK)
        tree = _tree(position)
        quiet = all(each.replies and "x" not in each.move for each in tree)
        if len(tree) == moves and quiet and 0 < sum(each.gives_a_man for each in tree) < moves:
            return position


def _board(position: Position) -> Scene:
    """A pale board with large numbers, to be read at the size of a playing card."""
    state = State(position)
    scene = Scene(drawing.SIZE, drawing.SIZE, drawing.position_scene(state).label)
    edge = Box(drawing.BORDER, drawing.BORDER, 8 * drawing.SIDE, 8 * drawing.SIDE)
    scene.back(edge.rect(fill="none", stroke=art.INK, stroke_width=4))
    for square, cell in CELL.items():
        box, man = drawing.box_of(cell), drawing.occupant(state, cell)
        scene.back(box.rect(fill="#d9c7a3"))
        black = man is not None and man[0] == BLACK
        if man:
            disc = Box.around(0, 0, 60, 60).rect(
                rx=30, fill=art.INK if black else "#fff", stroke=art.INK, stroke_width=4
            )
            scene.piece("man", *box.centre, disc)
        scene.front(art.text(square, *box.centre, 28, "#fff" if black else art.INK, bold=bool(man)))
    return scene


def _counting(pick: Picker) -> list[Problem]:
    position = _position(pick)
    tree, fen = _tree(position), write_position(State(position))
    giving = [each.move for each in tree if each.gives_a_man]
    facts = {"position": fen, "moves": [each.move for each in tree], "giving": giving, "count": len(tree)}
    first = Problem(
        id="gives",
        text=_("Black picks one of the legal moves at random. What is the chance that White can then capture?"),
        trial=sentences(BY_DIE, _("Can White capture?")),
        answer=Fraction(len(giving), len(tree)),
        reason=_("Black has {count} equally likely moves: {moves}. White can capture after {giving}."),
        facts=facts,
        figure=_board(position),
        standard="7.SP.C.7",
    )
    second = Problem(
        id="sequences",
        text=_("On the same board, Black moves and then White moves. In how many different ways can that go?"),
        answer=odds.perft(2, fen),
        reason=_("Draw a tree. White's replies to each move: {branches}. Add them up. A capture is compulsory."),
        facts={"position": fen, "branches": [f"{each.move} ({len(each.replies)})" for each in tree]},
        kind=Kind.COUNT,
        standard="7.SP.C.8",
    )
    return [first, second, forecast(pick, first)]


def _conditional(pick: Picker) -> list[Problem]:
    position = _position(pick)
    tree = _tree(position)
    man = SQUARE[next(each for each in tree if each.gives_a_man).replies[0][0]]
    shares = [Fraction(sum(hop[0] == BIT[man] for hop in each.replies), len(each.replies)) for each in tree]
    moved = Fraction(sum(shares), len(tree))
    captured = Fraction(sum(share for share, each in zip(shares, tree, strict=True) if each.gives_a_man), len(tree))
    branches = [f"{each.move} ({share})" for share, each in zip(shares, tree, strict=True)]
    facts = {"position": write_position(State(position)), "man": man, "branches": branches, "count": len(tree)}
    first = Problem(
        id="replies",
        text=_("Black moves at random, and then White does. What is the chance that White moves the man on {man}?"),
        trial=sentences(BY_DIE, _("Do the same for White. Did that man move?")),
        answer=moved,
        reason=_("The chance after each of Black's moves: {branches}. Multiply each by 1/{count}, and add."),
        facts=facts,
        figure=_board(position),
        standard="HSS-CP.B.8",
    )
    second = Problem(
        id="was-capture",
        text=_("You learn that White did move the man on {man}. What is the chance that the move was a capture?"),
        answer=captured / moved,
        reason=_("That man captures with chance {captured}, and moves with chance {moved}. Divide one by the other."),
        facts={**facts, "captured": captured, "moved": moved},
        standard="HSS-CP.A.3",
    )
    games, wins = pick([(4, 3), (5, 3), (5, 4), (6, 4), (6, 5), (7, 5), (7, 6)])
    rest = throws(games - 1, "WL")
    third = Problem(
        id="head-start",
        text=_(
            "You and a friend are equally good, and never draw. You play {games} independent games, and win the "
            "first. What is now the chance that you win at least {wins}?"
        ),
        answer=probability(lambda results: 1 + results.count("W") >= wins, rest),
        reason=_("The other games can go in {total} equally likely ways. You win {more} or more in {ways} of them."),
        facts={
            "games": games,
            "wins": wins,
            "more": wins - 1,
            "total": sum(rest.values()),
            "ways": sum(ways for results, ways in rest.items() if 1 + results.count("W") >= wins),
        },
        standard="HSS-CP.B.6",
    )
    return [first, second, third]


def _expectation(pick: Picker) -> list[Problem]:
    position = _position(pick)
    tree, fen = _tree(position), write_position(State(position))
    first = Problem(
        id="mean-replies",
        text=_("Black picks a legal move at random. On average, how many legal replies does White have?"),
        trial=sentences(BY_DIE, _("Write down how many replies White has.")),
        answer=Fraction(odds.perft(2, fen), odds.perft(1, fen)),
        reason=_("White's replies to each move: {branches}. Each move has chance 1/{count}."),
        facts={
            "position": fen,
            "count": len(tree),
            "branches": [f"{each.move} ({len(each.replies)})" for each in tree],
        },
        kind=Kind.MEAN,
        figure=_board(position),
        standard="HSS-MD.A.2",
    )
    margin = Fraction(pick((1, 2, 3, 4, 5, 6, 8)), 100)
    third = Problem(
        id="sample-size",
        text=_(
            "Black wins about half of all random games. How many games bring the margin in question 2 down to "
            "±{margin:.0%}?"
        ),
        answer=ceil((Fraction(str(TEXTBOOK_Z)) / margin) ** 2 / 4),
        reason=_("Solve 1.96 × √(0.25/n) = {margin:.2f}, and round up. Half the margin takes four times the games."),
        facts={"margin": margin},
        kind=Kind.COUNT,
        standard="HSS-IC.B.4",
    )
    story = _("A trial is a whole game of random moves, and a success is a win for Black.")
    return [first, inference(pick, story, lambda rng: odds.playout(rng).winner == BLACK, (50, 55, 60)), third]


def _exit(pick: Picker) -> Problem:
    games = pick((3, 4, 5))
    return Problem(
        id="lucky-run",
        text=_(
            "A friend beats you in all but one of {games} games, and claims to be better. If you are equal and "
            "never draw, what is the chance that your friend does so well, or better?"
        ),
        answer=probability(lambda results: results.count("L") <= 1, throws(games, "WL")),
        reason=_("Of {total} equally likely results, {ways} have one loss or none. So few games prove little."),
        facts={"games": games, "total": 2**games, "ways": games + 1},
        standard="HSS-IC.A.2",
    )


def sheet(pick: Picker) -> Sheet:
    return Sheet(
        rules=_(
            "A man steps one square diagonally forward: Black up the page, White down. It captures by jumping forward "
            "over a rival to the empty square behind, and it must if it can. A chain of jumps is one move."
        ),
        counting=_counting(pick),
        conditional=_conditional(pick),
        expectation=_expectation(pick),
        exit=_exit(pick),
    )
