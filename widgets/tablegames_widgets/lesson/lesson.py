"""A lesson hands its notebook one panel at a time."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tablegames.core.arguments import checked_words
from tablegames.core.errors import BadInput, quoted
from tablegames.core.exploration import AnyExploration, Exploration
from tablegames.core.games import game_id, game_type
from tablegames.core.tasks import Stage
from tablegames.core.text import Catalog, language_code
from tablegames.learn.steps import SET_UP, table_step
from tablegames.play.bots import Bot
from tablegames.play.own_table import TableSetup
from tablegames.registry import exploration_type, stages
from tablegames_widgets.lesson.bar import BarPanel, Subject
from tablegames_widgets.lesson.framing import EndingPanel, PicturePanel, PrintPanel
from tablegames_widgets.panels.cards.odds import OddsCardPanel
from tablegames_widgets.panels.cards.rules import RulesPanel
from tablegames_widgets.panels.exploration import ExplorationPanel
from tablegames_widgets.panels.first_game import FirstGamePanel
from tablegames_widgets.panels.puzzles import PuzzlesPanel
from tablegames_widgets.panels.set_up.panel import SetUpPanel
from tablegames_widgets.panels.stage import StagePanel
from tablegames_widgets.panels.table.panel import TablePanel
from tablegames_widgets.registry import board_type, pictures
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.lesson")


class Lesson:
    """One game in one language. Each method gives a widget to display."""

    def __init__(self, game: str, language: str = "en", *, host: Host | None = None) -> None:
        self.game = game_id(game)
        self.language = language_code(language)
        self.host = host or own_host()

    def __repr__(self) -> str:
        return f"Lesson({self.game!r}, {self.language!r})"

    def bar(self) -> Panel:
        """The way home, the five parts, the map of the steps with their stars, and the other languages."""
        try:
            linked, problem = self._linked_anchor(), None
        except BadInput as error:
            linked, problem = None, error.message
        return BarPanel(
            self.host, Subject(self.game, game_type(self.game).name, self.game), self.language, linked, problem
        )

    def picture(self) -> Panel:
        return PicturePanel(self.host, self.game, self.language)

    def stage(self, stage: str | Stage) -> Panel:
        """A board that runs the tasks of one stage: ours by its id, or one's own."""
        if isinstance(stage, Stage):
            return StagePanel(self.host, board_type(self.game), stage.for_game(game_type(self.game)), self.language)
        found = self._stage_called(stage, {each.id: each for each in stages(self.game)})
        return StagePanel(self.host, board_type(self.game), found, self.language, self._link_to(f"stage-{found.id}"))

    def first_game(self) -> Panel:
        """A short game against the gentle opponent, with a guide."""
        return FirstGamePanel(self.host, board_type(self.game), self.language)

    def puzzles(self) -> Panel:
        """Puzzles at the learner's level, among which their own mistakes come back."""
        return PuzzlesPanel(self.host, board_type(self.game), self.language)

    def set_up(self) -> Panel:
        """A board on which any position can be set up, and then tried, played on or shared."""
        return SetUpPanel(self.host, board_type(self.game), self.language, self._link_to(SET_UP.anchor))

    def table(self, *, rivals: Sequence[Bot | str] = (), title: str | None = None, **setup: Any) -> Panel:
        """A whole game, against the computer or friends.

        With `new_match`'s keywords, or with bots or levels as `rivals`, it is stored apart from the lesson's own table.
        """
        chosen = TableSetup(self.game, setup, rivals)
        step = table_step(chosen.key, None if title is None else checked_words("title", title))
        return TablePanel(self.host, board_type(self.game), self.language, chosen, step, self._link_to(step.anchor))

    def exploration(self, exploration: str | AnyExploration) -> Panel:
        """A question to guess at and try: ours by its id, or one from `new_exploration`."""
        asked = exploration if isinstance(exploration, Exploration) else exploration_type(self.game, exploration)()
        return ExplorationPanel(
            self.host, self.game, asked, pictures(self.game, asked), self.language, self._link_to(f"odds-{asked.id}")
        )

    def rules_card(self) -> Panel:
        """The set-up, a turn, the scoring and the disputes, under the options of the learner's table."""
        return RulesPanel(self.host, board_type(self.game), self.language)

    def odds_card(self) -> Panel:
        """The game's three most useful charts, under the same options."""
        return OddsCardPanel(self.host, board_type(self.game), self.language)

    def print_button(self) -> Panel:
        """Prints the cell above it, such as a rules card of your own."""
        return PrintPanel(self.host, self.game, self.language)

    def ending(self) -> Panel:
        """The link to the next lesson, and the way to reset this one."""
        return EndingPanel(self.host, self.game, self.language)

    def _link_to(self, anchor: str) -> Link | None:
        """The page's address, if it asks for this panel."""
        with suppress(BadInput):  # the bar says what is wrong with it
            if self._linked_anchor() == anchor:
                return self.host.link
        return None

    def _linked_anchor(self) -> str | None:
        fields, every = self.host.link.fields, stages(self.game)
        if "task" in fields:
            by_task = {task.id: stage for stage in every for task in stage.tasks}
            return f"stage-{self._stage_called(fields['task'], by_task).id}"
        if "stage" in fields:
            return f"stage-{self._stage_called(fields['stage'], {stage.id: stage for stage in every}).id}"
        if "odds" in fields:
            return f"odds-{exploration_type(self.game, fields['odds']).id}"
        if "position" in fields:
            return SET_UP.anchor
        return "play" if "play" in fields else None

    @staticmethod
    def _stage_called(name: object, known: dict[str, Stage]) -> Stage:
        if not isinstance(name, str) or name.lower() not in known:
            raise BadInput(
                _("This lesson has no part called {name}. It has {parts}.", name=quoted(name), parts=list(known))
            )
        return known[name.lower()]
