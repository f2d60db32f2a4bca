"""`shove`: the hands that can go all-in from the small blind, against a known calling range."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from potwise.engine.all_in import BREAK_EVEN, shoving_range
from potwise.engine.raising import Raise
from potwise.engine.ranges import Range
from potwise.lesson import big_blinds, shoving, steals
from potwise.lesson.abilities import Margin, Panel, Row
from potwise.lesson.best_replies import Reply, ReplyChart
from potwise.lesson.big_blinds import BB, Ante, Stack
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import Kind, asks, present
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import Choice, Holding, Number, Question, Recall, Scene
from potwise.lesson.starting_ranges import Counted, hands_held, range_words, size_remark
from potwise.lesson.steals import Steal
from potwise.spec.readers import MaybePlayer, Player

_ONLY_TWO_MOVES = "A shove is set against a fold; a small raise may make more."


@dataclass(frozen=True)
class MyShove(Inline):
    fold: float
    equity: float | None
    ev: float
    decision: str


@dataclass(frozen=True)
class Shoving:
    hands: Counted
    mine: MyShove | None = None


class Shove(Kind[Shoving]):
    """Every hand that makes more by shoving than by folding, given what villain calls with."""

    title = "All-in"
    shortcuts = (shoving.RAISE_PROFIT,)
    headings: ClassVar = {"villain": "Villain calls", "hero": "Hand"}

    stack: Stack
    """The shorter stack in big blinds, before the blinds and antes are posted."""
    ante: Ante = 0
    """What each of the two players antes, in big blinds."""
    villain: Player
    """The range with which the big blind calls."""
    hero: MaybePlayer = None
    """My hand, to ask whether it shoves."""

    def check(self) -> None:
        big_blinds.require_a_call_to_make(self.stack, self.ante, "stack")

    @property
    def move(self) -> Raise:
        return Raise.all_in(self.stack, self.ante)

    @cached_property
    def shoving(self) -> Range:
        return shoving_range(self.move, self.villain.range)

    @cached_property
    def steal(self) -> Steal:
        return Steal(present(self.hero), self.villain, self.move)

    def solve(self) -> Shoving:
        hands = Counted.of(self.shoving)
        if not self.hero:
            return Shoving(hands)
        profit = self.steal.profit
        return Shoving(
            hands, MyShove(self.steal.fold, self.steal.equity, profit, _decision(profit))
        )

    def default_asks(self) -> tuple[str, ...]:
        return ("decision",) if self.hero else ("share",)

    def scene(self) -> Scene:
        mine = (Holding.of("You", self.hero),) if self.hero else ()
        return Scene(
            "It folds to you in the small blind. Your only other move is to fold.",
            (*mine, Holding.of("Villain calls", self.villain)),
            big_blinds.stack_facts(self.stack, self.ante),
        )

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("You can shove or fold, and you know what villain calls with."),
            "How do you find what a shove makes?",
            Recall("What the folds win, plus what the calls win or lose"),
            steps=steals.METHOD,
            assumption=f"The blind that you posted is part of the pot. {_ONLY_TWO_MOVES}",
            formula=steals.FORMULA,
        )

    @asks("range")
    def ask_range(self, result: Shoving) -> Question:
        return Question(
            self.scene(),
            "Which hands can shove?",
            Recall(range_words(self.shoving)),
            remark=size_remark(result.hands),
            figures=(self._grid(),),
            assumption=self._assumption,
        )

    @asks("share")
    def ask_share(self, result: Shoving) -> Question:
        share = Number("Shoving hands", PERCENT, result.hands.share)
        return replace(
            self.ask_range(result), prompt="What share of hands can shove?", answer=share, remark=""
        )

    @asks("combos")
    def ask_combos(self, result: Shoving) -> Question:
        combos = Number("Shoving combos", NUMBER, result.hands.combos)
        return replace(self.ask_range(result), prompt="How many combos can shove?", answer=combos)

    @asks("fold", needs="Add 'hero'.")
    def ask_fold(self, result: Shoving) -> Question:
        return self.steal.ask_fold(self.scene(), "shove")

    @asks("equity", needs="Add 'hero', with cards that leave villain a hand to call with.")
    def ask_equity(self, result: Shoving) -> Question:
        return self.steal.ask_equity(self.scene())

    @asks("ev", needs="Add 'hero'.")
    def ask_ev(self, result: Shoving) -> Question:
        return self.steal.ask_profit(self.scene(), "shove", _ONLY_TWO_MOVES)

    @asks("decision", needs="Add 'hero'.")
    def ask_decision(self, result: Shoving) -> Question:
        guess, profit = self.steal.guess, self.steal.profit
        cost = abs(profit) / self.move.pot
        verb = "makes" if profit >= 0 else "loses"
        return Question(
            self.steal.with_equity(self.scene()),
            "Shove or fold?",
            Choice(present(result.mine).decision, ("shove", "fold"), _decision(guess.value), cost),
            remark=f"A shove {verb} {BB.text(abs(profit))} on average.",
            steps=self.steal.deciding_steps("shove"),
            numbers=(self.steal.profit_number(),),
            figures=(self._grid(),),
            assumption=f"{steals.BLOCKERS} {_ONLY_TWO_MOVES}",
            formula=steals.FORMULA,
        )

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked or not self.hero:
            return None
        right = present(self.result.mine).decision
        agrees = self.steal.clearly_says(right == "shove")
        return Margin(right, abs(self.steal.profit), 0.2, 1.0, agrees)

    def row(self) -> Row:
        columns = {"Share that shoves": percent_text(self.result.hands.share)}
        if mine := self.result.mine:
            columns = {
                "Profit of a shove": BB.exact_text(mine.ev),
                "Villain folds": percent_text(mine.fold),
                "Decision": mine.decision,
            }
        terms = (*big_blinds.heads_up_terms(self.ante), _ONLY_TWO_MOVES)
        return Row(columns, shoving.RAISE_PROFIT.rule, terms)

    @property
    def _assumption(self) -> str:
        return f"{big_blinds.heads_up_assumption(self.ante)} {_ONLY_TWO_MOVES}"

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        first = spots[0]
        if first.hero:
            return None
        if len(spots) == 1:
            rule = f"Shove: {range_words(first.shoving)}."
            return [Panel(title, (first._grid(),), rule, first._assumption, first.scene())]
        antes = dict.fromkeys(spot.ante for spot in spots)
        panels = []
        for ante in antes:
            some = [spot for spot in spots if spot.ante == ante]
            chart = ReplyChart(
                [spot._reply(len(antes) > 1) for spot in some], "shove", "calls", "stack"
            )
            panels += chart.panels(title, shoving.RAISE_PROFIT.rule, some[0]._assumption)
        return panels

    def _reply(self, name_ante: bool) -> Reply:
        ante = f", ante {big_blinds.blinds_text(self.ante)}" if name_ante else ""
        label, figure = big_blinds.blinds_text(self.stack), number_text(self.stack)
        share = self.result.hands.share
        return Reply(self.villain.label + ante, self.stack, label, figure, self.shoving, share)

    def _grid(self) -> Grid:
        return Grid((Layer("Shove", self.shoving),), hands_held(self.hero))


def _decision(profit: float) -> str:
    return "shove" if profit > BREAK_EVEN else "fold"
