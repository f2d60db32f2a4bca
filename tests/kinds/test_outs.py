"""The kind `outs`."""

from potwise.engine.cards import cards_text
from tests.support.spots import DRAW, VILLAIN, question


def test_an_out_that_can_still_lose_is_shown_as_tainted():
    (figure,) = question("outs", "outs", **DRAW).figures
    shown = {label.split()[0]: cards_text(cards) for label, cards in figure.rows}
    assert shown == {"Clean": "AdQd", "Tainted": "9d8d6d5d4d3d2d"}  # AdQd beats a lower flush


def test_an_out_is_clean_only_if_nothing_beats_it_and_blocked_combos_are_not_shown():
    asked = question("outs", "outs", hero="Jd7d", board="KdTd3s2h", villain=VILLAIN)
    rows = {label.split()[0]: cards_text(cards) for label, cards in asked.figures[0].rows}
    assert rows["Clean"] == "AdQd"  # each takes away the ace-high flush
    shown = asked.scene.holdings[-1].text
    assert "AdQd" in shown
    assert "Jd" not in shown
