"""Roughly what it costs to leave the chart before the flop.

The model's profits rank the hands well, but are rough as amounts. At the edge of a sound chart a
hand makes the same with either move, so a cost is measured from that edge.
"""

from functools import lru_cache

import numpy as np

from potwise.course.cache import NO_CACHE, Cache, packed, unpacked
from potwise.course.fingerprints import fingerprint, package_fingerprint
from potwise.engine.choices.before_flop import profits_by_hand
from potwise.engine.choices.situation import Situation
from potwise.engine.opponents.preflop_lines import usual_raise
from potwise.engine.ranges import HAND_SIZES, Floats
from potwise.engine.table import Move, Table, deal
from potwise.spec.whole_hand_profiles import shipped_style

_DEPTHS = np.array((12, 25, 50, 100))  # big blinds
_TRAPS = 1 / 3  # of the hands that raise: the model overrates a call with these, and sets no edge
# The model underrates what the best hands win later, so a call with one costs at most so much.
_SLOW_PLAY, _MOST_FOR_A_SLOW_PLAY = 0.15, 1.0  # pots; big blinds


def chart_profits(table: Table, cache: Cache = NO_CACHE) -> Floats:
    """In big blinds: a row each for a fold, a call or check, and a raise, by the 169 hands."""
    usual = as_usual(table)
    size = (table.pot + table.to_call) / (usual.pot + usual.to_call)
    fold, calling, raising = _kept(usual, cache) * size / table.big_blind
    most = min(_SLOW_PLAY * (table.pot + table.to_call) / table.big_blind, _MOST_FOR_A_SLOW_PLAY)
    calling = np.where(calling > 0, np.maximum(calling, raising - most), calling)
    return np.array([fold, calling, raising])


def usual_depth(table: Table) -> int:
    """The usual stack that is nearest to the effective one at the deal, in big blinds."""
    me = table.player(table.to_act or "")
    depth = (me.paid + table.effective_stack(me.seat)) / table.big_blind
    return int(_DEPTHS[np.abs(np.log(_DEPTHS / depth)).argmin()])


def as_usual(table: Table) -> Table:
    """The line with even stacks, usual sizes and one caller at most. Many hands share it."""
    me, stack = table.player(table.to_act or ""), 2 * usual_depth(table)
    usual = deal(dict.fromkeys(table.seats, stack), 1, 2)
    raisers = {play.seat for play in table.history if play.move is Move.RAISE} | {me.seat}
    callers = [play.seat for play in table.history if play.added and play.seat not in raisers]
    spare = set(callers) - set(callers[-1:])
    for play in table.history:
        if play.seat not in usual.live:
            continue
        move = Move.FOLD if play.seat in spare else play.move
        if usual.to_act != play.seat or move not in usual.moves:
            return table
        usual = usual.play(move, usual_raise(usual) if move is Move.RAISE else 0)
    return usual if (usual.to_act, usual.moves) == (me.seat, table.moves) else table


@lru_cache(maxsize=2048)
def _kept(table: Table, cache: Cache) -> Floats:
    """A line takes up to a third of a second, so the workers and later runs share it."""
    key = fingerprint(package_fingerprint(), __name__, table)
    if (content := cache.get(key)) is None:
        cache.put({key: (content := packed(_from_the_edges(table)))})
    return np.asarray(unpacked(content))


def _from_the_edges(table: Table) -> Floats:
    style, me = shipped_style(), table.to_act or ""
    mix, held = style.preflop.mix(table), style.preflop.held(table, me) * HAND_SIZES
    situation = Situation.at(table, (), (), style, sizes=(mix.raise_to,))
    modelled, *raises = profits_by_hand(situation).values()
    calling, raising = modelled, raises[0] if raises else modelled
    played, calls, raised = held * (1 - mix.fold), float(held @ mix.call), float(held @ mix.raise_)
    if calls > raised:  # the usual move is the better measure
        raising = raising - _edge(raising - calling, played, raised)
    else:
        calling = calling - _edge(calling - raising, played, max(calls, _TRAPS * raised))
    even = _edge(np.maximum(calling, raising), held, calls + raised) if table.to_call else 0
    calling, raising = calling - even, raising - even
    if table.raises:  # charts allow for rake, and the model does not: the truth lies between
        calling = np.maximum(calling, (calling + np.minimum(modelled, 0)) / 2)
    calling = np.where(mix.raise_ > mix.call, np.minimum(calling, raising), calling)
    return np.array([0 * calling, np.maximum(calling, -table.to_call), raising])


def _edge(profits: Floats, combos: Floats, count: float) -> float:
    """The profit of the worst hand among the best `count` combos."""
    order = np.argsort(-profits, kind="stable")
    place = int(np.searchsorted(combos[order].cumsum(), max(count - 1e-6, 1e-6)))
    return float(profits[order[min(place, len(order) - 1)]])
