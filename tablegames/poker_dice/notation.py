"""Moves and positions. The faces are 9, T (or 10), J, Q, K and A.

`roll` throws all five dice, at any point in a turn. `hold KK` throws the rest, and `stand` ends the turn.

A position is some fields with semicolons between them. Only `scores` is needed:

    scores 1 0 0; round 2 of 3; first 1; hands KKKQ9/3; dice 9TJQQ; throws 2; held TJ

scores   each player's rounds won, which also tells how many play.
round    the round in play, and how many there are. Without it, the first.
first    the seat that throws first in this round, counted from 0. Without it, seat 0.
hands    this round's finished hands, from that seat on, each with its number of throws (without it, 1).
         The next seat is on turn. If everyone has a hand the game is over, and `scores` counts this round too.
dice     the dice of the seat on turn. Without it, they have yet to throw.
throws   how many throws they have made (without it, 1). Play ends a turn at its third throw, but a position may stop
         just there, when all that is left is to stand.
held     the dice that sat out the latest throw.
"""

import re

from tablegames.core.chance import Dice
from tablegames.core.errors import BadInput, quoted
from tablegames.core.fields import read_fields
from tablegames.core.text import Catalog
from tablegames.poker_dice.hands import DICE, FACES, THROWS, in_order, without
from tablegames.poker_dice.state import MAX_PLAYERS, MIN_PLAYERS, ROLL, STAND, Hand, Move, State

_ = Catalog("tablegames.poker_dice")
FIELDS = ("scores", "round", "first", "hands", "dice", "throws", "held")
EXAMPLE = "scores 0 0; hands KKKQ9; dice 9TJQQ; throws 2"
MAX_ROUNDS = 25


def read_dice(text: str) -> str:
    """Up to five dice, in the order given."""
    faces = re.sub(r"[\s,-]", "", text).replace("10", "T")
    if len(faces) > DICE:
        raise _not_five(text, len(faces))
    return Dice(len(faces.upper()), FACES).read(faces)


def read_hand(text: str) -> str:
    dice = read_dice(text)
    if len(dice) != DICE:
        raise _not_five(text, len(dice))
    return dice


def read_move(text: str) -> Move:
    spelled = "".join(text.lower().split())
    if spelled in ("roll", "stand"):
        return ROLL if spelled == "roll" else STAND
    if not spelled.startswith("hold"):
        raise BadInput(_("{text} is not a move in poker dice. Write roll, hold KK or stand.", text=quoted(text)))
    return holding(in_order(read_dice(spelled.removeprefix("hold"))))


def holding(dice: str) -> Move:
    """The move that holds these dice, which is a roll if there are none."""
    return Move("hold", dice) if dice else ROLL


def write_position(state: State, rounds: int) -> str:
    fields = {
        "scores": " ".join(map(str, state.scores)),
        "round": f"{state.round} of {rounds}",
        "first": state.first,
        "hands": " ".join(f"{hand.dice}/{hand.throws}" for hand in state.hands),
        "dice": state.turn.dice,
        "throws": state.turn.throws,
        "held": in_order(state.turn.held_dice),
    }
    return "; ".join(f"{name} {value}" for name, value in fields.items() if value)


def read_options(text: str) -> dict[str, int]:
    fields = _fields(text)
    players, rounds = len(fields["scores"].split()), _round(fields)[1]
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise BadInput(_("A position needs the scores of 2 to 6 players, not {count}.", count=players))
    return {"players": players, "rounds": rounds} if rounds else {"players": players}


def read_position(text: str) -> State:
    fields = _fields(text)
    scores = tuple(_number("scores", score, 0, MAX_ROUNDS) for score in fields["scores"].split())
    hands = tuple(map(_finished_hand, fields.get("hands", "").split()))
    first = _number("first", fields["first"], 0, len(scores) - 1) if "first" in fields else 0
    state = State(scores, _round(fields)[0], hands, _turn(fields), first=first)
    if len(hands) + bool(state.turn.dice) > len(scores):
        raise BadInput(_("This position has more hands than its {count} players.", count=len(scores)))
    played = state.round - 1 + state.over
    if not max(scores) <= played <= sum(scores):
        raise BadInput(_("These scores do not fit the number of rounds that have ended, {count}.", count=played))
    return state


def _fields(text: str) -> dict[str, str]:
    fields = read_fields(text.replace(",", " "), FIELDS)
    if "scores" not in fields:
        raise BadInput(_("A position needs its scores. Write one as “{example}”.", example=EXAMPLE))
    return fields


def _round(fields: dict[str, str]) -> tuple[int, int | None]:
    number, of, total = fields.get("round", "1").partition("of")
    return _number("round", number, 1, MAX_ROUNDS), _number("round", total, 1, MAX_ROUNDS) if of else None


def _finished_hand(text: str) -> Hand:
    dice, slash, throws = text.partition("/")
    return Hand(read_hand(dice), _number("throws", throws, 1, THROWS) if slash else 1)


def _turn(fields: dict[str, str]) -> Hand:
    if "dice" not in fields:
        if fields.keys() & {"throws", "held"}:
            raise BadInput(_("A position with “throws” or “held” needs its “dice” too."))
        return Hand()
    turn = Hand(read_hand(fields["dice"]), _number("throws", fields.get("throws", "1"), 1, THROWS))
    held = read_dice(fields.get("held", ""))
    if without(held, turn.dice) or len(held) == DICE or (held and turn.throws == 1):
        raise BadInput(_("Held dice are up to four of those on the table, from the second throw on."))
    return turn._replace(held=turn.places(held))


def _number(name: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,2}\s*", text) or not low <= int(text) <= high:
        problem = _("“{name}” takes numbers from {low} to {high}, not {text}.")
        raise BadInput(problem(name=name, low=low, high=high, text=quoted(text.strip())))
    return int(text)


def _not_five(text: str, count: int) -> BadInput:
    return BadInput(_("A hand has five dice, but {dice} has {count}.", dice=quoted(text), count=count))
