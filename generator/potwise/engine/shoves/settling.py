"""What every player is left with once the chips are in, for each way that the hands can finish."""

from collections.abc import Sequence

import numpy as np

from potwise.engine.prizes import Tournament
from potwise.engine.ranges import Floats
from potwise.engine.shoves.finishes import finishes
from potwise.engine.table import Table


def worths(ends: Sequence[Table], tournament: Tournament) -> list[Floats]:
    """For each end of one hand, by finish and seat: the chips or prize money, with bounties."""
    settled = [_settled(end, tournament) for end in ends]
    stacks, bounties = np.concatenate(settled, axis=1)
    if tournament.payouts:
        stacks = tournament.prizes(stacks.round(9), starting_stacks(ends[0]))
    worth = stacks + per_chip(ends[0], tournament) * bounties
    return np.split(worth, np.cumsum([one.shape[1] for one in settled[:-1]], dtype=int))


def per_chip(table: Table, tournament: Tournament) -> float:
    """What an average chip is worth, in the unit of `worths`."""
    return tournament.per_chip(starting_stacks(table)) if tournament.payouts else 1


def starting_stacks(table: Table) -> list[float]:
    """The stacks before posting. Dead chips are taken for the big blind's ante."""
    big_blind = 1 if len(table.players) > 2 else 0
    return [
        round(player.stack + player.paid + table.dead * (place == big_blind), 9)
        for place, player in enumerate(table.players)
    ]


def _settled(end: Table, tournament: Tournament) -> Floats:
    """The stacks, and the bounties won. One goes to the winners of its player's last pot."""
    live, pots, seats = end.live, end.pots, end.seats
    refunded = [player.stack for player in end.players]
    refunded[max(range(len(seats)), key=lambda place: end.players[place].bet)] += end.uncalled
    total = sum(pot.amount for pot in pots)
    kept = 1 - end.rake.of(total) / total if len(live) > 1 else 1
    outcomes = []
    for finish in finishes(len(live)):
        rank, stacks, bounties = (
            dict(zip(live, finish, strict=True)),
            [*refunded],
            [0.0] * len(seats),
        )
        beaten_by = {}
        for pot in pots:
            best = min(rank[seat] for seat in pot.seats)
            winners = [seats.index(seat) for seat in pot.seats if rank[seat] == best]
            beaten_by.update(dict.fromkeys(pot.seats, winners))
            for place in winners:
                stacks[place] += kept * pot.amount / len(winners)
        for seat, winners in beaten_by.items():
            if not stacks[seats.index(seat)]:
                for place in winners:
                    bounties[place] += tournament.bounties.get(seat, 0) / len(winners)
        outcomes.append((stacks, bounties))
    return np.array(outcomes, dtype=np.float64).swapaxes(0, 1)
