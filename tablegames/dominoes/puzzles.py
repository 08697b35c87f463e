"""The themes of the dominoes puzzles. An answer is exact, or far ahead over ten times the coach's deals."""

from collections.abc import Hashable

from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle, Puzzles, Theme, last_move
from tablegames.core.text import Catalog, Message, sentences
from tablegames.dominoes.strategy import reason_for

_ = Catalog("tablegames.dominoes")

BEST_LAY = _("Make the lay that gives you the best chance to win the hand.")


class DominoesPuzzles(Puzzles):
    themes = (
        Theme(
            "fits",
            _("Which tile fits?"),
            _("Only one of your tiles may be laid. Lay it."),
            _("Look at the open number at each end of the line."),
            rules=("ends-must-match",),
        ),
        Theme(
            "lead",
            _("The lead"),
            _("You start. Lay the tile that must lead."),
            _("The highest double leads. With no double, the heaviest tile does."),
            rules=("highest-double-leads",),
        ),
        Theme(
            "stuck",
            _("Lay, draw or pass?"),
            _("Only one thing is allowed here: a lay, a draw or a pass. Do it."),
            _("Lay if you can. If you cannot, draw. Pass only when the stock is empty."),
            rules=("must-play", "must-draw", "stock-empty"),
        ),
        Theme(
            "shut-out",
            _("Shut them out"),
            _("Lay a tile so that no tile which you cannot see fits either end."),
            _("Each number is on seven tiles. Count those in the line and in your hand."),
        ),
        Theme(
            "shed-the-double",
            _("The awkward double"),
            BEST_LAY,
            _("A double fits one number only, so it may get no other chance."),
        ),
        Theme("keep-a-way", _("Keep a way open"), BEST_LAY, _("Leave ends that your other tiles fit.")),
        Theme(
            "endgame",
            _("Count it out"),
            _("The stock is empty, so you can work out your rival's tiles. Find the lay that wins."),
            _("Your rival holds every tile that you cannot see."),
        ),
    )

    def outcome(self, match: AnyMatch) -> Hashable:
        """The hand and the ends that a move leaves. Where both ends show one number, either will do."""
        last = last_move(match)
        return frozenset(last.after.hands[last.seat]), tuple(sorted(last.after.line.ends)), last.after.drawing

    def reason(self, puzzle: Puzzle, solved: AnyMatch) -> Message:
        first = solved.events[0]
        view = solved.game.view(first.before, first.seat)
        if puzzle.theme in ("fits", "stuck") and len(first.after.line.tiles) > len(view.line.tiles):
            return _(
                "It is your only tile with a {ends:or}, and a tile that fits must be laid.",
                ends=sorted(set(view.line.ends)),
            )
        if puzzle.theme == "endgame":
            return _("Your rival holds {tiles}. After this lay you win against any defence.", tiles=view.unseen)
        odds = _("You win about {best:.0%} of hands this way, and {second:.0%} with the next best.")
        return sentences(reason_for(view, solved.moves[0]), odds(**puzzle.facts) if puzzle.facts else None)


PUZZLES = DominoesPuzzles
