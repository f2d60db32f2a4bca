"""The method after the flop as it suits a table: with the adjustment for who is in the pot."""

from dataclasses import replace
from math import exp
from typing import NamedTuple

from potwise.engine.choices.situation import Situation
from potwise.engine.method import METHOD, Method
from potwise.engine.method.adjustments import ADJUSTMENTS
from potwise.engine.opponents.habits import Curve, at, log_odds
from potwise.engine.opponents.styles import Style
from potwise.engine.streets import Street
from potwise.spec.profile_names import DEFAULT
from potwise.spec.whole_hand_profiles import shipped_style

TYPES = {"pool": DEFAULT, "station": "station", "nit": "tight", "maniac": "aggressive"}
"""The profile that each adjustment is measured against."""
_TYPICAL_BET = 2 / 3


class Adjusted(NamedTuple):
    method: Method
    read: str = ""
    """As a step starts."""


def adjusted(situation: Situation) -> Adjusted:
    """A multiway pot comes before any read."""
    (villain, *others) = situation.villains.values()
    if others:
        return Adjusted(replace(METHOD, adjustment=ADJUSTMENTS["multiway"]), "Multiway")
    if villain.read.style is None:
        return Adjusted(METHOD)
    name = type_of(villain.read.style)
    read = "Against the pool" if name == "pool" else f"Against a {name}"
    return Adjusted(replace(METHOD, adjustment=ADJUSTMENTS[name]), read)


def type_of(style: Style) -> str:
    """The type that bets and folds most nearly as often as a profile does.

    >>> [type_of(shipped_style(name)) for name in TYPES.values()] == list(TYPES)
    True
    """

    def distance(name: str) -> float:
        pairs = zip(_habits(style), _habits(shipped_style(TYPES[name])), strict=True)
        return sum((mine - theirs) ** 2 for mine, theirs in pairs)

    return min(TYPES, key=distance)


def _habits(style: Style) -> list[float]:
    streets = (style.postflop.on(street) for street in list(Street)[1:])
    habits = (habit for street in streets for habit in (street.bets, street.continues))
    return [_how_often(habit.usual, habit.leaning) for habit in habits]


def _how_often(usual: Curve, leaning: Curve) -> float:
    odds = exp(log_odds(at(usual, _TYPICAL_BET)) + at(leaning, _TYPICAL_BET))
    return odds / (1 + odds)
