"""Two ranges on one flop: who has the equity, and who has the strongest hands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from potwise.engine.cards import Cards, is_paired
from potwise.engine.equity import equity
from potwise.engine.ranges import Range
from potwise.lesson.figures import Table
from potwise.lesson.flop_hits import NOTHING, OWN_CARDS, STRONG_DRAW, TOP_PAIR, TWO_PAIR, Hit
from potwise.lesson.flop_reading import FLOP_EQUITY, LEAD_STEPS, equity_by_leads
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import Kind, Result
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import (
    Choice,
    Estimate,
    Fact,
    Holding,
    Number,
    Question,
    Recall,
    Scene,
    Step,
    steps_of,
    value_of,
)
from potwise.spec.readers import Player
from potwise.spec.written_ranges import Hands

SIDES = ("you", "villain", "about even")
COMPARED = (TWO_PAIR, TOP_PAIR, STRONG_DRAW, NOTHING)
_EVEN_EQUITY = 0.02  # either side of a half
_EVEN_STRONG = 0.01  # between the two shares
_NARROWEST = 50  # combos: the shortcut is for ranges, and fails for a few hands


@dataclass(frozen=True)
class Edges(Inline):
    equity: float
    equity_edge: str
    strong_edge: str
    hero_top_pair: float
    villain_top_pair: float
    hero_two_pair: float
    villain_two_pair: float


@dataclass(frozen=True)
class Advantage:
    """Without a board, the ranges are compared over all flops."""

    hero: Hands
    villain: Hands
    board: Cards = ()

    @cached_property
    def equity(self) -> float:
        return equity([self.hero.range, self.villain.range], self.board).equities[0]

    @property
    def equity_edge(self) -> str:
        return _side(self.equity - 0.5, _EVEN_EQUITY)

    @property
    def strong_edge(self) -> str:
        mine, theirs = self.rates(TWO_PAIR)
        return _side(mine - theirs, _EVEN_STRONG)

    def rates(self, hit: Hit) -> tuple[float, float]:
        """The share of my range that has `hit`, and of villain's."""
        mine, theirs = (hit.rate(hands, self.board) for hands in self._ranges)
        return mine, theirs

    def edges(self) -> Edges:
        rates = (*self.rates(TOP_PAIR), *self.rates(TWO_PAIR))
        return Edges(self.equity, self.equity_edge, self.strong_edge, *rates)

    def scene(self, with_figures: bool = False) -> Scene:
        """`with_figures` adds what the shortcut for equity starts from."""
        players = (Holding.of("You", self.hero), Holding.of("Villain", self.villain))
        if not self.board:
            return Scene("The flop is yet to come.", players)
        holdings = (Holding("Board", self.board), *players)
        if not (with_figures and self._estimate):
            return Scene(holdings=holdings)
        preflop = Fact("Your equity before the flop", percent_text(self._preflop))
        return Scene("", holdings, (preflop,), (self._table((TOP_PAIR, NOTHING)),))

    def borderline(self) -> set[str]:
        """Those of the two edges that are too near to changing sides to be judged."""
        mine, theirs = self.rates(TWO_PAIR)
        is_near = {
            "strong_edge": _EVEN_STRONG / 3 < abs(mine - theirs) < 2 * _EVEN_STRONG,
            "equity_edge": abs(abs(self.equity - 0.5) - _EVEN_EQUITY) < _EVEN_EQUITY / 2,
        }
        return {edge for edge, near in is_near.items() if near}

    def equity_question(self) -> Question:
        return Question(
            self.scene(with_figures=True),
            "What is your equity now?" if self.board else "What is your equity?",
            self._equity_number(),
            steps=steps_of(self._estimate),
            figures=(self.table(TOP_PAIR, NOTHING),),
            assumption=f"{OWN_CARDS} {NOTHING.meaning}",
        )

    def equity_edge_question(self) -> Question:
        guess = self._estimate
        guessed = _side(guess.value - 0.5, _EVEN_EQUITY) if guess else None
        even = f"Within {PERCENT.gap_text(_EVEN_EQUITY)} of 50% is about even."
        return Question(
            self.scene(with_figures=True).stating(even),
            "Who has the range advantage: more equity?",
            Choice(self.equity_edge, SIDES, guessed),
            steps=steps_of(guess),
            numbers=(self._equity_number(),),
            figures=(self.table(TOP_PAIR, NOTHING),),
        )

    def strong_edge_question(self) -> Question:
        counts = zip(("Yours", "Villain's"), self._ranges, self.rates(TWO_PAIR), strict=True)
        steps = (
            Step(
                whose,
                f"{number_text(rate * hands.combos)} of {number_text(hands.combos)} combos",
                percent_text(rate, 1),
            )
            for whose, hands, rate in counts
        )
        even = f"Within {PERCENT.gap_text(_EVEN_STRONG)} is about even."
        is_plain_flop = len(self.board) == 3 and not is_paired(self.board)
        return Question(
            self.scene().stating("" if is_plain_flop else OWN_CARDS, even),
            "Who more often has two pair or better?",
            Choice(self.strong_edge, SIDES),
            remark="Players call this the nut advantage.",
            steps=tuple(steps) if self.board else (),
            figures=(self.table(TWO_PAIR),),
        )

    def table(self, *marked: Hit) -> Table:
        cells = frozenset((COMPARED.index(hit), column) for hit in marked for column in (1, 2))
        return replace(self._table(COMPARED), marked=cells)

    def _table(self, hits: tuple[Hit, ...]) -> Table:
        rows = ((hit.words.capitalize(), *map(percent_text, self.rates(hit))) for hit in hits)
        return Table(("How often each has", "You", "Villain"), tuple(rows))

    @cached_property
    def _ranges(self) -> tuple[Range, Range]:
        """Each range less the board and, on a board, less the other player's known cards."""
        if not self.board:
            return self.hero.range, self.villain.range
        return (
            self.hero.range.without(self.board + (self.villain.cards or ())),
            self.villain.range.without(self.board + (self.hero.cards or ())),
        )

    @cached_property
    def _preflop(self) -> float:
        return Advantage(self.hero, self.villain).equity

    @cached_property
    def _estimate(self) -> Estimate | None:
        if (
            len(self.board) != 3
            or min(self.hero.range.combos, self.villain.range.combos) < _NARROWEST
        ):
            return None
        guess = equity_by_leads(self._preflop, self.hero.range, self.villain.range, self.board)
        return guess if 0 < guess.value < 1 else None

    def _equity_number(self) -> Number:
        guess = value_of(self._estimate)
        return Number("Your equity", PERCENT, self.equity, guess)


class TwoRanges(Kind[Result]):
    title = "Flops"
    shortcuts = (FLOP_EQUITY,)

    hero: Player
    """My range."""
    villain: Player
    """Villain's range."""

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("Two ranges see a flop."),
            "How do you estimate your range's equity?",
            Recall("50 plus 0.4 of your three leads"),
            steps=tuple(map(Step, LEAD_STEPS)),
            assumption="Equity is not all: the other range may still have more of the best hands.",
        )


def _side(lead: float, even: float) -> str:
    return SIDES[2] if abs(lead) < even - 1e-9 else SIDES[lead < 0]
