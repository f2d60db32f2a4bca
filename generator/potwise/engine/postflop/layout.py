"""A game's betting, boards and hands, as the arrays that the kernels work on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import prod

import numpy as np
from numpy.typing import NDArray

from potwise.engine.cards import DECK
from potwise.engine.equity.heads_up import matchups
from potwise.engine.evaluator import evaluate_combos
from potwise.engine.postflop import kernels
from potwise.engine.postflop.chance import Boards
from potwise.engine.postflop.hand_order import HandOrder, starts_of
from potwise.engine.postflop.hand_sums import LOOKS, add_showdowns, link_hands
from potwise.engine.postflop.kernels import Ends, Scratch, Singles, Stages, StageSide, Worker
from potwise.engine.postflop.lanes import WIDTH, Rows
from potwise.engine.postflop.rounds import BettingRound
from potwise.engine.ranges import Floats, Indexes

_CACHE_LINE = 64
_NO_BIAS = np.zeros((0, 0), np.float32)


def rows(*shape: int) -> Rows:
    """Zeros, with each row in a cache line of its own."""
    size = prod(shape) * WIDTH
    spare = np.zeros(size + WIDTH, np.float32)
    skipped = -spare.__array_interface__["data"][0] % _CACHE_LINE // spare.itemsize
    return spare[skipped : skipped + size].reshape(*shape, WIDTH)


def whole_rows(count: int) -> int:
    return -(-count // WIDTH)


def in_rows(amounts: NDArray[np.float32]) -> Rows:
    """From (kind, leaf) to (group, kind, lane)."""
    kinds, leaves = amounts.shape
    filled = np.zeros((kinds, whole_rows(leaves), WIDTH), np.float32)
    filled.reshape(kinds, -1)[:, :leaves] = amounts
    return np.ascontiguousarray(filled.swapaxes(0, 1))


@dataclass(frozen=True)
class Layout:
    rounds: Sequence[BettingRound]
    boards: Sequence[Boards]
    symmetries: Indexes
    is_sampled: bool
    most_hands: int

    @property
    def nobody(self) -> int:
        """The place that stands for no hand, after the last block."""
        return whole_rows(self.most_hands) * WIDTH

    def orders(self, combos: Indexes) -> list[HandOrder]:
        return [HandOrder(combos, boards) for boards in self.boards]

    def sides(
        self, player: int, mine: Sequence[HandOrder], theirs: Sequence[HandOrder], learns: bool
    ) -> list[StageSide]:
        """A player's part of each stage. One that only responds needs no room to learn."""
        before = [mine[0].number] + [
            last.places[order.boards.parents[order.board], order.number]
            for last, order in pairwise(mine)
        ]
        stages = zip(self.rounds, mine, theirs, before, strict=True)
        return [self._side(player, *stage, learns) for stage in stages]

    def _side(
        self,
        player: int,
        played: BettingRound,
        mine: HandOrder,
        theirs: HandOrder,
        before: NDArray[np.integer],
        learns: bool,
    ) -> StageSide:
        roots, (forks, ends) = whole_rows(played.roots) * WIDTH, played.paths(player)
        decisions = np.zeros((len(forks), 4), np.intp)
        leaves = np.zeros(whole_rows(len(ends)) * WIDTH, np.uint32)
        for laid, paths in ((decisions[:, :3], forks), (leaves[: len(ends)], ends)):
            laid[:] = paths + (paths >= played.roots) * (roots - played.roots)

        blocks = starts_of(-(-mine.counts // WIDTH))
        sources = np.full(blocks[-1] * WIDTH, self.nobody, np.uint16)
        sources[blocks[mine.board] * WIDTH + mine.place] = before
        links = np.zeros((len(theirs.number), 2), np.uint16)
        looks = np.zeros((len(mine.number), LOOKS), np.uint16)
        same = theirs.places[mine.board, theirs.numbers[mine.combos][mine.number]]
        last = np.zeros(len(DECK), np.uint16)
        link_hands(mine.ranked, theirs.ranked, same, links, looks, last)

        is_mirrored = played.onward and len(self.symmetries) > 1
        twins, shares = mine.twins(self.symmetries) if is_mirrored else ((), ())
        held, moves = int(blocks[-1]) * learns, played.moves(player)
        return StageSide(
            roots,
            decisions,
            leaves,
            in_rows(played.payoffs[player]),
            mine.ranked.starts,
            blocks,
            sources,
            links,
            looks,
            np.array(twins, np.uint16),
            np.array(shares, np.float32),
            rows(held, moves),
            rows(held, moves - len(forks)),
        )

    def stages(
        self,
        mine: Sequence[StageSide],
        theirs: Sequence[StageSide],
        weights: tuple[Floats, Floats],
        bias: Singles,
    ) -> Stages:
        """`weights` are those of my hands, and of the other's."""
        start, ties = self._ends(1), self.rounds[0].ties
        for ends, held in zip((start.mine, start.theirs), weights, strict=True):
            ends[0, : len(held), 0] = held
        chances = [one.chances.astype(np.float32) for one in self.boards]
        chances += [np.zeros(0, np.float32)] * 2
        parents = self.boards[-1].parents
        return Stages(
            (mine[0], mine[min(1, len(mine) - 1)], mine[-1]),
            (theirs[0], theirs[min(1, len(mine) - 1)], theirs[-1]),
            (chances[0], chances[1], chances[2]),
            parents.searchsorted(np.arange(len(chances[1]) + 1)),
            start,
            self._ends(len(self.rounds[0].leaves)),
            self._parts,
            np.zeros(kernels.PARTS + 1),
            bias,
            in_rows(ties[None]) if bias.size else rows(0, 1),
        )

    def by_leaf(self, ends: Rows, side: StageSide) -> NDArray[np.float32]:
        """The first stage's amounts as (leaf, hand), with the hands back in their own order."""
        places = side.sources[: side.hand_starts[1]].argsort()
        turned = ends[:, places].swapaxes(1, 2).reshape(-1, len(places))
        return turned[: len(self.rounds[0].leaves)]

    def worker(self) -> Worker:
        paths = max(one.roots + WIDTH + one.moves(who) for one in self.rounds for who in (0, 1))
        later = [self._ends(len(one.leaves)) for one in self.rounds[1:]]
        if later:  # Nothing reads the last stage's reach once it is paid, and the cache is small.
            later[-1] = later[-1]._replace(values=later[-1].theirs)
        second, third, *_ = later + [self._ends(0)] * 2
        return Worker(
            second, third, Scratch(rows(paths), rows(3 * self.most_hands + 1), rows(WIDTH))
        )

    def bias(self, mine: Indexes, theirs: Indexes) -> Singles:
        """(theirs, mine): my wins less my losses on all runouts, less the same on the sample.

        Adding it back gives every hand its true equity, and makes all-ins on the flop exact.
        """
        if not self.is_sampled:
            return _NO_BIAS
        flop, turns, rivers = self.boards
        exact = matchups(theirs, mine, tuple(flop.cards[0].tolist()), ())
        total = np.ascontiguousarray((exact.losses - exact.wins) / exact.runouts, np.float32)
        first, second = (evaluate_combos(one, rivers.cards[:, None]) for one in (theirs, mine))
        chances = -turns.chances[rivers.parents] * rivers.chances
        add_showdowns(first, second, chances.astype(np.float32), total)
        total *= exact.possible
        return total

    @cached_property
    def _parts(self) -> Rows:
        """A pass leaves them empty, so all passes share them."""
        return rows(kernels.PARTS, whole_rows(len(self.rounds[0].onward)), self.nobody + 1)

    def _ends(self, leaves: int) -> Ends:
        return Ends(*rows(len(Ends._fields), whole_rows(leaves), self.nobody + 1))
