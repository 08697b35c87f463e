"""What a pupil's page is told whenever it asks: whether it is paused, and where the teacher wants it."""

from typing import Protocol

from tablegames.classroom.pupil import PAUSED, Pupil
from tablegames.classroom.room import CLASS_PAGE, Place
from tablegames_widgets.runtime.delivery import Order
from tablegames_widgets.runtime.host import PUPIL_KEY, Host

PAGES = "/voila/render/"


class Steered(Protocol):
    host: Host
    language: str

    def place_in_page(self, step: str | None) -> str | None: ...

    def go_to(self, step: str) -> None: ...


def steer(panel: Steered, pupil: Pupil, step: object) -> Order:
    host, language = panel.host, panel.language
    # Someone else may have signed in, in another tab.
    if not pupil.is_in or host.browser.get(PUPIL_KEY) not in (None, host.pupil_mark):
        return {"go": f"/{pupil.class_file.join_token}?sign=in"}
    pupil.class_file.places.see(pupil.number)
    order: Order = {"paused": PAUSED.render(language) if pupil.class_file.room.state().is_paused else None}
    if found := pupil.destination(panel.place_in_page(step if isinstance(step, str) else None)):
        place, why = found
        if place.page != pupil.page:
            return {**order, "go": _address(place, language)}
        panel.go_to(place.step)
        order["told"] = why.render(language)
    if host.limits_changed() or found:
        for each in list(host.panels):
            each.refresh()
    return order


def _address(place: Place, language: str) -> str:
    if place.page == CLASS_PAGE:
        return f"{PAGES}{CLASS_PAGE}.ipynb?lang={language}"
    return f"{PAGES}{language}/{place.page}.ipynb#{place.step}"
