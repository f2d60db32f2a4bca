"""What each model's bets lose to a villain who adapts, on rivers where I act last."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from potwise.engine.bet_models import MODELS
from potwise.engine.bet_sizing import CurveSizing, RangeSizing, Sizing, Stakes
from potwise.engine.calling_range import CallingRange
from potwise.engine.cards import COMBOS, Cards
from potwise.engine.evaluator import strengths_on
from potwise.engine.postflop import CHECK, LAST, Act, Lock, Node, SizeMenu, Solution, Subgame, solve
from potwise.engine.postflop.solving import losses
from potwise.engine.ranges import Floats, Range

LOSSES = {
    "linear": 0.58,
    "uniform": 0.47,
    "rational": 0.48,
    "normal": 0.41,
    "ranges": 0.22,
    "check": 0.07,
}
"""In pots, and for always checking. `benchmarks/bet_models_adapting.py` measures them."""

_SIZES = (0.25, 0.5, 0.75, 1, 1.5, 2.5, 5, 1000)


def solved_for_sizing(rivers: Sequence[Subgame]) -> list[Solution]:
    """Villain has checked, and I may bet one of many sizes."""
    menus = (SizeMenu(_SIZES),)
    return [solve(replace(one, wagers=replace(one.wagers, menus=menus)), 1e-3) for one in rivers]


def loss_to_adapting(model: str, solved: Solution) -> float:
    """After a check each hand makes the size nearest to the model's, and otherwise plays well."""
    totals = np.array([act.to for act in solved.acts((CHECK,))])
    chosen = np.zeros(len(COMBOS), int)
    for combo, bet in _bets(model, solved.game) if model != "check" else ():
        chosen[combo] = np.abs(totals - bet).argmin()

    def policy(board: Cards, node: Node, acts: tuple[Act, ...]) -> Floats:
        return np.eye(len(acts))[:, chosen] if node.line == (CHECK,) else solved.strategy(node.line)

    return losses(Lock(LAST, policy), solved)[1] / solved.game.wagers.pot


def _bets(model: str, river: Subgame) -> Iterator[tuple[int, float]]:
    """Hands of one strength bet alike."""
    theirs, mine = river.ranges
    stakes, by_strength = Stakes(river.wagers.pot, river.wagers.stack), dict[int, float]()
    strengths = strengths_on(river.board)
    for combo in np.flatnonzero(river.weights[LAST]).tolist():
        if (strength := int(strengths[combo])) not in by_strength:
            villain = CallingRange.of(Range.of_cards(COMBOS[combo]), mine, theirs, river.board)
            reads = {"max_fold": villain.max_fold, "villain_equity": villain.villain_equity}
            sizing: Sizing = RangeSizing(stakes, villain)
            if model in MODELS:
                sizing = CurveSizing(stakes, villain.equity, MODELS[model].curve(reads))
            by_strength[strength] = sizing.best.amount
        yield combo, by_strength[strength]
