"""A scenario to its spots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from potwise.course.drills import drill_spots
from potwise.course.random_fields import Drill
from potwise.engine.errors import InputError
from potwise.kinds import KINDS
from potwise.lesson.abilities import RULE, HasRule
from potwise.lesson.kind import Spot
from potwise.spec.fields import FieldErrors, no_effect
from potwise.spec.names import Names
from potwise.spec.problems import MissingError, Problems
from potwise.spec.scenario import EachValue, Scenario
from potwise.spec.words import quoted, suggest

_MISTAKES_PER_SCENARIO = 20


@dataclass(frozen=True)
class Case:
    """A spot, the `each` values that made it, and what is asked of it besides the rule."""

    spot: Spot
    each: Mapping[str, EachValue]
    asks: tuple[str, ...]


def make_spots(scenario: Scenario, names: Names, problems: Problems) -> tuple[Case, ...]:
    """Validate a scenario's spots, and draw a drill's. Other solving is left to `solve_spots`."""
    kind = KINDS[scenario.kind]
    mistakes = len(problems.errors)
    known = [RULE] * issubclass(kind, HasRule) + sorted(kind.askable)
    for ask in scenario.ask or ():
        if ask not in known:
            cause = f"{scenario.kind} cannot ask {quoted(ask)}"
            problems.error(ask.line, "ask", cause, suggest(ask, known))

    def asks(spot: Spot) -> tuple[str, ...]:
        if scenario.ask is None:
            return spot.default_asks()
        return tuple(str(ask) for ask in scenario.ask if ask != RULE)

    if scenario.drill:
        drill = Drill(scenario, kind, names)
        spots = drill_spots(drill, asks, problems) if len(problems.errors) == mistakes else []
        return tuple(Case(spot, {}, asks(spot)) for spot in spots)
    cases = []
    for each in scenario.combinations():
        values = {**scenario.fixed, **{name: option.value for name, option in each.items()}}
        try:
            spot = kind(unit=scenario.unit, **values)
        except FieldErrors as found:
            for error in found.errors:
                if scenario.ask != (RULE,) or not isinstance(error, MissingError):
                    problems.add(error, scenario.line_of(error.field, each))
            if len(problems.errors) - mistakes >= _MISTAKES_PER_SCENARIO:
                break
        else:
            cases.append(Case(spot, each, asks(spot)))
    return tuple(cases)


def solve_spots(scenario: Scenario, cases: Sequence[Case], problems: Problems) -> None:
    """Work out every spot's result, and report what is asked of one that it does not have."""
    unused: list[dict[tuple[str, str], None]] = []
    for case in cases:
        spot = case.spot
        try:
            values = spot.values_json()
        except InputError as error:
            problems.add(error, scenario.line_of(error.field))
            continue
        unused.append(dict.fromkeys((idle.field, str(idle)) for idle in spot.unused()))
        for doubt in spot.doubts():
            problems.warn(scenario.line_of(doubt.field), doubt.field, str(doubt))
        for ask in scenario.ask or ():
            answer = values.get(ask)
            is_given = ask in spot.given and answer == getattr(spot, ask)
            if is_given and isinstance(answer, int | float):
                problems.warn(ask.line, "ask", f"the card on {quoted(ask)} shows its own answer")
            if answer is None and ask in spot.askable and (needs := spot.askable[ask].needs):
                problems.error(ask.line, "ask", f"this spot has no {quoted(ask)}", needs)
    if "lesson" in scenario.fixed.keys() - scenario.inherited and RULE not in (scenario.ask or ()):
        idle = no_effect("lesson", "without 'ask: [rule]'")
        problems.warn(scenario.line_of(idle.field), idle.field, str(idle))
    for field, message in unused[0] if unused else ():
        if field not in scenario.inherited and all((field, message) in some for some in unused):
            problems.warn(scenario.line_of(field), field, message)
