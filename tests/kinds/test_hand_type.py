"""The kind `hand-type`."""

import pytest

from tests.support.spots import question


def test_a_plan_by_seat_says_when_it_holds():
    asked = question("hand-type", "decision", hero="44", seat="HJ")
    assert "others have entered" in asked.scene.story
    assert "First in, raise" in asked.assumption


@pytest.mark.parametrize(
    ("hero", "hopes"),
    [
        ("TT", ["set", "overpair"]),
        ("99", ["set", "overpair"]),
        ("KQs", ["top pair", "draw"]),
        ("76s", ["top pair", "draw"]),
        ("A5s", ["top pair", "draw"]),
    ],
)
def test_no_flop_that_a_hand_likes_is_a_wrong_hope(hero, hopes):
    answer = question("hand-type", "hopes_for", hero=hero).answer
    wrong = [option for option in answer.options if not answer.accepts(option)]
    assert len(wrong) == 2
    assert not [option for option in wrong for hope in hopes if hope in option]
