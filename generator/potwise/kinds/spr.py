"""`spr`: the stack-to-pot ratio, and the equal bets that end all-in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Annotated, Any, ClassVar

from potwise.engine.stacks import geometric_bet
from potwise.engine.streets import Street
from potwise.lesson.abilities import Row
from potwise.lesson.figures import Table
from potwise.lesson.kind import Kind, asks
from potwise.lesson.measures import NUMBER, POTS, chips
from potwise.lesson.numerals import number_text
from potwise.lesson.price import times_in
from potwise.lesson.question import (
    Estimate,
    Fact,
    Number,
    Question,
    Recall,
    Scene,
    Step,
    steps_of,
    value_of,
)
from potwise.lesson.shortcut import Shortcut, Trial
from potwise.spec.readers import Amount, Between, Size

_FORMULA = "bet = ((1 + 2 × SPR) ^ (1 ÷ streets) − 1) ÷ 2 pots"
_ASSUMPTION = "Assumes that one player calls each bet."
DEPTHS = {1: (0, inf), 2: (1, 5), 3: (3, 12)}
"""By the streets to go, the SPRs for which the rule holds."""


def stack_to_pot(stack: float, pot: float, unit: str = "") -> Estimate:
    """How many pots fit in the stack."""
    ratio, working = times_in(stack, pot, unit)
    action = "Count the pots in the stack" + ", roughly" * (ratio != round(stack / pot, 1))
    return Estimate(ratio, (Step(action, working, number_text(ratio)),))


def equal_bet(spr: Estimate, streets: int) -> Estimate | None:
    """The share of the pot to bet on each street, or None at a depth that has no rule.

    >>> [equal_bet(Estimate(4, ()), streets).value for streets in (2, 3)]
    [1.0, 0.54]
    """
    low, high = DEPTHS[streets]
    if not low <= spr.value <= high:
        return None
    ratio = number_text(spr.value)
    if streets == 1:
        return spr.then(spr.value, Step("Bet it all", "", POTS.text(spr.value)))
    if streets == 2:
        size, first = (spr.value + 1) / 5, number_text(spr.value + 1)
        steps = Step("Add 1", f"{ratio} + 1", first), ("Divide by 5", f"{first} ÷ 5")
    else:
        size, first = (6 * spr.value + 30) / 100, number_text(6 * spr.value)
        steps = Step("Multiply by 6", f"{ratio} × 6", first), ("Add 30", f"{first} + 30")
    return spr.then(size, steps[0], Step(*steps[1], POTS.text(size)))


def _depths(low: int, high: int) -> Iterator[tuple[int, int]]:
    for pot in range(12, 200, 7):
        yield from ((stack, pot) for stack in range(low * pot, high * pot + 1, 17))


def _spr_trials() -> Iterator[Trial]:
    return (Trial(stack_to_pot(stack, pot).value - stack / pot) for stack, pot in _depths(1, 13))


def _bet_trials(streets: int, low: int, high: int) -> Iterator[Trial]:
    for stack, pot in _depths(low, high):
        if guess := equal_bet(stack_to_pot(stack, pot), streets):
            yield Trial(guess.value - geometric_bet(stack / pot, streets))


STACK_TO_POT = Shortcut(
    "stack-to-pot",
    "Stack-to-pot ratio (SPR)",
    "Round both, and count the pots that fit in the stack.",
    "pots of 12 to 200 and SPRs of 1 to 13",
    NUMBER,
    _spr_trials,
)


TWO_STREETS = Shortcut(
    "two-street-bet",
    "The bet that is all-in in two streets",
    "Bet (SPR + 1) ÷ 5 pots on each.",
    "pots of 12 to 200 and SPRs of 1 to 5, with the SPR rounded",
    POTS,
    partial(_bet_trials, 2, 1, 5),
)


THREE_STREETS = Shortcut(
    "three-street-bet",
    "The bet that is all-in in three streets",
    "Bet (6 × SPR + 30)% of the pot on each.",
    "pots of 12 to 200 and SPRs of 3 to 12, with the SPR rounded",
    POTS,
    partial(_bet_trials, 3, 3, 12),
)


@dataclass(frozen=True)
class Depth:
    spr: float
    bet_fraction: float
    bet: float
    bets: list[float]


class StackToPot(Kind[Depth]):
    """The stack-to-pot ratio (SPR), and the geometric bet: the equal bet that ends all-in."""

    title = "Stack-to-pot ratio"
    shortcuts = (STACK_TO_POT, TWO_STREETS, THREE_STREETS)
    headings: ClassVar = {"streets": "Streets to go"}

    pot: Amount
    """What lies in the middle as the street begins."""
    stack: Size
    """The effective stack: the smaller of the two."""
    streets: Annotated[int, Between(1, 3, whole=True)] = 3
    """The streets of betting that are left: 3 on the flop, 2 on the turn."""

    def solve(self) -> Depth:
        spr = self.stack / self.pot
        size = geometric_bet(spr, self.streets)
        bets = [size * self.pot * (1 + 2 * size) ** street for street in range(self.streets)]
        return Depth(spr, size, bets[0], bets)

    def default_asks(self) -> tuple[str, ...]:
        return ("bet_fraction",) if "streets" in self.given else ("spr",)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        low, high = DEPTHS[self.streets] if self.streets > 1 else (0, 2)
        if set(asked) == {"spr"} or low <= self.result.spr <= high:
            return ""
        return f"the rule for {self.streets} streets needs an SPR of {low} to {high}"

    def scene(self) -> Scene:
        facts = Fact("Pot", self.money(self.pot)), Fact("Effective stack", self.money(self.stack))
        return Scene(f"You are on the {list(Street)[-self.streets]}.", facts=facts)

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("The stack-to-pot ratio (SPR) is the smaller stack divided by the pot."),
            "How do you size equal bets that end all-in on the river?",
            Recall("From the SPR and the streets to go"),
            remark="One pot-sized bet is all-in at an SPR of 1, two are at 4, and three at 13.",
            steps=(
                Step("Two streets, at an SPR of 1 to 5", TWO_STREETS.rule),
                Step("Three streets, at an SPR of 3 to 12", THREE_STREETS.rule),
            ),
            assumption=_ASSUMPTION,
            formula=_FORMULA,
        )

    @asks("spr")
    def ask_spr(self, result: Depth) -> Question:
        spr = self._spr()
        return Question(
            self.scene(),
            "What is the stack-to-pot ratio?",
            Number("SPR", NUMBER, result.spr, spr.value),
            steps=spr.steps,
            formula="SPR = effective stack ÷ pot",
        )

    @asks("bet_fraction")
    def ask_bet_fraction(self, result: Depth) -> Question:
        size = equal_bet(self._spr(), self.streets)
        answer = Number("Equal bet", POTS, result.bet_fraction, value_of(size))
        return self._sizing("What share of the pot is each", answer, steps_of(size))

    @asks("bet")
    def ask_bet(self, result: Depth) -> Question:
        size = equal_bet(self._spr(), self.streets)
        if size is None:
            return self._sizing(
                "How much is the first", Number("First bet", chips(self.unit), result.bet), ()
            )
        bet = size.value * self.pot
        last = Step(
            "In chips", f"{POTS.text(size.value)} of {self.money(self.pot)}", self.about(bet)
        )
        answer = Number("First bet", chips(self.unit), result.bet, bet)
        return self._sizing("How much is the first", answer, (*size.steps, last))

    def row(self) -> Row:
        bet = POTS.text(self.result.bet_fraction)
        return Row(
            {"SPR": NUMBER.text(self.result.spr), "Equal bet": bet},
            "Two streets: (SPR + 1) ÷ 5 pots. Three: (6 × SPR + 30)%.",
            (_ASSUMPTION,),
            ("Equal bet that ends all-in", bet),
        )

    def _spr(self) -> Estimate:
        return stack_to_pot(self.stack, self.pot, self.unit)

    def _sizing(self, what: str, answer: Number, steps: tuple[Step, ...]) -> Question:
        plan = zip(list(Street)[-self.streets :], self.result.bets, strict=True)
        size = self.result.bet_fraction
        rows = tuple(
            (street.name.title(), self.about(bet / size), self.about(bet)) for street, bet in plan
        )
        return Question(
            self.scene().stating("One player calls each bet."),
            f"You want to be all-in by the river, with equal bets. {what}?",
            answer,
            steps=steps,
            remark="" if steps else "No rule of thumb holds at this depth.",
            figures=(Table(("Street", "Pot", "Bet"), rows),),
            formula=_FORMULA,
        )
