"""`price-in`: the largest bet that a hand still has the price to call."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any, ClassVar

from potwise.engine import betting
from potwise.lesson import common_sizes, price
from potwise.lesson.abilities import Row
from potwise.lesson.bluffing import NO_MORE_BETTING
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import Kind, asks, present
from potwise.lesson.measures import POTS, chips
from potwise.lesson.numerals import number_text, percent_text, round_figure, round_to, share_text
from potwise.lesson.question import Choice, Estimate, Fact, Number, Question, Recall, Scene, Step
from potwise.lesson.rounding import rough_share, roughly
from potwise.lesson.shortcut import Shortcut, Trial
from potwise.spec.readers import MaybeAmount, Probability

_FORMULA = "largest bet called = equity ÷ (1 − 2 × equity) pots"
_PRICED_OUT = "Against more, the hand needs implied odds."
_ANY_BET = "any bet"
_ON_PRICE_ALONE = f"Villain calls on price alone, with no implied odds. {NO_MORE_BETTING}"
_SIZES_CALLED = {equity: size for size, equity in price.LANDMARKS.items()}


def largest_call(equity: float) -> Estimate:
    """The largest bet in pots that a hand calls, for an equity below one half.

    >>> [largest_call(equity).value for equity in (0.1, 0.25, 0.35, 0.45)]
    [0.1, 0.5, 1.25, 4.5]
    """
    if equity < 0.9 * min(_SIZES_CALLED):
        size = rough_share(equity, 0.01)
        return Estimate(size, (Step("So low, it is about the equity itself", "", POTS.text(size)),))
    if equity > max(_SIZES_CALLED) + 0.005:
        short = round_figure(50 - 100 * equity, 1)
        pots = round_to(25 / short, 0.1)
        steps = (
            Step("Take it from 50", f"50 − {number_text(100 * equity)}", number_text(short, 9)),
            Step("Divide 25 by that", f"25 ÷ {number_text(short, 9)}", number_text(pots)),
            Step("Take off a half", f"{number_text(pots)} − ½", share_text(pots - 0.5)),
        )
        return Estimate(pots - 0.5, steps)
    near = common_sizes.nearest(equity, _SIZES_CALLED)
    size = fmean(_SIZES_CALLED[one] for one in near)
    find = Step("Find it in the table of prices", "", " to ".join(map(percent_text, near)))
    action = "Read off the bet" if len(near) == 1 else "Take the middle of their bets"
    bets = " and ".join(share_text(_SIZES_CALLED[one]) for one in near)
    return Estimate(size, (find, Step(action, bets if len(near) > 1 else "", share_text(size))))


def _largest_call_trials() -> Iterator[Trial]:
    for percent in range(5, 46):
        yield Trial(largest_call(percent / 100).value - (betting.largest_call(percent / 100) or 0))


LARGEST_CALL = Shortcut(
    "price-in",
    "Largest bet that a hand calls",
    "Read the table of prices backwards, from the hand's equity to the bet.",
    "each whole percent of equity from 5% to 45%",
    POTS,
    _largest_call_trials,
)


@dataclass(frozen=True)
class InChips(Inline):
    max_bet: float | None


@dataclass(frozen=True)
class Largest:
    max_bet_fraction: float | None  # None where any bet is called
    in_chips: InChips | None = None


class PriceIn(Kind[Largest]):
    """The largest bet that a hand with a given equity is right to call."""

    title = "Bet sizing"
    shortcuts = (LARGEST_CALL,)
    headings: ClassVar = {"villain_equity": "Villain's equity"}

    villain_equity: Probability
    """The equity of villain's hand against my range."""
    pot: MaybeAmount = None
    """What lies in the middle before my bet."""

    def solve(self) -> Largest:
        size = betting.largest_call(self.villain_equity)
        if self.pot is None:
            return Largest(size)
        return Largest(size, InChips(None if size is None else size * self.pot))

    def scene(self) -> Scene:
        facts = [] if self.pot is None else [Fact("Pot", self.money(self.pot))]
        facts.append(Fact("Villain's equity", percent_text(self.villain_equity, 1)))
        return Scene("Villain calls on price alone, with no implied odds.", facts=tuple(facts))

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("You know the equity of villain's hand, and want to price it in or out."),
            "How do you find the largest bet that it can call?",
            Recall("Read the table of prices backwards"),
            remark="A hand with 25% can call up to half the pot.",
            caution="This prices one known hand. A draw with chips behind can call more, and a "
            "real bet is sized for villain's whole range.",
            steps=(
                Step(
                    "Find its equity in the table", "between two figures, bet between their sizes"
                ),
                Step("A larger bet denies it the direct odds"),
                Step("From 50% it calls any bet"),
            ),
            figures=price.landmark_tables(),
            assumption=_ON_PRICE_ALONE,
            formula=_FORMULA,
        )

    @asks("max_bet_fraction", default=True)
    def ask_max_bet_fraction(self, result: Largest) -> Question:
        size = result.max_bet_fraction
        prompt = "What is the largest bet, as a share of the pot, that villain can call?"
        if size is None:
            answer = Choice(_ANY_BET, ("the pot", "twice the pot", _ANY_BET))
            return self._question(prompt, answer, "No bet ever needs as much as 50% to call.")
        estimate = largest_call(self.villain_equity)
        largest = Number("Largest bet called", POTS, size, estimate.value)
        return self._question(prompt, largest, _PRICED_OUT, estimate.steps)

    @asks("max_bet", needs="Add 'pot', and keep 'villain_equity' below 50%.")
    def ask_max_bet(self, result: Largest) -> Question:
        assert self.pot is not None
        if (largest := present(result.in_chips).max_bet) is None:
            return self.ask_max_bet_fraction(result)
        size = largest_call(self.villain_equity)
        guess = round_figure(size.value * self.pot)
        working = f"{percent_text(size.value)} of {self.money(self.pot)}"
        in_chips = roughly(size.value * self.pot, guess, self.unit)
        return self._question(
            "What is the largest bet that villain can call?",
            Number("Largest bet called", chips(self.unit), largest, guess),
            _PRICED_OUT,
            (*size.steps, Step("In chips", working, in_chips)),
        )

    def row(self) -> Row:
        size = self.result.max_bet_fraction
        columns = {"Largest bet called": _ANY_BET if size is None else POTS.text(size)}
        if self.pot is not None:
            columns["In chips"] = _ANY_BET if size is None else self.about(size * self.pot)
        return Row(columns, LARGEST_CALL.rule, (_ON_PRICE_ALONE,))

    def _question(
        self, prompt: str, answer: Number | Choice, remark: str, steps: tuple[Step, ...] = ()
    ) -> Question:
        return Question(
            self.scene(),
            prompt,
            answer,
            remark,
            steps,
            assumption=NO_MORE_BETTING,
            formula=_FORMULA,
        )
