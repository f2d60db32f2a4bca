"""The kind `open-size`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from potwise import solve
from potwise.engine.cards import COMBOS, cards_text
from tests.support.spots import SIZES, chips_won

combos = st.sampled_from(COMBOS)


@settings(max_examples=20)
@given(combos, st.sampled_from([("BTN", 0, 0.5), ("SB", 0.5, 0)]), st.sampled_from([0, 1]))
def test_each_opening_size_against_chips_counted_deal_by_deal(cards, place, antes):
    seat, posted, dead = place
    values = solve("open-size", hero=cards_text(cards), sizes=SIZES, seat=seat, antes=antes)
    profits = {
        size: chips_won(cards, calling, posted, 1, dead + antes, size)
        for size, calling in SIZES.items()
    }
    assert values["ev"] == pytest.approx(list(profits.values()))
    assert values["size"] == (max(profits, key=profits.get) if max(profits.values()) > 0 else None)
