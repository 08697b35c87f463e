"""Checks of what programs pass us: their words, their functions, and what those return."""

from collections.abc import Sequence
from fractions import Fraction
from hashlib import sha256
from inspect import signature
from numbers import Rational, Real
from typing import Any

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog, Message, Words

_ = Catalog("tablegames.core")
LARGEST_VALUE = 10**100


def checked_words(name: str, given: object) -> Words:
    if not isinstance(given, Message) and not (isinstance(given, str) and given.strip()):
        raise BadInput(_("{name} must be some text, not {value}.", name=name, value=quoted(given)))
    return given


def listed(name: str, given: object) -> tuple[Any, ...]:
    """A list or a tuple as a tuple. Some text stands for a list of one."""
    if not isinstance(given, Sequence):
        raise BadInput(_("{name} must be a list, not {value}.", name=name, value=quoted(given)))
    return (given,) if isinstance(given, str) else tuple(given)


def own_key(*content: object) -> str:
    """Names someone's own task, table or exploration in a learner's record, apart from ours and from each other."""
    return "own." + sha256(repr(content).encode()).hexdigest()[:12]


def check_function(given: object, example: str, arguments: int) -> None:
    if not callable(given):
        problem = _("Give a function, such as “{example}”, not {value}. Write its name without brackets.")
        raise BadInput(problem(example=example, value=quoted(given)))
    try:
        signature(given).bind(*range(arguments))
    except TypeError:
        wanted = _.plural(
            "Your function must take one argument, as in “{example}”.",
            "Your function must take {count} arguments, as in “{example}”.",
            arguments,
        )
        raise BadInput(wanted(example=example)) from None
    except ValueError:
        pass  # some built-in functions, such as max, have no signature to check


def is_truth(answer: object) -> bool:
    # NumPy's booleans are no `bool`, but their type has that name.
    return type(answer).__name__ == "bool"


def is_number(answer: Any) -> bool:
    return isinstance(answer, Real) and abs(answer) < LARGEST_VALUE  # type: ignore[operator]


def truth(answer: object, outcome: object) -> bool:
    if not is_truth(answer):
        problem = _(
            "Your function must return True or False, but for {outcome} it gave {value}. "
            "Is a “return” or a comparison missing?"
        )
        raise BadInput(problem(outcome=quoted(outcome), value=quoted(answer)))
    return bool(answer)


def number(answer: Any, outcome: object) -> float | Fraction:
    if not is_number(answer):
        problem = _(
            "An average needs an ordinary number, but {outcome} gave {value}. "
            "Give a function that returns one, such as sum."
        )
        raise BadInput(problem(outcome=quoted(outcome), value=quoted(answer)))
    if isinstance(answer, Rational):
        return int(answer.numerator) if answer.denominator == 1 else Fraction(answer)
    # As it is written, so that NumPy's shorter floats gain no digits.
    return float(str(answer))
