"""How the hero's opponents play, counted from the hands and written as a profile."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from itertools import groupby, zip_longest
from operator import attrgetter
from typing import Any, Self

import numpy as np

from potwise.engine.bet_models import MODELS
from potwise.engine.opponents.preflop_lines import ROLES, chart_names
from potwise.engine.streets import Street
from potwise.engine.table import Move, Play
from potwise.histories.replay import PlayedHand
from potwise.histories.tally import Tally

POOL = "pool"
"""The name of the measured profile."""
SIZES = {0.42: "1/3", 0.6: "1/2", 0.85: "3/4", 1.15: "pot", math.inf: "1.5x"}
"""The largest bet of each group, in pots, and what the group is called."""
_DEEP = 40  # big blinds: shorter stacks play another game before the flop
_FEWEST_BETS = 30
_READS = np.linspace(0.05, 0.95, 91)


@dataclass(frozen=True)
class Fit:
    """A bet-size model with the read that suits the measured folds best."""

    model: str
    read: str
    value: float
    error: float  # the root mean square, over the groups of sizes


@dataclass
class Pool:
    tallies: defaultdict[tuple[str, ...], Tally] = field(default_factory=lambda: defaultdict(Tally))
    """By the keys that lead to each in a profile."""
    faced: defaultdict[Street, list[tuple[float, bool]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """Each first bet of a heads-up street, in pots, and whether it got a fold."""

    @classmethod
    def of(cls, hands: Iterable[PlayedHand]) -> Self:
        pool = cls()
        for hand in hands:
            live, last = set(hand.table.seats), None
            for street, turns in groupby(hand.table.history, lambda play: play.street):
                plays = list(turns)
                if street is Street.PREFLOP:
                    pool._count_preflop(hand, plays)
                elif len(live) == 2:
                    pool._count_heads_up(hand.seat, plays, last)
                live -= {play.seat for play in plays if play.move is Move.FOLD}
                last = hand.table.aggressor(street)
        return pool

    def profile(self) -> dict[str, Any]:
        """Each share has its count, by which a profile leans on the regular where hands are few."""
        profile: dict[str, Any] = {"like": "regular"}
        order = (*map(str, Street), *ROLES, *SIZES.values())
        for *path, last in sorted(
            self.tallies, key=lambda keys: [(order.index(k) if k in order else -1, k) for k in keys]
        ):
            reduce(lambda part, name: part.setdefault(name, {}), path, profile)[last] = str(
                self.tallies[*path, last]
            )
        return profile

    def fits(self, street: Street) -> list[Fit]:
        """The simple models, the best first. None are fitted to a handful of bets."""
        if len(self.faced[street]) < _FEWEST_BETS:
            return []
        sizes, folds = np.array(self.faced[street], dtype=float).T
        groups = np.searchsorted(list(SIZES), sizes)
        counts = np.bincount(groups)
        size, fold = (
            np.bincount(groups, part)[counts > 0] / counts[counts > 0] for part in (sizes, folds)
        )

        def fitted(name: str, read: str, value: float) -> Fit:
            gaps = MODELS[name].curve({read: value})(size) - fold
            return Fit(
                name, read, value, float(np.average(gaps**2, weights=counts[counts > 0]) ** 0.5)
            )

        reads = {
            "linear": "max_fold",
            "uniform": "max_fold",
            "rational": "villain_equity",
            "normal": "villain_equity",
        }
        best = (
            min(
                (fitted(name, read, value) for value in _READS.round(2).tolist()),
                key=attrgetter("error"),
            )
            for name, read in reads.items()
        )
        return sorted(best, key=attrgetter("error"))

    def _count(self, happened: bool, *keys: str) -> None:
        self.tallies[keys].add(happened)

    def _count_preflop(self, hand: PlayedHand, plays: Sequence[Play]) -> None:
        table = hand.table
        if table.straddles or len(table.players) < 3:
            return
        names, raisers, callers = chart_names(table.seats), list[str](), 0
        for play in plays:
            if play.seat != hand.seat and play.stack >= _DEEP * table.big_blind and not callers:
                role = next(name for name in names[play.seat] if name in ROLES)
                count = partial(self._count_line, play.move)
                if len(raisers) < 2 and play.to_call:
                    count("3-bet" if raisers else "open", Move.RAISE, role)
                    count("call" if raisers else "limp", Move.CALL, role)
                elif len(raisers) == 2 and raisers[0] == play.seat:
                    count("fold to 3-bet", Move.FOLD)
                    count("4-bet", Move.RAISE)
            callers += play.move is Move.CALL
            raisers += [play.seat] * play.move.is_aggressive

    def _count_line(self, made: Move, line: str, move: Move, *seat: str) -> None:
        self._count(made is move, "preflop", "frequencies", line, *seat)

    def _count_heads_up(self, hero: str, plays: Sequence[Play], last_bettor: str | None) -> None:
        street = plays[0].street
        for place, (play, reply) in enumerate(zip_longest(plays, plays[1:])):
            if play.seat != hero and last_bettor and (play.seat == last_bettor or not place):
                self._count(
                    play.move is Move.BET,
                    str(street),
                    "bets" if play.seat == last_bettor else "leads",
                )
            if play.move is Move.BET:
                if reply and reply.seat != hero:
                    size = reply.to_call / play.pot
                    group = next(name for most, name in SIZES.items() if size <= most)
                    self._count(reply.move is Move.FOLD, str(street), "folds", group)
                    self._count(reply.move is Move.RAISE, str(street), "raises", group)
                    self.faced[street].append((size, reply.move is Move.FOLD))
                return
