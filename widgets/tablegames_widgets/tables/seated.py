"""A player at a shared table: their board, the others' requests, and what follows the game."""

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.played import note_end
from tablegames.classroom.tables import Seating
from tablegames.core.numbers import whole_number
from tablegames.core.store import Folder
from tablegames.core.text import Catalog
from tablegames.play.seat_screen import SeatScreen
from tablegames.play.table_screen import Bookmark
from tablegames_widgets.panels.board_area import BoardArea
from tablegames_widgets.panels.table.layout import move_list, table_card
from tablegames_widgets.panels.table.playing import Playing
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.controls import button, checkbox, note, row
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part
from tablegames_widgets.tables.company import everyones_names, names_at, others_away, seat_strip

_ = Catalog("tablegames_widgets.tables")
BOOKMARK = "tablegames-tab/shared"


class Seated(Part):
    prefix = "seat:"

    def __init__(self, panel: Panel, class_file: ClassFile, seating: Seating, seat: int) -> None:
        self.panel, self.class_file, self.seating = panel, class_file, seating
        self.table, names = class_file.tables.open(seating.id), names_at(seating, everyones_names(class_file))
        self.screen = SeatScreen(self.table, seat, names, Folder(panel.host.tab).get(BOOKMARK, Bookmark))
        self.playing = Playing(panel, board_type(seating.game), self.screen)
        self._games = panel.host.learner.games(seating.game)
        self._follow_room()

    @property
    def area(self) -> BoardArea:
        return self.playing.area

    def parts(self) -> list[Part]:
        return [self, *self.playing.parts()]

    def has_news(self) -> bool:
        return self.table.has_news()

    def be_seen(self) -> None:
        if self.seating.stage == "playing":
            self.table.see(self.screen.seat)

    def catch_up(self) -> bool:
        asked, undos = self.table.asked, len(self.table.undos)
        length, changed = self.table.length, self.playing.catch_up()
        if len(self.table.undos) > undos:
            self.panel.notify("info", _("The move has been taken back."))
        elif asked and asked.seat == self.screen.seat and self.table.asked is None and self.table.length == length:
            self.panel.notify("info", _("The others want to play on."))
        self._follow_room()
        return changed

    def keep(self, *, tapped: bool) -> None:
        Folder(self.panel.host.tab).put(BOOKMARK, self.screen.bookmark)
        if tapped:
            self.playing.keep_arrangement()
        note_end(self.class_file, self.seating, self.screen.match)

    def press_agree(self, answer: str) -> None:
        self.table.answer_undo(self.screen.seat, answer == "yes")
        self._follow()

    def press_stand_in(self, number: str) -> None:
        """Let the computer play for oneself, or for someone who is away."""
        seat = whole_number(number, 0, len(self.screen.names) - 1)
        if seat == self.screen.seat or seat in self.table.away:
            self.table.stand_in(seat, True)
            self._follow()

    def press_take_back(self) -> None:
        self.table.stand_in(self.screen.seat, False)
        self._follow()

    def press_save(self) -> None:
        self.panel.download(f"{self.seating.game}-game.json", self.screen.save())

    def enter_coach(self, value: str) -> None:
        self._games.coached = value == "true"
        self._follow_room()

    def draw(self) -> Node:
        playing, screen = self.playing, self.screen
        if replay := playing.review.draw_replay():
            return replay
        over = screen.phase == "over"
        hint = playing.hints.button() if screen.has_hints else None
        turn = [
            hint,
            button("undo", _("Ask to undo") if self.table.playing[1:] else _("Undo"), enabled=screen.may_undo),
        ]
        actions = row(self._rematch(), playing.review.buttons()) if over else row(turn)
        replies = [self._undo_question(), self._absence(), *playing.questions(), playing.hints.draw()]
        more = [move_list(screen), el("div", self._extras(over=over), class_="tg-extras")]
        card = table_card(
            playing.hints,
            screen.status(),
            screen.phase,
            lead=seat_strip(screen, self.table),
            replies=replies,
            actions=actions,
            more=more,
        )
        return [card, playing.review.decisions(), playing.review.charts()]

    def _follow(self) -> None:
        self.screen.follow()
        self.area.moved_on()

    def _follow_room(self) -> None:
        room = self.class_file.room.state()
        self.screen.has_hints, self._may_coach = room.hints, room.coach
        self.screen.coached = room.coach and self._games.coached
        if not room.hints:
            self.screen.hint = []

    def _rematch(self) -> Node:
        asked = self.class_file.tables.find(self.seating.rematch)
        return button("games:rematch", _("Join the rematch") if asked else _("Rematch"), primary=True)

    def _extras(self, *, over: bool) -> Node:
        if over:
            return row(button("seat:save", _("Save to a file")))
        coach = checkbox("seat:coach", _("Coach: stop me before a costly move"), self.screen.coached)
        leave = button(f"seat:stand-in:{self.screen.seat}", _("Let the computer play for me"))
        return [coach if self._may_coach else None, row(leave) if self.screen.seat in self.table.playing else None]

    def _undo_question(self) -> Node:
        table, seat = self.table, self.screen.seat
        if (asked := table.asked) is None or seat not in table.playing:
            return None
        if seat == asked.seat or seat in table.agreed:
            waiting = [self.screen.names[each] for each in table.playing if each not in (asked.seat, *table.agreed)]
            cancel = button("seat:agree:no", _("Never mind")) if seat == asked.seat else None
            return note(
                "info", _("Waiting for {names} to agree to the undo.", names=waiting), row(cancel, self._stand_ins())
            )
        answers = row(button("seat:agree:yes", _("Agree"), primary=True), button("seat:agree:no", _("Play on")))
        return note(
            "hint",
            _("{name} asks to take back their last move.", name=self.screen.names[asked.seat]),
            answers,
            data_undo=True,
        )

    def _absence(self) -> Node:
        table, screen = self.table, self.screen
        if screen.match.seat is None:
            return None
        if screen.seat in table.stood_in:
            return row(button("seat:take-back", _("Take my seat back"), primary=True))
        return row(buttons) if table.asked is None and (buttons := self._stand_ins(only_on_turn=True)) else None

    def _stand_ins(self, *, only_on_turn: bool = False) -> list[Node]:
        return [
            button(f"seat:stand-in:{seat}", _("Let the computer play for {name}", name=self.screen.names[seat]))
            for seat in others_away(self.screen, self.table)
            if seat == self.screen.match.seat or not only_on_turn
        ]
