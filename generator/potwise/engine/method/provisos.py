"""What a cell of the method's tables may ask of a hand or a spot, each in a short word."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import COMBOS, RANKS, rank_of
from potwise.engine.holdings import holds
from potwise.engine.method.seen import SHORT, Seen
from potwise.engine.ranges import COMBO_RANKS, IS_POCKET_PAIR, IS_SUITED, Flags
from potwise.engine.step_down import Draw, Rung, stepped_down

_TEN = RANKS.index("T")


class Proviso(NamedTuple):
    words: str
    """As they follow a move: bet `with a draw`."""
    test: Callable[[Seen], Flags | bool]

    @property
    def meaning(self) -> str:
        return self.words.removeprefix("with ").removeprefix("a ").removeprefix("an ")


def _from(rung: Rung) -> Callable[[Seen], Flags]:
    return lambda seen: stepped_down(seen.board).rungs >= rung


def _has(holding: str) -> Callable[[Seen], Flags]:
    return lambda seen: holds(holding, seen.board)


def _backdoor(seen: Seen) -> Flags:
    return holds("backdoor flush draw", seen.board) | holds("flush draw", seen.board)


def _overcard(seen: Seen) -> Flags:
    return np.asarray(COMBO_RANKS[0] > max(map(rank_of, seen.board)))


def _set_or_better(seen: Seen) -> Flags:
    return _from(Rung.FLUSH if seen.allows_a_flush else Rung.SET)(seen)


PROVISOS = {
    "set+": Proviso("with a set or better (not trips; on a flush board, a flush)", _set_or_better),
    "str+": Proviso("with a straight or better", _from(Rung.STRAIGHT)),
    "top": Proviso("with top pair or better", _from(Rung.TOP_PAIR)),
    "best": Proviso(
        "with an overpair or the top kicker",
        lambda seen: _from(Rung.OVERPAIR)(seen) | holds("top pair top kicker", seen.board),
    ),
    "hit": Proviso(
        "with a pair that uses the board", lambda seen: holds("pair", seen.board) & ~IS_POCKET_PAIR
    ),
    "3rd": Proviso("with third pair or better", _has("third pair+")),
    "draw": Proviso("with any draw", lambda seen: stepped_down(seen.board).draws >= Draw.GUTSHOT),
    "combo": Proviso(
        "with a pair or a second draw",
        lambda seen: holds("combo draw", seen.board) | holds("pair", seen.board),
    ),
    "FD": Proviso("with a flush draw", _has("flush draw")),
    "bd": Proviso("with 3+ to a flush", _backdoor),
    "sbd": Proviso("with suited cards and 3+ to a flush", lambda seen: _backdoor(seen) & IS_SUITED),
    "over": Proviso("with an overcard", _overcard),
    "low": Proviso("with no card above a ten", lambda seen: COMBO_RANKS[0] <= _TEN),
    "suit": Proviso("with suited cards", lambda seen: IS_SUITED),
    "miss": Proviso("with a missed draw", _has("missed draw")),
    "OOP": Proviso("out of position", lambda seen: not seen.in_position),
    "<3": Proviso(f"with an SPR under {SHORT}", lambda seen: seen.is_short),
    "quiet": Proviso("with one earlier bet at most", lambda seen: seen.is_quiet),
    "dry": Proviso("if no flush or straight is possible", lambda seen: not seen.is_wet),
}


def meets(proviso: str, seen: Seen) -> Flags:
    """No combo meets an empty one."""
    return np.broadcast_to(bool(proviso) and PROVISOS[proviso].test(seen), len(COMBOS))
