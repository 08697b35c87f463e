"""Reads version 1 of the browser's storage and of the progress file, which held stars and not attempts."""

import hashlib
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from tablegames.core.documents import Document, damaged, from_json
from tablegames.core.errors import BadInput
from tablegames.core.games import GAMES
from tablegames.core.seats import Player, Seat, checked_seats
from tablegames.learn.attempt_log import MOST_STARS, carried
from tablegames.learn.learners import Learners
from tablegames.learn.merging import Arrivals, ArrivingGame, merge
from tablegames.learn.notes import CodeNote, OddsNote, StageNote
from tablegames.registry import load_match

PREFIX, CODE_PREFIX, SET_ASIDE_PREFIX = "tablegames/", "tablegames-code/", "tablegames-set-aside/"
Id = Annotated[str, Meta(pattern=r"^[^/]+$")]


class ProgressFile(Document):
    records: Annotated[dict[str, Raw], Meta(max_length=1000)]


class Versioned(Struct):
    version: Literal[1]


class Stars(Struct):
    stars: dict[Id, Annotated[int, Meta(ge=1, le=MOST_STARS)]]
    task: str


class Done(Struct):
    done: bool


class TableRecord(Struct):
    seats: list[Player]
    coach: bool = False
    board: str = ""
    save: str = ""
    sealed: str = ""


def from_file(document: ProgressFile) -> Arrivals:
    arrivals = Arrivals()
    for name, record in document.records.items():
        _read(PREFIX + name, bytes(record).decode(), arrivals, None)
    return arrivals


def take_in(entries: Mapping[str, str], learners: Learners, seal_key: Path) -> dict[str, str]:
    """Add a browser's records to the current learner's, each only once. Gives those that cannot be read.

    The browser keeps them all, so one that is sealed with another key is read when it meets that key.
    """
    taken, unread = learners.folder / "taken-in", {}
    for key, text in sorted(entries.items(), key=lambda item: item[0].startswith(SET_ASIDE_PREFIX)):
        mark = hashlib.sha256(f"{key}={text}".encode(errors="replace")).hexdigest()[:20]
        if key.startswith((PREFIX, CODE_PREFIX, SET_ASIDE_PREFIX)) and not taken.has(mark):
            arrivals = Arrivals()
            try:
                _read(key, text, arrivals, seal_key)
            except BadInput:
                unread[key] = text
            else:
                merge(arrivals, learners.current())
                taken.put(mark, True)
    return unread


def _read(key: str, text: str, into: Arrivals, seal_key: Path | None) -> None:
    from_json(text, Versioned)
    name = key.removeprefix(SET_ASIDE_PREFIX)
    prefix, *parts = name.split("/")
    match parts:
        case [game, exploration, question] if f"{prefix}/" == CODE_PREFIX:
            into.notes[f"{game}/code/{exploration}/{question}"] = from_json(text, CodeNote)
        case [game, "stage", stage] if game in GAMES:
            record = from_json(text, Stars)
            into.notes[f"{game}/stage/{stage}"] = StageNote(record.task)
            into.attempts += [carried(f"{game}/task/{task}", stars) for task, stars in record.stars.items()]
        case [game, "odds", exploration] if game in GAMES:
            into.notes[item := f"{game}/odds/{exploration}"] = from_json(text, OddsNote)
            into.attempts += [carried(item, 0)] * from_json(text, Done).done
        case [game, "table"] if game in GAMES:
            table = from_json(text, TableRecord)
            match = load_match(_unsealed(table.sealed, seal_key) if table.sealed else table.save)
            seats = checked_seats([Seat(player) for player in table.seats], match.game.players)
            into.games.append(ArrivingGame(match, seats, table.board, name == key, table.coach))
        case _:
            raise damaged("records")


def _unsealed(sealed: str, seal_key: Path | None) -> bytes:
    """Decrypt and unpack a game with hidden hands. Its key is in the data folder."""
    from cryptography.fernet import Fernet, InvalidToken

    try:
        return zlib.decompress(Fernet(urlsafe_b64encode(seal_key.read_bytes() if seal_key else b"")).decrypt(sealed))
    except (InvalidToken, ValueError, OSError) as error:
        raise damaged("sealed") from error
