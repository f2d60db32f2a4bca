"""The 169 hands' equities flop by flop: what a subset is fitted to, and what it is judged by.

Through a subset, a hand's equity against a range is its mean result over all deals of a combo of
the hand, a combo of the range and a flop of the subset in which no card is used twice. Every range
here treats the suits alike, so one flop of each suit class is enough.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from potwise.engine import tables
from potwise.engine.cards import COMBOS, HANDS, Cards
from potwise.engine.equity import BoardSweep
from potwise.engine.flops import suit_classes
from potwise.engine.hand_types import BUTTON, UTG_SHORT
from potwise.engine.notation import parse_range
from potwise.engine.ranges import HAND_SIZES, Floats, Range, live_combos, sum_by_hand
from potwise.engine.starting_hands import top_range
from potwise.engine.subsets.subset import Subset

LEFT_OUT = {
    "all-in": "22+, ATs+, ATo+",
    "6-max UTG": UTG_SHORT,
    "standard 20%": "55+, A3s+, K7s+, Q9s+, JTs, A8o+, KTo+, QJo",
    "button": BUTTON,
}
"""The ranges that judge a subset. None of them is fitted."""

_FITTED_TOPS = {  # by the number of players for which the hands are ranked
    2: (0.03, 0.05, 0.08, 0.12, 0.17, 0.25, 0.35, 0.45, 0.6, 0.8, 1),
    6: (0.04, 0.07, 0.11, 0.15, 0.22, 0.3, 0.45, 0.7, 0.9),
    10: (0.06, 0.09, 0.13, 0.18, 0.27, 0.55),
}
_FITTED_SHAPES = (
    "22+, AQ+",
    "22+, AJs+, KQs, AKo",
    "22+, A2+",
    "22+, AT+, KT+, QT+, JT",
    "TT+, AQ+, A2s-A5s, 65s-T9s",
    "22-TT, A2s-AJs, K9s+, Q9s+, 43s-JTs, 53s-J9s, AJo, KJo+",
)
_HAND_SHARES = HAND_SIZES / len(COMBOS)
_COORDINATES = 450  # principal components, which hold over 99.99% of the variance
_COORDINATE_STEP = 1e-4
_EQUITY_STEP = 1 / 2000


def fitted_ranges() -> list[Range]:
    """Tight and loose, raising and calling ranges, so that the fit carries over to others."""
    tops = (top_range(share, table) for table, shares in _FITTED_TOPS.items() for share in shares)
    return [*tops, *map(parse_range, _FITTED_SHAPES)]


def hand_results(flop: Cards, villains: Sequence[Range]) -> Floats:
    """The pots won and the deals played on a flop, each by villain and hand."""
    sweep = BoardSweep(flop)
    results = np.empty((2, len(villains), len(HANDS)))
    for index, villain in enumerate(villains):
        deals = _combo_deals(flop, villain)
        won = np.nan_to_num(sweep.combo_equities(villain)) * deals
        results[:, index] = sum_by_hand(won), sum_by_hand(deals)
    return results


def equity_errors(subset: Subset) -> dict[str, float]:
    """Against each range that is `LEFT_OUT`, the combo-weighted RMS error of the 169 equities."""
    stored = tables.load("flop_equities")
    equities = stored["left_out"][:, suit_classes().of_flop[list(subset.places)]] * _EQUITY_STEP
    errors = {}
    for name, by_flop, true in zip(LEFT_OUT, equities, stored["true"], strict=True):
        villain = parse_range(LEFT_OUT[name])
        deals = np.array([sum_by_hand(_combo_deals(flop, villain)) for flop in subset.flops])
        seen = subset.shares @ (by_flop * deals) / (subset.shares @ deals)
        errors[name] = float(np.sqrt((seen - true) ** 2 @ _HAND_SHARES))
    return errors


@cache
def coordinates() -> Floats:
    """Each suit class as a point, such that a subset's weighted mean lies as far from the origin
    as its RMS equity error against the `fitted_ranges`, to first order."""
    points: Floats = tables.load("flop_equities")["coordinates"].T * _COORDINATE_STEP
    return points


def tabulate_equities() -> dict[str, NDArray[Any]]:
    """The table behind `equity_errors` and `coordinates`."""
    classes = suit_classes()
    villains = [*map(parse_range, LEFT_OUT.values()), *fitted_ranges()]
    results = [hand_results(tuple(flop), villains) for flop in classes.flops.tolist()]
    won, deals = np.stack(results, axis=1)
    mean_won, mean_deals = (np.average(each, 0, classes.sizes) for each in (won, deals))
    true = mean_won / mean_deals
    judged = len(LEFT_OUT)

    pulls = ((won - true * deals) / mean_deals)[:, judged:]
    pulls = (pulls * np.sqrt(_HAND_SHARES / pulls.shape[1])).reshape(len(pulls), -1)
    variances, axes = np.linalg.eigh(pulls @ pulls.T)
    points = axes[:, -_COORDINATES:] * np.sqrt(variances[-_COORDINATES:])
    equities = np.divide(won, deals, out=np.zeros_like(won), where=deals > 0)[:, :judged]
    return {
        "coordinates": np.rint(points.T / _COORDINATE_STEP).astype(np.int16),
        "left_out": np.rint(equities.swapaxes(0, 1) / _EQUITY_STEP).astype(np.int16),
        "true": true[:judged],
    }


def _combo_deals(flop: Cards, villain: Range) -> Floats:
    """For each combo, the weight of villain's combos that can be dealt with it and the flop."""
    return villain.without(flop).unblocked() * live_combos(flop)
