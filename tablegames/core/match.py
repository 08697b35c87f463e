"""A game in play: the only thing in the engine that changes."""

import copy
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from typing import Any, Generic

from tablegames.core import saves
from tablegames.core.advice import Advice, strategy_for
from tablegames.core.errors import GAME_OVER, BadInput, IllegalMove
from tablegames.core.game import AnyGame, Game, M, Pause, S, V, checked_text
from tablegames.core.options import read_whole
from tablegames.core.seats import Seat
from tablegames.core.showing import painter
from tablegames.core.text import Catalog

_ = Catalog("tablegames.core")
MAX_SEED = 2**64


@dataclass(frozen=True)
class Event(Generic[S, M]):
    """A move by a seat, or else an outcome of chance."""

    before: S
    after: S
    chance_count: int
    """Outcomes so far, this one included."""
    turn: int
    """Counted from 1. Chance belongs to the turn that led to it, and the first deal to turn 0."""
    seat: int | None = None
    move: M | None = None
    outcome: str | None = None


class Match(Generic[S, M, V]):
    """A game's history, and the way to add to it. A step is a move and the chance that follows it."""

    def __init__(
        self,
        game: Game[S, M, V],
        *,
        position: str | None = None,
        seed: int | None = None,
        chance: Sequence[str] = (),
        _recorded: Sequence[str] | None = None,
    ) -> None:
        if not isinstance(chance, list | tuple):
            raise BadInput(_("chance must be a list with one text for each throw or deal."))
        self.game = game
        self.seed = secrets.randbits(48) if seed is None else read_whole("seed", seed, -MAX_SEED, MAX_SEED)
        self.events: list[Event[S, M]] = []
        self._script = tuple(checked_text(entry, _("A throw or deal")) for entry in chance)
        self.watchers: list[Callable[[], None]] = []
        """Each is called after a move, an undo or a restart. A copy of the match has none."""
        if position is None:
            self._start, self.started_at = game.start(), None
        else:
            self._start = game.read_position(checked_text(position, _("A position")))
            self.started_at = game.write_position(self._start)
        self._settle(_recorded)

    def __repr__(self) -> str:
        return f"<Match of {self.game.id}: {self.position}>"

    def _repr_svg_(self) -> str:
        return str(painter("match")(self))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "watchers": []}

    @property
    def state(self) -> S:
        return self.state_at(len(self.events))

    def state_at(self, event_count: int) -> S:
        return self.events[event_count - 1].after if event_count else self._start

    def copy_at(self, event_count: int) -> "Match[S, M, V]":
        """A separate match, as this one stood before one of its moves or stands now."""
        earlier = copy.copy(self)
        earlier.events = self.events[:event_count]
        return earlier

    @property
    def seat(self) -> int | None:
        """Who moves next, counted from 0; None once the game is over."""
        return None if self.winners is not None else self.game.seat(self.state)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.scores(self.state)

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self.game.winners(self.state)

    @property
    def has_result(self) -> bool:
        """Whether the game, or any hand of it, has ended. The next hand is dealt at once."""
        pauses = (self.game.pause(self.game.view(event.after, None)) for event in self.events)
        return self.seat is None or Pause.UNTIL_ASKED in pauses

    @property
    def turn(self) -> int:
        """The number of the latest turn that has begun."""
        return self.events[-1].turn if self.events else 0

    @property
    def position(self) -> str:
        return self.game.write_position(self.state)

    @property
    def moves(self) -> list[M]:
        """The moves made so far."""
        return [event.move for event in self.events if event.move is not None]

    def has_chosen(self, since: int = 0) -> bool:
        """Whether the moves after so many events are a whole choice: one that ends the turn, or calls on chance."""
        first = next((event for event in self.events[since:] if event.move is not None), None)
        return first is not None and (self.events[-1].move is None or self.seat is None or self._is_new_turn(self.seat))

    def view(self, seat: int | None) -> V:
        return self.game.view(self.state, seat)

    def legal_moves(self) -> list[M]:
        return [] if self.winners is not None else self.game.legal_moves(self.state)

    def bot_moves(self) -> list[M]:
        """The legal moves that a bot is offered. In rummy they are whole turns, and not shifts of single tiles."""
        whole = None if self.seat is None else strategy_for(self.game).whole_moves(self.view(self.seat))
        return whole or self.legal_moves()

    def advice(self) -> list[Advice[M]]:
        """The choices of the seat on turn, best first, judged from its view alone."""
        return [] if self.seat is None else strategy_for(self.game).advice(self.view(self.seat))

    def play(self, move: M | str) -> None:
        """Make a move, given as text or as `legal_moves` lists it. If it raises, nothing has changed."""
        kept = len(self.events)
        try:
            for step in self.game.read_moves(self.state, checked_text(str(move), _("A move"))):
                self._step(step)
        except BaseException:
            del self.events[kept:]
            raise
        self._tell_watchers()

    def undo(self) -> None:
        """Take back one step. Playing it again gives the same dice."""
        for index in reversed(range(len(self.events))):
            if self.events[index].move is not None:
                del self.events[index:]
                self._tell_watchers()
                return
        raise BadInput(_("There is no move to take back."))

    def restart(self, position: str) -> None:
        """Forget every move, and start from a position. The options stay, but for those that the position implies."""
        implied = self.game.options_in(checked_text(position, _("A position")))
        fresh = Match(self.game.create(self.game.settings() | implied), position=position, seed=self.seed)
        vars(self).update(vars(fresh), watchers=self.watchers)
        self._tell_watchers()

    def steps(self, since: int = 0) -> list[saves.Step]:
        """Each move after some number of events, with the outcomes that followed it."""
        steps: list[saves.Step] = []
        for event in self.events[since:]:
            if event.outcome is None:
                steps.append([str(event.move)])
            elif steps:
                steps[-1].append(event.outcome)
        return steps

    def retrace(self, steps: Sequence[saves.Step]) -> None:
        """Play what `steps` gave, through the rules. If it raises, nothing has changed."""
        kept = len(self.events)
        for number, (text, *outcomes) in enumerate(steps, start=1):
            try:
                moves = self.game.read_moves(self.state, checked_text(text, _("A move")))
                if len(moves) != 1:
                    raise BadInput(_("It holds more than one move."))
                self._step(moves[0], outcomes)
            except (BadInput, IllegalMove) as error:
                del self.events[kept:]
                problem = _("This saved game is damaged at step {number}. {cause}", number=number, cause=error.message)
                raise BadInput(problem) from error

    def save(self, seats: Sequence[Seat] | None = None) -> str:
        """The text that `load_match` reads."""
        return saves.write(self.saved(seats))

    def saved(self, seats: Sequence[Seat] | None = None) -> saves.Save:
        deal = takewhile(lambda event: event.move is None, self.events)
        return saves.Save(
            game=self.game.id,
            options=self.game.settings(),
            position=self.started_at,
            seed=self.seed,
            script=list(self._script),
            deal=[str(event.outcome) for event in deal],
            steps=self.steps(),
            seats=None if seats is None else list(seats),
        )

    @staticmethod
    def replay(save: saves.Save, game_type: Callable[[str], type[AnyGame]]) -> "AnyMatch":
        """Play a save through the rules, so that no file can hold a game that they forbid."""
        game = game_type(save.game).create(save.options, save.position)
        match = Match(game, position=save.position, seed=save.seed, chance=save.script, _recorded=save.deal)
        match.retrace(save.steps)
        return match

    def _tell_watchers(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()

    @property
    def _chance_count(self) -> int:
        return self.events[-1].chance_count if self.events else 0

    def _is_new_turn(self, seat: int) -> bool:
        last = next((event for event in reversed(self.events) if event.move is not None), None)
        return (
            last is None
            or last.move is None
            or last.seat != seat
            or self.game.starts_another_turn(last.move, self.state)
        )

    def _step(self, move: M, recorded: Sequence[str] | None = None) -> None:
        state, seat = self.state, self.seat
        if seat is None:
            raise GAME_OVER.broken()
        self.game.check(state, move)
        turn = self.turn + self._is_new_turn(seat)
        self.events.append(Event(state, self.game.apply(state, move), self._chance_count, turn, seat, move))
        self._settle(recorded)

    def _settle(self, recorded: Sequence[str] | None) -> None:
        """Resolve chance until someone must move: from a save's record, else the script, else the seed."""
        unused = list(recorded or ())
        while self.winners is None and (chance := self.game.chance(self.state)) is not None:
            number = self._chance_count
            if unused:
                outcome = chance.read(checked_text(unused.pop(0), _("A throw or deal")))
            elif recorded is not None:
                raise BadInput(_("The save lacks a throw or a deal."))
            elif number < len(self._script):
                outcome = chance.read(self._script[number])
            else:
                outcome = chance.draw(Random(f"{self.seed}/{number}"))
            after = self.game.resolve(self.state, outcome)
            self.events.append(Event(self.state, after, number + 1, self.turn, outcome=outcome))
        if unused:
            raise BadInput(_("The save has a throw or a deal too many."))


AnyMatch = Match[Any, Any, Any]
