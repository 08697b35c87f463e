"""A recorded game, stepped through a move at a time."""

from collections.abc import Sequence

from tablegames.core.errors import IllegalMove
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch, Match
from tablegames.core.records import Entry, one_line
from tablegames.core.text import Catalog, Message
from tablegames.core.typed_text import MAX_NAME
from tablegames.play.screen import Screen

_ = Catalog("tablegames.play")


class RecordScreen(Screen):
    """Shows each position as the seat on turn saw it."""

    takes_moves = False

    def __init__(self, entry: Entry) -> None:
        events = entry.match.events
        self.entry, self.step = entry, 0
        self._stops = [at for at, event in enumerate(events) if event.move is not None] + [len(events)]
        """For each number of moves made, how many events have happened."""
        super().__init__(entry.match.copy_at(self._stops[0]), entry.names)

    @property
    def last_step(self) -> int:
        return len(self._stops) - 1

    @property
    def viewer(self) -> int | None:
        return self.match.seat if self.match.game.hidden else 0

    @property
    def listener(self) -> None:
        return None

    @property
    def own_seats(self) -> Sequence[int]:
        return range(self.match.game.players)

    def status(self) -> Message:
        if not self.step:
            return _("The start of the recorded game.")
        return _("Step {step} of {last}.", step=self.step, last=self.last_step)

    def seat_names(self) -> list[str]:
        """The players' names, as far as seats can have them."""
        names = [one_line(name, MAX_NAME) if isinstance(name, str) else "" for name in self.names]
        return names if len({name.casefold() for name in names}) == len(names) else [""] * len(names)

    def to_review(self) -> AnyMatch:
        return self.entry.match

    def reviewable_seats(self) -> Sequence[int]:
        return sorted({event.seat for event in self.entry.match.events if event.seat is not None})

    def go_to(self, step: int) -> None:
        step, seen = max(0, min(step, self.last_step)), self.shown
        self.match = self.entry.match.copy_at(self._stops[step])
        self._jump_to(len(self.match.events))
        passed = range(seen, self.shown) if step == self.step + 1 else ()
        self.step = step
        self._told += [self.status(), *filter(None, map(self._narration, passed))]

    def played_on(self, rules: AnyGame) -> AnyMatch:
        """The game so far under `rules`, with dice and cards of its own from here on."""
        match, start = self.match, self.match.state_at(0)
        setup = None if start == rules.start() else rules.write_position(start)
        fresh = Match(rules, position=setup, chance=[event.outcome for event in match.events if event.outcome])
        try:
            for move in match.moves:
                fresh.play(move)
        except IllegalMove:
            # The record went on where these rules would have ended the game.
            return Match(rules, position=match.position)
        return fresh if fresh.winners is None else Match(rules, position=match.position)
