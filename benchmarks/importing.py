"""`potwise leaks` and `potwise import`, each from an empty cache.

    python benchmarks/importing.py [FOLDER]

The hands are played at random, or are those of the text files in a folder.
"""

import os
import re
import sys
import tempfile
import time
from pathlib import Path

from measuring import print_table, run_potwise

sys.path.insert(0, str(Path(__file__).parents[1]))

from potwise.histories.database import read_hands
from tests.support.histories import session

HANDS, MORE = 15_000, 1_000
SECONDS, SECONDS_AGAIN, MEGABYTES, READ_A_SECOND = 90, 15, 1000, 2000


def hand_texts() -> list[str]:
    files = sorted(Path(sys.argv[1]).rglob("*.txt")) if sys.argv[1:] else []
    texts = [file.read_text(encoding="utf-8-sig") for file in files] or [session(HANDS + MORE)]
    return [hand for text in texts for hand in re.split(r"\n{2,}", text.strip())][: HANDS + MORE]


def main() -> None:
    hands = hand_texts()
    count = len(hands) - MORE
    rows, misses, elapsed = [("command", "hands", "elapsed", "CPU and memory")], [], []
    with tempfile.TemporaryDirectory() as scratch:
        path, page = Path(scratch) / "hands.txt", Path(scratch) / "leaks.html"
        runs = (
            ("`leaks`", count // 10, "a", SECONDS, ("leaks", "--report", page)),
            ("`leaks`", count, "b", SECONDS, ("leaks", "--report", page)),
            ("`leaks` again", len(hands), "b", SECONDS_AGAIN, ("leaks", "--report", page)),
            ("`import`", count, "c", SECONDS, ("import", "-o", path.with_suffix(".yaml"))),
        )
        for name, size, cache, seconds, command in runs:
            path.write_text("\n\n\n".join(hands[:size]), encoding="utf-8")
            os.environ["XDG_CACHE_HOME"] = str(Path(scratch) / cache)
            cost = run_potwise(*command, path)
            rows.append((name, f"{size:,}", f"{cost.elapsed:.1f} s", str(cost)))
            elapsed.append(cost.elapsed)
            misses += [name] * (cost.elapsed > seconds or cost.megabytes > MEGABYTES)
        start = time.process_time()
        rate = len(read_hands([path]).hands) / (time.process_time() - start)
    print_table(rows)
    print(f"One core reads {rate:,.0f} hands a second.")
    misses += ["ten times the hands"] * (elapsed[1] > 10 * elapsed[0])
    misses += ["reading"] * (rate < READ_A_SECOND)
    if misses:
        sys.exit(f"Short of the target: {'; '.join(misses)}.")


if __name__ == "__main__":
    main()
