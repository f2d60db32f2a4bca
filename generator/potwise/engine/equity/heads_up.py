"""Exact results of every combo of one player against every combo of another."""

from dataclasses import dataclass
from functools import cache
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from potwise.engine import tables
from potwise.engine.cards import COMBOS, DECK, Cards
from potwise.engine.equity.dealing import require_cards_to_come
from potwise.engine.equity.views import SHAPE_COUNT, SHAPE_OFFSUIT, Block, View, views
from potwise.engine.evaluator import STRONGEST, Strengths, all_boards, evaluate_combos
from potwise.engine.ranges import COMBO_MASKS, Flags, Floats, Indexes, Range, live_combos

Counts: TypeAlias = NDArray[np.int32]

_CACHE_SIZE = 1 << 19  # Comparisons made in one step: few enough to stay in the processor's cache.


@dataclass(frozen=True)
class Matchups:
    """By hero's combo and villain's, the runouts that hero wins and loses; 0 where they clash."""

    wins: Counts
    losses: Counts
    possible: Flags
    runouts: int

    def against(self, weights: Floats) -> Floats:
        """The runouts that each of hero's combos wins, loses and ties, by villain's weights."""
        ties = self.possible * np.int32(self.runouts) - self.wins - self.losses
        return np.stack(
            [np.einsum("hv,v->h", counts, weights) for counts in (self.wins, self.losses, ties)]
        )


def matchups(heroes: Indexes, villains: Indexes, board: Cards, dead: Cards) -> Matchups:
    """Play out two lists of combos, none of which holds a known card."""
    if len(heroes) > len(villains):  # numpy is quickest with the longer list on the last axis.
        other = matchups(villains, heroes, board, dead)
        return Matchups(other.losses.T, other.wins.T, other.possible.T, other.runouts)
    if len(board) > 3:
        wins, losses = _count_by_card(heroes, villains, board, dead)
    elif board or dead:
        wins, losses = _count_by_class(heroes, villains, board, dead)
    else:
        wins, losses = (_pick(table, heroes, villains) for table in _preflop_results())
    possible = (COMBO_MASKS[heroes, None] & COMBO_MASKS[villains]) == 0
    wins *= possible
    losses *= possible
    runouts = comb(len(DECK) - len(board) - len(dead) - 4, 5 - len(board))
    return Matchups(wins, losses, possible, runouts)


def _count_by_card(heroes: Indexes, villains: Indexes, board: Cards, dead: Cards) -> Counts:
    """Wins and losses from the turn on, where runouts are too few to be worth sorting."""
    boards = all_boards(board, dead)
    strengths = evaluate_combos(np.concatenate([heroes, villains]), boards[:, None])
    hero, villain = strengths[..., : len(heroes), None], strengths[..., None, len(heroes) :]
    return np.stack([_wins(hero, villain), _wins(villain, hero)], dtype=np.int32)


def _count_by_class(heroes: Indexes, villains: Indexes, board: Cards, dead: Cards) -> Counts:
    """Wins and losses as a sum over the views of the deck."""
    results = np.zeros((2, len(heroes), len(villains)), dtype=np.int32)
    for view in views(board, dead):
        row_shapes, rows = _renumber(*view.shapes(heroes))
        column_shapes, columns = _renumber(*view.shapes(villains))
        by_shape = shape_results(view, row_shapes, column_shapes)
        for row, column in zip(rows, columns, strict=True):
            results += _pick(by_shape, row, column)
    return results


def shape_results(view: View, rows: Indexes, columns: Indexes) -> Counts:
    """A view's part of the runouts that each shape in `rows` wins and loses against `columns`."""
    mirrored = np.array_equal(rows, columns)
    results = np.zeros((2, len(rows), len(columns)), dtype=np.int32)
    wanted = results[:1] if mirrored else results
    for block in view.blocks:
        flush, plain = block.strengths(np.concatenate([rows, columns]))
        stacked = np.stack([flush, plain], axis=1) if view.is_correction else plain[:, None]
        heroes, villains = np.split(stacked, [len(rows)], axis=-1)
        # A correction is zero between two shapes that make no flush.
        top, left = (block.flushless(some) * view.is_correction for some in (rows, columns))
        for down, across in (np.s_[top:, :], np.s_[:top, left:]):
            if (part := wanted[:, down, across]).size:
                held = SHAPE_OFFSUIT[:, rows[down], None] + SHAPE_OFFSUIT[:, None, columns[across]]
                _add_block(part, block, held, heroes[..., down, None], villains[..., None, across])
    if mirrored:
        results[1] = results[0].T
    return results


def _add_block(
    results: Counts, block: Block, held: NDArray[np.int16], hero: Strengths, villain: Strengths
) -> None:
    """Add a block's wins to the first of `results`, and its losses to the second if there is one.

    Strengths are by row, table, column, hero's shape and villain's. A second table is subtracted.
    """
    step = max(1, _CACHE_SIZE // (results[0].size * len(block.suited)))
    for start in range(0, len(block.offsuit), step):
        part = slice(start, start + step)
        ways = block.ways(held.reshape(len(held), -1), part).reshape(-1, *held.shape[1:])
        for result, sides in zip(results, ((hero, villain), (villain, hero)), strict=False):
            counts, *plain = _wins(*(side[:, :, part] for side in sides))
            result += ((counts - sum(plain)) * ways).sum(axis=0, dtype=np.int32)


def _wins(winner: Strengths, loser: Strengths) -> NDArray[np.int16]:
    """How often, along the first axis, `winner` is the stronger. A strength of 0 is not there."""
    loser = np.where(loser == 0, STRONGEST, loser)
    counts = np.zeros(np.broadcast_shapes(winner.shape, loser.shape)[1:], dtype=np.int16)
    step = min(max(1, 2 * _CACHE_SIZE // counts.size), 255)  # A sum of 255 flags fits in a byte.
    for start in range(0, len(winner), step):
        beats = winner[start : start + step] > loser[start : start + step]
        counts += beats.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return counts


def _renumber(*shapes: NDArray[np.int16]) -> tuple[Indexes, list[NDArray[np.int16]]]:
    """The shapes that occur, and the lists again as places among those."""
    occurs = np.zeros(SHAPE_COUNT, dtype=np.bool_)
    for some in shapes:
        occurs[some] = True
    places = occurs.cumsum(dtype=np.int16) - 1
    return np.flatnonzero(occurs), [places.take(some) for some in shapes]


def _pick(counts: Counts, rows: NDArray[np.integer], columns: NDArray[np.integer]) -> Counts:
    """Some rows and columns of the last two axes, by way of the smaller array."""
    if len(rows) < counts.shape[-2]:
        return counts.take(rows, axis=-2).take(columns, axis=-1)
    return counts.take(columns, axis=-1).take(rows, axis=-2)


@cache
def _preflop_results() -> tuple[Counts, Counts]:
    """The wins and losses of all combos with no card known, from the stored wins by shape."""
    wins = np.zeros((len(COMBOS), len(COMBOS)), dtype=np.int32)
    for view in views((), ()):
        by_shape = tables.load("preflop")["flushes" if view.is_correction else "ranks"]
        for shapes in view.shapes(np.arange(len(COMBOS))):
            wins += _pick(by_shape, shapes, shapes)
    return wins, wins.T.copy()


class BoardSweep:
    """Every combo against every other on one board, worked out once for use with many ranges.

    >>> from potwise.engine.cards import combo_index, parse_cards
    >>> sweep = BoardSweep(parse_cards("KdTd3s"))
    >>> equities = sweep.combo_equities(Range.of_hands(["AA"]))
    >>> round(float(equities[combo_index(*parse_cards("KsKh"))]), 2)
    0.88
    """

    def __init__(self, board: Cards = (), dead: Cards = ()) -> None:
        require_cards_to_come(2, board, dead)
        self._live = np.flatnonzero(live_combos(board + dead))
        played = matchups(self._live, self._live, board, dead)
        self._possible = played.possible.astype(np.float64)
        self._equities = (played.wins - played.losses) / (2 * played.runouts)
        self._equities += self._possible / 2

    def combo_equities(self, villain: Range) -> Floats:
        """Each combo's equity against `villain`, and NaN where no deal is possible."""
        weights = villain.weights[self._live]
        equities = np.full(len(COMBOS), np.nan)
        with np.errstate(invalid="ignore"):
            equities[self._live] = (self._equities @ weights) / (self._possible @ weights)
        return equities

    def matrix(self) -> Floats:
        """The equity of each combo (row) against each other, and NaN where cards clash."""
        matrix = np.full((len(COMBOS), len(COMBOS)), np.nan)
        matrix[np.ix_(self._live, self._live)] = np.where(self._possible, self._equities, np.nan)
        return matrix


@cache
def preflop_matchups() -> Floats:
    """The read-only preflop equity of each combo (row) against each other; NaN if they clash."""
    matrix = BoardSweep().matrix()
    matrix.flags.writeable = False
    return matrix
