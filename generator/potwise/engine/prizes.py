"""What a stack is worth in a tournament, by the Malmuth-Harville model.

The chance of first place is the share of the chips, and so on down among the rest. That is the
order in which clocks ring if each rings at random at the rate of its stack. So the work is one
integral over the time at which a clock rings, not a sum over all orders.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from potwise.engine.ranges import Floats

_WIDEST_STEP = 0.25  # of the logarithm of time; the sum is then exact to about 1e-12
_LONGEST_WAIT = 32  # in mean waits: no clock is later


@dataclass(frozen=True)
class Tournament:
    """Prizes from first place down, the stacks at other tables, and bounties in chips by seat."""

    payouts: tuple[float, ...] = ()
    other_stacks: tuple[float, ...] = ()
    bounties: Mapping[str, float] = field(default_factory=dict, hash=False)

    def prize(self, place: int, stacks: Sequence[float], began: Sequence[float]) -> float:
        """The mean prize of the player at `place`, once a hand has left these `stacks`.

        >>> Tournament((50, 30, 20)).prize(0, stacks=(0, 70, 30), began=(20, 50, 30))
        20.0
        """
        return _prizes(self, tuple(stacks), tuple(began))[place]

    def prizes(self, stacks: ArrayLike, began: Sequence[float]) -> Floats:
        """Everyone's mean prize, for each row of `stacks` that a hand may leave.

        Of those who go out together, whoever `began` with more finishes higher.
        """
        left, start = np.asarray(stacks, dtype=np.float64), np.asarray(began)
        is_out = left <= 0
        first = len(self.other_stacks) + (~is_out).sum(axis=1, keepdims=True)
        first = first + is_out @ (start[:, None] > start).astype(int)
        tied = np.maximum(is_out @ (start[:, None] == start).astype(int), 1)
        paid = np.cumsum((0, *self.payouts))
        shared = paid.take(first + tied, mode="clip") - paid.take(first, mode="clip")
        return np.where(is_out, shared / tied, self._still_in(left.clip(0)))

    def per_chip(self, stacks: Sequence[float]) -> float:
        """The prize money still to be won, for each chip in play."""
        players = len(stacks) + len(self.other_stacks)
        return sum(self.payouts[:players]) / (sum(stacks) + sum(self.other_stacks))

    def _still_in(self, stacks: Floats) -> Floats:
        """One pass counts the clocks before each seat's, and one back values those after it."""
        chips = float(f"{stacks.sum(axis=1).max() + sum(self.other_stacks):.2g}")
        shortest = stacks.min(where=stacks > 0, initial=chips)
        last = math.ceil(math.log(_LONGEST_WAIT * chips / shortest))
        times, weights, prize = _against_the_field(self, stacks.shape[1], chips, last)
        rates = stacks.T[:, :, None]
        silent = np.exp(-rates * times)
        counts = [np.ones((1, *silent[0].shape))]  # the chance that so many have rung
        for quiet in silent[:-1]:
            counts.append(_with_a_clock(counts[-1], quiet)[: len(prize) - 1])
        worth, prize = np.empty_like(stacks), prize[:, None]
        for seat, count in reversed(list(enumerate(counts))):
            mine = np.einsum("k...,k...->...", count, prize[: len(count)])
            worth[:, seat] = (mine * rates[seat] * silent[seat]) @ weights
            behind = np.concatenate([prize[1:], prize[-1:]])[: seat + 1]
            prize = behind + silent[seat] * (prize[: seat + 1] - behind)
        return worth


CASH_GAME = Tournament()


def expected_prize(stack: float, others: tuple[float, ...], payouts: tuple[float, ...]) -> float:
    """One player's mean prize.

    >>> round(expected_prize(5000, (3000, 2000), (50, 30, 20)), 4)
    38.3929
    """
    return Tournament(payouts, others).prize(0, (stack,), (stack,))


@lru_cache(maxsize=4096)
def _prizes(
    tournament: Tournament, stacks: tuple[float, ...], began: tuple[float, ...]
) -> list[float]:
    return [float(prize) for prize in tournament.prizes([stacks], began)[0]]


@lru_cache(maxsize=64)
def _against_the_field(
    tournament: Tournament, seats: int, chips: float, last: int
) -> tuple[Floats, Floats, Floats]:
    """Times, their weights in the integral, and my prize then behind so many at my table."""
    payouts = tournament.payouts[: seats + len(tournament.other_stacks)] or (0,)
    step = min(_WIDEST_STEP, 0.7 / math.sqrt(len(payouts)))  # many places ring closer together
    logs = np.arange(-3.5, last, step)
    times = np.exp(logs - np.exp(-logs)) / chips  # the second term hurries through the first times
    rung = np.ones((1, len(times)))
    for stack in tournament.other_stacks:
        rung = _with_a_clock(rung, np.exp(-stack * times))[: len(payouts)]
    padded = np.pad(np.array(payouts, dtype=np.float64), (0, seats + len(rung)))
    ahead = range(min(seats, len(payouts)) + 1)
    prize = np.array([padded[count : count + len(rung)] @ rung for count in ahead])
    return times, step * times * (1 + np.exp(-logs)), prize


def _with_a_clock(rung: Floats, silent: Floats) -> Floats:
    """The chance that so many have rung, with one more clock that is `silent` by this chance."""
    more = np.zeros((len(rung) + 1, *rung.shape[1:]))
    more[:-1] = rung * silent
    more[1:] += rung - more[:-1]
    return more
