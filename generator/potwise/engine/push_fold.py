"""The heads-up push-or-fold game: the small blind shoves or folds, the big blind calls or folds.

`stack` is the shorter stack in big blinds, before the blinds and each player's `ante` are posted.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TypeAlias

import numpy as np

from potwise.engine import betting, tables
from potwise.engine.all_in import call_profits
from potwise.engine.cards import HANDS
from potwise.engine.hand_matchups import hand_matchups
from potwise.engine.raising import Raise, against
from potwise.engine.ranges import COMBO_HAND, Floats, Range

StackSpan: TypeAlias = tuple[float, float]

CHART_STACKS = tuple(tenths / 10 for tenths in range(10, 201))
STORED_ANTES = (0.0, 0.1, 0.125)
"""The antes whose charts are in a table. Any other chart takes a solve for each stack."""
NARROW_GAP = 1.0

_PLACES = 6  # of a frequency: it drops the solver's noise and costs under 1e-6 big blinds


@dataclass(frozen=True)
class PushFoldRanges:
    """The two ranges, neither of which can be bettered against the other."""

    shove: Raise
    push: Range
    call: Range

    def push_profits(self) -> Floats:
        """What each combo makes by pushing instead of folding."""
        return self.shove.profits(self.call)

    def call_profits(self) -> Floats:
        """What each combo makes by calling a push instead of folding."""
        return call_profits(*self.shove.price, self.push)

    @cached_property
    def small_blind_profit(self) -> float:
        """What the small blind makes on a hand, its blind and ante counted."""
        posted = (self.shove.pot - self.shove.paid) / 2
        return float(np.mean(self.push.weights * self.push_profits())) - posted

    @cached_property
    def exploitability(self) -> float:
        """What the two players' best replies would gain together, in big blinds a hand."""
        pushing, calling = self.push_profits(), self.call_profits() * against(self.push).chances
        sides = ((pushing, self.push), (calling, self.call))
        return sum(float(np.mean(gains.clip(0) - gains * hands.weights)) for gains, hands in sides)


@lru_cache(maxsize=1024)
def equilibrium(stack: float, ante: float = 0) -> PushFoldRanges:
    """The solution of the game. A player whom the blind puts all-in plays every hand.

    >>> round(equilibrium(10).push.combos / 1326, 3)
    0.583
    """
    if ante in STORED_ANTES and stack in CHART_STACKS:
        frequencies = chart_frequencies(ante)[CHART_STACKS.index(stack)]
    else:
        frequencies = solve(stack, ante)
    push, call = (Range(side[COMBO_HAND]) for side in frequencies)
    return PushFoldRanges(Raise.all_in(stack, ante), push, call)


def solve(stack: float, ante: float = 0) -> Floats:
    """How often each of the `HANDS` pushes (first row) and calls (second), by linear programming.

    The small blind picks its pushes to win most against the best reply: the pot for each push,
    less what each of the big blind's hands takes back by calling, which is at least nothing.
    The calling frequencies are the dual values of those constraints.
    """
    from scipy.optimize import linprog

    shove = Raise.all_in(stack, ante)
    deals, equities = hand_matchups()
    bets = np.full_like(equities, shove.bet)
    taken_back = deals * (shove.pot - betting.called_profit(shove.pot, bets, equities, shove.paid))
    count = len(HANDS)
    scale = 1000 * shove.pot  # keeps the solver's tolerances in proportion at any stack
    result = linprog(
        np.concatenate([-deals.sum(axis=1) * shove.pot / scale, np.ones(count)]),
        A_ub=np.hstack([taken_back.T / scale, -np.eye(count)]),
        b_ub=np.zeros(count),
        bounds=[(0, 1)] * count + [(0, None)] * count,
        method="highs-ds",
        options={"presolve": False},
    )
    if result.x is None or not result.success:
        raise ArithmeticError(f"no equilibrium was found at {stack} big blinds: {result.message}")
    return np.stack([result.x[:count], -result.ineqlin.marginals]).round(_PLACES).clip(0, 1)


@lru_cache(maxsize=32)
def chart_frequencies(ante: float = 0) -> Floats:
    """What `solve` gives at each of the `CHART_STACKS`."""
    if ante in STORED_ANTES:
        return np.asarray(tables.load("push_fold")["frequencies"][STORED_ANTES.index(ante)])
    return solve_chart(ante)


def solve_chart(ante: float) -> Floats:
    """`chart_frequencies` worked out afresh."""
    return np.stack([solve(stack, ante) for stack in CHART_STACKS])


def stack_spans(frequencies: Floats) -> list[StackSpan]:
    """The runs of `CHART_STACKS` at which a hand is played at least half of the time.

    >>> stack_spans(chart_frequencies()[:, 0, HANDS.index("AA")])
    [(1.0, 20.0)]
    """
    played = dict(zip(CHART_STACKS, (frequencies >= 0.5).tolist(), strict=True))
    runs = (list(stacks) for plays, stacks in groupby(played, played.get) if plays)
    return [(run[0], run[-1]) for run in runs]


def close_narrow_gaps(spans: Sequence[StackSpan]) -> list[StackSpan]:
    """Spans as a chart shows them. A hand that flickers between the two moves is all but a tie.

    >>> close_narrow_gaps([(1.0, 2.3), (5.1, 5.2), (5.7, 5.7), (6.1, 7.1)])
    [(1.0, 2.3), (5.1, 7.1)]
    """
    closed: list[StackSpan] = []
    for low, high in spans:
        is_near = bool(closed) and round(low - closed[-1][1], 1) <= NARROW_GAP
        closed.append((closed.pop()[0] if is_near else low, high))
    return closed


Equilibrium = PushFoldRanges  # its released name
Span = StackSpan  # its released name
