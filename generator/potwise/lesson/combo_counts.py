"""Counting a range's combos by kind of hand, and turning combos into a percentage."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf

import numpy as np

from potwise.engine.cards import COMBOS, HANDS, RANKS, Cards, rank_of
from potwise.engine.notation import range_label
from potwise.engine.ranges import COMBO_HAND, Range, live_combos
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import count_text, number_text, percent_text, round_to
from potwise.lesson.question import Estimate, Step, added_up
from potwise.lesson.shortcut import Shortcut, Trial

_FORMS = {"": "Pairs", "s": "Suited hands", "o": "Offsuit hands"}
_LISTED_ONE_BY_ONE = 3


def count_combos(hands: Range, seen: Cards = (), most_terms: float = inf) -> tuple[Step, ...]:
    """The steps of an exact count: hand by hand if there are few, else by form."""
    live = hands.without(seen).weights
    counts = {
        HANDS[index]: float(live[index == COMBO_HAND].sum())
        for index in np.flatnonzero(hands.hand_weights())
    }
    by_ranks: defaultdict[str, list[str]] = defaultdict(list)
    for hand in counts:
        by_ranks[hand[:2]].append(hand)
    if len(by_ranks) <= _LISTED_ONE_BY_ONE:
        steps = [_one_hand(hands, names, counts, seen) for names in by_ranks.values()]
    else:
        forms = ([counts[hand] for hand in counts if hand[2:] == form] for form in _FORMS)
        steps = [
            _form(name, sizes, most_terms)
            for name, sizes in zip(_FORMS.values(), forms, strict=True)
            if sizes
        ]
    return added_up(steps, number_text(float(live.sum())))


def _one_hand(hands: Range, names: list[str], counts: dict[str, float], seen: Cards) -> Step:
    """A pair, or two ranks in any suits, by the choices that multiply."""
    whole = Range.of_hands(names)
    part = hands.within(whole)
    ranks = names[0][:2]
    high, low = (4 - sum(RANKS[rank_of(card)] == rank for card in seen) for rank in ranks)
    suited = Range.of_hands([f"{ranks}s"]).without(seen).combos if ranks[0] != ranks[1] else 0
    if part != whole:
        working = "as listed, less any that are blocked" if seen else "as listed"
    elif ranks[0] == ranks[1]:
        working = f"a pair with {4 - high} of its rank seen" if high < 4 else "a pair"
    elif len(names) == 2:
        working = f"{high} unseen × {low} unseen"
    elif names[0].endswith("s"):
        working = "one for each suit with both cards unseen"
    else:
        working = f"{high} × {low}, less {suited:g} suited"
    label = ranks if part == whole and len(names) == 2 else range_label(part)
    return Step(label, working, number_text(sum(counts[name] for name in names)))


def _form(name: str, sizes: list[float], most_terms: float) -> Step:
    alike = sorted({size: sizes.count(size) for size in sizes if size}.items(), reverse=True)
    working = " + ".join(f"{count} × {number_text(size)}" for size, count in alike)
    if len(alike) > most_terms:
        working = "each by how often it is played"
    return Step(name, working, number_text(sum(sizes)))


def share_of_hands(combos: float, seen: Cards = ()) -> Estimate:
    """Combos as a percentage: 13 make 1%, or a little fewer once cards are seen.

    >>> share_of_hands(142).value
    0.11
    """
    per_percent = round_to(int(live_combos(seen).sum()) / 100) or 1
    percent = round_to(combos / per_percent, 1 if combos >= 3 * per_percent else 0.1)
    step = Step(
        f"1% is {count_text(per_percent, 'combo')}",
        f"{number_text(combos)} ÷ {per_percent:g}",
        percent_text(percent / 100, 1),
    )
    return Estimate(percent / 100, (step,))


def _trials() -> Iterator[Trial]:
    return (Trial(share_of_hands(n).value - n / len(COMBOS)) for n in range(4, 665, 2))


COMBO_SHARE = Shortcut(
    "combo-share",
    "Combos as a share of all hands",
    "A pair is 6 combos, a suited hand 4 and an offsuit hand 12. 1% of hands is 13 combos.",
    "ranges of up to half of all hands",
    PERCENT,
    _trials,
)
