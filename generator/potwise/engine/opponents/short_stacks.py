"""A short stack's turn in a hand, answered by the shove-or-fold equilibrium.

Ranges are weights for the 169 hands.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import starmap

import numpy as np

from potwise.engine.hand_matchups import EVERY_HAND, TINY, deals_and_wins
from potwise.engine.opponents.preflop_lines import facing
from potwise.engine.prizes import Tournament
from potwise.engine.ranges import HAND_SIZES, Floats
from potwise.engine.shoves import AllInHands, solve_shove
from potwise.engine.table import Move, Play, Table, exact

_ALIKE = 0.03  # the share of a range that may differ from the equilibrium's
_FEW = 4
_SHORT = 25  # big blinds
_ROUNDS = 25


def is_solved(table: Table, tournament: Tournament) -> bool:
    """Whether going all-in here is worth a solve of the whole table.

    A first shove and its calls take one solve between them. Every other all-in takes its own, and
    a hand has many to look ahead to, so they get one only with prizes, among a few players.
    """
    entries = [(before, play) for before, play in table.replay() if play.move is not Move.FOLD]
    is_first = not entries or _is_a_shove(*entries[0])
    is_short = facing(entries[0][0] if entries and is_first else table).depth <= _SHORT
    if not (tournament.payouts or tournament.bounties):
        return is_first and is_short
    return is_first or (is_short and len(table.live) <= _FEW and len(entries) <= 2)


def all_in_range(
    table: Table, tournament: Tournament, held: Callable[[Table, str], Floats], least: float = 0
) -> Floats:
    """How often each hand of the player to act goes all-in, or calls someone who has.

    `held` gives a seat's range so far. Going in has to beat a fold by `least` chips.
    """
    return _reply(table, tournament, {seat: held(table, seat) for seat in table.live}, least).hands


def all_in_profits(table: Table, tournament: Tournament, ranges: Mapping[str, Floats]) -> Floats:
    """What each hand makes over a fold by going in, if those yet to act reply as well as they can.

    A seat without a range holds any two cards.
    """
    return _reply(table, tournament, ranges).profits


def _reply(
    table: Table, tournament: Tournament, ranges: Mapping[str, Floats], least: float = 0
) -> AllInHands:
    """While all have played the equilibrium of a first shove, that one solve serves every turn."""
    entries = [(before, play) for before, play in table.replay() if play.move is not Move.FOLD]
    if entries and not least and _is_a_shove(*entries[0]):
        turns = solve_shove(entries[0][0], tournament).turns
        line = (*(play.seat for _, play in entries), table.to_act or "")
        if line in turns:
            solved = {seat: turns[line[: at + 1]].hands for at, seat in enumerate(line[:-1])}
            pairs = ((ranges.get(at, EVERY_HAND), solved.get(at, EVERY_HAND)) for at in table.live)
            if all(starmap(_alike, pairs)):
                return turns[line]
    return solve_shove(table, tournament, ranges, least).first


def _is_a_shove(table: Table, play: Play) -> bool:
    most = table.player(play.seat).bet + table.effective_stack(play.seat)
    return play.seat == table.to_act and play.to >= exact(most)


def _alike(one: Floats, other: Floats) -> bool:
    first, second = (hands * HAND_SIZES / (hands @ HAND_SIZES + TINY) for hands in (one, other))
    return float(abs(first - second).sum()) / 2 <= _ALIKE


@dataclass(frozen=True)
class Caller:
    """A player who may call: with what, the chips that it takes, and those that I then risk."""

    hands: Floats
    call: float
    risk: float


def shoving_range(hands: Floats, pot: float, callers: Sequence[Caller], least: float = 0) -> Floats:
    """How often each of `hands` shoves for chips, if at most one of the `callers` calls.

    A shove has to make at least `least`.
    """
    deals, wins = deals_and_wins()
    held = np.array([caller.hands for caller in callers])
    calls, risks = np.array([(caller.call, caller.risk) for caller in callers]).T[:, :, None]
    pots = pot + calls + risks
    dealt = held @ deals + TINY
    shoves, calling = np.ones_like(hands), np.zeros_like(held)
    for turn in range(1, _ROUNDS + 1):
        step = 3 / (turn + 2)  # late replies count for more, as the early ones are wild
        shoved = hands * shoves
        calling += step * ((pots * (wins @ shoved) > calls * (deals @ shoved)) - calling)
        called = held * calling
        chances = called @ deals / dealt
        made = pots * (called @ wins.T) / dealt - risks * chances
        all_fold = np.cumprod(1 - chances, axis=0)
        profits = made[0] + (all_fold[:-1] * made[1:]).sum(axis=0) + all_fold[-1] * pot
        shoves += step * ((profits > least) - shoves)
    return shoves.round(2)
