"""Short stacks in a `hand` shove and call by the prizes."""

import json
from pathlib import Path

import pytest

from potwise.course.syllabus import solve_one

BUBBLES = json.loads((Path(__file__).parents[1] / "reference/bubbles.json").read_text())
TABLE = {
    "blinds": "1/2",
    "table": 4,
    "stacks": {"CO": 24, "BTN": 14, "SB": 18, "BB": 26},
    "payouts": [50, 30, 20],
    "big_blind_ante": 2,
}


def spot(kind, **fields):
    return solve_one(kind, fields)[0].cases[0].spot


def bubble(case, **more):
    return spot(**case["scenario"], **more)


@pytest.mark.parametrize("case", BUBBLES)
def test_the_small_blind_shoves_as_the_reference_does(case):
    shoved = bubble(case).situation.villains["SB"].range
    assert shoved.share == pytest.approx(case["small_blind_shoves"], abs=0.02)


@pytest.mark.parametrize(("hero", "decision"), [("AA", "call"), ("KK", "fold"), ("AKs", "fold")])
def test_only_aces_call_in_the_reference_satellite(hero, decision):
    """The reference calls 0.5% of hands there, which is one pair."""
    assert bubble(BUBBLES[3], hero=hero).result.choices.decision == decision


@pytest.mark.parametrize("hero", ["QQ", "A9o", "T8s", "J3o"])
@pytest.mark.parametrize(
    ("line", "value"),
    [
        ({"seat": "CO"}, "push_ev"),
        ({"seat": "SB", "preflop": "CO all-in"}, "call_ev"),
        ({"seat": "BB", "preflop": "CO all-in, BTN calls"}, "call_ev"),
    ],
)
def test_a_hand_and_the_chart_give_one_profit(line, value, hero):
    *_, all_in = spot("hand", **TABLE, **line, hero=hero).result.choices.options.values()
    charted = spot("push-fold", **TABLE, **line, hero=hero).values_json()[value]
    assert all_in == pytest.approx(charted, abs=1e-9)
