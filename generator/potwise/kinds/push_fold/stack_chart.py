"""The push-or-fold equilibrium as the stacks at which each hand pushes or calls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf

from potwise.engine import push_fold
from potwise.engine.cards import HANDS
from potwise.engine.push_fold import CHART_STACKS, StackSpan
from potwise.engine.ranges import Range
from potwise.lesson.abilities import Panel
from potwise.lesson.big_blinds import blinds_text, heads_up_assumption
from potwise.lesson.figures import Figure, Table
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.numerals import number_text, percent_text, round_to

PUSH, CALL = SIDES = ("push", "call")
SHORTEST, DEEPEST = CHART_STACKS[0], CHART_STACKS[-1]
_CLOSED_GAPS = (
    f"Gaps under {blinds_text(push_fold.NARROW_GAP)} wide, where the two moves all but tie, "
    "are closed."
)
_TITLES = {PUSH: "the small blind pushes", CALL: "the big blind calls"}
_BANDS = (DEEPEST, 10, 5)


@dataclass(frozen=True)
class StackChart:
    """One player's half of the chart."""

    side: str
    ante: float

    def exact_spans(self, hand: str) -> list[StackSpan]:
        frequencies = push_fold.chart_frequencies(self.ante)
        return push_fold.stack_spans(frequencies[:, SIDES.index(self.side), HANDS.index(hand)])

    def spans(self, hand: str) -> list[StackSpan]:
        return push_fold.close_narrow_gaps(self.exact_spans(hand))

    def plays(self, hand: str, stack: float) -> bool:
        return any(low <= max(stack, SHORTEST) <= high for low, high in self.spans(hand))

    def assumption(self, hands: Sequence[str]) -> str:
        closes = any(self.spans(hand) != self.exact_spans(hand) for hand in hands)
        heads_up = heads_up_assumption(self.ante)
        return f"{heads_up} {_CLOSED_GAPS}" if closes else heads_up

    def panel(self) -> Panel:
        """In whole big blinds, which is all that a cell has room for at a size that can be read."""
        ante = f"Ante {blinds_text(self.ante)}" if self.ante else "No ante"
        gaps = {hand: spans_text(spans) for hand, spans in self._all.items() if spans[1:]}
        figures: list[Figure] = [self._grid(frozenset(gaps))]
        if gaps:
            figures.append(Table((), tuple(gaps.items()), caption="Outlined hands have a gap"))
        terms = (
            f"Up to this many big blinds, in the shorter stack. Suited hands are top right. {ante}."
        )
        return Panel(f"Heads-up: {_TITLES[self.side]}", tuple(figures), assumption=terms)

    @cached_property
    def _all(self) -> dict[str, list[StackSpan]]:
        return {hand: spans for hand in HANDS if (spans := self.spans(hand))}

    def _grid(self, outlined: frozenset[str]) -> Grid:
        limits = {hand: round_to(spans[-1][1], 1) for hand, spans in self._all.items()}
        layers = []
        for above, least in pairwise((inf, *_BANDS)):
            hands = Range.of_hands(hand for hand in limits if least <= limits[hand] < above)
            top = f"to {above - 1:g}" if above < inf else "or more"
            layers.append(Layer(f"{least:g} {top}", hands))
        texts = {hand: number_text(limit) for hand, limit in limits.items()}
        return Grid(tuple(layers), outlined, texts=texts, names=False)


def share_table(stacks: Iterable[float], ante: float) -> Table:
    """How wide each player goes at each stack."""
    solved = ((stack, push_fold.equilibrium(stack, ante)) for stack in stacks)
    return Table(
        ("Stack", "Small blind pushes", "Big blind calls"),
        tuple(
            (blinds_text(stack), percent_text(one.push.share), percent_text(one.call.share))
            for stack, one in solved
        ),
    )


def spans_text(spans: Sequence[StackSpan]) -> str:
    """Spans in words.

    >>> spans_text([(1, 2.3), (5.1, 7.1)]), spans_text([(1, 20)])
    ('up to 2.3, and 5.1 to 7.1\\xa0bb', 'any stack to 20\\xa0bb')
    """
    if list(spans) == [(SHORTEST, DEEPEST)]:
        return f"any stack to {blinds_text(DEEPEST)}"
    parts = (
        f"{'up' if low == SHORTEST else number_text(low)} to {_limit_text(high)}"
        if low < high or low == SHORTEST
        else _limit_text(high)
        for low, high in spans
    )
    return f"{', and '.join(parts)}\xa0bb" if spans else "never"


def _limit_text(stack: float) -> str:
    return number_text(stack) + ("+" if stack == DEEPEST else "")
