"""What an assignment must be before it is stored or shown, whether it was typed or came in a file."""

from typing import Any

from msgspec.structs import replace

from tablegames.assignments import variables
from tablegames.assignments.assignment import (
    MAX_CHOICES,
    MAX_ITEMS,
    MAX_PROMPT,
    MAX_TITLE,
    Assignment,
    ChoiceItem,
    Item,
    NumberItem,
    OwnItem,
    PositionItem,
    PuzzleItem,
    TaskItem,
)
from tablegames.assignments.posing import PosedNumber, PosedPosition, pose
from tablegames.core.documents import from_json
from tablegames.core.errors import BadInput
from tablegames.core.games import game_id, game_type
from tablegames.core.match import Match
from tablegames.core.text import Catalog
from tablegames.core.typed_text import checked_name, checked_text
from tablegames.learn.choice_task import MOST_STEPS

_ = Catalog("tablegames.assignments")
MAX_CHOICE, MAX_SOLUTIONS = 200, 10
TOO_MANY_ITEMS = _("An assignment may have {limit} questions at most.", limit=MAX_ITEMS)


def checked(assignment: Assignment, *, keyed: bool = True) -> Assignment:
    """The assignment with its text cleaned, or `BadInput`. Unless it is `keyed`, its answers may be missing."""
    if len(assignment.items) > MAX_ITEMS:
        raise BadInput(TOO_MANY_ITEMS)
    items = []
    for number, item in enumerate(assignment.items, start=1):
        try:
            items.append(checked_item(item, keyed=keyed))
        except BadInput as error:
            raise BadInput(_("Question {number}: {cause}", number=number, cause=error.message)) from error
    title, without = checked_name(assignment.title, MAX_TITLE), tuple(sorted(set(map(game_id, assignment.without))))
    ready = replace(assignment, title=title, items=tuple(items), without=without)
    if ready.state != "draft":
        check_ready(ready)
    return ready


def check_ready(assignment: Assignment) -> None:
    if not assignment.title:
        raise BadInput(_("Give the assignment a title first."))
    if not assignment.items:
        raise BadInput(_("Add a question first."))


def checked_item(item: Item, *, keyed: bool = True) -> Item:
    if not isinstance(item, OwnItem):
        pose(item, 0)
        return replace(item, game=game_id(item.game)) if isinstance(item, TaskItem | PuzzleItem) else item
    prompt, hint = checked_text(item.prompt, MAX_PROMPT), checked_text(item.hint, MAX_PROMPT)
    item = replace(item, prompt=prompt, hint=hint, idea=checked_name(item.idea, MAX_TITLE))
    if not prompt:
        raise BadInput(_("Write the question first."))
    if isinstance(item, ChoiceItem):
        return _checked_choice(item, keyed=keyed)
    if isinstance(item, PositionItem):
        return _checked_position(item, keyed=keyed)
    if isinstance(item, NumberItem):
        item = replace(item, answer=checked_text(item.answer, MAX_CHOICE), within=checked_text(item.within, MAX_CHOICE))
        if keyed and not item.answer:
            raise BadInput(_("Give the right answer."))
        for seed in range(len(variables.versions(prompt))):
            PosedNumber(item, seed)
    return item


def _checked_choice(item: ChoiceItem, *, keyed: bool) -> ChoiceItem:
    choices = tuple(checked_text(each, MAX_CHOICE) for each in item.choices[: MAX_CHOICES + 1])
    if not (2 <= len(set(choices)) == len(choices) <= MAX_CHOICES and all(choices)):
        raise BadInput(_("Give from 2 to {most} different choices, one on each line.", most=MAX_CHOICES))
    if item.right not in range(len(choices)) and (keyed or item.right is not None):
        raise BadInput(_("Say which choice is right."))
    return replace(item, choices=choices)


def _checked_position(item: PositionItem, *, keyed: bool) -> PositionItem:
    item = replace(item, game=game_id(item.game))
    options = from_json(item.options, dict[str, Any])
    match = Match(game_type(item.game).create(options, item.position), position=item.position, seed=0)
    if match.seat is None:
        raise BadInput(_("The game is over in that position, so there is no move to ask for."))
    if (keyed and not item.solutions) or len(item.solutions) > MAX_SOLUTIONS:
        raise BadInput(_("Play from 1 to {most} right answers.", most=MAX_SOLUTIONS))
    for solution in item.solutions:
        verdict = (
            PosedPosition(replace(item, solutions=(solution,))).judge(solution)
            if 0 < len(solution) <= MOST_STEPS
            else None
        )
        if not (verdict and verdict.right):
            raise BadInput(_("A right answer must be legal, and go on to the end of the turn or the next throw."))
    return item
