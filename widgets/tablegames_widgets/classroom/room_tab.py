"""Steering the room, and watching it work."""

from tablegames.assignments.posing import idea_of
from tablegames.classroom.room import AT_TABLE, CLASS_PAGE, QUESTION, Place, RoomState, work_step
from tablegames.core.games import game_type
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames.course.progress import unit_steps
from tablegames.course.units import ALL_UNITS
from tablegames.learn.steps import lesson_steps
from tablegames_widgets.classroom.assignments_tab import about
from tablegames_widgets.classroom.desk import Desk, Tab, section
from tablegames_widgets.classroom.marking import Marking
from tablegames_widgets.runtime.controls import button, chosen, menu, note, row
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")


class RoomTab(Tab):
    """Sends the class to a destination: its question, an assignment's id, or a lesson's page."""

    prefix = "steer:"
    title, is_live = _("Room"), True
    _destination: str | None = None
    _first: str | None = None
    _last: str | None = None
    _watched: str | None = None

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.marking = Marking(desk)

    def parts(self) -> list[Part]:
        return [self, self.marking]

    def enter_to(self, value: str) -> None:
        self._destination, self._first, self._last = chosen(self._destinations(), value), None, None

    def enter_first(self, value: str) -> None:
        self._first, self._last = chosen(self._steps(self._chosen), value), None

    def enter_last(self, value: str) -> None:
        self._last = chosen(self._ranges(), value)

    def press_send(self) -> None:
        destination, onward = self._chosen, self._onward()
        in_class = destination == QUESTION or self.class_file.work.find(destination) is not None
        kept_to = tuple(onward[: onward.index(self._last) + 1]) if self._last in onward else ()
        self.class_file.room.send(Place(CLASS_PAGE if in_class else destination, onward[0]), kept_to)
        self._watched = None

    def press_free(self) -> None:
        self.class_file.room.change(kept_to=())

    def enter_watch(self, value: str) -> None:
        self._watched = chosen(self._assignments(), value)

    def draw(self) -> Node:
        if self.marking.looks:
            return self.marking.draw()
        room, onward = self.class_file.room.state(), self._onward()
        form = row(
            menu("steer:to", _("Send everyone to"), self._destinations(), self._chosen),
            menu("steer:first", _("Step"), self._steps(self._chosen), onward[0]),
            menu("steer:last", _("Keep them there?"), self._ranges(), self._last if self._last in onward else None),
            button("steer:send", _("Send them"), primary=True),
        )
        return [section(_("Steering"), form, self._standing(room)), self._watching(room)]

    @property
    def _chosen(self) -> str:
        offered = self._destinations()
        return self._destination if self._destination in offered else next(iter(offered))

    def _assignments(self) -> dict[str, Words]:
        return {each.id: each.title for each in reversed(self.class_file.work.given())}

    def _destinations(self) -> dict[str, Words]:
        games = {game: game_type(game).name for game in self.panel.host.games}
        return {
            **self._assignments(),
            QUESTION: _("The class's page"),
            **games,
            **{unit.page: unit.name for unit in ALL_UNITS},
        }

    def _steps(self, destination: str) -> dict[str, Words]:
        if assignment := self.class_file.work.find(destination):
            return {
                work_step(destination, index): verbatim("{number}. {idea}", number=index + 1, idea=idea_of(item))
                for index, item in enumerate(assignment.items)
            }
        if unit := next((each for each in ALL_UNITS if each.page == destination), None):
            return {step.anchor: step.title for step in unit_steps(unit)}
        if destination in self.panel.host.games:
            return {step.anchor: step.title for step in lesson_steps(destination)}
        return {QUESTION: _("The class's question")}

    def _onward(self) -> list[str]:
        """The chosen step, and those after it."""
        steps = list(self._steps(self._chosen))
        return steps[steps.index(self._first) :] if self._first in steps else steps

    def _ranges(self) -> dict[str | None, Words]:
        steps, (first, *later) = self._steps(self._chosen), self._onward()
        further: dict[str | None, Words] = {step: _("As far as “{step}”", step=steps[step]) for step in later}
        return {None: _("No, they may go anywhere"), first: _("On this step only"), **further}

    def _standing(self, room: RoomState) -> Node:
        if (place := room.place) is None or place == AT_TABLE:
            return None
        destination = _destination_of(place)
        steps, name = self._steps(destination), self._destinations().get(destination, "")
        told: Message = _("The class was sent to “{step}”, in “{name}”.")
        if room.range:
            told = (
                _("The class is kept from “{step}” to “{last}”, in “{name}”.")
                if room.range[1:]
                else _("The class is kept on “{step}”, in “{name}”.")
            )
        words = told(
            step=steps.get(place.step, ""), last=steps.get(room.range[-1], "") if room.range else "", name=name
        )
        return note(
            "info",
            el("p", words),
            row(button("steer:free", _("Let them go anywhere"))) if room.range else None,
            data_steered=True,
        )

    def _watching(self, room: RoomState) -> Element:
        offered = self._assignments()
        wanted = (self._watched, room.place and _destination_of(room.place), *offered)
        assignment = self.class_file.work.find(
            next((each for each in wanted if isinstance(each, str) and each in offered), None)
        )
        if assignment is None:
            return section(
                _("Who is stuck?"),
                el("p", _("Set an assignment, and you will see each pupil's answers here as they come.")),
            )
        choice = row(menu("steer:watch", _("Assignment"), offered, assignment.id), about(assignment))
        return section(_("Who is stuck?"), choice, self.marking.overview(assignment.id))


def _destination_of(place: Place) -> str:
    return place.step.partition("/")[0] if place.page == CLASS_PAGE else place.page
