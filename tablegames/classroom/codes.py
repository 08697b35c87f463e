"""Result codes, for pupils who share no server. `docs/formats.md` describes them."""

import json
import re
import zlib

from tablegames.assignments.personal_code import ALPHABET, new_code
from tablegames.classroom.entries import MAX_PUPILS, ClassQuestion, Entry, Measure
from tablegames.core.errors import BadInput, quoted
from tablegames.core.odds import Tally
from tablegames.core.text import Catalog

_ = Catalog("tablegames.classroom")
VERSION = "B"
CHECK_LENGTH = 3
CHECK_PRIME = 29_789
"""The largest below 31³. Being prime, it catches any one wrong character and any swap of neighbours."""
SENDER_LENGTH = 4
DIGIT_BASE = 15
HUNDREDTHS = 100
LONGEST_CODE = 70
MAX_SERIAL = 10**9


def new_sender() -> str:
    """A random mark for one pupil's codes.

    Tells apart two pupils with the same result, and lets a pupil's later code replace an earlier one.
    """
    return new_code(SENDER_LENGTH)


def is_sender(text: str) -> bool:
    return len(text) == SENDER_LENGTH and set(text) <= set(ALPHABET)


def fingerprint(question: ClassQuestion) -> str:
    asked = json.dumps([question.game, question.exploration.id, question.exploration.settings()], sort_keys=True)
    first, second = divmod(zlib.crc32(asked.encode()) % len(ALPHABET) ** 2, len(ALPHABET))
    return ALPHABET[first] + ALPHABET[second]


def _remainder(letters: str) -> int:
    return (
        sum(ALPHABET.index(letter) * len(ALPHABET) ** place for place, letter in enumerate(letters[::-1])) % CHECK_PRIME
    )


def _check(letters: str) -> str:
    """The ending that makes a code, read in base 31, a multiple of the prime."""
    lacking = -_remainder(letters + ALPHABET[0] * CHECK_LENGTH) % CHECK_PRIME
    return "".join(ALPHABET[lacking // len(ALPHABET) ** place % len(ALPHABET)] for place in range(CHECK_LENGTH))[::-1]


def _check_of_version_a(letters: str) -> str:
    # Weights are powers of 3, which differ between neighbours, also from the check letter's own weight of 1.
    weighted = sum(ALPHABET.index(letter) * 3**place for place, letter in enumerate(reversed(letters), start=1))
    return ALPHABET[-weighted % len(ALPHABET)]


def _spelled(number: int) -> str:
    """A number in base 15, low digit first. The alphabet's second fifteen letters say that more digits follow."""
    rest, digit = divmod(number, DIGIT_BASE)
    return ALPHABET[digit + DIGIT_BASE] + _spelled(rest) if rest else ALPHABET[digit]


def _numbers(letters: str) -> list[int]:
    numbers, number, weight = [], 0, 1
    for letter in letters:
        more, digit = divmod(ALPHABET.index(letter), DIGIT_BASE)
        number, weight = number + digit * weight, weight * DIGIT_BASE
        if not more:
            numbers.append(number)
            number, weight = 0, 1
    return numbers if weight == 1 else []


def _folded(number: int) -> int:
    """0, -1, 1, -2 … as 0, 1, 2, 3 …"""
    return 2 * number if number >= 0 else -2 * number - 1


def _unfolded(number: int) -> int:
    return -(number + 1) // 2 if number % 2 else number // 2


def write_code(question: ClassQuestion, sender: str, entry: Entry) -> str:
    tally = entry.tally
    scale = 1 if float(tally.total).is_integer() else HUNDREDTHS
    guess = 0 if entry.guess is None else 1 + _folded(round(entry.guess * HUNDREDTHS))
    numbers = [entry.serial, guess, 2 * tally.trials + (scale > 1), _folded(round(tally.total * scale))]
    numbers += [] if question.exploration.unit is None else [round(tally.squares * scale)]
    letters = VERSION + fingerprint(question) + sender + "".join(map(_spelled, numbers))
    return "-".join(re.findall(".{1,4}", letters + _check(letters)))


def read_code(question: ClassQuestion, text: str) -> Entry:
    letters = re.sub(r"[\s\-–.]", "", text.upper())
    mistyped = BadInput(_("The code {code} has a mistake: check each character.", code=quoted(text)))
    if not re.fullmatch(f"[{ALPHABET}]{{11,{LONGEST_CODE}}}", letters):
        raise mistyped
    version_a = letters[0] == "A"
    body = letters[:-1] if version_a else letters[:-CHECK_LENGTH]
    if letters != body + (_check_of_version_a(body) if version_a else _check(body)):
        raise mistyped
    if not version_a and letters[0] != VERSION:
        raise BadInput(_("The code {code} comes from a newer release.", code=quoted(text)))
    if letters[1:3] != fingerprint(question):
        raise BadInput(
            _("The code {code} answers another question, or the same one with other settings.", code=quoted(text))
        )
    numbers = [0] * version_a + _numbers(body[3 + SENDER_LENGTH :])
    if len(numbers) != 4 + (question.exploration.unit is not None):
        raise mistyped
    if (serial := numbers.pop(0)) > MAX_SERIAL:
        raise mistyped
    (trials, scaled), guess = divmod(numbers[1], 2), _unfolded(numbers[0] - 1) / HUNDREDTHS if numbers[0] else None
    scale = HUNDREDTHS if scaled else 1
    total = _unfolded(numbers[2]) / scale
    tally = Tally(trials, total, numbers[3] / scale if numbers[3:] else total)
    entry = Entry(f"code:{letters[3 : 3 + SENDER_LENGTH]}", guess=guess, batches=(tally,), serial=serial)
    Measure.of(question.exploration).check(entry)
    return entry


def read_codes(question: ClassQuestion, text: str) -> list[Entry]:
    """Read codes from separate lines, or with commas or spaces between them. Spaces may also stand for hyphens."""
    codes: list[str] = []
    for piece in re.split(r"[\r\n,;]+", text):
        words = piece.split()
        codes += [" ".join(words)] if words and max(map(len, words)) <= 4 else words
    if not 0 < len(codes) <= MAX_PUPILS:
        raise BadInput(_("Type from 1 to {limit} codes, one on each line.", limit=MAX_PUPILS))
    return [read_code(question, code) for code in codes]
