"""Links that other people can open, and the record that travels in one."""

import subprocess
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from tablegames import GAMES, new_match, tasks
from tablegames.core.seats import Seat
from tablegames.learn import carrying
from tablegames.learn.attempt_log import carried
from tablegames.learn.merging import merge
from tablegames.learn.notes import StageNote
from tablegames.registry import stages
from tablegames_widgets import teacher_page
from tablegames_widgets.app.command import main
from tablegames_widgets.app.link_command import repository
from tablegames_widgets.runtime.environment import host_from
from tests.kits import TESTS, play_randomly
from tests.panels import Device

BINDER = {
    "BINDER_LAUNCH_HOST": "https://mybinder.org/",
    "BINDER_REQUEST": "v2/gh/ana/games/main",
    "JUPYTERHUB_BASE_URL": "/",
}
PAGE = "en/checkers.ipynb?stage=steps"


def served(folder, origin, variables):
    device = Device()
    device.origin = origin
    device.host = lambda query="": host_from({**variables, "QUERY_STRING": query}, folder)
    return device


@pytest.mark.parametrize(
    ("origin", "variables", "link"),
    [
        (
            "https://hub.bids.mybinder.org",
            BINDER,
            "https://bids.mybinder.org/v2/gh/ana/games/main?urlpath=voila/render/lessons/en/checkers.ipynb%3Fstage%3Dsteps",
        ),
        ("https://notebooks.example.org", BINDER, "https://mybinder.org/v2/gh/ana/games/main?urlpath="),
        (
            "https://school.example",
            {"JUPYTERHUB_BASE_URL": "/j/"},
            f"https://school.example/j/hub/user-redirect/voila/render/{PAGE}",
        ),
        (
            "https://ana.school.example",
            {"JUPYTERHUB_BASE_URL": "/", "JUPYTERHUB_HOST": "https://school.example"},
            "https://school.example/hub/user-redirect/",
        ),
        ("http://127.0.0.1:8866", {}, f'tablegames link "{PAGE}"'),
    ],
)
def test_a_teachers_link_is_one_that_pupils_can_open(tmp_path, origin, variables, link):
    page = served(tmp_path, origin, variables).open(lambda host: teacher_page(host=host))
    assert link in page.text
    assert "127.0.0.1" not in page.text


def test_what_others_add_to_a_link_is_ignored_and_a_slip_is_named():
    added = "utm_source=mail&fbclid=x&authuser=0&redirects=1&gclid=2&usp=sharing"
    assert "3 men short" in Device().exploration("checkers", "extra-man", query=f"odds=extra-man&men=3&{added}").text
    for game in GAMES:
        table = Device().table(game, query=f"play=1&seed=5&{added}")
        assert (table.match.seed, table.values("data-notice")) == (5, [])
    assert "no option “player”" in Device().table("dominoes", query="play=1&player=4").text


def test_a_learner_carries_on_at_another_host_from_the_link(tmp_path):
    today = served(tmp_path, "https://hub.bids.mybinder.org", BINDER)
    today.stage("checkers", "steps").press("hint", "11", "15")
    (table := today.table("rummy")).carry_on().press("move:draw")
    (page := today.home("es")).enter("learner:name", "Ñu")
    (link,) = page.values("data-text")
    query = urlsplit(parse_qs(urlsplit(link).query)["urlpath"][0]).query

    tomorrow = served(tmp_path, "https://hub.2i2c.mybinder.org", BINDER)
    assert "cut short" in tomorrow.home(query=query[:-9]).text
    page = tomorrow.home(query=query)
    assert "has come with the link" in page.text
    assert (tomorrow.learner.name, tomorrow.stage("checkers", "steps").panel.stars) == ("Ñu", {"step": 2})
    assert tomorrow.table("rummy").screen.save() == table.screen.save()
    assert not page.reload().values("data-news"), "a reload does not take it in again"


def test_the_link_of_version_2_opens():
    merge(carrying.unpack((TESTS / "samples/link-2.txt").read_text().strip()), learner := Device().learner)
    assert learner.attempts.stars("checkers", ["step"]) == {"step": 2}
    assert len(learner.games("dominoes").readable()) == 2


def test_every_star_and_a_game_of_each_kind_fit_and_a_game_too_long_is_counted():
    learner = Device().learner
    for game in GAMES:
        learner.attempts.merge(carried(f"{game}/task/{task.id}", 1 + len(task.id) % 3) for task in tasks(game))
        learner.notes.put_all({f"{game}/stage/{stage.id}": StageNote(stage.tasks[-1].id) for stage in stages(game)})
        learner.games(game).begin(play_randomly(new_match(game, seed=1), Random(0), 12), [Seat(), Seat("gentle")])
    long = new_match("holdem", seed=1, stacks=100_000, hands_per_level=10_000)
    for _ in range(1500):
        long.play("fold")
    learner.games("holdem").begin(long, [Seat(), Seat()])
    packed = carrying.pack(learner)
    arrivals = carrying.unpack(packed.text)
    assert (len(arrivals.attempts), len(arrivals.games), packed.games_left_out) == (len(learner.attempts.of()), 7, 1)


@pytest.mark.parametrize(
    ("remote", "named"),
    [
        ("git@github.com:ana/games.git", "gh/ana/games"),
        ("https://ana:secret@github.com/ana/games/", "gh/ana/games"),
        ("ssh://git@gitlab.com/school/maths/games.git", "gl/school%2Fmaths%2Fgames"),
        ("https://ana:secret@code.example:8443/games.git", "git/https%3A%2F%2Fcode.example%3A8443%2Fgames.git"),
    ],
)
def test_a_remote_is_named_as_binder_wants_it(remote, named):
    assert repository(remote) == named


def test_the_command_prints_the_link_of_the_clone(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    subprocess.run(["git", "init", "--quiet", "--initial-branch=year/3"], check=True)
    assert main(["link"]) == 1
    assert "has a remote" in capsys.readouterr().err
    subprocess.run(["git", "remote", "add", "origin", "git@github.com:ana/games.git"], check=True)
    assert main(["link", PAGE, "--binder", "bids.mybinder.org"]) == 0
    (link, badge), warning = (printed := capsys.readouterr()).out.splitlines(), printed.err
    assert link.startswith("https://bids.mybinder.org/v2/gh/ana/games/year%2F3?urlpath=voila/render/lessons/en/")
    assert badge.endswith(f"]({link})") and "not been pushed" in warning
