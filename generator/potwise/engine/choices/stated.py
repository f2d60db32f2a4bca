"""Choices against ranges that are stated: call or fold, and a bet where the callers are too."""

from collections.abc import Callable, Mapping
from itertools import product
from math import prod
from typing import TypeAlias

from potwise.engine.choices.pot_shares import side_pot_share
from potwise.engine.choices.priced import FOLD, Option, Priced
from potwise.engine.choices.situation import Situation
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.engine.table import Move, Table

Realisation: TypeAlias = Callable[[Situation, Table, Mapping[str, Range]], float]
"""The share of my equity that I get from a table where betting is to come, against ranges."""

Equities: TypeAlias = Callable[[Situation, Table, Mapping[str, Range]], list[float]]
"""A quicker way to `pot_equities`."""

_SHOWDOWN_ERROR = 0.005  # of the pot after a call: half a point of equity
_REALISATION_ERROR = 0.02
_BETS = (1 / 3, 2 / 3, 1)
_RAISES = (2 / 3, 1)


def against_stated(
    situation: Situation, realisation: Realisation, count: Equities | None = None
) -> Priced:
    """Those who have yet to match the bet are taken to fold."""
    table, payoffs = situation.table, situation.payoffs
    end = table.check_or_call()
    ranges = {seat: situation.villains[seat].range for seat in payoffs.rivals(end)}
    call, share = _showdown(situation, end, ranges, realisation, count)
    options = [Option(Move.CHECK, call.profit, equity=call.equity)]
    if table.to_call:
        options = [FOLD, call]
    if _replies_are_known(situation):
        usual = tuple(map(table.sized, _RAISES if table.bet else _BETS)) if table.can_raise else ()
        options += [_raising(situation, to, realisation) for to in situation.sizes_or(usual)]
    guessed = situation.realisation is None and has_betting_to_come(situation, end)
    error = _REALISATION_ERROR if guessed else _SHOWDOWN_ERROR
    tolerance = error * payoffs.price.winnable * payoffs.per_chip
    return Priced(tuple(options), call.equity or 0.0, tolerance, share)


def has_betting_to_come(situation: Situation, end: Table) -> bool:
    """Whether I can still be made to pay on a later street."""
    rivals = (end.player(seat) for seat in situation.payoffs.rivals(end))
    with_chips = end.player(situation.seat).can_act and any(rival.can_act for rival in rivals)
    return with_chips and end.street != Street.RIVER


def pot_equities(situation: Situation, end: Table, ranges: Mapping[str, Range]) -> list[float]:
    """My equity in each pot that I am in, against the players in it."""
    rough = any(situation.villains[seat].style for seat in ranges)
    return [
        side_pot_share(
            situation.hero,
            [ranges[seat] for seat in pot.seats if seat != situation.seat],
            [hands for seat, hands in ranges.items() if seat not in pot.seats],
            situation.board,
            rough,
        )
        for pot in situation.payoffs.pots(end)
        if situation.seat in pot.seats
    ]


def _showdown(
    situation: Situation,
    end: Table,
    ranges: Mapping[str, Range],
    realisation: Realisation,
    count: Equities | None = None,
) -> tuple[Option, float]:
    equities = (count or pot_equities)(situation, end, ranges)
    amounts = [pot.amount for pot in situation.payoffs.pots(end)][: len(equities)]
    equity = sum(e * amount for e, amount in zip(equities, amounts, strict=True)) / sum(amounts)
    share = situation.realisation if has_betting_to_come(situation, end) else 1.0
    if share is None:
        share = realisation(situation, end, ranges)
    profit = situation.payoffs.showdown(end, [share * e for e in equities])
    return Option(Move.CALL, profit, equity=equity), share


def _replies_are_known(situation: Situation) -> bool:
    return any(villain.continues is not None for villain in situation.villains.values()) and all(
        villain.continues is not None or villain.style or situation.table.player(seat).is_all_in
        for seat, villain in situation.villains.items()
    )


def _raising(situation: Situation, to: float, realisation: Realisation) -> Option:
    """Each villain calls with the stated hands, independently; one without any folds."""
    raised, seen = situation.table.raise_to(to), situation.hero + situation.board
    ranges = {seat: villain.range for seat, villain in situation.villains.items()}
    calls = {}
    for seat in raised.waiting:
        if (continues := situation.villains[seat].continues) is not None:
            whole = ranges[seat].without(seen)
            ranges[seat] = whole.within(continues)
            calls[seat] = ranges[seat].combos / whole.combos
    profit = folds = equity = 0.0
    for replies in product((True, False), repeat=len(calls)):
        calling = dict(zip(calls, replies, strict=True))
        if not (chance := prod(calls[s] if calling[s] else 1 - calls[s] for s in calls)):
            continue
        end = raised
        while end.to_act is not None:
            end = end.call() if calling.get(end.to_act) else end.fold()
        if rivals := situation.payoffs.rivals(end):
            called, _ = _showdown(situation, end, {s: ranges[s] for s in rivals}, realisation)
            profit += chance * called.profit
            equity += chance * (called.equity or 0.0)
        else:
            profit += chance * situation.payoffs.win(end)
            folds += chance
    move = Move.RAISE if situation.table.bet else Move.BET
    return Option(move, profit, to, folds, equity / (1 - folds) if folds < 1 - 1e-12 else None)
