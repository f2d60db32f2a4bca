"""The solver's own instructions, and what it costs a command."""

import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from potwise.engine.postflop import kernels, lanes, solve, solver
from potwise.engine.postflop.lanes import equal, larger, load, smaller, splat, store, transpose
from tests.support.dense_game import subgame

CALC = [sys.executable, "-X", "importtime", "-m", "potwise", "calc"]
TURN = ["postflop", "board=KdTd3s2h", "pot=100", "stack=50", "hero_range=KQ,TT", "villain=AK,QJ"]


def test_lanes_do_what_numpy_does():
    @lanes.kernel
    def run(source, picks, target):
        one, other = load(source, 0), load(source, 1)
        store(target, 0, (one + other) * splat(3) / (one - other + splat(0.5)))
        store(target, 1, larger(one, other) - smaller(one, other) + equal(one, other))
        transpose(target, 2, source, 3, picks, 1)

    random = np.random.default_rng(0)
    source, target = random.integers(0, 4, (40, 16)).astype("f"), np.zeros((18, 16), "f")
    picks = random.integers(0, 37, 17).astype(np.uint16)
    run(source, picks, target)
    one, other = source[:2]
    assert target[0].tolist() == ((one + other) * 3 / (one - other + 0.5)).tolist()
    assert target[1].tolist() == (abs(one - other) + (one == other)).tolist()
    assert target[2:].tolist() == source[3 + picks[1:]].T.tolist()


def test_kernels_count_no_references():
    """With no counts, numba cannot allocate."""
    assert kernels.play.targetoptions["_nrt"] is False
    with pytest.raises(Exception, match="NRT"):
        lanes.subroutine(lambda: np.zeros(3)).compile(())


def test_only_a_command_that_solves_imports_numba(monkeypatch, tmp_path):
    monkeypatch.setenv("POTWISE_SOLVES", str(tmp_path))

    def imports_numba(*arguments):
        run = subprocess.run([*CALC, *arguments], capture_output=True, text=True, check=True)
        return " numba\n" in run.stderr

    assert not imports_numba("pot-odds", "pot=67", "bet=50")
    assert [imports_numba(*TURN), imports_numba(*TURN)] == [True, False]


def test_cached_code_is_loaded_without_the_compilers_libraries(monkeypatch):
    monkeypatch.setenv("POTWISE_SOLVES", "")
    _, warm = (
        subprocess.run([*CALC, *TURN], capture_output=True, text=True, check=True) for _ in range(2)
    )
    assert " numba\n" in warm.stderr
    assert " numba.np.arraymath\n" not in warm.stderr


def test_a_long_solve_shows_its_progress(monkeypatch):
    said = []
    monkeypatch.setenv("POTWISE_SOLVES", "")
    monkeypatch.setattr(solver, "notice", said.append)
    monkeypatch.setattr(solver, "_NOTICE_SECONDS", -1)
    solve(subgame("Kd Td 3s 4h", "AKs, QQ, 76s", "AKo, TT, 65s"), 2e-4)
    assert said[-1].startswith("Solving KdTd3s4h: round ")
    assert said[-1].endswith("of the pot; the aim is 0.02%")


@pytest.mark.skipif(os.name == "nt", reason="needs a terminal and signals")
def test_ctrl_c_stops_a_long_solve():
    import pty

    solve(subgame("Kd Td 3s 4h", "AA", "QQ"))  # compiles it
    ours, theirs = pty.openpty()
    fields = ["board=KdTd3s", "pot=100", "stack=900", "hero_range=top 9%", "villain=top 9%"]
    command = [sys.executable, "-m", "potwise", "calc", "postflop", *fields, "bets=pot"]
    with subprocess.Popen([*command, "accuracy=0.001%"], stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"Solving KdTd3s" not in shown:
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    os.close(ours)
