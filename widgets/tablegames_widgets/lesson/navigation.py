"""The panels that frame a lesson."""

from tablegames.core.text import LANGUAGES, Catalog, Words
from tablegames.learn.progress import Progress
from tablegames.registry import explorations, game_type, stages
from tablegames_widgets.lesson.carry_on import CARRY_ON
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.controls import button, note, row
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.page import home_button, icon, theme_button
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.lesson")
PRINT = _("Print the rules card")


class BarPanel(Panel):
    def __init__(self, host: Host, game: str, language: str) -> None:
        self.game = game
        self.learner, self.progress = host.learner, Progress(game, host.learner.attempts)
        super().__init__(host, "bar", language, f"{game} lesson bar")

    def catch_up(self) -> bool:
        before, self.learner = (self.learner, self.progress), self.host.learner
        self.progress = Progress(self.game, self.learner.attempts)
        return (self.learner, self.progress) != before

    def contents(self) -> list[Words]:
        return [*(each.title for each in stages(self.game)), *(each.title for each in explorations(self.game))]

    def body(self) -> Node:
        progress = self.progress
        home = home_button(self.language, "../")
        summary = el("summary", icon("contents"), _("Contents"), class_="tg-button")
        contents = el("details", summary, el("ol", self._entries()), class_="tg-menu")
        label = _("{earned} of {most} stars", earned=progress.stars, most=progress.most_stars)
        earned = [el("span", "★", class_="tg-stars"), f" {progress.stars}/{progress.most_stars}"]
        others = [
            el("a", name, href=f"../{code}/{self.game}.ipynb", lang=code, class_="tg-button", data_page="keep-place")
            for code, name in LANGUAGES.items()
            if code != self.language
        ]
        name = el("b", self.learner.label, class_="tg-learner tg-roomy") if self.host.learners.all()[1:] else None
        tally = el("span", name, el("span", earned, role="img", aria_label=label), class_="tg-tally")
        asked = el("a", _("Class"), href=f"../class.ipynb?lang={self.language}", class_="tg-button")
        items = [home, contents, asked if self.host.pupil else None, tally, others, theme_button()]
        return [el("nav", items, class_="tg-bar", aria_label=_("Lesson")), self.notice]

    def _entries(self) -> list[Element]:
        rules = [
            _entry(f"stage-{stage.id}", stage.title, _done(self.progress.solved_in(stage), len(stage.tasks)))
            for stage in stages(self.game)
        ]
        odds = [
            _entry(f"odds-{each.id}", each.title, "✓" if each.id in self.progress.explored else None)
            for each in explorations(self.game)
        ]
        later = el("a", CARRY_ON, href=f"../index.ipynb?lang={self.language}")
        return [
            _entry("goal", _("The goal"), section=True),
            _entry(f"stage-{stages(self.game)[0].id}", _("Learn the rules"), section=True),
            *rules,
            _entry("play", _("Play"), section=True),
            _entry(f"odds-{explorations(self.game)[0].id}", _("Explore the odds"), section=True),
            *odds,
            _entry("card", _("Variants and rules card"), section=True),
            _entry("end", _("Glossary"), section=True),
            *([el("li", later, class_="tg-section")] if self.host.carry_on else []),
        ]


def _done(solved: int, tasks: int) -> str:
    return "✓" if solved == tasks else f"{solved}/{tasks}"


def _entry(anchor: str, title: Words, state: str | None = None, *, section: bool = False) -> Element:
    link = el("a", el("span", title), el("span", state) if state else None, href=f"#{anchor}")
    return el("li", link, class_="tg-section" if section else None)


class PicturePanel(Panel):
    def __init__(self, host: Host, game: str, language: str) -> None:
        self.game = game
        super().__init__(host, "goal", language, f"{game} picture")

    def contents(self) -> list[Words]:
        return [board_type(self.game).picture().label]

    def body(self) -> Node:
        return el("div", board_type(self.game).picture().svg(), class_="tg-picture")


class PrintPanel(Panel):
    def __init__(self, host: Host, game: str, language: str) -> None:
        super().__init__(host, "card", language, f"{game} print button")

    def contents(self) -> list[Words]:
        return [PRINT]

    def body(self) -> Node:
        return el("button", PRINT, type="button", class_="tg-button", data_page="print")


class EndingPanel(Panel):
    def __init__(self, host: Host, game: str, language: str) -> None:
        self.game = game
        self.asking = False
        super().__init__(host, "end", language, f"{game} ending")

    def press_reset(self) -> None:
        self.asking = True

    def press_keep(self) -> None:
        self.asking = False

    def press_erase(self) -> None:
        if self.asking:
            self.host.learner.reset(self.game)
            self.notify("good", _("This lesson is as new."))
        self.asking = False

    def contents(self) -> list[Words]:
        return [self._next_lesson()[1]]

    def _next_lesson(self) -> tuple[str, Words]:
        games = self.host.games
        following = games[(games.index(self.game) + 1) % len(games) if self.game in games else 0]
        return following, _("Next lesson: {game}", game=game_type(following).name)

    def body(self) -> Node:
        following, label = self._next_lesson()
        onward = el("a", label, href=f"{following}.ipynb", class_="tg-button tg-primary")
        question = None
        if self.asking:
            answers = row(button("keep", _("Keep them"), data_takes_focus=True), button("erase", _("Erase them")))
            question = note("bad", _("This erases your stars, your guesses and your games in this lesson."), answers)
        reset = button("reset", _("Reset this lesson"), data_autofocus=True)
        return el("div", row(onward, reset), question, self.notice, class_="tg-stack")
