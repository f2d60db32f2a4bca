"""One function for each precomputed table, which works it out and writes its file."""

from collections.abc import Callable
from itertools import combinations, combinations_with_replacement
from math import prod
from pathlib import Path

import numpy as np

from potwise.engine.cards import COMBOS, HANDS, RANKS, combos_of
from potwise.engine.equity import combo_equities
from potwise.engine.equity.heads_up import shape_results
from potwise.engine.equity.views import views
from potwise.engine.evaluator import RANK_KEYS, STRONGEST
from potwise.engine.hand_classes import count_flop_hits
from potwise.engine.push_fold import STORED_ANTES, solve_chart
from potwise.engine.ranges import ANY_TWO, Range
from potwise.engine.shoves.finishes import sample_three_way
from potwise.engine.subsets.choosing import tabulate_subsets
from potwise.engine.subsets.equities import tabulate_equities
from potwise.engine.tables import FOLDER, save
from potwise.engine.tables.random_opponents import sample_starting_equities


def build_strengths(folder: Path = FOLDER) -> Path:
    """The evaluator's tables, from treys' ranking of the 7,462 five-card hands."""
    from treys import Card
    from treys.lookup import LookupTable

    lookup = LookupTable()

    def best(ranks: tuple[int, ...], ranking: dict[int, int]) -> int:
        fives = combinations([Card.PRIMES[rank] for rank in ranks], 5)
        return STRONGEST + 1 - min(ranking[prod(five)] for five in fives)

    all_ranks = range(len(RANKS))
    arrays = {"flushes": np.zeros(1 << len(RANKS), dtype=np.int16)}
    for size in (5, 6, 7):
        for ranks in combinations(all_ranks, size):
            arrays["flushes"][sum(1 << rank for rank in ranks)] = best(ranks, lookup.flush_lookup)
        hands = [
            ranks
            for ranks in combinations_with_replacement(all_ranks, size)
            if max(map(ranks.count, ranks)) <= 4
        ]
        strengths = [best(ranks, lookup.unsuited_lookup) for ranks in hands]
        arrays[f"keys_{size}"] = RANK_KEYS[np.array(hands)].sum(axis=1, dtype=np.int32)
        arrays[f"strengths_{size}"] = np.array(strengths, dtype=np.int16)
    return save("strengths", arrays, folder)


def build_preflop(folder: Path = FOLDER) -> Path:
    """The boards that each shape wins against each other: by rank, and what one suit adds."""
    arrays = {}
    for name, view in zip(("ranks", "flushes"), views((), ()), strict=True):
        shapes = np.arange(next(view.shapes(np.arange(len(COMBOS)))).max() + 1)
        arrays[name], _ = shape_results(view, shapes, shapes)
    return save("preflop", arrays, folder)


def build_heads_up_hands(folder: Path = FOLDER) -> Path:
    """Each hand's exact equity against a random hand, where all its combos do equally well."""
    examples = [combos_of(hand)[0] for hand in HANDS]
    hero = Range(np.bincount(examples, minlength=len(COMBOS)))
    return save("heads_up_hands", {"equities": combo_equities(hero, ANY_TWO)[examples]}, folder)


def build_starting_hands(folder: Path = FOLDER) -> Path:
    """Each hand's equity against 1 to 9 random hands, with its standard error."""
    equities, stderrs = sample_starting_equities(passes=96)
    return save("starting_hands", {"equities": equities, "stderrs": stderrs}, folder)


def build_flop_hits(folder: Path = FOLDER) -> Path:
    """How often each hand flops each class of made hand and draw."""
    return save("flop_hits", {"deals": count_flop_hits()}, folder)


def build_flop_equities(folder: Path = FOLDER) -> Path:
    """The hands' equities on each flop, to fit subsets to and to judge them by."""
    return save("flop_equities", tabulate_equities(), folder)


def build_flop_subsets(folder: Path = FOLDER) -> Path:
    """The subsets of common sizes, as the search finds them."""
    return save("flop_subsets", tabulate_subsets(), folder)


def build_push_fold(folder: Path = FOLDER) -> Path:
    """The equilibrium at every stack of the chart, for the usual antes."""
    frequencies = np.stack([solve_chart(ante) for ante in STORED_ANTES])
    return save("push_fold", {"frequencies": frequencies}, folder)


def build_three_way(folder: Path = FOLDER) -> Path:
    """The order in which three hands finish when they are all-in before the flop."""
    return save("three_way", {"counts": sample_three_way(boards=96_000).astype(np.uint16)}, folder)


BUILDERS: dict[str, Callable[[Path], Path]] = {
    "strengths": build_strengths,
    "preflop": build_preflop,
    "heads-up-hands": build_heads_up_hands,
    "starting-hands": build_starting_hands,
    "flop-hits": build_flop_hits,
    "flop-equities": build_flop_equities,
    "flop-subsets": build_flop_subsets,
    "push-fold": build_push_fold,
    "three-way": build_three_way,
}
"""The builders by name. The later ones use the evaluator, and so the first one's table."""
