"""Moves (`roll`, `keep 115`, `bank`) and positions.

A position is some fields with semicolons between them. Only `scores` is needed:

    scores 2000 0; player 1; points 1150; aside 111 5; thrown 1

scores   each player's banked points, which also tells how many play. Whoever has any has opened.
player   who is on turn, counted from 1. Without it, player 1.
aside    the dice set aside since all five were last thrown, one group for each throw.
points   the turn's points. Without it, what `aside` is worth; more if all five dice scored earlier in the turn.
thrown   a fresh throw, from which dice must now be set aside.
left     instead of `thrown`: the dice that were not set aside, for a board to draw.

The last round needs no field: it is under way when someone has reached the goal, and over when their turn comes again.
"""

import re

from tablegames.core.chance import Dice
from tablegames.core.errors import BadInput, quoted
from tablegames.core.fields import read_fields
from tablegames.core.text import Catalog
from tablegames.five_thousand.scoring import DICE, FIVE_ONES, STEP, in_order, points
from tablegames.five_thousand.state import BANK, MAX_PLAYERS, MIN_PLAYERS, ROLL, Move, State

_ = Catalog("tablegames.five_thousand")
FIELDS = ("scores", "player", "points", "aside", "thrown", "left")
EXAMPLE = "scores 2000 0; player 1; aside 1; thrown 2355"


def read_dice(text: str) -> str:
    """Up to five dice, in the order given."""
    faces = re.sub(r"[\s,-]", "", text)
    if len(faces) > DICE:
        raise BadInput(_("There are only five dice, but {dice} has {count}.", dice=quoted(text), count=len(faces)))
    return Dice(len(faces)).read(faces)


def read_move(text: str) -> Move:
    spelled = "".join(text.lower().split())
    if spelled in ("roll", "bank"):
        return ROLL if spelled == "roll" else BANK
    if not spelled.startswith("keep"):
        raise BadInput(_("{text} is not a move in 5000. Write roll, keep 115 or bank.", text=quoted(text)))
    return Move("keep", in_order(read_dice(spelled.removeprefix("keep"))))


def write_position(state: State) -> str:
    fields = {
        "scores": " ".join(map(str, state.scores)),
        "player": state.seat + 1,
        "points": state.points,
        "aside": " ".join(state.aside),
        "thrown" if state.must_keep else "left": state.table,
    }
    return "; ".join(f"{name} {value}" for name, value in fields.items() if value)


def read_scores(text: str) -> tuple[int, ...]:
    scores = tuple(map(_read_points, _fields(text)["scores"].split()))
    if not MIN_PLAYERS <= len(scores) <= MAX_PLAYERS:
        raise BadInput(_("A position needs the scores of 2 to 6 players, not {count}.", count=len(scores)))
    return scores


def read_position(text: str, big_sets: bool) -> State:
    fields, scores = _fields(text), read_scores(text)
    player = fields.get("player", "1")
    if player not in [str(seat + 1) for seat in range(len(scores))]:
        raise BadInput(_("The player must be from 1 to {count}, not {text}.", count=len(scores), text=quoted(player)))
    aside = tuple(in_order(read_dice(group)) for group in fields.get("aside", "").split())
    for group in aside:
        if not points(group, big_sets) or group == FIVE_ONES:
            raise BadInput(_("The dice {dice} cannot have been set aside together.", dice=quoted(group)))
    table = read_dice(fields.get("thrown", fields.get("left", "")))
    count = len(table) + sum(map(len, aside))
    if count > DICE or (count < DICE and fields.keys() & {"thrown", "left"}):
        raise BadInput(_("The game has five dice, and this position has {count}.", count=count))
    if "left" in fields and ("thrown" in fields or not aside):
        raise BadInput(_("Dice are “left” only after others were set aside, and before the next throw."))
    least = sum(points(group, big_sets) for group in aside)
    total = _read_points(fields["points"]) if "points" in fields else least
    if total < least:
        raise BadInput(_("The dice set aside are worth {least}, more than the turn's points.", least=least))
    return State(scores, int(player) - 1, total, aside, table, must_keep="thrown" in fields)


def _fields(text: str) -> dict[str, str]:
    fields = read_fields(text.replace(",", " "), FIELDS)
    if "scores" not in fields:
        raise BadInput(_("A position needs its scores. Write one as “{example}”.", example=EXAMPLE))
    return fields


def _read_points(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text) or int(text) % STEP:
        raise BadInput(_("Points are multiples of 50 from 0 to 999950, and {text} is not one.", text=quoted(text)))
    return int(text)
