"""`postflop`: a heads-up flop, turn or river at equilibrium."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import isfinite
from typing import Annotated, Any

import numpy as np

from potwise.engine.cards import COMBOS, Cards, cards_text, combo_index
from potwise.engine.choices.priced import OFTEN, Option, Priced
from potwise.engine.equity import combo_equities
from potwise.engine.errors import InputError
from potwise.engine.evaluator import Strengths, strengths_on
from potwise.engine.holdings import describe
from potwise.engine.notation import range_label
from potwise.engine.postflop.priced_acts import priced_acts
from potwise.engine.ranges import Floats, Range
from potwise.engine.streets import Street
from potwise.kinds.postflop.game_words import play_by_holding, sizes_text, story
from potwise.kinds.postflop.river_lessons import LESSONS, by_rule
from potwise.kinds.postflop.setting import PostflopSetting
from potwise.lesson import bluffing
from potwise.lesson.abilities import Margin, Row
from potwise.lesson.decisions import Decision, holdings_table
from potwise.lesson.figures import Table
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import asks, present
from potwise.lesson.measures import PERCENT, chips
from potwise.lesson.method_steps import ending_in
from potwise.lesson.moments import Moment
from potwise.lesson.numerals import number_text, percent_text, round_to, share_text
from potwise.lesson.question import Choice, Fact, Holding, Number, Question, Scene, Step
from potwise.spec.readers import OneOf

_ASSUMPTION = "Both players play the equilibrium."
_SAMPLED = "Solved on a sample of turns and rivers."
_RARE = 0.005  # of a range: fewer bets than this say nothing about bluffs
_MATTERS = 0.04  # pots: the least that a blocker must change
_ALIKE = 0.015  # Before the river, hands of one strength are equal if their equities are this near.
_LISTED = 60  # characters of a range that read at a glance


@dataclass(frozen=True)
class MyHand(Inline):
    options: Mapping[str, float]
    strategy: Mapping[str, float]
    decision: str


@dataclass(frozen=True)
class RangePlay:
    value: float
    exploitability: float
    mine: MyHand | None = None
    bluffs: float | None = None  # the share of my bets that would mostly lose a showdown
    defend: float | None = None
    blocker: float | None = None  # what my cards gain on the like hand that differs most


class PostflopSpot(PostflopSetting[RangePlay]):
    """What my range makes at equilibrium and, with my cards, each choice's profit."""

    title = "Solved spots"
    rule_fields = ("lesson",)

    lesson: Annotated[str, OneOf(*LESSONS)] = "betting"
    """Which of the river's rules `ask: [rule]` teaches: betting, calling or blockers."""

    def solve(self) -> RangePlay:
        solved, mine = self.solved, None
        if self.hero:
            names = [option.name for option in self.priced.options]
            profits = (option.profit for option in self.priced.options)
            mine = MyHand(
                dict(zip(names, profits, strict=True)),
                dict(zip(names, self._mix, strict=True)),
                str(self.priced.best.move),
            )
        held, betting = self._range.combos, 0 if self._faced else self._bets.combos
        folds = self._range.weights @ solved.strategy(self.moves)[0] if self._faced else None
        return RangePlay(
            solved.value(self.me),
            solved.exploitability,
            mine,
            self._bluffs.combos / betting if betting > _RARE * held else None,
            None if folds is None else 1 - float(folds) / held,
            self._twin[1] if self._twin else None,
        )

    def default_asks(self) -> tuple[str, ...]:
        if self.hero:
            return ("decision",)
        return (
            ("defend",)
            if self._faced
            else ("value",)
            if self.result.bluffs is None
            else ("bluffs",)
        )

    def scene(self, with_my_cards: bool = True) -> Scene:
        mine = (Holding.of("You", self.hero),) if self.hero and with_my_cards else ()
        holdings = (*mine, Holding("Board", self.board))
        ranges = {"Your range": self.hero_range, "Villain": self.villain}
        told = [Holding.of(name, hands, self.board) for name, hands in ranges.items()]
        facts = [Fact("Pot", self.money(self.pot)), Fact("Stack", self.money(self.stack))]
        if self.rake:
            cap = "" if self.rake_cap is None else f" up to {self.money(self.rake_cap)}"
            facts.append(Fact("Rake", percent_text(self.rake, 1) + cap))
        scene = Scene(story(self.moves, self.me, self.unit), holdings, tuple(facts))
        scene = scene.stating(sizes_text(self.menus), _SAMPLED * self.game.is_sampled)
        if all(len(one.text) <= _LISTED for one in told):
            return replace(scene, holdings=(*holdings, *told))
        columns = {"Yours": self.hero_range.range, "Villain's": self.villain.range}
        return replace(scene, figures=(holdings_table(columns, self.board),))

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return LESSONS[given.get("lesson", "betting")]()

    @cached_property
    def priced(self) -> Priced:
        priced = priced_acts(self.solved, self.moves, self._cards)
        if not all(isfinite(option.profit) for option in priced.options):
            cause = "villain never plays this line against your cards"
            raise InputError(cause, "Change the line, or widen villain's range.", field="line")
        return priced

    @asks("decision", needs="Add 'hero'.")
    def ask_decision(self, result: RangePlay) -> Question:
        decision, (option, steps) = self._decision, self._by_rule
        is_right = option in self.priced.right
        played = zip(self.priced.options, self._mix, strict=True)
        mix = [
            f"{decision.words(one)} ({percent_text(round_to(often, 0.05))})"
            for one, often in played
            if often >= OFTEN
        ]
        equity = percent_text(round_to(self.priced.equity, 0.01))
        beats = (
            f"You beat {equity} of what villain has now."
            if self._is_river
            else f"You have {equity} equity against what villain has now."
        )
        return Question(
            self.scene(),
            "What do you do?",
            decision.answer(option, option) if is_right else decision.answer(),
            remark=f"It mixes: {', '.join(mix)}."
            if mix[1:]
            else f"{beats} {decision.also_right()}".strip(),
            steps=ending_in(steps, decision.words(option)) if is_right else (),
            figures=(decision.bars(), self._by_holding()),
            assumption=_ASSUMPTION,
        )

    @asks("value")
    def ask_value(self, result: RangePlay) -> Question:
        return Question(
            self.scene(with_my_cards=False),
            "What does your whole range make from here?",
            Number("Value", chips(self.unit), result.value),
            remark=f"That is {percent_text(result.value / self.pot)} of the pot.",
            figures=(self._by_holding(),),
            assumption=_ASSUMPTION,
        )

    @asks("bluffs", needs="It needs a turn with no bet to face, at which your range bets.")
    def ask_bluffs(self, result: RangePlay) -> Question:
        acts = self.solved.acts(self.moves)[1:]
        weights = self.solved.strategy(self.moves)[1:] @ self._range.weights
        size = acts[int(weights.argmax())].to / self.pot
        guess, scene = size / (1 + 2 * size), self.scene(with_my_cards=False)
        parts = describe(self._bluffs, self.board)
        mostly = max(parts, key=lambda part: part.combos).holding if parts else ""
        named = range_label(Range(self._bluffs.weights > 0.25 * self._bluffs.weights.max()))
        step = Step(
            "As much as the equity that villain's call needs",
            "bet ÷ (pot + 2 bets)",
            percent_text(guess),
        )
        return Question(
            scene.stating(
                f"Your usual bet is {share_text(round(size, 6))}.",
                "" if self._is_river else "A bluff has under 50% equity.",
            ),
            "What share of your bets are bluffs?",
            Number(
                "Bluffs",
                PERCENT,
                present(result.bluffs),
                round_to(guess, 0.01) if self._is_river else None,
            ),
            remark=f"The bluffs: {named if len(named) <= _LISTED else f'mostly {mostly}'}."
            * bool(parts),
            steps=(step,) * self._is_river,
            figures=(self._by_holding(),),
            assumption=_ASSUMPTION,
        )

    @asks("defend", needs="End 'line' with a bet to face.")
    def ask_defend(self, result: RangePlay) -> Question:
        mine, theirs = self.solved.node(self.moves).facing
        guess = bluffing.defence(self.pot + 2 * mine, theirs - mine, self.unit)
        answer = Number("Defend", PERCENT, present(result.defend), guess.value)
        fewer = (
            "Fewer than the sum says: many of your hands cannot beat a bluff, or villain has few."
        )
        return Question(
            self.scene(with_my_cards=False),
            "How much of your range goes on?",
            answer,
            remark=fewer if answer.is_far_off and answer.exact < guess.value else "",
            steps=guess.steps,
            figures=(self._by_holding(),),
            assumption=_ASSUMPTION,
        )

    @asks("blocker", needs="It needs 'hero', with cards that play unlike an equal hand's.")
    def ask_blocker(self, result: RangePlay) -> Question:
        twin, gain = present(self._twin)
        hands = sorted((self._cards, twin), reverse=True)
        better = twin if gain < 0 else self._cards
        scene, names = self.scene(with_my_cards=False), [cards_text(one) for one in hands]
        theirs = self.solved.range(1 - self.me, self.moves)
        beats = self._strengths > self._strengths[combo_index(*twin)]
        rows = tuple(
            (
                name,
                *(number_text(theirs.without(one).weights @ flags, 1) for flags in (beats, ~beats)),
            )
            for name, one in zip(names, hands, strict=True)
        )
        move = "call" if self._faced else "bet"
        return Question(
            replace(scene, holdings=(*map(Holding, names, hands), *scene.holdings)),
            f"Which is the better {move}?",
            Choice(cards_text(better), tuple(names), cost=abs(gain) / self.pot),
            remark=f"They are equally strong, but its {move} gains {self.about(abs(gain))} more.",
            figures=(Table(("Villain's combos left", "Better", "Others"), rows),),
            assumption=_ASSUMPTION,
        )

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked or not self.hero:
            return None
        return self._decision.margin(self._by_rule[0], effort=3)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        values = self.values_json()
        if missing := [ask for ask in asked if values.get(ask) is None]:
            return f"the game has no '{missing[0]}'"
        return "the hand mixes" if "decision" in asked and max(self._mix) < 1 - OFTEN else ""

    def row(self) -> Row:
        columns = {"Your range makes": self.about(self.result.value)}
        if self.hero:
            columns = {"Decision": self._decision.words(self.priced.best), **columns}
        return Row(columns, "", (_ASSUMPTION, *(_SAMPLED,) * self.game.is_sampled))

    @property
    def _cards(self) -> Cards:
        return present(present(self.hero).cards)

    @property
    def _is_river(self) -> bool:
        return self.game.street is Street.RIVER

    @property
    def _faced(self) -> float:
        return self.moves[-1].to if self.moves else 0

    @property
    def _decision(self) -> Decision:
        amounts, totals = chips(self.unit), [act.to for act in self.moves]
        moment = Moment.on(self.game.street, sum(map(bool, totals)), self.pot + sum(totals[-3:-1]))
        pot, all_in = self.pot + sum(totals[-2:]), round(self.stack, 2)
        return Decision(self.priced, pot, all_in, amounts, amounts, moment)

    @cached_property
    def _strengths(self) -> Strengths:
        return strengths_on(self.board)

    @property
    def _mix(self) -> list[float]:
        return [present(option.frequency) for option in self.priced.options]

    @cached_property
    def _range(self) -> Range:
        """Mine at my turn. Where the equilibrium never takes my line, all of it."""
        reached = self.solved.range(self.me, self.moves)
        return reached if reached.combos > 1e-6 else self.solved.range(self.me)

    @cached_property
    def _equities(self) -> Floats:
        """Of my hands, against all of villain's range."""
        mine = self.hero_range.range.weights + (self.hero.range.weights if self.hero else 0)
        return np.nan_to_num(combo_equities(Range(mine > 0), self.villain.range, self.board))

    @cached_property
    def _bets(self) -> Range:
        return Range((self._range.weights * (1 - self.solved.strategy(self.moves)[0])).clip(0, 1))

    @cached_property
    def _bluffs(self) -> Range:
        return Range(self._bets.weights * (self._equities < 0.5))

    @cached_property
    def _twin(self) -> tuple[Cards, float] | None:
        """The equally strong hand whose call or bet differs most from mine, and my gain on it."""
        if not (self.hero and self.hero.cards and self.priced.options[1:]):
            return None
        combo, profits = combo_index(*self.hero.cards), self.solved.profits(self.moves)
        gains = np.nan_to_num(profits[1] if self._faced else profits[1:].max(axis=0) - profits[0])
        is_alike = (self._strengths == self._strengths[combo]) & (self._range.weights > 0.01)
        if not self._is_river:
            is_alike &= np.abs(self._equities - self._equities[combo]) < _ALIKE
        twin = int((np.abs(gains - gains[combo]) * is_alike).argmax())
        gain = float(gains[combo] - gains[twin]) * bool(is_alike[twin])
        return (COMBOS[twin], gain) if abs(gain) > _MATTERS * self.pot else None

    @cached_property
    def _by_rule(self) -> tuple[Option, Sequence[Step]]:
        return by_rule(self.solved, self.moves, self.priced, self._cards)

    def _by_holding(self) -> Table:
        return play_by_holding(self.solved, self.moves, self._range)
