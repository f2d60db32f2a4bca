"""`vpip`: the hands behind the share that a player puts money in with."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from potwise.engine.capacity import MOST_PLAYERS
from potwise.engine.charts import Chart
from potwise.engine.notation import range_label
from potwise.engine.starting_hands import top_range
from potwise.kinds.vpip.vpip_rule import VPIP_COMBOS, combos_for
from potwise.lesson.abilities import Panel
from potwise.lesson.chart_edges import VILLAINS, ChartCards, Charting
from potwise.lesson.combo_counts import share_of_hands
from potwise.lesson.figures import Table
from potwise.lesson.figures.grid import Grid
from potwise.lesson.kind import asks
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import count_text, number_text, percent_text
from potwise.lesson.question import Fact, Number, Question, Recall, Scene, Step, as_one
from potwise.lesson.starting_ranges import Counted
from potwise.spec.readers import Between, Probability

_RULE = "The more players see the flop, the more suited hands gain on offsuit high cards."


class Vpip(Charting[Counted]):
    """The best hands for a table, cut where their combos come nearest to a VPIP."""

    title = "VPIP"
    shortcuts = (VPIP_COMBOS,)
    headings: ClassVar = {"vpip": "VPIP", "table": "Ranked for pots of"}

    vpip: Probability
    """How often the player chooses to put money in before the flop."""
    table: Annotated[int, Between(2, MOST_PLAYERS, whole=True)] = 2
    """The number of players in the pot that the hands are ranked for, whatever the table seats."""

    @cached_property
    def cards(self) -> ChartCards:
        return ChartCards(Chart({"play": top_range(self.vpip, self.table)}), self.scene(), VILLAINS)

    def solve(self) -> Counted:
        return Counted.of(self.cards.chart.played)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if "boundary" in asked:
            return "'boundary' is a drill of its own, so its VPIPs belong under 'each'"
        return ""

    def scene(self) -> Scene:
        return Scene(
            f"Hands are ranked by equity against {count_text(self.table - 1, 'random hand')}.",
            facts=(
                Fact("Villain's VPIP", self._level),
                Fact("Hands ranked for", f"{self.table}-way pots"),
            ),
        )

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("VPIP is how often a player limps, calls or raises preflop. PFR is raises only."),
            "How do you turn them into a range?",
            Recall("Raises are the top PFR of hands; limps and calls, the rest of the VPIP"),
            remark="Say VPIP is 30 and PFR is 10.",
            steps=(
                Step("A raise", "big pairs, big aces and suited high cards", "top 10%"),
                Step("A limp or a call", "small pairs, weak aces and connectors", "next 20%"),
                Step("Both are tighter in an early seat, and wider in a late one"),
            ),
            assumption="Real players do not follow one ranking: adjust for what they show down.",
            formula="combos = VPIP × 1,326",
        )

    @asks("range", default=True)
    def ask_range(self, result: Counted) -> Question:
        return self.cards.whole()

    @asks("combos")
    def ask_combos(self, result: Counted) -> Question:
        estimate = combos_for(self.vpip)
        return replace(
            self.cards.combos(),
            answer=Number("Combos", NUMBER, result.combos, estimate.value),
            remark="A range holds whole hands, so it ends a few combos to one side.",
            steps=estimate.steps,
            formula="combos = VPIP × 1,326",
        )

    @asks("share")
    def ask_share(self, result: Counted) -> Question:
        """The other way round: from the grid to the VPIP."""
        estimate = share_of_hands(result.combos)
        return replace(
            self.cards.share(),
            answer=Number("Share of hands", PERCENT, result.share, estimate.value),
            steps=(*as_one("Count the combos", self.cards.combos().steps), *estimate.steps),
            scene=Scene(figures=(replace(self.cards.grid, key=False),)),
            prompt="Villain plays these hands. What VPIP is that?",
        )

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel]:
        """The grids, and then the same ranges in notation."""
        ordered = sorted(spots, key=lambda spot: (spot.vpip, spot.table))
        grids = tuple(spot._small_grid() for spot in ordered)
        assumption = (
            "Hands are ranked by equity against one random hand for each opponent in the pot."
        )
        return [
            Panel(title, grids, _RULE, assumption),
            Panel(f"{title}, written out", (cls._notation(ordered),), VPIP_COMBOS.rule),
        ]

    @classmethod
    def _notation(cls, spots: Sequence[Self]) -> Table:
        rows = (
            (
                spot._level,
                f"{spot.table}-way",
                range_label(spot.result.range),
                number_text(spot.result.combos),
            )
            for spot in spots
        )
        return Table(("VPIP", "Pot", "Range", "Combos"), tuple(rows))

    @property
    def _level(self) -> str:
        return percent_text(self.vpip, 1)

    def _small_grid(self) -> Grid:
        caption = f"{self._level}, {self.table}-way pots"
        return replace(self.cards.grid, caption=caption, key=False)
