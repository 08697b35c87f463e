"""Tasks on kings, on how a game ends, and on setting one up."""

from tablegames.checkers.state import BLACK, CELLS, HOME, WHITE, squares_in
from tablegames.checkers.tasks.builders import (
    GO_ON_RULE,
    KING_RULE,
    MOVE,
    NO_CAPTURE,
    STEP_RULE,
    USE,
    leaves_white,
    reaches,
)
from tablegames.core.tasks import Answer, PickTask, PlayTask, Question, once_over, turn_is_over, wins
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.checkers")


def set_up_fault(picked: tuple[str, ...]) -> Message | None:
    home = {str(square) for square in squares_in(HOME[BLACK])}
    if not all(name.isdigit() for name in picked):
        return _("You have a man on a light square. Only the dark squares are used.")
    if set(picked) - home:
        return _("A man is too far forward. Use only the three rows nearest you.")
    missing = len(home) - len(picked)
    return _.plural("One man is still missing.", "{count} men are still missing.", missing) if missing else None


KINGS = (
    PlayTask(
        id="crown",
        rule=_("A man that reaches the far row is **crowned**: it becomes a **king**."),
        prompt=_("Crown one of your men."),
        setup={"position": "B:W21:B11,26"},
        goal=lambda match: bool(match.state.kings),
        miss=_("That man has not reached the far row yet."),
        hints=(_("A man that reaches the far row is crowned."), USE(square=26), MOVE(start=26, end=31)),
        praise=_("The crown shows that it is now a king."),
        solution=("26-31",),
        mistake=("11-15",),
    ),
    Question(
        id="crowning-ends-the-move",
        rule=_("Being crowned ends the move, even in the middle of a run of jumps."),
        prompt=_("Your man has just jumped to 31 and been crowned. The man on 27 is next to it. What happens now?"),
        setup={"position": "B:W26,27:B22"},
        played=("22x31",),
        answers={
            "jump": Answer(_("My king jumps on at once"), _("Being crowned ends the move, even with a jump open.")),
            "wait": Answer(_("It is White's turn")),
        },
        hints=(
            _("Being crowned ends the move."),
            _("The piece on 31 was still a man when this move began."),
            _("The new king must wait, so White moves."),
        ),
        praise=_("A new king has to wait a turn, so the man on 27 can get away."),
        solution=("wait",),
        mistake=("jump",),
    ),
    PlayTask(
        id="king-steps",
        rule=_("A king steps diagonally backward as well as forward, but still one square at a time."),
        prompt=_("Bring your king back to square 18 in two moves."),
        setup={"position": "B:W29:BK27"},
        goal=reaches(18),
        flags=("18",),
        miss=_("Your king is not on square 18. Stay on the diagonal that leads there."),
        replies=("29-25",),
        hints=(KING_RULE, _("Square 23 lies halfway."), _("Step to 23, then to 18.")),
        praise=_("A king may go back, but it does not fly."),
        solution=("27-23", "23-18"),
        mistake=("27-18",),
    ),
    PlayTask(
        id="king-jumps",
        rule=_("A king captures backward as well as forward."),
        prompt=_("Capture two men with your king."),
        setup={"position": "B:W10,18,29:BK23"},
        goal=leaves_white(1),
        miss=NO_CAPTURE,
        hints=(KING_RULE, _("Look behind your king."), _("Jump to 14, then to 7.")),
        praise=_("Kings capture backward as well as forward."),
        solution=("23x14", "14x7"),
        mistake=("23-26",),
    ),
    PlayTask(
        id="man-takes-king",
        rule=_("Any piece may capture any other: a man can take a king."),
        prompt=_("A white king has come close. Capture the most valuable piece that you can."),
        setup={"position": "B:WK18,16,29:B12,14"},
        goal=lambda match: not match.state.kings,
        miss=_("You took a man, and left the king free."),
        hints=(_("A man may capture a king."), USE(square=14), MOVE(start=14, end=23)),
        praise=_("A crown is no shield: any piece can take a king."),
        solution=("14x23",),
        mistake=("12x19",),
    ),
)

ENDINGS = (
    PlayTask(
        id="take-all",
        rule=_("You win when your rival has no pieces left."),
        prompt=_("Win in one move: leave White with no pieces."),
        setup={"position": "B:W15,24:B10,11"},
        goal=wins,
        miss=NO_CAPTURE,
        slip=once_over(_("White still has a man, so the game goes on.")),
        hints=(GO_ON_RULE, USE(square=10), _("Jump to 19, then to 28.")),
        praise=_("A player with no pieces has lost."),
        solution=("10x19", "19x28"),
        mistake=("11x18",),
    ),
    PlayTask(
        id="block",
        rule=_("You also win when it is your rival's turn and none of their pieces can move."),
        prompt=_("Win without capturing: leave White with no legal move."),
        setup={"position": "B:W29:B17,25"},
        goal=wins,
        miss=_("White can still move, so the game goes on."),
        hints=(
            _("A player who cannot move has lost."),
            _("White's only way out is to jump your man on 25. Fill the landing square."),
            MOVE(start=17, end=22),
        ),
        praise=_("Being unable to move is a loss, not a draw as in chess."),
        solution=("17-22",),
        mistake=("17-21",),
    ),
    PlayTask(
        id="give-one-take-two",
        prompt=_("White must capture too. Give up one man so that you can take two and win."),
        setup={"position": "B:W15,16:B3,7"},
        goal=wins,
        miss=NO_CAPTURE,
        slip=lambda match: (
            None if str(match.moves[0]) == "7-11" else _("That step does not set up a double jump for you.")
        ),
        replies=("16x7",),
        hints=(
            _("Captures are compulsory, so you can steer a rival piece to where you want it."),
            _("Offer the man on 7, and keep the man on 3 ready."),
            _("Step to 11. After White captures, jump twice from 3."),
        ),
        praise=_("Give one, take two: most checkers tactics are built on this."),
        solution=("7-11", "3x10", "10x19"),
        mistake=("3-8",),
    ),
    PlayTask(
        id="repeat",
        rule=_("When the same position comes up for the third time, the game is a **draw**: nobody wins."),
        prompt=_("You are a king down. Save the game in four moves: bring this position about twice more."),
        setup={"position": "B:WK18,K23:BK1"},
        goal=lambda match: match.winners == (BLACK, WHITE),
        miss=_("This position has not come up three times. Go back to the same square each time."),
        replies=("23-27", "27-23", "23-27", "27-23"),
        hints=(
            _("The third time that a position comes up, the game is drawn."),
            _("White is going to and fro. Do the same."),
            _("Step to 5 and back to 1, twice."),
        ),
        praise=_("Three times the same position: nobody wins."),
        solution=("1-5", "5-1", "1-5", "5-1"),
        mistake=("1-5", "5-9", "9-13", "13-9"),
    ),
    Question(
        id="forty-moves",
        rule=_("The game is also a draw after 40 moves each with no capture and no move by a man."),
        prompt=_("For 39 moves each, only kings have stepped. You do not want a draw. What restarts the count?"),
        setup={"position": "B:WK28:B9,K14,K15"},
        answers={
            "king": Answer(_("Stepping with a king"), _("A king's step can be taken back, so the count goes on.")),
            "man": Answer(_("Stepping with the man")),
            "nothing": Answer(_("Nothing can"), _("A capture restarts it, and so does one kind of step.")),
        },
        hints=(
            _("The count restarts after a move that can never be undone."),
            _("Which of your pieces can never go back?"),
            _("Step with the man on 9."),
        ),
        praise=_("A capture or a move by a man is progress, and the forty moves start again."),
        solution=("man",),
        mistake=("king",),
    ),
)

SET_UP = (
    PickTask(
        id="set-up",
        rule=_(
            "Each player has a dark square in the near left corner, and puts twelve men on the dark squares of the "
            "three nearest rows."
        ),
        prompt=_("Set up Black at the bottom: tap the squares where your men start."),
        pieces=tuple(map(str, CELLS)),
        fault=set_up_fault,
        hints=(
            _("Each side fills the dark squares of the three rows nearest to it."),
            _("Start in the dark corner at your left."),
            _("Tap squares 1 to 12."),
        ),
        praise=_("White does the same on the far side, and two empty rows lie between you."),
        solution=tuple(map(str, squares_in(HOME[BLACK]))),
        mistake=tuple(map(str, CELLS[:12])),
    ),
    PlayTask(
        id="first-move",
        rule=_("Black always moves first."),
        prompt=_("This is the start of a real game. Make its first move."),
        setup={},
        goal=turn_is_over,
        miss=STEP_RULE,
        hints=(_("Black always starts."), _("Only your front row has room to move."), MOVE(start=11, end=15)),
        praise=_("You know every rule now. Time for a whole game."),
        solution=("11-15",),
        mistake=("22-18",),
    ),
)
