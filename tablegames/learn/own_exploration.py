"""An exploration made from a question and a function, in someone's own notebook."""

from collections.abc import Callable
from fractions import Fraction
from math import inf
from random import Random
from typing import Any

from tablegames.core.arguments import check_function, checked_words, is_number, is_truth, own_key
from tablegames.core.errors import BadInput, quoted
from tablegames.core.exploration import AnyExploration, Exploration, Reveal
from tablegames.core.jobs import PIECE_SECONDS
from tablegames.core.odds import Work
from tablegames.core.text import Catalog, Message, verbatim
from tablegames.learn.trials import Trials

_ = Catalog("tablegames.learn")
TRIALS, TRIAL_RUNS = 10_000, 20
EXAMPLE = "lambda rng: rng.randint(1, 6) == 6"


def new_exploration(
    question: str,
    trial: Callable[[Random], Any],
    *,
    title: str | None = None,
    unit: str | None = None,
    answer: float | Fraction | None = None,
    reason: str | None = None,
) -> AnyExploration:
    """A question to guess at and try. `trial(rng)` returns True or False for a chance, or a number for an average.

    Without an `answer`, 10,000 trials stand in for it. One that they contradict is refused when it is revealed.

    >>> print(new_exploration("Will a die show 6?", lambda rng: rng.randint(1, 6) == 6).question())
    Will a die show 6?
    """
    given = {"question": question, "title": title, "unit": unit, "reason": reason}
    words = {name: _text(name, text) for name, text in given.items() if text is not None or name == "question"}
    check_function(trial, EXAMPLE, 1)
    rng = Random(0)
    is_chance = unit is None and all([is_truth(_checked(trial(rng))) for _run in range(TRIAL_RUNS)])  # noqa: C419
    if answer is not None and not (is_number(answer) and (0 <= answer <= 1 or not is_chance)):
        problem = _("answer must be a number, and a chance one from 0 to 1, not {value}.")
        raise BadInput(problem(value=quoted(answer)))
    heading, counted = words.get("title", words["question"]), None if is_chance else words.get("unit", _("on average"))
    make_trial, asked = trial, question

    class Own(Exploration[Any]):
        id = own_key(asked)
        title = heading
        unit = counted

        def __repr__(self) -> str:
            return f"<Exploration: {asked}>"

        def question(self) -> Message:
            return words["question"]

        def trial(self, rng: Random) -> Any:
            try:
                outcome = make_trial(rng)
            except Exception as error:
                problem = _("The trial raised {kind}: {text}.", kind=type(error).__name__, text=str(error))
                raise BadInput(problem) from error
            _checked(outcome)
            if is_chance and not is_truth(outcome):
                problem = _("The trial gave True or False at first, and then {value}.")
                raise BadInput(problem(value=quoted(outcome)))
            return outcome

        def value(self, outcome: Any) -> float:
            return float(outcome)

        def bounds(self) -> tuple[float, float]:
            return (0, 1) if is_chance else (-inf, inf)

        def tell(self, outcome: Any) -> Message:
            if is_chance:
                return _("It happened.") if outcome else _("It did not happen.")
            return _("It gave {value}.", value=float(outcome))

        def reveal(self) -> Work[Reveal]:
            return _revealed(self, answer, words.get("reason"))

    return Own()


def _revealed(exploration: AnyExploration, answer: float | Fraction | None, reason: Message | None) -> Work[Reveal]:
    trials = Trials(exploration, seed=0)
    trials.ask(TRIALS)
    while trials.running:
        trials.run(PIECE_SECONDS / 5)
        yield trials.tally.trials / TRIALS
    found = trials.estimate
    # Three times the interval is six standard errors: a right answer all but never fails it.
    if answer is not None and abs(answer - found.value) > 3 * (found.high - found.low) / 2 > 0:
        problem = _("This question's answer is given as {answer}, but {trials} trials give {found}.")
        raise BadInput(problem(answer=exploration.amount(answer), trials=TRIALS, found=exploration.amount(found.value)))
    settling = trials.chart([] if answer is None else [(_("The answer"), answer)])
    reason = reason or _("The more trials there are, the less their result moves.")
    return Reveal(found if answer is None else answer, reason, [settling, trials.pile()])


def _text(name: str, text: object) -> Message:
    return verbatim("{text}", text=checked_words(name, text))


def _checked(outcome: object) -> Any:
    if not (is_truth(outcome) or is_number(outcome)):
        problem = _("A trial must return True, False or a number, as in “{example}”, but it gave {value}.")
        raise BadInput(problem(example=EXAMPLE, value=quoted(outcome)))
    return outcome
