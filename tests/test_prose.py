"""Each number in a lesson is worked out by the rules, or is listed as a name, an example or a variant.

`tests/<game>/prose.py` does the working, from a new match:

phrases(match)         the phrases of the English text that hold numbers, with those from two up in digits
odds_phrases(match)    the same for the explorations, the cards, the guide and the worksheet; "#" is filled in
odds_givens()          those that only name a piece or set a question, and claim nothing
task_numbers(match)    by task id, the numbers in a task's words that do not come up when it is played; "*" is any task
task_counts(match)     the same for the numbers that are spelt out
on_the_board(state)    optional: the numbers of a position whose text does not show them
"""

import ast
import re
from collections import Counter
from importlib import import_module
from importlib.resources import files

import jupytext
import pytest

from tablegames import GAMES, IllegalMove, new_match, tasks
from tablegames.core.games import game_type
from tablegames.core.tasks import PlayTask, Question
from tablegames.core.text import LANGUAGES, Message
from tablegames.learn.attempt import Attempt
from tablegames_widgets.app.lessons import lessons_folder

EVERYWHERE = ("95% interval", "19 such ranges in 20", "box of 6 games")
# "One" is left out, because it is mostly a pronoun. So is "dos", which also says "both" and "either".
COUNTING = {
    "en": (2, "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"),
    "es": (3, "tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince"),
}
OTHER_NUMBERS = {"en": {"twice": "2 times", "third": "3rd"}, "es": {"cinco mil": "5000"}}
# Spanish has names of its own for four and five of a kind, and explains them.
GLOSSES = {"es": "los 5 iguales|4 y 5 dados iguales"}


def worked_out(game):
    return import_module(f"tests.{game}.prose")


def prose(game, language):
    cells = jupytext.read(lessons_folder() / language / f"{game}.md").cells
    return in_digits("\n".join(cell.source for cell in cells if cell.cell_type == "markdown"), language)


def odds_prose(game):
    """Read from the source, so that the sentences of every setting and every seed are there."""
    engine, widgets = files(f"tablegames.{game}"), files(f"tablegames_widgets.games.{game}")
    sources = [*(engine / "explorations").glob("*.py"), *(engine / "reference").glob("*.py")]
    sources += [engine / "tasks" / "first_game.py", widgets / "pictures.py", widgets / "worksheet.py"]
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    written = [node.args[0].value for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "_"]
    return in_digits(re.sub(r"{.*?}", "#", "\n".join(written)), "en")


def in_digits(text, language):
    """And in lower case."""
    first, words = COUNTING[language]
    digits = OTHER_NUMBERS[language] | {word: str(number) for number, word in enumerate(words.split(), first)}
    return re.sub(rf"\b({'|'.join(digits)})\b", lambda found: digits[found[0]], text.replace("*", "").lower())


def assert_accounted_for(text, phrases):
    phrases = [each.lower() for each in phrases]
    assert [phrase for phrase in phrases if phrase not in text] == []
    for phrase in sorted([*phrases, *EVERYWHERE], key=len, reverse=True):
        text = re.sub(rf"(?<!\d){re.escape(phrase)}(?!\d)", "…", text)
    assert re.findall(r".{0,20}\d+.{0,20}", text) == []


def numbers(*texts):
    return [int(each) for text in texts for each in re.findall(r"\d+", str(text))]


def typed(words):
    """The text that someone wrote into a message. What is filled in has been computed."""
    if not isinstance(words, Message):
        return str(words)
    inner = [fact for fact in words.facts.values() if isinstance(fact, Message)]
    return " ".join([re.sub(r"{.*?}", "", words.source), *map(typed, inner)])


def met_in_play(game, task):
    """The numbers in the pieces, moves, positions and scores of a task's solution and of its mistake."""
    met, on_the_board = numbers(*getattr(task, "pieces", ())), getattr(worked_out(game), "on_the_board", None)
    for steps in (task.solution, task.mistake) if task.setup else ():
        attempt = Attempt(game_type(game), task)
        for move in steps if isinstance(task, PlayTask) else ():
            met += numbers(move)
            try:
                attempt.play(move)
            except IllegalMove:
                break
            while attempt.rival_to_move:
                attempt.reply()
        match, rules = attempt.match, attempt.match.game
        for state in map(match.state_at, range(len(match.events) + 1)):
            met += on_the_board(state) if on_the_board else numbers(rules.write_position(state))
            met += rules.scores(state)
        for event in match.events:
            before, after = (rules.view(state, attempt.seat) for state in (event.before, event.after))
            met += numbers(event.move, rules.narrate(before, event.move, after, ["A player"] * rules.players))
    return set(met)


@pytest.mark.parametrize("game", GAMES)
def test_every_number_in_the_english_is_accounted_for(game):
    assert_accounted_for(prose(game, "en"), worked_out(game).phrases(new_match(game, seed=0)))


@pytest.mark.parametrize("game", GAMES)
def test_the_numbers_typed_into_explorations_and_worksheets_are_accounted_for(game):
    worked = worked_out(game)
    assert_accounted_for(odds_prose(game), [*worked.odds_phrases(new_match(game, seed=0)), *worked.odds_givens()])


@pytest.mark.parametrize("language", LANGUAGES.keys() - {"en"})
@pytest.mark.parametrize("game", GAMES)
def test_a_translation_brings_no_number_of_its_own(game, language):
    translation = re.sub(GLOSSES[language], "", prose(game, language))
    for english, translated in zip(prose(game, "en").split("\n#"), translation.split("\n#"), strict=True):
        assert Counter(numbers(translated)) - Counter(numbers(english)) == Counter(), translated


@pytest.mark.parametrize("game", GAMES)
def test_every_number_in_a_task_comes_up_in_it_or_is_worked_out(game):
    match, strays = new_match(game, seed=0), {}
    worked, counted = worked_out(game).task_numbers(match), worked_out(game).task_counts(match)
    for task in tasks(game):
        words = [task.rule or "", task.prompt, *task.hints, task.praise, getattr(task, "miss", "")]
        if isinstance(task, Question):
            words += [answer.fault or answer.label for answer in task.answers.values()]
        text = " ".join(map(typed, words))
        known = met_in_play(game, task) | {*worked.get("*", ()), *worked.get(task.id, ())}
        spelt = set(numbers(in_digits(text, "en"))) - {*counted.get("*", ()), *counted.get(task.id, ())}
        if unknown := {*numbers(text), *spelt} - known:
            strays[task.id] = unknown
    assert strays == {}
