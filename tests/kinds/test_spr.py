"""The kind `spr`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potwise import solve
from potwise.course.panels import panels_of
from potwise.course.syllabus import load_course
from tests.support.spots import question


@given(st.integers(1, 500), st.integers(1, 5000), st.integers(1, 3))
def test_equal_bets_end_exactly_all_in(pot, stack, streets):
    size = solve("spr", pot=pot, stack=stack, streets=streets)["bet_fraction"]
    for _ in range(streets):
        stack, pot = stack - size * pot, pot + 2 * size * pot
    assert stack == pytest.approx(0, abs=1e-6)


def test_no_rule_for_a_depth_that_it_does_not_fit():
    deep = question("spr", "bet_fraction", pot=10, stack=300, streets=2)
    assert (deep.answer.text, deep.steps) == ("341% pot", ())
    assert question("spr", "bet_fraction", pot=10, stack=40, streets=2).answer.estimate == 1


def test_a_list_shows_what_is_asked(write_spec):
    spec = write_spec("""
        deck: A
        scenarios: [{id: a, kind: spr, pot: 10, streets: 2, each: {stack: [40, 120]}, ask: bet}]
    """)
    (panel,) = panels_of(load_course(spec).scenarios[0])
    assert [row[1] for row in panel.figures[0].rows] == ["$10", "$20"]
