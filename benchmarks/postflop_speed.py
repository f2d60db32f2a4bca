"""The solver's speed and memory, beside b-inary/postflop-solver on one thread.

    python benchmarks/postflop_speed.py [PATH/libpostflop_solver.rlib]

Build that library without its default features, and with `-C target-cpu=native`. It is not part of
Potwise. With no path, only the cases that need no peer are run.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median

import numpy as np
from measuring import print_table, run_potwise
from solver_games import reference_games, wide_flops

from potwise.engine.cards import COMBOS, cards_text
from potwise.engine.postflop import FIRST, Subgame, Wagers, solve, stored_solves
from potwise.engine.postflop.request import Request
from potwise.engine.postflop.solver import Solver
from potwise.engine.ranges import Range, live_combos
from potwise.engine.store import SOLVES_VARIABLE

ACCURACY = 1e-3
RUNS = 3
SMALL_TURN = ("board=KdTd3s2h", "pot=100", "stack=100", "hero_range=KQ,TT", "villain=AK,QJ")


def timed(game: Subgame, accuracy: float, threads: int = 1) -> tuple[float, float, float]:
    """CPU seconds, elapsed seconds and the value, from the game to its solution."""
    stored_solves.forget()
    cpu, elapsed = time.process_time(), time.perf_counter()
    value = solve(game, accuracy, threads=threads).value(FIRST)
    return time.process_time() - cpu, time.perf_counter() - elapsed, value


def held_bytes(game: Subgame) -> int:
    """Every array that the kernels are given."""
    solver, arrays = Solver(Request(game, ACCURACY, (), False), None, 1), {}

    def collect(item: object) -> None:
        if isinstance(item, np.ndarray):
            arrays[id(item)] = item.nbytes
        for part in item if isinstance(item, tuple) else ():
            collect(part)

    collect((*solver.games, *solver.workers))
    return sum(arrays.values())


def peer_run(driver: Path, game: Subgame) -> list[float]:
    """CPU seconds, bytes and the value."""
    wagers, menus = game.wagers, [*game.wagers.menus[:1] * 2, *game.wagers.menus][-3:]
    hands = (
        [number for combo in np.flatnonzero(one) for number in (*COMBOS[combo], one[combo])]
        for one in game.weights
    )
    head = wagers.pot, wagers.stack, len(menus[0].raises), ACCURACY
    rows = game.board, head, *(menu.bets for menu in menus), *hands
    text = "".join(f"{' '.join(map(str, row))}\n" for row in rows)
    return [float(one) for one in subprocess.check_output([driver], input=text, text=True).split()]


def beside_peer(driver: Path, games: list[Subgame]) -> tuple[float, float, float, float]:
    """Our seconds and bytes, and the peer's: the best of a few runs, summed over the games."""
    total = np.zeros(4)
    for game in games:
        runs = [(timed(game, ACCURACY), peer_run(driver, game)) for _ in range(RUNS)]
        (ours, _, value), (theirs, size, their_value) = map(min, zip(*runs, strict=True))
        if abs(value - their_value) > 4 * ACCURACY * game.wagers.pot:
            sys.exit(f"The values differ on {cards_text(game.board)}: {value} and {their_value}.")
        total += ours, held_bytes(game), theirs, size
    return tuple(total.tolist())


def rivers(combos: int) -> list[Subgame]:
    """With three sizes and raises."""
    random, games = np.random.default_rng(combos), []
    for _ in range(8):
        board, weights = tuple(random.permutation(52)[:5].tolist()), np.zeros((2, len(COMBOS)))
        for one in weights:
            one[random.choice(np.flatnonzero(live_combos(board)), combos, replace=False)] = 1
        games.append(Subgame(board, tuple(map(Range, weights)), Wagers(720, 2160)))
    return games


def compare(library: Path) -> bool:
    cases = {name: [game] for name, game in reference_games().items()}
    by_size = {f"8 rivers of {combos:,} combos": rivers(combos) for combos in (100, 300, 1000)}
    with tempfile.TemporaryDirectory() as folder:
        driver, source = Path(folder) / "driver", Path(__file__).with_name("postflop_peer.rs")
        flags = "--edition 2021 -C opt-level=3 -C lto -C target-cpu=native -C codegen-units=1"
        linked = "--extern", f"postflop_solver={library}", "-L", library.with_name("deps")
        subprocess.run(["rustc", *flags.split(), *linked, source, "-o", driver], check=True)
        found = {name: beside_peer(driver, games) for name, games in (cases | by_size).items()}
    found["all turns and flops"] = whole = tuple(np.sum([found[name] for name in cases], axis=0))
    rows = (
        (name, f"{ours:.3f} s", f"{theirs:.3f} s", f"{theirs / ours:.1f}×", f"{size / peer:.2f}")
        for name, (ours, size, theirs, peer) in found.items()
    )
    print_table([("to 0.1%", "Potwise", "postflop-solver", "speed", "memory, of its"), *rows])
    mean = geometric_mean(found[name][2] / found[name][0] for name in cases)
    print(f"The geometric mean over the turns and flops is {mean:.1f}×.\n")
    is_level = all(found[name][0] <= found[name][2] for name in by_size)
    return mean >= 2 and whole[1] <= whole[3] and is_level


def alone() -> bool:
    flops = wide_flops(6, "speed")
    one, two = ([timed(game, 0.005, threads) for game in flops] for threads in (1, 2))
    seconds = [cpu for cpu, _, _ in one]
    gain = median(slow[1] / quick[1] for slow, quick in zip(one, two, strict=True))
    warm = min(run_potwise("calc", "postflop", *SMALL_TURN).elapsed for _ in range(5))
    plain = min(run_potwise("calc", "pot-odds", "pot=67", "bet=50").elapsed for _ in range(5))
    print_table(
        [
            ("case", "result", "target"),
            ("a sampled wide flop to 0.5%", f"{min(seconds):.1f} to {max(seconds):.1f} s", "3 s"),
            ("two threads on those flops", f"{gain:.2f}×", "1.7×"),
            ("`calc postflop` on a small turn", f"{warm:.2f} s elapsed", "1 s"),
            ("`calc pot-odds`", f"{plain:.2f} s elapsed", ""),
        ]
    )
    return max(seconds) <= 3 and gain >= 1.7 and warm <= 1


if __name__ == "__main__":
    os.environ[SOLVES_VARIABLE] = ""
    solve(rivers(100)[0])  # loads the compiled code
    if not all([*(compare(Path(path)) for path in sys.argv[1:2]), alone()]):
        sys.exit("Short of a target.")
