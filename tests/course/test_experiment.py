"""An experiment of one's own."""

import csv
import io
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from tablegames.course.experiment import SOURCES, OwnExperiment
from tablegames_widgets import Course, pupil_page, teacher_page
from tests.panels import Device


@pytest.mark.parametrize("put_back", [False, True])
@pytest.mark.parametrize("source", SOURCES)
def test_the_exact_answer_is_that_of_listing_every_draw(source, put_back):
    start = OwnExperiment(put_back=put_back, comparison="at-most").changed("source", source)
    count = 2 if len(start.pile) > 10 else 4
    for measure in start.offered()["measure"].offers:
        asked = (
            start.changed("count", count).changed("measure", measure).changed("number", {"total": 12}.get(measure, 1))
        )
        kept = "put_back" in asked.offered() and not put_back
        draws = list(combinations(asked.pile, count) if kept else product(asked.pile, repeat=count))
        assert asked.reveal().answer == Fraction(sum(map(asked.value, draws)), len(draws))


@pytest.mark.parametrize(
    ("settings", "answer"),
    [
        ({}, "11/36"),
        ({"measure": "total", "comparison": "exactly", "number": 7}, "1/6"),
        ({"source": "french", "measure": "aces", "number": 2}, "1/221"),
        ({"source": "french", "measure": "aces", "number": 2, "put_back": True}, "1/169"),
        ({"source": "spanish", "measure": "suit-o", "count": 1}, "1/4"),
        ({"source": "coins", "measure": "heads", "count": 10, "number": 10}, "1/1024"),
    ],
)
def test_known_answers(settings, answer):
    assert OwnExperiment(**settings).reveal().answer == Fraction(answer)


def experiment(device, **keywords):
    return device.open(lambda host: Course("es", host=host).experiment(), **keywords)


def test_any_walk_through_the_menus_gives_a_question_that_can_be_tried():
    visitor, rng = experiment(Device()), Random(1)
    for _ in range(150):
        name, option = rng.choice(list(visitor.panel.exploration.offered().items()))
        value = rng.choice(["true", "false"]) if option.control == "switch" else rng.randrange(len(option.offers))
        if f"option:{name}" in visitor.values("name"):
            visitor.enter(f"option:{name}", value)
        asked = visitor.panel.exploration
        assert asked.tell(asked.trial(rng)).render("es")
        assert 0 <= asked.reveal().answer <= 1


def test_the_raw_data_are_the_trials_that_were_run():
    visitor = experiment(Device(), query="odds=experiment&source=dominoes&measure=doubles&count=3")
    visitor.press("skip", "try:100", "raw:csv", "raw:xlsx")
    text = visitor.downloads["trials.csv"].decode("utf-8-sig")
    headings, *rows = csv.reader(io.StringIO(text))
    assert (len(headings), len(rows)) == (6, 100)
    assert sum(int(row[-1]) for row in rows) == visitor.panel.trials.tally.total
    assert all(int(row[4]) == sum(tile[0] == tile[2] for tile in row[1:4]) for row in rows)


def test_an_impossible_link_names_the_cause():
    visitor = experiment(Device(), query="odds=experiment&source=urn&measure=red&count=9")
    assert visitor.values("data-notice") == ["bad"]
    assert "5" in visitor.text


def test_a_class_pools_it_with_codes(tmp_path):
    teacher = Device(folder=tmp_path).open(lambda host: teacher_page("en", host=host))
    teacher.enter("game", 7)
    teacher.enter("option:source", list(SOURCES).index("urn"))
    teacher.press("ask")
    query = teacher.text.partition("class.ipynb?")[2].partition('"')[0]
    pupil = Device().open(lambda host: pupil_page("en", host=host), query=query)
    assert "urn" in pupil.text
    pupil.press("skip", "try:100")
    teacher.enter("codes", pupil.html.partition('data-code="true">')[2].partition("<")[0])
    teacher.press("codes", "reveal")
    teacher.settle()
    assert "100 trials" in teacher.text
    assert "9/10" in teacher.text
