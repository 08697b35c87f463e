"""Sheets of tallies give the right entries, or name the line and the cause."""

import io
import unicodedata
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablegames.classroom import read_tallies
from tablegames.classroom.entries import Measure
from tablegames.classroom.preview import Preview
from tablegames.classroom.sheets import MAX_BYTES
from tablegames.core.errors import BadInput
from tablegames.core.odds import Tally
from tests.classroom.rooms import BUST, CLEAN, TURNS

SHEETS = Path(__file__).parent / "sheets"
BOTH = [("Ana", 20, 9), ("Ben", 30, 12)]
ROWS = "Ana,20,9\nBen,30,12\n"
USUAL = "name,trials,successes\n"


def summary(entries):
    return [(each.name, each.guess, each.trials, each.total) for each in entries]


def read_sheet(question, data):
    reading = Preview(data, Measure.of(question.exploration)).read()
    if reading.obstacle:
        raise BadInput(reading.obstacle)
    return reading.entries


def assert_read(path, average, expected):
    if isinstance(expected, str):
        with pytest.raises(ValueError, match=expected):
            read_tallies(path, average)
    else:
        assert [(each.name, each.trials, each.total) for each in read_tallies(path, average)] == expected


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "average", "expected"),
    [
        ("absent-pupil", False, BOTH[:1]),
        ("average-with-total", True, [("Ana", 1, 3), ("Ben", 1, 5)]),
        ("form-headings", False, [("Ana", 20, 8), ("Ben", 30, 12)]),
        ("fractional-successes", False, "Line 2: .* successes are a count"),
        ("name-and-group", False, BOTH[:1]),
        ("name-heading", False, BOTH[:1]),
        ("numbered-result-columns", True, [("Ana", 3, 12), ("Ben", 3, 9)]),
        ("results-across-cells", True, [("Ana", 4, 14), ("Ben", 3, 11)]),
        ("total-class", False, BOTH),
        ("total-first", False, [("Ana", 20, 8), ("Ben", 30, 12)]),
        ("total-is-row-sum", False, "Line 1: Which column holds the successes"),
        ("total-unlabelled", False, BOTH),
        ("two-results-comma", True, "Line 2: .* one result or several"),
        ("two-row-heading", True, [("Ana", 2, 5)]),
        ("windows-1252", False, [("O’Hara", 20, 9), ("Šimon", 20, 7)]),
    ],
)
def test_files_as_teachers_make_them(name, average, expected):
    assert_read(SHEETS / f"csv-{name}.csv", average, expected)


def test_a_row_that_is_left_out_gets_a_note():
    assert list(map(str, read_tallies(SHEETS / "csv-absent-pupil.csv").notes)) == ["Line 3: “Ben” has no result."]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (USUAL + ",(count),(count)\n" + ROWS, BOTH),
        (USUAL + "text,throws,busts\n" + ROWS, BOTH),
        (USUAL + "Eva,twenty,nine\n" + ROWS, "Line 2: .* not a number"),
        (USUAL + ROWS + "Eva,absent,\nCai,-,-\nZoe,0,0\nSaved on Monday", BOTH),
        (USUAL + ROWS + "Total,50,21\nAverage,25,10.5\nMedia de la clase,25,11", BOTH),
        (USUAL + ROWS + "Whole class,50,21", BOTH),
        (USUAL + ROWS + "Total,,21", BOTH),
        (USUAL + "Ana,20,9\nSubtotal A,20,9\nBen,30,12\nSubtotal B,30,12\nGrand total,50,21", BOTH),
        (USUAL + ROWS + "3B,50,21", "Line 4: .* may be their total"),
        (USUAL + ROWS + "3B,50,21\nEva,10,1\nCai,10,2\n3C,20,3", "Line 4: .* may be their total"),
        (USUAL + ROWS + ",60,25", "Line 4: It has no name"),
        (USUAL + ROWS + "Max,30,12", "Line 4: It may not be"),
        (USUAL + ROWS + "Max,20,5", [*BOTH, ("Max", 20, 5)]),
        (USUAL + "Ana,20,9\nBen,20,9", [("Ana", 20, 9), ("Ben", 20, 9)]),
        (USUAL + "Class 3A,20,9\nClass 3B,20,9", [("Class 3A", 20, 9), ("Class 3B", 20, 9)]),
        (USUAL + ROWS + "Máximo,20,5", [*BOTH, ("Máximo", 20, 5)]),
        (USUAL + "Example,10,3\n" + ROWS, "Line 2: It may not be"),
        ("name,trials,successes,,\nAna,20,0,45,", "Line 2: It has more cells"),
        ("name,wins,losses,draws\nAna,9,8,3", "Line 1: Which column holds the number of trials"),
        ("trials,successes\n20,9\n30,12\n50,21", "Line 4: .* may be their total"),
        ("Eva,10,1\n" + USUAL + ROWS, "Line 1: It is above the headings"),
        (USUAL + ROWS + "name,successes,trials\nEva,10,10", "Line 4: .* not a"),
        (USUAL + '"Ana,20,9\nBen",30,12', "Line 2: A quotation mark"),
        ("who,total throws,games won\n" + ROWS, BOTH),
        ("name,hits,misses\nAna,9,11\nBen,12,18", BOTH),
        ("name,successes,total\nAna,9,20\nBen,12,30", BOTH),
        ("name,trials,total\n" + ROWS, BOTH),
        ("name,trials,hits,misses\nAna,20,9,10", "Line 2: It states 20 trials"),
        ("name,trials,success rate\n" + ROWS, "Line 1: Which column holds the successes"),
        ("name,trials,successes (%)\n" + ROWS, "Line 1: Which column holds the successes"),
        ("name,trials,no success\n" + ROWS, "Line 1: Which column holds the successes"),
        ("name,trials 1,hits 1,trials 2,hits 2\nAna,10,4,10,5", "Line 1: More than one column"),
        ("question,name,trials,successes\n1,Ana,20,9\n2,Ben,30,12", "Line 3: .* more than one question"),
        (
            "Nº;Nombre;Apellidos;Nº de tiradas;Nº de éxitos\n1;María del Carmen;Fernández de la Vega;20;9",
            [("María del Carmen Fernández de la Vega", 20, 9)],
        ),
        (workbook(notes=[["Dice"]], dice=[["3B"], [], ["name", "trials", "hits"], *BOTH, ["Total", 50.0, 21]]), BOTH),
        (workbook(dice=[["name", "trials", "hits"], ["Ana", "=10+10", "=9"], BOTH[1]]), "Line 2: “=9” is not"),
        (workbook(a=[["name", "trials", "hits"], *BOTH], b=[["trials", "hits"], [5, 1]]), "“a” and “b” all hold"),
        (workbook(dice=[["name", "trials", "hits"], *BOTH])[:-200], "damaged"),
        (USUAL + "Ana,20,9\n" * 1000, "1000 rows"),
    ],
    ids=lambda value: "xlsx" if isinstance(value, bytes) else str(value)[-30:],
)
def test_other_sheets_of_a_chance(tmp_path, data, expected):
    (path := tmp_path / "sheet").write_bytes(data.encode() if isinstance(data, str) else data)
    assert_read(path, False, expected)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("name,throw 1,throw 2,total,average\nAna,3,5,8,4\nBen,2,,2,2\nTotal,5,5,10,", [("Ana", 2, 8), ("Ben", 1, 2)]),
        ("name;result 1;result 2\nAna;2,5;1", [("Ana", 2, 3.5)]),
        ("name,result 1,result 2\nAna,1 2,3", "Line 2: “1 2” is not a number"),
        ("name,results,,\nAna,1,4,5\nBen,3,3,6", "Line 1: Which column holds each"),
        ("result,frequency\n1,12\n2,5", "Line 2: It states 12 trials"),
        ("name,number of results,results\nAna,2,3 4", [("Ana", 2, 7)]),
        ("name,roll 1,score 1\nAna,3,300", "Line 1: Which column holds each"),
        ("name,result\nAna,3\nBen,5\nAverage score,4\nStd dev,1\nCount,2", [("Ana", 1, 3), ("Ben", 1, 5)]),
        ("name,result\nAna,3\nBen,5\n,4\n,8", "Line 4: It has no name"),
        ("name,trials,result\nAna,3,12", "Line 2: It states 3 trials"),
        ("name,results\nAna,3 1\nBen,5\nMean,3", [("Ana", 2, 4), ("Ben", 1, 5)]),
        (workbook(dice=[["name", "result"], ["Ana", 12.125]]), [("Ana", 1, 12.125)]),
    ],
    ids=lambda value: "xlsx" if isinstance(value, bytes) else str(value)[-30:],
)
def test_other_sheets_of_an_average(tmp_path, data, expected):
    (path := tmp_path / "sheet").write_bytes(data.encode() if isinstance(data, str) else data)
    assert_read(path, True, expected)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        unicodedata.normalize("NFD", CLEAN.replace("20", "2.0E+01")).encode(),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("latin-1"),
        ("sep=;\nClass 3B, dice;;;\n;;;\n" + CLEAN.replace(",", ";").replace("\n", "\n;;;\n\n")).encode(),
        " ÉXITOS ;Pruebas;Notas;NOMBRE;Predicción (%)\n9,0;20;bien;Ana;35,0\n12;30;;Íñigo;\n21;50;;Total;".encode(),
    ],
)
def test_a_sheet_reads_as_spreadsheets_save_it(data):
    assert summary(read_sheet(BUST, data)) == [("Ana", 0.35, 20, 9), ("Íñigo", None, 30, 12)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Eva,20,21,", "Line 4: 20 trials cannot give 21"),
        ("Eva,-3,0,", "Line 4: .* not a whole number"),
        ("Eva,1.000,5,", "Line 4: .* thousands or decimals"),
        ("Eva,20000,5,", "Line 4: .* 10,000 trials at most"),
        ("Eva,20,,", "Line 4: A number is missing"),
        ("Eva,20,nine,", "Line 4: .* not a number"),
        ("Eva,20,9,0.4", "Line 4: .* a share or a percentage"),
        ("Eva,20,9,140%", "Line 4: .* impossible"),
        ("ANA,20,9,", "Line 4: .* twice"),
        ("Ruiz, Eva,20,9,5%", "Line 4: .* more cells"),
        ("Total,60,21,", "Line 4: .* not the sum"),
        ("x" * 101 + ",20,9,", "Line 4: .* 100 characters"),
    ],
)
def test_an_ambiguous_sheet_names_the_line_and_the_cause(line, cause):
    with pytest.raises(BadInput, match=cause):
        read_sheet(BUST, (CLEAN + line).encode())


@pytest.mark.parametrize(
    "text",
    [
        "results\n3, 1, 8\n",
        "Results, class 3B\nname;results (one, two, three)\nAna;3,0 1 8\n",
        '"name"|"results"\n"Ruiz, Ana"|"3 1 8"\n',
        'name,results\nAna,"3;1;8"\n',
    ],
)
def test_the_delimiter_is_that_of_the_headings(text):
    assert [entry.tally for entry in read_sheet(TURNS, text.encode())] == [Tally(3, 12, 74)]


def test_a_mean_takes_each_result():
    (entry,) = read_sheet(TURNS, b"name;results\nAna;3 1 8")
    assert entry.tally == Tally(3, 12, 74)
    with pytest.raises(BadInput, match="“0” is not a whole number from 1 to"):
        read_sheet(TURNS, b"name;results\nAna;3 0 8")
    with pytest.raises(BadInput, match="too large"):
        read_sheet(TURNS, b"x" * (MAX_BYTES + 1))


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(at=st.integers(0, len(CLEAN)), noise=st.text(',;"\n\r%.-e9 ²\0', max_size=4), cut=st.integers(0, 5))
def test_a_mangled_sheet_reads_or_gets_our_own_error(at, noise, cut):
    try:
        entries = read_sheet(BUST, (CLEAN[:at] + noise + CLEAN[at + cut :]).encode())
    except BadInput as error:
        assert error.explain("es")
    else:
        assert all(0 <= each.tally.total <= each.tally.trials for each in entries)
