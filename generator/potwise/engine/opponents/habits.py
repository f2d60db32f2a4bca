"""One thing that a player does after the flop: with which holdings, and how often."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import exp, log
from typing import Self, TypeAlias

import numpy as np

from potwise.engine.cards import RANKS
from potwise.engine.errors import InputError
from potwise.engine.holdings import HOLDINGS, pair_ranks
from potwise.engine.opponents.grades import Graded, grades
from potwise.engine.ranges import Floats
from potwise.engine.step_down import Draw, Rung, as_named, stepped_down
from potwise.engine.streets import Street

BySize: TypeAlias = tuple[tuple[float, float], ...]
"""Values by the size of a bet, in pots, smallest first. Between sizes it runs straight."""

_RUNGS = {
    "no pair": (Rung.NOTHING, Rung.ACE_HIGH),
    "nothing": (Rung.NOTHING, Rung.ACE_HIGH),
    "missed draw": (Rung.NOTHING, Rung.OVERCARDS),
    "pair": (Rung.WEAK_PAIR, Rung.OVERPAIR),
    "weak pair": (Rung.WEAK_PAIR, Rung.SECOND_PAIR),
    "bottom pair": (Rung.WEAK_PAIR, Rung.WEAK_PAIR),
    "top pair": (Rung.TOP_PAIR, Rung.GOOD_KICKER),
    "top pair weak kicker": (Rung.TOP_PAIR, Rung.TOP_PAIR),
    "top pair good kicker": (Rung.GOOD_KICKER, Rung.GOOD_KICKER),
    **{
        rung.name.lower().replace("_", " "): (rung, rung)
        for rung in (Rung.OVERCARDS, Rung.ACE_HIGH, Rung.SECOND_PAIR, *list(Rung)[Rung.OVERPAIR :])
    },
}
"""The rungs of each holding. A hand that has stepped down is played as the others on its rung."""
_PART_OF_A_RUNG = {
    "missed flush draw": Rung.NOTHING,
    "missed straight draw": Rung.NOTHING,
    "underpair": Rung.WEAK_PAIR,
    "third pair": Rung.WEAK_PAIR,
    "top pair top kicker": Rung.GOOD_KICKER,
    "top two pair": Rung.TWO_PAIR,
    "top set": Rung.SET,
    "nut flush": Rung.FLUSH,
    "quads": Rung.FULL_HOUSE,
    "straight flush": Rung.FULL_HOUSE,
}
_DRAWS = {
    "draw": (Draw.GUTSHOT, Draw.COMBO),
    "backdoor flush draw": (Draw.BACKDOOR, Draw.BACKDOOR),
    "gutshot": (Draw.GUTSHOT, Draw.GUTSHOT),
    "straight draw": (Draw.STRAIGHT, Draw.STRAIGHT),
    "flush draw": (Draw.FLUSH, Draw.FLUSH),
    "combo draw": (Draw.COMBO, Draw.COMBO),
}
_PART_OF_A_DRAW = {
    "backdoor flush draw": Draw.BACKDOOR,  # with one card too
    "open-ended": Draw.STRAIGHT,
    "double gutshot": Draw.STRAIGHT,
    "nut flush draw": Draw.FLUSH,
}
STYLE_HOLDINGS = HOLDINGS
_SURE = 1e-3  # how near a share may come to 0 or 1 before it is turned into odds


@dataclass(frozen=True)
class Holdings:
    """A chance for each `Rung` and each `Draw`. A hand with both has two reasons to act."""

    made: tuple[float, ...]
    draws: tuple[float, ...]
    named: tuple[tuple[str, float], ...] = ()
    """The holdings that these came from, the widest first."""
    or_better: bool = False

    @classmethod
    def of(cls, weights: Mapping[str, float], or_better: bool = False) -> Self:
        """From holdings as `holding_named` spells them. Where two overlap, the narrower counts.

        With `or_better`, a made hand is at least as likely as any worse one.

        >>> Holdings.of({"top pair": 0.5, "second pair+": 1}).made[3:8]
        (0.0, 1.0, 0.5, 0.5, 1.0)
        """
        made, draws = np.full(len(Rung), np.nan), np.full(len(Draw), np.nan)
        named = sorted(weights.items(), key=lambda item: -len(_span(item[0])))
        for name, weight in named:
            (draws if name in _DRAWS else made)[list(_span(name))] = weight
        # The nuts and a combo draw are also what else they are, unless they are named.
        for chances, first in (made, Rung.TWO_PAIR), (draws, Draw.GUTSHOT):
            is_named = not np.isnan(chances[-1])
            np.nan_to_num(chances, copy=False)
            chances[-1] = chances[-1] if is_named else chances[first:].max()
        if or_better:
            made = np.maximum.accumulate(made)
        return cls(tuple(made.tolist()), tuple(draws.tolist()), tuple(named), or_better)

    def by_grade(self, street: Street) -> Floats:
        """For each of a street's `grades`, which leave out the finer holdings."""
        rungs, draws = grades(street)
        chances: Floats = 1 - (1 - np.array(self.made)[rungs]) * (1 - np.array(self.draws)[draws])
        return chances

    def by_group(self, hands: Graded) -> Floats:
        """For each group of the hands on a board."""
        chances: Floats = 1 - (1 - self._for_made(hands)) * (1 - self._for_draws(hands))
        return chances

    def _for_made(self, hands: Graded) -> Floats:
        rungs = hands.rungs
        by_rung: Floats = np.array(self.made)[rungs]
        if not self.named:
            return by_rung
        chances = np.zeros(len(rungs))
        for name, weight in self.named:
            if name not in _DRAWS and name not in _PART_OF_A_DRAW:
                chances[hands.holds(name)] = weight
        has_stepped = rungs != as_named(hands.board).rungs[hands.examples]
        chances = np.where(has_stepped, by_rung, chances)
        chances = np.maximum(chances, by_rung * (rungs == Rung.NUTS))
        if self.or_better:
            levels = rungs * len(RANKS) + pair_ranks(hands.board)[hands.examples] * ~has_stepped
            below = (chances * (levels < levels[:, None])).max(axis=1)
            chances = np.maximum(chances, np.maximum(below, np.array((0, *self.made))[rungs]))
        return np.asarray(chances)

    def _for_draws(self, hands: Graded) -> Floats:
        draws = stepped_down(hands.board).draws[hands.examples]
        chances = np.array(self.draws)[draws]
        counts = draws == as_named(hands.board).draws[hands.examples]
        for name, weight in self.named:
            if name in _PART_OF_A_DRAW:
                has_more = draws > _PART_OF_A_DRAW[name]
                chosen = np.maximum(weight, chances * has_more)
                chances = np.where(hands.holds(name) & counts, chosen, chances)
        return chances


@dataclass(frozen=True)
class Habit:
    """The holdings that take an action, by the size of the bet faced, if there is one."""

    street: Street
    holdings: tuple[tuple[float, Holdings], ...]
    usual: BySize = ()
    """The share of an average range that those holdings come to, where it is known."""
    leaning: BySize = ()
    """How much more often than that this player acts, as a difference of log odds."""
    hands: Graded | None = None
    """The groups that `chances` are for, in place of the street's `grades`."""

    def as_often_as(self, shares: BySize) -> Self:
        """The same holdings, stretched or shrunk to these shares of an average range."""
        if not self.usual:
            return replace(self, usual=shares)
        gaps = ((size, log_odds(share) - log_odds(at(self.usual, size))) for size, share in shares)
        return replace(self, leaning=tuple(gaps))

    def share(self, size: float = 0) -> float | None:
        """How often the player acts in an average spot, if that is known."""
        if not self.usual:
            return None
        return 1 / (1 + exp(-log_odds(at(self.usual, size)) - at(self.leaning, size)))

    def chances(self, size: float = 0) -> Floats:
        """For each of the street's `grades`. Beyond the sizes given, it is as for the nearest."""
        sizes, table = self._table
        after = bisect_left(sizes, size)
        if after in (0, len(sizes)):
            return table[min(after, len(sizes) - 1)]
        along = (size - sizes[after - 1]) / (sizes[after] - sizes[after - 1])
        return table[after - 1] + along * (table[after] - table[after - 1])

    @cached_property
    def _table(self) -> tuple[list[float], list[Floats]]:
        sizes = [size for size, _ in self.holdings]
        if self.hands:
            return sizes, [held.by_group(self.hands) for _, held in self.holdings]
        return sizes, [held.by_grade(self.street) for _, held in self.holdings]


def at(curve: BySize, size: float) -> float:
    """A curve's value. It is level beyond its ends, and 0 if it is empty.

    >>> at(((0.5, 0.25), (1, 0.75)), 0.75)
    0.5
    """
    return float(np.interp(size, [x for x, _ in curve], [y for _, y in curve])) if curve else 0.0


def log_odds(share: float) -> float:
    share = min(max(share, _SURE), 1 - _SURE)
    return log(share / (1 - share))


def _span(name: str) -> range:
    """The rungs or draws of a holding. One that is only part of a rung or a draw has none."""
    stem = name.removesuffix("+")
    if stem not in HOLDINGS:
        raise InputError(f"'{name}' is not a holding", f"Choose from: {', '.join(HOLDINGS)}.")
    low, high = _RUNGS.get(stem) or _DRAWS.get(stem) or (_PART_OF_A_RUNG.get(stem, 0) + 1, 0)
    return range(low, len(Rung) if name != stem else high + 1)


Curve = BySize  # its released name
