"""The river's released interface, in which a move is a number. `postflop` solves its games."""

from potwise.engine.river.equilibrium import ACCURACY, Equilibrium, solve_river, solve_rivers
from potwise.engine.river.game import River
from potwise.engine.river.tree import FIRST, FOLD, LAST, Betting, Line

__all__ = [
    "ACCURACY",
    "FIRST",
    "FOLD",
    "LAST",
    "Betting",
    "Equilibrium",
    "Line",
    "River",
    "solve_river",
    "solve_rivers",
]
