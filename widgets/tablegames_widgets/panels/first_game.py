"""The guided first game: a table of its own, at which a guide points out each rule as it first comes up."""

from tablegames.core.first_game import Remark
from tablegames.core.tasks import Stage
from tablegames.core.text import Catalog, Words
from tablegames.learn.guide import Guide, stages_by_rule
from tablegames.learn.steps import first_game_step, stage_step
from tablegames.play.own_table import TableSetup
from tablegames.play.still_screen import StillScreen
from tablegames.registry import first_game, stages
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.standalone import Svg
from tablegames_widgets.board.still import picture_of
from tablegames_widgets.panels.layout import way_on
from tablegames_widgets.panels.table.layout import move_list, table_card
from tablegames_widgets.panels.table.place import Place
from tablegames_widgets.runtime.controls import button, note, row, terms, without_terms
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")


class FirstGamePanel(Panel):
    def __init__(self, host: Host, board_type: type[AnyBoard], language: str) -> None:
        self.host, self.game = host, board_type.game_type.id
        self.place = Place(self, board_type, TableSetup(self.game, first_game(self.game).setup), apart="first")
        self._guide = Guide(self.place.playing.screen.match)
        self.remark: Remark | None = None
        self._asking = False
        super().__init__(host, first_game_step(self.game), language, f"{self.game} guided first game")

    def parts(self) -> list[Part]:
        return [self, *self.place.playing.parts()]

    def greeted(self) -> bool:
        self.place.take_seat()
        return True

    def catch_up(self) -> bool:
        return self.place.catch_up()

    def keep(self, *, tapped: bool) -> None:
        self.place.keep(tapped=tapped)
        assert self.step
        attempts, (item,) = self.host.learner.attempts, self.step.items
        if self.place.playing.screen.phase == "over" and not attempts.of(item):
            attempts.add(item, "solved")

    def press(self, target: str) -> bool:
        """Ask before starting over. Any other tap withdraws the question."""
        self._asking = target == "restart"
        return self._asking or super().press(target)

    def press_again(self) -> None:
        match = self.place.setup.new_match()
        self.place.begin(match, self.place.setup.seats(match, self.host.learner.name))

    def press_play_on(self) -> None:
        """Do nothing: `press` has already withdrawn the question."""

    def contents(self) -> list[Words]:
        return [without_terms(remark.text, self.language) for remark in first_game(self.game).remarks]

    def picture(self) -> Svg:
        return picture_of(self.place.board_type, StillScreen(self.place.setup.new_match(), 0), self.language)

    def body(self) -> Node:
        playing = self.place.playing
        screen, refusal = playing.screen, playing.area.last_refusal
        if screen.phase == "over":
            actions = row(way_on(self.following), button("again", _("Play again")))
        else:
            actions = row(playing.turn_buttons(), button("restart", _("Start over"), enabled=screen.table.has_moves))
        teaching = stages_by_rule(self.game).get(refusal.rule) if refusal else None
        return table_card(
            playing.hints,
            screen.status(),
            screen.phase,
            lead=self._guiding(),
            replies=[self._question(), *playing.questions(), playing.hints.draw()],
            actions=actions,
            more=move_list(screen),
            after_refusal=self._way_back(teaching) if teaching else None,
        )

    def _guiding(self) -> Node:
        screen = self.place.playing.screen
        if self._guide.match is not screen.match:
            self._guide = Guide(screen.match)
        before, self.remark = self.remark, (remark := self._guide.remark_at(screen.shown))
        if remark is None:
            return None
        if remark is not before:
            self.say(without_terms(remark.text, self.language))
        stage = next(each for each in stages(self.game) if each.id == remark.stage)
        words = [terms(remark.text, self.language), " ", self._way_back(stage)]
        return el("p", words, class_="tg-rule", data_guide=stage.id)

    def _way_back(self, stage: Stage) -> Element:
        label = _("See “{title}”", title=stage.title)
        return el("a", label, href=f"#{stage_step(self.game, stage).anchor}", class_="tg-way-back")

    def _question(self) -> Node:
        if not self._asking:
            return None
        answers = row(button("play-on", _("Play on"), data_takes_focus=True), button("again", _("Start over")))
        return note("hint", _("This game will go back to its first move."), answers)
