"""The questions that come up at a dominoes table."""

from typing import Any

from tablegames.core.reference import Dispute
from tablegames.core.text import Catalog
from tablegames.dominoes import refusals
from tablegames.dominoes.rules import Dominoes

_ = Catalog("tablegames.dominoes")
STUCK = "5-1 4-0 / 6-4 1-1 2-0; line 3-6 [6-6] 6-2"
ALL_THE_SIXES = "line 6-0 0-4 4-6 [6-6] 6-1 1-2 2-6 6-3 3-5 5-6; stock none"


def disputes(game: Dominoes) -> list[Dispute]:
    if game.partners:
        return [_must_play(game), _branch(game), *_about_pairs(game)]
    return [_must_play(game), *_about_drawing(game), _branch(game), *_about_the_lead(game), *_about_the_count(game)]


def _setup(game: Dominoes, position: str, **more: Any) -> dict[str, Any]:
    return {"position": position, "draw_until_playable": game.draw_until_playable, "partners": game.partners, **more}


def _hands(game: Dominoes, hands: str) -> str:
    """Two hands, and two more for a game in pairs."""
    return f"{hands} / 5-5 1-0 / 5-3 0-0" if game.partners else hands


def _must_play(game: Dominoes) -> Dispute:
    return Dispute(
        id="must-play",
        question=_("May I pass when I have a tile that fits?")
        if game.partners
        else _("May I draw or pass when I have a tile that fits?"),
        ruling=_("No. If you can play you must, even a tile that you would rather keep."),
        source="box",
        setup=_setup(game, f"{_hands(game, '5-1 4-0 3-0 / 6-4 1-1 2-0')}; line 3-6 [6-6] 6-2"),
        tried="pass" if game.partners else "draw",
        refused_by=refusals.MUST_PLAY.id,
        also=_("have to, save, skip, boneyard, stock"),
    )


def _branch(game: Dominoes) -> Dispute:
    return Dispute(
        id="branch",
        question=_("May I play off the side of a double?"),
        ruling=_("No. A double lies crosswise, but it opens no new ends."),
        source="box",
        setup=_setup(game, f"{_hands(game, '6-1 4-3 / 4-4 1-1 2-0')}; line 2-6 [6-6] 6-5 5-4"),
        tried="6-1 beside 6-6",
        refused_by=refusals.ENDS_MUST_MATCH.id,
        also=_("branch, spinner, cross, arms"),
    )


def _about_drawing(game: Dominoes) -> list[Dispute]:
    draws_on = game.draw_until_playable
    return [
        Dispute(
            id="how-many-draws",
            question=_("Do I keep drawing until I can play?"),
            ruling=_("Yes, at this table: until a tile fits or the stock is empty. The box has you draw only one.")
            if draws_on
            else _("No. You draw one tile. If it does not fit, you keep it and your turn ends."),
            source="added" if draws_on else "box",
            setup=_setup(game, STUCK, chance=["5-4"]),
            played=("draw",),
            shows=lambda match: len(match.state.hands[0]) == 3 and match.seat == (0 if draws_on else 1),
            also=_("how many, pick up, boneyard, stock"),
        ),
        Dispute(
            id="lay-drawn-tile",
            question=_("May I lay the tile that I have just drawn?"),
            ruling=_("Yes. If it fits, you must lay it in the same turn."),
            source="box",
            setup=_setup(game, STUCK, chance=["4-3"]),
            played=("draw",),
            tried="3-4",
            shows=lambda match: match.state.line.ends == (4, 2) and match.seat == 1,
            also=_("straight away, wait, boneyard, stock"),
        ),
    ]


def _about_the_lead(game: Dominoes) -> list[Dispute]:
    return [
        Dispute(
            id="lead",
            question=_("May I start with any tile I like?"),
            ruling=_("No. Whoever holds the highest double starts, with that very tile."),
            source="box",
            setup=_setup(game, "6-5 1-1 6-4 3-3 5-0 4-2 2-1 / 2-2 6-3 4-3 1-0 5-2 3-0 4-1"),
            tried="6-5",
            refused_by=refusals.HIGHEST_DOUBLE_LEADS.id,
            also=_("lead, first, begin, open"),
        ),
        Dispute(
            id="no-double",
            question=_("Nobody has a double. Who starts?"),
            ruling=_("The tile with the most pips leads. On equal pips, the one with the higher half does."),
            source="added",
            setup=_setup(game, "5-4 6-1 6-3 4-0 5-2 3-1 2-0 / 6-2 5-3 4-3 1-0 5-1 3-0 4-1"),
            tried="5-4",
            refused_by=refusals.HIGHEST_DOUBLE_LEADS.id,
            also=_("lead, first, begin, heaviest, deal again"),
        ),
    ]


def _about_the_count(game: Dominoes) -> list[Dispute]:
    return [
        Dispute(
            id="who-scores",
            question=_("Does the winner score everyone else's pips?"),
            ruling=_("No. Each of the others writes down their own pips, as penalty points. Low is good."),
            source="box",
            setup=_setup(game, "3-2 / 6-4 2-0; line 3-6 [6-6] 6-5"),
            played=("3-2",),
            shows=lambda match: match.game.scores(match.state) == (0, 6 + 4 + 2),
            also=_("count, add up, go out"),
        ),
        Dispute(
            id="blocked",
            question=_("Nobody can play. Who wins?"),
            ruling=_("Once the stock is empty, the fewest pips win, not the fewest tiles. A tie is shared."),
            source="added",
            setup=_setup(game, f"1-0 2-0 1-1 / 5-4; {ALL_THE_SIXES}"),
            shows=lambda match: match.winners == (0,),
            also=_("blocked, locked, stuck, closed, count"),
        ),
        *([_about_the_target(game, game.target)] if game.target else []),
    ]


def _about_pairs(game: Dominoes) -> list[Dispute]:
    return [
        Dispute(
            id="partners-tiles",
            question=_("May I see my partner's tiles?"),
            ruling=_(
                "No. You know only what everyone knows: the tiles laid, and the numbers on which each has passed."
            ),
            source="added",
            setup=_setup(game, f"{_hands(game, '5-1 4-0 3-0 / 6-4 1-1 2-0')}; line 3-6 [6-6] 6-2"),
            shows=lambda match: match.view(0).hands[2] is None,
            also=_("show, tell, signal, team"),
        ),
        Dispute(
            id="pair-goes-out",
            question=_("I have gone out. Do my partner's pips count against us?"),
            ruling=_(
                "No. Your pair wins, and writes down nothing. The other pair writes down the pips in both its hands."
            ),
            source="added",
            setup=_setup(game, "3-2 / 2-0 / 6-4 5-5 / 4-1; line 3-6 [6-6] 6-5"),
            played=("3-2",),
            shows=lambda match: match.scores == (0, 2 + 5, 0, 2 + 5),
            also=_("count, add up, go out"),
        ),
        Dispute(
            id="pair-blocked",
            question=_("Nobody can play. Who wins?"),
            ruling=_("The pair with fewer pips between them, even if a rival has the lightest hand."),
            source="added",
            setup=_setup(game, f"2-0 1-1 / 1-0 / 3-0 / 5-5; {ALL_THE_SIXES}"),
            shows=lambda match: match.winners == (0, 2),
            also=_("blocked, locked, stuck, closed, count"),
        ),
        Dispute(
            id="pair-tied",
            question=_("The hand is blocked, and the pairs have equal pips. Who wins?"),
            ruling=_("The pairs share the hand, and nobody writes anything down."),
            source="added",
            setup=_setup(game, f"2-0 1-1 / 1-0 / 3-0 / 3-3; {ALL_THE_SIXES}"),
            shows=lambda match: match.winners == (0, 1, 2, 3) and not any(match.scores),
            also=_("tie, level, same, team"),
        ),
        *([_about_the_target(game, game.target)] if game.target else []),
    ]


def _about_the_target(game: Dominoes, target: int) -> Dispute:
    hands, scores = "1-0 / 3-2", f"{target - 1} 0"
    if game.partners:
        hands, scores = f"{hands} / 2-0 / 4-4", f"{scores} {scores}"
    return Dispute(
        id="target",
        question=_("I have reached {target}. Have I won?", target=target),
        ruling=_("No: those are penalty points. The match is over, and the lowest total wins."),
        source="added",
        setup=_setup(game, f"{hands}; line 3-6 [6-6] 6-5; seat 1; scores {scores}", target=target),
        played=("3-2",),
        shows=lambda match: match.winners == ((1, 3) if game.partners else (1,)),
        also=_("target, score, end, lose"),
    )
