"""A lesson's tasks, as data."""

import copy
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from tablegames.core.arguments import check_function, checked_words, listed, own_key
from tablegames.core.errors import BadInput, IllegalMove, quoted
from tablegames.core.game import AnyGame
from tablegames.core.games import GAMES, game_type
from tablegames.core.match import AnyMatch, Match
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.core")
USUAL_HINTS = (
    _("The board now shows what can be played."),
    _("The pointer shows where to start."),
    _("The board shows the move."),
)
MOST_TASKS = 12
Goal = Callable[[AnyMatch], bool]
Slip = Callable[[AnyMatch], Message | None]


def wins(match: AnyMatch) -> bool:
    """Whether the learner has won. Like `turn_is_over`, it takes the learner to have seat 0."""
    return match.winners == (0,)


def turn_is_over(match: AnyMatch) -> bool:
    return match.seat != 0


def once_over(fault: Message) -> Slip:
    """Names a fault when the learner's turn has ended short of its goal."""
    return lambda match: fault if turn_is_over(match) else None


def _check_id(name: object) -> None:
    if not (isinstance(name, str) and re.fullmatch(r"[\w.-]{1,60}", name)):
        raise BadInput(_("An id is one word of letters, digits and hyphens, not {value}.", value=quoted(name)))


@dataclass(frozen=True, kw_only=True)
class Task:
    """Teaches one thing. Our tasks' progress is stored under `id`, so an id never changes."""

    id: str = ""
    rule: Words | None = None
    """The rule that it is the first to need, in a sentence or two. A term that is being defined is written **so**."""
    prompt: Words
    hints: tuple[Words, ...] = ()
    """They climb: the rule, the piece, the move."""
    praise: Words = _("You have solved it.")  # noqa: RUF009 - a message is immutable
    """What the learner has just shown."""
    solution: tuple[str, ...]
    mistake: tuple[str, ...] = ()
    """The wrong answer that the task is there to catch. It must be refused, or miss."""
    setup: Mapping[str, Any] | None = field(default=None, hash=False)
    """The keywords of `new_match`, for the board that the task shows."""

    def __repr__(self) -> str:
        return f"<Task {self.id}: {self.prompt}>"

    @property
    def is_own(self) -> bool:
        """Whether someone has written it in a notebook. Ours have words that can be translated."""
        return not isinstance(self.prompt, Message)

    @cached_property
    def key(self) -> str:
        """What progress is stored under. Changing one's own task makes it a new one."""
        return own_key(self.id, self.prompt, self.setup, self.solution) if self.is_own else self.id

    def set_up(self, rules: type[AnyGame]) -> AnyMatch:
        options = dict(self.setup or {})
        position, seed, chance = options.pop("position", None), options.pop("seed", 0), options.pop("chance", ())
        return Match(rules.create(options, position), position=position, seed=seed, chance=chance)

    def for_game(self, rules: type[AnyGame]) -> Self:
        """The task as one game's board takes it."""
        return self


@dataclass(frozen=True, kw_only=True, repr=False)
class PlayTask(Task):
    """A task that is played on a board, by the seat that is on turn. `solution` holds that seat's moves.

    >>> PlayTask(prompt="Step up.", setup={"position": "B:W29:B11"}, solution=["11-15"]).solution
    ('11-15',)
    """

    others: Sequence[Sequence[str]] = ()
    """More solutions."""
    goal: Goal | None = None
    """Judges the position reached. Without it, any way to the position of a solution passes."""
    miss: Words = _("That is not the answer.")  # noqa: RUF009
    """What went wrong, when the moves run out."""
    slip: Slip = lambda match: None
    """Names a particular wrong turn as soon as it is taken."""
    moves: int | None = None
    """How many steps the learner has, if more than the solution takes."""
    flags: tuple[str, ...] = ()
    """The places that the prompt says to reach, which the board marks."""
    replies: tuple[str, ...] = ()
    """The rivals' steps. Where one is not legal, or they have run out, a rival makes its first legal move."""

    def __post_init__(self) -> None:
        # The tests prove our own tasks, so that no lesson pays for it.
        if self.is_own:
            self._check_fields()
            self._check_in_some_game()

    def for_game(self, rules: type[AnyGame]) -> Self:
        """The task with its solution in single steps, and a goal. Raises `BadInput` if this game cannot solve it."""
        if not self.is_own:
            return self
        try:
            ways = [self._played(self.set_up(rules), way) for way in (self.solution, *self.others)]
        except (BadInput, IllegalMove) as error:
            raise _unsolvable(rules, error.message) from None
        reached = {match.position for match, _steps in ways}
        goal = self.goal or (lambda match: match.position in reached)
        if not all(goal(match) for match, _steps in ways):
            raise _unsolvable(rules, _("Its solution does not reach its goal."))
        ready, moves = copy.copy(self), max(self.moves or 0, *(len(steps) for _match, steps in ways))
        hints = (*self.hints, *USUAL_HINTS[len(self.hints) :])
        vars(ready).update(key=self.key, solution=ways[0][1], goal=goal, moves=moves, hints=hints)
        return ready

    def reply_in(self, match: AnyMatch, seat: int) -> bool:
        """Make one step for a rival of `seat`. False if there is none."""
        made = sum(event.seat not in (None, seat) for event in match.events)
        for move in (*self.replies[made:][:1], *match.legal_moves()):
            try:
                match.play(move)
            except (IllegalMove, BadInput):
                continue
            return True
        return False

    def _played(self, match: AnyMatch, way: Sequence[str]) -> tuple[AnyMatch, tuple[str, ...]]:
        """The match after one solution, and that solution's steps."""
        seat = match.seat or 0
        for move in way:
            while match.seat not in (None, seat) and not match.has_result and self.reply_in(match, seat):
                pass
            if match.has_result:
                raise BadInput(_("The game or the hand is over before {move}.", move=quoted(move)))
            try:
                match.play(move)
            except (BadInput, IllegalMove) as error:
                problem = _("Its move {move} is refused. {cause}", move=quoted(move), cause=error.message)
                raise BadInput(problem) from error
        return match, tuple(str(event.move) for event in match.events if event.seat == seat)

    def _check_fields(self) -> None:
        for name in ("prompt", "praise", "miss", *["rule"] * (self.rule is not None)):
            checked_words(name, getattr(self, name))
        fields = vars(self)
        fields.update({name: listed(name, fields[name]) for name in ("solution", "hints", "replies", "flags")})
        fields["others"] = tuple(listed("others", way) for way in listed("others", self.others))
        for hint in self.hints:
            checked_words("hints", hint)
        if not all((self.solution, *self.others)):
            raise BadInput(_("A solution needs at least one move."))
        if not isinstance(self.setup, Mapping | None):
            problem = _("setup must be a dict such as {example}, not {value}.")
            raise BadInput(problem(example='{"position": "B:W29:B11"}', value=quoted(self.setup)))
        if self.goal is not None:
            check_function(self.goal, "lambda match: match.winners == (0,)", 1)
        fields["id"] = self.id or own_key(self.prompt, self.setup, self.solution)
        _check_id(self.id)

    def _check_in_some_game(self) -> None:
        """Raise `BadInput` unless some game can solve it.

        The fault is that of the game which understands the most of it.
        """
        faults = []
        for rules in map(game_type, GAMES):
            try:
                self.for_game(rules)
            except BadInput as error:
                faults.append((self._understood_by(rules), error))
            else:
                return
        understood, fault = max(faults, key=lambda each: each[0])
        if not understood:
            causes = "".join(f"\n{error}" for _understood, error in faults)
            raise BadInput(_("No game can set this task up.{causes}", causes=causes))
        raise fault

    def _understood_by(self, rules: type[AnyGame]) -> int:
        """How much of the task a game can read: one for the set-up, and one for each move."""
        count = 0
        try:
            match = self.set_up(rules)
            count += 1
            for move in self.solution:
                match.game.read_moves(match.state, str(move))
                count += 1
                match.play(move)
        except (BadInput, IllegalMove):
            pass
        return count


def _unsolvable(rules: type[AnyGame], cause: Message) -> BadInput:
    return BadInput(_("{game}: this task cannot be solved. {cause}", game=rules.name, cause=cause))


@dataclass(frozen=True, kw_only=True, repr=False)
class PickTask(Task):
    """The learner picks pieces or places, and the order of picking is kept."""

    pieces: tuple[str, ...]
    """What can be picked, by names that the game's board can draw. Tell twins apart with a suffix: "R5#2"."""
    fault: Callable[[tuple[str, ...]], Message | None]
    """What is wrong with a pick; None if it is right."""
    ordered: bool = False
    """Whether to number the picks on the board."""


@dataclass(frozen=True)
class Answer:
    label: Words
    fault: Message | None = None
    """Why it is wrong; None if it is right."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Question(Task):
    """A question about the board, or about some pieces. `solution` and `mistake` each hold one key of `answers`."""

    answers: Mapping[str, Answer] = field(hash=False)
    pieces: tuple[str, ...] = ()
    """Shown when there is no `setup`."""
    played: tuple[str, ...] = ()
    """Moves made from `setup` before the question is asked."""

    def set_up(self, rules: type[AnyGame]) -> AnyMatch:
        match = super().set_up(rules)
        for move in self.played:
            match.play(move)
        return match


@dataclass(frozen=True)
class Stage:
    """A few tasks on one board. `id` names it in a page's address, and `title` in the map of the steps."""

    id: str
    title: Words
    tasks: Sequence[Task]

    def __post_init__(self) -> None:
        _check_id(self.id)
        checked_words("title", self.title)
        tasks = vars(self)["tasks"] = (self.tasks,) if isinstance(self.tasks, Task) else listed("tasks", self.tasks)
        if not 1 <= len(tasks) <= MOST_TASKS or not all(isinstance(task, Task) for task in tasks):
            problem = _("A stage takes a list of 1 to {most} tasks, not {value}.")
            raise BadInput(problem(most=MOST_TASKS, value=quoted(tasks)))
        if len({task.id for task in tasks}) < len(tasks):
            raise BadInput(_("Two of this stage's tasks have the same id."))

    def for_game(self, rules: type[AnyGame]) -> "Stage":
        return Stage(self.id, self.title, [task.for_game(rules) for task in self.tasks])
