"""The method on a `hand`'s card, what its front shows, and the counts of a range."""

import pytest

import potwise
from potwise.course.syllabus import solve_one
from potwise.engine.postflop import solver
from potwise.practice.accepting import accepted

CALLED = {"blinds": "1/2", "seat": "BB", "preflop": "BTN raises to 5, I call"}
STATION = CALLED | {"pool": "station"}
RIVER = {"blinds": "1/2", "seat": "BB", "pot": 100, "stacks": 100, "board": "Kd8c7h3s2d"}


def card(ask="decision", **fields):
    return solve_one("hand", fields)[0].cases[0].spot.questions(ask)[0]


def front(**fields):
    return dict(card("required_equity", **fields).scene.figures[0].lines)


def facing(value, **fields):
    """A pot-sized river bet from a range that bets all of itself."""
    villain = {"BTN": {"profile": "regular", "range": value}}
    return RIVER | {"river": "I check, BTN bets 100", "villains": villain} | fields


def test_it_solves_nothing_and_looks_at_no_range(monkeypatch):
    monkeypatch.setattr(solver, "find", None)
    fields = CALLED | {"hero": "Ks9s", "board": "Kd8c2h", "flop": "I check, BTN bets 9"}
    for more in ({}, {"played": "call"}, {"options": "all-in"}, {"villains": {"BTN": "KK, 88"}}):
        assert potwise.method(**fields | more) == {"call": 1.0}


def test_it_needs_my_cards():
    with pytest.raises(potwise.InputError, match="your cards"):
        potwise.method(**CALLED, board="Kd8c2h")


@pytest.mark.parametrize("hero", ["8s8d", "KsQs", "6s5s", "Jd3c"])
@pytest.mark.parametrize("river", ["I check, BTN bets 30", "I bet 30, BTN raises to 90", ""])
def test_its_choice_is_named_as_an_option(hero, river):
    fields = RIVER | {"hero": hero, "stacks": 300, "villains": {"BTN": "station"}}
    fields |= {"river": river} if river else {}
    assert potwise.method(**fields).keys() <= potwise.solve("hand", **fields)["options"].keys()


def test_before_the_flop_it_is_the_chart():
    opened = CALLED | {"preflop": "BTN raises to 5"}
    moves = [next(iter(potwise.method(**opened, hero=one))) for one in ("AsAd", "8s6s", "7s2d")]
    assert [move.split()[0] for move in moves] == ["raise", "call", "fold"]


def test_it_checks_to_the_raiser():
    assert potwise.method(**CALLED, hero="KsKc", board="Kd8c2h") == {"check": 1.0}


def test_a_profile_like_the_station_is_not_bluffed():
    line = {"blinds": "1/2", "seat": "BTN", "preflop": "I raise to 5, BB calls"}
    line |= {"board": "Kd8c2h", "flop": "BB checks", "pool": "station"}
    assert potwise.method(**line, hero="QdJd") == {"check": 1.0}
    assert potwise.method(**line, hero="AsKs") == {"bet 8": 1.0}


def test_against_a_maniac_a_strong_pair_raises_and_the_steps_say_why():
    fields = CALLED | {"board": "Kd8c2h", "flop": "I check, BTN bets 4", "pool": "maniac"}
    assert potwise.method(**fields, hero="KsQh") == {"raise 15": 1.0}  # 4, and 0.6 of 19
    assert (
        card(**fields, hero="KsQh").steps[-1].working
        == "raise a flop or turn bet with strong pairs or better"
    )


def test_a_range_is_on_the_front_only_if_asked_for_or_stated():
    fields = facing("AA, 65s", hero="QsQh")
    dealt = fields | {"villains": {"BTN": "station"}}
    assert "BTN has" not in front(**dealt)
    assert "combos" in front(**dealt, show_range=True)["BTN has"]
    assert "AA" in str(front(**fields))
    assert "AA" not in str(front(**fields, show_range=False))


def test_a_clear_count_overrules_the_table_and_says_so():
    question = card(**facing("AA, KK, 88", hero="KsQh"))  # 6 + 1 + 3 combos, and no bluff
    assert [step.result for step in question.steps] == ["10", "0", "0%", "fold"]
    assert question.answer.right == "fold"
    assert "the count overrules the table's call" in question.caution


def test_where_the_method_is_wrong_the_card_says_so_and_why():
    villain = {"BTN": {"profile": "station", "river": "KK, 88"}}
    fields = RIVER | {"seat": "BTN", "river": "BB checks", "villains": {"BB": villain["BTN"]}}
    question = card(**fields, hero="AsKs")
    assert (question.answer.right, question.steps) == ("check", ())
    assert "The method is wrong here: it says" in question.caution
    assert "You have 0%" in question.remark


def test_value_against_bluffs_is_marked_with_a_counts_slack():
    question = card("bluffs", **facing("AA, 65s", hero="QsQh"))  # 6 combos against 4
    assert question.answer.exact == pytest.approx(0.4)
    assert [step.result for step in question.steps] == ["6", "4", "40%"]
    assert [guess in accepted(question.answer) for guess in (0.33, 0.48, 0.7)] == [1, 1, 0]


def test_the_combos_that_hit_a_flop():
    villain = {"BTN": {"preflop": "AA, KK, QQ, AK, 76s"}}
    fields = CALLED | {"hero": "5s5c", "board": "Kd8c2h", "villains": villain}
    question = card("combos", **fields)
    assert question.answer.exact == 6 + 3 + 12
    assert [part.result for part in question.steps[-1].parts] == ["3", "6", "12"]


def test_what_a_bet_leaves():
    villain = {"BTN": {"preflop": "AA, KK, QQ, AK, 76s", "flop": "top pair+"}}
    fields = CALLED | {"hero": "5s5c", "board": "Kd8c2h", "flop": "I check, BTN bets 4"}
    question = card("left", **fields, villains=villain)
    assert question.answer.exact == 21
    assert "3 monster, 18 strong pair, 6 medium pair, 4 air" in question.scene.story


@pytest.mark.parametrize("hero", ["AsKs", "8s7s", "Qh3d"])
def test_how_often_the_method_bets_is_asked_and_its_steps_end_there(hero):
    fields = {"blinds": "1/2", "seat": "SB", "preflop": "I raise to 6, BB calls", "hero": hero}
    fields |= {"board": "Kd8c2h4s9d", "flop": "I bet 4, BB calls", "turn": "I bet 7, BB calls"}
    question, moves = card("bet_chance", **fields), potwise.method(**fields)
    bets = sum(chance for move, chance in moves.items() if move.startswith("bet"))
    assert question.answer.exact == pytest.approx(bets)
    assert question.steps[-1].result == f"{bets:.0%}"
    assert [bets + off in accepted(question.answer) for off in (0.05, 0.3)] == [True, False]


def test_a_holding_is_named():
    question = card("holding", **facing("AA", hero="KsQh"))
    assert (question.answer.right, len(question.answer.options)) == ("strong pair", 6)


def test_in_every_variant_of_the_course_the_steps_reach_the_headline(course):
    seen = 0
    for solved in course.scenarios:
        for case in solved.cases if solved.scenario.kind == "hand" else ():
            if "decision" not in case.asks:
                continue
            (question,) = case.spot.questions("decision")
            if question.answer.estimate is not None:
                assert question.steps[-1].result == question.answer.right
                seen += 1
            elif case.spot.board:
                assert not solved.scenario.drill
                assert "The method is wrong" in question.caution or len(question.steps) < 2
            if solved.scenario.drill and case.spot.board and "exception" not in question.caution:
                named = {one.name: one for one in case.spot.priced.options}
                choices = [named[name] for name in case.spot.taught_choices()]
                assert question.answer.right in map(case.spot.decision.words, choices)
                assert set(choices) <= set(case.spot.priced.right)
    assert seen > 200


def test_a_balanced_move_that_a_read_beats_is_said_to_need_no_read():
    line = {"preflop": "I raise to 5, BB calls", "flop": "x, b 8, c", "turn": "x"}
    asked = card(**STATION | line | {"seat": "BTN", "hero": "Ks2s", "board": "9s6d4cTd"})
    assert asked.answer.text.lower() == "check"
    assert asked.remark.endswith("Right only with no read: bet $20.")


def test_the_price_leaves_out_what_i_cannot_match():
    fields = {"blinds": "1/2", "seat": "BB", "stacks": {"BB": 20, "others": 50}}
    (step,) = card("required_equity", **fields, preflop="SB all-in").steps
    assert step.working == "$18 ÷ $40, without the $30 that you cannot match"


def test_the_price_by_icm_shows_what_is_risked_and_won():
    """Level stacks are worth 100 ÷ 3. A win leaves two thirds of the chips, and a loss nothing."""
    fields = {"blinds": "1/2", "seat": "BB", "table": 3, "stacks": 100_000, "payouts": [70, 30]}
    (step,) = card("required_equity", **fields, preflop="BTN all-in").steps
    assert step.working.startswith("by ICM you risk 33.3 to win 23.3: 33.3 ÷ 56.7;")
