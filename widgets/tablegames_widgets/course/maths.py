"""Sets the fractions and powers in a sentence as they are written on paper. It needs no font or script."""

import re

from tablegames.core.text import Words, render, verbatim
from tablegames_widgets.runtime.markup import Element, Node, el

NUMBER = r"\d(?:[\d.,]*\d)?"
SIGNS = re.compile(rf"({NUMBER})/({NUMBER})|\^(\d+)")


def maths(words: Words, language: str) -> Element:
    text, start = render(words, language), 0
    parts: list[Node] = []
    for found in SIGNS.finditer(text):
        top, bottom, power = found.groups()
        fraction = el(
            "span", el("span", top), el("span", "/", class_="tg-unseen"), el("span", bottom), class_="tg-fraction"
        )
        raised = el("sup", el("span", "^", class_="tg-unseen"), power)
        parts += [verbatim("{text}", text=text[start : found.start()]), raised if power else fraction]
        start = found.end()
    return el("span", parts, verbatim("{text}", text=text[start:]))
