"""The kind `pot-tracking`."""

import pytest

from potwise import InputError, solve
from tests.support.spots import question


@pytest.mark.parametrize(
    ("fields", "pot", "call", "needed"),
    [
        ({"seat": "SB", "preflop": "UTG limps, MP limps, BTN limps"}, 9, 1, 1 / 10),
        ({"seat": "BB", "preflop": "UTG limps; CO raises to $10; button calls"}, 25, 8, 8 / 33),
        (
            {"seat": "BB", "antes": 2, "preflop": "BTN opens to 2.5bb, SB 3-bets to 3x"},
            24,
            13,
            13 / 37,
        ),
        ({"seat": "CO", "preflop": "UTG raises pot"}, 10, 7, 7 / 17),
        ({"seat": "BB", "preflop": "BTN limps"}, 5, 0, None),
        ({"seat": "BB", "stack": 20, "preflop": "CO all-in 50, BTN calls"}, 103, 18, 18 / 61),
        ({"seat": "BB", "preflop": "CO raises to 30, BTN all-in for 8"}, 41, 28, 28 / 69),
        (
            {
                "seat": "BTN",
                "preflop": "UTG straddles 4, I raise to 12, BB calls, UTG calls",
                "flop": ["BB checks", "UTG bets 20", "I call"],
                "turn": "UTG checks, I bet 1/2 pot, UTG check-raises to 1,200",
            },
            77 + 39 + 1200,
            1161,
            1161 / 2477,
        ),
    ],
)
def test_pot_tracking_against_sums_by_hand(fields, pot, call, needed):
    values = solve("pot-tracking", blinds="1/2", **fields)
    assert (values["pot"], values["call"], values["required_equity"]) == (pot, call, needed)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"preflop": "CO raises to 10, BTN checks"}, "cannot check"),
        ({"preflop": "CO raises to 10, BTN raises to 8"}, "no more than 10"),
        ({"preflop": "CO raises"}, "needs an amount"),
        ({"preflop": "Bob dances"}, "cannot read the action"),
        ({"preflop": "CO raises to 10, BTN calls 7"}, "the bet is 10"),
        ({"preflop": "CO raises to 10", "flop": "CO bets 5"}, "nobody called"),
        ({"preflop": "CO raises to 10, BTN calls", "flop": "CO bets 5"}, "you are out"),
        ({"preflop": "CO raises to 10, I call", "flop": "BTN bets 5"}, "BTN is out"),
    ],
)
def test_a_line_that_cannot_happen(fields, cause):
    with pytest.raises(InputError, match=cause):
        solve("pot-tracking", blinds="1/2", seat="BB", **fields)


def test_a_seat_can_be_named_as_in_a_line_of_action():
    line = {"blinds": "1/2", "preflop": "hijack raises to 6"}
    assert solve("pot-tracking", seat="big blind", **line)["call"] == 4
    assert solve("hand-type", hero="AA", seat="hijack")["decision"] == "raise"


def test_a_sign_in_the_blinds_sets_the_unit():
    asked = question("pot-tracking", "pot", blinds="€1/€2", seat="BB", preflop="CO raises to 6")
    assert asked.answer.text == "€9"


def test_a_check_raise_that_is_called_needs_no_bet():
    hand = {"blinds": "1/2", "seat": "BTN", "preflop": "I raise to 5, BB calls"}
    called = solve("pot-tracking", **hand, flop="BB check-raises to 30, I call", turn="BB bets 40")
    assert called["pot"] == 11 + 2 * 30 + 40
    with pytest.raises(InputError, match="Add who bet and how much"):
        solve("pot-tracking", **hand, flop="BB check-raises to 30")
