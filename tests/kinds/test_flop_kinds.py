"""What holds for every kind about flops."""

import pytest

from potwise.course.syllabus import solve_one
from tests.support.spots import LOOSE, TIGHT, askable


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("flop-texture", "texture=paired monotone"), "no flop is 'paired monotone'"),
        (("flop-texture", "texture=rainbo"), "Did you mean 'rainbow'?"),
        (("flop-texture", "texture=,"), "texture"),
        (("flop-hit", "range=AK", "dead=As"), "dead cards need a board"),
        (("flop-hit", "range=AsKs", "board=As7d2c"), "leave no combo"),
        (("flop-hit", "range=AK", "ask=holding"), "two cards"),
        (("flop-advantage", "hero=AA", "villain=KK", "board=AsAdAh"), "'AA' has no hand"),
        (("flop-chart", "hero=AA", "villain=KK", "subset=4"), "5 to 200"),
    ],
)
def test_bad_fields_are_refused(potwise, arguments, message):
    run = potwise("calc", *arguments)
    assert run.code == 2
    assert message in run.err


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("flop-hit", {"range": "AA"}),
        ("flop-hit", {"range": "AA:0.001, 72o", "board": "AsAd2c"}),
        ("flop-hit", {"range": "random", "board": "AsKsQsJsTs"}),
        ("flop-advantage", {"hero": TIGHT, "villain": LOOSE}),
        ("flop-advantage", {"hero": "AsKs", "villain": LOOSE, "board": "7h7d7c2s"}),
        ("flop-texture", {"texture": "2-high trips"}),
    ],
)
def test_every_ask_works_at_the_edges(kind, fields):
    spot = solve_one(kind, fields)[0].cases[0].spot
    asks = askable(spot)
    assert all(asked.answer.text for ask in asks for asked in spot.questions(ask))
