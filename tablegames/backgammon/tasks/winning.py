"""The end of a game: bearing off, what a win is worth, and the doubling cube."""

from tablegames.backgammon.state import BAR, GAMMON, OFF, SINGLE, Ending, Phase, loss
from tablegames.backgammon.tasks.builders import (
    ENTER_RULE,
    OUT_OF_THE_WAY,
    PLAY_IT_ALL,
    has_played,
    mine,
    one_turn,
    plain_board,
    points,
    position,
    stands_on,
    two_moves,
)
from tablegames.core.tasks import Answer, Goal, PlayTask, Question
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.backgammon")
ALL_HOME_RULE = _("You may bear off only while all your checkers are in your home.")
WORTH_RULE = _(
    "A loser with nothing borne off loses 2. With a checker still on the bar or in the winner's home too, 3."
)
TAKE_RULE = _("Dropping costs 1 point for sure. Taking is better if you win more than 1 game in 4.")
NONE_OFF = _("You bore off nothing. One of the dice could have taken a checker to the tray.")
LAST_CHECKER = {24: 1}
NONE_BORNE_OFF = {21: 4, 20: 5, 19: 5, 10: 1}
"""Black's fifteen, with none in White's home."""


def would_lose(worth: int) -> Goal:
    return lambda match: has_played(match) and loss(mine(match)) == worth


def gave_up(ending: Ending, worth: int) -> Goal:
    return lambda match: (result := match.state.result) is not None and (result.ending, result.worth) == (ending, worth)


def worth_answers(faults: dict[int, Message | None]) -> dict[str, Answer]:
    return {str(count): Answer(points(count), fault) for count, fault in faults.items()}


BEARING_OFF = (
    one_turn(
        id="all-home",
        rule=_(
            "Once all your checkers are home, you may **bear off**: a die takes a checker from the point with its "
            "number off the board, to your tray."
        ),
        prompt=_("Bear off a checker with this 5-3: tap it, and then your tray, below your home."),
        setup=plain_board({9: 1, 6: 4, 5: 4, 4: 3, 3: 3}, OUT_OF_THE_WAY, "53"),
        goal=stands_on({OFF: 1}),
        miss=NONE_OFF,
        hints=(
            ALL_HOME_RULE,
            _("The checker on 9 must come home first."),
            _("Move from 9 to 6, and then bear off from 5."),
        ),
        praise=_("With everyone home, a die bears off a checker from the point with its number."),
        solution=("9/6", "5/off"),
        mistake=("5/off",),
    ),
    one_turn(
        id="gap",
        rule=_(
            "If a die's point is empty, it must move a checker from a higher point. You may always move inside your "
            "home instead of bearing off."
        ),
        prompt=_("Play all of this 4-2, and bear off a checker. Notice that your 4 point is empty."),
        setup=plain_board({6: 2, 3: 2, 2: 2}, OUT_OF_THE_WAY, "42"),
        goal=lambda match: has_played(match) and mine(match)[OFF] == 10,
        miss=NONE_OFF,
        hints=(
            _("If a die's point is empty and you have a checker on a higher one, you must move a higher checker."),
            _("The 4 has to be played from the 6 point."),
            _("Move from 6 to 2, and then bear off from 2."),
        ),
        praise=_("A die cannot bear off from a lower point while a checker waits farther back."),
        solution=("6/2", "2/off"),
        mistake=("3/off",),
    ),
    one_turn(
        id="big-dice",
        rule=_("If you have no checker on a die's point or above it, the die bears off your highest checker."),
        prompt=_("Both dice are bigger than you need. Bear off two checkers with this 6-5."),
        setup=plain_board({4: 1, 3: 1, 1: 2}, OUT_OF_THE_WAY, "65"),
        miss=PLAY_IT_ALL,
        hints=(
            _("A die that is higher than all your checkers bears off the highest one."),
            _("Your highest checker is on the 4 point."),
            _("Bear off from 4, and then from 3."),
        ),
        praise=_("A big die is never lost: it takes off your highest checker."),
        solution=("4/off", "3/off"),
        mistake=("1/off",),
    ),
    one_turn(
        id="hit-while-bearing-off",
        rule=_("If you are hit while bearing off, no more checkers come off until that one is home again."),
        prompt=_("You were bearing off when Black hit you. Play this 4-3."),
        setup=plain_board({BAR: 1, 4: 3, 3: 3, 2: 2}, {20: 2, 19: 2, 8: 1}, "43"),
        miss=PLAY_IT_ALL,
        hints=(ALL_HOME_RULE, ENTER_RULE, _("Move from the bar to 21, and on to 18.")),
        praise=_("The checkers in the tray stay there, but no more can join them until this one is home again."),
        solution=("bar/21", "21/18"),
        mistake=("bar/21", "3/off"),
    ),
)

SCORING = (
    one_turn(
        id="win",
        rule=_(
            "The first to bear off all fifteen checkers wins. That is a **single game**: 1 point on the score sheet."
        ),
        prompt=_("Win the game with this 5-2."),
        setup=plain_board({5: 1, 2: 1}, {24: 2, 23: 1}, "52"),
        goal=lambda match: match.winners == (0,),
        miss=_("You still have a checker on the board. Each die could have borne off one."),
        hints=(
            _("The first player to bear off all fifteen checkers wins."),
            _("Do not move inside your home."),
            _("Bear off from 5, and then from 2."),
        ),
        praise=_("Black had borne off some checkers too, so this is a single game: 1 point."),
        solution=("5/off", "2/off"),
        mistake=("5/3", "3/off"),
    ),
    Question(
        id="gammon",
        rule=_("If the loser has borne off nothing, the win is a **gammon**, worth 2 points."),
        prompt=_("You are about to bear off your last checker. Look at Black's. What is your win worth?"),
        setup=plain_board({1: 1}, NONE_BORNE_OFF, "21"),
        answers=worth_answers(
            {
                1: _("Black's tray is empty, so this is more than a single game."),
                2: None,
                3: _("For that, Black would need a checker on the bar or in your home. The 10 point is outside it."),
            }
        ),
        hints=(
            WORTH_RULE,
            _("Look at Black's tray, and then at your home."),
            _("Black has nothing off, and nothing in your home: it is a gammon."),
        ),
        praise=_("That is a gammon, worth twice a single game."),
        solution=("2",),
        mistake=("1",),
    ),
    one_turn(
        id="save-gammon",
        prompt=_("Black will win next turn. Play this 4-2 so that you lose only 1 point."),
        setup=plain_board({8: 1, 6: 5, 5: 5, 4: 4}, LAST_CHECKER, "42"),
        goal=would_lose(SINGLE),
        miss=_("Your tray is still empty, so you would lose a gammon: 2 points."),
        hints=(WORTH_RULE, _("Come home with the smaller die."), _("Move from 8 to 6, and then bear off from 4.")),
        praise=_("One checker in the tray is enough to save the gammon."),
        solution=("8/6", "4/off"),
        mistake=("8/4", "6/4"),
    ),
    one_turn(
        id="save-backgammon",
        rule=_(
            "A gammon is a **backgammon**, worth 3 points, if the loser still has a checker on the bar or in the "
            "winner's home."
        ),
        prompt=_("Black will win next turn, and you cannot bear off. Play this 2-1 so that you lose 2 points, not 3."),
        setup=plain_board({21: 1, 7: 1, 6: 5, 5: 4, 4: 4}, LAST_CHECKER, "21"),
        goal=would_lose(GAMMON),
        miss=_("You still have a checker in Black's home, points 19 to 24. That would be a backgammon: 3 points."),
        hints=(WORTH_RULE, _("The checker on 21 needs both dice to leave Black's home."), two_moves(21, 19, 19, 18)),
        praise=_("You are out of Black's home, so you have escaped the backgammon."),
        solution=("21/19", "19/18"),
        mistake=("21/19", "7/6"),
    ),
    PlayTask(
        id="resign",
        rule=_("You may **resign**: give up a single game, a gammon or a backgammon without playing on."),
        prompt=_("No roll can help you now. Resign, for exactly what you would lose by playing on."),
        setup=plain_board({14: 2, 6: 5, 5: 4, 4: 4}, LAST_CHECKER),
        goal=gave_up(Ending.RESIGNED, GAMMON),
        miss=_("You cannot bear off in time, but you have nothing in Black's home. Resign for what that costs."),
        hints=(WORTH_RULE, _("Not even 6-6 would get a checker into your tray."), _("Press Resign, and then Gammon.")),
        praise=_("Resigning saves time, not points: you give what the game would have cost."),
        solution=("resign 2",),
        mistake=("resign 1",),
    ),
)

WELL_AHEAD = ({4: 2, 3: 2, 2: 2}, {21: 2, 20: 3, 19: 3})
DOUBLE_RULE = _("You may double before you roll, if the cube is in the middle or on your side.")
DOUBLED = _(
    "Black doubles. Of the 36 rolls, {rolls} bear off both black checkers. After any other, you win. Take or drop?"
)

CUBE = (
    PlayTask(
        id="double",
        rule=_(
            "The **cube** shows the stake, and starts in the middle at 1. Before you roll you may **double**: offer "
            "to play for twice as much."
        ),
        prompt=_("You are well ahead. Offer to play this game for twice the points."),
        setup={"position": position(*WELL_AHEAD)},
        goal=lambda match: match.state.phase is Phase.DOUBLED,
        miss=_("You have not doubled, and the time for it is before you roll."),
        moves=2,
        hints=(
            DOUBLE_RULE,
            _("The cube is on the bar, in the middle, so either player may use it."),
            _("Press Double."),
        ),
        praise=_("Now Black must choose: drop and lose 1 point, or take and play for 2."),
        solution=("double",),
        mistake=("roll", "double"),
    ),
    PlayTask(
        id="take",
        rule=_(
            "If your rival doubles, you **drop**, and lose what the game was worth before, or **take**, and play on "
            "with the cube on your side."
        ),
        prompt=DOUBLED(rolls=19),
        setup={"position": position({1: 1}, {23: 1, 20: 1}, turn=1, phase=Phase.DOUBLED)},
        goal=lambda match: match.state.cube_owner == 0,
        miss=_("You gave up a game that you win almost half the time."),
        hints=(TAKE_RULE, _("One in 4 is 9 rolls of the 36. How many are yours?"), _("Press Take.")),
        praise=_("You are behind, and still right to take. The cube is now yours, at 2."),
        solution=("take",),
        mistake=("drop",),
    ),
    PlayTask(
        id="drop",
        rule=_("As a guide, take a double if you would win more than 1 game in 4. Otherwise drop."),
        prompt=DOUBLED(rolls=34),
        setup={"position": position({1: 1}, {24: 1, 22: 1}, turn=1, phase=Phase.DOUBLED)},
        goal=gave_up(Ending.DROPPED, SINGLE),
        miss=_("You will nearly always lose this game. Dropping would have cost just 1 point."),
        hints=(TAKE_RULE, _("One in 4 is 9 rolls of the 36. How many are yours?"), _("Press Drop.")),
        praise=_("You lose 1 point, the value before the offer, instead of an almost certain 2."),
        solution=("drop",),
        mistake=("take",),
    ),
    Question(
        id="cube-times-gammon",
        rule=_("The number on the cube multiplies the result, gammons and backgammons included."),
        prompt=_("You are about to bear off your last checker, and the cube shows 4. What is your win worth?"),
        setup={"position": position({1: 1}, NONE_BORNE_OFF, "21", cube=4, cube_owner=1)},
        answers=worth_answers(
            {
                2: _("That leaves out the cube."),
                4: _("Black's tray is empty, so this is more than a single game."),
                6: _("The cube multiplies. It does not add."),
                8: None,
            }
        ),
        hints=(
            _("Multiply what the win is worth by the number on the cube."),
            _("Look at Black's tray, and then at your home."),
            _("It is a gammon, so work out 2 × 4."),
        ),
        praise=_("A gammon with the cube at 4 is 2 × 4 points."),
        solution=("8",),
        mistake=("6",),
    ),
    Question(
        id="cube-owner",
        rule=_("Whoever takes a double **owns** the cube, and only its owner may double next."),
        prompt=_("Earlier you doubled, and Black took. Who may make the next double?"),
        setup={"position": position(*WELL_AHEAD, cube=2, cube_owner=1)},
        answers={
            "white": Answer(_("Only you"), _("You gave the cube away when you doubled.")),
            "black": Answer(_("Only Black")),
            "either": Answer(_("Either player"), _("That is true only while the cube is in the middle.")),
        },
        hints=(DOUBLE_RULE, _("See whose side the cube is on."), _("Black took, so Black owns the cube.")),
        praise=_("Whoever takes owns the cube, so nobody can double twice running."),
        solution=("black",),
        mistake=("either",),
    ),
    Question(
        id="crawford",
        rule=_(
            "A **match** is played to an agreed score. When someone first comes within one point of it, the next "
            "game, the **Crawford game**, has no doubling."
        ),
        prompt=_("In a match to 5, Black won the last game, and now leads 4 to 1. When may you next double?"),
        setup={"position": position(*WELL_AHEAD, match_to=5, scores=(1, 4), crawford=True)},
        answers={
            "now": Answer(_("In this game"), _("Black has just come within one point, so this is the Crawford game.")),
            "next": Answer(_("In the next game")),
            "never": Answer(_("Never again"), _("The Crawford rule lasts for one game only.")),
        },
        hints=(
            _("When a player first comes within one point of the match, one game is played with no doubling."),
            _("Black needs just one more point."),
            _("Win this game, and you may double in the next."),
        ),
        praise=_("You would have nothing to lose by doubling, so the rule gives the leader one game without it."),
        solution=("next",),
        mistake=("now",),
    ),
)
