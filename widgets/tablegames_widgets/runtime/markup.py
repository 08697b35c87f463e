"""HTML and SVG as a tree that takes its language when it is written out. All text is escaped on the way."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import Any, NamedTuple, TypeAlias

from tablegames.core.text import Message

VOID_TAGS = {"input", "br", "meta"}
RUNNING_TEXT_TAGS = {"p", "div", "li", "td", "figcaption"}
# A roll, a tile or a hand, such as 5-2 or 9-10-J-Q-K. Browsers would break the line at a hyphen.
FACES = re.compile(r"\b(?:\d\d?|[JQKA])(?:-(?:\d\d?|[JQKA])){1,5}\b")


class Element(NamedTuple):
    tag: str
    attributes: dict[str, Any]
    children: tuple["Node", ...]


@dataclass(frozen=True)
class Trusted:
    """Markup that we wrote out earlier. Never wrap anyone's text in it."""

    markup: str


Node: TypeAlias = Element | Trusted | Message | str | int | Iterable["Node"] | None


def el(tag: str, /, *children: Node, **attributes: Any) -> Element:
    """An element. `class_` is written `class`, and `stroke_width` `stroke-width`; None and False are left out."""
    # Generators are read now, so that a cached element can be written more than once.
    return Element(tag, attributes, tuple(_settled(child) for child in children))


def _settled(node: Node) -> Node:
    if node is None or isinstance(node, Element | Trusted | Message | str | int):
        return node
    return [_settled(child) for child in node]


def write(node: Node, language: str, parent: str = "") -> str:
    if node is None:
        return ""
    if isinstance(node, Element):
        attributes = "".join(
            f' {_attribute_name(name)}="{_attribute_value(value, language)}"'
            for name, value in node.attributes.items()
            if value is not None and value is not False
        )
        if node.tag in VOID_TAGS:
            return f"<{node.tag}{attributes}>"
        return f"<{node.tag}{attributes}>{write(node.children, language, node.tag)}</{node.tag}>"
    if isinstance(node, Trusted):
        return node.markup
    if isinstance(node, Message):
        text = escape(node.render(language))
        return _with_faces_unbroken(text) if parent in RUNNING_TEXT_TAGS else text
    if isinstance(node, str | int):
        return escape(str(node))
    return "".join(write(child, language, parent) for child in node)


def _with_faces_unbroken(text: str) -> str:
    marked, found = FACES.subn(r'<span class="tg-faces">\g<0></span>', text)
    # The outer span keeps the sentence one item of a grid.
    return f"<span>{marked}</span>" if found else text


@cache
def _attribute_name(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def _attribute_value(value: object, language: str) -> str:
    if isinstance(value, float):
        return f"{round(value, 3):.12g}"
    if value is True:
        return "true"
    return escape(value.render(language) if isinstance(value, Message) else str(value))
