"""What the tasks are built from. The learner has seat 0."""

from tablegames.core.match import AnyMatch
from tablegames.core.tasks import Answer, Goal, PlayTask, Question, Slip
from tablegames.core.text import Catalog, Message, verbatim
from tablegames.five_thousand.scoring import keeps, points
from tablegames.five_thousand.state import ROLL, Ending

_ = Catalog("tablegames.five_thousand")
SET_ASIDE = _("Tap {dice}, and then press Set aside.")
MOST = _("Set aside as many points as you can.")
WORTH = _("These dice fell in one throw. How many points do they score?")


def numbers(right: int, wrong: dict[int, Message]) -> dict[str, Answer]:
    """Answers from low to high. `wrong` says what is wrong with each of the others."""
    return {str(each): Answer(verbatim("{each}", each=each), wrong.get(each)) for each in sorted([right, *wrong])}


def best_keep(
    id: str,
    thrown: str,
    mistake: str,
    reminder: Message,
    clue: Message,
    praise: Message,
    prompt: Message = MOST,
    aside: str = "",
    big_sets: bool = True,
    rule: Message | None = None,
) -> PlayTask:
    """Asks for the most points that a throw offers."""
    best = keeps(thrown, big_sets)[0]
    total = best.points + points(aside, big_sets)
    return PlayTask(
        id=id,
        rule=rule,
        prompt=prompt,
        setup={"position": f"scores 1000 800; aside {aside}; thrown {thrown}", "big_sets": big_sets},
        goal=lambda match: match.state.points == total,
        miss=_("This throw offered more, and you choose only once. {rule}", rule=reminder),
        hints=(reminder, clue, SET_ASIDE(dice="-".join(best.dice))),
        praise=praise,
        solution=(f"keep {best.dice}",),
        mistake=(f"keep {mistake}",),
    )


def worth(id: str, dice: str, wrong: dict[int, Message], hints: tuple[Message, Message], praise: Message) -> Question:
    """Asks what some dice score. The first wrong answer is the usual mistake."""
    right = points(dice, True)
    return Question(
        id=id,
        prompt=WORTH,
        pieces=tuple(f"{face}#{place}" for place, face in enumerate(dice)),
        answers=numbers(right, wrong),
        hints=(*hints, _("They score {points}.", points=right)),
        praise=praise,
        solution=(str(right),),
        mistake=(str(next(iter(wrong))),),
    )


def has_banked(total: int) -> Goal:
    return lambda match: match.scores[0] >= total


def has_bust(match: AnyMatch) -> bool:
    return match.state.previous is not None and match.state.previous.ending is Ending.BUST


def on_throwing(fault: Message) -> Slip:
    return lambda match: fault if ROLL in match.moves else None
