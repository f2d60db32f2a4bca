"""What the engine can handle."""

import os
import sys

MOST_PLAYERS = 10
SUBSET_SIZES = (5, 200)
"""The fewest and the most flops in a subset."""
_MOST_CORES = 8  # A worker process on each holds the engine's tables.


def cores() -> int:
    found = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(found or 1, _MOST_CORES)
