"""One PHH hand as it is written: its TOML fields, checked, with every amount in whole chips."""

import re
import tomllib
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Any, NamedTuple

from tablegames.core.errors import BadInput, quoted
from tablegames.core.records import MAX_MOVES, MAX_NESTING, TOO_DEEP, check_length
from tablegames.core.text import Catalog
from tablegames.holdem.state import MAX_AMOUNT, MAX_HANDS, MAX_PLAYERS, MIN_PLAYERS

_ = Catalog("tablegames.records")
MAX_HAND_TEXT = 30 * MAX_MOVES
USUAL_STACK = 100
"""In big blinds: what a player whose stack is not known is given, beyond all that is bet."""
SCALES = (1, 10, 100, 1000, 10_000)
VARIANTS = {
    "FT": _("fixed-limit Texas hold'em"),
    "NS": _("short-deck hold'em"),
    "PO": _("pot-limit Omaha"),
    "FO/8": _("Omaha high-low"),
    "F7S": _("seven-card stud"),
    "F7S/8": _("seven-card stud high-low"),
    "FR": _("razz"),
    "N2L1D": _("deuce-to-seven single draw"),
    "F2L3D": _("deuce-to-seven triple draw"),
    "FB": _("badugi"),
}
_ACTION = re.compile(
    r"d (?P<hole>dh) p(?P<to>[0-9]{1,2}) (?P<private>.+)|d (?P<board>db) (?P<shared>.+)"
    r"|p(?P<by>[0-9]{1,2}) (?:(?P<plain>f|cc)|(?P<raise>cbr) (?P<amount>[0-9]{1,15}(?:\.[0-9]{1,20})?)"
    r"|sm(?: (?P<shown>.+))?)"
)
_DEEP = re.compile(rf"(?:[\[{{][^\[\]{{}}]*+){{{MAX_NESTING + 1}}}|(?:\.[ \t]*+[\w\"'-]++[ \t]*+){{{MAX_NESTING}}}")


class Act(NamedTuple):
    kind: str
    """dh, db, f, cc, cbr, sm or muck; "#" for a comment alone, and "?" for anything else."""
    text: str
    comment: str
    seat: int = 0
    cards: str = ""
    amount: Fraction = Fraction(0)


@dataclass(frozen=True)
class Hand:
    number: int
    stacks: tuple[int, ...]
    unknown_stacks: tuple[int, ...]
    """The seats whose stacks are stand-ins."""
    antes: tuple[int, ...]
    dead_antes: bool
    """Whether a player who cannot pay the whole ante may still win all of the others'."""
    blinds: tuple[int, int]
    lone_blind: bool
    acts: list[Act]
    finishing: dict[int, Fraction]
    """By seat, where it is known."""
    scale: int
    """Our chips for each of the record's: more than 1 where it bets fractions."""


def read_fields(text: str) -> dict[str, Any]:
    if len(text) > MAX_HAND_TEXT:
        raise BadInput(_("A hand may have {limit} characters at most.", limit=MAX_HAND_TEXT))
    if _DEEP.search(text):
        raise BadInput(TOO_DEEP)
    text = re.sub(r"(?im)=[ \t]*+(?:true|false)(?=[ \t]*+(?:#|$))", lambda found: found[0].lower(), text)
    try:
        return {name.lower(): value for name, value in tomllib.loads(text).items()}
    except RecursionError as error:
        raise BadInput(TOO_DEEP) from error
    except ValueError as error:
        if where := re.search(r"at line ([0-9]+)", str(error)):
            line = text.split("\n")[int(where[1]) - 1].strip()
            raise BadInput(_("The hand is not valid TOML at {text}. It may be cut off.", text=quoted(line))) from error
        raise BadInput(_("The hand is not complete TOML, so the file seems to be cut off.")) from error


def read_hand(fields: dict[str, Any]) -> Hand:
    variant = _field(fields, "variant", str).strip().upper()
    if variant != "NT":
        problem = _("This hand's variant is {code} ({name}). Only no-limit Texas hold'em, NT, can be read.")
        raise BadInput(problem(code=quoted(variant), name=VARIANTS.get(variant, _("unknown"))))
    count = len(_field(fields, "starting_stacks", list))
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise BadInput(_("The table here seats 2 to 9 players, and this hand has {count}.", count=count))
    stacks = _amounts(fields, "starting_stacks", count)
    blinds, antes = (
        list(_amounts({"antes": 0, **fields}, name, count).values()) for name in ("blinds_or_straddles", "antes")
    )
    if any(blinds[2:]) or (count > 2 and blinds[0] > blinds[1] > 0):
        raise BadInput(_("This hand has a straddle or an extra blind, and these rules have neither."))
    check_length(len(actions := _field(fields, "actions", list)))
    acts = [_read_act(str(action), count) for action in actions]
    amounts = [*stacks.values(), *antes, *blinds, *(act.amount for act in acts)]
    scale = next((scale for scale in SCALES if all((each * scale).denominator == 1 for each in amounts)), None)
    if scale is None:
        raise BadInput(_("An amount may have four decimal places at most."))
    finishing = _amounts(fields, "finishing_stacks", count) if "finishing_stacks" in fields else {}
    ample = USUAL_STACK * max(blinds) + max(antes) + sum(act.amount for act in acts)
    number = fields.get("hand")
    return Hand(
        number=number if type(number) is int and 1 <= number <= MAX_HANDS else 1,
        stacks=tuple(int(stacks.get(seat, ample) * scale) for seat in range(count)),
        unknown_stacks=tuple(seat for seat in range(count) if seat not in stacks),
        # With two players the forced bets are listed in reverse: the button, who is p2, comes first.
        antes=tuple(int(each * scale) for each in (antes[::-1] if count == 2 else antes)),
        dead_antes=not fields.get("ante_trimming_status") and any(stacks[seat] < max(antes) for seat in stacks),
        blinds=(int(min(blinds[:2]) * scale), int(max(blinds[:2]) * scale)),
        lone_blind=count > 2 and not blinds[1],
        acts=acts,
        finishing={seat: chips * scale for seat, chips in finishing.items() if seat in stacks},
        scale=scale,
    )


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(fields.get(name), kind):
        raise BadInput(_("The field {name} is missing or of the wrong kind. The file may be cut off.", name=name))
    return fields[name]


def _amounts(fields: dict[str, Any], name: str, count: int) -> dict[int, Fraction]:
    """A field's chips by seat. A stack of inf is not known, and is left out."""
    values = [fields[name]] * count if type(fields.get(name)) in (int, float) else _field(fields, name, list)
    if name == "blinds_or_straddles":
        values = values + [0] * (count - len(values))
    known = {seat: each for seat, each in enumerate(values) if each != inf or not name.endswith("stacks")}
    possible = all(type(each) in (int, float) and 0 <= each <= MAX_AMOUNT for each in known.values())
    if len(values) != count or not possible:
        raise BadInput(_("{name} must give a number of chips for each of the {count} players.", name=name, count=count))
    return {seat: Fraction(str(round(each, 8))) for seat, each in known.items()}


def _read_act(action: str, count: int) -> Act:
    text, _hash, comment = (part.strip() for part in action.partition("#"))
    found = _ACTION.fullmatch(" ".join(text.lower().split()))
    seat = int(found["to"] or found["by"] or 1) - 1 if found else -1
    if not found or not 0 <= seat < count:
        return Act("?" if text else "#", text, comment)
    kind = found["hole"] or found["board"] or found["plain"] or found["raise"] or ("sm" if found["shown"] else "muck")
    cards = (found["private"] or found["shared"] or found["shown"] or "").strip("-")
    return Act(kind, text, comment, seat, cards, round(Fraction(found["amount"] or 0), 8))
