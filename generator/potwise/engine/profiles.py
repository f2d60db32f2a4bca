"""A preflop player as tiers of hands, and the range behind each thing that they do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from potwise.engine.cards import COMBOS
from potwise.engine.ranges import ANY_TWO, Range

# Bets are counted from the big blind, so the first raise is the 2-bet.
LIMP, OPEN, THREE_BET, FOUR_BET, ALL_IN = BETS = range(1, 6)
_PLACES = 12  # Rounding keeps weights such as 1 - 0.7 short when they are written.


class TierMove(IntEnum):
    """What a player does in turn. A big blind who calls or folds to no raise checks."""

    SHOVE = 0
    RAISE = 1
    CALL = 2
    FOLD = 3


@dataclass(frozen=True)
class TierAction:
    """Something that a player is seen to do: one of `moves`, against the bet `facing`."""

    name: str
    facing: int
    moves: tuple[TierMove, ...]
    may_steal: bool = False


PLAYS = TierAction("plays", LIMP, (TierMove.SHOVE, TierMove.RAISE, TierMove.CALL))
ACTIONS = (
    PLAYS,
    TierAction("limp", LIMP, (TierMove.CALL,)),
    TierAction("raise", LIMP, (TierMove.RAISE,)),
    TierAction("steal", LIMP, (TierMove.RAISE,), may_steal=True),
    TierAction("calls raise", OPEN, (TierMove.CALL,)),
    TierAction("3-bet", OPEN, (TierMove.RAISE,)),
    TierAction("calls 3-bet", THREE_BET, (TierMove.CALL,)),
    TierAction("4-bet", THREE_BET, (TierMove.RAISE,)),
    TierAction("calls 4-bet", FOUR_BET, (TierMove.CALL,)),
    TierAction("all-in", FOUR_BET, (TierMove.SHOVE,)),
    TierAction("calls all-in", ALL_IN, (TierMove.CALL,)),
    TierAction("open shove", LIMP, (TierMove.SHOVE,)),
)


@dataclass(frozen=True)
class Tier:
    """Hands that raise up to one bet and call up to another.

    At each turn they shove with chance `bluff_all_in`, and where they would only call or fold
    they raise with chance `bluff_raise`. The two add up to 1 at most.
    """

    raises_to: int
    calls_to: int
    hands: Range
    bluff_raise: float = 0
    bluff_all_in: float = 0

    @property
    def name(self) -> str:
        return f"{self.raises_to}/{self.calls_to}"

    def chances(self, facing: int, steal: float = 0) -> tuple[float, float, float, float]:
        """The chance of each `TierMove` against a bet. A steal turns a call or fold into a raise.

        >>> Tier(2, 3, ANY_TWO, bluff_raise=0.25).chances(THREE_BET)
        (0.0, 0.25, 0.75, 0.0)
        """
        shove, raise_ = float(self.bluff_all_in), float(self.bluff_raise)
        if facing == ALL_IN:
            shove = raise_ = 0.0
        elif facing < self.raises_to:
            raise_ = 1 - shove
        raise_ += steal * (1 - shove - raise_)
        rest = max(0.0, 1 - shove - raise_)
        if facing == FOUR_BET:
            shove, raise_ = shove + raise_, 0.0
        return (shove, raise_, rest, 0.0) if facing <= self.calls_to else (shove, raise_, 0.0, rest)

    def calls_for(self, action: TierAction) -> bool:
        """Whether the tier takes `action` without a bluff or a steal."""
        honest = Tier(self.raises_to, self.calls_to, self.hands).chances(action.facing)
        return any(honest[move] for move in action.moves)


@dataclass(frozen=True)
class Profile:
    """A hand takes the first of the `tiers` that holds it, and otherwise folds.

    `steal` is the chance of raising a hand that would limp or fold, when first in from the button
    or the small blind.

    >>> from potwise.engine.notation import parse_range
    >>> rock = Profile("rock", (Tier(3, 5, parse_range("KK+")), Tier(2, 2, parse_range("TT+"))))
    >>> [tier.hands.combos for tier in rock.held]
    [12.0, 18.0]
    """

    name: str
    tiers: tuple[Tier, ...]
    steal: float = 0

    @cached_property
    def held(self) -> tuple[Tier, ...]:
        """Each tier with the hands that reach it. What a weight leaves over goes on down."""
        left = ANY_TWO.weights
        tiers = []
        for tier in self.tiers:
            taken = np.minimum(left, tier.hands.weights)
            left = (left - taken).round(_PLACES).clip(0)
            tiers.append(replace(tier, hands=Range(taken)))
        return tuple(tiers)

    @cached_property
    def all_tiers(self) -> tuple[Tier, ...]:
        """`held`, and last the hands that are in no tier."""
        taken = np.sum([tier.hands.weights for tier in self.held], axis=0)
        return (*self.held, Tier(0, 0, Range((ANY_TWO.weights - taken).round(_PLACES).clip(0))))

    @property
    def vpip(self) -> float:
        """The share of hands that it plays when nobody has raised, steals aside."""
        return self.range_of(PLAYS).share

    def chance(self, tier: Tier, action: TierAction) -> float:
        """How often a hand of `tier` takes `action`."""
        chances = tier.chances(action.facing, self.steal if action.may_steal else 0)
        return round(sum(chances[move] for move in action.moves), _PLACES)

    def range_of(self, action: TierAction) -> Range:
        """Each combo, weighted by its chance of taking `action`."""
        return self._weighted(self.all_tiers, action)

    def parts_of(self, action: TierAction) -> tuple[Range, Range]:
        """`range_of` in two: the hands whose tier calls for `action`, and bluffs and steals."""
        value = (tier for tier in self.all_tiers if tier.calls_for(action))
        bluffs = (tier for tier in self.all_tiers if not tier.calls_for(action))
        return self._weighted(value, action), self._weighted(bluffs, action)

    def _weighted(self, tiers: Iterable[Tier], action: TierAction) -> Range:
        parts = (tier.hands.weights * self.chance(tier, action) for tier in tiers)
        return Range(sum(parts, np.zeros(len(COMBOS))).round(_PLACES).clip(0, 1))


Action = TierAction  # its released name
Move = TierMove  # its released name
