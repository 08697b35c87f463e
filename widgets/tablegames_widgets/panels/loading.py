"""Taking in a progress file, on whichever page it was chosen."""

from tablegames.core.text import Catalog, Message, sentences
from tablegames.learn import progress_file
from tablegames.learn.learners import Learners
from tablegames.learn.merging import merge

_ = Catalog("tablegames_widgets.panels")


def load_progress(data: str | bytes, learners: Learners) -> Message:
    """Merge a progress file into the record of the learner that it names, and give what to tell them."""
    arrivals = progress_file.read(data)
    if arrivals.name:
        learners.become(arrivals.name)
    put_aside = "put aside" in merge(arrivals, learners.current())
    whose = _("Now learning: {name}.", name=arrivals.name) if arrivals.name else None
    kept = _("Games that are not on a table are under “Earlier games” in their lesson.") if put_aside else None
    return sentences(_("Your progress is loaded."), whose, kept)
