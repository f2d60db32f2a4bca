"""Profiles play each other before the flop, thousands of hands at a time, and check down.

Arrays run by position and then by hand. Positions are in the order of play, so the last two are
the blinds, heads-up too. Amounts are in big blinds. Every hand starts with equal stacks, so there
is never a side pot.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from statistics import NormalDist
from typing import Self

import numpy as np

from potwise.engine.capacity import MOST_PLAYERS
from potwise.engine.cards import COMBOS, DECK
from potwise.engine.errors import InputError
from potwise.engine.evaluator import evaluate_combos
from potwise.engine.profiles import ALL_IN, BETS, LIMP, Profile, TierMove
from potwise.engine.ranges import COMBO_CARDS, Flags, Floats, Indexes

CONFIDENCE = 0.95
_BLINDS = np.array([[0.5], [1.0]])
_BATCH = 1 << 13
_STEAL = 0  # stands for the bet that is faced, when first in from the button or small blind
_COMBO_OF_CARDS = np.zeros((len(DECK), len(DECK)), dtype=np.intp)
_COMBO_OF_CARDS[tuple(COMBO_CARDS.T)] = np.arange(len(COMBOS))
_COMBO_OF_CARDS += _COMBO_OF_CARDS.T


@dataclass(frozen=True)
class GameStakes:
    """`raises` are what the open, the 3-bet and the 4-bet raise to. Everyone pays the `ante`."""

    stack: float = 100
    ante: float = 0
    raises: tuple[float, ...] = (3, 9, 24)

    def __post_init__(self) -> None:
        if self.stack - self.ante <= 1:
            raise InputError(
                f"a stack of {self.stack:g} leaves nothing after the big blind and the ante",
                f"Give more than {1 + self.ante:g} big blinds.",
                field="stack",
            )
        if len(self.raises) != len(BETS) - 2:
            raise InputError(
                f"expected 3 sizes, not {len(self.raises)}",
                "Give the open, the 3-bet and the 4-bet, as in 3,9,24.",
                field="raises",
            )
        for (before, bet), (_, size) in pairwise(pairwise((0, 1, *self.raises))):
            if size < min(2 * bet - before, self.stack - self.ante) - 1e-9:
                raise InputError(
                    f"a raise from {bet:g} to {size:g} is below the minimum",
                    f"Raise to {2 * bet - before:g} or more.",
                    field="raises",
                )

    @property
    def raises_below_all_in(self) -> tuple[float, ...]:
        """A raise that would take the whole stack is the all-in.

        >>> GameStakes(stack=20).raises_below_all_in
        (3, 9)
        """
        return tuple(size for size in self.raises if size < self.stack - self.ante)


@dataclass(frozen=True)
class DealtCards:
    """All the luck of some hands. Lots are uniform from 0 to 1."""

    players: Indexes  # who sits in each position
    combos: Indexes
    boards: Indexes  # by hand, and then five cards
    tier_lots: Floats  # settle a hand that is split between tiers
    move_lots: Floats  # first by bet less one: nobody faces the same bet twice

    @classmethod
    def draw(cls, seats: int, hands: range, generator: np.random.Generator) -> Self:
        """Deal the hands with these numbers. The button moves on one seat with each."""
        count, needed = len(hands), 2 * seats + 5
        columns = np.arange(count)
        decks = np.repeat(np.array(DECK, dtype=np.uint8)[:, None], count, axis=1)
        cards = np.empty((needed, count), dtype=np.intp)
        for dealt, lots in enumerate(generator.random((needed, count))):
            places = dealt + (lots * (len(DECK) - dealt)).astype(np.intp)
            cards[dealt] = decks[places, columns]
            decks[places, columns] = decks[dealt]
        return cls(
            players=(np.arange(seats)[:, None] + columns + hands.start) % seats,
            combos=_COMBO_OF_CARDS[cards[:seats], cards[seats:-5]],
            boards=cards[-5:].T,
            tier_lots=generator.random((seats, count)),
            move_lots=generator.random((len(BETS), seats, count)),
        )


@dataclass(frozen=True)
class Outcomes:
    """What each position made in each hand, and whether it chose to put money in, and to raise."""

    profits: Floats
    played: Flags
    raised: Flags


class Game:
    """Profiles in their seats, clockwise."""

    def __init__(self, profiles: Sequence[Profile], stakes: GameStakes) -> None:
        if not 2 <= len(profiles) <= MOST_PLAYERS:
            raise InputError(
                f"expected 2 to {MOST_PLAYERS} players, not {len(profiles)}",
                "Name a profile for each seat.",
            )
        self.stakes = stakes
        most = max(len(profile.all_tiers) for profile in profiles)
        # A lot picks the first tier or move whose running total of chances lies above it.
        self._tier_totals = np.ones((most, len(profiles), len(COMBOS)))
        self._move_totals = np.ones((len(TierMove) - 1, len(profiles), most, len(BETS) + 1))
        for seat, profile in enumerate(profiles):
            weights = [tier.hands.weights for tier in profile.all_tiers]
            self._tier_totals[: len(weights) - 1, seat] = np.cumsum(weights, axis=0)[:-1]
            for number, tier in enumerate(profile.all_tiers):
                chances = [tier.chances(LIMP, profile.steal), *map(tier.chances, BETS)]
                self._move_totals[:, seat, number] = np.cumsum(chances, axis=1).T[:-1]
        sizes = stakes.raises_below_all_in
        self._last_raise = LIMP + len(sizes)
        self._amounts = np.full(len(BETS) + 1, float(stakes.stack - stakes.ante))
        self._amounts[: self._last_raise + 1] = (0, 1, *sizes)

    def play(self, deals: DealtCards) -> Outcomes:
        """Bet each hand out, and give its pot to the best hands that are left."""
        matched, live, raised = self._bet(deals)
        paid = self._amounts[matched]
        played = matched > 0
        played[-1] = matched[-1] > LIMP
        paid[-2:] = np.maximum(paid[-2:], _BLINDS)
        paid += self.stakes.ante
        strengths = evaluate_combos(deals.combos, deals.boards) * live
        winners = strengths == strengths.max(axis=0)
        return Outcomes(winners * (paid.sum(axis=0) / winners.sum(axis=0)) - paid, played, raised)

    def _bet(self, deals: DealtCards) -> tuple[Indexes, Flags, Flags]:
        """The last bet that each position chose to match or make, who is left, and who raised."""
        seats, count = shape = deals.combos.shape
        matched = np.zeros(shape, dtype=np.intp)
        live, raised = np.ones(shape, dtype=bool), np.zeros(shape, dtype=bool)
        bets, left = np.full(count, LIMP), np.full(count, seats)
        for turn, position in enumerate(cycle(range(seats))):
            if turn and not position and not (live & (matched < bets) & (left > 1)).any():
                break
            hands = np.flatnonzero(live[position] & (matched[position] < bets) & (left > 1))
            facing = bets[hands]
            is_late = seats - 3 <= turn < seats - 1
            may_steal = is_late & (left[hands] == seats - turn)
            moves = self._moves(deals, position, hands, facing, may_steal)
            folds = (moves == TierMove.FOLD) & ((facing > LIMP) | (position < seats - 1))
            raises = moves <= TierMove.RAISE
            shoves = (moves == TierMove.SHOVE) | (raises & (facing == self._last_raise))
            bets[hands] = np.where(shoves, ALL_IN, facing + raises)
            staying = hands[~folds]
            matched[position, staying] = bets[staying]
            raised[position, hands] |= raises
            live[position, hands] = ~folds
            left[hands] -= folds
        return matched, live, raised

    def _moves(
        self, deals: DealtCards, position: int, hands: Indexes, facing: Indexes, may_steal: Flags
    ) -> Indexes:
        players, combos = deals.players[position, hands], deals.combos[position, hands]
        tiers = _pick(self._tier_totals, (players, combos), deals.tier_lots[position, hands])
        situations = (players, tiers, np.where(may_steal, _STEAL, facing))
        return _pick(self._move_totals, situations, deals.move_lots[facing - 1, position, hands])


@dataclass(frozen=True)
class Result:
    """One player's win rate in big blinds per 100 hands, and the shares of hands played."""

    profile: str
    win_rate: float
    stderr: float
    vpip: float
    raised: float

    @property
    def interval(self) -> tuple[float, float]:
        """Where the true win rate lies, with `CONFIDENCE`."""
        margin = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * self.stderr
        return self.win_rate - margin, self.win_rate + margin


def simulate(
    profiles: Sequence[Profile],
    stakes: GameStakes,
    hands: int,
    seed: int = 0,
    track: Callable[[Sequence[int]], Iterable[int]] = iter,
) -> list[Result]:
    """Play two or more hands. Only running totals are kept, so memory does not grow with them."""
    game, seats = Game(profiles, stakes), len(profiles)
    generator = np.random.default_rng(seed)
    totals = np.zeros((4, seats))
    for start in track(range(0, hands, _BATCH)):
        deals = DealtCards.draw(seats, range(start, min(start + _BATCH, hands)), generator)
        outcomes = game.play(deals)
        counted = (outcomes.profits, outcomes.profits**2, outcomes.played, outcomes.raised)
        totals += [np.bincount(deals.players.ravel(), each.ravel(), seats) for each in counted]
    means = (totals / hands).T.tolist()
    return [
        Result(
            profile.name,
            100 * profit,
            100 * math.sqrt(max(0, square - profit**2) / (hands - 1)),
            vpip,
            raised,
        )
        for profile, (profit, square, vpip, raised) in zip(profiles, means, strict=True)
    ]


def _pick(totals: Floats, rows: tuple[Indexes, ...], lots: Floats) -> Indexes:
    """How many running totals, which lie along the first axis, each lot has reached."""
    flat = np.ravel_multi_index(rows, totals.shape[1:])
    reached: Indexes = (totals.reshape(len(totals), -1).take(flat, axis=1) <= lots).sum(axis=0)
    return reached


Deals = DealtCards  # its released name
Stakes = GameStakes  # its released name
