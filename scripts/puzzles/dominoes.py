"""Dominoes: the rules, counting, a search to the end, or ten times the deals that the coach tries."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from scripts.puzzles import Answers, Needed, clearly_best
from tablegames.core.match import AnyMatch
from tablegames.core.puzzles import Puzzle
from tablegames.dominoes.rules import Dominoes
from tablegames.dominoes.state import Lay, showing
from tablegames.dominoes.strategy import DEALS, shares

WANTED = {
    ("fits", 1): 450,
    ("lead", 1): 200,
    ("stuck", 1): 350,
    ("shut-out", 2): 350,
    ("shed-the-double", 2): 150,
    ("keep-a-way", 2): 150,
    ("endgame", 2): 100,
    ("keep-a-way", 3): 280,
    ("endgame", 3): 60,
}
MOST_GAMES = 3000
SAMPLES, LEAD = 10 * DEALS, 0.1
"""That lead is about seven standard errors."""


def table(rng: Random) -> dict[str, Any]:
    return {"players": rng.choice((2, 2, 2, 3, 4))}


def choose(match: AnyMatch, rng: Random) -> Sequence[object]:
    """Mostly the lay that fewest unseen tiles fit. That empties the stock, as endgames need."""
    view, legal = match.view(match.seat), match.legal_moves()
    if len(legal) == 1 or rng.random() < 0.2:
        return [rng.choice(legal)]
    return [min(legal, key=lambda lay: len(view.line.extended(lay).fitting(view.unseen)))]


def find(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    view, text, legal = match.view(match.seat), match.position, match.legal_moves()
    only = ((str(legal[0]),),)
    if not view.line.tiles:
        yield Puzzle("lead", 1, text, only)
    elif len(legal) == 1 and len(view.hand) > 2:
        is_lay = isinstance(legal[0], Lay)
        yield Puzzle("fits" if is_lay and len(view.line.tiles) % 3 else "stuck", 1, text, only)
    elif len(legal) > 1 and len(view.hand) > 1:
        shutting = tuple((str(lay),) for lay in legal if showing(view.line.extended(lay).ends).isdisjoint(view.unseen))
        if 0 < len(shutting) < len(legal):
            yield Puzzle("shut-out", 2, text, shutting)
        yield from _judged(match, needed)


def _judged(match: AnyMatch, needed: Needed) -> Iterator[Puzzle]:
    view, game, legal = match.view(match.seat), match.game, match.legal_moves()
    assert isinstance(game, Dominoes)

    def best(samples: int, lead: float) -> tuple[Answers, dict[str, float]] | None:
        return clearly_best(
            {(str(lay),): share for lay, share in zip(legal, shares(game, view, legal, samples), strict=True)}, lead
        )

    if len(view.sizes) == 2 and not view.stock:
        if (found := best(1, 0.5)) and found[1]["best"] == 1 and match.advice()[0].exact:
            yield Puzzle("endgame", 2 if sum(view.sizes) <= 7 else 3, match.position, found[0])
    elif any(theme in ("shed-the-double", "keep-a-way") for theme, _level in needed) and (
        rough := best(DEALS // 4, 1.5 * LEAD)
    ):
        lay = next(each for each in legal if (str(each),) == rough[0][0])
        kept = [tile for tile in view.hand if tile != lay.tile.upright]
        ways = {
            each: len(view.line.extended(each).fitting(tile for tile in view.hand if tile != each.tile.upright))
            for each in legal
        }
        is_heaviest = lay.tile.pips == max(each.tile.pips for each in legal)
        kind = ("shed-the-double", 2) if lay.tile.double else ("keep-a-way", 2 if is_heaviest else 3)
        fits_theme = lay.tile.double or (kept and ways[lay] == max(ways.values()) > min(ways.values()))
        if kind in needed and fits_theme and (found := best(SAMPLES, LEAD)) and found[0] == rough[0]:
            yield Puzzle(*kind, match.position, *found)
