"""What the tasks are built from. The learner has seat 0."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from tablegames.core.match import AnyMatch
from tablegames.core.tasks import Answer, Goal, Slip
from tablegames.core.text import Catalog, Message, sentences
from tablegames.holdem.cards import read_cards
from tablegames.holdem.ranking import rank
from tablegames.holdem.state import Action, Player
from tablegames.holdem.words import describe, why

_ = Catalog("tablegames.holdem")
Fault = Callable[[tuple[str, ...]], Message | None]
RAISE_TO = _("Type {chips} in the field, then press “Raise to”.")
BET_OF = _("Type {chips} in the field, then press Bet.")
PRESS_CALL, PRESS_CHECK = _("Press Call."), _("Press Check.")


def one_hand(position: str, *cards_to_come: str) -> dict[str, Any]:
    """A game that ends with this hand, so that its showdown stays on the table. The learner has seat 0."""
    return {"position": position, "hands": 1, "chance": cards_to_come}


def learner(match: AnyMatch) -> Player:
    """The learner just after their latest move, before any cards that followed it."""
    player: Player = next(event.after.players[0] for event in reversed(match.events) if event.seat == 0)
    return player


def did(action: Action, total: int | None = None) -> Goal:
    return lambda match: learner(match).action is action and total in (None, learner(match).bet)


def wins_hand(match: AnyMatch) -> bool:
    result = match.view(0).result
    return result is not None and 0 in result.awards[0].winners


def slips(**faults: Message) -> Slip:
    """A fault for each of some actions, by the action's name."""
    return lambda match: faults.get(str(learner(match).action))


def dealt(**holdings: str) -> tuple[str, ...]:
    """Cards marked with whose they are: `you`, `rival` or `board`."""
    return tuple(f"{card}#{owner}" for owner, cards in holdings.items() for card in read_cards(cards))


def among(pieces: tuple[str, ...], cards: str) -> tuple[str, ...]:
    return tuple(piece for piece in pieces if piece[:2] in read_cards(cards))


def best_five(pieces: tuple[str, ...], advice: Message) -> Fault:
    """Accepts any five cards that make the best hand."""

    def fault(picked: tuple[str, ...]) -> Message | None:
        if len(picked) != 5:
            return _("A hand is exactly five cards, and you have picked {given}.", given=len(picked))
        made = rank([name[:2] for name in picked])
        if made == rank([name[:2] for name in pieces]):
            return None
        return sentences(_("Those five make {hand}. There is a better choice.", hand=describe(made)), advice)

    return fault


def rising(hands: tuple[str, ...]) -> Fault:
    """Accepts all the hands, from the lowest to the highest."""

    def fault(picked: tuple[str, ...]) -> Message | None:
        if len(picked) < len(hands):
            return _("Tap all {total} hands, starting with the lowest.", total=len(hands))
        for place, (first, second) in enumerate(pairwise(map(rank, picked)), start=1):
            if first > second:
                told = _("Look at your numbers {place} and {following}: {higher} beats {lower}.")
                return told(place=place, following=place + 1, higher=describe(first), lower=describe(second))
        return None

    return fault


def who_wins(you: str, rival: str, board: str = "") -> dict[str, Answer]:
    """The answers "you", "rival" and "split", judged by the evaluator."""
    mine, theirs = rank(board + you), rank(board + rival)
    right = "you" if mine > theirs else "rival" if theirs > mine else "split"
    labels = {"you": _("I win"), "rival": _("My rival wins"), "split": _("We split the pot")}
    reason = why(max(mine, theirs), min(mine, theirs))
    return {key: Answer(label, None if key == right else reason) for key, label in labels.items()}


def seats(*roles: str) -> tuple[str, ...]:
    """Seats to pick from. Each role is "seat", "button" or "out"."""
    return tuple(f"{number}#{role}" for number, role in enumerate(roles))


def exactly(right: tuple[str, ...], advice: Message) -> Fault:
    return lambda picked: None if picked == right else advice


CLOCKWISE = _("To the left means clockwise, the way the arrow points.")
GAVE_UP = _("You folded, so you gave up this hand.")
