"""Tasks on working on the table, on jokers, and on the end of a hand."""

from tablegames.core.tasks import Answer, Question, turn_is_over
from tablegames.core.text import Catalog
from tablegames.rummy.tasks.builders import DREW, lays, lays_tiles, position, turn_task

_ = Catalog("tablegames.rummy")
WHOLE_RULE = _("When your turn ends, every set on the table must be a run or a group of three tiles or more.")
COUNT_RULE = _("A tile left on a rack counts its number, and a joker counts 25.")

ADDING = (
    turn_task(
        id="extend",
        rule=_(
            "From the turn after you open, you may lay sets of any value, and add single tiles to any set on the table."
        ),
        prompt=_("You opened on an earlier turn. Add two of your tiles to the sets on the table."),
        setup=position("B8 G10 R8 K3", "B5 B6 B7, R10 K10 B10"),
        goal=lays(2),
        miss=_("Two of your tiles fit: one in each set."),
        hints=(
            _("A run can grow at either end. A group of three can take its missing colour."),
            _("Use the blue 8 and the green 10."),
            _("Add the blue 8 to the run, and the green 10 to the group."),
        ),
        praise=_("Sets on the table belong to nobody. Once you have opened, you can add to any of them."),
        solution="B8>1 G10>2 end",
        mistake="R8>1 end",
    ),
    turn_task(
        id="open-first",
        rule=_(
            "Until the turn in which you open is over, the sets that were already on the table are out of your reach."
        ),
        prompt=_("This time you have not opened. Lay as many tiles as the rules allow."),
        setup=position("B11 R9 K9 G9 K4", "B8 B9 B10", opened=False),
        goal=lays(3),
        miss=DREW,
        hints=(
            _("You may add to the table's sets only from the turn after you open."),
            _("The blue 11 has to wait."),
            _("Lay your three 9s, and end your turn."),
        ),
        praise=_("Now you have opened. The blue 11 can join the run on your next turn."),
        solution="R9>new K9>2 G9>2 end",
        mistake="B11>1",
    ),
    turn_task(
        id="borrow",
        rule=_(
            "You may borrow tiles from one set for another. When your turn ends, every set must be **valid**: a "
            "whole run or group."
        ),
        prompt=_("Your two 6s need a third. Borrow one from the table, and lay them."),
        setup=position("R6 K6 B11", "G6 G7 G8, B3 B4 B5 B6"),
        goal=lays(2),
        miss=DREW,
        hints=(WHOLE_RULE, _("Only the run of four can spare a tile."), _("Make a new set of your 6s and the blue 6.")),
        praise=_("The blue run still has three tiles. The green one would have been left with two."),
        solution="R6>new K6>3 2.4>3 end",
        mistake="R6>new K6>3 1.1>3 end",
    ),
)

REARRANGING = (
    turn_task(
        id="split",
        rule=_(
            "You may split sets, join them and rebuild them all, as long as you play at least one tile of your own."
        ),
        prompt=_("The run already has a red 6. Split it in two, so that yours fits as well."),
        setup=position("R6 K11", "R4 R5 R6 R7 R8"),
        goal=lays_tiles("R6"),
        miss=DREW,
        hints=(
            WHOLE_RULE,
            _("One run can end with a 6, and the other can start with a 6."),
            _("Move the red 7 and 8 to a new set, and add your 6 to them."),
        ),
        praise=_("4, 5, 6 and 6, 7, 8. Next time, try tapping the 7 and pressing “Split here”."),
        solution="1.4>new 1.4>2 R6>2 end",
        mistake="R6>1 end",
    ),
    turn_task(
        id="join",
        rule=_("While you work, a set may be broken. It is marked with ✕ until it is valid again."),
        prompt=_("Your 8s need the black 8. Take it, and mend what is left of its run."),
        setup=position("R8 G8 B1", "K3 K4 K5, K6 K7 K8"),
        goal=lays(2),
        miss=DREW,
        hints=(
            WHOLE_RULE,
            _("The black 6 and 7 can join the other run."),
            _("Make a new set of the three 8s. Then move the black 6 and 7 to set 1."),
        ),
        praise=_("Two runs became one. To move a whole set at once, tap its number and then the set to join."),
        solution="R8>new G8>3 2.3>3 2.1>1 2.1>1 end",
        mistake="R8>new G8>3 2.3>3 end",
    ),
    turn_task(
        id="regroup",
        prompt=_("Your green 5 fits none of these runs. Rebuild the table so that it has a place."),
        setup=position("G5 K10", "R4 R5 R6, K4 K5 K6, B4 B5 B6"),
        goal=lays_tiles("G5"),
        miss=DREW,
        hints=(
            _("You may move as many tiles as you like, if every set is valid in the end."),
            _("Three runs with the same numbers can become three groups."),
            _("Put the 4s together, the 5s together and the 6s together. Then add your 5."),
        ),
        praise=_("The same nine tiles, read the other way, had room for a tenth."),
        solution="2.1>1 3.1>1 1.4>2 3.1>2 1.4>3 2.4>3 G5>2 end",
        mistake="G5>new 1.2>4 2.2>4 end",
    ),
    turn_task(
        id="put-back",
        rule=_("If your idea fails, put every tile back as it was, and draw."),
        prompt=_("You tried to make room for the red 5, and it did not work. Find a way to finish your turn."),
        setup=position("K10 B12", "K4 K5 K6, B5 B6 B7", rest="working K4 K6, B6 B7, R5 K5 B5"),
        goal=turn_is_over,
        miss=WHOLE_RULE,
        hints=(
            _("A try that fails costs nothing, but the table must go back to how it was."),
            _("One button undoes the whole try."),
            _("Press “Put all back”, and then “Draw a tile”."),
        ),
        praise=_("The table is whole again, and you drew as usual. So never be afraid to try."),
        solution="reset draw",
        mistake="end",
    ),
)

JOKERS = (
    turn_task(
        id="joker",
        rule=_("A **joker** stands for any tile. No set may hold more than two jokers."),
        prompt=_("The smiling sun is a joker. Use it to lay a set."),
        setup=position("G5 * G7 R11 K2"),
        goal=lays(3),
        miss=DREW,
        hints=(
            _("A joker stands for any one tile."),
            _("Your green tiles have a gap between them."),
            _("Lay the green 5, the joker and the green 7."),
        ),
        praise=_("The joker stands for the green 6."),
        solution="G5>new *>1 G7>1 end",
        mistake="G5>new *>1 R11>1 end",
    ),
    turn_task(
        id="joker-place",
        rule=_("In a run, a joker's place says which tile it stands for. In an opening, it counts as that tile."),
        prompt=_("Open with your joker. Where you put it matters."),
        setup=position("* R8 R9 K3", opened=False),
        goal=lays(3),
        miss=DREW,
        hints=(
            _("In an opening, a joker counts as the tile that it stands for."),
            _("Before the 8, the joker is a 7. After the 9, it is a 10."),
            _("Lay the red 8, the red 9, and then the joker."),
        ),
        praise=_("8, 9 and 10 make 27. With the joker as a 7, you would have had only 24."),
        solution="R8>new R9>1 *>1 end",
        mistake="R8>new R9>1 *>1.1 end",
    ),
    turn_task(
        id="swap-joker",
        rule=_(
            "To free a joker on the table, play the tile that it stands for. Use it in that turn: no tile goes from "
            "the table to a rack."
        ),
        prompt=_("Win the joker from the table, and use it to lay your black tiles."),
        setup=position("B6 K10 K11 R3", "B5 * B7"),
        goal=lays_tiles("B6 K10 K11"),
        miss=_("The black 10 and 11 are still on your rack. Free the joker, and lay it with them."),
        hints=(
            _("Replace a joker with the tile that it stands for. Then use it on the table in the same turn."),
            _("The joker stands for the blue 6."),
            _("Make a new set of the black 10, the black 11 and the joker. Put your blue 6 in the gap."),
        ),
        praise=_("One swap let you lay three tiles. A joker from the table never goes to your rack."),
        solution="K10>new K11>2 1.2>2 B6>1 end",
        mistake="B6>1.2 1.3>rack",
    ),
)

ENDING = (
    turn_task(
        id="go-out",
        rule=_("To **go out** is to lay your last tile. The first player to go out wins."),
        prompt=_("Lay all your tiles, and win."),
        setup=position("R7 K4 G4", "R4 R5 R6, B9 B10 B11"),
        goal=lays(3),
        miss=_("You still have tiles, and there was a way to lay all three."),
        hints=(
            _("Adding a tile to one end of a run can free the tile at the other end."),
            _("Your 4s need the red 4."),
            _("Add the red 7 to the run. Then make a new set of the three 4s."),
        ),
        praise=_("Your rack is empty: you have gone out. You score what your rival's tiles add up to."),
        solution="R7>1 K4>new G4>3 1.1>3 end",
        mistake="R7>1 end",
    ),
    Question(
        id="score",
        rule=_("The winner scores all the numbers left on the other racks, with 25 for a joker."),
        prompt=_("You go out, and your rival is left with these tiles. What do you score?"),
        pieces=("R3", "K10", "*"),
        answers={
            "3": Answer("3", _("That is how many tiles there are. Add up what they count.")),
            "13": Answer("13", _("The joker counts too, and it counts a lot.")),
            "38": Answer("38"),
        },
        hints=(COUNT_RULE, _("Do not forget the joker."), _("Work out 3 + 10 + 25.")),
        praise=_("A joker is a great help on the table, and costly on a rack."),
        solution=("38",),
        mistake=("13",),
    ),
    turn_task(
        id="pass",
        rule=_(
            "With the pool empty, you **pass** if you lay nothing. If all pass in a row, the lowest rack wins, and "
            "scores the gap to each of the others."
        ),
        prompt=_("The pool is empty, and your rival could not lay. Finish your turn."),
        setup={"position": "R2 K3 B1 / G13 K9; table B7 B8 B9; pool none; passes 1"},
        goal=turn_is_over,
        miss=WHOLE_RULE,
        hints=(
            _("With no tile to lay and none to draw, you pass."),
            _("None of your tiles fits the blue run."),
            _("Press “Pass”. If you have moved tiles, press “Put all back” first."),
        ),
        praise=_("Everyone has passed, so the lowest rack wins. Yours counts 6 against 22: you score the gap, 16."),
        solution="pass",
        mistake="draw",
    ),
)
