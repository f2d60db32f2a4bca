"""Reading a range by counting: from the chart, through each move, to a river bet.

`benchmarks/method_counts.py` measures how far off such counts are, which is their slack.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import Cards, combo_index
from potwise.engine.choices.situation import Situation
from potwise.engine.evaluator import showdown_shares, strengths_on
from potwise.engine.holdings import describe, holds
from potwise.engine.method import METHOD, Word
from potwise.engine.method.hand_words import words_on
from potwise.engine.notation import range_label
from potwise.engine.opponents.strategy import narrowed
from potwise.engine.ranges import Range, sum_by
from potwise.engine.streets import Street
from potwise.lesson.decisions import holdings_table, whole_percent
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.question import Number, Question, Scene, Step, capital
from potwise.lesson.river_count import COUNT_SLACK, river_count

CHART_SLACK = 0.2
"""Of the count."""
NARROWING_SLACK = 0.2
"""Of the combos before the move."""

_STRONG = {
    "straight+": "Straights or better",
    "trips+": "Sets and trips",
    "two pair": "Two pair",
    "overpair": "Overpairs",
    "top pair": "Top pair",
}
_LONGEST_LABEL = 32


def comes_close(question: Question) -> bool:
    """Whether a count's steps end within half of its slack, so that they seem to reach it."""
    answer = question.answer
    assert isinstance(answer, Number)
    near = min(answer.slack, answer.exact if answer.measure is NUMBER else 1) / 2
    return answer.estimate is not None and abs(answer.estimate - answer.exact) <= near


class Narrowing(NamedTuple):
    """Villain's range around their play on one street, with the likeliest hand at first at 1."""

    board: Cards
    before: Range
    after: Range


@dataclass(frozen=True)
class RangeCount:
    """Heads-up after the flop, with the ranges that the answer is against."""

    situation: Situation

    @property
    def seat(self) -> str:
        return next(iter(self.situation.villains))

    @property
    def combos(self) -> float | None:
        """On the flop: those of top pair or better that villain came with."""
        board = self.situation.board
        return (
            float(self._came_with.weights @ holds("top pair+", board)) if len(board) == 3 else None
        )

    @property
    def left(self) -> float | None:
        """After the last street on which villain has acted."""
        return self._narrowing.after.combos if self._narrowing else None

    @property
    def bluffs(self) -> float | None:
        """The share of a river bet that I beat."""
        hero, board, table = self.situation.hero, self.situation.board, self.situation.table
        if table.street is not Street.RIVER or not table.to_call:
            return None
        held = self._ranges[-1].without(hero + board).weights
        return float(showdown_shares(strengths_on(board), combo_index(*hero)) @ held / held.sum())

    def is_worth_asking(self, ask: str) -> bool:
        """Not of a move that takes little out, nor with a hand that is no bluff-catcher."""
        if ask == "left" and self._narrowing:
            return (
                self._narrowing.after.combos < (1 - NARROWING_SLACK) * self._narrowing.before.combos
            )
        word = words_on(self.situation.board)[combo_index(*self.situation.hero)]
        return ask != "bluffs" or word in (Word.STRONG_PAIR, Word.MEDIUM_PAIR, Word.WEAK_PAIR)

    def ask_combos(self, scene: Scene, exact: float) -> Question:
        board, whole = self.situation.board, self._ranges[0]
        charted = Range(self._came_with.weights >= 0.5)
        parts = []
        for part in describe(charted, board, holdings=tuple(_STRONG)):
            label = range_label(part.hands.as_seen_with(board + self.situation.hero))
            working = label * (len(label) <= _LONGEST_LABEL)
            parts.append(Step(_STRONG[part.holding], working, f"{part.combos:g}"))
        total = sum(float(part.result) for part in parts)
        share = float((whole.weights >= whole.weights.max() / 2).mean())
        return Question(
            scene,
            f"About how many combos of top pair or better did {self.seat} bring to this flop?",
            Number("Combos", NUMBER, round(exact), total, slack=max(CHART_SLACK * exact, 2)),
            remark=f"That is {whole_percent(exact / self._came_with.combos)} of the range. The "
            "count rounds hands that are played only at times to all or none.",
            steps=(
                Step(
                    f"Take {self.seat}'s chart for this line",
                    "",
                    f"{whole_percent(share)} of hands",
                ),
                Step("Count what hits", "", f"{total:g}", tuple(parts)),
            ),
        )

    def ask_left(self, scene: Scene, exact: float) -> Question:
        assert self._narrowing is not None
        (board, before, after), table = self._narrowing, self.situation.table
        street = Street.of_board(len(board))
        kept = narrowed(METHOD, table, board, {self.seat: before}, stray=0)[self.seat]
        had, keeps = (sum_by(words_on(board), one.weights, len(Word)) for one in (before, kept))
        counts = {word: round(had[word]) for word in Word if round(had[word])}
        steps, total = [], 0
        for halves, action in (2, "Keep all of"), (1, "Keep half of"):
            if words := [one for one in counts if round(2 * keeps[one] / had[one]) == halves]:
                total += (count := sum(counts[word] for word in words) * halves // 2)
                steps.append(
                    Step(action, " + ".join(f"{counts[w]} {w}" for w in words), str(count))
                )
        steps.append(Step("Add them up", "the rest would have played another way", str(total)))
        plays = (one for one in table.history if (one.seat, one.street) == (self.seat, street))
        moves = "-".join(str(play.move) for play in plays)
        listed = ", ".join(f"{count} {word}" for word, count in counts.items())
        caption = f"{self.seat}'s range on the {street}"
        return Question(
            scene.stating(f"Before acting on the {street}, {self.seat} had {listed}."),
            f"About how many combos are left after that {moves}?",
            Number("Combos", NUMBER, round(exact), total, slack=NARROWING_SLACK * before.combos),
            remark=capital(f"the {moves} takes out {whole_percent(1 - exact / before.combos)}."),
            steps=tuple(steps),
            figures=(holdings_table({"Before": before, "After": after}, board, (), caption),),
        )

    def ask_bluffs(self, scene: Scene, exact: float) -> Question:
        count = river_count(self._ranges[-1], self.situation.hero, self.situation.board)
        needed = whole_percent(self.situation.payoffs.price.required_equity)
        return Question(
            scene,
            "Count value against bluffs. About what share of this bet do you beat?",
            Number("You beat", PERCENT, exact, count.value, slack=COUNT_SLACK),
            remark=f"A call needs {needed}. A combo counts by how often it plays this way.",
            steps=count.steps,
        )

    @property
    def _ranges(self) -> tuple[Range, ...]:
        """At the end of each street."""
        villain = self.situation.villains[self.seat]
        return (*villain.earlier, villain.range)

    @cached_property
    def _came_with(self) -> Range:
        first = self._ranges[0].weights
        return Range(first / first.max()).without(self.situation.board + self.situation.hero)

    @cached_property
    def _narrowing(self) -> Narrowing | None:
        history = self.situation.table.history
        if not (street := max((p.street for p in history if p.seat == self.seat), default=None)):
            return None
        board = self.situation.board[: street.board_size]
        before, after = (
            one.without(board + self.situation.hero).weights
            for one in self._ranges[street - 1 : street + 1]
        )
        if not before.any():
            return None
        return Narrowing(
            board, *(Range(np.minimum(one, before) / before.max()) for one in (before, after))
        )
