"""Tasks on steps, jumps and compulsory captures."""

from tablegames.checkers.tasks.builders import (
    CHOICE_RULE,
    GO_ON_RULE,
    JUMP_RULE,
    MOVE,
    NO_CAPTURE,
    STEP_RULE,
    USE,
    is_safe,
    leaves_white,
    reaches,
)
from tablegames.core.tasks import PlayTask, once_over, turn_is_over
from tablegames.core.text import Catalog

_ = Catalog("tablegames.checkers")
FIRST_STEPS = (
    PlayTask(
        id="step",
        rule=_(
            "The aim is to take all your rival's pieces. Each piece is a **man**, and steps one square diagonally "
            "forward, to an empty dark square."
        ),
        prompt=_("You are Black. Tap your man, then a dark square diagonally in front of it. Dragging works too."),
        setup={"position": "B:W29:B11"},
        goal=turn_is_over,
        miss=STEP_RULE,
        hints=(STEP_RULE, USE(square=11), MOVE(start=11, end=15)),
        praise=_("That is a move: one square, diagonally forward."),
        solution=("11-15",),
        mistake=("11-f5",),
    ),
    PlayTask(
        id="walk",
        rule=_("The players take turns, one move each. A man never goes back. The dark squares are numbered 1 to 32."),
        prompt=_("Walk your man to square 18 in three moves. White moves in between."),
        setup={"position": "B:W29:B7"},
        goal=reaches(18),
        flags=("18",),
        miss=_("Your man went past square 18, and a man can never come back."),
        replies=("29-25", "25-21"),
        hints=(STEP_RULE, _("Each step goes left or right. Work backward from square 18."), _("Go by 10 and 14.")),
        praise=_("Men zigzag up the board, a row at a time."),
        solution=("7-10", "10-14", "14-18"),
        mistake=("7-11", "11-16", "16-20"),
    ),
    PlayTask(
        id="only-forward",
        prompt=_("Put a man on square 15. Only one of your three can get there now."),
        setup={"position": "B:W29:B8,10,19"},
        goal=reaches(15),
        flags=("15",),
        miss=_("That is a legal step, but not to square 15."),
        hints=(STEP_RULE, USE(square=10), MOVE(start=10, end=15)),
        praise=_("One man was too far away, and another would have had to go back."),
        solution=("10-15",),
        mistake=("19-15",),
    ),
)

JUMPS = (
    PlayTask(
        id="jump",
        rule=_(
            "To **capture** a rival piece next to yours, **jump** diagonally over it to the square just behind. It "
            "leaves the board."
        ),
        prompt=_("Capture the white man next to yours."),
        setup={"position": "B:W15,29:B10"},
        goal=leaves_white(1),
        miss=NO_CAPTURE,
        hints=(JUMP_RULE, _("Look at the square behind the man on 15."), MOVE(start=10, end=19)),
        praise=_("You jump over a piece, never onto it, and it leaves the board."),
        solution=("10x19",),
        mistake=("10-15",),
    ),
    PlayTask(
        id="blocked-jump",
        rule=_(
            "A jump must land on an empty square. A piece with another right behind it cannot be captured from that "
            "side."
        ),
        prompt=_("Two white men touch yours. Capture the one that has nobody behind it."),
        setup={"position": "B:W14,15,19:B10"},
        goal=leaves_white(2),
        miss=NO_CAPTURE,
        hints=(JUMP_RULE, _("The man on 19 protects the man on 15."), MOVE(start=10, end=17)),
        praise=_("A piece with another right behind it cannot be jumped."),
        solution=("10x17",),
        mistake=("10x19",),
    ),
    PlayTask(
        id="not-your-own",
        rule=_("You may jump over rival pieces only, never over your own."),
        prompt=_("Several jumps seem to be open. Find the real one."),
        setup={"position": "B:W16,29:B6,10,11"},
        goal=leaves_white(1),
        miss=NO_CAPTURE,
        hints=(_("You may jump rival pieces only."), USE(square=11), MOVE(start=11, end=20)),
        praise=_("Your own pieces block you: they cannot be jumped."),
        solution=("11x20",),
        mistake=("6x15",),
    ),
    PlayTask(
        id="no-backward-capture",
        rule=_("A man captures as it steps: forward only."),
        prompt=_("Your man stands between two white men. Capture the one that it is allowed to."),
        setup={"position": "B:W14,23,29:B18"},
        goal=leaves_white(2),
        miss=NO_CAPTURE,
        hints=(_("A man captures forward only."), _("The man on 14 is behind you."), MOVE(start=18, end=27)),
        praise=_("Once a rival is behind your man, it is safe from that man."),
        solution=("18x27",),
        mistake=("18x9",),
    ),
)

COMPULSORY_CAPTURES = (
    PlayTask(
        id="must-capture",
        rule=_("If you can capture, you must. No plain step is allowed on that turn."),
        prompt=_("Try a plain step with the man on 5. Then make the only legal move."),
        setup={"position": "B:W16,30:B5,6,12"},
        goal=leaves_white(1),
        miss=NO_CAPTURE,
        hints=(_("When you can capture, you must."), USE(square=12), MOVE(start=12, end=19)),
        praise=_("If your pieces ever seem frozen, look for a capture."),
        solution=("12x19",),
        mistake=("5-9",),
    ),
    PlayTask(
        id="double-jump",
        rule=_(
            "If the piece that has just captured can jump again, it must, until it cannot. It may change direction, "
            "and it is all one move."
        ),
        prompt=_("Capture two men in one move. Tap each square where you land, or just the last."),
        setup={"position": "B:W14,22,32:B2,9"},
        goal=leaves_white(1),
        miss=NO_CAPTURE,
        hints=(GO_ON_RULE, USE(square=9), _("Jump to 18, then turn and jump to 25.")),
        praise=_("Both jumps are one move, and you may not stop halfway."),
        solution=("9x18", "18x25"),
        mistake=("9x18", "2-6"),
    ),
    PlayTask(
        id="choose-more",
        rule=_("When you have several captures, the choice is yours. It need not be the one that takes most."),
        prompt=_("You have two ways to capture. Choose the one that takes two men."),
        setup={"position": "B:W14,15,24:B4,10"},
        goal=leaves_white(1),
        miss=NO_CAPTURE,
        slip=once_over(_("That capture is legal, but it takes only one man.")),
        hints=(CHOICE_RULE, _("From which landing square could you jump again?"), _("Jump to 19, then to 28.")),
        praise=_("You had to capture, but the choice was yours."),
        solution=("10x19", "19x28"),
        mistake=("10x17",),
    ),
    PlayTask(
        id="choose-less",
        prompt=_("Bigger is not always better. Capture so that White cannot capture you back."),
        setup={"position": "B:W14,15,23,30:B10"},
        goal=is_safe,
        miss=_("You took two men, but now White jumps your last piece and wins."),
        moves=2,
        hints=(CHOICE_RULE, _("The double jump would end in front of the man on 30."), MOVE(start=10, end=17)),
        praise=_("In this game you never have to take the most pieces."),
        solution=("10x17",),
        mistake=("10x19", "19x26"),
    ),
)
