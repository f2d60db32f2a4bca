"""One hand's choices at a decision of a solved game."""

from potwise.engine.cards import Cards, combo_index
from potwise.engine.choices.priced import ERROR, OFTEN, Option, Priced
from potwise.engine.equity import combo_equities
from potwise.engine.postflop.solution import Solution
from potwise.engine.postflop.wagers import FOLD, Line
from potwise.engine.ranges import Range


def priced_acts(solved: Solution, line: Line, hero: Cards) -> Priced:
    """The choices of the player to act after `line`. A profit is NaN if the line cannot happen.

    The profits of a hand that mixes differ only by the solve's error. So of the choices that are
    near the best, the answer is the one that is made most, and of equals the most passive.
    """
    node, board, combo = solved.node(line), solved.game.board, combo_index(*hero)
    met = solved.range(1 - node.player, line).without(hero).weights
    profits, mix = (
        table[:, combo].tolist() for table in (solved.profits(line), solved.strategy(line))
    )

    def equity(hands: Range) -> float | None:
        if hands.combos <= 1e-9 * met.sum():
            return None
        scaled = Range(hands.weights / hands.weights.max())
        return float(combo_equities(Range.of_cards(hero), scaled, board)[combo])

    options = []
    for act, profit, often in zip(solved.acts(line), profits, mix, strict=True):
        if act.to and met.any():
            folding = solved.range(1 - node.player, (*line, act, FOLD)).without(hero).weights
            folds, called = float(folding.sum() / met.sum()), Range((met - folding).clip(0))
            options.append(Option(act.move, profit, round(act.to, 2), folds, equity(called), often))
        else:
            options.append(Option(act.move, profit, round(act.to, 2), frequency=often))
    tolerance = ERROR * (node.pot + sum(node.facing))
    near = [one for one in options if one.profit >= max(profits) - tolerance]
    right = tuple(one for one in options if one in near or (one.frequency or 0) >= OFTEN)
    usual = max(near, key=lambda one: round(one.frequency or 0, 2), default=None)
    return Priced(
        tuple(options), equity(Range(met)) or 0.0, tolerance, accepted=right, chosen=usual
    )
