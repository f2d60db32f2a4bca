"""The released river interface against reference values, brute force and a linear program."""

import json
from itertools import product
from pathlib import Path

import numpy as np
import pytest
import treys
from scipy.optimize import linprog

from potwise.engine import cfr
from potwise.engine.cards import COMBOS, cards_text, combo_index, parse_cards
from potwise.engine.errors import InputError
from potwise.engine.notation import parse_range
from potwise.engine.ranges import Range, live_combos
from potwise.engine.river import FIRST, FOLD, LAST, Betting, River, solve_river, solve_rivers
from potwise.engine.river.equilibrium import Play
from potwise.engine.river.game import Rivers
from potwise.engine.river.showdowns import EveryPair, Hands, RunningSums

REFERENCE = json.loads((Path(__file__).parents[1] / "reference/rivers.json").read_text())
DRY = "Kd8c7h3s2d"


def river(first, last, board=DRY, pot=100, stack=100, **betting):
    ranges = parse_range(first), parse_range(last)
    return River(parse_cards(board), ranges, Betting(pot, stack, **betting))


def combo(text):
    return combo_index(*parse_cards(text))


def dealt(random, combos, deck=52, **betting):
    """With a short deck, most hands block each other."""
    cards = random.permutation(52)[:deck].tolist()
    board = tuple(cards[:5])
    live = np.flatnonzero(live_combos({*range(52)} - {*cards[5:]}))
    ranges = np.zeros((2, len(COMBOS)))
    for weights in ranges:
        weights[random.choice(live, combos, replace=False)] = random.uniform(0.1, 1, combos)
    return River(board, tuple(map(Range, ranges)), Betting(100, **betting))


def from_reference(case):
    fields = case["scenario"]
    ranges = fields["hero_range"], fields["villain"]
    bets = tuple(float(size.rstrip("%")) / 100 for size in fields["bets"])
    board, pot, stack, raises = (fields[name] for name in ("board", "pot", "stack", "raises"))
    return river(*ranges, board, pot, stack, bets=bets, raises=raises)


def test_reference_rivers_solved_together():
    for case, found in zip(REFERENCE, solve_rivers([*map(from_reference, REFERENCE)]), strict=True):
        pot, (low, high) = case["scenario"]["pot"], case["bounds"]
        assert found.exploitability <= 1e-4 * pot, case["name"]
        slack = 2 * found.exploitability + 1e-5
        assert low - slack <= found.value(FIRST) <= high + slack, case["name"]
        assert found.value(FIRST) + found.value(LAST) == pytest.approx(pot)


@pytest.mark.parametrize("size", [0.25, 0.5, 1, 2])
def test_a_polarised_bettor_follows_the_closed_form(size):
    bet = 100.0 * size
    found = solve_river(river("AA,44", "QQ", stack=300, bets=(size,)), accuracy=1e-5)
    betting = found.range(FIRST, (bet,))
    bluffs = betting.weights @ parse_range("44").weights / betting.combos
    assert bluffs == pytest.approx(size / (1 + 2 * size), abs=0.005)
    assert found.frequencies((bet,))[0] == pytest.approx(size / (1 + size), abs=0.01)
    assert found.value(FIRST) == pytest.approx(50 * (1 + size / (1 + size)), abs=0.01)
    assert found.profits((bet,))[:2, combo("QsQh")] == pytest.approx([0, 0], abs=0.5)


class Table:
    """The game written out for every pair of hands, with treys at showdown."""

    def __init__(self, river):
        self.betting = river.betting
        self.held = [np.flatnonzero(one.without(river.board).weights) for one in river.ranges]
        first, last = ([self.rank(COMBOS[one], river.board) for one in side] for side in self.held)
        self.share = (np.sign(np.subtract.outer(last, first)).T + 1) / 2
        apart = [[not {*COMBOS[a]} & {*COMBOS[b]} for b in self.held[1]] for a in self.held[0]]
        weights = (one.weights[held] for one, held in zip(river.ranges, self.held, strict=True))
        self.chance = np.outer(*weights) * apart
        self.chance /= self.chance.sum()

    @staticmethod
    def rank(hand, board, evaluator=treys.Evaluator()):  # noqa: B008
        cards = [treys.Card.new(cards_text([card])) for card in (*hand, *board)]
        return evaluator.evaluate(cards[:2], cards[2:])

    def ending(self, line):
        """What the first player makes with each pair of hands, if the line is over."""
        paid = [max([0, *line[player::2]]) for player in (0, 1)]
        if line[-1:] == (FOLD,):
            share = np.full_like(self.share, len(line) % 2 == 0)
        elif len(line) > 1 and line[-1] == line[-2]:
            share = self.share
        else:
            return None
        return share * (self.betting.pot + sum(paid)) - paid[0]

    def lines(self, line=()):
        for move in self.betting.choices(line):
            yield (*line, move)
            if self.ending((*line, move)) is None:
                yield from self.lines((*line, move))

    def best(self, player, found, line=(), reach=None):
        """The best total for each of the player's hands, against the other's strategy."""
        reach = self.chance if reach is None else reach
        if (made := self.ending(line)) is not None:
            return (reach * (self.betting.pot - made if player else made)).sum(axis=1 - player)
        lines = [(*line, move) for move in self.betting.choices(line)]
        if len(line) % 2 == player:
            return np.max([self.best(player, found, one, reach) for one in lines], axis=0)
        shares = np.expand_dims(found.strategy(line)[:, self.held[1 - player]], 1 + player)
        return sum(
            self.best(player, found, one, reach * share)
            for one, share in zip(lines, shares, strict=True)
        )

    def value(self):
        """By the sequence-form linear program."""
        own = [[(), *(one for one in self.lines() if len(one) % 2 != p)] for p in (0, 1)]
        payoff = np.zeros((len(own[0]), len(self.held[0]), len(own[1]), len(self.held[1])))
        for line in self.lines():
            if (made := self.ending(line)) is not None:
                first, last = (line, line[:-1])[:: 1 if len(line) % 2 else -1]
                payoff[own[0].index(first), :, own[1].index(last)] = made * self.chance
        payoff = payoff.reshape(len(own[0]) * len(self.held[0]), -1)

        def rules(player):
            decisions = sorted({line[:-1] for line in own[player][1:]})
            rows = [[line == () for line in own[player]]] + [
                [(line != () and line[:-1] == at) - (line == at[:-1]) for line in own[player]]
                for at in decisions
            ]
            hands = len(self.held[player])
            return np.kron(rows, np.eye(hands)), np.repeat(np.eye(len(rows))[0], hands)

        (mine, my_totals), (theirs, their_totals) = rules(0), rules(1)
        return -linprog(
            np.append(np.zeros(len(payoff)), -their_totals),
            np.hstack([-payoff.T, theirs.T]),
            np.zeros(payoff.shape[1]),
            np.hstack([mine, np.zeros((len(mine), len(theirs)))]),
            my_totals,
            [(0, None)] * len(payoff) + [(None, None)] * len(theirs),
        ).fun


TREES = [
    {"stack": 250, "bets": (0.5, 1.25)},
    {"stack": 90, "bets": (0.4, 2), "raises": False},
    {"stack": 500, "bets": (0.6,), "raise_sizes": (3,)},
    {"stack": 400, "bets": (0.5, 1), "line": (0.0, 70.0, 200.0)},
]


@pytest.mark.parametrize(("seed", "tree"), list(product(range(2), TREES)))
def test_small_games_agree_with_a_linear_program_and_brute_force(seed, tree):
    game = dealt(np.random.default_rng(seed), combos=9, deck=14, **tree)
    found, table = solve_river(game), Table(game)
    assert found.value(FIRST) == pytest.approx(table.value(), abs=2 * found.exploitability + 1e-4)
    best = [table.best(player, found).sum() for player in (FIRST, LAST)]
    assert (sum(best) - 100) / 2 == pytest.approx(found.exploitability, abs=2e-4)
    assert [found.best_value(FIRST), found.best_value(LAST)] == pytest.approx(best, abs=2e-4)


def test_a_rough_solution_of_wide_ranges_reports_its_true_exploitability():
    game = dealt(np.random.default_rng(3), combos=280, stack=300)
    found, table = solve_river(game, accuracy=0.02), Table(game)
    gain = (table.best(FIRST, found).sum() + table.best(LAST, found).sum() - 100) / 2
    assert 0.1 < gain <= 2
    assert found.exploitability == pytest.approx(gain, abs=2e-4)


def test_profits_are_counted_from_the_decision():
    game = dealt(np.random.default_rng(5), combos=20, deck=18, stack=300, bets=(0.5,))
    found, table = solve_river(game), Table(game)
    raising = found.range(LAST, (50.0, 300)).weights / np.maximum(game.ranges[LAST].weights, 1e-9)
    met = table.chance * raising[table.held[LAST]]
    equity = (met * table.share).sum(axis=1) / met.sum(axis=1)
    folding, calling = found.profits((50.0, 300))[:, table.held[FIRST]]
    assert folding.tolist() == [0] * 20
    assert calling == pytest.approx(equity * 700 - 250, abs=1e-3)


def test_a_hand_outside_the_range_plays_its_best_choice():
    found = solve_river(river("AA,44", "QQ", bets=(1,)))
    assert found.profits((100.0,))[1, combo("KsKh")] == pytest.approx(200)
    assert found.strategy((100.0,))[:, combo("KsKh")].tolist() == [0, 1]
    assert np.isnan(found.profits(())[:, combo("KdKh")]).all()


@pytest.mark.parametrize("seed", range(4))
def test_running_sums_equal_the_matrix_of_every_pair(seed):
    random = np.random.default_rng(seed)

    def hands(count):
        combos = np.array([random.choice(200, count, replace=False) for _ in range(3)])
        return Hands(combos, np.sort(random.integers(1, 9, combos.shape, dtype=np.int16)))

    mine, theirs = hands(40), hands(int(random.integers(1, 150)))
    for side in (mine, theirs):  # A combo has one strength, whoever holds it.
        side.combos[:] = np.take_along_axis(side.combos, (side.combos % 7).argsort(), axis=1)
        side.strengths[:] = side.combos % 7 + 1
    payoffs, reach = random.random((3, 4, 2, 5)), random.random((3, 5, theirs.combos.shape[1]))
    kept = np.array([True, False, True])
    expected = EveryPair.of(mine, theirs, float).sums(payoffs, reach)[kept]
    found = RunningSums.of(mine, theirs).only(kept).sums(payoffs[kept], reach[kept])
    assert found == pytest.approx(expected)


def test_rivers_of_unequal_size():
    random = np.random.default_rng(8)
    games = [dealt(random, combos, stack=200) for combos in (300, 12, 260, 90, 1)]
    for game, found in zip(games, solve_rivers(games, 0.002), strict=True):
        assert found.river == game
        gain = (found.best_value(FIRST) + found.best_value(LAST) - 100) / 2
        assert found.exploitability == pytest.approx(gain, abs=2e-4)
        assert gain < 0.201


def test_the_released_matrix_solver_still_takes_rivers():
    game = dealt(np.random.default_rng(0), combos=9, deck=14, **TREES[0])
    (solved,) = cfr.solve(Rivers.of([game]), 1e-4)
    plans = np.zeros((2, len(solved.plans[FIRST]), len(COMBOS)))
    for plan, found, hands in zip(plans, solved.plans, game.hands, strict=True):
        plan[:, hands] = found
    assert Play(game, tuple(plans)).value(FIRST) == pytest.approx(Table(game).value(), abs=0.021)


def test_with_no_chips_left_the_value_is_the_equity():
    assert solve_river(river("AA,44", "QQ", stack=0)).value(FIRST) == pytest.approx(50)


def test_a_bet_in_the_line_is_the_only_size_at_its_decision():
    betting = Betting(100, 400, bets=(0.5, 1), line=(0.0, 75.0))
    assert betting.choices(()) == (0, 50, 100)
    assert betting.choices((0.0,)) == (0, 75)
    assert betting.choices((0.0, 75.0)) == (FOLD, 75, 400)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: river("KdKh", "QQ"), "no hand that fits the board"),
        (lambda: river("AsAh", "AsQs,AhQh"), "shares a card"),
        (lambda: river("AA", "QQ", board="Kd8c7h3s"), "not five cards"),
        (lambda: river("AA", "QQ", pot=0), "above 0"),
        (lambda: river("AA", "QQ", stack=1e9), "1,000 pots"),
        (lambda: river("AA", "QQ", bets=tuple(n / 100 for n in range(1, 99))), "at most 8 sizes"),
        (lambda: Betting(1, 999, tuple(range(1, 9)), raise_sizes=(2, 3, 4, 5)), "120 moves"),
        (lambda: river("AA", "QQ", line=(0, 0, 50)), "hand is over"),
        (lambda: river("AA", "QQ", line=(150,)), "more than the stack"),
        (lambda: river("AA", "QQ", line=(40, 60)), "smallest raise, to 80"),
        (lambda: solve_river(river("AA", "QQ"), accuracy=0), "no finer"),
        (lambda: solve_river(river("AA", "QQ")).profits((41.0,)), "not one of the river's"),
    ],
)
def test_what_cannot_be_solved_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        make()
