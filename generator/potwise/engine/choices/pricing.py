"""The one way in: a situation's choices, priced by the model that suits it."""

from collections.abc import Mapping

import numpy as np

from potwise.engine.choices import after_flop, before_flop
from potwise.engine.choices.all_in_prizes import with_prizes
from potwise.engine.choices.priced import Priced
from potwise.engine.choices.runouts import Runouts, realisation
from potwise.engine.choices.situation import Situation
from potwise.engine.choices.stated import against_stated
from potwise.engine.ranges import Range
from potwise.engine.table import Table


def price_choices(situation: Situation) -> Priced:
    """Every choice of the player to act."""
    if not situation.board:
        if plays_by_style(situation):
            return with_prizes(situation, before_flop.price(situation))
        return with_prizes(situation, against_stated(situation, before_flop.realisation))
    if plays_by_style(situation):
        return after_flop.price(situation)
    return against_stated(situation, _realisation)


def plays_by_style(situation: Situation) -> bool:
    """Whether someone can still act, and all who can have a style that says how."""
    table = situation.table
    acting = [v for seat, v in situation.villains.items() if table.player(seat).can_act]
    return bool(acting) and all(v.style and v.continues is None for v in acting)


def _realisation(situation: Situation, end: Table, ranges: Mapping[str, Range]) -> float:
    weights = [hands.weights for hands in ranges.values()]
    runouts = Runouts(situation.hero, situation.board, np.asarray(np.any(weights, axis=0)))
    return realisation(runouts, end, situation.seat, weights)
