"""The pictures of the explorations of 5000."""

from tablegames.core.exploration import AnyExploration
from tablegames.core.odds import throws
from tablegames.core.text import Catalog, Words, sentences, verbatim
from tablegames.five_thousand.explorations.habits import CautiousOrBold, DueForLuck
from tablegames.five_thousand.explorations.throws import BustChance, ThrowOrBank, TurnsToOpen
from tablegames.five_thousand.habits import Duel
from tablegames.five_thousand.rules import FiveThousand
from tablegames.five_thousand.scoring import DICE, keeps
from tablegames.five_thousand.turns import Throw, Turn
from tablegames_widgets.board import art
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Box, Scene
from tablegames_widgets.games.five_thousand.drawing import FADED, die, number, score_plate

_ = Catalog("tablegames_widgets.games.five_thousand")
MOST_ROWS = 5


def one_throw(bust: BustChance, throw: Throw) -> Scene:
    return one_turn(bust, (throw,))


def one_turn(_exploration: AnyExploration, turn: Turn) -> Scene:
    """A row for each of a turn's last throws. The dice that were set aside have a rim."""
    shown = turn[-MOST_ROWS:]
    label = _("Throws: {throws}.", throws=["-".join(throw.dice) for throw in shown])
    scene = Scene(400, 48 * len(shown) + 40, label)
    scene.back(art.table(scene.width, scene.height))
    for row, throw in enumerate(shown):
        y, kept = 43 + 48 * row, list(throw.kept)
        for place, face in enumerate(throw.dice):
            x, taken = 48 + 48 * place, face in kept
            if taken:
                kept.remove(face)
                scene.back(Box.around(x, y + 1, 42, 43).rect(rx=9, fill=art.GOLD))
            scene.piece(face, x, y, die(face, 35, dim=not taken), rolled=True)
        total = number(throw.total) if throw.total else _("Bust")
        scene.back(art.text(total, 378, y, 18, anchor="end", bold=True))
    return scene


def last_turns(_exploration: AnyExploration, turns: tuple[Turn, ...]) -> Scene:
    """The last throw of each of the last few turns, with the turn's number and its result."""
    first = max(0, len(turns) - MOST_ROWS)
    results: list[Words] = [number(turn[-1].total) if turn[-1].total else _("Bust") for turn in turns[first:]]
    scene = Scene(400, 38 * len(results) + 62, _("How the last turns ended: {results}.", results=results))
    scene.back(art.table(scene.width, scene.height))
    scene.back(art.text(_("The last throw of each turn"), scene.width / 2, 28, 16, FADED))
    for row, (turn, result) in enumerate(zip(turns[first:], results, strict=True)):
        y, last = 60 + 38 * row, turn[-1]
        scene.back(art.text(_("Turn {number}", number=first + row + 1), 24, y, 16, FADED, anchor="start"))
        for place, face in enumerate(last.dice):
            scene.piece(face, 124 + 34 * place, y, die(face, 28, dim=not last.total), rolled=True)
        scene.back(art.text(result, 378, y, 17, anchor="end", bold=True))
    return scene


def enough_to_bank(habits: CautiousOrBold, _narrow: bool) -> Scene:
    """For each player, the least throw that would make them stop."""
    rows = [
        (_("You bank from {points}, as with:", points=habits.target), least_keep(habits.target)),
        (_("Your rival banks from {points}, as with:", points=habits.rival), least_keep(habits.rival)),
    ]
    scene = Scene(400, 200, sentences(*(verbatim("{words} {dice}.", words=a, dice="-".join(b)) for a, b in rows)))
    scene.back(art.table(scene.width, scene.height))
    for row, (words, dice) in enumerate(rows):
        top = 30 + 84 * row
        scene.back(art.text(words, 200, top, 16, bold=True))
        for place, face in enumerate(dice):
            scene.piece(face, 200 + 52 * (place - (len(dice) - 1) / 2), top + 40, die(face, 44))
    return scene


def least_keep(target: int) -> str:
    enough = (keep for throw in throws(DICE) for keep in keeps(throw, True) if keep.points >= target)
    return min(enough, key=lambda keep: (keep.points, len(keep.dice))).dice


def final_scores(_habits: CautiousOrBold, duel: Duel) -> Scene:
    names, goal = (_("You"), _("Your rival")), FiveThousand().goal
    scene = Scene(400, 104, _("Final scores: {scores}.", scores=list(duel.scores)))
    scene.back(art.table(scene.width, scene.height))
    for seat, (name, score) in enumerate(zip(names, duel.scores, strict=True)):
        box = Box(24 + 182 * seat, 24, 170, 58)
        scene.back(score_plate(box, name, number(score), score / goal, on_turn=seat == duel.winner))
    return scene


PICTURES: PicturesByType = {
    BustChance: Pictures(trial=one_throw),
    ThrowOrBank: Pictures(trial=one_turn),
    TurnsToOpen: Pictures(trial=last_turns),
    CautiousOrBold: Pictures(trial=final_scores, question=enough_to_bank),
    DueForLuck: Pictures(trial=last_turns),
}
