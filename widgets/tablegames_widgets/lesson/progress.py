"""A learner's progress: summed up from the browser's storage, and carried elsewhere as a file."""

import json
from collections.abc import Mapping

from tablegames import GAMES, load_match
from tablegames.core.errors import BadInput
from tablegames.core.files import MEGABYTE, damaged, entry, read_versioned
from tablegames.core.tasks import Stage
from tablegames.core.text import Catalog
from tablegames.registry import stages
from tablegames_widgets.panels.seating import seats_in
from tablegames_widgets.runtime import seal, storage
from tablegames_widgets.runtime.storage import Record

_ = Catalog("tablegames_widgets.lesson")
FORMAT = "tablegames-progress"
VERSION = 1
MAX_BYTES = 4 * MEGABYTE
MAX_RECORDS = 1000


def _stars(text: str | None) -> dict[str, int]:
    try:
        return storage.stars_in(storage.parse_or_empty(text))
    except BadInput:
        return {}


class Progress:
    """One lesson's share of the storage."""

    def __init__(self, game: str, entries: Mapping[str, str]) -> None:
        self._game, self._entries = game, entries
        self._earned = {
            (stage.id, task.id): _stars(entries.get(storage.key(game, "stage", stage.id))).get(task.id, 0)
            for stage in stages(game)
            for task in stage.tasks
        }
        self.tasks = len(self._earned)
        self.solved = sum(map(bool, self._earned.values()))
        self.stars = sum(self._earned.values())
        self.most_stars = storage.MOST_STARS * self.tasks

    def solved_in(self, stage: Stage) -> int:
        return sum(bool(self._earned[stage.id, task.id]) for task in stage.tasks)

    def explored(self, exploration: str) -> bool:
        record = storage.parse_or_empty(self._entries.get(storage.key(self._game, "odds", exploration)))
        return record.get("done") is True

    def next_anchor(self) -> str:
        unfinished = (stage for stage in stages(self._game) if self.solved_in(stage) < len(stage.tasks))
        return next((f"stage-{stage.id}" for stage in unfinished), "play")


def exported(entries: Mapping[str, str]) -> str:
    """Every readable record. Games are unsealed, because another installation has another key."""
    records = {}
    for key, text in sorted(entries.items()):
        try:
            record = storage.parse(text)
            if "sealed" in record:
                record["save"] = seal.unpacked(record)
                del record["sealed"]
        except BadInput:
            continue
        records[key.removeprefix(storage.PREFIX)] = record
    return json.dumps({"format": FORMAT, "version": VERSION, "records": records}, indent=1)


def imported(data: bytes, entries: Mapping[str, str]) -> tuple[dict[str, str], int]:
    """The entries to store, and the number of games left out because another is in play here. Nothing here is lost."""
    document = read_versioned(data, FORMAT, VERSION, MAX_BYTES, _("This is not a progress file from these lessons."))
    records = entry(document, "records", dict)
    if len(records) > MAX_RECORDS:
        raise BadInput(_("A progress file may hold {limit} records at most.", limit=MAX_RECORDS))
    merged, left_out = {}, 0
    for name, given in records.items():
        game, kind = f"{name}/".split("/")[:2]
        if game not in GAMES or kind not in ("stage", "odds", "table"):
            raise damaged("records")
        key, record = storage.PREFIX + name, storage.parse(json.dumps(given))
        here = storage.parse_or_empty(entries.get(key))
        if kind == "stage":
            earned = _stars(entries.get(key))
            best = {task: max(count, earned.get(task, 0)) for task, count in storage.stars_in(record).items()}
            record = {"stars": earned | best, "task": entry(record, "task", str)}
        elif kind == "odds":
            record["done"] = entry(record, "done", bool) or here.get("done") is True
        else:
            match = load_match(entry(record, "save", str))
            if _another_game_is_in_play(here, match.save()):
                left_out += 1
                continue
            record = {**record, "seats": seats_in(record)}
            record |= seal.packed(record.pop("save"), hidden=match.game.hidden)
        merged[key] = storage.dump(record)
    return merged, left_out


def _another_game_is_in_play(here: Record, save: str) -> bool:
    try:
        match = load_match(seal.unpacked(here))
    except BadInput:
        return False
    return match.winners is None and bool(match.moves) and match.save() != save
