"""The betting between two players after the flop: who may do what."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from potwise.engine.errors import InputError
from potwise.engine.streets import Street
from potwise.engine.table.moves import Move
from potwise.engine.table.side_pots import NO_RAKE, Rake

FIRST, LAST = 0, 1
MOST_SIZES = 8
MOST_POTS = 1000
_SAME = 1e-9  # Amounts this close, relative to their size, differ only by rounding.


class Act(NamedTuple):
    move: Move
    to: float = 0
    """A bet's or raise's total for the street."""


Line: TypeAlias = tuple[Act, ...]
"""The acts of one street, in order. The first player opens every street."""

FOLD, CHECK, CALL = Act(Move.FOLD), Act(Move.CHECK), Act(Move.CALL)


class RaiseSize(NamedTuple):
    """To `times` the bet, and `pots` of the pot after calling on top."""

    times: float = 1
    pots: float = 0


ALL_IN = RaiseSize(math.inf)


@dataclass(frozen=True)
class SizeMenu:
    """What either player may bet on a street, as shares of the pot, and what they may raise to."""

    bets: tuple[float, ...] = (1 / 3, 0.75, 1.5)
    raises: tuple[RaiseSize, ...] = (ALL_IN,)
    shoves_back: bool = True
    """Whether a raise may be raised again, which is all-in."""

    def __post_init__(self) -> None:
        if not all(size > 0 for size in self.bets):
            raise InputError("a bet must be above 0", "A check is always allowed.", field="bets")
        if not all(size.times >= 2 or size.pots > 0 for size in self.raises):
            raise InputError("a raise is to at least twice the bet", field="raises")


class Node(NamedTuple):
    """A point in the betting. `pot` and `stack` are as its street starts."""

    street: Street
    pot: float
    stack: float
    line: Line = ()
    earlier: tuple[Line, ...] = ()
    """The lines of the game's earlier streets."""

    @property
    def player(self) -> int:
        return len(self.line) % 2

    @property
    def facing(self) -> tuple[float, float]:
        """What the player to act has put in on this street, and what the other has."""
        mine = theirs = 0.0
        for act in self.line:
            mine, theirs = theirs, theirs if act == CALL else act.to or mine
        return mine, theirs

    @property
    def is_over(self) -> bool:
        """Whether the street's betting has ended."""
        return len(self.line) > 1 and not self.line[-1].to

    @property
    def goes_on(self) -> bool:
        """Whether it has ended, and another card is dealt."""
        return self.is_over and self.line[-1] != FOLD and self.street is not Street.RIVER

    @property
    def called_pot(self) -> float:
        """The pot, less any bet that is not called."""
        return self.pot + 2 * min(self.facing)

    def after(self, *acts: Act) -> "Node":
        return Node(self.street, self.pot, self.stack, self.line + acts, self.earlier)

    def next_street(self) -> "Node":
        left = self.stack - min(self.facing)
        return Node(Street(self.street + 1), self.called_pot, left, (), (*self.earlier, self.line))


@dataclass(frozen=True)
class Wagers:
    """The pot and the effective stack as the game starts, and the sizes that may be used.

    With no bet yet a player checks or bets. Facing a bet they fold, call or raise. Sizes are capped
    at the stack, and equal ones are merged.

    >>> wagers = Wagers(pot=100, stack=60, menus=(SizeMenu(bets=(0.33, 0.75, 1.5)),))
    >>> [(str(act.move), act.to) for act in wagers.acts(wagers.start(Street.RIVER))]
    [('check', 0), ('bet', 33.0), ('bet', 60)]
    """

    pot: float
    stack: float
    menus: tuple[SizeMenu, ...] = (SizeMenu(),)
    """From the game's first street on. The last serves the streets that are left."""
    rake: Rake = NO_RAKE
    line: Line = ()
    """On the first street. Each bet or raise in it is the only size at its own decision, since an
    equilibrium says little about a size that it does not use."""
    offered: tuple[float, ...] | None = None
    """The totals that may be bet or raised to after `line`, in place of the menu's."""

    def __post_init__(self) -> None:
        if not 0 < self.pot < math.inf:
            raise InputError("the pot must be above 0", field="pot")
        if not 0 <= self.stack <= MOST_POTS * self.pot:
            raise InputError(f"the stack must be from 0 to {MOST_POTS:,} pots", field="stack")
        for menu in self.menus:
            bets = self._capped([size * self.pot for size in menu.bets], 0, self.stack)
            if max(len(bets), len(menu.raises)) > MOST_SIZES:
                raise InputError(
                    f"a street is solved with at most {MOST_SIZES} sizes",
                    "Two or three lose next to nothing.",
                    field="bets" if len(bets) > MOST_SIZES else "raises",
                )
        node = self.start(Street.RIVER)
        for act in self.line:
            if cause := _fault(node, act):
                raise InputError(cause, field="line")
            node = node.after(act)

    def start(self, street: Street) -> Node:
        return Node(street, self.pot, self.stack)

    def acts(self, node: Node) -> tuple[Act, ...]:
        """What the player to act may do, the most passive first."""
        _, theirs = node.facing
        bold = self._capped(self._totals(node), theirs, node.stack)
        if theirs:
            return (FOLD, CALL, *(Act(Move.RAISE, total) for total in bold))
        return (CHECK, *(Act(Move.BET, total) for total in bold))

    def nodes(self, node: Node) -> Iterator[Node]:
        """This node and all that follow it on its street, each before those that it leads to."""
        yield node
        for act in () if node.is_over else self.acts(node):
            yield from self.nodes(node.after(act))

    def _totals(self, node: Node) -> list[float]:
        if not node.earlier and node.line == self.line[: len(node.line)]:
            ahead = self.line[len(node.line) :]
            if ahead and ahead[0].to:
                return [ahead[0].to]
            if not ahead and self.offered is not None:
                return list(self.offered)
        menu, (mine, theirs) = self.menus[min(len(node.earlier), len(self.menus) - 1)], node.facing
        if not theirs:
            return [size * node.pot for size in menu.bets]
        if mine:
            return [node.stack] if menu.raises and menu.shoves_back else []
        called = node.pot + 2 * theirs
        return [max(size.times * theirs + size.pots * called, 2 * theirs) for size in menu.raises]

    @staticmethod
    def _capped(totals: list[float], above: float, stack: float) -> list[float]:
        kept = [above]
        for total in sorted(totals):
            capped = stack if total > stack * (1 - _SAME) else total
            if capped > kept[-1] * (1 + _SAME):
                kept.append(capped)
        return kept[1:]


def _fault(node: Node, act: Act) -> str:
    mine, theirs = node.facing
    if node.is_over:
        return "the line goes on after the hand is over"
    if act.move not in ((Move.FOLD, Move.CALL, Move.RAISE) if theirs else (Move.CHECK, Move.BET)):
        return f"a player cannot {act.move} {'facing a bet' if theirs else 'with no bet to face'}"
    if act.move.is_aggressive != (act.to > theirs) or (act.to and not act.move.is_aggressive):
        return f"a {act.move} cannot be to {act.to:g}"
    if act.to > node.stack:
        return f"{act.to:g} is more than the stack of {node.stack:g}"
    if 0 < act.to < min(2 * theirs - mine, node.stack) * (1 - _SAME):
        return f"{act.to:g} is less than the smallest raise, to {2 * theirs - mine:g}"
    return ""
