"""The people who learn at one computer, and where each one's record is in its store."""

import secrets
from dataclasses import dataclass, field

from tablegames.core.errors import BadInput, quoted
from tablegames.core.store import Folder
from tablegames.core.text import Catalog, Words
from tablegames.core.typed_text import checked_name
from tablegames.learn.attempt_log import AttemptLog
from tablegames.play.saved_games import SavedGames

_ = Catalog("tablegames.learn")
FIRST = "first"
MOST_LEARNERS = 50


@dataclass(frozen=True)
class Learner:
    id: str
    name: str
    folder: Folder = field(compare=False)

    @property
    def label(self) -> Words:
        return self.name or _("First learner")

    @property
    def attempts(self) -> AttemptLog:
        return AttemptLog(self.folder / "attempts")

    @property
    def notes(self) -> Folder:
        """Where each part of a lesson was left, such as "checkers/stage/steps"."""
        return self.folder / "notes"

    @property
    def unread(self) -> Folder:
        """Records that came in a file and could not be read, kept as they came."""
        return self.folder / "unread"

    def games(self, game: str, apart: str | None = None) -> SavedGames:
        """The games of the lesson's own table, or of one that is kept `apart` from it."""
        own = self.folder / "games" / game
        return SavedGames(own / "apart" / apart if apart else own)

    def tables(self, game: str) -> list[str | None]:
        """The keys of a game's tables: None for the lesson's own, and then those apart from it."""
        keys = (self.games(game).folder / "apart").texts()
        return [None, *dict.fromkeys(key.partition("/")[0] for key in keys)]

    def reset(self, game: str) -> None:
        """Erase all of one lesson."""
        for part in (self.attempts.folder / game, self.notes / game, self.games(game).folder):
            part.erase()


class Learners:
    """The learners in a store. There is always one, who needs no name until there is a second."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    def all(self) -> list[Learner]:
        names = self.folder.get("names", dict[str, str]) or {FIRST: ""}
        return [Learner(key, name, self.folder / "learners" / key) for key, name in names.items()]

    def current(self) -> Learner:
        everyone, chosen = self.all(), self.folder.get("current", str)
        return next((each for each in everyone if each.id == chosen), everyone[0])

    def switch_to(self, learner_id: str) -> None:
        if learner_id in self._names():
            self.folder.put("current", learner_id)

    def add(self, name: str) -> None:
        """Add a learner, who becomes the current one."""
        names, learner_id = self._names(), secrets.token_hex(4)
        if len(names) >= MOST_LEARNERS:
            raise BadInput(_("One computer can hold {limit} learners at most.", limit=MOST_LEARNERS))
        if not (name := self._free(name, learner_id)):
            raise BadInput(_("Type the new learner's name first."))
        self.folder.put_all({"names": {**names, learner_id: name}, "current": learner_id})

    def become(self, name: str) -> None:
        """Switch to the learner of that name. Failing that, a lone unnamed learner takes it, or one is added."""
        everyone = self.all()
        if same := next((each for each in everyone if each.name.casefold() == checked_name(name).casefold()), None):
            self.switch_to(same.id)
        elif [each.name for each in everyone] == [""]:
            self.rename(everyone[0], name)
        else:
            self.add(name)

    def rename(self, learner: Learner, name: str) -> None:
        if not (name := self._free(name, learner.id)) and len(self.all()) > 1:
            raise BadInput(_("A name cannot be empty while there are several learners."))
        self.folder.put("names", {**self._names(), learner.id: name})

    def remove(self, learner: Learner) -> None:
        self.folder.put("names", {key: name for key, name in self._names().items() if key != learner.id})
        learner.folder.erase()

    def _names(self) -> dict[str, str]:
        return {each.id: each.name for each in self.all()}

    def _free(self, typed: str, learner_id: str) -> str:
        name = checked_name(typed)
        if name and any(each.name.casefold() == name.casefold() and each.id != learner_id for each in self.all()):
            raise BadInput(_("There is already a learner called {name}.", name=quoted(name)))
        return name
