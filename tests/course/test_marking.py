"""Answers as people type them."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablegames import BadInput
from tablegames.course import things
from tablegames.course.kinds.counting import DECK
from tablegames.course.kinds.drawing import NEEDS
from tablegames.course.units import KINDS

A_SIX = KINDS["either-die"].about(faces=(6,))
HANDS = KINDS["hands"].about(pile=DECK, count=5)
PAIRS = KINDS["hands"].about(pile=DECK, count=2)
MEAN = KINDS["throw-once"].about(points=350)  # 425/3
LOSS = KINDS["take-the-double"].about(wins=20)
RARE = KINDS["all-wanted"].about(pile=things.ACES, count=2)
MARGIN = KINDS["margin-of-error"].about(sample=(50, 10))


def each_of(asked, *texts):
    return [pytest.param(asked, text, id=f"{asked.kind}-{text[:20]}") for text in texts]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("asked", "text"),
    [
        *each_of(
            A_SIX, "11/36", "22/72", "0.306", "0,31", "0,306", ".31", "30.6%", "30,6 %", "31%", "11 in 36", "11 de 36"
        ),
        *each_of(
            A_SIX, "1 - 25/36", "1-(5/6)^2", "1 − 5/6 × 5/6", "1-5/6x5/6", "1-(5/6)²", "1 - (5/6)(5/6)", "11 ÷ 36"
        ),
        *each_of(
            A_SIX, " = 11 / 36. ", "P = 1 - 25/36 = 11/36", "≈ 0.31", "0.305…", "1 - 0.69", "１１/３６", "11 out of 36"
        ),
        *each_of(A_SIX, "⅙ + ⅙ - 1/36", "30,6\xa0%", "11 de cada 36", "1-(5/6)**2"),
        *each_of(
            HANDS,
            "2598960",
            "2,598,960",
            "2.598.960",
            "2 598 960",
            "C(52,5)",
            "c(52; 5)",
            "52C5",
            "52!/(5!*47!)",
            "52!/(5! 47!)",
        ),
        *each_of(HANDS, "52 choose 5", "52 sobre 5", "P(52,5)/5!", "52·51·50·49·48/5!"),
        *each_of(PAIRS, "1,326", "1.326", "1326"),
        *each_of(MEAN, "425/3", "141.67", "141,7", "142", "141 2/3", "141⅔", "141.667", "141,667", "142 points"),
        *each_of(LOSS, "-1.2", "−1,2", "-6/5", "2×0.2 + (-2)×0.8"),
        *each_of(RARE, "0.45%", "0.0045", "4.5e-3", "1 in 221"),
        *each_of(MARGIN, "10%", "0.1", "±10 %", "2*√(0.5*0.5/100)", "2 sqrt(0.25/100)", "2√(0.25/100)"),
    ],
)
def test_a_right_answer_in_any_usual_form(asked, text, language):
    assert asked.mark(text, language).right


@pytest.mark.parametrize(
    ("text", "slip", "told"),
    [
        ("12/36", "overlap", "twice"),
        ("0.33", "overlap", "twice"),
        ("33,3 %", "overlap", "twice"),
        ("5/6 × 5/6", "complement", "the opposite"),
        ("306/1000", None, "not the answer"),
        ("0.305", None, "rounded"),
        ("36/11", None, "from 0 to 1"),
        ("0", None, "not the answer"),
        ("0.9", None, "not the answer"),
    ],
)
def test_a_wrong_answer(text, slip, told):
    mark = A_SIX.mark(text)
    assert (mark.right, mark.slip) == (False, slip)
    assert told in mark.explain("en")


def test_a_count_is_never_rounded():
    assert not any(HANDS.mark(text).right for text in ("2.6e6", "2600000", "2598960.4"))


@pytest.mark.parametrize(
    ("asked", "text", "cause"),
    [
        (A_SIX, "30.6", "Do you mean 30.6%"),
        (RARE, "0.45", "Do you mean 0.45%"),
        (MARGIN, "10", "Do you mean 10%"),
        (A_SIX, "0.3", "one more digit"),
        (RARE, "0.005", "one more digit"),
        # Putting the card back gives 0.3464, and the answer is 0.3497.
        (KINDS["two-chances"].about(need=NEEDS[0], outs=9), "0.35", "one more digit"),
        (A_SIX, "", "Type your answer"),
        (A_SIX, "I don't know", "cannot be read"),
        (A_SIX, "11/", "cannot be read"),
        (A_SIX, "11:25", "cannot be read"),
        (A_SIX, "__import__('os').getcwd()", "cannot be read"),
        (A_SIX, "1/0", "by zero"),
        (A_SIX, "0^-1", "by zero"),
        (A_SIX, "9^9^9", "too big"),
        (A_SIX, "99999!", "too big"),
        (A_SIX, "5!!!", "too big"),
        (A_SIX, "C(999999,5000)", "too big"),
        (A_SIX, "1e999999", "not a number"),
        (A_SIX, "1" * 201, "200 characters"),
        (KINDS["likelier-total"].about(first=6, second=7), "7", "first, second, or same"),
    ],
)
def test_what_is_no_answer_names_the_cause(asked, text, cause):
    with pytest.raises(ValueError, match=cause):
        asked.mark(text)


def test_a_colon_divides_in_spanish():
    assert A_SIX.mark("11 : 36", "es").right


@given(st.text("0123456789.,/()+-*^!%√ Ce½²=", max_size=30) | st.text(max_size=10))
def test_any_text_is_marked_or_refused(text):
    with suppress(BadInput):
        mark = A_SIX.mark(text, "es")
        assert mark.explain("es")
        assert not mark.right or abs(mark.value - Fraction(11, 36)) <= Fraction(1, 200)


@pytest.mark.parametrize("text", ["(" * 99 + "1" + ")" * 99, "-" * 199 + "1", "1" + "+1" * 99, "√" * 199 + "2"])
def test_the_deepest_text_that_fits_is_read(text):
    assert not A_SIX.mark(text).right
