"""`push-fold`: the equilibrium when players can only go all-in or fold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

import numpy as np

from potwise.engine.push_fold import PushFoldRanges, StackSpan, equilibrium
from potwise.engine.ranges import COMBO_HAND, Floats, Range
from potwise.kinds.push_fold import bubble_rule, table_charts
from potwise.kinds.push_fold.short_table import ShortTable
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
from potwise.lesson.big_blinds import BB
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import asks
from potwise.lesson.measures import PERCENT, chips
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Choice, Holding, Number, Question, Recall, Scene, Step
from potwise.lesson.starting_ranges import hands_held, range_words, require_one_hand
from potwise.spec.readers import OneOf

_YOU = {PUSH: "You are the small blind. ", CALL: "The small blind pushes. "}
_BUBBLE_CARDS = {"bubble-push": bubble_rule.shoving_card, "bubble-call": bubble_rule.calling_card}
_CLOSE, _CLOSE_AT_A_FULL_TABLE = 0.1, 0.2  # big blinds: what the folded cards can change
_LANDMARKS = (5, 10, 15, 20)
_EQUILIBRIUM = "Neither player can do better, if the small blind only pushes or folds."


@dataclass(frozen=True)
class ShoveRanges(Inline):
    push_share: float
    call_share: float
    push_range: Range
    call_range: Range


@dataclass(frozen=True)
class HandAtTheShove(Inline):
    """How often the hand pushes and calls, and what each makes."""

    push: float
    call: float
    push_ev: float
    call_ev: float


@dataclass(frozen=True)
class PushOrFold:
    """Without a stack there are only the spans of stacks at which the hand plays."""

    push_stacks: list[StackSpan] | None = None
    call_stacks: list[StackSpan] | None = None
    ranges: ShoveRanges | None = None
    mine: HandAtTheShove | None = None
    small_blind_ev: float | None = None
    exploitability: float | None = None


class PushFold(ShortTable[PushOrFold]):
    """Who pushes and calls with what; or, given only a hand, the stacks at which it plays."""

    title = "All-in"
    rule_fields = ("ante", "lesson", "payouts")
    headings: ClassVar = {"hero": "Hand"}

    lesson: Annotated[str | None, OneOf("heads-up", *_BUBBLE_CARDS)] = None
    """What `ask: [rule]` teaches. By default heads-up, or with `payouts` the call on the bubble."""

    def check(self) -> None:
        if self.is_at_a_table:
            self.check_table()
        elif self.hero is None:
            self.require("stack", suggestion="Add 'stack', in big blinds.")
        elif self.stack is None:
            require_one_hand(self.hero, "hero", ", or add 'stack'")

    @property
    def hand(self) -> str:
        """My starting hand, if I have exactly one."""
        held = hands_held(self.hero)
        return min(held) if len(held) == 1 else ""

    @property
    def _has_stacks(self) -> bool:
        return self.is_at_a_table or self.stack is not None

    @property
    def solution(self) -> PushFoldRanges:
        assert self.stack is not None
        return equilibrium(self.stack, self.ante)

    def solve(self) -> PushOrFold:
        if not self._has_stacks:
            pushes, calls = (self._chart(side).exact_spans(self.hand) for side in SIDES)
            return PushOrFold(pushes, calls)
        push, call = map(self._hands, SIDES)
        ranges, mine = ShoveRanges(push.share, call.share, push, call), None
        if self.hero:
            mine = HandAtTheShove(*map(self._played, SIDES), *map(self._profit, SIDES))
        if self.is_at_a_table:
            gain = self.shove().exploitability / self.big_blind_worth
            return PushOrFold(ranges=ranges, mine=mine, exploitability=gain)
        found = self.solution
        return PushOrFold(None, None, ranges, mine, found.small_blind_profit, found.exploitability)

    def default_asks(self) -> tuple[str, ...]:
        suffix = "_stacks" if not self._has_stacks else "" if self.hero else "_share"
        return tuple(side + suffix for side in self.my_sides)

    def scene(self) -> Scene:
        return self._scene(self.my_sides[0])

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        lesson = given.get("lesson", "bubble-call" if "payouts" in given else "heads-up")
        if lesson in _BUBBLE_CARDS:
            return _BUBBLE_CARDS[lesson]()
        ante = float(given["ante"].value) if "ante" in given else 0.0
        at_ten = equilibrium(10, ante)
        push, call = (percent_text(hands.share) for hands in (at_ten.push, at_ten.call))
        return Question(
            Scene(
                _heads_up_story(ante),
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
        is_mixed = self.hand and any(0 < self._played(side) < 1 for side in self._moves(asked))
        return "the hand mixes its moves" if is_mixed else ""

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if not (self.hand and (sides := self._moves(asked))):
            return None
        side = sides[0]
        move, gap = _move(side, self._played(side) >= 0.5), abs(self._profit(side))
        if not self.is_at_a_table:
            return Margin(move, gap, 0.15, 0.8)
        agrees = self._by_rule(side)[0] in (None, move)
        return Margin(move, gap / self.big_blind_worth, 1.5 * self._close, 1.5, agrees, effort=10)

    @property
    def _close(self) -> float:
        return _CLOSE if self.seats <= 4 else _CLOSE_AT_A_FULL_TABLE

    def _moves(self, asked: Sequence[str]) -> list[str]:
        return [ask for ask in asked if ask in SIDES and self._has_stacks]

    def row(self) -> Row:
        columns = {side.capitalize(): self._in_short(side) for side in self.my_sides}
        cell = " / ".join(columns).capitalize(), " / ".join(columns.values())
        if self.is_at_a_table:
            return Row(columns, "", (self._assumption,), cell)
        terms = ("Small blind against big blind, with the shorter stack before posting.",)
        return Row(columns, _EQUILIBRIUM, terms, cell, ("push_stacks", "call_stacks"))

    def _in_short(self, side: str) -> str:
        if not self._has_stacks:
            return spans_text(self._chart(side).spans(self.hand))
        return percent_text(self._played(side) if self.hero else self._hands(side).share)

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        if spots[0].hero:
            return None
        if any(spot.is_at_a_table for spot in spots):
            return [panel for spot in spots for panel in table_charts.panels(title, spot)]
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
            self._scene(side),
            f"{self._you(side)}What share of hands do you {side}?",
            Number("Share of hands", PERCENT, self._hands(side).share),
            figures=(self._grid(side),),
            assumption=self._assumption,
        )

    @asks("push_range", PUSH, needs="Add 'stack'.")
    @asks("call_range", CALL, needs="Add 'stack'.")
    def ask_range(self, result: PushOrFold, side: str) -> Question:
        hands = self._hands(side)
        mixed = "" if np.isin(hands.weights, (0, 1)).all() else " Mixed hands go the likelier way."
        return replace(
            self.ask_share(result, side),
            prompt=f"{self._you(side)}Which hands do you {side}?",
            answer=Recall(range_words(Range(hands.weights >= 0.5))),
            remark=f"That is {percent_text(hands.share)} of hands.{mixed}",
        )

    @asks("push", PUSH, needs="Give both 'stack' and 'hero'.")
    @asks("call", CALL, needs="Give both 'stack' and 'hero'.")
    def ask_move(self, result: PushOrFold, side: str) -> Question:
        asked, played, profit = self.ask_share(result, side), self._played(side), self._profit(side)
        if not self.hand:
            prompt = f"{self._you(side)}What share of these hands do you {side}?"
            return replace(asked, prompt=prompt, answer=Number("Share", PERCENT, played))
        move, other = (side, "fold") if played >= 0.5 else ("fold", side)
        is_close = self.is_at_a_table and abs(profit) < self._close * self.big_blind_worth
        if 0 < played < 1:
            remark = f"Either is as good: the equilibrium is {percent_text(played)} {side}."
        elif is_close:
            remark = "It is close, so either will do."
        else:
            verb = "makes" if profit >= 0 else "loses"
            remark = f"A {side} {verb} {self._profit_text(abs(profit))} on average, next to a fold."
        by_rule, steps = self._by_rule(side) if self.is_at_a_table else self._by_chart(side)
        ties = (other,) if is_close or 0 < played < 1 else ()
        pot = (
            self.turn(side).pot * self.chip_worth if self.is_at_a_table else self.solution.shove.pot
        )
        return replace(
            asked,
            prompt=f"{self._you(side)}{side.capitalize()} or fold?",
            answer=Choice(move, (side, "fold"), by_rule, abs(profit) / pot, ties=ties),
            remark=remark,
            steps=steps,
        )

    def _by_chart(self, side: str) -> tuple[str | None, tuple[Step, ...]]:
        if not self.stack or self.stack > DEEPEST:
            return None, ()
        chart = self._chart(side)
        move = _move(side, chart.plays(self.hand, self.stack))
        return move, (
            Step(f"Recall the stacks for {self.hand}", "", spans_text(chart.spans(self.hand))),
            Step(f"Compare with {big_blinds.blinds_text(self.stack)}", "", move),
        )

    def _by_rule(self, side: str) -> tuple[str | None, tuple[Step, ...]]:
        if not (advice := bubble_rule.advice(self.turn(side), self.prizes)):
            return None, ()
        move = _move(side, self._mine(advice.hands.weights) >= 0.5)
        return move, (*advice.steps, Step(f"Look for {self.hand}", "", move))

    @asks("push_stacks", PUSH, needs="Give 'hero' without 'stack'.")
    @asks("call_stacks", CALL, needs="Give 'hero' without 'stack'.")
    def ask_stacks(self, result: PushOrFold, side: str) -> Question:
        spans = self._chart(side).spans(self.hand)
        asked = Question(
            self.scene(),
            f"{self._you(side)}Up to what stack do you {side}?",
            Recall(spans_text(spans).capitalize()),
            assumption=self._chart(side).assumption([self.hand]),
        )
        if not spans or spans[-1][1] == DEEPEST:
            return asked
        return replace(
            asked,
            answer=Number("Largest stack", BB, spans[-1][1], is_solved=True),
            remark="With a deeper stack, fold.",
            caution=f"Mind the gap: {side} {spans_text(spans)}." if spans[1:] else "",
        )

    def _scene(self, side: str) -> Scene:
        held = (Holding.of("You", self.hero),) if self.hero else ()
        if not self.is_at_a_table:
            facts = big_blinds.stack_facts(self.stack, self.ante)
            return Scene(_heads_up_story(self.ante), held, facts)
        return Scene(holdings=() if self.hand else held, figures=(self.picture(side),))

    def _you(self, side: str) -> str:
        return "" if self.is_at_a_table else _YOU[side]

    @cached_property
    def _assumption(self) -> str:
        if self.is_at_a_table:
            return table_charts.assumption(self)
        return f"Both play the equilibrium. {big_blinds.heads_up_assumption(self.ante)}"

    def _profit_text(self, profit: float) -> str:
        if self.payouts:
            return f"{chips('').text(profit)} in prize money"
        return chips(self.amounts_unit).text(profit)

    def _hands(self, side: str) -> Range:
        if self.is_at_a_table:
            return Range(self.reply(side).hands[COMBO_HAND])
        return self.solution.push if side == PUSH else self.solution.call

    def _mine(self, by_combo: Floats) -> float:
        assert self.hero is not None
        return round(float(np.average(by_combo, weights=self.hero.range.weights)), 12)

    def _played(self, side: str) -> float:
        return self._mine(self._hands(side).weights)

    def _profit(self, side: str) -> float:
        if self.is_at_a_table:
            return self._mine(self.reply(side).profits[COMBO_HAND])
        found = self.solution
        return self._mine(found.push_profits() if side == PUSH else found.call_profits())

    def _chart(self, side: str) -> StackChart:
        return StackChart(side, self.ante)

    def _grid(self, side: str) -> Grid:
        return Grid((Layer(side.capitalize(), self._hands(side)),), hands_held(self.hero))


def _heads_up_story(ante: float) -> str:
    antes = "" if ante else ", with no ante"
    return f"Heads-up, push or fold, for chips{antes}. Count the shorter stack, before posting."


def _move(side: str, plays: bool) -> str:
    return side if plays else "fold"
