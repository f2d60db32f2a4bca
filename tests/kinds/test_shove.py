"""The kind `shove`."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from potwise import solve
from potwise.engine.cards import COMBOS, cards_text, combos_of
from potwise.engine.notation import parse_range
from potwise.engine.raising import Raise
from potwise.lesson import shoving
from tests.support.spots import RANGES, chips_won, question

combos = st.sampled_from(COMBOS)


@settings(max_examples=40)
@given(combos, st.sampled_from(RANGES), st.integers(2, 60), st.sampled_from([0, 0.1, 0.5]))
def test_a_shove_against_chips_counted_deal_by_deal(cards, villain, stack, ante):
    values = solve("shove", hero=cards_text(cards), villain=villain, stack=stack, ante=ante)
    profit = chips_won(cards, villain, 0.5 + ante, 1 + ante, 0, stack)
    assert values["ev"] == pytest.approx(profit)
    assert values["decision"] == ("shove" if profit > 0 else "fold")
    assert parse_range(values["range"]).weights[COMBOS.index(cards)] == (profit > 0)


def test_a_range_shoves_for_the_mean_of_its_combos():
    villain = "AhKh, QQ+"
    each = [chips_won(COMBOS[combo], villain, 0.5, 1, 0, 30) for combo in combos_of("AQs")]
    assert solve("shove", hero="AQs", villain=villain, stack=30)["ev"] == pytest.approx(
        np.mean(each)
    )


@given(st.integers(2, 50), st.floats(0, 1), st.floats(0, 1))
def test_each_step_of_a_shove_follows_from_the_numbers_shown(stack, fold, share):
    estimate = shoving.raise_profit(Raise.all_in(stack), fold, share)

    def figures(text):
        plain = text.replace("− ", "-").replace("−", "-")
        return [float(n) / (100 if sign else 1) for n, sign in re.findall(r"(-?[\d.]+)(%?)", plain)]

    taken, called, weighed, total = (figures(f"{s.working} {s.result}") for s in estimate.steps)
    assert taken[0] * taken[1] == pytest.approx(taken[2], abs=0.026)
    assert called[0] * called[1] + called[2] == pytest.approx(called[3], abs=0.051)
    assert weighed[:2] == pytest.approx([called[3], 1 - taken[0]])
    assert weighed[0] * weighed[1] == pytest.approx(weighed[2], abs=0.026)
    assert total == pytest.approx([taken[2], weighed[2], estimate.value])
    assert estimate.value == pytest.approx(taken[2] + weighed[2])


@pytest.mark.parametrize(("hero", "move"), [("AKo", "shove"), ("72o", "fold")])
def test_a_shove_starts_from_the_equity_shown_and_ends_in_a_move(hero, move):
    asked = question("shove", "decision", hero=hero, villain="top 50%", stack=15)
    assert asked.steps[1].working.startswith(asked.scene.facts[-1].value)
    assert asked.steps[-1].result.endswith(move)
