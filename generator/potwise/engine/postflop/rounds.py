"""The betting of a whole game, laid out street by street as the kernels take it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from potwise.engine.postflop.wagers import FIRST, FOLD, LAST, Act, Node, Wagers
from potwise.engine.ranges import Floats, Indexes


class Fork(NamedTuple):
    """A decision with more than one act. Its moves are numbered from `first`."""

    node: Node
    acts: tuple[Act, ...]
    before: int
    first: int


class Leaf(NamedTuple):
    """An end of a street's betting, and each player's last move on the way, or else its root."""

    node: Node
    paths: tuple[int, int]


@dataclass(frozen=True)
class BettingRound:
    """One street's betting, after each way of getting there."""

    wagers: Wagers
    roots: int
    """The ways of getting there. Each player's moves are numbered on from these."""
    forks: tuple[list[Fork], list[Fork]]
    leaves: list[Leaf]
    """Those that go on to the next street come first."""

    def moves(self, player: int) -> int:
        return sum(len(fork.acts) for fork in self.forks[player])

    @cached_property
    def onward(self) -> list[Node]:
        return [leaf.node for leaf in self.leaves if leaf.node.goes_on]

    @cached_property
    def payoffs(self) -> NDArray[np.float32]:
        """(player, loss or what a tie adds, leaf), in starting pots of which each owns half."""
        table = np.zeros((2, 2, len(self.leaves)))
        for place, (node, _) in enumerate(self.leaves):
            if not node.goes_on:
                pot = node.called_pot
                won = pot - self.wagers.rake.of(pot)
                table[:, 0, place] = -pot / 2
                if node.line[-1] == FOLD:
                    table[node.player, 0, place] += won
                else:
                    table[:, 1, place] = won / 2
        return self._in_pots(table)

    @cached_property
    def ties(self) -> NDArray[np.float32]:
        """What a tie would add at each leaf that goes on, were there no more betting."""
        pots = (node.called_pot for node in self.onward)
        return self._in_pots(np.array([(pot - self.wagers.rake.of(pot)) / 2 for pot in pots]))

    def paths(self, player: int) -> tuple[Indexes, Indexes]:
        """Each fork as (the path before it, its first move, its last + 1), and each leaf's path."""
        forks = [(one.before, one.first, one.first + len(one.acts)) for one in self.forks[player]]
        leaves = [leaf.paths[player] for leaf in self.leaves]
        return np.array(forks, np.int64).reshape(-1, 3), np.array(leaves, np.int64)

    def _in_pots(self, chips: Floats) -> NDArray[np.float32]:
        return (chips / self.wagers.pot).round(9).astype(np.float32)


def betting_rounds(wagers: Wagers, start: Node) -> Iterator[BettingRound]:
    starts = [start]
    while starts:
        yield (played := betting_round(wagers, starts))
        starts = [node.next_street() for node in played.onward]


def betting_round(wagers: Wagers, starts: Sequence[Node]) -> BettingRound:
    roots = len(starts)
    forks: tuple[list[Fork], list[Fork]] = [], []
    leaves: list[Leaf] = []
    free = [roots, roots]

    def grow(node: Node, paths: tuple[int, int]) -> None:
        if node.is_over:
            leaves.append(Leaf(node, paths))
        elif len(acts := wagers.acts(node)) == 1:
            grow(node.after(*acts), paths)
        else:
            player, first = node.player, free[node.player]
            forks[player].append(Fork(node, acts, paths[player], first))
            free[player] += len(acts)
            for move, act in enumerate(acts, first):
                grow(node.after(act), (paths[FIRST], move) if player else (move, paths[LAST]))

    for root, node in enumerate(starts):
        grow(node, (root, root))
    leaves.sort(key=lambda leaf: not leaf.node.goes_on)
    return BettingRound(wagers, roots, forks, leaves)
