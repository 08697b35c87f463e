"""Tasks on runs, groups, the deal and the opening."""

from tablegames.core.tasks import Answer, PickTask, PlayTask, Question, turn_is_over
from tablegames.core.text import Catalog, Message
from tablegames.rummy.notation import read_tiles
from tablegames.rummy.tasks.builders import DREW, lays, position, turn_task
from tablegames.rummy.tiles import Tiles, readings

_ = Catalog("tablegames.rummy")
RUN_RULE = _("A run is three or more numbers in a row, all of one colour.")
GROUP_RULE = _("A group is three or four tiles with the same number, each of a different colour.")
OPENING_RULE = _("Add up the numbers on the tiles. Your first lay needs 25 or more, all from your own rack.")
SORTED = ("B4", "B5", "B9", "G2", "G7")


def _picked(names: tuple[str, ...]) -> Tiles:
    return read_tiles(" ".join(name.partition("#")[0] for name in names))


def largest_group_fault(names: tuple[str, ...]) -> Message | None:
    tiles = _picked(names)
    if len({tile.number for tile in tiles}) > 1:
        return _("Every tile in a group has the same number.")
    if len(set(tiles)) < len(tiles):
        return _("You picked one colour twice. A group has each colour only once.")
    return None if len(tiles) == 4 else _("There is a larger group: one with all four colours.")


def sorting_fault(names: tuple[str, ...]) -> Message | None:
    if len(names) < len(SORTED):
        return _("Pick all five tiles, one after another.")
    if names in (SORTED, SORTED[3:] + SORTED[:3]):
        return None
    return _("Finish one colour, from low to high, before you start the other.")


RUNS = (
    PlayTask(
        id="finish-run",
        rule=_(
            "Be first to empty your **rack**. Tiles go on the table in **sets**, such as a **run**: three or more "
            "numbers in a row, of one colour."
        ),
        prompt=_("Tap the red 5 on your rack, at the bottom. Then tap the spot after the red 4. Dragging works too."),
        setup=position("R5 K9 B11", rest="working R3 R4"),
        goal=lambda match: any(map(readings, match.state.working)),
        slip=lambda match: (
            None if match.state.working else _("The red 3 and 4 have left the table. Add the 5 to them.")
        ),
        miss=_("The red 3 and 4 need the red 5 next to them."),
        hints=(RUN_RULE, _("Use the red 5."), _("Tap the red 5, and then the lit spot after the red 4.")),
        praise=_("3, 4, 5, all red: that is a run."),
        solution=("R5>1",),
        mistake=("K9>1",),
    ),
    turn_task(
        id="lay-run",
        rule=_(
            "To **lay** tiles is to move them from your rack to the table. Each colour has its own shape: red ●, "
            "black ■, blue ▲ and green ✚."
        ),
        prompt=_("Lay a run. Put its first tile on “New set”, add the others to it, and press “End turn”."),
        setup=position("B6 G7 B8 K2 B7 R9"),
        goal=lays(3),
        miss=DREW,
        hints=(RUN_RULE, _("Look at the blue tiles, marked with a triangle."), _("Lay the blue 6, 7 and 8.")),
        praise=_("One colour, and no gap. The green 7 had the right number but the wrong colour."),
        solution="B6>new B7>1 B8>1 end",
        mistake="B6>new G7>1 B8>1 end",
    ),
    turn_task(
        id="no-wrap",
        rule=_("The numbers go from 1 to 13, and stop there. A run cannot carry on from 13 to 1."),
        prompt=_("Lay the longest run that you can, and end your turn."),
        setup=position("G12 G13 G1 R4 G10 G11"),
        goal=lays(4),
        miss=_("You can lay a run of four tiles."),
        hints=(
            _("A run may be longer than three tiles, but it stops at 13."),
            _("Start with the green 10."),
            _("Lay the green 10, 11, 12 and 13."),
        ),
        praise=_("13 is the end of the line: a 1 cannot follow it."),
        solution="G10>new G11>1 G12>1 G13>1 end",
        mistake="G12>new G13>1 G1>1.3 end",
    ),
)

GROUPS = (
    turn_task(
        id="lay-group",
        rule=_("A **group** is a set of three or four tiles with the same number, each of a different colour."),
        prompt=_("Lay a group, and end your turn."),
        setup=position("R7 R7 K7 B10 G7 K3"),
        goal=lays(3),
        miss=DREW,
        hints=(GROUP_RULE, _("Only one of your red 7s can join in."), _("Lay a red 7, the black 7 and the green 7.")),
        praise=_("One number in three colours: that is a group."),
        solution="R7>new K7>1 G7>1 end",
        mistake="R7>new R7>1 K7>1 end",
    ),
    PickTask(
        id="largest-group",
        prompt=_("Pick the tiles of the largest group that you can make."),
        pieces=("K4", "R9", "B9", "B4", "G9", "B9#2", "R4", "K9"),
        fault=largest_group_fault,
        hints=(GROUP_RULE, _("Look at the 9s."), _("Pick one 9 of each colour.")),
        praise=_("There are four colours, so no group has more than four tiles."),
        solution=("R9", "B9", "G9", "K9"),
        mistake=("R9", "B9", "G9", "K9", "B9#2"),
    ),
    turn_task(
        id="two-sets",
        rule=_(
            "You may lay several sets in one turn. Runs and groups are the only sets: nothing else may stay on the "
            "table."
        ),
        prompt=_("Lay six tiles, and end your turn."),
        setup=position("K5 R5 K6 B5 K7 K8 G11"),
        goal=lays(6),
        miss=_("You can lay six tiles, if the black 5 goes in the right set."),
        hints=(
            _("Each tile belongs to one set only."),
            _("The group needs the black 5. The run can do without it."),
            _("Lay the three 5s. Then start a new set for the black 6, 7 and 8."),
        ),
        praise=_("The black 5 fitted both sets, and you gave it to the one that needed it."),
        solution="K5>new R5>1 B5>1 K6>new K7>2 K8>2 end",
        mistake="K5>new K6>1 K7>1 K8>1 end",
    ),
)

DEAL = (
    PickTask(
        id="who-starts",
        rule=_(
            "Mix the tiles face down. Each player **draws** one: takes it without looking. The highest number "
            "starts, and turns go to the left."
        ),
        prompt=_("Four players draw these tiles to see who starts. Pick the tile that wins."),
        pieces=("R1", "G11", "K8", "B4"),
        fault=lambda names: None if names == ("G11",) else _("Pick just the highest number. A 1 is the lowest."),
        hints=(_("The highest number starts."), _("Colours do not matter here."), _("Pick the green 11.")),
        praise=_("The 11 starts. These tiles go back, and all the tiles are mixed again."),
        solution=("G11",),
        mistake=("R1",),
    ),
    Question(
        id="take-fourteen",
        rule=_(
            "There are two of every tile, and two wild **jokers**. Each player takes 14 tiles, and the rest are the "
            "**pool**."
        ),
        prompt=_("There are 106 tiles. Three players take theirs. How many are left in the pool?"),
        pieces=("R2", "R6", "R11", "K1", "K5", "K6", "K13", "B3", "B8", "B9", "G4", "G6", "G10", "G12"),
        answers={
            "92": Answer("92", _("That leaves out only one rack. All three players take tiles.")),
            "85": Answer("85", _("That would be 7 tiles each. A rack starts with 14.")),
            "64": Answer("64"),
        },
        hints=(
            _("Each player takes 14 tiles, like the rack shown here."),
            _("Three racks hold 3 × 14 tiles."),
            _("Work out 106 − 42."),
        ),
        praise=_("14 each, however many play. The rest stay face down in the pool."),
        solution=("64",),
        mistake=("85",),
    ),
    PickTask(
        id="sort",
        prompt=_("Sort these by colour: pick all of one colour from low to high, and then the other colour."),
        pieces=("G7", "B5", "G2", "B9", "B4"),
        ordered=True,
        fault=sorting_fault,
        hints=(
            _("Sorting by colour puts the tiles of a run side by side."),
            _("You could start with the blue 4."),
            _("Pick the blue 4, 5 and 9, and then the green 2 and 7."),
        ),
        praise=_("Now the blue 4 and 5 stand out. Sorting by number shows up groups in the same way."),
        solution=SORTED,
        mistake=("G2", "B4", "B5", "G7", "B9"),
    ),
)

OPENING = (
    turn_task(
        id="open",
        rule=_("Your first lay is your **opening**. Its numbers must add up to 25 or more."),
        prompt=_("You have not laid anything yet. Sort your rack if it helps, and open."),
        setup=position("R3 R4 R5 R6 K9 B9 G9 K2", opened=False),
        goal=lays(3),
        miss=DREW,
        hints=(OPENING_RULE, _("The red run has more tiles, but adds up to only 18."), _("Lay the three 9s.")),
        praise=_("Three 9s make 27. It is the numbers that count, not how many tiles there are."),
        solution="K9>new B9>1 G9>1 end",
        mistake="R3>new R4>1 R5>1 R6>1 end",
    ),
    turn_task(
        id="open-with-two",
        rule=_("An opening may be several sets. All those that you lay in that turn count together."),
        prompt=_("Open again. To move a tile along your rack, tap it and press ← or →."),
        setup=position("B3 K5 B4 G5 B5 R5 K11", opened=False),
        goal=lays(6),
        miss=DREW,
        hints=(
            _("All the sets that you lay in one turn count together."),
            _("You have a blue run, and a group of 5s."),
            _("Lay the blue 3, 4 and 5. Then start a new set for the other three 5s."),
        ),
        praise=_("12 and 15 make 27, so together they open."),
        solution="B3>new B4>1 B5>1 K5>new G5>2 R5>2 end",
        mistake="K5>new G5>1 R5>1 B5>1 end",
    ),
    turn_task(
        id="own-tiles",
        rule=_("You open with tiles from your own rack only. Those on the table do not help."),
        prompt=_("Your rival has opened, and you have not. Open now."),
        setup=position("R11 B11 G8 G9 G10 K2", "K8 K9 K10 K11", opened=False),
        goal=lays(3),
        miss=DREW,
        hints=(OPENING_RULE, _("The black 11 on the table is out of your reach."), _("Lay the green 8, 9 and 10.")),
        praise=_("An opening comes from your own rack alone."),
        solution="G8>new G9>2 G10>2 end",
        mistake="R11>new B11>2 1.4>2",
    ),
    turn_task(
        id="draw",
        rule=_("On any turn when you lay nothing, you draw one tile from the pool, and your turn ends."),
        prompt=_("You have not opened. Look at your rack, and finish your turn in the only way that you can."),
        setup=position("R3 R4 R5 K10 B7 G11", opened=False),
        goal=turn_is_over,
        miss=OPENING_RULE,
        hints=(
            _("If you lay nothing, you draw one tile. Nobody ever throws a tile away."),
            _("Your only set adds up to 12."),
            _("Press “Draw a tile”. If you have moved tiles, press “Put all back” first."),
        ),
        praise=_("You draw one tile, and that ends your turn. Your rack grows until you can open."),
        solution="draw",
        mistake="K10>new end",
    ),
)
