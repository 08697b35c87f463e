"""People at one table, each on their own screen, over a network that loses, delays and repeats their messages."""

from collections import Counter
from contextlib import closing
from itertools import count
from random import Random

import pytest

from tablegames import GAMES, new_match
from tablegames.classroom.class_file import ClassFile
from tablegames.core.games import game_type
from tablegames.play.seat_screen import SeatScreen
from tablegames.play.shared_table import SharedTable
from tablegames_widgets.runtime.delivery import Inbox
from tests.classroom.seats import at_table, hear, lay_table
from tests.kits import random_move
from tests.play.test_state_machine import STARTS, Session

WEIGHTS = {
    "move": 24, "wait": 10, "continue": 10, "ping": 10, "undo": 2, "seat:agree:yes": 8, "seat:agree:no": 1, "hint": 1,
    "leave": 1, "seat:take-back": 6, "reload": 1, "other_device": 1, "late": 6, "meddle": 3,
}  # fmt: skip
FATES = {"arrives": 14, "lost": 1, "late": 2, "twice": 3}
CASES = [(game, 2, (0, 1)) for game in GAMES] + [
    (game, 3, (0, 2)) for game in GAMES if 3 in game_type(game).options()["players"].offers
]


class Together(Session):
    def __init__(self, room, game, players, people, seed):
        self.room, self.game, self.rng, self.done = room, game, Random(f"{game}/{players}/{seed}"), Counter()
        self.seats, self.places, self.delayed, self.ids = range(players), {}, [], count(1)
        self.table, self.pages = lay_table(room, new_match(game, seed=seed, **STARTS[game](players)), people)
        self.device, self.consent = self.pages[0].device, set()

    def run(self, steps):
        for _ in range(steps):
            page = self.rng.choice([*self.pages, *(each for each in self.pages * 2 if each.screen.active)])
            offered = [name for name in WEIGHTS if self.offers(page, name)]
            (action,) = self.rng.choices(offered, [WEIGHTS[name] for name in offered])
            self.done[action] += 1
            getattr(self, action)(page) if hasattr(self, action) else self.post(page, type="press", target=action)
            self.check()
        hear(*self.pages)
        stored = self.stored().match
        assert all(each.match.save() == stored.save() and each.screen.caught_up for each in self.pages), "all agree"
        return self

    def offers(self, page, action):
        return {
            "move": page.screen.active,
            "wait": page.screen.runs_on,
            "leave": f"seat:stand-in:{page.screen.seat}" in page.targets() and len(self.stored().playing) > 1,
            "other_device": len(self.pages) < 4,
            "late": bool(self.delayed),
            "meddle": self.stored().match.seat not in (None, page.screen.seat),
        }.get(action, action in ("ping", "reload") or action in page.targets())

    def stored(self):
        return self.room.tables.open(self.table)

    # What people do

    def move(self, page):
        self.tap_out(page, page)

    def meddle(self, page):
        """Send the very taps that the player on turn would."""
        for other in [each for each in self.pages if each.screen.active][:1]:
            self.tap_out(other, page)

    def tap_out(self, seen_on, sent_from):
        for tap in seen_on.board.taps(seen_on.seen(), str(random_move(seen_on.match, self.rng))):
            name, is_field, value = tap.partition("=")
            self.post(sent_from, **({"type": "enter", "value": value} if is_field else {"type": "press"}), target=name)

    def wait(self, page):
        self.post(page, type="tick")

    def ping(self, page):
        self.post(page, type="ping")

    def leave(self, page):
        self.post(page, type="press", target=f"seat:stand-in:{page.screen.seat}")

    def reload(self, page):
        self.delayed = [each for each in self.delayed if each[0] is not page]
        page.reload()

    def other_device(self, page):
        self.pages.append(at_table(self.room, page.panel.host.pupil.number, self.table))

    # What the network does

    def post(self, page, **message):
        message |= {"id": next(self.ids), "view": "page", "revision": page.panel.frame["revision"]}
        (fate,) = self.rng.choices(list(FATES), list(FATES.values()))
        self.done[fate] += 1
        if fate in ("late", "twice"):
            self.delayed.append((page, message, fate == "twice"))
        if fate in ("arrives", "twice"):
            self.deliver(page, message, is_repeat=False)
        if fate == "twice" and self.rng.random() < 0.5:
            self.deliver(*self.delayed.pop()[:2], is_repeat=True)

    def late(self, _page):
        page, message, is_repeat = self.delayed.pop(self.rng.randrange(len(self.delayed)))
        self.deliver(page, message, is_repeat=is_repeat)

    def deliver(self, page, message, *, is_repeat):
        before, seat = self.stored(), page.screen.seat
        page.send(**message)
        after = self.stored()
        assert not is_repeat or after.length == before.length, "a message has counted twice"
        movers = {event.seat for event in after.match.events[len(before.match.events) :]}
        assert movers & set(before.playing) <= {seat}, "someone has moved for another"
        if message.get("target") in ("undo", "seat:agree:yes"):
            self.consent = {*(self.consent if before.asked else ()), seat}
        if len(after.undos) > len(before.undos):
            assert self.consent >= set(after.playing), "an undo without everyone's consent"

    # What must hold

    def check(self):
        for page in self.pages:
            if page.match.game.hidden:
                self.check_secrets(page, page.screen)
            page.received.clear()

    def viewer(self, tab, screen, earlier):
        return screen.seat


@pytest.fixture
def room(tmp_path):
    with closing(ClassFile(tmp_path / "room.sqlite")) as class_file:
        yield class_file


@pytest.mark.parametrize(("game", "players", "people"), CASES)
def test_nothing_leaks_and_nothing_counts_twice(room, game, players, people):
    session = Together(room, game, players, people, seed=1).run(40)
    assert session.done["move"] and session.done["twice"] and len(session.done) > 6


def a_screen_plays_every_seat(patch):
    patch.setattr(SeatScreen, "own_seats", property(lambda self: self.table.people))
    patch.setattr(SeatScreen, "passed_round", False)


def a_screen_shows_the_movers_hand(patch):
    patch.setattr(SeatScreen, "viewer", property(lambda self: self.match.seat))


def an_undo_needs_nobody(patch):
    ask = SharedTable.ask_undo
    patch.setattr(SharedTable, "ask_undo", lambda self, seat: (ask(self, seat), self.answer_undo(1 - seat, True)))


def a_repeat_is_handled(patch):
    answer = Inbox.answer
    patch.setattr(Inbox, "answer", lambda self, message, handle: answer(Inbox(print), message, handle))
    patch.setattr("tablegames_widgets.runtime.panel.TAPS", ())


@pytest.mark.parametrize(
    ("fault", "game", "complaint"),
    [
        (a_screen_plays_every_seat, "poker_dice", "moved for another"),
        (a_screen_shows_the_movers_hand, "holdem", "has leaked"),
        (an_undo_needs_nobody, "holdem", "without everyone's consent"),
        (a_repeat_is_handled, "poker_dice", "counted twice"),
    ],
)
def test_it_catches_each_fault(monkeypatch, tmp_path, fault, game, complaint):
    fault(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(8):
            with closing(ClassFile(tmp_path / f"{seed}.sqlite")) as room:
                Together(room, game, 2, (0, 1), seed).run(60)
