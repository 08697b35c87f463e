"""One recorded game, and how far someone has stepped through it."""

from collections.abc import Sequence

from tablegames.core.errors import IllegalMove
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch, Match
from tablegames.core.records import Entry, one_line
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.panels.records.shelf import occasion, outcome, title
from tablegames_widgets.runtime.controls import button, note, row, slider
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.panels")
LONGEST_COMMENT = 5000
NAME_ON_BOARD = 12


class Viewing:
    def __init__(self, entry: Entry, index: int) -> None:
        self.entry, self.index = entry, index
        events = entry.match.events
        self.stops = [at for at, event in enumerate(events) if event.move is not None] + [len(events)]
        """For each number of moves made, how many events have happened."""
        self.step = 0

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    @property
    def names(self) -> Sequence[Words]:
        return self.entry.names

    @property
    def short_names(self) -> list[Words]:
        return [one_line(name, NAME_ON_BOARD) if isinstance(name, str) else name for name in self.names]

    def go_to(self, step: int) -> AnyMatch:
        self.step = max(0, min(step, self.last))
        return self.entry.match.copy_at(self.stops[self.step])

    def status(self) -> Message:
        if not self.step:
            return _("The start of the recorded game.")
        return _("Step {step} of {last}.", step=self.step, last=self.last)

    def heading(self) -> Element:
        details = [occasion(self.entry), " · " if occasion(self.entry) else None, outcome(self.entry)]
        return el("p", el("b", title(self.entry, self.index)), el("small", details), class_="tg-recorded")

    def controls(self) -> Node:
        back, on = self.step > 0, self.step < self.last
        steps = row(
            button("record:first", "«", enabled=back, aria_label=_("To the start")),
            button("record:previous", "‹", enabled=back, aria_label=_("One move back")),
            button("record:next", [_("Next"), " ›"], primary=on, enabled=on, data_autofocus=True),
            button("record:last", "»", enabled=on, aria_label=_("To the end")),
        )
        return [steps, slider("record:step", _("Go to a move"), self.step, 0, self.last) if self.last else None]

    def remarks(self) -> Node:
        entry, comment = self.entry, self.entry.comments.get(self.step, "")
        shown = comment[:LONGEST_COMMENT] + "…" * (len(comment) > LONGEST_COMMENT)
        stopped = _("The record cannot be followed to its end")
        return [
            note("info", shown, title=_("Comment in the record"), data_comment=True) if comment else None,
            note("bad", entry.error.message, title=stopped, data_fault=True) if entry.error else None,
            [el("p", each, class_="tg-figure") for each in entry.notes],
        ]


def played_on(match: AnyMatch, rules: AnyGame) -> AnyMatch:
    """The game so far under `rules`, with dice and cards of its own from here on."""
    start = match.state_at(0)
    setup = None if start == rules.start() else rules.write_position(start)
    fresh = Match(rules, position=setup, chance=[event.outcome for event in match.events if event.outcome])
    try:
        for move in match.moves:
            fresh.play(move)
    except IllegalMove:
        # The record went on where these rules would have ended the game.
        return Match(rules, position=match.position)
    return fresh if fresh.winners is None else Match(rules, position=match.position)
