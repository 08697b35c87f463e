"""Tasks on a whole turn: banking, opening, throwing on, and finishing."""

from tablegames.core.tasks import Answer, PlayTask, Question, once_over, wins
from tablegames.core.text import Catalog
from tablegames.five_thousand.tasks.builders import SET_ASIDE, has_banked, has_bust, numbers, on_throwing

_ = Catalog("tablegames.five_thousand")
TURN_RULE = _("After each throw, set aside at least one die that scores. Then bank, or throw the rest.")
BUST_RULE = _("A throw with nothing that scores is a bust. It costs the turn's points, and never the banked ones.")
OPENING_RULE = _("Your first bank needs 750 points in a single turn. After that, you may bank any amount.")
ALL_FIVE_RULE = _("When all five dice have scored, you may throw all five again. The turn's points stay at risk.")
FEWER_RULE = _("You must set aside one die that scores, but you need not take them all.")
FINISH_RULE = _("The first player to bank 5000 or more wins.")
KEEP_AND_BANK = _("Set aside {dice}, and then press Bank.")
BANKED_SHORT = _("You banked before you had enough points, and that ended your turn.")
LEFT_POINTS = _("You left a die that scores on the table, and came up short.")

TURNS = (
    PlayTask(
        id="whole-turn",
        rule=_(
            "Your turn starts with a throw, and you must set aside at least one die. To **bank** is to add the "
            "turn's points to your score and stop."
        ),
        prompt=_("Play a whole turn: throw, set aside all that scores, and bank it."),
        setup={"position": "scores 1000 800", "chance": ["26531"]},
        goal=has_banked(1150),
        miss=_("This time, take both dice that score, and bank them without throwing again."),
        hints=(TURN_RULE, _("Start with Throw. Then look for 1s and 5s."), KEEP_AND_BANK(dice="1-5")),
        praise=_("Banked points are yours for good, and the dice pass to the next player."),
        solution=("roll", "keep 15", "bank"),
        mistake=("roll", "bank"),
    ),
    PlayTask(
        id="throw-on",
        rule=_(
            "Instead of banking, you may throw the dice that you did not set aside. What they score is added to "
            "the turn's points."
        ),
        prompt=_("Bank at least 200 points this turn. This throw alone is not enough."),
        setup={"position": "scores 1000 800; thrown 64162", "chance": ["5325"]},
        goal=has_banked(1200),
        miss=_("You needed the 1, then both 5s from the next throw, and then to bank."),
        slip=once_over(_("Your turn ended before you had banked 200.")),
        hints=(
            TURN_RULE,
            _("Set aside the 1 and throw the other four dice."),
            _("Set aside the 1, throw, set aside both 5s, and bank."),
        ),
        praise=_("Points add up from throw to throw, until you bank them."),
        solution=("keep 1", "roll", "keep 55", "bank"),
        mistake=("keep 166",),
    ),
    Question(
        id="what-a-bust-costs",
        rule=_(
            "A throw in which nothing scores is a **bust**. It ends your turn and loses the turn's points, but "
            "never the banked ones."
        ),
        prompt=_("You have 1200 banked and 400 this turn. If you throw on and nothing scores, what is your score?"),
        setup={"position": "scores 1200 800; aside 444; left 26"},
        answers=numbers(
            1200,
            {
                0: _("Banked points are safe. Only this turn's points are at risk."),
                800: _("Nothing is taken from your score. You only fail to add the 400."),
                1600: _("That is your score if you bank now. A bust loses the 400."),
            },
        ),
        hints=(BUST_RULE, _("The 400 have not been banked yet."), _("Your score stays as it is.")),
        praise=_("A bust wipes out the turn, and nothing more."),
        solution=("1200",),
        mistake=("0",),
    ),
    PlayTask(
        id="bust",
        prompt=_("Be greedy for once: risk your 400 on the last two dice, and watch your score."),
        setup={"position": "scores 1200 800; aside 444; left 26", "chance": ["63"]},
        goal=has_bust,
        miss=_("Banking is wise here, but this time we want to see a bust."),
        hints=(BUST_RULE, _("To risk your points, throw instead of banking."), _("Press Throw.")),
        praise=_("A bust! The 400 are gone and the turn is over, but your 1200 are still there."),
        solution=("roll",),
        mistake=("bank",),
    ),
)

OPENING = (
    PlayTask(
        id="open",
        rule=_(
            "Your first bank is called **opening**, and needs 750 points or more in a single turn. Until then "
            "you have to throw on."
        ),
        prompt=_("You have 600 this turn, and have never banked. Get your first points on the scoreboard."),
        setup={"position": "scores 0 800; aside 666; left 23", "chance": ["51"]},
        goal=has_banked(750),
        miss=_("You needed both the 1 and the 5 to reach 750, and then to bank."),
        hints=(OPENING_RULE, _("600 is too few to bank, so throw."), KEEP_AND_BANK(dice="1-5")),
        praise=_("Exactly 750 is enough. You have opened."),
        solution=("roll", "keep 15", "bank"),
        mistake=("bank",),
    ),
    Question(
        id="not-across-turns",
        prompt=_("You have not opened. Last turn you got as far as 400, and now you have 500. May you bank?"),
        setup={"position": "scores 0 800; aside 555; left 34"},
        answers={
            "both": Answer(_("Yes, 900"), _("Turns do not add up to open. Last turn's 400 were never banked.")),
            "this": Answer(_("Yes, 500"), _("A first bank needs 750, and 500 is too few.")),
            "no": Answer(_("No, I must throw")),
        },
        hints=(OPENING_RULE, _("Only this turn's points count."), _("500 is less than 750.")),
        praise=_("Until you have 750 in one turn, you throw on, whatever the risk."),
        solution=("no",),
        mistake=("both",),
    ),
    PlayTask(
        id="any-amount",
        rule=_("Once you have opened, you may bank any amount."),
        prompt=_("You opened earlier with 800. Add to your score without risking another throw."),
        setup={"position": "scores 800 1000; thrown 32526"},
        goal=has_banked(850),
        miss=OPENING_RULE,
        slip=on_throwing(_("You did not have to throw. Once you have opened, even 50 can be banked.")),
        hints=(OPENING_RULE, _("One die scores, and that is enough."), KEEP_AND_BANK(dice="5")),
        praise=_("The 750 is asked of you only once in a game."),
        solution=("keep 5", "bank"),
        mistake=("keep 5", "roll"),
    ),
)

MORE_DICE = (
    PlayTask(
        id="all-five",
        rule=_(
            "When all five dice have scored, you may throw all five again and keep adding. The turn's points "
            "stay at risk."
        ),
        prompt=_("Your last die scores, but 550 is too few to open. Find a way to open in this turn."),
        setup={"position": "scores 0 800; aside 444 1; thrown 5", "chance": ["32363"]},
        goal=has_banked(750),
        miss=_("With the three 3s you had enough to open. That was the time to bank."),
        hints=(
            ALL_FIVE_RULE,
            _("Set aside the 5, and you get all five dice back."),
            _("Set aside the 5, throw, set aside the three 3s, and bank."),
        ),
        praise=_("All five scored, so you threw them all again and kept counting."),
        solution=("keep 5", "roll", "keep 333", "bank"),
        mistake=("keep 5", "bank"),
    ),
    Question(
        id="still-at-risk",
        prompt=_("All five dice have scored, for 800. You throw all five again and bust. How much of the 800 is left?"),
        setup={"position": "scores 1000 800; aside 666 11"},
        answers=numbers(
            0,
            {
                800: _("Scoring with all five dice does not bank anything. It is still the same turn."),
                600: _("A triple is no safer than any other points of the turn."),
            },
        ),
        hints=(ALL_FIVE_RULE, _("Have you pressed Bank yet?"), _("A bust loses all of the turn's points.")),
        praise=_("Only banking makes points safe."),
        solution=("0",),
        mistake=("800",),
    ),
    PlayTask(
        id="keep-fewer",
        rule=_("You need not set aside every die that scores. One is enough, and that leaves you more dice to throw."),
        prompt=_("More dice are safer to throw. Leave yourself four, and score as much as that allows."),
        setup={"position": "scores 1000 800; thrown 53156"},
        goal=lambda match: match.state.aside == ("1",),
        miss=_("That leaves fewer than four dice. You may leave dice that score on the table."),
        slip=lambda match: _("That leaves four, but a 1 scores more than a 5.") if match.state.points == 50 else None,
        hints=(FEWER_RULE, _("Take just one die: the best one."), SET_ASIDE(dice="1")),
        praise=_("You gave up 100 points to throw four dice instead of two. That is often a good trade."),
        solution=("keep 1",),
        mistake=("keep 155",),
    ),
)

FINISH = (
    PlayTask(
        id="finish",
        rule=FINISH_RULE,
        prompt=_("You have 4800, and your rival is close behind. Win now."),
        setup={"position": "scores 4800 4750; thrown 16513"},
        goal=wins,
        miss=LEFT_POINTS,
        slip=on_throwing(_("There was no need to throw. Points win the game only when you bank them.")),
        hints=(
            FINISH_RULE,
            _("You need 200 or more."),
            KEEP_AND_BANK(dice="1-1-5"),
        ),
        praise=_("You reached 5000 and banked it. Going over is fine."),
        solution=("keep 115", "bank"),
        mistake=("keep 115", "roll"),
    ),
    PlayTask(
        id="finish-exactly",
        rule=_("Some tables play an **exact finish**: you may not set aside dice that would take you past 5000."),
        prompt=_("At this table you must land on exactly 5000. Win without another throw."),
        setup={"position": "scores 4850 4750; thrown 15124", "exact": True},
        goal=wins,
        miss=BANKED_SHORT,
        slip=on_throwing(_("The points that you needed were already on the table.")),
        hints=(
            _("Under this rule you may not set aside dice that take you past 5000."),
            _("You need exactly 150."),
            KEEP_AND_BANK(dice="1-5"),
        ),
        praise=_("You left a 1 behind, and landed on 5000."),
        solution=("keep 15", "bank"),
        mistake=("keep 115",),
    ),
    PlayTask(
        id="last-round",
        rule=_(
            "Some tables play a **last round**: once someone reaches 5000, the others get one more turn, and the "
            "highest score wins."
        ),
        prompt=_("Your rival has reached 5100, so this is your last turn. Win the game."),
        setup={"position": "scores 4600 5100; aside 444 5; left 2", "last_round": True, "chance": ["1"]},
        goal=wins,
        miss=_("In a last round, passing 5000 is not enough. You have to bank more than the leader."),
        hints=(
            _("After the last round, the highest score wins."),
            _("Banking now gives you 5050, and your rival has 5100."),
            _("Throw, set aside the 1, and bank."),
        ),
        praise=_("Banking would have lost for certain, so even one die was worth throwing."),
        solution=("roll", "keep 1", "bank"),
        mistake=("bank",),
    ),
)
