"""Shove-or-fold at a whole table, against outside solves and against real deals."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from potwise.engine import push_fold, tables
from potwise.engine.cards import HANDS
from potwise.engine.hand_matchups import EVERY_HAND, width
from potwise.engine.notation import parse_range
from potwise.engine.opponents.short_stacks import all_in_profits, all_in_range
from potwise.engine.prizes import CASH_GAME, Tournament
from potwise.engine.shoves import solve_shove
from potwise.engine.shoves.finishes import finish_chances, sample_three_way
from potwise.engine.table import Rake, deal, positions
from tests.support.dealt_shoves import Game

BUBBLES = json.loads((Path(__file__).parents[1] / "reference/bubbles.json").read_text())
ACES, KINGS = HANDS.index("AA"), HANDS.index("KK")


def folded_to(seat, stacks, **posts):
    table = deal({at: stacks[at] for at in positions(len(stacks))}, 1, 2, **posts)
    while table.to_act != seat:
        table = table.fold()
    return table


def widths(shove):
    return [width(turn.hands) for turn in shove.turns.values()]


@pytest.mark.parametrize("case", BUBBLES)
def test_bubbles_match_an_outside_solve(case):
    scenario = case["scenario"]
    shove = solve_shove(folded_to("SB", scenario["stacks"]), Tournament(tuple(scenario["payouts"])))
    expected = [case["small_blind_shoves"], case["big_blind_calls"]]
    assert widths(shove) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(("stack", "ante"), [(2, 0), (5, 0.125), (13.5, 0.1), (20, 0)])
def test_heads_up_for_chips_matches_the_linear_program(stack, ante):
    shove = solve_shove(deal({"BB": stack, "SB": stack + 7}, 0.5, 1, ante=ante))
    exact = push_fold.equilibrium(stack, ante)
    assert widths(shove) == pytest.approx([exact.push.share, exact.call.share], abs=0.01)
    assert shove.worth[1] - stack - 7 == pytest.approx(exact.small_blind_profit, abs=0.002)


@pytest.mark.parametrize(
    "game",
    [
        Game((4, 9, 6), (65, 35), ante=0.1),
        Game((3, 12, 5, 8), (40, 25, 20, 15), others=(7,), big_blind_ante=1),
        Game((3, 7, 12), (70, 30), bounties={"BTN": 6, "SB": 4}),
    ],
)
def test_real_deals_give_the_solved_worths_and_profits(game):
    shoves = game.solved()
    turns = {line: turn for shove in shoves for line, turn in shove.turns.items()}
    worth, found = game.play(turns, deals=120_000, seed=1)
    assert found.keys() == turns.keys()
    assert np.roll(worth, 2) == pytest.approx(shoves[0].worth, abs=0.04 * game.per_chip)
    for line, (chances, gains) in found.items():
        if dealt := chances.sum() * 120_000:
            gap = np.average(gains - turns[line].profits, weights=chances) / game.per_chip
            assert abs(gap) < 0.02 + 3 * max(game.stacks) / dealt**0.5, line  # 3 standard errors


@pytest.mark.parametrize(
    ("hand", "first", "second", "counted"),
    [
        ("22", "22+, ATs+, ATo+", "22+, ATs+, ATo+", (0.2136, 0.3932, 0.3932)),
        ("76s", "TT+, AK", "top 20%", (0.2435, 0.4989, 0.2576)),
        ("AKo", "top 50%", "88+, AQ+", (0.3604, 0.2214, 0.4182)),
        ("QQ", "any two", "KK+", (0.1721, 0.1424, 0.6855)),
    ],
)
def test_three_hands_finish_as_a_full_count_says(hand, first, second, counted):
    """The shares are those of `engine.equity`, which takes seconds for each."""
    rivals = np.array([[parse_range(text).hand_weights() for text in (first, second)]])
    chances = finish_chances(rivals)[0, :, HANDS.index(hand)]
    wins = [chances[[0, 1]].sum(), chances[[2, 4]].sum(), chances[[3, 5]].sum()]
    assert wins == pytest.approx(counted, abs=0.006)


def test_the_stored_finishes_are_what_sampling_gives():
    stored, fresh = tables.load("three_way")["counts"], sample_three_way(boards=960, seed=8)
    by_place = [counts.sum(axis=(2, 3)) / counts.sum(axis=(0, 2, 3)) for counts in (stored, fresh)]
    assert abs(by_place[0] - by_place[1]).mean() < 0.015


@pytest.mark.parametrize("seed", range(12))
def test_any_table_is_solved_and_pays_out_all_of_the_prizes(seed):
    dice, players = random.Random(seed), 2 + seed % 9
    stacks = {seat: dice.choice((0.5, 1.5, 3, 9, 20, 20, 45)) for seat in positions(players)}
    stacks["SB"] = 12
    table = deal(stacks, 1, 2, **dice.choice(({}, {"ante": 0.75}, {"big_blind_ante": 2})))
    payouts = (50, 30, 20)[:players]
    shove = solve_shove(table, Tournament(payouts))
    assert shove.worth.sum() == pytest.approx(sum(payouts))
    assert shove.first.hands[ACES] == 1
    assert 0 <= shove.exploitability < 0.01 * 2 * sum(payouts) / sum(stacks.values())


def test_the_scale_of_chips_and_prizes_changes_nothing():
    stacks = {"SB": 14, "BB": 30, "CO": 22, "BTN": 9}
    small = solve_shove(deal(stacks, 1, 2), Tournament((0.5, 0.3, 0.2)))
    large = solve_shove(
        deal({seat: 5000 * stack for seat, stack in stacks.items()}, 5000, 10_000),
        Tournament((5000, 3000, 2000)),
    )
    assert widths(small) == pytest.approx(widths(large), abs=0.001)


@pytest.mark.parametrize(("stack", "won"), [(30, 10), (20, 10), (19, 0)])
def test_a_bounty_is_won_only_by_a_stack_that_covers_it(stack, won):
    """Aces beat any two cards 84.9% of the time. A tie knocks nobody out."""
    shoved = deal({"BB": stack, "SB": 20}, 1, 2).all_in()
    plain, hunted = (
        all_in_profits(shoved, prizes, {})[ACES]
        for prizes in (CASH_GAME, Tournament(bounties={"SB": 10}))
    )
    assert hunted - plain == pytest.approx(0.849 * won, abs=0.01)


def test_rake_comes_off_a_called_pot():
    """Aces have 85.2% against any two cards: 0.852 of 38, less the call of 18."""
    shoved = deal({"BB": 20, "SB": 20}, 1, 2, rake=Rake(0.05)).all_in()
    assert all_in_profits(shoved, CASH_GAME, {})[ACES] == pytest.approx(14.38, abs=0.01)


def test_a_caller_replies_to_the_range_that_the_shover_really_has():
    shoved = deal({"BB": 20, "SB": 20}, 1, 2).all_in()
    tight = parse_range("KK+").hand_weights()
    calls = all_in_range(shoved, CASH_GAME, lambda _, seat: tight if seat == "SB" else EVERY_HAND)
    assert list(np.flatnonzero(calls)) == [ACES]


def test_a_fourth_player_may_still_call():
    table = deal(dict.fromkeys(positions(5), 20), 1, 2).all_in().all_in().all_in()
    profits = all_in_profits(table, CASH_GAME, {})
    assert profits[KINGS] == pytest.approx(0.583 * 82 - 19, abs=0.5)  # 58.3% against three
