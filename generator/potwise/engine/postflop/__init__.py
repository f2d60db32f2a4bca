"""Heads-up flops, turns and rivers at equilibrium.

A `Subgame` holds the board, the ranges and the `Wagers`, and `solve` gives its `Solution`.
"""

from potwise.engine.postflop.runout_sample import SAMPLED, RunoutSample
from potwise.engine.postflop.solution import Solution
from potwise.engine.postflop.solving import cost_of, solve
from potwise.engine.postflop.subgame import Lock, Policy, Subgame
from potwise.engine.postflop.wagers import (
    ALL_IN,
    CALL,
    CHECK,
    FIRST,
    FOLD,
    LAST,
    Act,
    Line,
    Node,
    RaiseSize,
    SizeMenu,
    Wagers,
)

__all__ = [
    "ALL_IN",
    "CALL",
    "CHECK",
    "FIRST",
    "FOLD",
    "LAST",
    "SAMPLED",
    "Act",
    "Line",
    "Lock",
    "Node",
    "Policy",
    "RaiseSize",
    "RunoutSample",
    "SizeMenu",
    "Solution",
    "Subgame",
    "Wagers",
    "cost_of",
    "solve",
]
