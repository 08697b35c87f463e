"""What the course's panels share: their card, their answer field, and how an exercise is first shown."""

from dataclasses import replace

from tablegames.core.text import Catalog, Words
from tablegames.course.expressions import MAX_LENGTH
from tablegames.course.marking import Exercise, Mark, Measure
from tablegames.course.things import Things
from tablegames_widgets.course.pieces import loose
from tablegames_widgets.course.sheet import Showing
from tablegames_widgets.runtime.controls import button
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.course")
CHECK = _("Submit")


def unworked(exercise: Exercise) -> Showing:
    """An exercise's picture with only the numbers that the question states."""
    return Showing(hidden=set(exercise.picture.numbers()) - set(exercise.given), shrunk=False)


def worked(exercise: Exercise, mark: Mark | None, steps_shown: int) -> Showing:
    """An exercise's picture with the latest mistake ringed, and as much as the steps of the solution have told."""
    picture, showing, marks = exercise.picture, unworked(exercise), mark.marks if mark else {}
    if steps_shown >= len(exercise.steps):
        return Showing(lit=picture.event)
    # A ringed place shows its number, unless that is the answer.
    told = {place for place in marks if place not in picture.event and exercise.measure is not Measure.SHARE}
    showing = replace(showing, hidden=set(showing.hidden) - told, marks=marks)
    if not steps_shown:
        return showing
    return replace(showing, hidden=set(showing.hidden) & set(picture.event), lit=picture.event, shrunk=True)


def work_card(head: Node, pieces: Things, picture: Node, side: Node, more: Node = None) -> Element:
    """Lay an exercise out. Its picture is beside the words if there is room, or else between question and answer."""
    shown = el("div", loose(pieces).svg(), class_="tg-strip") if pieces else None
    parts = [
        el("div", head, class_="tg-head"),
        el("div", shown, picture, class_="tg-figures") if picture else None,
        el("div", side, class_="tg-side"),
        el("div", more, class_="tg-more"),
    ]
    return el("div", parts, class_="tg-card tg-work")


def answer_field(
    typed: str, turn: object, *, name: str = "answer", submit: tuple[str, Words] = ("check", CHECK)
) -> Element:
    """The field for an answer, with its button. A tap or an Enter that was meant for another `turn` is dropped."""
    box = el(
        "input",
        type="text",
        name=name,
        value=typed,
        maxlength=MAX_LENGTH + 1,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="send",
        aria_label=_("Your answer"),
        placeholder=_("Your answer"),
        data_submit=submit[0],
        data_takes_focus=True,
    )
    return el("div", box, button(*submit, primary=True), class_="tg-answer", data_turn=str(turn))


def ways_to_write() -> Element:
    examples = _(
        "Write it as you would on paper: 3/8, 0.375, 37.5%, 3 in 8, 1 - (5/6)^2, 5/6 x 5/6, 5! or C(52,5). A decimal "
        "needs two significant digits or more."
    )
    return el(
        "details", el("summary", _("How to write an answer")), el("p", examples), class_="tg-figure", data_key="ways"
    )
