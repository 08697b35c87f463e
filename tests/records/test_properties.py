"""Seeded properties of all three readers, and what they share."""

from random import Random

import pytest

from tablegames import load_match, new_match, read_games, write_game
from tablegames.core import records
from tablegames.core.errors import BadInput
from tablegames.records import files, read_text
from tests.records.making import NAMES, only, random_game, random_match

FORMATS = ["checkers", "backgammon", "holdem"]
SCRAPS = [
    *"{}()[]\"'\n/-x:.*?#;=, ",
    "0",
    "7",
    "25",
    "99999999999999999999",
    "²",
    "٣",
    "İ",
    "inf",
    "1-0",
    "Wins",
    "Game 2\n",
]


def told(entries):
    return [(each.error, each.match.position, [str(name).lower() for name in each.players]) for each in entries]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", FORMATS)
def test_what_is_written_reads_back(game, seed):
    match = random_game(game, seed)
    entries = read_text(write_game(match, NAMES))
    assert not any(each.error for each in entries)
    assert list(entries[0].players[:2]) == NAMES
    last = entries[-1].match
    if game == "checkers" and match.winners == (0, 1):
        # Records replay with automatic draws off, so a draw is in the result and not on the board.
        assert (last.winners, entries[-1].tags["Result"]) == (None, "1/2-1/2")
    else:
        assert (last.scores, last.winners) == (match.scores, match.winners)
    if game == "backgammon":
        assert last.state.sides == match.state.sides
    else:
        assert last.position == match.position
    assert game != "checkers" or last.moves == match.moves
    assert load_match(last.save()).position == last.position


@pytest.mark.parametrize("seed", range(8))
def test_many_hands_read_back(seed):
    match = random_match("holdem", seed, players=2 + seed % 4, hands=6, hands_per_level=2, antes=seed % 2)
    entries = read_text(write_game(match))
    assert len(entries) == match.state.hand and not any(each.error for each in entries)
    chips = dict(zip(entries[-1].players, entries[-1].match.scores, strict=True))
    assert tuple(chips.get(f"Player {seat + 1}", 0) for seat in range(match.game.players)) == match.scores


@pytest.mark.parametrize("game", FORMATS)
def test_a_game_in_play_can_be_written_at_any_moment(game):
    match = random_game(game, 5)
    stops = [index for index, event in enumerate(match.events) if event.move is not None]
    for stop in stops[:30]:
        assert not any(each.error for each in read_text(write_game(match.copy_at(stop))))


@pytest.mark.parametrize("game", FORMATS)
def test_mutated_input_reads_or_fails_with_our_own_error(game):
    rng, outcomes = Random(game), set()
    texts = [write_game(random_game(game, seed), NAMES)[:900] for seed in range(4)]
    for _ in range(100):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 3)):
            at, source = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
            put = rng.choice(["", rng.choice(SCRAPS), text[source : source + 30]])
            text = text[:at] + put + text[at + rng.choice([0, 1, 1, 5, 40, 900]) :]
        try:
            entries = read_text(text)
        except BadInput as error:
            assert error.explain("es")
            continue
        for entry in entries:
            assert entry.match.position and (entry.error is None or entry.error.explain("es"))
            outcomes.add(entry.error is None)
    assert outcomes == {True, False}


@pytest.mark.parametrize("game", FORMATS)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("latin-1"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n\n" + text.replace("\n", " \n\n")).encode(),
        lambda text: f"```text\n{text}```\n".encode(),
        lambda text: text.upper().encode(),
        lambda text: text.lower().rstrip().encode(),
    ],
)
def test_how_a_file_is_saved_and_named_makes_no_difference(game, saved, tmp_path):
    text = write_game(random_game(game, 1), NAMES)
    (path := tmp_path / "game.doc").write_bytes(saved(text))
    assert told(read_games(path)) == told(read_text(text))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (bytes(range(1, 256)), "not a text file"),
        ("Dear diary", "not a record"),
        ("(;FF[4]GM[6])", "SGF"),
        ('{"format": 1}', "JSON"),
        ('; [Site "x"]\n; [Pla', "cut off"),
        ("1. 11-15 " + "(" * 101, "100 levels"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_record_names_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_text(data)


@pytest.mark.parametrize("deep", ["a = " + "[" * 5000, "a" + ".a" * 5000 + " = 1"], ids=["arrays", "keys"])
def test_deep_toml_is_refused(deep):
    assert "100 levels" in only(f"variant = 'NT'\n{deep}").error


def test_limits_on_a_file(tmp_path, monkeypatch):
    with (path := tmp_path / "huge").open("wb") as huge:
        huge.truncate(records.MAX_BYTES + 1)
    with pytest.raises(BadInput, match="32 MB"):
        read_games(path)
    monkeypatch.setattr(files, "MAX_GAMES", 3)
    with pytest.raises(BadInput, match="3 games at most"):
        read_text("1. 11-15 *\n" * 4)


def test_a_game_of_over_ten_thousand_moves_reads_back():
    match = new_match("checkers", position="B:WK29:BK4", auto_draw=False)
    for move in ("4-8", "29-25", "8-4", "25-29") * 2501:
        match.play(move)
    entry = only(write_game(match))
    assert (entry.error, entry.length) == (None, 10_004)


@pytest.mark.parametrize("game", FORMATS)
def test_the_writer_and_the_reader_have_the_same_limits(game, monkeypatch):
    match = random_match(game, 1, limit=14, **({"hands": 1, "players": 4} if game == "holdem" else {}))
    text, outcomes = write_game(match), set()

    def refused(attempt):
        try:
            return "moves at most" in attempt()
        except BadInput as error:
            return "moves at most" in error.explain()

    for limit in range(1, 25):
        monkeypatch.setattr(records, "MAX_MOVES", limit)
        outcomes.add((refused(lambda: write_game(match)), refused(lambda: str(only(text).error))))
    assert outcomes == {(True, True), (False, False)}
    monkeypatch.setattr(records, "MAX_BYTES", len(text) - 1)
    with pytest.raises(BadInput, match="too large"):
        write_game(match)


def test_progress_rises_to_the_end():
    shares = []
    read_text("1. 11-15 *\n" * 50, shares.append)
    assert len(set(shares)) == 50 and shares == sorted(shares) and shares[-1] == 1
