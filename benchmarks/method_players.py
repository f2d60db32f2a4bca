"""One player of one game, whose first street is set from outside, for `method_fit.py`.

Hands that are of one kind at every decision form a *group*. Amounts are in starting pots.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import NamedTuple

import numpy as np
from method_games import Sitting, decisions

from potwise.engine.equity.heads_up import matchups
from potwise.engine.method import Seen
from potwise.engine.method.playing import place_among
from potwise.engine.opponents.postflop_style import RAISE_SIZE
from potwise.engine.postflop.kernels import RESPOND
from potwise.engine.postflop.lanes import WIDTH
from potwise.engine.postflop.request import Request
from potwise.engine.postflop.solver import Solver
from potwise.engine.postflop.symmetry import renamed_combos
from potwise.engine.table import Move

PLAYS = (
    (Move.FOLD, 0),
    (Move.CALL, 0),
    (Move.RAISE, RAISE_SIZE),
    (Move.BET, 1 / 3),
    (Move.BET, 3 / 4),
)
"""A check counts as a call."""
PLAY_SETS = (np.arange(2 ** len(PLAYS)) >> np.arange(len(PLAYS))[:, None] & 1).astype(np.float32)
"""(play, set): whether each set of plays holds each."""
MOST_TURNS = 3
"""How often a player can act on a street."""
TREMBLE = 0.002
"""Every act is made this often, so that the opponent learns a reply to each."""
_NEXT_TO_NOTHING = 1e-7


class Ways(NamedTuple):
    """The ways in which my hands get to the end of the street."""

    steps: np.ndarray
    """(way, turn): a kind, times the count of `PLAY_SETS`, plus the move's set; or -1."""
    paths: np.ndarray
    """The other player's last move."""
    summing: np.ndarray
    """The way of each (leaf, group)."""


class HeldPlayer(Solver):
    """`kinds_of` numbers each combo at a decision by how the tables can treat it."""

    def __init__(
        self, sitting: Sitting, me: int, kinds_of: Callable[[Seen, np.ndarray], np.ndarray]
    ) -> None:
        request = Request(sitting.game, 1, (), every_combo=False)
        super().__init__(request, ThreadPoolExecutor(1), 1)
        self.sitting, self.me, self.played = sitting, me, request.rounds[0]
        self.forks, self.side = self.played.forks[me], self.sides[me][0]
        self.side.decisions[:, 3] = True
        (self.combos, self.mine), (self.other_combos, self.theirs) = map(self._hands, (me, 1 - me))
        before = sitting.game.board, sitting.aggressor, sitting.bets
        seen = (Seen.in_game(one.node, *before) for one in self.forks)
        self.by_hand = np.array([kinds_of(one, self.combos) for one in seen])
        self.kinds, groups = np.unique(self.by_hand, axis=1, return_inverse=True)
        self.groups = np.resize(groups, len(self.side.sources))
        self.summing = np.eye(self.kinds.shape[1], dtype=np.float32)[groups.ravel()].T * self.mine
        self.places = [[place_among(f.acts, f.node, *play) for play in PLAYS] for f in self.forks]
        self.moves = [
            (number, sum(1 << play for play, place in enumerate(places) if place == act))
            for number, (fork, places) in enumerate(zip(self.forks, self.places, strict=True))
            for act in range(len(fork.acts))
        ]
        """For each of my moves, its decision and the set of plays that make it."""

    def hold(self, chances: np.ndarray, iterations: int) -> None:
        """Play by each kind's chances, while the opponent and my own later streets adapt."""
        by_set = chances[self.kinds] @ PLAY_SETS
        strategy = np.array([by_set[fork, :, plays] for fork, plays in self.moves]) + TREMBLE
        by_block = strategy[:, self.groups].reshape(len(strategy), -1, WIDTH)
        shrink = [[1 + TREMBLE * len(self.forks[fork].acts)] for fork, _ in self.moves]
        self.side.regrets[:] = by_block.swapaxes(0, 1) / shrink
        self.learn(iterations)

    def against_equilibrium(self) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """At each decision: its kinds, how often each gets there, and what each play then loses."""
        found = {node: rest for node, *rest in decisions(self.sitting.solved, self.me)}
        for fork, kinds, places in zip(self.forks, self.by_hand, self.places, strict=True):
            if fork.node in found:
                reach, lost = (one[..., self.combos] for one in found[fork.node])
                present, back = np.unique(kinds, return_inverse=True)
                by_play = [np.bincount(back, reach * lost[place]) for place in places]
                yield present, np.bincount(back, reach), np.transpose(by_play)

    @cached_property
    def ways(self) -> Ways:
        sets = PLAY_SETS.shape[1]
        rows = np.full((len(self.played.leaves), self.kinds.shape[1], 1 + MOST_TURNS), -1)
        for leaf, row in zip(self.played.leaves, rows, strict=True):
            row[:, 0], move, turn = leaf.paths[1 - self.me], leaf.paths[self.me], 1
            while move:
                fork, plays = self.moves[move - 1]
                row[:, turn] = self.kinds[fork] * sets + plays
                move, turn = self.forks[fork].before, turn + 1
        found, summing = np.unique(rows.reshape(-1, 1 + MOST_TURNS), axis=0, return_inverse=True)
        return Ways(found[:, 1:], found[:, 0], summing.ravel())

    def takings(self, count: int, offset: float) -> np.ndarray:
        """(way, hand): what a way makes from each of an even sample of the other's hands.

        The game is cut off after its first street. Where it would go on, two hands show down,
        and each adds a sum of its own, such that it makes there what it makes in the whole game.
        """
        meeting, leading = self._matchups
        loss, stakes = self.played.payoffs[self.me, :, :, None].copy()
        my_sums = (loss + stakes).repeat(len(meeting), axis=1)
        their_sums = np.zeros((len(loss), len(self.theirs)), np.float32)
        if onward := len(self.played.onward):
            reach, values, their_reach, their_values = self._at_the_leaves()
            stakes[:onward] = ties = self.played.ties[:, None]
            left = -their_values - ties * (reach @ leading)
            their_sums[:onward] = sums = left / (reach @ meeting + _NEXT_TO_NOTHING)
            left = values - ties * (their_reach @ leading.T) - (their_reach * sums) @ meeting.T
            my_sums[:onward] = left / (their_reach @ meeting.T + _NEXT_TO_NOTHING)

        order, each = np.argsort(leading.sum(axis=0)), self.theirs.sum() / count
        places = np.searchsorted(self.theirs[order].cumsum(), (np.arange(count) + offset) * each)
        hands = order[places.clip(max=len(order) - 1)]
        made = meeting[:, hands] * (my_sums[..., None] + their_sums[:, None, hands])
        made += leading[:, hands] * stakes[..., None]
        found = np.zeros((len(self.ways.paths), count), np.float32)
        np.add.at(found, self.ways.summing, made.reshape(-1, count))
        return found * np.float32(each / self.request.game.deals)

    @cached_property
    def _matchups(self) -> tuple[np.ndarray, np.ndarray]:
        """(group, the other's hand): how often they meet, and how much more often I win."""
        met = matchups(self.combos, self.other_combos, self.sitting.game.board, ())
        lead = (met.wins.astype(np.float32) - met.losses) / met.runouts * met.possible
        return self.summing @ met.possible.astype(np.float32), self.summing @ lead.astype(
            np.float32
        )

    def _at_the_leaves(self) -> tuple[np.ndarray, ...]:
        """For the average play: my groups' reach and best values, then the other's hands'."""
        self._play(RESPOND, self._average)
        mine, theirs = self.games[self.me].first, self.games[1 - self.me].first
        count, others = len(self.mine), len(self.theirs)
        shares = self.summing / self.summing.sum(axis=1, keepdims=True) / self.mine
        found = (
            shares @ theirs.theirs[:, :count],
            self.summing @ mine.values[:, :count],
            mine.theirs[:, :others],
            theirs.values[:, :others],
        )
        by_leaf = (one.swapaxes(1, 2).reshape(-1, one.shape[1]) for one in found)
        return tuple(one[: len(self.played.onward)] for one in by_leaf)

    def _hands(self, player: int) -> tuple[np.ndarray, np.ndarray]:
        """A player's combos and their weights, in the order of the kernels."""
        held = self.request.held[player]
        order = self.sides[player][0].sources[: len(held)]
        combos = renamed_combos()[self.request.renaming].argsort()[held[order]]
        return combos, self.weights[player][order].astype(np.float32)
