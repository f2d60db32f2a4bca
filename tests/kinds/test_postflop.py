"""`postflop`, against an outside solver's values and against exact equity."""

import json
from pathlib import Path

import pytest

from potwise import InputError, equity, solve
from potwise.course.syllabus import load_course, solve_one
from potwise.engine.postflop import solver, stored_solves

REFERENCE = json.loads((Path(__file__).parents[1] / "reference/postflop.json").read_bytes())
TURN = {
    "board": "Kd Td 3s 2h",
    "pot": 100,
    "stack": 400,
    "hero_range": "KQ, KJ, AT, QJs, TT",
    "villain": "AK, KK, 33, QJ, AdJd",
    "bets": {"turn": ["1/3", "3/4"], "river": ["3/4"]},
    "raises": "3x",
}
FLOP = TURN | {"board": "Kd Td 3s", "bets": "3/4", "runouts": "sampled"}
FACING = {"hero": "KhJh", "line": "I check, villain bets 60"}


def spot(fields, kind="postflop"):
    return solve_one(kind, fields)[0].cases[0].spot


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: case["name"])
def test_reference_turns_and_flops(case):
    values, (low, high) = solve(**case["scenario"]), case["bounds"]
    assert 0 < values["exploitability"] <= 0.001 * case["scenario"]["pot"]
    gap = 2 * values["exploitability"]
    assert low - gap <= values["value"] <= high + gap


def test_a_river_is_the_five_card_case():
    fields = TURN | FACING | {"board": "Kd Td 3s 2h 7c", "bets": "1/3, pot", "raises": "yes"}
    assert solve("postflop", **fields) == solve("river", **fields)


@pytest.mark.parametrize("board", ["Kd Td 3s", "Kd Td 3s 2h", "Kd Td 3s 2h 7c"])
@pytest.mark.parametrize(("rake", "taken"), [({}, 0), ({"rake": "5%", "rake_cap": 3}, 3)])
def test_with_no_betting_the_value_is_the_equity(board, rake, taken):
    share = equity([TURN["hero_range"], TURN["villain"]], board).equities[0]
    values = solve("postflop", **TURN | rake | {"board": board, "bets": []})
    assert values["value"] == pytest.approx(share * (100 - taken), abs=1e-3)


def test_both_positions_share_the_pot():
    swapped = {"hero_range": TURN["villain"], "villain": TURN["hero_range"], "position": "last"}
    assert solve("postflop", **TURN)["value"] + solve("postflop", **TURN | swapped)[
        "value"
    ] == pytest.approx(100)


@pytest.mark.parametrize(
    ("raises", "offered"),
    [
        ("no", []),
        ("yes", ["raise 400"]),
        ("3x", ["raise 180"]),
        ("2.5X, all-in", ["raise 150", "raise 400"]),
        (["50%", "pot"], ["raise 170", "raise 280"]),
        ({"Turn": "no", "river": "3x"}, []),
    ],
)
def test_raises(raises, offered):
    fields = TURN | FACING | {"raises": raises}
    values = solve("postflop", **fields)
    assert list(values["options"]) == ["fold", "call", *offered]
    assert solve("postflop", **spot(fields).inputs()) == values


def test_of_choices_that_are_level_the_commonest_is_the_answer():
    values = solve("postflop", **TURN | FACING | {"line": "I check, villain bets 3/4"})
    assert max(values["options"].values()) < 1
    assert values["strategy"][values["decision"]] > 0.5


def test_a_hand_outside_my_range_gets_an_answer():
    values = solve("postflop", **TURN | {"hero": "KhKc", "line": "I check, villain all-in"})
    assert (values["decision"], values["strategy"]) == ("call", {"fold": 0, "call": 1})


@pytest.mark.parametrize("ask", ["decision", "value", "defend"])
def test_a_sampled_card_says_so(ask):
    (question,) = spot(FLOP | FACING).questions(ask)
    assert "sample of turns and rivers" in question.scene.story
    assert (
        "Flop: bets of ¾ pot, raises to 3×. Later: bets of ¾ pot, no raises."
        in question.scene.story
    )
    assert question.figures[-1].caption == "Your range"
    assert "sample" not in spot(TURN | FACING).questions(ask)[0].assumption


def test_other_words_suits_and_stakes_solve_nothing_again(monkeypatch):
    first = solve("postflop", **TURN | FACING)
    stored_solves.forget()
    monkeypatch.setattr(solver, "find", lambda *_: pytest.fail("solved again"))
    again = solve(
        "postflop",
        board="2s 3d Tc Kc",
        pot="$10",
        stack="4x",
        hero_range="TT, QJs, AT, KJ+",
        villain="AcJc, QJ, 33, KK, AK",
        bets={"river": "75%", "turn": "0.75, 1/3"},
        raises="3x",
        hero="KsJs",
        line="x, villain bets 60%",
    )
    assert [10 * one for one in again["options"].values()] == pytest.approx(
        [*first["options"].values()]
    )


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"board": "Kd Td"}, "board"),
        ({"bets": {"flop": "1/2"}}, "the flop is over"),
        ({"bets": {"trun": "1/2"}}, "Did you mean 'turn'"),
        ({"bets": "0,5"}, "above 0"),
        ({"raises": "3"}, "not a size of raise"),
        ({"raises": "1.5x"}, "twice the bet"),
        ({"runouts": "some"}, "sampled"),
        ({"street": "turn"}, "what a drill deals"),
        (
            FLOP | {"runouts": "all", "bets": "1/3, 2/3, pot", "stack": 2000, "villain": "random"},
            r"needs [\d.]+ GB",
        ),
    ],
)
def test_what_cannot_be_solved_is_refused(fields, said):
    with pytest.raises(InputError, match=said):
        solve("postflop", **TURN | fields)


@pytest.mark.parametrize("unused", [{"runouts": "sampled"}, {"rake_cap": 3}])
def test_a_field_with_no_effect_is_named(unused):
    with pytest.warns(UserWarning, match=f"{min(unused)}.*no effect"):
        solve("postflop", **TURN | unused)


def test_a_drill_deals_turns_with_one_answer(write_spec):
    spec = write_spec("""
        deck: A
        scenarios: [{id: a, kind: postflop, variants: 4, position: last, drill: {facing: bet}}]
    """)
    records = load_course(spec).scenarios[0].records()
    assert [len(one["inputs"]["board"].replace(" ", "")) for one in records] == [8] * 4
    assert all(max(one["values"]["strategy"].values()) >= 0.9 for one in records)


RIVER = TURN | {"board": "Kd Td 3s 2h 7c", "bets": "50%, 100%, all-in"}


@pytest.mark.parametrize(
    "typed",
    [
        {"bets": "50% 100% all-in"},
        {"bets": "50%/100%/all-in"},
        {"bets": "1/2 and pot; jam"},
        {"bets": "1/2 / 1x pot / shove"},
        {"position": "second"},
        {"line": "OOP checks"},
    ],
)
def test_fields_as_players_write_them(typed):
    plain = RIVER | {"position": "last"}
    assert spot(plain | typed).game.wagers == spot(plain).game.wagers


def test_figures_that_may_be_misread_are_questioned():
    with pytest.raises(InputError, match=r"Write 1\.5 or 1, 5"):
        solve("postflop", **RIVER | {"bets": "1,5"})
    with pytest.warns(UserWarning, match="read as 10% of the pot"):
        solve("postflop", **RIVER, accuracy=0.1)
