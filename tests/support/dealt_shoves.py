"""Shove-or-fold played out with real cards, to check the solver by.

It shares only the hand evaluator with the solver. Pots, ties, bounties and prizes are worked out
here, and every player's cards leave the deck, also those that are folded.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, product

import numpy as np

from potwise.engine.cards import HANDS, hand_of
from potwise.engine.evaluator import evaluate
from potwise.engine.prizes import Tournament
from potwise.engine.shoves import solve_shove
from potwise.engine.table import deal, positions

HAND_OF_CARDS = np.zeros((52, 52), dtype=int)
for low, high in combinations(range(52), 2):
    HAND_OF_CARDS[low, high] = HAND_OF_CARDS[high, low] = HANDS.index(hand_of(high, low))


@cache
def harville(stacks, payouts):
    """Each player's mean prize, by trying each as the winner."""
    worth = np.zeros(len(stacks))
    for winner, stack in enumerate(stacks if payouts else ()):
        rest = harville(stacks[:winner] + stacks[winner + 1 :], payouts[1:])
        worth += stack / sum(stacks) * np.insert(rest, winner, payouts[0])
    return worth


@dataclass
class Game:
    """Three or more `stacks` in big blinds, in the order of action: the blinds are last."""

    stacks: tuple
    payouts: tuple = ()
    others: tuple = ()
    ante: float = 0
    big_blind_ante: float = 0
    bounties: dict = field(default_factory=dict)

    @property
    def seats(self):
        seats = positions(len(self.stacks))
        return seats[2:] + seats[:2]

    @property
    def per_chip(self):
        return sum(self.payouts) / sum(self.stacks + self.others) if self.payouts else 1

    def solved(self):
        """The solver's shove from each seat but the big blind."""
        stacks = dict(zip(self.seats, self.stacks, strict=True))
        seated = {seat: stacks[seat] for seat in positions(len(stacks))}
        table = deal(seated, 0.5, 1, ante=self.ante, big_blind_ante=self.big_blind_ante)
        shoves = []
        while table.to_act:
            shoves.append(solve_shove(table, Tournament(self.payouts, self.others, self.bounties)))
            table = table.fold()
        return shoves

    def worth(self, ranks):
        """Of each player, if those in `ranks` are all-in. The highest rank wins."""
        count = len(self.stacks)
        dead = np.eye(count)[-1] * self.big_blind_ante
        paid = np.array([0] * (count - 2) + [0.5, 1]) + self.ante
        paid[list(ranks)] = (self.stacks - dead)[list(ranks)]
        left, bounties, below = self.stacks - dead - paid, np.zeros(count), 0
        for level in sorted(set(paid) - {0}):
            rivals = [at for at in ranks if paid[at] >= level] or list(ranks)
            winners = [at for at in rivals if ranks[at] == max(ranks[one] for one in rivals)]
            pot = (paid >= level).sum() * (level - below) + dead.sum() * (not below)
            left[winners] += pot / len(winners)
            for at in (at for at in rivals if paid[at] == level and not left[at]):
                bounties[winners] += self.bounties.get(self.seats[at], 0) / len(winners)
            below = level
        return (self._prizes(left) if self.payouts else left) + self.per_chip * bounties

    def _prizes(self, left):
        alive = (*left[left > 0], *self.others)
        worth = np.zeros(len(left))
        worth[left > 0] = harville(alive, self.payouts)[: (left > 0).sum()]
        out = sorted(np.flatnonzero(left == 0), key=lambda at: -self.stacks[at])
        for at, prize in zip(out, self.payouts[len(alive) :], strict=False):
            worth[at] = prize
        return worth

    def play(self, turns, deals, seed):
        """Each player's mean worth; and by turn and hand, its chance and the gain of going in."""
        count, cards = len(self.stacks), np.tile(np.arange(52, dtype=np.int8), (deals, 1))
        cards = np.random.default_rng(seed).permuted(cards, axis=1)
        holes = [cards[:, 5 + 2 * at : 7 + 2 * at] for at in range(count)]
        hands = [HAND_OF_CARDS[hole[:, 0], hole[:, 1]] for hole in holes]
        strengths = [evaluate(np.hstack([cards[:, :5], hole])) for hole in holes]
        found = {}

        def showdown(all_in):
            ranks = [sum(strengths[at] > strengths[one] for one in all_in) for at in all_in]
            orders = product(range(len(all_in)), repeat=len(all_in))
            worths = [self.worth(dict(zip(all_in, order, strict=True))) for order in orders]
            return np.array(worths)[np.ravel_multi_index(ranks, [len(all_in)] * len(all_in))]

        def worth_from(at, all_in, reach):
            line = tuple(self.seats[one] for one in (*all_in, at) if one < count)
            if at == count or line not in turns:
                return showdown(all_in or (count - 1,))
            goes_in = turns[line].hands[hands[at]]
            going_in = worth_from(at + 1, (*all_in, at), reach * goes_in)
            folding = worth_from(at + 1, all_in, reach * (1 - goes_in))
            gain = (going_in - folding)[:, at]
            chances, gains = (np.bincount(hands[at], one, 169) for one in (reach, reach * gain))
            found[line] = chances / deals, gains / (chances + 1e-12)
            return folding + goes_in[:, None] * (going_in - folding)

        return worth_from(0, (), np.ones(deals)).mean(axis=0), found
