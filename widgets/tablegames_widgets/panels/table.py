"""The play table: a whole game against the computer, or among friends at one screen."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tablegames import load_match
from tablegames.core import saves
from tablegames.core.advice import Advice, Level, strategy_for
from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch, Match
from tablegames.core.text import Catalog, Message, Words
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.panels.hints import hint_note
from tablegames_widgets.panels.playing import BoardPanel, player_name
from tablegames_widgets.panels.seating import PERSON, PLAYERS, NewGameForm, fitted, seats_in
from tablegames_widgets.runtime import seal, storage
from tablegames_widgets.runtime.controls import button, file_button, note, row
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.storage import Record

_ = Catalog("tablegames_widgets.panels")
LOG_LINES = 120


class TablePanel(BoardPanel):
    form: NewGameForm | None
    _packed: tuple[str, Record] = ("", {})
    _holder: int | None
    """The friend who has the screen, where hands are hidden."""

    def __init__(self, board_type: type[AnyBoard], language: str) -> None:
        self.board_type = board_type
        self.resume(None)
        game = board_type.game_type.id
        super().__init__("play", language, f"{game} play table", storage.key(game, "table"))

    def resume(self, record: Record | None) -> None:
        if record is None:
            self._sit(Match(self.board_type.game_type()), [PERSON, Level.GENTLE])
        else:
            self._sit(self._loaded(seal.unpacked(record)), seats_in(record))
            self.board.recall(str(record.get("board", "")))
        self.begun = record is not None
        """Nothing is stored until someone plays, so that merely opening the page overwrites no game."""

    def follow(self, link: Link) -> None:
        game, match = link.configured(self.board_type.game_type), self.match
        if game == match.game and link.seed in (None, match.seed):
            return
        if self.begun and match.moves and match.winners is None:
            self.form = NewGameForm(game, self.seats, link.seed)
            self.notify("info", _("This link sets up a new game. Starting it ends the one that you have in play."))
        else:
            self._sit(Match(game, seed=link.seed), self.seats)

    def show(self, match: AnyMatch) -> None:
        super().show(match)
        self.hint: list[Advice[Any]] = []
        self._plan: list[Any] = []
        self._log: list[Node] = []

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if kind == PERSON]

    @property
    def takes_turns_looking(self) -> bool:
        return self.match.game.hidden and len(self.people) > 1

    @property
    def covered(self) -> bool:
        """Whether the screen must change hands before the next player's pieces are shown."""
        return self.takes_turns_looking and self.caught_up and self.match.seat in set(self.people) - {self._holder}

    def viewer(self) -> int | None:
        if not self.takes_turns_looking:
            return self.people[0]
        return None if self.covered else self._holder

    def listener(self) -> int | None:
        return None if self.takes_turns_looking else self.people[0]

    def may_move(self) -> bool:
        return self.match.seat in self.people and not self.covered

    def rival_to_move(self) -> bool:
        return self.match.seat is not None and self.match.seat not in self.people

    def asks_to_continue(self) -> bool:
        # A rival who moves first waits until someone has come to the table.
        return super().asks_to_continue() or (self.rival_to_move() and not self.begun)

    def seat_names(self) -> list[Words]:
        return [_("You") if self.people == [seat] else player_name(seat) for seat in range(len(self.seats))]

    def make(self, move: str) -> None:
        self.match.play(move)
        self.begun = True
        # A hint that is being followed stays, and points at its next step.
        first, *rest = self.hint[0].moves if self.hint else [None]
        self.hint = [replace(self.hint[0], moves=tuple(rest))] if rest and self.match.moves[-1] == first else []

    def make_rival_move(self) -> None:
        match = self.match
        assert match.seat is not None
        if not self._plan:
            rng = Random(f"{match.seed}/opponent/{len(match.events)}")
            self._plan = list(
                strategy_for(match.game).choose(match.view(match.seat), Level(self.seats[match.seat]), rng)
            )
        match.play(self._plan.pop(0))

    def try_move(self, meaning: str | Message | None) -> None:
        super().try_move(meaning)
        if meaning is None:
            self.store_game()

    def store_game(self) -> None:
        if self.begun:
            self.keep(self.record())

    def after_change(self) -> None:
        self.store_game()
        if self.caught_up and self.refusal is None and not self.rival_to_move():
            self.say(self.status())

    def record(self) -> Record:
        save = self.match.save()
        # Sealing gives new text every time, which would be stored, and sent to other tabs, for no change.
        if save != self._packed[0]:
            self._packed = save, seal.packed(save, hidden=self.match.game.hidden)
        memory = "" if self.takes_turns_looking else self.board.memory()
        return {"seats": self.seats, "board": memory, **self._packed[1]}

    def press(self, target: str) -> None:
        match target:
            case "new":
                self.form = NewGameForm(self.match.game, self.seats)
            case "close":
                self.form = None
            case "start" if self.form:
                self.form.check()
                self.begin(Match(self.form.game, seed=self.form.seed), self.form.seats)
            case "again":
                self.begin(Match(self.match.game), self.seats)
            case "continue":
                self.begun = True
                super().press(target)
            case "uncover":
                self._holder = self.match.seat if self.covered else self._holder
            case "undo":
                self._undo()
            case "hint":
                self.hint = self.match.advice() if self.active else []
                self.say(*(choice.reason for choice in self.hint[:1]))
            case "save":
                self.download(f"{self.match.game.id}-game.json", self.match.save())
            case _:
                super().press(target)

    def enter(self, name: str, value: str) -> None:
        if self.form and name.startswith(("seat:", "option:")):
            self.form.enter(name, value)
        else:
            super().enter(name, value)

    def upload(self, name: str, data: bytes) -> None:
        self.begin(self._loaded(data), self.seats)
        self.notify("good", _("The game is loaded."))

    def begin(self, match: AnyMatch, seats: Sequence[str]) -> None:
        self._sit(match, seats)
        self.begun = True
        self.after_change()

    def body(self) -> Node:
        status = el("p", self.status(), class_="tg-prompt", data_status=self.phase())
        head = el("div", status, self._company(), class_="tg-head")
        pointed = [str(move) for move in self.hint[0].moves[:1]] if self.hint else []
        side = [self.form.draw()] if self.form else self.side()
        aside = el("div", self.notice, self.refusal_note(), side, class_="tg-side")
        return el("div", head, self.board_area(pointed), aside, class_="tg-card tg-split")

    def side(self) -> list[Node]:
        turn = row(
            button("again", _("Play again"), primary=True) if self.phase() == "over" else None,
            button("hint", _("Hint"), enabled=self.active),
            button("undo", _("Undo"), enabled=self._last_own_move() is not None),
            button("new", _("New game…"), data_autofocus=True),
        )
        return [self._cover(), turn, self.hint_note(), self._log_list(), el("div", self.extras(), class_="tg-extras")]

    def extras(self) -> list[Node]:
        """What is needed now and then, and not for each move."""
        return [row(button("save", _("Save to a file")), file_button("load", _("Load a file"), saves.MAX_BYTES))]

    def hint_note(self) -> Node:
        return hint_note(self.board, self.look().view, self.hint) if self.hint else None

    def _sit(self, match: AnyMatch, seats: Sequence[str]) -> None:
        self.seats = fitted(seats, match.game.players)
        self.form = self._holder = None
        self.show(match)

    def _loaded(self, data: str | bytes) -> AnyMatch:
        match = load_match(data)
        if not isinstance(match.game, self.board_type.game_type):
            raise BadInput(_("That file belongs to another lesson: {game}. Load it there.", game=match.game.name))
        return match

    def _last_own_move(self) -> int | None:
        events, people = self.match.events, self.people
        return next((index for index in reversed(range(len(events))) if events[index].seat in people), None)

    def _undo(self) -> None:
        """Take back a person's last step, and whatever the computer did after it."""
        if (index := self._last_own_move()) is not None:
            while len(self.match.events) > index:
                self.match.undo()
            memory = self.board.memory()
            self.show(self.match)
            self.board.recall(memory)
            self.say(_("Move taken back."))
            self.after_change()

    def phase(self) -> str:
        if self.caught_up and self.match.seat is None:
            return "over"
        return "yours" if self.active else "covered" if self.covered else "waiting"

    def status(self) -> Message:
        seat, winners = self.match.seat, self.match.winners
        if not self.caught_up:
            return _("Watch the table.")
        if seat is not None:
            return _("Your turn.") if self.people == [seat] else _("{name} to play.", name=player_name(seat))
        assert winners is not None
        if len(winners) == len(self.seats):
            return _("It is a draw.")
        if len(winners) == 1 and self.people == list(winners):
            return _("You win!")
        names = [player_name(winner) for winner in winners]
        return _.plural("{names} wins.", "{names} share the win.", len(names), names=names)

    def _company(self) -> Element:
        seats = [
            el("li", el("b", player_name(seat)), " ", _("You") if self.people == [seat] else PLAYERS[kind])
            for seat, kind in enumerate(self.seats)
        ]
        return el("ul", seats, class_="tg-company")

    def _cover(self) -> Node:
        if not self.covered or self.match.seat is None:
            return None
        name = player_name(self.match.seat)
        uncover = button("uncover", _("Show my hand"), primary=True, data_takes_focus=True)
        return note("info", _("The hands are covered. Pass the screen to {name}.", name=name), row(uncover))

    def _log_list(self) -> Node:
        first = max(0, self.shown - LOG_LINES)
        self._log += [None] * (first - len(self._log))
        for index in range(len(self._log), self.shown):
            line = self.narration(index, self.listener())
            self._log.append(el("li", line, data_key=f"line:{index}") if line else None)
        lines = [line for line in reversed(self._log[first:]) if line]
        return el("ol", lines, class_="tg-log", tabindex=0, aria_label=_("Moves, newest first")) if lines else None
