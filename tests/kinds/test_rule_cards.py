"""What the rule cards before the flop advise is what a whole hand is graded by."""

import re

import pytest

import potwise
from potwise.course.syllabus import solve_one
from potwise.kinds import KINDS


def rule(lesson, kind="range-chart"):
    return KINDS[kind].rule({"lesson": lesson})


def table(lesson, kind="range-chart"):
    rows = rule(lesson, kind).figures[0].rows
    return {first.replace("\xa0", " "): rest for first, *rest in rows}


def number(text):
    return float(re.match(r"[\d.]+", text)[0])


def right(seat, hero, preflop=None, **fields):
    return potwise.solve("hand", blinds="50/100", seat=seat, hero=hero, preflop=preflop, **fields)


def test_later_seats_play_more_hands():
    shares = [number(share) for (share,) in table("position").values()]
    assert shares == sorted(set(shares))
    assert 15 <= shares[0] <= 18
    assert 40 <= shares[-1] <= 46  # as in published six-max charts


@pytest.mark.parametrize(
    ("row", "seat", "preflop", "unit"),
    [
        ("Open", "BTN", None, 100),
        ("Open from the small blind", "SB", None, 100),
        ("Raise two limpers", "BTN", "UTG limps, HJ limps", 100),
        ("3-bet in position", "BTN", "CO raises to 250", 250),
        ("3-bet out of position", "BB", "BTN raises to 250", 250),
        ("Out of position, over a caller", "BB", "CO raises to 250, BTN calls", 250),
        ("4-bet in position", "BTN", "I raise to 250, BB raises to 1000", 1000),
    ],
)
def test_a_size_on_the_card_is_a_right_answer(row, seat, preflop, unit):
    (size,) = table("sizes")[row]
    raises = [one.split()[-1] for one in right(seat, "AsAd", preflop)["right"] if "raise" in one]
    assert pytest.approx(number(size) * unit, rel=0.05) in map(float, raises)


def test_a_larger_open_has_a_worse_price_and_fewer_calls():
    rows = table("large-opens")
    for size, (needed, _) in rows.items():
        assert needed == f"{(number(size) - 1) / (2 * number(size) + 0.5):.0%}"
    played = [number(share) for _, share in rows.values()]
    assert played == sorted(set(played), reverse=True)


def test_an_ante_adds_to_the_pot_and_the_price():
    rows = table("antes")
    assert [*map(number, rows["Pot to win"])] == [1.5, 2.5]
    assert rows["Big blind's call needs"] == [f"{1 / 4.5:.0%}", f"{1 / 5.5:.0%}"]
    without, with_ante = map(number, rows["Button opens"])
    assert with_ante > without


def test_against_a_4_bet_the_later_the_opener_the_wider_the_shove():
    hands = {seat: text for seat, (text,) in table("4-bets").items()}
    combos = [potwise.solve("combos", range=text)["combos"] for text in hands.values()]
    assert combos == sorted(set(combos))
    line = "CO raises to 250, I raise to 750, CO raises to 1875"
    moves = [right("BTN", hero, line)["decision"] for hero in ("QsQd", "TsTd", "As3s")]
    assert (hands["CO"], moves) == ("QQ+, AK", ["raise", "call", "fold"])


def test_only_kings_and_aces_are_ahead_of_a_4_bet_without_bluffs():
    equity = {one: potwise.equity([one, "QQ+, AK"]).equities[0] for one in ("KK", "QQ", "AKs")}
    assert equity["KK"] > 0.5 > max(equity["QQ"], equity["AKs"])


@pytest.mark.parametrize(
    ("row", "seat", "preflop"), [(0, "BTN", None), (1, "SB", "BTN raises to 4")]
)
def test_the_shove_gives_way_to_a_raise_where_the_card_says(row, seat, preflop):
    deepest = number(list(table("short-stacks"))[row].removeprefix("up to "))
    for stack, is_a_shove in (deepest, True), (deepest + 1, False):
        fields = {"blinds": "1/2", "big_blind_ante": 2, "stacks": 2 * stack, "preflop": preflop}
        hand, _ = solve_one("hand", fields | {"seat": seat, "hero": "AsJd"})
        (question,) = hand.cases[0].spot.questions("decision")
        assert (question.answer.right == "all-in") == is_a_shove


def test_each_type_of_player_strays_as_its_name_says():
    figures = {name: [*map(number, row)] for name, row in table("types", "profile").items()}
    plays, folds, bluffs = ({name: row[at] for name, row in figures.items()} for at in range(3))
    assert min(plays, key=plays.get) == max(folds, key=folds.get) == "Nit"
    assert min(folds, key=folds.get) == "Station"
    assert max(bluffs, key=bluffs.get) == "Maniac"
