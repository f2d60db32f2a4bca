"""What a raise or a shove before the flop makes, in the head."""

from collections.abc import Iterator

from potwise.engine.cards import COMBOS
from potwise.engine.dice import Dice
from potwise.engine.raising import SMALL_BLIND, Raise, against
from potwise.engine.starting_hands import top_range
from potwise.lesson.big_blinds import BB
from potwise.lesson.numerals import number_text, percent_text, round_to
from potwise.lesson.question import Estimate, Step
from potwise.lesson.shortcut import Shortcut, Trial

EQUITY_STEP = 0.05
"""How finely a player is taken to know the equity of a hand that is called."""


def call_chance(fold: float) -> float:
    """How often villain calls: to the nearest 5%, or 1% near either end."""
    return round_to(1 - fold, 0.05 if 0.1 < fold < 0.9 else 0.01)


def raise_profit(move: Raise, fold: float, equity: float | None) -> Estimate:
    """What a raise makes, from the folds and my equity when called, both to the nearest 5%.

    >>> raise_profit(Raise.all_in(10), fold=0.81, equity=0.34).value
    0.7
    """
    calls = call_chance(fold)
    taken = round_to((1 - calls) * move.pot, 0.05)
    folding = f"{percent_text(1 - calls)} × {number_text(move.pot)}"
    steps = [Step("The chance of a fold, times the pot", folding, BB.exact_text(taken))]
    if equity is None:
        return Estimate(taken, tuple(steps))
    share = round_to(equity, EQUITY_STEP)
    called = round_to(move.profit(share, fold=0), 0.1)
    weighed = round_to(calls * called, 0.05)
    total = round_to(taken + weighed, 0.05)
    steps += [
        Step(
            "If called: your equity in the final pot, less your bet",
            f"{percent_text(share)} × {number_text(move.final_pot)} − {number_text(move.bet)}",
            BB.exact_text(called),
        ),
        Step(
            "Times the chance of a call",
            f"{number_text(called)} × {percent_text(calls)}",
            BB.exact_text(weighed),
        ),
        Step(
            "Add the two",
            f"{number_text(taken)} {'−' if weighed < 0 else '+'} {number_text(abs(weighed))}",
            BB.exact_text(total),
        ),
    ]
    return Estimate(total, tuple(steps))


def _raise_trials() -> Iterator[Trial]:
    dice = Dice("raise-profit")
    moves = [
        *map(Raise.all_in, (5, 8, 10, 12, 15, 20)),
        *(Raise.opening(size, posted) for size in (2, 3, 4) for posted in (0, SMALL_BLIND)),
    ]
    for villain in map(top_range, (0.1, 0.15, 0.2, 0.3, 0.4, 0.5)):
        met = against(villain)
        for move in moves * 10:
            combo = dice.below(len(COMBOS))
            fold, equity = 1 - float(met.chances[combo]), float(met.equities[combo])
            guess, exact = raise_profit(move, fold, equity).value, move.profit(equity, fold)
            flipped = (guess > 0) != (exact > 0)
            yield Trial(guess - exact, flipped, flipped * abs(exact) / move.pot)


RAISE_PROFIT = Shortcut(
    "raise-profit",
    "Profit of a preflop raise or shove",
    "Folds times the pot, plus calls times what you make when called.",
    "random hands that shove 5 to 20 big blinds or open to 2 to 4, against the top 10% to 50%, "
    "with the folds and the equity known to the nearest 5%",
    BB,
    _raise_trials,
)
