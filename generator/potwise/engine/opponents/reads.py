"""What is known of an opponent, and the ranges that follow from it street by street."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from potwise.engine.cards import Cards
from potwise.engine.opponents.styles import Style
from potwise.engine.ranges import ANY_TWO, Range
from potwise.engine.streets import Street
from potwise.engine.table import Table


@dataclass(frozen=True)
class Read:
    """With nothing given there is no read, and the player is taken to be sound."""

    style: Style | None = None
    by_street: Mapping[Street, Range] = field(default_factory=dict)
    """Each narrows the last."""
    now: Range | None = None
    continues: Range | None = None
    """The hands that call my bet or raise."""
    is_balanced: bool = False
    """Whether the player is said to play the equilibrium."""

    @property
    def states_a_range(self) -> bool:
        return self.now is not None or bool(self.by_street)

    @property
    def is_bare(self) -> bool:
        """Whether there is a range, and nothing to say how it goes on."""
        return self.states_a_range and not (self.style or self.is_balanced)

    def stated_on(self, street: Street, before: Range) -> Range | None:
        """The range at the end of a street, unless it is left to the way that the player plays."""
        if street in self.by_street:
            return before.within(self.by_street[street])
        if not self.by_street:
            return self.now
        return before if self.is_bare and street > min(self.by_street) else None

    def ranges(self, table: Table, seat: str, board: Cards, style: Style) -> list[Range]:
        """At the end of each street. `style` plays those that are not stated."""
        ranges = [ANY_TWO]
        for street in list(Street)[: table.street + 1]:
            hands = self.stated_on(street, ranges[-1])
            if hands is None:
                hands = style.after(ranges[-1], table, seat, board[: street.board_size])
            ranges.append(hands)
        if self.now is not None and self.by_street:
            ranges[-1] = ranges[-1].within(self.now)
        return ranges[1:]


NO_READ = Read()
