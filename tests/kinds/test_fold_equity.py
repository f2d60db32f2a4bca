"""The kind `fold-equity`."""

import itertools

from tests.support.spots import every_card, spot_of


def test_cards_at_the_edges_of_a_bluff():
    for bet, equity, fold in itertools.product(
        (0.01, 50, 1e6), (0, 0.49, 0.5, 0.9, 1), (0, 0.4, 1)
    ):
        spot = spot_of("fold-equity", pot=100, bet=bet, equity=equity, fold=fold)
        every_card(spot)
        gain = fold * 100 + (1 - fold) * (equity * (100 + 2 * bet) - bet) - equity * 100
        assert spot.values_json()["decision"] == ("bet" if gain > 1e-9 else "check")


def test_a_semi_bluff_is_compared_with_a_check():
    spot = spot_of("fold-equity", pot=100, bet=100, equity=0.35, fold=0.2)
    for question in (
        spot.questions("required_fold")[0],
        spot.questions("ev")[0],
    ):  # 100f + 5(1 − f) = 35
        assert "A check makes $35, and beating that takes 32% folds" in question.remark
    assert spot.row().columns["To beat a check"] == "32%"
