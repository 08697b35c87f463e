"""What chances are worth, given the cube and the score.

The cube follows Rick Janowski's model: a position is worth a blend of its value with a cube that is never turned, and
its value with a cube that is always turned at the perfect moment. The worth of a match score comes from the same model.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

CONTACT_LIFE, RACE_LIFE = 0.68, 0.6
"""The share of the perfect cube in the blend."""
REDOUBLES = 4
"""How many turns of the cube to look ahead."""


class Chances(NamedTuple):
    """A side's chances to win, and to win or lose a gammon or a backgammon. Gammons include the backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def flipped(self) -> "Chances":
        return Chances(1 - self.win, self.lose_gammon, self.lose_backgammon, self.win_gammon, self.win_backgammon)


EVEN_GAME = Chances(0.5, 0.135, 0.006, 0.135, 0.006)
"""About what the network expects of a game that has not begun."""


class Stakes(NamedTuple):
    """What one player plays for. Values are points in a single game, and from -1 (lost) to 1 (won) in a match."""

    needs: tuple[int, int] | None = None
    """The points that the player and the rival still need, in a match."""
    cube: int = 1
    access: tuple[bool, bool] = (False, False)
    """Whether the rules let the player, and the rival, make the next double."""
    cube_in_match: bool = True

    def flipped(self) -> "Stakes":
        needs = self.needs and (self.needs[1], self.needs[0])
        return Stakes(needs, self.cube, (self.access[1], self.access[0]), self.cube_in_match)

    def doubled(self) -> "Stakes":
        """The stakes after the player's double is taken."""
        return Stakes(self.needs, 2 * self.cube, (False, True), self.cube_in_match)

    @property
    def can_gain_by_doubling(self) -> bool:
        return self.access[0] and (self.needs is None or self.cube < self.needs[0])

    def payoff(self, worth: int) -> float:
        """The value of winning 1, 2 or 3 times the cube; or of losing, if `worth` is negative."""
        points = worth * self.cube
        if self.needs is None:
            return points
        mine, theirs = self.needs
        return score_value(mine - max(points, 0), theirs + min(points, 0), 1 in self.needs, self.cube_in_match)

    def per_stake(self, value: float) -> float:
        """A value on the scale where winning a single game at this cube is 1, and losing one is -1."""
        won, lost = self.payoff(1), self.payoff(-1)
        return (2 * value - won - lost) / max(won - lost, 1e-12)

    def played_out(self, chances: Chances) -> float:
        """The value if nobody doubles again."""
        rival = self.flipped()
        return chances.win * self._mean_win(chances) - (1 - chances.win) * rival._mean_win(chances.flipped())

    def value(self, chances: Chances, life: float) -> float:
        """The value with the cube where it is, and still to be turned."""
        rival, theirs = self.flipped(), chances.flipped()
        corners = [(0.0, -rival._mean_win(theirs)), (1.0, self._mean_win(chances))]
        if self.can_gain_by_doubling:
            corners.insert(1, (self._cash_point(chances, REDOUBLES), self.payoff(1)))
        if rival.can_gain_by_doubling:
            corners.insert(1, (1 - rival._cash_point(theirs, REDOUBLES), self.payoff(-1)))
        perfect = corners[-1][1]
        for (left, low), (right, high) in pairwise(corners):
            if left <= chances.win < right:
                perfect = low + (high - low) * (chances.win - left) / (right - left)
                break
        return life * perfect + (1 - life) * self.played_out(chances)

    def value_on_roll(self, chances: Chances, life: float) -> float:
        """The value to a player who may double right now."""
        waiting = self.value(chances, life)
        if not self.can_gain_by_doubling:
            return waiting
        return max(waiting, min(self.payoff(1), self.doubled().value(chances, life)))

    def _mean_win(self, chances: Chances) -> float:
        single, gammon, backgammon = self.payoff(1), self.payoff(2), self.payoff(3)
        extra = chances.win_gammon * (gammon - single) + chances.win_backgammon * (backgammon - gammon)
        return min(backgammon, single + extra / max(chances.win, 1e-9))

    def _cash_point(self, chances: Chances, redoubles: int) -> float:
        """The player's chance of winning above which the rival should drop."""
        taken = self.doubled()
        rival, theirs = taken.flipped(), chances.flipped()
        if redoubles and rival.can_gain_by_doubling:
            start, low = 1 - rival._cash_point(theirs, redoubles - 1), taken.payoff(-1)
        else:
            start, low = 0.0, -rival._mean_win(theirs)
        rise = max(taken._mean_win(chances) - low, 1e-12)
        return min(1.0, start + (1 - start) * (self.payoff(1) - low) / rise)


def score_value(mine: int, theirs: int, crawford_is_past: bool, cube: bool) -> float:
    """The value of a match score between games, from the points that each side needs."""
    if min(mine, theirs) <= 0:
        return 1.0 if mine <= 0 else -1.0
    if mine < theirs:
        return -score_value(theirs, mine, crawford_is_past, cube)
    return 0.0 if mine == theirs else _trailing(mine, theirs, crawford_is_past and theirs == 1, cube)


@cache
def _trailing(mine: int, theirs: int, after_crawford: bool, cube: bool) -> float:
    # Work up from the end of the match, so that a long one does not recurse deeply.
    for fewer in range(1, theirs):
        score_value(mine, fewer, False, cube)
    for fewer in range(1, mine):
        score_value(fewer, theirs, after_crawford, cube)
    live = cube and theirs > 1
    stakes = Stakes((mine, theirs), 1, (live, live), cube)
    if cube and after_crawford:
        # The trailer has nothing to lose, and doubles at once.
        return min(stakes.payoff(1), stakes.doubled().played_out(EVEN_GAME))
    return stakes.value(EVEN_GAME, CONTACT_LIFE)
