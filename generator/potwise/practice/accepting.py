"""Which numbers count as right. Both quizzes and the worksheet's key take it from here."""

import math
from dataclasses import dataclass

from potwise.lesson.measures import Measure
from potwise.lesson.numerals import round_to
from potwise.lesson.question import Number

_POINT = 0.01  # the slack on a probability
_SHARE_OF_A_RARE_ONE = 0.1  # the slack on one near 0 or 1, where a point would be too wide
_SHARE = 0.05  # the slack on anything else that is estimated
_CENT = 0.01
_DUST = 1e-9


@dataclass(frozen=True)
class Interval:
    """The right answers, ends included."""

    measure: Measure
    low: float
    high: float

    def __contains__(self, value: float) -> bool:
        return self.low - _DUST <= value <= self.high + _DUST

    @property
    def text(self) -> str:
        """Both ends in full, or the one number that is right."""
        low, high = (written(self.measure, end) for end in (self.low, self.high))
        if low == high:
            return low
        return f"{low} {'up to' if self.measure.name == 'odds' else 'to'} {high}"


def accepted(answer: Number) -> Interval:
    """The exact value with a little slack, stretched to the round figure and the shortcut's.

    >>> from potwise.lesson.measures import NUMBER, PERCENT
    >>> accepted(Number("Equity needed", PERCENT, 0.25)).text
    '24% to 26%'
    >>> accepted(Number("Chance of hitting", PERCENT, 9 / 46, estimate=0.18)).text
    '18% to 20.6%'
    >>> accepted(Number("Outs", NUMBER, 9)).text
    '9'
    >>> 8 in accepted(Number("Stack", NUMBER, 8.1, is_solved=True))
    True
    """
    measure, exact = answer.measure, answer.exact
    near = None if answer.is_far_off else answer.estimate
    taught = [value for value in (exact, near, answer.remembered) if value is not None]
    slack = max(_slack(answer), answer.slack)
    step = _step(measure, slack)
    held = [*taught, *(measure.shown(value, full) for value in taught for full in (False, True))]
    held += [round_to(exact + side * slack, step) for side in (-1, 1)]
    low, high = math.floor(min(held) / step + 1e-6), math.ceil(max(held) / step - 1e-6)
    return Interval(measure, round_to(low * step, step), round_to(high * step, step))


def written(measure: Measure, value: float) -> str:
    """A value with all the places that an end of an interval can have."""
    return measure.written(value, 2 if measure.name == "chips" else 7)


def _slack(answer: Number) -> float:
    """How far from the exact value an answer may be. A count or a sum may only be rounded."""
    measure, exact = answer.measure, answer.exact
    if measure.name == "percent":
        nearness = min(abs(exact), abs(1 - exact))
        return max(min(_POINT, _SHARE_OF_A_RARE_ONE * nearness), 2 * answer.stderr)
    is_counted = measure.name in ("number", "chips") and answer.estimate is None
    if is_counted and not answer.is_solved and abs(round_to(exact, _CENT) - exact) < _DUST:
        return abs(measure.shown(exact) - exact)
    return _SHARE * abs(exact)


def _step(measure: Measure, slack: float) -> float:
    """The power of ten to which the ends are rounded: small beside the slack."""
    if slack < _DUST:
        return _CENT / measure.scale
    step = 10.0 ** math.floor(math.log10(slack / 2))
    return max(step, _CENT if measure.name == "chips" else 1e-7)
