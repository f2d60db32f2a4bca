"""Exact results for any number of players, from every deal and every class of runout."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from potwise.engine.cards import COMBOS, DECK, Cards
from potwise.engine.equity.dealing import Deals, PlayerCombos, all_deals
from potwise.engine.equity.views import SHAPE_COUNT, SHAPE_OFFSUIT, Block, View, views
from potwise.engine.evaluator import Strengths
from potwise.engine.ranges import Floats, Indexes, sum_by

_MOST_WORK = 1_300_000_000  # In steps of about two nanoseconds. See `_work`.
_LARGEST_TABLE = 1 << 24  # Beyond this many possible keys, sorting replaces a table of them.
_CHUNK = 1 << 18  # Showdowns played in one step.


@cache
def payouts(players: int) -> Floats:
    """For each set of winners, a bit for each, every player's share, sole win and tie.

    >>> payouts(2)[0b11].tolist()
    [[0.5, 0.5], [0.0, 0.0], [1.0, 1.0]]
    """
    wins = np.arange(1 << players)[:, None] >> np.arange(players) & 1
    count = wins.sum(axis=1, keepdims=True)
    return np.stack([wins / count.clip(1), wins * (count == 1), wins * (count > 1)], axis=1)


def winners(strengths: Sequence[Strengths] | Strengths) -> NDArray[np.uint16]:
    """The set of players with the best strength, a bit for each. Players are the first axis."""
    best = strengths[0].copy()
    for strength in strengths[1:]:
        np.maximum(best, strength, out=best)
    sets = np.zeros(best.shape, dtype=np.uint16)
    for strength in strengths[::-1]:
        sets += sets
        sets += strength == best
    return sets


@dataclass(frozen=True)
class _Term:
    """The deals that a view tells apart, and which of them each real deal is in each suit."""

    view: View
    shapes: NDArray[np.int16]
    places: Sequence[NDArray[np.int32]]

    @classmethod
    def of(cls, view: View, deals: Deals) -> "_Term":
        by_suit, places = zip(*map(_distinct, view.shapes(deals.combos)), strict=True)
        shapes, merged = _distinct(np.concatenate(by_suit, axis=1))
        start = 0
        for suit_shapes, suit_places in zip(by_suit, places, strict=True):
            suit_places[:] = merged[start:][suit_places]
            start += suit_shapes.shape[1]
        return cls(view, shapes, places)

    def tally(self, weights: Floats) -> tuple[Floats, Floats]:
        """Runouts by set of winners over all deals, and the first player's share in each deal."""
        players, deals = self.shapes.shape
        present = np.unique(self.shapes)
        total, first_shares = np.zeros(1 << players), np.zeros(deals)
        for block in self.view.blocks:
            by_shape = [table.transpose(2, 0, 1).copy() for table in block.strengths(present)]
            step = max(1, _CHUNK // max(block.size, 1 << players))
            for start in range(0, deals, step):
                part = slice(start, start + step)
                shapes = self.shapes[:, part]
                counts = self._count(block, by_shape, shapes, present.searchsorted(shapes))
                total += weights[part] @ counts
                first_shares[part] += counts @ payouts(players)[:, 0, 0]
        return total, first_shares

    def _count(
        self, block: Block, by_shape: list[Strengths], shapes: NDArray[np.int16], rows: Indexes
    ) -> Floats:
        """By deal and set of winners, the view's part of a block's runouts."""
        players, deals = shapes.shape
        flush, plain = (table.take(rows, axis=0) for table in by_shape)
        ways = block.ways(SHAPE_OFFSUIT[:, shapes].sum(axis=1, dtype=np.int16)).T
        after, size = winners(flush), deals << players
        if not self.view.is_correction:
            cells = after[:, 0] + (np.arange(deals) << players)[:, None]
            return sum_by(cells, ways, size).reshape(deals, -1)
        before = winners(plain)
        changed = np.flatnonzero((after != before) & (flush.min(axis=0) > 0))
        moved = np.repeat(ways, len(block.suited), axis=0).take(changed).astype(np.float64)
        first_cells = changed // block.size << players
        gained, lost = (
            sum_by(first_cells + sets.take(changed), moved, size) for sets in (after, before)
        )
        return (gained - lost).reshape(deals, -1)


def enumerate_showdowns(
    seats: Sequence[PlayerCombos], board: Cards, dead: Cards
) -> tuple[Floats, Floats] | None:
    """The chance of each set of winners, and the equity of each combo of the first player.

    None if that would take more than a few seconds, judged from the size of the work alone.
    """
    deals = all_deals(seats)
    if deals is None:
        return None
    terms = _affordable_terms(deals, views(board, dead))
    if terms is None:
        return None
    total, first_shares = np.zeros(1 << len(seats)), np.zeros(len(COMBOS))
    for term in terms:
        count = term.shapes.shape[1]
        weights = np.sum([sum_by(places, deals.weights, count) for places in term.places], 0)
        term_total, shares = term.tally(weights)
        total += term_total
        for places in term.places:
            first_shares += sum_by(deals.combos[0], shares[places] * deals.weights, len(COMBOS))
    runouts = comb(len(DECK) - len(board) - len(dead) - 2 * len(seats), 5 - len(board))
    first_weights = sum_by(deals.combos[0], deals.weights, len(COMBOS))
    total = total.clip(0)  # Corrections can leave a rounding error below zero.
    with np.errstate(invalid="ignore"):
        return total / total.sum(), (first_shares / (first_weights * runouts)).clip(0, 1)


def _affordable_terms(deals: Deals, all_views: Sequence[View]) -> list[_Term] | None:
    """A term for each view, or None as soon as it is clear that they are too much work."""
    terms: list[_Term] = []
    for view in all_views:
        terms.append(_Term.of(view, deals))
        # The first view has no suits, so each of those to come tells at least as many deals apart.
        least = sum(_work(later, terms[0].shapes) for later in all_views[len(terms) :])
        if least + sum(_work(term.view, term.shapes) for term in terms) > _MOST_WORK:
            return None
    return terms


def _work(view: View, shapes: NDArray[np.int16]) -> int:
    """An estimate of the steps that it takes to tally these deals, fitted to timings."""
    players, deals = len(shapes), len(shapes[0])
    per_runout = players + (1 if view.is_correction else 5)
    per_block = 30 * players + (2 << players)
    return deals * sum(block.size * per_runout + per_block for block in view.blocks)


def _distinct(shapes: NDArray[np.int16]) -> tuple[NDArray[np.int16], NDArray[np.int32]]:
    """The different columns of `shapes`, and each column's place among them."""
    places, count = np.zeros(shapes.shape[1], dtype=np.int64), 1
    for row in shapes:
        if count * SHAPE_COUNT > _LARGEST_TABLE:
            places, count = _compact(places, count)
        occurs = np.zeros(SHAPE_COUNT, dtype=np.bool_)
        occurs[row] = True
        places *= occurs.sum()
        places += (occurs.cumsum(dtype=np.int16) - 1)[row]
        count *= int(occurs.sum())
    places, count = _compact(places, count)
    distinct = np.empty((len(shapes), count), dtype=np.int16)
    for target, row in zip(distinct, shapes, strict=True):
        target[places] = row
    return distinct, places.astype(np.int32)


def _compact(keys: Indexes, limit: int) -> tuple[Indexes, int]:
    """Keys below `limit` numbered again without gaps, and how many different ones there are."""
    if limit > _LARGEST_TABLE:
        distinct = np.unique(keys)
        return distinct.searchsorted(keys), len(distinct)
    occurs = np.zeros(limit, dtype=np.bool_)
    occurs[keys] = True
    places = occurs.cumsum(dtype=np.int32)
    return np.subtract(places[keys], 1, dtype=np.intp), int(places[-1])
