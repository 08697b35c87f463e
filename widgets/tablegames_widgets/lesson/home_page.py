"""The home page: every game with its picture and the learner's progress."""

from collections.abc import Mapping

from tablegames.core.errors import BadInput
from tablegames.core.files import decode
from tablegames.core.games import game_type
from tablegames.core.text import Catalog, Words, verbatim
from tablegames.course.units import NAME
from tablegames.learn import progress_file
from tablegames.learn.file_kinds import kind_of
from tablegames.learn.steps import PARTS, Progress, Step, lesson_steps
from tablegames_widgets.lesson.carry_on import carry_on_card
from tablegames_widgets.panels.learners import LearnerSwitch
from tablegames_widgets.panels.loading import load_progress
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.controls import button, file_button, note, progress_bar, row
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.page import PageBar, own_notebooks
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.lesson")


def home(language: str | None = None, *, host: Host | None = None) -> Panel:
    """The home page. With no language given, it takes the address's `?lang=`, or else the one last used."""
    return HomePanel(host or own_host(), language)


class HomePanel(Panel):
    whole_page = True

    def __init__(self, host: Host, language: str | None) -> None:
        self.host = host
        self.bar, self.switch = PageBar(self, language), LearnerSwitch(self)
        super().__init__(host, "home", self.bar.first_language, "home page")

    def parts(self) -> list[Part]:
        return [self.switch, self.bar, self]

    def greeted(self) -> bool:
        if self.host.news:
            self.say(self.host.news)
        return self.bar.greeted()

    def catch_up(self) -> bool:
        return self.bar.catch_up()

    def press_save(self) -> None:
        self.download("tablegames-progress.json", progress_file.write(self.host.learner, self.host.unread))

    def press_carry_on(self) -> None:
        self.say(_("The link is copied."))

    def upload_load(self, data: bytes) -> None:
        text = decode(data, progress_file.MAX_BYTES)
        if game := kind_of(text).game:
            raise BadInput(
                _("That file holds a game of {game}. Load it under Play, in that lesson.", game=game_type(game).name)
            )
        self.notify("good", load_progress(text, self.host.learners))

    def body(self) -> Node:
        from tablegames_widgets.course.overview import course_card

        learner = self.host.learner
        lessons = {game: Progress(game, learner, lesson_steps(game)) for game in self.host.games}
        cards = [self._card(game, done) for game, done in lessons.items()]
        cards += [course_card(self.host, self.language), self._keeping()]
        gallery = el("ul", (el("li", card) for card in cards), class_="tg-gallery")
        page, label = ("teacher", _("For teachers")) if self.host.is_teacher else ("class", _("Your class"))
        classroom = el("a", label, href=f"{page}.ipynb?lang={self.language}", class_="tg-button")
        news = note("info", self.host.news, data_news=True) if self.host.news else None
        # The link matters once there is something to lose.
        games: list[Node] = [gallery, carry_on_card(self.host, self.language)]
        if any(done.solved for done in lessons.values()):
            games.reverse()
        top = [news, self.switch.chooser(), self._hero(lessons), own_notebooks(self.host)]
        stack = el("div", top, games, self.switch.draw(), class_="tg-stack")
        return [self.bar.draw(classroom), stack]

    def contents(self) -> list[Words]:
        return [
            verbatim("{name}: {line}", name=game_type(each).name, line=board_type(each).tagline)
            for each in self.host.games
        ]

    def _link(self, game: str, step: Step | None = None) -> str:
        """With no step, the lesson opens where it was left."""
        return f"{self.language}/{game}.ipynb" + (f"#{step.anchor}" if step else "")

    def _hero(self, lessons: Mapping[str, Progress]) -> Element:
        begun = {
            game: done.place.at if done.place else 0 for game, done in lessons.items() if done.place or done.solved
        }
        game = max(begun, key=begun.__getitem__) if begun else next(iter(lessons))
        if begun:
            about = None
            label = _("Carry on: {game}, “{step}”", game=game_type(game).name, step=lessons[game].opens_at().title)
        else:
            about = _(
                "Move the pieces, and the board teaches you each rule. Then guess a chance, try it ten thousand "
                "times, and see why it comes out as it does."
            )
            label = _("Make your first move: {game}", game=game_type(game).name)
        return el(
            "header",
            el("h1", _("Learn the game. Then learn the odds.")),
            el("p", about) if about else None,
            row(
                el("a", label, href=self._link(game), class_="tg-button tg-primary"),
                el("a", NAME, href=f"{self.language}/course.ipynb", class_="tg-button"),
            ),
            class_="tg-hero",
        )

    def _card(self, game: str, done: Progress) -> Element:
        board, name = board_type(game), game_type(game).name
        solved = _("{solved} of {tasks} tasks", solved=done.solved, tasks=done.tasks)
        lesson = el(
            "a",
            el("div", board.picture().svg(), aria_hidden=True),
            el("h2", name),
            el("p", board.tagline),
            progress_bar(done.solved / done.tasks, _("Tasks solved")),
            el("p", solved, [" · ", el("span", "★", class_="tg-stars"), f" {done.stars}"] if done.stars else None),
            href=self._link(game),
            class_="tg-game",
            data_game=game,
        )
        parts = [
            el(
                "a",
                title,
                href=self._link(game, done.way_into(part)),
                aria_label=verbatim("{title}: {name}", title=title, name=name),
            )
            for part, title in PARTS.items()
        ]
        return el("div", lesson, el("div", parts, class_="tg-parts"), class_="tg-card tg-offer")

    def _keeping(self) -> Element:
        host = self.host
        load = file_button("load", _("Load progress"), progress_file.MAX_BYTES)
        homework = el("a", _("Homework"), href=f"class.ipynb?lang={self.language}", class_="tg-button")
        if host.pupil:
            where = _("Your stars and your games are kept on your teacher's computer.")
        elif host.progress:
            where = _("Your stars and your games are kept on the computer that runs the lessons.")
        else:
            where = _("Your stars and your games are kept in this browser.")
        unread = _.plural(
            "This browser holds a record that cannot be read here. It is kept, and goes in the file.",
            "This browser holds {count} records that cannot be read here. They are kept, and go in the file.",
            len(host.unread),
        )
        return el(
            "section",
            el("h2", _("Your progress")),
            el("p", where, " ", _("To carry on somewhere else, take them as a file.")),
            row(button("save", _("Save my progress")), load, None if host.pupil else homework),
            None if self.switch.has_notice else self.notice,
            (note("bad", host.warning) if host.warning else None),
            note("info", unread, data_unread=True) if host.unread else None,
            class_="tg-card tg-stack tg-keeping",
        )
