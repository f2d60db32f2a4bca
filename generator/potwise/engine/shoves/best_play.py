"""The equilibrium of one player's shove and the replies to it, by fictitious play.

With prizes a fold is worth what the others then do to each other, so the next seat's shove is
solved first. With more than two players, or with prizes, there may be other equilibria.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from potwise.engine.errors import InputError
from potwise.engine.hand_matchups import EVERY_HAND
from potwise.engine.prizes import CASH_GAME, Tournament
from potwise.engine.ranges import HAND_SIZES, Floats
from potwise.engine.shoves.finishes import finish_chances
from potwise.engine.shoves.settling import per_chip, worths
from potwise.engine.shoves.shove_game import ShoveGame
from potwise.engine.table import Table

_ROUNDS = 64
_DUEL_ROUNDS = 160  # these are quick, and blind against blind has the most close hands
_CROWDS_EVERY = 8  # rounds
_SOFTNESS = 0.1  # of the pot, over the round's number: a gain that small is only partly taken
_NOISE = 0.04  # a frequency this near to never or always is what is left of the first rounds


class AllInHands(NamedTuple):
    """How often each of the 169 hands goes in, and what that makes over a fold."""

    hands: Floats
    profits: Floats


@dataclass(frozen=True)
class ShoveSpot:
    """Amounts are in chips, or with payouts in prize money."""

    turns: Mapping[tuple[str, ...], AllInHands]
    """Under those who have gone in and, last, the player to act."""
    worth: Floats
    """Of each seat, before the cards are seen. Without payouts, only the shover's is whole."""
    exploitability: float
    """What the players' best replies would gain together."""

    @property
    def first(self) -> AllInHands:
        """The turn of the player who shoves."""
        return next(iter(self.turns.values()))


def solve_shove(
    table: Table,
    tournament: Tournament = CASH_GAME,
    ranges: Mapping[str, Floats] | None = None,
    least: float = 0,
) -> ShoveSpot:
    """The player to act goes all-in or folds, and so do the others, who hold these `ranges`.

    The shove has to beat a fold by `least` chips.

    >>> from potwise.engine.hand_matchups import width
    >>> from potwise.engine.table import deal
    >>> table = deal({"SB": 24, "BB": 24, "CO": 60, "BTN": 6}, 1, 2).fold().fold()
    >>> turns = solve_shove(table, Tournament((50, 30, 20))).turns
    >>> [round(width(turn.hands), 2) for turn in turns.values()]
    [1.0, 0.03]
    """
    if table.to_act is None:
        raise InputError("nobody is to act")
    held = tuple((seat, (ranges or {}).get(seat, EVERY_HAND).tobytes()) for seat in table.live)
    return _solved(table._replace(history=(), start=None, chip=0), tournament, held, least)


def fictitious_play(
    game: ShoveGame, bars: Floats, pot: float, locked: Mapping[int, Floats] | None = None
) -> Floats:
    """The mean of many rounds of best replies, in which going in has to beat each turn's bar."""
    frequencies = np.full((len(game.turns), len(EVERY_HAND)), 0.5)
    for done in range(_DUEL_ROUNDS if len(game.turns) == 2 else _ROUNDS):
        gains = game.gains(frequencies, done < 3 or not done % _CROWDS_EVERY) - bars
        best = (0.5 + gains * (done + 1) / (_SOFTNESS * pot or 1)).clip(0, 1)
        frequencies += 3 / (done + 4) * (best - frequencies)  # the early replies are wild
        for turn, hands in (locked or {}).items():
            frequencies[turn] = hands
    is_pure = abs(frequencies - 0.5) > 0.5 - _NOISE
    return np.where(is_pure, frequencies > 0.5, frequencies).round(2)


@lru_cache(maxsize=256)
def _solved(
    table: Table, tournament: Tournament, held: tuple[tuple[str, bytes], ...], least: float
) -> ShoveSpot:
    ranges = {seat: np.frombuffer(weights) for seat, weights in held}
    game, rate = ShoveGame(table, tournament, ranges), per_chip(table, tournament)
    folded = _worth_after_a_fold(table, tournament, ranges)
    fold, margin = np.zeros((2, len(game.turns), 1))
    fold[0], margin[0] = folded[table.turn], least * rate
    frequencies = fictitious_play(game, fold + margin, table.pot * rate)
    profits, reach = game.gains(frequencies) - fold, game.reach(frequencies)
    gains, shoves = profits - margin, reach[0] @ frequencies[0]
    return ShoveSpot(
        dict(zip(game.turns, map(AllInHands, frequencies, profits), strict=True)),
        shoves * game.worth_of_seats(frequencies) + (1 - shoves) * folded,
        float((reach * (gains.clip(0) - gains * frequencies)).sum()),
    )


def _worth_after_a_fold(
    table: Table, tournament: Tournament, ranges: Mapping[str, Floats]
) -> Floats:
    """Of each seat. In chips, what the others go on to do is nothing to the one who folds."""
    after = table.fold()
    if not tournament.payouts:
        return np.array([player.stack for player in after.players], dtype=np.float64)
    if after.to_act is not None:
        return solve_shove(after, tournament, ranges).worth
    held = np.array([ranges[seat] for seat in after.live])
    chances = np.average(finish_chances(held[None, 1:])[0], axis=1, weights=held[0] * HAND_SIZES)
    worth: Floats = chances @ worths([after], tournament)[0]
    return worth
