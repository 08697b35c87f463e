"""The odds card: a game's three most useful charts."""

from collections.abc import Sequence

from tablegames.core.game import AnyGame
from tablegames.core.jobs import Job
from tablegames.core.reference import Tip
from tablegames.core.text import Catalog, Words
from tablegames.learn.steps import ODDS_CARD
from tablegames.registry import exploration_type, odds_card
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.charts.to_html import Figures
from tablegames_widgets.panels.cards.options import TableOptions
from tablegames_widgets.panels.steps import WITHHELD
from tablegames_widgets.runtime.controls import note, progress_bar
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
TITLE = _("Odds card: {game}")


class OddsCardPanel(Panel):
    def __init__(self, host: Host, board_type: type[AnyBoard], language: str) -> None:
        self.options = TableOptions(host, board_type)
        self._tips: dict[AnyGame, Sequence[Tip]] = {}
        self._jobs: dict[AnyGame, Job[Sequence[Tip]]] = {}
        self._figures = Figures()
        super().__init__(host, ODDS_CARD, language, f"{board_type.game_type.id} odds card")

    @property
    def tips(self) -> Sequence[Tip] | None:
        return self._tips.get(self.options.game)

    def parts(self) -> list[Part]:
        return [self, self.options]

    def catch_up(self) -> bool:
        return self.options.catch_up()

    def next_tick(self) -> int | None:
        return 0 if self.tips is None else None

    def tick(self) -> None:
        game = self.options.game
        if tips := self._jobs.setdefault(game, Job(odds_card(game))).advance():
            self._tips[game] = tips

    def contents(self) -> list[Words]:
        return [TITLE(game=self.options.game.name)]

    def body(self) -> Node:
        heading = self.options.heading(TITLE, _("Print the odds card"), ready=self.tips is not None)
        if self.tips is None:
            job = self._jobs.get(self.options.game)
            content = progress_bar(job.progress if job else 0, _("Working"))
        else:
            content = el("div", (self._tip(str(slot), tip) for slot, tip in enumerate(self.tips)), class_="tg-tips")
        return el("div", heading, content, class_="tg-card tg-reference")

    def _tip(self, slot: str, tip: Tip) -> Element:
        game, pupil = self.options.game.id, self.host.pupil
        if pupil and pupil.must_wait_for(game, tip.exploration):
            return el("section", note("info", WITHHELD))
        title = exploration_type(game, tip.exploration).title
        return el(
            "section",
            self._figures.get(slot, tip.chart.simplified(), self.language, narrow=True),
            el("p", tip.advice, class_="tg-advice"),
            el("a", title, href=f"#odds-{tip.exploration}", class_="tg-screen-only"),
        )
