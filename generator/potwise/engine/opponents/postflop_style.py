"""Which hands a player bets, calls, raises and folds after the flop.

The holdings of a `Habit` are the start. A player also knows their own range: with a weak one they
call lighter and bluff each hand less often, and with a strong one the other way round.

A `mass` is a range's weight in each grade, from worst to best, along the last axis. On a board the
grades are split as finely as the player's holdings need.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import exp
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import Cards
from potwise.engine.hand_matchups import TINY
from potwise.engine.opponents.grades import Graded, Rung, graded, grades, grades_on
from potwise.engine.opponents.habits import Habit, at, log_odds
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.strategy import Ranges, narrowed
from potwise.engine.opponents.tuning import TUNED, Tuning
from potwise.engine.ranges import Flags, Floats, Range, sum_by
from potwise.engine.streets import Street
from potwise.engine.table import Table

SMALL_BET, LARGE_BET = 1 / 3, 3 / 4
RAISE_SIZE = 0.6
"""In pots after calling: three times a pot-sized bet, and four times a third."""
ALL_IN_FROM = 0.6
"""A bet or raise of this share of the effective stack is made an all-in."""
_SHOVE_WITHIN = 1.5  # pots: with no more behind, all-in is one of the sizes

# Limits that keep a profile sane far from the sizes that it states
_DEFENDS = 1.25  # against a huge bet: times the share at which a bluff breaks even
_TOKEN_BET = 0.25  # pots: a smaller bet is raised more and more as a check would be bet
_MOST_TIMID = 4  # whatever the range, a hand that would call this many times as much calls
_LEAST_LEFT = 0.02  # of a range, after a bet that its style rules out


class BetFaced(NamedTuple):
    """A bet as the player to act sees it."""

    size: float
    """In pots, made larger by other players and smaller by a lead."""
    raises: int = 0

    @classmethod
    def of(
        cls,
        size: float,
        raises: int = 0,
        players: int = 2,
        lead: bool = False,
        tuning: Tuning = TUNED,
    ) -> "BetFaced":
        respect = (1 + tuning.crowd_respect * (players - 2)) * (tuning.lead_respect if lead else 1)
        return cls(size * respect, raises)


Facing = BetFaced  # its released name


@dataclass(frozen=True)
class StreetStyle:
    street: Street
    size: float
    """The player's usual bet, in pots."""
    bets: Habit
    """As the last street's bettor, or when that player has checked or there was none."""
    leads: Habit
    """Before the last street's bettor has acted."""
    continues: Habit
    """The hands that do not fold."""
    raises: Habit
    bluffs: float | None = None
    """The usual share of bets that are made without a pair."""
    tuning: Tuning = TUNED

    def betting(
        self, mass: Floats, lead: bool = False, players: int = 2, size: float | None = None
    ) -> Floats:
        """Each grade's chance of betting; given a `size`, of making a bet like that one."""
        habit = self.leads if lead else self.bets
        usual = habit.chances()
        value, bluff = usual * self._paired, usual * ~self._paired
        if size is not None:
            called = (self._going_on(self.tuning.calls_back * bet) for bet in (size, self.size))
            thinned = value * np.minimum((next(called) + TINY) / (next(called) + TINY), 2)
            bluff = bluff * _ratio(mass @ thinned, mass @ value)
            value = thinned
        if self.bluffs is not None:
            wanted = mass @ value * self.bluffs / max(1 - self.bluffs, TINY)
            bluff = bluff * _ratio(wanted, (mass * bluff).sum(axis=-1)) ** self.tuning.adapts
        chances = _at_odds(np.minimum(value + bluff, 1), mass, at(habit.leaning, 0))
        if players > 2:
            chances = chances * np.where(
                self._rungs < Rung.GOOD_KICKER, self.tuning.crowd_bets, 1
            ) ** (players - 2)
        return chances

    def replying(self, mass: Floats, facing: BetFaced) -> tuple[Floats, Floats]:
        """Each grade's chance of going on, and the part of that which is a raise."""
        respect = self.tuning.raise_respect ** ((self.street - Street.FLOP) * facing.raises)
        felt = facing.size * respect
        going_on = self._going_on(felt)
        if self.continues.usual:
            total = mass.sum(axis=-1) + TINY
            own = np.clip(mass @ going_on / total, 1e-6, 1 - 1e-6)
            pull = self.tuning.adapts * (
                log_odds(self._usual(facing.size)) - self.tuning.ranges_are_strong
            )
            odds = (own / (1 - own)) ** (1 - self.tuning.adapts)
            odds *= exp(pull + at(self.continues.leaning, facing.size))
            least = np.minimum(self._going_on(_MOST_TIMID * felt), going_on)
            wanted = np.maximum(odds / (1 + odds), self._least_defence(facing.size))
            going_on = moved(going_on, mass, total * (wanted - own), least, self._most)
        raising = self.raises.chances(felt * respect) ** (1 + facing.raises)
        value = raising * (self._rungs >= Rung.TOP_PAIR)
        bluffs = raising - value
        raising = value + bluffs * np.minimum(
            _ratio(self.tuning.bluff_raises * mass @ value, mass @ bluffs), 1
        )
        raising = _at_odds(raising, mass, at(self.raises.leaning, facing.size))
        if not facing.raises and facing.size < _TOKEN_BET and raising.any():
            as_if_checked = np.maximum(raising, self.betting(mass))
            raising = as_if_checked + (raising - as_if_checked) * facing.size / _TOKEN_BET
        return going_on, np.minimum(raising, going_on)

    def _going_on(self, size: float) -> Floats:
        """Nobody folds to a bet of nothing, and only the best hands call one without bound."""
        smallest, largest = self.continues.holdings[0][0], self.continues.holdings[-1][0]
        chances = self.continues.chances(size)
        if size < smallest:
            return np.asarray(self._most + (chances - self._most) * size / smallest)
        if size > largest:
            return np.asarray(chances * ((1 + largest) / (1 + size)) ** self._fading)
        return chances

    def _least_defence(self, size: float) -> float:
        """Far beyond the sizes that are stated, enough goes on that any two cards cannot shove."""
        largest = self.continues.usual[-1][0]
        return _DEFENDS * (1 - (largest / max(size, largest)) ** 2) / (1 + size)

    def _usual(self, size: float) -> float:
        usual = self.continues.usual
        share, smallest, largest = at(usual, size), usual[0][0], usual[-1][0]
        if size < smallest:
            return 1 + (share - 1) * size / smallest
        return share * min(1, (1 + largest) / (1 + size))

    @cached_property
    def _rungs(self) -> Floats:
        hands = self.bets.hands
        return np.asarray(hands.rungs if hands else grades(self.street)[0], dtype=np.float64)

    @cached_property
    def _paired(self) -> Flags:
        return self._rungs >= Rung.WEAK_PAIR

    @cached_property
    def _fading(self) -> Floats:
        rungs = Rung.OVERPAIR, Rung.TWO_PAIR, Rung.SET, Rung.FULL_HOUSE
        return np.interp(self._rungs, rungs, (2, 0.5, 0.15, 0))

    @cached_property
    def _most(self) -> Floats:
        """However weak the range, a hand that cannot win calls no more than its habit says."""
        hopeless = (self._rungs == Rung.NOTHING) & (self.street == Street.RIVER)
        return np.where(hopeless, self.continues.chances(), 1.0)


@dataclass(frozen=True)
class PostflopStyle:
    flop: StreetStyle
    turn: StreetStyle
    river: StreetStyle

    def on(self, street: Street) -> StreetStyle:
        return (self.flop, self.turn, self.river)[street - Street.FLOP]

    def frequencies(
        self, table: Table, board: Cards, hands: Range, size: float | None = None
    ) -> Mix:
        """What the player to act does with each combo, when their range is `hands`.

        Given the `size` of a first bet, `raise_` is the chance of a bet like that one.
        """
        style, groups = _on_board(self.on(table.street), board[: table.street.board_size])
        places, mass = groups.groups, groups.mass(hands)
        if table.to_call:
            going_on, raising = style.replying(mass, facing(table, style.tuning))
        else:
            raising = style.betting(mass, is_lead(table), len(table.live), size)
            if table.aggressor(Street(table.street - 1)) in [play.seat for play in table.plays]:
                raising = raising * style.tuning.stabs
            going_on = np.ones_like(raising)
        if not table.can_raise:
            return Mix(1 - going_on[places], going_on[places], np.zeros(len(places)), 0)
        to = usual_total(table, RAISE_SIZE if table.bet else style.size)
        return Mix(1 - going_on[places], (going_on - raising)[places], raising[places], to)

    def mix(self, table: Table, board: Cards, ranges: Ranges, to: float = 0) -> Mix:
        """As a `Strategy`. A bet that the habits rule out is put down to the best hands."""
        seat = table.to_act or ""
        size = min(to, table.effective_stack(seat)) / table.pot if to and not table.bet else None
        mix = self.frequencies(table, board, ranges[seat], size)
        if not to:
            return mix
        raising = _at_least_the_best(mix.raise_, ranges[seat], board)
        return Mix(mix.fold, (1 - mix.fold - raising).clip(0), raising, to)

    def narrowed(self, hands: Range, table: Table, seat: str, board: Cards) -> Range:
        """The part of `hands` that acts as `seat` did on the street of `board`. Never empty."""
        return narrowed(self, table, board, {seat: hands})[seat]


@lru_cache(maxsize=64)
def _on_board(style: StreetStyle, board: Cards) -> tuple[StreetStyle, Graded]:
    """The hands on a board in groups, and a style whose chances are for those groups."""
    habits = style.bets, style.leads, style.continues, style.raises
    words = {word for habit in habits for _, held in habit.holdings for word, _ in held.named}
    hands = graded(board, tuple(sorted(words)))
    bets, leads, continues, raises = (replace(habit, hands=hands) for habit in habits)
    return replace(style, bets=bets, leads=leads, continues=continues, raises=raises), hands


def mass_of(hands: Range, board: Cards) -> Floats:
    """A range's weight in each grade."""
    count = grades(Street.of_board(len(board))).shape[1]
    return sum_by(grades_on(board), hands.without(board).weights, count)


def usual_sizes(table: Table) -> tuple[float, ...]:
    """A third and three quarters of the pot; a raise to about three times; and a short all-in."""
    if not table.can_raise:
        return ()
    shares = [RAISE_SIZE] if table.bet else [SMALL_BET, LARGE_BET]
    behind = table.effective_stack(table.to_act or "") - table.to_call
    if behind <= _SHOVE_WITHIN * (table.pot + table.to_call):
        shares.append(_SHOVE_WITHIN)
    return tuple(sorted({usual_total(table, share) for share in shares}))


def usual_total(table: Table, size: float) -> float:
    """A bet or raise of `size` pots, or all that can be called if little would be left."""
    player = table.players[table.turn or 0]
    most = player.bet + table.effective_stack(player.seat)
    total = table.sized(size)
    return total if total < ALL_IN_FROM * most else table.legal(most + table.chip * 0.499)


def facing(table: Table, tuning: Tuning = TUNED) -> BetFaced:
    """The bet before the player to act. What they cannot match is no part of it."""
    player = table.players[table.turn or 0]
    pot = table.pot - sum(max(0, other.bet - player.reach) for other in table.players)
    raises = max(0, table.raises - 1)
    had_the_lead = table.aggressor(Street(table.street - 1)) == player.seat
    size = table.to_call / max(pot - table.to_call, table.chip)
    return BetFaced.of(
        size, raises, len(table.live), had_the_lead and player.acted_at is None, tuning
    )


def is_lead(table: Table) -> bool:
    """Whether a bet now would come before the last street's bettor has acted."""
    return table.aggressor(Street(table.street - 1)) in table.waiting[1:]


def moved(chances: Floats, mass: Floats, more: Floats, least: Floats, most: Floats) -> Floats:
    """`chances` with `more` of the mass: the best hands that are out, or less the worst in."""
    more = np.asarray(more)[..., None]
    spare, room = mass * (chances - least), mass * (most - chances)
    worse, better = spare.cumsum(axis=-1), room.sum(axis=-1, keepdims=True) - room.cumsum(axis=-1)
    # A grade that nobody holds goes with its neighbours, hence the tiny divisor.
    dropped = np.minimum(np.maximum((spare - more - worse) / (spare + TINY), 0), 1)
    added = np.minimum(np.maximum((more - better) / (room + TINY), 0), 1)
    result: Floats = chances - dropped * (chances - least) + added * (most - chances)
    return result


def _at_least_the_best(chances: Floats, hands: Range, board: Cards) -> Floats:
    missing = _LEAST_LEFT * hands.combos - hands.weights @ chances
    if missing <= 0:
        return chances
    mass = mass_of(hands, board)
    nobody = np.zeros_like(mass)
    best = moved(nobody, mass, missing, nobody, nobody + 1)[grades_on(board)]
    return np.clip(chances + best, 0, 1)


def _at_odds(chances: Floats, mass: Floats, leaning: float) -> Floats:
    """The same hands more or less often, by a difference of log odds; others only if need be."""
    if not leaning:
        return chances
    total = mass.sum(axis=-1)
    acting = (mass * chances).sum(axis=-1)
    wanted = total * acting * exp(leaning) / (total + acting * (exp(leaning) - 1) + TINY)
    for _ in range(3):
        chances = np.minimum(chances * _ratio(wanted, acting), 1)
        acting = (mass * chances).sum(axis=-1)
    return np.asarray(chances + (1 - chances) * _ratio(wanted - acting, total - acting).clip(0, 1))


def _ratio(top: Floats, bottom: Floats) -> Floats:
    return np.asarray(top / (bottom + TINY))[..., None]
