"""A drawing as an SVG file, which needs none of our styles."""

from tablegames.core.text import render
from tablegames_widgets.runtime.markup import Element, el, write

PIXELS_PER_UNIT = 0.8
FONT = "system-ui, 'Segoe UI', Roboto, 'DejaVu Sans', sans-serif"


class Svg(str):
    """Text that a notebook shows as a picture."""

    label = ""

    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<Drawing: {self.label}>"


def standalone(drawn: Element, language: str) -> Svg:
    """Make a file of what `Scene.svg` gave."""
    box, label = drawn.attributes["viewBox"], drawn.attributes["aria_label"]
    width, height = (round(float(each) * PIXELS_PER_UNIT) for each in box.split()[2:])
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": box, "width": width, "height": height}
    root = el("svg", el("title", label), drawn.children, **frame, font_family=FONT, role="img", lang=language)
    svg = Svg(write(root, language))
    svg.label = render(label, language)
    return svg
