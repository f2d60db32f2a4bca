"""Counting a river bet's value against its bluffs, which may overrule the method."""

from math import floor, log10

from potwise.engine.cards import Cards, combo_index
from potwise.engine.evaluator import showdown_shares, strengths_on
from potwise.engine.holdings import describe
from potwise.engine.ranges import Range
from potwise.engine.table import Move
from potwise.lesson.numerals import percent_text, round_to
from potwise.lesson.question import Estimate, Step

_MOST_PARTS = 3
_FEWEST_UNITS = 10  # A thinner range is counted in tenths of a combo.
COUNT_SLACK = 0.2
"""How far off a count of value and bluffs is, as `benchmarks/method_counts.py` measures it."""


def river_count(villain: Range, hero: Cards, board: Cards) -> Estimate:
    """The share of a river range that I beat, in round combos. A tie counts half to each side."""
    wins = showdown_shares(strengths_on(board), combo_index(*hero))
    held = villain.without(hero + board).weights
    unit = min(1, 10 ** floor(log10(held.sum() / _FEWEST_UNITS)))
    ties = ", and half of the ties" * bool(held @ (wins == 0.5) >= unit)
    sides = {f"Count the value: better hands{ties}": 1 - wins, "Count the bluffs and worse": wins}
    value, bluffs = (_counted(Range(held * one), board, name, unit) for name, one in sides.items())
    total = value.value + bluffs.value
    share = round_to(bluffs.value / total, 0.01)
    last = Step("You beat", f"{bluffs.value:g} ÷ {total:g}", percent_text(share))
    return Estimate(share, (*value.steps, *bluffs.steps, last))


def count_steps(count: Estimate, price: int) -> tuple[Move, tuple[Step, ...]]:
    """A call or a fold, by a `river_count` against the price in percent."""
    move = Move.CALL if round(100 * count.value) > price else Move.FOLD
    return move, (*count.steps, Step(f"A call needs {price}%", "", str(move)))


def _counted(hands: Range, board: Cards, action: str, unit: float) -> Estimate:
    parts = sorted(describe(hands, board), key=lambda part: -part.combos)
    terms = [(part.holding, round_to(part.combos, unit)) for part in parts[:_MOST_PARTS]]
    terms.append(("other", round_to(hands.combos - sum(count for _, count in terms), unit)))
    terms = [(name, count) for name, count in terms if count > 0]
    total = round_to(sum(count for _, count in terms), unit)
    working = " + ".join(f"{count:g} {name}" for name, count in terms)
    return Estimate(total, (Step(action, working, f"{total:g}"),))
