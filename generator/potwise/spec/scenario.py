"""One scenario of a file: what it is called, what it asks, and the fields of its spots."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from potwise.engine.errors import InputError
from potwise.spec import limits
from potwise.spec.fields import DEFAULT_UNIT, Fields, unit_doubts
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Node, Text, as_entries, as_items, as_text, as_words, written
from potwise.spec.numbers import parse_unit
from potwise.spec.problems import LineError, Problems
from potwise.spec.readers import Between, Chance, OneOf, YesOrNo
from potwise.spec.words import key, quoted, suggest, word

OUTPUTS = ("anki", "sheet", "pocket", "worksheet", "quiz")
DEFAULT_VARIANTS = 40

SHARED_KEYS = {
    "title": "A heading for the cards and the table.",
    "topic": "The subdeck, the sheet's section and the quiz's topic.",
    "notes": "Your own words, shown on the back of each card.",
    "source": "Where the spot or range comes from.",
    "tags": "Anki tags.",
    "ask": "The values that get a card, and 'rule' for a card on the rule itself.",
    "outputs": f"Where the scenario appears: {', '.join(OUTPUTS)}. The default is everywhere.",
    "essential": "Whether its table goes on the sheet's first page and the pocket cards.",
    "unit": "The unit of its amounts, if not the deck's.",
    "variants": f"How many sets of numbers a drill holds. The default is {DEFAULT_VARIANTS}.",
}
"""Keys that any scenario takes, and that `defaults` may set."""
OWN_KEYS = {
    "id": "The scenario's permanent name. Its notes are known by it.",
    "kind": "The kind of question.",
    "was": "Earlier ids, oldest first, so that a renamed scenario keeps its notes.",
    "each": "A list of values for each field: one spot for every combination.",
    "drill": "Choices, a span or a deal for each field: one note with new numbers at each review.",
}


@dataclass(frozen=True)
class EachValue:
    """One value in an `each` list."""

    line: int
    value: Any
    spelling: str


@dataclass(frozen=True)
class Scenario:
    id: str
    kind: str
    line: int = 0
    fixed: Mapping[str, Any] = field(default_factory=dict)  # the fields beside `each` or `drill`
    lines: Mapping[str, int] = field(default_factory=dict)  # of those fields
    inherited: frozenset[str] = frozenset()  # those of them that it does not give itself
    each: Mapping[str, tuple[EachValue, ...]] = field(default_factory=dict)
    drill: Mapping[str, Node] = field(default_factory=dict)
    variants: int = DEFAULT_VARIANTS
    ask: tuple[Text, ...] | None = None
    outputs: tuple[str, ...] = OUTPUTS
    was: tuple[str, ...] = ()
    unit: str = DEFAULT_UNIT
    title: str = ""
    topic: str = ""
    notes: str = ""
    source: str = ""
    tags: tuple[str, ...] = ()
    essential: bool = False
    written: str = ""  # all of it after defaults, as it was typed

    @property
    def first_id(self) -> str:
        """The id that its notes were born with, which also seeds its drill."""
        return word(self.was[0] if self.was else self.id)

    @property
    def spot_count(self) -> int:
        return self.variants if self.drill else math.prod(map(len, self.each.values()))

    def line_of(self, name: str, each: Mapping[str, EachValue] | None = None) -> int:
        """Where a field was given, or else where the scenario starts."""
        return each[name].line if each and name in each else self.lines.get(name, self.line)

    def combinations(self) -> Iterator[dict[str, EachValue]]:
        """Every choice of one value for each field of `each`; one empty choice without it."""
        for options in product(*self.each.values()):
            yield dict(zip(self.each, options, strict=True))


@dataclass(frozen=True)
class ScenarioReader:
    """Reads the scenarios of one file, and reports their mistakes to `problems`."""

    kinds: Mapping[str, type[Fields]]
    names: Names
    problems: Problems
    defaults: Mapping[str, Entries] = field(default_factory=dict)
    unit: str | None = None  # the deck's, if it states one

    def kind(self, node: Node) -> str:
        if (kind := word(as_text(node))) not in self.kinds:
            raise LineError(node.line, f"unknown kind {quoted(kind)}", suggest(kind, self.kinds))
        return kind

    def read(self, entries: Entries) -> Scenario | None:
        """The scenario, or None if its spots cannot be made."""
        if not entries.get("id"):
            self.problems.error(entries.line, "id", "the scenario has no id", "Add 'id: a-name'.")
        if "kind" not in entries:
            raise InputError("the scenario has no kind", suggest("", self.kinds), field="kind")
        with self.problems.at(entries.line, "kind"):
            return self._read_as(self.kind(entries["kind"]), entries)
        return None

    def _read_as(self, kind: str, entries: Entries) -> Scenario | None:
        fields = self.kinds[kind]
        entries.report_unknown([*fields.readers(), *OWN_KEYS, *SHARED_KEYS], self.problems)
        mistakes = len(self.problems.errors)
        each, drill = (self._varied(section, entries, fields) for section in ("each", "drill"))
        if each and drill:
            self.problems.error(
                entries.typed["drill"].line,
                "drill",
                "'each' and 'drill' are both given",
                "Keep one.",
            )
        if "variants" in entries and "drill" not in entries:
            self.problems.error(
                entries["variants"].line, "variants", "only a drill has variants", "Add 'drill'."
            )
        own = {*entries, *each, *drill}
        inherited = {
            name: node
            for name, node in self.defaults.get(kind, {}).items()
            if name not in own and not fields.rivals(name, own)
        }
        merged = inherited | entries
        given = {name: node for name, node in merged.items() if name in fields.readers()}
        options = {name: self._options(name, node, fields) for name, node in each.items()}
        given = fields.implied_by(self.names) | given
        fixed = fields.parse(given, self.names)
        usable = len(self.problems.errors) == mistakes and len(fixed) == len(given)
        settings: dict[str, Any] = {"id": "", **self.settings(merged)}
        if (unit := settings.get("unit", self.unit)) is not None:
            settings["unit"] = unit
            for name, doubt in unit_doubts(fixed, unit):
                self.problems.warn(entries.line, name, doubt)
        lines = {name: node.line for name, node in given.items()}
        scenario = Scenario(
            kind=kind,
            line=entries.line,
            fixed=fixed,
            lines=lines,
            inherited=frozenset(given.keys() - own),
            each=options,
            drill=drill,
            written=repr({name: written(node) for name, node in (given | merged).items()}),
            **settings,
        )
        if len(fixed) < len(given) and scenario.ask != ("rule",):  # so that one run tells all
            for error in fields.incomplete({*given, *each, *drill}):
                self.problems.add(error, scenario.line_of(error.field))
        return scenario if usable else None

    def settings(self, entries: Mapping[str, Node]) -> dict[str, Any]:
        """The keys that every kind shares, as `Scenario` takes them."""
        settings = {}
        for name, node in entries.items():
            if name in SHARED_KEYS or name in ("id", "was"):
                with self.problems.at(node.line, name):
                    settings[name] = self._setting(name, node)
        return settings

    def _setting(self, name: str, node: Node) -> object:
        match name:
            case "ask":
                return tuple(dict.fromkeys(Text(key(ask), ask.line) for ask in as_words(node)))
            case "outputs":
                return read_outputs(node)
            case "tags":
                return tuple(map(str, as_words(node)))
            case "was":
                return tuple(as_text(item).strip() for item in as_items(node))
            case "unit":
                return parse_unit(as_text(node))
            case "variants":
                return int(Between(1, limits.VARIANTS, whole=True).parse(node, self.names, name))
            case "essential":
                return YesOrNo().parse(node, self.names, name)
            case "notes":
                return as_text(node).strip()
            case _:
                return " ".join(as_text(node).split())

    def _varied(self, section: str, entries: Entries, fields: type[Fields]) -> dict[str, Node]:
        """The fields under `each` or `drill`."""
        if section not in entries:
            return {}
        with self.problems.at(entries[section].line, section):
            varied = as_entries(entries[section])
            if not varied:
                raise InputError(f"'{section}' names no field", "Indent its fields below it.")
            varied.report_unknown(fields.readers(), self.problems)
            for name in varied.keys() & entries.keys():
                self.problems.error(
                    varied.typed[name].line,
                    name,
                    f"the field is given both under '{section}' and beside it",
                    "Keep one.",
                )
            return {name: node for name, node in varied.items() if name in fields.readers()}
        return {}

    def _options(self, name: str, node: Node, fields: type[Fields]) -> tuple[EachValue, ...]:
        reader = fields.readers()[name]
        options: dict[str, EachValue] = {}
        with self.problems.at(node.line, name):
            items = reader.choices(node)
            if isinstance(reader, Chance) and "1" in items and any(map(_is_bare_percent, items)):
                self.problems.warn(
                    node.line, name, "'1' is read as 100%. For one percent, write 1%"
                )
            for item in items:
                with self.problems.at(item.line, name):
                    value = reader.parse(item, self.names, name)
                    if (spelling := reader.spell(value)) in options:
                        twice = quoted(item if isinstance(item, Text) else spelling)
                        raise InputError(f"the list has {twice} twice", "Remove one of them.")
                    options[spelling] = EachValue(item.line, value, spelling)
        return tuple(options.values())


def _is_bare_percent(node: Node) -> bool:
    return isinstance(node, Text) and node.isdecimal() and node not in ("0", "1")


def read_outputs(node: Node) -> tuple[str, ...]:
    names = (name for item in as_words(node) for name in item.split())
    chosen = {OneOf(*OUTPUTS).choose(name, "output") for name in names}
    return tuple(output for output in OUTPUTS if output in chosen)
