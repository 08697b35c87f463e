"""The class's question with its growing pool, on the teacher's page and on the projector."""

from collections.abc import Sequence

from tablegames.classroom.entries import ClassQuestion, Entry
from tablegames.core.charts import plain
from tablegames.core.exploration import Reveal
from tablegames.core.jobs import Job
from tablegames.core.text import Catalog
from tablegames_widgets.classroom.pooling import class_charts, pool_line
from tablegames_widgets.panels import steps
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.controls import progress_bar, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")


class LiveQuestion(Part):
    question: ClassQuestion | None = None
    reveal: Reveal | None = None
    _work: Job[Reveal] | None = None

    def __init__(self, panel: Panel) -> None:
        self.panel, self.steps = panel, steps.Steps(panel, always_detailed=True)

    def follow(self, question: ClassQuestion | None) -> bool:
        """Show a question. True if it is another one, or has just been revealed."""
        if changed := question != self.question:
            self.question, self.reveal = question, None
            self._work = Job(question.exploration.answer_work()) if question and question.revealed else None
        return changed

    def next_tick(self) -> int | None:
        return 0 if self._work else None

    def tick(self) -> None:
        if self._work and (reveal := self._work.advance()):
            self.reveal, self._work = reveal, None
            self.panel.say(steps.ANSWER, reveal.reason)

    def draw(self, entries: Sequence[Entry], actions: Node = None, notice: Node = None) -> Element:
        assert self.question
        exploration = self.question.exploration
        charts = class_charts(exploration, entries, plain(self.reveal.answer) if self.reveal else None)
        guessed, tried = sum(each.guess is not None for each in entries), sum(each.trials > 0 for each in entries)
        counts = _("Guesses: {guessed}. Results: {tried}.", guessed=guessed, tried=tried)
        working = progress_bar(self._work.progress, steps.ANSWER) if self._work else None
        # The projector cannot be scrolled from the desk, so the answer also stands beside the pool.
        answer = steps.result_line(exploration, self.reveal.answer, "revealed") if self.reveal else None
        drawn = pictures(self.question.game, exploration)
        return el(
            "section",
            steps.question_parts(exploration, drawn, narrow=self.panel.narrow, editable=False),
            row(working, actions, el("span", counts, data_counts=f"{guessed} {tried}")),
            notice,
            el("div", pool_line(exploration, entries, "pooled"), answer, class_="tg-columns"),
            el("div", (self.steps.chart(slot, each, small=True) for slot, each in charts.items()), class_="tg-columns"),
            [el("h2", steps.ANSWER), self.steps.answer(exploration, self.reveal)] if self.reveal else None,
            class_="tg-card tg-exploration",
            data_key="live",
        )
