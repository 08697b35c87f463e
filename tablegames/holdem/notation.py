"""Moves such as `raise 120`, and positions.

A position is the table and then each seat, with `|` between them:

    hand 3 button 2 blinds 5/10 board 2h7hJc | 940 AhKh paid 20 bet 40 | 980 QsQc paid 20 | 1000 folded | 0

The table's words are all optional:

    hand N        the number of the hand, from 1
    button N      its seat, from 0; by default the last seat with chips
    blinds S/B    the blinds now; by default, what the options make them in that hand. With -/B there is no small
                  blind, and the big one is on the button's left
    board CARDS   three, four or five cards, written together
    step N        the least that a raise adds, where the bets on the table do not show it

A seat is its stack, and then any of:

    CARDS         its two cards, written together; left out, they are dealt
    paid N        what it put in the pot before this round
    ante N        an ante that the others need not match
    blind N, called N, bet N, raised N, checked, folded
                  its last action in this round, and its whole bet in this round; the last two take an N
                  if the seat has a bet out, as a big blind who checks does

A stack of 0 is all-in if the seat has put chips in, and otherwise out of the game. Whose turn it is follows from the
actions. With no board, no action and no chips put in, the hand starts from its antes and blinds, so `500 | 300 | 200`
is a position. One whose betting is over goes on to the next cards, or to the showdown.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from tablegames.core.errors import BadInput, quoted
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog
from tablegames.holdem.cards import distinct, read_board, read_hand
from tablegames.holdem.state import (
    MAX_AMOUNT,
    MAX_CHIPS,
    MAX_HANDS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Action,
    Kind,
    Move,
    Player,
    State,
)
from tablegames.holdem.view import STREETS

_ = Catalog("tablegames.holdem")
_TABLE_WORDS = ("hand", "button", "blinds", "board", "step")
_SEAT_WORDS = ("paid", "ante", *Action)


def read_move(text: str) -> Move:
    spelled = " ".join(text.lower().split())
    if re.fullmatch(r"all ?-? ?in", spelled):
        return Move(Kind.ALL_IN)
    if spelled in (Kind.FOLD, Kind.CHECK, Kind.CALL):
        return Move(Kind(spelled))
    if found := re.fullmatch(r"(bet|raise) ?(?:to ?)?(.*)", spelled):
        return Move(Kind(found[1]), _chips(found[2]))
    problem = _("{text} is not a hold'em move. The moves are fold, check, call, bet 40, raise 120 and all-in.")
    raise BadInput(problem(text=quoted(text)))


def _chips(text: str) -> int:
    if not text:
        raise BadInput(_("A number of chips is missing. Write it as in bet 40."))
    if not re.fullmatch(r"[0-9]+", text):
        raise BadInput(_("Chips are counted in whole numbers, and {text} is not a whole number.", text=quoted(text)))
    if len(text) > 30:
        raise BadInput(_("The number {text} is too large.", text=quoted(text)))
    return int(text)


def write_position(state: State) -> str:
    small = "-" if state.lone_blind else state.blinds[0]
    table = f"hand {state.hand} button {state.button} blinds {small}/{state.blinds[1]}"
    if state.board:
        table += f" board {''.join(state.board)}"
    if state.step != _evident_step(state):
        table += f" step {state.step}"
    return " | ".join([table, *map(_write_seat, state.players)])


def _write_seat(player: Player) -> str:
    words = [str(player.stack), "".join(player.cards)]
    words += [f"{word} {chips}" for word, chips in (("ante", player.ante), ("paid", player.paid)) if chips]
    return " ".join(filter(None, [*words, player.action, str(player.bet or "")]))


def _evident_step(state: State) -> int:
    """The gap between the two highest bets, which is the last raise unless a short all-in came after it."""
    floor = 0 if state.board else state.blinds[1]
    below = max((player.bet for player in state.players if floor < player.bet < state.level), default=floor)
    return max(state.blinds[1], state.level - below)


def split_position(text: str) -> tuple[str, list[str]]:
    """The table's part, and each seat's."""
    parts = [part.strip() for part in re.sub(r"\s*/\s*", "/", text.lower()).split("|")]
    table = "" if parts[0][:1].isdigit() else parts.pop(0)
    if not MIN_PLAYERS <= len(parts) <= MAX_PLAYERS:
        problem = _("{text} is not a hold'em position. Write 2 to 9 seats, as in: button 1 | 500 AsKd | 300 7h7c.")
        raise BadInput(problem(text=quoted(text)))
    return table, parts


def read_position(text: str, blinds_in: Callable[[int, int], tuple[int, int]]) -> State:
    """The state that a text describes. `blinds_in` gives the blinds for a hand's number and the chips in play."""
    table_text, seat_texts = split_position(text)
    table, players = _fields(table_text.split(), _TABLE_WORDS), tuple(map(_read_seat, seat_texts))
    seats = [seat for seat, player in enumerate(players) if player.chips]
    if len(seats) < MIN_PLAYERS:
        raise BadInput(_("A hand needs two players with chips."))
    chips = read_whole("chips", sum(player.chips for player in players), 1, MAX_PLAYERS * MAX_CHIPS)
    hand = _number(table, "hand", 1, MAX_HANDS) or 1
    button = _number(table, "button", 0, len(players) - 1) if "button" in table else seats[-1]
    if button not in seats:
        raise BadInput(_("The button is on seat {seat}, which is out of the game.", seat=button))
    blinds = _read_blinds(table["blinds"]) if "blinds" in table else blinds_in(hand, chips)
    lone_blind = table.get("blinds", "").startswith("-/")
    state = State(players, button, blinds, blinds[1], hand, read_board(table.get("board", "")), lone_blind)
    _check_cards(state)
    _check_bets(state)
    return replace(state, step=_number(table, "step", blinds[1], MAX_AMOUNT) or _evident_step(state))


def _fields(words: list[str], known: tuple[str, ...], first: str | None = None) -> dict[str, str]:
    """Each known word with the text that follows it. Text before any of them is filed under `first`."""
    found: dict[str, list[str]] = {}
    key = first
    for word in words:
        if word in known and word in found:
            raise BadInput(_("The position says {word} twice in one place.", word=quoted(word)))
        if word in known:
            key, found[word] = word, []
        elif key is None:
            raise BadInput(_("{word} has no meaning here. Use {known:or}.", word=quoted(word), known=known))
        else:
            found.setdefault(key, []).append(word)
    return {word: " ".join(following) for word, following in found.items()}


def _number(fields: dict[str, str], word: str, low: int = 0, high: int = MAX_AMOUNT) -> int:
    """The number after a word, or 0 if the word is absent."""
    if word not in fields:
        return 0
    text = fields[word]
    return read_whole(word, int(text) if re.fullmatch(r"[0-9]{1,30}", text) else text, low, high)


def _read_blinds(text: str) -> tuple[int, int]:
    small, _slash, big = text.partition("/")
    top = _number({"blinds": big}, "blinds", 1)
    return 0 if small == "-" else _number({"blinds": small}, "blinds", 0, top), top


def _read_seat(text: str) -> Player:
    stack, *words = text.split() or [""]
    fields = _fields(words, _SEAT_WORDS, first="cards")
    actions = [action for action in Action if action in fields]
    if len(actions) > 1:
        raise BadInput(_("A seat has one last action, but {text} has more.", text=quoted(text)))
    action = actions[0] if actions else None
    if action is None or (action in (Action.CHECKED, Action.FOLDED) and not fields[action]):
        bet = 0
    else:
        bet = _number(fields, action, 1)
    cards = read_hand(fields["cards"]) if "cards" in fields else ()
    player = Player(_chips(stack), cards, _number(fields, "ante"), _number(fields, "paid"), bet, action)
    if not player.chips and (cards or action):
        raise BadInput(_("A seat with no chips is out of the game, so it has no cards and no action."))
    if action is Action.FOLDED and not player.stack:
        raise BadInput(_("A player who is all-in cannot have folded."))
    return player


def _check_cards(state: State) -> None:
    if len(state.board) not in STREETS:
        raise BadInput(
            _("The board is dealt as three cards, then four, then five; not {given}.", given=len(state.board))
        )
    distinct([*state.board, *(card for player in state.players for card in player.cards)])


def _check_bets(state: State) -> None:
    if not state.contenders:
        raise BadInput(_("Everyone has folded, but the last player left would have won."))
    contenders = [state.players[seat] for seat in state.contenders]
    if max(player.staked for player in state.players) > max(player.staked for player in contenders):
        raise BadInput(_("A player who folded cannot have put in more than everyone still in the hand."))
    paid = max(player.paid for player in state.players)
    if any(player.paid < paid and (player.stack or player.bet) for player in contenders):
        raise BadInput(_("Everyone still in must have paid the same before this round, unless they were all-in."))
