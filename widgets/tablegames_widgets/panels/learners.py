"""The part of a page that names the learner, and switches between those who share a computer."""

from tablegames.core.text import Catalog
from tablegames.core.typed_text import MAX_NAME
from tablegames_widgets.runtime.controls import button, note, row, text_field
from tablegames_widgets.runtime.markup import Node, el
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.panels")


class LearnerSwitch(Part):
    prefix = "learner:"

    def __init__(self, panel: Panel) -> None:
        self.panel, self.learners = panel, panel.host.learners
        self.has_notice = False
        """Whether the page's notice answers something that was done here."""
        self._newcomer: str | None = None
        """What has been typed for a new learner, while that form is open."""
        self._removing: str | None = None

    def press(self, target: str) -> bool:
        self.has_notice = target.startswith(self.prefix)
        taken = super().press(target)
        if target != "learner:remove":  # any other tap withdraws the question
            self._removing = None
        return taken

    def enter(self, name: str, value: str) -> bool:
        self.has_notice = True
        return super().enter(name, value)

    def upload(self, name: str, data: bytes) -> bool:
        self.has_notice = False
        return False

    def enter_name(self, value: str) -> None:
        self.learners.rename(self.learners.current(), value)

    def press_switch(self, learner_id: str) -> None:
        self.learners.switch_to(learner_id)
        self.panel.say(_("Now learning: {name}.", name=self.learners.current().label))

    def press_new(self) -> None:
        self._newcomer = ""

    def enter_newcomer(self, value: str) -> None:
        self._newcomer = value

    def press_add(self) -> None:
        self.learners.add(self._newcomer or "")
        self._newcomer = None
        self.panel.notify("good", _("Now learning: {name}.", name=self.learners.current().label))

    def press_cancel(self) -> None:
        self._newcomer = None

    def press_remove(self) -> None:
        self._removing = self.learners.current().id

    def press_erase(self) -> None:
        if (learner := self.learners.current()).id == self._removing:
            self.learners.remove(learner)
            self.panel.notify("good", _("Now learning: {name}.", name=self.learners.current().label))

    def chooser(self) -> Node:
        """A button for each learner. It is for the top of the page, so that nobody starts as someone else."""
        everyone, current = self.learners.all(), self.learners.current()
        if len(everyone) == 1:
            return None
        names = [
            button(
                f"learner:switch:{each.id}",
                each.label,
                primary=each == current,
                aria_current=each == current,
            )
            for each in everyone
        ]
        asking = _("Who is learning?")
        return el("div", el("b", asking), names, role="group", aria_label=asking, class_="tg-row tg-learners")

    def draw(self) -> Node:
        notice = self.panel.notice if self.has_notice else None
        return el(
            "section", el("h2", _("Who is learning?")), self._form(), notice, class_="tg-card tg-stack tg-keeping"
        )

    def newcomer_form(self) -> Node:
        """The form for a new learner, or None unless it has been asked for."""
        if self._newcomer is None:
            return None
        answers = row(button("learner:add", _("Add"), primary=True), button("learner:cancel", _("Cancel")))
        return row(text_field("learner:newcomer", _("The new learner's name"), self._newcomer, MAX_NAME), answers)

    def _form(self) -> Node:
        learner = self.learners.current()
        if newcomer := self.newcomer_form():
            return newcomer
        if self._removing == learner.id:
            keep = button("learner:cancel", _("Keep them"), data_takes_focus=True)
            warning = _("This erases the stars, the guesses and the games of {name}.", name=learner.label)
            return note("bad", warning, row(keep, button("learner:erase", _("Erase them"))))
        several = len(self.learners.all()) > 1
        return row(
            text_field("learner:name", _("Your name, if you like"), learner.name, MAX_NAME),
            button("learner:new", _("Add a learner…"), data_autofocus=True),
            button("learner:remove", _("Remove this learner…")) if several else None,
        )
