"""A scenario file, read and solved: what every output is made from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

from potwise.course.cache import NO_CACHE, Cache
from potwise.course.fingerprints import has_foreign_models
from potwise.course.notes import Note, notes_of
from potwise.course.solved import Solved, Work, verdict_of
from potwise.course.spots import make_spots, solve_spots
from potwise.course.workers import Track, on_all_cores, untracked
from potwise.kinds import KINDS
from potwise.lesson.kind import Spot
from potwise.lesson.shortcut import Shortcut
from potwise.spec.deck import Deck, read_deck
from potwise.spec.names import Names
from potwise.spec.nodes import Text, as_entries, to_node
from potwise.spec.problems import Problem, Problems, SpecError
from potwise.spec.scenario import Scenario, ScenarioReader
from potwise.spec.words import word

Works: TypeAlias = Callable[[Scenario], Sequence[Work]]

_NO_SPOT = "there is no spot to solve", "Give the kind's fields."
_WORTH_A_WORKER = 30  # spots


@dataclass(frozen=True)
class Course:
    deck: Deck
    scenarios: tuple[Solved, ...]
    warnings: tuple[Problem, ...] = ()
    cache: Cache = NO_CACHE

    def topics(self, output: str) -> dict[str, list[Solved]]:
        """The scenarios that go to `output` by topic, topics in the order of their first use."""
        titles: dict[str, str] = {}
        topics: dict[str, list[Solved]] = {}
        for solved in self.scenarios:
            title = titles.setdefault(word(solved.topic), solved.topic)
            topics.setdefault(title, [])
            if output in solved.scenario.outputs:
                topics[title].append(solved)
        return {title: scenarios for title, scenarios in topics.items() if scenarios}

    def in_order(self, output: str) -> list[tuple[str, Solved]]:
        """The scenarios that go to `output`, each with its topic, in teaching order."""
        return [(topic, one) for topic, many in self.topics(output).items() for one in many]

    def notes(self, output: str) -> Iterator[tuple[str, Note]]:
        for topic, solved in self.in_order(output):
            yield from ((topic, note) for note in solved.get(notes_of))


def load_course(
    path: Path,
    track: Track = untracked,
    cache: Cache = NO_CACHE,
    works: Works = lambda scenario: (),
    workers: int = 1,
) -> Course:
    """Read and solve a file, or raise `SpecError` with all of its mistakes.

    What `works` names for each scenario is done now too, by so many `workers`.
    """
    course, problems = _read(path, cache)
    if problems.errors:
        _outline(course.scenarios, problems)
    needs = {one: works(one.scenario) for one in course.scenarios}
    waiting = [one for one, some in needs.items() if not all([*map(one.has, (verdict_of, *some))])]
    if waiting and not problems.errors and (workers > 1 or any(needs.values())):
        waiting.sort(key=lambda one: not one.scenario.drill)  # the slow ones first
        is_quick = sum(one.scenario.spot_count for one in waiting) < _WORTH_A_WORKER
        work = partial(_work_out, [(one, needs[one]) for one in waiting])
        done = on_all_cores(work, range(len(waiting)), "Solving", track, 1 if is_quick else workers)
        held = (solved.hold(results) for solved, results in zip(waiting, done, strict=True))
        course.cache.put({key: content for some in held for key, content in some.items()})
    for solved in () if problems.errors else course.scenarios:
        problems.include(solved.get(verdict_of).problems)
    problems.check()
    return replace(course, warnings=tuple(problems.warnings))


def outline_course(path: Path, cache: Cache = NO_CACHE) -> Course:
    """Read and validate a file. Each scenario is solved only when it is used."""
    course, problems = _read(path, cache)
    for solved in course.scenarios:
        if solved.has(verdict_of):
            problems.include(solved.get(verdict_of).problems)
        else:
            _outline([solved], problems, solve=False)
    problems.check()
    return replace(course, warnings=tuple(problems.warnings))


def _read(path: Path, cache: Cache) -> tuple[Course, Problems]:
    problems = Problems(str(path))
    deck = read_deck(path, KINDS, problems)
    cache = NO_CACHE if has_foreign_models() else cache
    scenarios = tuple(Solved(scenario, deck, cache) for scenario in deck.scenarios)
    return Course(deck, scenarios, cache=cache), problems


def _outline(scenarios: Iterable[Solved], problems: Problems, solve: bool = True) -> None:
    """Find mistakes quickly. Drawing a single variant is enough to show those of a drill."""
    for solved in scenarios:
        scenario = replace(solved.scenario, variants=1)
        cases = make_spots(scenario, solved.deck.names, problems)
        if solve and scenario.ask:
            solve_spots(scenario, cases, problems)


def _work_out(jobs: Sequence[tuple[Solved, Sequence[Work]]], number: int) -> dict[Work, bytes]:
    solved, works = jobs[number]
    return solved.work_out(works)


def solve_one(
    kind: str, fields: Mapping[str, object], names: Names | None = None
) -> tuple[Solved, tuple[Problem, ...]]:
    """One spot from fields as a scenario would give them, and any warnings."""
    solved, problems = _read_one(kind, fields, names)
    verdict = verdict_of(solved)
    problems.include(verdict.problems)
    if not (verdict.spots or problems.errors):
        problems.error(0, "", *_NO_SPOT)
    problems.check()
    return solved, tuple(problems.warnings)


def unsolved_spot(kind: str, fields: Mapping[str, object]) -> tuple[Spot, tuple[Problem, ...]]:
    """The same spot with its fields checked, but with no result worked out."""
    solved, problems = _read_one(kind, fields, None)
    cases = make_spots(solved.scenario, solved.deck.names, problems)
    if not (cases or problems.errors):
        problems.error(0, "", *_NO_SPOT)
    problems.check()
    return cases[0].spot, tuple(problems.warnings)


def _read_one(
    kind: str, fields: Mapping[str, object], names: Names | None
) -> tuple[Solved, Problems]:
    problems = Problems()
    names = names or Names(problems)
    names.problems = problems
    entries = as_entries(to_node(fields))
    entries.put(Text("id"), Text("calc"))
    entries.put(Text("kind"), Text(kind))
    for section in entries.keys() & {"each", "drill"}:
        problems.error(0, section, "this solves one spot", "Put lists in a scenario file.")
    scenario = None if problems.errors else ScenarioReader(KINDS, names, problems).read(entries)
    if scenario is None:
        raise SpecError(problems.errors)
    return Solved(scenario, Deck("", "", (scenario,), names)), problems


def all_shortcuts() -> list[Shortcut]:
    return list(dict.fromkeys(rule for kind in KINDS.values() for rule in kind.shortcuts))
