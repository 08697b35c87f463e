"""The charts of a review: how the chances moved, and how much of that was luck."""

from tablegames.core.charts import Chart, Lines, Series
from tablegames.core.match import AnyMatch
from tablegames.core.text import Catalog, sentences
from tablegames.play.review import Review

_ = Catalog("tablegames.play")
MOST_POINTS = 300
SMALLEST_SWING = 0.02


def review_charts(found: Review, match: AnyMatch) -> list[Chart]:
    last = len(found.chances) - 1
    turns = [*range(0, last, 1 + last // MOST_POINTS), last]
    swing = max(range(1, last + 1), key=lambda turn: abs(found.chances[turn] - found.chances[turn - 1]))
    basis = _("The coach's judgement, from what you could see at the time.")
    turned = _("Your chances changed most in turn {turn}: from {before:.0%} to {after:.0%}.")
    before, after = found.chances[swing - 1 : swing + 1]
    swung = abs(after - before) >= SMALLEST_SWING
    charts: list[Chart] = [
        Lines(
            title=turned(turn=swing, before=before, after=after) if swung else _("No turn changed your chances much."),
            x_label=_("Turn"),
            y_label=_("Your chance to win"),
            x=turns,
            series=[Series(_("Your chance to win"), [found.chances[turn] for turn in turns])],
            marked_x=swing if swung else None,
            span=(0, 1),
            basis=basis,
        )
    ]
    if any(event.move is None for event in match.events):
        luck, skill = found.luck, found.skill
        parts = _("Luck moved your chances by {luck:+.0%}, and the players' choices by {skill:+.0%}.")
        revealed = _("What a move reveals about a rival's hand counts as a choice.") if match.game.hidden else None
        charts.append(
            Lines(
                title=parts(luck=luck[-1], skill=skill[-1]),
                x_label=_("Turn"),
                y_label=_("Change in your chances so far"),
                x=turns,
                series=[
                    Series(_("Luck: throws and deals"), [luck[turn] for turn in turns]),
                    Series(_("Skill: everybody's choices"), [skill[turn] for turn in turns]),
                ],
                basis=sentences(basis, revealed),
            )
        )
    return charts
