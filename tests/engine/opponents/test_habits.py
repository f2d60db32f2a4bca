"""A profile's words mean what they mean in a range."""

import numpy as np
import pytest

from potwise.engine.cards import combo_index, parse_cards
from potwise.engine.holdings import HOLDINGS, holds
from potwise.engine.opponents.grades import graded, grades, grades_on
from potwise.engine.opponents.habits import Holdings
from potwise.engine.ranges import live_combos
from potwise.engine.step_down import Draw, Rung
from potwise.engine.streets import Street

SAFE_BOARDS = ("Kd9d4c", "Jh8h7c2s", "Qs9s5d4c2h")


def chances(words, board, or_better=False):
    hands = graded(parse_cards(board), tuple(words))
    return Holdings.of(words, or_better).by_group(hands)[hands.groups]


@pytest.mark.parametrize("word", [*HOLDINGS, "second pair+", "underpair+", "top two pair+"])
@pytest.mark.parametrize("board", SAFE_BOARDS)
def test_a_habit_holds_the_combos_that_a_range_does(word, board):
    """But that the nuts count as any monster, and a combo draw as any draw."""
    cards = parse_cards(board)
    plain = live_combos(cards) & ~holds("nuts", cards) & ~holds("combo draw", cards)
    found, meant = chances({word: 1}, board) == 1, holds(word, cards)
    assert (found == meant)[plain].all()
    assert found[meant].all()


def test_the_narrower_holding_counts_and_a_better_hand_calls_too():
    found = chances({"bottom pair": 0.2, "second pair": 0.5}, "Kd9s4c", or_better=True)
    hands = ("3s3d", "4h2h", "6s6d", "9h2h", "QsQd", "KsKh")
    assert [found[combo_index(*parse_cards(hand))] for hand in hands] == pytest.approx(
        [0, 0.2, 0.2, 0.5, 0.5, 0.5]
    )


def test_a_hand_that_has_stepped_down_is_played_as_what_it_counts_as():
    found = chances({"top pair": 1, "weak pair": 0.25}, "Kh9h4h2h")
    assert found[combo_index(*parse_cards("Ks8s"))] == 0.25


@pytest.mark.parametrize("street", list(Street)[1:])
def test_grades_rise_with_the_rung(street):
    rungs, draws = grades(street)
    assert rungs[draws == Draw.NONE].tolist() == list(Rung)


def test_a_draw_lifts_a_hand():
    places = grades_on(parse_cards("Kd9d4c"))
    hands = ("7s2h", "QsJh", "7d2d", "QdJd", "KsKh")
    assert (np.diff([places[combo_index(*parse_cards(hand))] for hand in hands]) > 0).all()
