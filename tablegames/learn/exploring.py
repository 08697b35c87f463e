"""A learner at one exploration: their guess, their trials, and the answer once they ask for it."""

from contextlib import suppress

from tablegames.core.errors import BadInput
from tablegames.core.exploration import AnyExploration, Reveal
from tablegames.core.jobs import Job
from tablegames.learn.attempt_log import Outcome
from tablegames.learn.learners import Learner
from tablegames.learn.notes import OddsNote
from tablegames.learn.trials import Trials


class Exploring:
    """Starts where the learner left off. Trials and the answer wait for a guess, or for the guess to be skipped."""

    guess: float | None
    reveal: Reveal | None
    work: Job[Reveal] | None
    """The answer, while it is being worked out."""

    def __init__(self, game: str, initial: AnyExploration, learner: Learner, seed: int | None = None) -> None:
        self._initial, self._learner, self._seed, self._item = initial, learner, seed, f"{game}/odds/{initial.id}"
        self._left = left = learner.notes.get(self._item, OddsNote)
        self._open(initial)
        self.guessed = False
        self.wants_answer = False
        """Once the answer has been asked for, it follows the controls."""
        with suppress(BadInput):  # settings that this release does not offer
            if left:
                known = {name: left.settings[name] for name in initial.options() if name in left.settings}
                self._open(type(initial)(**known))
                self.guess, self.guessed = left.guess, left.guessed

    def is_stale(self, learner: Learner) -> bool:
        """Whether another tab has gone on, or someone else is learning."""
        return (learner, learner.notes.get(self._item, OddsNote)) != (self._learner, self._left)

    def keep(self) -> None:
        """Store the question and the guess, unless nothing has been done yet."""
        if self._left or self.guessed or self.exploration != self._initial:
            now = OddsNote(settings=self.exploration.settings(), guess=self.guess, guessed=self.guessed)
            self._learner.notes.put(self._item, now)
            self._left = self._learner.notes.get(self._item, OddsNote)

    def change(self, exploration: AnyExploration) -> None:
        """Ask it with other settings. That needs a new guess, unless the answer is already wanted."""
        self._open(exploration)
        self.guessed = self.wants_answer

    def start_again(self) -> None:
        self._open(self.exploration)
        self.guessed = self.wants_answer = False

    def commit(self, guess: float | None) -> None:
        """Take a guess. None skips it."""
        self.guess, self.guessed = guess, True
        if guess is not None:
            self._log("guessed")

    def start_answer(self) -> None:
        self.wants_answer, self.work = True, Job(self.exploration.answer_work())

    def work_on_answer(self) -> Reveal | None:
        """Do one piece of the work. Gives the answer if that has finished it."""
        job, self.work = self.work, None  # so that work which raises is not asked for again
        assert job is not None
        if (reveal := job.advance()) is None:
            self.work = job
        else:
            self.reveal = reveal
        return reveal

    def note_revealed(self) -> None:
        self._log("revealed")

    def stop(self) -> None:
        self.trials.stop()
        self.work, self.wants_answer = None, self.reveal is not None

    def _open(self, exploration: AnyExploration) -> None:
        self.exploration, self.trials = exploration, Trials(exploration, self._seed)
        self.guess = self.reveal = self.work = None

    def _log(self, outcome: Outcome) -> None:
        asked = {"prompt": str(self.exploration.question()), "settings": self.exploration.settings()}
        answered = () if self.guess is None else (str(self.guess),)
        self._learner.attempts.add(self._item, outcome, asked=asked, answered=answered)
