"""Setting up poker dice: each player's dice in this round."""

from tablegames.core.text import Catalog, Words
from tablegames.poker_dice.draft import PokerDiceDraft
from tablegames.poker_dice.hands import DICE, FACES, THROWS, in_order, parts, shown
from tablegames.poker_dice.notation import MAX_ROUNDS
from tablegames.poker_dice.rules import PokerDice
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.editor import TO_PLAY, Field, Group, Key
from tablegames_widgets.board.trays import Tray, TrayEditor, marked
from tablegames_widgets.games.poker_dice import faces

_ = Catalog("tablegames_widgets.games.poker_dice")


def _dice(dice: str) -> list[Piece]:
    return [Piece(faces.die(face, 54), 54, 58, faces.NAMES[face]) for face in dice]


def _counting(most: int) -> dict[int, Words]:
    return {number: str(number) for number in range(1, most + 1)}


class PokerDiceEditor(TrayEditor[PokerDice, PokerDiceDraft]):
    draft_type = PokerDiceDraft
    how = _("Tap a + to choose a player, then tap faces to add. Tap a die on the table to take it off.")
    slot = (64, 66)

    def keys(self, narrow: bool) -> list[list[Key]]:
        return [[Key(face, _dice(face)[0]) for face in FACES]]

    def trays(self, narrow: bool) -> list[Tray]:
        draft, names = self.draft, self.seats()
        return [
            Tray(f"hand-{seat}", marked(names[seat], seat == draft.seat), _dice(draft.players[seat].dice), DICE)
            for seat in draft.order
        ]

    def put(self, tray: str, key: str) -> None:
        self.draft.add(int(tray[-1]), key)

    def take(self, tray: str, piece: str) -> None:
        player, at = self.draft.players[int(tray[-1])], int(piece)
        player.dice = player.dice[:at] + player.dice[at + 1 :]

    def fields(self) -> list[Group]:
        draft, rounds = self.draft, self.game.rounds
        table = [Field(draft, "seat", TO_PLAY, self.seats()), Field(draft, "first", _("Throws first"), self.seats())]
        if rounds > 1:
            table.append(Field(draft, "round", _("Round"), _counting(rounds)))
        groups = [Group(None, table)]
        for (seat, name), player in zip(self.seats().items(), draft.players, strict=True):
            fields = [Field(player, "throws", _("Throws"), _counting(THROWS))] if player.dice else []
            if seat == draft.seat and player.dice and player.throws > 1:
                holds = sorted((in_order(each) for each in parts(player.dice) if len(each) < DICE), key=len)
                offers = {each: shown(each) or _("none") for each in holds}
                fields.append(Field(draft, "held", _("Held last throw"), offers))
            if rounds > 1 or player.score:
                fields.append(Field(player, "score", _("Rounds won"), most=MAX_ROUNDS))
            groups.append(Group(name, fields))
        return groups


EDITOR = PokerDiceEditor
