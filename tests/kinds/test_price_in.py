"""The kind `price-in`."""

import pytest

from tests.support.spots import every_card, spot_of


@pytest.mark.parametrize(("equity", "size"), [(0, 0), ("1/3", 1), (0.4, 2), (0.5, None), (1, None)])
def test_price_in(equity, size):
    spot = spot_of("price-in", villain_equity=equity, pot=80)
    assert spot.values_json() == pytest.approx(
        {"max_bet_fraction": size, "max_bet": size and 80 * size}
    )
    every_card(spot)
