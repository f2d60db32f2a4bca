"""What the method loses, in % of the pot, on boards that it was not fitted to.

Name the parts to run: flop, turn, river, together. All four take about half an hour.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from measuring import print_table
from method_games import ONE_RAISE, OVERBETS, POTS, STACKS, Sitting, decisions, flops, following

from potwise.engine.method import METHOD, Method
from potwise.engine.postflop import FIRST, LAST, SAMPLED, Lock, RunoutSample, cost_of, solve
from potwise.engine.streets import Street

TARGETS = {Street.FLOP: (4, 0.6), Street.TURN: (4.5, 0.6), Street.RIVER: (6, 1.1)}


class Losses(NamedTuple):
    """In pots, as a mean of the two players."""

    adapting: float
    """With the street held to the method, to an opponent who adapts."""
    equilibrium: float
    """To the equilibrium, summed over the decisions."""
    decisions: float


@cache
def unseen(street: Street) -> list[Sitting]:
    if street is Street.FLOP:
        return list(flops(8, "measure", SAMPLED, ONE_RAISE))
    if street is Street.TURN:
        return following(unseen(Street.FLOP), 8, "unseen turns", ONE_RAISE)
    return following(unseen(Street.TURN), 2, "unseen rivers", ONE_RAISE)


def losses(method: Method, sitting: Sitting) -> Losses:
    game, policy, found = sitting.game, method.policy(sitting.aggressor, sitting.bets), np.zeros(3)
    for player in (FIRST, LAST):
        found[0] += cost_of(Lock(player, policy), game, sitting.accuracy) / game.wagers.pot
        for node, reach, lost in decisions(sitting.solved, player):
            made = policy(game.board, node, game.wagers.acts(node))
            found[1:] += (made * lost).sum(axis=0) @ reach, reach.sum()
    return Losses(*found / 2)


def wilder(sitting: Sitting) -> Sitting:
    """With an overbet too, and an all-in over a raise."""
    return sitting.offering(OVERBETS)


def together(sitting: Sitting) -> float:
    """With all three streets held, to a best response. The players' own values sum to the pot.

    It needs many rivers under each turn, or the best response would know which is coming.
    """
    wagers = replace(sitting.game.wagers, menus=(ONE_RAISE,))
    game = replace(sitting.game, wagers=wagers, sample=RunoutSample(13, 12))
    policy = METHOD.policy(sitting.aggressor, sitting.bets)
    locks = (Lock(who, policy, list(TARGETS)) for who in (FIRST, LAST))
    taken = sum(solve(game, 1, [lock]).best_value(1 - lock.player) for lock in locks)
    return (taken / wagers.pot - 1) / 2


def mean(amounts: Sequence[float], counts: Sequence[float] | None = None, places: int = 1) -> str:
    """In percent, for each of the `counts`, with its standard error."""
    tops, bottoms = 100 * np.array(amounts), np.array(counts or [1] * len(amounts))
    ratio = tops.sum() / bottoms.sum()
    error = (tops - ratio * bottoms).std(ddof=1) * len(tops) ** 0.5 / bottoms.sum()
    return f"{ratio:.{places}f} ± {error:.{places}f}"


def groups(sittings: Sequence[Sitting]) -> dict[str, list[int]]:
    kinds = {
        f"{pot_type}, {stack} bb": [
            place
            for place, one in enumerate(sittings)
            if one.pot_type == pot_type and one.stack == stack
        ]
        for pot_type, stack in product(POTS, STACKS)
    }
    return {**kinds, "all": list(range(len(sittings)))}


def report(street: Street, method: Method = METHOD) -> bool:
    found = [losses(method, one) for one in unseen(street)]
    parts = {name: [found[at] for at in places] for name, places in groups(unseen(street)).items()}
    parts["with overbets and re-raises"] = [
        losses(method, wilder(one)) for one in unseen(street)[: len(found) // 2]
    ]
    rows = [(str(street), "games", "to an opponent who adapts", "a decision, to the equilibrium")]
    for name, part in parts.items():
        adapting, lost, counts = zip(*part, strict=True)
        rows.append((name, str(len(part)), mean(adapting), mean(lost, counts, 2)))
    print_table(rows)
    whole = Losses(*np.mean(found, axis=0))
    most_adapting, most_lost = np.array(TARGETS[street]) / 100
    return whole.adapting <= most_adapting and whole.equilibrium <= most_lost * whole.decisions


def main() -> None:
    parts = sys.argv[1:] or [*map(str, TARGETS), "together"]
    missed = [str(street) for street in TARGETS if str(street) in parts and not report(street)]
    if "together" in parts:
        sittings = unseen(Street.FLOP)[: len(POTS) * len(STACKS)]
        found = [together(one) for one in sittings]
        print(f"All three streets held, on {len(found)} flops: {mean(found)}")
    if missed:
        sys.exit(f"Short of a target on the {' and '.join(missed)}.")


if __name__ == "__main__":
    main()
