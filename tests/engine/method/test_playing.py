"""The method's words, what it sees, and what must hold whatever the fitted tables say."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from math import comb

import numpy as np
import pytest

from potwise.engine.cards import COMBOS, DECK, combo_index, parse_cards
from potwise.engine.equity import combo_equities
from potwise.engine.method import METHOD, Seen, Word, fitted
from potwise.engine.method.adjustments import ADJUSTMENTS, NO_ADJUSTMENT
from potwise.engine.method.hand_words import words_on
from potwise.engine.method.plans import Plan
from potwise.engine.method.seen import Aggressor
from potwise.engine.notation import parse_range
from potwise.engine.postflop import (
    CALL,
    CHECK,
    FIRST,
    LAST,
    Act,
    Lock,
    Node,
    solve,
)
from potwise.engine.postflop.solving import losses
from potwise.engine.streets import Street
from potwise.engine.table import Move, deal
from potwise.kinds.postflop.dealt_games import dealt_games

METHODS = [replace(METHOD, adjustment=one) for one in (NO_ADJUSTMENT, *ADJUSTMENTS.values())]
FLOP = deal({"SB": 200, "BB": 200, "BTN": 200}, 1, 2).raise_to(5).fold().call().next_street()


def random_spots(count, seed):
    dice = random.Random(seed)
    for _ in range(count):
        price = dice.choice([0, 0, 8, 20, 27, 30, 38, 45])
        yield Seen(
            tuple(dice.sample(DECK, dice.choice([3, 4, 5]))),
            dice.random() < 0.5,
            dice.choice(list(Aggressor)),
            dice.random() < 0.3,
            price,
            dice.choice([0, 0, 1, 2]) if price else 0,
            bool(price) and dice.random() < 0.3,
            dice.randrange(5),
        )


def moves(hero, board, method=METHOD, **seen):
    seen = {"in_position": False, "aggressor": Aggressor.CHECKED, "is_short": False} | seen
    return {one.move for one in method.choices(Seen(parse_cards(board), **seen), parse_cards(hero))}


@pytest.mark.parametrize(
    ("hero", "board", "word"),
    [
        ("Ks9c", "Kd9h2c", Word.MONSTER),
        ("KsJc", "Kd9h2c", Word.STRONG_PAIR),
        ("KsTc", "Kd9h2c", Word.MEDIUM_PAIR),
        ("TsTc", "Kd9h2c", Word.MEDIUM_PAIR),
        ("2h3h", "Kh9h2c", Word.STRONG_DRAW),
        ("5s5c", "Kd9h2c", Word.WEAK_PAIR),
        ("QsJc", "Kd9h2c", Word.WEAK_DRAW),
        ("Ks4c", "Ad9h7c", Word.HIGH_CARDS),
        ("Qs4c", "Ad9h7c", Word.AIR),
        ("Ks2c", "Kd9h9c", Word.MEDIUM_PAIR),  # the nines are nobody's pair
        ("Ah3d", "JdThTd9cQh", Word.HIGH_CARDS),
        ("4s3c", "Kh9h4h2h", Word.HIGH_CARDS),
        ("9s3c", "Kh9h4h2h", Word.WEAK_PAIR),
        ("QsQc", "Kd9h9c", Word.MEDIUM_PAIR),
        ("JsJh", "9c6h4dAs9d", Word.MEDIUM_PAIR),
        ("7s6s", "Qd7hQc2s7d", Word.MEDIUM_PAIR),
        ("2c2d", "Qd7hQc2s7d", Word.MEDIUM_PAIR),
        ("Qs6s", "Qd7hQc2s7d", Word.MONSTER),
        ("KsKc", "Qd7hQcKd7d", Word.MONSTER),
        ("As2c", "Kd9h9c", Word.WEAK_PAIR),
        ("Qs2c", "Kd9h9c", Word.HIGH_CARDS),
        ("Js2c", "Kd9h9c", Word.AIR),
        ("2s2c", "Kd9h9c", Word.WEAK_PAIR),
        ("2s2c", "Kd9h4c", Word.HIGH_CARDS),
        ("Ks9c", "Kh9h2h", Word.STRONG_PAIR),
        ("5h4c", "Kh9h2h", Word.WEAK_DRAW),
        ("AsKs", "Kh9h2h4h", Word.MEDIUM_PAIR),
        ("QhJh", "Kh9h2c4s3d", Word.AIR),
    ],
)
def test_words(hero, board, word):
    assert words_on(parse_cards(board))[combo_index(*parse_cards(hero))] == word


@pytest.mark.parametrize("text", [fitted.FLOP, fitted.TURN, fitted.RIVER])
def test_a_table_is_written_as_it_is_read(text):
    assert str(Plan.read(text)) == text.strip()


def test_a_table_and_a_game_are_seen_alike():
    board, node = parse_cards("Kd9h2c5s"), Node(Street.FLOP, 11, 195)
    table = FLOP
    lines = (CHECK, Act(Move.BET, 4), Act(Move.RAISE, 15), CALL), (CHECK, Act(Move.BET, 180))
    for line in lines:
        for act in line:
            assert Seen.at(table, board) == Seen.in_game(node, board[: node.street + 2], LAST)
            table, node = table.play(*act), node.after(act)
        if node.is_over:
            table, node = table.next_street(), node.next_street()
    expected = Seen(board, False, Aggressor.ME, False, price=45, is_all_in=True)  # 180 ÷ 401
    assert (
        Seen.at(table, board)
        == Seen.in_game(node, board, LAST)
        == expected._replace(earlier_bets=2)
    )


def test_each_hands_moves_are_legal_and_their_chances_sum_to_one():
    for seen, method in product(random_spots(60, 1), METHODS):
        rulings = method.rulings(seen)
        legal = {Move.FOLD, Move.CALL, Move.RAISE} if seen.price else {Move.CHECK, Move.BET}
        assert sum(one.weights for one in rulings) == pytest.approx(np.ones(len(COMBOS)))
        assert {one.move for one in rulings} <= legal


def test_no_suit_is_favoured():
    dice = random.Random(2)
    for seen in random_spots(150, 2):
        suits = dice.choice(list(permutations(range(4))))
        hero = tuple(dice.sample(sorted(set(DECK) - set(seen.board)), 2))
        board, other = (
            tuple(card - card % 4 + suits[card % 4] for card in one) for one in (seen.board, hero)
        )
        renamed = METHOD.choices(seen._replace(board=board), other)
        assert [one[1:] for one in METHOD.choices(seen, hero)] == [one[1:] for one in renamed]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("hero", "board", "outs"),
    [("5h4h", "Kh9h2c", 9), ("7s6c", "Kd9h8c", 8), ("7s5c", "Kd9h8c", 4), ("7h6h", "Kh9h8c", 15)],
)
def test_a_draw_that_has_the_odds_never_folds(method, hero, board, outs):
    for turn, all_in, raises in product(("", "Qd"), (False, True), range(3)):
        unseen, cards = 47 - bool(turn), 2 if all_in and not turn else 1
        live = min(outs, 10) if cards == 2 and raises == 2 else outs
        chance = 1 - Fraction(comb(unseen - live, cards), comb(unseen, cards))
        seen = {"price": min(int(100 * chance), 49), "is_all_in": all_in, "raises": raises}
        assert Move.FOLD not in moves(hero, board + turn, method, **seen)


def test_an_all_in_call_adds_nothing_for_later_bets():
    """Nine outs are 35% from the flop, and 20% from the turn."""
    calls = [moves("5h4h", "Kh9h8c", price=price, is_all_in=True) for price in (35, 36)]
    calls += [moves("5h4h", "Kh9h8cQd", price=price, is_all_in=True) for price in (20, 21)]
    assert calls == [{Move.CALL}, {Move.FOLD}] * 2
    assert Move.FOLD not in moves("5h4h", "Kh9h8c", price=30)  # with chips behind, 19% will do


@pytest.mark.parametrize("method", METHODS)
def test_the_nuts_never_fold(method):
    for board, price, raises in product(("Kd9h2c", "Kd9h2c7s", "Kd9h2c7s4s"), (20, 33, 49), (0, 2)):
        assert Move.FOLD not in moves("KsKc", board, method, price=price, raises=raises)


def test_a_higher_price_never_folds_less():
    for seen, method in product(random_spots(20, 4), METHODS):
        folds = []
        for price in range(5, 50, 4):
            rulings = method.rulings(seen._replace(price=price, raises=1))
            folds.append(sum(one.weights * (one.move is Move.FOLD) for one in rulings))
        assert np.diff(folds, axis=0).min() >= 0


@pytest.mark.parametrize("method", METHODS)
def test_a_huge_bet_takes_top_pair_with_the_top_kicker(method):
    for board in ("Kd9h2c", "Kd9h2c7s", "Kd9h2c7s4s"):
        assert moves("KsQc", board, method, price=41) == {Move.FOLD}
    assert moves("KsAc", "Kd9h2c", price=41) == {Move.CALL}


@pytest.mark.parametrize("hero", ["6h5h", "7h5h", "7h6h"])
def test_a_low_combo_draw_lacks_the_odds_against_a_deep_re_raise(hero):
    """Sets, two pair and the better flush draws leave it far short of what its outs promise."""
    re_raises = parse_range("99, 88, K9s, 98s, AhQh, AhJh, AhTh, QhJh, JhTh")
    exact = combo_equities(parse_range(hero), re_raises, parse_cards("Kh9h8c"))
    assert exact[combo_index(*parse_cards(hero))] < 0.4
    faced = {"price": 45, "is_all_in": True}
    assert moves(hero, "Kh9h8c", raises=2, **faced) == {Move.FOLD}
    assert moves(hero, "Kh9h8c", raises=1, **faced) == {Move.CALL}


@pytest.mark.parametrize("board", ["AhKd7c", "AhQdJc", "AhQhJh"])
def test_a_weak_top_pair_folds_when_its_big_bet_is_raised_all_in(board):
    """$31 into $41 is raised to $180, and 149 ÷ 401 is 37%."""
    assert moves("As4s", board, price=37, is_all_in=True, raises=1, earlier_bets=1) == {Move.FOLD}


def test_top_pair_with_a_good_kicker_calls_a_shove_in_a_3_bet_pot():
    """$14 into $41 is raised to $180, and 166 ÷ 401 is 41%."""
    assert moves("AdQc", "Ah9h7c", price=41, is_all_in=True, raises=1) == {Move.CALL}


def test_a_second_pair_folds_when_its_barrel_in_a_3_bet_pot_is_raised_all_in():
    assert moves("QsQc", "Kd9h4c2s", price=30, is_all_in=True, raises=1, earlier_bets=2) == {
        Move.FOLD
    }


@pytest.mark.parametrize("name", ["station", "nit", "multiway"])
def test_two_pair_believes_a_late_raise_from_those_who_seldom_bluff(name):
    method, raised = replace(METHOD, adjustment=ADJUSTMENTS[name]), {"price": 25, "raises": 1}
    for board in ("Ad9h8c2s", "Ad9h8c2s3d"):
        assert moves("9s8s", board, method, **raised) == {Move.FOLD}
        assert (
            moves("9s8s", board, **raised) == moves("9s9c", board, method, **raised) == {Move.CALL}
        )
        assert Move.FOLD not in moves("9s8s", board, method, price=25)
    assert moves("9s8s", "Ad9h8c", method, **raised) == {Move.CALL}


def test_a_seat_does_not_move_an_all_in_limit_but_a_read_does():
    for seen in (one for one in random_spots(80, 5) if one.price and len(one.board) < 5):
        seen = seen._replace(is_all_in=True)
        other = seen._replace(aggressor=Aggressor.ME, in_position=not seen.in_position)
        first, second = (
            sum(one.weights * (one.move is Move.FOLD) for one in METHOD.rulings(at))
            for at in (seen, other)
        )
        assert (first == second).all()
    raised = {"price": 40, "is_all_in": True, "raises": 1, "earlier_bets": 2}
    against_a_nit = replace(METHOD, adjustment=ADJUSTMENTS["nit"])
    assert moves("AsAc", "Th7d6d", **raised) == {Move.CALL}
    assert moves("AsAc", "Th7d6d", against_a_nit, **raised) == {Move.FOLD}


def test_against_an_all_in_of_more_than_the_pot_few_overcards_count():
    """Eight outs are 31%, twelve are 45% and fourteen 51%."""
    assert moves("QsJc", "Th9d2c", price=33, is_all_in=True) == {Move.CALL}
    assert moves("QsJc", "Th9d2c", price=40, is_all_in=True) == {Move.FOLD}
    assert moves("Ah4h", "Th9h2c", price=44, is_all_in=True) == {Move.CALL}
    assert moves("KhQh", "9h5h2c", price=44, is_all_in=True) == {Move.CALL}
    assert moves("Kh4h", "9h5h2c", price=44, is_all_in=True) == {Move.FOLD}


@pytest.mark.parametrize(
    ("board", "better", "lesser"),
    [
        ("9s9h7sTd2s", "As3s", "8c6c"),
        ("9s5h7sKd2s", "4s3s", "8c6c"),
        ("9s5h7cKd2s", "7s7d", "Ks9c"),
        ("9s4h7cKd2s", "2c2d", "Ks9c"),
    ],
)
def test_only_a_set_or_better_raises_a_big_river_bet(board, better, lesser):
    assert moves(better, board, price=30) == {Move.RAISE}
    assert moves(lesser, board, price=30) == {Move.CALL}
    assert moves(lesser, board, price=20, earlier_bets=2) == {Move.CALL}


def test_a_3_bet_is_an_earlier_bet_and_an_open_is_none():
    table = deal({"SB": 200, "BB": 200, "BTN": 200}, 1, 2).raise_to(5).fold().raise_to(20).call()
    board = parse_cards("Kd9h2c")
    assert [Seen.at(one, board).earlier_bets for one in (FLOP, table.next_street())] == [0, 1]


def test_as_a_strategy_it_makes_the_same_moves():
    table, board = FLOP.check().raise_to(4), parse_cards("Kd9h2c")
    mix = METHOD.mix(table, board, {})
    for combo in random.Random(3).sample(range(len(COMBOS)), 50):
        for ruling in METHOD.choices(Seen.at(table, board), COMBOS[combo]):
            assert mix.of(ruling.move)[combo] == pytest.approx(ruling.chance)
    assert mix.raise_to == 15  # 4, and 0.6 of the 19 after a call


def test_on_fresh_rivers_it_loses_far_less_than_checking_and_calling():
    def passive(board, node, acts):
        return np.outer([act in (CHECK, CALL) for act in acts], np.ones(len(COMBOS)))

    def lost(policy):
        return sum(
            np.array(losses(Lock(player, policy), solve(game, 1e-3))) / game.wagers.pot
            for game, player in product(dealt_games(12, "test"), (FIRST, LAST))
        )

    assert (lost(METHOD.policy(None)) < 0.6 * lost(passive)).all()
