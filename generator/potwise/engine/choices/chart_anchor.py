"""Preflop profits, moved until a chart's choices are the best ones.

The results rank the choices, and are not amounts that a hand makes. `anchored` is kept for programs
that import it. `hand` uses `by_chart`, which leaves the profits alone.
"""

from collections.abc import Mapping

import numpy as np

from potwise.engine.opponents.preflop_style import PreflopStyle
from potwise.engine.ranges import HAND_SIZES, Floats
from potwise.engine.table import Table

_SELDOM = 0.15  # a choice that the chart makes less often is off the chart
_KEPT = 0.7  # the most of the best profit that such a choice makes
_GAP = 0.06  # and it makes this share of the pot less still
_LEAST_LEAD = 0.01  # of the pot: the least by which a mixed hand is played or folded


def anchored(
    profits: Mapping[float, Floats], table: Table, style: PreflopStyle
) -> dict[float, Floats]:
    """`profits` are of the 169 hands: of the call or check under 0, and of each raise."""
    mix, pot = style.mix(table), table.pot + table.to_call
    made = np.array(list(profits.values()))
    raises = list(profits)[1:]
    chances = np.array([mix.call, *(mix.raise_ for _ in raises)]) if raises else 1 - mix.fold[None]
    if raises:  # another size is as good as the chart's at best
        usual = 1 + int(np.argmin([abs(to - mix.raise_to) for to in raises]))
        made[1:] = np.minimum(made[1:], made[usual])
    is_charted = (chances >= _SELDOM) | (chances == chances.max(axis=0))
    plays = mix.fold <= 0.5
    if table.to_call:
        held = style.held(table, table.to_act or "") * HAND_SIZES
        made -= _break_even(made.max(axis=0), held, float(held @ plays))
        best = np.where(is_charted, made, -np.inf).max(axis=0)
        margin = pot * np.where(np.minimum(mix.fold, 1 - mix.fold) < _SELDOM, _GAP, _LEAST_LEAD)
        made += np.where(plays, np.maximum(best, margin), np.minimum(best, -margin)) - best
    best = np.where(is_charted, made, -np.inf).max(axis=0)
    ceiling = np.minimum(best, _KEPT * best) - _GAP * pot * plays
    return dict(zip(profits, np.where(is_charted, made, np.minimum(made, ceiling)), strict=True))


def _break_even(profits: Floats, combos: Floats, played: float) -> float:
    """The profit of the worst hand in the best `played` combos."""
    if not 0 < played < combos.sum():
        return 0
    order = np.argsort(-profits, kind="stable")
    return float(profits[order[np.searchsorted(combos[order].cumsum(), played - 1e-9)]])
