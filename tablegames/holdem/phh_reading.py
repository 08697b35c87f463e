"""Replays a PHH hand through the rules."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tablegames.core.errors import GAME_OVER, BadInput, IllegalMove
from tablegames.core.game import AnyGame
from tablegames.core.match import AnyMatch, Match
from tablegames.core.records import CUT_OFF, SEED, UNFINISHED, Entry, Fault, player
from tablegames.core.text import Catalog, Message, Words, verbatim
from tablegames.holdem.cards import printed, read_cards
from tablegames.holdem.dealer import with_blinds
from tablegames.holdem.phh_cards import RecordedCards
from tablegames.holdem.phh_fields import Act, Hand, read_fields, read_hand
from tablegames.holdem.pots import Result, settle, uncalled
from tablegames.holdem.rules import Holdem
from tablegames.holdem.state import CALL, CHECK, FOLD, MAX_CHIPS, MAX_PLAYERS, Kind, Move, Player, State

_ = Catalog("tablegames.records")
BETTING = ("f", "cc", "cbr")


class Replay:
    def __init__(self) -> None:
        self.match: AnyMatch = Match(Holdem(hands=1), seed=SEED)
        self.setup: str | None = None
        self.deals: list[str] = []
        self.board_dealt = 0
        """How many of the board's cards the record has dealt so far."""
        self.players: list[Words] = []
        self.result: Words = UNFINISHED
        self.comments: dict[int, str] = {}
        self.notes: list[Message] = []

    def entry(self, text: str, line: int | None) -> Entry:
        """Play one hand's text, and give its entry. `line` is where it starts, in a file of several."""
        fields: dict[str, Any] = {}
        try:
            fields = read_fields(text)
            self._name_players(fields)
            fault = self._play(read_hand(fields))
        except BadInput as error:
            fault = Fault.of(error, line=line)
        moves = self.match.moves
        return Entry(
            tags=fields,
            names=self.players or [player(None, seat) for seat in range(self.match.game.players)],
            replay=partial(_replay, self.match.game, self.setup, self.deals, moves),
            length=len(moves),
            result=self.result,
            error=fault,
            comments=self.comments,
            notes=self.notes,
        )

    def _name_players(self, fields: dict[str, Any]) -> None:
        names, stacks = (fields.get(key) for key in ("players", "starting_stacks"))
        named = dict(enumerate(names)) if isinstance(names, list) else {}
        count = min(len(stacks), 2 * MAX_PLAYERS) if isinstance(stacks, list) else 0
        self.players = [player(named.get(seat), seat) for seat in range(count)]

    def _play(self, hand: Hand) -> Fault | None:
        cards = RecordedCards(hand)
        (game, setup), deals = _table(hand), cards.deals()
        self.match, self.setup, self.deals = _replay(game, setup, deals, []), setup, deals
        if cards.unknown:
            note = _("The record does not give the cards of {names}. The ones shown are stand-ins.")
            self.notes.append(note(names=[self.players[seat] for seat in cards.unknown]))
        if hand.unknown_stacks:
            note = _("The record does not give the stacks of {names}. The ones shown are stand-ins.")
            self.notes.append(note(names=[self.players[seat] for seat in hand.unknown_stacks]))
        if hand.scale > 1:
            self.notes.append(_("Every amount is multiplied by {scale}, to make whole chips.", scale=hand.scale))
        moves = 0
        for act in hand.acts:
            try:
                self._act(act, hand.scale)
            except (BadInput, IllegalMove) as error:
                return Fault.of(error, number=moves + 1, move=act.text)
            moves += act.kind in BETTING
            if act.comment:
                self.comments[moves] = f"{self.comments.get(moves, '')} {act.comment}".strip()
        if not self.match.state.hand_over or len(self.match.state.board) > self.board_dealt:
            return self._break_off(hand)
        self._finish(hand, self._showdown(cards))
        return None

    def _break_off(self, hand: Hand) -> Fault | None:
        """End a hand that the record leaves unfinished. The match has dealt whatever cards were due."""
        match = self.match
        last = next((event.after for event in reversed(match.events) if event.move), match.state_at(0))
        behind = [
            (each.stack, each.stack + back) for each, back in zip(last.players, uncalled(last.players), strict=True)
        ]
        if any(chips not in behind[seat] for seat, chips in hand.finishing.items()):
            return Fault.of(CUT_OFF)
        if match.state.hand_over and match.moves:
            match.undo()
            self.notes.append(_("The last move is left out: it ends the betting, and the board is never completed."))
        elif len(match.state.board) > self.board_dealt:
            self.notes.append(_("The record stops before the next cards are dealt. The ones shown are stand-ins."))
        return None

    def _act(self, act: Act, scale: int) -> None:
        match, state = self.match, self.match.state
        if act.kind == "?":
            raise BadInput(_("This is not an action of no-limit hold'em by a player at this table."))
        if act.kind == "db":
            self.board_dealt += len(read_cards(act.cards))
            if self.board_dealt > len(state.board):
                raise BadInput(_("These cards are dealt when none are due."))
        if act.kind not in BETTING:
            return
        if state.hand_over or len(state.board) > self.board_dealt:
            # Some programs let the last player with chips check, though nobody is left to bet against.
            if act.kind == "cc" and state.able == (act.seat,) and len(state.contenders) > 1:
                return
            raise GAME_OVER.broken() if state.hand_over else BadInput(_("The next cards must be dealt first."))
        if act.seat != match.seat:
            raise BadInput(_("It is the turn of {name}.", name=self.players[state.turn]))
        # Over a short big blind, what other programs take for a small raise is here the call.
        called = state.players[act.seat].bet + state.to_call(act.seat)
        if act.kind == "cbr" and not max(each.bet for each in state.players) < act.amount * scale == called:
            match.play(Move(Kind.RAISE if state.level else Kind.BET, int(act.amount * scale)))
        else:
            match.play(FOLD if act.kind == "f" else CALL if state.to_call(act.seat) else CHECK)

    def _showdown(self, cards: RecordedCards) -> Result:
        """The record's result. These rules show every hand, so a mucked one that would win is given worse cards."""
        match, result = self.match, settle(self.match.state, cards.given_up)
        if winning := [seat for seat in sorted(cards.given_up) if match.scores[seat] > result.stacks[seat]]:
            self.deals = cards.deals(withheld=winning)
            self.match = _replay(match.game, self.setup, self.deals, match.moves)
        note = _("{name} mucks {cards}, and a mucked hand cannot win. The cards shown are stand-ins.")
        known = (seat for seat in winning if seat not in cards.unknown)
        self.notes += [note(name=self.players[seat], cards=printed(cards.private[seat])) for seat in known]
        if self.match.scores != result.stacks:
            self.notes.append(_("The replay shows every hand, and so pays a player who gave up the pot in the record."))
        return result

    def _finish(self, hand: Hand, result: Result) -> None:
        gains = [
            verbatim("{name} {gain:+}", name=name, gain=(end - start) / hand.scale)
            for name, start, end in zip(self.players, hand.stacks, result.stacks, strict=True)
            if end > start
        ]
        self.result = verbatim("{gains}", gains=gains) if gains else _("nobody gains")
        # Programs differ on who gets the chips left over from a split pot.
        odd_chips = sum(award.pot.chips % len(award.winners) for award in result.awards)
        gaps = {seat: result.stacks[seat] - chips for seat, chips in hand.finishing.items()}
        winners = {seat for award in result.awards for seat in award.winners}
        for seat, gap in gaps.items():
            if abs(gap) > (odd_chips if seat in winners else 0):
                problem = _("The record leaves {name} with {recorded} chips, but the rules give {due}.")
                recorded, due = float(hand.finishing[seat] / hand.scale), result.stacks[seat] / hand.scale
                message = problem(name=self.players[seat], recorded=recorded, due=due)
                # A site may keep a small share of the pot.
                kept = 0 < sum(gaps.values()) <= sum(award.pot.chips for award in result.awards) / 10
                if not (kept and gap > 0 and seat in winners):
                    raise BadInput(message)
                self.notes.append(message)


def _table(hand: Hand) -> tuple[Holdem, str | None]:
    """The rules for a hand, and its position where their options cannot give it."""
    chips = tuple(min(each, MAX_CHIPS) for each in hand.stacks)
    stacks, antes = (each[0] if len(set(each)) == 1 else each for each in (chips, hand.antes))
    small, big = (min(each, MAX_CHIPS) for each in hand.blinds)
    game = Holdem(players=len(chips), stacks=stacks, antes=antes, blinds=(small, big), hands=hand.number)
    seated = State(
        tuple(map(Player, hand.stacks)), len(chips) - 1, hand.blinds, hand.blinds[1], hand.number, (), hand.lone_blind
    )
    start = with_blinds(seated, hand.antes, dead_antes=hand.dead_antes)
    return game, None if start == game.start() else game.write_position(start)


def _replay(game: AnyGame, setup: str | None, deals: Sequence[str], moves: Sequence[Move]) -> AnyMatch:
    match = Match(game, position=setup, seed=SEED, chance=deals)
    for move in moves:
        match.play(move)
    return match
