"""What tables make against a best response on one street, over many games at once."""

from collections.abc import Sequence

import numpy as np
from method_players import HeldPlayer
from numba import njit

HANDS = 64
"""How many of the opponent's hands stand for the range, in each game."""


class Replies:
    """It follows one set of `chances`, by kind and play. Amounts are in pots a game."""

    def __init__(
        self, players: Sequence[HeldPlayer], chances: np.ndarray, dice: np.random.Generator
    ) -> None:
        """The `dice` pick the samples of hands."""
        trees = [one.played.paths(1 - one.me)[0] for one in players]
        self.forks = np.zeros((len(players), max(map(len, trees)), 3), np.intp)
        for row, tree in zip(self.forks, trees, strict=True):
            row[: len(tree)] = tree[::-1]
        self.starts = np.cumsum([0, *(len(one.ways.paths) for one in players)])
        self.steps = np.concatenate([one.ways.steps for one in players], dtype=np.int32)
        self.paths = np.concatenate([one.ways.paths for one in players])
        self.takings = np.concatenate([one.takings(HANDS, dice.random()) for one in players])
        self.takings /= len(players)
        self.made = np.zeros((len(players), self.forks.max(), HANDS), np.float32)
        """By the opponent's last move and hand."""
        self.reach = np.zeros(len(self.paths), np.float32)
        self.chances, self.value = chances.copy(), 0.0
        self.take(np.arange(len(chances)), chances)

    def gains(self, kinds: np.ndarray, tried: np.ndarray) -> np.ndarray:
        """What each of some other chances for those kinds would add."""
        return self._run(kinds, tried, keeps=False)

    def take(self, kinds: np.ndarray, chances: np.ndarray) -> None:
        self.value += self._run(kinds, chances[None], keeps=True)[0]
        self.chances[kinds] = chances

    def _run(self, kinds: np.ndarray, tried: np.ndarray, keeps: bool) -> np.ndarray:
        slots = np.full(len(self.chances), -1, np.int32)
        slots[kinds] = range(len(kinds))
        by_kind = np.ascontiguousarray(tried.transpose(1, 2, 0))
        ways = self.starts, self.steps, self.paths, self.takings, self.reach
        return _gains(slots, by_kind, self.chances, keeps, *ways, self.forks, self.made)


@njit(fastmath=True)
def _gains(
    slots: np.ndarray,
    tried: np.ndarray,
    chances: np.ndarray,
    keeps: bool,
    starts: np.ndarray,
    steps: np.ndarray,
    paths: np.ndarray,
    takings: np.ndarray,
    reach: np.ndarray,
    forks: np.ndarray,
    made: np.ndarray,
) -> np.ndarray:
    _, plays, tries = tried.shape
    totals, trial = np.zeros(tries + 1), np.empty((tries + 1, *made.shape[1:]), np.float32)
    now = np.empty(tries, np.float32)
    for game in range(len(forks)):
        is_touched = False
        for way in range(starts[game], starts[game + 1]):
            slot = -1
            for turn in range(steps.shape[1]):
                if steps[way, turn] >= 0:
                    slot = max(slot, slots[steps[way, turn] >> plays])
            if slot < 0 and steps[way, 0] >= 0:
                continue
            _reaches(steps[way], slots, tried, chances, now)
            for one in range(tries):
                change = now[one] - reach[way]
                if change != 0:
                    for other in range(0 if is_touched else tries + 1):  # the last is of no change
                        _copy(made[game], trial[other], forks[game, 0, 2])
                    is_touched = True
                    for hand in range(HANDS):
                        trial[one, paths[way], hand] += change * takings[way, hand]
            if keeps:
                reach[way] = now[0]
        if is_touched and keeps:
            _copy(trial[0], made[game], forks[game, 0, 2])
        for one in range(tries + 1 if is_touched else 0):
            totals[one] += _least(trial[one], forks[game])
    return totals[:-1] - totals[-1]


@njit(fastmath=True)
def _reaches(
    steps: np.ndarray, slots: np.ndarray, tried: np.ndarray, chances: np.ndarray, now: np.ndarray
) -> None:
    """Write into `now` how often each try goes one way."""
    _, plays, tries = tried.shape
    now[:] = 1
    for step in steps:
        kind = step >> plays
        for one in range(tries if step >= 0 else 0):
            total = np.float32(0)
            for play in range(plays):
                if step >> play & 1:
                    slot = slots[kind]
                    total += chances[kind, play] if slot < 0 else tried[slot, play, one]
            now[one] *= total


@njit(fastmath=True)
def _copy(source: np.ndarray, target: np.ndarray, paths: int) -> None:
    for path in range(paths):
        for hand in range(HANDS):
            target[path, hand] = source[path, hand]


@njit(fastmath=True)
def _least(made: np.ndarray, forks: np.ndarray) -> float:
    """What is left to me once each hand takes its best moves. It overwrites `made`."""
    for fork in range(len(forks)):
        before, first, end = forks[fork, 0], forks[fork, 1], forks[fork, 2]
        if not end:
            break
        for move in range(first + 1, end):
            for hand in range(HANDS):
                made[first, hand] = min(made[first, hand], made[move, hand])
        for hand in range(HANDS):
            made[before, hand] += made[first, hand]
    return made[0].sum()
