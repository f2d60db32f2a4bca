"""Writes the solves that ship: the flops and turns of the course's hands. `make solves` runs it."""

from unittest import mock

import numpy as np

from potwise.course.syllabus import outline_course
from potwise.engine.choices import stock_hands
from potwise.engine.choices.situation import Situation
from potwise.engine.choices.solved_hand import SolvedHand
from potwise.engine.postflop import Solution, solving
from potwise.engine.postflop.stored_solves import SHIPPED, packed
from potwise.engine.streets import Street
from potwise.resources import shipped
from potwise.spec.whole_hand_profiles import shipped_style

_DROPPED_BITS = 13  # of 23


def solution_of(flop):
    """A flop of the stock, with the usual sizes."""
    situation = Situation.at(flop.table.next_street(), (), flop.board, shipped_style())
    return SolvedHand(situation, shipped_style()).street.solution


def coarse(found):
    """With three figures to each number, which packs to under half the size."""

    def rounded(table):
        bits = table.astype(np.float32).view(np.uint32) + np.uint32(1 << _DROPPED_BITS - 1)
        return (bits >> _DROPPED_BITS << _DROPPED_BITS).view(np.float32)

    return found._replace(reach=(*map(rounded, found.reach),), worth=(*map(rounded, found.worth),))


def solves_of(scenario_file):
    """By key, a file's flops and turns. A drill's whole stock counts, whichever flops it draws."""
    solves, stock = {}, stock_hands.stock_flops

    def as_shipped(request, found):
        if request.game.street is not Street.RIVER:
            solves[request.key] = packed(found := coarse(found))
        return Solution(request, found)

    with (
        mock.patch.object(solving, "Solution", as_shipped),
        mock.patch.object(stock_hands, "stock_flops", wraps=stock) as stocked,
    ):
        course = outline_course(scenario_file)
        for solved in course.scenarios:
            if solved.scenario.kind == "hand":
                solved.records()
        for flop in {flop for call in stocked.call_args_list for flop in stock(*call.args)}:
            solution_of(flop)
    return solves


if __name__ == "__main__":
    solves = solves_of(shipped("scenarios.yaml"))
    SHIPPED.mkdir(exist_ok=True)
    for stale in [path for path in SHIPPED.iterdir() if path.name not in solves]:
        stale.unlink()
    for key, content in solves.items():
        (SHIPPED / key).write_bytes(content)
    print(f"{len(solves)} solves, {sum(map(len, solves.values())) / 1e6:.1f} MB")
