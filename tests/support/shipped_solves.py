"""Writes the solves that ship: every flop that the course asks for. `make solves` runs it."""

from unittest import mock

from potwise.course.syllabus import load_course
from potwise.engine.postflop import solving
from potwise.engine.postflop.stored_solves import SHIPPED, packed
from potwise.engine.streets import Street
from potwise.resources import shipped


def flops_of(scenario_file):
    """By key, what the solver finds for each flop that a file needs."""
    with mock.patch.object(solving, "Solution", wraps=solving.Solution) as made:
        load_course(scenario_file)
    print({n: sum(len(p) for p in {c.args[0].key: packed(c.args[1]) for c in made.call_args_list if len(c.args[0].board) == n}.values()) for n in (3, 4)}, {n: len({c.args[0].key for c in made.call_args_list if len(c.args[0].board) == n}) for n in (3, 4, 5)})
    asked = (call.args for call in made.call_args_list)
    return {one.key: packed(found) for one, found in asked if one.game.street is Street.FLOP}


if __name__ == "__main__":
    flops = flops_of(shipped("scenarios.yaml"))
    SHIPPED.mkdir(exist_ok=True)
    for stale in (path for path in SHIPPED.iterdir() if path.name not in flops):
        stale.unlink()
    for key, content in flops.items():
        (SHIPPED / key).write_bytes(content)
    print(f"{len(flops)} flops, {sum(map(len, flops.values())) / 1e6:.1f} MB")
