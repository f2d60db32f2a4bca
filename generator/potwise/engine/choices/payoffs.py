"""What each end of a hand is worth to me, with side pots, rake, bounties and prizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from potwise.engine.errors import InputError
from potwise.engine.prizes import CASH_GAME, Tournament
from potwise.engine.streets import Street
from potwise.engine.table import SidePot, Table, exact


@dataclass(frozen=True)
class CallTerms:
    """What a call costs, and what it can win."""

    call: float
    pots: tuple[SidePot, ...]
    """Those that I can win, main pot first, before rake."""
    rake: float
    """What the house takes from those pots."""
    bounties: float
    """The chips' worth of the bounties that I collect by winning."""
    required_equity: float
    """With rake, bounties and prizes; 0 with nothing to call."""

    @property
    def winnable(self) -> float:
        return exact(sum(pot.amount for pot in self.pots))

    @property
    def in_chips(self) -> float:
        """The equity needed if there were no prizes or bounties."""
        return self.call / (self.winnable - self.rake)


@dataclass(frozen=True, eq=False)
class Payoffs:
    """For the player to act at `table`.

    A profit is counted from folding now. It is in chips, or with payouts in prize money. An `end`
    is any later table of the same hand, and whoever has a bet to match there is taken to fold.
    """

    table: Table
    tournament: Tournament = CASH_GAME

    @cached_property
    def seat(self) -> str:
        if self.table.to_act is None:
            raise InputError("nobody is to act")
        return self.table.to_act

    @cached_property
    def per_chip(self) -> float:
        """The rate at which to turn a number of chips, such as a model's error, into a profit."""
        return self.tournament.per_chip(self._began) if self.tournament.payouts else 1

    @cached_property
    def price(self) -> CallTerms:
        """
        >>> from potwise.engine.table import deal
        >>> shoved = deal({"BB": 20, "SB": 30}, 1, 2).all_in()
        >>> Payoffs(shoved).price.required_equity
        0.45
        """
        end = self.table.check_or_call()
        pots = tuple(pot for pot in self.pots(end) if self.seat in pot.seats)
        win, lose = self.win(end), self.lose(end)
        return CallTerms(
            call=self.table.to_call,
            pots=pots,
            rake=sum(pot.amount for pot in pots) * self._raked(end),
            bounties=self._bounties(end, (self.seat, *self.rivals(end))),
            required_equity=max(0.0, -lose / (win - lose)) if win > lose else 0.0,
        )

    def pots(self, end: Table) -> tuple[SidePot, ...]:
        """The pots at an end, without any bet that nobody matched."""
        return _given_up(end).pots

    def rivals(self, end: Table) -> tuple[str, ...]:
        """The others who are at the showdown."""
        return tuple(seat for seat in _given_up(end).live if seat != self.seat)

    def win(self, end: Table) -> float:
        """My profit if I have the best hand, or everyone has folded."""
        return self._mean(end, above=())

    def lose(self, end: Table) -> float:
        """My profit if I have the worst hand, or have folded."""
        return self._mean(end, above=self.rivals(end))

    def showdown(self, end: Table, equities: Sequence[float]) -> float:
        """My profit, given my equity in each of `pots(end)` that I am in."""
        rivals = self.rivals(end)
        profit, before = 0.0, 0.0
        for pot, equity in zip(self.pots(end), equities, strict=False):
            # I take this pot and those after it, and lose to the players who are not in it.
            above = [seat for seat in rivals if seat not in pot.seats]
            profit += (equity - before) * self._mean(end, above)
            before = equity
        return profit + (1 - before) * self.lose(end)

    def worth(self, stacks: Sequence[float]) -> float:
        """My profit if the hand leaves these stacks, in the order of the table's players."""
        return self._value(stacks) - self._folding

    def _mean(self, end: Table, above: Sequence[str]) -> float:
        """My profit behind some rivals and ahead of the rest, each as likely to lead its group."""
        below = [seat for seat in self.rivals(end) if seat not in above]
        turns = max(len(above), len(below), 1) if self.tournament.payouts else 1
        orders = [(*_turned(above, n), self.seat, *_turned(below, n)) for n in range(turns)]
        return fmean(
            self.worth(self._stacks(end, order)) + self.per_chip * self._bounties(end, order)
            for order in orders
        )

    def _stacks(self, end: Table, order: Sequence[str]) -> list[float]:
        """What everyone has once the pots have gone to the best hands, the first in `order`."""
        end = _given_up(end)
        stacks = [player.stack for player in end.players]
        top = max(range(len(stacks)), key=lambda place: end.players[place].bet)
        stacks[top] += end.uncalled
        kept = 1 - self._raked(end)
        for pot in end.pots:
            stacks[end.place(min(pot.seats, key=order.index))] += pot.amount * kept
        return stacks

    def _bounties(self, end: Table, order: Sequence[str]) -> float:
        """A bounty goes to the winner of the last pot that its player is in."""
        won = 0.0
        for seat, bounty in self.tournament.bounties.items():
            if seat != self.seat and end.player(seat).is_all_in:
                last = [pot for pot in self.pots(end) if seat in pot.seats][-1]
                mine = min(last.seats, key=order.index) == self.seat
                won += bounty * (mine and end.player(seat).paid <= end.player(self.seat).paid)
        return won

    def _raked(self, end: Table) -> float:
        """The share of each pot that the house takes: none unless a flop is seen."""
        if not end.rake.rate or (end.street == Street.PREFLOP and len(_given_up(end).live) < 2):
            return 0
        pot = end.pot - end.uncalled
        return end.rake.of(pot) / pot

    def _value(self, stacks: Sequence[float]) -> float:
        place = self.table.place(self.seat)
        if not self.tournament.payouts:
            return stacks[place]
        return self.tournament.prize(place, stacks, self._began)

    @cached_property
    def _began(self) -> list[float]:
        share = self.table.dead / len(self.table.players)
        return [player.stack + player.paid + share for player in self.table.players]

    @cached_property
    def _folding(self) -> float:
        if not self.tournament.payouts:
            return self.table.player(self.seat).stack
        end = self.table.fold()
        rivals = self.rivals(end)
        return fmean(self._value(self._stacks(end, _turned(rivals, n))) for n in range(len(rivals)))


def _given_up(end: Table) -> Table:
    """The table once all who have a bet to match have folded."""
    if end.turn is None:
        return end
    bet = max(player.bet for player in end.players if not player.folded)
    players = tuple(
        p._replace(folded=True) if p.can_act and p.bet < bet else p for p in end.players
    )
    return end._replace(players=players, turn=None)


def _turned(seats: Sequence[str], by: int) -> tuple[str, ...]:
    by %= len(seats) or 1
    return (*seats[by:], *seats[:by])


Price = CallTerms  # its released name
