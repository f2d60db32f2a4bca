"""Numbers as text. Cards, sheets and quizzes all round and write them here."""

import math
from fractions import Fraction
from functools import lru_cache

_FRACTIONS = {
    Fraction(text): sign
    for sign, text in zip("⅙¼⅓½⅔¾", ("1/6", "1/4", "1/3", "1/2", "2/3", "3/4"), strict=True)
}
_SHORT = 7  # characters
_LARGE = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "K"))


def round_to(value: float, step: float = 1) -> float:
    """The nearest multiple of `step`. Halves go away from zero, as they do in the head.

    >>> round_to(12.5), round_to(37.4, 5), round_to(0.285, 0.01)
    (13.0, 35.0, 0.29)
    """
    steps = math.floor(abs(value) / step + 0.5 + 1e-9)
    return round(math.copysign(steps * step, value), 12) + 0.0


def round_figure(value: float, digits: int = 2) -> float:
    """A value to so many significant digits.

    >>> round_figure(167), round_figure(47, 1), round_figure(0.386)
    (170.0, 50.0, 0.39)
    """
    if not value:
        return 0.0
    return round_to(value, 10.0 ** (math.floor(math.log10(abs(value))) + 1 - digits))


def number_text(value: float, places: int = 2) -> str:
    """At most `places` decimals, with thousands marked and a real minus sign.

    >>> number_text(1500), number_text(-0.50), number_text(2 / 3, 1)
    ('1,500', '−0.5', '0.7')
    """
    text = f"{round_to(value, 10.0**-places):,.{places}f}".replace("-", "−")
    return text.rstrip("0").rstrip(".") if places else text


def percent_text(share: float, places: int = 0) -> str:
    """A share in percent. A small one gets more places, and only certainty is 0% or 100%.

    >>> percent_text(0.2537), percent_text(0.2537, 1), percent_text(0.0084), percent_text(0.999)
    ('25%', '25.4%', '0.8%', '99.9%')
    """
    return f"{number_text(100 * share, percent_places(share, places))}%"


def percent_places(share: float, places: int) -> int:
    smallest = 0.095 if places else 0.0095  # two significant digits, or one
    while places < 6 and (
        1e-9 < abs(share) < smallest / 10**places or 1e-9 < 1 - share < 0.00501 / 10**places
    ):
        places += 1
    return places


def chips_text(amount: float, unit: str, places: int = 2) -> str:
    """An amount in its unit.

    >>> chips_text(1500, "$"), chips_text(-2.5, "$"), chips_text(47, "bb")
    ('$1,500', '−$2.50', '47\\xa0bb')
    """
    digits = number_text(amount, places)
    if not unit or unit.isalpha():
        return f"{digits}\xa0{unit}".strip()
    if digits[-2:-1] == ".":
        digits += "0"
    return f"−{unit}{digits[1:]}" if digits.startswith("−") else unit + digits


def short_chips_text(amount: float, unit: str) -> str:
    """An amount that fits a seat or a chip: in full if that is short, and else within 2%.

    >>> [short_chips_text(amount, "chips") for amount in (2500, 225_000, 1_250_000, 1_875_000)]
    ['2,500', '225K', '1.25M', '1.9M']
    >>> short_chips_text(99.5, "$"), short_chips_text(187.25, "$"), short_chips_text(12_340, "$")
    ('$99.50', '$187', '$12.3K')
    """
    unit = unit if len(unit) <= 2 else ""
    if len(number_text(amount)) <= 5 and len(text := chips_text(amount, unit)) <= _SHORT:
        return text
    scale, letter = next((one for one in _LARGE if round_figure(amount, 3) >= one[0]), (1, ""))
    figure = round_figure(amount / scale, 3)
    if letter and abs(round_to(figure, 0.1) - figure) <= 0.015 * figure:
        figure = round_to(figure, 0.1)
    digits = number_text(figure) + letter
    if not unit.isalpha():
        return unit + digits
    return digits if letter else f"{digits}\xa0{unit}"


@lru_cache(maxsize=256)
def share_text(share: float, of: str = "pot") -> str:
    """A size as players name it.

    >>> [share_text(share) for share in (1 / 3, 0.1, 0.6, 1, 1.5)]
    ['⅓ pot', '10% pot', '60% pot', 'pot', '1.5× pot']
    """
    fraction = Fraction(share).limit_denominator(1000)
    if fraction == 1:
        return of
    if fraction > 1:
        return f"{number_text(share)}× {of}"
    return f"{_FRACTIONS.get(fraction) or percent_text(share)} {of}"


def odds_text(odds: float, places: int = 1) -> str:
    """Odds against.

    >>> odds_text(2.34)
    '2.3 to 1'
    """
    return f"{number_text(odds, places)} to 1"


def count_text(count: float, noun: str) -> str:
    """A count with its noun.

    >>> count_text(1, "combo"), count_text(14.5, "combo")
    ('1 combo', '14.5 combos')
    """
    digits = number_text(count)
    return f"{digits} {noun}{'' if digits == '1' else 's'}"
