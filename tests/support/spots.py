"""Spots, ranges and sums that the tests of several kinds share."""

import json
import re

from potwise import equity
from potwise.course.panels import panels_of
from potwise.course.syllabus import load_course, solve_one
from potwise.engine.cards import COMBOS, cards_text
from potwise.engine.notation import parse_range
from potwise.outputs.templating import macros

RANGES = ["top 10%", "22+, ATs+, ATo+", "AA, KK:0.5, AKs:0.25, 76s", "AhKh, AhQh, JsTs:0.4", "AsKs"]
SIZES = {2: "top 65%", 3: "top 60%", 4: "top 55%"}
DRAW = {"hero": "Jd7d", "villain": "AA,KK,TT,AdQd,AdJd,QdJd,AK,KQ,KJ,KT", "board": "KdTd3s2h"}
VILLAIN = "AA, KK, TT, AdQd, AdJd, QdJd, AK, KQ, KJ, KT"
TIGHT, LOOSE = "77+, AJs+, KQs, AQo+", "22-JJ, A2s-AQs, 54s-QJs, KJo+"


def askable(spot):
    """Every ask that this spot has an answer for."""
    values = spot.values_json()
    return [
        name for name, ask in spot.askable.items() if not ask.needs or values.get(name) is not None
    ]


def panels(write_spec, scenario):
    course = load_course(
        write_spec(json.dumps({"deck": "D", "scenarios": [{"id": "a", **scenario}]}))
    )
    return panels_of(course.scenarios[0])


def chips_won(cards, calling, mine, theirs, dead, size):
    """My result, next to a fold, of raising to `size`, with each of villain's deals played out."""
    weights = parse_range(calling).weights
    calls = sum(w for w, held in zip(weights, COMBOS, strict=True) if not set(held) & set(cards))
    share = equity([cards_text(cards), calling]).equities[0] if calls else 0
    showdown = share * (2 * size + dead) - size
    return (calls * showdown + (1225 - calls) * (theirs + dead)) / 1225 + mine


def spot_of(kind, **fields):
    return solve_one(kind, fields)[0].cases[0].spot


def every_card(spot):
    """Asks all that the spot can be asked, and checks what holds of any card."""
    json.dumps(spot.values_json(), allow_nan=False)
    for ask in askable(spot):
        (question,) = spot.questions(ask)
        html = str(macros("parts.html").answering(question))
        assert not re.search(r"\b(nan|inf|None)\b", html), html
        assert len(question.steps) <= (6 if ask.endswith("equity") else 4)
    assert spot.row()


def question(kind, ask, **fields):
    return spot_of(kind, **fields).questions(ask)[0]
