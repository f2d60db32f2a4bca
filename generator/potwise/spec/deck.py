"""A whole scenario file."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice
from pathlib import Path

from potwise.engine.errors import InputError
from potwise.spec import limits, poker_master
from potwise.spec.fields import Fields
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Items, Node, Text, as_entries, as_items, as_text
from potwise.spec.numbers import parse_unit
from potwise.spec.problems import LineError, Problems, SpecError
from potwise.spec.scenario import SHARED_KEYS, Scenario, ScenarioReader
from potwise.spec.source import read_source
from potwise.spec.words import file_stem, quoted, slug, word
from potwise.spec.yaml_reader import read_yaml

VERSION = 1
KEYS = {
    "deck": "The deck's name in Anki and on the charts.",
    "id": "The deck's permanent identity, and the stem of its files. By default, its name.",
    "parent": "The Anki deck that this one lies under, such as Games or Games::Cards.",
    "version": f"The version of the file format: {VERSION}.",
    "unit": "The unit of amounts: $, €, £, ¥, bb or chips.",
    "defaults": "For each kind, fields that its scenarios get unless they give their own.",
    "scenarios": "The scenarios, in teaching order.",
}
_KIND_KEY = re.compile(r"\bkind\W?:", re.IGNORECASE)
_ANCHOR_PREFIX = "x_"  # top-level keys that start `x-` only hold anchors


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    scenarios: tuple[Scenario, ...]
    names: Names
    parent: tuple[str, ...] = ()
    digest: str = ""  # of the file's whole text

    @property
    def stem(self) -> str:
        """What the deck's files are named after."""
        return file_stem(self.id)


def read_deck(path: Path, kinds: Mapping[str, type[Fields]], problems: Problems) -> Deck:
    """Read a file. Mistakes go to `problems`; one that stops the reading raises `SpecError`."""
    with problems.at(0):
        text = read_source(path, problems)
        if excess := next(islice(_KIND_KEY.finditer(text), limits.SPOTS, None), None):
            raise _too_many_spots(text.count("\n", 0, excess.start()) + 1)  # plain without parsing
        deck = _read(read_yaml(text, problems), kinds, problems)
        return replace(deck, digest=sha256(ascii(text).encode()).hexdigest())
    raise SpecError(problems.errors)


def read_names(path: Path, problems: Problems) -> Names:
    """A file's ranges and profiles. Its scenarios are not read, and it need not have any."""
    with problems.at(0):
        tree = read_yaml(read_source(path, problems), problems)
        top = Entries() if isinstance(tree, Items) else as_entries(tree)
        _check_top_keys(top, problems)
        names = Names(problems, top)
    problems.check()
    return names


def _check_top_keys(top: Entries, problems: Problems) -> None:
    """Report the keys that have no place at the top of a file."""
    holders = [name for name in top if name.startswith(_ANCHOR_PREFIX)]
    top.report_unknown([*KEYS, *Names.SECTIONS, *holders], problems)


def _read(tree: Node, kinds: Mapping[str, type[Fields]], problems: Problems) -> Deck:
    top = poker_master.translate(tree, problems) if poker_master.fits(tree) else as_entries(tree)
    _check_top_keys(top, problems)
    name, identity = _name_and_identity(top, problems)
    with problems.at(top.get("version", top).line, "version"):
        _check_version(as_text(top.get("version", Text(str(VERSION)))))
    unit = None
    if "unit" in top:
        with problems.at(top["unit"].line, "unit"):
            unit = parse_unit(as_text(top["unit"]))
    reader = ScenarioReader(kinds, Names(problems, top), problems, unit=unit)
    reader = replace(reader, defaults=_defaults(top.get("defaults", Entries()), reader))
    items = as_items(top.get("scenarios", Items(line=top.line)))
    if not items:
        problems.error(items.line, "scenarios", "there are no scenarios", "Add one to 'scenarios'.")
    _check_spots(items)
    _check_ids(items, problems)
    return Deck(identity, name, _scenarios(items, reader), reader.names, _parent(top, problems))


def _parent(top: Entries, problems: Problems) -> tuple[str, ...]:
    with problems.at(top.get("parent", top).line, "parent"):
        path = "::".join(map(as_text, as_items(top.get("parent", Text("")))))
        return tuple(filter(None, (" ".join(level.split()) for level in path.split("::"))))
    return ()


def _name_and_identity(top: Entries, problems: Problems) -> tuple[str, str]:
    with problems.at(top.get("deck", top).line, "deck"):
        name = " ".join(as_text(top.get("deck", Text(""))).split())
        if not name:
            raise InputError("the deck has no name", "Add a line such as 'deck: Poker maths'.")
        given = as_text(top.get("id") or Text(name))
        return name, slug(given) or "-".join(f"{ord(sign):x}" for sign in given)
    return "", ""


def _check_version(version: str) -> None:
    if version.removesuffix(".0") != str(VERSION):
        raise InputError(
            f"this Potwise reads version {VERSION}, not {quoted(version)}",
            "Upgrade Potwise, or correct the number.",
        )


def _defaults(node: Node, reader: ScenarioReader) -> dict[str, Entries]:
    defaults = {}
    with reader.problems.at(node.line, "defaults"):
        for typed, given in as_entries(node).pairs():
            with reader.problems.at(typed.line, "defaults"):
                kind, entries = reader.kind(typed), as_entries(given)
                fields = reader.kinds[kind]
                entries.report_unknown([*fields.readers(), *SHARED_KEYS], reader.problems)
                fields.parse(entries, reader.names)
                reader.settings(entries)
                defaults[kind] = entries
    return defaults


def _check_spots(items: Items) -> None:
    """Count the spots from the lengths of the lists, before any value in them is read."""
    spots = 0
    for entries in (item for item in items if isinstance(item, Entries)):
        each = entries.get("each")
        lists = each.values() if isinstance(each, Entries) else ()
        spots += math.prod(len(values) for values in lists if isinstance(values, Items))
        if spots > limits.SPOTS:
            raise _too_many_spots(entries.line)


def _check_ids(items: Items, problems: Problems) -> None:
    """Every id, present or past, belongs to one scenario."""
    first_lines: dict[str, int] = {}
    for entries in items:
        for field in ("id", "was"):
            node = entries.get(field) if isinstance(entries, Entries) else None
            for name in node if isinstance(node, Items) else [node]:
                if not (isinstance(name, Text) and name):
                    continue
                if (first := first_lines.get(word(name))) is not None:
                    problems.error(
                        name.line,
                        field,
                        f"the id {quoted(name)} is repeated (first on line {first})",
                        "Give each scenario its own id.",
                    )
                first_lines.setdefault(word(name), name.line)


def _scenarios(items: Items, reader: ScenarioReader) -> tuple[Scenario, ...]:
    scenarios = []
    spots = 0
    for item in items:
        with reader.problems.at(item.line, "scenarios"):
            if scenario := reader.read(as_entries(item)):
                scenarios.append(scenario)
                spots += scenario.spot_count
        if spots > limits.SPOTS:  # with the variants of drills, which `_check_spots` cannot know
            raise _too_many_spots(item.line)
    return tuple(scenarios)


def _too_many_spots(line: int) -> LineError:
    return LineError(
        line,
        f"this takes the file over the limit of {limits.SPOTS:,} spots",
        "Shorten the lists under 'each', or split the file into decks.",
    )
