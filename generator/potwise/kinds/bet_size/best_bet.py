"""Rules of at most three branches for the best bet. `benchmarks/bet_rules.py` searches for them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from potwise.engine.bet_sizing import CurveSizing, RangeSizing, Sizing
from potwise.lesson.measures import PERCENT, POTS, Measure, chips
from potwise.lesson.numerals import number_text, percent_text, round_figure, round_to, share_text
from potwise.lesson.question import Estimate, Step
from potwise.lesson.rounding import rough_share, roughly

RANGES = "ranges"
NEARLY_HALF = 0.45  # the equity past which the smooth models go all-in
_BOUNDLESS = 1e6  # pots
READ_WORDS = {
    "equity": "your equity",
    "max_fold": "the most that villain folds",
    "villain_equity": "villain's range equity",
    "stack": "the stack",
}


@dataclass(frozen=True)
class Reads:
    """What a rule goes by. The stack is in pots."""

    equity: float
    max_fold: float
    villain_equity: float
    stack: float

    @classmethod
    def of_curve(cls, sizing: CurveSizing, known: Mapping[str, float]) -> Self:
        """A fold limit that is not `known` is read off the curve, and ranges are taken as level."""
        pot, stack = sizing.stakes.pot, sizing.stakes.stack
        limit = known["max_fold"] if "max_fold" in known else sizing.bet(_BOUNDLESS * pot).fold
        return cls(sizing.equity, limit, known.get("villain_equity", 0.5), stack / pot)

    @classmethod
    def of_ranges(cls, sizing: RangeSizing) -> Self:
        villain, stack = sizing.villain, sizing.stakes.stack / sizing.stakes.pot
        return cls(villain.equity, villain.max_fold, villain.villain_equity, stack)

    def rounded(self, from_cards: bool) -> Self:
        """Shares that are given are known to the percent; judged from cards, to five."""
        step = 0.05 if from_cards else 0.01
        return replace(
            self,
            equity=rough_share(self.equity, step),
            max_fold=rough_share(self.max_fold, step),
            villain_equity=rough_share(self.villain_equity, step),
        )


@dataclass(frozen=True)
class Condition:
    """It holds when the first of its `sides` is the greater."""

    words: str
    sides: Callable[[Reads], tuple[float, float]]
    reads: tuple[str, ...]
    working: Callable[[Reads], str] | None = None
    measure: Measure = PERCENT

    @classmethod
    def above(cls, read: str, bound: float, measure: Measure = PERCENT) -> Self:
        words = f"{READ_WORDS[read]} is above {measure.text(bound)}"
        return cls(words, lambda reads: (getattr(reads, read), bound), (read,), None, measure)

    @classmethod
    def below(cls, read: str, bound: float, measure: Measure = PERCENT) -> Self:
        words = f"{READ_WORDS[read]} is below {measure.text(bound)}"
        return cls(words, lambda reads: (bound, getattr(reads, read)), (read,), None, measure)

    def holds(self, reads: Reads) -> bool:
        greater, lesser = self.sides(reads)
        return greater > lesser + 1e-9

    def step(self, reads: Reads) -> Step:
        first = self.measure.text(getattr(reads, self.reads[0]))
        working = self.working(reads) if self.working else f"it is {first}"
        return Step(f"See if {self.words}", working, "yes" if self.holds(reads) else "no")


@dataclass(frozen=True)
class Sizer:
    """A bet in pots. One that takes a sum has its `working`."""

    words: str
    pots: Callable[[Reads], float]
    reads: tuple[str, ...] = ()
    working: Callable[[Reads], str] | None = None

    @classmethod
    def fixed(cls, pots: float) -> Self:
        return cls(f"bet {share_text(pots)}", lambda _: pots)

    def rough(self, reads: Reads) -> float:
        """To the nearest 5% of the pot if it comes from the reads, and never below a check."""
        return max(0, round_to(self.pots(reads), 0.05) if self.reads else self.pots(reads))


@dataclass(frozen=True)
class SizeRule:
    """The size of the first branch whose condition holds, or else `otherwise`.

    >>> RULES["normal"].lines[1:]
    ("If villain's range equity is below 35%, bet 1.5× pot", 'Otherwise check')
    """

    branches: tuple[tuple[Condition, Sizer], ...]
    otherwise: Sizer

    @property
    def lines(self) -> tuple[str, ...]:
        tried = (f"If {condition.words}, {size.words}" for condition, size in self.branches)
        return (*tried, f"Otherwise {self.otherwise.words}")

    @property
    def text(self) -> str:
        return ". ".join(self.lines) + "."

    @property
    def reads(self) -> list[str]:
        parts = (*(part for branch in self.branches for part in branch), self.otherwise)
        return list(dict.fromkeys(read for part in parts for read in part.reads))

    def estimate(self, reads: Reads, sizing: Sizing, unit: str = "") -> Estimate:
        """The bet in chips, from reads that are already rounded."""
        steps, size = [], self.otherwise
        for condition, then in self.branches:
            steps.append(condition.step(reads))
            if condition.holds(reads):
                size = then
                break
        action, pots, money = size.words.capitalize(), size.rough(reads), chips(unit).exact_text
        pot, stack = sizing.stakes.pot, sizing.stakes.stack
        if size.reads:
            working = size.working(reads) if size.working else "to the nearest 5%"
            steps.append(Step(action, working, POTS.text(pots) if pots else "nothing"))
            action = "In chips" if pots else "So check"
        if pots >= reads.stack:
            action = action if size is ALL_IN else f"{action}, as far as your stack goes"
            return Estimate(stack, (*steps, Step(action, "", money(stack))))
        if not pots:
            return Estimate(0, (*steps, Step(action, "", "no bet")))
        amount = sizing.playable(pots * pot if pots in (0.5, 1) else round_figure(pots * pot))
        working = f"{percent_text(pots)} of {money(pot)}"
        return Estimate(amount, (*steps, Step(action, working, roughly(pots * pot, amount, unit))))


def _points(share: float) -> str:
    return number_text(100 * share)


CHECK = Sizer("check", lambda _: 0)
ALL_IN = Sizer("go all-in", lambda reads: reads.stack)
THE_LIMIT = Sizer(
    "bet the most that villain folds, as a share of the pot",
    lambda reads: reads.max_fold,
    ("max_fold",),
)
EQUITY_AND_LIMIT = Sizer(
    "bet your equity plus the most that villain folds, less 50, in % of the pot",
    lambda reads: reads.equity + reads.max_fold - 0.5,
    ("equity", "max_fold"),
    lambda reads: f"{_points(reads.equity)} + {_points(reads.max_fold)} − 50",
)
BY_RANGE_EQUITY = Sizer(
    "bet 100 plus your equity, less twice villain's range equity, in % of the pot",
    lambda reads: 1 + reads.equity - 2 * reads.villain_equity,
    ("equity", "villain_equity"),
    lambda reads: f"{_points(1 + reads.equity)} − 2 × {_points(reads.villain_equity)}",
)
AHEAD_OF_CALLERS = Condition(
    "you beat most of the hands that never fold",
    lambda reads: (reads.equity, (1 + reads.max_fold) / 2),
    ("equity", "max_fold"),
    lambda reads: (
        f"halfway from {percent_text(reads.max_fold)} to 100% is "
        f"{percent_text((1 + reads.max_fold) / 2, 1)}; you have {percent_text(reads.equity)}"
    ),
)
_NEARLY_AHEAD = Condition.above("equity", NEARLY_HALF)
_WEAK_RANGE = Condition.below("villain_equity", 0.35)

RULES = {
    "linear": SizeRule(
        ((Condition.above("equity", 0.5), ALL_IN),),
        THE_LIMIT,
    ),
    "uniform": SizeRule(
        ((_NEARLY_AHEAD, ALL_IN),),
        EQUITY_AND_LIMIT,
    ),
    "rational": SizeRule(
        ((_NEARLY_AHEAD, ALL_IN),),
        BY_RANGE_EQUITY,
    ),
    "normal": SizeRule(
        ((_NEARLY_AHEAD, ALL_IN), (_WEAK_RANGE, Sizer.fixed(1.5))),
        CHECK,
    ),
    RANGES: SizeRule(
        ((AHEAD_OF_CALLERS, ALL_IN), (Condition.above("equity", 0.6), Sizer.fixed(0.5))),
        CHECK,
    ),
}


def rule_for(model: str) -> SizeRule:
    """A model that has no rule of its own borrows the linear one."""
    return RULES.get(model, RULES["linear"])
