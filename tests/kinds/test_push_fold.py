"""The kind `push-fold`."""

import json
import random
import re
from pathlib import Path

import pytest

from potwise.course.syllabus import solve_one
from potwise.engine.hand_matchups import width
from potwise.engine.prizes import Tournament
from potwise.engine.shoves import solve_shove
from potwise.engine.table import deal, positions
from potwise.kinds.push_fold import PushFold
from potwise.kinds.push_fold.bubble_rule import advice
from potwise.kinds.push_fold.stack_chart import StackChart
from potwise.practice.accepting import accepted

REFERENCE = Path(__file__).parents[1] / "reference/bubbles.json"


def test_calc_explains_a_push(potwise):
    run = potwise("calc", "push-fold", "stack=4bb", "hero=6h3h")
    assert (run.code, run.err) == (0, "")
    assert re.search(r"Push or fold\?\s+Fold", run.out)


def question(kind, ask, **fields):
    return solve_one(kind, fields)[0].cases[0].spot.questions(ask)[0]


def test_the_prompt_does_not_give_a_gap_away():
    plain, gap, always = (
        question("push-fold", "push_stacks", hero=h) for h in ("K2o", "63s", "AA")
    )
    assert plain.prompt == gap.prompt == always.prompt
    assert "2.3, and 5.1 to 7.1" in gap.warning
    assert not plain.warning


def spot(**fields):
    return solve_one("push-fold", fields)[0].cases[0].spot


BUBBLE = {"stacks": {"SB": 10, "BB": 40, "BTN": 8, "CO": 8}, "payouts": [50, 30, 20]}


def test_a_solved_stack_has_the_usual_slack():
    right = accepted(question("push-fold", "call_stacks", hero="K2o").answer)
    assert [stack in right for stack in (7.5, 8, 8.1, 8.4, 9)] == [False, True, True, True, False]


@pytest.mark.parametrize("case", json.loads(REFERENCE.read_text()))
def test_the_fields_of_a_hand_give_the_reference_bubbles(case):
    fields = {name: value for name, value in case["scenario"].items() if name != "kind"}
    values = spot(**fields).values_json()
    expected = case["small_blind_shoves"], case["big_blind_calls"]
    assert (values["push_share"], values["call_share"]) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(
    "same",
    [
        {"blinds": "100/200", "ante": 25, "stacks": {"SB": 2000, "BB": 8000, "others": 1600}},
        {"blinds": "100/200/25", "stacks": {"SB": "10bb", "BB": "40bb", "others": "8bb"}},
        {"blinds": "$1/$2", "ante": "12.5%", "stacks": {"SB": 20, "BB": 80, "others": 16}},
    ],
)
def test_chips_and_big_blinds_tell_one_spot(same):
    told = spot(**BUBBLE | same, table=4).result.ranges
    assert told.push_range == spot(**BUBBLE, ante=0.125).result.ranges.push_range


def test_players_left_stand_in_for_other_stacks():
    counted = spot(**BUBBLE, players_left=6, average_stack=21)
    assert counted.values_json() == spot(**BUBBLE, other_stacks=[30, 30]).values_json()


def test_spots_that_differ_never_share_a_front():
    changes = [
        {},
        {"payouts": [1, 1, 1]},
        {"other_stacks": [2]},
        {"other_stacks": [30]},
        {"bounties": {"BB": 5}},
        {"bounties": {"SB": 5}},
        {"ante": 0.1},
        {"big_blind_ante": 0.1},
        {"seat": "BTN"},
        {"stacks": BUBBLE["stacks"] | {"CO": 2}},
    ]
    fronts = [question("push-fold", "push_share", **BUBBLE | one).scene for one in changes]
    fronts += [question("push-fold", "push_share", stack=9, ante=one).scene for one in (0, 0.1)]
    assert len(set(map(repr, fronts))) == len(fronts)


def test_an_overcall_is_tighter_than_a_call():
    call, overcall = (
        spot(table=6, stack=10, seat="BB", preflop=line)
        for line in ("CO all-in", "CO all-in, BTN calls")
    )
    assert overcall.default_asks() == ("call_share",)
    assert overcall.result.ranges.call_share < call.result.ranges.call_share


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"payouts": [2, 1]}, "stacks: this field is missing"),
        ({"stacks": {"SB": 6000, "BB": 2000}}, "Add 'blinds'"),
        ({"stack": 10, "ante": "$1"}, "bb"),
        ({"stack": 10, "blinds": "1/2"}, "both given"),
        ({"stack": 10, "table": 3, "seat": "CO"}, "has no CO"),
        ({"stack": 10, "seat": "CO", "preflop": "BTN all-in"}, "CO has no push or call"),
        ({"stack": 10, "seat": "BB", "preflop": "CO raises to 2"}, "is not a seat that goes"),
        ({"stack": 9, "preflop": "HJ all-in, CO calls, BTN calls"}, "3 players are all-in"),
        ({"stacks": {"SB": 9, "BB": 0.5}}, "has no push or call"),
    ],
)
def test_what_cannot_be_solved_is_refused(potwise, fields, cause):
    run = potwise("calc", "push-fold", *(f"{name}={_typed(one)}" for name, one in fields.items()))
    assert run.code == 2
    assert cause in run.err


def _typed(value):
    return value if isinstance(value, str) else json.dumps(value)


def test_paper_has_a_chart_for_each_seat_or_for_mine():
    def titles(**more):
        one = spot(**BUBBLE, **more)
        return [panel.title.split(": ")[1].split()[:2] for panel in one.panels("T", [one], [])]

    assert titles() == [["CO", "pushes"], ["BTN", "pushes"], ["SB", "pushes"]]
    assert titles(seat="BTN") == [["BTN", "pushes"]]
    assert titles(seat="BB") == [["BB", "calls"]]


def test_the_printed_stacks_are_whole_big_blinds():
    grid = StackChart("call", 0).panel().figures[0]
    assert (grid.texts["K2o"], grid.texts["AA"]) == ("8", "20")
    assert all(text.isdigit() for text in grid.texts.values())


@pytest.mark.parametrize(
    ("fields", "ask", "results"),
    [
        ({"seat": "BB"}, "call", ["4", "55+, A7+, KT+", "fold"]),
        (
            {"seat": "BB", "stacks": {"SB": 8, "BB": 40, "BTN": 12, "CO": 12}},
            "call",
            ["5", "22+, A2+, K2+, QT+, JT", "call"],
        ),
        ({"seat": "BTN", "preflop": "CO all-in"}, "call", ["2", "88+, AQ+", "fold"]),
        ({"seat": "CO"}, "push", ["no", "55+, A7+, KT+", "fold"]),
        ({"seat": "BB", "payouts": [1, 1, 1]}, "call", []),
        ({"seat": "BB", "other_stacks": [9]}, "call", []),
    ],
)
def test_the_steps_follow_the_bubble_rule_where_it_applies(fields, ask, results):
    steps = question("push-fold", ask, **BUBBLE | fields, hero="Ah2d").steps
    assert [step.result for step in steps] == results


def test_the_bubble_rule_loses_far_less_than_playing_for_chips():
    dice, prizes, by_rule, for_chips = random.Random(7), Tournament((50, 30, 20)), 0, 0
    for _ in range(8):
        table = deal({seat: dice.randint(4, 15) for seat in positions(4)}, 0.5, 1).fold()
        turns = {("BTN",): table, ("BTN", "BB"): table.all_in().fold()}
        for line, turn in turns.items():
            profits = solve_shove(table, prizes).turns[line].profits
            best = width(profits.clip(0))
            by_rule += best - width(profits * advice(turn, prizes).hands.hand_weights())
            for_chips += best - width(profits * solve_shove(table).turns[line].hands)
    assert by_rule < for_chips / 2


@pytest.mark.parametrize(
    ("given", "prompt"),
    [
        ({}, "How wide does each player go?"),
        ({"lesson": "bubble-push"}, "Which hands do you push?"),
        ({"payouts": (2, 1)}, "Which hands do you call with?"),
    ],
)
def test_the_rule_card_goes_by_the_lesson_or_the_payouts(given, prompt):
    assert PushFold.rule(given).prompt == prompt
