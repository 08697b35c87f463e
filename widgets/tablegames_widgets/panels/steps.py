"""The parts of an exploration's page, shared by a lesson, a pupil and a teacher."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from tablegames.core.charts import Chart, Number, Value
from tablegames.core.errors import BadInput
from tablegames.core.exploration import MAX_GUESS, AnyExploration, Reveal
from tablegames.core.numbers import read_number
from tablegames.core.odds import Estimate
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.learn.trials import Trials
from tablegames_widgets.board.pictures import AnyPictures
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.charts.to_html import Figures
from tablegames_widgets.runtime import controls
from tablegames_widgets.runtime.controls import button, note, row, working
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")
GUESS, TRY, ANSWER = _("Guess"), _("Try it"), _("The answer")
AT_THE_TABLE = _("At the table")
MOST_PILED = 150
"""After so many trials, the chart shows the result settling."""
WITHHELD = _("Your class is working on this question. Your teacher will reveal the answer.")


def step(title: Message, *content: Node) -> Element:
    return el("li", el("p", title, class_="tg-step-title"), *content)


def beside(words: Node, charts: Node) -> Element:
    """Words and charts, side by side where there is room, so that a chart is in sight of what drives or explains it."""
    return el("div", el("div", words, class_="tg-stack"), el("div", charts, class_="tg-stack"), class_="tg-beside")


def edited(exploration: AnyExploration, name: str, value: str) -> AnyExploration:
    """The question after a change in one of its fields. Any other field leaves it as it is."""
    key = name.removeprefix("option:")
    option = exploration.offered().get(key) if key != name else None
    return exploration.changed(key, controls.option_value(option, value)) if option else exploration


def tapped(exploration: AnyExploration, pictures: AnyPictures, target: str, *, narrow: bool) -> AnyExploration:
    scene = pictures.question(exploration, narrow)
    return pictures.tap(exploration, target) if scene and target in scene.places else exploration


def question_picture(exploration: AnyExploration, pictures: AnyPictures, *, narrow: bool, editable: bool) -> Node:
    if (scene := pictures.question(exploration, narrow)) is None:
        return None
    return el(
        "div",
        scene.svg(live=editable and any(place.tap for place in scene.places.values())),
        class_="tg-board tg-small",
    )


def question_fields(exploration: AnyExploration) -> list[Element]:
    return controls.option_fields(exploration.offered(), exploration.settings())


def question_parts(exploration: AnyExploration, pictures: AnyPictures, *, narrow: bool, editable: bool = True) -> Node:
    return [
        el("p", exploration.question(), class_="tg-prompt"),
        el("div", question_fields(exploration) if editable else None, class_="tg-fields"),
        question_picture(exploration, pictures, narrow=narrow, editable=editable),
    ]


def guess_form(exploration: AnyExploration, typed: str) -> Element:
    if exploration.unit is None:
        control = controls.slider("guess", _("Your guess"), int(typed) if typed.isdecimal() else 50, 0, 100, unit="%")
    else:
        control = controls.number_field(
            "guess", _("Your guess ({unit})", unit=exploration.unit), typed, whole=False, submit="guess"
        )
    return row(
        control, button("guess", _("Lock in my guess"), primary=True, data_autofocus=True), button("skip", _("Skip"))
    )


def read_guess(exploration: AnyExploration, typed: str) -> float:
    if exploration.unit is None:
        return read_number(typed or "50", 0, 100) / 100
    if not typed.strip():
        raise BadInput(_("Type a number as your guess, or skip this step."))
    return read_number(typed, -MAX_GUESS, MAX_GUESS)


def guess_words(exploration: AnyExploration, guess: float | None) -> Message:
    if guess is None:
        return _("No guess for this question.")
    return _("Your guess: {amount}.", amount=exploration.amount(guess))


def result_line(
    exploration: AnyExploration, value: Value, name: str, more: Message | None = None, *, interval: bool = True
) -> Element:
    amount = el("b", exploration.amount(value.value if isinstance(value, Estimate) else value))
    details = el("span", sentences(exploration.standing(value, interval=interval), more))
    return el("p", amount, " ", details, class_="tg-result", data_result=name, data_autofocus=True, tabindex=-1)


def latest_trial(trials: Trials, pictures: AnyPictures) -> Node:
    if not trials.latest:
        return None
    (outcome,) = trials.latest
    scene, sentence = pictures.trial(trials.exploration, outcome), trials.exploration.tell(outcome)
    picture = scene.svg(throws=trials.tally.trials) if scene else None
    told = el("p", el("b", _("Trial {number}:", number=trials.tally.trials)), " ", sentence)
    return el("div", picture, told, class_="tg-latest")


def example_trial(exploration: AnyExploration, pictures: AnyPictures) -> Node:
    """The pieces of one trial, which does not count, to look at before any has been made."""
    scene = example_scene(exploration, pictures)
    caption = el("p", _("One example"), class_="tg-figure")
    return el("div", scene.svg(), caption, class_="tg-latest") if scene else None


def example_scene(exploration: AnyExploration, pictures: AnyPictures) -> Scene | None:
    return pictures.trial(exploration, _example(exploration)) if exploration.has_trials else None


@lru_cache(maxsize=16)
def _example(exploration: AnyExploration) -> object:
    return exploration.trial(Random(0))


class Steps(Part):
    """Draws the steps that hold charts, for one panel. Intervals and logarithmic axes wait until it is `detailed`."""

    def __init__(self, panel: Panel, *, always_detailed: bool = False, small: bool = False) -> None:
        self._panel, self._figures, self._small = panel, Figures(), small
        self.detailed = self._always_detailed = always_detailed

    def press_more(self) -> None:
        self.detailed = not self.detailed

    def chart(self, slot: str, chart: Chart, *, small: bool = False) -> Node:
        shown = chart if self.detailed else chart.simplified()
        return self._figures.get(slot, shown, self._panel.language, narrow=small or self._small or self._panel.narrow)

    def trying(
        self,
        trials: Trials,
        batches: Sequence[int],
        levels: list[tuple[Words, Number]],
        *,
        enabled: bool,
        latest: Node = None,
    ) -> Element:
        """Draw the buttons for trials, and their result.

        `latest` is a trial's picture, if it must stand by the chart.
        """
        buttons = [
            button(f"try:{count}", _.plural("Once", "{count} times", count), enabled=enabled, data_autofocus=enabled)
            for count in batches
        ]
        waiting = row(working(trials.tally.trials / trials.goal)) if trials.running and not trials.pause else None
        parts: list[Node] = [el("div", buttons, class_="tg-row tg-batches"), waiting]
        if trials.tally.trials:
            piling = trials.tally.trials <= MOST_PILED and not self.detailed
            result = result_line(trials.exploration, trials.estimate, "trials", interval=self.detailed)
            parts += [
                latest,
                result if trials.exploration.elementary else self._outcome(result),
                self.chart("trials", trials.pile() if piling else trials.chart(levels)),
            ]
        return el("div", parts, data_watch=trials.goal)

    def answer(self, exploration: AnyExploration, reveal: Reveal, guess: float | None = None) -> Node:
        guessed = None if guess is None else guess_words(exploration, guess)
        result = result_line(exploration, reveal.answer, "answer", guessed, interval=self.detailed)
        has_more = isinstance(reveal.answer, Estimate) or any(each != each.simplified() for each in reveal.charts)
        words = [self._outcome(result) if has_more else result, el("p", reveal.reason)]
        charts = [self.chart(f"answer-{index}", chart) for index, chart in enumerate(reveal.charts)]
        return [beside(words, charts), reveal.takeaway and note("good", reveal.takeaway, title=AT_THE_TABLE)]

    def _outcome(self, result: Element) -> Element:
        if self._always_detailed:
            return result
        more = button("more", _("Less") if self.detailed else _("More"), aria_expanded=str(self.detailed).lower())
        return el("div", result, more, class_="tg-outcome")
