"""Equity for hands and ranges, by the best method that the spot allows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from potwise.engine.capacity import MOST_PLAYERS
from potwise.engine.cards import COMBOS, Cards
from potwise.engine.equity.dealing import PlayerCombos, require_cards_to_come, seat_players
from potwise.engine.equity.heads_up import matchups
from potwise.engine.equity.multiway import enumerate_showdowns, payouts
from potwise.engine.equity.sampling import sample_combos, sample_showdowns
from potwise.engine.errors import InputError
from potwise.engine.ranges import Floats, Range


@dataclass(frozen=True)
class Equity:
    """Each player's share of the pot, chance of winning alone and chance of sharing the pot."""

    equities: tuple[float, ...]
    wins: tuple[float, ...]
    ties: tuple[float, ...]
    exact: bool
    stderr: float
    """The largest standard error of the equities, and 0 when they are exact."""


@dataclass(frozen=True, eq=False)
class ComboEquities:
    """The equity of each of a player's combos, NaN for those never held, and how sure it is."""

    equities: Floats
    exact: bool
    stderr: float


def equity(players: Sequence[Range], board: Cards = (), dead: Cards = ()) -> Equity:
    """The weighted mean result over all deals in which no card is used twice.

    Two players are always exact. More are exact where that takes a few seconds at most, and are
    otherwise sampled from a fixed seed to a standard error of 0.0005 or less.

    >>> result = equity([Range.of_hands(["AA"]), Range.of_hands(["KK"])])
    >>> round(result.equities[0], 4), result.exact
    (0.8195, True)
    """
    seats = _seats(players, board, dead)
    if len(seats) == 2:
        return _result(players, _heads_up(seats[0], seats[1], board, dead))
    if counted := enumerate_showdowns(seats, board, dead):
        return _result(players, counted[0])
    return _result(players, *sample_showdowns(seats, board, dead))


def sampled_equity(players: Sequence[Range], board: Cards = (), dead: Cards = ()) -> Equity:
    """What `equity` gives when it has to sample, for any spot."""
    return _result(players, *sample_showdowns(_seats(players, board, dead), board, dead))


def combo_equities(hero: Range, villain: Range, board: Cards = (), dead: Cards = ()) -> Floats:
    """The exact equity of each combo against `villain`.

    It is NaN for a combo that is not in `hero`, or that no deal allows.
    """
    require_cards_to_come(2, board, dead)
    heroes, villains = PlayerCombos.of(hero, board + dead), PlayerCombos.of(villain, board + dead)
    equities = np.full(len(COMBOS), np.nan)
    if len(heroes.combos) and len(villains.combos):
        played = matchups(heroes.combos, villains.combos, board, dead)
        won, lost, tied = played.against(villains.weights)
        with np.errstate(invalid="ignore"):
            equities[heroes.combos] = (won + tied / 2) / (won + lost + tied)
    return equities


def multiway_combo_equities(
    hero: Range, villains: Sequence[Range], board: Cards = (), dead: Cards = ()
) -> ComboEquities:
    """The equity of each of hero's combos against all the `villains` at once.

    Sampling stops after a few million deals, so a wide range has a larger `stderr` than `equity`.
    """
    seats = _seats([Range(hero.weights > 0), *villains], board, dead)
    if len(villains) == 1:
        return ComboEquities(combo_equities(hero, villains[0], board, dead), True, 0.0)
    if counted := enumerate_showdowns(seats, board, dead):
        return ComboEquities(counted[1], True, 0.0)
    equities, stderr = sample_combos(seats, board, dead)
    return ComboEquities(equities, False, stderr)


def _seats(players: Sequence[Range], board: Cards, dead: Cards) -> list[PlayerCombos]:
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise InputError(
            f"equity is for 2 to {MOST_PLAYERS} players, not {len(players)}",
            "Give one hand or range for each player.",
        )
    return seat_players(players, board, dead)


def _heads_up(hero: PlayerCombos, villain: PlayerCombos, board: Cards, dead: Cards) -> Floats:
    """The chance of each set of winners: nobody, hero, villain, both."""
    played = matchups(hero.combos, villain.combos, board, dead)
    won, lost, tied = played.against(villain.weights) @ hero.weights
    chances: Floats = np.array([0, won, lost, tied]) / (won + lost + tied)
    return chances


def _result(players: Sequence[Range], chances: Floats, stderr: float | None = None) -> Equity:
    results = np.tensordot(chances, payouts(len(players)), 1).clip(0, 1)
    # Players with one range have one result, whatever the noise of sampling or rounding.
    alike = np.array([[player == other for other in players] for player in players])
    equities, wins, ties = map(tuple, ((results[:, None] * alike).sum(2) / alike.sum(1)).tolist())
    return Equity(equities, wins, ties, exact=stderr is None, stderr=stderr or 0.0)
