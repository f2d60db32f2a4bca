"""One hand's choices at a decision of a solved game."""

from potwise.engine.cards import Cards, combo_index
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.equity import combo_equities
from potwise.engine.postflop.solution import NEAR_TIE, Solution
from potwise.engine.postflop.wagers import FOLD, Line
from potwise.engine.ranges import Range

ERROR = 0.02
"""Of the pot: a third of the hands that face a bet are this near to indifference."""
MIXED = 0.1
"""A choice that the equilibrium makes this often is right."""


def priced_acts(solved: Solution, line: Line, hero: Cards) -> Priced:
    """The choices of the player to act after `line`. A profit is NaN if the line cannot happen.

    Those that are level with the best get its profit, so that the commonest of them is named.
    """
    node, board, combo = solved.node(line), solved.game.board, combo_index(*hero)
    met = solved.range(1 - node.player, line).without(hero).weights
    profits, mix = (
        table[:, combo].tolist() for table in (solved.profits(line), solved.strategy(line))
    )
    level = max(profits) - NEAR_TIE * node.pot

    def equity(hands: Range) -> float | None:
        if hands.combos <= 1e-9 * met.sum():
            return None
        scaled = Range(hands.weights / hands.weights.max())
        return float(combo_equities(Range.of_cards(hero), scaled, board)[combo])

    options = []
    for act, found, often in zip(solved.acts(line), profits, mix, strict=True):
        profit = max(profits) if found >= level and act != FOLD else found
        if act.to and met.any():
            folding = solved.range(1 - node.player, (*line, act, FOLD)).without(hero).weights
            folds, called = float(folding.sum() / met.sum()), Range((met - folding).clip(0))
            options.append(Option(act.move, profit, round(act.to, 2), folds, equity(called), often))
        else:
            options.append(Option(act.move, profit, round(act.to, 2), frequency=often))
    mixed = tuple(one for one, often in zip(options, mix, strict=True) if often >= MIXED)
    tolerance = ERROR * (node.pot + sum(node.facing))
    return Priced(tuple(options), equity(Range(met)) or 0.0, tolerance, accepted=mixed)
