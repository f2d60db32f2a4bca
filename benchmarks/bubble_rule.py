"""What the bubble rule loses as printed, on tables that its search did not see.

Losses are in big blinds a decision, with prize money counted at the average chip's worth. With
`--search` it first prints the best rows and points on other tables, for
`kinds/push_fold/bubble_rule.py`.
"""

import math
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from measuring import print_table

from potwise.engine.hand_matchups import EVERY_HAND, width
from potwise.engine.notation import parse_range
from potwise.engine.prizes import Tournament
from potwise.engine.ranges import Floats
from potwise.engine.shoves import solve_shove
from potwise.engine.shoves.best_play import fictitious_play
from potwise.engine.shoves.settling import per_chip
from potwise.engine.shoves.shove_game import ShoveGame
from potwise.engine.table import Table, deal, positions
from potwise.kinds.push_fold import bubble_rule as rule

SEARCHED = (
    (3, (65, 35)),
    (4, (50, 30, 20)),
    (4, (50, 30, 20)),
    (5, (40, 30, 20, 10)),
    (6, (30, 20, 14, 10, 8, 6, 4, 4, 4)),
    (6, (27, 18, 12, 9, 7, 6, 5, 4, 4, 4, 4)),
)
LARGE = ((9, (20, 14, 10, 7, 5, 4, 3, 2.5, 2, *[1.5] * 9, *[1.1] * 18)),)
RANGES = (
    *rule.CALLS,
    rule.ANY_TWO,
    "22+, A7+, KJ+",
    "22+, A2+, KT+",
    "22+, A2+, KT+, QT+, JT",
    "22+, A2+, K2+, Q2+, JT",
)


class Decision(NamedTuple):
    table: Table
    shover: Table
    """The table at the shover's turn."""
    line: tuple[str, ...]
    tournament: Tournament
    chance: float

    @property
    def printed(self) -> Floats:
        found = rule.advice(self.table, self.tournament)
        assert found is not None
        return found.hands.hand_weights()

    def loss(self, hands: Floats) -> float:
        """Against the equilibrium."""
        profits = solve_shove(self.shover, self.tournament).turns[self.line].profits
        return width(profits.clip(0) - profits * hands) / per_chip(self.table, self.tournament)

    def loss_to_adapting(self, hands: Floats) -> float:
        """The drop in my worth, once the others have solved this shove again against my hands."""
        table, tournament = self.shover, self.tournament
        solved, rate = solve_shove(table, tournament), per_chip(table, tournament)
        game = ShoveGame(table, tournament, dict.fromkeys(table.live, EVERY_HAND))
        start = np.array([turn.hands for turn in solved.turns.values()])
        bars = np.zeros((len(start), 1))
        bars[0] = (game.gains(start)[0] - solved.first.profits).mean()
        played = fictitious_play(game, bars, table.pot * rate, {game.turns.index(self.line): hands})
        if (after := table.fold()).to_act:
            folded = solve_shove(after, tournament).worth
        else:
            folded = tournament.prizes([walk(after)], walk(after))[0]
        worth = width(played[0]) * game.worth_of_seats(played) + (1 - width(played[0])) * folded
        reach = game.reach(start)[game.turns.index(self.line)].sum()
        return float((solved.worth - worth)[table.place(self.line[-1])] / rate / reach)


def walk(end: Table) -> list[float]:
    return [player.stack + end.pot * (not player.folded) for player in end.players]


def decisions(
    formats: tuple[tuple[int, tuple[float, ...]], ...], tables: int, seed: int
) -> Iterator[Decision]:
    """Stacks are spread evenly in proportion from 3 to 40 big blinds. Half have an ante."""
    dice = random.Random(seed)
    for number in range(tables):
        seats, payouts = formats[number % len(formats)]
        stacks = [round(3 * math.exp(dice.uniform(0, 2.59)), 1) for _ in (0, *payouts)]
        seated = dict(zip(positions(seats), stacks, strict=False))
        tournament = Tournament(payouts, tuple(stacks[seats:]))
        table, chance = deal(seated, 0.5, 1, big_blind_ante=dice.randint(0, 1)), 1.0
        while shover := table.to_act:
            turns = solve_shove(table, tournament).turns
            if rule.advice(table, tournament):
                yield Decision(table, table, (shover,), tournament, chance)
                facing, reach = table.all_in(), chance * width(turns[shover,].hands)
                while caller := facing.to_act:
                    yield Decision(facing, table, (shover, caller), tournament, reach)
                    facing, reach = facing.fold(), reach * (1 - width(turns[shover, caller].hands))
            table, chance = table.fold(), chance * (1 - width(turns[shover,].hands))


def search() -> None:
    ranges = [parse_range(text).hand_weights() for text in RANGES]
    shoves: defaultdict[str, Floats] = defaultdict(lambda: np.zeros(len(RANGES)))
    reasons, losses = [], []
    for one in decisions(SEARCHED, 300, seed=1):
        lost = one.chance * np.array([one.loss(hands) for hands in ranges])
        if len(one.line) == 1:
            shoves[rule.shove_row(one.table)] += lost
        else:
            scored = rule.reasons_to_call(one.table, one.tournament, one.line[0])
            reasons.append([why in scored for why in rule.POINTS])
            losses.append(lost)

    def loss(points: tuple[int, ...]) -> float:
        rows = (np.array(reasons) @ points).clip(1, len(rule.CALLS)) - 1
        return float(np.take_along_axis(np.array(losses), rows[:, None], axis=1).sum())

    print({row: RANGES[lost.argmin()] for row, lost in shoves.items()})
    best = min(product(range(-1, 3), repeat=len(rule.POINTS)), key=loss)
    print(dict(zip(rule.POINTS, best, strict=True)))


def measure() -> None:
    rows = [
        (
            "tables",
            "move",
            "spots",
            "rule",
            "worst",
            "chip charts",
            "rule, adapted to",
            "chip charts, adapted to",
        )
    ]
    for name, formats, tables in (("3 to 6 seats", SEARCHED, 48), ("9 seats, 36 paid", LARGE, 4)):
        found: defaultdict[str, list[tuple[float, ...]]] = defaultdict(list)
        for one in decisions(formats, tables, seed=2):
            if one.chance > 0.01:
                plays = one.printed, solve_shove(one.shover).turns[one.line].hands
                lost = (*map(one.loss, plays), *map(one.loss_to_adapting, plays))
                found["call" if one.line[1:] else "push"].append((one.chance, *lost))
        for move, spots in found.items():
            chances, *losses = np.array(spots).T
            first, *rest = (f"{np.average(lost, weights=chances):.3f}" for lost in losses)
            rows.append((name, move, str(len(spots)), first, f"{losses[0].max():.2f}", *rest))
    print_table(rows)


if __name__ == "__main__":
    if "--search" in sys.argv:
        search()
    measure()
