"""Whatever can take a seat that no person has: one of our three levels, or someone's function."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from tablegames.core.advice import Level, strategy_for
from tablegames.core.arguments import check_function, listed
from tablegames.core.errors import BadInput, IllegalMove, quoted
from tablegames.core.match import AnyMatch
from tablegames.core.records import one_line
from tablegames.core.seats import Seat
from tablegames.core.text import Catalog, Message
from tablegames.core.typed_text import MAX_NAME

_ = Catalog("tablegames.play")
Bot = Callable[[Any, list[Any], Random], Any]
"""Given its seat's view, its legal moves and a source of chance, it returns one move."""
Rival = Bot | Level


class BotError(BadInput):
    """A bot has raised an exception, or returned no legal move. `match` stands where it was asked."""

    def __init__(self, name: str, cause: Message, match: AnyMatch, seed: str) -> None:
        self.match, self.position = match, match.position
        usual = match.game.create({}, match.position).settings()
        options = "".join(f", {key}={value!r}" for key, value in match.game.settings().items() if value != usual[key])
        lines = [
            f"match = new_match({match.game.id!r}, position={match.position!r}{options})",
            f"bot(match.view(match.seat), match.bot_moves(), Random({seed!r}))",
        ]
        self.summary = _("The bot {name} failed. {cause}", name=quoted(name), cause=cause)
        self.repeat = "\n".join(lines)
        super().__init__(_("{summary} To repeat it:\n{code}", summary=self.summary, code=self.repeat))


def named_rivals(name: str, given: object) -> dict[str, Rival]:
    """Some rivals, each under its function's or its level's name, which is numbered where it comes twice."""
    rivals: dict[str, Rival] = {}
    for each in (given,) if callable(given) else listed(name, given):
        if not callable(each) and each not in list(Level):
            problem = _("Each of the {name} must be a function, or one of {levels:or}, not {value}.")
            raise BadInput(problem(name=name, levels=[f'"{level}"' for level in Level], value=quoted(each)))
        if callable(each):
            check_function(each, "lambda view, moves, rng: moves[0]", 3)
        called = getattr(each, "__name__", type(each).__name__) if callable(each) else str(each)
        stem = one_line(called.replace("<lambda>", "bot"), MAX_NAME - 3)
        taken = {key.casefold() for key in rivals}
        names = (stem, *(f"{stem} {number}" for number in range(2, len(rivals) + 2)))
        rivals[next(key for key in names if key.casefold() not in taken)] = each if callable(each) else Level(each)
    return rivals


def bot_seat(name: str) -> Seat:
    """A bot's seat. Away from its notebook, a saved game gives it to the steady computer."""
    return Seat("steady", name)


def take_turn(match: AnyMatch, name: str, rival: Rival) -> None:
    """Make a rival's choice for the seat on turn. It follows from the match's seed."""
    seed = f"{match.seed}/opponent/{len(match.events)}"
    view, rng = match.view(match.seat), Random(seed)
    if isinstance(rival, Level):
        choice: Sequence[Any] = strategy_for(match.game).choose(view, rival, rng)
        for move in choice:
            match.play(move)
        return
    before = match.copy_at(len(match.events))
    try:
        move = rival(view, match.bot_moves(), rng)
    except Exception as error:
        cause = _("It raised {kind}: {text}.", kind=type(error).__name__, text=str(error))
        raise BotError(name, cause, before, seed) from error
    try:
        if len(match.game.read_moves(match.state, str(move))) != 1:
            raise BadInput(_("A bot returns one move at a time."))
        match.play(move)
    except (BadInput, IllegalMove) as error:
        cause = _("It returned {move}. {cause}", move=quoted(str(move)), cause=error.message)
        raise BotError(name, cause, before, seed) from None
