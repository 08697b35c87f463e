"""The position editor: set up any position, and then try it, play it on, share it or make it a task."""

from contextlib import suppress
from typing import TYPE_CHECKING

from tablegames.core.documents import to_json
from tablegames.core.draft import DraftNote
from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch, Match
from tablegames.core.seats import Player, Seat
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.learn.steps import PLAY, SET_UP
from tablegames_widgets.board.editor import AnyEditor, new_editor
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.standalone import Svg, standalone
from tablegames_widgets.panels.layout import IN_A_TEST
from tablegames_widgets.panels.set_up import sharing
from tablegames_widgets.panels.set_up.editing import Editing
from tablegames_widgets.panels.set_up.layout import tight_row
from tablegames_widgets.panels.set_up.trying import ASK_THE_COACH, DEALT, PLAY_ON, Trying
from tablegames_widgets.runtime.controls import button, copy_field, note
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

if TYPE_CHECKING:
    from tablegames_widgets.panels.set_up.task_making import TaskMaking

_ = Catalog("tablegames_widgets.panels.set_up")
TRY, NOT_POSSIBLE = _("Try a move"), _("Not possible yet.")


class SetUpPanel(Panel):
    """Shows the editor, or what is being done with its position. It imports no editor until it is first drawn."""

    fields_act = False
    using: "Trying | TaskMaking | None" = None
    """What is being done with the position, if it is not being edited."""
    _editing: Editing | None = None
    _task: "TaskMaking | None" = None
    _stored: tuple[str, DraftNote | None] | None = None

    def __init__(self, host: Host, board_type: type[AnyBoard], language: str, link: Link | None = None) -> None:
        """`link` is an address that holds a position."""
        self.host, self.board_type, self.link, self.game = host, board_type, link, board_type.game_type.id
        self._note_key = f"{self.game}/{SET_UP.anchor}"
        super().__init__(host, SET_UP, language, f"{self.game} position editor")

    @property
    def editing(self) -> Editing:
        self._editing = self._editing or Editing(self, new_editor(self.board_type), self._store)
        return self._editing

    @property
    def editor(self) -> AnyEditor:
        return self.editing.editor

    def parts(self) -> list[Part]:
        if self._is_withheld:
            return []
        return [self, *self.using.parts()] if self.using else [self, self.editing]

    def greeted(self) -> bool:
        """Set up the link's position, once in a tab, so that a reload keeps what has been changed since."""
        self.catch_up()
        key, link = f"tablegames-tab/{self._note_key}", self.link
        if link and self.host.tab.get(key) != (address := to_json(link.fields)):
            self.editing.change(lambda: sharing.follow(self.editor, link))
            self.host.tab.write({key: address})
        return True

    def catch_up(self) -> bool:
        learner = self.host.learner
        stored = learner.id, learner.notes.get(self._note_key, DraftNote)
        if stored == self._stored:
            return False
        self._stored, self.using, self._editing = stored, None, None
        if stored[1]:
            with suppress(BadInput):
                self.editor.bench.restore(stored[1])
        return True

    def press_try(self) -> None:
        self._try()

    def press_coach(self) -> None:
        self._try().hints.press_hint()

    def press_edit(self) -> None:
        self.using = None

    def press_play(self) -> None:
        """Put the position on the play table. The learner is on turn, against the kind of rival that they had."""
        tried = self.using.screen.match if isinstance(self.using, Trying) else self.editor.bench.match()
        if tried.seat is None:
            return
        learner, match = self.host.learner, Match(tried.game, position=tried.position)
        games = learner.games(self.game)
        rival: Player = "steady"
        with suppress(BadInput):
            rival = next(
                (each.player for each in games.open(games.current_id or "").seats if not each.is_person), rival
            )
        own = Seat(name=learner.name)
        games.begin(match, [own if seat == match.seat else Seat(rival) for seat in range(match.game.players)])
        self.notify("good", _("It is on your play table. A game that was in play there is under “Earlier games”."))
        self.go_to(PLAY.anchor)

    def press_task(self) -> None:
        """Open the teacher's form for a task. Her answers are kept for as long as the position stays the same."""
        from tablegames_widgets.panels.set_up.task_making import TaskMaking  # it brings in the whole course

        match, task = self.editor.bench.match(), self._task
        if self.host.is_teacher and _has_a_move(match):
            if task is None or (task.start.game, task.start.position) != (match.game, match.position):
                self._task = TaskMaking(self, self.board_type, match, self.editor.side)
                self._task.prompt = task.prompt if task else ""
            self.using = self._task

    def press_copy(self, what: str) -> None:
        self.notify("good", _("The link is copied.") if what == "link" else _("The position is copied."))

    def contents(self) -> list[Words]:
        return [new_editor(self.board_type).how, self.picture().label]

    def picture(self) -> Svg:
        return standalone(new_editor(self.board_type).draw(False).svg(), self.language)

    def body(self) -> Node:
        if self._is_withheld:
            return el("div", note("info", IN_A_TEST, data_withheld=True), class_="tg-card")
        if self.using:
            return self.using.draw()
        editing, (match, problem) = self.editing, self._judged()
        top = el("div", editing.starts(), el("p", self.editor.how, class_="tg-figure"), class_="tg-start")
        trying = button("try", TRY, primary=True) if match else None
        verdict = el("div", self.notice, self._verdict(match, problem), trying, class_="tg-possible")
        texts = self._texts(match.started_at if match else None)
        rest = el("div", self._uses(match), editing.form(), texts, class_="tg-rest")
        return el("div", top, editing.board(problem), verdict, rest, class_="tg-card tg-set-up", data_key="editor")

    @property
    def _is_withheld(self) -> bool:
        return self.host.is_tested_in(self.game)

    def _try(self) -> Trying:
        editor = self.editor
        self.using = Trying(self, self.board_type, editor.bench.match(), editor.side, dealt=any(editor.draft.unknown()))
        self.say(self.using.screen.status())
        return self.using

    def _judged(self) -> tuple[AnyMatch | None, BadInput | None]:
        try:
            return self.editor.bench.match(), None
        except BadInput as error:
            return None, error

    def _store(self) -> None:
        learner, kept = self.host.learner, self.editor.bench.note
        self.notice = None
        if self._stored != (learner.id, kept):
            learner.notes.put(self._note_key, kept)
            self._stored = learner.id, kept
            match, problem = self._judged()
            self.say(self._standing(match) if match else sentences(NOT_POSSIBLE, problem.message if problem else None))

    def _verdict(self, match: AnyMatch | None, problem: BadInput | None) -> Node:
        if match:
            return note("good", self._standing(match), data_possible="yes")
        return note("bad", problem.message if problem else None, title=NOT_POSSIBLE, data_possible="no")

    def _standing(self, match: AnyMatch) -> Message:
        names = self.editor.seats()
        if match.events:
            return _("Possible. Nobody is to move: a count or a deal comes next.")
        if match.seat is None:
            winners = [names[seat] for seat in match.winners or ()]
            return _("The game is over here. Won by: {names}.", names=winners)
        return _("Possible. To play: {name}.", name=names[match.seat])

    def _uses(self, match: AnyMatch | None) -> Node:
        asks = match is not None and _has_a_move(match)
        return tight_row(
            button("coach", ASK_THE_COACH, enabled=asks),
            button("play", PLAY_ON, enabled=match is not None and match.seat is not None),
            button("task", _("Make it a task…"), enabled=asks) if self.host.is_teacher else None,
        )

    def _texts(self, position: str | None) -> Node:
        link = sharing.link_to(self.host, self.editor, position, self.language) if position else None
        waiting = _("Ready when the position is possible")
        return el(
            "div",
            el("p", DEALT, class_="tg-figure") if any(self.editor.draft.unknown()) else None,
            copy_field("copy:link", _("A link to this position"), link, waiting),
            copy_field("copy:text", _("This position as text"), position, waiting),
            self.editing.paste_field(),
            class_="tg-texts",
            data_key="texts",
        )


def _has_a_move(match: AnyMatch) -> bool:
    return match.seat is not None and not match.events
