"""`set-mining`: calling a raise with a small pair, in the hope of flopping a set."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, ClassVar

from potwise.engine.errors import InputError
from potwise.engine.stacks import FLOP_A_SET, SetMine
from potwise.lesson.abilities import Margin, Row
from potwise.lesson.facing_bet import CALL_OR_FOLD, decision, pot_before_bet
from potwise.lesson.kind import Kind, asks, present
from potwise.lesson.measures import NUMBER, chips
from potwise.lesson.numerals import number_text, percent_text, round_figure, round_to
from potwise.lesson.question import (
    Answer,
    Choice,
    Estimate,
    Fact,
    Number,
    Question,
    Recall,
    Scene,
    Step,
    value_of,
)
from potwise.lesson.shortcut import Shortcut, Trial
from potwise.spec.readers import Amount, MaybeSize, Probability

_STORY = "You face a raise with a small pair, and will give up without a set."
PAYOFF = 0.5
SET_EQUITY = 0.85
_BIG_POT = 3  # calls in the pot: two others have called the raise


def stack_for_a_set(mine: SetMine, unit: str = "") -> Estimate | None:
    """The stack that a call for a set needs, or None if no stack is enough."""
    money, pot, call = chips(unit).text, mine.pot, mine.call
    if (mine.payoff, mine.equity) != (PAYOFF, SET_EQUITY) or not call <= pot <= 3.6 * call:
        return _stack_by_sum(mine, unit)
    calls, held = (15, "at least") if pot >= _BIG_POT * call else (20, "under")
    step = Step(
        f"The pot is {held} 3 times the call, so you need {calls} times",
        f"{calls} × {money(call)}",
        money(calls * call),
    )
    return Estimate(calls * call, (step,))


def _stack_by_sum(mine: SetMine, unit: str) -> Estimate | None:
    """A set must repay eight calls: from the pot, and the rest from the stack."""
    money = chips(unit).text
    short = 8 * mine.call - mine.pot
    owed = f"8 × {money(mine.call)} − {money(mine.pot)}"
    first = Step("A set must repay 8 calls, less the pot", owed, money(max(0, short)))
    if mine.stack_needed == mine.call:
        return Estimate(mine.call, (replace(first, result="the pot pays"),))
    share = round_to(mine.payoff * (2 * mine.equity - 1), 0.05)
    if share <= 0 or short <= 0:
        return None
    stack, paid = round_figure(short / share), percent_text(share)
    edge = f"paid {percent_text(mine.payoff)} × edge {percent_text(2 * mine.equity - 1)}"
    steps = (
        Step("A set wins this share of the stack", edge, paid),
        Step("Divide", f"{money(short)} ÷ {paid}", money(stack)),
    )
    return Estimate(stack, (first, *steps))


def _set_trials() -> Iterator[Trial]:
    for call, callers, stack in product(range(5, 13), range(3), range(40, 401, 10)):
        pot = 3 + call * (1 + callers)
        mine = SetMine(pot, call, PAYOFF, SET_EQUITY)
        guess, profit = present(stack_for_a_set(mine)).value, mine.profit(stack)
        flipped = (stack >= guess) != (profit > 0)
        error = (guess - (mine.stack_needed or 0)) / call
        yield Trial(error, flipped, flipped * abs(profit) / pot)


SET_MINING = Shortcut(
    "set-mining",
    "Stack needed to call for a set",
    "The stack must be 20 times the call, or 15 times once the pot is three times the call.",
    "blinds of 1 and 2, raises to 5 to 12 with up to two callers, and stacks of 40 to 400; "
    f"a set gets the stacks in {PAYOFF:.0%} of the time, with {SET_EQUITY:.0%} equity",
    chips("calls"),
    _set_trials,
)


@dataclass(frozen=True)
class Mining:
    hit: float
    stack_needed: float | None
    calls_needed: float | None
    ev: float | None = None
    decision: str | None = None


class SetMining(Kind[Mining]):
    """The stack that a small pair needs to call a raise for a set, and the decision."""

    title = "Set mining"
    shortcuts = (SET_MINING,)
    headings: ClassVar = {"payoff": "Set gets paid", "pot": "Pot", "equity": "Set's equity"}

    pot: Amount
    """What lies in the middle before my call, the raise included."""
    call: Amount
    """What I must put in."""
    stack: MaybeSize = None
    """The effective stack before the call."""
    payoff: Probability = PAYOFF
    """How often the stacks go in when I flop a set. The default is 50%."""
    equity: Probability = SET_EQUITY
    """My set's equity when they do. The default is 85%."""

    def check(self) -> None:
        if self.stack is not None and self.stack <= self.call:
            cause = "the call is all-in, so there is nothing to win later"
            raise InputError(cause, "Use the kind 'pot-odds'.", field="stack")

    def solve(self) -> Mining:
        mine = SetMine(self.pot, self.call, self.payoff, self.equity)
        needed = mine.stack_needed
        mining = Mining(FLOP_A_SET, needed, None if needed is None else needed / self.call)
        if self.stack is None:
            return mining
        profit = mine.profit(self.stack)
        return replace(mining, ev=profit, decision=decision(profit > 1e-9))

    def default_asks(self) -> tuple[str, ...]:
        return ("stack_needed",) if self.stack is None else ("decision",)

    def scene(self) -> Scene:
        facts = [
            Fact("Pot with raise", self.money(self.pot)),
            Fact("To call", self.money(self.call)),
        ]
        if self.stack is not None:
            facts.append(Fact("Effective stack", self.money(self.stack)))
        return Scene(_STORY, facts=tuple(facts)).stating(_assumption(self.payoff, self.equity))

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene(f"{_STORY} The effective stack is the smaller of yours and villain's."),
            "How deep must the stacks be for a call?",
            Recall("20 times the call, or 15 times in a big pot"),
            remark="A big pot is at least three times your call, as after two callers. Depth is "
            "not all: with players behind you, follow the chart.",
            steps=(
                Step("You flop a set", "", f"1 in {number_text(1 / FLOP_A_SET, 1)}"),
                Step("A set is not always paid, and can lose", "so you need about twice that"),
                Step("Multiply the call by 20 or 15"),
            ),
            assumption=_assumption(PAYOFF, SET_EQUITY),
        )

    @asks("stack_needed")
    def ask_stack_needed(self, result: Mining) -> Question:
        answer: Answer = next(iter(self._needed()), Recall("No stack is enough"))
        calls = result.calls_needed
        return Question(
            self.scene(),
            "What effective stack does a call need?",
            answer,
            remark=f"That is {number_text(calls, 0)} times the call." if calls else "",
            steps=guess.steps if (guess := self._estimate()) else (),
        )

    @asks("decision", needs="Add 'stack'.")
    def ask_decision(self, result: Mining) -> Question:
        profit, guess = present(result.ev), self._guess()
        steps: tuple[Step, ...] = ()
        if guess and (needed := self._estimate()):
            steps = (
                *needed.steps,
                Step("Compare with the stack", self.money(self.stack or 0), guess),
            )
        verb = "makes" if profit > 0 else "loses"
        cost = abs(profit) / pot_before_bet(self.pot, self.call)
        return Question(
            self.scene(),
            "Call or fold?",
            Choice(present(result.decision), CALL_OR_FOLD, guess, cost),
            remark=f"A call {verb} {self.about(abs(profit))} on average.",
            steps=steps,
            numbers=self._needed(),
        )

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked or self.stack is None:
            return None
        right, needed = present(self.result.decision), self.result.stack_needed
        gap = abs(self.stack / needed - 1) if needed else 1
        return Margin(right, gap, 0.12, 0.45, self._guess() == right)

    def row(self) -> Row:
        calls = self.result.calls_needed
        columns = {"Stack needed, in calls": number_text(calls, 0) if calls else "never"}
        if self.result.decision:
            columns["Decision"] = self.result.decision
        paid = f"When paid, the stacks go in and the set has {percent_text(self.equity)}."
        is_usual = (self.payoff, self.equity) == (PAYOFF, SET_EQUITY)
        return Row(columns, SET_MINING.rule if is_usual else "", (paid,))

    def _estimate(self) -> Estimate | None:
        mine = SetMine(self.pot, self.call, self.payoff, self.equity)
        guess, needed = stack_for_a_set(mine, self.unit), self.result.stack_needed
        if guess is None or needed is None:
            return None
        return None if Number("", NUMBER, needed, guess.value).is_far_off else guess

    def _guess(self) -> str | None:
        guess = self._estimate()
        return decision((self.stack or 0) >= guess.value) if guess else None

    def _needed(self) -> tuple[Number, ...]:
        needed = self.result.stack_needed
        if needed is None:
            return ()
        guess = self._estimate()
        return (Number("Stack needed", chips(self.unit), needed, value_of(guess)),)


def _assumption(payoff: float, equity: float) -> str:
    return (
        f"Assume that {percent_text(payoff)} of your sets get all-in, with "
        f"{percent_text(equity)} equity, and that the rest win the pot."
    )
