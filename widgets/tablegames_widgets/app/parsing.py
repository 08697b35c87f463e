"""Reads the command line, with help and errors in the language that it asks for."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from tablegames.core.errors import quoted
from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE, Catalog, verbatim

_ = Catalog("tablegames_widgets.app")
# argparse takes its own words from the system's locale, and Python ships no translation of them.
HEADINGS = {"usage:": _("usage:"), "options:": _("options:"), "positional arguments:": _("arguments:")}
COMPLAINTS = {
    r"unrecognized arguments: (?P<text>.*)": _("This command has no use for {text}."),
    r"the following arguments are required: (?P<name>.*)": _("{name} is missing."),
    r"argument (?P<name>\S+): expected one argument": _("{name} needs a value after it."),
    r"argument (?P<name>\S+): ignored explicit argument .*": _("{name} takes no value."),
    r"argument (?P<name>\S+): not allowed with argument (?P<other>\S+)": _("Give {name} or {other}, but not both."),
    r"argument (?P<name>\S+): invalid choice: .(?P<text>.*). \(choose from (?P<choices>.*)\)": _(
        "{name} cannot be {text}. Choose {choices:or}."
    ),
    r"argument (?P<name>\S+): invalid int value: .(?P<text>.*).": _("{name} must be a whole number, not {text}."),
    r"argument (?P<name>\S+): (?P<cause>.*)": verbatim("{name}: {cause}"),
}
FACT_READERS: dict[str, Callable[[str], object]] = {"text": quoted, "choices": re.compile(r"[\w-]+").findall}


def language_asked(argv: Sequence[str] | None) -> str:
    """Read ahead of the other arguments, so that their help and their errors can be in it."""
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", nargs="?", type=str.lower)
    found = early.parse_known_args(argv)[0].lang
    return str(found) if found in LANGUAGES else SOURCE_LANGUAGE


class Parser(argparse.ArgumentParser):
    def __init__(self, language: str, **settings: Any) -> None:
        # A shortened flag would stop working as soon as another one began the same way.
        super().__init__(add_help=False, allow_abbrev=False, **settings)
        self.language = language

    def format_usage(self) -> str:
        return self._with_our_headings(super().format_usage())

    def format_help(self) -> str:
        return self._with_our_headings(super().format_help())

    def error(self, message: str) -> NoReturn:
        for pattern, complaint in COMPLAINTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                facts = {name: FACT_READERS.get(name, str)(text) for name, text in found.groupdict().items()}
                message = complaint(**facts).render(self.language)
                break
        self.exit(2, f"{self.format_usage()}{self.prog}: {message}\n")

    def _with_our_headings(self, text: str) -> str:
        for heading, ours in HEADINGS.items():
            word = ours.render(self.language)
            # The usage's later lines are indented by the width of the English word.
            text = text.replace(f"{heading} ", f"{word:{len(heading)}} ", 1)
            text = text.replace(f"{heading}\n", f"{word}\n", 1)
        return text
