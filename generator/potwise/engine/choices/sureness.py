"""Whether an answer would survive a range that is a little off."""

from math import inf, sqrt
from typing import NamedTuple

from potwise.engine.choices.priced import Option, Priced
from potwise.engine.choices.situation import Situation
from potwise.engine.hand_matchups import TINY
from potwise.engine.table import Move

FINEST_READ = 0.07
"""Nobody knows how often a player folds or bluffs more finely: it takes about 50 sightings."""
THIN = 2
"""A range of fewer combos is what is left after a line that its player hardly ever takes."""


def is_thin(situation: Situation) -> bool:
    """Whether a range that was worked out, not stated, has next to nothing left in it."""
    seen = situation.hero + situation.board
    return bool(situation.board) and any(
        villain.read.now is None and villain.range.without(seen).combos < THIN
        for villain in situation.villains.values()
        if not villain.read.is_bare
    )


def holds_up(situation: Situation, priced: Priced, equity: float, folds: float) -> bool:
    """Whether the best move stays right if my `equity` or the `folds` are off by so much."""
    best = priced.best
    for off in (equity, 0), (-equity, 0), (0, folds), (0, -folds):
        made = {one: _nudged(situation, priced, one, *off) for one in priced.options}
        same = max(profit for one, profit in made.items() if one.move is best.move)
        if max(made.values()) - same > priced.tolerance + 1e-9:
            return False
    return True


class BreakEven(NamedTuple):
    """The share that decides between two moves, and where they would make the same."""

    bold: Option
    """The move that puts more in."""
    is_a_bluff: bool
    """If so the share is of folds, and otherwise it is my equity when chips go in."""
    share: float
    needed: float

    @property
    def is_clear(self) -> bool:
        return abs(self.share - self.needed) >= _shift(self.share, FINEST_READ)


def break_even(situation: Situation, priced: Priced, one: Option, other: Option) -> BreakEven:
    timid, bold = sorted((one, other), key=priced.options.index)
    is_a_bluff = bool(bold.to) and (bold.equity or 0) < 0.5
    if is_a_bluff:
        share = bold.folds or 0
        rate = uncalled_profit(situation, bold) - called_profit(situation, bold)
    elif bold.to:
        share, rate = bold.equity or 0, (1 - (bold.folds or 0)) * final_pot(situation, bold)
    else:
        share, cost = priced.equity, situation.payoffs.price.call * situation.payoffs.per_chip
        rate = (bold.profit + cost) / (share + TINY)
    needed = share - (bold.profit - timid.profit) / rate if rate > TINY else inf
    return BreakEven(bold, is_a_bluff, share, needed)


def called_profit(situation: Situation, bet: Option) -> float:
    """What a bet or raise makes when it does not take the pot at once."""
    folds = bet.folds or 0
    won = folds * uncalled_profit(situation, bet)
    return (bet.profit - won) / (1 - folds) if folds < 1 - 1e-6 else bet.profit


def uncalled_profit(situation: Situation, bet: Option) -> float:
    return situation.payoffs.win(situation.table.raise_to(bet.to))


def final_pot(situation: Situation, bet: Option) -> float:
    """What I play for if one player calls."""
    table = situation.table
    risked = min(bet.to - table.player(situation.seat).bet, table.effective_stack(situation.seat))
    return (table.pot + 2 * risked - table.to_call) * situation.payoffs.per_chip


def _nudged(
    situation: Situation, priced: Priced, one: Option, equity: float, folds: float
) -> float:
    if one.move is Move.FOLD:
        return 0
    if not one.to:
        pot = situation.payoffs.price.winnable * situation.payoffs.per_chip
        return one.profit + _shift(priced.equity, equity) * pot
    pot = final_pot(situation, one)
    by_folds = uncalled_profit(situation, one) - called_profit(situation, one)
    return (
        one.profit
        + _shift(one.folds or 0, folds) * by_folds
        + _shift(one.equity or 0, equity) * (1 - (one.folds or 0)) * pot
    )


def _shift(share: float, error: float) -> float:
    """An error at even odds, as it is for a share nearer to 0 or 1."""
    return 2 * error * sqrt(max(0, share * (1 - share)))
