"""Hands that the styles play from the deal up to a decision of a wanted sort.

Moves are drawn by how often each player's range makes them, and my cards last, from the range
that has played my line. So the line, the board and the ranges belong together.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial

import numpy as np

from potwise.engine.cards import COMBOS, DECK, Cards
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.hand_matchups import TINY
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.styles import Style
from potwise.engine.ranges import ANY_TWO, HAND_SIZES, Floats, Range
from potwise.engine.streets import Street
from potwise.engine.table import Move, Table

_TRIES = 400
_TRIES_OF_A_STREET = 4
_TAIL = 0.2  # of the likeliest hand: those below it are not how I play
_CLEAR_WEIGHT = 0.35  # of a hand that my own style always plays one way


class Faced(StrEnum):
    """What I am to answer. A bet is an open before the flop, and a raise a 3-bet or more."""

    NOTHING = "nothing"
    LIMP = "limp"
    BET = "bet"
    RAISE = "raise"
    ALL_IN = "all-in"

    @classmethod
    def at(cls, table: Table) -> "Faced":
        if not table.raises:
            return cls.LIMP if any(play.move is Move.CALL for play in table.plays) else cls.NOTHING
        if not table.can_raise or table.player(table.aggressor() or "").is_all_in:
            return cls.ALL_IN
        return cls.BET if table.raises == 1 else cls.RAISE


class PotType(StrEnum):
    """In the order of the raises before the flop."""

    LIMPED = "limped"
    SINGLE_RAISED = "single-raised"
    THREE_BET = "3-bet"
    FOUR_BET = "4-bet"

    @property
    def raises(self) -> int:
        return list(PotType).index(self)


@dataclass(frozen=True)
class Wanted:
    seat: str
    street: Street
    faced: Faced | None = None
    opponents: int | None = None  # who have put in chips by choice, and are still in
    against: str | None = None  # villain's seat
    pot_type: PotType | None = None
    as_raiser: bool | None = None  # whether the last raise before the flop is mine

    @property
    def has_a_theme(self) -> bool:
        return (self.against, self.pot_type, self.as_raiser) != (None, None, None)

    @property
    def is_a_duel(self) -> bool:
        """Whether nobody but villain and I takes part."""
        return self.against is not None and self.opponents in (None, 1)

    def fits(self, table: Table) -> bool:
        """Whether the play before the flop, be it over or not, is of the wanted theme."""
        raisers = [p.seat for p in table.history if p.move is Move.RAISE and not p.street]
        if self.against not in (None, *table.live):
            return False
        if self.is_a_duel and not table.waiting and len(table.live) > 2:
            return False
        if self.pot_type and len(raisers) != self.pot_type.raises:
            return False
        if self.as_raiser is None or not raisers:
            return self.as_raiser is None
        return raisers[-1] == self.seat if self.as_raiser else self._is_villain(raisers[-1])

    def _is_villain(self, seat: str) -> bool:
        return seat != self.seat and self.against in (None, seat)


@dataclass(frozen=True)
class Dealt:
    table: Table
    hero: Cards
    board: Cards
    ranges: Mapping[str, Range]


def deal_hand(
    start: Table, styles: Mapping[str, Style], wanted: Wanted, dice: Dice, sharp: bool = False
) -> Dealt:
    """With `sharp`, my cards favour close decisions, and each answer about as often."""
    is_possible = not wanted.has_a_theme or _ever_comes(start, tuple(styles.items()), wanted)
    if not (found := is_possible and _play_until(start, styles, wanted, dice)):
        raise InputError(
            "the players hardly ever come to such a decision",
            "Change the seats, the stacks, the line, or what is faced.",
        )
    table, board, ranges = found
    weights = ranges[wanted.seat].without(board).weights
    weights = weights * (weights >= _TAIL * weights.max())
    if sharp:
        weights = _sharpened(weights, styles[wanted.seat].mix(table, board, ranges))
    return Dealt(table, COMBOS[dice.weighted(weights.cumsum().tolist())], board, ranges)


def _play_until(
    start: Table, styles: Mapping[str, Style], wanted: Wanted, dice: Dice
) -> tuple[Table, Cards, dict[str, Range]] | None:
    tries = _TRIES if wanted.street else _TRIES // (4 if wanted.has_a_theme else 20)
    return next(
        filter(None, (_HandInPlay(start, styles, wanted, dice).play() for _ in range(tries))), None
    )


@lru_cache(maxsize=1024)
def _ever_comes(start: Table, styles: tuple[tuple[str, Style], ...], wanted: Wanted) -> bool:
    """A drill draws hundreds of times, so a theme that cannot be is found out only once."""
    return _play_until(start, dict(styles), wanted, Dice("a trial")) is not None


class _HandInPlay:
    def __init__(
        self, table: Table, styles: Mapping[str, Style], wanted: Wanted, dice: Dice
    ) -> None:
        self.table, self.styles, self.wanted, self.dice = table, styles, wanted, dice
        self.board: Cards = ()
        self.ranges = dict.fromkeys(table.seats, ANY_TWO)

    def play(self) -> tuple[Table, Cards, dict[str, Range]] | None:
        wanted = self.wanted
        while self.table.street < wanted.street:
            while self.table.to_act is not None:
                self._move()
            if self.table.is_over or not self.table.player(wanted.seat).can_act:
                return None
            if wanted.opponents not in (None, len(self.table.live) - 1):
                return None
            if not wanted.fits(self.table):
                return None
            self._read_ranges()
            self.table = self.table.next_street()
            unseen = [card for card in DECK if card not in self.board]
            drawn = self.dice.sample(unseen, self.table.street.board_size - len(self.board))
            self.board += tuple(sorted(drawn, reverse=True))
        start = self.table, dict(self.ranges)
        for _ in range(_TRIES_OF_A_STREET):
            while self.table.to_act is not None and not self._is_wanted():
                self._move()
            if self.table.to_act is not None:
                self._read_ranges()
                return self.table, self.board, {seat: self.ranges[seat] for seat in self.table.live}
            self.table, self.ranges = start[0], dict(start[1])
        return None

    def _is_wanted(self) -> bool:
        table, wanted = self.table, self.wanted
        if table.to_act != wanted.seat or wanted.faced not in (None, Faced.at(table)):
            return False
        if not wanted.fits(table) or not self._faces_villain():
            return False
        entered = {play.seat for play in table.history} & set(table.live) - {wanted.seat}
        return bool(table.street) or wanted.opponents in (None, len(entered))

    def _faces_villain(self) -> bool:
        bettor = self.table.aggressor()
        return bettor is None or self.wanted.against in (None, bettor)

    def _read_ranges(self) -> None:
        """Before the flop the charts know each range, which is quicker than following it."""
        if not self.board:
            for seat in self.table.live:
                self.ranges[seat] = self.styles[seat].preflop.range_of(self.table, seat)

    def _move(self) -> None:
        table, seat, wanted = self.table, self.table.to_act or "", self.wanted
        style = self.styles[seat]
        if self.board:
            mix = style.mix(table, self.board, self.ranges)
            held = self.ranges[seat].without(self.board).weights
        else:
            mix, held = style.preflop.mix(table), style.preflop.held(table, seat) * HAND_SIZES
        parts = mix.fold, mix.call, mix.raise_
        fold, call, raise_ = (max(0.0, float(held @ part)) for part in parts)
        is_needed = bool(self.board) and len(table.live) - 1 <= (wanted.opponents or 1)
        if (seat in (wanted.seat, wanted.against) or is_needed) and call + raise_:
            fold = 0
        if not self.board:
            fold, call, raise_ = self._steered(seat, fold, call, raise_)
        choice = self.dice.weighted([fold, fold + call, fold + call + raise_])
        moves = table.fold, table.check_or_call, partial(table.raise_to, mix.raise_to)
        self.table = moves[choice]()
        if self.board and choice:
            self.ranges[seat] = Range((held * parts[choice]).clip(0, 1))

    def _steered(self, seat: str, fold: float, call: float, raise_: float) -> tuple[float, ...]:
        """The chances of the moves before the flop, less those that would lead off the theme."""
        table, wanted = self.table, self.wanted
        if wanted.is_a_duel and seat not in (wanted.seat, wanted.against):
            return (1, 0, 0) if table.to_call else (0, 1, 0)
        if wanted.pot_type is None:
            return fold, call, raise_
        if table.raises >= wanted.pot_type.raises:
            return fold, call + raise_ * (not table.raises or not call), 0
        is_a_rival = seat in (wanted.seat, wanted.against)
        must_raise = wanted.is_a_duel and is_a_rival and table.raises and raise_
        return (0, 0, 1) if must_raise else (fold, call, raise_)


def _sharpened(weights: Floats, mix: Mix) -> Floats:
    bold = (1 - mix.fold if mix.fold.any() else mix.raise_).clip(0, 1)
    weights = weights * np.where((bold > 0.05) & (bold < 0.95), 1, _CLEAR_WEIGHT)
    sides = weights * bold, weights * (1 - bold)
    return np.asarray(sum(side / (side.sum() + TINY) for side in sides))
