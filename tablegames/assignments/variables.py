"""The numbers that differ between pupils in a teacher's own question, written `{n: 2-6}`."""

import re
from collections.abc import Mapping
from itertools import product
from math import prod

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog

_ = Catalog("tablegames.assignments")
MOST_VERSIONS = 200
DECLARED = re.compile(r"\{\s*([a-zA-Z])\s*[:=]\s*(\d{1,6})\s*(?:-|–|\.\.)\s*(\d{1,6})\s*\}")
USED = re.compile(r"\{\s*([a-zA-Z])\s*\}")


def versions(prompt: str) -> list[dict[str, int]]:
    """Every way to give a prompt's numbers their values.

    >>> versions("Throw {n: 2-4} dice.")
    [{'n': 2}, {'n': 3}, {'n': 4}]
    """
    ranges: dict[str, range] = {}
    for found in DECLARED.finditer(prompt):
        values = range(int(found[2]), int(found[3]) + 1)
        if not values or ranges.setdefault(found[1], values) != values:
            raise BadInput(_("Check {text}: a letter has one range, from low to high.", text=quoted(found[0])))
    if prod(map(len, ranges.values())) > MOST_VERSIONS:
        raise BadInput(_("A question may have {limit} versions at most. Narrow its ranges.", limit=MOST_VERSIONS))
    return [dict(zip(ranges, values, strict=True)) for values in product(*ranges.values())]


def in_words(text: str, values: Mapping[str, int]) -> str:
    """The text with its numbers filled in. Braces that name no number are left, since they may be a set."""
    return USED.sub(lambda found: str(values.get(found[1], found[0])), DECLARED.sub(r"{\1}", text))


def in_formula(text: str, values: Mapping[str, int]) -> str:
    """A formula with its numbers filled in. As on paper, 2{n} is a product.

    >>> in_formula("2{n} + C({n},2)", {"n": 4})
    '2*4 + C(4,2)'
    """
    if unknown := next((found[0] for found in USED.finditer(text) if found[1] not in values), None):
        problem = _("The answer uses {text}, but the question gives it no range, as in {example}.")
        raise BadInput(problem(text=quoted(unknown), example="{n: 2-6}"))
    return in_words(re.sub(rf"(?<=[\d)}}])\s*(?={USED.pattern})", "*", text), values)
