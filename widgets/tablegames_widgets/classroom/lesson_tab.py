"""The teacher's first screen: the way in, the class's question, and what goes with a lesson."""

from tablegames.core.text import Catalog
from tablegames_widgets.classroom.asking import Asking
from tablegames_widgets.classroom.desk import Desk, Tab, section
from tablegames_widgets.classroom.hand_ins import HandIns
from tablegames_widgets.classroom.importing import Importing
from tablegames_widgets.classroom.joining import Linking, way_in
from tablegames_widgets.classroom.keeping import Keeping
from tablegames_widgets.classroom.pooling import rules_progress
from tablegames_widgets.classroom.printing import Printing
from tablegames_widgets.runtime.markup import Node
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")


class LessonTab(Tab):
    title, is_live = _("Lesson"), True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.asking, self.hand_ins, self.importing = Asking(desk), HandIns(desk), Importing(desk)
        self.linking, self.keeping, self.printing = Linking(desk), Keeping(desk), Printing(desk)

    def parts(self) -> list[Part]:
        return [self.asking.live, self.printing, self.keeping, self.linking, self.importing, self.hand_ins, self.asking]

    def draw(self) -> Node:
        self.asking.follow()
        self.importing.follow()
        question, choosing, served = self.desk.question, self.asking.form is not None, self.desk.is_served
        sections = [way_in(self.desk, choosing=choosing), self.asking.draw()]
        if question and not choosing:
            inside = self.hand_ins.draw_codes(), self.importing.draw(), self.hand_ins.draw_entries(question)
            sections.append(section(_("Entries, codes and files"), inside, folded=served))
        if served:
            sections.append(section(_("Learning the rules"), rules_progress(self.class_file)))
        return [sections, self.printing.draw(), self.linking.draw(), self.keeping.draw()]
