"""Facing a bet: the fields and words that every kind with a price shares."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from potwise.engine.errors import InputError
from potwise.engine.odds import Price
from potwise.engine.streets import Street
from potwise.lesson import price
from potwise.lesson.common_sizes import PAST_THE_SIZES
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import Kind, Result, present
from potwise.lesson.measures import Measure, chips
from potwise.lesson.moments import Moment
from potwise.lesson.numerals import chips_text, odds_text, percent_text, share_text
from potwise.lesson.question import Choice, Estimate, Fact, Step
from potwise.spec.fields import Groups
from potwise.spec.problems import MissingError
from potwise.spec.readers import MaybeAmount, MaybeOdds, MaybeSize

CALL_OR_FOLD = ("call", "fold")


@dataclass(frozen=True)
class Call(Inline):
    """What a call makes with a given equity."""

    equity: float
    ev: float
    decision: str

    @classmethod
    def at(cls, price: Price, equity: float, implied: float = 0) -> Self:
        return cls(equity, price.profit(equity, implied), decision(price.pays(equity, implied)))


class FacingBet(Kind[Result]):
    exclusive: ClassVar[Groups] = (("bet", "call", "odds"), ("pot", "odds"), ("stack", "odds"))

    pot: MaybeAmount = None
    """What lies in the middle before villain's `bet`, or before my `call`."""
    bet: MaybeSize = None
    """Villain's bet: an amount, or a share of the pot."""
    call: MaybeAmount = None
    """What I must put in, when `pot` already holds villain's bet."""
    odds: MaybeOdds = None
    """Pot odds such as 3:1, in place of amounts. Other amounts then count in calls."""
    stack: MaybeSize = None
    """My stack. If it is short of the bet, I call all-in and the rest is returned."""

    def check(self) -> None:
        if self.odds is None:
            self.require("pot", suggestion="Give 'pot' with 'bet' or 'call', or give 'odds'.")
            if self.bet is None and self.call is None:
                raise MissingError("there is no bet to face", "Add 'bet' or 'call'.", field="bet")
        if self.price.pot <= 0:
            raise InputError(
                "the pot is too small to hold the bet",
                "With 'call', 'pot' includes villain's bet. Use 'bet' for the pot before it.",
                field="pot",
            )

    def doubts(self) -> Iterator[InputError]:
        yield from super().doubts()
        if self.pot is not None and self.call is not None and self.call > self.pot:
            yield InputError(
                "the call is more than the pot, which should hold villain's bet",
                "Use 'bet' if 'pot' is the pot before the bet.",
                field="call",
            )

    @cached_property
    def price(self) -> Price:
        if self.odds is not None:
            return Price(self.odds, 1.0)
        if self.bet is not None:
            return Price.of_bet(present(self.pot), self.bet).within(self.stack)
        return Price(present(self.pot), present(self.call)).within(self.stack)

    @property
    def opponents(self) -> int:
        return 1

    @property
    def bet_street(self) -> Street | None:
        """The street of the bet, where the spot tells it."""
        return None

    @property
    def _is_one_bet(self) -> bool:
        """Whether the pot less my call is what lay there before. Others may have called too."""
        return self.bet is not None or self.opponents == 1

    @property
    def _goes_by_size(self) -> bool:
        """Whether to size the bet. A huge one that the card does not show is quicker divided."""
        pot, call = self.price
        is_huge = call > PAST_THE_SIZES * (pot - call)
        return self._is_one_bet and price.is_sized(self.price) and (call == self.bet or not is_huge)

    @property
    def amounts(self) -> Measure:
        return chips(self.unit if self.odds is None else "calls")

    def money(self, amount: float) -> str:
        return chips_text(amount, self.amounts.unit)

    def price_story(self) -> str:
        if self.pot is None:
            return f"The pot lays you {odds_text(self.price.pot, 2)}."
        if self.bet is not None:
            story = f"The pot is {self.money(self.pot)} and villain bets {self.money(self.bet)}."
        else:
            story = (
                f"The pot is {self.money(self.pot)} with the bet in it, "
                f"and it is {self.money(self.call or 0)} to call."
            )
        return story if self.stack is None else f"{story} You have {self.money(self.stack)}."

    def price_facts(self) -> tuple[Fact, ...]:
        if self.pot is None:
            return (Fact("Pot odds", odds_text(self.price.pot, 2)),)
        if self.bet is None:
            facts = [
                Fact("Pot with bet", self.money(self.pot)),
                Fact("To call", self.money(self.call or 0)),
            ]
        else:
            bet = share_text(self.bet / self.pot) if self.is_share("bet") else self.money(self.bet)
            facts = [Fact("Pot", self.money(self.pot)), Fact("Villain bets", bet)]
        if self.stack is not None:
            facts.append(Fact("Your stack", self.money(self.stack)))
        return tuple(facts)

    @cached_property
    def price_estimate(self) -> Estimate:
        """The equity needed, in the head."""
        if self.odds is not None:
            return price.equity_needed_at(self.odds)
        pot, call = self.price
        if self._goes_by_size:
            needed = price.equity_needed(pot, call, self.unit)
        else:
            needed = price.by_division(call, pot + call, self.unit)
        if call < (self.bet or self.call or 0):
            first = Step("Only your stack is at stake", "", self.money(call))
        elif self.bet is None and self._goes_by_size:
            working = f"{self.money(pot)} − {self.money(call)}"
            first = Step("Take the bet out of the pot", working, self.money(pot - call))
        else:
            return needed
        return needed.after(first)

    def price_step(self) -> Step:
        """`price_estimate` as one step of a longer sum."""
        needed = self.price_estimate
        working = needed.steps[-1].working
        if self.odds is None and self._goes_by_size:
            sizing = price.equity_needed(*self.price, self.unit).steps[0]
            pot, call = map(self.money, self.price)
            bet = f"{call} into ({pot} − {call})" if self.bet is None else sizing.working
            working = f"{bet}: {sizing.result}"
        return Step("Equity needed", working, percent_text(needed.value, 1))

    def call_or_fold(self, right: str, profit: float, shortcut_calls: bool) -> Choice:
        bettors = 1 if self._is_one_bet else self.opponents
        moment = Moment.on(self.bet_street, 1, pot_before_bet(*self.price, bettors))
        guess, cost = decision(shortcut_calls), abs(profit) / moment.pot
        return Choice(right, CALL_OR_FOLD, guess, cost, moment=moment.words)

    def profit_remark(self, profit: float) -> str:
        if abs(profit) < 1e-9:
            return "A call exactly breaks even."
        verb = "makes" if profit > 0 else "loses"
        return f"A call {verb} {self.amounts.text(abs(profit))} on average."


def pot_before_bet(pot: float, call: float, bettors: int = 1) -> float:
    """From a pot that holds the bet, once for each player who made or called it, if it can.

    >>> pot_before_bet(400, 300), pot_before_bet(110, 50, 2), pot_before_bet(80, 50, 2)
    (100, 10, 30)
    """
    return next(pot - bets * call for bets in range(bettors, -1, -1) if pot > bets * call)


def decision(calls: bool) -> str:
    return "call" if calls else "fold"
