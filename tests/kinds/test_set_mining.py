"""The kind `set-mining`."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potwise import solve
from tests.support.spots import question


@given(st.integers(2, 30), st.integers(0, 60), st.integers(20, 100), st.integers(60, 100))
def test_set_mining_against_its_four_outcomes(call, extra, payoff, equity):
    fields = {"pot": call + extra, "call": call, "payoff": payoff, "equity": equity}
    hit, paid, wins = 2304 / 19600, payoff / 100, equity / 100

    def profit(stack):
        outcomes = [
            (1 - hit, -call),
            (hit * (1 - paid), call + extra),
            (hit * paid * wins, extra + stack),
            (hit * paid * (1 - wins), -stack),
        ]
        return sum(chance * chips for chance, chips in outcomes)

    values = solve("set-mining", **fields, stack=200)
    assert values["ev"] == pytest.approx(profit(200))
    needed = values["stack_needed"]
    assert profit(needed) == pytest.approx(0, abs=1e-9) if needed > call else profit(call) >= 0


def test_set_mining_never_works_out_a_clearly_wrong_decision():
    rng = random.Random(0)
    for _ in range(300):
        fields = {
            "pot": rng.choice([13, 25, 40, 60, 100]),
            "stack": rng.randrange(20, 800),
            "payoff": rng.choice([0.1, 0.3, 0.5, 0.9]),
        }
        answer = question("set-mining", "decision", call=10, **fields).answer
        assert answer.estimate in (None, answer.right) or answer.cost * fields["pot"] < 2, fields
    assert question("set-mining", "decision", pot=100, call=10, stack=100).answer.estimate == "call"
