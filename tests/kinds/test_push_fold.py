"""The kind `push-fold`."""

import re

from potwise.course.syllabus import solve_one


def test_calc_explains_a_push(potwise):
    run = potwise("calc", "push-fold", "stack=4bb", "hero=6h3h")
    assert (run.code, run.err) == (0, "")
    assert re.search(r"Push or fold\?\s+Fold", run.out)


def question(kind, ask, **fields):
    return solve_one(kind, fields)[0].cases[0].spot.questions(ask)[0]


def test_the_prompt_does_not_give_a_gap_away():
    plain, gap, always = (
        question("push-fold", "push_stacks", hero=h) for h in ("K2o", "63s", "AA")
    )
    assert plain.prompt == gap.prompt == always.prompt
    assert "2.3, and 5.1 to 7.1" in gap.warning
    assert not plain.warning
