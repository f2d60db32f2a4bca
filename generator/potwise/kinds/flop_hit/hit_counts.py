"""How much of a range has hit a flop, by counting its combos."""

from collections import defaultdict
from collections.abc import Iterator

from potwise.engine.cards import Cards
from potwise.engine.hand_classes import HandClass, Made, class_shares
from potwise.engine.notation import parse_range
from potwise.engine.ranges import Range
from potwise.engine.subsets import best_subset
from potwise.engine.subsets.equities import LEFT_OUT
from potwise.lesson.flop_hits import NOTHING, TOP_PAIR, Hit
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import number_text, percent_text, round_to
from potwise.lesson.question import Estimate, Step
from potwise.lesson.shortcut import Shortcut, Trial

_ROUND_FROM = 50  # combos; fewer are left as they are
_MOST_GROUPS = 4


def share_by_counting(hands: Range, board: Cards, dead: Cards, hit: Hit) -> Estimate:
    """The combos that hit, over a round number for those that are left.

    >>> from potwise.engine.cards import parse_cards
    >>> guess = share_by_counting(parse_range("22+, AK"), parse_cards("Kd7c2s"), (), TOP_PAIR)
    >>> [step.working for step in guess.steps], guess.value
    (['set 9 + overpair 6 + top pair 12', '94 − 13', '27 ÷ 80'], 0.34)
    """
    live = hands.without(board + dead)
    shares = {held: share for held, share in class_shares(live, board).items() if hit.test(held)}
    groups = _grouped({held: share * live.combos for held, share in shares.items()})
    count = round_to(sum(groups.values()), 0.01)
    parts = " + ".join(f"{name} {number_text(combos)}" for name, combos in groups.items())
    counted = Step(
        f"Count the combos with {hit.words}", parts if len(groups) > 1 else "", number_text(count)
    )
    if not count:
        return Estimate(0, (counted,))
    left = round_to(live.combos, 0.01)
    total = max(count, round_to(left, 10)) if left >= _ROUND_FROM else left
    value = round_to(count / total, 0.01 if count / total >= 0.01 else 0.001)
    blocked = f"{number_text(hands.combos)} − {number_text(hands.combos - live.combos)}"
    steps = (
        counted,
        Step(
            "Count the range, less what is blocked",
            blocked,
            number_text(total) if total == left else f"about {number_text(total)}",
        ),
        Step("Divide", f"{number_text(count)} ÷ {number_text(total)}", percent_text(value, 1)),
    )
    return Estimate(value, steps)


def _grouped(combos: dict[HandClass, float]) -> dict[str, float]:
    """Combos by what they have made, the best first. Beyond four groups, the best are merged."""
    by_made: defaultdict[Made, float] = defaultdict(float)
    for held, count in combos.items():
        by_made[held.made] += count
    ranked = sorted(by_made, reverse=True)
    if len(ranked) <= _MOST_GROUPS:
        return {made.label: by_made[made] for made in ranked}
    best, rest = ranked[: 1 - _MOST_GROUPS], ranked[1 - _MOST_GROUPS :]
    merged = {f"{best[-1].label} or better": sum(by_made[made] for made in best)}
    return merged | {made.label: by_made[made] for made in rest}


def _counting_trials() -> Iterator[Trial]:
    for hands in map(parse_range, LEFT_OUT.values()):
        for flop in best_subset(25).flops:
            for hit in (TOP_PAIR, NOTHING):
                yield Trial(share_by_counting(hands, flop, (), hit).value - hit.rate(hands, flop))


HIT_SHARE = Shortcut(
    "range-hits",
    "How much of a range has hit a flop",
    "Count the combos that hit, and divide by those left, rounded to ten.",
    "top pair or better, and nothing, for four ranges of 11% to 46% on 25 representative flops",
    PERCENT,
    _counting_trials,
)
