"""The way into a class: the join address, a pupil's code, and the teacher's private link."""

import os
import re
from contextlib import suppress

from tornado.web import RequestHandler

from tablegames.classroom.code_guard import TooManyTries
from tablegames.core.errors import BadInput
from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE, Catalog, Message
from tablegames_widgets.app.notices import show_notice, show_page
from tablegames_widgets.app.server import is_secret, keep_cookie
from tablegames_widgets.app.visitors import Visitors, device_of, is_over_https, is_private
from tablegames_widgets.runtime.environment import LANGUAGE_VARIABLE, TEACHER
from tablegames_widgets.runtime.links import query
from tablegames_widgets.runtime.markup import el
from tablegames_widgets.runtime.steering import PAGES

_ = Catalog("tablegames_widgets.app")
NOT_ADMITTED = _("This page is not open to you. To join the class, use the address that your teacher is showing.")
NOT_PRIVATE = _(
    "The teacher's page opens only on the computer that serves the class. "
    "There, use the private link that is shown in the window where the class was started."
)
CLOSED = _("The class is closed to new pupils. If you are in it, type your code.")


class EntranceHandler(RequestHandler):
    """Swaps a token or a code for a cookie. So the teacher's token never stands on the projector.

    `new` asks for a new place. `sign` asks for the form: `in` only for a stranger, and `out` forgets the last pupil.
    """

    def initialize(self, visitors: Visitors) -> None:
        self.visitors, self.class_file = visitors, visitors.class_file

    def get(self, role: str | None, token: str) -> None:
        if role and not is_private(self.request):
            show_notice(self, 403, NOT_PRIVATE)
        elif role and is_secret(token, self.class_file.teacher_token):
            self._admit(self.visitors.teacher_cookie, token, "teacher.ipynb")
        elif role or not is_secret(token.upper(), self.class_file.join_token):
            show_notice(self, 403, NOT_ADMITTED)
        else:
            self._let_in()

    post = get

    def _let_in(self) -> None:
        new, sign, code = (self.get_argument(name, "") for name in ("new", "sign", "code"))
        door_open, visitor = self.class_file.room.state().door_open, self.visitors.visitor(self.request)
        if code:
            self._sign_in(code, visitor)
        elif visitor and not new and sign in ("", "in"):
            self.redirect(self._destination("class.ipynb"))
        elif not door_open or (not new and (sign or self.class_file.places.has_roster())):
            if sign == "out":
                self.clear_cookie(self.visitors.pupil_cookie)
            self._ask_for_code(403 if new else 200, CLOSED if new else None)
        else:
            try:
                key = self.class_file.places.join() if new else self.visitors.admit(self.request)
                self._admit(self.visitors.pupil_cookie, key, "class.ipynb")
            except BadInput as error:
                show_notice(self, 503, error.message)

    def _sign_in(self, code: str, visitor: str | None) -> None:
        try:
            key = self.visitors.guard.key_for(code, device_of(self.request))
        except BadInput as error:
            return self._ask_for_code(429 if isinstance(error, TooManyTries) else 403, error.message)
        if visitor not in (None, TEACHER, str(self.class_file.places.pupil_with(key))):
            with suppress(BadInput):
                self.class_file.places.drop_if_unused(int(str(visitor)))
        return self._admit(self.visitors.pupil_cookie, key, "class.ipynb")

    def _ask_for_code(self, status: int, problem: Message | None) -> None:
        language, to = self._language(), self.get_argument("to", None)
        box = el(
            "input",
            name="code",
            required=True,
            autofocus=True,
            autocomplete="off",
            autocapitalize="characters",
            spellcheck="false",
            maxlength=20,
            placeholder="ABC-234",
        )
        form = el(
            "form",
            el("label", _("Your code"), box),
            el("button", _("Go in")),
            method="post",
            action=f"?{query(lang=language, to=to)}",
        )
        newcomer = el("a", _("I have no code: add me to the class"), href=f"?{query(new=1, lang=language, to=to)}")
        others = [
            el("p", el("a", name, href=f"?{query(sign='form', lang=code, to=to)}", lang=code))
            for code, name in LANGUAGES.items()
            if code != language
        ]
        title = _("Join the class")
        told = el("p", problem, role="alert") if problem else None
        door_open = self.class_file.room.state().door_open
        show_page(
            self,
            status,
            title,
            [el("h1", title), told, form, el("p", newcomer) if door_open else None, others],
            language,
        )

    def _language(self) -> str:
        spoken = re.findall(r"(?:^|,)\s*([a-z]{2})", self.request.headers.get("Accept-Language", "").lower())
        wanted = (self.get_argument("lang", ""), os.environ.get(LANGUAGE_VARIABLE), *spoken)
        return next((code for code in wanted if code in LANGUAGES), SOURCE_LANGUAGE)

    def _admit(self, cookie: str, value: str, page: str) -> None:
        keep_cookie(self, cookie, value, secure=is_over_https(self.request))
        asked = self.get_argument("lang", "")
        self.redirect(self._destination(f"{page}?lang={asked}" if asked in LANGUAGES else page))

    def _destination(self, usual: str) -> str:
        wanted = self.get_argument("to", "")
        return PAGES + (wanted if re.fullmatch(r"(\w+/)?\w+\.ipynb(\?[!-~]*)?", wanted, re.ASCII) else usual)
