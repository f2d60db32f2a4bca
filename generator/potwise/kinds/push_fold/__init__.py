"""`push-fold`: the heads-up equilibrium when the small blind can only go all-in or fold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from potwise.engine.push_fold import Equilibrium, Span, equilibrium
from potwise.engine.ranges import Floats, Range
from potwise.kinds.push_fold.stack_chart import (
    CALL,
    DEEPEST,
    PUSH,
    SIDES,
    StackChart,
    share_table,
    spans_text,
)
from potwise.lesson import big_blinds
from potwise.lesson.abilities import Margin, Panel, Row
from potwise.lesson.big_blinds import BB, Ante, MaybeStack
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import Kind, asks
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Choice, Holding, Number, Question, Recall, Scene, Step
from potwise.lesson.starting_ranges import hands_held, range_words, require_one_hand
from potwise.spec.readers import MaybePlayer

_YOU = {PUSH: "You are the small blind.", CALL: "The small blind pushes."}
_LANDMARKS = (5, 10, 15, 20)
_EQUILIBRIUM = "Neither player can do better, if the small blind only pushes or folds."


@dataclass(frozen=True)
class Ranges(Inline):
    push_share: float
    call_share: float
    push_range: Range
    call_range: Range


@dataclass(frozen=True)
class MyHand(Inline):
    """How often the hand pushes and calls, and what each makes."""

    push: float
    call: float
    push_ev: float
    call_ev: float


@dataclass(frozen=True)
class PushOrFold:
    """Without a stack there are only the spans of stacks at which the hand plays."""

    push_stacks: list[Span] | None = None
    call_stacks: list[Span] | None = None
    ranges: Ranges | None = None
    mine: MyHand | None = None
    small_blind_ev: float | None = None
    exploitability: float | None = None


class PushFold(Kind[PushOrFold]):
    """What each blind plays at one stack; or, given only a hand, the stacks at which it plays."""

    title = "All-in"
    rule_fields = ("ante",)
    headings: ClassVar = {"hero": "Hand"}

    stack: MaybeStack = None
    """The shorter stack in big blinds, before the blinds and antes are posted."""
    ante: Ante = 0
    """What each of the two players antes, in big blinds."""
    hero: MaybePlayer = None
    """My hand."""

    def check(self) -> None:
        if self.hero is None:
            self.require("stack", suggestion="Add 'stack', in big blinds.")
        elif self.stack is None:
            require_one_hand(self.hero, "hero", ", or add 'stack'")

    @property
    def hand(self) -> str:
        """My starting hand, if I have exactly one."""
        held = hands_held(self.hero)
        return min(held) if len(held) == 1 else ""

    @property
    def solution(self) -> Equilibrium:
        assert self.stack is not None
        return equilibrium(self.stack, self.ante)

    def solve(self) -> PushOrFold:
        if self.stack is None:
            push, call = (self._chart(side).exact_spans(self.hand) for side in SIDES)
            return PushOrFold(push, call)
        found, mine = self.solution, None
        if self.hero:
            mine = MyHand(*map(self._played, SIDES), *map(self._profit, SIDES))
        return PushOrFold(
            ranges=Ranges(found.push.share, found.call.share, found.push, found.call),
            mine=mine,
            small_blind_ev=found.small_blind_profit,
            exploitability=found.exploitability,
        )

    def default_asks(self) -> tuple[str, ...]:
        suffix = "_stacks" if self.stack is None else "" if self.hero else "_share"
        return tuple(side + suffix for side in SIDES)

    def scene(self) -> Scene:
        return Scene(
            "Heads-up, push or fold.",
            (Holding.of("You", self.hero),) if self.hero else (),
            big_blinds.stack_facts(self.stack, self.ante),
        )

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        ante = float(given["ante"].value) if "ante" in given else 0.0
        at_ten = equilibrium(10, ante)
        push, call = (percent_text(hands.share) for hands in (at_ten.push, at_ten.call))
        return Question(
            Scene(
                "Heads-up, the small blind pushes all-in or folds.",
                (),
                big_blinds.stack_facts(10, ante),
            ),
            "How wide does each player go?",
            Recall(f"Push {push}, call {call}"),
            remark=_EQUILIBRIUM,
            steps=(
                Step("Count the shorter stack in big blinds"),
                Step("Push with pairs, high cards and suited connectors"),
                Step("Call with pairs and high cards: a call wins no folds"),
            ),
            figures=(share_table(_LANDMARKS, ante),),
            assumption=big_blinds.heads_up_assumption(ante),
        )

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        mixed = (self.stack and self.hand and 0 < self._played(side) < 1 for side in _sides(asked))
        return "the hand mixes its moves" if any(mixed) else ""

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if not (self.stack and self.hand and (sides := _sides(asked))):
            return None
        side = sides[0]
        return Margin(_move(side, self._played(side) >= 0.5), abs(self._profit(side)), 0.15, 0.8)

    def row(self) -> Row:
        columns = {side.capitalize(): self._in_short(side) for side in SIDES}
        terms = ("Small blind against big blind, with the shorter stack before posting.",)
        cell = "Push / call", " / ".join(columns.values())
        return Row(columns, _EQUILIBRIUM, terms, cell, ("push_stacks", "call_stacks"))

    def _in_short(self, side: str) -> str:
        if self.stack is None:
            return spans_text(self._chart(side).spans(self.hand))
        return percent_text(self._played(side) if self.hero else self._hands(side).share)

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        if spots[0].hero:
            return None
        panels = []
        for ante in dict.fromkeys(spot.ante for spot in spots):
            some = [spot for spot in spots if spot.ante == ante]
            assumption = big_blinds.heads_up_assumption(ante)
            if len(some) == 1:
                (spot,) = some
                for side in SIDES:
                    heading, grid = f"{title}: hands to {side}", spot._grid(side)
                    panels.append(Panel(heading, (grid,), _EQUILIBRIUM, assumption, spot.scene()))
            else:
                table = share_table((spot.stack for spot in some if spot.stack), ante)
                panels.append(Panel(title, (table,), _EQUILIBRIUM, assumption))
                panels += [StackChart(side, ante).panel() for side in SIDES]
        return panels

    @asks("push_share", PUSH, needs="Add 'stack'.")
    @asks("call_share", CALL, needs="Add 'stack'.")
    def ask_share(self, result: PushOrFold, side: str) -> Question:
        return Question(
            self.scene(),
            f"{_YOU[side]} What share of hands do you {side}?",
            Number("Share of hands", PERCENT, self._hands(side).share),
            figures=(self._grid(side),),
            assumption=f"Both play the equilibrium. {big_blinds.heads_up_assumption(self.ante)}",
        )

    @asks("push_range", PUSH, needs="Add 'stack'.")
    @asks("call_range", CALL, needs="Add 'stack'.")
    def ask_range(self, result: PushOrFold, side: str) -> Question:
        hands = self._hands(side)
        mixed = "" if np.isin(hands.weights, (0, 1)).all() else " Mixed hands go the likelier way."
        return replace(
            self.ask_share(result, side),
            prompt=f"{_YOU[side]} Which hands do you {side}?",
            answer=Recall(range_words(Range(hands.weights >= 0.5))),
            remark=f"That is {percent_text(hands.share)} of hands.{mixed}",
        )

    @asks("push", PUSH, needs="Give both 'stack' and 'hero'.")
    @asks("call", CALL, needs="Give both 'stack' and 'hero'.")
    def ask_move(self, result: PushOrFold, side: str) -> Question:
        asked, played, profit = self.ask_share(result, side), self._played(side), self._profit(side)
        if not self.hand:
            prompt = f"{_YOU[side]} What share of these hands do you {side}?"
            return replace(asked, prompt=prompt, answer=Number("Share", PERCENT, played))
        if 0 < played < 1:
            remark = f"Either is as good: the equilibrium is {percent_text(played)} {side}."
        else:
            verb = "makes" if profit >= 0 else "loses"
            remark = f"A {side} {verb} {BB.text(abs(profit))} on average, next to a fold."
        steps: tuple[Step, ...] = ()
        by_chart = None
        if self.stack and self.stack <= DEEPEST:
            chart = self._chart(side)
            by_chart = _move(side, chart.plays(self.hand, self.stack))
            steps = (
                Step(f"Recall the stacks for {self.hand}", "", spans_text(chart.spans(self.hand))),
                Step(f"Compare with {big_blinds.blinds_text(self.stack)}", "", by_chart),
            )
        cost = abs(profit) / self.solution.shove.pot
        return replace(
            asked,
            prompt=f"{_YOU[side]} {side.capitalize()} or fold?",
            answer=Choice(_move(side, played >= 0.5), (side, "fold"), by_chart, cost),
            remark=remark,
            steps=steps,
        )

    @asks("push_stacks", PUSH, needs="Give 'hero' without 'stack'.")
    @asks("call_stacks", CALL, needs="Give 'hero' without 'stack'.")
    def ask_stacks(self, result: PushOrFold, side: str) -> Question:
        spans = self._chart(side).spans(self.hand)
        asked = Question(
            self.scene(),
            f"{_YOU[side]} Up to what stack do you {side}?",
            Recall(spans_text(spans).capitalize()),
            assumption=self._chart(side).assumption([self.hand]),
        )
        if not spans or spans[-1][1] == DEEPEST:
            return asked
        return replace(
            asked,
            answer=Number("Largest stack", BB, spans[-1][1]),
            remark="With a deeper stack, fold.",
            caution=f"Mind the gap: {side} {spans_text(spans)}." if spans[1:] else "",
        )

    def _hands(self, side: str) -> Range:
        return self.solution.push if side == PUSH else self.solution.call

    def _mine(self, by_combo: Floats) -> float:
        assert self.hero is not None
        return round(float(np.average(by_combo, weights=self.hero.range.weights)), 12)

    def _played(self, side: str) -> float:
        return self._mine(self._hands(side).weights)

    def _profit(self, side: str) -> float:
        found = self.solution
        return self._mine(found.push_profits() if side == PUSH else found.call_profits())

    def _chart(self, side: str) -> StackChart:
        return StackChart(side, self.ante)

    def _grid(self, side: str) -> Grid:
        return Grid((Layer(side.capitalize(), self._hands(side)),), hands_held(self.hero))


def _sides(asked: Sequence[str]) -> list[str]:
    return [ask for ask in asked if ask in SIDES]


def _move(side: str, plays: bool) -> str:
    return side if plays else "fold"
