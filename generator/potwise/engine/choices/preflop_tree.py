"""All that can follow a choice before the flop, valued for the 169 hands at once.

Villains play their styles. At each later turn of mine every hand takes its best choice.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np

from potwise.engine.choices.payoffs import Payoffs
from potwise.engine.choices.preflop_realisation import FITTED, FlopSeat, Weights
from potwise.engine.hand_matchups import EVERY_HAND, TINY, deals_and_wins, joint_equities
from potwise.engine.opponents.preflop_lines import is_shove_or_fold, usual_raise
from potwise.engine.opponents.preflop_style import PreflopStyle
from potwise.engine.ranges import HAND_SIZES, Floats
from potwise.engine.table import Table

_UNLIKELY = 0.004  # a line rarer than this, by a player who was not yet in, is left out
_CROWDED = 0.03  # in a pot that several have entered, a line rarer than this is simplified
_LIKELY = 0.25  # in a line rarer than this, nobody new comes in over a 3-bet


class VillainRange(NamedTuple):
    """A villain's range, and for each hand of mine the deals against it and my equity."""

    hands: Floats
    deals: Floats
    equities: Floats

    @classmethod
    def of(cls, hands: Floats) -> "VillainRange":
        deals, wins = deals_and_wins()
        dealt = deals @ hands + 2 * TINY
        return cls(hands, dealt, (wins @ hands + TINY) / dealt)


class Settled(NamedTuple):
    """All have folded to me, or I have folded."""

    profit: float

    def profits(self, weights: Weights) -> Floats:
        return self.profit * EVERY_HAND


class BettingOver(NamedTuple):
    """The betting before the flop is over, and I am in a pot or several."""

    lost: float
    won: Floats
    """What my equity adds to that."""
    equities: Floats
    flop: FlopSeat | None
    """None if nothing more depends on how the hand plays."""

    def profits(self, weights: Weights) -> Floats:
        share = self.flop.realisation(self.equities, weights) if self.flop else 1
        return self.lost + self.won * share


class TheirTurn(NamedTuple):
    branches: list[tuple[Floats, "TreePoint"]]
    """Each move's chance, for each hand of mine."""

    def profits(self, weights: Weights) -> Floats:
        total: Floats = np.add.reduce([c * node.profits(weights) for c, node in self.branches])
        return total


class MyTurn(NamedTuple):
    choices: list["TreePoint"]

    def profits(self, weights: Weights) -> Floats:
        best: Floats = np.maximum.reduce([node.profits(weights) for node in self.choices])
        return best


TreePoint: TypeAlias = Settled | BettingOver | TheirTurn | MyTurn


def profits(node: TreePoint) -> Floats:
    """The profit of each of the 169 hands."""
    return node.profits(FITTED)


@dataclass(frozen=True)
class Tree:
    payoffs: Payoffs
    styles: Mapping[str, PreflopStyle]
    realisation: float | None = None
    """A share of my equity to use in place of the model's."""

    def grow(
        self, table: Table, ranges: Mapping[str, VillainRange], chance: float = 1
    ) -> TreePoint:
        """What follows from a table that is reached by this chance."""
        if (seat := table.to_act) is None:
            return self._end(table, ranges)
        if seat == self.payoffs.seat:
            return self._my_turn(table, ranges, chance)
        is_in = table.player(seat).acted_at is not None or not table.to_call
        if not is_in and chance < (_LIKELY if table.raises > 1 else _UNLIKELY):
            return self.grow(table.fold(), ranges, chance)
        whole, mix = ranges[seat], self.styles[seat].mix(table)
        combos = whole.hands * HAND_SIZES
        branches, left, rest = [], 1.0, EVERY_HAND
        parts = {True: mix.raise_, False: mix.call}
        if _is_crowded(table) and chance * float(mix.raise_ @ combos / combos.sum()) < _CROWDED:
            parts = {False: mix.raise_ + mix.call}
            if chance < _CROWDED:  # only the likelier of going on and folding
                goes_on = parts[False] @ combos > combos.sum() / 2
                return self.grow(table.check_or_call() if goes_on else table.fold(), ranges, chance)
        for raises, part in parts.items():
            share = float(part @ combos / combos.sum())
            if share > 1e-4 and (is_in or chance * share > _UNLIKELY or chance > _LIKELY):
                held = VillainRange.of(whole.hands * part)
                after = table.raise_to(mix.raise_to) if raises else table.check_or_call()
                node = self.grow(after, {**ranges, seat: held}, chance * share)
                branches.append((held.deals / whole.deals, node))
                left, rest = left - share, rest - branches[-1][0]
        if left > 1e-9:
            after = table.fold() if table.to_call else table.check()
            branches.append((rest, self.grow(after, ranges, chance * left)))
        return TheirTurn(branches) if len(branches) > 1 else branches[0][1]

    def _my_turn(
        self, table: Table, ranges: Mapping[str, VillainRange], chance: float
    ) -> TreePoint:
        choices = [self.grow(table.check_or_call(), ranges, chance / 2)]
        if table.to_call:
            seat = self.payoffs.seat
            paid = self.payoffs.table.player(seat).stack - table.player(seat).stack
            is_cash = not self.payoffs.tournament.payouts
            choices.append(Settled(-paid if is_cash else self.payoffs.lose(table.fold())))
        if table.can_raise and (chance > _LIKELY or not _is_crowded(table)):
            size = usual_raise(table)
            size = table.max_raise if is_shove_or_fold(table, size) else size
            choices.append(self.grow(table.raise_to(size), ranges, chance / 4))
        return MyTurn(choices)

    def _end(self, end: Table, ranges: Mapping[str, VillainRange]) -> TreePoint:
        payoffs, seat = self.payoffs, self.payoffs.seat
        if not (rivals := payoffs.rivals(end)):
            return Settled(payoffs.win(end))
        lost = payoffs.lose(end)
        equities = joint_equities([ranges[rival].equities for rival in rivals])
        if not any(end.player(rival).paid < end.player(seat).paid for rival in rivals):
            won = (payoffs.win(end) - lost) * equities
        else:
            pots = [pot for pot in payoffs.pots(end) if seat in pot.seats]
            won = 0 * equities
            for pot, only in zip(pots, np.eye(len(pots)).tolist(), strict=True):
                against = joint_equities([ranges[s].equities for s in pot.seats if s != seat])
                won += (payoffs.showdown(end, only) - lost) * against
        flop = FlopSeat.at(end, seat, rivals)
        if flop.depth and self.realisation is not None:
            return BettingOver(lost, won * self.realisation, equities, None)
        return BettingOver(lost, won, equities, flop if flop.depth else None)


def _is_crowded(table: Table) -> bool:
    entered = {play.seat for play in table.history}
    return len(entered.intersection(table.live)) > 2 and len(table.live) > 3


Holding = VillainRange  # its released name
Node = TreePoint  # its released name
Showdown = BettingOver  # its released name
