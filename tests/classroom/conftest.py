from contextlib import closing

import pytest

from tablegames.classroom.class_file import ClassFile
from tests.classroom.rooms import BUST


@pytest.fixture(autouse=True)
def undrawn_charts(request, monkeypatch):
    """Drawing takes most of a page's time, so only a test that asks for `drawn_charts` gets more than their words."""
    if "drawn_charts" not in request.fixturenames:
        monkeypatch.setattr("tablegames_widgets.charts.to_svg.chart_svg", lambda chart, language, narrow: "")


@pytest.fixture
def drawn_charts():
    pass


@pytest.fixture
def room(tmp_path):
    with closing(ClassFile(tmp_path / "room.sqlite")) as class_file:
        class_file.ask(BUST.game, BUST.exploration)
        yield class_file
