"""The heads-up games that the method is fitted to, and others that it is measured on.

A flop starts from the regular's charts. Its turns, and their rivers, are reached by the
equilibrium's own play.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import cycle, product

import numpy as np

from potwise.engine.cards import DECK
from potwise.engine.dice import Dice
from potwise.engine.postflop import (
    ALL_IN,
    Node,
    RaiseSize,
    RunoutSample,
    SizeMenu,
    Solution,
    Subgame,
    Wagers,
    solve,
)
from potwise.engine.ranges import COMBO_HAND, Floats, Range
from potwise.engine.streets import Street
from potwise.engine.table import Table, deal, positions
from potwise.spec.whole_hand_profiles import shipped_style

POTS = {
    "single-raised": ("BTN BB", "UTG BB", "CO BTN", "CO BB", "BTN BB", "HJ BTN"),
    "3-bet": ("BTN SB BTN", "CO BTN CO", "BTN BB BTN", "HJ CO HJ", "CO SB CO", "SB BB SB"),
    "blind against blind": ("SB BB",),
}
"""Who puts chips in before the flop: each raises, and the last calls."""
STACKS = (40, 100, 200)

RAISE = RaiseSize(pots=0.6)
ONE_RAISE = SizeMenu((1 / 3, 3 / 4), (RAISE,), shoves_back=False)
OTHER_SIZES = SizeMenu((1 / 2, 1), (RAISE,), shoves_back=False)
OVERBETS = SizeMenu((1 / 3, 3 / 4, 3 / 2), (RAISE,))
WILD = SizeMenu((1 / 3, 3 / 4, 3 / 2), (RAISE, ALL_IN))
_LATER = {
    Street.FLOP: (SizeMenu((3 / 4,), ()),),
    Street.TURN: (SizeMenu((3 / 4,), (ALL_IN,)),),
    Street.RIVER: (),
}
_ACCURACY = {Street.FLOP: 5e-3, Street.TURN: 4e-3, Street.RIVER: 2e-3}
_NEVER = 1e-5
_THIN = 0.02  # of the likeliest hand: rarer ones are left out


@dataclass(frozen=True)
class Sitting:
    """One street of one hand."""

    pot_type: str
    stack: int
    game: Subgame
    aggressor: int | None
    """The player who bet or raised last on the street before."""
    bets: int
    """Those of earlier streets, as `Seen` counts them."""

    @cached_property
    def solved(self) -> Solution:
        return solve(self.game, self.accuracy, threads=1)

    @property
    def accuracy(self) -> float:
        return _ACCURACY[self.game.street]

    def offering(self, menu: SizeMenu) -> "Sitting":
        """With other sizes on its own street."""
        wagers = replace(self.game.wagers, menus=(menu, *self.game.wagers.menus[1:]))
        return replace(self, game=replace(self.game, wagers=wagers))

    def following(self, dice: Dice, menu: SizeMenu) -> "Sitting":
        """The next street, after a line that leaves chips to bet, by how often it is played."""
        ends = self.game.wagers.nodes(self.game.start)
        lines = [end.line for end in ends if end.goes_on and end.next_street().stack]
        line = lines[dice.weighted(np.cumsum([*map(self.solved.chance, lines)]).tolist())]
        card = dice.choice([card for card in DECK if card not in self.game.board])
        game = self.solved.following(line, card)
        wagers = replace(game.wagers, menus=(menu, *_LATER[game.street]))
        first, last = (Range(one * (one >= _THIN)) for one in game.weights)
        bettors = [place % 2 for place, act in enumerate(line) if act.to]
        game = replace(game, ranges=(first, last), wagers=wagers)
        aggressor = bettors[-1] if bettors else None
        return replace(self, game=game, aggressor=aggressor, bets=self.bets + len(bettors))


def flops(count: int, seed: str, sample: RunoutSample, *menus: SizeMenu) -> Iterator[Sitting]:
    """`count` boards for each type of pot and each stack. The `menus` take turns."""
    for number, (pot_type, lines), stack in product(range(count), POTS.items(), STACKS):
        dice, turn = Dice(f"{seed} {number} {pot_type} {stack}"), number + 2 * STACKS.index(stack)
        seats = lines[turn % len(lines)].split()
        table, ranges = _before_the_flop(seats, stack)
        first, last = (ranges[seat] for seat in table.live)
        menu = dice.choice(menus)
        wagers = Wagers(table.pot, table.effective_stack(table.live[0]), (menu, *_LATER[1]))
        board = tuple(sorted(dice.sample(DECK, 3), reverse=True))
        raiser = table.live.index(table.aggressor(Street.PREFLOP))
        game = Subgame(board, (first, last), wagers, sample)
        yield Sitting(pot_type, stack, game, raiser, len(seats) - 2)


def following(sittings: list[Sitting], each: int, seed: str, *menus: SizeMenu) -> list[Sitting]:
    dice, turns = Dice(seed), cycle(menus)
    return [one.following(dice, next(turns)) for one in sittings for _ in range(each)]


def decisions(solved: Solution, player: int) -> Iterator[tuple[Node, Floats, Floats]]:
    """Each of a player's: how often each combo gets there, and what each act gives up.

    That is in pots, with the bets in them.
    """
    game = solved.game
    for node in game.wagers.nodes(game.start):
        if not node.is_over and node.player == player and solved.chance(node.line) > _NEVER:
            mine, theirs = (solved.range(who, node.line) for who in (player, 1 - player))
            reach, profits = mine.weights * theirs.unblocked(), solved.profits(node.line)
            lost = np.nan_to_num(profits.max(axis=0) - profits) / (node.pot + sum(node.facing))
            yield node, reach * solved.chance(node.line) / reach.sum(), lost


def _before_the_flop(seats: list[str], stack: int) -> tuple[Table, dict[str, Range]]:
    table, charts = deal(dict.fromkeys(positions(6), 2 * stack), 1, 2), shipped_style().preflop
    held = dict.fromkeys(seats, 1.0)
    for count, seat in enumerate(seats, 1):
        while table.to_act != seat:
            table = table.fold()
        mix, calls = charts.mix(table), count == len(seats)
        held[seat] = held[seat] * (mix.call if calls else mix.raise_)
        table = table.call() if calls else table.raise_to(mix.raise_to)
    while table.to_act:
        table = table.fold()
    weights = {seat: (one / one.max()).round(1)[COMBO_HAND] for seat, one in held.items()}
    return table.next_street(), {seat: Range(one) for seat, one in weights.items()}


@cache
def fitting(street: Street) -> list[Sitting]:
    """Of seven games one has other sizes, and one has overbets and all-ins too."""
    menus = (*[ONE_RAISE] * 5, OTHER_SIZES, WILD)
    if street is Street.FLOP:
        return list(flops(18, "fit", RunoutSample(17, 2), *menus))
    if street is Street.TURN:
        return following(fitting(Street.FLOP), 2, "fit turns", *menus)
    return following(fitting(Street.TURN), 6, "fit rivers", *menus)
