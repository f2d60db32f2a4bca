"""What the method's answers to an all-in lose to the equilibrium. Name the streets: flop, turn.

The games offer one line to the all-in, since an equilibrium says little about a size that it does
not use. `--search` finds the figures of `all_ins.py`, on other games. A street takes about five
minutes, and its search about fifteen.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from operator import itemgetter
from statistics import fmean
from typing import NamedTuple

import numpy as np
from measuring import print_table
from method_games import RAISE, Sitting, fitting
from method_losses import losses, mean, unseen, wilder

from potwise.engine.method import METHOD, Method, Seen
from potwise.engine.method.all_ins import AllIn
from potwise.engine.method.call_limits import Limit
from potwise.engine.postflop import ALL_IN, Node, Policy, RunoutSample, SizeMenu, Subgame
from potwise.engine.ranges import Floats
from potwise.engine.streets import Street
from potwise.engine.table import Move

GAMES = {Street.FLOP: 90, Street.TURN: 216}
LINES = ("a bet", "a raise", "a re-raise")
BLUNDER = 0.08
"""Of equity: a call that falls this far short of its price."""
ADAPTING = 0.25
"""The weight of a loss to an opponent who adapts. It is set by judgement."""
_DEEPEST_BET = 5  # in pots: nobody opens all-in for more
_NEVER = 1e-4
_WORTH_A_CHANGE = 0.02  # of the loss


class Shove(NamedTuple):
    """One all-in. Each counts the same, however rare."""

    seen: Seen
    held: Floats
    """Each combo's share of the hands that the method gets there with."""
    gains: Floats
    """Each combo's equity, less the price."""


def all_ins(sitting: Sitting) -> Iterator[Shove]:
    game, policy = sitting.game, METHOD.policy(sitting.aggressor, sitting.bets)
    menus = [SizeMenu((size,), (up,)) for size, up in product((1 / 3, 3 / 4), (ALL_IN, RAISE))]
    if game.wagers.stack < _DEEPEST_BET * game.wagers.pot:
        menus.append(SizeMenu((_DEEPEST_BET,), ()))
    if game.street is Street.FLOP:
        sitting = replace(sitting, game=replace(game, sample=RunoutSample(17, 2)))
    for menu in menus:
        solved = sitting.offering(menu).solved
        for node in solved.game.wagers.nodes(game.start):
            if node.is_over or node.facing[1] < node.stack or solved.chance(node.line) < _NEVER:
                continue
            theirs = solved.range(1 - node.player, node.line)
            held = _arriving(solved.game, node, policy) * theirs.unblocked()
            fold, call = np.nan_to_num(solved.profits(node.line))
            if held.any():
                seen = Seen.in_game(node, game.board, sitting.aggressor, sitting.bets)
                yield Shove(seen, held / held.sum(), (call - fold) / (node.pot + 2 * node.stack))


def _arriving(game: Subgame, end: Node, policy: Policy) -> Floats:
    held, node = game.weights[end.player], game.start
    for act in end.line:
        if node.player == end.player:
            acts = game.wagers.acts(node)
            held = held * policy(game.board, node, acts)[acts.index(act)]
        node = node.after(act)
    return held


def results(method: Method, shove: Shove) -> tuple[float, float]:
    """The equity that is given up, and the share of hands that make a blunder."""
    calls = sum(one.weights * (one.move is Move.CALL) for one in method.rulings(shove.seen))
    lost = shove.gains.clip(0) - calls * shove.gains
    return shove.held @ lost, shove.held @ (calls * (shove.gains < -BLUNDER))


def search(street: Street, spots: Sequence[Shove]) -> AllIn:
    """Downhill from the method's own figures. Limits stay multiples of five.

    The equilibrium alone would favour folds that an opponent who adapts could shove into.
    """
    games = [wilder(one) for one in fitting(street)[: GAMES[street] : 4]]

    def lost(rule: AllIn) -> float:
        method = replace(METHOD, all_ins={**METHOD.all_ins, street: rule})
        adapting = fmean(losses(method, one).adapting for one in games)
        return fmean(results(method, one)[0] for one in spots) + ADAPTING * adapting

    best = METHOD.all_ins[street]
    least = lost(best)
    while True:
        loss, rule = min(((lost(one), one) for one in _neighbours(best)), key=itemgetter(0))
        if loss >= (1 - _WORTH_A_CHANGE) * least:
            return best
        best, least = rule, loss


def _neighbours(rule: AllIn) -> Iterator[AllIn]:
    for by in (-1, 1):
        for word, limit in rule.limits.items():
            yield rule._replace(limits={**rule.limits, word: Limit(limit.base + 5 * by)})
        for sign in ("raise", "earlier"):
            yield rule._replace(points={**rule.points, sign: min(0, rule.points.get(sign, 0) - by)})
        if rule.most_outs:
            yield rule._replace(most_outs=rule.most_outs + by)


def report(street: Street, spots: Sequence[Shove]) -> None:
    rows = [(str(street), "all-ins", "points of equity lost", "% of hands that blunder")]
    parts = {name: [one for one in spots if one.seen.raises == at] for at, name in enumerate(LINES)}
    for name, part in (parts | {"all": spots}).items():
        lost, blunders = zip(*(results(METHOD, one) for one in part), strict=True)
        rows.append((name, str(len(part)), mean(lost, places=2), mean(blunders)))
    print_table(rows)


def main() -> None:
    is_search = "--search" in sys.argv
    for street in [one for one in GAMES if str(one) in sys.argv] or GAMES:
        sittings = (fitting if is_search else unseen)(street)[: GAMES[street]]
        spots = [shove for one in sittings for shove in all_ins(one)]
        if is_search:
            limits, *rest = search(street, spots)
            print(street, *limits.values(), *rest)
        else:
            report(street, spots)


if __name__ == "__main__":
    main()
