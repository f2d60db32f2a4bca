"""The kind `call-shove`."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from potwise import solve
from potwise.engine.cards import COMBOS
from potwise.engine.equity import combo_equities
from potwise.engine.notation import parse_range
from potwise.engine.ranges import ANY_TWO
from tests.support.spots import RANGES, panels

combos = st.sampled_from(COMBOS)


@pytest.mark.parametrize(("villain", "combos"), [("top 10%", 68), ("top 20%", 126)])
@pytest.mark.parametrize(
    "price",
    [
        {"pot": 21, "call": 19},
        {"pot": 2, "bet": 19},
        {"pot": 2, "bet": 99, "stack": 19},
        {"shove": 20},
    ],
)
def test_the_known_calling_ranges(villain, combos, price):
    values = solve("call-shove", villain=villain, **price)
    assert values["combos"] == parse_range(values["range"]).combos == combos
    assert values["share"] == combos / 1326
    assert values["required_equity"] == 19 / 40


@settings(max_examples=25)
@given(st.sampled_from(RANGES), st.integers(1, 100), st.integers(1, 300))
def test_a_combo_calls_when_its_own_equity_beats_the_price(villain, pot, bet):
    equities = combo_equities(ANY_TWO, parse_range(villain))
    calling = parse_range(solve("call-shove", pot=pot, bet=bet, villain=villain)["range"])
    assert np.array_equal(calling.weights, equities * (pot + 2 * bet) - bet > 1e-9)


def test_a_call_that_only_breaks_even_folds():
    assert solve("call-shove", odds="1:1", villain="KK")["range"] == "AA"


def test_known_cards_leave_the_share():
    values = solve("call-shove", odds="100:1", villain="AsKs")
    assert (values["combos"], values["share"]) == (1225, 1)


def test_the_worked_call_with_tens():
    values = solve("call-shove", pot=53.5, call=47, villain="22+, ATs+, ATo+", hero="TT")
    assert [round(100 * values[name], 1) for name in ("required_equity", "equity")] == [46.8, 59.3]
    assert values["decision"] == "call"


def test_an_ante_improves_the_price():
    values = solve("call-shove", shove=10, ante="1/8", villain="top 30%")
    assert values["required_equity"] == pytest.approx(8.875 / 20)


def test_prices_with_different_pots_are_charted_by_the_equity_needed(write_spec):
    each = {"pot": [10, 30], "bet": [10, 20]}
    table, _ = panels(write_spec, {"kind": "call-shove", "villain": "top 20%", "each": each})
    assert table.figures[0].columns[1:] == ("20%", "28.6%", "33.3%", "40%")
