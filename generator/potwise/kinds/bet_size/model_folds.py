"""How often villain folds to a bet under each simple model, worked out in the head."""

from collections.abc import Iterator, Mapping
from itertools import product

import numpy as np

from potwise.engine.bet_models import MODELS
from potwise.lesson import bluffing, price
from potwise.lesson.measures import PERCENT, POTS, chips
from potwise.lesson.numerals import number_text, percent_text, round_figure, round_to
from potwise.lesson.question import Estimate, Step
from potwise.lesson.rounding import rough_share
from potwise.lesson.shortcut import Shortcut, Trial

_BELL_SLOPE = 0.3  # folds gained for each standard deviation, near the middle of the bell
_BELL_SPREADS = 0.1, 0.3  # between which a straight line fits the bell
_BELL_TAIL = 0.05


def folds(
    model: str, reads: Mapping[str, float], pot: float, bet: float, unit: str = ""
) -> Estimate | None:
    """The share that folds, or None if the model has no simple way to it.

    >>> folds("uniform", {"max_fold": 0.5}, pot=100, bet=50).value
    0.25
    """
    money = chips(unit).text
    size = rough_share(bet / pot, 0.01) if bet < pot else round_figure(bet / pot)
    sizing = Step(price.SIZE_THE_BET, f"{money(bet)} into {money(pot)}", POTS.text(size))
    shares = {read: rough_share(share, 0.01) for read, share in reads.items()}
    match model:
        case "linear":
            found = _up_to(size, shares["max_fold"])
        case "uniform":
            limit = shares["max_fold"]
            found = _levelling(size, limit, "the most folds", limit, "the most folds")
        case "rational":
            theirs = shares["villain_equity"]
            found = _levelling(
                size, theirs, "villain's range equity", 1 - theirs, "the rest of 100%"
            )
        case "normal" if _BELL_SPREADS[0] <= shares["sigma"] <= _BELL_SPREADS[1]:
            needed = price.equity_needed(pot + bet, bet, unit).value
            found = _along_the_bell(needed, shares["villain_equity"], shares["sigma"])
        case _:
            return None
    return found.after(sizing)


def price_step(needed: float) -> Step:
    return Step("Villain's call needs", "by its size", percent_text(needed, 1))


def _up_to(size: float, limit: float) -> Estimate:
    fold, working = min(size, limit), f"the limit is {percent_text(limit)}"
    return Estimate(fold, (Step("That share folds, up to the limit", working, percent_text(fold)),))


def _levelling(size: float, scale: float, scale_name: str, most: float, most_name: str) -> Estimate:
    """`most` × size ÷ (size + scale), whose second part is a bluff landmark."""
    if not scale:
        return Estimate(
            most, (Step(f"Any bet will do when {scale_name} is 0%", "", percent_text(most)),)
        )
    landmark = bluffing.folds_needed(100 * scale, 100 * size)
    sized, recalled = landmark.steps
    fold = rough_share(landmark.value * most, 0.01)
    working = f"{percent_text(landmark.value, 1)} × {percent_text(most)}"
    return Estimate(
        fold,
        (
            Step(f"Treat {scale_name} as the pot", sized.working, sized.result),
            Step("Recall the folds that such a bluff needs", recalled.working, recalled.result),
            Step(f"Multiply by {most_name}", working, percent_text(fold)),
        ),
    )


def _along_the_bell(needed: float, theirs: float, spread: float) -> Estimate:
    slope, gap = round_to(_BELL_SLOPE / spread, 0.5), round_to(100 * (needed - theirs))
    line = round_to(0.5 + slope * gap / 100, 0.01)
    fold = min(max(line, _BELL_TAIL), 1 - _BELL_TAIL)
    less = f"{number_text(100 * needed, 1)} − {number_text(100 * theirs)}"
    moved = f"50 {'−' if gap < 0 else '+'} {number_text(slope)} × {number_text(abs(gap))}"
    if fold != line:
        moved += f", but stop at {percent_text(fold)}"
    return Estimate(
        fold,
        (
            price_step(needed),
            Step("Take off villain's range equity", less, number_text(gap)),
            Step(f"Add {number_text(slope)} times that to 50%", moved, percent_text(fold)),
        ),
    )


def _trials() -> Iterator[Trial]:
    bets = np.array([30, 45, 60, 80, 100, 125, 160, 200])
    for (name, model), share in product(MODELS.items(), (0.2, 0.35, 0.5, 0.65, 0.8)):
        reads = model.taken({"max_fold": share, "villain_equity": share})
        for bet, exact in zip(bets.tolist(), model.curve(reads)(bets / 100).tolist(), strict=True):
            if estimate := folds(name, reads, 100, bet):
                yield Trial(estimate.value - exact)


MODEL_FOLDS = Shortcut(
    "model-folds",
    "Folds under a simple model",
    "Linear: the bet's share of the pot, up to the limit. Uniform and rational: the folds "
    "that a bluff needs "
    "for that share against the read, times the most that fold. Normal: 50% plus 1.5 times the "
    "price less villain's range equity.",
    "bets of 30% of the pot to two pots, and reads of 20% to 80%",
    PERCENT,
    _trials,
    is_advice=False,
)
