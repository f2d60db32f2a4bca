"""The kind `hand-type`."""

from tests.support.spots import question


def test_a_plan_by_seat_says_when_it_holds():
    asked = question("hand-type", "decision", hero="44", seat="HJ")
    assert "others have entered" in asked.scene.story
    assert "First in, raise" in asked.assumption
