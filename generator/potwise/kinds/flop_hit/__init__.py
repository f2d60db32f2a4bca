"""`flop-hit`: how a hand or range meets a flop."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from potwise.engine.cards import is_paired
from potwise.engine.errors import InputError
from potwise.engine.hand_classes import HandClass, class_of
from potwise.engine.ranges import ANY_TWO
from potwise.kinds.flop_hit.hit_counts import HIT_SHARE, share_by_counting
from potwise.kinds.flop_hit.hit_tiers import CHOICES, HITS, hit_grid, tier_of, tier_table
from potwise.lesson.abilities import Row
from potwise.lesson.flop_hits import NOTHING, OWN_CARDS, STRONG_DRAW
from potwise.lesson.kind import asks, present
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Choice, Number, Question, Recall, Scene, Step
from potwise.lesson.seen_range import SeenRange

_WEAK_PAIR = "Here a weak pair is any pair below top pair."
_IN_A_ROW = ("top_pair", "set", "flush_draw", "straight_draw", "nothing")


@dataclass(frozen=True)
class Hits:
    """The share of the range that has each of `HITS`, and the best thing that two cards have."""

    pair: float
    top_pair: float
    two_pair: float
    set: float
    flush_draw: float
    straight_draw: float
    gutshot: float
    nothing: float
    holding: str | None = None


class FlopHit(SeenRange[Hits]):
    """How often a hand or range has a pair, a draw or nothing: on a board, or over all flops."""

    title = "Flops"
    shortcuts = (HIT_SHARE,)

    @property
    def held(self) -> HandClass | None:
        """What two known cards have on the board."""
        return class_of(self.range.cards, self.board) if self.range.cards and self.board else None

    def check(self) -> None:
        if self.dead and not self.board:
            raise InputError(
                "dead cards need a board", "Add 'board', or drop 'dead'.", field="dead"
            )
        super().check()

    def solve(self) -> Hits:
        return Hits(**self.rates, holding=tier_of(self.held) if self.held else None)

    @cached_property
    def rates(self) -> dict[str, float]:
        return {name: hit.rate(self.live, self.board) for name, hit in HITS.items()}

    def default_asks(self) -> tuple[str, ...]:
        return ("holding",) if self.held else ("top_pair",)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if "holding" in asked and self.result.holding == "nothing" and not is_paired(self.board):
            return "the hand has plainly missed"
        never = [HITS[ask].words for ask in asked if ask in HITS and not self.rates[ask]]
        return f"the range never has {never[0]}" if never else ""

    @property
    def range_label(self) -> str:
        return "You" if self._is_one_hand else "Range"

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("Most hands miss most flops."),
            "How do you tell how much of a range has hit a flop?",
            Recall("Combos that hit ÷ combos left"),
            steps=(
                Step("Count the best hands", "a set is 3 combos, an overpair 6, two pair 9"),
                Step("Add top pair", "12 combos for each kicker, 3 if only suited"),
                Step("Round the combos left to the nearest ten, and divide"),
            ),
            figures=(tier_table(ANY_TWO, "Any two cards, by the best thing flopped"),),
            assumption=f"{OWN_CARDS} {STRONG_DRAW.meaning}",
        )

    @asks("holding", needs="Give 'board', and two cards as the 'range'.")
    def ask_holding(self, result: Hits) -> Question:
        held = present(self.held)
        draws = ["flush draw"] if held.flush_draw else []
        if held.straight_draw:
            draws.append(held.straight_draw.label)
        return Question(
            self.scene().stating(OWN_CARDS, _WEAK_PAIR, STRONG_DRAW.meaning),
            "What is the best that you have?",
            Choice(CHOICES[tier_of(held)], tuple(CHOICES.values())),
            remark=", ".join((held.made.label, *(draws or ["no draw"]))).capitalize() + ".",
        )

    @asks("pair", "pair")
    @asks("top_pair", "top_pair")
    @asks("two_pair", "two_pair")
    @asks("set", "set")
    @asks("flush_draw", "flush_draw")
    @asks("straight_draw", "straight_draw")
    @asks("gutshot", "gutshot")
    @asks("nothing", "nothing")
    def ask_rate(self, result: Hits, name: str) -> Question:
        hit = HITS[name]
        label, scene = hit.words.capitalize(), self.scene().stating(hit.meaning, OWN_CARDS)
        if not self.board:
            who = "do you" if self._is_one_hand else "does this range"
            return Question(
                scene,
                f"How often {who} flop {hit.words}?",
                Number(label, PERCENT, self.rates[name]),
                figures=(tier_table(self.live, "By the best thing flopped"),),
                assumption=STRONG_DRAW.meaning,
            )
        guess = share_by_counting(self.range.range, self.board, self.dead, hit)
        return Question(
            scene,
            f"How much of the range has {hit.words}?",
            Number(label, PERCENT, self.rates[name], guess.value),
            steps=guess.steps,
            figures=(hit_grid(self.range.range, self.board, self.dead, hit),),
        )

    def row(self) -> Row:
        columns = {HITS[name].heading: percent_text(self.rates[name]) for name in _IN_A_ROW}
        rule = HIT_SHARE.rule if self.board else ""
        over = () if self.board else ("Exact over all flops.",)
        terms = (*over, OWN_CARDS, "A straight draw has eight outs.", NOTHING.meaning)
        return Row(columns, rule, terms)

    @property
    def _is_one_hand(self) -> bool:
        """Whether the range is two cards, or one starting hand before the flop."""
        one_of_169 = (self.range.range.hand_weights() > 0).sum() == 1
        return bool(self.range.cards or (one_of_169 and not self.board))
