"""The kind `flop-advantage`."""

from itertools import combinations

import pytest
import treys

from potwise import solve
from potwise.course.syllabus import load_course
from potwise.engine.cards import DECK, cards_text, parse_cards
from tests.support.spots import LOOSE, TIGHT


def test_advantage_matches_a_showdown_by_treys():
    judge, board = treys.Evaluator(), parse_cards("7h6h5c")
    villains = [parse_cards(text) for text in ("9s8s", "KcKd", "QcJd", "AsKs")]

    def score(cards):
        return judge.evaluate([treys.Card.new(cards_text([card])) for card in cards], [])

    hero, shares = parse_cards("AsAd"), []
    for villain in villains[:3]:
        for runout in combinations(set(DECK) - {*board, *hero, *villain}, 2):
            mine, theirs = (score(hole + board + runout) for hole in (hero, villain))
            shares.append((mine < theirs) + (mine == theirs) / 2)
    villain = ", ".join(map(cards_text, villains))
    assert solve("flop-advantage", hero="AsAd", villain=villain, board="7h6h5c") == pytest.approx(
        {
            "equity": sum(shares) / len(shares),
            "equity_edge": "you",
            "strong_edge": "villain",
            "hero_top_pair": 1,
            "villain_top_pair": 2 / 3,
            "hero_two_pair": 0,
            "villain_two_pair": 1 / 3,
        }
    )


@pytest.mark.parametrize("board", ["", "Kd7c2s"])
def test_a_range_is_even_with_itself(board):
    values = solve("flop-advantage", hero=TIGHT, villain=TIGHT, **{"board": board} if board else {})
    assert values["equity"] == pytest.approx(0.5)
    assert values["equity_edge"] == values["strong_edge"] == "about even"


def test_a_drill_on_the_strongest_hands_keeps_clear_gaps(write_spec):
    spec = write_spec(f"""
        deck: Drill
        scenarios:
          - id: edges
            kind: flop-advantage
            hero: {TIGHT}
            villain: {LOOSE}
            ask: [strong_edge]
            variants: 12
            drill: {{board: {{deal: flop, subset: 95}}}}
    """)
    for case in load_course(spec).scenarios[0].cases:
        values = case.spot.values_json()
        gap = abs(values["hero_two_pair"] - values["villain_two_pair"])
        assert gap < 0.004 if values["strong_edge"] == "about even" else gap >= 0.02
