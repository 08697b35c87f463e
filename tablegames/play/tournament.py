"""Races bots and our three levels."""

import secrets
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from tablegames.core.charts import Bars, Findings, Series, value_words
from tablegames.core.errors import BadInput
from tablegames.core.games import game_type
from tablegames.core.match import MAX_SEED, AnyMatch, Match
from tablegames.core.odds import Estimate
from tablegames.core.options import read_whole
from tablegames.core.text import Catalog, Message, language_code, verbatim
from tablegames.play.bots import Bot, Rival, named_rivals, take_turn

_ = Catalog("tablegames.play")
MOST_MATCHES, MOST_EVENTS = 100_000, 20_000
OPENING_MOVES = 3
QUIET_SECONDS = 2


@dataclass(frozen=True, repr=False)
class Standings(Findings):
    """The result of a tournament. Each tuple has one item for each entrant, in the order given."""

    game: Message
    names: tuple[str, ...]
    wins: tuple[Fraction, ...]
    """A tie is shared."""
    matches: int
    unfinished: int
    """Matches that were stopped for their length. They count as ties."""
    language: str

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(each.value for each in self._estimates)

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """The ends of each share's 95% interval."""
        return tuple((each.low, each.high) for each in self._estimates)

    @property
    def _estimates(self) -> list[Estimate]:
        return [Estimate.of_chance(float(won), self.matches) for won in self.wins]

    def lines(self) -> list[Message]:
        shares = [
            verbatim("{name}: {share}", name=name, share=value_words(each, percent=True))
            for name, each in zip(self.names, self._estimates, strict=True)
        ]
        stopped = _.plural(
            "One match did not end, and counts as a tie.",
            "{count} matches did not end, and count as ties.",
            self.unfinished,
        )
        return [*shares, *[stopped] * bool(self.unfinished)]

    def charts(self) -> list[Bars]:
        label = _("Share of the matches")
        return [
            Bars(
                title=self._title(),
                x_label=_("Entrant"),
                y_label=label,
                categories=self.names,
                series=[Series(label, self._estimates)],
                levels=[(_("An even share"), Fraction(1, len(self.names)))],
                sideways=True,
            )
        ]

    def _title(self) -> Message:
        return _("{game}: shares of {count} matches, with 95% intervals.", game=self.game, count=self.matches)


def tournament(
    game: str,
    entrants: Sequence[Bot | str],
    matches: int = 200,
    *,
    seed: int | None = None,
    position: str | None = None,
    language: str = "en",
    **options: Any,
) -> Standings:
    """Play each deal once from every rotation of the seats. `matches` is rounded up to finish the last deal.

    >>> tournament("checkers", ["gentle", "gentle"], matches=2, seed=1).names
    ('gentle', 'gentle 2')
    """
    from tqdm import tqdm

    rivals, language = named_rivals("entrants", entrants), language_code(language)
    kind = game_type(game)
    seats = list(kind.options()["players"].offers)
    if len(rivals) not in seats or options.get("players", len(rivals)) != len(rivals):
        problem = _("Give one entrant for each seat: {game} takes {seats:or}, and there are {count}.")
        seats = [options["players"]] if len(rivals) in seats else seats
        raise BadInput(problem(game=kind.name, seats=seats, count=len(rivals)))
    rules = kind.create({**options, "players": len(rivals)}, position)
    deals = -(-read_whole("matches", matches, 1, MOST_MATCHES) // len(rivals))
    rng = Random(secrets.randbits(64) if seed is None else read_whole("seed", seed, -MAX_SEED, MAX_SEED))
    names, wins, unfinished = list(rivals), dict.fromkeys(rivals, Fraction(0)), 0
    # A short race prints nothing, and the bar is wiped at the end.
    with tqdm(total=deals * len(names), unit="", delay=QUIET_SECONDS, leave=False, file=sys.stderr) as progress:
        for _deal in range(deals):
            start = _opened(Match(rules, position=position, seed=rng.getrandbits(48)))
            for turn in range(len(names)):
                seated = names[turn:] + names[:turn]
                winners = _played(start.copy_at(len(start.events)), seated, rivals)
                unfinished += winners is None
                for seat in (sharing := winners or range(len(names))):
                    wins[seated[seat]] += Fraction(1, len(sharing))
                progress.update()
    return Standings(kind.name, tuple(names), tuple(wins.values()), deals * len(names), unfinished, language)


def _opened(match: AnyMatch) -> AnyMatch:
    """The match, in checkers after a few random moves. With no deal, two bots would repeat one game."""
    rng = Random(match.seed)
    for _move in range(OPENING_MOVES * (match.game.id == "checkers" and match.started_at is None)):
        match.play(rng.choice(match.legal_moves()))
    return match


def _played(match: AnyMatch, seated: Sequence[str], rivals: Mapping[str, Rival]) -> tuple[int, ...] | None:
    while (seat := match.seat) is not None and len(match.events) < MOST_EVENTS:
        take_turn(match, seated[seat], rivals[seated[seat]])
    return match.winners
