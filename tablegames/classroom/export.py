"""A class's results as the rows of a sheet. `docs/formats.md` describes them."""

import json

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.entries import ClassQuestion, Entry
from tablegames.classroom.sheets import Cell, Share
from tablegames.core.text import render

HEADINGS = ("question", "game", "exploration", "settings", "name", "guess", "trials", "total", "squares", "source")


def result_rows(class_file: ClassFile, language: str) -> list[list[Cell]]:
    rows: list[list[Cell]] = [list(HEADINGS)]
    for question in sorted(class_file.questions(), key=lambda each: each.id):
        exploration = question.exploration
        asked: list[Cell] = [question.id, question.game, exploration.id, json.dumps(exploration.settings())]
        for entry in class_file.entries(question):
            guess = Share(entry.guess) if entry.guess is not None and exploration.unit is None else entry.guess
            totals = [entry.trials, entry.total, entry.tally.squares]
            rows.append(
                [*asked, render(entry.label, language), guess, *totals, source_of(entry, question, class_file.tag)]
            )
    return rows


def source_of(entry: Entry, question: ClassQuestion, class_tag: str) -> str:
    """What an entry is known by in any class, so that it counts once however it comes back."""
    return f"file:{class_tag}-{question.id}-{entry.who.partition(':')[2]}" if entry.kind == "pupil" else entry.who
