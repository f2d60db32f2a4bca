"""Equity against a range: split it into a few groups of like equity, and average them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Self

import numpy as np

from potwise.engine.cards import COMBOS, DECK, Cards
from potwise.engine.dice import Dice
from potwise.engine.equity import combo_equities
from potwise.engine.grouping import Group, like_groups
from potwise.engine.hand_classes import CLASSES, classes_on
from potwise.engine.notation import range_label
from potwise.engine.ranges import COMBO_HAND, Flags, Floats, Range
from potwise.engine.starting_hands import top_range
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.matchups import preflop_pattern
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import number_text, percent_text, round_to
from potwise.lesson.question import MOST_STEPS, Estimate, Step, added_up, capital
from potwise.lesson.shortcut import Shortcut, Trial

WORTH_A_GRID = 80  # combos: fewer leave the grid nearly empty
_OUTCOMES = {0.0: "hands that beat you", 0.5: "hands that tie", 1.0: "hands you beat"}
_STANDINGS = {  # by the most equity that I have
    0.24: "Crushed by",
    0.42: "Behind",
    0.58: "Flipping with",
    0.76: "Ahead of",
    inf: "Crushing",
}
_ALIKE = 0.12  # further from its group, a hand would belie the group's standing
_LONGEST_LIST = 24  # characters of range notation that still read at a glance


@dataclass(frozen=True)
class Averaging:
    """Villain's range in groups, each with its share and my equity as they are rounded."""

    hero: Range
    villain: Range
    board: Cards
    groups: Sequence[Group]
    equities: Floats | None = None

    @classmethod
    def of(
        cls,
        hero: Range,
        villain: Range,
        board: Cards,
        dead: Cards = (),
        equities: Floats | None = None,
    ) -> Self:
        """`equities` are mine against each of villain's combos: by default, at showdown."""
        if equities is None:
            equities = 1 - combo_equities(villain, hero, board, dead)
        mine = hero.without(board + dead)
        unblocked = mine.unblocked() / mine.combos
        weights = np.where(np.isnan(equities), 0, villain.weights * unblocked)
        return cls(hero, villain, board, like_groups(equities, weights), equities)

    @property
    def is_worth_a_grid(self) -> bool:
        return len(self.groups) > 1 and self.villain.combos >= WORTH_A_GRID

    @property
    def exact(self) -> float:
        weights = [group.weight for group in self.groups]
        return float(np.average([group.equity for group in self.groups], weights=weights))

    @property
    def value(self) -> float:
        return sum(round_to(share * equity, 0.005) for share, equity in self._rounded())

    def estimate(self) -> Estimate:
        if len(self.groups) >= MOST_STEPS:
            return Estimate(self.value, (self.averaged(),))
        total = number_text(sum(round_to(group.weight) for group in self.groups))
        counts = (f"{number_text(group.weight, 0)} of {total} combos" for group in self.groups)
        steps = [
            replace(term, working=f"{count}: {term.working} equity")
            for count, term in zip(counts, self._terms(), strict=True)
        ]
        return Estimate(self.value, added_up(steps, percent_text(self.value, 1)))

    def in_one_step(self) -> Estimate:
        """`estimate` as a step of a longer sum. On the river it is a count."""
        if len(self.board) < 5:
            return Estimate(self.value, (self.averaged(),))
        total, value = sum(group.weight for group in self.groups), round_to(self.exact, 0.01)
        beaten, whole = (number_text(n, int(total < 20)) for n in (self.exact * total, total))
        step = Step("Count what you beat", f"{beaten} of {whole} combos", percent_text(value))
        return Estimate(value, (step,))

    def averaged(self) -> Step:
        """The whole sum as one step, with a part for each group."""
        total = percent_text(self.value, 1)
        return Step("Add up share × equity", "", total, self._terms())

    def _terms(self) -> tuple[Step, ...]:
        return tuple(
            Step(
                self._describe(group),
                f"{percent_text(share)} × {percent_text(equity)}",
                percent_text(round_to(share * equity, 0.005), 1),
            )
            for group, (share, equity) in zip(self.groups, self._rounded(), strict=True)
        )

    def grid(self) -> Grid:
        """The groups in colour, the most dangerous the darkest."""
        layers = (
            Layer(f"You have {percent_text(equity)}", self._hands(group))
            for group, (_, equity) in zip(self.groups, self._rounded(), strict=True)
        )
        return Grid(tuple(layers), caption="Villain's range")

    def _rounded(self) -> list[tuple[float, float]]:
        """Shares in tenths; in twentieths where tenths are too coarse, or the sums are easy."""
        weights = np.array([group.weight for group in self.groups])
        exact = weights / weights.sum()
        shares = _apportion(exact, 10)
        if len(self.board) == 5 or np.abs(shares - exact).max() > 0.05 + 1e-9:
            shares = _apportion(exact, 20)
        equities = (round_to(group.equity, 0.05) for group in self.groups)
        return list(zip(shares.tolist(), equities, strict=True))

    def _hands(self, group: Group) -> Range:
        """The group, with the blocked combos put back in each hand that it has to itself."""
        others = np.any([one.members for one in self.groups], axis=0) & ~group.members
        whole = np.isin(COMBO_HAND, np.setdiff1d(COMBO_HAND[group.members], COMBO_HAND[others]))
        return Range(self.villain.weights * (group.members | whole)).as_seen_with(self._seen)

    @property
    def _seen(self) -> Cards:
        return (*(self.hero.cards or ()), *self.board)

    def _describe(self, group: Group) -> str:
        """On a board, what the hands have made. Before it, how I stand against which of them."""
        listed = range_label(Range(self._is_usual(self._hands(group).weights)))
        is_short = len(listed) <= _LONGEST_LIST
        names = Counter(self._names(group))
        common = {name: n for name, n in names.most_common(2) if n >= names.total() / 5}
        if self.board:
            mostly = "mostly " if 0 < sum(common.values()) < names.total() else ""
            text = capital(mostly + " or ".join(common or ["a mix"]))
            return f"{text} ({listed})" if is_short else text
        standing = next(words for most, words in _STANDINGS.items() if group.equity <= most)
        each = group.equity if self.equities is None else self.equities[group.members]
        if np.max(np.abs(each - group.equity)) > _ALIKE:
            standing = "Against"
        if is_short:
            return f"{standing} {listed}"
        if sum(common.values()) > 0.6 * names.total():
            return f"{standing} {', '.join(common)}"
        return f"{standing} {listed[:_LONGEST_LIST].rpartition(',')[0]} and the like"

    @staticmethod
    def _is_usual(weights: Floats) -> Flags:
        """A trace of a hand does not name a group."""
        return np.asarray(weights > weights.max() / 10)

    def _names(self, group: Group) -> list[str]:
        """What each of the group's combos is called, unless I hold a range before the flop."""
        members = np.flatnonzero(self._is_usual(self.villain.weights * group.members))
        mine = np.flatnonzero(self.hero.weights)
        if len(self.board) == 5 and len(mine) == 1 and group.equity in _OUTCOMES:
            return [_OUTCOMES[group.equity]]
        if self.board:
            held = (CLASSES[place] for place in classes_on(self.board)[members])
            return ["draws" if h.strong_draw and not h.made else h.made.label for h in held]
        if len(set(COMBO_HAND[mine])) == 1:
            return [preflop_pattern(COMBOS[mine[0]], COMBOS[i]).theirs for i in members]
        return []


def _apportion(shares: Floats, parts: int) -> Floats:
    """Shares rounded to whole parts that add up to one, with none left at nothing."""
    exact = (parts * shares).round(9)
    counts = np.maximum(np.floor(exact), 1)
    while step := np.sign(parts - counts.sum()):
        counts[np.where(counts + step > 0, step * (exact - counts), -np.inf).argmax()] += step
    return counts / parts


def _trials() -> Iterator[Trial]:
    dice = Dice("range-equity")
    playable = np.flatnonzero(top_range(0.4).weights).tolist()
    villains = [top_range(share) for share in (0.05, 0.1, 0.2, 0.3, 0.5)]
    for size in (0, 3, 4, 5) * 50:
        hole = COMBOS[dice.choice(playable)]
        board = tuple(dice.sample([card for card in DECK if card not in hole], size))
        averaging = Averaging.of(Range.of_cards(hole), dice.choice(villains), board)
        yield Trial(averaging.value - averaging.exact)


RANGE_EQUITY = Shortcut(
    "range-equity",
    "Equity against a range",
    "Split the range into up to four groups of like equity. Take each group's share in tenths "
    "times your equity against it, and add.",
    "200 deals of a top-40% hand against the top 5% to 50%, a quarter on each street, with each "
    "group's equity known to the nearest 5%",
    PERCENT,
    _trials,
)
