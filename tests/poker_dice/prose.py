from collections import Counter
from itertools import permutations

from tablegames import new_match
from tablegames.poker_dice.hands import DICE, FACES, THROWS, shown
from tests.kits import player_range, task_of

NUMBERED_FACES = [int(face) for face in shown(FACES).split("-") if face.isdigit()]


def phrases(match):
    faces, (fewest, most) = shown(FACES).split("-"), player_range(match)
    assert match.game.rank("JJJ9T") > match.game.rank("TTTKA")
    # Each definition, with a hand that fits it.
    kinds = {
        ("9JJKA", "pair"): ["2 dice alike are a pair"],
        ("99JJA", "two pair"): ["2 pair"],
        ("9JJJA", "three of a kind"): ["3 of a kind", "3 dice alike"],
        ("99JJJ", "full house"): ["3 of one face and 2 of", "3 dice of one face and 2 of"],
        ("9JJJJ", "four of a kind"): ["4 of a kind"],
        ("JJJJJ", "five of a kind"): ["5 of a kind"],
        ("9TJQK", "straight"): ["5 faces in a row"],
        ("9TJQA", "busto"): ["4 faces in a row", "4 in a row are a busto"],
    }
    assert [match.game.rank(dice).category for dice, _ in kinds] == [kind for _, kind in kinds]
    facts = [
        f"{fewest} to {most} players",
        f"up to {most - 1} friends",
        f"{DICE} dice",
        f"{len(FACES)} faces",
        f"faces are {faces[0]}, {faces[1]}, jack",
        f"{THROWS} throws",
        f"{THROWS - 1} more throws",
        f"{DICE - 1} dice are open",
        "3 jacks beat 3 10s",
    ]
    others = ["When 2 hands", "the 4 holds", "first 3 choices", "5 of one suit"]
    return [*facts, *(phrase for each in kinds.values() for phrase in each), *others]


def task_numbers(match):
    return {"*": NUMBERED_FACES}


def alike(*hands):
    return [count for hand in hands for count in Counter(hand).values()]


def task_counts(match):
    def given(task):
        return task_of("poker_dice", task).pieces

    def picked(task):
        return [piece[0] for piece in task_of("poker_dice", task).solution]

    wild = new_match("poker_dice", wild_aces=True).game
    in_a_row = next(
        count for count in range(DICE) if match.game.rank(FACES[:count].ljust(DICE, "9")).category == "busto"
    )
    return {
        "*": [DICE],
        **{task: alike(picked(task)) for task in ("three", "full-house", "four")},
        **{task: alike(*given(task)) for task in ("kicker", "full-houses", "pure")},
        **dict.fromkeys(("face-order", "aim-high-enough"), (len(FACES),)),
        **dict.fromkeys(("busto", "busto-with-pair"), (in_a_row,)),
        "higher-pair": alike("99JJA"),
        "throw": alike("KT9AK"),
        "pair": [DICE - len("KK")],
        "low-straight": [len(FACES) - DICE + 1],
        "ladder": [len(given("ladder")), *alike(*given("ladder"), "JJJJ9")],
        "hold": [DICE - len("QQ")],
        "release": [1 + max(alike("9KK9K"))],
        "stop-early": [THROWS],
        "equal": [len(picked("equal"))],
        "wild-ace": alike(wild.rank("KAKQQ").faces),
        "wild-higher": alike(wild.rank(*task_of("poker_dice", "wild-higher").solution).faces),
    }


def odds_phrases(match):
    faces, orders = shown(FACES).split("-"), len(set(permutations("KQ")))
    return [
        f"the {len(FACES) ** DICE} throws of {DICE} dice",
        *(f"the {len(FACES) ** 2} {name}" for name in ("throws", "ways")),
        f"{', '.join(faces[:-1])} and {faces[-1]}",
        f"nothing below the {faces[0]}",
        *(words.format(DICE) for words in ("{} dice", "all {}", "a straight is {} faces")),
        *(words.format(len(FACES)) for words in ("the {} faces", "1 to {}", "adds 1/{}", "× 1/{}")),
        " × ".join([str(len(FACES))] * DICE),
        f"{THROWS} throws",
        f"{THROWS - 1} more throws",
        *(
            words.format(orders)
            for words in ("fall in {} ways", "2 different faces in {}", "comes in {} of", "{} times as likely")
        ),
        "a full house is {} of one face and {} of".format(*alike(match.game.rank("99JJJ").faces)),
        *(
            f"{len(row)} faces in a row: a {match.game.rank(row.ljust(DICE, '9')).category.value}"
            for row in ("9TJQ", "9TJQK")
        ),
        f"a busto is {len('9TJQ')} faces",
        f"{len('9TJQ')} faces in a row are a {match.game.rank('9TJJQ').category.value}",
        *(f"never {where} the {faces[0]}" for where in ("goes below", "before")),
        f"{len('9TJQ')} faces in a row make a {match.game.rank('9TJQA').category.value}",
    ]


def odds_givens():
    return [
        "who says one in 9 or more",
        "2 dice",
        "the 3 that",
        "3 kings",
        "2 pair",
        "3 of a kind",
        "4 of a kind",
        "5 of a kind",
        "4 in a row",
        "2 different faces",
        "question 1",
        "2 kings and a wild ace beat 3 9s",
        "9-10-j-j-q",
        "a-9-10-j-q",
        "3 alike",
        "3 queens",
        "so 4 faces in a row count",
        "the 3 count first",
        "anything else 0",
    ]
