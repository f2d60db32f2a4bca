"""What holds for every kind before the flop."""

import json
import re

import pytest
from pypdf import PdfReader

from potwise import InputError, solve
from potwise.course.panels import panels_of
from potwise.course.syllabus import solve_one
from potwise.kinds.call_shove.widths import CALLING_SHARE
from potwise.lesson import shoving
from potwise.lesson.question import Choice
from tests.support.spots import SIZES, askable, panels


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
