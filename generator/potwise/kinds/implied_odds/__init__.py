"""`implied-odds`: what a draw must win on later streets to be worth a call."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from potwise.engine.streets import Street
from potwise.kinds.implied_odds import implied
from potwise.kinds.implied_odds.implied import Hitting
from potwise.kinds.implied_odds.later_winnings import (
    NEEDS_A_CHANCE,
    DrawValues,
    Implied,
    PricedDraw,
)
from potwise.lesson import price
from potwise.lesson.abilities import Margin, Row
from potwise.lesson.facing_bet import decision
from potwise.lesson.figures import Bar, Figure
from potwise.lesson.kind import asks, present
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import Estimate, Fact, Number, Question, Recall, Scene, Step

_FORMULA = "to win later = call ÷ chance of hitting − pot with the bet − call"
_ASSUMPTION = "Assumes that you see one card, fold if you miss, and win if you hit."


class ImpliedOdds(PricedDraw):
    """What a draw must win later to break even, and the decision given a guess at that."""

    title = "Implied odds"
    shortcuts = (implied.TO_WIN_LATER, implied.CHANCE_NEEDED)

    @property
    def _caution(self) -> str:
        hits, losing = self.hit_chances
        if not losing:
            return ""
        often = f"When you hit, you are still behind {percent_text(losing / hits)} of the time"
        if self.is_solved:
            return f"{often}. The solved rivers count what that loses."
        if not self.reverse_implied:
            return f"{often}. What that loses later is not counted."
        extra = self.amounts.text(self.full_price.call - self.price.call)
        return f"{often}. That adds {extra} to the cost of the call."

    def default_asks(self) -> tuple[str, ...]:
        if not self.has_chance:
            return ("required_equity",)
        return ("implied_needed",) if self._draw.equity else ("decision",)

    def scene(self, with_guess: bool = True) -> Scene:
        story, facts = self.price_story(), self.price_facts() + self.draw_facts()
        if self.equity is not None:
            facts += (Fact("You hit", percent_text(self.equity, 1)),)
        if self.behind is not None:
            facts += (Fact("Stack behind", self.money(self.behind)),)
        if self.later_won and with_guess:
            later = self.amounts.text(self.later_won)
            story += (
                f" If you hit, you {'win' if self.is_solved else 'expect to win'} {later} more."
            )
            facts += (Fact("Won later", later),)
        if self.reverse_implied:
            story += f" A hit that loses costs {self.amounts.text(self.reverse_implied)} more."
        if self.hit_loses:
            facts += (Fact("A hit loses", percent_text(self.hit_loses)),)
        if self.draw_street is Street.FLOP:
            story += " The call buys one card."
        return Scene(story, self.draw_holdings(), facts)

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("The pot alone does not pay for your draw, but there are chips behind."),
            "How do you find what you must win later?",
            Recall("If you hit 1 time in N: N × your call, less the pot after it"),
            remark="Call if you expect to win more than that, out of the stack behind. "
            "Say villain bets 50 into 100, and you have 9 outs.",
            steps=(
                Step("Find how often you hit", "46 cards ÷ 9 outs", "1 in 5"),
                Step("Multiply the call by that", "5 × 50", "250"),
                Step("Take off the final pot", "250 − (100 + 50 + 50)", "50"),
            ),
            assumption=f"{_ASSUMPTION} If a hit can still lose, count fewer outs.",
            formula=_FORMULA,
        )

    @asks("implied_needed", needs=f"It needs a chance of hitting above 0. {NEEDS_A_CHANCE}")
    def ask_implied_needed(self, result: Implied) -> Question:
        return Question(
            self.scene(with_guess=False),
            "How much must you win later, when you hit?",
            self._later_number(),
            remark=self._stack_remark(),
            steps=self._later.steps,
            numbers=self._chance_numbers(),
            figures=self._outs_figures(),
            caution=self._caution,
            assumption=_ASSUMPTION,
            formula=_FORMULA,
        )

    @asks("stack_share", needs="It needs 'behind', and a chance of hitting above 0.")
    def ask_stack_share(self, result: Implied) -> Question:
        assert self.behind
        share = self._later.value / self.behind
        later = self.amounts.text(self._later.value)
        return Question(
            self.scene(with_guess=False),
            "What share of the stack behind must you win when you hit?",
            Number(
                "Share of the stack",
                PERCENT,
                present(self._draw.stack_share),
                share,
                tolerance=self.price.call / self.behind,
            ),
            remark=self._stack_remark(),
            steps=(
                *self._later.steps,
                Step(
                    "Set it against the stack",
                    f"{later} ÷ {self.money(self.behind)}",
                    percent_text(share),
                ),
            ),
            numbers=(self._later_number(),),
            caution=self._caution,
            assumption=_ASSUMPTION,
            formula=_FORMULA,
        )

    @asks("required_equity")
    def ask_required_equity(self, result: Implied) -> Question:
        estimate = self._needed
        return Question(
            self.scene(),
            "How often must you hit to break even?",
            Number("Chance needed", PERCENT, result.required_equity, estimate.value),
            remark=f"The pot alone needs {percent_text(self.price.required_equity())}.",
            steps=estimate.steps,
            figures=self._bars(),
            caution=self._caution,
            assumption=_ASSUMPTION,
            formula="chance needed = call ÷ (pot with the bet + call + won later)",
        )

    @asks("equity", needs=NEEDS_A_CHANCE)
    def ask_equity(self, result: Implied) -> Question:
        estimate = self._chance.estimate
        return Question(
            self.scene(),
            "How often are you ahead after the next card?",
            Number("Chance of hitting", PERCENT, self._draw.equity, estimate.value),
            steps=estimate.steps,
            figures=self._outs_figures(),
        )

    @asks("ev", needs=NEEDS_A_CHANCE)
    def ask_ev(self, result: Implied) -> Question:
        chance, needed = self._chance.estimate.value, self._needed
        profit = price.call_profit(
            (chance, needed.value), self.price.final_pot + self.later_won, self.amounts.unit
        )
        return Question(
            self.scene(),
            "What does a call make or lose on average?",
            Number(
                "Profit",
                self.amounts,
                self._draw.ev,
                profit.value,
                tolerance=self.price.final_pot / 20,
            ),
            remark=f"So {self._draw.decision}.",
            steps=(
                Step("You hit", "", percent_text(chance, 1)),
                Step("You need", needed.steps[-1].working, percent_text(needed.value)),
                *profit.steps,
            ),
            figures=self._bars(),
            caution=self._caution,
            assumption=_ASSUMPTION,
            formula="profit = chance × (pot with the bet + won later) − (1 − chance) × call",
        )

    @asks("decision", needs=NEEDS_A_CHANCE)
    def ask_decision(self, result: Implied) -> Question:
        steps: tuple[Step, ...] = (Step("No card helps you", "", "fold"),)
        numbers: tuple[Number, ...] = ()
        if self._draw.equity:
            expected = f"you expect {self.amounts.text(self.later_won)}"
            steps = (*self._later.steps, Step("Compare", expected, decision(self._shortcut_calls)))
            numbers = (self._later_number(),)
        return Question(
            self.scene(),
            "Call or fold?",
            self.call_or_fold(self._draw.decision, self._draw.ev, self._shortcut_calls),
            remark=self.profit_remark(self._draw.ev),
            steps=steps,
            numbers=numbers,
            figures=self._bars(),
            caution=self._caution,
            assumption=_ASSUMPTION,
            formula=_FORMULA,
        )

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked or not self.has_chance:
            return None
        right, required = self._draw.decision, self.result.required_equity
        gap = abs(self._draw.equity / required - 1)
        return Margin(right, gap, 0.07, 0.35, decision(self._shortcut_calls) == right)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if self.showdown and not self._chance.by_outs:
            return "the hand is not a draw whose outs can be counted"
        asks_for_later = self.has_chance and {"implied_needed", "stack_share"} & set(asked)
        if asks_for_later and (self._draw.implied_needed or 0) < self.price.call:
            return "what must be won later is less than one call, or nothing can pay"
        return ""

    def row(self) -> Row:
        columns = {"Chance needed": percent_text(self.result.required_equity)}
        if not isinstance(draw := self.result, DrawValues):
            return Row(columns, implied.CHANCE_NEEDED.rule, (_ASSUMPTION,))
        later = "never" if draw.implied_needed is None else self.amounts.text(draw.implied_needed)
        columns = {"To win later": later, "You hit": percent_text(draw.equity), **columns}
        columns["Decision"] = draw.decision
        needed = draw.implied_needed
        calls = (
            "never"
            if needed is None
            else number_text(needed / self.price.call, 0 if needed > 10 * self.price.call else 1)
        )
        return Row(
            columns, implied.TO_WIN_LATER.rule, (_ASSUMPTION,), ("Calls to win later", calls)
        )

    @property
    def _draw(self) -> DrawValues:
        assert isinstance(self.result, DrawValues)
        return self.result

    @cached_property
    def _chance(self) -> Hitting:
        return Hitting.of(self, self._draw.equity)

    @cached_property
    def _later(self) -> Estimate:
        one_in = self._chance.one_in
        return implied.to_win_later(
            self._pot_parts, self.full_price.call, one_in, self.amounts.unit
        )

    @property
    def _pot_parts(self) -> tuple[float, ...]:
        pot, call = self.full_price
        return (pot,) if self.bet is None or self.reverse_implied else (pot - call, call)

    @property
    def _needed(self) -> Estimate:
        return implied.chance_needed(
            self._pot_parts, self.full_price.call, self.later_won, self.amounts.unit
        )

    @property
    def _shortcut_calls(self) -> bool:
        return bool(self._draw.equity) and (
            self.later_won > self._later.value or not self._later.value
        )

    def _later_number(self) -> Number:
        return Number(
            "To win later",
            self.amounts,
            present(self._draw.implied_needed),
            self._later.value,
            tolerance=self.price.call,
        )

    def _chance_numbers(self) -> tuple[Number, ...]:
        return () if self.equity is not None else (Number("You hit", PERCENT, self._draw.equity),)

    def _stack_remark(self) -> str:
        needed, share = self._draw.implied_needed, self._draw.stack_share
        if not needed:
            return "The pot alone pays for the call."
        if self.behind is not None and needed > self.behind:
            return "That is more than is behind: the call can never pay."
        return "" if share is None else f"That is {percent_text(share)} of the stack behind."

    def _outs_figures(self) -> tuple[Figure, ...]:
        return (self.showdown.outs_figure(),) if self.showdown and self._chance.by_outs else ()

    def _bars(self) -> tuple[Figure, ...]:
        if not self.has_chance:
            return ()
        hit, need = self._draw.equity, self.result.required_equity
        return (
            Bar(hit, f"You hit {percent_text(hit, 1)}", need, f"Needed {percent_text(need, 1)}"),
        )
