"""Tasks on holding, throwing again and standing."""

from tablegames.core.tasks import PlayTask
from tablegames.core.text import Catalog
from tablegames.poker_dice.tasks.builders import chose

_ = Catalog("tablegames.poker_dice")
HOLD_RULE = _("Tap the dice that you want to hold. Then press Throw to throw all the others.")
LAST_RULE = _("When you play last, only one thing counts: beating the best hand so far.")
HOLD = _("Hold {dice}, and press Throw.")
STAND = _("Press Stand.")

FIRST_THROW = PlayTask(
    id="throw",
    rule=_(
        "Your five dice are your **hand**, and the best hand wins. The **ladder** on the table lists the "
        "kinds of hand, with the best at the top."
    ),
    prompt=_("Press Throw to throw your five dice. Then press Stand, to keep them and end your turn."),
    setup={"position": "scores 0 0", "chance": ["KT9AK"]},
    goal=lambda match: bool(match.state.hands),
    miss=_("This time, throw just once and then press Stand."),
    hints=(_("A turn starts with a throw."), _("The buttons are under the table."), _("Press Throw, and then Stand.")),
    praise=_("Two kings make a pair. Your marker on the ladder shows how high that hand is."),
    solution=("roll", "stand"),
    mistake=("stand",),
)

THROWS = (
    PlayTask(
        id="hold",
        rule=_(
            "You have up to three throws in a turn. Between them, tap the dice that you want to **hold**, and "
            "throw the others."
        ),
        prompt=_("Hold your two queens, and throw the other three dice."),
        setup={"position": "scores 0 0; dice Q9AQT", "chance": ["JQ9"]},
        goal=chose("hold QQ"),
        miss=_("Tap the dice that you want to keep, not the ones to throw: just the two queens."),
        hints=(HOLD_RULE, _("Tap both queens."), HOLD(dice="Q-Q")),
        praise=_("The queens stayed, and a third one joined them."),
        solution=("hold QQ",),
        mistake=("hold 9TA",),
    ),
    PlayTask(
        id="release",
        rule=_("A held die is not locked. Tap it to let it go, and it is thrown with the others."),
        prompt=_("You held two 9s, and then threw three kings. Now go for four kings, with as many dice as you can."),
        setup={"position": "scores 0 0; dice 9KK9K; throws 2; held 99", "chance": ["KJ"]},
        goal=chose("hold KKK"),
        miss=_("Hold the three kings and nothing else. The 9s are not locked: tap them to let them go."),
        hints=(
            _("Any die may be thrown again, even one that you held before."),
            _("Tap each 9 to let it go."),
            HOLD(dice="K-K-K"),
        ),
        praise=_("A held die is never locked. You choose afresh before every throw."),
        solution=("hold KKK",),
        mistake=("hold 99",),
    ),
    PlayTask(
        id="stop-early",
        rule=_("You may **stand** after any throw: you stop, and keep your hand."),
        prompt=_("What a first throw! End your turn with this hand."),
        setup={"position": "scores 0 0; dice QTAJK"},
        goal=chose("stand"),
        miss=_("You broke up the high straight. You never have to use all three throws."),
        hints=(_("You may stop after any throw."), _("No throw could make a better straight."), STAND),
        praise=_("To stand is to stop and keep your hand, however many throws are left."),
        solution=("stand",),
        mistake=("hold JQKA",),
    ),
    PlayTask(
        id="third-throw",
        rule=_("There is no fourth throw. Whatever you have after the third is your hand."),
        prompt=_("One more jack would be nice. Look at your throws, and finish your turn as the rules allow."),
        setup={"position": "scores 0 0; dice JJ9JA; throws 3; held JJ"},
        goal=chose("stand"),
        miss=_("A turn has three throws at most."),
        hints=(_("A turn has three throws at most."), _("All three throws are used up."), STAND),
        praise=_("The third throw is final. In a game, it ends your turn by itself."),
        solution=("stand",),
        mistake=("hold JJJ",),
    ),
)

PLAYING_LAST = (
    PlayTask(
        id="already-ahead",
        rule=_(
            "Everyone has one turn in a **round**. The last player knows the hand to beat, and winning by more "
            "earns nothing extra."
        ),
        prompt=_("You play last, and have one throw left. Make certain of the win."),
        setup={"position": "scores 0 0; hands AAKKQ; dice Q9JQT; throws 2"},
        goal=chose("stand", "hold 9TJQ"),
        miss=_("You were already ahead, and that throw put the win at risk."),
        hints=(LAST_RULE, _("Find both markers on the ladder."), STAND),
        praise=_("A busto beats two pair. A bigger hand would have won nothing more."),
        solution=("stand",),
        mistake=("hold QQ",),
    ),
    PlayTask(
        id="break-it-up",
        rule=_(
            "A good hand that loses is worth nothing. When you are behind, hold only dice that can lead to a "
            "winning hand."
        ),
        prompt=_("You have a full house, and one throw left. Give yourself the best chance to win."),
        setup={"position": "scores 0 0; hands KKKQQ; dice J9JJ9; throws 2", "chance": ["AJ"]},
        goal=chose("hold JJJ"),
        miss=_("Your rival's full house is higher. Your best chance is to throw both 9s for a fourth jack."),
        hints=(LAST_RULE, _("Standing loses. What stands above a full house?"), HOLD(dice="J-J-J")),
        praise=_("A good hand that loses is worth nothing, so you broke it up."),
        solution=("hold JJJ",),
        mistake=("stand",),
    ),
    PlayTask(
        id="aim-high-enough",
        prompt=_("Your rival has three aces, and you have one throw left. Give yourself the best chance to win."),
        setup={"position": "scores 0 0; hands AAAKQ; dice KTQKJ; throws 2", "chance": ["9"]},
        goal=chose("hold TJQK"),
        miss=_("Even three kings would lose. Your best chance is a straight, which two faces of the six complete."),
        hints=(LAST_RULE, _("A third king is not enough. What else are you one die away from?"), HOLD(dice="10-J-Q-K")),
        praise=_("A 9 or an ace makes the straight: twice the chance that the kings gave you."),
        solution=("hold TJQK",),
        mistake=("hold KK",),
    ),
)
