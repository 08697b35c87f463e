"""HTML and SVG as a tree that takes its language when it is written out. All text is escaped on the way."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple, TypeAlias

from tablegames.core.text import Message

VOID_TAGS = {"input", "br", "meta", "wbr"}
PLAIN_TYPES = {str, int, float, bool}
RUNNING_TEXT_TAGS = {"p", "div", "li", "td", "figcaption"}
INLINE_TAGS = {"b", "span"}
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
    return Element(tag, attributes, tuple(map(_settled, children)) if children else ())


def _settled(node: Node) -> Node:
    if node is None or isinstance(node, (Element, Message, str, Trusted, int)):
        return node
    return list(map(_settled, node))


def write(node: Node, language: str) -> str:
    pieces: list[str] = []
    _write(node, language, "", pieces.append)
    return "".join(pieces)


def _write(node: Node, language: str, parent: str, add: Callable[[str], None]) -> None:
    if isinstance(node, Element):
        tag, attributes, children = node
        add("<" + tag)
        for name, value in attributes.items():
            if value is not None and value is not False:
                add(_attribute(name, value if type(value) in PLAIN_TYPES else _as_text(value, language)))
        add(">")
        if tag not in VOID_TAGS:
            for child in children:
                _write(child, language, parent if tag in INLINE_TAGS else tag, add)
            add(f"</{tag}>")
    elif isinstance(node, Message):
        text = escape(node.render(language))
        add(_with_faces_unbroken(text) if parent in RUNNING_TEXT_TAGS else text)
    elif isinstance(node, (str, int)):
        add(escape(str(node)))
    elif isinstance(node, Trusted):
        add(node.markup)
    elif node is not None:
        for child in node:
            _write(child, language, parent, add)


def _with_faces_unbroken(text: str) -> str:
    marked, found = FACES.subn(r'<span class="tg-faces">\g<0></span>', text)
    # The outer span keeps the sentence one item of a grid.
    return f"<span>{marked}</span>" if found else text


@lru_cache(maxsize=8192, typed=True)
def _attribute(name: str, value: object) -> str:
    """Boards repeat most of their attributes from frame to frame."""
    if isinstance(value, float):
        text = f"{round(value, 3) + 0:.12g}"  # the sum makes 0 of −0, which the cache takes for the same
    else:
        text = "true" if isinstance(value, bool) else escape(str(value))
    return f' {name.rstrip("_").replace("_", "-")}="{text}"'


def _as_text(value: object, language: str) -> str | float:
    if isinstance(value, float):
        return float(value)
    return value.render(language) if isinstance(value, Message) else str(value)
