"""Long work: its progress, its mistakes, and stopping it."""

from contextlib import closing
from multiprocessing.connection import wait

import pytest

from potwise.app.background import Tasks
from tests.support import long_work


@pytest.fixture
def tasks():
    with closing(Tasks(long_work.__name__)) as running:
        yield running


def ended(task):
    assert task.ended.wait(120)
    return task


def test_a_result_is_kept_for_its_key_and_the_worker_is_used_again(tasks):
    first = ended(tasks.need("a", 1, long_work.counting))
    assert (first.state, first.stage, first.share) == ("done", "Counting", 0.75)
    assert tasks.need("a", 1, long_work.refusing) is first
    assert ended(tasks.need("a", 2, long_work.counting)).result == first.result


def test_newer_work_stops_the_older_and_its_process(tasks):
    old = tasks.need("a", 1, long_work.endless)
    other = tasks.need("b", 1, long_work.endless)
    assert ended(tasks.need("a", 2, long_work.counting)).state == "done"
    assert wait([old.worker.process.sentinel], 120)
    assert (old.state, other.state) == ("stopped", "running")


def test_a_mistake_and_a_lost_worker_are_told_and_can_be_tried_again(tasks):
    assert ended(tasks.need("a", 1, long_work.refusing)).error == "no good. Try again."
    assert "ended early" in ended(tasks.need("a", 1, long_work.dying)).error
    assert ended(tasks.need("a", 1, long_work.counting)).state == "done"
