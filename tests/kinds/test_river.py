"""`river`, against reference values and the closed forms."""

import json
from pathlib import Path

import pytest

from potwise import InputError, solve
from potwise.course.syllabus import load_course, solve_one
from potwise.kinds.bet_size import adapting
from potwise.kinds.postflop.dealt_games import dealt_games

REFERENCE = json.loads((Path(__file__).parents[1] / "reference/rivers.json").read_bytes())
POLAR = {"board": "Kd8c7h3s2d", "pot": 100, "stack": 100, "bets": "pot", "raises": False}
BETTOR, CALLER = (
    POLAR | {"hero_range": "AA, 44", "villain": "QQ"},
    POLAR | {"hero_range": "QQ", "villain": "AA, 44"},
)


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: case["name"])
def test_reference_rivers(case):
    values, (low, high) = solve(**case["scenario"]), case["bounds"]
    gap = 2 * values["exploitability"] + 1e-4
    assert values["exploitability"] <= 0.001 * case["scenario"]["pot"]
    assert low - gap <= values["value"] <= high + gap


def test_a_polarised_pot_bet_is_a_third_bluffs_and_is_called_half_the_time():
    values = solve("river", **BETTOR, hero="AsAh")
    assert values["bluffs"] == pytest.approx(1 / 3, abs=0.01)
    assert values["options"] == pytest.approx({"check": 100, "bet 100": 150}, abs=1)
    facing = solve("river", **CALLER, hero="QsQh", line="I check, villain bets pot")
    assert facing["defend"] == pytest.approx(0.5, abs=0.01)
    assert facing["strategy"] == pytest.approx({"fold": 0.5, "call": 0.5}, abs=0.01)


def test_a_mixed_hand_has_several_right_answers():
    fields = CALLER | {"hero": "QsQh", "line": "villain bets 100"}
    answer = solve_one("river", fields)[0].cases[0].spot.questions("decision")[0].answer
    assert (answer.accepts("fold"), answer.accepts("call")) == (True, True)


def test_the_better_call_blocks_the_value():
    fields = POLAR | {"hero_range": "AQ, QJ", "villain": "AsAh, AsAc, 65s", "hero": "AsQh"}
    spot = solve_one("river", fields | {"line": "villain bets pot"})[0].cases[0].spot
    assert spot.questions("blocker")[0].answer.right.startswith("As")


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"villain": "KdKh"}, "blocks every hand"),
        ({"board": "Kd8c7h"}, "five cards"),
        ({"line": "I bet 500"}, "with only 100"),
        ({"line": "I check, villain checks"}, "betting is over"),
        ({"bets": "5%, 10%, 15%, 20%, 25%, 30%, 35%, 40%, 45%"}, "at most 8"),
        ({"bets": "50"}, "share of the pot"),
    ],
)
def test_what_cannot_be_solved_is_refused(fields, said):
    with pytest.raises(InputError, match=said):
        solve("river", **BETTOR | fields)


def test_a_drill_deals_hands_with_one_answer(write_spec):
    spec = write_spec("""
        deck: A
        scenarios: [{id: a, kind: river, variants: 10, position: last, drill: {facing: bet}}]
    """)
    values = [record["values"] for record in load_course(spec).scenarios[0].records()]
    assert sum(one["decision"] == "fold" for one in values) == 5
    assert all(max(one["strategy"].values()) >= 0.9 for one in values)


def test_the_stored_loss_of_a_bet_size_model():
    solved = adapting.solved_for_sizing(dealt_games(6, "measure"))
    lost = sum(adapting.loss_to_adapting("rational", one) for one in solved) / len(solved)
    assert lost == pytest.approx(adapting.LOSSES["rational"], rel=0.6)


def test_solved_implied_odds_follow_the_closed_form():
    """With as many misses as it likes, a pot bet with the nuts is called half the time."""
    fields = {
        "hero": "AdQd",
        "hero_range": "AdQd, 98s, 86s",
        "villain": "KcKs",
        "board": "Kd7d2c4h",
    }
    values = solve("implied-odds", **fields, pot=50, bet=25, behind=100, implied="solved")
    assert values["equity"] == pytest.approx(7 / 44)
    assert 30 < values["implied"] <= 51
    assert values["ev"] == pytest.approx(7 / 44 * (100 + values["implied"]) - 25)
