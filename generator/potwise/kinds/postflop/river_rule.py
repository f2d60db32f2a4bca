"""A rule for the river that can be followed in the head, and what it loses.

`benchmarks/river_rules.py` searches for its numbers, and measures it on other rivers.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from potwise.engine.cards import Cards
from potwise.engine.equity import combo_equities
from potwise.engine.evaluator import strengths_on
from potwise.engine.hand_matchups import TINY
from potwise.engine.postflop import FIRST, LAST, Act, Lock, Node, Solution, Subgame
from potwise.engine.postflop.solving import losses
from potwise.engine.ranges import Floats


class Rule(NamedTuple):
    """Equities are against villain's range as the river starts."""

    size: float = 0.75  # in pots
    value: float = 0.8  # the equity that bets
    first_to_act: float = 0.75  # how often those bets, and their bluffs, are made out of position
    raises: float = 0.95
    folds: float = 0.15

    def lock(self, game: Subgame, player: int, step: float = 0) -> Lock:
        """The rule as a player follows it, who reads equity to the nearest `step`."""
        ranges = game.ranges[player], game.ranges[1 - player]
        equities = np.nan_to_num(combo_equities(*ranges, game.board))
        read = np.round(equities / step) * step if step else equities

        def policy(board: Cards, node: Node, acts: tuple[Act, ...]) -> Floats:
            held = game.weights[player]
            for place in range(player, len(node.line), 2):
                before = node._replace(line=node.line[:place])
                open_acts = game.wagers.acts(before)
                chances = self._chances(board, before, open_acts, read, held)
                held = held * chances[open_acts.index(node.line[place])]
            return self._chances(board, node, acts, read, held)

        return Lock(player, policy)

    def losses(self, solved: Solution, player: int, step: float = 0) -> tuple[float, float]:
        """In pots, what it gives up against the equilibrium, and against a best response."""
        pot = solved.game.wagers.pot
        to_equilibrium, to_best = losses(self.lock(solved.game, player, step), solved)
        return to_equilibrium / pot, to_best / pot

    def _chances(
        self, board: Cards, node: Node, acts: Sequence[Act], equities: Floats, held: Floats
    ) -> Floats:
        pot, (mine, theirs), strengths = node.pot, node.facing, strengths_on(board).astype(int)
        chances = np.zeros((len(acts), len(held)))
        if theirs:
            able = held * (equities >= self.folds - TINY)
            share = (pot + 2 * mine) / (pot + mine + theirs)
            raising = (equities >= self.raises - TINY).astype(float)
            going_on = np.maximum(raising, _top(strengths, able, share * able.sum()) * (able > 0))
            chances[:2] = 1 - going_on, going_on - raising
            chances[-1] += raising
        else:
            bet = min(acts[1:], key=lambda act: abs(act.to - self.size * pot), default=acts[0])
            value = (equities >= self.value - TINY).astype(float)
            bluffs = _top(-strengths, held * (1 - value), held @ value * bet.to / (pot + bet.to))
            bets = (value + (1 - value) * bluffs) * (1 if node.line else self.first_to_act)
            chances[0] = 1 - bets
            chances[acts.index(bet)] += bets
        return chances


def _top(strengths: ArrayLike, held: Floats, wanted: float) -> Floats:
    """How much of each combo is among the strongest `wanted` of a range. Equals share alike."""
    _, levels = np.unique(strengths, return_inverse=True)
    sizes = np.bincount(levels, held)
    above = sizes[::-1].cumsum()[::-1] - sizes
    return np.asarray(((wanted - above) / (sizes + TINY)).clip(0, 1)[levels])


def mean_losses(rule: Rule, rivers: Sequence[Solution], step: float = 0) -> tuple[float, float]:
    """Over the rivers and both positions."""
    found = [rule.losses(one, who, step) for one in rivers for who in (FIRST, LAST)]
    against_equilibrium, against_best = np.mean(found, axis=0).tolist()
    return against_equilibrium, against_best


RULE = Rule()
