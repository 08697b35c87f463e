"""Which column of a sheet of tallies holds what, from headings in English or Spanish."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import pairwise

from tablegames.classroom.sheets import Row, words_of
from tablegames.core.text import Catalog, Message

_ = Catalog("tablegames.classroom")


class Role(StrEnum):
    UNUSED = auto()
    NAME = auto()
    SURNAME = auto()
    GUESS = auto()
    TRIALS = auto()
    SUCCESSES = auto()
    FAILURES = auto()
    RESULTS = auto()
    TOTAL = auto()
    SQUARES = auto()


_SHARED = {Role.UNUSED: _("Not used"), Role.NAME: _("Name"), Role.GUESS: _("Guess"), Role.TRIALS: _("Trials")}
CHANCE_ROLES = {**_SHARED, Role.SUCCESSES: _("Successes"), Role.FAILURES: _("Failures")}
AVERAGE_ROLES = {**_SHARED, Role.RESULTS: _("Results"), Role.TOTAL: _("Sum"), Role.SQUARES: _("Sum of squares")}
COUNTED = {Role.TRIALS, Role.SUCCESSES, Role.FAILURES, Role.RESULTS, Role.TOTAL, Role.SQUARES}


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A heading has a role only if every word of it is known, so "success rate" and "expected wins" have none.
# Of two roles in one heading the earlier counts: "games won" are successes, and "total throws" are trials.
KEYWORDS = {
    Role.SQUARES: vocabulary("squares cuadrados"),
    Role.FAILURES: vocabulary("failures fails failed misses losses lost fallos fracasos derrotas perdidas"),
    Role.SUCCESSES: vocabulary(
        "successes success successful hits wins won happened exitos exito aciertos victorias ganadas ocurrio"
    ),
    Role.RESULTS: vocabulary(
        "results result values value outcome outcomes score scores resultados resultado valores valor"
    ),
    Role.TRIALS: vocabulary(
        "trials tries attempts throws rolls games deals hands pruebas ensayos intentos tiradas lanzamientos partidas "
        "repartos manos"
    ),
    Role.TOTAL: vocabulary("total sum suma totales"),
}
KNOWN = frozenset[str]().union(*KEYWORDS.values())
GUESS_WORDS = vocabulary("guess guesses prediction prediccion predicciones")
ONE_TRIAL = vocabulary("trial try throw roll game r t prueba intento tirada lanzamiento partida")
HOW_MANY = vocabulary("count number many times frequency tally numero cantidad cuantas frecuencia recuento veces")
FILLERS = vocabulary(
    "a the of your my each number num nr n count how many what is was were did do you get got have make made times it "
    "el la los las de del tu tus mi cada numero cantidad cuantos cuantas cual es veces que has hecho tuviste hiciste"
)
# The first of these that a sheet has gives its names.
NAME_WORDS = (
    vocabulary("name names surname firstname lastname nombre nombres apellido apellidos"),
    vocabulary("pupil pupils student students player nickname alumno alumna alumnos alumnado estudiante jugador apodo"),
    vocabulary("group team pair table class grupo equipo pareja mesa clase"),
)
EXPORTED = ("question", "game", "exploration", "settings", "source")
"""The columns of our own export that say where a row comes from."""


def is_heading(cell: str) -> bool:
    return _role(cell, average=True) != Role.UNUSED or _name_rank(cell) is not None


def find_headings(rows: Sequence[Row], *, average: bool) -> Row | None:
    """The row that names most columns, or None if the sheet has no headings."""

    below = {row.line: after for row, after in pairwise(rows)}

    def score(row: Row) -> tuple[bool, int, bool]:
        roles = {_role(cell, average=average) for cell in row.cells}
        over_numbers = row.line in below and any(map(_is_number, below[row.line].cells))
        return bool(COUNTED & roles), sum(map(is_heading, row.cells)), over_numbers

    worded = [row for row in rows if any(map(is_heading, row.cells)) and not _has_results(row, average)]
    return max(worded, key=score, default=None)


def guess_roles(headings: Row | None, rows: Sequence[Row], *, average: bool) -> list[Role]:
    """A role for each column. A column that is in doubt gets none, so that the teacher is asked."""
    width = max(len(row.cells) for row in rows)
    cells = [headings.cell(column) if headings else "" for column in range(width)]
    below = [row for row in rows if headings is None or (row.line > headings.line and row.cells != headings.cells)]
    columns = [[row.cell(column) for row in below] for column in range(width)]
    roles = [_role(cell, average=average) for cell in cells]
    if average:
        _settle_results(roles, cells)
        _spread_results(roles, cells, below)
    else:
        _settle_total(roles, cells, columns)
        # Wins and losses are all the trials only if nothing else was counted, such as draws.
        if Role.TRIALS not in roles and _has_other_numbers(roles, columns):
            roles = [Role.UNUSED if role == Role.FAILURES else role for role in roles]
    roles = [role if role in (AVERAGE_ROLES if average else CHANCE_ROLES) else Role.UNUSED for role in roles]
    unused = [column for column, role in enumerate(roles) if role == Role.UNUSED]
    ranks = {column: rank for column in unused if (rank := _name_rank(cells[column])) is not None}
    named = [column for column, rank in ranks.items() if rank == min(ranks.values())]
    worded = [column for column in unused if cells[column] not in EXPORTED and _holds_names(columns[column])]
    for column in named or worded[:1]:
        roles[column] = Role.NAME
    return roles


def missing_role(roles: Sequence[Role], *, average: bool) -> Message | None:
    """The question to settle before the rows can be read, if there is one."""
    labels = AVERAGE_ROLES if average else CHANCE_ROLES
    for role in labels.keys() - {Role.UNUSED, Role.NAME, Role.RESULTS}:
        if roles.count(role) > 1:
            return _("More than one column is taken for “{role}”. Keep one.", role=labels[role])
    if average:
        if Role.RESULTS in roles or {Role.TRIALS, Role.TOTAL, Role.SQUARES} <= set(roles):
            return None
        return _("Which column holds each trial's result? Choose it, or head it “results”.")
    if Role.SUCCESSES not in roles:
        return _("Which column holds the successes? Choose it, or head it “successes”.")
    if not {Role.TRIALS, Role.FAILURES} & set(roles):
        return _("Which column holds the number of trials? Choose it, or head it “trials”.")
    return None


def _role(heading: str, *, average: bool) -> Role:
    # "No. of" and "Nº de" count something, and "no success" is its opposite.
    bare = re.sub(r"(?i)^\s*(no\.|no(?= of\b| de\b)|n\.?[º°])|\(.*?\)|\[.*?\]", "", heading[:200])
    everything = words_of(bare)
    words = {word for word in everything if not word.isdecimal()} - FILLERS
    if words and words <= GUESS_WORDS:
        return Role.GUESS
    if re.search(r"(?i)%|percent|porcent|rate|expected|esperad", heading):
        return Role.UNUSED
    if average and any(map(str.isdecimal, everything)) and words and words <= ONE_TRIAL:
        return Role.RESULTS
    if average and HOW_MANY & set(everything) and words <= HOW_MANY | KEYWORDS[Role.RESULTS]:
        return Role.TRIALS  # so a table of frequencies is never read as one trial a row
    if not words <= KNOWN:
        return Role.UNUSED
    found = [role for role, keywords in KEYWORDS.items() if words & keywords]
    if {Role.SUCCESSES, Role.FAILURES} <= set(found) or not found:
        return Role.UNUSED
    return Role.TOTAL if found == [Role.RESULTS, Role.TOTAL] else found[0]


def _name_rank(heading: str) -> int | None:
    words = set(words_of(heading[:200]))
    ranks = [rank for rank, keywords in enumerate(NAME_WORDS) if words & keywords]
    if not ranks or len(words - FILLERS) > 4 or any(map(str.isdecimal, words)):
        return None
    if words & vocabulary("id number numero no n email correo"):
        return len(NAME_WORDS)
    return 2 if 2 in ranks else ranks[0]


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[+−-]?\d[\d\s.,;]*", cell))


def _has_results(row: Row, average: bool) -> bool:
    """Whether a row holds results, so that "Group 1, 20, 9" and "Total, 50, 21" are no headings."""
    named = {_role(cell, average=average) for cell in row.cells} & COUNTED - {Role.TOTAL}
    return not named and any(map(_is_number, row.cells))


def _holds_names(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * len({cell for cell in filled if cell[0].isalpha()}) > len(cells)


def _has_other_numbers(roles: Sequence[Role], columns: Sequence[list[str]]) -> bool:
    unused = (cells for role, cells in zip(roles, columns, strict=True) if role == Role.UNUSED)
    return any(_is_number(cell) for cells in unused for cell in cells)


def _settle_results(roles: list[Role], headings: Sequence[str]) -> None:
    """Keep several columns of results only if they differ just in number. "Roll 1" and "score 1" are not two trials."""
    columns = [column for column, role in enumerate(roles) if role == Role.RESULTS]
    if len({" ".join(filter(str.isalpha, words_of(headings[column]))) for column in columns}) > 1:
        for column in columns:
            roles[column] = Role.UNUSED


def _spread_results(roles: list[Role], headings: Sequence[str], rows: Sequence[Row]) -> None:
    """Take the unheaded columns after a column of results for results too, unless the last of them is their sum."""
    if roles.count(Role.RESULTS) != 1:
        return
    first = last = roles.index(Role.RESULTS)
    while last + 1 < len(roles) and not headings[last + 1]:
        last += 1
    spread = [[cell for cell in row.cells[first : last + 1] if cell] for row in rows]
    if any(len(cells) > 1 for cells in spread):
        numbers = [[int(word) for word in re.findall(r"-?\d{1,15}", " ".join(cells))] for cells in spread]
        summed = all(
            len(each) > 2 and each[-1] in (sum(each[:-1]), sum(each[:-1]) / len(each[:-1])) for each in numbers if each
        )
        roles[first : last + 1] = [Role.UNUSED if summed else Role.RESULTS] * (last + 1 - first)


def _settle_total(roles: list[Role], headings: Sequence[str], columns: Sequence[list[str]]) -> None:
    """Decide whether a chance's "total" is the trials or the successes. It may also be a sum along the row."""
    if roles.count(Role.TOTAL) != 1:
        return
    total = roles.index(Role.TOTAL)
    if Role.SUCCESSES in roles and Role.TRIALS not in roles:
        roles[total] = Role.TRIALS
    elif Role.TRIALS in roles and Role.SUCCESSES not in roles:
        rivalled = Role.FAILURES in roles or _has_other_numbers(roles, columns)
        if "exploration" in headings or not (rivalled or columns[total] == columns[roles.index(Role.TRIALS)]):
            roles[total] = Role.SUCCESSES
