"""The home page: every game with its picture and the learner's progress."""

from collections.abc import Mapping

from tablegames.core.text import Catalog, sentences
from tablegames.registry import game_type
from tablegames_widgets.classroom.setting import is_teacher
from tablegames_widgets.lesson import progress
from tablegames_widgets.lesson.progress import Progress
from tablegames_widgets.registry import board_type, offered_games
from tablegames_widgets.runtime import storage
from tablegames_widgets.runtime.controls import button, file_button, progress_bar, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.page import PagePanel
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.lesson")


def home(language: str | None = None) -> Panel:
    """The home page. With no language given, it takes the address's `?lang=`, or else the one last used."""
    return HomePanel(language)


class HomePanel(PagePanel):
    def __init__(self, language: str | None) -> None:
        self.entries: dict[str, str] = {}
        super().__init__("home", language, "home page", [storage.PREFIX])

    def restore(self, entries: Mapping[str, str]) -> None:
        super().restore(entries)
        self.entries = {key: text for key, text in entries.items() if key.startswith(storage.PREFIX)}

    def press(self, target: str) -> None:
        super().press(target)
        if target == "save":
            self.download("tablegames-progress.json", progress.exported(self.entries))

    def upload(self, name: str, data: bytes) -> None:
        merged, left_out = progress.imported(data, self.entries)
        self.entries |= merged
        self.store(merged)
        kept = _("Where you already had a game in play, it has been kept.") if left_out else None
        self.notify("good", sentences(_("Your progress is loaded."), kept))

    def body(self) -> Node:
        lessons = {game: Progress(game, self.entries) for game in offered_games()}
        cards = [*(self._card(game, done) for game, done in lessons.items()), self._keeping()]
        gallery = el("ul", (el("li", card) for card in cards), class_="tg-gallery")
        page, label = ("teacher", _("For teachers")) if is_teacher() else ("class", _("The class's question"))
        classroom = el("a", label, href=f"{page}.ipynb?lang={self.language}", class_="tg-button")
        return [self.bar(classroom), el("div", self._hero(lessons), gallery, class_="tg-stack")]

    def _link(self, game: str, done: Progress) -> str:
        return f"{self.language}/{game}.ipynb" + (f"#{done.next_anchor()}" if done.solved else "")

    def _hero(self, lessons: Mapping[str, Progress]) -> Element:
        begun = [game for game, done in lessons.items() if 0 < done.solved < done.tasks]
        game = next(iter(begun or [game for game, done in lessons.items() if not done.solved] or lessons))
        label = (_("Carry on: {game}") if begun else _("Make your first move: {game}"))(game=game_type(game).name)
        return el(
            "header",
            el("h1", _("Learn the game. Then learn the odds.")),
            el(
                "p",
                _(
                    "Move the pieces, and the board teaches you each rule. Then guess a chance, try it ten thousand "
                    "times, and see why it comes out as it does."
                ),
            ),
            el("a", label, href=self._link(game, lessons[game]), class_="tg-button tg-primary"),
            class_="tg-hero",
        )

    def _card(self, game: str, done: Progress) -> Element:
        board = board_type(game)
        solved = _("{solved} of {tasks} tasks", solved=done.solved, tasks=done.tasks)
        return el(
            "a",
            el("div", board.picture().svg(), aria_hidden=True),
            el("h2", game_type(game).name),
            el("p", board.tagline),
            progress_bar(done.solved / done.tasks, _("Tasks solved")),
            el("p", solved, [" · ", el("span", "★", class_="tg-stars"), f" {done.stars}"] if done.stars else None),
            href=self._link(game, done),
            class_="tg-card tg-game",
            data_game=game,
        )

    def _keeping(self) -> Element:
        files = row(button("save", _("Save my progress")), file_button("load", _("Load progress"), progress.MAX_BYTES))
        where = _(
            "Your stars and your games are kept in this browser. To carry on somewhere else, take them as a file."
        )
        return el(
            "section",
            el("h2", _("Your progress")),
            el("p", where),
            files,
            self.notice,
            class_="tg-card tg-stack tg-keeping",
        )
