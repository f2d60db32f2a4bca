"""How a player plays a whole hand, and the range behind all that they have done."""

from dataclasses import dataclass, replace
from functools import lru_cache

from potwise.engine.cards import Cards
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.postflop_style import PostflopStyle
from potwise.engine.opponents.preflop_style import PreflopStyle
from potwise.engine.opponents.strategy import Ranges
from potwise.engine.prizes import CASH_GAME, Tournament
from potwise.engine.ranges import ANY_TWO, Range
from potwise.engine.streets import Street
from potwise.engine.table import Table, deal


@dataclass(frozen=True, eq=False)
class Style:
    name: str
    preflop: PreflopStyle
    postflop: PostflopStyle
    usual: "Style | None" = None  # the regular, unless this is it

    @property
    def regular(self) -> "Style":
        return self.usual or self

    def playing_for(self, tournament: Tournament) -> "Style":
        """The same player, whose shoves and calls know the prizes and the bounties."""
        if not (tournament.payouts or tournament.bounties):
            tournament = CASH_GAME
        return self if tournament == self.preflop.tournament else _playing_for(self, tournament)

    def mix(self, table: Table, board: Cards, ranges: Ranges, to: float = 0) -> Mix:
        """As a `Strategy`."""
        if board:
            return self.postflop.mix(table, board, ranges, to)
        return self.preflop.frequencies(table)

    def after(self, hands: Range, table: Table, seat: str, board: Cards) -> Range:
        """The part of `hands` that plays as `seat` did on the street of `board`."""
        if board:
            return self.postflop.narrowed(hands, table, seat, board)
        return self.preflop.range_of(_with_a_start(table), seat)

    def ranges(self, table: Table, seat: str, board: Cards) -> list[Range]:
        """A seat's range at the end of each street so far."""
        ranges = [ANY_TWO]
        for street in list(Street)[: table.street + 1]:
            ranges.append(self.after(ranges[-1], table, seat, board[: street.board_size]))
        return ranges[1:]


@lru_cache(maxsize=64)
def _playing_for(style: Style, tournament: Tournament) -> Style:
    usual = style.usual and _playing_for(style.usual, tournament)
    return Style(style.name, replace(style.preflop, tournament=tournament), style.postflop, usual)


def _with_a_start(table: Table) -> Table:
    """Where a hand is told from a later street, the first player raised and the others called."""
    start = table.start or table
    if start.street is Street.PREFLOP:
        return table
    played = deal(dict.fromkeys(start.seats, 200), 1, 2)
    while played.to_act is not None:
        if played.to_act not in start.live:
            played = played.fold()
        else:
            played = played.call() if played.raises else played.raise_to(5)
    return played
