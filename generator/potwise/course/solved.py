"""A scenario and all that is made from it, each worked out once: now, or in an earlier run."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from potwise.course.cache import NO_CACHE, Cache, packed, unpacked
from potwise.course.fingerprints import fingerprint, package_fingerprint
from potwise.course.spots import Case, make_spots, solve_spots
from potwise.kinds import KINDS
from potwise.lesson.kind import Spot
from potwise.spec.deck import Deck
from potwise.spec.problems import Problems
from potwise.spec.scenario import Scenario

T = TypeVar("T")
Work: TypeAlias = Callable[["Solved"], Any]
"""A function of a module that depends on one scenario alone, so that its result can be kept."""


@dataclass(frozen=True)
class Verdict:
    """What solving a scenario found."""

    problems: Problems
    spots: int
    place: str  # a hash of the file, where the problems name lines of it


class Solved:
    """A scenario's spots are made and solved when first needed. One with only a rule has none."""

    def __init__(self, scenario: Scenario, deck: Deck, cache: Cache = NO_CACHE) -> None:
        self.scenario, self.deck, self.cache = scenario, deck, cache
        self.held: dict[Work, bytes] = {}
        self._fresh: dict[Work, Any] = {}  # while it is worked out, to save unpacking

    @property
    def kind(self) -> type[Spot]:
        return KINDS[self.scenario.kind]

    @property
    def topic(self) -> str:
        return self.scenario.topic or self.kind.title

    @property
    def title(self) -> str:
        return self.scenario.title or self.kind.title

    @property
    def cases(self) -> tuple[Case, ...]:
        cases, problems = self._solution
        problems.check()
        return cases

    def records(self) -> list[dict[str, Any]]:
        return self.get(records_of)

    def get(self, work: Callable[["Solved"], T]) -> T:
        if self.has(work):
            result: T = self._fresh[work] if work in self._fresh else unpacked(self.held[work])
            return result
        result = work(self)
        if self.cache.folder:
            self.cache.put(self.hold({work: packed(result)}))
        return result

    def has(self, work: Work) -> bool:
        if work not in self.held and self.cache.folder:
            found = self._kept.get(work.__qualname__)
            if found and (work is not verdict_of or unpacked(found).place in ("", self._place)):
                self.held[work] = found
        return work in self.held

    def hold(self, results: Mapping[Work, bytes]) -> dict[str, bytes]:
        """Take results that were worked out, and give the scenario's new entry for the cache."""
        self.held |= results
        if not self.cache.folder:
            return {}
        self._kept.update({work.__qualname__: content for work, content in results.items()})
        return {self.key: pickle.dumps(self._kept)}

    def work_out(self, works: Sequence[Work]) -> dict[Work, bytes]:
        """Those of the verdict and the works that are not yet held. A mistake stops it."""
        done: dict[Work, bytes] = {}
        for work in (verdict_of, *works):  # a later one may use an earlier
            if work not in self.held:
                self._fresh[work] = work(self)
                done[work] = self.held[work] = packed(self._fresh[work])
            if work is verdict_of and self.get(verdict_of).problems.errors:
                break
        vars(self).pop("_solution", None)  # a large deck's spots would fill the memory
        self._fresh.clear()
        return done

    @cached_property
    def key(self) -> str:
        """A hash of all that its spots depend on."""
        scenario = self.scenario
        names = self.deck.names.definitions_in(scenario.written)
        parts = self.deck.id, scenario.kind, scenario.unit, scenario.written, names
        return fingerprint(*parts, package_fingerprint())

    @cached_property
    def _kept(self) -> dict[str, bytes]:
        """The result of each work that the cache has."""
        return pickle.loads(found) if (found := self.cache.get(self.key)) else {}

    @property
    def _place(self) -> str:
        return fingerprint(self.deck.names.problems.source, self.deck.digest)

    @cached_property
    def _solution(self) -> tuple[tuple[Case, ...], Problems]:
        names = self.deck.names
        with names.problems.apart() as problems:
            cases = make_spots(self.scenario, names, problems)
            if not problems.errors or self.scenario.ask:
                solve_spots(self.scenario, cases, problems)
        return cases, problems


def verdict_of(solved: Solved) -> Verdict:
    cases, problems = solved._solution
    return Verdict(
        problems, len(cases), solved._place if problems.errors or problems.warnings else ""
    )


def readings_of(solved: Solved) -> list[str]:
    """How open words were read: in every spot of a drill, or in any of another scenario."""
    each = [list(case.spot.readings()) for case in solved.cases]
    said = dict.fromkeys(reading for some in each for reading in some)
    return [one for one in said if not solved.scenario.drill or all(one in some for some in each)]


def records_of(solved: Solved) -> list[dict[str, Any]]:
    """Each spot as `answers --json` prints it."""
    return [
        {
            "scenario": solved.scenario.id,
            "kind": solved.scenario.kind,
            "inputs": case.spot.inputs(),
            "values": case.spot.values_json(),
        }
        for case in solved.cases
    ]
