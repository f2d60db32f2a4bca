"""A range chart: what to do with each starting hand, and where that changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal, TypeAlias

import numpy as np

from potwise.engine.cards import COMBOS, HANDS, RANKS, cards_text, combos_of
from potwise.engine.errors import InputError
from potwise.engine.notation import range_text
from potwise.engine.ranges import Flags, Floats, Range

Form: TypeAlias = Literal["pair", "suited", "offsuit"]

FOLD = "fold"
_ROUNDING = 1e-9
_MOST_HANDS_LISTED = 15


def form_of(hand: str) -> Form:
    return "pair" if len(hand) == 2 else "suited" if hand[2] == "s" else "offsuit"


def line(form: Form, top: str = "") -> tuple[str, ...]:
    """The pairs, or the hands of one form and top card, strongest first.

    >>> line("suited", "5")
    ('54s', '53s', '52s')
    """
    if form == "pair":
        return tuple(rank * 2 for rank in reversed(RANKS))
    return tuple(top + kicker + form[0] for kicker in reversed(RANKS[: RANKS.index(top)]))


def neighbours(hand: str) -> Iterator[str]:
    """The hands of the same form that are one rank away, in one card or in both.

    >>> sorted(neighbours("AKs")), sorted(neighbours("77"))
    (['AQs', 'KQs'], ['66', '88'])
    """
    high, low = (RANKS.index(rank) for rank in hand[:2])
    steps = [] if high == low else [(0, 1), (1, 0)]
    if high - low <= 1:  # pairs and connectors also move both cards at once
        steps.append((1, 1))
    for up, (first, second) in product((1, -1), steps):
        top, kicker = high + up * first, low + up * second
        if kicker >= 0 and top < len(RANKS) and (top > kicker or high == low):
            yield RANKS[top] + RANKS[kicker] + hand[2:]


@dataclass(frozen=True)
class Chart:
    """A range for each action. Whatever share of a hand no action takes is folded.

    >>> chart = Chart({"raise": Range.of_hands({"AA": 1, "KK": 0.75})})
    >>> chart.played.combos, chart.frequencies(Range.of_hands(["KK"]))
    (10.5, {'raise': 0.75, 'fold': 0.25})
    """

    given: Mapping[str, Range]

    def __post_init__(self) -> None:
        total = sum((hands.weights for hands in self.given.values()), np.zeros(len(COMBOS)))
        if (over := total > 1 + _ROUNDING).any():
            *others, last = (
                f"'{name}'" for name, hands in self.given.items() if hands.weights[over].any()
            )
            raise InputError(
                f"{', '.join(others)} and {last} add up to more than 100% for {_listed(over)}",
                "Give each hand to one action, or share it with weights such as AKs:0.5.",
            )

    @cached_property
    def plays(self) -> dict[str, Range]:
        """Every action but folding."""
        return {name: hands for name, hands in self.given.items() if name.casefold() != FOLD}

    @cached_property
    def played(self) -> Range:
        total = sum((hands.weights for hands in self.plays.values()), np.zeros(len(COMBOS)))
        return Range(np.minimum(total, 1).round(9))

    @cached_property
    def actions(self) -> dict[str, Range]:
        """Every action, and last of all `FOLD`."""
        return self.plays | {FOLD: Range((1 - self.played.weights).round(9))}

    @property
    def is_mixed(self) -> bool:
        """Whether some hand is not always played in one way."""
        shares = np.array([hands.hand_weights() for hands in self.actions.values()])
        return bool((shares.round(6).max(axis=0) < 1).any())

    def frequencies(self, held: Range) -> dict[str, float]:
        """How often each action is taken with these hands. Those never taken are left out."""
        shares = self._weights @ held.weights / held.combos
        return {
            name: float(share) for name, share in zip(self.actions, shares, strict=True) if share
        }

    def within(self, hands: Range) -> dict[str, Range]:
        """What is played of `hands`, by action."""
        parts = {name: play.within(hands) for name, play in self.plays.items()}
        return {name: part for name, part in parts.items() if part}

    def weakest(self, hands: tuple[str, ...]) -> str | None:
        """The last hand of a `line` that is ever played."""
        weights = self.played.weights
        return next((hand for hand in hands[::-1] if weights[list(combos_of(hand))].any()), None)

    def boundary(self) -> list[str]:
        """The hands that are mixed, or are not played as one of their neighbours is."""
        by_action = np.array([hands.hand_weights() for hands in self.actions.values()])
        mixes = dict(zip(HANDS, by_action.T.round(9).tolist(), strict=True))
        return [
            hand
            for hand, mix in mixes.items()
            if max(mix) < 1 or any(mixes[other] != mix for other in neighbours(hand))
        ]

    @cached_property
    def _weights(self) -> Floats:
        return np.array([hands.weights for hands in self.actions.values()])


def _listed(combos: Flags) -> str:
    """Some combos hand by hand, or in range notation if they are many."""
    names = []
    for hand in HANDS:
        held = [combo for combo in combos_of(hand) if combos[combo]]
        whole = len(held) == len(combos_of(hand))
        names += [hand] if whole else [cards_text(COMBOS[combo]) for combo in held]
    return ", ".join(names) if len(names) <= _MOST_HANDS_LISTED else range_text(Range(combos))
