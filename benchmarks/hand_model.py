"""`hand`'s speed, and the regular's folds and bets beside real play.

Real play is 14,536 six-max hands at the smallest online stakes
(LayorX/GGPoker-Hand-Analyzer, 2025).
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read once, when numpy is imported.

import sys
import tempfile
import time
from statistics import fmean

import numpy as np
from measuring import print_table

import potwise
from potwise.engine.choices.pricing import price_choices
from potwise.engine.choices.situation import Situation
from potwise.engine.dice import Dice
from potwise.engine.opponents.dealt_hands import Faced, Wanted, deal_hand
from potwise.engine.opponents.postflop_style import is_lead
from potwise.engine.postflop import stored_solves
from potwise.engine.store import SOLVES_VARIABLE
from potwise.engine.streets import Street
from potwise.engine.table import deal, positions
from potwise.spec.whole_hand_profiles import shipped_style

SIZES = (0.33, 0.5, 0.75, 1, 1.5)
REAL_FOLDS = {
    Street.FLOP: (36, 47, 54, 70, 58),
    Street.TURN: (32, 48, 50, 64, 74),
    Street.RIVER: (44, 59, 63, 66, 71),
}
REAL_BETS = {Street.FLOP: (62, 14), Street.TURN: (54, 13), Street.RIVER: (53, 23)}
WIDE_RIVER = {
    "blinds": "1/2",
    "seat": "BB",
    "board": "KdTd3s2h7c",
    "preflop": "BTN raises to 5, I call",
    "flop": "I check, BTN bets 4, I call",
    "turn": "I check, BTN bets 14, I call",
    "river": "I check, BTN bets 35",
}
SEATS = ("UTG", "HJ", "CO", "CO", "BTN", "BTN", "SB", "BB", "BB", "BB")
SPOTS = 200
STYLE = shipped_style()


def dealt(street: Street, count: int = SPOTS, opponents: int = 1) -> list[Situation]:
    """Decisions with no bet to face, at a table of six regulars."""
    start, dice = deal(dict.fromkeys(positions(6), 200), 1, 2), Dice(f"model {street}")
    styles = dict.fromkeys(start.seats, STYLE)
    wanted = (Wanted(dice.choice(SEATS), street, Faced.NOTHING, opponents) for _ in range(count))
    hands = (deal_hand(start, styles, one, dice) for one in wanted)
    return [Situation.at(one.table, one.hero, one.board, STYLE) for one in hands]


def real_play(spots: dict[Street, list[Situation]]) -> None:
    rows = [("regular (real)", *(f"folds to {size:g}" for size in SIZES), "bets again", "leads")]
    for street, some in spots.items():
        folds: dict[float, list[tuple[float, float]]] = {size: [] for size in SIZES}
        again, leads = [], []
        for spot in some:
            table, (villain,) = spot.table, spot.villains.values()
            mine = spot.my_range
            bets = (
                STYLE.postflop.frequencies(table, spot.board, mine).raise_
                @ mine.weights
                / mine.combos
            )
            if last := table.aggressor(Street(street - 1)):
                if last == spot.seat:
                    again.append(bets)
                elif is_lead(table):
                    leads.append(bets)
            for size, found in folds.items():
                if size * table.pot < table.effective_stack(spot.seat):
                    mix = STYLE.postflop.frequencies(
                        table.raise_to(table.sized(size)), spot.board, villain.range
                    )
                    found.append((bets, mix.fold @ villain.range.weights / villain.range.combos))
        shares = [
            np.average([f for _, f in one], weights=[b for b, _ in one]) for one in folds.values()
        ]
        ours, real = (
            (*shares, fmean(again), fmean(leads)),
            (*REAL_FOLDS[street], *REAL_BETS[street]),
        )
        rows.append((str(street), *(f"{a:.0%} ({b}%)" for a, b in zip(ours, real, strict=True))))
    print_table(rows)


def speed(spots: dict[Street, list[Situation]]) -> None:
    """Solves are timed by the clock, on all cores, with an empty store and a compiled solver."""

    def slowest_mean(groups: list[list[Situation]]) -> float:
        def mean(some: list[Situation]) -> float:
            start = time.process_time()
            for spot in some:
                price_choices(spot)
            return (time.process_time() - start) / len(some)

        return max(map(mean, groups))

    def elapsed(**fields: str) -> float:
        start = time.perf_counter()
        potwise.solve("hand", **fields)
        return time.perf_counter() - start

    with tempfile.TemporaryDirectory() as folder:
        os.environ[SOLVES_VARIABLE] = folder
        elapsed(**WIDE_RIVER | {"board": "2c2d2h3c3d", "hero": "AsKs"})
        new = elapsed(**WIDE_RIVER, hero="KcJc")
        other_cards = elapsed(**WIDE_RIVER, hero="9h8h")
        stored_solves.forget()
        stored = elapsed(**WIDE_RIVER | {"board": "KhTh3c2d7s", "hero": "KsJs"})
    cases = (
        ("a new hand, solved from flop to river", new, 6),
        ("the same from the store, in other suits", stored, 0.1),
        ("other cards in the same spot", other_cards, 0.1),
        ("by profiles, heads-up", slowest_mean([one[:60] for one in spots.values()]), 0.025),
        ("by profiles, three-way", slowest_mean([dealt(one, 15, 2) for one in spots]), 0.25),
    )
    print_table([("case", "s", "target"), *((a, f"{b:.3f}", f"{c:g}") for a, b, c in cases)])
    if misses := [name for name, taken, target in cases if taken > target]:
        sys.exit(f"Short of the target: {'; '.join(misses)}.")


def main() -> None:
    spots = {street: dealt(street) for street in REAL_FOLDS}
    real_play(spots)
    speed(spots)


if __name__ == "__main__":
    main()
