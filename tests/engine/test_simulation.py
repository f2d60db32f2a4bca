"""The simulator, against hands worked out on paper, the equity engine and a plain twin."""

import numpy as np
import pytest
import treys

from potwise.engine.cards import COMBOS, cards_text, combo_index, parse_cards
from potwise.engine.equity import equity
from potwise.engine.notation import parse_range
from potwise.engine.profiles import Profile, Tier
from potwise.engine.ranges import ANY_TWO, Range
from potwise.engine.simulation import DealtCards, Game, GameStakes, simulate

EVALUATOR = treys.Evaluator()
FOLDER = Profile("folder", ())
SHOVER = Profile("shover", (Tier(1, 5, ANY_TWO, bluff_all_in=1),))


def always(raises_to, calls_to):
    return Profile(f"{raises_to}/{calls_to}", (Tier(raises_to, calls_to, ANY_TWO),))


def random_profile(generator):
    tiers = []
    for _ in range(generator.integers(1, 7)):
        raises_to, calls_to = sorted(generator.integers(1, 6, 2).tolist())
        hands = Range(generator.choice([0, 0.4, 1], len(COMBOS), p=[0.8, 0.1, 0.1]))
        bluffs = generator.choice([0, 0.3]), generator.choice([0, 0, 0.05])
        tiers.append(Tier(raises_to, calls_to, hands, *bluffs))
    return Profile("random", tuple(tiers), steal=generator.choice([0, 0.5]))


def plain_tier(profile, combo, lot):
    for tier in profile.tiers:
        lot -= tier.hands.weights[combo]
        if lot < 0:
            return tier
    return Tier(0, 0, ANY_TWO)


def plain_hand(profiles, stakes, deals, hand):
    """One hand as a dealer runs it, with a queue of players to act, and treys at the showdown."""
    seats = len(profiles)
    small, big = seats - 2, seats - 1
    button = small if seats == 2 else small - 1
    all_in = stakes.stack - stakes.ante
    sizes = dict(enumerate([1, *stakes.raises, all_in], start=1))
    paid = [0] * small + [0.5, 1]
    live, queue, bet = list(range(seats)), list(range(seats)), 1
    played, raised = [False] * seats, [False] * seats
    while queue and len(live) > 1:
        seat = queue.pop(0)
        profile = profiles[deals.players[seat, hand]]
        tier = plain_tier(profile, deals.combos[seat, hand], deals.tier_lots[seat, hand])
        lot = deals.move_lots[bet - 1, seat, hand]
        bluffs = tier.bluff_all_in + tier.bluff_raise
        if seat in (button, small) and not any(played):
            bluffs += profile.steal * (1 - bluffs)
        if bet < 5 and (lot < bluffs or bet < tier.raises_to):
            bet = 5 if lot < tier.bluff_all_in or sizes[bet + 1] >= all_in else bet + 1
            queue = [other for other in [*range(seat + 1, seats), *range(seat)] if other in live]
            raised[seat] = True
        elif seat == big and bet == 1:
            continue
        elif bet > tier.calls_to:
            live.remove(seat)
            continue
        paid[seat], played[seat] = sizes[bet], True

    def cards(held):
        return [treys.Card.new(cards_text([card])) for card in held]

    board = cards(deals.boards[hand])
    ranks = {s: EVALUATOR.evaluate(cards(COMBOS[deals.combos[s, hand]]), board) for s in live}
    winners = [seat for seat in live if ranks[seat] == min(ranks.values())]
    share = (sum(paid) + seats * stakes.ante) / len(winners)
    return [share * (s in winners) - paid[s] - stakes.ante for s in range(seats)], played, raised


@pytest.mark.parametrize("seats", range(2, 11))
@pytest.mark.parametrize(
    "stakes", [GameStakes(), GameStakes(20, 0.125, (2.5, 7, 21)), GameStakes(2.5)]
)
def test_agrees_with_one_hand_at_a_time_and_chips_sum_to_zero(seats, stakes):
    generator = np.random.default_rng(seats)
    profiles = [random_profile(generator) for _ in range(seats)]
    deals = DealtCards.draw(seats, range(400), generator)
    fast = Game(profiles, stakes).play(deals)
    plain = np.array([plain_hand(profiles, stakes, deals, hand) for hand in range(400)])
    found = np.array([fast.profits, fast.played, fast.raised])
    np.testing.assert_allclose(found, plain.transpose(1, 2, 0), atol=1e-9)
    np.testing.assert_allclose(fast.profits.sum(axis=0), 0, atol=1e-9)
    assert fast.profits.min() >= -stakes.stack


@pytest.mark.parametrize(
    ("players", "board", "profits"),
    [
        ([FOLDER] * 3, "2c7d9hJs3d", [0, -0.5, 0.5]),
        ([FOLDER] * 2, "2c7d9hJs3d", [-0.5, 0.5]),
        ([always(1, 1), FOLDER, FOLDER], "Qc7d9hJs3d", [-1, -0.5, 1.5]),
        ([always(1, 1), always(2, 2), FOLDER], "2c7d9hJs3d", [-1, 2, -1]),
        ([always(2, 2), always(3, 3), always(4, 4)], "2c7d9hJs3d", [-3, -9, 12]),
        ([always(4, 4), always(3, 4), always(1, 3)], "Qc7d9hJs3d", [33, -24, -9]),
        ([always(4, 5), always(5, 5), FOLDER], "Kc7d9hJs3d", [-100, 101, -1]),
        ([always(2, 2), always(1, 2), FOLDER], "5c6c7c8c9c", [0.5, 0.5, -1]),
        ([Profile("thief", (), steal=1), FOLDER, FOLDER], "Qc7d9hJs3d", [1.5, -0.5, -1]),
        ([always(1, 1), Profile("thief", (), steal=1), FOLDER], "2c7d9hJs3d", [1.5, -0.5, -1]),
    ],
)
def test_hands_worked_on_paper(players, board, profits):
    """In order of play, the players hold aces, kings and queens."""
    seats = len(players)
    combos = [[combo_index(*parse_cards(held))] for held in ("AsAh", "KsKh", "QsQh")[:seats]]
    lots = np.full((5, seats, 1), 0.5)
    deals = DealtCards(
        np.arange(seats)[:, None], np.array(combos), np.array([parse_cards(board)]), lots[0], lots
    )
    assert Game(players, GameStakes()).play(deals).profits[:, 0].tolist() == profits


def test_deals_are_fair_and_the_button_moves():
    deals = DealtCards.draw(10, range(7, 20_007), np.random.default_rng(1))
    cards = np.vstack([*np.array(COMBOS)[deals.combos].transpose(2, 0, 1), deals.boards.T])
    assert (np.diff(np.sort(cards, axis=0), axis=0) > 0).all()
    for dealt, kinds in ((deals.combos, len(COMBOS)), (deals.boards, 52), (deals.boards[:, 4], 52)):
        counts = np.bincount(dealt.ravel(), minlength=kinds)
        chi_square = ((counts - counts.mean()) ** 2 / counts.mean()).sum()
        assert chi_square < kinds + 4 * np.sqrt(2 * kinds)
    assert (deals.players[:-1, 1:] == deals.players[1:, :-1]).all()


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_equal_profiles_break_even(seats):
    profile = random_profile(np.random.default_rng(3))
    results = simulate([profile] * seats, GameStakes(ante=0.1), 60_000)
    assert sum(result.win_rate for result in results) == pytest.approx(0, abs=1e-6)
    assert all(abs(result.win_rate) < 3.5 * result.stderr for result in results)


def test_always_shove_against_always_call_agrees_with_the_engine():
    """Every hand is all-in for 100, so a hand makes 100, 0 or -100."""
    exact = equity([ANY_TWO, ANY_TWO])
    hands = 200_000
    shover, caller = simulate([SHOVER, always(1, 5)], GameStakes(), hands)
    assert abs(shover.win_rate - 100 * (200 * exact.equities[0] - 100)) < 3 * shover.stderr
    assert shover.stderr == pytest.approx(1e4 * np.sqrt((1 - exact.ties[0]) / hands), rel=0.002)
    assert (shover.vpip, shover.raised, caller.vpip, caller.raised) == (1, 1, 1, 0)


def test_always_shove_against_a_calling_range_agrees_with_the_engine():
    calls = parse_range("22+, ATs+, ATo+")
    share = 142 / 1326
    showdown = 20 * equity([ANY_TWO, calls]).equities[0] - 10
    caller = Profile("caller", (Tier(1, 5, calls),))
    shover, called = simulate([SHOVER, caller], GameStakes(stack=10), 400_000)
    expected = share * showdown + (1 - share) * (1 + 0.5) / 2
    assert abs(shover.win_rate - 100 * expected) < 3 * shover.stderr < 2
    assert called.vpip == pytest.approx(share, abs=0.002)


def test_the_interval_holds_the_truth_95_times_in_100():
    """Against a player who folds every small blind, a limper wins 0.25 big blinds a hand."""
    runs = (simulate([always(1, 1), FOLDER], GameStakes(), 1000, seed)[0] for seed in range(400))
    held = [low < 25 < high for low, high in (result.interval for result in runs)]
    assert 0.93 < np.mean(held) < 0.99
