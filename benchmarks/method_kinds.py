"""The *kinds* of hand at a decision: those that every plan treats alike. For `method_fit.py`."""

from functools import cached_property

import numpy as np
from method_changes import limit_provisos, provisos, signs
from method_players import PLAYS

from potwise.engine.method import METHOD, Seen, Word
from potwise.engine.method.call_limits import SIGNS
from potwise.engine.method.hand_words import words_of, words_on
from potwise.engine.method.plans import Plan, Raisable, Unopened
from potwise.engine.method.playing import column_of
from potwise.engine.method.provisos import PROVISOS, meets
from potwise.engine.streets import Street
from potwise.engine.table import Move

COLUMNS = [None, *Unopened, *Raisable]
_FOLD, _CALL, _RAISE = range(3)
_FREE, _NEVER_FOLDS = -2, -1
_BITS = {"": 0} | {name: 1 << place for place, name in enumerate(PROVISOS)}


class Kinds:
    """Each is a row: its column, word, price, forced play, provisos met and count of each sign."""

    def __init__(self, street: Street) -> None:
        self.signs, self._numbers = list(signs(street)), dict[bytes, int]()
        self.blur = 1.0
        """Over so many points a call fades into a fold. Above 1, small changes show their worth."""
        self._asked = np.zeros((len(COLUMNS), 2, len(Word)), np.int32)
        for word in words_of(street):
            self._asked[:, 1, word] = sum(_BITS[one] for one in limit_provisos(street, word))
            for place, column in enumerate(COLUMNS[1:], 1):
                self._asked[place, :, word] |= sum(_BITS[p] for p in provisos(street, column, word))

    def of(self, seen: Seen, combos: np.ndarray) -> np.ndarray:
        """Each combo's number."""
        column, words = COLUMNS.index(column_of(seen)), words_on(seen.board)
        forced = np.full(len(words), _FREE if column or seen.price else _CALL)
        for one in METHOD.overrides(seen):
            play = PLAYS.index((one.move, one.size))
            play = np.where(forced < 0, _NEVER_FOLDS, _CALL) if one.move is Move.CALL else play
            forced = np.where(one.hands, play, forced)
        met = sum(meets(name, seen) * bit for name, bit in _BITS.items())
        met &= self._asked[column, int(seen.price > 0), words]
        may_fold = (words != Word.MONSTER) & (seen.price > 0) & (forced == _FREE)
        counts = (SIGNS[name].times(seen) * may_fold for name in self.signs)
        parts = column, words, seen.price, forced, met, *counts
        rows = np.stack(np.broadcast_arrays(*parts), axis=1, dtype=np.int32)[combos]
        rows[np.ix_(forced[combos] >= 0, np.arange(len(parts)) != 3)] = 0
        found = (self._numbers.setdefault(row.tobytes(), len(self._numbers)) for row in rows)
        return np.fromiter(found, int)

    @cached_property
    def rows(self) -> np.ndarray:
        """Once every decision has been numbered."""
        return np.frombuffer(b"".join(self._numbers), np.int32).reshape(len(self._numbers), -1)

    def chances(self, plan: Plan, kinds: np.ndarray | slice = slice(None)) -> np.ndarray:
        """(kind, play), as `Method` would play them."""
        rows = self.rows[kinds]
        columns, words, prices, forced, met = rows[:, :5].T
        cells = np.zeros((2, len(COLUMNS), len(Word)))
        for (column, word), entry in plan.entries.items():
            cells[:, COLUMNS.index(column), word] = _BITS[entry.proviso], entry.chance
        asked, chance = cells[:, columns, words]
        bold = np.where(met & asked.astype(np.int32), 1, chance)

        limits = np.tile([100, 0, 0], (len(Word), 1))
        for word, (base, proviso, bonus) in plan.limits.items():
            limits[word] = base, _BITS[proviso], bonus
        base, asked, bonus = limits[words].T
        points = np.array([plan.points.get(name, 0) for name in self.signs], np.int32)
        short = prices - base - bonus * (met & asked > 0) - rows[:, 5:] @ points
        edges = ((short - edge - 0.5) / self.blur + 0.5 for edge in (0, plan.leeway))
        folds = sum(one.clip(0, 1) for one in edges) / 2 * (prices > 0) * (forced == _FREE)

        found = np.zeros((len(rows), len(PLAYS)), np.float32)
        found[:, _FOLD], found[:, _CALL] = (1 - bold) * folds, (1 - bold) * (1 - folds)
        sizes = (plan.sizes.get(one) if isinstance(one, Unopened) else None for one in COLUMNS)
        plays = np.array([PLAYS.index((Move.BET, size)) if size else _RAISE for size in sizes])
        found[np.arange(len(rows)), plays[columns]] = bold
        found[forced >= 0] = np.eye(len(PLAYS))[forced[forced >= 0]]
        return found
