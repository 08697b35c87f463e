"""One screen's place in a match: what it may see, and what it may do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from tablegames.core.advice import Advice
from tablegames.core.game import Pause
from tablegames.core.match import AnyMatch
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.play")
LOOK = _("Look at the result.")
RECENT_EVENTS = 40
LOG_EVENTS = 120


class Screen(ABC):
    """A cursor over a match's events. Whatever is drawn or announced comes from its views, never from the match."""

    takes_moves: ClassVar[bool] = True
    has_hints = True

    def __init__(self, match: AnyMatch, names: Sequence[Words]) -> None:
        self.match = match
        self.names = names
        """For sentences, which speak of every seat in the third person."""
        self.shown = len(match.events)
        """How many of the match's events this screen has shown."""
        self.hint: list[Advice[Any]] = []
        self._told: list[Message] = []
        self._log: dict[int, Message | None] = {}

    @property
    @abstractmethod
    def viewer(self) -> int | None:
        """Whose pieces may be shown. None is nobody's."""

    @property
    @abstractmethod
    def own_seats(self) -> Sequence[int]:
        """The seats that are played from this screen."""

    @property
    def listener(self) -> int | None:
        """Whose view the log and the announcements are told from. It never changes."""
        return self.viewer

    @property
    def you(self) -> int | None:
        """The seat that the board calls "You"."""
        return None

    @property
    def rival_to_move(self) -> bool:
        return False

    @property
    def caught_up(self) -> bool:
        return self.shown == len(self.match.events)

    @property
    def active(self) -> bool:
        """Whether someone at this screen is looking at their own turn."""
        return self.caught_up and self.match.seat in self.own_seats

    @property
    def asks_to_continue(self) -> bool:
        return self._pause() is Pause.UNTIL_ASKED

    @property
    def runs_on(self) -> bool:
        """Whether there is more to show after a beat, with nobody asking."""
        return (self.rival_to_move or not self.caught_up) and not self.asks_to_continue

    @property
    def throws(self) -> int:
        """How many outcomes of chance have been shown."""
        return self.match.events[self.shown - 1].chance_count if self.shown else 0

    def status(self) -> Message:
        """Whose turn it is, or who has won."""
        seat, winners, own = self.match.seat, self.match.winners, list(self.own_seats)
        if not self.caught_up:
            if self.asks_to_continue:
                return LOOK
            mover = self.match.events[self.shown].seat
            return _("Watch the table.") if mover is None else _("{name} to play.", name=self.names[mover])
        if seat is not None:
            return _("Your turn.") if own == [seat] else _("{name} to play.", name=self.names[seat])
        assert winners is not None
        if len(winners) == len(self.names):
            return _("It is a draw.")
        if len(winners) == 1 and own == list(winners):
            return _("You win!")
        names = [self.names[winner] for winner in winners]
        if self.match.game.in_pairs:
            return (
                _("Your pair wins!") if own and set(own) <= set(winners) else _("{names} win as a pair.", names=names)
            )
        return _.plural("{names} wins.", "{names} share the win.", len(names), names=names)

    def is_learners(self, seat: int) -> bool:
        """Whether what a seat does here is the learner's own play in a game, and not a friend's or a task's."""
        return False

    def view(self) -> Any:
        return self._view_at(self.shown, self.viewer)

    def legal_moves(self) -> list[Any]:
        return self.match.legal_moves() if self.active else []

    def latest_steps(self) -> tuple[int | None, list[Any]]:
        """The seat that was last seen to move, and its steps."""
        mover, steps = None, list[Any]()
        for event in reversed(self.match.events[max(0, self.shown - RECENT_EVENTS) : self.shown]):
            if event.move is not None:
                if mover not in (None, event.seat):
                    break
                mover = event.seat
                steps.insert(0, event.move)
        return mover, steps

    def log(self) -> list[tuple[int, Message]]:
        """The latest lines, newest first, each with the number of its event."""
        latest = range(self.shown - 1, max(-1, self.shown - 1 - LOG_EVENTS), -1)
        self._log = {index: self._log[index] if index in self._log else self._narration(index) for index in latest}
        return [(index, line) for index, line in self._log.items() if line]

    def news(self) -> list[Message]:
        """What has been shown since this was last asked, to be announced."""
        told, self._told = self._told, []
        return told

    def ask_hint(self) -> None:
        self.hint = self.match.advice() if self.active and self.has_hints else []

    def play(self, move: str) -> None:
        """Make a move from this screen. Out of turn it is ignored, and a refused one raises `IllegalMove`."""
        if not (self.active and self.takes_moves):
            return
        hint, at = self.hint[:1], self.shown
        self._make(move)
        made = tuple(event.move for event in self.match.events[at:] if event.move is not None)
        self._show_more()
        # A hint that is being followed stays, and points at its next step.
        if made and hint and self.active and hint[0].moves[: len(made)] == made != hint[0].moves:
            self.hint = [replace(hint[0], moves=hint[0].moves[len(made) :])]

    def beat(self) -> None:
        """After a pause, let a rival move or show what comes next."""
        if self.runs_on and self.caught_up:
            self._move_rival()
        # Another screen may have asked first, and then this one has already been brought up to the next pause.
        if self.runs_on:
            self._show_more()

    def carry_on(self) -> None:
        """Go on past a pause that waits for Continue."""
        if self.asks_to_continue:
            self._show_more()

    def _make(self, move: str) -> None:
        self.match.play(move)

    def _move_rival(self) -> None:
        raise NotImplementedError

    def _arrived(self) -> None:  # noqa: B027 - most screens have nothing to do
        """Called after each event that is shown."""

    def _show_more(self) -> None:
        while not self.caught_up:
            if line := self._narration(self.shown):
                self._told.append(line)
            self.shown, self.hint = self.shown + 1, []
            self._arrived()
            if self._pause() is not Pause.NONE:
                break

    def _jump_to(self, event_count: int) -> None:
        self.shown, self.hint, self._log = event_count, [], {}

    def _pause(self) -> Pause:
        return self._pause_at(self.shown)

    def _pause_at(self, event_count: int) -> Pause:
        events = self.match.events
        if not 0 < event_count < len(events):
            return Pause.NONE
        pause = self.match.game.pause(self._view_at(event_count, None))
        if pause is Pause.UNLESS_OWN_MOVE:
            return Pause.NONE if events[event_count - 1].seat in self.own_seats else Pause.UNTIL_ASKED
        rival_is_next = events[event_count].seat not in (None, *self.own_seats)
        return Pause.BRIEF if pause is Pause.NONE and rival_is_next else pause

    def _view_at(self, event_count: int, seat: int | None) -> Any:
        return self.match.game.view(self.match.state_at(event_count), seat)

    def _narration(self, index: int) -> Message | None:
        before, after = self._view_at(index, self.listener), self._view_at(index + 1, self.listener)
        return self.match.game.narrate(before, self.match.events[index].move, after, self.names)
