from statistics import NormalDist

from tablegames import new_match
from tablegames.five_thousand import score
from tablegames.five_thousand.habits import Z_POWER_80
from tablegames.five_thousand.scoring import DICE, FACES, SINGLES
from tests.kits import player_range


def phrases(match):
    goal, opening, (fewest, most) = match.game.goal, match.game.opening, player_range(match)
    assert score("12345") == score("23456")
    assert score("11111") == score("55555")
    (per_face,) = {score(face * 3) // int(face) for face in "23456"}
    ((four, five),) = {(score(face * 4) / score(face * 3), score(face * 5) / score(face * 3)) for face in "2346"}
    scores = [
        f"Each 1 scores {score('1')} and each 5 scores {score('5')}",
        f"3 1s score {score('111')}",
        f"{per_face} times",
        f"3 4s are {score('444')}",
        f"1-2-3-4-5 or 2-3-4-5-6, and scores {score('12345')}",
        f"each is worth {score('55555')}",
        f"4 alike score {four:g} times their triple, and 5 alike score {five:g} times",
        f"{len(SINGLES)} faces out of {len(FACES)}",
    ]
    table = [
        f"{fewest} to {most} players",
        f"up to {most - 1} friends",
        f"{DICE} dice",
        f"all {DICE}",
        f"{DICE} numbers",
    ]
    totals = [f"first to {goal}", f"Reach {goal}", f"bank {goal}", f"Open with {opening}", f"needs {opening}"]
    names = ["# 5000", "Rummy 5000", "5 1s", "5 5s", "1 or 5", "3 alike", "3 dice alike", "4 and 5 alike"]
    others = ["try 2 of them", "add 3 things", "(+350)", "500 or 1000", "goal of 2000", "10,000", "6 dice"]
    return [*scores, *table, *totals, *names, *others]


def task_numbers(match):
    rules = [match.game.goal, match.game.opening, *map(score, ("1", "5", "111", "12345"))]
    return {
        "*": rules,
        "one": list(map(int, SINGLES)),
        "ones-and-fives": [int(max(FACES))],
        "four-in-a-row": list(map(int, FACES)),
        "not-spots": [score("115")],
        "one-then-two": [score("11"), score("1") + score("11")],
        "not-across-turns": [400],  # a turn that the prompt only tells of
        "five-alike": [*map(int, SINGLES), *(score("4" * count) for count in (3, 4, 5))],
        "triple": [*map(int, SINGLES), 6, score("666")],
        "finish": [match.game.goal - 4800],
    }


def task_counts(match):
    triple = next(count for count in range(1, DICE) if can_keep("4" * count))
    times = [score("3" * count) // score("3" * triple) for count in (triple + 1, DICE)]
    return {
        "*": [triple],
        **dict.fromkeys(("triple", "pairs", "one-then-two"), (triple - 1,)),  # a pair
        **dict.fromkeys(("four-alike", "five-ones"), (DICE, *times)),
        "throw-on": [DICE - len("1")],
        "late-die": [DICE - len("444")],
        "still-at-risk": [DICE],
        "keep-fewer": [DICE - len(kept) for kept in ("1", "155")],
        "plain-sets": [triple + 1],
    }


def can_keep(dice):
    match = new_match("five_thousand", position=f"scores 0 0; thrown {(dice + '1236')[:DICE]}")
    return f"keep {dice}" in map(str, match.legal_moves())


def odds_phrases(match):
    four, five = (score("3" * count) // score("333") for count in (4, 5))
    assert can_keep("12345")
    assert can_keep("23456")
    assert not can_keep("2345")
    return [
        *(f"4 alike {verb} {four} times" for verb in ("are", "score")),
        f"{four} times the triple, so 4 3s",
        f"5 alike are {five} times",
        f"all {DICE}",
        "1-2-3-4-5 or 2-3-4-5-6",
        *(words.format(*SINGLES) for words in ("a {} or a {}", "single {} or {}", "each {} is #. each {} is #")),
        "each {} scores # and each {} scores #".format(*SINGLES),
        f"each 1 scores {score('1')}, and each 5 scores {score('5')}",
        f"score {score('222') // 2} times their number, and 3 1s score {score('111')}",
        f"the {len(FACES) ** 2} cells",
        f"the rest of the {DICE}",
        f"{round(5 * NormalDist().cdf(Z_POWER_80))} times in 5",
        f"{DICE} dice",
        f"{DICE} 1s win",
        "no {} and no {}".format(*SINGLES),
    ]


def odds_givens():
    return [
        "about 95% of samples",
        "2 dice",
        "3 dice",
        "4 dice",
        "as often as 4",
        "1, 2, 3, 4 and",
        "from # with 4",
        "4 alike",
        "5 alike",
        "the 1. may i take the 5s",
        "this 4 to",
        "is 4 in a row",
        "3 1s are #",
        "5 5s are #",
        "5 1s!",
        "they are 1s",
        "3 alike",
        "3 or more alike",
        "4 and 5 alike",
        "1 ÷ #",
        "you get 0",
        "write 0",
        "a bust as 0",
        "those 2",
        "these 2 rules",
        "throws 2 times",
        "in 1 turn, in 2",
        "3 busts",
    ]
