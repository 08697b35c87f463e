"""`tablegames table`: a game among friends on one network. It is a class with no teacher."""

from collections.abc import Sequence
from contextlib import closing

import click

from tablegames.classroom.class_file import ClassFile
from tablegames.core.errors import BadInput
from tablegames.core.games import GAMES, game_type
from tablegames.core.text import Catalog
from tablegames_widgets.app.class_command import delete_class, host_option, serve
from tablegames_widgets.app.class_lock import sole_use
from tablegames_widgets.app.parsing import Grammar
from tablegames_widgets.app.terminal import Settings
from tablegames_widgets.runtime.environment import data_folder

_ = Catalog("tablegames_widgets.app")
FILE = "table.sqlite"


def command(grammar: Grammar, shared: Sequence[click.Option]) -> click.Command:
    game = click.Argument(
        ["game"], type=click.Choice(list(GAMES), case_sensitive=False), metavar=grammar.say(_("GAME"))
    )
    afresh = grammar.option("--new", _("Forget the earlier players and games, and use a new address."), is_flag=True)
    return grammar.command(
        "table",
        _("Play a game with friends, each on their own screen."),
        run,
        [game, host_option(grammar), afresh, *shared],
    )


def run(settings: Settings, game: str, host: str, new: bool) -> int:
    if game in settings.without:
        raise BadInput(_("--without leaves that game out."))
    settings.pass_to_kernels()
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    with sole_use(path := data_folder() / FILE):
        if new:
            delete_class(path)
        with closing(ClassFile(path)) as class_file:
            lay_the_table(class_file, game)
            serve(settings, host, class_file, ())
    return 0


def lay_the_table(class_file: ClassFile, game: str) -> None:
    """A game of this kind that was left in play goes on. Otherwise there is a new table, with nobody at it."""
    with class_file.writing():
        class_file.room.change(home_game=game, invitations=True)
        for each in class_file.tables.all():
            if each.stage == "gathering" and each.game != game:
                class_file.tables.clear(each.id)
        if not any(each.game == game and each.stage != "over" for each in class_file.tables.all()):
            class_file.tables.gather(game_type(game)())
