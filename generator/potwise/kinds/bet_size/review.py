"""The shortcut's bet set beside the best one: what it gives up, and why."""

from dataclasses import dataclass
from functools import cached_property

from potwise.engine.bet_sizing import Bet, CurveSizing, Sizing
from potwise.engine.betting import called_profit
from potwise.kinds.bet_size.best_bet import NEARLY_HALF, RANGES
from potwise.kinds.bet_size.curves import bet_text
from potwise.lesson.figures import Table
from potwise.lesson.measures import POTS, chips
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import wrong_decision

_COSTLY = 0.05  # of the pot: a loss that a card warns of even when the decision is right
_DUST = 1e-9  # of the pot


@dataclass(frozen=True)
class BetReview:
    """`amount` is the bet of the rule of thumb for `model`."""

    model: str
    sizing: Sizing
    amount: float
    unit: str = ""

    @cached_property
    def taught(self) -> Bet:
        return self.sizing.bet(self.amount)

    @cached_property
    def check(self) -> Bet:
        return self.sizing.bet(0)

    @property
    def decides_rightly(self) -> bool:
        decision = self.sizing.stakes.decision
        return decision(self.amount) == decision(self.sizing.best.amount)

    @property
    def loses_to_a_check(self) -> bool:
        return self.taught.profit < self.check.profit - _DUST * self.sizing.stakes.pot

    @property
    def misleads(self) -> bool:
        costly = self._loss > _COSTLY * self.sizing.stakes.pot
        return costly or self.loses_to_a_check or not self.decides_rightly

    def caution(self) -> str:
        """Where the shortcut or the model itself should not be followed."""
        shortcut = (self._shortfall(), self._reason()) if self.misleads else ()
        return " ".join(filter(None, (*shortcut, self._flaw())))

    def tables(self) -> tuple[Table, ...]:
        """The plays side by side, if the shortcut misleads."""
        if not self.misleads:
            return ()
        plays = {"Best": self.sizing.best, "Shortcut": self.taught}
        rows = [
            (f"{name}: {bet_text(self.sizing, bet.amount, self.unit)}", *self._outcomes(bet))
            for name, bet in plays.items()
        ]
        if all(bet.amount for bet in plays.values()):
            rows.append(("Check", *self._outcomes(self.check)))
        caption = "A fold wins you the pot"
        columns = "", "Folds", "If called", "Profit"
        return (Table(columns, tuple(rows), caption, marked=frozenset({(0, 3)})),)

    @property
    def _loss(self) -> float:
        return self.sizing.best.profit - self.taught.profit

    def _about(self, amount: float) -> str:
        return chips(self.unit).text(amount)

    def _outcomes(self, bet: Bet) -> tuple[str, str, str]:
        if not bet.amount:
            return "–", "–", self._about(bet.profit)
        called = called_profit(self.sizing.stakes.pot, bet.amount, bet.equity_when_called)
        if_called = self._about(called) if bet.fold < 1 else "–"
        return percent_text(bet.fold), if_called, self._about(bet.profit)

    def _shortfall(self) -> str:
        stakes, cost = self.sizing.stakes, f"makes {self._about(self._loss)} less"
        if self.loses_to_a_check and self.sizing.best.amount:
            behind = self._about(self.check.profit - self.taught.profit)
            cost += f" than the best bet, and {behind} less than a check"
        if self.decides_rightly:
            return f"The shortcut's {self._about(self.amount)} {cost}."
        says = stakes.decision(self.amount)
        if says == "bet":
            says = f"bet {self._about(self.amount)}"
        if self._loss < _DUST * stakes.pot:
            return f"The shortcut says {says}. That makes as much, but risks more."
        return wrong_decision(f"{says}, which {cost}")

    def _reason(self) -> str:
        best, taught, pot = self.sizing.best, self.taught, self.sizing.stakes.pot
        if self._loss < _DUST * pot:
            return ""
        if not best.amount:
            return "The folds do not pay for the times that you are called."
        if best.amount > taught.amount:
            if best.equity_when_called > 0.5:
                return "You are ahead of the hands that call, so a bigger bet wins more."
            return f"The {'extra ' if taught.amount else ''}folds are worth the risk."
        if best.equity_when_called <= 0.5 or taught.fold <= best.fold:
            return "The extra chips do not buy enough folds."
        return f"A smaller bet keeps in hands that pay you.{self._linear_peak()}"

    def _linear_peak(self) -> str:
        """The sum that gives the best bet, where that is the top of the linear model's arch."""
        best = self.sizing.best
        equity, size = best.equity_when_called, best.amount / self.sizing.stakes.pot
        if self.model != "linear" or abs(size * (4 * equity - 2) - equity) > 1e-4:
            return ""
        working = f"{number_text(equity)} ÷ {number_text(4 * equity - 2)}"
        return f" Profit peaks at equity ÷ (4 × equity − 2): {working} is {POTS.text(size)}."

    def _flaw(self) -> str:
        """Word that an all-in of more than the pot rests on equity that callers would not leave."""
        sizing, stakes = self.sizing, self.sizing.stakes
        if self.model == RANGES or not stakes.pot < stakes.stack <= sizing.best.amount:
            return ""
        assert isinstance(sizing, CurveSizing)
        if not NEARLY_HALF < sizing.equity < 1:
            return ""
        return (
            "This all-in is the model's flaw, not advice: it lets you keep "
            f"{percent_text(sizing.equity)} equity when {self._about(stakes.stack)} is called. "
            "Real callers hold better hands."
        )
