import re
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potwise.engine.streets import DRAWING_STREETS
from potwise.kinds.implied_odds import implied
from potwise.lesson import hitting, price
from potwise.lesson.range_equity import RANGE_EQUITY


def test_the_landmarks_are_the_known_ones():
    assert [round(100 * share) for share in price.LANDMARKS.values()] == [
        *(13, 17, 20, 25, 29, 30, 33, 38, 40, 43)
    ]


@given(st.integers(10, 1000), st.integers(1, 5000))
def test_equity_needed_is_within_two_points_for_any_bet(pot, bet):
    estimate = price.equity_needed(pot + bet, bet)
    assert estimate.value == pytest.approx(bet / (pot + 2 * bet), abs=0.02)
    assert len(estimate.steps) <= 4
    assert float(estimate.steps[-1].result.rstrip("%")) == pytest.approx(100 * estimate.value)


def test_the_reported_error_of_the_rule_of_four():
    taught = [4, 8, 12, 16, 20, 24, 28, 31, 35, 39, 42, 45, 48, 51, 54, 57, 60, 63, 66, 69, 70]
    errors = [abs(rule - 100 * (1 - comb(47 - n, 2) / 1081)) for n, rule in enumerate(taught, 1)]
    accuracy = hitting.TWO_CARDS.accuracy
    assert 100 * accuracy.worst_error == pytest.approx(max(errors))
    assert 100 * accuracy.mean_error == pytest.approx(sum(errors) / 21)


def test_the_rules_meet_their_aims():
    for rule in (price.EQUITY_NEEDED, hitting.ONE_CARD, hitting.TWO_CARDS):
        assert rule.accuracy.worst_error <= 0.02
    assert RANGE_EQUITY.accuracy.mean_error <= 0.02


@given(st.integers(2, 40), st.integers(2, 40), st.integers(2, 15))
def test_each_step_follows_from_the_numbers_shown(pot, bet, outs):
    one_in = implied.one_in_by_outs(outs, 46)
    _, times, minus = implied.to_win_later((10 * pot, 10 * bet), 10 * bet, one_in).steps

    def numbers(text):
        return [float(number.replace(",", "")) for number in re.findall(r"[\d,.]+", text)]

    (n, call), (calls, *final_pot) = numbers(times.working), numbers(minus.working)
    assert [n * call] == pytest.approx(numbers(times.result))
    assert final_pot == [10 * pot, 10 * bet, 10 * bet]
    assert [max(0, calls - sum(final_pot))] == numbers(minus.result)


def test_the_command_reports_every_rule(potwise):
    rules = {rule["name"]: rule for rule in potwise("shortcuts", "--json").json}
    # At 20 outs on the flop the rule says 69%, against 1 − 27 × 26 / (47 × 46).
    assert rules["two-cards"]["worst_error"] == pytest.approx(0.69 - (1 - 27 * 26 / (47 * 46)))
    assert 0 < rules["equity-needed"]["flip_rate"] < 0.03
    printed = potwise("shortcuts").out
    assert all(rule["rule"] in printed for rule in rules.values())


@pytest.mark.parametrize("street", DRAWING_STREETS)
def test_no_count_of_outs_gives_a_chance_above_one(street):
    assert all(0 <= hitting.by_river(outs, street).value <= 1 for outs in range(47))
