"""`fold-equity`: how often a bet must work, how often to defend against it, and what it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from potwise.engine import betting
from potwise.kinds.fold_equity.bet_or_check import BET_OR_CHECK, folds_to_beat_a_check
from potwise.kinds.fold_equity.bluff_rules import PURE_BLUFF, RULE_CARDS, SEMI_BLUFF
from potwise.lesson import bluffing
from potwise.lesson.abilities import Margin, Row
from potwise.lesson.bluffing import NO_MORE_BETTING, PROFIT
from potwise.lesson.figures import Bar
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import Kind, asks, present
from potwise.lesson.measures import PERCENT, chips
from potwise.lesson.numerals import percent_text, share_text
from potwise.lesson.question import Choice, Fact, Number, Question, Scene, Step, wrong_decision
from potwise.spec.readers import Amount, MaybeProbability, OneOf, Probability, Size

_NEEDS_FOLDS = "Add 'fold', how often villain folds."
_CHECK_KEEPS = "A check keeps your share of the pot."


@dataclass(frozen=True)
class Outcome(Inline):
    ev: float
    decision: str


@dataclass(frozen=True)
class Bluff:
    required_fold: float
    defend: float
    outcome: Outcome | None = None


class FoldEquity(Kind[Bluff]):
    """The folds that a bet needs, the share that must call it and, given the folds, its profit."""

    title = "Bluffing"
    shortcuts = (
        bluffing.FOLDS_NEEDED,
        bluffing.DEFEND,
        bluffing.SEMI_BLUFF,
        bluffing.BET_PROFIT,
        BET_OR_CHECK,
    )
    rule_fields = ("lesson",)
    headings: ClassVar = {"equity": "Your equity", "fold": "Villain folds"}

    pot: Amount
    """What lies in the middle before the bet."""
    bet: Size
    """The bet: an amount, or a share of the pot."""
    equity: Probability = 0.0
    """My share of the pot when I am called. 0 is a pure bluff."""
    fold: MaybeProbability = None
    """How often villain folds."""
    lesson: Annotated[str, OneOf(*RULE_CARDS)] = "bluff"
    """Which rule `ask: [rule]` teaches: bluff, semi-bluff, profit or bet-or-check."""

    def solve(self) -> Bluff:
        spot, outcome = (self.pot, self.bet, self.equity), None
        if self.fold is not None:
            bets = betting.should_bet(*spot, self.fold)
            outcome = Outcome(betting.bet_profit(*spot, self.fold), _decision(bets))
        return Bluff(betting.required_fold(*spot), betting.defence(self.pot, self.bet), outcome)

    def default_asks(self) -> tuple[str, ...]:
        return ("required_fold",) if self.fold is None else ("ev",)

    def scene(self) -> Scene:
        return self._scene(self.fold, "You bet")

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return RULE_CARDS[given.get("lesson", "bluff")]()

    @asks("required_fold")
    def ask_required_fold(self, result: Bluff) -> Question:
        estimate = bluffing.folds_needed(self.pot, self.bet, self.equity, self.unit)
        needed = Number("Folds needed", PERCENT, result.required_fold, estimate.value)
        remark = f"You risk {self.money(self.bet)} to win {self.money(self.pot)}."
        if self.equity:
            called = betting.called_profit(self.pot, self.bet, self.equity)
            remark = f"When called you {self._result(called)} on average. {self._versus_a_check()}"
        return Question(
            self._scene(None, "You bet"),
            "How often must villain fold for you to break even?",
            needed,
            remark=remark,
            steps=estimate.steps,
            figures=(self._needed_bar(),),
            assumption=self._assumption(),
            formula=SEMI_BLUFF if self.equity else PURE_BLUFF,
        )

    @asks("defend")
    def ask_defend(self, result: Bluff) -> Question:
        estimate = bluffing.defence(self.pot, self.bet, self.unit)
        defend = Number("Defend", PERCENT, result.defend, estimate.value)
        return Question(
            Scene(
                f"The pot is {self.money(self.pot)} and villain bets {self.money(self.bet)}.",
                facts=self._stakes("Villain bets"),
            ),
            "How much of your range must you defend, so that a pure bluff makes nothing?",
            defend,
            remark="This is the minimum defence frequency (MDF).",
            steps=estimate.steps,
            figures=(Bar(defend.exact, f"Defend {defend.text} of your range"),),
            assumption="Against a player who seldom bluffs, fold more than this.",
            formula="MDF = pot ÷ (pot + bet)",
        )

    @asks("ev", needs=_NEEDS_FOLDS)
    def ask_ev(self, result: Bluff) -> Question:
        assert self.fold is not None
        estimate = bluffing.bet_profit(self.pot, self.bet, self.equity, self.fold, self.unit)
        check = self.equity * self.pot
        right, says = self._outcome.decision, _decision(estimate.value > check + 1e-9)
        checking = self._versus_a_check() if self.equity else f"A check makes {self.about(check)}."
        return Question(
            self.scene(),
            "What does the bet make or lose on average?",
            Number(
                "Profit",
                chips(self.unit),
                self._outcome.ev,
                estimate.value,
                tolerance=self.pot / 10,
            ),
            remark=f"{checking} Here it is better to {right}.",
            steps=estimate.steps,
            caution="" if says == right else wrong_decision(says),
            figures=(self._bar("Beats a check" if self.equity else "Break-even"),),
            assumption=self._assumption(),
            formula=PROFIT,
        )

    @asks("decision", needs=_NEEDS_FOLDS)
    def ask_decision(self, result: Bluff) -> Question:
        assert self.fold is not None
        spot = self.pot, self.bet, self.equity
        guess, needed = folds_to_beat_a_check(*spot, self.unit), self._to_beat_a_check()
        check, says = self.equity * self.pot, self._guess()
        more = "more" if self.fold > guess.value + 1e-9 else "not more"
        compared = f"{percent_text(self.fold, 1)} is {more} than {percent_text(guess.value, 1)}"
        cost = abs(self._outcome.ev - check) / self.pot
        return Question(
            self._scene(self.fold, "You could bet").stating(_CHECK_KEEPS if self.equity else ""),
            "Bet or check?",
            Choice(self._outcome.decision, ("bet", "check"), says, cost),
            remark=(
                f"By betting you {self._result(self._outcome.ev)} on average; "
                f"a check makes {self.about(check)}."
            ),
            steps=(*guess.steps, Step("Compare", compared if self.equity <= 0.5 else "", says)),
            numbers=(Number("Folds needed to beat a check", PERCENT, needed, guess.value),),
            figures=(self._bar("Needed"),),
            assumption=NO_MORE_BETTING,
            formula=PROFIT,
        )

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked or self.fold is None:
            return None
        right, gap = self._outcome.decision, abs(self.fold - self._to_beat_a_check())
        return Margin(right, gap, 0.04 if self.equity else 0.03, 0.12, self._guess() == right)

    def row(self) -> Row:
        bluff, to_beat = self.result, percent_text(self._to_beat_a_check())
        columns = {
            "Folds needed": percent_text(bluff.required_fold),
            "Defend": percent_text(bluff.defend),
            "Equity to call": percent_text(betting.calling_equity(self.bet / self.pot)),
        }
        may_win = "equity" in self.given  # even as 0, so that all rows have the same columns
        if may_win:
            columns["To beat a check"] = to_beat
        if bluff.outcome:
            profit = self.about(bluff.outcome.ev)
            columns |= {"Profit": profit, "Decision": bluff.outcome.decision}
            cell = "Profit of the bet", profit
            return Row(columns, bluffing.BET_PROFIT.rule, (NO_MORE_BETTING,), cell)
        if may_win:
            terms = "The rule gives the folds that break even.", _CHECK_KEEPS, NO_MORE_BETTING
            both = f"{percent_text(bluff.required_fold)}/{to_beat}"
            cell = "Folds to break even / to beat a check", both
            return Row(columns, bluffing.SEMI_BLUFF.rule, terms, cell)
        rule = "A bluff needs risk ÷ (risk + reward). Defend the rest (MDF)."
        return Row(columns, rule, (NO_MORE_BETTING,))

    @property
    def _outcome(self) -> Outcome:
        return present(self.result.outcome)

    def _assumption(self) -> str:
        return f"{_CHECK_KEEPS} {NO_MORE_BETTING}" if self.equity else NO_MORE_BETTING

    def _versus_a_check(self) -> str:
        check = f"A check makes {self.about(self.equity * self.pot)}"
        if needed := self._to_beat_a_check():
            return f"{check}, and beating that takes {percent_text(needed)} folds."
        return f"{check}, and the bet needs no folds to match that."

    def _stakes(self, label: str) -> tuple[Fact, ...]:
        bet = share_text(self.bet / self.pot) if self.is_share("bet") else self.money(self.bet)
        return Fact("Pot", self.money(self.pot)), Fact(label, bet)

    def _scene(self, fold: float | None, action: str) -> Scene:
        reads = {"Equity if called": self.equity or None, "Villain folds": fold}
        facts = (Fact(name, percent_text(one, 1)) for name, one in reads.items() if one is not None)
        story = f"{action} {self.money(self.bet)} into {self.money(self.pot)}"
        bluff = ", and no more betting follows." if self.equity else " with a hand that cannot win."
        return Scene(story + bluff, facts=(*self._stakes(action), *facts))

    def _to_beat_a_check(self) -> float:
        return betting.fold_to_beat_a_check(self.pot, self.bet, self.equity)

    def _guess(self) -> str:
        assert self.fold is not None
        if self.equity > 0.5:  # a call gains, so a bet can only tie: when the nuts get no call
            return _decision(self.equity < 1 or self.fold < 1)
        needed = folds_to_beat_a_check(self.pot, self.bet, self.equity)
        return _decision(self.fold > needed.value + 1e-9)

    def _result(self, profit: float) -> str:
        if abs(profit) < 1e-9:
            return "break even"
        return f"{'make' if profit > 0 else 'lose'} {self.about(abs(profit))}"

    def _needed_bar(self) -> Bar:
        even, ahead = self.result.required_fold, self._to_beat_a_check()
        if not self.equity:
            return Bar(even, f"Villain must fold {percent_text(even)}")
        beats = f"Beats a check {percent_text(ahead)}"
        return Bar(even, f"Breaks even {percent_text(even)}", ahead, beats)

    def _bar(self, label: str) -> Bar:
        assert self.fold is not None
        needed = self._to_beat_a_check()
        folds = f"Villain folds {percent_text(self.fold, 1)}"
        return Bar(self.fold, folds, needed, f"{label} {percent_text(needed, 1)}")


def _decision(bets: bool) -> str:
    return "bet" if bets else "check"
