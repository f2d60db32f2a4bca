"""The fields of the kinds that look at one range, less the cards that can be seen."""

from functools import cached_property

from potwise.engine.cards import Cards, require_distinct
from potwise.engine.errors import InputError, about
from potwise.engine.ranges import Range
from potwise.lesson.kind import Kind, Result
from potwise.lesson.question import Holding, Scene
from potwise.spec.readers import Board, Dead, HandRange
from potwise.spec.words import quoted


class SeenRange(Kind[Result]):
    range: HandRange
    """The hand or range."""
    board: Board = ()
    """The flop, turn and river so far."""
    dead: Dead = ()
    """Other cards that I can see, such as my own."""

    @property
    def seen(self) -> Cards:
        return self.board + self.dead

    @cached_property
    def live(self) -> Range:
        return self.range.range.without(self.seen)

    @property
    def range_label(self) -> str:
        return "Range"

    def check(self) -> None:
        with about("dead"):
            require_distinct(self.board, self.dead)
        if not self.live:
            raise InputError(
                f"the known cards leave no combo of {quoted(self.range.label)}",
                "Widen the range, or change the cards.",
                field="range",
            )

    def scene(self) -> Scene:
        known = (("Board", self.board), ("Also seen" if self.board else "Seen", self.dead))
        cards = (Holding(label, cards) for label, cards in known if cards)
        return Scene(holdings=(*cards, Holding.of(self.range_label, self.range)))
