"""Typed numbers, and the bytes of a file."""

from pathlib import Path

import pytest

from tablegames.core.errors import BadInput
from tablegames.core.files import MEGABYTE, decode
from tablegames.core.numbers import read_number, whole_number

SHAPES = ["name,results\n{},12\n", "name;trials;successes\r\n{};20;9\r\n;;\r\n", '[Black "{}"]\n1. 11-15 *']


@pytest.mark.parametrize(
    ("spellings", "number"),
    [
        ("2,5|2.5| +2,50 |25e-1", 2.5),
        ("312,5", 312.5),
        ("0,400|.4|,4", 0.4),
        ("−1,234.5|-1.234,5|-1 234,5|-1\u202f234.5|-1'234.5", -1234.5),
        ("1,000,000|1.000.000|1 000 000|1,0E+06", 1e6),
        ("1234,567", 1234.567),
    ],
)
def test_either_decimal_mark_is_read(spellings, number):
    assert {read_number(text) for text in spellings.split("|")} == {number}


@pytest.mark.parametrize(
    "text",
    ["", ",", "1 2", "12 34", "1,2,3", "1.2,3", "1 000,000.5", "1,00,000", "1_0", "nan", "²", "1e999", "--1", "9" * 99],
)
def test_what_is_no_number_is_refused(text):
    with pytest.raises(BadInput, match="is not a number"):
        read_number(text)


@pytest.mark.parametrize(
    ("text", "thousands", "decimals"),
    [("1,200", "1200", "1,2"), ("-12.345", "-12345", "-12.3450"), ("+1.000", "1000", "+1")],
)
def test_an_ambiguous_number_is_refused_with_a_way_to_write_each_reading(text, thousands, decimals):
    with pytest.raises(BadInput) as refusal:
        read_number(text)
    assert f"Write {thousands} or {decimals}," in refusal.value.explain()
    assert read_number(thousands) == pytest.approx(1000 * read_number(decimals))


def test_what_is_possible_settles_a_reading():
    assert (read_number("1,500", 0, 6), read_number("1,500", 50, 5000), whole_number("1.000", 2)) == (1.5, 1500, 1000)
    assert whole_number(str(2**64 + 1)) == 2**64 + 1
    for text, cause in [("1,000", "1000 or 1,"), ("2,5", "whole"), ("-3", "whole"), ("5001", "from 0 to 5000")]:
        with pytest.raises(BadInput, match=cause):
            whole_number(text, 0, 5000)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_names_survive_in_short_files(encoding):
    names = ["Ana", "Muñoz", "O’Hara", "Šimon", "NÚÑEZ", "Müller", *(["Иван", "李明"] if "utf" in encoding else [])]
    texts = [shape.format(name) for shape in SHAPES for name in names]
    assert [decode(text.encode(encoding), MEGABYTE) for text in texts] == texts


def test_a_picture_is_not_text():
    with pytest.raises(BadInput, match="not a text file"):
        decode((Path(__file__).parent.parent / "docs" / "screenshot.png").read_bytes(), MEGABYTE)


def test_a_file_joined_from_two_encodings_is_still_read():
    game = '[Black "Ana"]\n1. 11-15 22-18 2. 15x22 25x18 {{{}}} *\n'
    joined = game.format("Muñoz").encode("cp1252") + game.format("“best”").encode()
    assert decode(joined, MEGABYTE).startswith(game.format("Muñoz"))
