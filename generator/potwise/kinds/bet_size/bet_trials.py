"""The spots on which the best-bet rules are measured, and the rules as shortcuts."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from potwise.engine.bet_models import MODELS
from potwise.engine.bet_sizing import CurveSizing, RangeSizing, Sizing, Stakes
from potwise.engine.calling_range import CallingRange
from potwise.engine.cards import COMBOS, DECK
from potwise.engine.dice import Dice
from potwise.engine.ranges import Range
from potwise.engine.starting_hands import top_range
from potwise.kinds.bet_size.best_bet import RANGES, Reads, SizeRule, rule_for
from potwise.lesson.measures import POTS
from potwise.lesson.shortcut import Shortcut, Trial

POT = 100
STACKS = (0.5, 1, 1.5, 2, 3, 5)  # in pots
_STACK_WORDS = "stacks of half a pot to five pots"
_CURVE_SPOTS = 180
_DEALS = 150
_STRIDES = (0.8191725134, 0.6710436067, 0.5497004779)  # whose multiples fill a cube evenly


@dataclass(frozen=True)
class Sample:
    """One spot, and its reads as a player knows them."""

    sizing: Sizing
    reads: Reads

    def trial(self, rule: SizeRule) -> Trial:
        stakes, best = self.sizing.stakes, self.sizing.best.amount
        bet = rule.estimate(self.reads, self.sizing).value
        loss = self.sizing.loss(bet) / POT
        flipped = stakes.decision(bet) != stakes.decision(best) and loss > 1e-9
        return Trial((bet - best) / POT, flipped, loss)


def curve_spots(model: str, count: int = _CURVE_SPOTS, seed: str = "best-bet") -> Iterator[Sample]:
    """Reads spread evenly over their spans."""
    start = Dice(seed).random()
    for index in range(count):
        equity, limit, strength = ((start + index * stride) % 1 for stride in _STRIDES)
        known = {"max_fold": limit, "villain_equity": 0.2 + 0.6 * strength}
        stakes = Stakes(POT, POT * STACKS[index % len(STACKS)])
        sizing = CurveSizing(stakes, equity, MODELS[model].curve(known))
        reads = Reads.of_curve(sizing, MODELS[model].taken(known))
        yield Sample(sizing, reads.rounded(from_cards=False))


@cache
def dealt_spots(count: int = _DEALS, seed: str = "best-bet", cards: int = 5) -> list[Sample]:
    """A board and a hand from the range that villain puts me on, at half of the `STACKS`."""
    dice = Dice(seed)
    ranges = [top_range(share) for share in (0.1, 0.15, 0.2, 0.3)]
    samples = []
    for index in range(count):
        seen_as, theirs = dice.choice(ranges), dice.choice(ranges)
        hole = COMBOS[dice.choice(np.flatnonzero(seen_as.weights).tolist())]
        board = tuple(dice.sample([card for card in DECK if card not in hole], cards))
        villain = CallingRange.of(Range.of_cards(hole), seen_as, theirs, board)
        for stack in STACKS[index % 2 :: 2]:
            sizing = RangeSizing(Stakes(POT, POT * stack), villain)
            samples.append(Sample(sizing, Reads.of_ranges(sizing).rounded(from_cards=True)))
    return samples


def _trials(rule: SizeRule, spots: Callable[[], Iterable[Sample]]) -> Iterator[Trial]:
    return (sample.trial(rule) for sample in spots())


def _curve_shortcut(model: str) -> Shortcut:
    spans = {
        "max_fold": "villains who fold at most 0% to 100%",
        "villain_equity": "range equities of 20% to 80%",
    }
    reads = "".join(f"{spans[read]}, " for read in MODELS[model].reads if read in spans)
    return Shortcut(
        f"best-bet-{model}",
        f"Best bet, {model} model",
        rule_for(model).text,
        f"{_CURVE_SPOTS} spots with equities of 0% to 100%, {reads}and {_STACK_WORDS}",
        POTS,
        partial(_trials, rule_for(model), partial(curve_spots, model)),
        is_advice=False,
    )


def _river_shortcut(name: str, purpose: str, model: str) -> Shortcut:
    domain = (
        f"{_DEALS} dealt rivers between ranges of the top 10% to 30%, with {_STACK_WORDS}, "
        "and reads known to the nearest 5%"
    )
    trials = partial(_trials, rule_for(model), dealt_spots)
    return Shortcut(name, purpose, rule_for(model).text, domain, POTS, trials, is_advice=False)


BEST_BET = {model: _curve_shortcut(model) for model in MODELS} | {
    RANGES: _river_shortcut("best-bet-ranges", "Best bet, ranges model", RANGES)
}
LINEAR_ON_RIVERS = _river_shortcut(
    "best-bet-linear-on-rivers", "A warning: the linear rule against ranges", "linear"
)
