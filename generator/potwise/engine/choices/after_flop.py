"""Every choice after the flop, priced against villains who play their styles.

The rest of this street is played out, and at each later turn I take my best choice. Later streets
are valued by `runouts`.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from potwise.engine.choices.pot_shares import pot_share
from potwise.engine.choices.priced import FOLD, Option, Priced
from potwise.engine.choices.runouts import Runouts, realisation
from potwise.engine.choices.situation import Situation, in_any_amounts
from potwise.engine.choices.stated import against_stated, has_betting_to_come, pot_equities
from potwise.engine.hand_matchups import TINY
from potwise.engine.opponents.postflop_style import (
    LARGE_BET,
    RAISE_SIZE,
    SMALL_BET,
    usual_sizes,
    usual_total,
)
from potwise.engine.ranges import Floats, Range, live_combos
from potwise.engine.table import Move, Table

__all__ = ["LARGE_BET", "SMALL_BET", "price", "usual_sizes"]

_RARE = 0.004  # in a line rarer than this, a villain makes only their likeliest move
_ERROR = 0.025  # of the pot after a call
_ERROR_OF_PROFIT = 0.03
_ERROR_OF_FOLDS = 0.03  # to a raise, which a bluff stands or falls by


class _Worth(NamedTuple):
    profit: float
    uncalled: float = 0  # how often all fold at once
    won: float = 0  # my equity at a showdown, times its chance


def price(situation: Situation) -> Priced:
    """Fold and call, or check; then the bets or raises."""
    table, street = in_any_amounts(situation.table), _Street(situation)
    stated = against_stated(
        replace(situation, sizes=(), extra_sizes=()), street.realisation, street.equities
    )
    ranges = {seat: villain.range.weights for seat, villain in situation.villains.items()}
    passive = stated.passive
    if (waited := table.check_or_call()).to_act is not None:
        passive = replace(passive, profit=street.worth(waited, ranges, 1).profit)
    options = [FOLD, passive] if table.to_call else [passive]
    for to in situation.sizes_or(usual_sizes(situation.table)):
        profit, folds, won = street.worth(table.raise_to(to), ranges, 1)
        equity = won / (1 - folds) if folds < 1 - 1e-9 else None
        options.append(Option(Move.RAISE if table.bet else Move.BET, profit, to, folds, equity))
    pot = situation.payoffs.price.winnable * situation.payoffs.per_chip
    best = max(options, key=lambda option: option.profit)
    tolerance = _ERROR * pot + _ERROR_OF_PROFIT * max(0, best.profit)
    if best.move is Move.RAISE and (best.equity or 0) < 0.5:
        tolerance += _ERROR_OF_FOLDS * (table.pot + best.to) * situation.payoffs.per_chip
    equity = stated.equity
    if len(situation.payoffs.rivals(waited)) < len(ranges):  # those yet to act count too
        everyone = [villain.range for villain in situation.villains.values()]
        equity = pot_share(situation.hero, everyone, situation.board, rough=True)
    return Priced(tuple(options), equity, tolerance, stated.realisation)


class _Street:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.seat = situation, situation.seat
        held = np.any([villain.range.weights for villain in situation.villains.values()], axis=0)
        self.runouts = Runouts(situation.hero, situation.board, np.asarray(held))
        self.unblocked = live_combos(situation.hero + situation.board)

    def realisation(self, situation: Situation, end: Table, ranges: Mapping[str, Range]) -> float:
        return realisation(self.runouts, end, self.seat, [one.weights for one in ranges.values()])

    def equities(
        self, situation: Situation, end: Table, ranges: Mapping[str, Range]
    ) -> list[float]:
        if len(ranges) > 1:
            return pot_equities(situation, end, ranges)
        return self._equities(end, {seat: one.weights for seat, one in ranges.items()})

    def worth(self, table: Table, ranges: Mapping[str, Floats], chance: float) -> _Worth:
        """What follows from a table that is reached by this chance."""
        if (seat := table.to_act) is None:
            return self._end(table, ranges)
        if seat == self.seat:
            return self._my_turn(table, ranges, chance)
        style, held = self.situation.villains[seat].style, ranges[seat]
        assert style is not None
        mix = style.postflop.frequencies(table, self.situation.board, Range(held))
        live = held * self.unblocked
        moves = (Move.FOLD, Move.CALL, Move.RAISE)
        shares = {move: float(live @ mix.of(move) / (live.sum() + TINY)) for move in moves}
        at_stake = max(1, table.to_call / (table.pot - table.to_call))  # a rare call of a huge bet
        kept = [move for move in moves if chance * shares[move] * at_stake >= _RARE]
        kept = kept or [max(moves[1:], key=shares.__getitem__)]
        total, worth = sum(shares[move] for move in kept) + TINY, np.zeros(3)
        for move in kept:
            after = table.check_or_call() if move is Move.CALL else table.play(move, mix.raise_to)
            left = {**ranges, seat: (held * mix.of(move)).clip(0, 1)}
            worth += np.multiply(
                self.worth(after, left, chance * shares[move]), shares[move] / total
            )
        return _Worth(*worth.tolist())

    def _my_turn(self, table: Table, ranges: Mapping[str, Floats], chance: float) -> _Worth:
        called = self.worth(table.check_or_call(), ranges, chance / 2)
        profits = [called.profit, self.situation.payoffs.lose(table.fold())]
        if table.can_raise and len(table.live) == 2 and chance > 10 * _RARE:
            raised = self.worth(table.raise_to(usual_total(table, RAISE_SIZE)), ranges, chance / 4)
            if raised.won > (1 - raised.uncalled) / 2:  # a plan to bluff later is not counted on
                profits.append(raised.profit)
        return _Worth(max(profits), 0, called.won)

    def _end(self, end: Table, ranges: Mapping[str, Floats]) -> _Worth:
        payoffs, share = self.situation.payoffs, self.situation.realisation
        if not (rivals := payoffs.rivals(end)):
            return _Worth(payoffs.win(end), 1)
        if not has_betting_to_come(self.situation, end):
            share = 1
        elif share is None:
            share = realisation(self.runouts, end, self.seat, [ranges[seat] for seat in rivals])
        equities = self._equities(end, ranges)
        return _Worth(payoffs.showdown(end, [share * one for one in equities]), 0, equities[0])

    def _equities(self, end: Table, ranges: Mapping[str, Floats]) -> list[float]:
        mine = (pot.seats for pot in self.situation.payoffs.pots(end) if self.seat in pot.seats)
        rivals = ([ranges[seat] for seat in seats if seat != self.seat] for seats in mine)
        return [min(1.0, float(np.dot(*self.runouts.against(some)))) for some in rivals]
