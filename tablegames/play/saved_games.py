"""One learner's games of one kind: the one on the table, and those that it has replaced."""

import secrets
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from tablegames.core.errors import BadInput
from tablegames.core.game import AnyGame
from tablegames.core.games import game_type
from tablegames.core.match import AnyMatch
from tablegames.core.saves import Save
from tablegames.core.seats import Seat, checked_seats
from tablegames.core.store import Folder
from tablegames.play.table import START, Table

MOST_EARLIER = 10
Arrival = Literal["known", "on the table", "put aside"]


class EarlierGame(Struct, frozen=True):
    """Enough to list a game without replaying it."""

    seats: list[Seat]
    moves: int
    over: bool
    since: float
    """When it was put aside, in seconds of Unix time."""


class SavedGames:
    """Opens, stores and puts aside games. It replays each at most once, so give each screen one of its own."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._opened: dict[str, Table] = {}

    @property
    def current_id(self) -> str | None:
        return self.folder.get("current", str)

    @property
    def coached(self) -> bool:
        return bool(self.folder.get("coach", bool))

    @coached.setter
    def coached(self, wanted: bool) -> None:
        self.folder.put("coach", wanted or None)

    def earlier(self) -> dict[str, EarlierGame]:
        """The games that have been put aside, by id, the latest first."""
        return self.folder.get("earlier", dict[str, EarlierGame]) or {}

    def rules(self) -> AnyGame | None:
        """The rules of the game on the table, found without replaying it."""
        save = self._log(self.current_id or "").get(START, Save)
        with suppress(BadInput):
            return game_type(save.game).create(save.options, save.position) if save else None
        return None

    def open(self, game_id: str) -> Table:
        """The game as it stands now. Raises `BadInput` if it is gone or cannot be read."""
        log = self._log(game_id)
        if game_id in self._opened and log.has(START):
            self._opened[game_id].catch_up()
        else:
            self._opened[game_id] = Table(log)
        return self._opened[game_id]

    def readable(self) -> dict[str, Table]:
        """Every game by id, with the one on the table first."""
        tables = {}
        for game_id in filter(None, (self.current_id, *self.earlier())):
            with suppress(BadInput):
                tables[game_id] = self.open(game_id)
        return tables

    def unreadable(self, readable: Collection[str]) -> dict[str, str]:
        """The stored texts of all other games."""
        texts = (self.folder / "logs").texts()
        return {key: text for key, text in texts.items() if key.partition("/")[0] not in readable}

    def begin(self, match: AnyMatch, seats: Sequence[Seat]) -> str:
        """Put a game on the table, and give its id. The one that was there can be brought back."""
        game_id = self._stored(match, seats)
        self.bring_back(game_id)
        earlier = self.earlier()
        # Finished games go first, and then the oldest.
        for surplus in sorted(earlier, key=lambda each: earlier[each].over)[MOST_EARLIER:]:
            self._drop(surplus)
        return game_id

    def begin_first(self, match: AnyMatch, seats: Sequence[Seat]) -> str:
        """Put a game on an empty table, and give its id. If another screen gets there first, its game stands."""
        game_id = self._stored(match, seats)
        if self.folder.add("current", game_id):
            return game_id
        self._log(game_id).erase()
        return self.current_id or self.begin(match, seats)

    def bring_back(self, game_id: str) -> None:
        """Put a stored game on the table, in exchange for the one that is there."""
        self.open(game_id)
        replaced = self.current_id
        earlier = {each: game for each, game in self.earlier().items() if each != game_id}
        self.folder.put_all({"current": game_id, "earlier": earlier})
        if replaced not in (None, game_id):
            self._put_aside(replaced)

    def take_in(self, match: AnyMatch, seats: Sequence[Seat], arrangement: str, *, on_the_table: bool) -> Arrival:
        """Store a game from elsewhere.

        It replaces an earlier point of itself, and never another game that is in play.
        """
        tables, arriving = self.readable(), match.saved()
        if any(_leads_to(arriving, table.match.saved()) for table in tables.values()):
            return "known"
        outgrown = [each for each, table in tables.items() if _leads_to(table.match.saved(), arriving)]
        current = self.current_id or ""
        free = on_the_table and not (current in tables and tables[current].in_play)
        game_id = self._stored(match, seats)
        self._log(game_id).put("arrangement", arrangement or None)
        if free or current in outgrown:
            self.bring_back(game_id)
        else:
            self._put_aside(game_id)
        for each in outgrown:
            self._drop(each)
        return "on the table" if self.current_id == game_id else "put aside" if match.moves else "known"

    def _log(self, game_id: str) -> Folder:
        return self.folder / "logs" / game_id

    def _stored(self, match: AnyMatch, seats: Sequence[Seat]) -> str:
        game_id = secrets.token_hex(4)
        self._log(game_id).put(START, match.saved(checked_seats(seats, match.game.players)))
        self._opened[game_id] = Table(self._log(game_id), match)
        return game_id

    def _put_aside(self, game_id: str) -> None:
        """List a game among the earlier ones, or drop it if it has no move.

        One that cannot be read is left where it is.
        """
        with suppress(BadInput):
            table = self.open(game_id)
            if not table.has_moves:
                self._drop(game_id)
                return
            about = EarlierGame(table.seats, len(table.match.moves), not table.in_play, time.time())
            self.folder.put("earlier", {game_id: about, **self.earlier()})

    def _drop(self, game_id: str) -> None:
        self.folder.put("earlier", {each: game for each, game in self.earlier().items() if each != game_id})
        self._log(game_id).erase()


def _leads_to(earlier: Save, later: Save) -> bool:
    """Whether two saves are of one game, and the second is at least as far on."""
    same_start = all(getattr(earlier, name) == getattr(later, name) for name in ("options", "position", "seed", "deal"))
    return same_start and later.steps[: len(earlier.steps)] == earlier.steps
