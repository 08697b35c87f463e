"""The pupil's form for trials with real dice, cards or tiles, and the batches sent so far."""

from collections.abc import Callable

from tablegames.classroom.entries import ClassQuestion, Entry, Measure
from tablegames.classroom.typed_results import read_results, tally_of
from tablegames.core.numbers import whole_number
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog
from tablegames_widgets.classroom.pooling import tally_words
from tablegames_widgets.runtime.controls import button, number_field, row, text_field
from tablegames_widgets.runtime.markup import Element, Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
LONGEST_RESULTS = 2000
RESULTS_REPEATED = 30


class RealTrials(Part):
    def __init__(
        self, panel: Panel, question: ClassQuestion, hand_in: Callable[[Callable[[Entry], Entry]], None]
    ) -> None:
        self.panel, self.exploration, self._hand_in = panel, question.exploration, hand_in
        self.typed = dict.fromkeys(("trials", "successes", "results"), "")

    def enter(self, name: str, value: str) -> bool:
        if taken := name in self.typed:
            self.typed[name] = value
        return taken

    def press_real(self) -> None:
        if not any(self.typed.values()):
            self.panel.notify("info", _("Type your results first."))
            return
        if self.exploration.unit is None:
            trials, successes = whole_number(self.typed["trials"], 1), whole_number(self.typed["successes"])
            batch = Tally(trials, successes, successes)
            told = _("This batch is in: {batch}.", batch=tally_words(self.exploration, batch))
        else:
            results = read_results(self.typed["results"], Measure.of(self.exploration))
            batch = tally_of(results)
            read = " · ".join(f"{each:.15g}" for each in results[:RESULTS_REPEATED])
            told = _("This batch is in: {batch}.", batch=read + " …" * (len(results) > RESULTS_REPEATED))
        self._hand_in(lambda entry: entry.with_batch(batch))
        self.typed = dict.fromkeys(self.typed, "")  # so a second tap sends nothing
        self.panel.notify("good", told)

    def press_withdraw(self, index: str) -> None:
        self._hand_in(lambda entry: entry.without_batch(whole_number(index)))

    def draw(self, entry: Entry) -> Node:
        if self.exploration.unit is None:
            fields = [
                number_field("trials", _("Trials"), self.typed["trials"]),
                number_field("successes", _("Times it happened"), self.typed["successes"]),
            ]
        else:
            label = _("Each result, with spaces between")
            fields = [text_field("results", label, self.typed["results"], LONGEST_RESULTS)]
        form = row(fields, button("real", _("Add this batch") if entry.batches else _("Send my results")))
        batches = [self._batch(index, batch) for index, batch in enumerate(entry.batches)]
        together = _("Your real trials together: {batch}.", batch=tally_words(self.exploration, entry.real))
        return [
            el("details", el("summary", _("I used real dice, cards or tiles")), form, data_key="real"),
            el("ul", batches, class_="tg-entries", data_batches=len(batches)) if batches else None,
            el("p", together) if len(batches) > 1 else None,
        ]

    def _batch(self, index: int, batch: Tally) -> Element:
        name = _("Batch {number}", number=index + 1)
        remove = button(f"withdraw:{index}", _("Remove"), aria_label=_("Remove {name}", name=name))
        return el("li", el("span", el("b", name), ": ", tally_words(self.exploration, batch)), remove)
