"""Questions, and pages that are open on one class."""

from tablegames import GAMES
from tablegames.classroom.entries import ClassQuestion
from tablegames.classroom.pupil import Pupil
from tablegames.learn.trials import BETWEEN_FEW
from tablegames.registry import exploration_type, explorations
from tablegames_widgets import pupil_page, teacher_page
from tablegames_widgets.runtime.site import Site
from tests.panels import Device

BUST = ClassQuestion(1, "five_thousand", exploration_type("five_thousand", "bust")())
TURNS = ClassQuestion(2, "five_thousand", exploration_type("five_thousand", "opening")())
POINTS = ClassQuestion(3, "five_thousand", exploration_type("five_thousand", "throw-or-bank")())
POOLED = [ClassQuestion(0, game, each) for game in GAMES for each in explorations(game) if each.has_trials]
CLEAN = "name,trials,successes,guess\nAna,20,9,35%\nÍñigo,30,12,\n"


def device_in(room, number=None, page="class"):
    pupil = Pupil(room, number or room.places.pupil_with(room.places.join()), page)
    return Device(class_file=room, pupil=pupil, is_teacher=False, progress=room.places.progress_of(pupil.number))


def pupil_in(room, number=None, language="es"):
    return device_in(room, number).open(lambda host: pupil_page(language, host=host))


def teacher_of(room, language="en", query=""):
    device = Device(class_file=room, site=Site(join_address="http://127.0.0.1/X"))
    return device.open(lambda host: teacher_page(language, host=host), query=query)


def press(visitor, *targets):
    """A target with "=" is a field to fill in."""
    for target in targets:
        visitor.enter(*target.split("=", 1)) if "=" in target else visitor.press(target)
        while visitor.panel.frame["nextTick"] in (0, BETWEEN_FEW):
            visitor.send(type="tick")


def load(teacher, data):
    teacher.send([data.encode() if isinstance(data, str) else data], type="upload", target="sheet:file")


def totals(room):
    return [(each.name, each.trials, each.total) for each in room.entries(room.current())]
