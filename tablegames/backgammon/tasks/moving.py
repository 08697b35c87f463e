"""The first half of the lesson: how checkers move, block, hit and enter."""

from tablegames.backgammon.state import BAR, HOME
from tablegames.backgammon.tasks.builders import (
    ENTER_RULE,
    MOVE,
    OUT_OF_THE_WAY,
    PLAY_IT_ALL,
    USE,
    gets_to,
    hits,
    one_turn,
    plain_board,
    stands_on,
    two_moves,
)
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")
DIRECTION_RULE = _("Follow the long arrow: your checkers go from higher numbers to lower ones.")
TWO_DICE_RULE = _("Each die is a move of its own. Play them in either order, with one checker or two.")
CLOSED_RULE = _("A checker may pass over a closed point, but may not land or pause on it.")
HIT_RULE = _("Land exactly on a rival checker that is alone, and it goes to the bar.")

FIRST_MOVES = (
    one_turn(
        id="first-move",
        rule=_(
            "Race your checkers **home**, to points 6 to 1, and then off the board. Each triangle is a **point**, and"
            " a die says how many to move."
        ),
        prompt=_(
            "You are White, with a 4 to play. Tap your checker, then the point 4 ahead. Your others wait in the tray."
        ),
        setup=plain_board({11: 1}, OUT_OF_THE_WAY, "42", dice_left=(4,)),
        miss=PLAY_IT_ALL,
        hints=(DIRECTION_RULE, USE(point=11), MOVE(start=11, end=7)),
        praise=_("That is a move: as many points as the die shows, toward your home."),
        solution=("11/7",),
        mistake=("11/15",),
    ),
    one_turn(
        id="round-the-corner",
        rule=_(
            "Checkers go from 24 toward 1, never back, and the point you start on does not count. A move from 13 to 8"
            " is written 13/8."
        ),
        prompt=_("You have a 5 to play. The track turns the corner on the left: follow it."),
        setup=plain_board({15: 1}, OUT_OF_THE_WAY, "52", dice_left=(5,)),
        miss=PLAY_IT_ALL,
        hints=(
            DIRECTION_RULE,
            _("Count from the next point: 14 is one, 13 is two, 12 is three…"),
            MOVE(start=15, end=10),
        ),
        praise=_("The point you start on does not count. Just subtract: 15 − 5 = 10."),
        solution=("15/10",),
        mistake=("15/11",),
    ),
    one_turn(
        id="two-dice",
        rule=_("On each turn you roll two dice. Each die is a move of its own, and you play them in either order."),
        prompt=_("You rolled 5-2. Put one checker on the 11 point and the other on the 4 point."),
        setup=plain_board({13: 1, 9: 1}, OUT_OF_THE_WAY, "52"),
        goal=stands_on({11: 1, 4: 1}),
        flags=("11", "4"),
        miss=_("That is legal, but it does not reach 11 and 4. Give each checker the die that it needs."),
        hints=(TWO_DICE_RULE, _("The checker on 13 needs the smaller die."), two_moves(13, 11, 9, 4)),
        praise=_("A roll is two moves, not one sum, and you choose who gets each."),
        solution=("13/11", "9/4"),
        mistake=("13/6",),
    ),
    one_turn(
        id="one-checker",
        rule=_(
            "One checker may play both dice. Each step from a point to the next is a **pip**: under your name you see"
            " how many you have left."
        ),
        prompt=_("You rolled 6-3. Put a checker on the 7 point. You can tap a point that needs both dice."),
        setup=plain_board({16: 1, 11: 1}, OUT_OF_THE_WAY, "63"),
        goal=stands_on({7: 1}),
        flags=("7",),
        miss=_("Nobody reached the 7 point. One checker has to use both dice."),
        hints=(TWO_DICE_RULE, USE(point=16), MOVE(start=16, end=7)),
        praise=_("One checker can take both moves, one after the other."),
        solution=("16/7",),
        mistake=("16/10", "11/8"),
    ),
    one_turn(
        id="doubles",
        rule=_(
            "Two equal dice are a **double**: four moves of that number, not two. You may not pass while a die can be"
            " played."
        ),
        prompt=_("You rolled 3-3, a double. Bring both checkers into your home, points 1 to 6."),
        setup=plain_board({12: 2}, OUT_OF_THE_WAY, "33"),
        goal=stands_on({HOME: 2}),
        miss=_("One checker is still outside. Share the four moves evenly."),
        hints=(
            _("A double gives four moves of that number, not two."),
            _("Each checker needs two 3s."),
            _("Move each checker from 12 to 9, and on to 6."),
        ),
        praise=_("A double is played four times, so 3-3 goes 12 points in all."),
        solution=("12/9", "12/9", "9/6", "9/6"),
        mistake=("12/9", "12/9", "pass"),
    ),
)

CLOSED_POINTS = (
    one_turn(
        id="pass-over",
        rule=_("Two or more rival checkers **close** a point. You may pass over it, but not land on it."),
        prompt=_("Black has closed the 12, 11 and 10 points. Get a checker past all three."),
        setup=plain_board({22: 1, 14: 1}, {12: 2, 11: 2, 10: 2}, "53"),
        goal=gets_to(9),
        miss=_("You are still behind the wall. One of your dice was big enough to pass over it."),
        hints=(CLOSED_RULE, USE(point=14), MOVE(start=14, end=9)),
        praise=_("Only the point where a die lands has to be open."),
        solution=("14/9",),
        mistake=("14/11",),
    ),
    one_turn(
        id="stopover",
        rule=_("A checker that plays both dice pauses between them, and it may not pause on a closed point."),
        prompt=_("Bring a checker into your home with this 5-3. Two are near enough, but only one can get there."),
        setup=plain_board({20: 1, 13: 1, 12: 1}, {10: 2, 8: 2, 7: 2}, "53"),
        goal=gets_to(HOME),
        miss=_("Nobody got home. Look for a checker with an open point to pause on."),
        hints=(CLOSED_RULE, _("Try the checker on 12, with the 3 first."), two_moves(12, 9, 9, 4)),
        praise=_("A checker that uses both dice needs an open point in between, so the order matters."),
        solution=("12/9", "9/4"),
        mistake=("13/5",),
    ),
    one_turn(
        id="make-a-point",
        rule=_("Two of your checkers close a point to your rival. A point holds any number of your own."),
        prompt=_("Your turn to block. Use this 3-1 to close a new point in your home."),
        setup=plain_board({13: 2, 8: 3, 6: 3}, {1: 2}, "31"),
        goal=stands_on({5: 2}),
        miss=_("No new point in your home has two of your checkers. Both dice must land on the same point."),
        hints=(
            _("Two of your checkers on one point close it to your rival."),
            _("Which point is 3 away from one checker, and 1 away from another?"),
            two_moves(8, 5, 6, 5),
        ),
        praise=_("That is called making a point. It blocks Black, and your two checkers are safe there."),
        solution=("8/5", "6/5"),
        mistake=("8/4",),
    ),
)

HITTING = (
    one_turn(
        id="hit",
        rule=_(
            "A checker alone on a point is a **blot**. Land on a rival blot and you **hit** it: it goes to the "
            "**bar**, the ridge down the middle."
        ),
        prompt=_("Hit a black checker with this 6-4."),
        setup=plain_board({21: 1, 13: 2}, {9: 2, 7: 1}, "64"),
        goal=hits(1),
        miss=_("You hit nothing. Look for the black checker that stands alone."),
        hints=(HIT_RULE, _("The pair on 9 is safe. The blot on 7 is not."), MOVE(start=13, end=7)),
        praise=_("The blot goes to the bar, and must start its whole trip again. A pair can never be hit."),
        solution=("13/7",),
        mistake=("13/9",),
    ),
    one_turn(
        id="hit-two",
        rule=_(
            "A checker hits where each die lands it, even at the pause between two dice. Passing over a blot does not"
            " hit it."
        ),
        prompt=_("Hit both blots with your one checker. Play one die at a time."),
        setup=plain_board({16: 1}, {12: 1, 7: 1}, "54"),
        goal=hits(2),
        miss=_("You passed over the blot on 12. To hit it you must pause there, so tap that point first."),
        hints=(HIT_RULE, _("Play the 4 before the 5."), two_moves(16, 12, 12, 7)),
        praise=_("A checker hits wherever a die lands it, and never on the points that it passes over."),
        solution=("16/12", "12/7"),
        mistake=("16/11", "11/7"),
    ),
    one_turn(
        id="enter",
        rule=_(
            "A checker on the bar must **enter** before anything else moves: on the 24 point with a 1, on the 23 with"
            " a 2, and so on."
        ),
        prompt=_("Now you have been hit: your checker is on the bar, in the middle. Play this 5-2."),
        setup=plain_board({BAR: 1, 13: 2}, {22: 2, 20: 2, 19: 2}, "52"),
        miss=PLAY_IT_ALL,
        hints=(
            ENTER_RULE,
            _("A 5 would enter on the 20 point, which is closed."),
            _("Move from the bar to 23, and then from 13 to 8."),
        ),
        praise=_("Once the bar is clear, any checker may play the other die."),
        solution=("bar/23", "13/8"),
        mistake=("13/8",),
    ),
    one_turn(
        id="shut-out",
        rule=_(
            "A turn starts with a roll. If you are on the bar and both dice lead to closed points, you lose the turn "
            "and **pass**."
        ),
        prompt=_("You are on the bar again. Press Roll, and finish your turn in the only way that you can."),
        setup={**plain_board({BAR: 1, 13: 2}, dict.fromkeys(range(19, BAR), 2)), "chance": ["64"]},
        miss=PLAY_IT_ALL,
        hints=(ENTER_RULE, _("All six points where you could enter are closed."), _("Press Roll, and then Pass.")),
        praise=_("If you cannot enter, nothing else may move. You wait until Black opens a point."),
        solution=("roll", "pass"),
        mistake=("roll", "13/7"),
    ),
)

WHOLE_ROLL = (
    one_turn(
        id="both-dice",
        rule=_("If there is any way to play both dice, you must play both."),
        prompt=_("Play this 6-4. Careful: one way of playing the 4 would leave you with no 6."),
        setup=plain_board({24: 1, 13: 1}, {18: 2, 14: 2, 3: 2}, "64"),
        miss=PLAY_IT_ALL,
        hints=(
            _("If there is a way to play both dice, you must play both."),
            _("Only the checker on 13 can play a 6."),
            two_moves(13, 7, 24, 20),
        ),
        praise=_("Find the die that is hard to play, and play it first."),
        solution=("13/7", "24/20"),
        mistake=("13/9",),
    ),
    one_turn(
        id="larger-die",
        rule=_("If you can play either die but not both, you must play the larger one."),
        prompt=_("Your checker could play the 6 or the 3, but the 11 point stops it from playing both. Move it."),
        setup=plain_board({20: 1}, {11: 2}, "63"),
        miss=PLAY_IT_ALL,
        hints=(
            _("If you can play either die but not both, you must play the larger."),
            _("The 6 is the one to play."),
            MOVE(start=20, end=14),
        ),
        praise=_("The larger die is played, and the other is lost."),
        solution=("20/14",),
        mistake=("20/17",),
    ),
    one_turn(
        id="must-move",
        rule=_("A die that can be played must be played, like it or not. Only a die with no legal move is lost."),
        prompt=_("Your checkers are all safe, and you would like to leave them so. Finish your turn with this 6-5."),
        setup=plain_board({8: 2, 2: 2}, {3: 2}, "65"),
        miss=PLAY_IT_ALL,
        hints=(
            _("You may pass only when no die can be played."),
            _("The 5 is blocked, but the 6 is not."),
            MOVE(start=8, end=2),
        ),
        praise=_("A die that can be played must be played, even if it leaves a blot."),
        solution=("8/2",),
        mistake=("pass",),
    ),
)
