"""What a draw really wins and loses on the river, at equilibrium."""

from collections.abc import Mapping

from potwise.engine.cards import Cards, combo_index
from potwise.engine.equity import combo_equities
from potwise.engine.postflop.solving import solve
from potwise.engine.postflop.subgame import Subgame
from potwise.engine.postflop.wagers import Wagers
from potwise.engine.ranges import Range


def river_gain(
    hole: Cards,
    turn: Cards,
    ranges: tuple[Range, Range],
    me: int,
    wagers: Wagers,
    cards: Mapping[int, float],
) -> float:
    """What river betting adds to my share of the pot, summed over some `cards` by their chances."""
    combo, theirs, gain = combo_index(*hole), ranges[1 - me], 0.0
    for card, chance in cards.items():
        board = (*turn, card)
        if theirs.without((*hole, *board)) and ranges[me].without(board):
            solved = solve(Subgame(board, ranges, wagers), every_combo=True)
            equity = combo_equities(Range.of_cards(hole), theirs, board)[combo]
            gain += chance * float(solved.combo_values(me)[combo] - equity * wagers.pot)
    return gain
