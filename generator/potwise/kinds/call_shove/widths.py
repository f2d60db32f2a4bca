"""How wide to call a shove, from the price and the share of hands that villain shoves."""

from collections.abc import Iterator

import numpy as np

from potwise.engine import odds
from potwise.engine.raising import Raise, against
from potwise.engine.starting_hands import top_range
from potwise.lesson.figures import Table
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import number_text, percent_text, round_to
from potwise.lesson.price import equity_needed
from potwise.lesson.question import Estimate, Step
from potwise.lesson.shortcut import Shortcut, Trial

WIDTHS = {0.5: 0.4, 0.47: 0.5, 0.45: 0.6, 0.42: 0.8, 0.4: 0.9, 0.38: 1.2, 0.35: 1.5}
"""By the equity that a call needs, how many times villain's share of hands can call."""
_BEYOND_THE_TABLE = 0.015


def width_tables() -> tuple[Table, ...]:
    needs = list(WIDTHS)
    return tuple(
        Table(
            ("You need", *map(percent_text, half)),
            (("Multiply by", *(number_text(WIDTHS[needed]) for needed in half)),),
        )
        for half in (needs[:4], needs[4:])
    )


def calling_share(villain_share: float, needed: float) -> Estimate | None:
    """The share of hands that can call a shove, or None for a price or a range off the table.

    >>> calling_share(0.2, needed=0.47).value
    0.1
    """
    nearest = min(WIDTHS, key=lambda landmark: round(abs(landmark - needed), 9))
    if abs(nearest - needed) > _BEYOND_THE_TABLE + 1e-9 or not 0.045 < villain_share < 0.55:
        return None
    shoves, times = round_to(villain_share, 0.01), WIDTHS[nearest]
    share = min(1.0, round_to(shoves * times, 0.01))
    product = f"{percent_text(shoves)} × {number_text(times)}"
    return Estimate(
        share,
        (
            Step(
                "Recall the multiple for that price",
                percent_text(nearest),
                f"× {number_text(times)}",
            ),
            Step("Scale villain's share of hands", product, percent_text(share)),
        ),
    )


def _calling_trials() -> Iterator[Trial]:
    for villain in map(top_range, (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)):
        equities = against(villain).equities
        for stack in (3.5, *range(4, 21), 25, 30, 50):
            price = Raise.all_in(stack).price
            guess = calling_share(villain.share, equity_needed(*price).value)
            assert guess is not None
            yield Trial(guess.value - float(np.mean(equities > odds.required_equity(*price))))


CALLING_SHARE = Shortcut(
    "calling-share",
    "Share of hands that call a shove",
    "Scale the share that villain shoves: by 0.5 if you need 47% equity, 0.6 for 45%, 0.9 for 40% "
    "and 1.5 for 35%.",
    "small-blind shoves of 3.5 to 50 big blinds with the top 5% to 50%",
    PERCENT,
    _calling_trials,
)
