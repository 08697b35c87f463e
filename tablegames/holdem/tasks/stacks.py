"""Tasks on running short of chips, and on how one hand leads to the next."""

from tablegames.core.tasks import Answer, PickTask, PlayTask, Question
from tablegames.core.text import Catalog
from tablegames.holdem.state import Action
from tablegames.holdem.tasks.builders import (
    CLOCKWISE,
    GAVE_UP,
    PRESS_CALL,
    did,
    exactly,
    one_hand,
    seats,
    slips,
    wins_hand,
)

_ = Catalog("tablegames.holdem")
MATCHED_RULE = _("From each rival you can win only as much as you put in yourself.")
SIDE_RULE = _("A side pot goes to the best hand among the players who paid into it.")
MOVING_RULE = _("The button moves one seat to the left, skipping players who are out. The blinds follow it.")
TWO_RULE = _("With two players, the button posts the small blind and the other player the big blind.")

ALL_IN = (
    PlayTask(
        id="short-call",
        rule=_(
            "You may always stay in by going **all-in**, with every chip you have. Chips that nobody matches go back."
        ),
        prompt=_("Your rival has bet 200, and you have only 60 chips left. Stay in the hand."),
        setup=one_hand("button 0 board Qh9d5c | 60 QsQd paid 40 | 700 AhQc paid 40 bet 200", "2s", "7h"),
        goal=wins_hand,
        miss=_("You need not fold for lack of chips. You can stay in with all that you have."),
        hints=(
            _("You can always stay in by putting in all your chips."),
            _("Your 60 chips are enough."),
            _("Press All-in."),
        ),
        praise=_("You matched 60 of the bet. The other 140 went back to your rival."),
        solution=("all-in",),
        mistake=("fold",),
    ),
    Question(
        id="main-pot",
        rule=_(
            "When you are all-in you play for the **main pot**, which takes from each rival only as much as you put in."
        ),
        prompt=_(
            "Suppose that you go all-in, for 50 with your blind, and have the best hand. How many chips do you collect?"
        ),
        setup=one_hand("button 1 | 40 AsAh blind 10 | 800 raised 200 | 800 called 200"),
        answers={
            "100": Answer("100", _("Count your own 50 too: they come back with the pot.")),
            "150": Answer("150"),
            "450": Answer("450", MATCHED_RULE),
        },
        hints=(MATCHED_RULE, _("The main pot takes 50 from each of the three players."), _("Three times 50 is 150.")),
        praise=_("The main pot is 150. The other 300 make a side pot, for your two rivals alone."),
        solution=("150",),
        mistake=("450",),
    ),
    Question(
        id="side-pot",
        rule=_("Chips beyond an all-in go to a **side pot**. The best hand among those who paid into it wins it."),
        prompt=_("Say you call. Player 2, all-in, has the best hand, and yours is second best. Who gets the side pot?"),
        setup=one_hand("button 0 board Ks9d6c4h2s | 700 KdQd paid 200 | 0 paid 50 | 600 paid 200 bet 100"),
        answers={
            "you": Answer(_("I do")),
            "2": Answer(_("Player 2"), _("Player 2 paid nothing into the side pot, and can win only the main pot.")),
            "3": Answer(_("Player 3"), SIDE_RULE),
        },
        hints=(SIDE_RULE, _("Only you and Player 3 paid into it."), _("Your hand beats that of Player 3.")),
        praise=_("Each pot has its own winner, so the second best hand can win the most chips."),
        solution=("you",),
        mistake=("2",),
    ),
    PlayTask(
        id="not-reopened",
        rule=_(
            "An all-in that adds less than the smallest raise does not let a player who has already acted raise again."
        ),
        prompt=_("You bet 100, Player 2 went all-in for 130, and Player 3 called. Put in as much as the rules allow."),
        setup=one_hand(
            "button 2 step 100 board Jh7s3d | 860 JsJd paid 40 bet 100 | 0 paid 40 raised 130 | 830 paid 40 called 130"
        ),
        goal=did(Action.CALLED),
        miss=GAVE_UP,
        hints=(
            _("An all-in that is less than a full raise does not let those who have acted raise again."),
            _("The all-in added 30, and a full raise adds 100."),
            PRESS_CALL,
        ),
        praise=_("Adding 30 was not a full raise, so you could only call or fold."),
        solution=("call",),
        mistake=("raise 300",),
    ),
)

NEXT_HAND = (
    PickTask(
        id="button-moves",
        rule=_(
            "A player with no chips is **out**. After each hand the button moves one seat to the left, skipping "
            "those who are out."
        ),
        prompt=_(
            "This hand is over. For the next one, tap who gets the button, then the small blind, then the big blind."
        ),
        pieces=seats("seat", "seat", "button", "out", "seat"),
        ordered=True,
        fault=exactly(("4#seat", "0#seat", "1#seat"), MOVING_RULE),
        hints=(MOVING_RULE, CLOCKWISE, _("Tap Player 5, then Player 1, then Player 2.")),
        praise=_("The button goes round, so everyone takes a turn at posting the blinds."),
        solution=("4#seat", "0#seat", "1#seat"),
        mistake=("3#out", "4#seat", "0#seat"),
    ),
    Question(
        id="blinds-rise",
        rule=_("The blinds double every ten hands."),
        prompt=_("The blinds began at 5 and 10, and this is hand 20. What is the big blind in hand 21?"),
        setup={"position": "hand 20 button 0 | 1200 Jd8s | 700 | 1100"},
        answers={
            "20": Answer("20", _("That is the big blind now. Hand 21 starts a new set of ten.")),
            "30": Answer("30", _("The blinds double. They do not go up by the same amount each time.")),
            "40": Answer("40"),
        },
        hints=(
            _("The blinds double after hands 10, 20, 30 and so on."),
            _("The blinds are shown in the corner of the table."),
            _("Twice 20 is 40."),
        ),
        praise=_("Rising blinds mean that nobody can wait for good cards for ever."),
        solution=("40",),
        mistake=("30",),
    ),
    PickTask(
        id="two-left",
        rule=_("When only two players are left, the button posts the small blind."),
        prompt=_("Only two players are left. Tap who posts the small blind, and then who posts the big blind."),
        pieces=seats("button", "out", "seat", "out"),
        ordered=True,
        fault=exactly(("0#button", "2#seat"), TWO_RULE),
        hints=(_("With two players, the button posts a blind too."), TWO_RULE, _("Tap Player 1, and then Player 3.")),
        praise=_("With two players, the button acts first before the flop, and last after it."),
        solution=("0#button", "2#seat"),
        mistake=("2#seat", "0#button"),
    ),
    PlayTask(
        id="last-chips",
        rule=_("The game ends when one player has all the chips."),
        prompt=_("Your hand cannot be beaten, and your last rival will call any bet. Win the whole game now."),
        setup={"position": "hand 24 button 0 board KhQh7c3dJh | 1500 AhTh paid 100 | 300 KsKd paid 100 checked"},
        goal=lambda match: match.winners == (0,),
        slip=slips(folded=GAVE_UP),
        miss=_("Your rival still has chips, so the game goes on."),
        replies=("call",),
        hints=(
            _("You win the game when you have all the chips."),
            _("Your rival has 300 chips left."),
            _("Bet 300 or more."),
        ),
        praise=_("Every chip is yours, and so is the game. You are ready to play."),
        solution=("bet 300",),
        mistake=("bet 100",),
    ),
)
