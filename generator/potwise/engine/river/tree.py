"""The betting on a heads-up river: who may do what, and what each move pays."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from potwise.engine.cfr import Moves
from potwise.engine.errors import InputError
from potwise.engine.postflop import ALL_IN, Act, RaiseSize, SizeMenu, Wagers, wagers
from potwise.engine.ranges import Floats
from potwise.engine.streets import Street
from potwise.engine.table import Move

Line: TypeAlias = tuple[float, ...]
"""The moves so far, each as all that its player has then put in on the river: 0 is a check."""

FIRST, LAST = wagers.FIRST, wagers.LAST
FOLD = -1.0
MOST_SIZES, MOST_POTS = wagers.MOST_SIZES, wagers.MOST_POTS
MOST_MOVES = 120


def facing(line: Line) -> tuple[float, float]:
    """What the player to act has put in, and what the other has."""
    mine, theirs = (0.0, 0.0, *line)[-2:]
    return mine, theirs


def is_over(line: Line) -> bool:
    return len(line) > 1 and line[-1] in (FOLD, line[-2])


def as_acts(line: Line) -> tuple[Act, ...]:
    def act(total: float, faced: float) -> Act:
        if total == FOLD:
            return Act(Move.FOLD)
        if total == faced:
            return Act(Move.CALL if faced else Move.CHECK)
        return Act(Move.RAISE if faced else Move.BET, total)

    return tuple(map(act, line, (0.0, *line)))


@dataclass(frozen=True)
class Betting:
    """The pot and the effective stack as the river starts, and the sizes that may be used.

    With no bet yet a player checks or bets one of `bets`, in pots. Facing a bet they fold, call or,
    with `raises`, go all-in or raise to one of `raise_sizes` times the bet. A second raise is
    all-in. Each bet or raise in `line` is the only size at its own decision.

    >>> betting = Betting(pot=100, stack=60, bets=(0.33, 0.75, 1.5))
    >>> betting.choices(()), betting.choices((33,))
    ((0.0, 33.0, 60), (-1.0, 33, 60))
    """

    pot: float
    stack: float
    bets: tuple[float, ...] = (1 / 3, 0.75, 1.5)
    raises: bool = True
    raise_sizes: tuple[float, ...] = ()
    line: Line = ()

    def __post_init__(self) -> None:
        _ = self.wagers  # making them shows their mistakes
        if max(map(len, self.paths)) > MOST_MOVES:
            raise InputError(
                f"these sizes give a player more than {MOST_MOVES} moves",
                "Use fewer sizes of bet or raise.",
                field="bets",
            )

    @cached_property
    def wagers(self) -> Wagers:
        raises = (ALL_IN, *map(RaiseSize, self.raise_sizes)) if self.raises else ()
        return Wagers(self.pot, self.stack, (SizeMenu(self.bets, raises),), line=as_acts(self.line))

    def choices(self, line: Line) -> tuple[float, ...]:
        """What the player to act can make their total, smallest first."""
        acts = self.wagers.acts(self.wagers.start(Street.RIVER).after(*as_acts(line)))
        passive = {Move.FOLD: FOLD, Move.CHECK: 0.0, Move.CALL: facing(line)[1]}
        return tuple(passive.get(act.move, act.to) for act in acts)

    def _lines(self, line: Line = ()) -> Iterator[Line]:
        for move in self.choices(line):
            yield (*line, move)
            if not is_over((*line, move)):
                yield from self._lines((*line, move))

    @cached_property
    def paths(self) -> tuple[dict[Line, int], dict[Line, int]]:
        """For each player, the number of the move that ends each line. Folds come last."""
        lines = sorted(self._lines(), key=lambda line: (line[-1] == FOLD, len(line)))
        first, last = ([line for line in lines if len(line) % 2 != who] for who in (FIRST, LAST))
        return {line: n for n, line in enumerate(first)}, {line: n for n, line in enumerate(last)}

    @cached_property
    def moves(self) -> tuple[Moves, Moves]:
        def of(paths: dict[Line, int]) -> Moves:
            decisions = list(dict.fromkeys(line[:-1] for line in paths))
            return Moves(
                tuple(decisions.index(line[:-1]) for line in paths),
                tuple(paths.get(line[:-2], -1) for line in paths),
            )

        return of(self.paths[FIRST]), of(self.paths[LAST])

    def payoffs(self, player: int) -> Floats:
        """What each move but a fold pays against each of the other's, in pots.

        The axes are (my move, part, their move). The first part is paid whatever the cards, and
        the second is won by the better hand from the worse. Profit is counted from just before the
        move, so a fold pays nothing.
        """
        mine, theirs = self.paths[player], self.paths[1 - player]
        played = [line for line in mine if line[-1] != FOLD]
        table = np.zeros((len(played), 2, len(theirs)))
        for line in played:
            total, cost = line[-1], line[-1] - facing(line[:-1])[0]
            showdown = (self.pot / 2 + total - cost, self.pot / 2 + total)
            if is_over(line):
                table[mine[line], :, theirs[line[:-1]]] = showdown
                continue
            for reply in self.choices(line):
                folded = (self.pot + total + facing(line)[0] - cost, 0)
                ended = folded if reply == FOLD else showdown if reply == total else (-cost, 0)
                table[mine[line], :, theirs[(*line, reply)]] = ended
        return table / self.pot
