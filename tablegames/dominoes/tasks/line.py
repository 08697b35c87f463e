"""Tasks about one turn: laying a tile, drawing and passing."""

from tablegames.core.tasks import Answer, PlayTask, Question, turn_is_over
from tablegames.core.text import Catalog
from tablegames.dominoes.tasks.builders import CHOICE_RULE, LAY, leaves_ends, line_has

_ = Catalog("tablegames.dominoes")
MATCH_RULE = _("A tile joins an end of the line, with equal numbers touching.")
DRAW_RULE = _("If no tile of yours fits, draw one from the stock.")
PLAY_RULE = _("If a tile of yours fits, you must lay it.")
ENDS_ARE = _("The ends are {left} and {right}.")

MATCHING = (
    PlayTask(
        id="match",
        rule=_(
            "Be first to lay all your **tiles**. On your turn, lay one at either **end** of the line, so that equal "
            "numbers touch."
        ),
        prompt=_("Tap your 6-3, at the bottom. Then tap the space next to the 6 on the table. Dragging works too."),
        setup={"position": "6-3 2-1 / 5-5 4-0 1-1; line 4-6"},
        goal=line_has(2),
        miss=MATCH_RULE,
        hints=(MATCH_RULE, ENDS_ARE(left=4, right=6), LAY(tile="6-3", number=6)),
        praise=_("Six touches six. That end of the line is now a 3."),
        solution=("6-3",),
        mistake=("6-3 left",),
    ),
    PlayTask(
        id="other-end",
        rule=_("Your own tiles are your **hand**. Each half of a tile has 0 to 6 spots, called **pips**."),
        prompt=_("Your rival has just played on the right. Find a tile that you can lay, and its place."),
        setup={"position": "6-1 5-2 4-0 / 5-5 1-1 2-0; line [2-6] 6-3*"},
        goal=line_has(3),
        miss=MATCH_RULE,
        hints=(_("You may play at either end of the line."), ENDS_ARE(left=2, right=3), LAY(tile="5-2", number=2)),
        praise=_("The line grows at both ends, and both belong to everyone."),
        solution=("2-5",),
        mistake=("5-2 right",),
    ),
    PlayTask(
        id="covered-half",
        rule=_(
            "Only the two ends are open: a half that touches another tile is covered. A half with no pips is a "
            "**blank**."
        ),
        prompt=_("All your tiles share a number with the line, but only one can be laid. Lay it."),
        setup={"position": "6-2 4-3 5-0 3-2 / 5-5 1-1 2-0; line 1-4 [4-6] 6-3 3-0"},
        goal=line_has(5),
        miss=MATCH_RULE,
        hints=(
            _("Only the two ends are open. Every other half is covered."),
            ENDS_ARE(left=1, right=0),
            LAY(tile="5-0", number=0),
        ),
        praise=_("A blank is a number like any other: it matches only a blank."),
        solution=("0-5",),
        mistake=("6-2 beside 6-4",),
    ),
    PlayTask(
        id="corner",
        prompt=_("This line has turned corners to stay on the table. Follow it to its ends, and lay a tile."),
        setup={"position": "6-0 5-3 4-1 / 3-3 1-1 0-0; line 2-0 0-3 3-1 1-5 5-4 4-6 [6-6] 6-2 2-5 5-0 0-1 1-6 6-3 3-4"},
        goal=line_has(15),
        miss=MATCH_RULE,
        hints=(_("A corner is not an end."), ENDS_ARE(left=2, right=4), LAY(tile="4-1", number=4)),
        praise=_("However it bends, the line has just two ends."),
        solution=("4-1",),
        mistake=("6-0 beside 6-1",),
    ),
)

DOUBLES = (
    PlayTask(
        id="lay-double",
        rule=_("A **double** has the same number on both halves. It lies crosswise."),
        prompt=_("Lay the double that fits, and see how it lies."),
        setup={"position": "5-5 3-3 6-0 / 4-4 1-1 2-0; line [2-5] 5-3"},
        goal=line_has(3),
        miss=MATCH_RULE,
        hints=(_("A double must match an end too."), ENDS_ARE(left=2, right=3), LAY(tile="3-3", number=3)),
        praise=_("It lies crosswise, and that end is still a 3."),
        solution=("3-3",),
        mistake=("5-5 right",),
    ),
    PlayTask(
        id="no-branches",
        rule=_("A double opens no new ends: the line always has just two."),
        prompt=_("The 6-6 sticks out above and below the line. Can your 6-1 go there? Try it, then lay a tile."),
        setup={"position": "6-1 6-0 4-3 / 4-4 1-1 2-0; line 2-6 [6-6] 6-5 5-4"},
        goal=line_has(5),
        miss=MATCH_RULE,
        hints=(_("A double opens no new ends."), ENDS_ARE(left=2, right=4), LAY(tile="4-3", number=4)),
        praise=_("The line runs through a double. It never branches."),
        solution=("4-3",),
        mistake=("6-1 beside 6-6",),
    ),
    PlayTask(
        id="fits-both",
        rule=_("When a tile fits both ends, you choose where it goes. Its other half becomes the new end."),
        prompt=_("Your 5-2 fits both ends. Lay it so that both ends show a 5."),
        setup={"position": "5-2 6-0 1-1 / 4-3 3-1 0-0; line 2-4 [4-4] 4-5"},
        goal=leaves_ends(5, 5),
        miss=_("You covered the 5, so both ends show a 2."),
        hints=(CHOICE_RULE, _("Cover the number that you do not want."), LAY(tile="5-2", number=2)),
        praise=_("One tile, two different moves. Now your rival needs a 5."),
        solution=("2-5",),
        mistake=("5-2",),
    ),
    PlayTask(
        id="keep-an-end",
        prompt=_("Lay a tile so that every tile left in your hand fits the line."),
        setup={"position": "6-1 4-1 1-0 / 4-2 5-5 0-0; line 1-3 [3-3] 3-6"},
        goal=lambda match: turn_is_over(match) and len(match.state.line.fitting(match.state.hands[0])) == 2,
        miss=_("Now a tile of yours fits neither end. Keep open the number that you hold most."),
        hints=(CHOICE_RULE, _("All your tiles have a 1."), LAY(tile="6-1", number=6)),
        praise=_("Leave open the numbers that you hold, and you will seldom be stuck."),
        solution=("6-1",),
        mistake=("1-6",),
    ),
)

NOTHING_FITS = "5-1 4-0 / 6-4 1-1 2-0; line 3-6 [6-6] 6-2"
NO_STOCK = "line 3-6 [6-6] 6-2 2-2; stock none"

STUCK = (
    PlayTask(
        id="draw",
        rule=_("If no tile of yours fits, **draw** one from the **stock**: the spare tiles that lie face down."),
        prompt=_("None of your tiles fits. Tap the stock to draw one."),
        setup={"position": NOTHING_FITS, "chance": ["5-4"]},
        goal=turn_is_over,
        miss=DRAW_RULE,
        hints=(DRAW_RULE, _("The stock is the row of face-down tiles just above your hand."), _("Tap the stock.")),
        praise=_("The 5-4 does not fit either. You keep it, and your turn ends."),
        solution=("draw",),
        mistake=("pass",),
    ),
    PlayTask(
        id="draw-and-lay",
        rule=_("If the tile that you draw fits, you lay it in the same turn."),
        prompt=_("You are stuck again. Play your whole turn."),
        setup={"position": NOTHING_FITS, "chance": ["4-3"]},
        goal=line_has(4),
        miss=PLAY_RULE,
        hints=(DRAW_RULE, _("If the new tile fits, lay it at once."), _("Draw, then lay the 4-3 against the open 3.")),
        praise=_("A drawn tile that fits is laid in the same turn."),
        solution=("draw", "3-4"),
        mistake=("draw", "draw"),
    ),
    Question(
        id="draw-only-one",
        rule=_("You draw only one tile in a turn. If it does not fit, it stays in your hand."),
        prompt=_("You drew the 5-0, and it does not fit. What happens now?"),
        setup={"position": NOTHING_FITS, "chance": ["5-0"]},
        played=("draw",),
        answers={
            "again": Answer(_("I draw until a tile fits"), _("Some families do, but here you draw only one tile.")),
            "keep": Answer(_("I keep it, and my turn ends")),
            "back": Answer(_("I put it back"), _("A drawn tile stays in your hand until you can lay it.")),
        },
        hints=(_("You draw one tile in a turn."), _("Tiles never go back to the stock."), _("Keep it, and wait.")),
        praise=_("One tile a turn, whether it fits or not."),
        solution=("keep",),
        mistake=("again",),
    ),
    PlayTask(
        id="no-free-draw",
        rule=_("If a tile of yours fits, you must play."),
        prompt=_("It would be nice to have more tiles to choose from. May you draw now? Play your turn."),
        setup={"position": "5-1 4-0 6-5 3-0 1-1 / 6-4 4-4 2-0; line 3-6 [6-6] 6-2"},
        goal=line_has(4),
        miss=PLAY_RULE,
        hints=(PLAY_RULE, ENDS_ARE(left=3, right=2), LAY(tile="3-0", number=3)),
        praise=_("The stock is only for a player who is stuck."),
        solution=("3-0",),
        mistake=("draw",),
    ),
    PlayTask(
        id="pass",
        rule=_("When the stock is empty and no tile of yours fits, you **pass**: you miss that turn."),
        prompt=_("The stock has run out. Play your turn."),
        setup={"position": f"5-1 4-0 6-5 / 6-4 1-1 2-0; {NO_STOCK}"},
        goal=turn_is_over,
        miss=PLAY_RULE,
        hints=(_("With no tile that fits and no stock, you pass."), ENDS_ARE(left=3, right=2), _("Press Pass.")),
        praise=_("You miss this turn only. The ends may suit you next time."),
        solution=("pass",),
        mistake=("draw",),
    ),
    PlayTask(
        id="no-free-pass",
        prompt=_("The stock is still empty, but your hand is different. Play your turn."),
        setup={"position": f"5-1 4-0 6-5 4-2 0-0 / 6-4 1-1 2-0; {NO_STOCK}"},
        goal=line_has(5),
        miss=PLAY_RULE,
        hints=(PLAY_RULE, ENDS_ARE(left=3, right=2), LAY(tile="4-2", number=2)),
        praise=_("You may never pass to save a tile for later."),
        solution=("2-4",),
        mistake=("pass",),
    ),
)
