"""Result codes and CSV files."""

import unicodedata
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablegames import GAMES
from tablegames.classroom import codes, tallies
from tablegames.classroom.entries import ClassQuestion, Entry, check_tally
from tablegames.core.errors import BadInput
from tablegames.core.odds import Tally
from tablegames.registry import exploration_type
from tablegames_widgets import explorations

BUST = ClassQuestion(1, "five_thousand", exploration_type("five_thousand", "bust")())
TURNS = ClassQuestion(2, "five_thousand", exploration_type("five_thousand", "opening")())
POOLED = [ClassQuestion(0, game, each) for game in GAMES for each in explorations(game) if each.has_trials]
CLEAN = "name,trials,successes,guess\nAna,20,9,35%\nÍñigo,30,12,\n"


def summary(entries):
    return [(each.name, each.guess, each.tally.trials, each.tally.total) for each in entries]


@pytest.mark.parametrize("question", POOLED, ids=lambda each: f"{each.game}-{each.exploration.id}")
def test_real_trials_pass_the_checks_and_travel_by_code_and_by_file(question):
    tally, rng = Tally(), Random(0)
    for _ in range(20):
        tally.add(float(question.exploration.value(question.exploration.trial(rng))))
        check_tally(question.exploration, tally)
    entry = Entry("pupil:1", "-Ana", 0.35, tally)
    by_code = codes.read_code(question, codes.write_code(question, "ABCD", entry))
    (by_file,) = tallies.read_sheet(question, tallies.write_sheet([(question, [entry])], "en").encode())
    assert by_file.name == "-Ana"
    for back in (by_code, by_file):
        assert (back.guess, back.tally.trials, back.tally.total) == pytest.approx((0.35, 20, tally.total), abs=0.006)


def test_a_code_is_short_and_every_slip_or_swap_is_caught():
    code = codes.write_code(BUST, "ABCD", Entry("pupil:1", guess=0.35, simulated=Tally(20, 9, 9))).replace("-", "")
    assert len(code) <= 14
    slips = {code[:at] + letter + code[at + 1 :] for at in range(len(code)) for letter in codes.ALPHABET}
    swaps = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for wrong in (slips | swaps) - {code}:
        with pytest.raises(BadInput, match="has a mistake"):
            codes.read_code(BUST, wrong)
    with pytest.raises(BadInput, match="another question"):
        codes.read_code(ClassQuestion(3, BUST.game, BUST.exploration.changed("dice", 5)), code)


def test_codes_read_however_they_are_typed():
    one, two = (
        codes.write_code(BUST, sender, Entry("pupil:1", simulated=Tally(5, 2, 2))) for sender in ("ABCD", "WXYZ")
    )
    for text in (f"{one}\r\n\r\n{two}\n", f"{one} {two}".lower(), f"{one.replace('-', ' ')}, {two.replace('-', '')}"):
        assert [each.who for each in codes.read_codes(BUST, text)] == ["code:ABCD", "code:WXYZ"]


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
    assert summary(tallies.read_sheet(BUST, data)) == [("Ana", 0.35, 20, 9), ("Íñigo", None, 30, 12)]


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
        ("x" * 25 + ",20,9,", "Line 4: .* 24 characters"),
    ],
)
def test_an_ambiguous_sheet_names_the_line_and_the_cause(line, cause):
    with pytest.raises(BadInput, match=cause):
        tallies.read_sheet(BUST, (CLEAN + line).encode())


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
    assert [entry.tally for entry in tallies.read_sheet(TURNS, text.encode())] == [Tally(3, 12, 74)]


def test_a_mean_takes_each_result():
    (entry,) = tallies.read_sheet(TURNS, b"name;results\nAna;3 1 8")
    assert entry.tally == Tally(3, 12, 74)
    with pytest.raises(BadInput, match="“0” is not a number from 1 to"):
        tallies.read_sheet(TURNS, b"name;results\nAna;3 0 8")
    with pytest.raises(BadInput, match="too large"):
        tallies.read_sheet(TURNS, b"x" * (tallies.MAX_BYTES + 1))


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(at=st.integers(0, len(CLEAN)), noise=st.text(',;"\n\r%.-e9 ²\0', max_size=4), cut=st.integers(0, 5))
def test_a_mangled_sheet_reads_or_gets_our_own_error(at, noise, cut):
    try:
        entries = tallies.read_sheet(BUST, (CLEAN[:at] + noise + CLEAN[at + cut :]).encode())
    except BadInput as error:
        assert error.explain("es")
    else:
        assert all(0 <= each.tally.total <= each.tally.trials for each in entries)
