"""The coach and the opponents.

The coach deals the unseen tiles in many ways that agree with the lead, the draws and the passes, and plays each
choice out on the same deals, with everyone then laying their heaviest tile. With two players and no stock nothing is
hidden, and it searches to the end instead. In a longer match it still plays to win the hand.

In pairs, a win is the pair's, and a partner's tiles are as hidden as a rival's. Every level then tries its choices on
such deals: the lesser ones on only a few.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

from tablegames.core.advice import Advice, Level, Loss, Strategy
from tablegames.core.text import Catalog, Message
from tablegames.dominoes.playout import BIT, Outcome, best_share, deal_and_play, heaviest, mask, play_out
from tablegames.dominoes.rules import Dominoes, lays
from tablegames.dominoes.state import Lay, Move, View, lowest, partner_of, showing

_ = Catalog("tablegames.dominoes")
DEALS = 240
FORCED_DEALS = 60
"""A move without a choice needs only a rough figure."""
LESSER_DEALS = {Level.GENTLE: 2, Level.STEADY: 24}
"""For a game in pairs."""
SOLVED_TILES = 16
SAMPLE_HANDS = 1000
Deal = tuple[list[int], list[int]]
"""The hands, and the stock in the order of drawing."""


@dataclass(frozen=True)
class DominoesStrategy(Strategy[Dominoes, Move, View]):
    """Values are chances to win the hand: in pairs, the pair's."""

    costly = 0.12

    def advice(self, view: View) -> list[Advice[Move]]:
        return list(_advice(self.game, view))

    def choose(self, view: View, level: Level, rng: Random) -> tuple[Move, ...]:
        choices = _choices(view)
        return (choices[0],) if len(choices) == 1 else super().choose(view, level, rng)

    def lesser_choice(self, view: View, level: Level, rng: Random) -> tuple[Move, ...]:
        choices = lays(view.hand, view.line)
        if not choices:
            return (_choices(view)[0],)
        if view.partners:
            values = shares(self.game, view, choices, LESSER_DEALS[level])
            choices = [lay for lay, value in zip(choices, values, strict=True) if value == max(values)]
        if level is Level.GENTLE:
            # Like a beginner: takes any tile that fits, and tends to treasure doubles and big tiles.
            return (min(choices, key=lambda lay: 4 * lay.tile.double + lay.tile.pips / 3 + rng.uniform(0, 6)),)
        return (max(choices, key=lambda lay: 6 * lay.tile.double + lay.tile.pips + rng.random()),)

    def cost(self, view: View, move: Move) -> float:
        choices = self.advice(view)
        if len(choices) == 1:
            return 0.0
        return super().cost(view, Lay(move.tile) if isinstance(move, Lay) else move)

    def loss(self, view: View, cost: float) -> Loss:
        if view.partners:
            return Loss(cost, _("It lowered your pair's chance to win the hand by about {lost:.0%}.", lost=cost))
        return Loss(cost, _("It lowered your chance to win the hand by about {lost:.0%}.", lost=cost))

    def chances(self, view: View, seat: int) -> float:
        game, rng = self.game, _seeded(view)
        if view.result:
            if game.target is None:
                return _share(game, view.result.winners, seat)
            return sum(_match_share(game, view.scores, seat, rng) for _each in range(DEALS)) / DEALS
        if not view.line.tiles and (view.seat != seat or not all(view.sizes)):
            # Until the lead is laid, only its holder knows how the hand starts.
            outcomes = list(_sample_hands(game)[:DEALS])
        elif view.seat == seat:
            best = self.advice(view)[0]
            if game.target is None:
                return best.value
            outcomes = [_play(game, view, deal, best.moves[0]) for deal in _deals(view, rng, DEALS)]
        elif _solvable(view) and game.target is None:
            return 1 - best_share(mask(view.unseen), mask(view.hand), *view.line.ends)
        else:
            outcomes = [_play(game, view, deal, None) for deal in _deals(view, rng, DEALS)]
        if game.target is None:
            return sum(_share(game, outcome.winners, seat) for outcome in outcomes) / len(outcomes)
        return sum(_match_share(game, _added(view.scores, each), seat, rng) for each in outcomes) / len(outcomes)


def _choices(view: View) -> list[Move]:
    return [*lays(view.hand, view.line)] or ["draw" if view.stock else "pass"]


def _share(game: Dominoes, winners: tuple[int, ...], seat: int) -> float:
    """1 for a win, and a part of 1 for a tie. Partners do not split a win: each has all of it."""
    return (seat in winners) * (2 if game.partners else 1) / len(winners)


def _seeded(view: View) -> Random:
    return Random(f"{sorted(view.hand)}{view.line.tiles}{view.sizes}")


def _solvable(view: View) -> bool:
    return len(view.sizes) == 2 and not view.stock and sum(view.sizes) <= SOLVED_TILES


def _deals(view: View, rng: Random, count: int) -> Iterator[Deal]:
    """Ways in which the unseen tiles may lie."""
    unseen, ruled_out = [BIT[tile] for tile in view.unseen], 0
    if not view.line.tiles:
        lead = lays(view.hand, view.line)[0].tile
        ruled_out = mask(tile for tile in view.unseen if tile.lead_rank > lead.lead_rank)
    rivals = (seat for seat in range(len(view.sizes)) if seat != view.viewer)
    places = [(seat, mask(view.unseen) & ~mask(clue) & ~ruled_out) for seat in rivals for clue in view.clues[seat]]
    places.sort(key=lambda place: place[1].bit_count())
    for _each in range(count):
        free = sorted(unseen, key=lambda _bit: rng.random())
        held: dict[int, int] = {}
        for place in range(len(places)):
            _fill(place, places, free, held, set())
        hands = [mask(view.hand) if seat == view.viewer else 0 for seat in range(len(view.sizes))]
        for bit, place in held.items():
            hands[places[place][0]] |= bit
        # The tiles passed over lie at the front, and are not a fair sample.
        yield hands, sorted(free, key=lambda _bit: rng.random())


def _fill(place: int, places: list[tuple[int, int]], free: list[int], held: dict[int, int], tried: set[int]) -> bool:
    """Give a place a tile that its clue allows: a free one, or else one whose holder can take another."""
    allowed = places[place][1]
    for bit in free:
        if bit & allowed:
            free.remove(bit)
            held[bit] = place
            return True
    for bit in list(held):
        if bit & allowed and bit not in tried:
            tried.add(bit)
            if _fill(held[bit], places, free, held, tried):
                held[bit] = place
                return True
    return False


def _play(game: Dominoes, view: View, deal: Deal, move: Move | None) -> Outcome:
    hands, ends, seat = deal[0].copy(), view.line.ends, view.seat
    if isinstance(move, Lay):
        hands[seat] ^= BIT[move.tile.upright]
        touching, outer = move.tile
        ends, seat = (sum(ends) - touching if ends else touching, outer), (seat + 1) % game.players
    policies = [heaviest] * game.players
    return play_out(hands, deal[1].copy(), ends, seat, policies, game.draw_until_playable, game.partners)


@cache
def _sample_hands(game: Dominoes) -> tuple[Outcome, ...]:
    rng, policies = Random(0), [heaviest] * game.players
    return tuple(
        deal_and_play(rng, policies, game.draw_until_playable, game.partners)[1] for _each in range(SAMPLE_HANDS)
    )


def _added(scores: tuple[int, ...], outcome: Outcome) -> tuple[int, ...]:
    return tuple(score + pips for score, pips in zip(scores, outcome.pips, strict=True))


def _match_share(game: Dominoes, scores: tuple[int, ...], seat: int, rng: Random) -> float:
    """Finish the match with hands between equal players."""
    hands = _sample_hands(game)
    while max(scores) < (game.target or 0):
        scores = _added(scores, rng.choice(hands))
    return _share(game, lowest(scores), seat)


@lru_cache(maxsize=256)
def _advice(game: Dominoes, view: View) -> tuple[Advice[Move], ...]:
    # Heaviest first, so that of two equal chances the one that sheds more pips leads.
    choices = sorted(_choices(view), key=lambda move: -move.tile.pips if isinstance(move, Lay) else 0)
    solvable = _solvable(view)
    figure = _("your pair wins the hand {chance:.0%}") if game.partners else _("wins the hand {chance:.0%}")
    found = []
    for move, value in zip(choices, shares(game, view, choices, DEALS if choices[1:] else FORCED_DEALS), strict=True):
        exact = solvable or (isinstance(move, Lay) and len(view.hand) == 1)
        found.append(Advice((move,), value, reason_for(view, move), figure(chance=value), exact))
    return tuple(sorted(found, key=lambda choice: -choice.value))


def shares(game: Dominoes, view: View, choices: Sequence[Move], samples: int) -> list[float]:
    """Each choice's chance to win the hand: exact where nothing is hidden, and otherwise over the same deals."""
    if _solvable(view):
        return [_solved(view, move) for move in choices]
    deals = list(_deals(view, _seeded(view), samples))
    return [
        sum(_share(game, _play(game, view, deal, move).winners, view.seat) for deal in deals) / samples
        for move in choices
    ]


def _solved(view: View, move: Move) -> float:
    hand, line = mask(view.hand), view.line
    if isinstance(move, Lay):
        hand, line = hand ^ BIT[move.tile.upright], line.extended(move)
    return 1 - best_share(mask(view.unseen), hand, *line.ends)


def reason_for(view: View, move: Move) -> Message:
    if not isinstance(move, Lay):
        ends = sorted(set(view.line.ends))
        if view.partners:
            return _("You have no {ends:or}, so you pass.", ends=ends)
        if move == "pass":
            return _("You have no {ends:or} and the stock is empty, so you pass.", ends=ends)
        return _("You have no {ends:or}, so you draw.", ends=ends)
    if not view.line.tiles:
        return _("The {tile} must lead.", tile=move.tile)
    kept = [tile for tile in view.hand if tile != move.tile.upright]
    if view.partners and (reason := _reason_in_pairs(view, move)):
        return reason
    if not kept:
        return _("It is your last tile, so it wins the hand.")
    line = view.line.extended(move)
    ends, following = sorted(set(line.ends)), (view.seat + 1) % len(view.sizes)
    answers = showing(ends).intersection(view.unseen)
    if not answers:
        return _("No hidden tile has a {ends:or}, so no rival can follow it.", ends=ends)
    if answers <= view.clues[following][-1]:
        return _("It leaves {ends} open, and the play so far shows that the next player has none.", ends=ends)
    if move.tile.double:
        return _("It sheds the double {number}, which is hard to lay: it fits one number only.", number=move.tile.first)
    if not (fitting := line.fitting(kept)):
        return _("It leaves {ends} open, where none of your other tiles fits.", ends=ends)
    return _.plural(
        "It leaves {ends} open, which suits one of your tiles and {answers} of the {unseen} hidden ones.",
        "It leaves {ends} open, which suits {count} of your tiles and {answers} of the {unseen} hidden ones.",
        len(fitting),
        unseen=len(view.unseen),
        ends=ends,
        answers=len(answers),
    )


def _reason_in_pairs(view: View, lay: Lay) -> Message | None:
    """What a lay does for the pair, where the play so far shows it."""
    kept, line = [tile for tile in view.hand if tile != lay.tile.upright], view.line.extended(lay)
    if not kept:
        return _("It is your last tile, so your pair wins the hand.")
    ends, (covered, opened) = sorted(set(line.ends)), lay.tile
    if not line.fitting(view.unseen):
        if line.fitting(kept):
            return _("No hidden tile has a {ends:or}, so the others pass and you play again.", ends=ends)
        return _("It blocks the hand, so the pair with fewer pips wins.")
    partner = partner_of(view.seat)
    partner_lacks, next_lacks = view.lacks(partner), view.lacks((view.seat + 1) % len(view.sizes))
    if set(ends) <= set(next_lacks):
        return _("It makes the next rival pass: the play so far shows that they have no {ends:or}.", ends=ends)
    if set(ends) <= set(partner_lacks):
        return _("It leaves {ends} open, though the play so far shows that your partner has none.", ends=ends)
    if covered in partner_lacks and opened not in partner_lacks:
        told = _("The play so far shows that your partner has no {covered}. This covers it, and opens a {opened}.")
        return told(covered=covered, opened=opened)
    rivals_lack = {*next_lacks, *view.lacks((partner + 1) % len(view.sizes))}
    if awkward := [end for end in ends if end in rivals_lack and end not in partner_lacks]:
        return _("It leaves a {number} open, and the play so far shows that a rival has none.", number=awkward[0])
    return None


STRATEGY = DominoesStrategy
