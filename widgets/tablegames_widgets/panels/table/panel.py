"""The play table: a whole game against the computer, or among friends at one screen."""

from collections.abc import Sequence

from tablegames.core import saves
from tablegames.core.errors import BadInput
from tablegames.core.files import decode
from tablegames.core.games import game_type
from tablegames.core.match import AnyMatch, Match
from tablegames.core.seats import Player, Seat, checked_seats, fitted, seat_names
from tablegames.core.text import Catalog, Message, Words
from tablegames.learn.file_kinds import kind_of
from tablegames.learn.steps import Step
from tablegames.play.own_table import TableSetup
from tablegames.play.saved_games import SavedGames
from tablegames.play.table import Table
from tablegames.play.table_screen import TableScreen
from tablegames.records import format_of
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.board.standalone import Svg
from tablegames_widgets.board.still import picture_of, rule_set
from tablegames_widgets.panels.layout import IN_A_TEST
from tablegames_widgets.panels.loading import load_progress
from tablegames_widgets.panels.table.earlier_games import EarlierGames
from tablegames_widgets.panels.table.place import Place
from tablegames_widgets.panels.table.playing import Playing
from tablegames_widgets.panels.table.records.desk import RecordDesk
from tablegames_widgets.panels.table.records.forms import MAX_UPLOAD
from tablegames_widgets.panels.table.seating import PUT_ASIDE, ReplaceQuestion, SeatingForm
from tablegames_widgets.runtime.controls import button, checkbox, file_button, row
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import Link
from tablegames_widgets.runtime.markup import Node
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")


class TablePanel(Panel):
    """Chooses which game is on the table. What a screen may see and do in it is for `TableScreen` to say."""

    def __init__(
        self,
        host: Host,
        board_type: type[AnyBoard],
        language: str,
        setup: TableSetup,
        step: Step,
        link: Link | None = None,
    ) -> None:
        """`link` is an address that asks for this table."""
        self.host, self.board_type, self.setup, self.link = host, board_type, setup, link
        self.game = board_type.game_type.id
        self.dialog: SeatingForm | ReplaceQuestion | EarlierGames | None = None
        record_format = format_of(self.game)
        self.records = RecordDesk(self, board_type, record_format, self._offer_position) if record_format else None
        self.place = Place(self, board_type, setup, setup.key)
        super().__init__(host, step, language, f"{self.game} play table")

    @property
    def playing(self) -> Playing:
        return self.place.playing

    @property
    def screen(self) -> TableScreen:
        return self.playing.screen

    @property
    def games(self) -> SavedGames:
        return self.place.games

    def parts(self) -> list[Part]:
        on_board = self.records.viewing if self.records and self.records.viewing else self.playing
        return [*filter(None, (self.dialog, self.records)), self, *on_board.parts()]

    def greeted(self) -> bool:
        self.place.take_seat()
        if self.link:
            self._follow(self.link)
        return True

    def catch_up(self) -> bool:
        if self.place.was_replaced:
            self._close_all()
        return self.place.catch_up()

    def keep(self, *, tapped: bool) -> None:
        self.place.keep(tapped=tapped)

    def begin(self, match: AnyMatch, seats: Sequence[Seat], *, started: bool = True) -> None:
        self.place.begin(match, seats, started=started)
        self._close_all()

    def offer(self, match: AnyMatch, seats: Sequence[Seat], done: Message) -> None:
        """Begin a game that has come from outside, asking first if one is in play."""

        def begin() -> None:
            self.begin(match, seats)
            self.notify("good", done)

        if self.screen.table.in_play:
            self.dialog = ReplaceQuestion(begin)
            self.say(PUT_ASIDE)
        else:
            begin()

    def press_new(self) -> None:
        match, table = self.screen.match, self.screen.table
        # Friends who have opened a link choose their seats here, and should still get its dice.
        from_link = self.link and not table.has_moves and self.link.fields.get("seed") == str(match.seed)
        seed = match.seed if from_link else None
        self.dialog = SeatingForm(self.begin, match.game, self._usual_seats(), seed, bots=list(self.setup.bots))

    def press_again(self) -> None:
        """Begin again with the same seats, and from the notebook's position if that is where this game began."""
        match, first = self.screen.match, self.setup.new_match()
        same = (first.game, first.started_at) == (match.game, match.started_at)
        self.begin(first if same else Match(match.game), self.screen.table.seats)

    def press_restart(self) -> None:
        first = self.setup.new_match()
        self.offer(first, self.setup.seats(first, self.host.learner.name), _("The table is set up again."))

    def press_earlier(self) -> None:
        self.dialog = EarlierGames(self.games, self._bring_back)

    def press_close(self) -> None:
        self.dialog = None

    def press_save(self) -> None:
        self.download(f"{self.game}-game.json", self.screen.save())

    def enter_coach(self, value: str) -> None:
        self.screen.coached = self.games.coached = value == "true"

    def upload_load(self, data: bytes) -> None:
        """Load a saved game, another program's record or position, or a progress file."""
        kind = kind_of(text := decode(data, MAX_UPLOAD))
        if kind.game not in (None, self.game):
            name = game_type(kind.game).name
            raise BadInput(_("That file belongs to another lesson: {game}. Load it there.", game=name))
        if kind.name == "progress":
            loaded = load_progress(text, self.host.learners)
            self.catch_up()
            self.notify("good", loaded)
        elif self.records and kind.name != "save":
            self.records.read(text)
        else:
            self._load(saves.read(text))

    def _load(self, save: saves.Save) -> None:
        match = Match.replay(save, game_type)
        self._check_not_in_test()
        if save.seats and any(seat.is_person for seat in save.seats):
            self.offer(match, checked_seats(save.seats, match.game.players), _("The game is loaded."))
        else:
            self.dialog = SeatingForm(self.begin, match.game, save.seats or [Seat()], match=match)
            self.say(_("This file does not say who sat where."))

    def _check_not_in_test(self) -> None:
        if self.host.is_tested_in(self.game):
            raise BadInput(IN_A_TEST)

    def press_download(self) -> None:
        if self.records:
            record_format = self.records.format
            name = f"{self.game}-game.{record_format.suffix(self.screen.so_far())}"
            self.download(name, self.screen.record(record_format, self.language))

    def body(self) -> Node:
        records = self.records
        dialog = records.dialog() if records else None
        if self.dialog:
            dialog = self.dialog.draw(in_play=self.screen.table.in_play)
        if records and records.viewing:
            return records.viewing.draw(dialog, records.ways_out())
        files = row(
            button("restart", _("Start over")) if self.setup.key else None,
            button("save", _("Save to a file")),
            file_button("load", _("Load a file"), MAX_UPLOAD),
            button("earlier", _("Earlier games…")) if self.games.earlier() else None,
        )
        coach = checkbox("coach", _("Coach: stop me before a costly move"), self.screen.coached)
        return self.playing.draw(dialog, [coach, files, records.ways_in(self.screen) if records else None])

    def contents(self) -> list[Words]:
        return [rule_set(self.board_type(self.setup.new_match().game)), self.picture().label]

    def picture(self) -> Svg:
        match = self.setup.new_match(seed=0)
        screen = TableScreen(Table.unstored(match, self.setup.seats(match, "")))
        return picture_of(self.board_type, screen, self.language)

    def _close_all(self) -> None:
        self.dialog = None
        if self.records:
            self.records.close()

    def _usual_seats(self) -> list[Seat]:
        """The seats of the game on the table. Someone who plays alone, and has no name there, gets the learner's."""
        table, name = self.screen.table, self.host.learner.name
        if len(table.people) > 1 or name in seat_names(table.seats):
            return table.seats
        return [Seat(name=seat.name or name) if seat.is_person else seat for seat in table.seats]

    def _bring_back(self, game_id: str) -> None:
        self.place.bring_back(game_id)
        self._close_all()

    def _offer_position(self, match: AnyMatch, names: Sequence[str]) -> None:
        """Seat the learner on turn, against the kind of rival that they had."""
        self._check_not_in_test()
        rival: Player = next((seat.player for seat in self.screen.table.seats if not seat.is_person), "steady")
        own = match.seat or 0
        seats = [Seat("person" if seat == own else rival, name) for seat, name in enumerate(names)]
        self.offer(match, seats, _("You play on as {name}.", name=seat_names(seats)[own]))

    def _follow(self, link: Link) -> None:
        game, match = link.configured(self.board_type.game_type), self.screen.match
        if game == match.game and link.seed in (None, match.seed):
            return
        if self.screen.table.in_play:
            self.dialog = SeatingForm(self.begin, game, self._usual_seats(), link.seed)
            self.notify("info", _("This link sets up a new game."))
        else:
            self.begin(Match(game, seed=link.seed), fitted(self._usual_seats(), game.players), started=False)
