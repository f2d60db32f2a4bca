"""The shove-or-fold solver: its time, its own exploitability, and what real deals say of it.

Amounts are in big blinds a hand, with prize money counted at the average chip's worth.
"""

import random
import sys
import time
from pathlib import Path
from statistics import fmean

import numpy as np
from measuring import print_table

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.dealt_shoves import Game

DEALT = {
    "3 players, 65/35": Game((8, 25, 12), (65, 35)),
    "4 players, 50/30/20, antes": Game((20, 4, 11, 9), (50, 30, 20), ante=0.125),
    "4 of 6 players, bounties": Game(
        (6, 15, 9, 22), (40, 25, 15, 10, 10), (5, 14), bounties={"CO": 5, "SB": 8}
    ),
    "6 players, chips, big blind ante": Game((10, 6, 14, 8, 12, 9), big_blind_ante=1),
}
DEALS = 500_000


def solved_tables() -> None:
    rows = [("players", "prizes", "every seat, CPU s", "exploitability: mean", "worst")]
    dice = random.Random(1)
    Game((9, 9, 9)).solved()
    for players in (3, 6, 9):
        for payouts in ((), (50, 30, 20)[: players - 1]):
            games = [
                Game(tuple(dice.randint(3, 25) for _ in range(players)), payouts, big_blind_ante=1)
                for _ in range(8)
            ]
            started = time.process_time()
            gains = [shove.exploitability / g.per_chip for g in games for shove in g.solved()]
            seconds = (time.process_time() - started) / len(games)
            prizes = "/".join(map(str, payouts)) or "none"
            figures = f"{seconds:.2f}", f"{fmean(gains):.4f}", f"{max(gains):.4f}"
            rows.append((str(players), prizes, *figures))
    print_table(rows)


def real_deals() -> None:
    """Hands within a big blind of the edge show each turn's error, on one set of deals.

    Every player then moves the edge by that error, and is paid on another set.
    """
    rows = [("table", "mean error of a close hand's profit", "all players together gain")]
    for name, game in DEALT.items():
        turns = {line: turn for shove in game.solved() for line, turn in shove.turns.items()}
        picking, paying = (game.play(turns, DEALS, seed)[1] for seed in (1, 2))
        errors, weights, gained = [], [], 0.0
        for line, (hands, profits) in turns.items():
            (seen, found), (chances, gains) = picking[line], paying[line]
            if (close := seen * (abs(profits) < game.per_chip)).sum() > 0.005:
                errors.append(np.average(found - profits, weights=close))
                weights.append(close.sum())
                gained += chances @ (gains * ((profits + errors[-1] > 0) - hands))
        error = np.average(np.abs(errors), weights=weights)
        rows.append((name, *(f"{one / game.per_chip:.3f}" for one in (error, gained))))
    print_table(rows)


if __name__ == "__main__":
    solved_tables()
    real_deals()
