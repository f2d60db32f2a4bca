"""The kind `equity`."""

import pytest

from tests.support.spots import question


def test_tens_against_the_all_in_range_fall_into_the_classic_groups():
    asked = question("equity", "equity", players=["TT", "22+, ATs+, ATo+"])
    assert [step.working.split(": ")[1] for step in asked.steps[:-1]] == [
        "20% × 20% equity",
        "40% × 55% equity",
        "40% × 80% equity",
    ]
    assert (asked.answer.estimate, asked.answer.exact_text) == (pytest.approx(0.58), "59.3%")
    assert [step.action.split(",")[0] for step in asked.steps[:-1]] == [
        "Crushed by JJ+",
        "Flipping with TT",
        "Crushing 99-22",
    ]
