import pytest

from tablegames import new_match


@pytest.mark.parametrize("position", ["B:WK32:BK14,K15", "W:WK14,K22:BK5"])
def test_the_coach_wins_two_kings_against_one(position):
    match = new_match("checkers", position=position)
    stronger = match.seat
    while match.winners is None:
        match.play(match.advice()[0].moves[0])
    assert match.winners == (stronger,)
