"""Hands that the styles play from the deal up to a decision of a wanted sort.

Moves are drawn by how often each player's range makes them, and my cards last, from the range
that has played my line. So the line, the board and the ranges belong together.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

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


@dataclass(frozen=True)
class Wanted:
    seat: str
    street: Street
    faced: Faced | None = None
    opponents: int | None = None  # who have put in chips by choice, and are still in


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
    for _ in range(_TRIES if wanted.street else _TRIES // 20):
        if found := _Hand(start, styles, wanted, dice).play():
            table, board, ranges = found
            weights = ranges[wanted.seat].without(board).weights
            if sharp:
                weights = _sharpened(weights, _mix(styles[wanted.seat], table, board, ranges))
            return Dealt(table, COMBOS[dice.weighted(weights.cumsum().tolist())], board, ranges)
    raise InputError(
        "the players hardly ever come to such a decision",
        "Change the seat, the stacks, or what is faced.",
    )


class _Hand:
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
        entered = {play.seat for play in table.history} & set(table.live) - {wanted.seat}
        return bool(table.street) or wanted.opponents in (None, len(entered))

    def _read_ranges(self) -> None:
        """Before the flop the charts know each range, which is quicker than following it."""
        if not self.board:
            for seat in self.table.live:
                self.ranges[seat] = self.styles[seat].preflop.range_of(self.table, seat)

    def _move(self) -> None:
        table, seat, wanted = self.table, self.table.to_act or "", self.wanted
        style = self.styles[seat]
        if self.board:
            mix = _mix(style, table, self.board, self.ranges)
            held = self.ranges[seat].without(self.board).weights
        else:
            mix, held = style.preflop.mix(table), style.preflop.held(table, seat) * HAND_SIZES
        parts = mix.fold, mix.call, mix.raise_
        fold, call, raise_ = (max(0.0, float(held @ part)) for part in parts)
        is_needed = bool(self.board) and len(table.live) - 1 <= (wanted.opponents or 1)
        if (seat == wanted.seat or is_needed) and call + raise_:
            fold = 0
        choice = self.dice.weighted([fold, fold + call, fold + call + raise_])
        moves = table.fold, table.check_or_call, partial(table.raise_to, mix.raise_to)
        self.table = moves[choice]()
        if self.board and choice:
            self.ranges[seat] = Range((held * parts[choice]).clip(0, 1))


def _mix(style: Style, table: Table, board: Cards, ranges: Mapping[str, Range]) -> Mix:
    if not board:
        return style.preflop.frequencies(table)
    return style.postflop.frequencies(table, board, ranges[table.to_act or ""])


def _sharpened(weights: Floats, mix: Mix) -> Floats:
    bold = (1 - mix.fold if mix.fold.any() else mix.raise_).clip(0, 1)
    weights = weights * np.where((bold > 0.05) & (bold < 0.95), 1, _CLEAR_WEIGHT)
    sides = weights * bold, weights * (1 - bold)
    return np.asarray(sum(side / (side.sum() + TINY) for side in sides))
