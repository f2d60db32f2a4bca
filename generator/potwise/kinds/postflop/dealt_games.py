"""Heads-up streets as two regulars reach them, with ranges narrowed by what came before."""

from functools import cache

from potwise.engine.dice import Dice
from potwise.engine.opponents.dealt_hands import Faced, Wanted, deal_hand
from potwise.engine.postflop import Subgame, Wagers
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.engine.table import Table, deal, positions
from potwise.spec.whole_hand_profiles import shipped_style

_FIRST_SEATS = ("BB", "BB", "BB", "SB", "UTG", "HJ", "CO")
_FEWEST_COMBOS = 25


def dealt_games(count: int, seed: str, street: Street = Street.RIVER) -> tuple[Subgame, ...]:
    return tuple(game for game, _ in dealt_streets(count, seed, street))


@cache
def dealt_streets(count: int, seed: str, street: Street) -> tuple[tuple[Subgame, Table], ...]:
    """Each game with its table: one of six, with blinds of 1 and 2 and stacks of 200."""
    dice, games = Dice(seed), list[tuple[Subgame, Table]]()
    start = deal(dict.fromkeys(positions(6), 200), 1, 2)
    styles = dict.fromkeys(start.seats, shipped_style())
    while len(games) < count:
        seat = dice.choice(_FIRST_SEATS)
        found = deal_hand(start, styles, Wanted(seat, street, Faced.NOTHING, 1), dice)
        first, last = (_tidied(found.ranges[one].without(found.board)) for one in found.table.live)
        if not found.table.plays and min(first.combos, last.combos) >= _FEWEST_COMBOS:
            wagers = Wagers(float(found.table.pot), float(found.table.effective_stack(seat)))
            games.append((Subgame(found.board, (first, last), wagers), found.table))
    return tuple(games)


def _tidied(hands: Range) -> Range:
    """The likeliest hands count in full, and weights are in tenths."""
    return Range((hands.weights / hands.weights.max()).round(1))
