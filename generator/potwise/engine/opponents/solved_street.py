"""A heads-up street of a real table at equilibrium, and as people play it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import isclose

import numpy as np

from potwise.engine.cards import Cards
from potwise.engine.hand_matchups import TINY
from potwise.engine.opponents.grades import grades_on
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.postflop_style import LARGE_BET, RAISE_SIZE, usual_sizes
from potwise.engine.opponents.strategy import Ranges, Strategy
from potwise.engine.opponents.tuning import TUNED, Tuning
from potwise.engine.postflop import (
    ALL_IN,
    SAMPLED,
    Act,
    Line,
    Lock,
    RaiseSize,
    SizeMenu,
    Solution,
    Subgame,
    Wagers,
    solve,
)
from potwise.engine.postflop.wagers import MOST_POTS
from potwise.engine.ranges import Floats, Range, sum_by
from potwise.engine.streets import Street
from potwise.engine.table import Table

RARE = 0.05
"""The equilibrium says little about a move that it makes with less of a range than this."""

_SAME_SIZE = 0.04  # a total this near to one of the game's is that one, but for whole chips
_ACCURACY = {Street.FLOP: 5e-3, Street.TURN: 4e-3, Street.RIVER: 1e-3}
_LEFT_OUT = 0.02
"""The share of a range, in its least likely hands, that is not worth the time to solve."""
_OFF_THE_CHART = 0.12
"""The same for the hands that seldom came to the flop. A river is quick, and keeps them."""
_LATER = {
    Street.FLOP: (SizeMenu((LARGE_BET,), ()),),
    Street.TURN: (SizeMenu((LARGE_BET,), (ALL_IN,)),),
    Street.RIVER: (),
}
"""The betting on the streets after the one that is solved."""


@dataclass(frozen=True, eq=False)
class SolvedStreet:
    """The equilibrium of one street, as a `Strategy`. It is solved when it is first asked."""

    start: Table
    board: Cards
    ranges: Ranges
    """As the street starts."""
    wagers: Wagers
    locks: Sequence[Lock] = ()

    @classmethod
    def of(
        cls, told: Table, board: Cards, ranges: Ranges, offered: Sequence[float] | None = None
    ) -> "SolvedStreet":
        """The street of `board`, with the sizes that were used on it at the `told` table.

        `offered` are the totals for the player who is then to act. As long as all sizes are the
        usual ones, every decision of the street shares one solve.
        """
        street = Street.of_board(len(board))
        start = street_start(told, street)
        wagers = usual_wagers(start, start.pot, start.effective_stack(start.live[0]))
        line = _line(told, street, wagers.stack)
        totals = None if offered is None else tuple(min(to, wagers.stack) for to in offered)
        if not _has(wagers, street, line, totals or ()):
            wagers = replace(wagers, line=line)
        if not _has(wagers, street, line, totals or ()):
            wagers = replace(wagers, offered=totals)
        return _shared(start, board, tuple(ranges[seat] for seat in start.live), wagers)

    @cached_property
    def solution(self) -> Solution:
        street = self.start.street
        first, last = (likely_part(self.ranges[seat], self.board) for seat in self.start.live)
        game = Subgame(self.board, (first, last), self.wagers, SAMPLED)
        return solve(game, _ACCURACY[street], self.locks, every_combo=True)

    def line_to(self, table: Table) -> Line:
        """The game's own line that leads to a table of this street, or to its end."""
        node = self.wagers.start(self.start.street)
        for act in _line(table, self.start.street, self.wagers.stack):
            node = node.after(nearest_act(self.wagers.acts(node), act))
        return node.line

    def mix(self, table: Table, board: Cards, ranges: Ranges, to: float = 0) -> Mix:
        line = self.line_to(table)
        acts, chances = self.solution.acts(line), self.solution.strategy(line)
        by_size = {act.to: row for act, row in zip(acts, chances, strict=True) if act.to}
        *folds, call = chances[: len(acts) - len(by_size)]
        raises = sum(by_size.values(), 0 * call)
        held = ranges[table.to_act or ""].weights
        usual = max(by_size, key=lambda size: by_size[size] @ held, default=0)
        return Mix(sum(folds, 0 * call), call, raises, usual, by_size)

    def has_a_rare_move(self, table: Table) -> bool:
        """Whether this street's line, up to `table`, has a move that is hardly ever made."""
        line = self.line_to(table)
        for count, act in enumerate(line):
            reached = self.solution.chance(line[:count])
            if self.solution.chance((*line[:count], act)) <= RARE * reached:
                return True
        return False


@dataclass(frozen=True)
class AsPeoplePlay:
    """Sound players keep near the equilibrium, but pick other hands for a part, or go by habit.

    So a move that the equilibrium never makes is read as the `habits` would make it.
    """

    equilibrium: Strategy
    habits: Strategy
    tuning: Tuning = TUNED

    def mix(self, table: Table, board: Cards, ranges: Ranges, to: float = 0) -> Mix:
        exact = self.equilibrium.mix(table, board, ranges, to)
        habit = self.habits.mix(table, board, ranges, to)
        grades, held = grades_on(board), ranges[table.to_act or ""].weights + TINY
        count, like, by_habit = grades.max() + 1, self.tuning.like_hands, self.tuning.by_habit

        def played(chances: Floats, habitual: Floats) -> Floats:
            means = sum_by(grades, held * chances, count) / (sum_by(grades, held, count) + TINY**2)
            near = (1 - like) * chances + like * means[grades]
            return np.asarray((1 - by_habit) * near + by_habit * habitual)

        sizes = exact.raises
        by_size = {size: played(one, habit.raise_ / len(sizes)) for size, one in sizes.items()}
        fold, call = played(exact.fold, habit.fold), played(exact.call, habit.call)
        return Mix(fold, call, played(exact.raise_, habit.raise_), exact.raise_to, by_size)


@lru_cache(maxsize=24)
def _shared(start: Table, board: Cards, ranges: tuple[Range, ...], wagers: Wagers) -> SolvedStreet:
    return SolvedStreet(start, board, dict(zip(start.live, ranges, strict=True)), wagers)


def street_start(table: Table, street: Street) -> Table:
    """The table before a street's first move."""
    return next((before for before, play in table.replay() if play.street is street), table)


def usual_wagers(start: Table, pot: float, stack: float) -> Wagers:
    """The usual bets in this table's whole chips, and one size of raise."""
    bets = tuple(total / pot for total in usual_sizes(start)) if not start.bet else ()
    now = SizeMenu(bets, (RaiseSize(pots=RAISE_SIZE),), start.street is not Street.FLOP)
    return Wagers(pot, min(stack, MOST_POTS * pot), (now, *_LATER[start.street]), start.rake)


def without_tails(ranges: Ranges, before_flop: Ranges, board: Cards) -> Ranges:
    """The part of each range that is worth solving, given what it was before the flop."""
    if Street.of_board(len(board)) is Street.RIVER:
        return ranges
    charted = {at: likely_part(before_flop[at], (), _OFF_THE_CHART).weights > 0 for at in ranges}
    left = {at: Range(hands.weights * charted[at]).without(board) for at, hands in ranges.items()}
    return {at: left[at] or hands for at, hands in ranges.items()}


def likely_part(hands: Range, board: Cards, left_out: float = _LEFT_OUT) -> Range:
    """A range without its least likely hands, in hundredths of its likeliest."""
    weights = hands.without(board).weights
    weights = (weights / weights.max()).round(2)
    levels, counts = np.unique(weights, return_counts=True)
    below = np.cumsum(levels * counts)
    return Range(weights * (weights >= levels[np.argmax(below > left_out * below[-1])]))


def nearest_act(acts: Sequence[Act], made: Act) -> Act:
    """A raise that a game does not have is its call."""
    same = [act for act in acts if act.move is made.move]
    return min(same, key=lambda act: abs(act.to - made.to)) if same else acts[-1]


def _line(table: Table, street: Street, stack: float) -> Line:
    plays = (play for play in table.history if play.street is street)
    return tuple(Act(play.move, min(play.to, stack) * play.move.is_aggressive) for play in plays)


def _has(wagers: Wagers, street: Street, line: Line, offered: Sequence[float]) -> bool:
    def is_among(total: float, acts: Sequence[Act]) -> bool:
        return any(isclose(act.to, total, rel_tol=_SAME_SIZE) for act in acts)

    node = wagers.start(street)
    for act in line:
        if not is_among(act.to, acts := wagers.acts(node)):
            return False
        node = node.after(nearest_act(acts, act))
    if not offered:
        return True
    totals = [act.to for act in wagers.acts(node) if act.to]
    return len(totals) == len(set(offered)) and all(
        is_among(to, wagers.acts(node)) for to in offered
    )
