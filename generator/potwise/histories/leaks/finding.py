"""Which suspected leaks a sample proves, and which it leaves open."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import NormalDist

from potwise.engine.table import Move
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.judging import Judged
from potwise.histories.leaks.themes import SEATS, Stage, Theme
from potwise.histories.tally import SURE
from potwise.lesson.numerals import round_figure

FALSE_ALARMS = 0.05
"""The chance that a sound player is told of any leak at all."""
FEWEST_CHANCES = 10
_SLIGHT = 0.1  # big blinds for each 100 hands: not worth a player's time
_WORTH_ASKING = 1.0  # the same, for a leak that is not proved
_HINT = 1.0  # standard errors


def score_needed(tests: int, false_alarms: float = FALSE_ALARMS) -> float:
    """The standard errors that chance alone passes so seldom, in any of so many tests.

    >>> round(score_needed(1), 2), round(score_needed(200), 2)
    (1.64, 3.48)
    """
    return NormalDist().inv_cdf(1 - false_alarms / max(tests, 1))


@dataclass(frozen=True)
class Inquiry:
    """Every move in every theme of a period, tested."""

    decisions: Sequence[Judged]
    hand_count: int

    @cached_property
    def suspects(self) -> dict[tuple[Theme, Move, bool], Leak]:
        found: defaultdict[Theme, list[Judged]] = defaultdict(list)
        for one in self.decisions:
            for theme in one.themes:
                found[theme].append(one)
        leaks = (
            Leak(theme, move, is_too_often, decisions, self.hand_count)
            for theme, decisions in found.items()
            if len(decisions) >= FEWEST_CHANCES
            for move, is_too_often in _suspicions(theme)
        )
        return {leak.key: leak for leak in leaks}

    @cached_property
    def leaks(self) -> list[Leak]:
        """Those that are proved, the costliest first."""
        return self._passing(lambda leak: self._proof(leak) >= 1 and leak.mean_cost >= _SLIGHT)

    @cached_property
    def open_questions(self) -> list[Leak]:
        """Those that would be costly, and that more hands may prove."""
        hinted = self._passing(lambda leak: leak.score >= _HINT and leak.mean_cost >= _WORTH_ASKING)
        return distinct([leak for leak in hinted if self._proof(leak) < 1], self.leaks)

    def hands_needed(self, leak: Leak) -> int:
        """How many more hands would prove a leak, if they were played as these were."""
        return int(round_figure(self.hand_count * (self._proof(leak) ** -2 - 1), 1))

    @cached_property
    def _needed(self) -> float:
        return score_needed(sum(leak.tests for leak in self.suspects.values()))

    def _proof(self, leak: Leak) -> float:
        """It reaches 1 once the rate is surely off, and the cost surely above nothing."""
        if leak.score <= 0:
            return 0
        spread = SURE * leak.cost_error
        return min(leak.score / self._needed, spread and leak.mean_cost / spread)

    def _passing(self, passes: Callable[[Leak], bool]) -> list[Leak]:
        def named(leak: Leak) -> list[Leak]:
            """Parts are named where they explain the whole, unless one rule mends several."""
            parts = [found for part in self._parts(leak) for found in named(part)]
            if not passes(leak):
                return parts
            is_one_rule = leak.theme.street or leak.theme.seat in SEATS
            themes = {part.theme for part in parts}
            rest = replace(
                leak, decisions=[d for d in leak.decisions if themes.isdisjoint(d.themes)]
            )
            if parts and not is_one_rule:
                return parts if rest.score < SURE else [leak]
            return parts if len(parts) == 1 and rest.score < 0 else [leak]

        widest = (
            leak for leak in self.suspects.values() if leak.theme == leak.decisions[0].themes[0]
        )
        return distinct([found for leak in widest for found in named(leak)])

    def _parts(self, leak: Leak) -> Iterator[Leak]:
        lines = dict.fromkeys(one.themes for one in leak.decisions)
        narrower = (part for themes in lines for part in themes[themes.index(leak.theme) + 1 :][:1])
        for theme in dict.fromkeys(narrower):
            if part := self.suspects.get((theme, leak.move, leak.is_too_often)):
                yield part


def _suspicions(theme: Theme) -> list[tuple[Move, bool]]:
    if theme.stage is Stage.NO_BET:
        return [(Move.BET, True), (Move.BET, False)]
    raises = [(Move.RAISE, True), (Move.RAISE, False)]
    if theme.stage is Stage.FREE_FLOP:
        return raises
    return [(Move.FOLD, True), (Move.CALL, True), *raises]


def distinct(leaks: Sequence[Leak], known: Sequence[Leak] = ()) -> list[Leak]:
    """The costliest first, without any that is mostly the mistakes of a surer or a known one."""
    kept: list[Leak] = []
    told = {one for leak in known for one in leak.mistakes}
    for leak in sorted(leaks, key=lambda leak: -leak.score):
        losses = zip(leak.decisions, leak.losses.tolist(), strict=True)
        if sum(loss for one, loss in losses if one in told) < leak.losses.sum() / 2:
            kept.append(leak)
            told.update(leak.mistakes)
    return sorted(kept, key=lambda leak: -leak.mean_cost)
