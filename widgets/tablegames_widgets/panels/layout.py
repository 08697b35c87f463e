"""The card of a task or a table. In the dashboard its board shrinks until all but `more` fits the screen."""

from tablegames.core.text import Catalog
from tablegames.learn.steps import Step
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.panels")
IN_A_TEST = _("This is in your test. It opens again when your teacher releases the answers.")


def board_card(head: Node, board: Node, replies: list[Node], actions: Node, more: Node = None) -> Element:
    """Lay a card out. The first of the `replies` stands by the board, and any others go below the `actions`."""
    told = [each for each in replies if each]
    side = el("div", el("div", told[:1], class_="tg-reply"), actions, class_="tg-side")
    fitted = el("div", el("div", head, class_="tg-head"), board, side, class_="tg-fit")
    return el("div", fitted, el("div", told[1:], more, class_="tg-more"), class_="tg-card tg-split")


def way_on(step: Step | None, *, primary: bool = True) -> Node:
    """A link to the step that comes next, if one does."""
    if step is None:
        return None
    label, look = _("Next: {title}", title=step.title), "tg-button tg-primary" if primary else "tg-button"
    return el("a", label, href=f"#{step.anchor}", class_=look, data_takes_focus=primary)
