"""What the projector shows of a class's work."""

from collections.abc import Sequence
from itertools import accumulate
from statistics import median

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import Entry, pooled
from tablegames.core.charts import CHANCE, Chart, Dots, Lines, Number, Series, number_words
from tablegames.core.exploration import AnyExploration
from tablegames.core.games import game_type
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog, Message, Words, sentences
from tablegames.registry import stages
from tablegames_widgets.panels.steps import ANSWER
from tablegames_widgets.runtime.controls import progress_bar
from tablegames_widgets.runtime.markup import Element, Node, el

_ = Catalog("tablegames_widgets.classroom")
RULES_LISTED = 5


def tally_words(exploration: AnyExploration, tally: Tally) -> Message:
    if not tally.trials:
        return _("no result yet")
    value = exploration.amount(tally.total / tally.trials)
    if exploration.unit is None:
        return _("{total} of {trials}, or {value}", total=tally.total, trials=tally.trials, value=value)
    return _.plural("{value} in one trial", "{value} on average in {count} trials", tally.trials, value=value)


def pool_line(exploration: AnyExploration, entries: Sequence[Entry], name: str) -> Element | None:
    """The pooled result with its interval, and what kinds of trials it is made of."""
    if not (everyone := pooled(entry.tally for entry in entries)).trials:
        return None
    estimate = exploration.estimate(everyone)
    standing = _("One trial, too few to say much.")
    if everyone.trials > 1 and exploration.elementary:
        standing = _("From {trials} trials.", trials=everyone.trials)
    elif everyone.trials > 1:
        low, high = (number_words(each, percent=exploration.unit is None) for each in (estimate.low, estimate.high))
        standing = _(
            "From {trials} trials, with a 95% interval from {low} to {high}.",
            trials=everyone.trials,
            low=low,
            high=high,
        )
    counts = {
        _("Simulated: {count}."): sum(each.simulated.trials for each in entries),
        _("With real dice, cards or tiles: {count}."): sum(
            each.real.trials for each in entries if each.kind == "pupil"
        ),
        _("From codes: {count}."): sum(each.trials for each in entries if each.kind == "code"),
        _("From sheets: {count}."): sum(each.trials for each in entries if each.kind == "file"),
    }
    details = sentences(standing, *(kind(count=count) for kind, count in counts.items() if count))
    amount = el("b", exploration.amount(estimate.value))
    return el("p", amount, " ", el("span", details), class_="tg-result", data_result=name, tabindex=-1)


def class_charts(exploration: AnyExploration, entries: Sequence[Entry], answer: float | None) -> dict[str, Chart]:
    """The guesses and the pupils' results, on one scale, and then the pooled result as pupil after pupil joins it."""
    chance, amount, plain = exploration.unit is None, exploration.amount, exploration.elementary
    levels: list[tuple[Words, Number]] = [] if answer is None else [(ANSWER, answer)]
    guessers = [(entry.label, entry.guess) for entry in entries if entry.guess is not None]
    tried = [entry for entry in entries if entry.tally.trials]
    results = [(entry.label, entry.tally.total / entry.tally.trials) for entry in tried]
    everything = [value for _label, value in (*guessers, *results, *levels)]
    span = (0, 1) if chance or not everything else (min(everything), max(everything))
    measure = exploration.unit or CHANCE

    def dots(points: Sequence[tuple[Words, float]], title: Words, basis: Words) -> Dots:
        values = [value for _label, value in points]
        told = _("{what}: from {low} to {high}, with {middle} in the middle.")
        return Dots(
            title=told(what=title, low=amount(min(values)), high=amount(max(values)), middle=amount(median(values))),
            x_label=measure,
            y_label=_("Pupils"),
            percent=chance,
            basis=_("{basis} One dot for each pupil.", basis=basis),
            names=[label for label, _value in points],
            series=[Series(title, values)],
            levels=levels,
            span=span,
        )

    charts: dict[str, Chart] = {}
    if guessers:
        charts["guesses"] = dots(guessers, _("Guesses"), _("Made before any trial."))
    if tried:
        charts["results"] = dots(results, _("Results"), _("Each comes from a few trials."))
        so_far = [exploration.estimate(each) for each in accumulate((e.tally for e in tried), lambda *two: pooled(two))]
        charts["pooled"] = Lines(
            title=_(
                "Together, {trials} trials give {value}.", trials=so_far[-1].trials, value=amount(so_far[-1].value)
            ),
            x_label=_("Trials, as each pupil's are added"),
            y_label=measure,
            percent=chance,
            basis=_("All the trials so far.")
            if plain
            else _("The shaded band is the 95% interval of the trials so far."),
            x=[estimate.trials for estimate in so_far],
            series=[Series(_("The class"), [each.value for each in so_far] if plain else so_far)],
            levels=levels,
        )
    return charts


def rules_progress(class_file: ClassFile) -> Node:
    """How many pupils have finished each stage, and the rules that refuse most moves."""
    pupils = max(1, class_file.places.count())
    blocks: list[Element] = []
    for game, by_pupil in class_file.solved().items():
        counts = [
            (stage.title, sum({task.id for task in stage.tasks} <= solved for solved in by_pupil.values()))
            for stage in stages(game)
        ]
        title = _("{game}: pupils who have finished each stage", game=game_type(game).name)
        blocks.append(_bars(title, counts, pupils))
    if refusals := class_file.refusals(RULES_LISTED):
        named = [(_rule_name(game, rule), times) for game, rule, times in refusals]
        blocks.append(_bars(_("Rules refused most often"), named, refusals[0][2]))
    return el("div", blocks, class_="tg-columns") if blocks else el("p", _("Nobody has tried a task yet."))


def _rule_name(game: str, rule_id: str) -> Words:
    rules = game_type(game)
    name = next((rule.name for rule in rules.rules if rule.id == rule_id), rule_id)
    return _("{rule} ({game})", rule=name, game=rules.name)


def _bars(title: Words, counts: Sequence[tuple[Words, int]], most: int) -> Element:
    rows = [
        el(
            "li",
            el("span", label),
            progress_bar(count / most, _("{count} of {most}", count=count, most=most)),
            el("b", count),
        )
        for label, count in counts
    ]
    return el("div", el("p", el("b", title)), el("ul", rows, class_="tg-bars"))
