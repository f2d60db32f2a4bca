"""A range's equity on a flop, from its leads in hits and in misses."""

from collections.abc import Iterator
from itertools import cycle
from math import copysign

from potwise.engine.cards import Cards
from potwise.engine.equity import equity
from potwise.engine.notation import parse_range
from potwise.engine.ranges import Range
from potwise.engine.subsets import best_subset
from potwise.engine.subsets.equities import LEFT_OUT
from potwise.lesson.flop_hits import NOTHING, TOP_PAIR
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import number_text, percent_text, round_to
from potwise.lesson.question import Estimate, Step
from potwise.lesson.shortcut import Shortcut, Trial

_LEAD_WORTH = 0.4  # points of equity for each point of lead
_CALLER = "22-JJ, A2s-AQs, KTs+, QTs+, 54s-JTs, AQo, KQo"
_THREE_BETTOR = "TT+, AQ+, A2s-A5s, KQs"

LEAD_STEPS = (
    "Your lead in top pair or better",
    "Half of how much more often villain has nothing",
    "Add both to your preflop lead over 50",
    f"Add {_LEAD_WORTH} of that to 50",
)


def equity_by_leads(preflop: float, hero: Range, villain: Range, flop: Cards) -> Estimate:
    """A range's equity on a flop, from that before it and how often each side hits and misses.

    >>> from potwise.engine.cards import parse_cards
    >>> players = parse_range("AK, AQ"), parse_range("JJ")
    >>> guess = equity_by_leads(0.45, *players, parse_cards("Kd7c2s"))
    >>> [step.working for step in guess.steps], guess.value
    (['43% − 0%', '(0% − 57%) ÷ 2', '43 − 29 − 5', '50 + 0.4 × 9'], 0.54)
    """
    my_hits, their_hits, my_misses, their_misses = (
        round_to(100 * hit.rate(hands, flop))
        for hit in (TOP_PAIR, NOTHING)
        for hands in (hero, villain)
    )
    hits, misses = my_hits - their_hits, round_to((their_misses - my_misses) / 2)
    before = round_to(100 * preflop) - 50
    lead = hits + misses + before
    value = round_to(50 + _LEAD_WORTH * lead) / 100
    scaled = f"{_sum(50, copysign(_LEAD_WORTH, lead))} × {abs(lead):g}"
    steps = (
        Step(LEAD_STEPS[0], f"{my_hits:g}% − {their_hits:g}%", number_text(hits)),
        Step(LEAD_STEPS[1], f"({their_misses:g}% − {my_misses:g}%) ÷ 2", number_text(misses)),
        Step(LEAD_STEPS[2], _sum(hits, misses, before), number_text(lead)),
        Step(LEAD_STEPS[3], scaled, percent_text(value)),
    )
    return Estimate(value, steps)


def _sum(first: float, *others: float) -> str:
    terms = (f"{'−' if term < 0 else '+'} {number_text(abs(term))}" for term in others)
    return " ".join((number_text(first), *terms))


def _equity_trials() -> Iterator[Trial]:
    all_in, opener, standard, button = map(parse_range, LEFT_OUT.values())
    caller, three_bettor = parse_range(_CALLER), parse_range(_THREE_BETTOR)
    matchups = (
        (opener, caller),
        (all_in, button),
        (three_bettor, caller),
        (standard, caller),
        (three_bettor, opener),
    )
    with_preflop = cycle([(equity(players).equities[0], players) for players in matchups])
    for flop, (preflop, players) in zip(best_subset(25).flops, with_preflop, strict=False):
        guess = equity_by_leads(preflop, *players, flop)
        yield Trial(guess.value - equity(players, flop).equities[0])


FLOP_EQUITY = Shortcut(
    "flop-equity",
    "A range's equity on a flop",
    f"Equity is 50 + {_LEAD_WORTH} × (your preflop lead over 50 + your lead in top pair or better "
    "+ half of how much more often villain has nothing).",
    "25 representative flops, shared among five pairs of ranges of 6% to 46%",
    PERCENT,
    _equity_trials,
)
