"""Preflop charts in layers: each profile's own, over those that it inherits.

Ranges are weights for the 169 hands. `held` is the range with which a player reached a turn.
"""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from statistics import fmean
from typing import NamedTuple, TypeAlias

import numpy as np

from potwise.engine.hand_matchups import (
    EVERY_HAND,
    HAND_IS_SUITED,
    HAND_RANKS,
    NO_HAND,
    TINY,
    equities_against,
    width,
)
from potwise.engine.opponents.preflop_lines import (
    ALREADY_IN,
    BLINDS,
    FIRST_IN,
    OTHERS,
    ROLES,
    ChartName,
    Place,
    SeatNames,
)
from potwise.engine.ranges import HAND_SIZES, Floats, Indexes, Range
from potwise.engine.starting_hands import top_range

LEAST_DEFENCE = 0.42
"""The share of a range that goes on against a raise, whatever was added to it by another chart."""
_TRUSTED_COUNT = 30  # a frequency seen this often counts for as much as the inherited chart
_SIX_MAX: tuple[SeatNames, ...] = (
    *((role,) for role in ROLES[2:-2]),
    *((role, BLINDS) for role in ROLES[-2:]),
)


@dataclass(frozen=True)
class Wider:
    """The inherited chart, with this many times its combos."""

    times: float


@dataclass(frozen=True)
class Frequency:
    """The inherited chart, cut or grown until it is used this often."""

    share: float
    count: float = math.inf
    with_raises: bool = False
    """Whether the share of a calling chart counts the hands that raise, too."""


ChartRule: TypeAlias = Range | Wider | Frequency


class ChartKey(NamedTuple):
    line: ChartName
    seat: str = OTHERS
    against: str = OTHERS


@dataclass(frozen=True)
class Charts:
    """One profile's rules. Any that fits a seat wins over all that it inherits."""

    rules: tuple[tuple[ChartKey, ChartRule], ...]
    inherited: "Charts | None" = None

    @cached_property
    def _by_key(self) -> dict[ChartKey, Floats | Wider | Frequency]:
        return {
            k: rule.hand_weights() if isinstance(rule, Range) else rule for k, rule in self.rules
        }

    @property
    def first(self) -> "Charts":
        """The charts under all the others."""
        return self.inherited.first if self.inherited else self

    def pair(self, place: Place, held: Floats = EVERY_HAND) -> tuple[Floats, Floats]:
        """The hands that raise, and all that go on, at the usual price."""
        raising = self.chart(place.pair.raising, place, held)
        return raising, self.chart(place.pair.calling, place, held, raising)

    def chart(
        self,
        line: ChartName,
        place: Place,
        held: Floats,
        raising: Floats = NO_HAND,
        default: Floats = NO_HAND,
    ) -> Floats:
        """The hands of one chart, with those that are `raising`."""
        keys = product((line,), (*place.seat, OTHERS), (*place.against, OTHERS))
        key = next((ChartKey(*key) for key in keys if key in self._by_key), None)
        rule = self._by_key[key] if key else None
        if isinstance(rule, np.ndarray):
            hands = np.minimum(rule + raising, 1)
            defends = place.pair in ALREADY_IN and line == place.pair.calling
            if defends and not self.inherited and share_of(hands, held) < LEAST_DEFENCE:
                return resized(hands, LEAST_DEFENCE, held)
            return hands
        hands = default
        if self.inherited:
            hands = self.inherited.chart(line, place, held, raising, default)
        if key is None or rule is None:
            return hands
        share, raised = share_of(hands, held), share_of(raising, held)
        if isinstance(rule, Wider):
            wanted = share * rule.times
        else:
            wanted = rule.share * self._tilt(key, place) + raised * (not rule.with_raises)
            wanted += (share - wanted) * _TRUSTED_COUNT / (_TRUSTED_COUNT + rule.count)
        order = by_strength() if line in _FOR_VALUE else by_playability()
        rest = resized(hands - raising, wanted - raised, held, order, room=1 - raising)
        return raising + rest

    def _tilt(self, key: ChartKey, place: Place) -> float:
        """A frequency for several seats is shared among them as the inherited charts share it."""
        inherited = self.inherited
        if not inherited or place.pair in ALREADY_IN:
            return 1

        def used(place: Place) -> float:
            raising, playing = inherited.pair(place)
            return width(raising if key.line == place.pair.raising else playing - raising)

        widths = []
        for seat in _SIX_MAX if key.seat == OTHERS else (place.seat,):
            if place.pair == FIRST_IN or key.against != OTHERS:
                openers = [] if "BB" in seat and place.pair == FIRST_IN else [place.against]
            else:
                openers = [other for other in _SIX_MAX if _turn(other) < _turn(seat)]
            widths += [used(Place(place.pair, seat, opener)) for opener in openers]
        return used(place) / fmean(widths) if any(widths) else 1


_FOR_VALUE = (ChartName.FIVE_BET, ChartName.CALL_FIVE_BET, ChartName.SHOVE, ChartName.CALL_SHOVE)


def share_of(hands: Floats, held: Floats = EVERY_HAND) -> float:
    """How often a player who holds one range has a hand of another."""
    combos = held * HAND_SIZES
    return float(hands @ combos / (combos.sum() + TINY))


def resized(
    hands: Floats,
    share: float,
    held: Floats = EVERY_HAND,
    order: Indexes | None = None,
    room: Floats = EVERY_HAND,
) -> Floats:
    """A range made a `share` of `held`, by dropping its worst hands or adding the next best.

    >>> from potwise.engine.cards import HANDS
    >>> [HANDS[hand] for hand in np.flatnonzero(resized(NO_HAND, 11 / 1326))]
    ['AA', 'KK']
    """
    order = by_playability() if order is None else order
    combos = held * HAND_SIZES
    wanted, found = share * combos.sum(), hands @ combos
    kept, pool = (NO_HAND, hands) if wanted < found else (hands, room - hands)
    sizes = (pool * combos)[order]
    taken = np.empty_like(hands)
    taken[order] = (wanted - kept @ combos - sizes.cumsum() + sizes) / (sizes + TINY)
    result: Floats = kept + pool * np.minimum(np.maximum(taken, 0), 1)
    return result


@cache
def by_strength() -> Indexes:
    """The hands from best to worst for getting all-in."""
    return np.argsort(-equities_against(top_range(0.12).hand_weights()), kind="stable")


@cache
def by_playability() -> Indexes:
    """The hands from best to worst for seeing a flop, where pairs, suits and runs count more."""
    (high, low), suited = HAND_RANKS, HAND_IS_SUITED
    runs = np.array([0.05, 0.04, 0.028, 0.016, 0])[(high - low).clip(max=4)]
    extra = runs * np.where((low < 2) & (high > low), 0.4, 1) + 0.05 * suited + 0.003 * low
    return np.argsort(-equities_against(top_range(0.35).hand_weights()) - extra, kind="stable")


def _turn(seat: SeatNames) -> int:
    return next((ROLES.index(name) for name in seat if name in ROLES), 0)


Key = ChartKey  # its released name
Rule = ChartRule  # its released name
