"""No field goes unused in silence: it changes what a spot gives, or gets a message.

Each kind's spots in the course and the manual are tried with two values of each of its fields.
"""

import re
from functools import cache
from pathlib import Path

import pytest

from potwise import InputError
from potwise.course.panels import panels_of
from potwise.course.syllabus import solve_one
from potwise.kinds import KINDS
from potwise.spec import readers
from potwise.spec.deck import read_names
from potwise.spec.nodes import written
from potwise.spec.problems import Problems
from potwise.spec.yaml_reader import read_yaml
from tests.support.spots import askable

ROOT = Path(__file__).parents[2]
BY_READER = {
    readers.Chips: ("9", "14"),
    readers.Chance: ("20%", "45%"),
    readers.Ratio: ("2:1", "4:1"),
    readers.YesOrNo: ("yes", "no"),
    readers.OneRange: ("QQ+, AK", "55-TT, 98s"),
    readers.PlayersReader: ("QQ+, AK", "55-TT, 98s"),
    readers.KnownCards: ("Qc 8h 5d", "Ac 6h 6d"),
    readers.Prose: ("one", "two"),
}
BY_NAME = {
    "hero": ("AcAh", "6c5c"),
    "dead": ("Ac", "9d Th"),
    "stack": ("12", "300"),
    "stacks": ("60bb", "80bb"),
    "ante": ("0.1", "0.2"),
    "antes": ("0.5", "1"),
    "pot": ("30", "200"),
    "blinds": ("1/2", "2/5"),
    "payouts": ("65, 35", "50, 30, 20"),
    "other_stacks": ("10bb", "20bb, 30bb"),
    "bounties": ("5bb", "10bb"),
    "villains": ("tight", "QQ+, AK"),
    "pool": ("tight", "station"),
    "options": ("pot", "all-in"),
    "played": ("check", "call"),
    "subset": ("10", "25"),
    "raises": ("yes", "no"),
    "bets": ("1/2", "pot"),
    "colours": ({"raise": "blue"}, {"raise": "green"}),
    "seats": ("UTG, BTN", "CO, BTN"),
    **dict.fromkeys(("preflop", "flop", "turn", "river", "line"), ("BB bets 5", "BB bets 9")),
}
FEW = {"hand": 2, "river": 1, "postflop": 1, "push-fold": 2}  # the kinds that are slow to solve


@cache
def examples():
    """By kind, one spot for each set of fields that is shown."""
    blocks = (
        block
        for page in sorted(ROOT.glob("docs/kinds/*.md"))
        for block in re.findall(r"```yaml\n(- .*?)```", page.read_text("utf-8"), re.DOTALL)
    )
    course = written(read_yaml((ROOT / "scenarios.yaml").read_text("utf-8"), Problems()))
    shown = [one for block in blocks for one in written(read_yaml(block, Problems()))]
    found = {}
    for one in (*shown, *course["scenarios"]):
        each = {k: v[0] if isinstance(v, list) else v for k, v in one.get("each", {}).items()}
        known = KINDS[one["kind"]].readers()
        fields = {name: value for name, value in (one | each).items() if name in known}
        if fields and "drill" not in one and not KINDS[one["kind"]].incomplete(fields):
            found.setdefault(one["kind"], {}).setdefault(frozenset(fields), fields)
    return found


def two_values(name, reader):
    if name in BY_NAME:
        return BY_NAME[name]
    if isinstance(reader, readers.OneOf):
        return tuple(reader.words.values())[:2]
    if isinstance(reader, readers.Between):
        return reader.low, min(reader.high, reader.low + 6)
    known = [BY_READER[base] for base in type(reader).__mro__ if base in BY_READER]
    assert known, f"add two values of '{name}' to BY_NAME"
    return known[0]


def solved(kind, fields, names):
    """None if there is an error or a warning."""
    try:
        scenario, warnings = solve_one(kind, fields, names)
    except InputError:
        return None
    return None if warnings else scenario


def values(scenario):
    return scenario.cases[0].spot.values_json()


def cards_and_tables(scenario):
    spot = scenario.cases[0].spot
    return repr([*map(spot.questions, askable(spot)), panels_of(scenario)])


def is_silent(kind, fields, name, names):
    """Whether the spot is the same with either value of the field, and with none."""
    first, second = ({name: value} for value in two_values(name, KINDS[kind].readers()[name]))
    spots = []
    for added in (first, second, {}):
        spots.append(solved(kind, fields | added, names))
        if spots[-1] is None or values(spots[-1]) != values(spots[0]):
            return False
    return len(set(map(cards_and_tables, spots))) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_a_field_that_is_added_changes_something_or_gets_a_message(kind):
    names = read_names(ROOT / "scenarios.yaml", Problems())
    shown = list(examples()[kind].values())[: FEW.get(kind)]
    silent = [
        f"{name} beside {', '.join(fields)}"
        for fields in shown
        for name in KINDS[kind].readers().keys() - fields.keys()
        if is_silent(kind, fields, name, names)
    ]
    assert sorted(silent) == []
