"""Explorations of players who follow one simple rule: which rule wins, and what a run of busts foretells."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from tablegames.core.charts import CHANCE, Bars, Lines, Series
from tablegames.core.exploration import Exploration, Reveal
from tablegames.core.odds import Work, cached_work
from tablegames.core.options import choice, whole
from tablegames.core.text import Catalog, Message, sentences
from tablegames.five_thousand import habits
from tablegames.five_thousand.habits import BUST, Duel, Habit
from tablegames.five_thousand.odds import Policy
from tablegames.five_thousand.scoring import DICE
from tablegames.five_thousand.turns import Turn, play_turn

_ = Catalog("tablegames.five_thousand")
YOUR_TARGET = _("Points at which you bank")
NEVER = DICE + 1


@dataclass(frozen=True, kw_only=True)
class CautiousOrBold(Exploration[Duel]):
    id = "habits"
    title = _("Cautious or bold?")
    TARGETS = (100, 200, 300, 400, 500, 600, 800, 1000, 1500)
    SAMPLES = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)

    target: int = whole(300, YOUR_TARGET, min(TARGETS), max(TARGETS), TARGETS)
    throw_on: int = choice(
        NEVER,
        _("But you throw on with"),
        {NEVER: _("No exceptions"), 5: _("Five dice"), 4: _("Four dice or more"), 3: _("Three dice or more")},
    )
    rival: int = whole(600, _("Points at which your rival banks"), min(TARGETS), max(TARGETS), TARGETS)

    def question(self) -> Message:
        exception = _(
            "With {count} dice or more to throw, you go on up to {most}.", count=self.throw_on, most=habits.MAX_TARGET
        )
        return sentences(
            _(
                "Once you have opened, you bank as soon as a turn reaches {target}. Your rival waits for {rival}.",
                target=self.target,
                rival=self.rival,
            ),
            None if self.throw_on == NEVER else exception,
            _("You both take all the points on offer, and a coin decides who starts. How often do you win?"),
        )

    @property
    def _habits(self) -> tuple[Habit, Habit]:
        return Habit(target=self.target, throw_on=self.throw_on), Habit(target=self.rival)

    @cached_property
    def _play(self) -> Callable[[Random], Duel]:
        return habits.duel_games(*self._habits)

    def trial(self, rng: Random) -> Duel:
        return self._play(rng)

    def value(self, outcome: Duel) -> float:
        return outcome.winner == 0

    def tell(self, outcome: Duel) -> Message:
        told = _("You won.") if outcome.winner == 0 else _("Your rival won.")
        return sentences(told, _("Five 1s win on the spot!") if outcome.five_ones else None)

    def reveal(self) -> Work[Reveal]:
        chance = yield from habits.duel(*self._habits)
        means = yield from _turn_means(self.TARGETS, self.throw_on)
        by_target = Lines(
            title=_(
                "Of these targets, {best} earns you the most: {mean:.0f} points a turn.",
                best=self.TARGETS[means.index(max(means))],
                mean=max(means),
            ),
            x_label=YOUR_TARGET,
            y_label=_("Average points in a turn"),
            x=self.TARGETS,
            series=[Series(_("Average points in a turn"), means)],
            marked_x=self.target,
            percent=False,
        )
        mine, theirs = map(habits.turn_mean, self._habits)
        reason = _(
            "Once open, you average {mine:.0f} points a turn and your rival {theirs:.0f}. From the chances of one "
            "turn we work out how likely each of you is to finish in 1 turn, in 2, and so on. Then we add up the "
            "cases in which you get there first.",
            mine=mine,
            theirs=theirs,
        )
        takeaway = _("One evening's games say little about whose rule is better. Pool a whole class's games.")
        return Reveal(chance, reason, [by_target, self._luck(chance)], takeaway)

    def _luck(self, chance: float) -> Lines:
        games = habits.games_to_tell(chance)
        lows, highs = zip(*(habits.usual_wins(chance, games) for games in self.SAMPLES), strict=True)
        title = (
            _("It takes about {games} games to show which rule is better, 4 times in 5.", games=games)
            if games
            else _("These two rules are equally good, so any lead is luck.")
        )
        return Lines(
            title=title,
            x_label=_("Games played"),
            y_label=_("Your wins, in about 95% of samples"),
            x=self.SAMPLES,
            series=[
                Series(_("With good luck"), highs),
                Series(_("With bad luck"), lows),
            ],
            levels=[(_("An even game"), 0.5)],
            log_x=True,
        )


@cached_work
def _turn_means(targets: tuple[int, ...], throw_on: int) -> Work[list[float]]:
    means: list[float] = []
    for target in targets:
        means.append(float(habits.turn_mean(Habit(target=target, throw_on=throw_on))))
        yield len(means) / len(targets)
    return means


@dataclass(frozen=True, kw_only=True)
class DueForLuck(Exploration[tuple[Turn, ...]]):
    id = "due"
    title = _("Are you due for a good turn?")
    LONGEST = 4
    TARGETS = (300, 400, 500, 750, 1000)

    streak: int = whole(3, _("Busts in a row"), 1, LONGEST, control="slider")
    target: int = whole(500, YOUR_TARGET, min(TARGETS), max(TARGETS), TARGETS)

    def question(self) -> Message:
        return _.plural(
            "You always take all the points on offer and bank from {target}, which busts {usual:%} of your turns. "
            "You have just bust. What is the chance that you bust next turn too?",
            "You always take all the points on offer and bank from {target}, which busts {usual:%} of your turns. "
            "You have just bust {count} turns in a row. What is the chance that you bust next turn too?",
            self.streak,
            target=self.target,
            usual=habits.turn_results(Habit(target=self.target))[BUST],
        )

    @cached_property
    def _policy(self) -> Policy:
        return habits.habit_policy(Habit(target=self.target))

    def trial(self, rng: Random) -> tuple[Turn, ...]:
        """Play until a run of busts comes, and then one more turn. So the trials do not assume the answer."""
        run: list[Turn] = []
        while len(run) < self.streak:
            turn = play_turn(rng, self._policy, True)
            run = [] if turn[-1].total else [*run, turn]
        return (*run, play_turn(rng, self._policy, True))

    def value(self, outcome: tuple[Turn, ...]) -> float:
        return not outcome[-1][-1].total

    def tell(self, outcome: tuple[Turn, ...]) -> Message:
        total = outcome[-1][-1].total
        return _("The next turn banked {points}.", points=total) if total else _("The next turn was a bust too.")

    def reveal(self) -> Reveal:
        habit, streaks = Habit(target=self.target), range(self.LONGEST + 1)
        following = [habits.bust_after_busts(habit, streak) for streak in streaks]
        runs = [following[0] ** (streak + 1) for streak in streaks]
        chart = Bars(
            title=_("Long runs of busts are rarer, but the next turn always busts {bust:%} of the time.", bust=runs[0]),
            x_label=_("Busts so far"),
            y_label=CHANCE,
            categories=[str(streak) for streak in streaks],
            series=[
                Series(_("One more, once they have happened"), following),
                Series(_("All those and one more, from the start"), runs),
            ],
            highlight=[self.streak],
        )
        reason = _(
            "Seen from the start, a run of {longer} busts has a chance of {rare:%}. But a run of {streak}, with its "
            "chance of {past:%}, has already happened. Divide the first by the second, and the usual chance is what "
            "is left. Dice have no memory: to think that they owe you a good turn is the gambler's fallacy.",
            longer=self.streak + 1,
            rare=runs[self.streak],
            streak=self.streak,
            past=runs[self.streak - 1],
        )
        takeaway = _("Decide by your dice, your points and the scores. Your last few turns tell you nothing.")
        return Reveal(following[self.streak], reason, [chart], takeaway)
