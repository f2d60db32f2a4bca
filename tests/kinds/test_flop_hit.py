"""The kind `flop-hit`."""

from math import comb

import pytest

from potwise import solve
from tests.support.spots import question


def test_hits_over_all_flops_match_counting():
    assert solve("flop-hit", range="77")["set"] == pytest.approx(1 - comb(48, 3) / comb(50, 3))
    suited = solve("flop-hit", range="AhKh")
    assert suited["flush_draw"] == pytest.approx(comb(11, 2) * 39 / comb(50, 3))
    straights, flushes = 4**3 - 1, comb(11, 3)
    missed = comb(44, 3) - straights - flushes
    assert suited["pair"] == pytest.approx(1 - missed / comb(50, 3))


def test_hits_on_a_board_match_counting():
    # Left: 3 KK, 6 QQ, 9 AK, 4 QJs (open-ended, one with a flush draw), 3 A2s (one too), 3 A8s.
    values = solve("flop-hit", range="KK, QQ, AK, QJs, A2s, A8s", board="Kd Td 4s", dead="Ac")
    combos = {name: share * 28 for name, share in values.items()}
    assert combos == pytest.approx(
        {
            "pair": 18,
            "top_pair": 12,
            "two_pair": 3,
            "set": 3,
            "flush_draw": 3,
            "straight_draw": 4,
            "gutshot": 0,
            "nothing": 4,
        }
    )


def test_the_counting_steps_give_the_estimate():
    asked = question("flop-hit", "top_pair", range="22+, AK", board="Kd7c2s")
    assert [step.result for step in asked.steps] == ["27", "about 80", "34%"]
    assert (asked.answer.exact, asked.answer.estimate) == pytest.approx((27 / 81, 0.34))


def test_two_cards_on_a_board_are_named():
    asked = question("flop-hit", "holding", range="9h8h", board="Jh7c5d")
    assert (asked.answer.right, asked.remark) == (
        "no pair, strong draw",
        "No pair, double gutshot.",
    )


def test_the_front_says_that_the_boards_pair_does_not_count():
    asked = question("flop-hit", "holding", range="Ts9s", board="9d2s2h")
    assert asked.answer.right == "top pair or overpair"
    assert "on the board is nobody's" in asked.scene.story
