"""The ranges behind what players do."""

from dataclasses import replace

import numpy as np
import pytest

from potwise.engine.cards import HANDS, parse_cards
from potwise.engine.choices.situation import Situation
from potwise.engine.dice import Dice
from potwise.engine.hand_matchups import width
from potwise.engine.holdings import holds
from potwise.engine.notation import parse_range
from potwise.engine.opponents.dealt_hands import Wanted, deal_hand
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.reads import Read
from potwise.engine.opponents.solved_street import AsPeoplePlay, SolvedStreet, likely_part
from potwise.engine.opponents.strategy import narrowed
from potwise.engine.ranges import ANY_TWO, live_combos
from potwise.engine.streets import Street
from potwise.engine.table import deal, positions, start_at
from potwise.spec.whole_hand_profiles import shipped_style

REGULAR = shipped_style()
START = deal(dict.fromkeys(positions(6), 200), 1, 2)
RIVER = parse_cards("Ks9d4c3h2s")
POLAR = {"BB": parse_range("AA, QJ"), "BTN": parse_range("KT")}


def river(stack=100):
    return start_at(Street.RIVER, 100, {"BB": stack, "BTN": stack}, 2)


@pytest.mark.parametrize("name", ["regular", "tight", "station", "aggressive"])
def test_mixes_add_up_and_no_line_rules_a_hand_out(name):
    style, dice = shipped_style(name), Dice(name)
    for street in [*Street] * 3:
        found = deal_hand(START, dict.fromkeys(START.seats, style), Wanted("BB", street), dice)
        situation = Situation.at(found.table, found.hero, found.board, REGULAR, style)
        fold, call, raise_, _ = style.mix(found.table, found.board, situation.ranges)
        assert np.allclose(fold + call + raise_, 1)
        assert min(fold.min(), call.min(), raise_.min()) > -1e-9
        for hands in situation.ranges.values():
            assert (hands.weights > 0)[live_combos(found.board)].all()


def test_a_chart_is_mixed_at_its_edge_and_has_a_thin_tail():
    chart = REGULAR.preflop.mix(START).raise_
    opened = REGULAR.preflop.range_of(START.raise_to(5), "UTG").hand_weights()
    weights = [opened[HANDS.index(hand)] for hand in ("AA", "K9s", "K8s", "72o")]
    assert weights[0] == 1 > weights[1] > 0.5 > weights[2] > 0.1 > 0.01 > weights[3] > 0
    assert width(opened) == pytest.approx(width(chart), rel=0.1)


def test_the_big_blind_defends_more_against_a_smaller_open():
    def defended(size):
        table = START.raise_to(size).fold().fold().fold().fold()
        return width(1 - REGULAR.preflop.mix(table).fold)

    assert 0.6 > defended(4) > 0.4 > defended(5) > defended(8) > 0.05


def test_any_strategy_narrows_a_range():
    class BetsItsAces:
        def mix(self, table, board, ranges, to=0):
            aces = parse_range("AA").weights
            return Mix(0 * aces, 1 - aces, aces, 50)

    left = narrowed(BetsItsAces(), river().raise_to(50), RIVER, POLAR, stray=0)
    assert left == {"BB": parse_range("AA"), "BTN": POLAR["BTN"].without(RIVER)}


def test_the_equilibrium_bluffs_one_bet_in_three_for_the_pot():
    table = river().raise_to(100)
    street = SolvedStreet.of(table, RIVER, POLAR)
    left = narrowed(street, table, RIVER, POLAR, stray=0)
    assert left["BB"].combos == pytest.approx(6 + 3, abs=0.15)
    assert street.mix(table, RIVER, left).call[POLAR["BTN"].without(RIVER).weights > 0].mean() == (
        pytest.approx(0.5, abs=0.03)
    )


def test_a_bet_that_the_equilibrium_never_makes_is_read_by_habit():
    """A player who is always behind never bets. One who does has the better half of that range."""
    ranges = {"BB": parse_range("KT, 9T"), "BTN": parse_range("AA, 99")}
    table = river().raise_to(50)
    street = SolvedStreet.of(table, RIVER, ranges)
    left = narrowed(AsPeoplePlay(street, REGULAR.postflop), table, RIVER, ranges)["BB"]
    assert street.has_a_rare_move(table)
    assert 0.6 < left.weights @ holds("top pair", RIVER) / left.combos < 0.95


def test_the_usual_sizes_share_one_solve():
    start = river(stack=1000)
    tables = start.check(), start.raise_to(33), start.check().raise_to(75).raise_to(225)
    assert len({id(SolvedStreet.of(table, RIVER, POLAR)) for table in tables}) == 1
    assert SolvedStreet.of(start.raise_to(50), RIVER, POLAR).wagers.line[0].to == 50


def test_a_solve_leaves_out_only_a_thin_tail():
    assert likely_part(parse_range("random:0.001, 22+"), ()) == parse_range("22+")
    assert likely_part(parse_range("random:0.05, 22+"), ()).weights.min() == 0.05


def test_stated_streets_narrow_each_other_and_a_profile_plays_the_rest():
    table = START.raise_to(5).fold().fold().fold().fold().call().next_street().check().raise_to(8)
    board, stated = RIVER[:3], Read(by_street={Street.PREFLOP: parse_range("QQ+, 76s")})
    assert stated.ranges(table, "UTG", board, REGULAR)[-1] == parse_range("QQ+, 76s")
    played = replace(stated, style=REGULAR).ranges(table, "UTG", board, REGULAR)[-1]
    assert 0 < played.combos < parse_range("QQ+, 76s").without(board).combos
    assert Situation.at(table, (), board, REGULAR).my_range.combos < ANY_TWO.combos / 2
