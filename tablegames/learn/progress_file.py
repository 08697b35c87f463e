"""A learner's whole record, as a file to take elsewhere. `docs/formats.md` describes it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablegames.core.documents import Document, damaged, read_document, write_document
from tablegames.core.errors import BadInput
from tablegames.core.files import MEGABYTE
from tablegames.core.games import GAMES, game_type
from tablegames.core.match import Match
from tablegames.core.saves import Save
from tablegames.core.seats import checked_seats
from tablegames.core.text import Catalog
from tablegames.learn import version_1
from tablegames.learn.attempt_log import LoggedAttempt
from tablegames.learn.learners import Learner, Learners
from tablegames.learn.merging import Arrivals, ArrivingGame, merge

_ = Catalog("tablegames.learn")
FORMAT = "tablegames-progress"
VERSION = 2
MAX_BYTES = 10 * MEGABYTE


class FiledGame(Struct, kw_only=True, omit_defaults=True):
    save: Save
    on_the_table: bool = False
    coach: bool = False
    arrangement: str = ""
    apart: Annotated[str, Meta(pattern=r"^[\w.-]{1,60}$")] | None = None


class ProgressFile(Document, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    name: str
    attempts: list[LoggedAttempt]
    notes: dict[str, dict[str, Any]]
    games: list[FiledGame]
    unread: dict[str, str]


def write(learner: Learner, unread: Mapping[str, str]) -> str:
    """A learner's progress file.

    `unread`, which the browser holds and this release cannot read, goes along as it is.
    """
    return write_document(whole_record(learner, unread), MAX_BYTES)


def whole_record(learner: Learner, unread: Mapping[str, str]) -> ProgressFile:
    games, unread = [], {**learner.unread.all(str), **unread}
    for game, apart in [(each, apart) for each in GAMES for apart in learner.tables(each)]:
        saved = learner.games(game, apart)
        tables = saved.readable()
        games += [
            FiledGame(
                save=table.match.saved(table.seats),
                on_the_table=game_id == saved.current_id,
                coach=saved.coached,
                arrangement=table.arrangement,
                apart=apart,
            )
            for game_id, table in tables.items()
        ]
        unread |= {f"{game}/{key}": text for key, text in saved.unreadable(tables).items()}
    notes, attempts = learner.notes.all(dict[str, Any]), learner.attempts.of()
    return ProgressFile(name=learner.name, attempts=attempts, notes=notes, games=games, unread=unread)


def read(data: str | bytes) -> Arrivals:
    """Read a progress file. All of it is checked, so that a bad file changes nothing."""
    kinds: dict[int, type[Document]] = {1: version_1.ProgressFile, VERSION: ProgressFile}
    found = read_document(data, FORMAT, kinds, MAX_BYTES, _("This is not a progress file from these lessons."))
    if isinstance(found, version_1.ProgressFile):
        return version_1.from_file(found)
    assert isinstance(found, ProgressFile)
    games = []
    for each in found.games:
        if each.save.seats is None:
            raise damaged("seats")
        match = Match.replay(each.save, game_type)
        seats = checked_seats(each.save.seats, match.game.players)
        games.append(ArrivingGame(match, seats, each.arrangement, each.on_the_table, each.coach, each.apart))
    return Arrivals(found.name, found.attempts, dict(found.notes), games, found.unread)


def move_learners(source: Learners, target: Learners) -> None:
    """Empty one store into another, matching learners by name."""
    with suppress(BadInput):  # what does not fit stays where it is
        for learner in source.all():
            if learner.name:
                target.become(learner.name)
            merge(read(write(learner, {})), target.current())
        if target.folder.store.problem is None:
            source.folder.erase()
