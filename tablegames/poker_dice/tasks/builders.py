"""What the tasks are built from. Hands are judged by the engine's own ranking."""

from tablegames.core.tasks import Answer, Goal, PickTask, Question
from tablegames.core.text import Catalog, Message
from tablegames.poker_dice.hands import DICE, Category, rank_of, shown

_ = Catalog("tablegames.poker_dice")
WINNER = _("Pick the hand that wins. If hands are equal, pick them all.")
PICK = _("Pick {dice}.")


def loose(dice: str) -> tuple[str, ...]:
    """Names for dice on the table, which tell twins apart."""
    return tuple(f"{face}#{dice[:place].count(face)}" for place, face in enumerate(dice))


def build(
    id: str,
    pool: str,
    right: str,
    wrong: str,
    prompt: Message,
    reminder: Message,
    clue: Message,
    praise: Message,
    top: str = "",
    rule: Message | None = None,
) -> PickTask:
    """Asks for any five dice that make the same kind of hand as `right`, headed by the face `top` if there is one."""
    wanted = rank_of(right, True, False).category

    def fault(picked: tuple[str, ...]) -> Message | None:
        if len(picked) != DICE:
            return _("A hand is always five dice, and you have picked {count}.", count=len(picked))
        rank = rank_of("".join(name[0] for name in picked), True, False)
        if rank.category != wanted:
            return _("Those dice make {hand}. {rule}", hand=rank.label, rule=reminder)
        return None if rank.faces.startswith(top) else _("That is a straight, but it is the other one.")

    hints = reminder, clue, PICK(dice=shown(right))
    return PickTask(
        id=id,
        rule=rule,
        prompt=prompt,
        pieces=loose(pool),
        fault=fault,
        hints=hints,
        praise=praise,
        solution=loose(right),
        mistake=loose(wrong),
    )


def name_it(
    id: str,
    dice: str,
    wrong: dict[Category, Message],
    reminder: Message,
    clue: Message,
    praise: Message,
    wild_aces: bool = False,
    rule: Message | None = None,
) -> Question:
    """Asks what five dice make. The first wrong answer is the usual mistake."""
    right = rank_of(dice, True, wild_aces).category
    return Question(
        id=id,
        rule=rule,
        prompt=_("Aces are wild. What is this hand?") if wild_aces else _("What is this hand?"),
        pieces=loose(dice),
        answers={each.value: Answer(each.heading, wrong.get(each)) for each in Category if each in (right, *wrong)},
        hints=(reminder, clue, _("It is {hand}.", hand=right.label)),
        praise=praise,
        solution=(right.value,),
        mistake=(next(iter(wrong)).value,),
    )


def compare(
    id: str,
    hands: tuple[str, ...],
    wrong: str,
    reminder: Message,
    clue: Message,
    praise: Message,
    wild_aces: bool = False,
    rule: Message | None = None,
) -> PickTask:
    ranks = {hand: rank_of(hand, True, wild_aces) for hand in hands}
    best = tuple(hand for hand in hands if ranks[hand] == max(ranks.values()))

    def fault(picked: tuple[str, ...]) -> Message | None:
        if beaten := [hand for hand in picked if hand not in best]:
            return _("Another hand here beats {dice}. {rule}", dice=shown(beaten[0]), rule=reminder)
        return None if len(picked) == len(best) else _("Nothing beats that hand, but another one equals it.")

    return PickTask(
        id=id,
        rule=rule,
        prompt=_("Aces are wild. {question}", question=WINNER) if wild_aces else WINNER,
        pieces=hands,
        fault=fault,
        hints=(reminder, clue, PICK(dice=[shown(hand) for hand in best])),
        praise=praise,
        solution=best,
        mistake=(wrong,),
    )


def chose(*moves: str) -> Goal:
    """A goal that is met if the first move is one of these, however the dice then fall."""
    return lambda match: str(match.moves[0]) in moves
