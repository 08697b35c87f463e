"""Tasks on the four rounds of betting. The blinds are 5 and 10."""

from tablegames.core.match import AnyMatch
from tablegames.core.tasks import Answer, PickTask, PlayTask, Question
from tablegames.core.text import Catalog
from tablegames.holdem.state import Action
from tablegames.holdem.tasks.builders import (
    BET_OF,
    CLOCKWISE,
    GAVE_UP,
    PRESS_CALL,
    PRESS_CHECK,
    RAISE_TO,
    did,
    exactly,
    learner,
    one_hand,
    seats,
    slips,
    wins_hand,
)

_ = Catalog("tablegames.holdem")
BLINDS_RULE = _("The player on the button's left posts the small blind, and the next player the big blind.")
CHECK_RULE = _("When there is nothing to call, you can check: you stay in and put in no chips.")
RAISE_RULE = _("A raise adds at least as much as the last bet or raise added.")
NEEDLESS_FOLD = _("You folded when staying in was free.")
PAID_MORE = _("That put in more chips than you had to.")
NOT_SMALLEST = _("That is allowed, but a smaller amount is allowed too.")
ONLY_CALLED = _("That only matched the bet. A raise goes above it.")


def checked_to_the_end(match: AnyMatch) -> bool:
    return match.state.hand_over and learner(match).action is Action.CHECKED


BLINDS = (
    PickTask(
        id="post-blinds",
        rule=_(
            "The **button** (B) marks the dealer. The next two players to the left **post** (put in) fixed bets: the "
            "**small blind** and the **big blind**."
        ),
        prompt=_("Tap who posts the small blind, and then who posts the big blind."),
        pieces=seats("seat", "button", "seat", "seat", "seat"),
        ordered=True,
        fault=exactly(("2#seat", "3#seat"), BLINDS_RULE),
        hints=(BLINDS_RULE, CLOCKWISE, _("Tap Player 3, and then Player 4.")),
        praise=_("The blinds go in before the cards are dealt, so there is always something to play for."),
        solution=("2#seat", "3#seat"),
        mistake=("1#button", "2#seat"),
    ),
    PlayTask(
        id="call-the-blind",
        rule=_(
            "The first **round** of betting starts on the big blind's left. You may **check** (stay in for free) "
            "only if there is no bet to call."
        ),
        prompt=_("You act first. Stay in as cheaply as you can."),
        setup=one_hand("button 1 | 1000 KsQs | 1000 | 1000 | 1000"),
        goal=did(Action.CALLED),
        slip=slips(folded=GAVE_UP),
        miss=PAID_MORE,
        hints=(
            _("The big blind counts as a bet. To stay in, you must match it."),
            _("The big blind is 10."),
            PRESS_CALL,
        ),
        praise=_("You matched the big blind. Nobody sees the next cards for less."),
        solution=("call",),
        mistake=("check",),
    ),
    PlayTask(
        id="fold",
        rule=_(
            "One deal, played to its end, is also called a **hand**. If you fold, you lose what you have put in, but "
            "you play the next hand."
        ),
        prompt=_("Your cards are poor, and a rival has put in 200. Leave this hand without paying."),
        setup=one_hand("button 0 | 1000 7c2d | 995 blind 5 | 990 blind 10 | 800 raised 200"),
        goal=did(Action.FOLDED),
        miss=PAID_MORE,
        hints=(
            _("To fold is to give up this hand. It costs nothing more."),
            _("You cannot check while there is a bet to match."),
            _("Press Fold."),
        ),
        praise=_("You keep all your chips, and you are dealt in again in the next hand."),
        solution=("fold",),
        mistake=("check",),
    ),
    PlayTask(
        id="free-flop",
        rule=_(
            "A blind counts as a bet. A round ends when everyone still in has had a turn and matched the highest bet."
        ),
        prompt=_("You are the big blind, and the others have only called. Stay in as cheaply as you can."),
        setup=one_hand("button 1 | 990 9d4c blind 10 | 990 called 10 | 990 called 10"),
        goal=did(Action.CHECKED),
        slip=slips(folded=NEEDLESS_FOLD),
        miss=PAID_MORE,
        hints=(CHECK_RULE, _("Your blind already matches everyone's 10."), PRESS_CHECK),
        praise=_("Your blind was your bet. The round is over, and three shared cards are dealt."),
        solution=("check",),
        mistake=("call",),
    ),
    PlayTask(
        id="option",
        rule=_(
            "To **raise** is to go above the highest bet; you name your total for the round. The big blind may raise "
            "even if the others only called."
        ),
        prompt=_("You are the big blind again, now with two kings. Make the others pay more to stay in."),
        setup=one_hand("button 1 | 990 KdKc blind 10 | 990 called 10 | 990 called 10"),
        goal=did(Action.RAISED),
        slip=slips(folded=NEEDLESS_FOLD),
        miss=_("That let them see the next cards for nothing more. The big blind may raise."),
        hints=(
            _("Posting a blind is not your turn. The big blind still gets to act, and may raise."),
            _("The field holds your whole bet for this round, with the blind included."),
            RAISE_TO(chips=30),
        ),
        praise=_("That is the big blind's option. Now the others must call, raise again or fold."),
        solution=("raise 30",),
        mistake=("check",),
    ),
)

ROUNDS = (
    PlayTask(
        id="check-down",
        rule=_(
            "The board comes in steps: **flop** (three cards), **turn** (one), **river** (one). A round follows "
            "each. Then cards are shown: the **showdown**."
        ),
        prompt=_("This is the flop. Reach the showdown without putting in a chip."),
        setup=one_hand("button 1 board Js8d3c | 990 Th9h paid 10 | 990 Ac8c paid 10", "2h", "Qd"),
        goal=checked_to_the_end,
        slip=slips(folded=NEEDLESS_FOLD, bet=PAID_MORE),
        miss=PAID_MORE,
        replies=("check",) * 3,
        hints=(
            CHECK_RULE,
            _("There is a round of betting after each of the flop, the turn and the river."),
            _("Press Check in all three rounds."),
        ),
        praise=_("Three cards, then one, then one more. The river made you a straight."),
        solution=("check",) * 3,
        mistake=("fold",),
    ),
    PlayTask(
        id="smallest-bet",
        rule=_("If nobody has put in chips in this round, you may **bet**: at least as much as the big blind."),
        prompt=_("Make the smallest bet that is allowed. Try less first, if you like."),
        setup=one_hand("blinds 10/20 button 1 board Kh7c2s | 980 KsQd paid 20 | 980 paid 20"),
        goal=did(Action.BET, 20),
        slip=slips(folded=NEEDLESS_FOLD, checked=_("A check puts in no chips. Make a bet.")),
        miss=NOT_SMALLEST,
        hints=(
            _("A bet is at least the big blind."),
            _("The blinds are shown in the corner of the table."),
            BET_OF(chips=20),
        ),
        praise=_("The big blind sets the smallest bet in every round."),
        solution=("bet 20",),
        mistake=("bet 10",),
    ),
    PlayTask(
        id="check-then-call",
        rule=_("If someone bets after you check, you get another turn: call, raise or fold."),
        prompt=_("Stay in until the river is dealt, as cheaply as you can. Watch what your rival does."),
        setup=one_hand("button 1 board Qs9s4d2c | 960 AsJs paid 40 | 960 QhTd paid 40", "7s"),
        goal=did(Action.CALLED),
        slip=slips(folded=GAVE_UP, bet=PAID_MORE),
        miss=PAID_MORE,
        replies=("bet 20",),
        hints=(
            _("A check does not end your round. If someone bets after it, you act again."),
            _("Check while it is free. After a bet, it is not."),
            _("Press Check, and then Call."),
        ),
        praise=_("A round ends only when everyone still in has acted and matched the bet."),
        solution=("check", "call"),
        mistake=("check", "check"),
    ),
    Question(
        id="first-after-flop",
        rule=_("From the flop on, each round starts on the button's left, with the first player who is still in."),
        prompt=_("You have the button. Suppose that you call, and the flop comes. Who acts first then?"),
        setup=one_hand("button 0 | 990 JcTc called 10 | 995 folded 5 | 970 raised 30 | 970 called 30"),
        answers={
            "you": Answer(_("I do"), _("After the flop the button acts last.")),
            "2": Answer(_("Player 2"), _("Player 2 has folded, and takes no more turns in this hand.")),
            "3": Answer(_("Player 3")),
            "4": Answer(_("Player 4"), _("Only the first round starts on the big blind's left.")),
        },
        hints=(
            _("From the flop on, each round starts on the button's left."),
            _("Skip anyone who has folded."),
            _("Player 2 has folded, and Player 3 is next."),
        ),
        praise=_("The button acts last, after seeing what everyone else does."),
        solution=("3",),
        mistake=("4",),
    ),
)

RAISES = (
    PlayTask(
        id="smallest-raise",
        rule=_("The first raise of a round must at least double the bet."),
        prompt=_("Your rival has bet 40. Make the smallest raise that is allowed. Try less first, if you like."),
        setup=one_hand("button 0 board Td6s2h | 970 TcTh paid 30 | 930 paid 30 bet 40"),
        goal=did(Action.RAISED, 80),
        slip=slips(folded=GAVE_UP, called=ONLY_CALLED),
        miss=NOT_SMALLEST,
        hints=(RAISE_RULE, _("Match the 40, and add as much again."), RAISE_TO(chips=80)),
        praise=_("That is 40 to match the bet, and 40 more."),
        solution=("raise 80",),
        mistake=("raise 50",),
    ),
    PlayTask(
        id="raise-again",
        rule=_("After a raise, the next one must add at least as much as that raise added."),
        prompt=_("Player 2 bet 20, and Player 3 raised to 70. Make the smallest raise that is allowed."),
        setup=one_hand("button 0 board Ah8d8c | 970 AsAd paid 30 | 950 paid 30 bet 20 | 900 paid 30 raised 70"),
        goal=did(Action.RAISED, 120),
        slip=slips(folded=GAVE_UP, called=ONLY_CALLED),
        miss=NOT_SMALLEST,
        hints=(RAISE_RULE, _("Going from 20 to 70 added 50."), RAISE_TO(chips=120)),
        praise=_("The last raise added 50, so you add 50. You need not double the bet."),
        solution=("raise 120",),
        mistake=("raise 140",),
    ),
    PlayTask(
        id="win-by-folds",
        rule=_("If everyone else folds, you take the pot and show nothing."),
        prompt=_("Your cards have made nothing, but these two rivals will fold to any bet. Win the pot."),
        setup=one_hand(
            "button 0 board KdJc8s4h2d | 950 6h5h paid 50 | 950 8h7h paid 50 checked | 950 AcQc paid 50 checked"
        ),
        goal=wins_hand,
        slip=slips(folded=NEEDLESS_FOLD),
        miss=_("A check led to a showdown, and there the best hand wins."),
        replies=("fold", "fold"),
        hints=(
            _("If everyone else folds, the last player wins, whatever their cards."),
            _("They will not fold while checking is free."),
            BET_OF(chips=50),
        ),
        praise=_("You win, and nobody sees your cards. Betting on a poor hand like this is a bluff."),
        solution=("bet 50",),
        mistake=("check",),
    ),
)
