"""Keeping track of the pot: players times the bet on each street, rounded as it grows."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from potwise.engine.dice import Dice
from potwise.engine.pot import Action, Pot
from potwise.lesson.measures import POTS
from potwise.lesson.numerals import chips_text, round_figure
from potwise.lesson.question import Estimate, Step
from potwise.lesson.shortcut import Shortcut, Trial


def running_pot(pot: Pot, unit: str = "") -> Estimate:
    """The pot, with a step for each street that added to it."""
    money = partial(chips_text, unit=unit)
    steps: list[Step] = []
    total = pot.antes
    for street in pot.streets:
        if not street.bet:
            continue
        alike = sorted(Counter(street.stakes.values()).items(), reverse=True)
        terms = [money(total)] if total else []
        terms += [f"{n} × {money(stake)}" if n > 1 else money(stake) for stake, n in alike]
        exact = total + sum(street.stakes.values())
        total = round_figure(exact) if exact >= 20 else exact
        result = f"about {money(total)}" if abs(total - exact) > 1e-9 else money(total)
        steps.append(Step(street.name.capitalize(), " + ".join(terms), result))
    return Estimate(total, tuple(steps))


def _trials() -> Iterator[Trial]:
    dice = Dice("running-pot")
    for _ in range(300):
        pot = Pot(*dice.choice(((1, 2), (1, 3), (2, 5))))
        raiser, *callers = ("HJ", "CO", "BTN", "BB")[: 2 + dice.below(3)]
        calls = [Action(seat, "call") for seat in callers]
        pot.play("preflop", [Action(raiser, "raise", 3 + dice.below(4), "big blinds"), *calls])
        for street in ("flop", "turn", "river")[: 1 + dice.below(3)]:
            pot.play(street, [Action(raiser, "bet", 0.3 + 0.7 * dice.random(), "pots"), *calls])
        yield Trial(running_pot(pot).value / pot.total - 1)


RUNNING_POT = Shortcut(
    "running-pot",
    "Keeping track of the pot",
    "On each street add players × bet and any dead money, then round to two digits.",
    "300 hands of two to four players, raised before the flop and bet for one to three streets",
    POTS,
    _trials,
)
