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
from potwise.engine.method.hand_words import Word, outs_on, words_of, words_on
from potwise.engine.method.plans import Column, Entry, Plan, Pressure, Unopened
from potwise.engine.method.provisos import PROVISOS
from potwise.engine.method.seen import Seen
from potwise.engine.odds import hit_chance
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.postflop_style import ALL_IN_FROM, RAISE_SIZE, usual_total
from potwise.engine.opponents.strategy import Ranges
from potwise.engine.postflop import Act, Node, Policy
from potwise.engine.ranges import Flags, Floats, Indexes
from potwise.engine.streets import Street
from potwise.engine.table import Move, Table

TINY_PRICE = 10
"""In percent. It is that of an eighth of the pot."""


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
    ALL_IN = auto()
    """With cards to come, a hand with no pair calls an all-in only if it has the odds."""


class Ruling(NamedTuple):
    """What some hands do, and why."""

    hands: Flags
    move: Move
    size: float = 0
    """Of a bet, in pots."""
    source: Entry | Override | None = None

    def total(self, table: Table) -> float:
        """The bet or raise in whole chips; 0 for any other move, and if none is allowed."""
        is_bold = self.move.is_aggressive and table.can_raise
        return usual_total(table, self.size or RAISE_SIZE) if is_bold else 0


@dataclass(frozen=True, eq=False)
class Method:
    plans: Mapping[Street, Plan]
    adjustment: Adjustment = NO_ADJUSTMENT

    def column(self, seen: Seen) -> Column | None:
        if not seen.price:
            return Unopened.of(seen)
        return self.adjustment.pressure(Pressure.of(seen), seen.street)

    def entry(self, seen: Seen, column: Column, word: Word) -> Entry:
        return self.adjustment.entry(self.plans[seen.street][column, word], word)

    def rulings(self, seen: Seen) -> list[Ruling]:
        """Each combo is in just one."""
        if (column := self.column(seen)) is None:
            return [Ruling(np.ones(len(COMBOS), bool), Move.CHECK, 0, Override.TO_THE_AGGRESSOR)]
        found, words = [], words_on(seen.board)
        for word in words_of(seen.street):
            entry, hands = self.entry(seen, column, word), words == word
            is_met = PROVISOS[entry.proviso].test(seen) if entry.proviso else True
            found.append(Ruling(hands & is_met, entry.move, entry.size, entry))
            if entry.proviso:
                found.append(Ruling(hands & np.logical_not(is_met), entry.otherwise, 0, entry))
        for first in overrides(seen):
            found = [part for ruling in found for part in _overruled(ruling, first)]
        return found

    def ruling(self, seen: Seen, hero: Cards) -> Ruling:
        return next(one for one in self.rulings(seen) if one.hands[combo_index(*hero)])

    def mix(self, table: Table, board: Cards, ranges: Ranges, to: float = 0) -> Mix:
        """As a `Strategy`, which looks at no range."""
        nobody = np.zeros(len(COMBOS))
        fold, by_size = nobody, dict[float, Floats]()
        for ruling in self.rulings(Seen.at(table, board)):
            fold = fold + ruling.hands * (ruling.move is Move.FOLD)
            if total := ruling.total(table):
                by_size[total] = by_size.get(total, nobody) + ruling.hands
        raises = sum(by_size.values(), nobody)
        usual = max(by_size, key=lambda total: by_size[total].sum(), default=0)
        return Mix(fold, 1 - fold - raises, raises, usual, by_size)

    def policy(self, aggressor: int | None) -> Policy:
        """For a solver's game, before which that player was the aggressor."""

        @lru_cache(maxsize=256)
        def rulings(seen: Seen) -> list[Ruling]:
            return self.rulings(seen)

        def follow(board: Cards, node: Node, acts: tuple[Act, ...]) -> Floats:
            chances = np.zeros((len(acts), len(COMBOS)))
            for ruling in rulings(Seen.in_game(node, board, aggressor)):
                chances[place_among(acts, node, ruling.move, ruling.size)] += ruling.hands
            return chances

        return follow


def overrides(seen: Seen) -> list[Ruling]:
    """Against a bet, each in turn. One that calls changes only a fold."""
    if not seen.price:
        return []
    words = words_on(seen.board)
    is_tiny = np.full(len(COMBOS), seen.price <= TINY_PRICE)
    if seen.street is Street.RIVER:
        return [
            Ruling(is_tiny & (words != Word.AIR), Move.CALL, 0, Override.TINY_BET),
            Ruling(holds("nuts", seen.board), Move.RAISE, 0, Override.NUTS),
        ]
    return [
        Ruling(holds("no pair", seen.board) & seen.is_all_in, Move.FOLD, 0, Override.ALL_IN),
        Ruling(chances_to_hit(seen) >= seen.price, Move.CALL, 0, Override.ODDS),
        Ruling(is_tiny, Move.CALL, 0, Override.TINY_BET),
    ]


def chances_to_hit(seen: Seen) -> Indexes:
    """In whole percents: on the next card or, after an all-in, by the river."""
    street, outs = seen.street, outs_on(seen.board)
    cards = street.cards_to_come if seen.is_all_in else 1
    chances = [hit_chance(count, street.unseen, cards) for count in range(outs.max() + 1)]
    return np.asarray(np.rint(100 * np.array(chances)).astype(np.intp)[outs])


def place_among(acts: tuple[Act, ...], node: Node, move: Move, size: float) -> int:
    """The act that a move comes to. A bet or raise that is not on offer is a check or a call."""
    _, theirs = node.facing
    places = [place for place, act in enumerate(acts) if act.move is move]
    total = theirs + (size or RAISE_SIZE) * (node.pot + 2 * theirs)
    total = total if total < ALL_IN_FROM * node.stack else node.stack
    return min(places, key=lambda place: abs(acts[place].to - total), default=int(theirs > 0))


def _overruled(ruling: Ruling, first: Ruling) -> list[Ruling]:
    both = ruling.hands & first.hands
    if not both.any() or (first.move is Move.CALL and ruling.move is not Move.FOLD):
        return [ruling]
    return [ruling._replace(hands=ruling.hands & ~both), first._replace(hands=both)]
