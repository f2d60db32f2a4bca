"""The kind `combos`."""

import pytest

from potwise import solve
from tests.support.spots import question


@pytest.mark.parametrize(
    ("hands", "board", "combos", "left"),
    [("AK", "", 16, 1326), ("KK", "Kd7s2c", 3, 1176), ("AK, KQs:0.5", "KdAs2c3c", 10.5, 1128)],
)
def test_combos(hands, board, combos, left):
    assert solve("combos", range=hands, board=board) == {"combos": combos, "share": combos / left}
    assert question("combos", "combos", range=hands, board=board).steps[-1].result == f"{combos:g}"
