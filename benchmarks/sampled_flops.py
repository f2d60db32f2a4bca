"""What a sampled flop gives up against a solve of every runout, in % of the pot.

Each hand takes the choice that the sample likes best, and the full solve prices it. Decisions count
as often as they come up. With `--search` other samples are tried, on other flops. A full solve
takes two minutes and 2 GB, and is then stored.
"""

import sys
import time
from dataclasses import replace
from statistics import fmean

import numpy as np
from measuring import print_table
from solver_games import wide_flops

from potwise.engine.cards import cards_text
from potwise.engine.postflop import FIRST, SAMPLED, RunoutSample, Solution, Subgame, solve

FLOPS = wide_flops(12, "measure")
TARGET = 0.001
TRUTH = 0.002
"""The full solve's accuracy. At 0.5% its own commonest moves seem to lose 0.09% of the pot."""
OTHERS = ((17, 3), (20, 5), (25, 4), (33, 3), (49, 2), (49, 3))


def errors(quick: Solution, full: Solution) -> np.ndarray:
    """In pots: the loss a decision, the error of the first two choices' gap, and of the value."""
    game, totals, weight = full.game, np.zeros(2), 0.0
    for node in game.wagers.nodes(game.start):
        if not node.is_over:
            mine, theirs = (full.range(who, node.line) for who in (node.player, 1 - node.player))
            met = mine.weights * theirs.unblocked()
            guess, truth = (np.nan_to_num(one.profits(node.line)) for one in (quick, full))
            lost = truth.max(axis=0) - np.choose(guess.argmax(axis=0), truth)
            gap = np.abs(np.diff(guess[:2] - truth[:2], axis=0))[0]
            totals += np.array([lost, gap]) @ met / (node.pot + sum(node.facing))
            weight += met.sum()
    return np.append(totals / weight, abs(quick.value(FIRST) - full.value(FIRST)) / game.wagers.pot)


def graded(game: Subgame, sample: RunoutSample) -> np.ndarray:
    return errors(solve(replace(game, sample=sample)), solve(replace(game, sample=None), TRUTH))


def search() -> None:
    flops, rows = FLOPS[:6], []
    for game in flops:
        solve(replace(game, sample=None), TRUTH)
    for sample in map(RunoutSample._make, OTHERS):
        started = time.process_time()
        lost = fmean(graded(game, sample)[0] for game in flops)
        rows.append((str(sample), f"{lost:.3%}", f"{(time.process_time() - started) / 6:.1f} s"))
    print_table([("sample", "loses", "CPU, unless stored"), *rows])


def main() -> None:
    found = {cards_text(game.board): graded(game, SAMPLED) for game in FLOPS[6:]}
    found["mean"] = np.mean(list(found.values()), axis=0)
    rows = ((name, *(f"{one:.3%}" for one in row)) for name, row in found.items())
    print_table([("flop", "loses", "error of a gap", "error of the value"), *rows])
    if found["mean"][0] > TARGET:
        sys.exit("Short of the target.")


if __name__ == "__main__":
    search() if "--search" in sys.argv else main()
