"""How far off a count of villain's range is, where villain plays the equilibrium.

The count takes villain to play the method's tables. A count is marked with a slack that holds
at least half of its errors.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from measuring import print_table
from method_games import Sitting
from method_losses import unseen

from potwise.engine.evaluator import strengths_on
from potwise.engine.holdings import holds
from potwise.engine.method import METHOD, Word
from potwise.engine.method.hand_words import words_on
from potwise.engine.postflop import Node
from potwise.engine.ranges import COMBO_HAND, Floats
from potwise.engine.streets import Street
from potwise.engine.table import Move, deal, positions
from potwise.kinds.hand.counts import CHART_SLACK, NARROWING_SLACK
from potwise.lesson.river_count import COUNT_SLACK
from potwise.spec.whole_hand_profiles import shipped_style

Errors = Iterator[tuple[float, float]]
"""Each with its weight."""


def by_the_next_chart() -> Errors:
    """Top pair or better, by the opening chart of the next seat in place of the right one."""
    table, charts = deal(dict.fromkeys(positions(6), 200), 1, 2), []
    while table.to_act != "SB":
        charts.append(shipped_style().preflop.mix(table).raise_[COMBO_HAND])
        table = table.fold()
    for sitting in unseen(Street.FLOP):
        for narrow, wide in pairwise(charts):
            strong = holds("top pair+", sitting.game.board)
            yield 1 - (narrow @ strong) / (wide @ strong), 1


def moves(street: Street) -> Iterator[tuple[Sitting, Node, Move, Floats, Floats, Floats]]:
    """Each move that leaves a player in: their range before it, after it, and by the count."""
    for sitting in unseen(street):
        game, solved = sitting.game, sitting.solved
        for node in game.wagers.nodes(game.start):
            if node.is_over or len(node.line) > 2:
                continue
            acts, before = game.wagers.acts(node), solved.range(node.player, node.line).weights
            exact = solved.strategy(node.line)
            counted = METHOD.policy(sitting.aggressor, sitting.bets)(game.board, node, acts)
            for move in (Move.CHECK, Move.BET, Move.CALL):
                if before.any() and any(rows := [act.move is move for act in acts]):
                    after, count = (before * one[rows].sum(axis=0) for one in (exact, counted))
                    yield sitting, node, move, before, after, count


def of_what_is_left() -> Errors:
    for street in (Street.FLOP, Street.TURN):
        for sitting, node, _, before, after, count in moves(street):
            weight = sitting.solved.chance(node.line) * after.sum() / before.sum()
            yield (count.sum() - after.sum()) / before.sum(), weight


def of_a_river_bet() -> Errors:
    """The share of it that the middle one of the medium pairs beats."""
    for sitting, node, move, before, after, count in moves(Street.RIVER):
        strengths = strengths_on(sitting.game.board)
        pairs = strengths[(words_on(sitting.game.board) == Word.MEDIUM_PAIR) & (strengths > 0)]
        if move is Move.BET and pairs.size and count.any() and after.any():
            beaten = strengths < np.median(pairs)
            weight = sitting.solved.chance(node.line) * after.sum() / before.sum()
            yield count @ beaten / count.sum() - after @ beaten / after.sum(), weight


def main() -> None:
    rows = [("count", "half are within", "root mean square", "slack")]
    for name, errors, slack in (
        ("top pair or better, as a share of the count", by_the_next_chart(), CHART_SLACK),
        ("combos left, as a share of those before", of_what_is_left(), NARROWING_SLACK),
        ("the share of a river bet that I beat", of_a_river_bet(), COUNT_SLACK),
    ):
        off, weights = np.transpose(list(errors))
        usual = np.quantile(abs(off), 0.5, weights=weights, method="inverted_cdf")
        spread = np.average(off**2, weights=weights) ** 0.5
        rows.append((name, *(f"{one:.0%}" for one in (usual, spread, slack))))
    print_table(rows)


if __name__ == "__main__":
    main()
