"""The review of a game: its charts, and its costliest turns to play again."""

from dataclasses import dataclass

from tablegames.core.jobs import Job
from tablegames.core.match import AnyMatch
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Message, sentences
from tablegames.learn.comebacks import note_costly
from tablegames.play.costs import best_line
from tablegames.play.record_screen import RecordScreen
from tablegames.play.replay_screen import ReplayScreen
from tablegames.play.review import Decision, Review, review
from tablegames.play.review_charts import review_charts
from tablegames.play.still_screen import StillScreen
from tablegames.play.table_screen import TableScreen
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.still import still
from tablegames_widgets.charts.to_html import Figures
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.table.hints import Hints
from tablegames_widgets.panels.table.layout import table_card
from tablegames_widgets.runtime.controls import button, note, row, working
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
SHOWN_AT_FIRST = 3


@dataclass
class Reviewed:
    match: AnyMatch
    seat: int
    job: Job[Review]
    found: Review | None = None
    shown: int = SHOWN_AT_FIRST


class Replaying(Part):
    """One decision, on a board of its own."""

    def __init__(self, panel: Panel, board_type: type[AnyBoard], screen: ReplayScreen, played: Message) -> None:
        self.screen, self.played = screen, played
        self.area = BoardArea(panel, board_type, screen, self._praise)
        self.hints = Hints(self.area)

    def draw(self) -> Node:
        solved = self.screen.solved
        back = button("back", _("Back to the review"), primary=solved, data_takes_focus=solved)
        return table_card(
            self.hints,
            self.screen.status(),
            "waiting" if solved else "yours",
            lead=el("p", self.played, data_key="played"),
            replies=[self.hints.draw()],
            actions=row(self.hints.button(), back),
        )

    def _praise(self) -> None:
        if self.screen.solved:
            line, events = best_line(self.screen.match.copy_at(self.screen.decision.worst.start))
            praise = _(
                "Well done! The coach's first choice: {move}. {reason}",
                reason=sentences(*(each.reason for each in line)),
            )
            self.area.panel.notify("good", praise(move=self.area.board.spell_choice(events)))


class ReviewPart(Part):
    def __init__(self, panel: Panel, board_type: type[AnyBoard], screen: TableScreen | RecordScreen) -> None:
        self.panel, self.board_type, self.screen = panel, board_type, screen
        self.reviewed: Reviewed | None = None
        self.replaying: Replaying | None = None
        self._figures = Figures()

    def parts_while_replaying(self) -> list[Part]:
        return [self, self.replaying.hints, self.replaying.area] if self.replaying else []

    def drop_if_out_of_date(self) -> None:
        """Drop the review after an undo, since it would show pieces that are hidden again."""
        if self.reviewed and self.reviewed.seat not in self.screen.reviewable_seats():
            self.reviewed = self.replaying = None

    def press_review(self, number: str) -> None:
        if (seat := whole_number(number, 0, len(self.screen.names) - 1)) in self.screen.reviewable_seats():
            match = self.screen.to_review()
            self.reviewed = Reviewed(match, seat, Job(review(match, seat)))

    def press_stop(self) -> None:
        self.reviewed = None

    def press_replay(self, number: str) -> None:
        if self.reviewed and (found := self.reviewed.found):
            decision = found.costliest[whole_number(number, 0, len(found.costliest) - 1)]
            screen = ReplayScreen(self.reviewed.match, self.screen.names, decision, self.screen.you)
            self.replaying = Replaying(self.panel, self.board_type, screen, self._played(self.reviewed.match, decision))
            self.panel.say(screen.status())

    def press_more(self) -> None:
        if self.reviewed:
            self.reviewed.shown += SHOWN_AT_FIRST

    def press_back(self) -> None:
        self.replaying = None

    def next_tick(self) -> int | None:
        return 0 if self.reviewed and not self.reviewed.found else None

    def tick(self) -> None:
        if self.reviewed and (found := self.reviewed.job.advance()):
            self.reviewed.found = found
            if self.screen.is_learners(self.reviewed.seat):
                note_costly(self.panel.host.learner, self.reviewed.match, found.costliest)
            self.panel.say(review_charts(found, self.reviewed.match)[0].title)

    def buttons(self) -> Node:
        if self.reviewed and not self.reviewed.found:
            return working(self.reviewed.job.progress)
        seats, names = self.screen.reviewable_seats(), self.screen.names
        labels = [_("Review for {name}", name=names[seat]) if seats[1:] else _("Review the game") for seat in seats]
        shown = self.reviewed.seat if self.reviewed else None
        return [button(f"review:{seat}", label) for seat, label in zip(seats, labels, strict=True) if seat != shown]

    def draw_replay(self) -> Node:
        return self.replaying.draw() if self.replaying else None

    def charts(self) -> Node:
        if self.reviewed is None or (found := self.reviewed.found) is None:
            return None
        charts = [
            self._figures.get(str(index), chart, self.panel.language, narrow=True)
            for index, chart in enumerate(review_charts(found, self.reviewed.match))
        ]
        return el("div", charts, class_="tg-card tg-review tg-columns")

    def _played(self, match: AnyMatch, decision: Decision) -> Message:
        move = self.board_type(match.game).spell_choice(match.events[decision.worst.start : decision.worst.end])
        return sentences(_("Turn {number}. You chose: {move}.", number=decision.turn, move=move), decision.loss.words)

    def decisions(self) -> Node:
        if (reviewed := self.reviewed) is None or (found := reviewed.found) is None:
            return None
        if not found.costliest:
            return el("div", note("good", _("The coach would not have stopped you once.")), class_="tg-review")
        items = [self._decision(reviewed, each, index) for index, each in enumerate(found.costliest[: reviewed.shown])]
        left = len(found.costliest) - reviewed.shown
        more = row(button("more", _("Show more ({count} left)", count=left))) if left > 0 else None
        title = el("p", el("b", _("Your costliest turns, the worst first")))
        return el(
            "div",
            title,
            el("ol", items, class_="tg-decisions"),
            more,
            data_key="decisions",
            class_="tg-card tg-review tg-stack",
        )

    def _decision(self, reviewed: Reviewed, decision: Decision, index: int) -> Node:
        screen = StillScreen(reviewed.match.copy_at(decision.worst.start), reviewed.seat, self.screen.names)
        board = el(
            "div", still(self.board_type(screen.match.game), screen), data_whole=f"turn-{decision.turn}-{reviewed.seat}"
        )
        again = row(button(f"replay:{index}", _("Find a better move")))
        return el("li", el("p", self._played(reviewed.match, decision)), board, again, data_turn_number=decision.turn)
