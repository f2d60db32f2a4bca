"""Every way to meet a board that `flop-hit` asks about, and the best that a hand has."""

import numpy as np

from potwise.engine.cards import Cards
from potwise.engine.hand_classes import HandClass, Made, class_shares, hits_on
from potwise.engine.ranges import COMBO_HAND, Range
from potwise.lesson.figures import Table
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.flop_hits import NOTHING, STRONG_DRAW, TOP_PAIR, TWO_PAIR, Hit
from potwise.lesson.numerals import percent_text

HITS = {
    "pair": Hit("a pair or better", "Pair+", lambda held: held.made > Made.NO_PAIR),
    "top_pair": TOP_PAIR,
    "two_pair": TWO_PAIR,
    "set": Hit(
        "a set",
        "Set",
        lambda held: held.has_set,
        "A set is a pocket pair that has hit, full houses and quads included.",
    ),
    "flush_draw": Hit("a flush draw", "Flush draw", lambda held: held.flush_draw),
    "straight_draw": Hit(
        "an eight-out straight draw",
        "Straight draw",
        lambda held: held.two_way_draw,
        "That is open-ended or a double gutshot.",
    ),
    "gutshot": Hit(
        "a gutshot", "Gutshot", lambda held: bool(held.straight_draw) and not held.two_way_draw
    ),
    "nothing": NOTHING,
}
"""By the name of their value. They overlap: a hand may have a pair and a draw."""


TIERS = {
    "two pair or better": TWO_PAIR,
    "top pair or overpair": TOP_PAIR,
    "weak pair": HITS["pair"],
    "strong draw": STRONG_DRAW,
    "gutshot": HITS["gutshot"],
    "nothing": NOTHING,
}
CHOICES = {tier: tier for tier in TIERS} | {
    "strong draw": "no pair, strong draw",
    "gutshot": "no pair, gutshot only",
}
"""Each tier in words that fit no hand of another tier."""


def tier_of(held: HandClass) -> str:
    """The first of the `TIERS` that a hand reaches."""
    return next(tier for tier, hit in TIERS.items() if hit.test(held))


def tier_shares(hands: Range) -> dict[str, float]:
    """How a range splits into the `TIERS`, over all flops."""
    shares = dict.fromkeys(TIERS, 0.0)
    for held, share in class_shares(hands).items():
        shares[tier_of(held)] += share
    return shares


def hit_grid(hands: Range, board: Cards, dead: Cards, hit: Hit) -> Grid:
    """Each hand of the range, split by how many of the combos that it has left have `hit`."""
    live = hands.without(board + dead).weights
    left, hitting = (Range(part).hand_weights() for part in (live, live * hits_on(board, hit.test)))
    share = np.divide(hitting, left, out=np.zeros_like(left), where=left > 0)
    held = hands.hand_weights() * (left > 0)
    parts = ((hit.words.capitalize(), held * share), ("The rest of the range", held * (1 - share)))
    return Grid(tuple(Layer(label, Range(part[COMBO_HAND])) for label, part in parts))


def tier_table(hands: Range, caption: str) -> Table:
    """A weak pair is shown as a lower pair, since the method keeps that word for fewer hands."""
    shares = ((tier.replace("weak", "lower"), s) for tier, s in tier_shares(hands).items())
    return Table((), tuple((t.capitalize(), percent_text(s)) for t, s in shares if s), caption)
