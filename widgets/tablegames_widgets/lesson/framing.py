"""The panels that start and end a lesson."""

from tablegames.core.games import game_type
from tablegames.core.text import Catalog, Words
from tablegames.learn.steps import ENDING, GOAL, RULES_CARD
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.panels.layout import way_on
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.controls import button, note, print_button, row
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.lesson")
PRINT = _("Print the rules card")


class PicturePanel(Panel):
    def __init__(self, host: Host, game: str, language: str) -> None:
        self.game = game
        super().__init__(host, GOAL, language, f"{game} picture")

    def contents(self) -> list[Words]:
        return [board_type(self.game).picture().label]

    def picture(self) -> Svg:
        return standalone(board_type(self.game).picture().svg(), self.language)

    def body(self) -> Node:
        return el(
            "div", board_type(self.game).picture().svg(), row(way_on(self.following)), class_="tg-picture tg-stack"
        )


class PrintPanel(Panel):
    def __init__(self, host: Host, game: str, language: str) -> None:
        super().__init__(host, RULES_CARD, language, f"{game} print button")

    def contents(self) -> list[Words]:
        return [PRINT]

    def body(self) -> Node:
        return print_button(PRINT)


class EndingPanel(Panel):
    def __init__(self, host: Host, game: str, language: str) -> None:
        self.game = game
        self.asking = False
        super().__init__(host, ENDING, language, f"{game} ending")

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
        onward = el("a", label, href=f"../{self.language}/{following}.ipynb", class_="tg-button tg-primary")
        question = None
        if self.asking:
            answers = row(button("keep", _("Keep them"), data_takes_focus=True), button("erase", _("Erase them")))
            question = note("bad", _("This erases your stars, your guesses and your games in this lesson."), answers)
        reset = button("reset", _("Reset this lesson"), data_autofocus=True)
        return el("div", row(onward, reset), question, self.notice, class_="tg-stack")
