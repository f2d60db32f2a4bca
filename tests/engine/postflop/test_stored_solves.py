"""Solves are kept, and are the same wherever they are made."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from potwise.engine.postflop import FIRST, SAMPLED, Lock, solve, solver, stored_solves
from potwise.engine.postflop.request import VERSION, Request
from potwise.engine.store import SOLVES_VARIABLE
from tests.support.dense_game import subgame

ROOT = Path(__file__).parents[3]
TURN = subgame("Kd Td 3s 2h", "AKs, QQ:0.4, 76s", "AKo:0.3, TT, 65s")


@pytest.fixture(autouse=True)
def folder(own_folders, tmp_path, monkeypatch):
    monkeypatch.setenv(SOLVES_VARIABLE, str(tmp_path))
    stored_solves.forget()
    return tmp_path


@pytest.fixture
def solves(monkeypatch):
    """The requests that reach the solver."""
    asked, find = [], solver.find
    monkeypatch.setattr(solver, "find", lambda *given: asked.append(given[0]) or find(*given))
    return asked


def afresh(game=TURN, **options):
    stored_solves.forget()
    found = solve(game, **options)
    return found.value(FIRST), found.profits(()).tobytes()


def test_a_stored_solve_reads_as_it_was_made(solves):
    assert afresh() == afresh()
    assert len(solves) == 1


def test_whatever_changes_the_game_changes_the_key():
    def checks(board, node, acts):
        return solve(TURN).strategy(node.line).round()

    board, first, last = "Kd Td 3s 2h", "AKs, QQ:0.4, 76s", "AKo:0.3, TT, 65s"
    games = [
        subgame("Kd Td 3s 2d", first, last),
        subgame(board, last, first),
        subgame(board, f"{first}, 22:0.01", last),
        subgame(board, first, last, stack=301),
        subgame(board, first, last, bets=((0.75,), (0.76,))),
        subgame(board, first, last, raises=()),
    ]
    requests = [Request(game, 0.01, (), False) for game in (TURN, *games)]
    requests += [Request(TURN, 0.02, (), False), Request(TURN, 0.01, (), True)]
    requests += [Request(TURN, 0.01, [Lock(who, checks)], False) for who in (0, 1)]
    assert len({request.key for request in requests}) == len(requests)


@pytest.mark.parametrize("content", [b"", b"junk", stored_solves.packed])
def test_a_damaged_entry_is_solved_again(solves, content):
    clean, key = afresh(), solves[0].key
    if callable(content):  # whole, but cut short before it was sealed
        content = stored_solves.store().get(key)[:-9]
    stored_solves.store().put({key: content})
    assert [afresh(), afresh()] == [clean, clean]
    assert len(solves) == 2


def test_a_kill_in_the_middle_of_writing_loses_only_that_entry(solves):
    clean = afresh()
    script = """
import os, signal
from potwise.engine.postflop.stored_solves import store

class Fatal(dict):
    def items(self):
        yield "half", bytes(100_000)
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

store().put(Fatal(half=b""))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode
    assert (afresh(), len(solves), stored_solves.store().get("half")) == (clean, 1, None)


def digest():
    flop = subgame("Kd 7d 5s", "AKs, QQ:0.4, 76s", "AKo:0.3, 55, 65s", sample=SAMPLED)
    found = [solver.find(Request(game, 0.01, (), True), 1) for game in (TURN, flop)]
    tables = (table.tobytes() for one in found for table in (*one.reach, *one.worth))
    return hashlib.sha256(b"".join(tables)).hexdigest()[:16]


def test_the_version_goes_up_when_the_results_change():
    assert (VERSION, digest()) == (2, "c7fddcbbb83cd471")


def test_a_processor_without_wide_vectors_gives_the_same_bits():
    """The new code is compiled and cached too, in the user's folder as the package's is barred."""
    script = """
import sys, tempfile
from unittest import mock

def barred(*given, dir=None, opened=tempfile.TemporaryFile, **named):
    if "__pycache__" in str(dir):
        raise PermissionError(dir)
    return opened(*given, dir=dir, **named)

tempfile.TemporaryFile = barred
sys.stderr = mock.Mock(isatty=lambda: True, write=sys.stdout.write)
from tests.engine.postflop.test_stored_solves import digest
print(digest())
"""
    environment = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    first, again = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=environment, text=True, cwd=ROOT
        )
        for _ in range(2)
    )
    assert (first.count("Compiling the solver"), first.split()[-1]) == (1, digest())
    assert again == f"{digest()}\n"
