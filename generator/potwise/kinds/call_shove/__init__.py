"""`call-shove`: the hands that can call an all-in before the flop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from potwise.engine.all_in import calling_range
from potwise.engine.errors import InputError
from potwise.engine.raising import Raise
from potwise.engine.ranges import ANY_TWO, Range
from potwise.kinds.call_shove.widths import CALLING_SHARE, calling_share, width_tables
from potwise.kinds.pot_odds import Odds, PotOdds
from potwise.lesson import big_blinds
from potwise.lesson.abilities import Margin, Panel, Row
from potwise.lesson.best_replies import Reply, ReplyChart
from potwise.lesson.big_blinds import Ante, MaybeStack
from potwise.lesson.facing_bet import Call, FacingBet
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.kind import asks
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import (
    Estimate,
    Holding,
    Number,
    Question,
    Recall,
    Scene,
    Step,
    steps_of,
    value_of,
)
from potwise.lesson.showdown import Showdown
from potwise.lesson.starting_ranges import Counted, hands_held, range_words, size_remark
from potwise.spec.problems import MissingError
from potwise.spec.readers import MaybePlayer, Player

_PRICE_FIELDS = ("pot", "bet", "call", "odds", "stack")
_ASSUMPTION = "Nobody else is left to act. Counts chips, not prize money (ICM)."


@dataclass(frozen=True)
class Calling:
    hands: Counted
    required_equity: float
    call: Call | None = None


class CallShove(FacingBet[Calling]):
    """Every hand whose equity against villain's all-in range beats the price."""

    title = "All-in"
    shortcuts = (CALLING_SHARE,)
    exclusive = (*FacingBet.exclusive, *((field, "shove") for field in _PRICE_FIELDS))

    shove: MaybeStack = None
    """In place of a pot: the stack, in big blinds, that the small blind shoves at my big blind."""
    ante: Ante = 0
    """With `shove`: what each of the two players antes, in big blinds."""
    villain: Player
    """The range that villain shoves."""
    hero: MaybePlayer = None
    """My hand, to ask whether it calls."""

    def check(self) -> None:
        if self.shove is not None:
            big_blinds.require_a_call_to_make(self.shove, self.ante, "shove")
        elif self.pot is None and self.odds is None:
            raise MissingError(
                "there is no shove to face",
                "Give 'pot' with 'bet' or 'call', or 'shove' as a stack in big blinds.",
                field="pot",
            )
        elif self.ante:
            raise InputError(
                "an ante goes only with 'shove'", "Count the antes in the pot.", field="ante"
            )
        else:
            super().check()
        if self.hero:
            Showdown((self.hero, self.villain)).check(("hero", "villain"))

    @cached_property
    def facing(self) -> PotOdds:
        """The same spot as a question of pot odds."""
        price = {name: value for name, value in self.given.items() if name in _PRICE_FIELDS}
        if self.shove is not None:
            pot, call = Raise.all_in(self.shove, self.ante).price
            price = {"pot": pot, "call": call}
        villain = (self.villain,) if self.hero else ()
        unit = self.unit if self.shove is None else "bb"
        return PotOdds(hero=self.hero, villain=villain, unit=unit, **price)

    @cached_property
    def calling(self) -> Range:
        return calling_range(*self.facing.price, self.villain.range)

    def solve(self) -> Calling:
        possible = ANY_TWO.without(self.villain.cards or ()).combos
        priced = self.facing.result
        return Calling(Counted.of(self.calling, possible), priced.required_equity, priced.call)

    def default_asks(self) -> tuple[str, ...]:
        return ("decision",) if self.hero else ("range",)

    def scene(self) -> Scene:
        mine = (Holding.of("You", self.hero),) if self.hero else ()
        if self.shove is None:
            story = f"{self.facing.price_story()} It is all-in before the flop."
        else:
            antes = f" Each antes {big_blinds.blinds_text(self.ante)}." if self.ante else ""
            story = (
                f"The small blind shoves {big_blinds.blinds_text(self.shove)} at your big blind."
            )
            story += antes
        holdings = (*mine, Holding.of("Villain shoves", self.villain))
        return Scene(story, holdings, self.facing.price_facts())

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene(
                "Villain shoves before the flop, with a range that you can guess. To shove is to "
                "go all-in; push-or-fold charts call it a push."
            ),
            "How wide can you call?",
            Recall("At near even money, the top half of villain's range"),
            steps=(
                Step("Guess the share of hands that villain shoves"),
                Step("Halve it, when a call needs about 47%"),
                Step("Call wider at a better price", "at 40%, about as wide as villain shoves"),
            ),
            figures=width_tables(),
            assumption=f"For a villain who shoves the best 5% to 50% of hands. {_ASSUMPTION}",
            formula="call with each hand whose equity is above call ÷ (pot with the shove + call)",
        )

    @asks("range")
    def ask_range(self, result: Calling) -> Question:
        return Question(
            self.scene(),
            "Which hands can call?",
            Recall(range_words(self.calling)),
            remark=size_remark(result.hands),
            numbers=(Number("Equity needed", PERCENT, result.required_equity),),
            figures=(self._grid(),),
            assumption=_ASSUMPTION,
        )

    @asks("share")
    def ask_share(self, result: Calling) -> Question:
        guess = self._width()
        share = Number("Calling hands", PERCENT, result.hands.share, value_of(guess))
        return self._how_wide("What share of hands can call?", share, steps_of(guess))

    @asks("combos")
    def ask_combos(self, result: Calling) -> Question:
        estimate = None
        steps: tuple[Step, ...] = ()
        if guess := self._width():
            percent = round(100 * guess.value)
            estimate = 13 * percent
            steps = (*guess.steps, Step("1% is 13 combos", f"{percent} × 13", f"{estimate:,}"))
        combos = Number("Calling combos", NUMBER, result.hands.combos, estimate)
        return self._how_wide("How many combos can call?", combos, steps)

    @asks("required_equity", PotOdds.ask_required_equity)
    @asks("equity", PotOdds.ask_equity, needs="Add 'hero'.")
    def ask_as_pot_odds(
        self, result: Calling, ask: Callable[[PotOdds, Odds], Question]
    ) -> Question:
        return replace(ask(self.facing, self.facing.result), scene=self.scene())

    @asks("ev", needs="Add 'hero'.")
    def ask_ev(self, result: Calling) -> Question:
        return replace(self.ask_as_pot_odds(result, PotOdds.ask_ev), assumption=_ASSUMPTION)

    @asks("decision", needs="Add 'hero'.")
    def ask_decision(self, result: Calling) -> Question:
        question = self.ask_as_pot_odds(result, PotOdds.ask_decision)
        return replace(question, figures=(self._grid(),), assumption=_ASSUMPTION)

    def margin(self, asked: Sequence[str]) -> Margin | None:
        return self.facing.margin(asked)

    def row(self) -> Row:
        rule, priced = "Call when the profit is above 0.", self.facing.row()
        columns = {
            "Equity needed": percent_text(self.result.required_equity, 1),
            "Share that calls": percent_text(self.result.hands.share),
            "Call with": range_words(self.calling),
        }
        cell = priced.cell or ("Equity needed", percent_text(self.result.required_equity))
        return Row(priced.columns if self.hero else columns, rule, self._assumptions, cell)

    @property
    def _assumptions(self) -> tuple[str, ...]:
        return (_ASSUMPTION,) if self.shove is None else big_blinds.heads_up_terms(self.ante)

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        first = spots[0]
        if first.hero:
            return None
        if len(spots) == 1:
            rule = f"Call with: {range_words(first.calling)}."
            return [Panel(title, (first._grid(),), rule, _ASSUMPTION, first.scene())]
        dead_money = {round(pot - call, 9) for pot, call in (spot.facing.price for spot in spots)}
        if by_equity := len(dead_money) > 1 or bool(first.odds) or min(dead_money) <= 0:
            name, assumption = "equity needed", _ASSUMPTION
        elif first.shove is None:
            name = "call"
            assumption = f"The pot is {first.money(*dead_money)} before the shove. {_ASSUMPTION}"
        else:
            name, assumption = "stack", " ".join(first._assumptions)
        chart = ReplyChart([spot._reply(by_equity) for spot in spots], "call", "shoves", name)
        return chart.panels(title, CALLING_SHARE.rule, assumption)

    def _reply(self, by_equity: bool) -> Reply:
        needed, amount = self.result.required_equity, self.shove or self.facing.price.call
        if by_equity:
            label, figure = percent_text(needed, 1), number_text(100 * needed, 1)
        else:
            label, figure = self.facing.money(amount), number_text(amount)
        return Reply(
            self.villain.label, needed, label, figure, self.calling, self.result.hands.share
        )

    def _width(self) -> Estimate | None:
        """The share that calls, in the head. The rule is for ranges, not for known cards."""
        shoves = self.villain.range.share
        guess = calling_share(shoves, self.facing.price_estimate.value)
        if guess is None or not guess.value:
            return None
        return guess.after(self.facing.price_step())

    def _how_wide(self, prompt: str, answer: Number, steps: tuple[Step, ...]) -> Question:
        remark = f"{range_words(self.calling)}."
        return replace(
            self.ask_range(self.result), prompt=prompt, answer=answer, remark=remark, steps=steps
        )

    def _grid(self) -> Grid:
        return Grid((Layer("Call", self.calling),), hands_held(self.hero))
