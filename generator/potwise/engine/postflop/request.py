"""What the solver is asked, in suits and pots that all equal games share, and what it answers."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from potwise.engine.cards import COMBOS, Cards
from potwise.engine.postflop.rounds import BettingRound, Fork, betting_rounds
from potwise.engine.postflop.subgame import Lock, Subgame
from potwise.engine.postflop.symmetry import (
    RENAMED_CARDS,
    renamed,
    standard_renaming,
    symmetries,
)
from potwise.engine.postflop.wagers import FIRST, LAST
from potwise.engine.ranges import Floats, Indexes, live_combos

VERSION = 2
"""Of the solver. It goes up with any change to its results, which a test holds it to."""

ByLeaf: TypeAlias = NDArray[np.float32]
"""(leaf of the first street, hand)."""


class Findings(NamedTuple):
    """Amounts are in starting pots, of which each player owns half."""

    values: tuple[float, float]
    gains: tuple[float, float]
    """What each player would add with a best response."""
    iterations: int
    reach: tuple[ByLeaf, ByLeaf]
    """How often each hand that is `held` gets to a leaf."""
    worth: tuple[ByLeaf, ByLeaf]
    """What each hand that is `valued` makes from a leaf on, summed over the other's reach."""


class Request:
    def __init__(self, game: Subgame, accuracy: float, locks: Sequence[Lock], every_combo: bool):
        self.game, self.accuracy, self.locks, self.every_combo = game, accuracy, locks, every_combo
        self.renaming = standard_renaming(game.board, np.array(game.weights))
        self.board: Cards = tuple(sorted(RENAMED_CARDS[self.renaming, game.board].tolist()))
        self.weights = renamed(np.array(game.weights), self.renaming)
        self.held = np.flatnonzero(self.weights[FIRST]), np.flatnonzero(self.weights[LAST])
        self.sample = game.sample if game.is_sampled else None

    @cached_property
    def valued(self) -> tuple[Indexes, Indexes]:
        live = np.flatnonzero(live_combos(self.board))
        return (live, live) if self.every_combo else self.held

    @cached_property
    def rounds(self) -> list[BettingRound]:
        return list(betting_rounds(self.game.wagers, self.game.start))

    @cached_property
    def symmetries(self) -> Indexes:
        tables = (table for _, _, table in self._first_locks)
        return symmetries(self.board, np.concatenate([self.weights, *tables]))

    @cached_property
    def key(self) -> str | None:
        """The same for all requests with the same answer. None if a later street is locked."""
        if any(street > self.game.street for lock in self.locks for street in lock.streets):
            return None
        named = VERSION, self.board, self.sample, self.accuracy, self.every_combo
        arrays: list[NDArray[np.generic]] = [self.weights.astype(np.float32)]
        for played in self.rounds:
            arrays += [*played.paths(FIRST), *played.paths(LAST), played.payoffs, played.ties]
        for player, place, table in self._first_locks:
            arrays += [np.array([player, place], np.int64), table]
        digest = hashlib.sha256(repr((named, [one.shape for one in arrays])).encode())
        for one in arrays:
            digest.update(one.tobytes())
        return digest.hexdigest()[:32]

    def locked(self, stage: int, dealt: Sequence[int]) -> Iterator[tuple[int, int, Floats]]:
        """Each player, fork and strategy that is held on a street, once `dealt` has come."""
        return iter(self._first_locks) if stage == 0 else self._ask_locks(stage, dealt)

    @cached_property
    def _first_locks(self) -> list[tuple[int, int, Floats]]:
        return list(self._ask_locks(0, ()))

    def _ask_locks(self, stage: int, dealt: Sequence[int]) -> Iterator[tuple[int, int, Floats]]:
        for lock in self.locks:
            if self.game.street + stage in (lock.streets or (self.game.street,)):
                board = self.game.board + tuple(
                    RENAMED_CARDS[self.renaming].argsort()[list(dealt)].tolist()
                )
                for place, fork in enumerate(self.rounds[stage].forks[lock.player]):
                    if (table := lock.policy(board, fork.node, fork.acts)) is not None:
                        yield lock.player, place, renamed(_checked(table, fork), self.renaming)


def _checked(table: Floats, fork: Fork) -> Floats:
    if table.shape != (len(fork.acts), len(COMBOS)) or not table.min() >= 0:
        raise ValueError(f"a policy must give each combo a chance for each of {fork.acts}")
    return table.astype(np.float64).round(6)
