"""Solving rivers, and reading what each hand does and makes at any point of one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from potwise.engine.errors import InputError
from potwise.engine.postflop import solve, solving
from potwise.engine.ranges import Floats, Indexes, Range
from potwise.engine.river.game import River
from potwise.engine.river.showdowns import Hands, showdowns
from potwise.engine.river.tree import FIRST, LAST, Line, as_acts, is_over

ACCURACY = 1e-4
"""In pots. At ten times this, one hand's profit can still be off by a few percent of the pot."""
FINEST = solving.FINEST


@dataclass(frozen=True, eq=False)
class Play:
    """Both players' plans on a river, as (move, combo). Amounts are in chips.

    The player to act after a line is `len(line) % 2`, and results for a decision have a row for
    each of `betting.choices(line)`.
    """

    river: River
    plans: tuple[Floats, Floats]

    def value(self, player: int) -> float:
        """What the player's whole range makes. The two values add up to the pot."""
        made = (self.plans[player] * self._payoffs[player]).sum(axis=0)
        return float(made @ self.river.weights[player]) / self.river.deals

    def best_value(self, player: int) -> float:
        """What the player's range would make with a best response to the other's plan."""
        _, (made,) = self.river.betting.moves[player].best_values(self._payoffs[player][None])
        return float(made @ self.river.weights[player]) / self.river.deals

    def combo_values(self, player: int) -> Floats:
        """What each combo makes on the whole river with its best play. NaN if it cannot be held."""
        _, (made,) = self.river.betting.moves[player].best_values(self._payoffs[player][None])
        met = Range(self.river.weights[1 - player]).unblocked()
        values: Floats = made / np.where((met > 1e-9) & (self.river.strengths > 0), met, np.nan)
        return values

    def range(self, player: int, line: Line = ()) -> Range:
        """The part of the player's range that plays its own moves of `line`."""
        weights = self.river.ranges[player].without(self.river.board).weights
        own = line[: len(line) - (len(line) % 2 == player)]
        if own:
            weights = weights * self.plans[player][self._move(own)].clip(0, 1)
        return Range(weights)

    def chance(self, line: Line) -> float:
        """How often the river is played along `line`."""
        first, last = (self.range(player, line) for player in (FIRST, LAST))
        whole = self.range(FIRST).weights @ self.range(LAST).unblocked()
        return float(first.weights @ last.unblocked() / whole)

    def frequencies(self, line: Line) -> Floats:
        """How often the range that gets here makes each choice."""
        chances = np.array([self.chance((*line, move)) for move in self._choices(line)])
        shares: Floats = chances / chances.sum()
        return shares

    def profits(self, line: Line) -> Floats:
        """What each choice makes with each combo, from here on and with the best play after it.

        It is NaN for a combo that clashes with the board, or with all that the other can hold.
        """
        player = len(line) % 2
        (values,), _ = self.river.betting.moves[player].best_values(self._payoffs[player][None])
        other = self.range(1 - player, line)
        met = other.unblocked()
        met = np.where((met > 1e-9 * other.combos) & (self.river.strengths > 0), met, np.nan)
        profits: Floats = values[self._moves(line)] * self.range(1 - player).combos / met
        return profits

    def strategy(self, line: Line) -> Floats:
        """How often each combo makes each choice. One outside the range makes the best."""
        plan = self.plans[len(line) % 2][self._moves(line)]
        profits = np.nan_to_num(self.profits(line))
        best = np.arange(len(plan))[:, None] == profits.argmax(axis=0)
        shares = np.where(plan.sum(axis=0) > 1e-6, plan, best)
        strategy: Floats = shares / shares.sum(axis=0)
        return strategy

    def _choices(self, line: Line) -> tuple[float, ...]:
        if line:
            self._move(line)
        if is_over(line):
            raise InputError("the hand is over after this line", field="line")
        return self.river.betting.choices(line)

    def _move(self, line: Line) -> int:
        paths = self.river.betting.paths[1 - len(line) % 2]
        if line not in paths:
            raise InputError("this line is not one of the river's", field="line")
        return paths[line]

    def _moves(self, line: Line) -> Indexes:
        return np.array([self._move((*line, move)) for move in self._choices(line)])

    @cached_property
    def _payoffs(self) -> tuple[Floats, Floats]:
        return self._payoffs_of(FIRST), self._payoffs_of(LAST)

    def _payoffs_of(self, player: int) -> Floats:
        """What each move brings each combo, in the range or not, before the player's next."""
        river, other = self.river, 1 - player
        live, held = river.live, river.hands[other]
        mine, theirs = (Hands(one[None], river.strengths[one][None]) for one in (live, held))
        payoffs = river.betting.payoffs(player) * river.betting.pot
        reach = (self.plans[other] * river.weights[other])[:, held]
        (sums,) = showdowns(mine, theirs, np.float64).sums(payoffs[None], reach[None])
        found = np.zeros_like(self.plans[player])
        found[: len(sums), live] = sums
        return found


@dataclass(frozen=True, eq=False)
class Equilibrium(Play):
    """A solved river. The true value is within twice `exploitability` of the value found."""

    exploitability: float
    """The mean of what the two players would gain by a best response."""
    iterations: int


def solve_river(river: River, accuracy: float = ACCURACY) -> Equilibrium:
    """The river, solved until it can be exploited for no more than `accuracy` of the pot.

    >>> from potwise.engine.cards import parse_cards
    >>> from potwise.engine.river import Betting
    >>> ranges = Range.of_hands(["AA", "44"]), Range.of_hands(["QQ"])
    >>> river = River(parse_cards("Kd8c7h3s2d"), ranges, Betting(pot=100, stack=100, bets=(1,)))
    >>> round(solve_river(river).value(FIRST))
    75
    """
    solved = solve(river.subgame, accuracy)

    def plan(player: int) -> Floats:
        held = [solved.range(player, as_acts(line)).weights for line in river.betting.paths[player]]
        whole = river.ranges[player].weights
        plan: Floats = np.array(held) / np.where(whole > 0, whole, 1)
        return plan

    return Equilibrium(river, (plan(FIRST), plan(LAST)), solved.exploitability, solved.iterations)


def solve_rivers(rivers: Sequence[River], accuracy: float = ACCURACY) -> list[Equilibrium]:
    return [solve_river(river, accuracy) for river in rivers]
