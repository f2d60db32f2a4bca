"""Holdings on their ladder, and on dangerous boards."""

import random

import pytest
from treys import Card, Evaluator

from potwise.engine.cards import COMBOS, DECK, cards_text, combo_index, parse_cards
from potwise.engine.step_down import Draw, Rung, as_named, dangers, stepped_down


def standing(read, hand, board):
    found, combo = read(parse_cards(board)), combo_index(*parse_cards(hand))
    return Rung(found.rungs[combo]).name.lower(), Draw(found.draws[combo]).name.lower()


@pytest.mark.parametrize(
    ("hand", "board", "named", "counts_as"),
    [
        ("AsKd", "Kh9s4c", "good_kicker", "good_kicker"),
        ("QsQd", "Kh9s4c", "second_pair", "second_pair"),
        ("Ks9d", "Kh9h4h", "two_pair", "overpair"),
        ("AsKd", "Kh9h4h", "good_kicker", "top_pair"),
        ("9s9d", "Kh9h4h2h", "set", "top_pair"),
        ("AsKd", "Kh9h4h2h", "good_kicker", "second_pair"),
        ("Jh3d", "Kh9h4h2h", "flush", "good_kicker"),
        ("Ah3d", "Kh9h7h2h", "flush", "flush"),
        ("5s2d", "9h8s7c6d", "straight", "top_pair"),
        ("Ts2d", "9h8s7c6d", "straight", "straight"),
        ("7d6d", "4dJd9h4c9d", "flush", "top_pair"),
        ("As2d", "Jd9h4c9d4s", "ace_high", "weak_pair"),
    ],
)
def test_what_a_hand_counts_as(hand, board, named, counts_as):
    assert standing(as_named, hand, board)[0] == named
    assert standing(stepped_down, hand, board)[0] == counts_as


@pytest.mark.parametrize(
    ("hand", "counts_as"),
    [
        ("Ah3d", "flush"),
        ("Qh3d", "flush"),
        ("Jh3d", "flush"),
        ("5h3d", "gutshot"),
        ("QsJd", "none"),
    ],
)
def test_only_the_best_draws_count_on_three_of_a_suit(hand, counts_as):
    assert standing(stepped_down, hand, "Kh9h2h")[1] == counts_as


def test_nothing_steps_on_a_safe_board_and_the_nuts_never_do():
    dice, judge = random.Random(1), Evaluator()
    for _ in range(12):
        board = tuple(dice.sample(DECK, dice.choice((3, 4, 5))))
        named, counted = as_named(board).rungs, stepped_down(board).rungs
        assert dangers(board) or (named == counted).all()
        shared = [Card.new(cards_text([card])) for card in board]
        ranks = {
            place: judge.evaluate(shared, [Card.new(cards_text([card])) for card in combo])
            for place, combo in enumerate(COMBOS)
            if not set(combo) & set(board)
        }
        best = min(ranks.values())
        assert all((counted[place] == Rung.NUTS) == (rank == best) for place, rank in ranks.items())
