"""Buttons, fields and notes, the same on every panel."""

from collections.abc import Mapping
from typing import Any, Literal

from tablegames.core.numbers import whole_number
from tablegames.core.options import MAX_TEXT, Option
from tablegames.core.text import Catalog, Message, Words, render, verbatim
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.runtime")
Tone = Literal["info", "good", "bad", "hint"]
SIGNS = {"info": "i", "good": "✓", "bad": "!", "hint": "?"}
SHORT_OFFER = 12
"""The letters that fit in half of a form's width. A label may take two such lines."""


def button(target: str, label: Node, *, primary: bool = False, enabled: bool = True, **attributes: Any) -> Element:
    """A button that sends `target`. One that is not enabled can still hold the keyboard's focus."""
    look = attributes.pop("class_", "tg-button tg-primary" if primary else "tg-button")
    return el("button", label, type="button", class_=look, data_target=target, aria_disabled=not enabled, **attributes)


def choice_buttons(
    target: str, labels: Mapping[str, Words], picked: object, right: bool | None, *, enabled: bool = True
) -> list[Element]:
    """The one that is `picked` is shown as right or wrong, or with None only as picked."""
    look = {None: "tg-button", True: "tg-button tg-good", False: "tg-button tg-bad"}[right]
    return [
        button(
            f"{target}:{key}",
            label,
            enabled=enabled,
            class_=look,
            aria_pressed=str(key == picked).lower(),
            data_autofocus=True,
        )
        for key, label in labels.items()
    ]


def row(*items: Node) -> Element:
    return el("div", *items, class_="tg-row")


def note(tone: Tone, *text: Node, title: Words | None = None, **attributes: Any) -> Element:
    sign = el("span", SIGNS[tone], class_="tg-sign", aria_hidden=True)
    body = el("div", el("strong", title) if title else None, *text)
    return el("div", sign, body, class_=f"tg-note tg-{tone}", **attributes)


def terms(text: Words, language: str) -> Element:
    """A sentence in which a term that is being defined is written **so**."""
    pieces = [verbatim("{text}", text=piece) for piece in render(text, language).split("**")]
    return el("span", (el("b", piece) if index % 2 else piece for index, piece in enumerate(pieces)))


def without_terms(text: Words, language: str) -> str:
    return render(text, language).replace("**", "")


def print_button(label: Message) -> Element:
    """Prints the card that it is on, or else the cell above."""
    return el("button", label, type="button", class_="tg-button", data_page="print")


def stars(earned: int, most: int = 3) -> Element:
    label = _("{earned} of {most} stars", earned=earned, most=most)
    return el("span", "★" * earned + "☆" * (most - earned), class_="tg-stars", role="img", aria_label=label)


def progress_bar(done: float, label: Words) -> Element:
    return el("progress", max=1, value=float(done), aria_label=label)


def working(done: float) -> Node:
    return [progress_bar(done, _("Working")), button("stop", _("Stop"))]


def file_button(name: str, label: Message, limit: int) -> Element:
    chooser = el("input", type="file", name=name, data_limit=limit, class_="tg-unseen")
    return el("label", chooser, label, class_="tg-button", data_key=name)


def drop_zone(name: str, label: Message, limit: int) -> Element:
    """Takes several files, dropped on it or chosen."""
    return el(
        "label",
        el("input", type="file", name=name, multiple=True, data_limit=limit),
        label,
        class_="tg-drop",
        data_key=name,
    )


def confirmation(warning: Words, keep: tuple[str, Words], proceed: tuple[str, Words]) -> Element:
    """Asks before something is deleted. Each answer is a target and its label."""
    return note("bad", warning, row(button(*keep, data_takes_focus=True), button(*proceed)))


def field(label: Words, *control: Node, name: str, wide: bool = False) -> Element:
    return el("label", el("span", label), *control, class_="tg-field tg-wide" if wide else "tg-field", data_key=name)


def menu(name: str, label: Words, offers: Mapping[Any, Words], value: Any) -> Element:
    """Sends the index of the offer; `chosen` turns it back into a value."""
    listed = list(offers)
    items = [el("option", text, value=index) for index, text in enumerate(offers.values())]
    if value not in listed:
        items.append(el("option", verbatim("{value}", value=value), value=len(listed), disabled=True))
    index = listed.index(value) if value in listed else len(listed)
    long = max(len(str(label)) / 2, *(len(str(text)) for text in offers.values())) > SHORT_OFFER
    return field(label, el("select", items, name=name, data_value=index, data_long=long), name=name)


def keyed_menu(name: str, label: Words, offers: Mapping[Any, Words], value: Any) -> Element:
    """Sends the offer's key, for a list that may change while it is open."""
    options = [el("option", words, value=key) for key, words in offers.items()]
    return field(
        label, el("select", options, name=name, data_value=value if value in offers else next(iter(offers))), name=name
    )


def chosen(offers: Mapping[Any, Words], entered: str) -> Any:
    return list(offers)[whole_number(entered, 0, len(offers) - 1)]


def checkbox(name: str, label: Words, checked: bool) -> Element:
    box = el("input", type="checkbox", name=name, checked=checked)
    return el("label", box, el("span", label), class_="tg-check", data_key=name)


def slider(name: str, label: Words, value: int, low: int, high: int, step: int = 1, unit: str = "") -> Element:
    control = el("input", type="range", name=name, min=low, max=high, step=step, value=value, data_unit=unit)
    shown = el("span", f"{value}{unit}", class_="tg-reading", aria_hidden=True)
    return field(label, el("span", control, shown, class_="tg-slider"), name=name)


def number_field(name: str, label: Words, value: object, *, whole: bool = True, submit: str | None = None) -> Element:
    """A text field for a number. A browser's own number field drops the comma of 2,5. Enter presses `submit`."""
    # A phone's decimal keypad has no minus sign.
    keys = "numeric" if whole else "text"
    box = el("input", type="text", inputmode=keys, name=name, value=value, autocomplete="off", data_submit=submit)
    return field(label, box, name=name)


def text_field(name: str, label: Words, value: str, limit: int = MAX_TEXT, *, submit: str | None = None) -> Element:
    control = el(
        "input",
        type="text",
        name=name,
        value=value,
        maxlength=limit,
        spellcheck="false",
        autocomplete="off",
        data_submit=submit,
    )
    return field(label, control, name=name, wide=True)


def text_area(
    name: str, label: Words, value: str, limit: int | None = None, rows: int = 2, *, prose: bool = False
) -> Element:
    box = el("textarea", value, name=name, rows=rows, maxlength=limit, spellcheck=str(prose).lower())
    return field(label, box, name=name, wide=True)


def copy_field(name: str, label: Words, text: str | None, placeholder: Words | None = None) -> Element:
    """Text to take away, and a button that copies it and sends the target `name`."""
    box = el("input", type="text", name=name, value=text or "", readonly=True, placeholder=placeholder)
    copy = button(name, _("Copy"), enabled=bool(text), data_page=text and "copy", data_text=text)
    return el("div", field(label, box, name=f"{name}:field", wide=True), copy, class_="tg-row tg-copy")


def option_fields(options: Mapping[str, Option], values: Mapping[str, Any], prefix: str = "option:") -> list[Element]:
    """A form for some options. Each field is named by the prefix and the option's name."""
    return [_option_field(prefix + name, each, values[name]) for name, each in options.items() if _offered(each)]


def _offered(option: Option) -> bool:
    return option.control == "text" or (option.control != "none" and len(option.offers) > 1)


def _option_field(name: str, option: Option, value: Any) -> Element:
    if option.control == "switch":
        return checkbox(name, option.label, value)
    if option.control == "text":
        return text_field(name, option.label, value)
    if option.control == "slider":
        low, second, *_rest = option.offers
        return slider(name, option.label, value, low, max(option.offers), second - low)
    return menu(name, option.label, option.offers, value)


def option_value(option: Option, entered: str) -> Any:
    """What a field made by `option_fields` means."""
    if option.control == "switch":
        return entered == "true"
    if option.control == "slider":
        return whole_number(entered, min(option.offers), max(option.offers))
    return entered if option.control == "text" else chosen(option.offers, entered)
