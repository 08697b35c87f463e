"""The rules of backgammon, on one card."""

from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import BACKGAMMON, BAR, CHECKERS, GAMMON, HOME, POINTS, SINGLE, START
from tablegames.core.reference import RulesCard
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")


def rules_card(game: Backgammon) -> RulesCard:
    stacks = [_("{men} on the {point}", men=START[point], point=point) for point in reversed(POINTS) if START[point]]
    cube = _(
        "Before rolling you may **double**, if the cube is in the middle or yours. Your rival drops, and "
        "loses the old stake, or takes and owns the cube."
    )
    match = _.plural(
        "The first to score wins the **match**.", "The first to {count} points wins the **match**.", game.match_to or 0
    )
    crawford = _(
        "When someone first comes within a point of that, the next game has no doubling (the **Crawford game**)."
    )
    return RulesCard(
        set_up=[
            _("Each side has {count} checkers: {stacks}.", count=CHECKERS, stacks=stacks),
            _("Your rival counts the points from the other end. Your **home** is your points 1 to {home}.", home=HOME),
            _("The doubling cube starts in the middle.") if game.cube else None,
            _("Throw one die each, again on a tie. The higher starts, and plays those two dice."),
        ],
        turn=[
            cube if game.cube else None,
            _("Roll two dice, and move toward your home. Each die is a move. A double gives four moves."),
            _("Two or more rival checkers **close** a point. Pass over it, but never land or pause on it."),
            _(
                "Land on a lone rival checker to **hit** it to the bar. It must enter, counting from its {far} "
                "point, before any other moves.",
                far=BAR - 1,
            ),
            _("Play as many dice as you can. If it is one or the other, play the larger."),
            _(
                "With all your checkers home, a die **bears off** from its point. If that is empty, move a higher"
                " checker, or with none, bear off the highest."
            ),
        ],
        scoring=[
            _("The first to bear off every checker wins {single} point.", single=SINGLE),
            _(
                "It is {gammon} (a **gammon**) if the loser has nothing off, and {backgammon} (a **backgammon**) "
                "if the loser is also on the bar or in the winner's home.",
                gammon=GAMMON,
                backgammon=BACKGAMMON,
            ),
            _("Multiply by the cube.") if game.cube else None,
            match if game.match_to else None,
            crawford if game.cube and (game.match_to or 0) > 1 else None,
        ],
    )
