"""What the log says of each step."""

from collections.abc import Sequence

from tablegames.core.text import Catalog, Message, Words, sentences, verbatim
from tablegames.dominoes.state import PAIRS, Lay, Move, View, pair_pips

_ = Catalog("tablegames.dominoes")


def narrate(before: View, move: Move | None, after: View, names: Sequence[Words]) -> Message | None:
    name = names[before.seat]
    if move == "draw":
        # The draw is told once its tile is known.
        return None
    if move == "pass" and before.partners:
        return _("{name} has no {ends:or}, and passes.", name=name, ends=sorted(set(before.line.ends)))
    if move == "pass":
        return _("{name} cannot play, and passes.", name=name)
    if isinstance(move, Lay):
        return sentences(_lay(before, move, after)(name=name), _count(after, names))
    if after.drew is not None:
        return sentences(_draw(before, after)(name=name), _count(after, names))
    return _("The tiles are dealt. {name} leads.", name=names[after.seat]) if all(after.sizes) else None


def _lay(before: View, lay: Lay, after: View) -> Message:
    if not before.line.tiles:
        return _("{name} leads the {tile}.", tile=lay.tile)
    left, right = after.line.ends
    return _("{name} lays the {tile}. The ends are {left} and {right}.", tile=lay.tile, left=left, right=right)


def _draw(before: View, after: View) -> Message:
    if after.viewer != after.drew:
        return _("{name} cannot play, and draws a tile.")
    tile = after.hand[-1]
    if before.line.fitting([tile]):
        return _("{name} draws the {tile}, which fits.", tile=tile)
    return _("{name} draws the {tile}, which does not fit.", tile=tile)


def pairs_count(view: View, names: Sequence[Words]) -> Message | None:
    """How a hand in pairs has ended, and who writes down what."""
    if view.result is None or not view.partners:
        return None
    held, winners = pair_pips(view.result.pips), view.result.winners
    if winners not in PAIRS:
        tied = _("The hand is blocked, and both pairs count {pips}. They share it, and nobody writes anything down.")
        return tied(pips=held[0])
    losers = PAIRS[1 - PAIRS.index(winners)]
    won, lost = ([names[seat] for seat in pair] for pair in (winners, losers))
    if view.result.blocked:
        ending = _("The hand is blocked. {names} win it with fewer pips: {pips}.", pips=held[winners[0]])
    else:
        ending = _("{name} has no tiles left, so {names} win the hand.", name=names[view.sizes.index(0)])
    one, other = (view.result.pips[seat] for seat in losers)
    written = _("Penalty points for {names}: {one} + {other} = {pips}.", one=one, other=other, pips=one + other)
    return sentences(ending(names=won), written(names=lost))


def _count(view: View, names: Sequence[Words]) -> Message | None:
    if view.result is None:
        return None
    if view.partners:
        return pairs_count(view, names)
    winners = [names[seat] for seat in view.result.winners]
    counts = [verbatim("{name} ({pips})", name=names[seat], pips=pips) for seat, pips in enumerate(view.result.pips)]
    if view.result.blocked:
        ending = _.plural(
            "Nobody can play, so the hand is blocked. {names} has the fewest pips, and wins it.",
            "Nobody can play, so the hand is blocked. {names} have the fewest pips, and share it.",
            len(winners),
        )
    else:
        ending = _("{names} has no tiles left, and wins the hand.")
    return sentences(ending(names=winners), _("Penalty points: {counts}.", counts=counts))
