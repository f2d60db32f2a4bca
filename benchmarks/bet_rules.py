"""The search for best-bet rules, and what the shipped rules lose on spots that it did not see.

Run `python benchmarks/bet_rules.py`. For each model it tries every rule of one, two and three
branches that `CONDITIONS` and `SIZES` can make. Each condition or sum has to earn its place by
saving `EFFORT` of the pot. It exits with 1 if the winner clearly beats the rule that ships.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read once, when numpy is imported.

import sys
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from potwise.engine.bet_models import MODELS
from potwise.engine.ranges import Floats
from potwise.kinds.bet_size import best_bet
from potwise.kinds.bet_size.best_bet import RANGES, RULES, Condition, Sizer, SizeRule, rule_for
from potwise.kinds.bet_size.bet_trials import POT, STACKS, Sample, curve_spots, dealt_spots
from potwise.lesson.measures import POTS

EFFORT = 0.002
CLEARLY = 0.0005
CURVE_SPOTS = 6000
DEALS = 3000
EARLIER_DEALS = 500
WEAK = 0.25  # the equity below which a bet counts as a bluff

CONDITIONS = [
    best_bet.AHEAD_OF_CALLERS,
    *(
        compare(read, percent / 100)
        for compare in (Condition.above, Condition.below)
        for read in ("equity", "max_fold", "villain_equity")
        for percent in range(5, 100, 5)
    ),
    *(Condition.above("stack", stack, POTS) for stack in STACKS[:-1]),
    *(Condition.below("stack", stack, POTS) for stack in STACKS[1:]),
]


def multiple(times: float, read: str) -> Sizer:
    words = f"bet {times:g} × {best_bet.READ_WORDS[read]}"
    return Sizer(words, lambda reads: times * getattr(reads, read), (read,), lambda _: words)


SIZES = [
    best_bet.ALL_IN,
    best_bet.CHECK,
    *map(Sizer.fixed, (1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 1.5, 2)),
    best_bet.THE_LIMIT,
    best_bet.EQUITY_AND_LIMIT,
    best_bet.BY_RANGE_EQUITY,
    *(multiple(times, read) for times in (0.5, 2) for read in ("equity", "max_fold")),
]
SUM_EFFORT = EFFORT * np.array([size.working is not None for size in SIZES])


def losses(sample: Sample) -> Floats:
    """What each of the `SIZES` loses in one spot, in pots."""
    bets = np.minimum([size.rough(sample.reads) for size in SIZES], sample.reads.stack) * POT
    return (sample.sizing.best.profit - sample.sizing.profits(bets)) / POT


def search(samples: Sequence[Sample], reads: set[str]) -> list[tuple[float, SizeRule]]:
    """The best rule of one, two and three branches, each with its mean loss plus its effort."""
    conditions = [one for one in CONDITIONS if reads.issuperset(one.reads)]
    effort = np.where([reads.issuperset(size.reads) for size in SIZES], SUM_EFFORT, np.inf)
    lost = np.array([losses(sample) for sample in samples]) / len(samples)
    holds = np.array([[one.holds(sample.reads) for sample in samples] for one in conditions], float)

    def cheapest(spots: Floats) -> tuple[Floats, np.ndarray]:
        """For each row of flags, the cost and the index of the best size for those spots."""
        costs = spots @ lost + effort
        return costs.min(axis=-1), costs.argmin(axis=-1)

    cost, only = cheapest(np.ones(len(samples)))
    found = [[(float(cost), SizeRule((), SIZES[only]))], [], []]
    for condition, met in zip(conditions, holds, strict=True):
        (first_cost, size), (rest_cost, rest) = cheapest(met), cheapest(1 - met)
        first = (condition, SIZES[size])
        found[1].append((float(first_cost + rest_cost + EFFORT), SizeRule((first,), SIZES[rest])))
        second_costs, seconds = cheapest(holds * (1 - met))
        last_costs, lasts = cheapest((1 - holds) * (1 - met))
        costs = (first_cost + second_costs + last_costs + 2 * EFFORT).round(12)
        pick = costs.argmin()
        rule = SizeRule((first, (conditions[pick], SIZES[seconds[pick]])), SIZES[lasts[pick]])
        found[2].append((costs[pick], rule))
    return [min(rules, key=lambda pair: round(pair[0], 12)) for rules in found]


def report(label: str, rule: SizeRule, samples: Sequence[Sample]) -> float:
    trials = [sample.trial(rule) for sample in samples]
    lost = [trial.loss or 0 for trial in trials]
    flips = fmean(bool(trial.flipped) for trial in trials)
    print(f"  {label}: loses {fmean(lost):.2%}, {max(lost):.0%} at worst; flips {flips:.1%}")
    return fmean(lost)


def spots(model: str, seed: str) -> list[Sample]:
    if model == RANGES:
        return dealt_spots(DEALS, seed)
    return list(curve_spots(model, CURVE_SPOTS, seed))


def main() -> int:
    stale = []
    for model in (*MODELS, RANGES):
        print(model)
        reads = ("max_fold", "villain_equity") if model == RANGES else MODELS[model].reads
        found = search(spots(model, "search"), {"equity", "stack", *reads})
        unseen = spots(model, "unseen")
        lost = {cost: report(rule.text, rule, unseen) for cost, rule in found}
        shipped = report("As shipped", rule_for(model), unseen)
        report("As shipped, on dealt rivers", rule_for(model), spots(RANGES, "unseen"))
        if shipped > lost[min(lost)] + CLEARLY:
            stale.append(model)
    print("ranges, for comparison")
    report("Always check", SizeRule((), best_bet.CHECK), spots(RANGES, "unseen"))
    weak = [one for one in spots(RANGES, "unseen") if one.reads.equity < WEAK]
    report(f"Always check, with equity below {WEAK:.0%}", SizeRule((), best_bet.CHECK), weak)
    for street, cards in (("turns", 4), ("flops", 3)):
        report(f"On dealt {street}", RULES[RANGES], dealt_spots(EARLIER_DEALS, "unseen", cards))
    if stale:
        print("The search found a better rule for:", ", ".join(stale))
    return int(bool(stale))


if __name__ == "__main__":
    sys.exit(main())
