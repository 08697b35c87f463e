"""Dataclass fields that check their own values and say how a form should offer them.

A game's options and an exploration's controls are both declared this way.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from numbers import Integral
from typing import Any, Literal, Self, TypeVar, cast

from tablegames.core.errors import BadInput, quoted
from tablegames.core.text import Catalog, Message, Words, verbatim

_ = Catalog("tablegames.core")
T = TypeVar("T")
Control = Literal["switch", "menu", "slider", "text", "none"]
MAX_TEXT = 400


@dataclass(frozen=True)
class Option:
    label: Message
    control: Control
    read: Callable[[str, Any], Any]
    """Takes the option's name and a value; gives the value in its usual form, or raises `BadInput`."""
    offers: Mapping[Any, Words]
    """What a menu or a slider lists. Programs may pass anything that `read` accepts."""


def custom(
    default: T,
    label: Message,
    read: Callable[[str, Any], T],
    offers: Mapping[Any, Words] | None = None,
    control: Control = "menu",
) -> T:
    """An option with its own check. JSON turns tuples into lists, so `read` should take both."""
    return field(default=default, metadata={"option": Option(label, control, read, offers or {})})


def read_whole(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        if low == high:
            raise BadInput(_("{name} must be {low}, not {value}.", name=name, low=low, value=quoted(value)))
        problem = _("{name} must be a whole number from {low} to {high}, not {value}.")
        raise BadInput(problem(name=name, low=low, high=high, value=quoted(value)))
    return int(value)


def _numbered(values: Iterable[int]) -> dict[Any, Words]:
    return {value: verbatim("{value}", value=value) for value in values}


def whole(
    default: int, label: Message, low: int, high: int, offer: Iterable[int] | None = None, control: Control = "menu"
) -> int:
    """A whole number. A form offers the whole range, or just `offer`."""
    offers = _numbered(offer or range(low, high + 1))
    return custom(default, label, lambda name, value: read_whole(name, value, low, high), offers, control)


def whole_or_none(label: Message, low: int, high: int, offer: Iterable[int], none: Message) -> int | None:
    """A whole number that is off by default; `none` is what a form calls that."""

    def read(name: str, value: Any) -> int | None:
        return None if value is None else read_whole(name, value, low, high)

    return custom(None, label, read, {None: none, **_numbered(offer)})


def seats(low: int, high: int) -> int:
    """The `players` option."""
    return whole(low, _("Players"), low, high)


def switch(default: bool, label: Message) -> bool:
    def read(name: str, value: Any) -> bool:
        if not isinstance(value, bool):
            raise BadInput(_("{name} must be True or False, not {value}.", name=name, value=quoted(value)))
        return value

    return custom(default, label, read, {True: _("yes"), False: _("no")}, "switch")


def choice(default: T, label: Message, offers: Mapping[T, Words]) -> T:
    def read(name: str, value: Any) -> T:
        if value not in list(offers):
            allowed = [str(offer) for offer in offers]
            raise BadInput(
                _("{name} must be {allowed:or}, not {value}.", name=name, allowed=allowed, value=quoted(value))
            )
        return cast(T, value)

    return custom(default, label, read, offers)


def typed(default: str, label: Message, read: Callable[[str], str], control: Control = "text") -> str:
    """Text that someone types or pastes. `read` gives its usual spelling, or raises `BadInput`."""

    def read_text(name: str, value: Any) -> str:
        if not isinstance(value, str) or len(value) > MAX_TEXT:
            raise BadInput(_("{name} must be text of {limit} characters at most.", name=name, limit=MAX_TEXT))
        return read(value)

    return custom(default, label, read_text, control=control)


@dataclass(frozen=True, kw_only=True)
class Configurable:
    """A frozen dataclass whose fields are all options."""

    def __post_init__(self) -> None:
        for name, option in self.options().items():
            object.__setattr__(self, name, option.read(name, getattr(self, name)))

    @classmethod
    def options(cls) -> dict[str, Option]:
        return {each.name: each.metadata["option"] for each in fields(cls)}

    @classmethod
    def check_names(cls, names: Iterable[str]) -> None:
        known = list(cls.options())
        for name in names:
            if name not in known:
                raise BadInput(_("There is no option {name}. The options are {known}.", name=quoted(name), known=known))

    def settings(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def offered(self) -> dict[str, Option]:
        """What a form shows. Override it where that depends on the settings."""
        return self.options()

    def changed(self, name: str, value: Any) -> Self:
        """A copy with one option changed in a form. Override it where other options must follow."""
        return replace(self, **{name: value})
