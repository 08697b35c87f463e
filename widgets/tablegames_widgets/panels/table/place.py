"""A page's place at a learner's table: it finds the game that is on it, and follows when that is replaced."""

from collections.abc import Sequence
from contextlib import suppress

from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch
from tablegames.core.seats import Seat
from tablegames.core.store import Folder
from tablegames.core.text import Catalog
from tablegames.play.own_table import TableSetup
from tablegames.play.saved_games import SavedGames
from tablegames.play.table import Table
from tablegames.play.table_screen import Bookmark, TableScreen
from tablegames_widgets.board.game_board import AnyBoard
from tablegames_widgets.panels.table.playing import Playing
from tablegames_widgets.runtime.panel import Panel

_ = Catalog("tablegames_widgets.panels")


class Place:
    playing: Playing

    def __init__(self, panel: Panel, board_type: type[AnyBoard], setup: TableSetup, apart: str | None = None) -> None:
        """`setup` gives the game for an empty table. `apart` names a table other than the lesson's own."""
        self.panel, self.host, self.board_type, self._apart = panel, panel.host, board_type, apart
        self.setup, self._waiting = setup, setup.new_match()
        self._bookmark_key = "/".join(filter(None, ("tablegames-tab", board_type.game_type.id, apart)))
        self.take_seat()

    @property
    def games(self) -> SavedGames:
        return self.host.learner.games(self.board_type.game_type.id, self._apart)

    @property
    def was_replaced(self) -> bool:
        games = self.games
        return (games.folder.prefix, games.current_id) != self._seated_at

    def take_seat(self, games: SavedGames | None = None, *, started: bool = False) -> None:
        """Open the learner's current game, where this tab left it. `games` may have it open already."""
        games = games or self.games
        game_id, table = self._current_game(games)
        table.bots = self.setup.bots
        screen = TableScreen(table, Folder(self.host.tab).get(self._bookmark_key, Bookmark), started=started)
        screen.coached = games.coached
        self.playing = Playing(self.panel, self.board_type, screen)
        self._seated_at = games.folder.prefix, game_id

    def begin(self, match: AnyMatch, seats: Sequence[Seat], *, started: bool = True) -> None:
        games = self.games
        games.begin(match, seats)
        self.take_seat(games, started=started)
        self.panel.say(self.playing.screen.status())

    def bring_back(self, game_id: str) -> None:
        games = self.games
        games.bring_back(game_id)
        self.take_seat(games, started=True)
        self.panel.say(self.playing.screen.status())

    def catch_up(self) -> bool:
        if self.was_replaced:
            self.take_seat()
            return True
        screen = self.playing.screen
        coached, screen.coached = screen.coached, self.games.coached
        return self.playing.catch_up() or coached != screen.coached

    def keep(self, *, tapped: bool) -> None:
        Folder(self.host.tab).put(self._bookmark_key, self.playing.screen.bookmark)
        if tapped:
            self.playing.keep_arrangement()

    def _current_game(self, games: SavedGames) -> tuple[str | None, Table]:
        game_id = games.current_id
        with suppress(BadInput):
            if game_id:
                return game_id, games.open(game_id)
        match, seats = self._waiting, self.setup.seats(self._waiting, self.host.learner.name)
        if not self.host.greeted:
            # Nothing is stored until a browser has come, and has said what it holds.
            return game_id, Table.unstored(match, seats)
        if game_id:
            self.panel.notify("info", _("Your stored game cannot be read. It is kept, and goes in a progress file."))
        self._waiting = self.setup.new_match()
        game_id = games.begin(match, seats) if game_id else games.begin_first(match, seats)
        return game_id, games.open(game_id)
