"""One player of one game, whose first street is set from outside, for `method_fit.py`.

Hands that every table would play alike form a *group*. Amounts are in starting pots.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from method_games import Sitting, decisions

from potwise.engine.equity.heads_up import matchups
from potwise.engine.method import Seen
from potwise.engine.method.playing import place_among
from potwise.engine.postflop.kernels import LEARN, RESPOND
from potwise.engine.postflop.lanes import WIDTH
from potwise.engine.postflop.request import Request
from potwise.engine.postflop.solver import DISCOUNTS, Solver
from potwise.engine.postflop.symmetry import renamed_combos
from potwise.engine.table import Move

PLAYS = ((Move.FOLD, 0), (Move.CALL, 0), (Move.RAISE, 0), (Move.BET, 1 / 3), (Move.BET, 3 / 4))
"""A check counts as a call."""
TREMBLE = 0.002
"""Every act is made this often, so that the opponent learns a reply to each."""
_NEXT_TO_NOTHING = 1e-7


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
        seen = (Seen.in_game(one.node, sitting.game.board, sitting.aggressor) for one in self.forks)
        self.by_hand = np.array([kinds_of(one, self.combos) for one in seen])
        self.kinds, groups = np.unique(self.by_hand, axis=1, return_inverse=True)
        self.groups = np.resize(groups, len(self.side.sources))
        self.summing = np.eye(self.kinds.shape[1], dtype=np.float32)[groups.ravel()].T * self.mine
        self.places = [[place_among(f.acts, f.node, *play) for play in PLAYS] for f in self.forks]

        moves = self.played.moves(me)
        self.taking = np.zeros((moves, len(self.forks) * len(PLAYS)), np.float32)
        """Which plays make each move."""
        self.leading = np.eye(moves, dtype=np.float32)
        """Which moves lead to each."""
        for number, fork in enumerate(self.forks):
            for play, place in enumerate(self.places[number]):
                self.taking[fork.first - 1 + place, number * len(PLAYS) + play] = 1
            if fork.before:
                self.leading[fork.first - 1 :][: len(fork.acts)] += self.leading[fork.before - 1]
        self.ending = self.endings(me)[1:]
        self.shrink = np.array([[1 + TREMBLE * len(f.acts)] for f in self.forks for _ in f.acts])

    def endings(self, player: int) -> np.ndarray:
        """(path, leaf): a player's last path on the way to each leaf."""
        paths = np.eye(self.played.moves(player) + 1, dtype=np.float32)
        return paths[:, [leaf.paths[player] for leaf in self.played.leaves]]

    def strategy(self, chances: np.ndarray, kinds: np.ndarray) -> np.ndarray:
        """From (..., kind, play) to (..., move, group)."""
        by_play = chances[..., kinds, :].swapaxes(-1, -2)
        return self.taking @ by_play.reshape(*chances.shape[:-2], -1, kinds.shape[1])

    def step(self, chances: np.ndarray, kept: float, weight: float) -> np.ndarray:
        """One iteration, with each kind's chances. It gives the worth of (fork, group, play)."""
        strategy = (self.strategy(chances, self.kinds) + TREMBLE) / self.shrink
        by_block = strategy[:, self.groups].reshape(len(strategy), -1, WIDTH)
        self.side.regrets[:] = by_block.swapaxes(0, 1)
        discounts = np.array([[weight, kept, DISCOUNTS.negative]], np.float32)
        self._play(LEARN, discounts, (1 - self.me, self.me))
        self._counted += weight
        ends = self.games[self.me].first.values
        values = self._by_leaf(self.summing @ ends[:, : len(self.mine)])
        made = np.exp(self.leading @ np.log(strategy)) * (self.ending @ values)
        worth = self.taking.T @ (self.leading.T @ made / strategy) / self.request.game.deals
        return worth.reshape(len(self.forks), len(PLAYS), -1).swapaxes(1, 2)

    def against_equilibrium(self) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """At each decision: its kinds, how often each gets there, and what each play then loses."""
        found = {node: rest for node, *rest in decisions(self.sitting.solved, self.me)}
        for fork, kinds, places in zip(self.forks, self.by_hand, self.places, strict=True):
            if fork.node in found:
                reach, lost = (one[..., self.combos] for one in found[fork.node])
                present, back = np.unique(kinds, return_inverse=True)
                by_play = [np.bincount(back, reach * lost[place]) for place in places]
                yield present, np.bincount(back, reach), np.transpose(by_play)

    def at_the_leaves(self) -> tuple[np.ndarray, ...]:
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
        return tuple(self._by_leaf(one)[: len(self.played.onward)] for one in found)

    def _hands(self, player: int) -> tuple[np.ndarray, np.ndarray]:
        """A player's combos and their weights, in the order of the kernels."""
        held = self.request.held[player]
        order = self.sides[player][0].sources[: len(held)]
        combos = renamed_combos()[self.request.renaming].argsort()[held[order]]
        return combos, self.weights[player][order].astype(np.float32)

    def _by_leaf(self, ends: np.ndarray) -> np.ndarray:
        return ends.swapaxes(1, 2).reshape(-1, ends.shape[1])[: len(self.played.leaves)]


class OneStreet:
    """A game cut off after its first street, in which a best response is quick to find.

    Where the hand would go on, two hands go to a showdown, and each adds a sum of its own. Those
    sums are such that every hand makes there what it makes in the whole game.
    """

    def __init__(self, player: HeldPlayer) -> None:
        self.player, played = player, player.played
        met = matchups(player.combos, player.other_combos, player.sitting.game.board, ())
        lead = (met.wins.astype(np.float32) - met.losses) / met.runouts
        self.meeting = (player.summing @ met.possible).astype(np.float32)
        self.leading = (player.summing @ (lead * met.possible)).astype(np.float32)
        loss, self.stakes = played.payoffs[player.me, :, :, None].copy()
        self.my_sums = (loss + self.stakes).repeat(len(self.meeting), axis=1)
        self.their_sums = np.zeros((len(loss), len(player.theirs)), np.float32)
        self.ending = player.endings(1 - player.me)
        if count := len(played.onward):
            reach, values, their_reach, their_values = player.at_the_leaves()
            self.stakes[:count] = stakes = played.ties[:, None]
            left = -their_values - stakes * (reach @ self.leading)
            self.their_sums[:count] = sums = left / (reach @ self.meeting + _NEXT_TO_NOTHING)
            left = (
                values
                - stakes * (their_reach @ self.leading.T)
                - (their_reach * sums) @ self.meeting.T
            )
            self.my_sums[:count] = left / (their_reach @ self.meeting.T + _NEXT_TO_NOTHING)

    def values(self, now: np.ndarray, others: np.ndarray, differ: np.ndarray) -> np.ndarray | int:
        """What I make against a best response with each of `others`, or 0 if they play alike here.

        They are chances by kind and play, the same as `now` but for the kinds that `differ`.
        """
        player = self.player
        if not (changed := differ[player.kinds].any(axis=0)).any():
            return 0
        paths = self._by_path(others, changed) + self._by_path(now, ~changed)
        for fork in reversed(player.played.forks[1 - player.me]):
            paths[:, fork.before] += paths[:, fork.first : fork.first + len(fork.acts)].min(axis=1)
        return paths[:, 0] @ player.theirs.astype(np.float64) / player.request.game.deals

    def _by_path(self, chances: np.ndarray, groups: np.ndarray) -> np.ndarray | int:
        """What some of my groups make from each of the other's hands, by the other's last path."""
        player = self.player
        if not groups.any():
            return 0
        strategy = player.strategy(chances, player.kinds[:, groups])
        reach = player.ending.T @ np.exp(player.leading @ np.log(strategy + _NEXT_TO_NOTHING))
        meeting, leading = self.meeting[groups], self.leading[groups]
        made = (self.ending @ (reach * self.my_sums[:, groups])) @ meeting
        made += (self.ending @ (reach * self.stakes)) @ leading
        if count := len(player.played.onward):
            onward = reach[..., :count, :] @ meeting * self.their_sums[:count]
            made += self.ending[:, :count] @ onward
        return made
