"""`flop-chart`: two ranges on each flop of a representative subset."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

from potwise.engine.cards import cards_text
from potwise.engine.equity import require_dealable
from potwise.engine.errors import InputError
from potwise.engine.subsets import best_subset
from potwise.engine.textures import SUITINGS, textures_of
from potwise.lesson.abilities import Panel
from potwise.lesson.figures import flop_rows
from potwise.lesson.flop_hits import NOTHING, OWN_CARDS, STRONG_DRAW
from potwise.lesson.flop_reading import FLOP_EQUITY
from potwise.lesson.kind import asks
from potwise.lesson.numerals import number_text, round_to
from potwise.lesson.question import Question, Scene
from potwise.lesson.range_advantage import COMPARED, Advantage, Edges, TwoRanges
from potwise.lesson.showdown import Showdown
from potwise.spec.readers import SUBSET_SIZE

_FLOPS_ON_A_PAGE = 25
_LEGEND = (
    "Figures are in percent, and the better of two is bold. A weight is the share of all "
    f"flops that this one stands for. {OWN_CARDS} {STRONG_DRAW.meaning} "
    f"{NOTHING.meaning} A connected flop allows a straight."
)
_WORTH_NAMING = (*SUITINGS, "paired", "trips", "connected")


@dataclass(frozen=True)
class Flop:
    flop: str
    weight: float
    edges: Edges


@dataclass(frozen=True)
class Study:
    equity: float
    flops: tuple[Flop, ...]


class FlopChart(TwoRanges[Study]):
    """A study chart: how two ranges meet each flop of a representative subset."""

    subset: Annotated[int, SUBSET_SIZE] = _FLOPS_ON_A_PAGE
    """How many flops. Each page holds 25."""

    @cached_property
    def overall(self) -> Advantage:
        return Advantage(self.hero, self.villain)

    @cached_property
    def flops(self) -> list[tuple[Advantage, float]]:
        """Each flop that the ranges can see with its share of the subset, the best for me first."""
        subset = best_subset(self.subset)
        found = []
        for flop, share in zip(subset.flops, subset.shares.tolist(), strict=True):
            with suppress(InputError):
                require_dealable([self.hero.range, self.villain.range], flop, ())
                found.append((Advantage(self.hero, self.villain, flop), share))
        return sorted(found, key=lambda pair: -round(pair[0].equity, 9))

    def check(self) -> None:
        Showdown((self.hero, self.villain)).check(("hero", "villain"))

    def solve(self) -> Study:
        if not self.flops:
            raise InputError(
                "the players' cards block every flop", "Take a larger subset.", field="subset"
            )
        flops = (Flop(cards_text(flop.board), share, flop.edges()) for flop, share in self.flops)
        return Study(self.overall.equity, tuple(flops))

    def scene(self) -> Scene:
        return self.overall.scene()

    @asks("equity", Advantage.equity_question, default=True)
    @asks("equity_edge", Advantage.equity_edge_question)
    @asks("strong_edge", Advantage.strong_edge_question)
    def ask_of_each_flop(
        self, result: Study, ask: Callable[[Advantage], Question]
    ) -> list[Question]:
        return [ask(flop) for flop, _ in self.flops]

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel]:
        return [
            Panel(title, (chart,), FLOP_EQUITY.rule, _LEGEND, Scene(holdings=spot.scene().holdings))
            for spot in spots
            for chart in spot._charts()
        ]

    def _charts(self) -> Iterator[flop_rows.FlopChart]:
        lines = [_line(flop, f"{round_to(100 * share, 0.1):.1f}") for flop, share in self.flops]
        headings = tuple(hit.heading for hit in COMPARED)
        for start in range(0, len(lines), _FLOPS_ON_A_PAGE):
            page = lines[start : start + _FLOPS_ON_A_PAGE]
            yield flop_rows.FlopChart(headings, (*page, _line(self.overall, "")))


def _line(flop: Advantage, weight: str) -> flop_rows.FlopLine:
    textures = textures_of(flop.board) if flop.board else ()
    pairs = []
    for hit in COMPARED:
        mine, theirs = (round_to(100 * rate) for rate in flop.rates(hit))
        leader = None if mine == theirs else int((mine < theirs) != (hit is NOTHING))
        pairs.append(flop_rows.Versus((number_text(mine), number_text(theirs)), leader))
    return flop_rows.FlopLine(
        flop.board,
        ", ".join(texture for texture in _WORTH_NAMING if texture in textures),
        weight,
        flop.equity,
        number_text(100 * flop.equity, 0),
        tuple(pairs),
    )
