"""Which mistakes become cards. Only those that pass a quick look are solved."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import NamedTuple

from potwise.course.workers import Track, on_all_cores, untracked
from potwise.engine.cards import Cards
from potwise.engine.choices.advice import advise
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.choices.pricing import price_choices
from potwise.engine.choices.situation import Situation
from potwise.engine.errors import InputError
from potwise.engine.opponents.styles import Style
from potwise.engine.table import Move, Play, Table
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.judging import CALL, FOLD, RAISE, Judged
from potwise.histories.leaks.overview import LeakReport
from potwise.histories.opponent_pool import POOL
from potwise.histories.retelling import Rakes, rakes_of
from potwise.spec.names import Names
from potwise.spec.nodes import as_entries
from potwise.spec.problems import Problems
from potwise.spec.source import tidy
from potwise.spec.whole_hand_profiles import shipped_style
from potwise.spec.yaml_reader import read_yaml

TOP_LEAKS = 5
_FOR_LEAKS = 2 / 3  # of the cards
_OTHER_READS = ("tight", "station", "aggressive")
_CLEAR = 1.5  # times the model's error
_VALUE, _STRONG = 0.45, 0.75  # equities: a bluff or a trap pays only if the read is right
_SLIGHT = 0.2  # big blinds
_LOOKS, _SOLVES = 8, 2  # the most for each card that is wanted


class Pick(NamedTuple):
    mistake: Judged
    leak: Leak | None


class _Job(NamedTuple):
    table: Table
    hero: Cards
    board: Cards
    play: Play


@dataclass(frozen=True)
class Picker:
    """`names_text` is a scenario file's text, which defines the profile of the pool."""

    report: LeakReport
    names_text: str
    track: Track = untracked
    workers: int = 1

    def leaks(self, count: int) -> list[Leak]:
        """Those that get cards of their own."""
        return self.report.leaks[: min(TOP_LEAKS, count)]

    def picks(self, count: int) -> list[Pick]:
        """The costliest of each top leak, and then of all. One a hand, the costliest first."""
        leaks = self.leaks(count)
        each = max(1, int(_FOR_LEAKS * count / max(len(leaks), 1)))
        chosen: dict[int, Pick] = {}
        for leak in leaks:
            fresh = (one for one in leak.mistakes if one.number not in chosen)
            chosen |= {one.number: Pick(one, leak) for one in self._proved(fresh, each)}
        homes = {one: leak for leak in reversed(leaks) for one in leak.mistakes}
        rest = _spread((one for one in self._blunders() if one.number not in chosen), count)
        for one in self._proved(rest, count - len(chosen)):
            chosen[one.number] = Pick(one, homes.get(one))
        return sorted(chosen.values(), key=lambda pick: -_worst_case(pick.mistake))

    @cached_property
    def _rakes(self) -> Rakes:
        return rakes_of(self.report.hands)

    def _blunders(self) -> list[Judged]:
        found = (one for one in self.report.inquiry.decisions if _worst_case(one) > _SLIGHT)
        return sorted(found, key=lambda one: -round(_worst_case(one), 6))

    def _proved(self, mistakes: Iterable[Judged], count: int) -> list[Judged]:
        """The first so many that are clear, from different hands."""
        waiting = islice(self._likely(islice(mistakes, _LOOKS * count)), _SOLVES * count)
        proved: list[Judged] = []
        while batch := dict(islice(waiting, count - len(proved))):
            workers = self.workers if any(job.board for job in batch.values()) else 1
            check = partial(_is_clear, self.names_text)
            found = on_all_cores(check, [*batch.values()], "Solving", self.track, workers)
            proved += [one for one, is_clear in zip(batch, found, strict=True) if is_clear]
        return proved

    def _likely(self, mistakes: Iterable[Judged]) -> Iterator[tuple[Judged, _Job]]:
        seen = set()
        for one in mistakes:
            turn = one.turn
            if one.number in seen or _is_a_slow_play(one):
                continue
            if table := turn.told_table(turn.rake(self._rakes)):
                job = _Job(table, turn.hand.cards, turn.board, turn.play)
                if _is_likely(self.names_text, job):
                    seen.add(one.number)
                    yield one, job


def _worst_case(decision: Judged) -> float:
    """The cost, or for a move that is right but for its size, what a check or fold saves."""
    if decision.profits is None:
        return 0
    return max(decision.cost, max(decision.profits[:2]) - decision.profits[decision.made])


def _is_a_slow_play(decision: Judged) -> bool:
    """A call of a raise with a hand that the chart re-raises. Good players mix those in."""
    table = decision.turn.table
    is_a_call = not table.street and table.raises and decision.made == CALL
    return bool(is_a_call and decision.sound[RAISE] > decision.sound[FOLD])


def _spread(mistakes: Iterable[Judged], count: int) -> Iterator[Judged]:
    """In order, but a move that has had its share on a street waits until last."""
    seen: Counter[object] = Counter()
    later = []
    for one in mistakes:
        kind = one.turn.play.street, one.made
        seen[kind] += 1
        if seen[kind] > count / 3:
            later.append(one)
        else:
            yield one
    yield from later


def _is_likely(names_text: str, job: _Job) -> bool:
    """Whether the quick model finds a mistake against the pool, and most other types of player."""
    if not job.board:
        return True
    reads = _pool(names_text), *map(shipped_style, _OTHER_READS)
    try:
        faults = (_is_wrong(price_choices(_situation(job, read)), job) for read in reads)
        return next(faults) and sum(faults) >= len(_OTHER_READS) - 1
    except InputError:
        return False


def _is_clear(names_text: str, job: _Job) -> bool:
    """Whether the card's own answer is sure, and far enough from the move that was made."""
    try:
        advice = advise(_situation(job, _pool(names_text)))
    except InputError:
        return False
    priced = advice.priced
    if not advice.sure or not _is_wrong(priced, job):
        return False
    if not job.board:
        return True
    if priced.best.move is Move.CHECK and priced.equity > _STRONG:
        return False
    plain = max(option.profit for option in priced.options if not _is_a_bluff(option))
    least = max(_CLEAR * priced.tolerance, _SLIGHT * job.table.big_blind)
    return plain - _played(priced, job.play).profit > least


def _is_a_bluff(option: Option) -> bool:
    return option.move.is_aggressive and (option.equity or 0) < _VALUE


def _is_wrong(priced: Priced, job: _Job) -> bool:
    return _played(priced, job.play) not in priced.right


def _played(priced: Priced, play: Play) -> Option:
    same = (option for option in priced.options if option.move is play.move)
    return min(same, key=lambda option: abs(option.to - play.to), default=priced.passive)


def _situation(job: _Job, read: Style | None) -> Situation:
    sizes = (job.play.to,) if job.play.move.is_aggressive else ()
    return Situation.at(job.table, job.hero, job.board, shipped_style(), read, extra_sizes=sizes)


@lru_cache(maxsize=1)
def _pool(names_text: str) -> Style | None:
    problems = Problems()
    styles = Names(problems, as_entries(read_yaml(tidy(names_text), problems))).styles
    return styles.named(POOL) if POOL in styles else None
