import pytest
from hypothesis import given
from hypothesis import strategies as st

from potwise.lesson.measures import NUMBER, ODDS, PERCENT, POTS, chips
from potwise.lesson.question import Number
from potwise.practice.accepting import accepted, written
from potwise.practice.typed_answers import read_number
from tests.support.spots import question

DOLLARS = chips("$")
VALUES = {
    PERCENT: st.floats(1e-6, 0.9999),
    POTS: st.floats(0.01, 20),
    ODDS: st.floats(0.1, 5000),
    NUMBER: st.floats(0, 1326),
    DOLLARS: st.floats(-1e5, 1e5),
    chips("bb"): st.floats(-200, 200),
}


@st.composite
def numbers(draw):
    measure = draw(st.sampled_from(list(VALUES)))
    return Number("Answer", measure, draw(VALUES[measure]), draw(st.none() | VALUES[measure]))


@pytest.mark.parametrize(
    ("number", "right", "wrong"),
    [
        (Number("Half pot", PERCENT, 1 / 4, 0.25), [0.24, 0.26], [0.23, 0.27]),
        (Number("Two thirds pot", PERCENT, 2 / 7, 0.29), [0.28, 0.29], [0.25, 0.3]),
        (Number("Rule of four", PERCENT, 0.5412, 0.6), [0.54, 0.57, 0.6], [0.52, 0.61]),
        (Number("Aces", PERCENT, 1 / 221), [0.0045, 0.005], [0, 0.003, 0.01]),
        (Number("Drawing dead", PERCENT, 0), [0], [0.001]),
        (Number("Sampled", PERCENT, 0.5, stderr=0.01), [0.48, 0.52], [0.47]),
        (Number("Outs", NUMBER, 9), [9], [8, 8.9, 10]),
        (Number("Combos", NUMBER, 264), [264], [263, 265]),
        (Number("A sum", DOLLARS, 22.5), [22, 22.5, 23], [21.5, 24]),
        (Number("A loss", DOLLARS, -20.4, -18), [-21, -20, -18], [20, -17, -23]),
        (Number("Pot odds", ODDS, 3, 3), [2.9, 3.1], [2.5, 3.5]),
    ],
    ids=lambda value: getattr(value, "label", ""),
)
def test_known_intervals(number, right, wrong):
    interval = accepted(number)
    assert [value for value in right + wrong if value in interval] == right


@given(numbers())
def test_it_holds_the_exact_value_and_a_near_shortcut_as_they_are_and_as_they_are_shown(number):
    interval, measure = accepted(number), number.measure
    for value in {number.exact, None if number.is_far_off else number.estimate} - {None}:
        assert value in interval
        assert read_number(measure.text(value), number) in interval
        assert read_number(measure.exact_text(value), number) in interval


@given(numbers())
def test_it_is_otherwise_tight(number):
    interval = accepted(number)
    taught = {number.exact, number.estimate} - {None}
    rounding = {"percent": 0.011, "pots": 0.006, "chips": 0.51}.get(number.measure.name, 0.06)
    slack = rounding + (0 if number.measure == PERCENT else 0.08 * abs(number.exact))
    assert min(taught) - slack <= interval.low <= interval.high <= max(taught) + slack


@given(numbers())
def test_the_ends_are_written_in_full(number):
    interval = accepted(number)
    for end in (interval.low, interval.high):
        assert read_number(written(number.measure, end), number) == pytest.approx(end, abs=1e-9)


def test_marking_takes_what_is_taught_and_no_far_shortcut():
    assert 0.8 in accepted(question("equity", "equity", players=["AA", "KK"]).answer)
    nuts = question("bet-size", "bet", pot=100, stack=100, equity=1, max_fold=0.9)
    assert (50 in accepted(nuts.answer), 100 in accepted(nuts.answer), nuts.steps) == (
        True,
        False,
        (),
    )
