"""All that the method looks at besides my two cards."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from potwise.engine.cards import RANKS, Cards, is_paired, rank_of, suit_of
from potwise.engine.choices.payoffs import Payoffs
from potwise.engine.draws import STRAIGHTS, rank_mask
from potwise.engine.postflop import LAST, Node
from potwise.engine.streets import Street
from potwise.engine.table import Table

SHORT = 3
"""A stack is short below this many pots, as the street starts."""
_JACK = RANKS.index("J")


class Aggressor(StrEnum):
    """Who bet or raised last on the street before."""

    ME = "me"
    TO_ACT = "villain, who has yet to act"
    CHECKED = "villain, who has acted"
    NOBODY = "nobody"


class Seen(NamedTuple):
    board: Cards
    in_position: bool
    aggressor: Aggressor
    is_short: bool
    price: int = 0
    """The equity that a call needs, in whole percents. It is 0 with no bet to face."""
    raises: int = 0
    """How often the street's first bet has been raised."""
    is_all_in: bool = False
    """Whether a call ends all the betting."""
    earlier_bets: int = 0
    """The bets and raises of earlier streets, but for the first raise before the flop."""

    @classmethod
    def at(cls, table: Table, board: Cards) -> "Seen":
        """For the player to act. The price counts side pots and rake."""
        payoffs = Payoffs(table)
        seat, bettor = payoffs.seat, table.aggressor(Street(table.street - 1))
        if bettor == seat:
            aggressor = Aggressor.ME
        elif bettor in table.live:
            other = table.player(bettor)
            is_to_act = other.can_act and other.acted_at is None
            aggressor = Aggressor.TO_ACT if is_to_act else Aggressor.CHECKED
        else:
            aggressor = Aggressor.NOBODY
        pot = table.pot - sum(player.bet for player in table.players)
        rivals = [table.player(other) for other in table.live if other != seat]
        are_all_in = not any(one.can_act for one in rivals)
        bets = [p for p in table.history if p.move.is_aggressive and p.street < table.street]
        return cls(
            board[: table.street.board_size],
            table.live[-1] == seat if are_all_in else table.in_position(seat),
            aggressor,
            table.player(seat).bet + table.effective_stack(seat) < SHORT * pot,
            _percent(payoffs.price.in_chips) if table.to_call else 0,
            max(0, table.raises - 1),
            table.to_call > 0 and (are_all_in or table.to_call == table.player(seat).stack),
            len(bets) - any(play.street is Street.PREFLOP for play in bets),
        )

    @classmethod
    def in_game(
        cls, node: Node, board: Cards, first_aggressor: int | None, bets: int = 0
    ) -> "Seen":
        """For the player to act in a solver's game, given the aggressor and the bets before it."""
        bettors = _bettors(node.earlier[-1]) if node.earlier else [first_aggressor]
        if (bettor := bettors[-1] if bettors else None) is None:
            aggressor = Aggressor.NOBODY
        elif bettor == node.player:
            aggressor = Aggressor.ME
        else:
            aggressor = Aggressor.CHECKED if node.line else Aggressor.TO_ACT
        mine, theirs = node.facing
        return cls(
            board,
            node.player == LAST,
            aggressor,
            node.stack < SHORT * node.pot,
            _percent((theirs - mine) / (node.pot + 2 * theirs)) if theirs else 0,
            max(0, len(_bettors(node.line)) - 1),
            theirs >= node.stack,
            bets + sum(len(_bettors(line)) for line in node.earlier),
        )

    @property
    def street(self) -> Street:
        return Street.of_board(len(self.board))

    @property
    def is_quiet(self) -> bool:
        return self.earlier_bets <= 1

    @property
    def allows_a_flush(self) -> bool:
        suits = [suit_of(card) for card in self.board]
        return max(map(suits.count, suits)) >= 3

    @property
    def is_wet(self) -> bool:
        """Whether a flush or a straight is possible."""
        ranks = rank_mask(self.board)
        return self.allows_a_flush or any((ranks & run).bit_count() >= 3 for run in STRAIGHTS)

    @property
    def is_high(self) -> bool:
        """Whether a flop is the raiser's: paired, or jack-high or better and not of one suit."""
        is_of_one_suit = len(set(map(suit_of, self.board))) == 1
        return is_paired(self.board) or (
            max(map(rank_of, self.board)) >= _JACK and not is_of_one_suit
        )


def _percent(price: float) -> int:
    return max(1, int(100 * price + 0.5 + 1e-9))


def _bettors(line: Sequence[tuple[object, float]]) -> list[int | None]:
    return [place % 2 for place, (_, to) in enumerate(line) if to]
