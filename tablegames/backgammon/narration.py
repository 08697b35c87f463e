"""What the log says of each step."""

from collections.abc import Sequence

from tablegames.backgammon.moves import can_move, is_hit
from tablegames.backgammon.state import BAR, OFF, Action, Ending, Move, Phase, Result, State, Step
from tablegames.core.text import Catalog, Message, Words, sentences

_ = Catalog("tablegames.backgammon")
COLOURS = (_("White"), _("Black"))


def narrate(before: State, move: Move | None, after: State, names: Sequence[Words]) -> Message | None:
    if move is None:
        return _throw(before, after, names)
    if move is Action.ROLL:
        return None
    name, told = names[before.seat], None
    if isinstance(move, Step):
        told = _step(before, move, after, name)
    elif move is Action.PASS:
        told = _("{name} passes.", name=name)
    elif move is Action.DOUBLE:
        told = _("{name} offers to double the game to {points} points.", name=name, points=2 * before.cube)
    elif move is Action.TAKE:
        told = _("{name} takes, and now owns the cube at {cube}.", name=name, cube=after.cube)
    return sentences(told, _ending(after, after.result, names)) if after.result else told


def _throw(before: State, after: State, names: Sequence[Words]) -> Message:
    (one, two), name = after.dice, names[after.turn]
    if before.phase is not Phase.OPENING:
        told = _("{name} rolls {one}-{two}, a double: four moves.") if one == two else _("{name} rolls {one}-{two}.")
        stuck = not can_move(after.board, after.dice_left)
        return sentences(told(name=name, one=one, two=two), _("No move is possible.") if stuck else None)
    return sentences(
        _("{first} throws a {one} and {second} a {two}.", first=names[0], second=names[1], one=one, two=two),
        _("It is a tie, so they throw again.") if one == two else _("{name} starts, with those dice.", name=name),
        _("This is the Crawford game: nobody may double.") if after.crawford and one != two else None,
    )


def _step(before: State, step: Step, after: State, name: Words) -> Message:
    if step.end == OFF:
        told = _("{name} bears off a checker from {start}.")
    elif step.start == BAR:
        told = _("{name} enters from the bar on {end}.")
    else:
        told = _("{name} moves from {start} to {end}.")
    stuck = after.phase is Phase.ROLL and len(before.dice_left) > 1
    return sentences(
        told(name=name, start=step.start, end=step.end),
        _("It hits a blot, which goes to the bar.") if is_hit(before.board, step.end) else None,
        _("The rest of the roll cannot be played.") if stuck else None,
    )


def _ending(state: State, result: Result, names: Sequence[Words]) -> Message:
    winner, loser = result.winner, 1 - result.winner
    causes = {
        Ending.BORNE_OFF: None,
        Ending.DROPPED: _("{name} drops.", name=names[loser]),
        Ending.RESIGNED: _("{name} resigns.", name=names[loser]),
    }
    kind = (_("a single game"), _("a gammon"), _("a backgammon"))[result.worth - 1]
    won = _.plural("{name} wins {kind}: {count} point.", "{name} wins {kind}: {count} points.", result.points)
    score = _("The score is {first} to {second}.", first=state.scores[0], second=state.scores[1])
    return sentences(
        causes[result.ending], won(name=names[winner], kind=kind), score if sum(state.scores) > result.points else None
    )
