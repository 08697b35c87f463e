"""What a class's finished games are counted for."""

from collections.abc import Iterator

from tablegames.core.match import AnyMatch
from tablegames.core.pooling import Count, first_player
from tablegames.core.text import Catalog
from tablegames.poker_dice.explorations.one_throw import Rarity
from tablegames.poker_dice.hands import DICE, Category, rank_of
from tablegames.poker_dice.rules import PokerDice

_ = Catalog("tablegames.poker_dice")


def counts(game: PokerDice) -> list[Count]:
    def two_pair(match: AnyMatch) -> Iterator[float]:
        throws = (event.outcome for event in match.events if event.outcome and len(event.outcome) == DICE)
        return (rank_of(dice, game.busto, False).category is Category.TWO_PAIR for dice in throws)

    figure = Rarity(hand=Category.TWO_PAIR.value, busto=game.busto)
    return [first_player(), Count("two-pair", _("A throw of all the dice showed two pair"), two_pair, figure)]
