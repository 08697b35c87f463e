"""The move that ends a unit: a stage of one task, for someone who may not know the game."""

from tablegames.core.games import COURSE
from tablegames.core.tasks import Stage
from tablegames.course.progress import unit_steps
from tablegames.course.units import Unit
from tablegames_widgets.panels.layout import way_on
from tablegames_widgets.panels.stage import StagePanel
from tablegames_widgets.registry import board_type
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.markup import Node


class ClosingPanel(StagePanel):
    def __init__(self, host: Host, unit: Unit, language: str) -> None:
        (game, task), step = unit.closing(host.left_out), unit_steps(unit).move
        stage = Stage(f"{unit.id}-move", step.title, [task])
        super().__init__(host, board_type(game), stage, language, subject=COURSE, step=step)

    def _tabs(self) -> Node:
        return None

    def _shows_the_way(self) -> bool:
        """Never, since an arrow would be the answer."""
        return False

    def _tell_class(self) -> None:
        """Tell nothing, since the teacher's page counts only the games' stages."""

    def _untaught(self) -> list[str]:
        """The controls that are no part of the choice."""
        seen, board = self.area.seen(), self.board_type(self.screen.match.game)
        needed = {tap for move in (*self.task.solution, *self.task.mistake) for tap in board.taps(seen, move)}
        return [control for control in self.board_type.introduced if control not in needed]

    def _onward(self) -> Node:
        return way_on(self.following)
