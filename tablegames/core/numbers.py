"""Reads the numbers that people type, with either decimal mark."""

import re
from contextlib import suppress
from decimal import Decimal
from math import inf

from babel.numbers import NumberFormatError, get_group_symbol, parse_decimal

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog

_ = Catalog("tablegames.core")
LOCALES = ("en", "de")
"""One writes 1,234.5 and the other 1.234,5."""
# Babel would also take NaN, 1_000 and an exponent of any size.
_NUMBER = re.compile(r"(?P<sign>[+−-]?)(?P<digits>[0-9.,'’\s]{1,28}(?:[eE][+-]?[0-9]{1,2})?)")
_GAP = re.compile(r"['’\s]")


def read_number(text: str, low: float = -inf, high: float = inf) -> float:
    """The number from `low` to `high` that the text means, or `BadInput` if there is none or more than one.

    >>> read_number("2,5"), read_number("1,234.5"), read_number("1.500", 0, 6)
    (2.5, 1234.5, 1.5)
    """
    if not (found := readings(text)):
        raise BadInput(_("{text} is not a number.", text=quoted(text)))
    if not (possible := [each for each in found if low <= float(each) <= high]):
        raise BadInput(_("{text} is not a number from {low} to {high}.", text=quoted(text), low=low, high=high))
    return float(_only(possible, text))


def whole_number(text: str, low: int = 0, high: int | None = None) -> int:
    """Read a whole number in the same way, so that the mark in 1,200 can only be for thousands.

    >>> whole_number("1,200"), whole_number("1 200"), whole_number("12,0")
    (1200, 1200, 12)
    """
    possible = [each for each in readings(text) if each == int(each) >= low and (high is None or each <= high)]
    if possible:
        return int(_only(possible, text))
    if high is None:
        raise BadInput(_("{text} is not a whole number of {low} or more.", text=quoted(text), low=low))
    raise BadInput(_("{text} is not a whole number from {low} to {high}.", text=quoted(text), low=low, high=high))


def readings(text: str) -> set[Decimal]:
    """Every number that is properly written so in one of the locales."""
    if not (found := _NUMBER.fullmatch(text.strip())):
        return set()
    digits, sign = found["digits"].strip(), -1 if found["sign"] in ("-", "−") else 1
    if digits.isdecimal():
        return {sign * Decimal(digits)}
    meant = set()
    for locale in LOCALES:
        # A space or an apostrophe may stand for the thousands mark, but not beside it.
        group = get_group_symbol(locale)
        if not (group in digits and _GAP.search(digits)):
            with suppress(NumberFormatError, ArithmeticError):
                meant.add(sign * parse_decimal(_GAP.sub(group, digits), locale, strict=True))
    return meant


def _only(possible: list[Decimal], text: str) -> Decimal:
    if len(possible) == 1:
        return possible[0]
    # Only a lone mark before three digits reads both ways. With two digits or four it is a decimal mark.
    typed = text.strip()
    decimals = typed.rstrip("0").rstrip(".,") if typed.endswith("0") else f"{typed}0"
    problem = _("{text} could mean thousands or decimals. Write {thousands} or {decimals}, whichever you mean.")
    raise BadInput(problem(text=quoted(text), thousands=str(max(possible, key=abs)), decimals=decimals))
