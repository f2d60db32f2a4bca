"""A solved game: what each hand does and makes at any point of its first street."""

from dataclasses import replace
from functools import cached_property
from math import isclose

import numpy as np

from potwise.engine.cards import COMBOS, Card, Cards
from potwise.engine.errors import InputError
from potwise.engine.postflop.request import ByLeaf, Findings, Request
from potwise.engine.postflop.subgame import Subgame
from potwise.engine.postflop.symmetry import renamed_combos
from potwise.engine.postflop.wagers import FIRST, FOLD, LAST, Act, Line, Node, Wagers
from potwise.engine.ranges import Floats, Indexes, Range

NEAR_TIE = 1e-4
"""In pots. Choices this close are level, and the most passive of them counts as the best."""
_MET = 1e-5  # Of the other's range: with less left, a hand's figures are only rounding.
_PLAYED = 1e-6  # A hand that gets somewhere less often has no strategy of its own there.


class Solution:
    """Amounts are in chips. A result for a decision is (act, combo), in the order of `acts`."""

    def __init__(self, request: Request, found: Findings) -> None:
        self.game, self.iterations, self._request, self._found = (
            request.game,
            found.iterations,
            request,
            found,
        )

    @property
    def exploitability(self) -> float:
        """The mean of what the two players would gain by a best response, within their locks.

        Without rake, the true value is within twice that of the value found.
        """
        return sum(self._found.gains) / 2 * self._pot

    def value(self, player: int) -> float:
        """What the player's whole range makes. The two values add up to the pot, less the rake."""
        return (self._found.values[player] + 0.5) * self._pot

    def best_value(self, player: int) -> float:
        """What it would make with a best response to the other's strategy."""
        return self.value(player) + self._found.gains[player] * self._pot

    def node(self, line: Line) -> Node:
        """The end of `line`, whose amounts need be right only to six figures."""
        node = self.game.start
        for act in line:
            acts = () if node.is_over else self.game.wagers.acts(node)
            same = (a for a in acts if a.move == act.move and isclose(a.to, act.to, rel_tol=1e-6))
            if (found := next(same, None)) is None:
                raise InputError("this line is not one of the game's", field="line")
            node = node.after(found)
        return node

    def acts(self, line: Line) -> tuple[Act, ...]:
        """Those of the player to act after `line`, who is `len(line) % 2`."""
        if (node := self.node(line)).is_over:
            raise InputError("the betting is over after this line", field="line")
        return self.game.wagers.acts(node)

    def range(self, player: int, line: Line = ()) -> Range:
        """The part of the player's range that makes its own acts of `line`."""
        whole = self.game.ranges[player].without(self.game.board).weights
        plan = self._reach[player][self.node(line).line] / np.maximum(
            self.game.weights[player], 1e-9
        )
        return Range(whole * plan.clip(0, 1)) if line else Range(whole)

    def chance(self, line: Line) -> float:
        """How often the street is played along `line`."""
        line = self.node(line).line
        return float((self._reach[FIRST][line] * self._met(FIRST, line)).sum()) / self.game.deals

    def frequencies(self, line: Line) -> Floats:
        """How often the range that gets here makes each act."""
        chances = np.array([self.chance((*line, act)) for act in self.acts(line)])
        shares: Floats = chances / chances.sum()
        return shares

    def profits(self, line: Line) -> Floats:
        """What each act makes, counted from a fold, with the best play after it.

        It is NaN for a combo that clashes with the board or with all that the other can hold, and
        for one outside the range unless `every_combo` was asked for.
        """
        node, acts = self.node(line), self.acts(line)
        worth = np.array([self._worth[node.player][(*node.line, act)] for act in acts])
        profits = self._per_deal(worth, node.player, node.line) + node.facing[0]
        return np.where([[act == FOLD] for act in acts], 0 * np.abs(profits), profits)

    def combo_values(self, player: int) -> Floats:
        """What each combo makes on the whole game with its best play. NaN as in `profits`."""
        return self._per_deal(self._worth[player][()], player, ())

    def strategy(self, line: Line) -> Floats:
        """How often each combo makes each act. One that never gets here makes the best."""
        node, profits = self.node(line), np.nan_to_num(self.profits(line))
        reach = np.array([self._reach[node.player][(*node.line, act)] for act in self.acts(line)])
        best = (profits >= profits.max(axis=0) - NEAR_TIE * self._pot).argmax(axis=0)
        is_played = reach.sum(axis=0) > _PLAYED * self.game.weights[node.player]
        shares = np.where(is_played, reach, np.arange(len(reach))[:, None] == best)
        strategy: Floats = shares / shares.sum(axis=0)
        return strategy

    def policy(self, board: Cards, node: Node, acts: tuple[Act, ...]) -> Floats:
        """`strategy`, to lock a player to in a game with the same first street."""
        return self.strategy(node.line)

    def following(self, line: Line, card: Card) -> Subgame:
        """The next street's game, once `line` has ended this one and `card` has come."""
        if not (node := self.node(line)).goes_on:
            raise InputError("no card comes after this line", field="line")
        wagers, start = self.game.wagers, node.next_street()
        later = Wagers(start.pot, start.stack, wagers.menus[1:] or wagers.menus, wagers.rake)
        ranges = self.range(FIRST, line), self.range(LAST, line)
        return replace(self.game, board=(*self.game.board, card), ranges=ranges, wagers=later)

    @property
    def _pot(self) -> float:
        return self.game.wagers.pot

    def _met(self, player: int, line: Line) -> Floats:
        """The weight of the other's hands that each combo can meet."""
        return Range(self._reach[1 - player][line].clip(0, 1)).unblocked()

    def _per_deal(self, worth: Floats, player: int, line: Line) -> Floats:
        met, all_of_them = self._met(player, line), self._reach[1 - player][line].sum()
        return (worth / np.where(met > _MET * all_of_them, met, np.nan) + 0.5) * self._pot

    @cached_property
    def _reach(self) -> list[dict[Line, Floats]]:
        """For each player and line, the weight of each combo that gets there."""
        tables = zip(self._found.reach, self._request.held, strict=True)
        found = [self._by_line(table, combos, 0) for table, combos in tables]
        for node, after in self._last_first:
            for player, reach in enumerate(found):
                followed = after if player == node.player else after[:1]
                reach[node.line] = np.sum([reach[line] for line in followed], axis=0)
        return found

    @cached_property
    def _worth(self) -> list[dict[Line, Floats]]:
        """For each player and line, what each combo makes from there, summed over the other's."""
        tables = zip(self._found.worth, self._request.valued, strict=True)
        found = [self._by_line(table, combos, np.nan) for table, combos in tables]
        for node, after in self._last_first:
            for player, worth in enumerate(found):
                join = np.max if player == node.player else np.sum
                worth[node.line] = join([worth[line] for line in after], axis=0)
        return found

    @cached_property
    def _last_first(self) -> list[tuple[Node, list[Line]]]:
        """Each decision, with the lines that it leads to."""
        wagers = self.game.wagers
        decisions = [node for node in wagers.nodes(self.game.start) if not node.is_over]
        return [(one, [(*one.line, act) for act in wagers.acts(one)]) for one in decisions[::-1]]

    def _by_line(self, table: ByLeaf, combos: Indexes, others: float) -> dict[Line, Floats]:
        """Each leaf's row, for all the combos and in the game's own suits."""
        spread = np.full((len(table), len(COMBOS)), others, np.float64)
        spread[:, renamed_combos()[self._request.renaming].argsort()[combos]] = table
        leaves = self._request.rounds[0].leaves
        return {leaf.node.line: row for leaf, row in zip(leaves, spread, strict=True)}
