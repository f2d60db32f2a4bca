"""Shove-or-fold at a whole table, for chips or for prizes."""

from potwise.engine.shoves.best_play import AllInHands, ShoveSpot, solve_shove

__all__ = ["AllInHands", "ShoveSpot", "solve_shove"]
