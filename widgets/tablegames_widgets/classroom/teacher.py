"""The teacher's page, made for a projector."""

from functools import cache

from tablegames.classroom import codes, tallies
from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import ClassQuestion, Entry, pooled
from tablegames.classroom.stored_classes import StoredClasses
from tablegames.core.charts import plain
from tablegames.core.exploration import Reveal
from tablegames.core.jobs import Job
from tablegames.core.text import Catalog, Message, Words
from tablegames.registry import game_type
from tablegames_widgets.classroom.choosing import LinkForm, QuestionForm
from tablegames_widgets.classroom.pooling import class_charts, rules_progress
from tablegames_widgets.panels import steps
from tablegames_widgets.registry import pictures
from tablegames_widgets.runtime.controls import button, chosen, field, file_button, menu, note, progress_bar, row
from tablegames_widgets.runtime.environment import own_host
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import query
from tablegames_widgets.runtime.markup import Element, Node, Trusted, el
from tablegames_widgets.runtime.page import PageBar
from tablegames_widgets.runtime.panel import Panel
from tablegames_widgets.runtime.part import Part

_ = Catalog("tablegames_widgets.classroom")
POLL_MS = 1000
MAX_PASTED = 20_000
OWN_CLASS = "codes"


def teacher_page(language: str | None = None, *, host: Host | None = None) -> Panel:
    """Under `tablegames class`, that class. Anywhere else, a class whose results come in as codes or as a file."""
    host = host or own_host()
    if not host.is_teacher:
        raise PermissionError("The teacher's page opens from the teacher's own link.")
    class_file = host.class_file or ClassFile(StoredClasses(host.data_folder).path(OWN_CLASS))
    return TeacherPanel(host, class_file, language)


@cache
def qr_code(address: str) -> Trusted:
    import segno

    return Trusted(segno.make_qr(address).svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def address_block(address: str, label: Words) -> Element:
    picture = el("div", qr_code(address), role="img", aria_label=_("QR code of the address"), data_whole=address)
    return el(
        "div",
        picture,
        el("div", el("p", label), el("p", address, class_="tg-code", data_address=True)),
        class_="tg-join",
    )


def section(title: Words, *content: Node, folded: bool = False) -> Element:
    if folded:
        inside = el("div", *content, class_="tg-stack")
        return el("details", el("summary", el("b", title)), inside, class_="tg-card", data_key=str(title))
    return el("section", el("h2", title), *content, class_="tg-card tg-stack", data_key=str(title))


class TeacherPanel(Panel):
    whole_page = True
    reveal: Reveal | None = None
    _work: Job[Reveal] | None = None

    def __init__(self, host: Host, class_file: ClassFile, language: str | None) -> None:
        self.host, self.class_file, self.join_address = host, class_file, host.site.join_address
        self.bar = PageBar(self, language)
        self.steps = steps.Steps(self)
        self.question: ClassQuestion | None = None
        self.form: QuestionForm | None = None
        self.link_form = LinkForm(host.games)
        self.pasted = ""
        self.erasing = False
        self.notice_at = ""
        """The section in which the latest note belongs."""
        self._read_class()
        super().__init__(host, "teacher", self.bar.first_language, "teacher's page")

    def parts(self) -> list[Part]:
        return [self.bar, self]

    def greeted(self) -> bool:
        return self.bar.greeted()

    def catch_up(self) -> bool:
        return self.bar.catch_up()

    def contents(self) -> list[Words]:
        return [_("Choose a question"), *(game_type(game).name for game in self.host.games)]

    def _read_class(self) -> None:
        question = self.class_file.current()
        if question != self.question:
            self.question, self.reveal = question, None
            self._work = Job(question.exploration.answer_work()) if question and question.revealed else None
        if question is None and self.form is None:
            self.form = QuestionForm(self.host.games)

    def press(self, target: str) -> bool:
        kind, _colon, who = target.partition(":")
        question, self.notice_at = self.question, "hand-ins" if target == "codes" else "question"
        if target == "ask" and self.form:
            self.class_file.ask(self.form.game, self.form.exploration)
            self.form = None
        elif target in ("another", "cancel"):
            self.form = QuestionForm(self.host.games) if target == "another" else None
        elif target == "reveal" and question:
            self.class_file.reveal(question.id)
        elif kind == "remove" and question:
            self.class_file.remove(question, who)
        elif target == "codes" and question:
            self._bring_in(question, codes.read_codes(question, self.pasted))
            self.pasted = ""
        elif target == "export":
            results = [(each, self.class_file.entries(each)) for each in reversed(self.class_file.questions())]
            self.download("class-results.csv", tallies.write_sheet(results, self.language))
        elif target == "erase" and self.erasing:
            self.class_file.erase()
        elif self.form:
            drawn = pictures(self.form.game, self.form.exploration)
            self.form.exploration = steps.tapped(self.form.exploration, drawn, target, narrow=self.narrow)
        self.erasing = target == "delete"
        self._read_class()
        return True

    def enter(self, name: str, value: str) -> bool:
        self.notice_at = "link" if name.startswith("link-") else "question"
        if name == "codes":
            self.pasted = value[:MAX_PASTED]
        elif name == "earlier":
            self.class_file.return_to(chosen(self._questions(), value))
        elif name.startswith("link-"):
            self.link_form.enter(name, value)
        elif self.form:
            self.form.enter(name, value)
        self._read_class()
        return True

    def upload(self, name: str, data: bytes) -> bool:
        self.notice_at = "hand-ins"
        if self.question:
            self._bring_in(self.question, tallies.read_sheet(self.question, data))
        return True

    def refuse(self, kind: str, message: Message) -> None:
        self.notice_at = "hand-ins" if kind == "upload" else self.notice_at
        super().refuse(kind, message)

    def next_tick(self) -> int | None:
        return 0 if self._work else POLL_MS if self.join_address else None

    def tick(self) -> None:
        self._read_class()
        if self._work and (reveal := self._work.advance()):
            self.reveal, self._work = reveal, None
            self.say(steps.ANSWER, reveal.reason)

    def body(self) -> Node:
        question = self.question
        entries = self.class_file.entries(question) if question else []
        if self.form:
            form = self.form.draw(narrow=self.narrow, may_cancel=question is not None)
            asking = [section(_("Choose a question"), form, self._notice("question"))]
        else:
            assert question
            asking = [self._live(question, entries), self._hand_ins(question, entries)]
        sections = [
            self._joining(),
            asking,
            section(_("Learning the rules"), rules_progress(self.class_file)) if self.join_address else None,
            section(_("Link to one part of a lesson"), self._linking(), self._notice("link"), folded=True),
            section(_("Keep or delete this class"), self._keeping(), folded=True),
        ]
        return [
            self.bar.draw(),
            el("h1", _("Teacher's page"), class_="tg-unseen"),
            el("div", sections, class_="tg-stack tg-projected"),
        ]

    def _notice(self, place: str) -> Node:
        return self.notice if self.notice_at == place else None

    def _joining(self) -> Node:
        if self.join_address:
            joined = _.plural(
                "Join the class here. One pupil has.",
                "Join the class here. {count} pupils have.",
                self.class_file.pupil_count(),
            )
            return el("section", address_block(self.join_address, joined), class_="tg-card", data_key="join")
        if self.question is None or self.form:
            how = _("Choose a question and give your pupils its link. Each gets a result code, which you type in here.")
            live = _("To pool results live instead, run “tablegames class” on a computer in the room.")
            return note("info", el("p", how, " ", live), data_key="how")
        asked = self.question
        page = "class.ipynb?" + query(asked.exploration, game=asked.game, odds=asked.exploration.id, lang=self.language)
        block = self._link(page, _("Pupils open this link, and give you their codes."))
        return el("section", block, class_="tg-card tg-long", data_key="join")

    def _link(self, page: str, label: Words) -> Node:
        if address := self.host.site.link_to(page):
            return address_block(address, label)
        ways = _(
            "Pupils cannot reach this server. For a link that they can open, run “tablegames class” instead. "
            "Or, for a Binder link, run this in your clone:"
        )
        return note("info", el("p", ways), el("p", f'tablegames link "{page}"', class_="tg-code", data_command=True))

    def _live(self, question: ClassQuestion, entries: list[Entry]) -> Element:
        exploration, everyone = question.exploration, pooled(entry.tally for entry in entries)
        charts = class_charts(exploration, entries, plain(self.reveal.answer) if self.reveal else None)
        guessed, tried = sum(each.guess is not None for each in entries), sum(each.tally.trials > 0 for each in entries)
        counts = _("Guesses: {guessed}. Results: {tried}.", guessed=guessed, tried=tried)
        actions = row(
            button("reveal", _("Reveal the answer"), primary=True) if not question.revealed else None,
            progress_bar(self._work.progress, steps.ANSWER) if self._work else None,
            button("another", _("Ask another question"), data_autofocus=True),
            el("span", counts, data_counts=f"{guessed} {tried}"),
        )
        return el(
            "section",
            steps.question_parts(exploration, pictures(question.game, exploration), narrow=self.narrow, editable=False),
            actions,
            self._notice("question"),
            steps.result_line(exploration, exploration.estimate(everyone), "pooled") if everyone.trials else None,
            el(
                "div",
                (self.steps.chart(slot, chart, small=True) for slot, chart in charts.items()),
                class_="tg-columns",
            ),
            [el("h2", steps.ANSWER), self.steps.answer(exploration, self.reveal)] if self.reveal else None,
            class_="tg-card tg-exploration",
            data_key="live",
        )

    def _hand_ins(self, question: ClassQuestion, entries: list[Entry]) -> Element:
        box = el("textarea", self.pasted, name="codes", rows=3, maxlength=MAX_PASTED, spellcheck="false")
        adding = row(
            field(_("Result codes, one on each line"), box, name="codes", wide=True),
            button("codes", _("Add the codes")),
            file_button("sheet", _("Load a CSV file"), tallies.MAX_BYTES),
        )
        rows = [
            el(
                "li",
                el("span", el("b", entry.label), " ", self._summary(question, entry)),
                button(f"remove:{entry.who}", _("Remove"), aria_label=_("Remove {name}", name=entry.label)),
                data_key=entry.who,
            )
            for entry in entries
        ]
        listed = el("ul", rows, class_="tg-decisions") if rows else None
        return section(
            _("Entries, codes and files"), adding, self._notice("hand-ins"), listed, folded=bool(self.join_address)
        )

    def _summary(self, question: ClassQuestion, entry: Entry) -> Words:
        if not (tally := entry.tally).trials:
            return _("has no result yet")
        value = question.exploration.amount(tally.total / tally.trials)
        return _.plural("{value} in one trial", "{value} in {count} trials", tally.trials, value=value)

    def _linking(self) -> Node:
        link = self._link(self.link_form.page(self.language), _("The link"))
        return [self.link_form.draw(), el("div", link, class_="tg-long")]

    def _questions(self) -> dict[int, Words]:
        asked = self.class_file.questions()
        return {each.id: _("{number}. {title}", number=each.id, title=each.exploration.title) for each in asked}

    def _keeping(self) -> Node:
        earlier = (
            menu("earlier", _("Go back to a question"), self._questions(), self.question.id) if self.question else None
        )
        actions = row(earlier, button("export", _("Export as CSV")), button("delete", _("Delete everything")))
        answers = row(button("keep", _("Keep it"), data_takes_focus=True), button("erase", _("Delete it")))
        warning = note("bad", _("This deletes every pupil, question and result of this class."), answers)
        return [actions, warning if self.erasing else None]

    def _bring_in(self, question: ClassQuestion, entries: list[Entry]) -> None:
        self.class_file.bring_in(question, entries)
        self.notify(
            "good", _.plural("One entry is in.", "{count} entries are in.", len({each.who for each in entries}))
        )
