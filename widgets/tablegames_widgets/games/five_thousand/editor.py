"""Setting up 5000: the dice on the table, and those set aside from each throw."""

from tablegames.core.text import Catalog
from tablegames.five_thousand.draft import FiveThousandDraft
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE
from tablegames_widgets.board.art import Piece
from tablegames_widgets.board.editor import TO_PLAY, Field, Group, Key
from tablegames_widgets.board.trays import Tray, TrayEditor
from tablegames_widgets.games.five_thousand import drawing

_ = Catalog("tablegames_widgets.games.five_thousand")
TABLE, MOST_POINTS = "table", 999_950


def _dice(faces: str) -> list[Piece]:
    return [Piece(drawing.die(face, 48), 48, 52, _("Die showing {face}", face=face)) for face in faces]


class FiveThousandEditor(TrayEditor[FiveThousand, FiveThousandDraft]):
    draft_type = FiveThousandDraft
    how = _("Tap a + to choose where dice go, then tap faces to add. Tap a die on the table to take it off.")
    slot = (58, 60)

    def keys(self, narrow: bool) -> list[list[Key]]:
        return [[Key(face, _dice(face)[0]) for face in "123456"]]

    def trays(self, narrow: bool) -> list[Tray]:
        draft = self.draft
        trays = [Tray(TABLE, _("Not set aside") if draft.has_kept else _("Just thrown"), _dice(draft.table), DICE)]
        for number, group in enumerate([*draft.aside, ""][:DICE]):
            trays.append(
                Tray(f"aside-{number}", _("Set aside from throw {number}", number=number + 1), _dice(group), DICE)
            )
        return trays

    def put(self, tray: str, key: str) -> None:
        if tray == TABLE:
            self.draft.table += key
        else:
            self.draft.aside.append("")
            self.draft.aside[int(tray[-1])] += key

    def take(self, tray: str, piece: str) -> None:
        draft, at = self.draft, int(piece)
        if tray == TABLE:
            draft.table = draft.table[:at] + draft.table[at + 1 :]
        else:
            group = draft.aside[int(tray[-1])]
            draft.aside[int(tray[-1])] = group[:at] + group[at + 1 :]

    def fields(self) -> list[Group]:
        draft = self.draft
        turn = [
            Field(draft, "seat", TO_PLAY, self.seats()),
            Field(draft, "carried", _("Earlier points this turn"), most=MOST_POINTS),
        ]
        if draft.aside and draft.table:
            turn.append(Field(draft, "has_kept", _("Dice have already been set aside from this throw")))
        seats = zip(self.seats().values(), draft.players, strict=True)
        scores = [Field(player, "score", name, most=MOST_POINTS) for name, player in seats]
        total = _("Points this turn: {points}", points=draft.points(self.game))
        return [Group(total, turn), Group(_("Banked points. Whoever has any has opened."), scores)]


EDITOR = FiveThousandEditor
