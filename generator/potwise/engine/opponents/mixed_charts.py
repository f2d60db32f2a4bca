"""Charts as people play them: mixed at the edges, and with a thin tail of other hands.

Everything here is for the 169 hands.
"""

from functools import lru_cache

import numpy as np

from potwise.engine.cards import HANDS
from potwise.engine.hand_matchups import EVERY_HAND, HAND_IS_SUITED, HAND_RANKS, TINY
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.preflop_charts import resized, share_of
from potwise.engine.opponents.tuning import Tuning
from potwise.engine.ranges import Floats
from potwise.engine.table import Move

_FAR = 2.0  # ranks: how far a raise and a call reach into each other
_NEVER_FOLD = np.isin(HANDS, ("AA", "KK"))


def mixed(chart: Mix, tuning: Tuning) -> Mix:
    """A chart on which each hand is sometimes played as its neighbours are."""
    call, raise_ = (blurred(part, tuning) for part in (chart.call, chart.raise_))
    played = np.where(_NEVER_FOLD, 1 - chart.fold, call + raise_).clip(0, 1)
    scale = played / (call + raise_ + TINY)
    return Mix(1 - played, call * scale, raise_ * scale, chart.raise_to)


def for_move(tuning: Tuning, move: Move, raises: int) -> Tuning:
    """Players keep closer to the chart with a raise than with a call, and closest with a 4-bet."""
    if not move.is_aggressive:
        return tuning
    kept = scaled(tuning, tuning.raises_stray if raises == 1 else tuning.opens_stray)
    return kept._replace(blur=tuning.blur * tuning.opens_stray) if raises > 1 else kept


def scaled(tuning: Tuning, times: float) -> Tuning:
    """With so many times as many players off the chart."""
    shares = ("swap", "tail", "any_hand")
    return tuning._replace(**{name: times * getattr(tuning, name) for name in shares})


def blurred(hands: Floats, tuning: Tuning) -> Floats:
    return (1 - tuning.blur) * hands + tuning.blur * (_neighbours(tuning.blur_width) @ hands)


def with_tail(hands: Floats, others: Floats, held: Floats, tuning: Tuning) -> Floats:
    """Each hand's chance of a move that the chart makes with `hands`.

    `others` go on in the other way, and `held` is the range before the move.
    """
    share = share_of(hands, held)
    played = np.minimum(hands + others, 1)
    wider = resized(played, min(1, share_of(played, held) * tuning.tail_width), held)
    near = _neighbours(_FAR) @ hands
    strays = (tuning.swap, others * near), (tuning.tail, blurred(wider, tuning) * (1 - played))
    chances = blurred(hands, tuning)
    for weight, some in strays:
        chances = chances + some * min(1, weight * share / (share_of(some, held) + TINY))
    return with_any_hand(chances / max(1, chances.max()), held, tuning)


def with_any_hand(hands: Floats, held: Floats, tuning: Tuning) -> Floats:
    """No move rules a hand out."""
    floor = tuning.any_hand * share_of(hands, held) * EVERY_HAND
    return np.minimum((1 - tuning.any_hand) * hands + floor, 1)


@lru_cache(maxsize=4)
def _neighbours(width: float) -> Floats:
    """For each hand, a weight for the others of its form: pair, suited or offsuit."""
    high, low = (ranks[:, None] - ranks for ranks in HAND_RANKS)
    forms = HAND_IS_SUITED + 2 * np.equal(*HAND_RANKS)
    near = np.exp(-(abs(high) + abs(low) / 2) / width) * (forms[:, None] == forms)
    return np.asarray(near / near.sum(axis=1, keepdims=True))
