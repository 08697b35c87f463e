"""The play table with its coach, who stops a costly move once, reviews a game, and sets its worst moments as tasks."""

from dataclasses import dataclass

from tablegames.core.advice import strategy_for
from tablegames.core.jobs import Job
from tablegames.core.match import AnyMatch
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Message
from tablegames.play.review import NEGLIGIBLE, Decision, Review, cost_of, review
from tablegames_widgets.charts.to_html import Figures
from tablegames_widgets.panels.playing import player_name
from tablegames_widgets.panels.reviewing import decision_list, review_charts, what_was_played
from tablegames_widgets.panels.steps import beside
from tablegames_widgets.panels.table import TablePanel
from tablegames_widgets.runtime.controls import button, checkbox, note, row, working
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.storage import Record

_ = Catalog("tablegames_widgets.panels")
CLOSE_ENOUGH = 0.25
"""A replayed decision is solved by any move that gives up less than this share of what the first one did."""


@dataclass
class Replay:
    """A decision set as a task, on a copy of the game."""

    game: AnyMatch
    decision: Decision
    solved: bool = False


class CoachedTable(TablePanel):
    coach_on = False
    replay: Replay | None = None
    reviewed: Review | None = None
    _reviewing: Job[Review] | None = None
    _reviewed_seat = 0
    _stopped: str | None = None
    """The move that the coach is holding back."""
    _stopped_at: int | None = None

    def resume(self, record: Record | None) -> None:
        super().resume(record)
        self.coach_on = record is not None and record.get("coach") is True

    def record(self) -> Record:
        return {**super().record(), "coach": self.coach_on}

    def show(self, match: AnyMatch) -> None:
        super().show(match)
        self.replay = self.reviewed = self._reviewing = self._stopped = self._stopped_at = None
        self._figures = Figures()

    def viewer(self) -> int | None:
        return self._reviewed_seat if self.replay else super().viewer()

    def may_move(self) -> bool:
        return not self.replay.solved if self.replay else super().may_move()

    def rival_to_move(self) -> bool:
        return not self.replay and super().rival_to_move()

    def store_game(self) -> None:
        if not self.replay:
            super().store_game()

    def make(self, move: str) -> None:
        self._stopped = None
        if self.replay:
            self._judge(self.replay, move)
        elif self._worth_stopping(move):
            self._stopped, self._stopped_at = move, len(self.match.events)
            self.say(_("Are you sure?"), _("The coach sees a clearly better move."))
        else:
            super().make(move)
            self.reviewed = self._reviewing = None

    def press(self, target: str) -> None:
        kind, _colon, number = target.partition(":")
        stopped, self._stopped = self._stopped, None
        if target == "anyway":
            self.try_move(stopped)
        elif kind == "review":
            self._start_review(whole_number(number, 0, self.match.game.players - 1))
        elif target == "stop":
            self._reviewing = None
        elif kind == "replay" and self.reviewed:
            self._set_as_task(self.reviewed.costliest[whole_number(number, 0, len(self.reviewed.costliest) - 1)])
        elif target == "back" and self.replay:
            self._swap(self.replay.game, None)
        elif target != "think":
            super().press(target)

    def enter(self, name: str, value: str) -> None:
        if name == "coach":
            self.coach_on, self.begun = value == "true", True
            self.store_game()
        else:
            super().enter(name, value)

    def next_tick(self) -> int | None:
        return 0 if self._reviewing else super().next_tick()

    def tick(self) -> None:
        if self._reviewing is None:
            super().tick()
        elif found := self._reviewing.advance():
            self.reviewed, self._reviewing = found, None
            self.say(review_charts(found, self.match)[0].title)

    def status(self) -> Message:
        return _("Find a better move than the one you played.") if self.replay else super().status()

    def reviewable_seats(self) -> list[int]:
        return self.people if self.phase() == "over" and self.match.moves else []

    def side(self) -> list[Node]:
        if self.replay:
            back = button(
                "back", _("Back to the review"), primary=self.replay.solved, data_takes_focus=self.replay.solved
            )
            played = what_was_played(self.replay.decision, self.replay.game, self.board)
            return [el("p", played), row(button("hint", _("Hint"), enabled=self.active), back), self.hint_note()]
        return [self._warning(), self._review_buttons(), *super().side()]

    def extras(self) -> list[Node]:
        return [checkbox("coach", _("Coach: stop me before a costly move"), self.coach_on), *super().extras()]

    def body(self) -> Node:
        if self.reviewed is None or self.replay:
            return super().body()
        charts = [
            self._figures.get(str(index), chart, self.language, narrow=self.narrow)
            for index, chart in enumerate(review_charts(self.reviewed, self.match))
        ]
        decisions = decision_list(self.reviewed, self.match, self.board)
        return [super().body(), el("div", beside(decisions, charts), class_="tg-card tg-review")]

    def _worth_stopping(self, move: str) -> bool:
        if not self.coach_on or self._stopped_at == len(self.match.events):
            return False
        return cost_of(self.match, move) >= strategy_for(self.match.game).costly

    def _warning(self) -> Node:
        if self._stopped is None:
            return None
        choices = row(
            button("think", _("Think again"), primary=True, data_takes_focus=True),
            button("hint", _("See the hint")),
            button("anyway", _("Play it anyway")),
        )
        return note(
            "hint", _("The coach sees a clearly better move."), choices, title=_("Are you sure?"), data_coach=True
        )

    def _review_buttons(self) -> Node:
        if self._reviewing:
            return row(working(self._reviewing.progress))
        seats = self.reviewable_seats()
        labels = [
            _("Review for {name}", name=player_name(seat)) if len(seats) > 1 else _("Review the game") for seat in seats
        ]
        buttons = [button(f"review:{seat}", label) for seat, label in zip(seats, labels, strict=True)]
        return row(buttons) if buttons else None

    def _start_review(self, seat: int) -> None:
        if seat in self.reviewable_seats():
            self._reviewing, self._reviewed_seat, self.reviewed = Job(review(self.match, seat)), seat, None

    def _set_as_task(self, decision: Decision) -> None:
        self._swap(self.match.copy_at(decision.event), Replay(self.match, decision))
        self.say(self.status())

    def _swap(self, match: AnyMatch, replay: Replay | None) -> None:
        """Change the match on the board, and keep the review."""
        reviewed = self.reviewed
        self.show(match)
        self.reviewed, self.replay = reviewed, replay

    def _judge(self, replay: Replay, move: str) -> None:
        strategy = strategy_for(self.match.game)
        if cost_of(self.match, move) > max(CLOSE_ENOUGH * replay.decision.cost, NEGLIGIBLE * strategy.costly):
            self.notify("bad", _("That is legal, but there is a clearly better move. Try another."))
            return
        self.hint, replay.solved = [], True
        better = replay.decision.better
        best = self.board.spell(self.look().view, better.moves)
        self.match.play(move)
        self.notify("good", _("Well done! The coach's first choice: {move}. {reason}", move=best, reason=better.reason))
