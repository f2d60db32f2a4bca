"""My two cards' equity against the ranges in a pot."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import prod

import numpy as np

from potwise.engine.cards import COMBOS, DECK, Cards, combo_index
from potwise.engine.equity import equity, require_dealable
from potwise.engine.equity.sampling import deal_boards
from potwise.engine.evaluator import all_boards, evaluate_combos
from potwise.engine.ranges import COMBO_CARDS, COMBO_MASKS, Floats, Range, card_mask

_DEALS = 60_000  # a standard error of about 0.002
_FEW_DEALS = 200


def pot_share(hero: Cards, villains: Sequence[Range], board: Cards, rough: bool = False) -> float:
    """As exact as `equity`. If `rough`, a pot that would be slow to count is sampled instead.

    >>> from potwise.engine.cards import parse_cards
    >>> kings, queens = Range.of_hands(["KK"]), Range.of_hands(["QQ"])
    >>> round(pot_share(parse_cards("AsAh"), [kings, queens], parse_cards("7c5d2h3s")), 3)
    0.905
    """
    if not villains:
        return 1.0
    players = [Range.of_cards(hero), *villains]
    live = [villain.without(hero + board) for villain in villains]
    if len(villains) == 2 and board:
        require_dealable(players, board)
        return _three_way(hero, live[0].weights, live[1].weights, board)
    deals = prod(int(np.count_nonzero(villain.weights)) for villain in live)
    if rough and len(villains) > 1 and deals > _FEW_DEALS:
        require_dealable(players, board)
        if (share := _sampled(hero, live, board)) is not None:
            return share
    return equity(players, board).equities[0]


def side_pot_share(
    hero: Cards,
    villains: Sequence[Range],
    others: Sequence[Range],
    board: Cards,
    rough: bool = False,
) -> float:
    """The `others` cannot win this pot, but hold cards.

    Where they have too many deals to go through, the little that they block is left out.
    """
    if not (villains and others):
        return pot_share(hero, villains, board, rough)
    live = [one.without(hero + board).weights for one in (*others, *villains)]
    if len(live) == 2 and board:
        return _three_way(hero, live[1], live[0], board, second_competes=False)
    held = [np.flatnonzero(weights).tolist() for weights in live]
    if prod(map(len, held)) > _DEALS or prod(map(len, held[: len(others)])) > _FEW_DEALS / (
        1 if board else 5
    ):
        return pot_share(hero, villains, board, rough)
    chances: defaultdict[Cards, float] = defaultdict(float)
    for combos in product(*held):
        cards = [card for combo in combos for card in COMBOS[combo]]
        if len(set(cards)) == len(cards):
            chances[tuple(cards[: 2 * len(others)])] += prod(
                w[c] for w, c in zip(live, combos, strict=True)
            )
    players = [Range.of_cards(hero), *villains]
    shares = [equity(players, board, dead).equities[0] for dead in chances]
    return float(np.average(shares, weights=list(chances.values())))


def _three_way(
    hero: Cards, first: Floats, second: Floats, board: Cards, second_competes: bool = True
) -> float:
    """Exact, by counting for each runout the pairs of combos that share no card."""
    held = np.flatnonzero(first + second)
    boards = all_boards(board, hero)
    theirs = evaluate_combos(held, boards[:, None])
    mine = evaluate_combos(np.array([combo_index(*hero)]), boards[:, None])
    cards = np.zeros((len(held), len(DECK)))
    np.put_along_axis(cards, COMBO_CARDS[held], 1, axis=1)
    a, b = first[held], second[held]
    columns = np.column_stack([cards * a[:, None], cards * b[:, None], a * b])
    there = theirs > 0
    anything, worse, level = (
        flags @ columns for flags in (there, there & (theirs < mine), theirs == mine)
    )

    def pairs(one: Floats, other: Floats) -> float:
        ones, others = one[:, : len(DECK)], other[:, len(DECK) : -1]
        # A combo clashes with itself through both of its cards, and so is put back once.
        twice = one[:, -1].sum() if one is other or other is anything else 0
        return float(ones.sum(1) @ others.sum(1) / 4 - (ones * others).sum() + twice)

    if not second_competes:
        return (pairs(worse, anything) + pairs(level, anything) / 2) / pairs(anything, anything)
    halves = pairs(worse, level) + pairs(level, worse)
    won = pairs(worse, worse) + halves / 2 + pairs(level, level) / 3
    return min(1.0, max(0.0, won / pairs(anything, anything)))


def _sampled(hero: Cards, villains: Sequence[Range], board: Cards) -> float | None:
    """From a fixed seed. None if the ranges clash too often for plain dealing."""
    generator = np.random.default_rng(len(villains))
    used, fits = np.full(_DEALS, card_mask(hero + board)), np.ones(_DEALS, dtype=np.bool_)
    hands = []
    for villain in villains:
        hands.append(generator.choice(len(COMBO_MASKS), _DEALS, p=villain.weights / villain.combos))
        fits &= used & COMBO_MASKS[hands[-1]] == 0
        used |= COMBO_MASKS[hands[-1]]
    if fits.mean() < 0.1:
        return None
    boards = deal_boards(board, used[fits], generator)
    theirs = evaluate_combos(np.array(hands)[:, fits], boards)
    mine = evaluate_combos(np.array([combo_index(*hero)]), boards)
    return float(np.mean((mine >= theirs.max(axis=0)) / (1 + (theirs == mine).sum(axis=0))))
