"""A range of mixed weights as a grid that is read at a glance."""

import numpy as np

from potwise.engine.cards import Cards
from potwise.engine.ranges import ANY_TWO, COMBO_HAND, Range
from potwise.lesson.figures.grid import Grid, Layer
from potwise.spec.colours import Colour

_BANDS = (  # each from a share of the likeliest hand's weight
    ("Often", 0.6, Colour(0x9C, 0x22, 0x33)),
    ("Sometimes", 0.25, Colour(0xD9, 0x67, 0x7D)),
    ("Seldom", 0.05, Colour(0xEB, 0xB4, 0xBD)),
)


def banded_grid(hands: Range, seen: Cards) -> Grid:
    """Whole cells in three shades. A hand's weight is the mean of its combos that are not blocked.

    >>> grid = banded_grid(Range.of_hands({"AA": 0.8, "KK": 0.1, "72o": 0.01}), seen=(51,))
    >>> [(layer.label, layer.hands.combos) for layer in grid.layers]
    [('Often', 6.0), ('Seldom', 6.0)]
    """
    held, possible = (one.without(seen).hand_weights() for one in (hands, ANY_TWO))
    weights = np.divide(held, possible, out=np.zeros_like(held), where=possible > 0)
    left, layers = weights[COMBO_HAND] / weights.max(), []
    for label, least, colour in _BANDS:
        if (inside := left >= least).any():
            layers.append(Layer(label, Range(inside * 1.0), colour))
        left = left * ~inside
    return Grid(tuple(layers), key=len(layers) > 1)
