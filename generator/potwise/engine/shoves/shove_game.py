"""All that can follow a shove, and what going in gains at each turn, for all hands at once."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import HANDS
from potwise.engine.hand_matchups import TINY, deals_and_wins
from potwise.engine.prizes import Tournament
from potwise.engine.ranges import HAND_SIZES, Floats, Indexes
from potwise.engine.shoves.finishes import finish_chances, finishes
from potwise.engine.shoves.settling import worths
from potwise.engine.table import Table

MOST_ALL_IN = 3
"""Once so many are all-in, those behind fold."""

_TRACE = 1e-7  # of every hand is in each range, so that a move never made still has a reply


class _End(NamedTuple):
    table: Table
    moves: Mapping[int, bool]
    """For each turn on the way, whether its player went in."""


class _Showdowns(NamedTuple):
    """The lines in which a player goes in, and meets a certain number of rivals."""

    lines: Indexes
    rivals: Indexes
    """Their rows among the ranges."""
    worths: Floats
    """By line, finish and seat."""


class ShoveGame:
    """The player to act goes all-in, and each of the others in turn goes in too or folds.

    Frequencies and gains have a row for each of the `turns`, the shove's first. A line is a turn
    with an end that it can lead to. A player's cards change the chances of the others' moves and
    hands, but the cards of those who fold stay in the deck.
    """

    def __init__(self, table: Table, tournament: Tournament, ranges: Mapping[str, Floats]) -> None:
        self.turns: list[tuple[str, ...]] = [(table.to_act or "",)]
        """Those who have gone in, and last the player to act."""
        self._ends = list(self._grow(gone_in(table), {0: True}, self.turns[0]))
        self._lines = [(turn, at) for at, end in enumerate(self._ends) for turn in end.moves]
        self._line_turns, self._line_ends = np.array(self._lines).T
        self._line_seats = np.array([table.place(turn[-1]) for turn in self.turns])[
            self._line_turns
        ]
        self._held = np.array([ranges[turn[-1]] for turn in self.turns]) + _TRACE
        self._whole = np.array([ranges.get(seat, self._held[0]) for seat in table.seats]) + _TRACE
        self._dealt = self._held @ deals_and_wins()[0]
        self._showdowns = self._by_size(worths([end.table for end in self._ends], tournament))

        made = np.zeros((len(self._ends), 2, len(self.turns)))
        for at, end in enumerate(self._ends):
            made[at, list(map(int, end.moves.values())), list(end.moves)] = 1
        made, turns = made[self._line_ends], np.arange(len(self.turns))
        own = turns[:, None] == self._line_turns
        self._signs = own * (made[:, 1] - made[:, 0]).T
        self._later = (made * (turns > self._line_turns[:, None, None])).reshape(len(made), -1)
        earlier = made * (turns < self._line_turns[:, None, None])
        self._earlier = earlier.reshape(len(made), -1)[own.argmax(axis=1)]
        self._values = np.zeros((len(self._lines), len(HANDS)))
        self._means = np.zeros((len(self._ends), len(table.seats)))

    def gains(self, frequencies: Floats, crowds_too: bool = True) -> Floats:
        """What each hand gains by going in; for the shove, all that it is then worth.

        Showdowns of three take most of the work, and change slowly. Without `crowds_too`, only
        those of two are valued afresh.
        """
        chances = self._chances(self._later, frequencies)
        self._value_lines(frequencies, chances, crowds_too)
        gains: Floats = self._signs @ (chances * self._values)
        return gains

    def reach(self, frequencies: Floats) -> Floats:
        """The chance of coming to each turn with each hand."""
        combos = self._held * HAND_SIZES
        dealt: Floats = combos / combos.sum(axis=1, keepdims=True)
        return dealt * self._chances(self._earlier, frequencies)

    def worth_of_seats(self, frequencies: Floats) -> Floats:
        """What each seat is worth on average after the shove."""
        chances = self._chances(self._later, frequencies)
        self._value_lines(frequencies, chances, crowds_too=True)
        shoved = self._held[0] * (frequencies[0] + _TRACE) * HAND_SIZES
        ends = chances[self._line_turns == 0] @ shoved
        worth: Floats = ends @ self._means / shoved.sum()
        return worth

    def _chances(self, moves: Floats, frequencies: Floats) -> Floats:
        """For each row of `moves` and each hand that looks on, the chance that all are made."""
        going_in = (self._held * frequencies) @ deals_and_wins()[0] / self._dealt
        chances: Floats = np.exp(
            moves @ np.log(np.concatenate([1 - going_in, going_in]).clip(TINY))
        )
        return chances

    def _value_lines(self, frequencies: Floats, chances: Floats, crowds_too: bool) -> None:
        """One who goes in has a value for each hand. One who folds has the mean of that end."""
        ranges = np.concatenate([self._held * (frequencies + _TRACE), self._whole])
        for size, (lines, rivals, worth) in self._showdowns.items():
            if size == 2 or crowds_too:
                finished = finish_chances(ranges[rivals])
                mine = worth[np.arange(len(lines)), :, self._line_seats[lines]]
                self._values[lines] = (mine[:, None] @ finished)[:, 0]
                shoves = self._line_turns[lines] == 0
                shoved = chances[lines[shoves]] * (ranges[0] * HAND_SIZES)
                shoved /= shoved.sum(axis=1, keepdims=True)
                means = shoved[:, None] @ finished[shoves].swapaxes(1, 2) @ worth[shoves]
                self._means[self._line_ends[lines[shoves]]] = means[:, 0]
        folds = self._signs.sum(axis=0) < 0
        self._values[folds] = self._means[self._line_ends[folds], self._line_seats[folds], None]

    def _grow(
        self, table: Table, moves: Mapping[int, bool], entered: tuple[str, ...]
    ) -> Iterator[_End]:
        if (seat := table.to_act) is None:
            yield _End(table, moves)
        elif seat in entered or not table.to_call:
            yield from self._grow(table.check_or_call(), moves, entered)
        elif sum(p.is_all_in or p.seat in entered for p in table.players) >= MOST_ALL_IN:
            yield from self._grow(table.fold(), moves, entered)
        else:
            turn = len(self.turns)
            self.turns.append((*entered, seat))
            yield from self._grow(gone_in(table), {**moves, turn: True}, (*entered, seat))
            yield from self._grow(table.fold(), {**moves, turn: False}, entered)

    def _by_size(self, worth: Sequence[Floats]) -> dict[int, _Showdowns]:
        found: dict[int, list[tuple[int, list[int], Floats]]] = {}
        for line, (turn, at) in enumerate(self._lines):
            end, moves = self._ends[at]
            if moves[turn]:
                rows = {seat: len(self.turns) + end.place(seat) for seat in end.live}
                rows |= {self.turns[one][-1]: one for one in moves if moves[one]}
                players = list(rows.values())
                me = players.index(turn)
                entry = line, players[me + 1 :] + players[:me], worth[at][_seen_by(me, len(rows))]
                found.setdefault(len(rows), []).append(entry)
        return {
            size: _Showdowns(np.array(lines), np.array(rivals, dtype=np.intp), np.array(values))
            for size, entries in found.items()
            for lines, rivals, values in [zip(*entries, strict=True)]
        }


def gone_in(table: Table) -> Table:
    """The table once the player to act has put in all that can be played for."""
    return table.raise_to(table.max_raise) if table.can_raise else table.check_or_call()


@cache
def _seen_by(player: int, players: int) -> list[int]:
    """The places among the `finishes` of those that are listed from this player on."""
    listed = finishes(players)
    return [listed.index(finish[-player:] + finish[:-player]) for finish in listed]
