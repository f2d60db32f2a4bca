"""A decision, and all that its answer depends on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from potwise.engine.cards import Cards
from potwise.engine.choices.payoffs import Payoffs
from potwise.engine.errors import InputError
from potwise.engine.opponents.reads import NO_READ, Read
from potwise.engine.opponents.styles import Style
from potwise.engine.prizes import CASH_GAME, Tournament
from potwise.engine.ranges import ANY_TWO, Range
from potwise.engine.table import Table, exact


@dataclass(frozen=True)
class Opponent:
    """A player who has not folded."""

    range: Range
    """As it is now, after all of the line. It may hold cards that I can see."""
    style: Style | None = None
    """How the player goes on. None for a bare range."""
    continues: Range | None = None
    """The hands that call my bet or raise, where that is stated."""
    read: Read = NO_READ
    """What was said of the player, from which the rest follows."""
    earlier: tuple[Range, ...] = ()
    """The range at the end of each street before this one."""


@dataclass(frozen=True, eq=False)
class Situation:
    """I am to act at `table`."""

    table: Table
    hero: Cards
    board: Cards
    villains: Mapping[str, Opponent]
    """By seat, everyone else who has not folded."""
    tournament: Tournament = field(default=CASH_GAME)
    realisation: float | None = None
    """The share of my equity that I get while betting is to come, in place of the model's."""
    sizes: tuple[float, ...] | None = None
    """The legal bets or raises to compare, as totals for the street, in place of the usual ones."""
    extra_sizes: tuple[float, ...] = ()
    """More to compare, such as the one that was really made."""
    regular: Style | None = None
    """How a sound player plays, which is how the others take me to play."""
    mine: Range | None = None
    """My range now, where it is known better than from the `regular`'s habits."""

    @classmethod
    def at(
        cls,
        table: Table,
        hero: Cards,
        board: Cards,
        regular: Style,
        reads: Mapping[str, Read] | Style | None = None,
        *,
        tournament: Tournament = CASH_GAME,
        realisation: float | None = None,
        sizes: tuple[float, ...] | None = None,
        extra_sizes: tuple[float, ...] = (),
    ) -> "Situation":
        """A table's decision, with ranges as the profiles have them. Nothing is solved.

        `reads` are by seat, or one profile for everybody.
        """
        board, others = board[: table.street.board_size], [*table.live]
        others.remove(table.to_act or "")
        if isinstance(reads, Style):
            reads = dict.fromkeys(others, Read(reads))
        regular = regular.playing_for(tournament)
        villains = {
            seat: _opponent(table, seat, hero, board, (reads or {}).get(seat, NO_READ), regular)
            for seat in others
        }
        return cls(
            table, hero, board, villains, tournament, realisation, sizes, extra_sizes, regular
        )

    @cached_property
    def my_range(self) -> Range:
        """What a sound player would hold after my line."""
        if self.mine or self.regular is None:
            return self.mine or ANY_TWO
        return self.regular.ranges(self.table, self.seat, self.board)[-1]

    @property
    def ranges(self) -> dict[str, Range]:
        """Everybody's now, by seat."""
        return {self.seat: self.my_range} | {at: one.range for at, one in self.villains.items()}

    @property
    def seat(self) -> str:
        return self.payoffs.seat

    @cached_property
    def payoffs(self) -> Payoffs:
        return Payoffs(self.table, self.tournament)

    def sizes_or(self, usual: tuple[float, ...]) -> tuple[float, ...]:
        """The bets or raises to price, smallest first, given a model's usual ones."""
        if not self.table.can_raise:
            return ()
        sizes = {*(usual if self.sizes is None else self.sizes), *self.extra_sizes}
        most = exact(self.table.player(self.seat).bet + self.table.effective_stack(self.seat))
        all_ins = sorted((to for to in sizes if to >= most), key=self.extra_sizes.__contains__)
        return (*sorted(to for to in sizes if to < most), *all_ins[-1:])


def in_any_amounts(table: Table) -> Table:
    """A table for looking ahead, where no bet is rounded, so that the stakes change nothing."""
    return table._replace(chip=table.big_blind / 1000)


def _opponent(
    table: Table, seat: str, hero: Cards, board: Cards, read: Read, regular: Style
) -> Opponent:
    style = read.style.playing_for(regular.preflop.tournament) if read.style else regular
    *earlier, now = read.ranges(table, seat, board, style)
    if not now.without(hero + board):
        if read.states_a_range:
            cause = f"no hand of {seat}'s range is left with these cards"
            raise InputError(cause, "Widen the range, or change the cards.")
        now = ANY_TWO  # my cards show that the profile is wrong
    return Opponent(now, None if read.is_bare else style, read.continues, read, tuple(earlier))
