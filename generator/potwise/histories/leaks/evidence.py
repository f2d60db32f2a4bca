"""What a sample shows of one leak: how far it is from sound play, how surely, and at what cost."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from potwise.engine.ranges import Floats
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.histories.leaks.judging import CALL, FOLD, RAISE, Judged, place_of
from potwise.histories.leaks.themes import Theme
from potwise.histories.tally import SURE, Tally
from potwise.lesson.question import capital

_LEEWAY = (0.05, 0.1)
"""Before and after the flop: how far sound players differ among themselves, at a rate of a half."""
_DISPUTED = 0.1
"""The share of decisions on which they differ, at the same rate."""
_NEVER = 0.02  # a move that sound players make less often with a hand
_DEAR = 0.2  # pots: professionals fold 8% of such hands, but only 1% at this cost
_LEAST_SCALE = 0.4  # of both, at a rate near 0 or 1


def leeway(street: Street, rate: float) -> float:
    """How far to either side of a sound rate is sound too."""
    return _LEEWAY[bool(street)] * _scale(rate)


def _scale(rate: float) -> float:
    return max(2 * math.sqrt(max(rate * (1 - rate), 0)), _LEAST_SCALE)


def _score(street: Street, surplus: Floats, sound: Floats) -> float:
    """The cards are given, so only mixed hands vary, and those on which sound players differ."""
    if not (count := len(sound)):
        return -math.inf
    rate = float(sound.mean())
    variance = float((sound * (1 - sound)).mean()) + _DISPUTED * _scale(rate)
    beyond = float(surplus.sum()) - leeway(street, rate) * count
    return (beyond - 0.5) / math.sqrt(variance * count)


@dataclass(frozen=True, eq=False)
class Leak:
    """A move that is made too often in a theme, or too seldom. It is a suspicion until tested."""

    theme: Theme
    move: Move
    is_too_often: bool
    decisions: Sequence[Judged]
    hand_count: int
    """All the hands of the period that `decisions` come from."""

    @property
    def key(self) -> tuple[Theme, Move, bool]:
        return self.theme, self.move, self.is_too_often

    @property
    def title(self) -> str:
        """It has no figure in it, and so stays the same as hands are added."""
        often = "too often" if self.is_too_often else "too seldom"
        return capital(f"{self.theme} you {self.theme.verb(self.move)} {often}")

    @property
    def sentence(self) -> str:
        return capital(
            f"{self.theme} you {self.theme.verb(self.move)} {self.tally.rate:.0%} "
            f"(of {self.tally.chances:,}), where {self.target:.0%} is right."
        )

    def within(self, decisions: Sequence[Judged], hand_count: int) -> Self:
        mine = [one for one in decisions if self.theme in one.themes]
        return replace(self, decisions=mine, hand_count=hand_count)

    @cached_property
    def tally(self) -> Tally:
        made = sum(one.made == place_of(self.move) for one in self.decisions)
        return Tally(made, len(self.decisions))

    @property
    def target(self) -> float:
        """How often a sound player makes the move, with the same cards in the same spots."""
        mean = float(self._sound.mean())
        return mean if self.is_too_often else 1 - mean

    @property
    def faults(self) -> tuple[int, ...]:
        """The moves of which there are too many."""
        named = place_of(self.move)
        return tuple(move for move in (FOLD, CALL, RAISE) if (move == named) == self.is_too_often)

    @property
    def remedies(self) -> tuple[int, ...]:
        return tuple(move for move in (FOLD, CALL, RAISE) if move not in self.faults)

    @cached_property
    def surplus(self) -> Floats:
        """For each decision, 1 or 0 for a faulty move, less a sound player's chance of it."""
        faults = self.faults
        return np.asarray([one.made in faults for one in self.decisions] - self._sound)

    @property
    def tests(self) -> int:
        """A few folds of strong hands cost much and hardly move a rate, so they have their own."""
        return 2 if self.theme.street and self.move is Move.FOLD else 1

    @cached_property
    def score(self) -> float:
        """By how many standard errors the rate lies beyond any sound player's."""
        street, surplus, sound = self.theme.street, self.surplus, self._sound
        score = _score(street, surplus, sound)
        if self.tests == 1 or surplus.sum() <= 0:
            return score
        is_dear = [one.made == FOLD and one.pots_lost > _DEAR for one in self.decisions]
        strong = sound < _NEVER
        return max(score, _score(street, (is_dear - sound)[strong], sound[strong]))

    @cached_property
    def losses(self) -> Floats:
        """Each decision's cost in big blinds, times the chance that the leak was its cause."""
        room = float((1 - self._sound).sum())
        lapses = max(float(self.surplus.sum()), 0) / room if room else 0
        stray = lapses * (1 - self._sound)
        blame = (self.surplus > 0) * stray / np.maximum(self._sound + stray, 1e-9)
        remedies = self.remedies
        return np.asarray(blame * [one.cost_against(remedies) for one in self.decisions])

    @property
    def mean_cost(self) -> float:
        """In big blinds for each 100 hands of the period."""
        return 100 * float(self.losses.sum()) / self.hand_count

    @property
    def cost_error(self) -> float:
        """The standard error of `mean_cost`."""
        return 100 * float(np.linalg.norm(self.losses)) / self.hand_count

    @property
    def cost(self) -> tuple[float, float]:
        """The interval round `mean_cost`."""
        reach = SURE * self.cost_error
        return max(0.0, self.mean_cost - reach), max(0.0, self.mean_cost + reach)

    @cached_property
    def mistakes(self) -> list[Judged]:
        """The decisions behind the leak, the costliest first."""
        order = np.argsort(-self.losses.round(6), kind="stable")
        return [self.decisions[place] for place in order.tolist() if self.losses[place] > 0]

    @cached_property
    def _sound(self) -> Floats:
        sound = np.array([one.sound for one in self.decisions]).reshape(-1, 3)
        return np.asarray(sound[:, self.faults].sum(axis=1).clip(0, 1))
