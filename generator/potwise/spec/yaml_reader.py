"""YAML text to nodes. It reads the parser's events, so limits apply before anything expands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from potwise.spec import limits
from potwise.spec.nodes import Entries, Items, Node, Text, as_entries, as_text
from potwise.spec.problems import LineError, Problems
from potwise.spec.words import key, printable, quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "seq", "map", "merge")
}
_NULLS = {"~", "null", "Null", "NULL"}
_BRACKET_WEIGHT = re.compile(r"\[ ?/?[\d.]+%? ?\] ?[\w♠♥♦♣]|\[/[\d.]+%?\]")
_TIGHT_COMMENT = re.compile(r"(?<=\S) +#[^\s#].*")
_FIGURES = re.compile(r"[\d\W]+")
_LOOKS_GROUPED = re.compile(r"(?:\d+,0\d\d|\D*\d,\d{3}|[$€£]\d+,\d+|0,\d+)(?:\D.*)?")


def read_yaml(text: str, problems: Problems) -> Node:
    """The one document in `text`. Repeated keys go to `problems`; worse mistakes are raised."""
    if sum(map(text.count, (",", ": ", "\n"))) > limits.VALUES:  # plain without parsing
        raise _too_big(1)
    try:
        return _NodeReader(text, problems).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.split("\n")) from None


def read_shipped(name: str) -> tuple[Entries, Problems]:
    """A file of profiles that lies beside this one, and the place for its mistakes."""
    path = Path(__file__).with_name(name)
    problems = Problems(str(path))
    return as_entries(read_yaml(path.read_text(encoding="utf-8"), problems)), problems


@dataclass(frozen=True)
class _Anchored:
    """A node, and what each alias of it adds to the file."""

    node: Node
    values: int
    characters: int
    depth: int

    @classmethod
    def of(cls, node: Node, measured: dict[int, "_Anchored"]) -> "_Anchored":
        """`measured` remembers nodes by identity, so that no alias is walked a second time."""
        if id(node) in measured:
            return measured[id(node)]
        if isinstance(node, Text):
            return cls(node, 1, len(node), 0)
        children = node if isinstance(node, Items) else [*node.typed.values(), *node.values()]
        parts = [cls.of(child, measured) for child in children]
        values, characters = sum(p.values for p in parts), sum(p.characters for p in parts)
        depth = max((p.depth for p in parts), default=0)
        return measured.setdefault(id(node), cls(node, 1 + values, characters, 1 + depth))


@dataclass
class _Children:
    nodes: list[Node] = field(default_factory=list)
    touching: set[int] = field(default_factory=set)  # nodes with digit, comma, digit before them
    spaced: bool = False  # whether any comma has a space after it


class _NodeReader:
    def __init__(self, text: str, problems: Problems) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self.lines = text.split("\n") if _TIGHT_COMMENT.search(text) else []
        self.problems = problems
        self.anchors: dict[str, _Anchored] = {}
        self.measured: dict[int, _Anchored] = {}
        self.values = self.characters = 0

    def document(self) -> Node:
        roots = (self.node(event, 1) for event in self.events if isinstance(event, yaml.NodeEvent))
        found = [root for root in roots if root != ""]
        if not found:
            raise LineError(1, "the file is empty", "Run 'potwise init' for a file to start from.")
        if len(found) > 1:
            raise LineError(found[1].line, "a second document starts here", "Remove the '---'.")
        return found[0]

    def node(self, event: yaml.Event, depth: int) -> Node:
        line = _line(event)
        assert isinstance(event, yaml.NodeEvent)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line, depth)
        if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
            raise LineError(
                line, f"YAML reads {quoted(tag)} as a tag", "Remove the '!', or use quotes."
            )
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.count(1, len(event.value), depth, line)
            is_null = not event.style and event.value in _NULLS
            node = Text("" if is_null else printable(event.value), line)
            if self.lines and not event.style:
                self.doubt_comment(event)
        else:
            self.count(1, 0, depth, line)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            children = self.children(depth + 1)
            if is_list:
                node = self.items(children, line)
            else:
                node = _braced(event, children) or self.entries(children, line)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored.of(node, self.measured)
        return node

    def doubt_comment(self, event: yaml.ScalarEvent) -> None:
        """YAML ends `Game #2` at the space, which its writer seldom means."""
        end = event.end_mark
        assert end is not None
        cut = _TIGHT_COMMENT.match(self.lines[min(end.line, len(self.lines) - 1)], end.column)
        if cut and not _FIGURES.fullmatch(event.value):
            whole = f"{event.value}{cut[0]}".strip()
            self.problems.warn(
                end.line + 1,
                "",
                f'{quoted(cut[0].strip())} is read as a comment. To keep it, write "{whole}" '
                "with the quotes; for a comment, put a space after the #",
            )

    def alias(self, name: str, line: int, depth: int) -> Node:
        if name not in self.anchors:
            raise LineError(
                line,
                f"the alias {quoted('*' + name)} has no finished anchor above it",
                "Define the anchor first; an alias cannot stand inside its own anchor.",
            )
        anchored = self.anchors[name]
        self.count(anchored.values, anchored.characters, depth + anchored.depth, line)
        return anchored.node

    def count(self, values: int, characters: int, depth: int, line: int) -> None:
        self.values += values
        self.characters += characters
        if depth > limits.NESTING:
            raise _too_deep(line)
        if self.values > limits.VALUES or self.characters > limits.CHARACTERS:
            raise _too_big(line)

    def children(self, depth: int) -> _Children:
        children = _Children()
        end, after_digit = None, False
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            assert event.start_mark is not None
            assert event.end_mark is not None
            bare = event.value if isinstance(event, yaml.ScalarEvent) and not event.style else ""
            if end is not None and event.start_mark.index > end + 1:
                children.spaced = True
            elif after_digit and bare[:1].isdigit():
                children.touching.add(len(children.nodes))
            end, after_digit = event.end_mark.index, bare[-1:].isdigit()
            children.nodes.append(self.node(event, depth))
        return children

    def items(self, children: _Children, line: int) -> Items:
        """A list. YAML splits `[1,500]` in two, which the writer may not have meant."""
        nodes = children.nodes
        for place in sorted(children.touching):
            pair = f"{nodes[place - 1]},{nodes[place]}"
            if children.spaced or _LOOKS_GROUPED.fullmatch(pair):
                self.problems.error(
                    nodes[place].line,
                    "",
                    f"the comma in {quoted(pair)} could be part of a number or could end an item",
                    "Put a space after it for two items, or put one number in quotes.",
                )
                return Items(nodes[:1], line)  # the pieces would only give false mistakes
        return Items(nodes, line)

    def entries(self, children: _Children, line: int) -> Entries:
        nodes = children.nodes
        entries = Entries(line)
        merged: list[Node] = []
        for place in range(0, len(nodes), 2):
            name, value = as_text(nodes[place]), nodes[place + 1]
            if place in children.touching and value == "" and entries:  # {pot: 1,500}
                last = next(reversed(entries))
                entries[last] = Text(f"{entries[last]},{name}", name.line)
            elif name == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif first := entries.typed.get(key(name)):
                self.problems.error(
                    name.line,
                    "",
                    f"the key {quoted(name)} is repeated (first on line {first.line})",
                    "Remove one of them.",
                )
            else:
                entries.put(name, value)
        for source in merged:
            if not isinstance(source, Entries):
                raise LineError(source.line, "'<<' can only merge a mapping", "Use '<<: *anchor'.")
            for spelt, typed in source.typed.items():
                if spelt not in entries:
                    entries.put(typed, source[spelt])
        return entries


def _braced(event: yaml.Event, children: _Children) -> Text | None:
    """`{TT+, AQs+}` has no values: it is text, such as a range, and no mapping."""
    words, values = children.nodes[::2], children.nodes[1::2]
    if getattr(event, "flow_style", False) and words and all(value == "" for value in values):
        return Text(f"{{{', '.join(map(as_text, words))}}}", _line(event))
    return None


def _too_big(line: int) -> LineError:
    return LineError(
        line,
        f"with any aliases expanded the file is over the limit of {limits.VALUES:,} values "
        f"or {limits.CHARACTERS:,} characters",
        "Use fewer aliases, or split the file into decks.",
    )


def _too_deep(line: int) -> LineError:
    cause = f"nesting is over the limit of {limits.NESTING} levels"
    return LineError(line, cause, "Check the brackets.")


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> LineError:
    """The parser's complaint in the words of the mistake that most often causes it."""
    unfinished = any(what in (error.context or "") for what in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unfinished else error.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    text = lines[number - 1]
    if "nesting depth" in (error.problem or ""):
        return _too_deep(number)
    if _BRACKET_WEIGHT.search(text):
        return LineError(
            number,
            "YAML reads a range that starts with '[' as a list",
            'Put the range in quotes: "[50]AKs[/50]".',
        )
    if "\t" in text:
        return LineError(number, "the line holds a tab", "Use spaces.")
    if "mapping values" in (error.problem or ""):
        return LineError(
            number,
            "YAML did not expect ': ' here",
            "Check the indent, and put quotes round a value that holds a colon.",
        )
    return LineError(
        number,
        f"this is not valid YAML ({' '.join(filter(None, (error.problem, error.context)))})",
        "Check the indent, the space after each colon, and that quotes and brackets are closed.",
    )
