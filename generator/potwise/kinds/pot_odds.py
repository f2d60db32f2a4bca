"""`pot-odds`: the price of a call, and whether my equity meets it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar

from potwise.engine.streets import Street
from potwise.lesson import price
from potwise.lesson.abilities import Margin, Row
from potwise.lesson.facing_bet import Call, FacingBet, decision
from potwise.lesson.figures import Bar
from potwise.lesson.kind import asks, present
from potwise.lesson.measures import ODDS, PERCENT
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Estimate, Fact, Number, Question, Recall, Scene, Step
from potwise.lesson.showdown import Showdown
from potwise.spec.readers import Board, Dead, MaybePlayer, MaybeProbability, PlayersReader
from potwise.spec.written_ranges import Hands

_FORMULA = "equity needed = call ÷ (pot with the bet + call)"
_NEEDS_EQUITY = "Add 'equity', or 'hero' and 'villain'."
_NO_MORE_BETTING = "Assumes no more betting: the river, or an all-in."


@dataclass(frozen=True)
class Odds:
    required_equity: float
    pot_odds: float
    call: Call | None = None
    exact: bool | None = None  # these two are given only for an equity that was sampled
    stderr: float | None = None


class PotOdds(FacingBet[Odds]):
    """The equity that a call needs and, given an equity or cards, whether to call."""

    title = "Pot odds"
    shortcuts = (price.EQUITY_NEEDED, price.POT_ODDS, price.CALL_PROFIT)
    exclusive = (*FacingBet.exclusive, ("equity", "hero"), ("equity", "villain"))
    needs: ClassVar = {"dead": ("hero",)}

    equity: MaybeProbability = None
    """My share of the pot at showdown."""
    hero: MaybePlayer = None
    """My hand or range."""
    villain: Annotated[tuple[Hands, ...], PlayersReader(1, 9)] = ()
    """Villain's hand or range, or a list of them."""
    board: Board = ()
    """The flop, turn and river so far."""
    dead: Dead = ()
    """Other cards that are known to be out of play."""

    def check(self) -> None:
        super().check()
        if self.hero or self.villain or (self.board and self.equity is None):
            self.require("hero", "villain")
        if self.showdown:
            self.showdown.check(("hero", *["villain"] * len(self.villain)))

    @cached_property
    def showdown(self) -> Showdown | None:
        return Showdown((self.hero, *self.villain), self.board, self.dead) if self.hero else None

    @property
    def bet_street(self) -> Street | None:
        return Street.of_board(len(self.board)) if self.board or self.hero else None

    @property
    def contradiction(self) -> str:
        behind = (self.stack or 0) - self.price.call
        if behind <= 0 or len(self.board) == 5 or not (self.board or self.hero):
            return ""
        return (
            f"This assumes no more betting, but {self.money(behind)} is behind with cards to come, "
            "so later bets can turn it round. The kind 'hand' prices those."
        )

    @property
    def opponents(self) -> int:
        return len(self.villain) or 1

    def solve(self) -> Odds:
        found = self.showdown.equity if self.showdown else None
        equity = found.equities[0] if found else self.equity
        call = None if equity is None else Call.at(self.price, equity)
        priced = Odds(self.price.required_equity(), self.price.odds, call)
        if found and not found.exact:
            return replace(priced, exact=False, stderr=found.stderr)
        return priced

    def default_asks(self) -> tuple[str, ...]:
        return ("decision",) if self.hero or self.equity is not None else ("required_equity",)

    def scene(self) -> Scene:
        facts = self.price_facts()
        if self.equity is not None:
            facts += (Fact("Your equity", percent_text(self.equity, 1)),)
        return Scene(self.price_story(), self.showdown.holdings() if self.showdown else (), facts)

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("Villain bets. Your equity is your share of the pot on average, if you call."),
            "How do you find the equity that a call needs?",
            Recall("Your call's share of the final pot"),
            steps=(
                Step("Size the bet against the pot before it"),
                Step("Recall what that size needs", "between two sizes, take the middle"),
                Step("Call if your equity is higher"),
            ),
            figures=price.landmark_tables(),
            assumption=f"{_NO_MORE_BETTING} However large the bet, a call needs under 50%.",
            formula=_FORMULA,
        )

    @asks("required_equity")
    def ask_required_equity(self, result: Odds) -> Question:
        needed = self._needed()
        call, final_pot = self.money(self.price.call), self.money(self.price.final_pot)
        return Question(
            self.scene(),
            "How much equity do you need to call?",
            needed,
            remark="" if self.odds else f"You put in {call} of a final pot of {final_pot}.",
            steps=self.price_estimate.steps,
            figures=(Bar(needed.exact, f"Your call: {needed.text} of the final pot"),),
            caution=self.contradiction,
            assumption=_NO_MORE_BETTING,
            formula=_FORMULA,
        )

    @asks("pot_odds")
    def ask_pot_odds(self, result: Odds) -> Question:
        estimate = price.pot_odds(*self.price, self.amounts.unit)
        return Question(
            self.scene(),
            "What pot odds do you get?",
            Number("Pot odds", ODDS, result.pot_odds, estimate.value),
            remark=f"So a call needs {percent_text(result.required_equity)} equity.",
            steps=estimate.steps,
            formula="pot odds = pot with the bet ÷ call",
        )

    @asks("equity", needs=_NEEDS_EQUITY)
    def ask_equity(self, result: Odds) -> Question:
        if self.showdown:
            return self.showdown.equity_question(self.scene())
        return Question(self.scene(), "What is your equity?", self._have())

    @asks("ev", needs=_NEEDS_EQUITY)
    def ask_ev(self, result: Odds) -> Question:
        guess, needed = self._guess(), self.price_estimate
        profit = price.call_profit(
            (guess.value, needed.value), self.price.final_pot, self.amounts.unit
        )
        have = (Step("Your equity", "", percent_text(guess.value, 1)),) if self.showdown else ()
        return Question(
            self._final_scene(),
            "What does a call make or lose on average?",
            Number(
                "Profit",
                self.amounts,
                self._call.ev,
                profit.value,
                tolerance=self.price.final_pot / 20,
            ),
            remark=f"So {self._call.decision}.",
            steps=(*have, self.price_step(), *profit.steps),
            figures=(self._bar(),),
            caution=self.contradiction,
            assumption=_NO_MORE_BETTING,
            formula="profit = equity × pot with the bet − (1 − equity) × call",
        )

    @asks("decision", needs=_NEEDS_EQUITY)
    def ask_decision(self, result: Odds) -> Question:
        guess, needed = self._guess(), self.price_estimate
        calls = guess.value > needed.value + 1e-9
        compared = f"{percent_text(guess.value, 1)} against {percent_text(needed.value, 1)} needed"
        pricing = (self.price_step(),) if self.showdown else needed.steps
        return Question(
            self._final_scene(),
            "Call or fold?",
            self.call_or_fold(self._call.decision, self._call.ev, calls),
            remark=self.profit_remark(self._call.ev),
            steps=(*guess.steps, *pricing, Step("Compare", compared, decision(calls))),
            numbers=(self._have(), self._needed()) if self.showdown else (self._needed(),),
            figures=(self._bar(),),
            caution=self.contradiction,
            assumption=_NO_MORE_BETTING,
            formula=_FORMULA,
        )

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked or not self.result.call:
            return None
        right = self._call.decision
        gap = abs(self._call.equity - self.result.required_equity)
        blur, obvious = (0.04, 0.16) if self.showdown else (0.02, 0.08)
        guess = self.showdown.guess_value() if self.showdown else self._call.equity
        agrees = decision(guess > self.price_estimate.value + 1e-9) == right
        return Margin(
            right, gap, blur, obvious, agrees, self.showdown.effort if self.showdown else 1
        )

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        is_the_nuts = self.showdown is not None and self._call.equity > 0.95
        return "the hand is too good for a call" if is_the_nuts else ""

    def row(self) -> Row:
        call, cell = self.result.call, None
        columns = {"Equity needed": percent_text(self.result.required_equity)}
        if self.odds is None:
            columns["Pot odds"] = ODDS.text(self.result.pot_odds)
        if call and self.showdown:
            columns["Your equity"] = percent_text(call.equity)
        if call:
            columns |= {"Profit": self.amounts.text(call.ev), "Decision": call.decision}
            cell = "Profit of a call", columns["Profit"]
        rule = price.EQUITY_NEEDED.rule if self.odds is None else "Odds of 3 to 1 need 1 win in 4."
        return Row(columns, rule, (_NO_MORE_BETTING,), cell)

    @property
    def _call(self) -> Call:
        return present(self.result.call)

    def _final_scene(self) -> Scene:
        """With cards to come, a call can be priced only if it ends the betting."""
        cards_come = self.showdown is not None and len(self.board) < 5
        return self.scene().stating("No more betting follows." if cards_come else "")

    def _guess(self) -> Estimate:
        return (
            self.showdown.guess_in_one_step() if self.showdown else Estimate(self._call.equity, ())
        )

    def _have(self) -> Number:
        if self.showdown:
            return self.showdown.equity_number()
        return Number("Your equity", PERCENT, self._call.equity)

    def _needed(self) -> Number:
        estimate = self.price_estimate.value
        return Number("Equity needed", PERCENT, self.result.required_equity, estimate)

    def _bar(self) -> Bar:
        have, need = self._call.equity, self.result.required_equity
        return Bar(
            have, f"You have {percent_text(have, 1)}", need, f"Needed {percent_text(need, 1)}"
        )
