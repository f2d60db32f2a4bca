"""Running the kernels until a game is solved. Importing this module imports numba."""

import math
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import cards_text
from potwise.engine.postflop import kernels
from potwise.engine.postflop.chance import boards_to_come
from potwise.engine.postflop.hand_order import HandOrder
from potwise.engine.postflop.kernels import (
    DOWN,
    LEARN,
    MEET,
    PARTS,
    RESPOND,
    UP,
    Singles,
    StageSide,
)
from potwise.engine.postflop.lanes import WIDTH, on_compiling
from potwise.engine.postflop.layout import Layout
from potwise.engine.postflop.request import ByLeaf, Findings, Request
from potwise.engine.postflop.wagers import FIRST, LAST
from potwise.engine.waiting import notice

MOST_ITERATIONS = 30_000
_FIRST_CHECK = 20
_FALL = 1.8  # Exploitability seldom falls faster than 1 / iterations to this power.
_THREADED_BYTES = 4_000_000  # In a smaller game, handing over the work takes as long as doing it.
_BYTES_A_CALL = 200_000_000  # Python sees Ctrl+C only between calls.
_NOTICE_SECONDS = 3


class Discounts(NamedTuple):
    """How the past fades. `benchmarks/solver_discounts.py` finds them."""

    positive: float = 1.5
    """After iteration t, a positive regret keeps tᵖ / (tᵖ + 1) of its size."""
    negative: float = 0.25
    """The share that a negative regret keeps, at most a half."""
    averaging: int = 4
    """Iteration t counts t to this power in the average."""


DISCOUNTS = Discounts()


def find(request: Request, threads: int, discounts: Discounts = DISCOUNTS) -> Findings:
    with on_compiling(_say_compiling), ThreadPoolExecutor(threads) as pool:
        solver, target, told = Solver(request, pool, threads), _FIRST_CHECK, time.monotonic()
        while True:
            while solver.iterations < target:
                count = min(target - solver.iterations, 1 + _BYTES_A_CALL // solver.bytes)
                solver.learn(count, discounts)
                if time.monotonic() > told + _NOTICE_SECONDS:
                    told = time.monotonic()
                    notice(_progress(request, solver))
            too_high = solver.measure() / request.accuracy
            if too_high <= 1 or target == MOST_ITERATIONS:
                return solver.findings()
            growth = min(too_high ** (1 / _FALL), 3)
            target = min(int(target * growth) + 2 + target // 50, MOST_ITERATIONS)


@cache
def _say_compiling() -> None:
    notice("Compiling the solver for this computer. It takes up to half a minute, and only once.")


def _progress(request: Request, solver: "Solver") -> str:
    done = f"Solving {cards_text(request.game.board)}: round {solver.iterations}"
    if solver.exploitability is None:
        return done
    return (
        f"{done}, off by {solver.exploitability:.2%} of the pot; the aim is {request.accuracy:.2%}"
    )


class Solver:
    """A game's regrets and average strategies. Amounts are in pots."""

    def __init__(self, request: Request, pool: ThreadPoolExecutor, threads: int) -> None:
        self.request, self.pool, self.iterations, self._counted = request, pool, 0, 0
        self.exploitability: float | None = None
        boards = boards_to_come(request.board, request.symmetries, request.sample)
        most = max(map(len, request.valued))
        self.layout = layout = Layout(
            request.rounds, boards, request.symmetries, bool(request.sample), most
        )
        orders = [layout.orders(held) for held in request.held]
        self.sides = [
            layout.sides(who, orders[who], orders[1 - who], True) for who in (FIRST, LAST)
        ]
        for stage in range(len(boards) if request.locks else 0):
            self._lock(stage, [one[stage] for one in orders], [one[stage] for one in self.sides])
        first, last = self.weights = [
            weights[held] for weights, held in zip(request.weights, request.held, strict=True)
        ]
        bias = layout.bias(*request.held)
        self.games = (
            layout.stages(self.sides[FIRST], self.sides[LAST], (first, last), bias),
            layout.stages(self.sides[LAST], self.sides[FIRST], (last, first), -bias.T.copy()),
        )
        self.bytes = 1 + sum(
            one.regrets.nbytes + one.sums.nbytes for side in self.sides for one in side
        )
        is_shared = self.bytes > _THREADED_BYTES and len(boards) > 1
        self.workers = [layout.worker() for _ in range(min(threads, PARTS) if is_shared else 1)]
        self._parts = range(PARTS if len(boards) > 1 else 0)

    def learn(self, iterations: int, discounts: Discounts = DISCOUNTS) -> None:
        steps = []
        for done in range(self.iterations, self.iterations + iterations):
            grown, weight = max(done**discounts.positive, 1), (done + 1) ** discounts.averaging
            steps.append((float(weight), grown / (grown + 1), discounts.negative))
            self._counted += weight
        self._play(LEARN, np.array(steps, np.float32))
        self.iterations += iterations

    def measure(self) -> float:
        """The mean of what the two players would gain by a best response."""
        together = sum(self._values()) if self.request.game.wagers.rake.rate else 0
        self._play(RESPOND, self._average)
        self.exploitability = (self._best(FIRST) + self._best(LAST) - together) / 2
        return self.exploitability

    def findings(self) -> Findings:
        """Straight after `measure`."""
        best, by_leaf = (self._best(FIRST), self._best(LAST)), self.layout.by_leaf
        last, first = (by_leaf(game.first.theirs, game.theirs[0]) for game in self.games)
        worth = [by_leaf(game.first.values, game.mine[0]) for game in self.games]
        values = self._values()
        if self.request.every_combo or self.request.locks:
            worth = [self._free_worth(who) for who in (FIRST, LAST)]
        gains = max(best[FIRST] - values[FIRST], 0), max(best[LAST] - values[LAST], 0)
        return Findings(values, gains, self.iterations, (first, last), (worth[FIRST], worth[LAST]))

    @property
    def _average(self) -> Singles:
        return np.array([[float(self._counted), 0, 0]], np.float32)

    def _best(self, player: int) -> float:
        weights = self.weights[player]
        made = self.games[player].start.values[0, : len(weights), 0] * weights
        return math.fsum(made.tolist()) / self.request.game.deals

    def _values(self) -> tuple[float, float]:
        """Without rake, one player loses what the other wins."""
        players = (FIRST, LAST) if self.request.game.wagers.rake.rate else (FIRST,)
        self._play(MEET, self._average, players)
        first, *last = (math.fsum(self.games[who].met) / self.request.game.deals for who in players)
        return first, last[0] if last else -first

    def _free_worth(self, player: int) -> ByLeaf:
        """For all the hands that are valued, and with no lock on their own play."""
        layout, request = self.layout, self.request
        mine, theirs = request.valued[player], request.held[1 - player]
        sides = layout.sides(player, layout.orders(mine), layout.orders(theirs), learns=False)
        weights = np.zeros(0), self.weights[1 - player]
        game = layout.stages(sides, self.sides[1 - player], weights, layout.bias(mine, theirs))
        self._play(RESPOND, self._average, (FIRST,), (game, game))
        return layout.by_leaf(game.first.values, sides[0])

    def _play(
        self,
        mode: int,
        steps: Singles,
        players: Sequence[int] = (FIRST, LAST),
        games: tuple[kernels.Stages, kernels.Stages] | None = None,
    ) -> None:
        def run(thread: int, steps: Singles, players: Sequence[int], *jobs: int) -> None:
            listed = np.array([(who, job) for who in players for job in jobs], np.intp)
            kernels.play(games or self.games, self.workers[thread], mode, steps, listed)

        if (threads := len(self.workers)) == 1:
            return run(0, steps, players, DOWN, *self._parts, UP)
        for step in steps[:, None]:
            for who in players:
                run(0, step, [who], DOWN)
                others = [
                    self.pool.submit(run, thread, step, [who], *self._parts[thread::threads])
                    for thread in range(1, threads)
                ]
                run(0, step, [who], *self._parts[::threads])
                for other in others:
                    other.result()
                run(0, step, [who], UP)
        return None

    def _lock(self, stage: int, orders: Sequence[HandOrder], sides: Sequence[StageSide]) -> None:
        dealt = self.layout.boards[stage].cards[:, len(self.request.board) :].tolist()
        for board, cards in enumerate(dealt):
            for player, fork, strategy in self.request.locked(stage, cards):
                order, side = orders[player], sides[player]
                combos = order.combos[order.number[slice(*side.hand_starts[board : board + 2])]]
                block, lane = np.divmod(np.arange(len(combos)), WIDTH)
                moves = slice(*side.decisions[fork, 1:3] - side.roots)
                side.regrets[side.block_starts[board] + block, moves, lane] = strategy[:, combos].T
                side.decisions[fork, 3] = True
