"""Reads the results of several trials from one field or cell."""

import re
from contextlib import suppress

from tablegames.classroom.entries import MAX_TRIALS, Measure
from tablegames.core.errors import BadInput, quoted
from tablegames.core.numbers import read_number, whole_number
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")
LEADING_ZERO = re.compile(r"[+−-]?0\d")


def read_results(text: str, measure: Measure) -> list[float]:
    """Read one number for each trial. A comma parts two of them where it cannot be part of a number.

    >>> read_results("0,400 1,050", Measure(average=True, low=0, high=5000, whole=True))
    [0, 400, 1050]
    """
    words = re.split(r"[\s;]+|,[\s;]+", text.strip(" ,;"))
    if len(words) > MAX_TRIALS:
        raise BadInput(
            _("One pupil may hand in {limit} trials at most, not {trials}.", limit=MAX_TRIALS, trials=len(words))
        )
    return [result for word in words for result in _read_word(word, measure)]


def read_result(text: str, measure: Measure) -> float:
    if measure.whole:
        return whole_number(text, int(measure.low), int(measure.high))
    return read_number(text, measure.low, measure.high)


def tally_of(results: list[float]) -> Tally:
    return Tally(len(results), sum(results), sum(result * result for result in results))


def _read_word(word: str, measure: Measure) -> list[float]:
    if re.fullmatch("0[0-9]{2}", word):
        raise BadInput(
            _("{text} looks like the end of a larger number. Write each result without spaces.", text=quoted(word))
        )
    several: list[float] = []
    if "," in word and not any(LEADING_ZERO.match(part) for part in word.split(",")):
        with suppress(BadInput):
            several = [read_result(part, measure) for part in word.split(",")]
    try:
        one = read_result(word, measure)
    except BadInput:
        if several:
            return several
        raise
    if several:
        problem = _("{text} could be one result or several. Write {one} or {several}, whichever you mean.")
        raise BadInput(problem(text=quoted(word), one=quoted(f"{one:.15g}"), several=quoted(word.replace(",", " "))))
    return [one]
