"""`bet-size`: the bet that makes the most, by one of the models of how villain folds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Any, Self

from potwise.engine.bet_models import MODELS
from potwise.engine.bet_sizing import Bet, RangeSizing, Sizing
from potwise.kinds.bet_size import bet_trials, curves, fold_models, model_folds
from potwise.kinds.bet_size.adapting import LOSSES
from potwise.kinds.bet_size.best_bet import RANGES, rule_for
from potwise.kinds.bet_size.bettor import ChoosingBet, default_model
from potwise.kinds.bet_size.fold_models import BestBet
from potwise.kinds.bet_size.review import BetReview
from potwise.lesson import bluffing, price
from potwise.lesson.abilities import Margin, Panel, Row
from potwise.lesson.figures import Figure, Table
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import asks, present
from potwise.lesson.measures import PERCENT, POTS, chips
from potwise.lesson.numerals import percent_text, share_text
from potwise.lesson.question import Answer, Choice, Fact, Number, Question, Scene, Step
from potwise.lesson.rounding import rough_share, the_rest
from potwise.lesson.showdown import Showdown

_NEEDS_CARDS = "Give 'hero', 'hero_range' and 'villain' in place of the reads."
_MANY_POTS = 3
_CHOICES = frozenset({"bet", "bet_fraction", "decision"})


@dataclass(frozen=True)
class FromCards(Inline):
    equity: float
    max_fold: float
    villain_equity: float


@dataclass(frozen=True)
class Best:
    bet: float
    bet_fraction: float
    ev: float
    fold: float
    decision: str
    reads: FromCards | None = None


class BetSize(ChoosingBet[Best]):
    """The bet that makes the most within the stack, and the smallest of those that tie."""

    title = "Bet sizing"
    shortcuts = (
        *bet_trials.BEST_BET.values(),
        bet_trials.LINEAR_ON_RIVERS,
        model_folds.MODEL_FOLDS,
    )
    rule_fields = ("model", "hero_range")

    def solve(self) -> Best:
        best, reads = self.sizing.best, None
        if self.by_ranges:
            villain = self.by_ranges.villain
            reads = FromCards(villain.equity, villain.max_fold, villain.villain_equity)
        decision = self.stakes.decision(best.amount)
        return Best(best.amount, best.amount / self.pot, best.profit, best.fold, decision, reads)

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        model = given.get("model") or default_model("hero_range" in given)
        return fold_models.rule_card(model, LOSSES)

    @asks("bet", default=True)
    def ask_bet(self, result: Best) -> Question:
        answer = BestBet(
            "Best bet", chips(self.unit), result.bet, self.shortcut.value, tolerance=self.pot / 10
        )
        return self._choosing("How much does the model bet (0\xa0to\xa0check)?", answer)

    @asks("bet_fraction")
    def ask_bet_fraction(self, result: Best) -> Question:
        answer = BestBet(
            "Best bet", POTS, result.bet_fraction, self.shortcut.value / self.pot, tolerance=0.1
        )
        return self._choosing(
            "What share of the pot does the model bet (0\xa0to\xa0check)?", answer
        )

    @asks("decision")
    def ask_decision(self, result: Best) -> Question:
        guess = self.stakes.decision(self.shortcut.value)
        options = "check", "bet", "all-in"
        answer = Choice(result.decision, options, guess, self._least_cost, self._costs)
        return self._choosing("Does the model check, bet part of the stack, or go all-in?", answer)

    @asks("ev")
    def ask_ev(self, result: Best) -> Question:
        best = self.sizing.best
        if not best.amount:
            equity = rough_share(best.equity_when_called)
            guess, working = equity * self.pot, f"{percent_text(equity)} × {self.money(self.pot)}"
            steps: tuple[Step, ...] = (Step("Your share of the pot", working, self.about(guess)),)
        else:
            spot = self.pot, best.amount, best.equity_when_called, best.fold
            estimate = bluffing.bet_profit(*spot, self.unit)
            guess, steps = estimate.value, estimate.steps
        return Question(
            self._having_bet(),
            "What does that make on average?",
            Number("Profit", chips(self.unit), best.profit, guess, tolerance=self.pot / 10),
            remark=self._outcome(best) if best.amount else "",
            steps=steps,
            figures=(curves.profit_plot(self.sizing, self.unit),),
            assumption=fold_models.assumption(self.model_name),
            formula=bluffing.PROFIT,
        )

    @asks("fold")
    def ask_fold(self, result: Best) -> Question:
        best = self.sizing.best
        steps: tuple[Step, ...] = ()
        counted = None
        if best.amount and isinstance(self.sizing, RangeSizing):
            needed = price.equity_needed(self.pot + best.amount, best.amount, self.unit)
            counting = self._count("Count the hands that have less", best.fold)
            steps = model_folds.price_step(needed.value), counting
            counted = rough_share(best.fold)
        elif best.amount and (
            guess := model_folds.folds(
                self.model_name, self.taken, self.pot, best.amount, self.unit
            )
        ):
            steps, counted = guess.steps, guess.value
        elif best.amount:
            bet = f"{self.about(best.amount)} into {self.money(self.pot)}"
            formula = fold_models.formula(self.model_name)
            steps = (
                Step(price.SIZE_THE_BET, bet, POTS.text(best.amount / self.pot)),
                Step("Apply the model", formula, percent_text(best.fold)),
            )
        return Question(
            self._having_bet(),
            "How often does villain fold?",
            Number("Folds", PERCENT, best.fold, counted),
            remark="" if best.amount else "Nobody folds to a check.",
            steps=steps,
            figures=self._who_folds(best.amount) if best.amount else (),
            assumption=fold_models.assumption(self.model_name),
            formula=fold_models.formula(self.model_name),
        )

    @asks("equity", needs=_NEEDS_CARDS)
    def ask_equity(self, result: Best) -> Question:
        assert self.hero and self.villain  # noqa: PT018
        showdown = Showdown((self.hero, self.villain), self.board)
        return showdown.equity_question(Scene(holdings=showdown.holdings()))

    @asks("max_fold", needs=_NEEDS_CARDS)
    def ask_max_fold(self, result: Best) -> Question:
        assert self.by_ranges
        limit = present(result.reads).max_fold
        return Question(
            Scene(holdings=self.holdings()),
            "What share of villain's range folds to a big enough bet?",
            Number("Folds at most", PERCENT, limit, rough_share(limit)),
            remark="A hand with half the equity against your range calls any bet.",
            steps=(self._count("Count the hands that lose to most of your range", limit),),
            figures=(curves.who_folds(self.by_ranges, inf, self.unit),),
        )

    @asks("villain_equity", needs=_NEEDS_CARDS)
    def ask_villain_equity(self, result: Best) -> Question:
        assert self.hero_range and self.villain  # noqa: PT018
        showdown = Showdown((self.hero_range, self.villain), self.board)
        theirs = the_rest(showdown.guess_in_one_step(), "Villain has the rest")
        return Question(
            Scene(holdings=self.holdings()[1:]),
            "What equity has villain's range against yours?",
            Number("Range equity", PERCENT, present(result.reads).villain_equity, theirs.value),
            remark="Work out the equity of your range first.",
            steps=theirs.steps,
            figures=showdown.figures(),
        )

    def margin(self, asked: Sequence[str]) -> Margin | None:
        """Drills split on what the model makes hard: whether to bet, or whether to bet it all."""
        if "decision" not in asked:
            return None
        right = self.result.decision
        pivot = "check" if self.model_name == RANGES else "all-in"
        side = right if right == pivot else "bet" if pivot == "check" else "smaller bet or check"
        return Margin(side, self._least_cost, 0.02, 0.6, self._review.decides_rightly)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if _CHOICES.intersection(asked) and self._is_a_huge_all_in:
            return "the model goes all-in for many pots"
        if _CHOICES.intersection(asked) and self._review.loses_to_a_check:
            return "the shortcut's bet makes less than a check"
        only_outcomes = asked and {"ev", "fold"}.issuperset(asked)
        return "the best play is to check" if only_outcomes and not self.result.bet else ""

    def row(self) -> Row:
        best = self.result
        columns = {
            "Model's bet": curves.bet_text(self.sizing, best.bet, self.unit),
            "Folds": percent_text(best.fold),
            "Profit": self.about(best.ev),
        }
        size = percent_text(best.bet_fraction) if best.decision == "bet" else best.decision
        cell = "The model's bet, as a share of the pot", size
        rule = f"{fold_models.THEORY} To match the model: {rule_for(self.model_name).text}"
        terms = fold_models.terms(self.model_name)
        return Row(columns, rule, terms, cell, ("bet_fraction",))

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        """One spot prints as its profit curve, or under several models as theirs on one plot."""
        first = spots[0]
        if len(spots) == 1:
            row = first.row()
            figures = (Table((), tuple(row.columns.items())), *first._figures(None))
            return [Panel(title, figures, row.rule, " ".join(row.assumptions), first.scene())]
        if len({spot.model_name for spot in spots}) < len(spots):
            return None
        if any(spot.inputs() | {"model": 0} != first.inputs() | {"model": 0} for spot in spots):
            return None
        plot = curves.models_plot({one.model_name: one.sizing for one in spots}, first.unit)
        rows = tuple((spot.model_name, *spot.row().columns.values()) for spot in spots)
        figures = plot, Table(("Model", *first.row().columns), rows)
        facts = dict.fromkeys(fact for spot in spots for fact in spot.scene().facts)
        scene = replace(first.scene(), story="", facts=tuple(facts))
        return [Panel(title, figures, fold_models.THEORY, fold_models.COMPARISON, scene)]

    @cached_property
    def _review(self) -> BetReview:
        return BetReview(self.model_name, self.sizing, self.shortcut.value, self.unit)

    @property
    def _is_a_huge_all_in(self) -> bool:
        return self.result.bet >= self.stack > _MANY_POTS * self.pot

    def _choosing(self, prompt: str, answer: Answer) -> Question:
        if self._is_a_huge_all_in:
            return fold_models.huge_all_in(self.scene(), self.model_name, self._verdict())
        return Question(
            self.scene(),
            prompt,
            answer,
            remark=self._verdict(),
            steps=self.shortcut.steps,
            caution=self._review.caution(),
            figures=(*self._review.tables(), *self._figures(self.shortcut.value)),
            assumption=fold_models.assumption(self.model_name),
            formula=fold_models.formula(self.model_name),
        )

    def _verdict(self) -> str:
        best, check = self.sizing.best, self.about(self._review.check.profit)
        if not best.amount:
            return f"A check makes {check}, and no bet makes more."
        size = "All-in" if best.amount >= self.stack else share_text(best.amount / self.pot)
        return (
            f"{size.capitalize()}: villain folds {percent_text(best.fold)} and you make "
            f"{self.about(best.profit)}. A check makes {check}."
        )

    def _figures(self, shortcut: float | None) -> tuple[Figure, ...]:
        plot = curves.profit_plot(self.sizing, self.unit, shortcut)
        if self.model_name != RANGES:
            return (plot,)
        simple: dict[str, Sizing] = {model: self.by_curve(model) for model in MODELS}
        shown = (
            self.sizing.best.amount
            or shortcut
            or self.sizing.playable(self.pot / 2)
            or self.sizing.playable(self.chip)
        )
        losses = curves.losses_table(self.sizing, simple, self.unit)
        return (plot, *self._who_folds(shown), losses)

    def _who_folds(self, amount: float) -> tuple[Figure, ...]:
        if isinstance(self.sizing, RangeSizing):
            return (curves.who_folds(self.sizing, amount, self.unit),)
        return ()

    def _having_bet(self) -> Scene:
        scene, amount = self.scene(), self.sizing.best.amount
        bet = Fact("You bet", self.about(amount)) if amount else Fact("You", "check")
        return replace(scene, facts=(scene.facts[0], bet, *scene.facts[2:]))

    def _outcome(self, bet: Bet) -> str:
        folds = f"Villain folds {percent_text(bet.fold)} of the time"
        if bet.fold >= 1:
            return f"{folds}."
        return f"{folds}, and when called you have {percent_text(bet.equity_when_called)} equity."

    def _count(self, action: str, share: float) -> Step:
        return Step(action, self.combos_text(share), percent_text(rough_share(share)))

    @cached_property
    def _costs(self) -> dict[str, float]:
        """What each other decision loses, in pots. A bet is taken as half the pot."""
        plays = (0, min(self.pot, self.stack) / 2, self.stack)
        costs = {self.stakes.decision(one): self.sizing.loss(one) / self.pot for one in plays}
        return {play: cost for play, cost in costs.items() if play != self.result.decision}

    @property
    def _least_cost(self) -> float:
        return min(self._costs.values())
