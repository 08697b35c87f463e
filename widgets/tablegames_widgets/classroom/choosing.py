"""The teacher's forms: the question to put to the class, and a link to one part of a lesson."""

from collections.abc import Sequence

from tablegames.core.exploration import AnyExploration
from tablegames.core.games import COURSE, game_type
from tablegames.core.numbers import whole_number
from tablegames.core.text import Catalog, Words
from tablegames.course.units import ALL_UNITS, NAME
from tablegames.registry import exploration_type, explorations, stages
from tablegames_widgets.panels import steps
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.controls import (
    button,
    chosen,
    menu,
    number_field,
    option_fields,
    option_value,
    row,
)
from tablegames_widgets.runtime.links import query
from tablegames_widgets.runtime.markup import Node, el

_ = Catalog("tablegames_widgets.classroom")
LARGEST_SEED = 999_999


def _named(games: Sequence[str]) -> dict[str, Words]:
    return {game: game_type(game).name for game in games}


class QuestionForm:
    def __init__(self, games: Sequence[str]) -> None:
        self.games = {**_named(games), COURSE: NAME}
        self._pick_game(games[0])

    def _pick_game(self, game: str) -> None:
        self.game = game
        self.offers: dict[AnyExploration, Words] = {each: each.title for each in explorations(game) if each.has_trials}
        self.exploration = self.usual = next(iter(self.offers))

    def enter(self, name: str, value: str) -> None:
        if name == "game":
            self._pick_game(chosen(self.games, value))
        elif name == "exploration":
            self.exploration = self.usual = chosen(self.offers, value)
        else:
            self.exploration = steps.edited(self.exploration, name, value)

    def draw(self, *, narrow: bool, may_cancel: bool) -> Node:
        menus = [
            menu("game", _("Game"), self.games, self.game),
            menu("exploration", _("Exploration"), self.offers, self.usual),
        ]
        ask = button("ask", _("Put it to the class"), primary=True, data_autofocus=True)
        return [
            el("div", menus, class_="tg-fields"),
            steps.question_parts(self.exploration, pictures(self.game, self.exploration), narrow=narrow),
            row(ask, button("cancel", _("Cancel")) if may_cancel else None),
        ]


class LinkForm:
    """Makes a link to one part of a lesson.

    Its fields are named "link-…", so it can share a page with the other form.
    """

    def __init__(self, games: Sequence[str]) -> None:
        self.games = {**_named(games), **{unit.page: unit.name for unit in ALL_UNITS}}
        self.seed: int | None = None
        self._pick_game(games[0])

    def _pick_game(self, game: str) -> None:
        self.game = game
        self.parts: dict[tuple[str, str], Words] = {}
        if unit := next((each for each in ALL_UNITS if each.page == game), None):
            self.parts = {
                ("unit", unit.id): _("The whole unit"),
                **{("exercise", kind.id): kind.title for kind in unit.kinds},
            }
            self._pick_part(next(iter(self.parts)))
            return
        for stage in stages(game):
            self.parts["stage", stage.id] = stage.title
            for number, task in enumerate(stage.tasks, start=1):
                self.parts["task", task.id] = _("{stage}, task {number}", stage=stage.title, number=number)
        self.parts["play", "1"] = _("The play table")
        self.parts |= {("odds", each.id): each.title for each in explorations(game)}
        self._pick_part(next(iter(self.parts)))

    def _pick_part(self, part: tuple[str, str]) -> None:
        self.part = part
        exploration = exploration_type(self.game, part[1])() if part[0] == "odds" else None
        self.configured = game_type(self.game)() if part[0] == "play" else exploration

    def enter(self, name: str, value: str) -> None:
        key = name.removeprefix("link-option:")
        if name == "link-game":
            self._pick_game(chosen(self.games, value))
        elif name == "link-part":
            self._pick_part(chosen(self.parts, value))
        elif name == "link-seed":
            self.seed = whole_number(value, 0, LARGEST_SEED) if value else None
        elif self.configured and (option := self.configured.options().get(key)):
            self.configured = self.configured.changed(key, option_value(option, value))

    def page(self, language: str) -> str:
        """The link, from the folder of the lessons."""
        fields = {self.part[0]: self.part[1], "seed": self.seed if self.configured else None}
        return f"{language}/{self.game}.ipynb?{query(self.configured, **fields)}"

    def draw(self) -> Node:
        fields = [
            menu("link-game", _("Game"), self.games, self.game),
            menu("link-part", _("Part"), self.parts, self.part),
        ]
        if self.configured:
            fields += option_fields(self.configured.options(), self.configured.settings(), "link-option:")
            fields.append(
                number_field("link-seed", _("Seed, for the same dice"), "" if self.seed is None else self.seed)
            )
        return el("div", fields, class_="tg-fields")
