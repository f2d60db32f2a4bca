"""The solver against games that are written out in full, and against closed forms."""

import zlib
from dataclasses import replace

import numpy as np
import pytest

from potwise.engine.cards import combo_index, parse_cards
from potwise.engine.equity import combo_equities
from potwise.engine.errors import InputError
from potwise.engine.evaluator import strengths_on
from potwise.engine.postflop import (
    ALL_IN,
    CALL,
    CHECK,
    FIRST,
    FOLD,
    LAST,
    SAMPLED,
    Act,
    Lock,
    RaiseSize,
    SizeMenu,
    Wagers,
    cost_of,
    solve,
)
from potwise.engine.postflop.chance import boards_to_come
from potwise.engine.postflop.footprint import footprint
from potwise.engine.postflop.request import Request
from potwise.engine.postflop.solver import Solver, find
from potwise.engine.postflop.stored_solves import packed
from potwise.engine.ranges import ANY_TWO, Range
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.engine.table.side_pots import Rake
from tests.support.dense_game import DenseGame, subgame

STREETS = (Street.FLOP, Street.TURN, Street.RIVER)
FIRST_HANDS, LAST_HANDS = "AKs, QQ:0.4, 76s", "AKo:0.3, AKs, TT, 65s:0.7"
GAMES = {
    "river": subgame("Kd Td 3s 2h 7c", FIRST_HANDS, LAST_HANDS, bets=((0.3, 1),)),
    "turn": subgame("Kd Td 3s 2h", FIRST_HANDS, LAST_HANDS, raises=(RaiseSize(2.5),)),
    "three suits alike": subgame("Kd Td 3d 8d", FIRST_HANDS, LAST_HANDS, rake=Rake(0.05, 9)),
    "paired in two suits": subgame("Kd Kc 7s 5s", FIRST_HANDS, LAST_HANDS, rake=Rake(0.1)),
    "one suit named": subgame("Kd Td 3d 8d", "AhKh, QQ", "AsKs, AcKc:0.5, 77", stack=75),
    "flop": subgame("Kd 7d 5s", "AKs, 76s", "AKs, 55", stack=50, raises=()),
}


def whimsical(board, node, acts):
    """Random chances, which turn on a hand's strength and on no suit's name."""
    random = np.random.default_rng(zlib.crc32(repr(node).encode()))
    return random.uniform(0.05, 1, (len(acts), 7)).round(2)[:, strengths_on(board) % 7]


def passive(board, node, acts):
    return np.array([[float(act in (CHECK, CALL))] * 1326 for act in acts])


def combo(text):
    return combo_index(*parse_cards(text))


@pytest.mark.parametrize("name", GAMES)
def test_two_locked_players_make_what_the_whole_game_gives(name):
    game = GAMES[name]
    found = solve(game, locks=[Lock(who, whimsical, STREETS) for who in (FIRST, LAST)])
    dense = DenseGame(game, (whimsical, whimsical))
    for player in (FIRST, LAST)[: 1 if name == "flop" else 2]:
        assert found.value(player) == pytest.approx(dense.value(player), abs=2e-3)
    assert found.exploitability == pytest.approx(0, abs=1e-3)


@pytest.mark.parametrize("name", list(GAMES)[:-1])
@pytest.mark.parametrize("player", [FIRST, LAST])
def test_a_best_response_to_a_locked_player(name, player):
    game, policies = GAMES[name], (whimsical, None) if player else (None, whimsical)
    found = solve(game, 1e-4, [Lock(1 - player, whimsical, STREETS)])
    best = DenseGame(game, policies).value(player)
    assert found.best_value(player) == pytest.approx(best, abs=2e-3)
    assert best - 0.021 <= found.value(player) <= best + 2e-3


@pytest.mark.parametrize("rake", [Rake(), Rake(0.08, 15)])
@pytest.mark.parametrize("accuracy", [0.05, 0.001])
@pytest.mark.parametrize("board", ["Kd Td 3s 2h", "Kd Td 3s 2h 7c"])
def test_the_exploitability_is_the_true_one(board, rake, accuracy):
    """With no betting on a later street, the whole strategy can be read."""
    game = subgame(board, FIRST_HANDS, LAST_HANDS, bets=((0.4, 1), ()), rake=rake)
    found = solve(game, accuracy)
    played = DenseGame(game, (found.policy, found.policy))
    best = DenseGame(game, (None, found.policy)).value(FIRST)
    best += DenseGame(game, (found.policy, None)).value(LAST)
    values = [played.value(FIRST), played.value(LAST)]
    assert [found.value(FIRST), found.value(LAST)] == pytest.approx(values, abs=2e-3)
    assert found.exploitability == pytest.approx((best - sum(values)) / 2, abs=2e-3)
    assert found.exploitability <= accuracy * 100


def test_a_lock_that_names_a_suit_is_kept():
    def hearts_only(board, node, acts):
        table = passive(board, node, acts)
        table[:, combo("AhKh")] = [act == acts[-1] for act in acts]
        return table

    game = subgame("Kd Td 3d 8d", FIRST_HANDS, LAST_HANDS, bets=((1,), ()))
    found = solve(game, 1e-4, [Lock(FIRST, hearts_only)])
    best = DenseGame(game, (hearts_only, None)).value(LAST)
    assert found.best_value(LAST) == pytest.approx(best, abs=2e-3)


def test_always_calling_a_polarised_bettor_costs_what_the_bluffs_no_longer_pay():
    """At equilibrium the bettor makes 75. Never bluffing and always paid, it makes 100."""
    game = subgame("Kd8c7h3s2d", "AA, 44", "QQ", stack=100, bets=((1,),))
    assert cost_of(Lock(LAST, passive), game, 1e-5) == pytest.approx(25, abs=0.01)


def test_a_lock_on_the_river_leaves_the_turn_free():
    game = subgame("Kd Td 3s 2h", FIRST_HANDS, LAST_HANDS)
    costs = [cost_of(Lock(LAST, passive, held), game, 2e-4) for held in (STREETS[2:], STREETS[1:])]
    assert 0.5 < costs[0] < costs[1]


@pytest.mark.parametrize("board", ["Kd 7d 5s", "Qh Jh 4h", "9c 9d 2s"])
def test_on_a_sample_every_hand_calls_an_all_in_at_its_true_equity(board):
    game = subgame(board, "top 15%", "top 10%", stack=60, bets=((1,),), sample=SAMPLED)
    found, shove = solve(game, every_combo=True), (Act(Move.BET, 60),)
    equities = combo_equities(ANY_TWO, found.range(FIRST, shove), game.board)
    np.testing.assert_allclose(found.profits(shove)[1], equities * 220 - 60, atol=0.01)


@pytest.mark.parametrize("flop", ["2c 7d Kh", "9h Th Js", "5c 5d Ac"])
def test_on_a_sample_each_suit_runs_out_about_as_often_as_it_should(flop):
    _, turns, rivers = boards_to_come(parse_cards(flop), np.array([0]), SAMPLED)
    assert (len(turns.cards), len(rivers.cards)) == (25, 100)
    assert all(len(set(cards)) == 5 for cards in rivers.cards.tolist())
    for suit, name in enumerate("cdhs"):
        left = 13 - flop.count(name)
        both = (rivers.cards[:, 3:] % 4 == suit).all(axis=1).sum()
        assert both == pytest.approx(100 * left * (left - 1) / (49 * 48), abs=1.5)


def test_hands_outside_the_ranges_are_valued_and_change_nothing():
    game = GAMES["three suits alike"]
    plain, whole = solve(game), solve(game, every_combo=True)
    inside = np.isfinite(plain.combo_values(FIRST))
    assert np.isfinite(whole.combo_values(FIRST)).sum() == 48 * 47 / 2 > inside.sum()
    assert whole.profits(())[:, inside] == pytest.approx(plain.profits(())[:, inside], abs=1e-3)


def test_the_next_street_starts_from_what_this_one_left():
    found, line = solve(GAMES["turn"]), (CHECK, Act(Move.BET, 75), CALL)
    river = found.following(line, parse_cards("9c")[0])
    assert (len(river.board), river.wagers.pot, river.wagers.stack) == (5, 250, 225)
    called = found.strategy(())[0] * found.strategy(line[:2])[1] * found.range(FIRST).weights
    assert river.ranges[FIRST].weights == pytest.approx(called, abs=1e-5)


def test_threads_change_nothing():
    game = subgame("Kd 7d 5s", "top 15%", "top 10%", sample=SAMPLED)
    one, two, three = (packed(find(Request(game, 0.05, (), False), n)) for n in (1, 2, 3))
    assert one == two == three


def test_sizes_by_street_and_sized_raises():
    menus = SizeMenu((0.5,), (RaiseSize(3), RaiseSize(pots=1), ALL_IN)), SizeMenu((), ())
    wagers = Wagers(100, 1000, menus)
    bet = wagers.start(Street.TURN).after(Act(Move.BET, 50))
    assert [act.to for act in wagers.acts(bet)] == [0, 0, 150, 250, 1000]
    raised = bet.after(Act(Move.RAISE, 150))
    assert wagers.acts(raised) == (FOLD, CALL, Act(Move.RAISE, 1000))
    river = raised.after(CALL).next_street()
    assert (river.pot, river.stack, wagers.acts(river)) == (400, 850, (CHECK,))


def test_the_estimate_of_memory_is_near_what_is_used():
    game = subgame("Kd 7d 5s", "top 10%", "top 10%", 2000, ((0.3, 1),), (RaiseSize(3),), SAMPLED)
    request = Request(replace(game, sample=SAMPLED._replace(turns=4)), 0.1, (), False)
    assert footprint(request.game).bytes == pytest.approx(Solver(request, None, 1).bytes, rel=0.25)


@pytest.mark.parametrize(
    ("hands", "bets", "said"),
    [
        (ANY_TWO, (0.3, 0.6, 1), r"needs [\d,.]+ GB.*runouts: sampled"),
        (Range.of_hands(["AA"]), (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8), "the limit is"),
    ],
)
def test_a_tree_that_would_not_fit_is_refused(hands, bets, said):
    game = subgame("Kd 7d 5s", "AA", "AA", 100_000, (bets,), (RaiseSize(2), RaiseSize(3)))
    with pytest.raises(InputError, match=said):
        solve(replace(game, ranges=(hands, hands)))
