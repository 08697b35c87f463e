"""Moves as players write them: roll, 24/18, bar/22*, 6/off, 24/18/13, 8/5(2) 6/3(2), resign 2."""

import re
from collections.abc import Iterable
from itertools import pairwise

from tablegames.backgammon.state import BACKGAMMON, BAR, OFF, SINGLE, Action, Move, Resign, Step
from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog, Message, sentences, verbatim

_ = Catalog("tablegames.backgammon")
_PLACE = r"(?:bar|off|[0-9]{1,3})"
_CHAIN = re.compile(rf"({_PLACE}(?:/{_PLACE})+)(?:\(([1-4])\))?")


def write_play(steps: Iterable[Step]) -> str:
    return " ".join(map(str, steps))


def spell_play(steps: Iterable[Step]) -> Message:
    """The notation with its two words in the reader's language."""
    words = {BAR: _("bar"), OFF: _("off")}
    return sentences(*(verbatim("{a}/{b}", a=words.get(a, a), b=words.get(b, b)) for a, b in steps))


def read_place(text: str) -> int:
    """A point, the bar or off. Some programs write the bar as 25, and off as 0."""
    place = BAR if text == "bar" else OFF if text == "off" else int(text)
    if place > BAR:
        raise BadInput(_("There is no point {point}. The points are numbered 1 to 24.", point=text))
    return place


def read_moves(text: str) -> list[Move]:
    """An action, or hops that may each need several dice. The star that marks a hit is optional."""
    spelled = text.lower().strip()
    if spelled in list(Action):
        return [Action(spelled)]
    if found := re.fullmatch(r"resign\s*([0-9]{1,3})?(?:\s*seat\s*([01]))?", spelled):
        worth = int(found[1] or SINGLE)
        if not SINGLE <= worth <= BACKGAMMON:
            raise BadInput(_("You can resign 1 (a single game), 2 (a gammon) or 3 (a backgammon)."))
        return [Resign(worth, int(found[2]) if found[2] else None)]
    spelled = " ".join(spelled.replace("*", " ").replace(",", " ").split())
    hops: list[Move] = []
    for word in re.sub(r" ?([/(]) ?| (\))", r"\1\2", spelled).split(" "):
        found = _CHAIN.fullmatch(word)
        if not found:
            problem = _("{text} is not a backgammon move. Write 24/18, bar/22, 6/off, or {words:or}.")
            raise BadInput(problem(text=quoted(text), words=list(Action)))
        hops += [Step(*pair) for pair in pairwise(map(read_place, found[1].split("/")))] * int(found[2] or 1)
    return hops
