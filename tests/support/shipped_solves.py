"""Writes the solves that ship: every flop that the course can ask for. `make solves` runs it."""

from unittest import mock

from potwise.course.syllabus import load_course
from potwise.engine.choices import stock_hands
from potwise.engine.choices.situation import Situation
from potwise.engine.choices.solved_hand import SolvedHand
from potwise.engine.postflop import solving
from potwise.engine.postflop.stored_solves import SHIPPED, packed
from potwise.engine.streets import Street
from potwise.resources import shipped
from potwise.spec.whole_hand_profiles import shipped_style


def solution_of(flop):
    """A flop of the stock, with the usual sizes."""
    situation = Situation.at(flop.table.next_street(), (), flop.board, shipped_style())
    return SolvedHand(situation, shipped_style()).street.solution


def flops_of(scenario_file):
    """By key, what the solver finds. A drill's whole stock counts, whichever flops it draws."""
    stock = stock_hands.stock_flops
    with (
        mock.patch.object(solving, "Solution", wraps=solving.Solution) as solved,
        mock.patch.object(stock_hands, "stock_flops", wraps=stock) as stocked,
    ):
        load_course(scenario_file)
        for flop in {flop for call in stocked.call_args_list for flop in stock(*call.args)}:
            solution_of(flop)
    asked = (call.args for call in solved.call_args_list)
    return {one.key: packed(found) for one, found in asked if one.game.street is Street.FLOP}


if __name__ == "__main__":
    flops = flops_of(shipped("scenarios.yaml"))
    SHIPPED.mkdir(exist_ok=True)
    for stale in [path for path in SHIPPED.iterdir() if path.name not in flops]:
        stale.unlink()
    for key, content in flops.items():
        (SHIPPED / key).write_bytes(content)
    print(f"{len(flops)} flops, {sum(map(len, flops.values())) / 1e6:.1f} MB")
