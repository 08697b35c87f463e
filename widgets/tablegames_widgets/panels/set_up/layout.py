"""What the editor's screens share."""

from tablegames_widgets.runtime.markup import Element, Node, el


def tight_row(*buttons: Node) -> Element:
    """Buttons that wrap their words, since a second line of them would be taken from the board."""
    return el("div", *buttons, class_="tg-row tg-one-line")
