"""Which mistakes become cards. Only those that pass a quick look are solved."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import filterfalse, islice
from typing import NamedTuple

from potwise.course.workers import Track, on_all_cores, untracked
from potwise.engine.cards import Cards
from potwise.engine.choices.advice import advise
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.choices.pricing import price_choices
from potwise.engine.choices.situation import Situation
from potwise.engine.errors import InputError
from potwise.engine.opponents.styles import Style
from potwise.engine.streets import Street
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
_FOR_LEAKS, _FOR_ONE_LEAK = 2 / 3, 1 / 5  # of the cards
_OTHER_READS = ("tight", "station", "aggressive")
_CLEAR = 1.5  # times the model's error
_VALUE, _STRONG = 0.45, 0.75  # equities: a bluff or a trap pays only if the read is right
_RANGE_DOUBT = 0.08  # of the pot, where no chart decides: a shove's range is a guess
_SLIGHT = 0.2  # big blinds
_LOOKS = 10  # the most for each card that is wanted
_SPARE_SOLVES = 2  # beyond one a card, for each leak and for the rest. A solve takes seconds.


class Pick(NamedTuple):
    mistake: Judged
    leak: Leak | None


class _Job(NamedTuple):
    table: Table
    hero: Cards
    board: Cards
    play: Play


@dataclass
class _Queue:
    """Candidates for so many cards, the costliest first."""

    waiting: Iterator[Judged]
    wanted: int
    solved: int = 0
    proved: int = 0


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
        leaks, tried = self.leaks(count), set[Judged]()
        each = max(1, int(count * min(_FOR_LEAKS / max(len(leaks), 1), _FOR_ONE_LEAK)))
        queues = [
            _Queue(islice(sorted(leak.mistakes, key=_is_a_slow_play), _LOOKS * each), each)
            for leak in leaks
        ]
        rest = _Queue(islice(_spread(self._blunders(), count), _LOOKS * count), 0)
        chosen: dict[int, Judged] = {}
        while True:
            batch = [job for queue in queues for job in self._next(queue, tried, chosen)]
            rest.wanted = count - len(chosen) - len(batch) + rest.proved
            if not (batch := [*batch, *self._next(rest, tried, chosen)]):
                break
            for (queue, one, _), is_clear in zip(batch, self._checked(batch), strict=True):
                queue.proved += is_clear and chosen.setdefault(one.number, one) is one
        homes = {one: leak for leak in reversed(leaks) for one in leak.mistakes}
        costliest = sorted(chosen.values(), key=lambda one: -_worst_case(one))[:count]
        return [Pick(one, homes.get(one)) for one in costliest]

    @cached_property
    def _rakes(self) -> Rakes:
        return rakes_of(self.report.hands)

    def _blunders(self) -> list[Judged]:
        decisions = self.report.inquiry.decisions
        found = (one for one in decisions if _worst_case(one) > _SLIGHT)
        return sorted(filterfalse(_is_a_slow_play, found), key=lambda one: -_worst_case(one))

    def _next(
        self, queue: _Queue, tried: set[Judged], chosen: Container[int]
    ) -> list[tuple[_Queue, Judged, _Job]]:
        """Enough likely mistakes to fill a queue, if all of them prove clear."""
        batch: list[tuple[_Queue, Judged, _Job]] = []
        while queue.proved + len(batch) < queue.wanted and (one := next(queue.waiting, None)):
            turn = one.turn
            needs_solving = bool(turn.board) and len(turn.table.live) == 2
            is_too_dear = needs_solving and queue.solved >= queue.wanted + _SPARE_SOLVES
            if one in tried or one.number in chosen or is_too_dear:
                continue
            tried.add(one)
            if table := turn.told_table(turn.rake(self._rakes)):
                job = _Job(table, turn.hand.cards, turn.board, turn.play)
                if _is_likely(self.names_text, job):
                    queue.solved += needs_solving
                    batch.append((queue, one, job))
        return batch

    def _checked(self, batch: Sequence[tuple[_Queue, Judged, _Job]]) -> list[bool]:
        jobs = [job for *_, job in batch]
        workers = self.workers if sum(bool(job.board) for job in jobs) > 1 else 1
        check = partial(_is_clear, self.names_text)
        return on_all_cores(check, jobs, "Solving", self.track, workers)


def _worst_case(decision: Judged) -> float:
    """The cost, or for a move that is right but for its size, what a check or fold saves."""
    if decision.profits is None:
        return 0
    return max(decision.cost, max(decision.profits[:2]) - decision.profits[decision.made])


def _is_a_slow_play(decision: Judged) -> bool:
    """A check or call that only a raise beats, before the river. Good players mix these in."""
    table, profits = decision.turn.table, decision.profits
    if decision.made != CALL or table.street is Street.RIVER or not (table.street or table.raises):
        return False
    if table.street:
        return profits is None or profits[CALL] >= profits[FOLD]
    return table.can_raise and decision.sound[RAISE] > decision.sound[FOLD]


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
    """Whether the card's answer is sure, and the move is a mistake with the read and without it."""
    try:
        advice = advise(_situation(job, _pool(names_text)))
    except InputError:
        return False
    priced, answers = advice.priced, filter(None, (advice.priced, advice.balanced))
    if not advice.sure or not all(_is_wrong(one, job) for one in answers):
        return False
    if not job.board:
        doubt = _RANGE_DOUBT * (job.table.pot + job.table.to_call)
        return bool(advice.balanced) or priced.cost(_played(priced, job.play)) > doubt
    if priced.best.move is Move.CHECK and priced.equity > _STRONG:
        return False
    return all(_gives_up_much(one, job) for one in (priced, advice.balanced or priced))


def _gives_up_much(priced: Priced, job: _Job) -> bool:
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
