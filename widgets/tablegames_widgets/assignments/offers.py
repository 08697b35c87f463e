"""Our questions, as the teacher picks them for an assignment."""

from collections.abc import Sequence

from tablegames.assignments.assignment import ExerciseItem, Item, PuzzleItem, TaskItem
from tablegames.core.games import game_type
from tablegames.core.puzzles import puzzles_of
from tablegames.core.text import Catalog, Words
from tablegames.course.units import ALL_UNITS, unit_called
from tablegames.registry import stages

_ = Catalog("tablegames_widgets.assignments")


def subjects(games: Sequence[str]) -> dict[str, Words]:
    return {**{unit.id: unit.name for unit in ALL_UNITS}, **{game: game_type(game).name for game in games}}


def offers(subject: str, games: Sequence[str]) -> dict[tuple[Item, ...], Words]:
    """What one press can add, from a unit or a game."""
    if subject not in games:
        single: dict[tuple[Item, ...], Words] = {
            (ExerciseItem(kind.id),): kind.title for kind in unit_called(subject).kinds
        }
        return {tuple(item for (item,) in single): _("Every exercise of the unit"), **single}
    staged: dict[tuple[Item, ...], Words] = {
        tuple(TaskItem(subject, task.id) for task in stage.tasks): _(
            "{title} ({count} tasks)", title=stage.title, count=len(stage.tasks)
        )
        for stage in stages(subject)
    }
    themes = puzzles_of(subject).themes
    return staged | {(PuzzleItem(subject, each.id),): _("A puzzle: {theme}", theme=each.title) for each in themes}
