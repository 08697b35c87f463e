"""What every exploration must do. Each game's own tests have the known answers."""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import sqrt
from random import Random

import pytest

from tablegames import GAMES
from tablegames.checkers.explorations.random_play import FirstMove
from tablegames.core.charts import plain
from tablegames.core.errors import BadInput
from tablegames.core.odds import Estimate, finish
from tablegames.core.text import LANGUAGES, render
from tablegames.learn.trials import Trials
from tablegames_widgets import explorations
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.markup import write
from tests.panels import Device

pytestmark = pytest.mark.usefixtures("small_studies")
EVERY = [pytest.param(game, each, id=f"{game}-{each.id}") for game in GAMES for each in explorations(game)]
TRIALS = 1000


def variations(exploration):
    """The exploration with each control in turn at both of its ends."""
    for name, option in exploration.options().items():
        offers = list(option.offers)
        for value in offers[:1] + offers[-1:]:
            try:
                yield exploration.changed(name, value)
            except BadInput:
                continue


def tried(exploration, count):
    trials = Trials(exploration, seed=1)
    trials.ask(count)
    trials.run(seconds=60)
    return trials


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_has_five_explorations_with_controls(game):
    found = explorations(game)
    assert len({each.id for each in found}) == len(found) >= 5
    assert sum(each.has_trials for each in found) >= 3
    assert all(each.options() for each in found)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (Fraction(5, 162), "Exact: 5/162, or about 1 in 32.4."),
        (Fraction(1, 6), "Exact: 1/6."),
        (Fraction(3, 4), "Exact: 3/4."),
    ],
)
def test_one_in_so_many_is_said_only_where_it_helps(chance, words):
    assert str(explorations("backgammon")[0].standing(chance)) == words


@pytest.mark.parametrize(("game", "exploration"), EVERY)
def test_a_guess_leads_to_the_answer_and_its_charts(game, exploration):
    visitor = Device().exploration(game, exploration.id, "es", narrow=True)
    assert "reveal" not in visitor.targets()
    visitor.enter("guess", 30)
    visitor.press("guess")
    assert "answer" not in visitor.values("data-result")
    visitor.press("reveal")
    visitor.settle()
    assert "answer" in visitor.values("data-result")
    reveal = visitor.panel.reveal
    assert reveal.charts
    assert '<path d="M' in visitor.html
    assert not re.search('z " style="fill: #ffffff', visitor.html), "a white ground would glare in the dark theme"
    for chart in reveal.charts:
        assert chart.title.render("es") in visitor.text
        assert len({len(row) for row in chart.table()}) == 1


@pytest.mark.parametrize(("game", "name"), [("checkers", "intervals"), ("backgammon", "take"), ("holdem", "outs")])
def test_trials_pile_up_on_the_page_without_giving_the_answer(game, name):
    visitor = Device().exploration(game, name, "es", narrow=True)
    visitor.enter("guess", 30)
    visitor.press("guess", "try:1", "try:10")
    visitor.settle()
    trials = visitor.panel.trials
    assert trials.tally.trials == 11
    assert trials.exploration.tell(*trials.latest).render("es") in visitor.text
    assert visitor.values("data-result") == ["trials"]
    visitor.press("reveal")
    visitor.settle()
    assert visitor.values("data-result") == ["trials", "answer"]


@pytest.mark.parametrize(("game", "exploration"), EVERY)
def test_the_question_and_a_trial_can_be_drawn_under_every_control(game, exploration):
    drawn = pictures(game, exploration)
    for varied in dict.fromkeys([exploration, *variations(exploration)]):
        scenes = [drawn.question(varied, narrow) for narrow in (False, True)]
        if varied.has_trials:
            scenes.append(drawn.trial(varied, varied.trial(Random(0))))
            assert scenes[-1]
        for scene in filter(None, scenes):
            assert not re.search(r"[{}]|\b(nan|inf|None)\b", write(scene.svg(live=True), "es"))


@pytest.mark.parametrize(("game", "exploration"), EVERY)
def test_trials_agree_with_the_answer_under_every_control(game, exploration):
    for varied in dict.fromkeys([exploration, *variations(exploration)]):
        answer = finish(varied.answer_work()).answer
        assert isinstance(answer, Estimate | Fraction | int | float)
        if varied.has_trials:
            assert varied.tell(varied.trial(Random(0))).render("es")
            count = TRIALS if varied == exploration else TRIALS // 5
            seen = tried(varied, count).estimate
            margin = answer.high - answer.low if isinstance(answer, Estimate) else 0
            # Twice the 95% margin: about four standard errors.
            assert abs(seen.value - plain(answer)) <= sqrt((seen.high - seen.low) ** 2 + margin**2) + 1e-9, varied


def test_trials_done_in_batches_stop_at_the_number_asked_for_and_repeat_with_their_seed():
    exploration = FirstMove()
    count = exploration.MOST_AT_ONCE + 30
    trials = tried(exploration, count)
    assert trials.tally.trials == sum(trials.pile().values()) == count
    assert trials.chart([]).x[:3] == [1, 2, 3]
    assert tried(exploration, 200).latest == tried(exploration, 200).latest


def every_setting(exploration):
    """Every combination of what the controls offer."""
    offers = {name: option.offers for name, option in exploration.options().items() if option.offers}
    for values in product(*offers.values()):
        yield type(exploration)(**dict(zip(offers, values, strict=True)))


@pytest.mark.parametrize(("game", "exploration"), EVERY)
def test_settings_with_different_answers_never_share_a_question(game, exploration):
    asked = defaultdict(list)
    for each in every_setting(exploration):
        question = each.question()
        for language in LANGUAGES:
            asked[question.render(language)].append(each)
    for words, alike in asked.items():
        if alike[1:]:
            assert len({finish(each.answer_work()).answer for each in alike}) == 1, words


@pytest.mark.parametrize(
    ("game", "exploration"), [each for each in EVERY if each.values[1].unit and each.values[1].has_trials]
)
def test_the_table_of_a_first_trial_says_that_it_has_no_interval(game, exploration):
    _head, (_count, first), *later = tried(exploration, 10).chart([]).table()
    assert re.fullmatch(r"−?[\d,]+ \(too few trials for an interval\)", render(first, "en"))
    assert all(re.fullmatch(r"[−\d,.]+ \([−\d,.]+ to [−\d,.]+\)", render(cell, "en")) for _count, cell in later)
