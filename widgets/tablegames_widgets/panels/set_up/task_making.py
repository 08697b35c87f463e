"""Making a position into a class's task: a prompt, the right answers, and the assignment that takes it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from msgspec.structs import replace

from tablegames.assignments import files
from tablegames.assignments.assignment import MAX_PROMPT, MAX_TITLE, Assignment, Item, PositionItem
from tablegames.assignments.checking import MAX_SOLUTIONS, checked, checked_item
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.set_work import SetWork
from tablegames.classroom.stored_classes import OWN_CLASS, StoredClasses
from tablegames.core.documents import to_json
from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch
from tablegames.core.text import Catalog, Words
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.layout import board_card
from tablegames_widgets.panels.set_up.layout import tight_row
from tablegames_widgets.panels.set_up.trying import EDIT, TrialScreen
from tablegames_widgets.runtime.controls import button, chosen, menu, note, row, text_area, text_field
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels.set_up")


class TaskMaking(Part):
    def __init__(self, panel: Panel, board_type: type[AnyBoard], match: AnyMatch, side: int) -> None:
        self.panel, self._board_type, self.start, self._side = panel, board_type, match, side
        self.prompt, self.title = "", ""
        self.answers: dict[tuple[str, ...], Words] = {}
        self.into: str | None = None
        """The id of the draft that takes the task. None is a new one."""
        self._added: Words | None = None
        self._has_class = panel.host.progress is not None
        """Where progress is in the browser, a class on the server would not last."""
        try:
            self._offers = self._drafts()
        except BadInput as error:
            self._has_class, self._offers = False, {}
            panel.notify("bad", error.message)
        self.press_again()

    def parts(self) -> list[Part]:
        return [self, self.area]

    def press_again(self) -> None:
        self.area = BoardArea(self.panel, self._board_type, TrialScreen(self.start, self._side), self._keep_answer)

    def press_remove(self, number: str) -> None:
        self.answers = {moves: words for at, (moves, words) in enumerate(self.answers.items()) if str(at) != number}

    def enter_prompt(self, text: str) -> None:
        self.prompt = text[: 2 * MAX_PROMPT]

    def enter_title(self, text: str) -> None:
        self.title = text[: 2 * MAX_TITLE]

    def enter_into(self, value: str) -> None:
        self.into = chosen(self._offers, value)

    def press_add(self) -> None:
        if not self._has_class:
            return
        item = self._item()
        with self._work() as work:
            if self.into is None:
                self.into = work.add(self._alone(item)).id
            else:
                work.edit(self.into, lambda draft: _with(draft, item))
        self._offers = self._drafts()
        self._added = _("The task is in “{title}”, which is still a draft.", title=self._offers.get(self.into, ""))
        self.panel.say(self._added)

    def press_file(self) -> None:
        assignment = self._alone(self._item())
        self.panel.download(files.file_name(assignment.title), files.for_colleague(assignment))
        self.panel.notify("good", _("The file is saved. Load it under Assignments on the teacher's page."))

    def draw(self) -> Node:
        screen = self.area.screen
        asking = _("Play another right answer, if there is one.") if self.answers else _("Play a right answer.")
        head = el("p", asking, " ", screen.status(), class_="tg-prompt")
        answers = [
            el(
                "li",
                el("span", words),
                button(f"remove:{at}", _("Remove"), aria_label=_("Remove: {answer}", answer=words)),
            )
            for at, words in enumerate(self.answers.values())
        ]
        listed = note("good", el("ol", answers, class_="tg-answers"), title=_("Right answers")) if answers else None
        waiting = note(
            "info", _("Play to the end of the turn, or to the next throw or deal. Then write the question below.")
        )
        actions = tight_row(button("again", _("Back to the position"), enabled=screen.shown > 0), button("edit", EDIT))
        replies = [self.area.refusal_note(), listed or waiting]
        return board_card(head, self.area.draw(), replies, actions, self._form())

    def _form(self) -> Node:
        into = menu("into", _("Assignment"), self._offers, self.into) if self._has_class else None
        title = text_field("title", _("Title of the new assignment"), self.title, MAX_TITLE)
        add = button("add", _("Add to the assignment"), primary=True) if self._has_class else None
        return el(
            "div",
            text_area("prompt", _("The question"), self.prompt, MAX_PROMPT, prose=True),
            into,
            title if self.into is None else None,
            row(add, button("file", _("Save as an assignment file"), primary=not self._has_class)),
            self.panel.notice or self._added_note(),
            class_="tg-stack",
        )

    def _added_note(self) -> Node:
        if self._added is None:
            return None
        link = el("a", _("Open the teacher's page"), href=f"../teacher.ipynb?lang={self.panel.language}")
        return note("good", self._added, link, data_added=True)

    def _keep_answer(self) -> None:
        match = self.area.screen.match
        if match.has_chosen():
            spelt = self.area.board.spell_choice(match.events)
            self.press_again()
            if len(self.answers) >= MAX_SOLUTIONS:
                raise BadInput(_("A task may have {limit} right answers at most.", limit=MAX_SOLUTIONS))
            self.answers[tuple(map(str, match.moves))] = spelt
            self.panel.say(_("Kept as a right answer: {answer}", answer=spelt))

    def _item(self) -> Item:
        game, position, solutions = self.start.game, self.start.position, tuple(self.answers)
        options = to_json(game.settings())
        return checked_item(
            PositionItem(prompt=self.prompt, game=game.id, position=position, options=options, solutions=solutions)
        )

    def _alone(self, item: Item) -> Assignment:
        usual = _("{game}: a position", game=self.start.game.name).render(self.panel.language)
        return checked(Assignment(title=self.title.strip() or usual, items=(item,)))

    def _drafts(self) -> dict[str | None, Words]:
        offers: dict[str | None, Words] = {None: _("A new assignment")}
        if self._has_class:
            with self._work() as work:
                offers |= {each.id: each.title or _("No title") for each in work.all() if each.state == "draft"}
        return offers

    @contextmanager
    def _work(self) -> Iterator[SetWork]:
        host = self.panel.host
        if host.class_file:
            yield host.class_file.work
        else:
            with closing(ClassFile(StoredClasses(host.data_folder).path(OWN_CLASS))) as own:
                yield own.work


def _with(draft: Assignment, item: Item) -> Assignment:
    if item in draft.items:
        raise BadInput(_("That assignment already has this task."))
    return checked(replace(draft, items=(*draft.items, item)))
