"""How good a hand looks to its owner: what it counts as on its board, with its draw."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import Cards
from potwise.engine.holdings import holds, pair_ranks
from potwise.engine.odds import hit_chance
from potwise.engine.ranges import Flags, Floats, Indexes, Range, sum_by
from potwise.engine.step_down import Draw, Rung, as_named, stepped_down
from potwise.engine.streets import Street

__all__ = ["Draw", "Graded", "Rung", "grade_combos", "graded", "grades", "grades_on"]

_OUTS = (0, 1, 4, 8, 9, 15)  # by `Draw`


@cache
def grades(street: Street) -> Indexes:
    """The rungs (first row) and draws (second) of a street's grades, from worst to best.

    For the order, a rung is worth a tenth of the pot, and a draw wins the rest when it hits.
    """
    draws = [Draw.NONE] if street is Street.RIVER else list(Draw)
    if street is Street.TURN:
        draws.remove(Draw.BACKDOOR)
    ranked = sorted(
        (rung / 10 + (1 - rung / 10) * _hits(draw, street), rung, draw)
        for rung, draw in product(Rung, draws)
        if rung < Rung.TWO_PAIR or not draw
    )
    return np.array([grade[1:] for grade in sorted(ranked, key=_is_strong)]).T


def _hits(draw: Draw, street: Street) -> float:
    return hit_chance(_OUTS[draw], street.unseen, street.cards_to_come) if draw else 0


def _is_strong(grade: tuple[float, Rung, Draw]) -> bool:
    return grade[1] >= Rung.TWO_PAIR


@lru_cache(maxsize=64)
def grades_on(board: Cards) -> Indexes:
    """Each combo's place among its street's `grades`. A combo that clashes has any place."""
    places: Indexes = _places(Street.of_board(len(board)))[stepped_down(board)]
    places.flags.writeable = False
    return places


def grade_combos(boards: Indexes, combos: Indexes) -> Indexes:
    """The same for some combos (columns) on each of several boards of one street (rows)."""
    return np.array([grades_on(tuple(board))[combos] for board in boards.tolist()])


@cache
def _places(street: Street) -> Indexes:
    rungs, draws = grades(street)
    places = np.zeros((len(Rung), len(Draw)), dtype=np.intp)
    places[rungs[draws == 0]] = np.flatnonzero(draws == 0)[:, None]
    places[rungs, draws] = np.arange(len(rungs))
    return places


class Graded(NamedTuple):
    """The combos on a board in groups that a profile cannot tell apart, from worst to best."""

    board: Cards
    groups: Indexes
    """Each combo's group."""
    examples: Indexes
    """A combo of each group."""

    def mass(self, hands: Range) -> Floats:
        """A range's weight in each group."""
        return sum_by(self.groups, hands.without(self.board).weights, len(self.examples))

    def holds(self, holding: str) -> Flags:
        return holds(holding, self.board)[self.examples]

    @property
    def rungs(self) -> Indexes:
        return stepped_down(self.board).rungs[self.examples]


@lru_cache(maxsize=64)
def graded(board: Cards, holdings: tuple[str, ...] = ()) -> Graded:
    """Groups within which the grade, the pair and each of `holdings` are the same."""
    named = as_named(board)
    keys = grades_on(board) * 16 + pair_ranks(board)
    keys = (keys * len(Rung) + named.rungs) * len(Draw) + named.draws
    for holding in holdings:
        keys = 2 * keys + holds(holding, board)
        if keys.max() > 1 << 61:
            keys = np.unique(keys, return_inverse=True)[1]
    _, examples, groups = np.unique(keys, return_index=True, return_inverse=True)
    return Graded(board, groups, examples)
