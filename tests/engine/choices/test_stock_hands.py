"""The stock of heads-up hands, and the solves of it that ship."""

import numpy as np
import pytest

from potwise.engine.choices.stock_hands import FLOPS, deal_from_stock, stock_flops
from potwise.engine.dice import Dice
from potwise.engine.opponents.dealt_hands import Faced, PotType, Wanted
from potwise.engine.postflop import Solution, solver
from potwise.engine.postflop.request import Request
from potwise.engine.postflop.stored_solves import SHIPPED
from potwise.engine.streets import Street
from potwise.engine.table import deal, positions
from potwise.spec.whole_hand_profiles import shipped_style
from tests.support.shipped_solves import solution_of

REGULAR = shipped_style()
START = deal(dict.fromkeys(positions(6), 200), 1, 2)
STYLES = dict.fromkeys(START.seats, REGULAR)


def stock(seat, street=Street.FLOP, **theme):
    return stock_flops(START, tuple(STYLES.items()), REGULAR, Wanted(seat, street, **theme))


def test_both_seats_and_all_streets_of_a_pot_share_their_flops():
    theme = {"pot_type": PotType.SINGLE_RAISED}
    flops = stock("BB", against="BTN", **theme)
    assert len({flop.board for flop in flops}) == FLOPS
    assert flops == stock("BTN", Street.RIVER, against="BB", **theme)
    assert {flop for flop in stock("BB") if flop.table == flops[0].table} < set(flops)


@pytest.mark.parametrize("pot_type", list(PotType))
def test_every_sort_of_pot_has_flops(pot_type):
    flops = stock("BB", pot_type=pot_type)
    assert len(flops) == FLOPS
    assert {(flop.table.raises, len(flop.table.live)) for flop in flops} == {(pot_type.raises, 2)}


@pytest.mark.parametrize("street", [Street.FLOP, Street.TURN])
def test_the_course_s_pots_are_dealt_with_no_new_solve(street, monkeypatch):
    monkeypatch.setattr(solver, "find", lambda *_: pytest.fail("run `make solves`"))
    wanted = Wanted("BB", street, Faced.NOTHING, 1, "BTN", PotType.SINGLE_RAISED)
    found = deal_from_stock(START, STYLES, REGULAR, wanted, Dice("shipped"))
    assert (found.table.to_act, found.table.street, len(found.board)) == ("BB", street, street + 2)


def test_a_shipped_solve_is_what_the_solver_finds():
    flop = stock("BB", against="BTN", pot_type=PotType.THREE_BET, as_raiser=True)[0]
    kept = solution_of(flop)
    request = Request(kept.game, 5e-3, (), every_combo=True)
    assert (SHIPPED / request.key).exists()
    fresh = Solution(request, solver.find(request, 1))
    gaps = abs(kept.profits(()) - fresh.profits(()))
    assert np.nanmax(gaps) < 0.005 * kept.game.wagers.pot
