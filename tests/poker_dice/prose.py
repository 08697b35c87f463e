from tablegames.poker_dice.hands import DICE, FACES, THROWS, shown
from tests.kits import player_range

NUMBERED_FACES = [int(face) for face in shown(FACES).split("-") if face.isdigit()]


def phrases(match):
    faces, (fewest, most) = shown(FACES).split("-"), player_range(match)
    assert match.game.rank("JJJ9T") > match.game.rank("TTTKA")
    # Each definition, with a hand that fits it.
    kinds = {
        ("9JJKA", "pair"): ["2 dice alike are a pair"],
        ("99JJA", "two pair"): ["2 pair"],
        ("9JJJA", "three of a kind"): ["3 of a kind", "3 dice alike"],
        ("99JJJ", "full house"): ["3 of one face and 2 of", "3 dice of one face and 2 of", "the 3 count first"],
        ("9JJJJ", "four of a kind"): ["4 of a kind"],
        ("JJJJJ", "five of a kind"): ["5 of a kind"],
        ("9TJQK", "straight"): ["5 faces in a row", "and 5 in a row"],
        ("9TJQA", "busto"): ["4 faces in a row", "4 in a row are a busto"],
    }
    assert [match.game.rank(dice).category for dice, _ in kinds] == [kind for _, kind in kinds]
    facts = [
        f"{fewest} to {most} players",
        f"up to {most - 1} friends",
        f"{DICE} dice",
        f"{len(FACES)} faces",
        f"faces are {faces[0]}, {faces[1]}, jack",
        ", ".join(faces),
        f"{THROWS} throws",
        f"{THROWS - 1} more throws",
        f"Up to {THROWS - 1} times",
        f"{DICE - 1} dice are open",
        "3 jacks beat 3 10s",
    ]
    others = ["When 2 hands", "the 4 holds", "first 3 choices", "5 of one suit"]
    return [*facts, *(phrase for each in kinds.values() for phrase in each), *others]


def task_numbers(match):
    return {"*": NUMBERED_FACES}


def odds_phrases(match):
    faces = shown(FACES).split("-")
    return [
        f"the {len(FACES) ** DICE} throws of {DICE} dice",
        *(f"the {len(FACES) ** 2} {name}" for name in ("throws", "ways")),
        f"{', '.join(faces[:-1])} and {faces[-1]}",
        f"nothing below the {faces[0]}",
        "who says one in 9 or more",
    ]
