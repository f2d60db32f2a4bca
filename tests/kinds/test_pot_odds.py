"""The kind `pot-odds`."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potwise import solve
from tests.support.spots import question

amounts = st.integers(1, 2000)


@given(amounts, amounts, amounts, st.integers(2, 100))
def test_a_call_against_chips_counted_one_by_one(pot, bet, stack, percent):
    at_stake = min(bet, stack)
    equity = Fraction(percent, 100)
    profit = equity * (pot + 2 * at_stake) - at_stake
    for price in ({"pot": pot, "bet": bet}, {"pot": pot + bet, "call": bet}):
        values = solve("pot-odds", **price, stack=stack, equity=percent)
        assert values["ev"] == pytest.approx(float(profit), abs=1e-9)
        assert values["decision"] == ("call" if profit > 0 else "fold")


def test_a_card_says_when_its_shortcut_misleads():
    # 56 into 40 needs 36.8%, and the nearest landmark says 38%.
    asked = question("pot-odds", "decision", pot=40, bet=56, equity="37.5%")
    assert asked.answer.right == "call"
    assert "wrong decision" in asked.warning
    assert not question("pot-odds", "decision", pot=40, bet=56, equity="45%").warning


def test_pot_odds_names_its_assumption_and_a_spot_that_breaks_it(potwise):
    spot = (
        "calc",
        "pot-odds",
        "hero=KhJh",
        "villain=TT+,AK,KQ",
        "board=Kd9s4c",
        "pot=30",
        "bet=20",
    )
    assert "no more betting" in potwise(*spot).out
    assert "is behind" not in potwise(*spot, "stack=20").out
    assert "$380 is behind" in potwise(*spot, "stack=400").out
    assert "$380 is behind" in potwise(*spot, "stack=400", "--json").err


def test_a_pot_with_two_villains_is_not_taken_for_one_bet():
    asked = question("pot-odds", "decision", hero="22", villain=["TT+", "AJ+"], pot=101.5, call=49)
    assert "$49 ÷ $150" in [step.working for step in asked.steps]
    values = solve("pot-odds", hero="22", villain=["TT+", "AJ+"], pot=101.5, call=49)
    assert asked.answer.cost == pytest.approx(abs(values["ev"]) / (101.5 - 2 * 49))


def test_a_huge_shove_is_priced_by_dividing_and_its_groups_are_named():
    asked = question("pot-odds", "decision", hero="TT", villain="22+, AT+", pot=53.5, call=47)
    equity, needed, _ = asked.steps
    assert (needed.working, needed.result) == ("$47 ÷ $100", "47%")
    assert equity.parts[0].action == "Crushed by JJ+"
    assert sum(float(part.result[:-1]) for part in equity.parts) == float(equity.result[:-1])
