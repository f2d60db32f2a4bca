"""Shares and amounts as they are rounded in the head."""

from potwise.lesson.measures import chips
from potwise.lesson.numerals import number_text, percent_text, round_figure, round_to
from potwise.lesson.question import Estimate, Step

ROUGH_STEP = 0.05  # how finely a share is known at the table


def rough_share(share: float, step: float = ROUGH_STEP) -> float:
    """A share to the nearest `step`, but 0 or 1 only if it is certain.

    >>> [rough_share(share) for share in (0, 0.018, 0.33, 54 / 55, 0.997, 1)]
    [0.0, 0.02, 0.35, 0.98, 0.997, 1.0]
    """
    rounded = round_to(share, step)
    if 0 < rounded < 1:
        return rounded
    return round(rounded + round_figure(round(share - rounded, 9), 1), 9)


def roughly(exact: float, rounded: float, unit: str) -> str:
    """The result of a step, saying so if it was rounded.

    >>> roughly(745, 750, "$"), roughly(64, 64, "$")
    ('about $750', '$64')
    """
    text = chips(unit).exact_text(rounded)
    return text if text == chips(unit).exact_text(exact) else f"about {text}"


def the_rest(share: Estimate, action: str) -> Estimate:
    """What a share leaves of 100%."""
    rest = round(1 - share.value, 12)
    working = f"100 − {number_text(100 * share.value)}"
    return share.then(rest, Step(action, working, percent_text(rest, 1)))
