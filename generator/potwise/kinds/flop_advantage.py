"""`flop-advantage`: which of two ranges a flop favours."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from potwise.lesson.abilities import Row
from potwise.lesson.flop_hits import OWN_CARDS, TWO_PAIR
from potwise.lesson.flop_reading import FLOP_EQUITY
from potwise.lesson.kind import asks
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Question, Recall, Scene, Step
from potwise.lesson.range_advantage import Advantage, Edges, TwoRanges
from potwise.lesson.showdown import Showdown
from potwise.spec.readers import Board


class FlopAdvantage(TwoRanges[Edges]):
    """Which of two ranges has the equity and the strongest hands: on a board, or over all flops."""

    board: Board = ()
    """The flop, and perhaps the turn and river. Without it, all flops are counted."""

    @cached_property
    def advantage(self) -> Advantage:
        return Advantage(self.hero, self.villain, self.board)

    def check(self) -> None:
        Showdown((self.hero, self.villain), self.board).check(("hero", "villain"))

    def solve(self) -> Edges:
        return self.advantage.edges()

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        return "the edge is too slight" if self.advantage.borderline() & set(asked) else ""

    def scene(self) -> Scene:
        return self.advantage.scene()

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene(
                "The last player to bet or raise is the aggressor. On most flops the preflop "
                "raiser has the stronger range."
            ),
            "What are a c-bet, a barrel and a donk bet?",
            Recall("The aggressor's bets, and a bet into the aggressor"),
            steps=(
                Step("The preflop raiser bets the flop", "a continuation bet", "c-bet"),
                Step("The same player bets the turn, or the river too", "", "barrel"),
                Step("The caller bets before the aggressor has acted", "", "donk bet"),
                Step("A player checks, and then raises a bet", "", "check-raise"),
            ),
            assumption="A range advantage is more equity; a nut advantage, more very strong hands.",
        )

    @asks("equity", Advantage.equity_question)
    @asks("equity_edge", Advantage.equity_edge_question, default=True)
    @asks("strong_edge", Advantage.strong_edge_question, default=True)
    def ask_of_the_board(self, result: Edges, ask: Callable[[Advantage], Question]) -> Question:
        return ask(self.advantage)

    def row(self) -> Row:
        mine, theirs = map(percent_text, self.advantage.rates(TWO_PAIR))
        equity = percent_text(self.result.equity)
        columns = {"Your equity": equity, "Your two pair+": mine, "Villain's": theirs}
        return Row(columns, FLOP_EQUITY.rule if self.board else "", (OWN_CARDS,))
