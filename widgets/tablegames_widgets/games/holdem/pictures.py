"""The pictures of the explorations of hold'em."""

from tablegames.holdem.cards import FULL_BOARD, Cards
from tablegames.holdem.explorations.calculator import Calculator
from tablegames.holdem.explorations.draws import Drawing, Outs, PotOdds
from tablegames.holdem.explorations.hands import Frequencies, StartingHands
from tablegames.holdem.explorations.showdowns import Showdowns, best_rival
from tablegames.holdem.odds import Showdown
from tablegames.holdem.ranking import rank
from tablegames_widgets.board.pictures import Pictures, PicturesByType
from tablegames_widgets.board.scene import Scene
from tablegames_widgets.games.holdem.drawing import BOARD_NAME, YOUR_CARDS, Group, groups_scene
from tablegames_widgets.games.holdem.picker import pick, picker_scene


def best_five(_frequencies: Frequencies, cards: Cards) -> Scene:
    return groups_scene([Group(YOUR_CARDS, cards)], narrow=True, counted=rank(cards).cards)


def board_so_far(draw: Drawing, narrow: bool) -> Scene:
    return groups_scene([Group(YOUR_CARDS, draw.hand), Group(BOARD_NAME, draw.board, FULL_BOARD)], narrow)


def finished_board(draw: Drawing, dealt: Cards) -> Scene:
    board = draw.board + dealt
    counted = rank(board + draw.hand).cards if draw.hits(dealt) else ()
    return groups_scene([Group(YOUR_CARDS, draw.hand), Group(BOARD_NAME, board)], narrow=True, counted=counted)


def showdown(asked: Showdowns, deal: Showdown) -> Scene:
    """The first hand, the best of the others, and the board. The winning cards are lifted."""
    hands = [Group(asked.names[place], deal.hands[place]) for place in (0, best_rival(deal))]
    ranks = [rank(deal.board + hand.cards) for hand in hands]
    counted = [card for each in ranks if each == max(ranks) for card in each.cards]
    return groups_scene([*hands, Group(BOARD_NAME, deal.board)], narrow=True, counted=counted)


PICTURES: PicturesByType = {
    Frequencies: Pictures(trial=best_five),
    StartingHands: Pictures(trial=showdown),
    Outs: Pictures(trial=finished_board, question=board_so_far),
    PotOdds: Pictures(trial=finished_board, question=board_so_far),
    Calculator: Pictures(trial=showdown, question=picker_scene, tap=pick),
}
