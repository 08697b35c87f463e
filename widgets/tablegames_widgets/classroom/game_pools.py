"""What the class's finished games add up to, beside the lesson's figures."""

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.played import Pool, pools
from tablegames.core.charts import plain
from tablegames.core.exploration import AnyExploration, Reveal
from tablegames.core.jobs import Job
from tablegames.core.odds import Tally
from tablegames.core.pooling import Count
from tablegames.core.text import Catalog
from tablegames_widgets.board.still import rule_set
from tablegames_widgets.classroom.desk import section
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.controls import progress_bar
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
POOLS_SHOWN = 4
LESSONS_FIGURE = _("In the lesson: {amount}")


class GamePools(Part):
    def __init__(self, class_file: ClassFile) -> None:
        self._class_file = class_file
        self._answers: dict[AnyExploration, Reveal] = {}
        self._jobs: dict[AnyExploration, Job[Reveal]] = {}

    def next_tick(self) -> int | None:
        return 0 if self._jobs else None

    def tick(self) -> None:
        figure, job = next(iter(self._jobs.items()))
        if found := job.advance():
            self._answers[figure] = found
            del self._jobs[figure]

    def draw(self) -> Node:
        found = pools(self._class_file)[:POOLS_SHOWN]
        return section(_("What the finished games show"), map(self._pool, found)) if found else None

    def _pool(self, pool: Pool) -> Node:
        games = _.plural("{name}: one game", "{name}: {count} games", pool.games, name=pool.rules.name)
        rules = el(
            "p",
            _("Players: {count}", count=pool.rules.players),
            " · ",
            rule_set(board_type(pool.rules.id)(pool.rules)),
            class_="tg-figure",
        )
        entries = [self._entry(count, tally) for count, tally in pool.totals if tally.trials]
        return [el("h3", games), rules, el("ul", entries, class_="tg-entries tg-items")]

    def _entry(self, count: Count, tally: Tally) -> Element:
        found = tally.chance()
        ours = _("{total} of {trials}, or {share:%}. The 95% interval is from {low:%} to {high:%}.")
        told = ours(total=tally.total, trials=tally.trials, share=found.value, low=found.low, high=found.high)
        return el(
            "li",
            el("span", el("b", count.title), el("br"), told),
            el("span", self._figure(count.figure), class_="tg-beside-figure"),
            data_count=count.id,
        )

    def _figure(self, figure: AnyExploration | None) -> Node:
        if figure is None:
            return None
        if (answer := self._answers.get(figure)) is None:
            job = self._jobs.setdefault(figure, Job(figure.answer_work()))
            return progress_bar(job.progress, LESSONS_FIGURE(amount="…"))
        amount = LESSONS_FIGURE(amount=figure.amount(plain(answer.answer)))
        return [el("b", amount), el("br"), el("span", figure.question(), class_="tg-figure")]
