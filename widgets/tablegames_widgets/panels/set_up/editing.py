"""The palette, the board and the fields with which a position is put together."""

from collections.abc import Callable

from tablegames.core.draft import Impossible
from tablegames.core.errors import BadInput
from tablegames.core.game import MAX_NOTATION
from tablegames.core.options import Option
from tablegames.core.text import Catalog
from tablegames_widgets.board.editor import AT, KEY, AnyEditor, Field
from tablegames_widgets.board.trays import TrayEditor
from tablegames_widgets.panels.set_up.layout import tight_row
from tablegames_widgets.runtime.controls import button, option_fields, option_value, row, text_field
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels.set_up")
PLAYERS = "players"


class Editing(Part):
    def __init__(self, panel: Panel, editor: AnyEditor, changed: Callable[[], None]) -> None:
        """`changed` is called after whatever may have changed the draft."""
        self.panel, self.editor, self.bench, self._changed = panel, editor, editor.bench, changed
        self._pasted = ""

    def press_key(self, name: str) -> None:
        # A phone's palette has other keys, and the window may have changed its width since the tap.
        if any(KEY + name in self.editor.palette(narrow).places for narrow in (True, False)):
            self.change(lambda: self.editor.pick(name))

    def press_at(self, place: str) -> None:
        if self._has(AT + place):
            self.change(lambda: self.editor.tap(place))

    def drop(self, target: str, onto: str) -> bool:
        if self._has(target, onto):
            self.change(lambda: self.editor.drag(target.removeprefix(AT), onto.removeprefix(AT)))
        return True

    def press_tool(self, number: str) -> None:
        for index, tool in enumerate(self.editor.tools().values()):
            if str(index) == number:
                self.change(tool)

    def press_start(self) -> None:
        self.change(self.bench.start)

    def press_empty(self) -> None:
        self.change(self.bench.clear)

    def press_table(self) -> None:
        """Take the position from the play table. Friends at one screen hide their hands, so then none is shown."""
        games = self.panel.host.learner.games(self.bench.game.id)
        if games.current_id is None:
            raise BadInput(_("There is no game on your play table yet."))
        table = games.open(games.current_id)
        self.change(lambda: self.bench.take(table.match, table.people[0] if len(table.people) == 1 else None))

    def press_undo(self) -> None:
        self.bench.undo()
        self._changed()

    def enter_field(self, name: str, value: str) -> None:
        if field := self._fields().get(name):
            self.change(lambda: field.enter(value))

    def enter_option(self, name: str, value: str) -> None:
        if option := self._options().get(name):
            game = self.bench.game.changed(name, option_value(option, value))
            self.change(lambda: self.bench.configure(game))

    def enter_paste(self, text: str) -> None:
        self._pasted = text[: MAX_NOTATION + 1]

    def press_read(self) -> None:
        if not self._pasted.strip():
            raise BadInput(_("Paste a position in the box first."))
        self.change(lambda: self.bench.read(self._pasted))
        self._pasted = ""

    def change(self, act: Callable[[], None]) -> None:
        with self.bench.change():
            act()
        self._changed()

    def board(self, problem: BadInput | None) -> Element:
        editor, narrow = self.editor, self.panel.narrow
        scene = editor.draw(narrow)
        at_fault = [AT + mark for mark in (problem.marks if isinstance(problem, Impossible) else ())]
        marks = [f"{name}/whole" if f"{name}/whole" in scene.places else name for name in at_fault]
        keys = editor.palette(narrow)
        palette = el("div", keys.svg(live=True), class_="tg-palette") if keys.places else None
        drawing = el("div", scene.svg(live=True, marks=marks), class_="tg-draft")
        return el(
            "div",
            palette,
            drawing,
            class_="tg-bench",
            data_key="bench",
            data_fixed_size=not isinstance(editor, TrayEditor),
        )

    def starts(self) -> Element:
        return tight_row(
            button("start", _("Usual start")),
            button("empty", _("Empty")),
            button("table", _("From my game")),
            button("undo", _("Undo"), enabled=bool(self.bench.earlier)),
        )

    def form(self) -> Node:
        options, settings = self._options(), self.bench.game.settings()
        players = option_fields({PLAYERS: options.pop(PLAYERS)}, settings)
        tools = [button(f"tool:{index}", label) for index, label in enumerate(self.editor.tools())]
        groups = []
        for number, group in enumerate(self.editor.fields()):
            names = [name for name in self._fields() if name.startswith(f"{number}:")]
            drawn = [field.draw(f"field:{name}") for name, field in zip(names, group.fields, strict=True)]
            if group.title is None:
                drawn, players = [*players, *drawn], []
            fields = el("div", drawn, class_="tg-fields")
            legend = el("legend", group.title)
            if drawn:
                groups.append(el("fieldset", legend, fields, data_key=f"group:{number}") if group.title else fields)
        rules = el("div", option_fields(options, settings), class_="tg-fields")
        return [
            row(tools) if tools else None,
            el(
                "div",
                el("div", players, class_="tg-fields") if players else None,
                groups,
                class_="tg-facts",
                data_key="facts",
            ),
            el("details", el("summary", _("The game's options")), rules, class_="tg-facts", data_key="options"),
        ]

    def paste_field(self) -> Element:
        box = text_field("paste", _("Paste a position"), self._pasted, MAX_NOTATION, submit="read")
        return el("div", box, button("read", _("Set it up")), class_="tg-row tg-copy")

    def _has(self, *places: str) -> bool:
        drawn = self.editor.draw(self.panel.narrow).places
        return all(name in drawn and drawn[name].tap for name in places)

    def _options(self) -> dict[str, Option]:
        return {name: each for name, each in self.bench.game.offered().items() if name not in self.editor.unasked}

    def _fields(self) -> dict[str, Field]:
        """The fields by their group and attribute.

        Those of a group that ask different seats for the same are numbered.
        """
        named: dict[str, Field] = {}
        for number, group in enumerate(self.editor.fields()):
            for index, field in enumerate(group.fields):
                alike = [each.name for each in group.fields[:index]].count(field.name)
                named[f"{number}:{field.name}" + (f":{alike}" if alike else "")] = field
        return named
