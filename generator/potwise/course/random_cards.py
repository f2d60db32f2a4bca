"""Cards dealt for a drill: a hand from a range, and a board from the deck or from a subset."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, chain
from typing import Any, TypeAlias

import numpy as np

from potwise.engine.cards import COMBOS, DECK, Cards
from potwise.engine.dice import Dice
from potwise.engine.draws import DRAWS, draw_of
from potwise.engine.errors import InputError
from potwise.engine.flops import renamings
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Node, Text, as_entries, as_items, as_words, to_node
from potwise.spec.readers import SUBSET_SIZE, OneOf
from potwise.spec.words import word
from potwise.spec.written_ranges import Hands

STREETS = {str(street): street.board_size for street in Street if street}
_BOARDS_TRIED = 150
_PLAYER_FIELDS = ("hero", "villain", "players", "range")

Sampler: TypeAlias = Callable[[Dice, Mapping[str, Any]], Any]
"""Draws one field, given the fields that are already known."""
FlopDealer: TypeAlias = Callable[[Dice], Cards]


def names_a_street(node: Node) -> bool:
    """Whether a drill's `board` asks for a deal, and does not list boards."""
    return isinstance(node, Entries) or any(
        isinstance(item, Text) and word(item) in STREETS for item in as_items(node)
    )


def hand_sampler(node: Node, names: Names, field: str) -> Sampler:
    """`{deal: RANGE}`: one combo of the range, by its weight. A plain range stays as it is."""
    if not isinstance(node, Entries) or node.keys() & {"range", "holding"}:
        fixed = names.hands(node, field)
        return lambda *_: fixed
    node.report_unknown(["deal"], names.problems)
    if "deal" not in node:
        raise InputError("there is no range to deal from", "Write {deal: top 20%}.")
    source = names.hands(node["deal"], field)
    if source.pending:
        return DealtOnBoard(source)
    totals = list(accumulate(source.range.weights.tolist()))
    return lambda dice, _: replace(_hand(dice.weighted(totals)), dealt_from=source)


@dataclass(frozen=True)
class DealtOnBoard:
    """Deals a holding, and so needs the board first."""

    source: Hands

    def __call__(self, dice: Dice, drawn: Mapping[str, Any]) -> Hands:
        weights = self.source.on(drawn.get("board", ())).range.weights
        return replace(_hand(dice.weighted(weights.cumsum().tolist())), dealt_from=self.source)


@cache
def _hand(combo: int) -> Hands:
    return Hands.of(Range.of_cards(COMBOS[combo]))


def board_sampler(node: Node, names: Names) -> Sampler:
    """A street, or `{deal: STREET, draw: DRAW, subset: SIZE}`. Streets and draws may be lists."""
    deal = as_entries(node if isinstance(node, Entries) else to_node({"deal": node}, node.line))
    deal.report_unknown(["deal", "draw", "subset"], names.problems)
    streets = _choices(deal.get("deal", Text("flop")), OneOf(*STREETS), "street")
    draws = _choices(deal["draw"], OneOf(*DRAWS), "draw") if "draw" in deal else []
    if draws and "river" in streets:
        raise InputError("there is no draw on the river", "Deal a flop or a turn.")
    subset = int(SUBSET_SIZE.parse(deal["subset"], names, "subset")) if "subset" in deal else None

    def sample(dice: Dice, drawn: Mapping[str, Any]) -> Cards:
        size = STREETS[dice.choice(streets)]
        hero = _cards(drawn.get("hero", drawn.get("range")))
        seen = _known_cards(drawn)
        deck = [card for card in DECK if card not in seen]
        if len(deck) < size:
            raise InputError("too few cards are left for a board", "Name fewer cards.")
        deal_flop = _subset_dealer(subset, seen) if subset else None
        draw = dice.choice(draws) if draws else None
        if draw and len(hero) != 2:
            raise InputError("a draw needs my two cards", "Give 'hero' as a hand, or deal it.")
        for _ in range(_BOARDS_TRIED):
            flop = deal_flop(dice) if deal_flop else ()
            cards = [*flop, *dice.sample([c for c in deck if c not in flop], size - len(flop))]
            board = (*sorted(cards[:3], reverse=True), *cards[3:])
            if draw is None or draw_of(hero, board) == draw:
                return board
        raise InputError(f"no board gave the draw '{draw}'", "Deal hands that can make it.")

    return sample


def _subset_dealer(size: int, seen: Cards) -> FlopDealer:
    """Deals a subset's flops by weight, with the suits renamed at random.

    Renamings that hold a card in `seen` are left out, so my cards make their own ranks rarer.
    """
    from potwise.engine.subsets import best_subset

    subset = best_subset(size)
    flops = renamings(np.array(subset.flops)).reshape(-1, 3)
    is_free = ~np.isin(flops, seen).any(axis=1)
    if not is_free.any():
        raise InputError("the known cards block every flop of the subset", "Take a larger subset.")
    totals = (np.resize(subset.weights, len(flops)) * is_free).cumsum().tolist()
    return lambda dice: tuple(flops[dice.weighted(totals)].tolist())


def _choices(node: Node, reader: OneOf, what: str) -> list[str]:
    if not (words := as_words(node)):
        raise InputError(f"no {what} is named", f"Choose from: {', '.join(reader.words)}.")
    return [reader.choose(item, what) for item in words]


def _known_cards(drawn: Mapping[str, Any]) -> Cards:
    """The dead cards, and those of each player who holds one known hand."""
    held = chain.from_iterable(_cards(drawn.get(name)) for name in _PLAYER_FIELDS)
    return (*held, *drawn.get("dead", ()))


def _cards(players: object) -> Cards:
    """The known cards of one player or of several."""
    if isinstance(players, tuple):
        return tuple(chain.from_iterable(map(_cards, players)))
    return (isinstance(players, Hands) and players.cards) or ()
