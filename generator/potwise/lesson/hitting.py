"""From outs to the chance of hitting: the rules of 2 and 4, each with a correction."""

from collections.abc import Iterator

from potwise.engine.odds import hit_chance
from potwise.engine.streets import DRAWING_STREETS, Street
from potwise.lesson.measures import PERCENT
from potwise.lesson.question import Estimate, Step
from potwise.lesson.shortcut import Shortcut, Trial

_OUTS = range(1, 22)


def one_card(outs: int) -> Estimate:
    """Twice the outs, and a sixth of them, rounded. That is the turn's true figure, to the percent.

    >>> one_card(9).value
    0.2
    """
    doubled, extra = 2 * outs, (outs + 3) // 6
    steps = [Step("Double the outs", f"{outs} × 2", f"{doubled}%")]
    if extra:
        action = "Add 1 for about every 6 outs"
        steps.append(Step(action, f"{doubled} + {extra}", f"{doubled + extra}%"))
    return Estimate((doubled + extra) / 100, tuple(steps))


def two_cards(outs: int) -> Estimate:
    """Four times the outs, which is too much for a big draw.

    >>> [two_cards(outs).value for outs in (4, 9, 15)]
    [0.16, 0.35, 0.54]
    """
    times, extra = (3, 9) if outs >= 10 else (4, -1 if outs >= 8 else 0)
    product, total = times * outs, min(70, times * outs + extra)
    action = "A big draw: multiply by 3" if times == 3 else "Multiply the outs by 4"
    steps = [Step(action, f"{outs} × {times}", f"{product}%")]
    if extra:
        add = "Add 9" + ", but stop at 70%" * (product + extra > total)
        last = add if extra > 0 else "For 8 or 9 outs take off 1"
        steps.append(Step(last, "", f"{total}%"))
    return Estimate(total / 100, tuple(steps))


def by_river(outs: int, street: Street) -> Estimate:
    return two_cards(outs) if street is Street.FLOP else one_card(outs)


def _one_card_trials() -> Iterator[Trial]:
    for unseen in (street.unseen for street in DRAWING_STREETS):
        yield from (Trial(one_card(outs).value - hit_chance(outs, unseen)) for outs in _OUTS)


def _two_card_trials() -> Iterator[Trial]:
    unseen = Street.FLOP.unseen
    return (Trial(two_cards(outs).value - hit_chance(outs, unseen, 2)) for outs in _OUTS)


ONE_CARD = Shortcut(
    "one-card",
    "Hitting on the next card",
    "Outs × 2, plus 1 for about every 6 outs.",
    "1 to 21 outs, on the flop and on the turn",
    PERCENT,
    _one_card_trials,
)
TWO_CARDS = Shortcut(
    "two-cards",
    "Hitting by the river, from the flop",
    "Outs × 4, less 1 for 8 or 9 outs. From 10 outs, × 3 and add 9, up to 70.",
    "1 to 21 outs",
    PERCENT,
    _two_card_trials,
)
