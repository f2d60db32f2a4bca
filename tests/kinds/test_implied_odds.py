"""The kind `implied-odds`."""

import random

import pytest
import treys
from hypothesis import given
from hypothesis import strategies as st
from treys import Card, Evaluator

from potwise import InputError, solve
from tests.support.spots import DRAW, VILLAIN, question

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
SHOWN_DRAW = {
    "hero": "Jd7d",
    "board": "KdTd3s2h",
    "pot": 67,
    "bet": 50,
    "behind": 117,
    "implied": 70,
}

amounts = st.integers(1, 2000)


@given(amounts, amounts, st.integers(2, 60))
def test_winning_what_is_needed_breaks_even(pot, bet, percent):
    needed = solve("implied-odds", pot=pot, bet=bet, equity=percent)["implied_needed"]
    profit = percent / 100 * (pot + bet + needed) - (1 - percent / 100) * bet
    assert profit == pytest.approx(0, abs=1e-6) if needed else profit >= -1e-9


def test_the_worked_flush_draw():
    values = solve("implied-odds", **DRAW, pot=67, bet=50, behind=117, implied="60%")
    assert (round(values["implied_needed"]), round(values["stack_share"], 2)) == (92, 0.78)
    assert values["decision"] == "fold"


def test_a_dead_draw_needs_no_amount_and_folds():
    values = solve("implied-odds", pot=50, bet=50, outs=0, street="turn", behind=100)
    assert (values["implied_needed"], values["stack_share"]) == (None, None)
    assert question("implied-odds", "decision", pot=5, bet=5, equity=0).answer.right == "fold"


def test_no_more_can_be_won_than_is_behind():
    with pytest.raises(InputError, match=r"more than the \$40 behind"):
        solve("implied-odds", pot=50, bet=50, equity=0.2, stack=90, implied=41)


@pytest.mark.parametrize("seed", range(12))
def test_outs_and_the_next_card_against_treys(seed):
    rng = random.Random(seed)
    cards = rng.sample(DECK, 52)
    hole, board = cards[:2], cards[2 : 5 + seed % 2]
    unseen = cards[len(hole + board) :]
    villain = {tuple(sorted(rng.sample(unseen, 2))): rng.choice((1, 0.3)) for _ in range(9)}
    evaluator = Evaluator()

    def lead(hand, shown):
        mine, theirs = (
            evaluator.evaluate([*map(Card.new, held)], [*map(Card.new, shown)])
            for held in (hole, hand)
        )
        return theirs - mine

    def beats_most(shown):
        live = {hand: weight for hand, weight in villain.items() if not set(hand) & set(shown)}
        return sum(w for hand, w in live.items() if lead(hand, shown) > 0) > sum(live.values()) / 2

    outs = 0 if beats_most(board) else sum(beats_most([*board, card]) for card in unseen)
    results = [
        (weight, lead(hand, [*board, card]))
        for hand, weight in villain.items()
        for card in unseen
        if card not in hand
    ]
    equity = sum(w * ((by > 0) + (by == 0) / 2) for w, by in results) / sum(w for w, _ in results)
    fields = {
        "hero": "".join(hole),
        "board": "".join(board),
        "villain": ",".join(f"{''.join(hand)}:{weight}" for hand, weight in villain.items()),
    }
    assert solve("outs", **fields)["outs"] == outs
    assert solve("implied-odds", **fields, pot=10, bet=5)["equity"] == pytest.approx(equity)


def test_reverse_implied_odds_against_treys():
    """Against one better flush draw and one set, over every river."""
    hole, board = (list(map(treys.Card.new, text.split())) for text in ("Jd 7d", "Kd Td 3s 2h"))
    rank, profits = treys.Evaluator().evaluate, []
    for villain in ("Ad 5d", "Kc Ks", "Ac Kh"):
        theirs = list(map(treys.Card.new, villain.split()))
        for river in set(treys.Deck.GetFullDeck()) - {*hole, *board, *theirs}:
            wins = rank(hole, [*board, river]) < rank(theirs, [*board, river])
            is_a_flush = treys.Card.int_to_str(river)[1] == "d"
            profits.append(117 + 70 if wins else -50 - 100 * is_a_flush)
    values = solve("implied-odds", villain="Ad5d, KcKs, AcKh", reverse_implied=100, **SHOWN_DRAW)
    assert values["ev"] == pytest.approx(sum(profits) / len(profits))


def test_a_card_says_how_often_a_hit_loses():
    assert (
        "still behind"
        in question("implied-odds", "decision", villain=VILLAIN, **SHOWN_DRAW).warning
    )
    fields = {"pot": 100, "bet": 50, "equity": 0.2, "hit_loses": 0.2, "reverse_implied": 100}
    assert solve("implied-odds", **fields)["ev"] == pytest.approx(0.2 * 150 - 0.8 * 50 - 0.05 * 100)
