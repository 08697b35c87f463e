"""Sets Click up to read the command line, with help and errors in the language that it asks for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import click

from tablegames.core.errors import BadInput
from tablegames.core.numbers import whole_number
from tablegames.core.text import LANGUAGES, SOURCE_LANGUAGE, Catalog, Message, translations
from tablegames_widgets.app.terminal import Settings

_ = Catalog("tablegames_widgets.app")
CLICKS_WORDS = (
    _("Usage:"),
    _("Options"),
    _("Positional arguments"),
    _("Commands"),
    _("Show this message and exit."),
    _("Try '{command} {option}' for help."),
    _("Error: {message}"),
    _("Invalid value for {param_hint}: {message}"),
    _("Missing argument"),
    _("Missing command."),
    _("No such option {name!r}."),
    _("No such command {name!r}."),
    _("Option {name!r} does not take a value."),
    _.plural("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1),
    _.plural("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1),
    _.plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1),
    _.plural("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1),
)
"""What Click says for itself. It ships no translations, so they are listed here to get into our catalog."""


def language_asked(argv: Sequence[str]) -> str:
    """The value of --lang, read ahead of the other arguments so that their help and their errors can be in it."""
    early = click.Command(None, params=[click.Option(["--lang"])], add_help_option=False)
    found = early.make_context(None, list(argv), ignore_unknown_options=True, resilient_parsing=True).params["lang"]
    return found.lower() if str(found).lower() in LANGUAGES else SOURCE_LANGUAGE


def translate_click(language: str) -> None:
    """Give Click our catalog. Left alone, its gettext would look for a compiled one, in the system's language."""
    catalog = translations(_.package, language)
    for module in (click.core, click.decorators, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=catalog.gettext, ngettext=catalog.ngettext)


class Grammar:
    """Makes the parts of the command line in the terminal's language."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.say = settings, settings.say

    def command(
        self, name: str, summary: Message, run: Callable[..., int], parameters: Sequence[click.Parameter]
    ) -> click.Command:
        """A subcommand. `run` is given the settings and its own parameters, and returns the exit status."""
        return click.Command(
            name,
            callback=partial(run, self.settings),
            params=list(parameters),
            help=self.say(summary),
            short_help=self.say(summary),
            options_metavar=self.say(_("[OPTIONS]")),
        )

    def option(self, flag: str, summary: Message, **details: Any) -> click.Option:
        return click.Option([flag], help=self.say(summary), **details)

    def setting(self, flag: str, summary: Message, **details: Any) -> click.Option:
        """An option that goes to the settings, and so may stand before or after the subcommand."""
        return self.option(flag, summary, callback=self._keep, expose_value=False, **details)

    def whole(self, low: int, high: int | None = None) -> Callable[[str], int]:
        """The type of an option that takes a whole number."""

        def read(text: str) -> int:
            try:
                return whole_number(str(text), low, high)
            except BadInput as error:
                raise click.BadParameter(self.say(error.message)) from error

        return read

    def _keep(self, _context: click.Context, option: click.Parameter, value: Any) -> None:
        name = str(option.name)
        if option.multiple:
            getattr(self.settings, name).extend(value)
        elif value is not None and value is not False:
            setattr(self.settings, name, value)
