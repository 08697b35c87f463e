"""Reads an answer as it is written on paper: 11/36, 30,6 %, 11 in 36, 1 - (5/6)^2, C(52,5). Nothing is ever run."""

import re
import unicodedata
from fractions import Fraction
from math import comb, factorial, isqrt, perm
from typing import Any, NamedTuple

from lark import Lark, LarkError, Token, Tree

from tablegames.core.errors import BadInput, quoted
from tablegames.core.numbers import readings
from tablegames.core.text import Catalog

_ = Catalog("tablegames.course")
MAX_LENGTH, MAX_BITS, MAX_THINGS = 200, 2000, 300
TOO_BIG = _("That number is far too big to be the answer.")
GRAMMAR = r"""
?start: sum | sum _OUT_OF sum -> divide
?sum: product | sum "+" product -> add | sum "-" product -> subtract
?product: signed | product _TIMES signed -> multiply | product "/" signed -> divide | product bracketed -> multiply
?signed: power | "-" signed -> negate | "+" signed
?power: suffixed | suffixed "^" signed -> power
?bracketed: group | group "^" signed -> power | group "!" -> factorial | _ROOT atom -> root
?suffixed: atom | suffixed "!" -> factorial | suffixed "%" -> percent | suffixed _CHOOSE atom -> choose
?atom: NUMBER | group | _ROOT atom -> root
?group: "(" sum ")" | _C WHOLE _COMMA WHOLE ")" -> choose | _P WHOLE _COMMA WHOLE ")" -> arrange
NUMBER: /\d{1,3}( \d{3})+(?!\d)([.,]\d+)?|[.,]?\d+([.,']\d+)*(e[+-]?\d+)?/
WHOLE: /\d+/
_OUT_OF: /out of|in every|in|de cada|de|entre/
_TIMES: /[*x]/
_CHOOSE: /choose|sobre|c(?! *\()/
_ROOT: /√|sqrt|ra[ií]z/
_C: /c *\(/
_P: /[pv] *\(/
_COMMA: /[,;]/
%ignore " "
"""
PARSER = Lark(GRAMMAR, parser="lalr")
SIGNS = str.maketrans("×·⋅∙÷⁄∕−–—[]{}’", "****///---()()'")
RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
VULGAR = re.compile("[¼-¾⅐-⅞]")
MIXED = re.compile(r"(?<![\d.,/^])(\d+) (\d\d?/\d+)")
FACTORIALS = re.compile(r"! ?(?=\d)")
UNITS = re.compile(r"\s*(points?|puntos?|chips?|fichas?|times|veces|rolls|tiradas|games|partidas|ways|formas)$")
DECIMAL = re.compile(r"[+-]? ?[\d.,' ]+(e[+-]?\d+)? ?%?")


class Typed(NamedTuple):
    value: Fraction
    step: Fraction | None = None
    """What its last digit is worth, if it may have been rounded. None for an exact form."""
    bare: bool = False
    """Whether it is one number with no percent sign."""


def read_answers(text: str, language: str) -> list[Typed]:
    """What the text can mean. There are two meanings only where a mark could be for thousands, as in 1.326.

    >>> [str(each.value) for each in read_answers("1 - (5/6)²", "en") + read_answers("30,6 %", "es")]
    ['11/36', '153/500']
    """
    if not isinstance(text, str) or not text.strip():
        raise BadInput(_("Type your answer first."))
    if len(text) > MAX_LENGTH:
        raise BadInput(_("An answer may have {limit} characters at most.", limit=MAX_LENGTH))
    plain = _tidied(text.replace(":", "/") if language == "es" else text)
    goes_on, plain = ".." in plain, plain.replace("...", "").rstrip(". ")
    try:
        tree = PARSER.parse(plain)
        found = [_Reading(thousands=each).of(tree, plain, goes_on=goes_on) for each in (False, True)]
    except LarkError:
        problem = _("{text} cannot be read as a number. Write it like 3/8, 0.375, 37.5% or 1 − 5/8.")
        raise BadInput(problem(text=quoted(text))) from None
    except ZeroDivisionError:
        raise BadInput(_("Nothing can be divided by zero.")) from None
    return list(dict.fromkeys(found))


def _tidied(text: str) -> str:
    """The text in plain signs. Of a chain of equalities, the last part is the answer."""
    text = VULGAR.sub(r" \g<0>", RAISED.sub(r"^\g<0>", text))
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(SIGNS).split())
    last = re.split("[=≈~]", text.rstrip("= "))[-1].strip().removeprefix("±")
    return MIXED.sub(r"(\1+\2)", UNITS.sub("", FACTORIALS.sub("!*", last))).replace("**", "^")


class _Reading:
    def __init__(self, *, thousands: bool) -> None:
        self._pick = max if thousands else min
        self._steps: list[Fraction] = []

    def of(self, tree: Tree[Token] | Token, text: str, *, goes_on: bool) -> Typed:
        value, percent = self._value(tree), "%" in text
        step = min(self._steps, default=Fraction(1)) / (100 if percent else 1)
        if DECIMAL.fullmatch(text):
            # 0.66… has been cut, and not rounded.
            return Typed(value + goes_on * (step if value >= 0 else -step) / 2, step, bare=not percent)
        # 1 − 0.69 is as rounded as 0.31 is.
        rounded = (percent or step < 1) and (value / step).denominator == 1
        return Typed(value, step if rounded else None)

    def _value(self, node: Tree[Token] | Token) -> Fraction:
        if isinstance(node, Token):
            return self._number(node)
        return _checked(Fraction(OPERATIONS[node.data](*map(self._value, node.children))))

    def _number(self, digits: str) -> Fraction:
        if not (possible := readings("0" + digits if digits[0] in ".," else str(digits))):
            raise BadInput(_("{text} is not a number that could be the answer.", text=quoted(str(digits))))
        number = self._pick(possible)
        self._steps.append(Fraction(10) ** int(number.as_tuple().exponent))
        return Fraction(number)


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _checked(value: Fraction) -> Fraction:
    if _bits(value) > MAX_BITS:
        raise BadInput(TOO_BIG)
    return value


def _things(value: Fraction) -> int:
    if value.denominator != 1 or value < 0:
        raise BadInput(_("Factorials and combinations take whole numbers."))
    if value > MAX_THINGS:
        raise BadInput(TOO_BIG)
    return int(value)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent == Fraction(1, 2):
        return _root(base)
    if exponent.denominator != 1:
        raise BadInput(_("A power must be a whole number."))
    if _bits(base) * abs(exponent) > MAX_BITS:
        raise BadInput(TOO_BIG)
    return base ** int(exponent)


def _root(value: Fraction) -> Fraction:
    """A square root: exact for a square, and otherwise to twelve places."""
    if value < 0:
        raise BadInput(_("A negative number has no square root."))
    exact = Fraction(isqrt(value.numerator), isqrt(value.denominator))
    return exact if exact**2 == value else Fraction(isqrt(int(value * 10**24)), 10**12)


OPERATIONS: dict[str, Any] = {
    "add": Fraction.__add__,
    "subtract": Fraction.__sub__,
    "multiply": Fraction.__mul__,
    "divide": Fraction.__truediv__,
    "negate": Fraction.__neg__,
    "percent": lambda value: value / 100,
    "power": _power,
    "root": _root,
    "factorial": lambda count: factorial(_things(count)),
    "choose": lambda count, taken: comb(_things(count), _things(taken)),
    "arrange": lambda count, taken: perm(_things(count), _things(taken)),
}
