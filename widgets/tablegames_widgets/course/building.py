"""The picture that a pupil builds, and the same picture finished, beside the idea that it shows."""

from tablegames.core.text import Catalog, Words
from tablegames.course.build_parts import Fill, Pick
from tablegames.course.building import Building
from tablegames.course.progress import unit_steps
from tablegames.course.units import Unit
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.course.diagrams import diagram
from tablegames_widgets.course.layout import CHECK, answer_field, ways_to_write, work_card
from tablegames_widgets.course.maths import maths
from tablegames_widgets.course.sheet import Showing
from tablegames_widgets.panels.layout import way_on
from tablegames_widgets.runtime.controls import button, note, progress_bar, row
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.course")


class BuildPanel(Panel):
    fields_act = False

    def __init__(self, host: Host, unit: Unit, language: str) -> None:
        self.unit, self.building, self.typed = unit, Building(unit, host.learner), ""
        super().__init__(host, unit_steps(unit).build, language, f"{unit.id} build: {len(unit.build)} parts")

    def catch_up(self) -> bool:
        if stale := self.building.is_stale(self.host.learner):
            self.building, self.typed = Building(self.unit, self.host.learner), ""
        return stale

    def press_place(self, place: str) -> None:
        """Tap a place of the picture. What follows an @ tells apart two targets for one place."""
        self.building.tap(place.partition("@")[0])
        self._announce()

    def enter_answer(self, value: str) -> None:
        self.typed = value

    def press_check(self) -> None:
        self.building.check(self.typed, self.language)
        self._announce()

    def press_show(self) -> None:
        if self.building.has_missed:
            self.building.give()
            self._announce()

    def press_next(self) -> None:
        self.building.go_on()
        self.say(self.building.part.question)

    def press_again(self) -> None:
        self.building.start_again()
        self.say(self.building.part.question)

    def contents(self) -> list[Words]:
        return [part.question for part in self.unit.build]

    def picture(self) -> Svg:
        first = self.unit.build[0].picture
        return standalone(diagram(first, Showing(hidden=first.numbers())).svg(), self.language)

    def body(self) -> Node:
        building, part = self.building, self.building.part
        open_, mark = not building.is_right, building.mark
        showing = Showing(
            hidden=building.hidden,
            lit=building.lit,
            picked=building.picked,
            marks=mark.marks if mark else {},
            current=part.place if isinstance(part, Fill) and open_ else None,
        )
        done = _("Part {number} of {count}", number=building.at + 1, count=len(building.parts))
        head = [
            el(
                "p", done, progress_bar((building.at + building.is_right) / len(building.parts), done), class_="tg-kind"
            ),
            el("p", maths(part.question, self.language), class_="tg-prompt", data_part=building.at),
        ]
        live = isinstance(part, Pick) and open_
        picture = el("div", diagram(part.picture, showing).svg(live=live), data_turn=building.at)
        typing = isinstance(part, Fill) and open_
        side = [
            answer_field(self.typed, building.at) if typing else None,
            el("div", self._reply(), data_replies=True),
            self._actions(),
        ]
        return work_card(head, part.pieces, picture, side, ways_to_write() if typing else None)

    def _reply(self) -> Node:
        building = self.building
        if self.notice:
            return self.notice
        if building.mark:
            return note(
                "bad", maths(building.mark.reply, self.language), data_verdict="missed", data_slip=building.mark.slip
            )
        done = building.part if building.is_right else building.just_done
        return note("good", maths(done.reason, self.language), data_verdict="solved") if done else None

    def _actions(self) -> Node:
        building, part = self.building, self.building.part
        if building.is_finished:
            return row(way_on(self.following), button("again", _("Build it again")))
        if building.is_right:
            return row(button("next", _("Go on"), primary=True, data_takes_focus=True))
        several = isinstance(part, Pick) and not part.is_single
        check = button("check", CHECK, primary=True, enabled=bool(building.picked)) if several else None
        return el(
            "div",
            check,
            button("show", _("Show me")) if building.has_missed else None,
            class_="tg-row",
            data_turn=building.at,
        )

    def _announce(self) -> None:
        building = self.building
        if building.mark:
            self.say(building.mark.reply)
        elif building.is_right:
            self.say(building.part.reason)
            self.typed = ""
        elif building.just_done:
            self.say(building.just_done.reason, building.part.question)
            self.typed = ""


class IdeaPanel(Panel):
    def __init__(self, host: Host, unit: Unit, language: str) -> None:
        self._scene = diagram(unit.finished_picture, Showing(lit=unit.finished_picture.event))
        super().__init__(host, unit_steps(unit).idea, language, f"{unit.id} idea")

    def contents(self) -> list[Words]:
        return [self._scene.label]

    def picture(self) -> Svg:
        return standalone(self._scene.svg(), self.language)

    def body(self) -> Node:
        return el("div", self._scene.svg(), row(way_on(self.following)), class_="tg-picture tg-stack")
