"""What the cells of a two-way table hold."""

import pytest

from potwise.course.panels import panels_of
from potwise.course.syllabus import load_course

BLUFF = "kind: fold-equity, pot: 90, each: {bet: [1/3, pot], fold: [30%, 60%]}"
PROFITS = [("$6", "$42"), ("−$36", "$18")]  # folds × 90 − calls × bet


@pytest.fixture
def panel(write_spec):
    def of(fields):
        spec = f"deck: Tables\nscenarios:\n  - {{id: table, {fields}}}"
        (only,) = panels_of(load_course(write_spec(spec)).scenarios[0])
        return only

    return of


def cells(table):
    return [row[1:] for row in table.rows]


@pytest.mark.parametrize(
    ("ask", "heading", "expected"),
    [
        ("", "Profit of the bet", PROFITS),
        ("ask: [rule]", "Profit of the bet", PROFITS),
        ("ask: [ev, defend]", "Profit", PROFITS),
        ("ask: [defend]", "Defend", [("75%", "75%"), ("50%", "50%")]),
        ("ask: [rule, required_fold, ev]", "Folds needed", [("25%", "25%"), ("50%", "50%")]),
        ("ask: [decision]", "Decision", [("bet", "bet"), ("check", "bet")]),
    ],
)
def test_cells_show_the_first_thing_asked(panel, ask, heading, expected):
    (table,) = panel(f"{BLUFF}, {ask}").figures
    assert table.across == f"{heading}, by villain folds"
    assert cells(table) == expected


def test_the_rule_is_the_one_for_what_is_asked(panel):
    assert panel(f"{BLUFF}, ask: [defend]").rule.endswith("? MDF = pot ÷ (pot + bet)")
    assert panel(f"{BLUFF}, ask: [ev]").rule.endswith(f"? {panel(BLUFF).rule}")


def test_each_table_of_a_third_field_has_its_own_answers(panel):
    each = "{pot: [100, 200], bet: [50, 100], equity: [10%, 40%]}"
    small, large = panel(f"kind: pot-odds, each: {each}, ask: [pot_odds]").figures
    assert cells(small) == [("3 to 1",) * 2, ("2 to 1",) * 2]
    assert cells(large) == [("5 to 1",) * 2, ("3 to 1",) * 2]


@pytest.mark.parametrize(
    ("fields", "ask"),
    [
        (
            "kind: open-size, sizes: {2: top 60%, 3: top 40%}, "
            "each: {hero: [AA, 72o], seat: [BTN, SB]}",
            "ev",
        ),
        (
            "kind: bet-size, pot: 100, stack: 300, "
            "each: {equity: [20%, 70%], max_fold: [30%, 60%]}",
            "bet_fraction",
        ),
    ],
)
def test_the_usual_cells_stay_where_one_answer_would_say_less(panel, fields, ask):
    assert panel(f"{fields}, ask: [{ask}]") == panel(fields)
