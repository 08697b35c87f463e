"""People at a table do everything in every order, in one tab or two. No hand leaks, and no game is lost."""

import re
from collections import Counter
from html import unescape
from random import Random

import pytest

from tablegames import GAMES, load_match, new_match
from tablegames.core.games import game_type
from tablegames.core.seats import Seat
from tablegames.holdem.cards import printed
from tablegames.play.table import Table
from tablegames.play.table_screen import TableScreen
from tablegames.rummy.tiles import spoken
from tablegames_widgets.games.holdem.drawing import card_name
from tablegames_widgets.panels.table.panel import TablePanel
from tests.kits import random_move
from tests.panels import Device

P, C = "person", "gentle"
SEATINGS = {"alone": (P, C), "second": (C, P), "friends": (P, P), "friends and a computer": (P, C, P)}
IN_PAIRS = {"a computer partner": (P, C, C, C), "friends as partners": (P, C, P, C)}
# Close to a result, and with another hand or game to follow it.
STARTS = {
    "checkers": lambda seats: {"position": "B:W14,15,24:B10"},
    "five_thousand": lambda seats: {"players": seats, "goal": 500, "opening": 0},
    "dominoes": lambda seats: {
        "position": " / ".join(["6-5 1-0", "5-4 2-2", "4-3 0-0"][:seats]) + "; line 6-6",
        "target": 30,
    },
    "backgammon": lambda seats: {"position": "XGID=-BA--------------------ab-:0:0:1:00:1:0:0:3:10"},
    "poker_dice": lambda seats: {"players": seats, "rounds": 2},
    "holdem": lambda seats: {"players": seats, "stacks": 40, "hands": 4},
    "rummy": lambda seats: {
        "position": " / ".join(["R7 K9", "R3 B2", "G5 G12"][:seats])
        + "; table R4 R5 R6; opened "
        + " ".join("012"[:seats]),
        "hands": 2,
    },
}
# The pieces in the hands that a view shows, and every way in which a page writes one.
PIECES = {
    "dominoes": lambda view: {
        *(tile for hand in view.hands for tile in hand or ()),
        *(t.upright for t in view.line.tiles),
    },
    "holdem": lambda view: {*view.board, *(card for seat in view.seats for card in seat.cards)},
    "rummy": lambda view: {tile.face for tiles in (*view.racks, *view.working) for tile in tiles or ()},
}
SPELLINGS = {
    "dominoes": lambda tile: [str(tile), str(tile.turned)],
    "holdem": lambda card: [card, str(card_name(card)), str(printed([card]))],
    "rummy": lambda tile: [] if tile.joker else [str(tile), str(spoken(tile))],
}
WEIGHTS = {
    "move": 14, "wait": 12, "continue": 12, "uncover": 14, "undo": 2, "hint": 1, "tap": 1, "reload": 1, "second_tab": 1,
    "other_tab": 2, "save": 1, "load": 1, "download": 1, "review": 12, "replay": 12, "back": 6, "again": 3, "skip": 6,
}  # fmt: skip
UNTRIED = 5
"""How much likelier an action is until it has been done, so that a short session mixes them all."""
CASES = [
    (game, seating)
    for game in GAMES
    for seating, seats in SEATINGS.items()
    if len(seats) in game_type(game).options()["players"].offers
]


def readable(html):
    """The text, and the attributes that name things."""
    named = re.findall(r' (?:aria-label|data-(?:target|kind|key|on|mark|text)|value)="([^"]*)"', html)
    return unescape(" | ".join([re.sub("<[^>]*>", " ", html), *named]))


def lasting_parts(visitor):
    """All of the page that a reload must bring back."""
    parts = (
        r'<div class="tg-head">.*?</div>',
        r'<ul class="tg-scores".*?</ul>',
        r'<g class="tg-pieces">.*?(?=<g><|<g></g>)',
        r'<ol class="tg-log".*?</ol>',
    )
    asks = {"continue", "uncover", "undo", "again", "hint", "skip"} & set(visitor.targets())
    return [re.findall(part, visitor.html) for part in parts], visitor.values("data-at"), asks


class Session:
    """Keeps its own account of who may look at each tab, and of the moves that people have made."""

    def __init__(self, game, seating, seed, start=None):
        self.start = start or STARTS[game]
        self.game, self.rng, self.done = game, Random(f"{game}/{seating}/{seed}"), Counter()
        self.seats = [Seat(player) for player in (SEATINGS | IN_PAIRS)[seating]]
        self.people = [number for number, seat in enumerate(self.seats) if seat.is_person]
        self.device = Device(lasting=seed % 2 == 0)
        self.tab = self.device.table(game)
        self.looking, self.places, self.files = {}, {}, []
        self.again()
        self.check()

    def run(self, steps):
        for _ in range(steps):
            offered = [name for name in WEIGHTS if self.offers(name)]
            weights = [WEIGHTS[name] * (1 if self.done[name] else UNTRIED) for name in offered]
            (action,) = self.rng.choices(offered, weights)
            self.done[action] += 1
            before = self.peoples_moves()
            getattr(self, action)() if hasattr(self, action) else self.tab.press(action)
            if action not in ("move", "tap", "load", "again"):
                assert self.peoples_moves() <= before, f"the computer moved for a person at {action}"
            self.check()
        return self

    def offers(self, action):
        tab = self.tab
        at_the_table = tab.screen is tab.panel.screen
        if action in ("move", "tap"):
            return tab.screen.active
        if action == "wait":
            return tab.panel.frame["nextTick"] is not None
        if action in ("reload", "second_tab", "other_tab"):
            return action == "reload" or len(self.device.tabs) == (1 if action == "second_tab" else 2)
        if action == "load":
            return bool(self.files) and at_the_table
        if action == "review":
            return bool(self.named("review")) and not self.named("replay") and self.done["review"] < 1
        return bool(self.named(action))

    def named(self, action):
        return [target for target in self.tab.targets() if target.partition(":")[0] == action]

    def peoples_moves(self):
        return sum(event.seat in self.people for event in self.tab.panel.screen.match.events)

    # What people do

    def move(self):
        self.tab.play(random_move(self.tab.match, self.rng))

    def tap(self):
        """Anywhere on the board, for a selection, a remark or a refusal."""
        self.tab.press(self.rng.choice(re.findall('<rect[^>]* data-target="([^"]*)"', self.tab.html)))

    def wait(self):
        self.tab.send(type="tick")

    def uncover(self):
        self.tab.press("uncover")
        self.looking[self.tab] = self.tab.match.seat

    def reload(self):
        self.tab.reload()

    def second_tab(self):
        self.device.table(self.game)

    def other_tab(self):
        (self.tab,) = (tab for tab in self.device.tabs if tab is not self.tab)

    def save(self):
        self.tab.press("save")
        self.files.append((self.tab.downloads.pop(f"{self.game}-game.json"), self.tab.match.save()))

    def load(self):
        (text, expected), table = self.rng.choice(self.files), self.tab.panel.screen.table
        in_play, replaced = table.in_play, table.match.save()
        self.tab.upload(text)
        if in_play:
            assert self.tab.match.save() == replaced, "it asks first"
            self.tab.press("replace")
            assert replaced in [table.match.save() for table in self.tab.panel.games.readable().values()]
        assert load_match(text).save() == expected == self.tab.match.save()

    def download(self):
        self.tab.press("download")
        screen = self.tab.screen
        if self.game == "holdem" and screen.phase != "over":
            _, text = self.tab.downloads.popitem()
            last_hand = text.rpartition("variant")[2]
            hand = screen.match.state_at(screen.shown).hand
            assert int(re.search(r"^hand = (\d+)", last_hand, re.MULTILINE)[1]) <= hand
            hidden = self.hidden(screen, self.people[0] if len(self.people) == 1 else None)
            cards = set(re.findall("..", "".join(re.findall(r'(?:dh p\d|sm) ([^"]*)', last_hand))))
            assert f"hand = {hand}\n" not in last_hand or not hidden & cards

    def review(self):
        self.tab.press(self.rng.choice(self.named("review")))
        self.tab.settle()

    def replay(self):
        self.tab.press(self.rng.choice(self.named("replay")))

    def again(self):
        match = new_match(self.game, seed=self.rng.randrange(1000), **self.start(len(self.seats)))
        self.tab.begin(match, [seat.player for seat in self.seats])

    # What must hold

    def check(self):
        for tab in list(self.device.tabs):
            screen = tab.panel.screen
            assert screen.table.seats == self.seats
            assert screen.match.save() == self.tab.panel.screen.match.save(), "every tab is at one game"
            if screen.match.game.hidden:
                self.check_secrets(tab, screen)
            tab.received.clear()
        if self.tab.screen is self.tab.panel.screen:
            reloaded = self.tab.duplicate()
            # A selected piece may be drawn lifted.
            if not self.tab.board.selected:
                assert lasting_parts(reloaded) == lasting_parts(self.tab), "a reload shows the same thing"
            reloaded.close()

    def check_secrets(self, tab, screen):
        if tab.screen is not screen:
            assert screen.match.winners or screen.knocked_out, "a review shows a hand only when it cannot matter"
            return
        earlier = self.places.get(tab)
        hidden = self.hidden(screen, self.viewer(tab, screen, earlier))
        self.places[tab] = screen.table.log.prefix, screen.shown, len(screen.table.undos), hidden
        before_deal = screen.match.copy_at(self.hand_start(screen)).turn
        # The log goes back over earlier hands, and a review over all of the game.
        html = tab.html.partition("tg-review")[0]
        html = re.sub(r'<li data-key="turn:(\d+)">.*?</li>', lambda line: line[0] * (int(line[1]) > before_deal), html)
        self.assert_unsaid(hidden, readable(html))
        said = " ".join(frame.get("say", "") for frame in tab.received)
        self.assert_unsaid(hidden & earlier[3] if earlier else hidden, said)
        for frame in tab.received if self.device.store else ():
            self.assert_unsaid(hidden, str([frame.get("browser"), frame.get("tab")]))

    def viewer(self, tab, screen, earlier):
        """Among friends, it is whoever pressed "Show my hand", until anybody else has reason to look."""
        if len(self.people) == 1:
            return self.people[0]
        game, events, friend = screen.match.game, screen.match.events, self.looking.get(tab)
        if earlier and earlier[0] == screen.table.log.prefix:
            back_to = screen.table.undos[earlier[2] :]
            passed = events[min([earlier[1], *back_to]) : screen.shown]
            state = screen.match.state_at(screen.shown)
            others_moved = any(event.seat in self.people and event.seat != friend for event in passed)
            result = any(game.view(event.after, None).result for event in passed)
            anothers_turn = screen.caught_up and screen.match.seat in set(self.people) - {friend}
            looking_at_a_draw = getattr(game.view(state, None), "drew", None) == friend and "continue" in tab.targets()
            if not (others_moved or result or (anothers_turn and not looking_at_a_draw)):
                return friend
        self.looking[tab] = None
        return None

    def hand_start(self, screen):
        """The number of events up to this hand's deal."""
        events, game = screen.match.events[: screen.shown], screen.match.game
        ended = max((at for at, event in enumerate(events) if game.view(event.before, None).result), default=0)
        return next((at for at in range(ended, len(events)) if events[at].move is not None), len(events))

    def hidden(self, screen, viewer):
        match, pieces = screen.match, PIECES[self.game]
        state = match.state_at(screen.shown)
        held = set().union(*(pieces(match.game.view(state, seat)) for seat in range(len(self.seats))))
        states = map(match.state_at, range(self.hand_start(screen), screen.shown + 1))
        return held.difference(*(pieces(match.game.view(each, viewer)) for each in states))

    def assert_unsaid(self, pieces, text):
        for spelling in (spelling for piece in pieces for spelling in SPELLINGS[self.game](piece)):
            if spelling in text:  # far quicker than the search
                assert not re.search(rf"(?<![\w-]){re.escape(spelling)}(?![\w-])", text), f"{spelling} has leaked"


@pytest.mark.parametrize(("game", "seating"), CASES)
def test_nothing_leaks_and_nothing_is_lost(game, seating):
    steps = 45 if game_type(game).hidden else 20
    session = Session(game, seating, seed=CASES.index((game, seating))).run(steps)
    assert session.done["move"] and len(session.done) > 4


@pytest.mark.parametrize("seating", IN_PAIRS)
def test_no_partner_sees_the_others_dominoes(seating):
    start = {"position": "6-5 1-0 / 5-4 2-2 / 4-3 0-0 / 3-1 5-2; line 6-6", "target": 30, "partners": True}
    session = Session("dominoes", seating, seed=len(seating), start=lambda seats: start).run(45)
    assert session.done["move"] and len(session.done) > 4


def undo_keeps_the_hand_up(patch):
    undo = TableScreen.undo
    patch.setattr(TableScreen, "undo", lambda self: (undo(self), setattr(self, "_holder", self.match.seat)))


def a_result_covers_nothing(patch):
    patch.setattr(TableScreen, "_shows_a_result", False)


def the_log_is_told_from_a_seat(patch):
    patch.setattr(TableScreen, "listener", 0)


def a_reload_skips_the_result(patch):
    patch.setattr(TableScreen, "_return_to", lambda self, bookmark: None)


def a_loaded_game_takes_the_usual_seats(patch):
    offer = TablePanel.offer
    patch.setattr(TablePanel, "offer", lambda self, match, seats, done: offer(self, match, [Seat(), Seat(C)], done))


def the_computer_plays_every_seat(patch):
    patch.setattr(Table, "computer_to_move", property(lambda self: self.match.seat is not None))
    patch.setattr(Table, "move_computer", lambda self: self.play(str(self.match.legal_moves()[0])))


@pytest.mark.parametrize(
    ("fault", "game", "complaint"),
    [
        (undo_keeps_the_hand_up, "holdem", "has leaked"),
        (a_result_covers_nothing, "holdem", "has leaked"),
        (the_log_is_told_from_a_seat, "rummy", "has leaked"),
        (a_reload_skips_the_result, "dominoes", "a reload shows the same thing"),
        (a_loaded_game_takes_the_usual_seats, "poker_dice", "gentle"),
        (the_computer_plays_every_seat, "checkers", "moved for a person"),
    ],
)
def test_it_catches_each_known_fault(monkeypatch, fault, game, complaint):
    fault(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(5):
            Session(game, "friends", seed).run(70)
