"""The questions that come up over a backgammon board."""

from typing import Any

from tablegames.backgammon import refusals
from tablegames.backgammon.rules import Backgammon
from tablegames.backgammon.state import BAR, BLACK, GAMMON
from tablegames.backgammon.tasks.builders import Checkers, position, stands_on
from tablegames.backgammon.tasks.winning import NONE_BORNE_OFF, WELL_AHEAD
from tablegames.core.reference import Dispute
from tablegames.core.text import Catalog

_ = Catalog("tablegames.backgammon")


def _setup(game: Backgammon, white: Checkers, black: Checkers, roll: str = "", **state: Any) -> dict[str, Any]:
    return {**game.settings(), "position": position(white, black, roll, game.match_to, **state)}


def _on_the_score(game: Backgammon) -> Dispute:
    """The dispute about scoring that the options make most likely."""
    if not game.cube:
        return Dispute(
            id="gammon",
            question=_("We play without the cube. Does a gammon still count?"),
            ruling=_("Yes. If the loser has borne off nothing, the win is worth {points} points.", points=GAMMON),
            source="box",
            setup=_setup(game, {1: 1}, NONE_BORNE_OFF, "21"),
            played=("1/off",),
            shows=lambda match: match.scores == (GAMMON, 0),
            also=_("score worth doubling"),
        )
    if game.match_to and game.match_to > 1:
        return Dispute(
            id="crawford",
            question=_("My rival needs just one more point. May I double?"),
            ruling=_("Not in the first game at that score, the Crawford game. In any game after it, you may."),
            source="added",
            setup=_setup(game, *WELL_AHEAD, scores=(0, game.match_to - 1), crawford=True),
            tried="double",
            refused_by=refusals.CRAWFORD_GAME.id,
            also=_("cube match doubling"),
        )
    return Dispute(
        id="double-again",
        question=_("I doubled, and my rival took. May I double again?"),
        ruling=_("Not until your rival has doubled you. Only the cube's owner may double, and only before rolling."),
        source="box",
        setup=_setup(game, *WELL_AHEAD, cube=2, cube_owner=BLACK),
        tried="double",
        refused_by=refusals.CUBE_NOT_YOURS.id,
        also=_("redouble doubling stake bet when"),
    )


def disputes(game: Backgammon) -> list[Dispute]:
    return [
        Dispute(
            id="opening-dice",
            question=_("I won the opening throw. Do I roll again?"),
            ruling=_("No. You play the two dice just thrown, yours and your rival's."),
            source="added",
            setup={**game.settings(), "chance": ["61"]},
            played=("roll",),
            tried="roll",
            refused_by=refusals.ALREADY_ROLLED.id,
            also=_("start first turn begin reroll"),
        ),
        Dispute(
            id="add-the-dice",
            question=_("May I add the dice together to get past closed points?"),
            ruling=_("Only if one of the dice lands on an open point on the way. Each die is a move of its own."),
            source="box",
            setup=_setup(game, {13: 1, 6: 2}, {10: 2, 8: 2}, "53"),
            tried="13/5",
            refused_by=refusals.POINT_CLOSED.id,
            also=_("sum total jump blocked wall"),
        ),
        Dispute(
            id="full-point",
            question=_("Is there a limit to the checkers on a point?"),
            ruling=_("No. A point holds any number of one colour. Pile them up if they do not fit."),
            source="box",
            setup=_setup(game, {11: 2, 6: 5}, {24: 2}, "52"),
            tried="11/6",
            shows=stands_on({6: 6}),
            also=_("maximum stack full how many"),
        ),
        Dispute(
            id="on-the-bar",
            question=_("I cannot enter from the bar. May I move another checker?"),
            ruling=_("No. Nothing else moves until every checker on the bar has entered, so you lose the turn."),
            source="box",
            setup=_setup(game, {BAR: 1, 13: 2}, {20: 2, 19: 2}, "65"),
            tried="13/7",
            refused_by=refusals.BAR_FIRST.id,
            also=_("hit captured blocked stuck"),
        ),
        Dispute(
            id="skip-a-die",
            question=_("May I skip a die that I do not like?"),
            ruling=_("No. If there is a way to play both dice you must, even if it leaves a blot."),
            source="added",
            setup=_setup(game, {13: 2, 8: 2}, {7: 2, 1: 2}, "65"),
            played=("13/8",),
            tried="pass",
            refused_by=refusals.MUST_MOVE.id,
            also=_("pass forced compulsory have to move"),
        ),
        Dispute(
            id="larger-die",
            question=_("I can play either die, but not both. May I choose?"),
            ruling=_("No. You must play the larger, and the other is lost."),
            source="added",
            setup=_setup(game, {20: 1}, {11: 2}, "63"),
            tried="20/17",
            refused_by=refusals.PLAY_LARGER_DIE.id,
            also=_("higher bigger smaller lower blocked"),
        ),
        Dispute(
            id="empty-point",
            question=_("My die's point is empty. May I bear off a lower checker?"),
            ruling=_(
                "Only if you have none on a higher point, and then it is your highest. Otherwise move a higher one."
            ),
            source="box",
            setup=_setup(game, {6: 2, 3: 2, 2: 2}, {24: 2}, "44"),
            tried="3/off",
            refused_by=refusals.HIGHER_CHECKER_FIRST.id,
            also=_("bearing exact number gap remove"),
        ),
        Dispute(
            id="hit-bearing-off",
            question=_("I was hit while bearing off. May I carry on?"),
            ruling=_("Not until that checker has come all the way home again. Those already off stay off."),
            source="box",
            setup=_setup(game, {BAR: 1, 4: 3, 3: 3}, {20: 2, 19: 2}, "43"),
            played=("bar/21",),
            tried="3/off",
            refused_by=refusals.NOT_ALL_HOME.id,
            also=_("captured bar remove continue"),
        ),
        _on_the_score(game),
    ]
