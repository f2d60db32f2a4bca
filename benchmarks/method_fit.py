"""Fits the method's tables: `method_fit.py [flop] [turn] [river]` rewrites those of `fitted.py`.

Each game keeps a live solver for each player, whose first street is held to the plan. A round
has two parts:

1. With the later streets worth what they then are, the plan is improved against a best response
   on the street itself. The loss against the equilibrium, and what a player must learn, count too.
2. The opponent, and the player's own later streets, adapt for a few iterations.

Early rounds are free to mix finely, and later ones make the plan fit for a card. A street takes
about ten minutes and 7 GB. The search is random, and any change to it moves the result by a few
tenths of a point. If you choose among runs by `method_losses.py`, give that script new seeds.
"""

import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from method_changes import FIXED, Changes, disorder, is_open, least
from method_games import Sitting, fitting
from method_kinds import COLUMNS, Kinds
from method_players import HeldPlayer
from method_replies import Replies
from scipy.sparse import csc_array

from potwise.engine.method import Word, fitted
from potwise.engine.method.call_limits import Limit
from potwise.engine.method.hand_words import words_of
from potwise.engine.method.plans import Column, Entry, Plan, Raisable, Unopened
from potwise.engine.opponents.postflop_style import RAISE_SIZE
from potwise.engine.postflop import FIRST, LAST
from potwise.engine.streets import Street

_LATER = (Unopened.BARREL_IP, Unopened.BARREL_OOP, Unopened.STAB, Unopened.PROBE)
SIZES: dict[Street, dict[Column, float]] = {
    Street.FLOP: dict.fromkeys([*list(Unopened)[:4], Unopened.STAB], 1 / 3),
    Street.TURN: dict.fromkeys(_LATER, 1 / 3),
    Street.RIVER: dict.fromkeys(_LATER, 3 / 4),
}


class Weights(NamedTuple):
    """What counts beside the loss to an opponent who adapts. They are set by judgement."""

    unopened: float
    """The weight of a loss to the equilibrium, with no bet to face."""
    facing: float
    clock: float
    """In pots a game: what a cell must gain by using the clock."""
    sign: float
    """The same for a sign."""
    key: float
    """The same for a word of the key."""


WEIGHTS = {
    Street.FLOP: Weights(1, 2, 2e-4, 6e-4, 2e-4),
    Street.TURN: Weights(0.6, 1.5, 1e-4, 4e-4, 5e-5),
    Street.RIVER: Weights(4.5, 4.5, 1e-4, 1e-3, 3e-4),
}
PROVISO_COST, POINT_COST = 1e-5, 2e-6
"""In pots a game: for each use of a proviso, and for a point of a limit that serves no purpose."""
STRAYING = 0.003
"""In pots: what a hand is taken to lose later if it is played wholly unlike in earlier rounds."""
WARM_UP, ITERATIONS, SWEEPS, TRIES = 36, 6, 6, 8
HOTTEST, COLDEST = 2e-5, 2e-6


class Round(NamedTuple):
    steps: int
    """As in `Changes`."""
    blur: float
    """As in `Kinds`."""
    plainness: float
    """The weight of what a player must learn."""


ROUNDS = [
    *(Round(100, blur, 0.2) for blur in (14, 14, 10, 10, 7, 7, 5, 5)),
    *(Round(100, 3, plainness) for plainness in (0.5, 1, 1)),
    *(Round(10, blur, 1) for blur in (2, 1, 1)),
]


class Fit:
    def __init__(self, street: Street, sittings: list[Sitting]) -> None:
        self.street, self.kinds, self.dice = street, Kinds(street), np.random.default_rng(0)
        self.players = [
            HeldPlayer(one, who, self.kinds.of) for one in sittings for who in (FIRST, LAST)
        ]
        self.changes, self.plan = Changes(street, self.dice), first_plan(street)
        self._meet_the_equilibrium()
        self.usual, self.iterations = np.zeros_like(self.lost), 0
        """The chances that the players have been held to, on average."""

    def adapt(self, iterations: int) -> None:
        if self.street is Street.RIVER:
            return
        chances, before = self.kinds.chances(self.plan), self.iterations
        for player in self.players:
            player.hold(chances, iterations)
        self.iterations += iterations
        self.usual += (chances - self.usual) * (1 - (before / self.iterations) ** 5)

    def improve(self, way: Round) -> Replies:
        """Sweeps, in each of which every part of the plan may take one of a few changes."""
        self.changes.steps, self.kinds.blur = way.steps, way.blur
        self.plan, parts = self.changes.rounded(self.plan), list(self._parts())
        replies = Replies(self.players, self.kinds.chances(self.plan), self.dice)
        unopened, facing, *_ = WEIGHTS[self.street]
        weights = np.where(self.kinds.rows[:, 2] > 0, facing, unopened)
        for heat in np.geomspace(HOTTEST, COLDEST, SWEEPS):
            for touched, changed in (parts[one] for one in self.dice.permutation(len(parts))):
                plans = self._some(changed(self.plan))
                tried = np.array([self.kinds.chances(one, touched) for one in plans])
                differs = (tried != tried[0]).any(axis=(0, 2))
                kinds, tried = touched[differs], tried[:, differs]
                worth = replies.gains(kinds, tried) - self._straying(replies.chances, kinds, tried)
                worth -= np.tensordot(tried, self.lost[kinds] * weights[kinds, None])
                worth -= [way.plainness * to_learn(self.street, one) for one in plans]
                if best := np.argmax(worth + heat * self.dice.gumbel(size=len(plans))):
                    self.plan = plans[best]
                    replies.take(kinds, tried[best])
        return replies

    def _some(self, others: Iterator[Plan]) -> list[Plan]:
        """The plan, and a few of those others that are in no worse order."""
        plans, most = [one for one in others if one != self.plan], disorder(self.street, self.plan)
        shuffled = (plans[place] for place in self.dice.permutation(len(plans)))
        in_order = (one for one in shuffled if disorder(self.street, one) <= most + 1e-9)
        return [self.plan, *islice(in_order, TRIES)]

    def _parts(self) -> Iterator[tuple[np.ndarray, Callable[[Plan], Iterator[Plan]]]]:
        """Each as the kinds that it touches, and its changes."""
        (columns, words, prices, *_), changes = self.kinds.rows.T, self.changes
        for column, word in self.plan.entries:
            if is_open(self.street, column, word):
                here = columns == COLUMNS.index(column)
                yield (
                    np.flatnonzero(here & (words == word)),
                    partial(changes.of_a_cell, column, word),
                )
                if word <= Word.STRONG_DRAW:  # a few turns a sweep
                    yield np.flatnonzero(here), partial(changes.of_a_column, column)
        facing = {word: (words == word) & (prices > 0) for word in self.plan.limits}
        for word, here in facing.items():
            yield np.flatnonzero(here), partial(changes.of_a_limit, word)
        limited = np.flatnonzero(sum(facing.values()))
        for name, counts in zip(self.kinds.signs, self.kinds.rows.T[5:], strict=True):
            usual = {w: np.average(counts, weights=self.reach * at) for w, at in facing.items()}
            yield limited, partial(changes.of_a_sign, name, usual)
        yield limited, changes.of_the_leeway

    def _straying(self, now: np.ndarray, kinds: np.ndarray, tried: np.ndarray) -> np.ndarray:
        if not self.iterations:
            return np.zeros(len(tried))
        away, part = self.shares @ (now - self.usual), self.shares[:, kinds]
        return STRAYING * np.array([((away + part @ one) ** 2).sum() for one in tried - tried[0]])

    def _meet_the_equilibrium(self) -> None:
        """Each kind's `reach` and what its plays have `lost`, a game.

        `shares` sums kinds into the play of each word at each decision.
        """
        met = [one for player in self.players for one in player.against_equilibrium()]
        kinds, reach, lost = (np.concatenate(part) for part in zip(*met, strict=True))
        count, games = len(self.kinds.rows), len(self.players)
        self.reach = np.bincount(kinds, reach, count) / games
        self.lost = np.transpose([np.bincount(kinds, one, count) for one in lost.T]) / games
        decisions = np.repeat(range(len(met)), [len(one) for one, _, _ in met])
        places = decisions * len(Word) + self.kinds.rows[kinds, 1]
        weights = reach / np.sqrt(games * np.bincount(places, reach)[places] + 1e-15)
        self.shares = csc_array((weights, (places, kinds)), (places.max() + 1, count))


def first_plan(street: Street) -> Plan:
    """Good hands are bolder than the rest, and limits fall evenly from word to word."""
    sizes, words = SIZES[street] | dict.fromkeys(Raisable, RAISE_SIZE), words_of(street)
    entries = {
        (column, word): FIXED.get((street, column, word))
        or Entry("", _first_chance(street, column, word))
        for column, word in product(sizes, words)
    }
    bases = np.linspace(50, 10, len(words) - 1).round().astype(int).tolist()
    points = {"outs": 1} if street is Street.TURN else {}  # the search seldom finds it unaided
    return Plan(sizes, entries, dict(zip(words[1:], map(Limit, bases), strict=True)), points, 0)


def _first_chance(street: Street, column: Column, word: Word) -> float:
    if not is_open(street, column, word):
        return 0
    if isinstance(column, Unopened):
        return 0.7 if word <= Word.STRONG_PAIR else 0.35
    return max(least(street, column, word), 0.2 if word is Word.STRONG_PAIR else 0.1)


def to_learn(street: Street, plan: Plan) -> float:
    """A cell that leaves only some of its hands to the clock counts for half."""
    entries, limits, weights = plan.entries.values(), plan.limits.values(), WEIGHTS[street]
    provisos = [one.proviso for one in (*entries, *limits) if one.proviso]
    clocks = sum(0.5 if one.proviso else 1 for one in entries if one.mixes)
    numbers = {(column, one.chance) for (column, _), one in plan.entries.items() if one.mixes}
    return (
        weights.clock * (clocks + len(numbers) / 2 + 8 * bool(plan.leeway))
        + PROVISO_COST * len(provisos)
        + weights.key * len(set(provisos))
        + weights.sign * len(plan.points)
        + POINT_COST * sum(abs(one.base - 25) + one.bonus for one in limits)
    )


def fit(street: Street) -> Plan:
    found = Fit(street, fitting(street))
    found.adapt(WARM_UP)
    for number, way in enumerate(ROUNDS, 1):
        lost = -found.improve(way).value
        print(f"{street}, round {number} of {len(ROUNDS)}: about {lost:.1%} lost", flush=True)
        found.adapt(ITERATIONS)
    return found.plan


def main() -> None:
    path = Path(fitted.__file__)
    for street in SIZES:
        if str(street) in (sys.argv[1:] or [str(street)]):
            table = f'{street.name} = """\n{fit(street)}\n"""'
            path.write_text(re.sub(f'{street.name} = """[^"]*"""', table, path.read_text()))


if __name__ == "__main__":
    main()
