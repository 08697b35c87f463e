"""What the course's panels share: their card, their answer field, and how an exercise is first shown."""

from tablegames.core.text import Catalog
from tablegames.course.expressions import MAX_LENGTH
from tablegames.course.marking import Exercise
from tablegames.course.things import Things
from tablegames_widgets.course.pieces import loose
from tablegames_widgets.course.sheet import Showing
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.course")
CHECK = _("Submit")


def unworked(exercise: Exercise) -> Showing:
    """With only the numbers that the question states."""
    return Showing(hidden=set(exercise.picture.numbers()) - set(exercise.given), shrunk=False)


def work_card(head: Node, pieces: Things, picture: Element, side: Node, more: Node = None) -> Element:
    """The picture is beside the words where there is room, and otherwise between the question and the answer."""
    shown = el("div", loose(pieces).svg(), class_="tg-strip") if pieces else None
    parts = [
        el("div", head, class_="tg-head"),
        el("div", shown, picture, class_="tg-figures"),
        el("div", side, class_="tg-side"),
        el("div", more, class_="tg-more"),
    ]
    return el("div", parts, class_="tg-card tg-work")


def answer_field(typed: str, turn: object) -> Element:
    """A tap or an Enter that was meant for another `turn` is dropped."""
    box = el(
        "input",
        type="text",
        name="answer",
        value=typed,
        maxlength=MAX_LENGTH + 1,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="send",
        aria_label=_("Your answer"),
        placeholder=_("Your answer"),
        data_submit="check",
        data_takes_focus=True,
    )
    return el("div", box, button("check", CHECK, primary=True), class_="tg-answer", data_turn=str(turn))


def ways_to_write() -> Element:
    examples = _(
        "Write it as you would on paper: 3/8, 0.375, 37.5%, 3 in 8, 1 - (5/6)^2, 5/6 x 5/6, 5! or C(52,5). A decimal "
        "needs two significant digits or more."
    )
    return el(
        "details", el("summary", _("How to write an answer")), el("p", examples), class_="tg-figure", data_key="ways"
    )
