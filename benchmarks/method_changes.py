"""The changes that `method_fit.py` tries in a street's plan, and what makes a plan hard to use."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, product

import numpy as np

from potwise.engine.method import Word
from potwise.engine.method.call_limits import Limit
from potwise.engine.method.hand_words import words_of
from potwise.engine.method.plans import Column, Entry, Plan, Raisable, Unopened
from potwise.engine.streets import Street

MOST_POINTS, MOST_LEEWAY = 10, 8
FIXED: dict[tuple[Street, Column, Word], Entry] = {
    (Street.RIVER, Raisable.BIG, Word.MONSTER): Entry("set+")
}
"""By judgement: a lesser monster that raises a big river bet is called mostly by better hands."""

_PROVISOS = {  # in the order of `Word`
    Street.FLOP: (
        *("set+", "best bd", "top bd", "combo FD"),
        *("hit bd sbd", "bd sbd over", "bd sbd", "bd sbd"),
    ),
    Street.TURN: (
        *("set+", "best", "top draw", "combo FD"),
        *("3rd draw hit", "over low", "over hit", "suit over low"),
    ),
    Street.RIVER: (
        *("set+ str+", "best", "top hit", ""),
        *("3rd hit", "", "hit miss", "miss low suit"),
    ),
}
_FOR_LIMITS = ("best", "top", "hit", "3rd", "combo", "FD", "sbd", "over")
_HELPS = {Street.FLOP: "outs bd ace AK", Street.TURN: "outs ace mine", Street.RIVER: "ace mine"}
_WARNS = "earlier raise overbet OOP wet flush ace-high"
_MADE = words_of(Street.RIVER)
_DRAWS = (Word.STRONG_DRAW, Word.WEAK_DRAW, Word.AIR)
_FLOP_LADDERS = (_MADE[:3], _DRAWS, _MADE[-2:])
_RARE = ("sbd", "suit", "combo", "<3")


def signs(street: Street) -> dict[str, int]:
    """Each with the way in which it may move a limit."""
    return dict.fromkeys(_HELPS[street].split(), 1) | dict.fromkeys(_WARNS.split(), -1)


def provisos(street: Street, column: Column | None, word: Word) -> list[str]:
    spots = ["OOP", "<3"] if isinstance(column, Raisable) else ["dry", "quiet"]
    return [*_PROVISOS[street][word].split(), *spots]


def limit_provisos(street: Street, word: Word) -> list[str]:
    return [one for one in _PROVISOS[street][word].split() if one in _FOR_LIMITS]


def is_open(street: Street, column: Column, word: Word) -> bool:
    """Whether a cell is fitted. In most others the equilibrium is seldom bold, and we never are."""
    if (street, column, word) in FIXED:
        return False
    if isinstance(column, Unopened):
        return column is not Unopened.LOW_OOP
    if word in (Word.MEDIUM_PAIR, Word.WEAK_PAIR):
        return street is not Street.FLOP and column is Raisable.SMALL
    return column is Raisable.SMALL or word <= Word.STRONG_DRAW


def least(street: Street, column: Column, word: Word) -> float:
    """How often good hands must be bold. A fit would hide them, and forgo what real players pay."""
    by_word = {
        Raisable.SMALL: {Word.MONSTER: 0.5, Word.STRONG_DRAW: 0.2},
        Raisable.BIG: {Word.MONSTER: 0.3},
    }.get(column, {Word.MONSTER: 0.5, Word.STRONG_PAIR: 0.3})
    return by_word.get(word, 0) * is_open(street, column, word)


@dataclass
class Changes:
    """Each method gives plans that are a little unlike one."""

    street: Street
    dice: np.random.Generator
    steps: int = 100
    """Chances are rounded to so many parts."""

    def of_a_cell(self, column: Column, word: Word, plan: Plan) -> Iterator[Plan]:
        proviso, chance = now = plan.entries[column, word]
        found = [Entry(proviso, chance + by) for by in (-0.2, -0.1, -0.03, 0.03, 0.1, 0.2)]
        for one in ["", *provisos(self.street, column, word)]:
            alike = 2 * how_often(now) - 1 if one else how_often(now)
            found += (Entry(one, often) for often in (0, self.dice.normal(alike, 0.2)))
        return (self._with(plan, {(column, word): one}) for one in [*found, Entry(chance=1)])

    def of_a_column(self, column: Column, plan: Plan) -> Iterator[Plan]:
        """One cell alone can seldom move: value and bluffs must stay in balance."""
        cells = [cell for cell in plan.entries if cell[0] is column and is_open(self.street, *cell)]
        now = np.array([plan.entries[cell].chance for cell in cells])
        for by in self.dice.normal(0, 0.25, 3):
            jolt = self.dice.normal(0, 0.04, len(now))
            for new in now * np.exp(by), 1 - (1 - now) * np.exp(by), now + 0.3 * by, now + jolt:
                is_mixed = (now > 0) & (now < 1) | (self.dice.random() < 0.3)
                pairs = zip(cells, np.where(is_mixed, new, now), strict=True)
                yield self._with(plan, {at: plan.entries[at]._replace(chance=c) for at, c in pairs})

    def of_a_limit(self, word: Word, plan: Plan) -> Iterator[Plan]:
        base, proviso, bonus = plan.limits[word]
        found = [Limit(base + by) for by in (0, bonus // 2, bonus)]
        for step in (-5, -3, -2, -1, 1, 2, 3, 5):
            found.append(Limit(base + step, proviso, bonus))
            if proviso and 3 <= bonus - step <= MOST_POINTS:
                found += (Limit(base + by, proviso, bonus - step) for by in (0, step))
        for one, more in product(limit_provisos(self.street, word), (4, 8)):
            found += (Limit(base - by, one, more) for by in (0, more // 2))
        return (replace(plan, limits={**plan.limits, word: one}) for one in found if one.base >= 0)

    def of_a_sign(self, name: str, usual: Mapping[Word, float], plan: Plan) -> Iterator[Plan]:
        """The limits may move the other way, by each word's `usual` count of that sign."""
        now, sizes = plan.points.get(name, 0), [1] if name == "outs" else range(2, MOST_POINTS + 1)
        for points in sorted({0, *(now + step for step in (-5, -2, -1, 1, 2, 5))}):
            if points * signs(self.street)[name] in (0, *sizes):
                counts = {**plan.points, name: points}
                signed = replace(
                    plan, points={one: count for one, count in counts.items() if count}
                )
                yield signed
                yield self._moved(signed, {w: (now - points) * usual[w] for w in plan.limits})

    def of_the_leeway(self, plan: Plan) -> Iterator[Plan]:
        for leeway, by in product((0, 3, 5, MOST_LEEWAY), (-1, 0, 1)):
            moves = dict.fromkeys(plan.limits, by + (plan.leeway - leeway) / 2)
            yield self._moved(replace(plan, leeway=leeway), moves)

    def rounded(self, plan: Plan) -> Plan:
        return self._with(plan, plan.entries)

    def _with(self, plan: Plan, entries: Mapping[tuple[Column, Word], Entry]) -> Plan:
        found = dict(plan.entries)
        for cell, (proviso, chance) in entries.items():
            rounded = round(min(max(chance, 0), 1) * self.steps) / self.steps
            found[cell] = Entry(proviso * (rounded < 1), rounded)
        return replace(plan, entries=found)

    def _moved(self, plan: Plan, by: Mapping[Word, float]) -> Plan:
        """Rounded at random."""
        limits = {
            word: limit._replace(base=max(0, int(limit.base + by[word] + self.dice.random())))
            for word, limit in plan.limits.items()
        }
        return replace(plan, limits=limits)


def disorder(street: Street, plan: Plan) -> float:
    """By how much worse hands are played harder than better ones, or good ones too softly."""
    found = sum(max(0, least(street, *cell) - one.chance) for cell, one in plan.entries.items())
    for better, worse in {*combinations(_MADE, 2), *combinations(_DRAWS, 2)}:
        if better in plan.limits and worse in plan.limits:
            limit = plan.limits[worse]
            found += max(0, limit.base + limit.bonus - plan.limits[better].base) / 100
    ladders = _FLOP_LADDERS if street is Street.FLOP else (_MADE[:3],)
    pairs = [
        ((column, better), (column, worse))
        for ladder, column in product(ladders, plan.sizes)
        for better, worse in combinations(ladder, 2)
    ]
    if street is Street.FLOP:
        pairs += (((Unopened.HIGH_IP, word), (Unopened.LOW_IP, word)) for word in Word)
    often = {cell: how_often(entry) for cell, entry in plan.entries.items()}
    return found + sum(max(0, often[worse] - often[better]) for better, worse in pairs)


def how_often(entry: Entry) -> float:
    """Roughly: half of the hands meet most provisos."""
    share = 0.2 if entry.proviso in _RARE else 0.5 * bool(entry.proviso)
    return share + (1 - share) * entry.chance
