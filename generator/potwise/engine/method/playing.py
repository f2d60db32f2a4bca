"""The method itself. Its cards, its steps and its measured figures all come from `Method`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import COMBOS, Cards, combo_index
from potwise.engine.holdings import holds
from potwise.engine.method.adjustments import NO_ADJUSTMENT, Adjustment
from potwise.engine.method.all_ins import AllIn
from potwise.engine.method.call_limits import POT_PRICE, SIGNS
from potwise.engine.method.hand_words import Word, outs_on, words_of, words_on
from potwise.engine.method.plans import Column, Entry, Plan, Raisable, Unopened
from potwise.engine.method.provisos import meets
from potwise.engine.method.seen import Seen
from potwise.engine.odds import hit_chance
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.postflop_style import ALL_IN_FROM, RAISE_SIZE, usual_total
from potwise.engine.opponents.strategy import Ranges
from potwise.engine.postflop import Act, Node, Policy
from potwise.engine.ranges import Flags, Floats, Indexes
from potwise.engine.step_down import Rung, stepped_down
from potwise.engine.streets import Street
from potwise.engine.table import Move, Table

TINY_PRICE, HUGE_PRICE = 10, 40
"""In percent: those of an eighth of the pot, and of twice the pot."""


class Override(Enum):
    """What comes before the tables."""

    TO_THE_AGGRESSOR = auto()
    """Check to the aggressor."""
    NUTS = auto()
    """On the river the nuts raise."""
    ODDS = auto()
    """A hand whose outs have the odds does not fold."""
    TINY_BET = auto()
    """Nothing folds to a tiny bet, but air on the river."""
    HUGE_BET = auto()
    """Less than top pair with the top kicker folds to a huge bet."""
    LATE_RAISE = auto()
    """Two pair or less folds to a turn or river raise, if the adjustment says so."""
    ALL_IN = auto()
    """With cards to come, an all-in has limits of its own."""


class Ruling(NamedTuple):
    """What some hands do, and why."""

    hands: Flags
    move: Move
    size: float = 0
    """Of a bet or raise, in pots after any call."""
    override: Override | None = None
    chance: float = 1.0

    @property
    def weights(self) -> Floats:
        return np.asarray(self.hands * self.chance, float)

    def besides(self, other: "Ruling | None") -> "Ruling":
        """With the chance of another that comes to the same."""
        return self._replace(chance=round(self.chance + (other.chance if other else 0), 6))

    def total(self, table: Table) -> float:
        """The bet or raise in whole chips; 0 for any other move, and if none is allowed."""
        return usual_total(table, self.size) if self.size and table.can_raise else 0


@dataclass(frozen=True, eq=False)
class Method:
    plans: Mapping[Street, Plan]
    all_ins: Mapping[Street, AllIn]
    adjustment: Adjustment = NO_ADJUSTMENT

    def play(self, street: Street, column: Column, word: Word) -> tuple[Entry, float]:
        """Which hands of a word bet or raise, and how much."""
        plan = self.plans[street]
        usual = plan.entries[column, word], plan.sizes[column]
        return self.adjustment.play(street, column, word) or usual

    def calls_by(self, seen: Seen) -> Plan | AllIn:
        """Whose limits and points hold."""
        plan = self.plans[seen.street]
        return self.all_ins.get(seen.street, plan) if seen.is_all_in else plan

    def limits(self, seen: Seen) -> Indexes:
        """The highest price that each combo calls, in percent, if its word has a limit."""
        plan, words = self.calls_by(seen), words_on(seen.board)
        found = np.array([self.adjustment.points(word) for word in Word])[words]
        for name, points in plan.points.items():
            found += points * SIGNS[name].times(seen)
        for word, limit in plan.limits.items():
            found += (words == word) * (limit.base + limit.bonus * meets(limit.proviso, seen))
        return np.where(words == Word.MONSTER, 100, found)

    def rulings(self, seen: Seen) -> list[Ruling]:
        """Each combo is in one, or in more where the clock decides."""
        column, left = column_of(seen), np.ones(len(COMBOS))
        if column is None and not seen.price:
            return [Ruling(left > 0, Move.CHECK, 0, Override.TO_THE_AGGRESSOR)]
        found, bold = [], Move.RAISE if seen.price else Move.BET
        if column:
            for word in words_of(seen.street):
                entry, size = self.play(seen.street, column, word)
                chances = np.where(meets(entry.proviso, seen), 1, entry.chance)
                chances = chances * (words_on(seen.board) == word)
                found += _by_chance(chances, bold, size)
                left -= chances
        if not seen.price:
            return found + _by_chance(left, Move.CHECK)
        short = seen.price - self.limits(seen)
        calls = np.select([short <= 0, short <= self.plans[seen.street].leeway], [1, 0.5])
        found += _by_chance(left * calls, Move.CALL) + _by_chance(left * (1 - calls), Move.FOLD)
        for first in self.overrides(seen):
            found = [part for ruling in found for part in _overruled(ruling, first)]
        return found

    def overrides(self, seen: Seen) -> list[Ruling]:
        """Against a bet, each in turn. A call changes only a fold."""
        if not seen.price:
            return []
        words = words_on(seen.board)
        is_tiny = np.full(len(COMBOS), seen.price <= TINY_PRICE)
        is_lesser = (words != Word.MONSTER) & ~meets("best", seen)
        huge = Ruling(is_lesser & (seen.price > HUGE_PRICE), Move.FOLD, 0, Override.HUGE_BET)
        is_late_raise = seen.raises > 0 and seen.street is not Street.FLOP
        is_believed = is_late_raise and self.adjustment.believes_raises
        is_beaten = is_believed & (stepped_down(seen.board).rungs <= Rung.TWO_PAIR)
        raised = Ruling(is_beaten, Move.FOLD, 0, Override.LATE_RAISE)
        if seen.street is Street.RIVER:
            return [
                huge,
                raised,
                Ruling(is_tiny & (words != Word.AIR), Move.CALL, 0, Override.TINY_BET),
                Ruling(holds("nuts", seen.board), Move.RAISE, RAISE_SIZE, Override.NUTS),
            ]
        return [
            *(self._against_an_all_in(seen) if seen.is_all_in else [huge]),
            raised,
            Ruling(self.chances_to_hit(seen) >= seen.price, Move.CALL, 0, Override.ODDS),
            Ruling(is_tiny, Move.CALL, 0, Override.TINY_BET),
        ]

    def _against_an_all_in(self, seen: Seen) -> list[Ruling]:
        """Every hand but a monster folds, unless it is a pair within its limit."""
        words = words_on(seen.board)
        is_within = np.isin(words, [*self.calls_by(seen).limits]) & (
            seen.price <= self.limits(seen)
        )
        return [
            Ruling(words != Word.MONSTER, Move.FOLD, 0, Override.ALL_IN),
            Ruling(is_within, Move.CALL, 0, Override.ALL_IN),
        ]

    def outs(self, seen: Seen) -> Indexes:
        """An all-in of more than the pot is seldom a pair that a lower overcard would beat."""
        found = outs_on(seen.board, is_wary=seen.is_all_in and seen.price > POT_PRICE)
        return found.clip(0, self.all_ins[seen.street].cap_on_outs(seen))

    def chances_to_hit(self, seen: Seen) -> Indexes:
        """In whole percents: on the next card or, after an all-in, by the river."""
        street, outs = seen.street, self.outs(seen)
        cards = street.cards_to_come if seen.is_all_in else 1
        chances = [hit_chance(count, street.unseen, cards) for count in range(outs.max() + 1)]
        return np.asarray(np.rint(100 * np.array(chances)).astype(np.intp)[outs])

    def choices(self, seen: Seen, hero: Cards) -> list[Ruling]:
        """One hand's rulings: the likeliest first, and of two alike the bolder."""
        found: dict[Move, Ruling] = {}
        for one in self.rulings(seen):
            if one.hands[combo_index(*hero)]:
                found[one.move] = one.besides(found.get(one.move))
        return sorted(found.values(), key=lambda one: -one.chance)

    def ruling(self, seen: Seen, hero: Cards) -> Ruling:
        return self.choices(seen, hero)[0]

    def mix(self, table: Table, board: Cards, ranges: Ranges, to: float = 0) -> Mix:
        """As a `Strategy`, which looks at no range."""
        nobody = np.zeros(len(COMBOS))
        fold, by_size = nobody, dict[float, Floats]()
        for ruling in self.rulings(Seen.at(table, board)):
            fold = fold + ruling.weights * (ruling.move is Move.FOLD)
            if total := ruling.total(table):
                by_size[total] = by_size.get(total, nobody) + ruling.weights
        raises = sum(by_size.values(), nobody)
        usual = max(by_size, key=lambda total: by_size[total].sum(), default=0)
        return Mix(fold, 1 - fold - raises, raises, usual, by_size)

    def policy(self, aggressor: int | None, bets: int = 0) -> Policy:
        """For a solver's game, given the aggressor and the bets before it."""

        @lru_cache(maxsize=256)
        def rulings(seen: Seen) -> list[Ruling]:
            return self.rulings(seen)

        def follow(board: Cards, node: Node, acts: tuple[Act, ...]) -> Floats:
            chances = np.zeros((len(acts), len(COMBOS)))
            for ruling in rulings(Seen.in_game(node, board, aggressor, bets)):
                chances[place_among(acts, node, ruling.move, ruling.size)] += ruling.weights
            return chances

        return follow


def column_of(seen: Seen) -> Column | None:
    """None where no hand bets or raises by the table."""
    return Raisable.of(seen) if seen.price else Unopened.of(seen)


def place_among(acts: tuple[Act, ...], node: Node, move: Move, size: float) -> int:
    """The act that a move comes to. A bet or raise that is not on offer is a check or a call."""
    _, theirs = node.facing
    places = [place for place, act in enumerate(acts) if act.move is move]
    total = theirs + size * (node.pot + 2 * theirs)
    total = total if total < ALL_IN_FROM * node.stack else node.stack
    return min(places, key=lambda place: abs(acts[place].to - total), default=int(theirs > 0))


def _by_chance(chances: Floats, move: Move, size: float = 0) -> list[Ruling]:
    return [
        Ruling(chances == one, move, size, None, one) for one in np.unique(chances).tolist() if one
    ]


def _overruled(ruling: Ruling, first: Ruling) -> list[Ruling]:
    both = ruling.hands & first.hands
    if not both.any() or (first.move is Move.CALL and ruling.move is not Move.FOLD):
        return [ruling]
    return [
        ruling._replace(hands=ruling.hands & ~both),
        first._replace(hands=both, chance=ruling.chance),
    ]
