"""What holds for every kind, tried on the course's spots and on edge values of their fields."""

import json
import random
import re

import pytest

from potwise.course.panels import panels_of
from potwise.course.solved import Solved, verdict_of
from potwise.kinds import KINDS
from potwise.lesson.question import Choice
from potwise.outputs import templating
from potwise.spec import readers
from potwise.spec.deck import Deck
from potwise.spec.nodes import to_node
from potwise.spec.problems import Problems
from potwise.spec.scenario import ScenarioReader
from tests.support.spots import askable

EDGES = {
    readers.Chips: ["0", "0.01", "1", "3", "117", "1,000,000", "1%", "20x"],
    readers.Chance: ["0", "0.1%", "1/3", "50%", "99.9%", "100%"],
    readers.Ratio: ["1:3", "1:1", "500:1"],
    readers.Between: ["0", "1", "2", "3", "10", "46"],
    readers.TableSize: ["1", "2", "10", "6-max"],
    readers.OneRange: ["AA", "72o", "AsKs", "3c2c", "QQ+, AK:0.3", "random"],
    readers.KnownCards: ["", "AhKhQh", "5c5d5h5s", "2d3d4d5d6d", "Td9s2c"],
}
BROKEN = re.compile(r"\b(nan|inf|None)\b|\de[-+]\d|−0(?![.\d])")


def solved(kind, fields, names):
    """The fields as a scenario of one spot, or None if they are refused."""
    problems = Problems()
    names.problems = problems
    read = ScenarioReader(KINDS, names, problems).read(to_node({"id": "a", "kind": kind} | fields))
    if read is None:
        return None
    scenario = Solved(read, Deck("deck", "Deck", (read,), names))
    return None if problems.errors or verdict_of(scenario).problems.errors else scenario


def check(scenario):
    spot = scenario.cases[0].spot
    json.dumps(scenario.records(), allow_nan=False)
    available = askable(spot)
    assert set(spot.default_asks()) <= set(available)
    for ask in available:
        for question in spot.questions(ask)[:2]:
            parts = templating.macros("parts.html")
            text = parts.asking(question).striptags() + parts.answering(question).striptags()
            assert not BROKEN.search(text.replace(question.answer.text, "")), text
            assert not BROKEN.search(question.answer.text) or question.answer.text == "None"
            if isinstance(question.answer, Choice):
                assert question.answer.right in question.answer.options
    assert all(panel.figures for panel in panels_of(scenario))


@pytest.fixture
def examples(course, request):
    scenarios = [
        one for one in course.scenarios if one.scenario.kind == request.param and one.cases
    ]
    return request.param, [one.cases[0].spot for one in scenarios]


@pytest.mark.parametrize("examples", KINDS, indirect=True)
def test_inputs_solve_to_the_same_values_and_everything_can_be_asked(examples, course):
    kind, spots = examples
    for spot in spots[:4]:
        again = solved(kind, spot.inputs(), course.deck.names)
        assert json.dumps(again.cases[0].spot.values_json()) == json.dumps(spot.values_json())
        check(again)


@pytest.mark.parametrize("examples", KINDS, indirect=True)
def test_edge_values_give_an_answer_or_a_clear_error(examples, course):
    kind, spots = examples
    rng = random.Random(kind)
    edges = {
        name: EDGES[type(reader)]
        for name, reader in KINDS[kind].readers().items()
        if type(reader) in EDGES and name != "dead"
    }
    for _ in range(25 if edges else 0):
        fields = rng.choice(spots).inputs()
        for name in rng.sample(list(edges), min(len(edges), rng.choice((1, 2)))):
            fields[name] = rng.choice(edges[name])
        if scenario := solved(kind, fields, course.deck.names):
            try:
                check(scenario)
            except Exception as error:
                error.add_note(f"fields: {fields}")
                raise
