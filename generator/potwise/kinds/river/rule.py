"""A rule for the river that can be followed in the head, and what it loses.

`benchmarks/river_rules.py` searches for its numbers, and measures it on other rivers.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from potwise.engine.cards import COMBOS
from potwise.engine.equity import combo_equities
from potwise.engine.hand_matchups import TINY
from potwise.engine.ranges import Floats
from potwise.engine.river import FIRST, FOLD, LAST, Equilibrium, Line, River
from potwise.engine.river.equilibrium import Play
from potwise.engine.river.tree import facing


class Rule(NamedTuple):
    """Equities are against villain's range as the river starts."""

    size: float = 0.75  # in pots
    value: float = 0.8  # the equity that bets
    first_to_act: float = 0.75  # how often those bets, and their bluffs, are made out of position
    raises: float = 0.95
    folds: float = 0.15

    def plan(self, river: River, player: int, step: float = 0) -> Floats:
        """The chance of each of the player's moves with each combo, given a `step` of equity."""
        equities = np.nan_to_num(
            combo_equities(river.ranges[player], river.ranges[1 - player], river.board)
        )
        read = np.round(equities / step) * step if step else equities
        paths = river.betting.paths[player]
        plan = np.zeros((len(paths), len(COMBOS)))
        for line in sorted({path[:-1] for path in paths}, key=len):
            reach = plan[paths[line[:-1]]] if len(line) > 1 else np.ones(len(COMBOS))
            for move, chances in self._choices(river, line, read, reach * river.weights[player]):
                plan[paths[(*line, move)]] += reach * chances
        return plan

    def _choices(
        self, river: River, line: Line, equities: Floats, held: Floats
    ) -> Iterator[tuple[float, Floats]]:
        choices, pot, (mine, theirs) = river.betting.choices(line), river.betting.pot, facing(line)
        if not theirs:
            bet = min(choices[1:], key=lambda total: abs(total - self.size * pot), default=0.0)
            value = (equities >= self.value - TINY).astype(float)
            bluffs = _top(
                -river.strengths.astype(int), held * (1 - value), held @ value * bet / (pot + bet)
            )
            bets = (value + (1 - value) * bluffs) * (1 if line else self.first_to_act)
            yield from ((bet, bets), (0.0, 1 - bets))
            return
        able = held * (equities >= self.folds - TINY)
        share = (pot + 2 * mine) / (pot + mine + theirs)
        raising = (equities >= self.raises - TINY).astype(float)
        going_on = np.maximum(raising, _top(river.strengths, able, share * able.sum()) * (able > 0))
        yield from ((FOLD, 1 - going_on), (theirs, going_on - raising), (choices[-1], raising))


def _top(strengths: ArrayLike, held: Floats, wanted: float) -> Floats:
    """How much of each combo is among the strongest `wanted` of a range. Equals share alike."""
    _, levels = np.unique(strengths, return_inverse=True)
    sizes = np.bincount(levels, held)
    above = sizes[::-1].cumsum()[::-1] - sizes
    return np.asarray(((wanted - above) / (sizes + TINY)).clip(0, 1)[levels])


def losses(solved: Equilibrium, player: int, plan: Floats) -> tuple[float, float]:
    """In pots, what a plan gives up against the equilibrium, and against a best response."""
    plans = (plan, solved.plans[LAST]) if player == FIRST else (solved.plans[FIRST], plan)
    play, pot, due = Play(solved.river, plans), solved.river.betting.pot, solved.value(player)
    return (due - play.value(player)) / pot, (due - pot + play.best_value(1 - player)) / pot


def mean_losses(rule: Rule, rivers: Sequence[Equilibrium], step: float = 0) -> tuple[float, float]:
    """Over the rivers and both positions."""
    found = [
        losses(one, who, rule.plan(one.river, who, step)) for one in rivers for who in (FIRST, LAST)
    ]
    against_equilibrium, against_best = np.mean(found, axis=0).tolist()
    return against_equilibrium, against_best


RULE = Rule()
