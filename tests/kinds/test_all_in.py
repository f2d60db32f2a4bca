import json
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from potwise import InputError, equity, solve
from potwise.course.panels import panels_of
from potwise.course.syllabus import load_course, solve_one
from potwise.engine.cards import COMBOS, cards_text, combos_of
from potwise.engine.equity import combo_equities
from potwise.engine.notation import parse_range
from potwise.engine.raising import Raise
from potwise.engine.ranges import ANY_TWO
from potwise.kinds.call_shove.widths import CALLING_SHARE
from potwise.lesson import shoving
from potwise.lesson.question import Choice
from tests.support.spots import askable

RANGES = ["top 10%", "22+, ATs+, ATo+", "AA, KK:0.5, AKs:0.25, 76s", "AhKh, AhQh, JsTs:0.4", "AsKs"]
SIZES = {2: "top 65%", 3: "top 60%", 4: "top 55%"}
combos = st.sampled_from(COMBOS)


def chips_won(cards, calling, mine, theirs, dead, size):
    """My result, next to a fold, of raising to `size`, with each of villain's deals played out."""
    weights = parse_range(calling).weights
    calls = sum(w for w, held in zip(weights, COMBOS, strict=True) if not set(held) & set(cards))
    share = equity([cards_text(cards), calling]).equities[0] if calls else 0
    showdown = share * (2 * size + dead) - size
    return (calls * showdown + (1225 - calls) * (theirs + dead)) / 1225 + mine


def panels(write_spec, scenario):
    course = load_course(
        write_spec(json.dumps({"deck": "D", "scenarios": [{"id": "a", **scenario}]}))
    )
    return panels_of(course.scenarios[0])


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


@settings(max_examples=20)
@given(combos, st.sampled_from([("BTN", 0, 0.5), ("SB", 0.5, 0)]), st.sampled_from([0, 1]))
def test_each_opening_size_against_chips_counted_deal_by_deal(cards, place, antes):
    seat, posted, dead = place
    values = solve("open-size", hero=cards_text(cards), sizes=SIZES, seat=seat, antes=antes)
    profits = {
        size: chips_won(cards, calling, posted, 1, dead + antes, size)
        for size, calling in SIZES.items()
    }
    assert values["ev"] == pytest.approx(list(profits.values()))
    assert values["size"] == (max(profits, key=profits.get) if max(profits.values()) > 0 else None)


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("call-shove", {"villain": "AA", "stack": 10}, "pot: there is no shove"),
        ("call-shove", {"villain": "AA", "pot": 10}, "bet: there is no bet"),
        ("call-shove", {"villain": "AA", "shove": 10, "pot": 3}, "both given"),
        ("call-shove", {"villain": "AA", "shove": 1}, "shove: with 1 big blinds"),
        ("call-shove", {"villain": "AA", "pot": 3, "bet": 9, "ante": 0.1}, "ante: an ante"),
        ("call-shove", {"villain": "AsKs", "hero": "AsQs", "shove": 9}, "villain: "),
        ("shove", {"villain": "AA", "stack": 1.5, "ante": 0.5}, "stack: with 1.5"),
        ("shove", {"stack": 10}, "villain: this field is missing"),
        ("push-fold", {}, "stack: this field is missing"),
        ("push-fold", {"stack": "$10"}, "stack: '$10' is not in big blinds"),
        ("push-fold", {"stack": "50%"}, "stack: '50%' is not in big blinds"),
        ("push-fold", {"stack": 0}, "stack: '0' is not possible"),
        ("push-fold", {"stack": 5000}, "stack: '5000' is not possible"),
        ("push-fold", {"stack": 10, "ante": -1}, "ante: "),
        ("push-fold", {"hero": "AK"}, "more than one starting hand"),
        ("open-size", {"hero": "AA", "sizes": [2, 3]}, "sizes: expected each size"),
        ("open-size", {"hero": "AA", "sizes": {1.5: "AA"}}, "less than the smallest raise"),
        ("open-size", {"hero": "AA", "sizes": {2: "AA", "2bb": "KK"}}, "given twice"),
        ("open-size", {"hero": "AA", "sizes": {2: "AZ"}}, "'AZ'"),
        ("hand-type", {"seat": "UTG"}, "type: there is no type"),
        ("hand-type", {"decision": "raise"}, "seat: this field is missing"),
        ("hand-type", {"hero": "88+"}, "not all of one type"),
        ("hand-type", {"type": "low pear"}, "Did you mean 'low-pair'"),
    ],
)
def test_mistakes_are_named(kind, fields, message):
    with pytest.raises(InputError, match=re.escape(message)):
        solve(kind, **fields)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("call-shove", {"shove": 12, "ante": 0.1, "villain": "top 20%", "hero": "KhQd"}),
        ("call-shove", {"odds": "9:1", "villain": "AsKs", "hero": "22+"}),
        ("call-shove", {"pot": 1, "bet": 1000, "villain": "AA:0.5"}),
        ("call-shove", {"pot": 1, "call": 5, "villain": "random"}),
        ("shove", {"stack": 15, "villain": "top 20%", "hero": "T9s"}),
        ("shove", {"stack": 1000, "villain": "AsKs", "hero": "AsAh"}),
        ("push-fold", {"stack": 0.3, "hero": "7c2d"}),
        ("push-fold", {"stack": 8.2, "hero": "43s"}),
        ("push-fold", {"stack": 50, "ante": 0.125, "hero": "AK"}),
        ("push-fold", {"hero": "AA", "ante": "10%"}),
        ("push-fold", {"hero": "53s"}),
        ("open-size", {"hero": "7c2d", "sizes": {5: "random"}, "seat": "small blind"}),
        ("open-size", {"hero": "AsAh", "sizes": {**SIZES, 2.5: "AsKs", 6: "QQ+"}, "antes": 1}),
        ("hand-type", {"type": "high cards", "seat": "UTG+1", "table": 9}),
        ("hand-type", {"type": "low pair", "seat": "late", "range": "55:0.5"}),
        ("hand-type", {"hero": "Kh9h", "seat": "BTN"}),
        ("hand-type", {"hero": "QQ"}),
        ("hand-type", {"decision": "fold", "seat": "BTN"}),
    ],
)
def test_every_ask_of_a_spot_gives_a_sound_question(kind, fields):
    solved = solve_one(kind, fields)[0]
    spot = solved.cases[0].spot
    assert json.loads(json.dumps(spot.values_json(), allow_nan=False)) == spot.values_json()
    asks = askable(spot)
    assert set(spot.default_asks()) <= set(asks)
    for question in (spot.rule({}), *(one for ask in asks for one in spot.questions(ask))):
        assert question.answer.text
        if isinstance(question.answer, Choice):
            assert question.answer.right in question.answer.options
    assert panels_of(solved)
    assert spot.row()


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


def test_the_rules_meet_their_aims():
    assert CALLING_SHARE.accuracy.mean_error < 0.02
    assert shoving.RAISE_PROFIT.accuracy.mean_error < 0.1


@pytest.mark.parametrize(("kind", "field"), [("call-shove", "shove"), ("shove", "stack")])
def test_a_grid_gives_each_hand_its_largest_stack(write_spec, kind, field):
    stacks, villains = [20, 4, 12, 8], ["top 10%", "top 40%"]
    table, *grids = panels(write_spec, {"kind": kind, "each": {"villain": villains, field: stacks}})
    assert [row[0] for row in table.figures[0].rows] == villains
    for villain, panel in zip(villains, grids, strict=True):
        for hand in ("AA", "44", "A7o", "KJs", "98s", "J4o", "32o"):
            results = {at: solve(kind, villain=villain, hero=hand, **{field: at}) for at in stacks}
            played = [at for at in stacks if results[at]["ev"] > 0]
            assert panel.figures[0].texts.get(hand) == (str(max(played)) if played else None)


def test_prices_with_different_pots_are_charted_by_the_equity_needed(write_spec):
    each = {"pot": [10, 30], "bet": [10, 20]}
    table, _ = panels(write_spec, {"kind": "call-shove", "villain": "top 20%", "each": each})
    assert table.figures[0].columns[1:] == ("20%", "28.6%", "33.3%", "40%")


def test_drills_mix_their_decisions(potwise, write_spec):
    spec = write_spec("""
        deck: Drills
        defaults: {call-shove: {variants: 10}, shove: {variants: 10}, push-fold: {variants: 10}}
        scenarios:
          - {id: a, kind: call-shove, villain: 30%, drill: {hero: {deal: 40%}, shove: [9, 15]}}
          - {id: b, kind: shove, villain: 40%, drill: {hero: {deal: any}, stack: {from: 9, to: 20}}}
          - {id: c, kind: push-fold, ask: [call], drill: {hero: {deal: any}, stack: [5, 10]}}
        """)
    records = potwise("answers", spec, "--json").json
    for name, value, expected in (
        ("a", "decision", ["call", "fold"]),
        ("b", "decision", ["fold", "shove"]),
        ("c", "call", [0, 1]),
    ):
        found = [record["values"][value] for record in records if record["scenario"] == name]
        assert sorted(found) == sorted(expected * 5)


@pytest.mark.usefixtures("printer")
def test_the_printed_charts_show_gaps_and_both_look_ups(potwise, write_spec, tmp_path):
    spec = write_spec("""
        deck: Charts
        scenarios:
          - {id: a, kind: push-fold, each: {stack: [5, 10]}}
          - {id: b, kind: hand-type, each: {type: [low pair, suited ace], seat: [early, late]}}
          - {id: c, kind: hand-type, each: {decision: [call, fold], seat: [early, late]}}
        """)
    assert potwise("build", spec, "--only", "sheet", "-o", tmp_path).code == 0
    pages = PdfReader(tmp_path / "charts-sheet.pdf").pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    for printed in ("63s up to 2.3, and 5.1 to 7.1 bb", "58% 37%", "call 99-44", "(33-22)"):
        assert printed in text


def test_calc_explains_a_push(potwise):
    run = potwise("calc", "push-fold", "stack=4bb", "hero=6h3h")
    assert (run.code, run.err) == (0, "")
    assert re.search(r"Push or fold\?\s+Fold", run.out)


def asked(kind, ask, **fields):
    return solve_one(kind, fields)[0].cases[0].spot.questions(ask)[0]


def test_the_prompt_does_not_give_a_gap_away():
    plain, gap, always = (asked("push-fold", "push_stacks", hero=h) for h in ("K2o", "63s", "AA"))
    assert plain.prompt == gap.prompt == always.prompt
    assert "2.3, and 5.1 to 7.1" in gap.warning
    assert not plain.warning


@pytest.mark.parametrize(("hero", "move"), [("AKo", "shove"), ("72o", "fold")])
def test_a_shove_starts_from_the_equity_shown_and_ends_in_a_move(hero, move):
    question = asked("shove", "decision", hero=hero, villain="top 50%", stack=15)
    assert question.steps[1].working.startswith(question.scene.facts[-1].value)
    assert question.steps[-1].result.endswith(move)


def test_a_plan_by_seat_says_when_it_holds():
    question = asked("hand-type", "decision", hero="44", seat="HJ")
    assert "others have entered" in question.scene.story
    assert "First in, raise" in question.assumption


def test_a_chart_can_be_villains():
    question = asked("range-chart", "range", player="villain", ranges={"All-in": "AQs+, AQo+"})
    assert (question.prompt, question.answer.text) == ("Which hands does villain play?", "AQ+")
