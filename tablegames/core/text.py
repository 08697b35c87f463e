"""Words for people: written in English where they arise, and translated when someone names a language."""

import gettext
import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from numbers import Integral, Real
from string import Formatter
from typing import Any

LANGUAGES = {"en": "English", "es": "Español"}
SOURCE_LANGUAGE = "en"


def language_code(language: object) -> str:
    """The supported language that a tag such as "ES" or "es-MX" names."""
    code = str(language).strip().lower().replace("_", "-").partition("-")[0]
    if code not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. The languages are {', '.join(LANGUAGES)}.")
    return code


@dataclass(frozen=True)
class Message:
    """A sentence and its facts, not yet in any language.

    A fact may be a number, text, another message, or a list or tuple of those ("a, b and c"; `{x:or}` for "or").
    Numbers take `{p:%}` (a percentage), `{p:.2%}`, `{x:.1f}` and `{x:+.1f}`, and follow the language's decimal mark.
    """

    package: str
    source: str
    plural_source: str | None = None
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __call__(self, **facts: Any) -> "Message":
        """The same sentence with more of its facts filled in."""
        return Message(self.package, self.source, self.plural_source, {**self.facts, **facts})

    def render(self, language: str = SOURCE_LANGUAGE) -> str:
        count = None if self.plural_source is None else self.facts["count"]
        language, pieces = _pattern(self.package, self.source, self.plural_source, count, language)
        facts = self.facts
        return "".join([text + render(facts[name], language, spec) if name else text for text, name, spec in pieces])

    def __str__(self) -> str:
        return self.render()


Words = Message | str
"""A message, or text that is the same in every language, such as a move."""


class Catalog:
    """Makes the messages that `<language>.po` in one package translates: `_ = Catalog("tablegames.checkers")`."""

    def __init__(self, package: str) -> None:
        self.package = package

    def __call__(self, source: str, /, **facts: Any) -> Message:
        return Message(self.package, source, None, facts)

    def plural(self, one: str, many: str, count: int, /, **facts: Any) -> Message:
        """A message whose form depends on a number, which it may show as `{count}`."""
        return Message(self.package, one, many, {"count": count, **facts})


def verbatim(pattern: str, /, **facts: Any) -> Message:
    """A pattern with no words to translate, such as "{p:%}" or "{name}: {score}"."""
    return Message("", pattern, None, facts)


def sentences(*parts: Words | None) -> Message:
    """Several sentences as one message. Parts that are None are left out."""
    present = {f"part{index}": part for index, part in enumerate(each for each in parts if each is not None)}
    return verbatim(" ".join(f"{{{name}}}" for name in present), **present)


def parts_of(words: Words) -> list[Words]:
    """Undoes `sentences`."""
    if isinstance(words, Message) and words == sentences(*words.facts.values()):
        return [part for each in words.facts.values() for part in parts_of(each)]
    return [words]


def render(value: object, language: str, spec: str = "") -> str:
    """Any fact, as a message would show it."""
    if isinstance(value, Message):
        return value.render(language)
    if type(value) is str:
        return value
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return _listed(tuple(render(item, language) for item in value), language, spec == "or")
    if isinstance(value, Real) and not isinstance(value, bool):
        return _number(value, language, spec)
    return str(value)


@lru_cache(maxsize=1024)
def _listed(items: tuple[str, ...], language: str, either: bool) -> str:
    from babel.lists import format_list

    return format_list(items, "or" if either else "standard", language)


def _number(value: Real, language: str, spec: str) -> str:
    signed, spec = spec.startswith("+"), spec.removeprefix("+")
    if not spec and isinstance(value, Fraction) and value.denominator != 1:
        return f"{value.numerator}/{value.denominator}".replace("-", "−")
    if spec.endswith("%"):
        percent = float(value) * 100
        digits = f"{percent:.{int(spec[1:-1]) if len(spec) > 1 else _places_to_tell_from_certain(percent)}f}"
    elif spec:
        digits = format(float(value), spec)
    elif isinstance(value, Integral | Fraction):
        digits = str(value.numerator)
    else:
        digits = f"{float(value):.2f}".rstrip("0").rstrip(".")
    return _localised(digits, language, signed, spec.endswith("%"))


def _places_to_tell_from_certain(percent: float) -> int:
    """The decimal places to show, so that a rare event does not read as 0.0%, nor a likely one as 100.0%."""
    gap = min(abs(percent), abs(100 - percent))
    if gap < 1e-9:
        return 0
    return next((places for places in range(1, 8) if gap >= 10.0 ** (1 - places) * 0.95), 8)


@lru_cache(maxsize=4096)
def _localised(digits: str, language: str, signed: bool, percent: bool) -> str:
    """Rounded digits as the language writes them. Four digits stand ungrouped, as in the game called 5000."""
    from babel.numbers import format_decimal, format_percent

    number, places = Decimal(digits), len(digits.partition(".")[2])
    unit = format_percent(0, locale=language).removeprefix("0") if percent else ""
    if not number.is_finite():
        return digits.replace("-", "−") + unit
    pattern = f"{'#,##' * (abs(number) >= 10_000)}0.{'0' * places}".rstrip(".")
    with localcontext(prec=len(digits)):
        return format_decimal(number, f"{'+' * signed}{pattern};−{pattern}", language) + unit


@lru_cache(maxsize=8192)
def _pattern(
    package: str, source: str, plural_source: str | None, count: Any, language: str
) -> tuple[str, list[tuple[str, str | None, str]]]:
    """The language's code, and the translated sentence in pieces: some text, then a fact's name and its format."""
    language = language_code(language)
    catalog = translations(package, language)
    pattern = catalog.gettext(source) if plural_source is None else catalog.ngettext(source, plural_source, count)
    return language, [(text, name, spec or "") for text, name, spec, _conversion in Formatter().parse(pattern)]


@cache
def translations(package: str, language: str) -> gettext.NullTranslations:
    """A package's catalog, compiled in memory so that there is no build step. Until there is one, English serves."""
    if language == SOURCE_LANGUAGE or not package or not files(package).joinpath(f"{language}.po").is_file():
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with files(package).joinpath(f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source, locale=language))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
