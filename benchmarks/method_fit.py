"""Fits the method's tables: `method_fit.py [flop] [turn] [river]` rewrites those of `fitted.py`.

Each game keeps a live solver for each player, whose first street is held to the tables.

1. Each cell starts as a mix of its entries. The opponent, and the player's own later streets, adapt
   by one iteration. What the held hands then make gives the worth of every entry, and the cells
   learn from its sum over all games, as one player of counterfactual regret minimisation would.
2. Each cell in turn takes the one entry that does best against a best response on that street,
   with the later streets worth what they were under the mix.

The loss against the equilibrium is added in both. All three streets take about 12 CPU minutes, the
games' own solves included, and 7 GB.
"""

import re
import sys
from functools import partial
from pathlib import Path

import numpy as np
from method_games import Sitting, fitting
from method_players import PLAYS, HeldPlayer, OneStreet

from potwise.engine.method import METHOD, Seen, Word, fitted
from potwise.engine.method.hand_words import words_on
from potwise.engine.method.plans import Column, Entry, Plan, Pressure, Unopened, plan_text
from potwise.engine.method.playing import overrides
from potwise.engine.method.provisos import PROVISOS
from potwise.engine.postflop import FIRST, LAST
from potwise.engine.postflop.solver import DISCOUNTS
from potwise.engine.streets import Street
from potwise.engine.table import Move

ITERATIONS, SWEEPS = 36, 3
EQUILIBRIUM = 3.0
"""The weight of the loss against the equilibrium, beside that to the opponent who adapts."""
STRAYING = 0.005
"""In pots: what a hand is taken to lose if its cell's entry is wholly unlike the cell's mix."""
PROVISO_COST = 3e-5
"""In pots a game: what a proviso must gain to be worth learning."""
DEAREST = {Street.FLOP: 0.03, Street.TURN: 0.03, Street.RIVER: 0.015}
"""In pots a hand: the most that an entry may lose to the equilibrium, beyond its cell's best."""

_MADE = (
    Word.MONSTER,
    Word.STRONG_PAIR,
    Word.MEDIUM_PAIR,
    Word.WEAK_PAIR,
    Word.HIGH_CARDS,
    Word.AIR,
)
_LADDERS = (_MADE, (Word.STRONG_DRAW, Word.WEAK_DRAW, Word.AIR))
_FLOP_BET_LADDERS = (_MADE[:4], (Word.STRONG_DRAW, Word.WEAK_DRAW, Word.HIGH_CARDS, Word.AIR))
_BY_WORD = {  # the provisos that are tried for each, in the order of `Word`
    Street.FLOP: (
        *("set+", "best bd", "top bd", "12+ FD"),
        *("hit bd sbd", "bd sbd", "bd sbd", "bd sbd"),
    ),
    Street.TURN: (
        *("set+", "best", "top draw", "12+ FD"),
        *("3rd draw", "over", "", "suit"),
    ),
    Street.RIVER: (
        *("set+ str+", "best", "top", ""),
        *("3rd", "", "", "miss low suit"),
    ),
}
_ANY_WORD = {Street.FLOP: [], Street.TURN: ["toss"], Street.RIVER: ["toss"]}
_SPOTS = {Street.FLOP: ["IP"], Street.TURN: ["IP"], Street.RIVER: ["IP", "dry"]}
_ONLY_TO_BET = ("low", "miss", "suit")
_BETTORS = (Word.MONSTER, Word.STRONG_PAIR, Word.STRONG_DRAW)
_IN_POSITION = (Unopened.HIGH_IP, Unopened.LOW_IP, Unopened.BARREL_IP, Unopened.STAB)
_BIG_BETS = {
    Street.FLOP: (),
    Street.TURN: (Unopened.BARREL_IP, Unopened.BARREL_OOP),
    Street.RIVER: tuple(Unopened),
}
_RAISERS = {
    Street.FLOP: (Word.MONSTER, Word.STRONG_DRAW),
    Street.TURN: (Word.MONSTER,),
    Street.RIVER: (Word.MONSTER,),
}
Cell = tuple[Column, Word]


def candidates(street: Street, column: Column, word: Word) -> list[Entry]:
    """The entries that a cell may have.

    Left to itself the search hides every hand, by checking or calling with all of them. That
    forgoes what real opponents pay for, so good hands must bet and raise.
    """
    provisos = [*_BY_WORD[street][word].split(), *_ANY_WORD[street]]
    if isinstance(column, Unopened):
        return _unopened(street, column, word, provisos)
    return _facing(street, column, word, [one for one in provisos if one not in _ONLY_TO_BET])


def _unopened(street: Street, column: Unopened, word: Word, provisos: list[str]) -> list[Entry]:
    """A column has one size, so that a bet's size tells nothing."""
    if column is Unopened.LOW_OOP:  # The equilibrium checks five hands in six here.
        return [Entry(Move.CHECK)]
    size = 3 / 4 if column in _BIG_BETS[street] else 1 / 3
    bets = [Entry(Move.BET, size, one) for one in ["", *provisos]]
    if word is Word.MONSTER and column in _IN_POSITION:
        return bets[:1]
    if street is Street.RIVER and word in (Word.MEDIUM_PAIR, Word.WEAK_PAIR):  # They are no bluffs.
        return [Entry(Move.CHECK), *(one for one in bets if one.proviso == "top")]
    return bets if word in _BETTORS else [Entry(Move.CHECK), *bets]


def _facing(street: Street, column: Pressure, word: Word, provisos: list[str]) -> list[Entry]:
    raises = [Entry(Move.RAISE, 0, one) for one in ["", *provisos, "OOP"]]
    if column is Pressure.SMALL and word in _RAISERS[street]:
        return raises
    if column is Pressure.HUGE:  # No coin decides a stack, nor does a top pair outrank a better.
        provisos = [one for one in provisos if one not in (*_ANY_WORD[street], "top", "bd")]
    provisos = [*provisos, "<3", *_SPOTS[street] * (column is not Pressure.HUGE)]
    may_fold = column > {Word.MONSTER: Pressure.RAISE, Word.STRONG_PAIR: Pressure.BIG}.get(word, -1)
    may_fold &= word is not Word.STRONG_DRAW or column is not Pressure.SMALL
    folds = [Entry(Move.FOLD)] * (word is not Word.MONSTER)
    timid = [*folds, *(Entry(Move.CALL, 0, one) for one in provisos)] * may_fold
    # Real players seldom bluff as big as these two.
    if column is Pressure.HUGE and word is not Word.MONSTER:
        return timid
    if (street, column) == (Street.RIVER, Pressure.OVERBET) and word > Word.STRONG_PAIR:
        return [one for one in timid if one.proviso in ("", "top")]
    may_raise = column <= (Pressure.BIG if word <= Word.STRONG_DRAW else Pressure.SMALL)
    return [*timid, Entry(Move.CALL), *[*raises, Entry(Move.RAISE, 0, "<3")] * may_raise]


def looseness(entry: Entry) -> int:
    if entry.move in (Move.FOLD, Move.CHECK):
        return 0
    return 1 if entry.proviso and entry.move is not Move.RAISE else 2


def is_above(street: Street, one: Cell, other: Cell) -> bool:
    """Whether a hand as good is in a spot no worse in one cell, and so must play on as often."""
    (column, word), (other_column, other_word) = one, other
    if isinstance(column, Pressure) and isinstance(other_column, Pressure):
        is_apart = (column, other_column) == (Pressure.OVERBET, Pressure.RAISE)
        is_no_worse, ladders = column <= other_column and not is_apart, _LADDERS
    else:
        is_best = column is Unopened.HIGH_IP and isinstance(other_column, Unopened)
        is_no_worse = street is Street.FLOP and (is_best or column is other_column)
        ladders = _FLOP_BET_LADDERS
    is_alike = any({word, other_word} <= set(row) for row in ladders)
    return is_no_worse and is_alike and word <= other_word


def _play(move: Move, size: float = 0) -> int:
    return PLAYS.index((Move.CALL if move is Move.CHECK else move, size))


class Cells:
    """A street's cells, and the *kinds* of hand in them: those that every entry treats alike."""

    def __init__(self, street: Street) -> None:
        self.street, self.cells = street, list(METHOD.plans[street])
        self.entries = [candidates(street, *cell) for cell in self.cells]
        self.width = max(map(len, self.entries))
        self._kinds: dict[tuple[int, int, int], int] = {(-1, 0, 0): 0}
        self._plays = [np.full(self.width, _play(Move.CHECK))]  # The first kind has no cell.
        self._provisos = sorted({entry.proviso for row in self.entries for entry in row} - {""})
        self._asked = [
            sum({1 << self._provisos.index(one.proviso) for one in row if one.proviso})
            for row in self.entries
        ]

    def kinds(self, seen: Seen, combos: np.ndarray) -> np.ndarray:
        if (column := METHOD.column(seen)) is None:
            return np.zeros(len(combos), int)
        places = [self.cells.index((column, w)) if (column, w) in self.cells else 0 for w in Word]
        cells = np.array(places)[words_on(seen.board)]
        met = sum(PROVISOS[one].test(seen) * (1 << n) for n, one in enumerate(self._provisos))
        forced = np.zeros(len(cells), int)  # a play + 1; or -1, where only a fold is overruled
        for one in overrides(seen):
            calls = np.where(forced > 0, _play(Move.CALL) + 1, -1)
            forced = np.where(
                one.hands, calls if one.move is Move.CALL else _play(one.move) + 1, forced
            )
        keys = ((met & np.array(self._asked)[cells]) * 8 + forced + 1) * 256 + cells
        found, back = np.unique(keys[combos], return_inverse=True)
        return np.array([self._kind(k & 255, k >> 11, (k >> 8 & 7) - 1) for k in found.tolist()])[
            back
        ]

    def plays(self) -> tuple[np.ndarray, np.ndarray]:
        """Each kind's cell, and as (kind, entry, play) whether that entry makes that play."""
        cells = np.array([max(cell, 0) for cell, _, _ in self._kinds])
        return cells, np.eye(len(PLAYS), dtype=np.float32)[np.array(self._plays)]

    def _kind(self, cell: int, met: int, forced: int) -> int:
        if (cell, met, forced) not in self._kinds:
            self._kinds[cell, met, forced] = len(self._plays)
            plays = np.zeros(self.width, int)
            for place, entry in enumerate(self.entries[cell]):
                is_met = not entry.proviso or met >> self._provisos.index(entry.proviso) & 1
                plays[place] = _play(entry.move, entry.size) if is_met else _play(entry.otherwise)
            self._plays.append(0 * plays + forced - 1 if forced > 0 else plays.clip(-forced))
        return self._kinds[cell, met, forced]


class Fit:
    def __init__(self, street: Street, sittings: list[Sitting]) -> None:
        self.cells = cells = Cells(street)
        self.players = [
            HeldPlayer(one, who, cells.kinds) for one in sittings for who in (FIRST, LAST)
        ]
        self.cell_of, self.plays = cells.plays()
        self.kinds = np.concatenate([player.kinds.ravel() for player in self.players])
        self.shape = len(cells.cells), cells.width
        self.allowed = np.arange(cells.width) < np.array([[len(row)] for row in cells.entries])
        self.traffic, self.likeness = np.zeros(self.shape[0]), np.zeros((*self.shape, cells.width))
        made = np.where(self.allowed, self._against_equilibrium(), -np.inf)
        self.allowed &= made >= (made.max(axis=1) - DEAREST[street] * self.traffic)[:, None]
        self.fixed_worth = EQUILIBRIUM * np.nan_to_num(made, neginf=0)
        for place, row in enumerate(cells.entries):
            self.fixed_worth[place, : len(row)] -= [PROVISO_COST * bool(e.proviso) for e in row]
        self.regrets, self.mix = np.zeros((2, *self.shape))

    def learn(self, iterations: int) -> None:
        """Find the best mix of entries for each cell."""
        for done in range(1, iterations + 1):
            kept = done**DISCOUNTS.positive / (done**DISCOUNTS.positive + 1)
            weight = done**DISCOUNTS.averaging
            mix = (self.regrets.clip(0) + 1e-15) * self.allowed
            mix /= mix.sum(axis=1, keepdims=True)
            chances = self.chances(mix)
            found = [
                one.step(chances, kept, weight).reshape(-1, len(PLAYS)) for one in self.players
            ]
            worth = self._by_entry(self.kinds, np.concatenate(found)) + self.fixed_worth
            worth -= (worth * mix).sum(axis=1, keepdims=True)
            self.regrets = (
                np.maximum(kept * self.regrets, DISCOUNTS.negative * self.regrets) + worth
            )
            self.mix += weight * mix
        self.mix /= self.mix.sum(axis=1, keepdims=True)

    def search(self, sweeps: int) -> np.ndarray:
        """Give each cell in turn, the busiest first, the one entry that then does best."""
        mix, pure = self.mix.copy(), np.eye(self.shape[1])
        away = pure - self.mix[:, None]
        worth = self.fixed_worth - STRAYING * (away @ self.likeness * away).sum(axis=2)
        games = [OneStreet(player) for player in self.players]
        for place in [*np.argsort(-self.traffic)] * sweeps:
            tried, chances = self._in_order(mix, place), self.chances(mix)
            is_mine = self.cell_of == place
            others = np.where(is_mine[:, None], self.plays[:, tried].swapaxes(0, 1), chances)
            made = sum(game.values(chances, others, is_mine) for game in games) / len(games)
            mix[place] = pure[tried[np.argmax(made + worth[place, tried])]]
        return mix

    def chances(self, mix: np.ndarray) -> np.ndarray:
        """Each kind's chance of each play."""
        return np.einsum("ke,kep->kp", mix[self.cell_of].astype(np.float32), self.plays)

    def plan(self, mix: np.ndarray) -> Plan:
        rows = zip(self.cells.cells, self.cells.entries, mix.argmax(axis=1), strict=True)
        return {cell: entries[best] for cell, entries, best in rows}

    def _in_order(self, mix: np.ndarray, place: int) -> np.ndarray:
        """A cell's entries that go on no more than a better hand, and no less than a worse."""
        cell, plan = self.cells.cells[place], self.plan(mix)
        settled = [
            one for one, row in zip(plan, mix, strict=True) if row.max() == 1 and one != cell
        ]
        above = partial(is_above, self.cells.street)
        least = max((looseness(plan[one]) for one in settled if above(cell, one)), default=0)
        most = min((looseness(plan[one]) for one in settled if above(one, cell)), default=2)
        in_order = np.flatnonzero(
            [least <= looseness(e) <= most for e in self.cells.entries[place]]
        )
        return in_order[allowed] if (allowed := self.allowed[place, in_order]).any() else in_order

    def _by_entry(self, kinds: np.ndarray, worth: np.ndarray) -> np.ndarray:
        """From the worth of each play to some hands, to that of each entry in an average game."""
        by_kind = np.array([np.bincount(kinds, one, len(self.plays)) for one in worth.T]).T
        by_entry = np.zeros(self.shape)
        np.add.at(by_entry, self.cell_of, np.einsum("kep,kp->ke", self.plays, by_kind))
        return by_entry / len(self.players)

    def _against_equilibrium(self) -> np.ndarray:
        """It also notes how busy each cell is, and how alike its entries are game by game."""
        kinds, worth = [], []
        for player in self.players:
            for present, reach, lost in player.against_equilibrium():
                kinds.append(present)
                worth.append(-lost)
                self._note(present, reach / len(self.players) * (present > 0))
        return self._by_entry(np.concatenate(kinds), np.concatenate(worth))

    def _note(self, kinds: np.ndarray, reach: np.ndarray) -> None:
        cells, back = np.unique(self.cell_of[kinds], return_inverse=True)
        summing = np.eye(len(cells))[back].T * reach
        traffic = summing.sum(axis=1) + 1e-15
        made = (summing @ self.plays[kinds].reshape(len(kinds), -1)).reshape(
            len(cells), -1, len(PLAYS)
        )
        self.likeness[cells] += made @ made.swapaxes(1, 2) / traffic[:, None, None]
        self.traffic[cells] += traffic


def main() -> None:
    path = Path(fitted.__file__)
    for name in sys.argv[1:] or ("flop", "turn", "river"):
        street = Street[name.upper()]
        fit = Fit(street, fitting(street))
        fit.learn(ITERATIONS)
        print(text := plan_text(fit.plan(fit.search(SWEEPS))), flush=True)
        table = rf'(?s)(?<={street.name} = """\n).*?(?=\n""")'
        path.write_text(re.sub(table, text, path.read_text()))


if __name__ == "__main__":
    main()
