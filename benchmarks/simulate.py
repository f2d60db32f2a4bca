"""The simulator's speed by size of table, and its memory by number of hands.

Run `python benchmarks/simulate.py`. Times are CPU time on one thread, the best of three runs.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read once, when numpy is imported.

import sys
import time
import timeit
import tracemalloc
from functools import partial
from itertools import cycle, islice

from potwise.engine.simulation import GameStakes, simulate
from potwise.spec.names import shipped_profiles

RUNS = ((2, 200_000), (6, 200_000), (10, 200_000), (6, 2_000_000))
LEAST_HANDS_A_SECOND = 20_000


def measure(seats: int, hands: int) -> tuple[float, float]:
    """CPU seconds, and the most megabytes that the run holds at once."""
    profiles = list(islice(cycle(shipped_profiles().values()), seats))
    play = partial(simulate, profiles, GameStakes(), hands)
    seconds = min(timeit.repeat(play, timer=time.process_time, repeat=3, number=1))
    tracemalloc.start()
    play()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak / 1e6


def main() -> None:
    print("| players | hands | time | peak memory of the run |\n| --- | --- | --- | --- |")
    for seats, hands in RUNS:
        seconds, megabytes = measure(seats, hands)
        print(f"| {seats} | {hands:,} | {seconds:.2f} s | {megabytes:.0f} MB |")
        if hands / seconds < LEAST_HANDS_A_SECOND:
            sys.exit(f"Short of the target of {LEAST_HANDS_A_SECOND:,} hands a second.")


if __name__ == "__main__":
    main()
