"""A learner's record, small enough to travel in a link: a progress file with stars in place of attempts."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from tablegames.core.documents import LONGEST_LINK, packed, unpacked
from tablegames.core.text import Catalog
from tablegames.learn import progress_file
from tablegames.learn.attempt_log import CLEAN_TO_MASTER, MOST_STARS, LoggedAttempt, carried
from tablegames.learn.learners import Learner
from tablegames.learn.merging import Arrivals

_ = Catalog("tablegames.learn")


class Packed(NamedTuple):
    text: str
    """Empty if not even the stars and the notes fit."""
    games_left_out: int


def pack(learner: Learner) -> Packed:
    """A learner's record as text for a link. Games go in while they fit: those on a table first, short before long."""
    record = progress_file.whole_record(learner, {})
    record.attempts, record.unread = _summary(record.attempts), {}
    begun = sorted(
        (game for game in record.games if game.save.steps),
        key=lambda game: (not game.on_the_table, len(game.save.steps)),
    )
    record.games = []
    for game in begun:
        record.games.append(game)
        if not _text(record):
            record.games.pop()
    return Packed(_text(record), len(begun) - len(record.games))


def _text(record: progress_file.ProgressFile) -> str:
    text = packed(record)
    return text if len(text) <= LONGEST_LINK else ""


def unpack(text: str) -> Arrivals:
    cut_short = _("The progress in this link is damaged or cut short. Copy the whole link again.")
    return progress_file.read(unpacked(text, progress_file.MAX_BYTES, cut_short))


def _summary(attempts: list[LoggedAttempt]) -> list[LoggedAttempt]:
    best = {each.item: each.stars for each in sorted(attempts, key=lambda each: each.stars) if each.stars}
    seen = {each.item for each in attempts if each.outcome == "revealed"}
    clean = Counter(each.item for each in attempts if each.stars == MOST_STARS and "/exercise/" in each.item)
    again = [
        replace(carried(item, MOST_STARS), id=f"0-{MOST_STARS}-{number}")
        for item, count in sorted(clean.items())
        for number in range(1, min(count, CLEAN_TO_MASTER))
    ]
    return [carried(item, stars) for item, stars in sorted((dict.fromkeys(seen, 0) | best).items())] + again
