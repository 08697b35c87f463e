"""Tasks about a whole hand: the set, the deal, the lead and the count."""

from tablegames.core.tasks import Answer, PickTask, PlayTask, Question, wins
from tablegames.core.text import Catalog, Message
from tablegames.dominoes.notation import read_tile
from tablegames.dominoes.state import HAND_SIZES, NUMBERS, TILES
from tablegames.dominoes.tasks.builders import CHOICE_RULE, LAY, line_has

_ = Catalog("tablegames.dominoes")
FACE_DOWN = tuple(f"back#{number}" for number in range(1, 11))
DEAL_RULE = _("Two players take 7 tiles each, three or four take 6, and five or six take 4.")
LEAD_RULE = _("The highest double leads. If nobody has a double, the heaviest tile does.")
COUNT_RULE = _("The pips left in your hand are penalty points: the fewer, the better.")
LEAD = _("Lay the {tile} in the middle of the table.")


def twos_fault(picked: tuple[str, ...]) -> Message | None:
    tiles = [read_tile(name).upright for name in picked]
    for tile in tiles:
        if 2 not in tile:
            return _("The {tile} has no 2.", tile=tile)
        if tiles.count(tile) > 1:
            return _("The {tile} and the {turned} are one tile, turned round.", tile=tile, turned=tile.turned)
    return _("Some are missing. The 2 is paired with every number from 0 to 6.") if len(tiles) < len(NUMBERS) else None


def deal_task(players: int, mistaken: int, rule: Message) -> PickTask:
    size = HAND_SIZES[players]
    wrong = _("You took {taken}, which is not the deal for {players} players.", players=players)
    return PickTask(
        id=f"deal-{players}",
        rule=rule,
        prompt=_("You are one of {players} players. Take your hand from these face-down tiles.", players=players),
        pieces=FACE_DOWN,
        fault=lambda picked: None if len(picked) == size else wrong(taken=len(picked)),
        ordered=True,
        hints=(DEAL_RULE, _("Which tiles you take does not matter, only how many."), _("Take {size}.", size=size)),
        praise=_("{size} tiles each, which leaves {stock} in the stock.", size=size, stock=len(TILES) - size * players),
        solution=FACE_DOWN[:size],
        mistake=FACE_DOWN[:mistaken],
    )


THE_SET = (
    PickTask(
        id="the-twos",
        rule=_("A **set** of dominoes has one tile for each pair of numbers from 0 to 6, doubles included."),
        prompt=_("Pick every tile of one set that has a 2. Take care: some tiles are shown twice."),
        pieces=("2-0", "2-5", "2-1", "4-3", "2-2", "2-3", "5-2", "2-4", "6-2", "1-2"),
        fault=twos_fault,
        hints=(
            _("A set has each pair of numbers once."),
            _("A tile turned round is still the same tile."),
            _("Pair the 2 with 0, 1, 2, 3, 4, 5 and 6, once each."),
        ),
        praise=_("Every number is on seven tiles, and one of them is its double."),
        solution=("2-0", "2-1", "2-2", "2-3", "2-4", "2-5", "6-2"),
        mistake=("2-0", "2-1", "2-2", "2-3", "2-4", "2-5", "5-2", "6-2"),
    ),
    Question(
        id="how-many",
        prompt=_("Here are the tiles with a 6. Each number from 0 to 6 is on seven tiles. How many tiles has the set?"),
        pieces=tuple(f"6-{number}" for number in NUMBERS),
        answers={
            "21": Answer("21", _("That leaves out the seven doubles.")),
            "28": Answer("28"),
            "49": Answer("49", _("7 × 7 counts 2-5 and 5-2 as two tiles, but they are one.")),
        },
        hints=(
            _("A set has each pair of numbers once."),
            _("The 5s add only six new tiles, because the 6-5 is already here."),
            _("Add 7 + 6 + 5 + 4 + 3 + 2 + 1."),
        ),
        praise=_("Seven doubles and 21 other tiles."),
        solution=(str(len(TILES)),),
        mistake=("49",),
    ),
    deal_task(
        2,
        mistaken=6,
        rule=_("To **deal**, mix the tiles face down. Two players take 7 each, and the rest are the stock."),
    ),
    deal_task(4, mistaken=7, rule=_("Three or four players take 6 tiles each.")),
    deal_task(6, mistaken=6, rule=_("Five or six players take 4 tiles each.")),
)

LEADING = (
    PlayTask(
        id="lead",
        rule=_(
            "Whoever holds the highest double **leads**: they lay it as the first tile. Then play goes to the left."
        ),
        prompt=_("The tiles are dealt, and you hold the highest double. Lead it."),
        setup={"position": "2-2 6-1 6-6 4-0 5-3 3-1 2-0 / 5-5 6-4 4-3 1-0 5-2 3-0 4-1"},
        goal=line_has(1),
        miss=LEAD_RULE,
        hints=(LEAD_RULE, _("Compare your doubles only."), LEAD(tile="6-6")),
        praise=_("Whoever holds the 6-6 always starts with it."),
        solution=("6-6",),
        mistake=("2-2",),
    ),
    PlayTask(
        id="small-double",
        prompt=_("A new deal, and you start again. Lead the right tile."),
        setup={"position": "6-5 1-1 6-4 3-3 5-0 4-2 2-1 / 2-2 6-3 4-3 1-0 5-2 3-0 4-1"},
        goal=line_has(1),
        miss=LEAD_RULE,
        hints=(LEAD_RULE, _("Compare your doubles only."), LEAD(tile="3-3")),
        praise=_("Any double comes before the 6-5. The higher doubles are in the stock."),
        solution=("3-3",),
        mistake=("6-5",),
    ),
    PlayTask(
        id="no-double",
        rule=_(
            "If nobody has a double, the **heaviest** tile leads: the one with the most pips. If two are equal, the "
            "higher half decides."
        ),
        prompt=_("Nobody was dealt a double, and you start. Lead the right tile."),
        setup={"position": "5-4 6-1 6-3 4-0 5-2 3-1 2-0 / 6-2 5-3 4-3 1-0 5-1 3-0 4-1"},
        goal=line_has(1),
        miss=LEAD_RULE,
        hints=(LEAD_RULE, _("Two tiles have 9 pips. The one with the higher half leads."), LEAD(tile="6-3")),
        praise=_("The 6-3 and the 5-4 weigh the same, so the 6 decides."),
        solution=("6-3",),
        mistake=("5-4",),
    ),
)

COUNTING = (
    PlayTask(
        id="go-out",
        rule=_("Lay your last tile and you **go out**, and win. That round of play, also called a **hand**, is over."),
        prompt=_("Go out in two turns. Your rival has no 2, 4 or 5, so choose your first tile with care."),
        setup={"position": "5-4 4-2 / 6-1 3-0 1-1; line 5-6 [6-6] 6-4; stock 5-5 0-0 3-3", "chance": ["0-0"]},
        goal=wins,
        miss=_("You still hold a tile. Leave an end open for your last one."),
        hints=(
            CHOICE_RULE,
            _("After your first tile, your other tile must still fit."),
            _("Lay the 5-4 against the open 5. Then lay the 4-2."),
        ),
        praise=_("You win the hand. Your rival's pips are their penalty points."),
        solution=("5-4", "4-2"),
        mistake=("4-5", "draw"),
    ),
    Question(
        id="count",
        rule=_("When someone goes out, the others write down the pips that they still hold, as **penalty points**."),
        prompt=_("A rival has gone out, and you are left with these tiles. What do you write down?"),
        pieces=("6-4", "3-3", "2-0"),
        answers={
            "3": Answer("3", _("Count the pips, not the tiles.")),
            "15": Answer("15", _("Both halves of a double count.")),
            "18": Answer("18"),
        },
        hints=(COUNT_RULE, _("Add both halves of every tile."), _("Add 10 + 6 + 2.")),
        praise=_("Each player writes down their own pips. The one who went out writes 0."),
        solution=("18",),
        mistake=("3",),
    ),
    PlayTask(
        id="shed-pips",
        prompt=_("Your rival is about to go out. Lay the tile that leaves you the best score."),
        setup={"position": "6-5 2-1 4-0 / 3-2; line 2-4 [4-4] 4-3 3-5"},
        goal=lambda match: sum(tile.pips for tile in match.state.hands[0]) == 7,
        miss=_("You kept the 6-5. Its 11 pips count against you."),
        hints=(COUNT_RULE, _("Get rid of your heaviest tile."), LAY(tile="6-5", number=5)),
        praise=_("A low score is a good score."),
        solution=("5-6",),
        mistake=("2-1",),
    ),
    PlayTask(
        id="block",
        rule=_(
            "If the stock is empty and nobody can play, the hand is **blocked**: everyone counts, and the fewest "
            "pips win."
        ),
        prompt=_("The stock is empty, and you hold the last 6 and few pips. Block the hand to win it."),
        setup={
            "position": "6-5 1-0 2-0 / 5-5 4-4; line 6-0 0-4 4-6 [6-6] 6-1 1-2 2-6 6-3 3-5; stock none",
        },
        goal=wins,
        miss=_("Both ends show a 5, so your rival can play on."),
        hints=(
            _("When nobody can play or draw, the hand is blocked, and the fewest pips win."),
            _("Make both ends a number that nobody holds."),
            LAY(tile="6-5", number=5),
        ),
        praise=_("You have as many tiles as your rival, but far fewer pips."),
        solution=("5-6",),
        mistake=("6-5",),
    ),
    Question(
        id="blocked-count",
        prompt=_("A hand is blocked. You hold these three tiles, and your rival holds only the 5-4. Who wins?"),
        pieces=("2-1", "1-1", "1-0"),
        answers={
            "me": Answer(_("I do")),
            "rival": Answer(_("My rival"), _("Having fewer tiles does not help, and having more pips is worse.")),
            "nobody": Answer(_("Nobody"), _("A blocked hand has a winner too: count the pips.")),
        },
        hints=(COUNT_RULE, _("Add both halves of every tile."), _("You have 6 pips, and your rival has 9.")),
        praise=_("You write down 6 and your rival 9. Equal counts would share the win."),
        solution=("me",),
        mistake=("rival",),
    ),
)
