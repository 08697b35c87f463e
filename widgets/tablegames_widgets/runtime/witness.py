"""What a lesson tells a class, and asks of it. Outside a class nobody is listening."""

from collections.abc import Iterable


class Witness:
    def solved(self, game: str, task_ids: Iterable[str]) -> None:
        """The learner has stars for these tasks."""

    def refused(self, game: str, rule: str) -> None:
        pass

    def withholds(self, game: str, exploration: str) -> bool:
        """Whether an exploration's answer is the teacher's to reveal."""
        return False
