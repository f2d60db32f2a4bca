"""How much memory a game needs, told before its tree is built."""

from collections import Counter
from functools import lru_cache
from math import log2
from typing import NamedTuple

import numpy as np

from potwise.engine.errors import InputError
from potwise.engine.postflop.chance import boards_to_come
from potwise.engine.postflop.rounds import betting_round
from potwise.engine.postflop.subgame import Subgame
from potwise.engine.postflop.symmetry import symmetries
from potwise.engine.postflop.wagers import FIRST, LAST, Node
from potwise.engine.streets import Street

MOST_BYTES = 4_000_000_000
MOST_LINES = 200_000
_DEPTHS = 2  # that are told apart as the stack-to-pot ratio doubles
_PLACE_BYTES = 26  # the tables of one hand on one board
_FLOAT = 4
_SPARE_HANDS = 8  # that fill up a board's last row, on average


class Footprint(NamedTuple):
    bytes: float
    lines: int
    """The ways in which a street's betting can end, summed over the streets."""


@lru_cache(maxsize=16)
def footprint(game: Subgame) -> Footprint:
    """Streets that start with a like stack-to-pot ratio are taken to be as large as each other."""
    size, lines, starts = 0.0, 0, Counter([game.start])
    alike, sample = symmetries(game.board, np.array(game.weights)), game.sample
    for dealt, boards in enumerate(boards_to_come(game.board, alike, sample)):
        rows, onward, by_depth = [0, 0], Counter[Node](), dict[int | None, Node]()
        for start, count in starts.items():
            played = betting_round(game.wagers, [start])
            lines += count * len(played.leaves)
            for player in (FIRST, LAST):
                rows[player] += count * (2 * played.moves(player) - len(played.forks[player]))
            for node in map(Node.next_street, played.onward):
                depth = round(_DEPTHS * log2(node.stack / node.pot)) if node.stack else None
                onward[by_depth.setdefault(depth, node)] += count
        for weights, count in zip(game.weights, rows, strict=True):
            hands = int(np.count_nonzero(weights)) * (1 - 2 * dealt / 47) + _SPARE_HANDS
            size += len(boards.cards) * hands * (count * _FLOAT + _PLACE_BYTES)
        starts = onward
    return Footprint(size, lines)


def require_room(game: Subgame) -> None:
    if game.street is Street.RIVER:
        return
    size, lines = footprint(game)
    if size > MOST_BYTES:
        cause = f"this tree needs {size / 1e9:,.1f} GB, and the limit is {MOST_BYTES / 1e9:g} GB"
    elif lines > MOST_LINES:
        cause = f"this tree has about {lines:,} lines, and the limit is {MOST_LINES:,}"
    else:
        return
    cuts = "Use one size on later streets, fewer raises or narrower ranges"
    can_sample = game.street is Street.FLOP and not game.sample
    raise InputError(cause, f"{cuts}{', or add runouts: sampled' * can_sample}.", field="bets")
