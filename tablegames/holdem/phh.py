"""Poker Hand History files: TOML, with one hand, or with several under [1], [2] and so on."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from tablegames.core.errors import BadInput
from tablegames.core.match import AnyMatch, Event
from tablegames.core.records import Entry, Format, check_length
from tablegames.core.text import Catalog
from tablegames.holdem.dealer import with_blinds
from tablegames.holdem.phh_reading import Replay
from tablegames.holdem.pots import settle
from tablegames.holdem.rules import Holdem
from tablegames.holdem.state import Action, Player, State

_ = Catalog("tablegames.records")
_FIELD = re.compile(r"^[ \t]*+(?:variant|starting_stacks|blinds_or_straddles)[ \t]*+=", re.IGNORECASE | re.MULTILINE)
_HEADING = re.compile(r"""^[ \t]*+\[[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\][ \t]*+(?:#.*)?$""", re.MULTILINE)
Events = Sequence[Event[State, Any]]


class Phh(Format):
    name = "PHH"
    rules = Holdem

    def recognises(self, text: str) -> bool:
        return bool(_FIELD.search(text))

    def read(self, text: str) -> Iterator[tuple[Entry, float]]:
        """Each hand, with the share of the text read. Each is parsed alone, so a damaged one spoils no other."""
        headings = [found.span() for found in _HEADING.finditer(text)]
        if not headings or _FIELD.search(text, 0, headings[0][0]):
            yield Replay().entry(text, None), 1.0
            return
        line, counted = 1, 0
        for (_start, body), (end, _next) in pairwise([*headings, (len(text), len(text))]):
            line, counted = line + text.count("\n", counted, body), body
            yield Replay().entry(text[body:end], line), end / len(text)

    def lay_out(self, match: AnyMatch, names: Sequence[str], known: Collection[int]) -> str:
        start, antes = match.state_at(0), match.game.settings()["antes"]
        antes = list(antes) if isinstance(antes, list | tuple) else [antes] * match.game.players
        unposted = replace(start, players=tuple(Player(each.chips, each.cards) for each in start.players))
        if start.board or all(with_blinds(unposted, antes, dead_antes=dead) != start for dead in (False, True)):
            raise BadInput(_("PHH holds only hands that are played from the deal."))
        texts = [_hand(events, events[-1].after if events else start, antes, names, known) for events in _hands(match)]
        if len(texts) == 1:
            return texts[0]
        return "\n".join(f"[{number}]\n{text}" for number, text in enumerate(texts, start=1))

    def suffix(self, match: AnyMatch) -> str:
        return "phh" if len(_hands(match)) == 1 else "phhs"


def _hands(match: AnyMatch) -> list[Events]:
    """Each hand's events. The next is dealt as soon as one ends, and is left out until someone plays in it."""
    hands: list[Events] = [list(events) for _hand, events in groupby(match.events, lambda event: event.after.hand)]
    if len(hands) > 1 and not match.state.hand_over and all(event.move is None for event in hands[-1]):
        hands.pop()
    return hands or [[]]


def _hand(events: Events, last: State, antes: Sequence[int], names: Sequence[str], known: Collection[int]) -> str:
    # PHH seats the players from the button's left.
    seats = last.left_of(last.button, (seat for seat, each in enumerate(last.players) if each.chips))
    paid = [antes[seat] for seat in seats]
    blinds = last.blinds[::-1] if last.lone_blind and len(seats) > 2 else last.blinds
    actions = list(_actions(events, last, seats, known))
    check_length(len(actions))
    fields: dict[str, object] = {
        "variant": "NT",
        "ante_trimming_status": len(set(antes)) == 1 and not any(each.ante for each in last.players),
        "antes": paid[::-1] if len(seats) == 2 else paid,
        "blinds_or_straddles": [*blinds, *[0] * (len(seats) - 2)],
        "min_bet": 1 if any(map(_tops_a_short_blind, events)) else last.blinds[1],
        "starting_stacks": [last.players[seat].chips for seat in seats],
        "actions": actions,
        "hand": last.hand,
        "players": [names[seat] for seat in seats],
    }
    if last.hand_over:
        fields["finishing_stacks"] = [settle(last).stacks[seat] for seat in seats]
    # For numbers, printable text and lists of them, JSON is also TOML.
    return "".join(f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items())


def _actions(events: Events, last: State, seats: Sequence[int], known: Collection[int]) -> Iterator[str]:
    label = {seat: f"p{place}" for place, seat in enumerate(seats, start=1)}
    cards = {seat: "".join(last.players[seat].cards) for seat in seats}
    for seat in seats:
        seen = seat in known or (last.face_up and seat in last.contenders)
        yield f"d dh {label[seat]} {cards[seat] if seen else '????'}"
    shown = False
    for event in events:
        if event.seat is not None:
            mover = event.after.players[event.seat]
            passive = "f" if mover.action is Action.FOLDED else "cc"
            raised = mover.action in (Action.BET, Action.RAISED) or _tops_a_short_blind(event)
            yield f"{label[event.seat]} {f'cbr {mover.bet}' if raised else passive}"
        elif new := event.after.board[len(event.before.board) :]:
            yield f"d db {''.join(new)}"
        if event.after.face_up and not shown:
            shown = True
            yield from (f"{label[seat]} sm {cards[seat]}" for seat in seats if seat in last.contenders)


def _tops_a_short_blind(event: Event[State, Any]) -> bool:
    """Whether a call pays more than any bet on the table. pokerkit lets a short big blind lower the call,
    so to put in the same chips it needs such a call written as a small raise."""
    if event.seat is None or event.after.players[event.seat].action is not Action.CALLED:
        return False
    players, highest = event.before.players, max(each.bet for each in event.before.players)
    matched = any(players[seat].stack + players[seat].bet > highest for seat in event.before.able if seat != event.seat)
    return matched and event.after.players[event.seat].bet > highest


FORMAT = Phh()
