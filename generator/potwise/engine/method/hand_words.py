"""My holding in eight words, and its outs."""

from enum import IntEnum
from functools import lru_cache

import numpy as np

from potwise.engine.cards import RANKS, Cards, is_paired, rank_of
from potwise.engine.holdings import holds
from potwise.engine.ranges import COMBO_RANKS, IS_POCKET_PAIR, Indexes
from potwise.engine.step_down import Danger, Draw, Rung, as_named, dangers, stepped_down
from potwise.engine.streets import Street

DRAW_OUTS = {Draw.GUTSHOT: 4, Draw.STRAIGHT: 8, Draw.FLUSH: 9, Draw.COMBO: 12}
BIG_COMBO_OUTS = 15  # a flush draw with eight outs to a straight
OVERCARD_OUTS, PAIR_OUTS = 3, 5
ONE_CARD_DANGERS = {Danger.FOUR_TO_A_STRAIGHT, Danger.FOUR_OF_A_SUIT}


class Word(IntEnum):
    """A hand is the first of these that fits it, once a dangerous board has stepped it down."""

    MONSTER = 0
    STRONG_PAIR = 1
    MEDIUM_PAIR = 2
    STRONG_DRAW = 3
    WEAK_PAIR = 4
    WEAK_DRAW = 5
    HIGH_CARDS = 6
    AIR = 7

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


MEANINGS = {
    Word.MONSTER: "two pair or better",
    Word.STRONG_PAIR: "overpair; top pair with a top-3 kicker",
    Word.MEDIUM_PAIR: "other top pair; second pair; a pocket pair above that",
    Word.STRONG_DRAW: "flush draw; 8 outs to a straight",
    Word.WEAK_PAIR: "any lower pair, unless it is below the whole board",
    Word.WEAK_DRAW: "gutshot",
    Word.HIGH_CARDS: "two overcards; the best high card; a pocket pair below the whole board",
    Word.AIR: "the rest",
}
ON_A_PAIRED_BOARD = (
    "The best high card is the top rank not on the board. A board's pair is nobody's: on 8-8-3, "
    "ace high and 22 are weak pairs, and king high is high cards."
)


def words_of(street: Street) -> tuple[Word, ...]:
    draws = (Word.STRONG_DRAW, Word.WEAK_DRAW) if street is Street.RIVER else ()
    return tuple(word for word in Word if word not in draws)


@lru_cache(maxsize=256)
def words_on(board: Cards) -> Indexes:
    """Each combo's `Word`. That of a combo which clashes with the board means nothing.

    >>> from potwise.engine.cards import combo_index, parse_cards
    >>> words = words_on(parse_cards("AdTd3s"))
    >>> [str(Word(words[combo_index(*parse_cards(one))])) for one in ("AsJs", "4d3d", "Ks9c")]
    ['strong pair', 'strong draw', 'high cards']
    """
    rungs, draws = stepped_down(board)
    ranks, higher = set(map(rank_of, board)), COMBO_RANKS[0]
    *_, next_best, best = sorted(set(range(len(RANKS))) - ranks)
    if is_paired(board):  # Few hands have a pair of their own, so high cards step up.
        is_weak_pair, is_high = (rungs == Rung.WEAK_PAIR) | (higher == best), higher == next_best
    else:
        is_under = IS_POCKET_PAIR & (higher < min(ranks))
        is_weak_pair, is_high = (rungs == Rung.WEAK_PAIR) & ~is_under, higher == best
    if ONE_CARD_DANGERS & {*dangers(board)}:
        is_high |= is_weak_pair
        is_weak_pair &= as_named(board).rungs > Rung.WEAK_PAIR  # only what has stepped down to it
    fits = {
        Word.MONSTER: rungs >= Rung.TWO_PAIR,
        Word.STRONG_PAIR: rungs >= Rung.GOOD_KICKER,
        Word.MEDIUM_PAIR: rungs >= Rung.SECOND_PAIR,
        Word.STRONG_DRAW: draws > Draw.GUTSHOT,
        Word.WEAK_PAIR: is_weak_pair,
        Word.WEAK_DRAW: draws == Draw.GUTSHOT,
        Word.HIGH_CARDS: (rungs > Rung.NOTHING) | is_high,
    }
    return np.select(list(fits.values()), list(fits), Word.AIR)


@lru_cache(maxsize=256)
def outs_on(board: Cards, is_wary: bool = False) -> Indexes:
    """Each combo's outs against top pair, as they are counted at the table.

    A wary count has one overcard at most: an ace, or one of two with a flush draw.

    >>> from potwise.engine.cards import combo_index, parse_cards
    >>> outs = outs_on(parse_cards("Td7d3s"))
    >>> [int(outs[combo_index(*parse_cards(one))]) for one in ("Ad2d", "4d3d", "9s8s", "2c2s")]
    [12, 14, 8, 0]
    """
    draws = stepped_down(board).draws
    drawn = np.array([DRAW_OUTS.get(draw, 0) for draw in Draw])[draws]
    drawn[(draws == Draw.COMBO) & holds("straight draw", board)] = BIG_COMBO_OUTS
    overcards = np.greater(COMBO_RANKS, max(map(rank_of, board))).sum(axis=0)
    if is_wary:
        has_an_ace = COMBO_RANKS[0] == RANKS.index("A")
        overcards = overcards >= np.where(has_an_ace, 1, np.where(draws >= Draw.FLUSH, 2, 3))
    paired = PAIR_OUTS * (holds("pair", board) & ~IS_POCKET_PAIR)
    return np.asarray(drawn + paired + OVERCARD_OUTS * overcards * holds("no pair", board))
