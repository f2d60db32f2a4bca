"""Which poker move each option of a choice is, so that the moves keep their places."""

import re
from collections.abc import Sequence

from potwise.engine.table import Move

_WORDS = {
    Move.FOLD: r"fold",
    Move.CHECK: r"check",
    Move.CALL: r"call|limp|flat|complete|defend",
    Move.RAISE: r"(?:re-?|check-)?raise|(?:\d-?)?bet|open|squeeze|iso(?:late)?"
    r"|all[- ]?in|shove|jam|push|[\d.]+\sbb",
}
FOLDING, PASSIVE, AGGRESSIVE, ELSEWHERE = range(4)
_PLACES = {
    Move.FOLD: FOLDING,
    Move.CHECK: PASSIVE,
    Move.CALL: PASSIVE,
    Move.BET: AGGRESSIVE,
    Move.RAISE: AGGRESSIVE,
    None: ELSEWHERE,
}


def moves_of(options: Sequence[str]) -> list[Move | None]:
    """Each option's move. A list of sizes alone, or one with both check and call, is not a turn.

    >>> [str(move) for move in moves_of(["check", "bet $5", "all-in"])]
    ['check', 'bet', 'bet']
    >>> [move and str(move) for move in moves_of(["3-bet", "Call", "Fold", "Mix"])]
    ['raise', 'call', 'fold', None]
    >>> moves_of(["2 bb", "3 bb"])
    [None, None]
    """
    moves = [_move(option) for option in options]
    if set(moves) <= {Move.RAISE, None} or set(moves) >= {Move.CHECK, Move.CALL}:
        return [None] * len(moves)
    if Move.CHECK in moves and not any("raise" in option.casefold() for option in options):
        return [Move.BET if move is Move.RAISE else move for move in moves]
    return moves


def places_of(options: Sequence[str]) -> list[int]:
    """Each option's place in a poker client: fold, then check or call, then bet or raise."""
    return [_PLACES[move] for move in moves_of(options)]


def in_places(options: Sequence[str]) -> list[str]:
    """
    >>> in_places(["raise", "call", "fold"]), in_places(["yes", "no"])
    (['fold', 'call', 'raise'], ['yes', 'no'])
    """
    places = dict(zip(options, places_of(options), strict=True))
    return sorted(options, key=places.__getitem__)


def _move(option: str) -> Move | None:
    found = (move for move, words in _WORDS.items() if re.match(rf"(?i)(?:{words})(?!\S)", option))
    return next(found, None)
