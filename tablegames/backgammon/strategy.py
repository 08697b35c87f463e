"""The coach and the opponents."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from tablegames.backgammon import cube, evaluation
from tablegames.backgammon.evaluation import Judged, at_a_glance, before_rolling, best_first, looked_into
from tablegames.backgammon.moves import after, legal_steps, plays, without
from tablegames.backgammon.reasons import reason_for
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.stakes import Stakes, score_value
from tablegames.backgammon.state import BAR, HOME, OFF, Action, Board, Move, Phase, Resign, State, Step, next_game
from tablegames.core.advice import Advice, Level, Loss, Strategy
from tablegames.core.text import Catalog, Message, sentences

_ = Catalog("tablegames.backgammon")
SHORTLIST = 6
"""How many of the plays that look best are looked into, and so appear in the advice."""
STEADY_BLUR = 0.06
"""The steady opponent misjudges each play by about this much."""
GENTLE_BLUR, GENTLE_HABIT = 0.15, 0.7
"""The gentle one misjudges more, and plays this share of its turns by habit instead."""
CUBE_HABITS = {Level.GENTLE: (0.9, 0.08), Level.STEADY: (0.75, 0.25)}
"""The chances of winning from which each lesser opponent doubles, and takes."""


@dataclass(frozen=True)
class BackgammonStrategy(Strategy[Backgammon, Move, State]):
    """Values are per stake: winning a single game at the present cube is 1, and losing one is -1.

    In a match, gammons and doubles count for what they do to the chance of winning it.
    """

    costly = 0.1

    def advice(self, view: State) -> list[Advice[Move]]:
        return list(_advice(self, view))

    def lesser_choice(self, view: State, level: Level, rng: Random) -> tuple[Move, ...]:
        if view.phase is not Phase.MOVE:
            return (self._cube_habit(view, level),)
        if level is Level.GENTLE and rng.random() < GENTLE_HABIT:
            found = plays(view.board, view.dice_left)
            steps = found[max(found, key=lambda end: _beginners_liking(end) + rng.random())]
        else:
            blur = GENTLE_BLUR if level is Level.GENTLE else STEADY_BLUR
            choices = at_a_glance(view.board, view.dice_left, self.stakes(view))
            steps = max(choices, key=lambda choice: choice.value + rng.gauss(0, blur)).steps
        return steps or (Action.PASS,)

    def loss(self, view: State, cost: float) -> Loss:
        points = cost * view.cube
        return Loss(points, _("On average it cost about {points:.2f} points.", points=points))

    def chances(self, view: State, seat: int) -> float:
        """Each seat's chance to win the match; or to win a single game, if it is played to its end."""
        if (winners := self.game.winners(view)) is not None:
            return float(seat in winners)
        view = next_game(view, self.game.match_to)
        board, stakes = view.board, self.stakes(view)
        if view.phase is Phase.OPENING:
            value = score_value(*stakes.needs, not view.crawford, self.game.cube) if stakes.needs else 0.0
        elif view.phase is Phase.MOVE:
            best, life = at_a_glance(board, view.dice_left, stakes)[0].chances, evaluation.cube_life(board)
            value = -stakes.flipped().value_on_roll(best.flipped(), life) if stakes.needs else 2 * best.win - 1
        elif stakes.needs is None:
            value = 2 * before_rolling(board, stakes).win - 1
        elif view.phase is Phase.DOUBLED:
            value = min(stakes.payoff(1), evaluation.value_of_rolling(board, stakes.doubled(), stakes))
        else:
            value = evaluation.value_of_rolling(board, stakes, stakes)
        return min(1.0, max(0.0, (1 + (value if seat == view.turn else -value)) / 2))

    def cost(self, view: State, move: Move) -> float:
        """The value that a move gives up. A step costs nothing if the best play can still be completed after it."""
        if isinstance(move, Resign):
            stakes = self.stakes(view) if view.seat == view.turn else self.stakes(view).flipped()
            return max(0.0, self.advice(view)[0].value - stakes.per_stake(stakes.payoff(-move.worth)))
        if not isinstance(move, Step):
            return super().cost(view, move)
        stakes, die = self.stakes(view), legal_steps(view.board, view.dice_left)[move]
        shortlist = _shortlist(view.board, view.dice_left, stakes)
        completions = at_a_glance(after(view.board, move), without(view.dice_left, die), stakes)
        within_reach = {choice.board for choice in completions}
        values = [choice.value for choice in shortlist if choice.board in within_reach]
        return max(
            0.0, shortlist[0].value - max(values or [looked_into(each, stakes).value for each in completions[:2]])
        )

    def stakes(self, view: State) -> Stakes:
        """The stakes as the player whose turn it is sees them."""
        goal, mover, rival = self.game.match_to, view.turn, 1 - view.turn
        needs = None if goal is None else (goal - view.scores[mover], goal - view.scores[rival])
        live = self.game.cube and not view.crawford
        access = (live and view.cube_owner != rival, live and view.cube_owner != mover)
        return Stakes(needs, view.cube, access, self.game.cube)

    def _cube_habit(self, view: State, level: Level) -> Action:
        stakes = self.stakes(view)
        if view.phase is Phase.OPENING or (view.phase is Phase.ROLL and not stakes.can_gain_by_doubling):
            return Action.ROLL
        (doubles_from, takes_from), wins = CUBE_HABITS[level], evaluation.first_impression(view.board).win
        if view.phase is Phase.ROLL:
            return Action.DOUBLE if wins >= doubles_from else Action.ROLL
        dropping_loses_the_match = stakes.needs is not None and stakes.cube >= stakes.needs[0]
        return Action.TAKE if 1 - wins >= takes_from or dropping_loses_the_match else Action.DROP


def _beginners_liking(board: Board) -> float:
    """How well a beginner likes a play: it hits, leaves no checker alone and hurries home, and so builds nothing."""
    mine, theirs = board
    return 3 * theirs[BAR] + 2 * mine[OFF] - 1.5 * mine[1:BAR].count(1) + 0.8 * sum(mine[: HOME + 1])


@lru_cache(maxsize=256)
def _shortlist(board: Board, dice: tuple[int, ...], stakes: Stakes) -> tuple[Judged, ...]:
    return tuple(best_first([looked_into(choice, stakes) for choice in at_a_glance(board, dice, stakes)[:SHORTLIST]]))


@lru_cache(maxsize=256)
def _advice(strategy: BackgammonStrategy, view: State) -> tuple[Advice[Move], ...]:
    if view.phase is Phase.OPENING:
        reason = _("Each of you throws one die, and the higher starts.")
        return (Advice((Action.ROLL,), 0.0, reason, _figure(0.5, 0.0), exact=True),)
    board, stakes = view.board, strategy.stakes(view)
    if view.phase is Phase.MOVE:
        return tuple(
            Advice(steps or (Action.PASS,), value, reason_for(board, end), _figure(chances.win, value))
            for steps, end, chances, value in _shortlist(board, view.dice_left, stakes)
        )
    choices = _answers(board, stakes) if view.phase is Phase.DOUBLED else _roll_or_double(board, stakes)
    return tuple(sorted(choices, key=lambda choice: -choice.value))


def _figure(wins: float, value: float) -> Message:
    return _("wins {wins:.0%}, worth {value:+.2f}", wins=wins, value=value)


def _roll_or_double(board: Board, stakes: Stakes) -> list[Advice[Move]]:
    chances, rolling, taken = (cube.weigh if stakes.can_gain_by_doubling else cube.quick_look)(board, stakes)
    wins = chances.win
    standing = _("You win about {wins:.0%} of games from here.", wins=wins)
    if not stakes.access[0]:
        return [Advice((Action.ROLL,), rolling, standing, _figure(wins, rolling))]
    doubling = min(1.0, taken)
    if not stakes.can_gain_by_doubling:
        doubling = min(doubling, rolling)
        verdict = _("A win here already gives you the match, so a double can only help your rival.")
    elif rolling > 1:
        verdict = _("Your rival would drop a double, and you gain more by playing on for a gammon.")
    elif doubling == 1:
        verdict = _("If you double, your rival should drop.")
        # A sure win is better cashed than played out.
        rolling = min(rolling, 1 - 1e-4)
    elif doubling > rolling:
        verdict = _("At this score and with these chances, it pays to play for twice as much.")
    else:
        verdict = _("That is too little to double: your rival would take, and own the cube.")
    reason = sentences(standing, verdict)
    return [
        Advice((Action.ROLL,), rolling, reason, _figure(wins, rolling)),
        Advice((Action.DOUBLE,), doubling, reason, _figure(wins, doubling)),
    ]


def _answers(board: Board, stakes: Stakes) -> list[Advice[Move]]:
    outlook = cube.weigh(board, stakes)
    chances, taking = outlook.chances.flipped(), -outlook.taken
    take = _("You play on for {points} points. You win about {wins:.0%} of games, and lose a gammon in {gammons:.0%}.")
    drop = _.plural("You lose {count} point for certain.", "You lose {count} points for certain.", stakes.cube)
    take = take(points=2 * stakes.cube, wins=chances.win, gammons=chances.lose_gammon)
    return [
        Advice((Action.TAKE,), taking, take, _figure(chances.win, taking)),
        Advice((Action.DROP,), -1.0, drop, _figure(0.0, -1.0), exact=True),
    ]


STRATEGY = BackgammonStrategy
