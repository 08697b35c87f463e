"""The roster: adding names, giving out codes, the door, and what can be done to one pupil."""

from collections.abc import Mapping

from tablegames.assignments.files import file_name
from tablegames.assignments.personal_code import spelt
from tablegames.classroom.one_pupil import export_pupil, merge_pupils
from tablegames.classroom.places import Person
from tablegames.classroom.roster import RosterPreview, add_names
from tablegames.classroom.sheet_preview import Verdict
from tablegames.core.text import Catalog, Words, render
from tablegames.core.typed_text import MAX_FULL_NAME
from tablegames_widgets.classroom.desk import Desk, Tab, pupil_number, section
from tablegames_widgets.classroom.print_outs import slips_page
from tablegames_widgets.classroom.sheet_import import SheetImport
from tablegames_widgets.runtime.controls import button, checkbox, confirmation, keyed_menu, row, text_field
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")


class RosterImport(SheetImport[RosterPreview]):
    title = _("Check the names before they are added")
    notice = None

    def upload_file(self, data: bytes | str) -> None:
        self.preview = RosterPreview(data)
        self.panel.say(self.title)

    def press_confirm(self) -> None:
        if self.preview:
            added = add_names(self.class_file, self.preview.read(self.class_file.places.everyone()))
            self.preview, self.pasted = None, ""
            self.panel.notify("good", _.plural("One pupil is added.", "{count} pupils are added.", len(added)))

    def draw(self) -> Node:
        if self.preview is None:
            return self._draw_pasting(_("Names, one on each line"), _("Read the names"))
        reading = self.preview.read(self.class_file.places.everyone())
        confirm = _.plural("Add this pupil", "Add these {count} pupils", len(reading.names))
        return self._draw_preview(
            self.preview, reading.verdicts, reading.obstacle, _("Add the pupils") if reading.obstacle else confirm
        )

    def _holds(self, verdict: Verdict) -> list[Words | None]:
        return [verdict.entry.name] if verdict.entry else []


def pupil_menu(
    name: str, label: Words, everyone: list[Person], value: int | None, others: Mapping[int, Words]
) -> Element:
    """A menu of pupils, which sends a pupil's number. `others` come first."""
    return keyed_menu(name, label, {**others, **{each.number: each.label for each in everyone}}, value)


class PupilsTab(Tab):
    prefix = "place:"
    title, is_live = _("Pupils"), True
    _open: int | None = None
    _asking: str | None = None
    """What waits for a yes."""
    _target: int | None = None

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.roster, self.places = RosterImport(desk), self.class_file.places

    def parts(self) -> list[Part]:
        return [self.roster, self]

    def enter_door(self, value: str) -> None:
        self.class_file.room.change(door_open=value == "true")

    def press_slips(self, which: str) -> None:
        chosen = [
            each for each in self.places.everyone() if which == str(each.number) or (which == "all" and each.name)
        ]
        self.panel.preview("codes.html", slips_page(chosen, self.panel.host.site.join_address, self.panel.language))

    def press_open(self, pupil: str) -> None:
        self._open, self._asking, self._target = pupil_number(pupil) if pupil else None, None, None

    def enter_name(self, pupil: str, value: str) -> None:
        self.places.rename(pupil_number(pupil), value)

    def press_list(self, pupil: str) -> None:
        self.enter_name(pupil, self.places.person(pupil_number(pupil)).name)

    def press_export(self, pupil: str) -> None:
        person = self.places.person(pupil_number(pupil))
        self.panel.download(
            file_name(render(person.label, self.panel.language), "data"), export_pupil(self.class_file, person.number)
        )

    def press_ask(self, what: str) -> None:
        self._asking = what

    def enter_target(self, value: str) -> None:
        self._target = pupil_number(value) if value != "0" else None
        self._asking = "merge" if self._target else None

    def press_yes(self) -> None:
        asked, self._asking = self._asking, None
        if self._open is None:
            return
        if asked == "reissue":
            self.places.reissue(self._open)
            self.panel.notify("good", _("The new code is {code}.", code=spelt(self.places.person(self._open).code)))
        elif asked == "erase":
            self.class_file.erase_pupil(self._open)
        elif asked == "merge" and self._target:
            merge_pupils(self.class_file, self._open, self._target)
            self.panel.notify(
                "good", _("{name} now has the work of both.", name=self.places.person(self._target).label)
            )

    def draw(self) -> Node:
        everyone = self.places.everyone()
        door = checkbox(
            "place:door",
            _("The door is open: pupils with no code may add themselves"),
            self.class_file.room.state().door_open,
        )
        slips = button("place:slips:all", _("Print the codes as slips"), enabled=any(each.name for each in everyone))
        listed = el("ul", (self._entry(each, everyone) for each in everyone), class_="tg-entries tg-items")
        count = _.plural("One pupil", "{count} pupils", len(everyone))
        return [
            section(_("Add names"), self.roster.draw()),
            el(
                "section",
                el("h2", count),
                row(slips, door if self.desk.is_served else None),
                listed if everyone else None,
                class_="tg-card tg-stack",
                data_key="everyone",
            ),
        ]

    def _entry(self, person: Person, everyone: list[Person]) -> Element:
        number, is_open = person.number, person.number == self._open
        facts = [None if person.listed else _("not on the roster"), _("here now") if person.is_here else None]
        about = el(
            "span", el("b", person.label), el("span", ([" · ", fact] for fact in facts if fact), class_="tg-figure")
        )
        toggle = button(
            f"place:open:{'' if is_open else number}",
            _("Close") if is_open else _("Manage"),
            aria_expanded=str(is_open).lower(),
            data_key="toggle",
        )
        code = el("code", spelt(person.code), data_code_of=number)
        return el(
            "li",
            about,
            code,
            toggle,
            self._managing(person, everyone) if is_open else None,
            data_key=number,
            data_turn=number,
        )

    def _managing(self, person: Person, everyone: list[Person]) -> Element:
        number, others = person.number, [each for each in everyone if each != person]
        fields = row(
            text_field(f"place:name:{number}", _("Name"), person.name, MAX_FULL_NAME),
            pupil_menu("place:target", _("Merge into"), others, self._target, {0: _("Choose…")}) if others else None,
        )
        actions = row(
            button(f"place:list:{number}", _("Put on the roster")) if person.name and not person.listed else None,
            button(f"place:slips:{number}", _("Print a slip")),
            button("place:ask:reissue", _("New code…")),
            button(f"place:export:{number}", _("Export their data")),
            button("place:ask:erase", _("Remove and erase…")),
        )
        target = next((each.label for each in others if each.number == self._target), "")
        asked = {
            "reissue": (
                _("The old code of {name} stops working, and every device that used it is signed out."),
                _("Give a new code"),
            ),
            "erase": (
                _("This erases all that the class holds of {name}: answers, marks, trials, stars and games."),
                _("Erase it all"),
            ),
            "merge": (
                _("The work of {name} goes to {other}, whose code is then the only one. It cannot be undone."),
                _("Merge them"),
            ),
        }.get(self._asking or "")
        question = asked and confirmation(
            asked[0](name=person.label, other=target), (f"place:open:{number}", _("Cancel")), ("place:yes", asked[1])
        )
        return el("div", fields, question or actions, class_="tg-stack tg-managing")
