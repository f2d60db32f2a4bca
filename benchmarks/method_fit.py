"""Fits the method's tables: `method_fit.py [flop] [turn] [river]` rewrites those of `fitted.py`.

Each game keeps a live solver for each player, whose first street is held to the tables.

1. Each cell starts as a mix of its entries. The opponent, and the player's own later streets, adapt
   by one iteration. What the held hands then make gives the worth of every entry, and the cells
   learn from its sum over all games, as one player of counterfactual regret minimisation would.
2. Each cell in turn takes the one entry that does best against a best response on that street,
   with the later streets worth what they were under the mix.

The loss against the equilibrium is added in both. All three streets take about 12 CPU minutes, the
games' own solves included, and 6 GB.
"""

import re
import sys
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

ITERATIONS, SWEEPS = 50, 3
EQUILIBRIUM = 2.0
"""The weight of the loss against the equilibrium, beside that to the opponent who adapts."""
STRAYING = 0.02
"""In pots: what a hand is taken to lose if its cell's entry is wholly unlike the mix that it had."""
PROVISO_COST = 3e-5
"""In pots a game: what a proviso must gain to be worth learning."""

_MADE = (
    Word.MONSTER,
    Word.STRONG_PAIR,
    Word.MEDIUM_PAIR,
    Word.WEAK_PAIR,
    Word.HIGH_CARDS,
    Word.AIR,
)
_LADDERS = (_MADE, (Word.STRONG_DRAW, Word.WEAK_DRAW, Word.AIR))
_BY_WORD = {  # the provisos that are tried for each, in the order of `Word`
    Street.FLOP: (
        *("set+ <set bd", "best bd", "top draw bd sbd kick", "12+ FD SD over"),
        *("hit draw bd sbd kick", "bd sbd over", "bd sbd TT", "bd sbd over 88 low"),
    ),
    Street.TURN: (
        *("set+ <set", "best draw", "top draw kick", "12+ FD SD over"),
        *("hit 3rd draw kick", "over", "TT 88", "over 88 low suit"),
    ),
    Street.RIVER: (
        *("set+ str+ <set", "best", "top kick", ""),
        *("hit 3rd kick", "", "TT 88", "miss low suit"),
    ),
}
_ANY_WORD = {
    Street.FLOP: "IP dry paired",
    Street.TURN: "IP dry paired match",
    Street.RIVER: "IP dry paired match quiet",
}
_ONLY_TO_BET = ("<set", "low", "miss", "suit")
_BETTORS = {
    Street.FLOP: (Word.MONSTER, Word.STRONG_PAIR, Word.STRONG_DRAW),
    Street.TURN: (Word.MONSTER, Word.STRONG_PAIR, Word.STRONG_DRAW),
    Street.RIVER: (Word.MONSTER, Word.STRONG_PAIR),
}
_RAISERS = {
    Street.FLOP: (Word.MONSTER, Word.STRONG_DRAW),
    Street.TURN: (Word.MONSTER,),
    Street.RIVER: (Word.MONSTER,),
}
Cell = tuple[Column, Word]


def candidates(street: Street, column: Column, word: Word) -> list[Entry]:
    """The entries that a cell may have. Those that no player would follow are left out."""
    provisos = _BY_WORD[street][word].split()
    if isinstance(column, Unopened):
        provisos += [] if street is Street.FLOP else ["match", "dry"]
        sizes = (1 / 3,) if street is Street.FLOP else (1 / 3, 3 / 4)
        bets = [Entry(Move.BET, size, one) for size in sizes for one in ["", *provisos]]
        must_bet = word in _BETTORS[street] and column is not Unopened.LOW_OOP
        return bets if must_bet else [Entry(Move.CHECK), *bets]
    provisos = [*(one for one in provisos if one not in _ONLY_TO_BET), "short"]
    if column is not Pressure.HUGE:
        provisos += _ANY_WORD[street].split()
    may_fold = column > {Word.MONSTER: Pressure.RAISE, Word.STRONG_PAIR: Pressure.BIG}.get(word, -1)
    may_fold &= word is not Word.STRONG_DRAW or column is not Pressure.SMALL
    folds = [Entry(Move.FOLD)] * (word is not Word.MONSTER)
    timid = [*folds, *(Entry(Move.CALL, 0, one) for one in provisos)] * may_fold
    may_raise = column <= (Pressure.BIG if word <= Word.STRONG_DRAW else Pressure.SMALL)
    raises = [Entry(Move.RAISE, 0, one) for one in ["", *provisos, "OOP"]] * may_raise
    must_raise = column is Pressure.SMALL and word in _RAISERS[street]
    return raises if must_raise else [*timid, Entry(Move.CALL), *raises]


def looseness(entry: Entry) -> int:
    return 0 if entry.move is Move.FOLD else 1 if entry.move is Move.CALL and entry.proviso else 2


def is_above(one: Cell, other: Cell) -> bool:
    """Whether a hand as good faces a bet no larger in one cell, and so must go on as often."""
    if not (isinstance(one[0], Pressure) and isinstance(other[0], Pressure)) or one[0] > other[0]:
        return False
    if (one[0], other[0]) == (Pressure.OVERBET, Pressure.RAISE):
        return False
    return one[1] <= other[1] and any({one[1], other[1]} <= set(row) for row in _LADDERS)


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
        self.fixed_worth = EQUILIBRIUM * self._against_equilibrium()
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
        """A cell's entries that go on no more often than a better hand's, and no less than a worse."""
        cell, plan = self.cells.cells[place], self.plan(mix)
        settled = [
            one for one, row in zip(plan, mix, strict=True) if row.max() == 1 and one != cell
        ]
        least = max((looseness(plan[one]) for one in settled if is_above(cell, one)), default=0)
        most = min((looseness(plan[one]) for one in settled if is_above(one, cell)), default=2)
        return np.flatnonzero(
            [least <= looseness(one) <= most for one in self.cells.entries[place]]
        )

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
