"""A heads-up river's choices at equilibrium, kept for programs that import them.

`hand` uses `solved_hand`, which serves every street.
"""

from collections.abc import Sequence
from dataclasses import replace

from potwise.engine.cards import Cards, combo_index
from potwise.engine.choices.priced import ERROR, Option, Priced
from potwise.engine.choices.situation import Situation
from potwise.engine.evaluator import showdown_shares
from potwise.engine.ranges import Floats, Range
from potwise.engine.river import FOLD, Betting, Equilibrium, Line, River, solve_river
from potwise.engine.streets import Street
from potwise.engine.table import Move

__all__ = ["ERROR", "against_equilibrium", "priced_at"]

_ACCURACY = 3e-4


def priced_at(solved: Equilibrium, line: Line, hero: Cards) -> Priced:
    """The choices of the player to act after `line`, with these cards."""
    betting, combo, other = solved.river.betting, combo_index(*hero), 1 - len(line) % 2
    faced = line[-1] if line else 0

    def met(after: Line) -> Floats:
        return solved.range(other, after).without(hero).weights

    def equity(weights: Floats) -> float | None:
        shares = showdown_shares(solved.river.strengths, combo)
        return float(shares @ weights / weights.sum()) if weights.sum() > 1e-9 else None

    whole, options = met(line), []
    for to, profit in zip(
        betting.choices(line), solved.profits(line)[:, combo].tolist(), strict=True
    ):
        if to <= faced:
            move = Move.FOLD if to == FOLD else Move.CALL if faced else Move.CHECK
            options.append(Option(move, profit))
        else:
            folding = met((*line, to, FOLD))
            folds = float(folding.sum() / whole.sum())
            move = Move.RAISE if faced else Move.BET
            options.append(
                Option(move, profit, round(to, 2), folds, equity((whole - folding).clip(0)))
            )
    return Priced(tuple(options), equity(whole) or 0.0, ERROR * (betting.pot + sum(line[-2:])))


def against_equilibrium(
    situation: Situation, mine: Range, theirs: Range, sizes: Sequence[float]
) -> Priced:
    """`mine` and `theirs` are the ranges as the river starts. Rake is left out."""
    table, seat = situation.table, situation.seat
    start = next((t for t, play in table.replay() if play.street is Street.RIVER), table)
    stack = start.effective_stack(seat)
    line = tuple(min(play.to, stack) for play in table.plays)
    totals = [min(size, stack) for size in sizes]
    betting = Betting(start.pot, stack, line=line)
    if totals and not table.bet:
        betting = replace(betting, bets=tuple(total / start.pot for total in totals))
    elif totals:
        betting = replace(betting, raise_sizes=tuple(max(2, total / line[-1]) for total in totals))
    ranges = (theirs, mine) if len(line) % 2 else (mine, theirs)
    priced = priced_at(
        solve_river(River(situation.board, ranges, betting), _ACCURACY), line, situation.hero
    )
    passive = [option for option in priced.options if not option.move.is_aggressive]
    bold = priced.options[len(passive) :]
    nearest = (
        replace(min(bold, key=lambda option: abs(option.to - total)), to=size)
        for size, total in zip(sizes, totals, strict=True)
        if bold
    )
    return replace(priced, options=(*passive, *nearest))
