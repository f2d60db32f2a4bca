"""`combos`: how many ways a range can be dealt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from potwise.engine.ranges import ANY_TWO
from potwise.lesson import combo_counts
from potwise.lesson.abilities import Row
from potwise.lesson.figures import Figure
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.kind import asks
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import Number, Question, Recall, Scene, Step, as_one
from potwise.lesson.range_equity import WORTH_A_GRID
from potwise.lesson.seen_range import SeenRange

_NOTATION = (
    "In a range, s is suited, o is offsuit and AK alone is both. QQ+ is queens or a higher pair, "
    "ATs+ is ATs, AJs, AQs and AKs, and a dash covers all that lies between."
)


@dataclass(frozen=True)
class ComboCount:
    combos: float
    share: float


class Combos(SeenRange[ComboCount]):
    """A range's combos and its share of all hands, once the known cards are removed."""

    title = "Combos"
    shortcuts = (combo_counts.COMBO_SHARE,)

    def solve(self) -> ComboCount:
        return ComboCount(self.live.combos, self.live.combos / ANY_TWO.without(self.seen).combos)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if self.given["range"].pending:
            return ""
        unblocked = self.seen and self.result.combos == self.range.range.combos
        return "the known cards block nothing" if unblocked else ""

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("A combo is one exact pair of cards. There are 1,326."),
            "How many combos make a pair, a suited hand and an offsuit hand?",
            Recall("6, 4 and 12"),
            remark="Each card that you can see takes some away.",
            steps=(
                Step("A pair", "with 0, 1 or 2 of its rank seen", "6, 3, 1"),
                Step("Two ranks, in any suits", "unseen × unseen", "up to 16"),
                Step("1% of all hands", "1,326 ÷ 100", "13 combos"),
            ),
            assumption=_NOTATION,
            formula="13 pairs × 6 + 78 suited × 4 + 78 offsuit × 12 = 1,326",
        )

    @asks("combos", default=True)
    def ask_combos(self, result: ComboCount) -> Question:
        return Question(
            self.scene(),
            "How many combos are left?" if self.seen else "How many combos is that?",
            Number("Combos", NUMBER, result.combos),
            remark="" if self.seen else f"That is {percent_text(result.share, 1)} of all hands.",
            steps=combo_counts.count_combos(self.range.range, self.seen),
            figures=self._figures(),
        )

    @asks("share")
    def ask_share(self, result: ComboCount) -> Question:
        estimate = combo_counts.share_of_hands(result.combos, self.seen)
        count = combo_counts.count_combos(self.range.range, self.seen)
        return Question(
            self.scene(),
            "What share of all hands is that?",
            Number("Share of hands", PERCENT, result.share, estimate.value),
            steps=(*as_one("Count the combos", count), *estimate.steps),
            figures=self._figures(),
            formula=f"share = combos ÷ {number_text(ANY_TWO.without(self.seen).combos)}",
        )

    def row(self) -> Row:
        count = self.result
        columns = {"Combos": number_text(count.combos), "Share": percent_text(count.share, 1)}
        if self.seen:
            rule = "A pair has 6, 3 or 1 combos as its cards are seen; two ranks, unseen × unseen."
            return Row(columns, rule)
        return Row(columns, combo_counts.COMBO_SHARE.rule, ("No cards are seen.",))

    def _figures(self) -> tuple[Figure, ...]:
        if self.range.range.combos < WORTH_A_GRID:
            return ()
        return (Grid((Layer("In the range", self.live),)),)
