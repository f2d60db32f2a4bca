"""Shove-or-fold at a whole table, for chips or for prizes."""

from potwise.engine.shoves.best_play import Reply, Shove, solve_shove

__all__ = ["Reply", "Shove", "solve_shove"]
