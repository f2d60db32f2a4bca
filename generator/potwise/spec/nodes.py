"""Values as they were typed: text, lists and mappings that know their line."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from typing import Self, TypeAlias

from potwise.spec.problems import LineError, Problems
from potwise.spec.words import key, printable, quoted, suggest


class Text(str):
    """A scalar. It is never converted on reading, so `3:1`, `010` and `22` stay as written."""

    line: int

    def __new__(cls, text: str, line: int = 0) -> Self:
        node = super().__new__(cls, text)
        node.line = line
        return node


class Items(list["Node"]):
    """A list."""

    def __init__(self, items: Iterable["Node"] = (), line: int = 0) -> None:
        super().__init__(items)
        self.line = line


class Entries(dict[str, "Node"]):
    """A mapping by `words.key`. `typed` holds each key as it was written."""

    def __init__(self, line: int = 0) -> None:
        super().__init__()
        self.line = line
        self.typed: dict[str, Text] = {}

    def put(self, name: Text, value: "Node") -> None:
        self[spelt := key(name)] = value
        self.typed[spelt] = name

    def pairs(self) -> Iterator[tuple[Text, "Node"]]:
        """Each key as it was written, with its value."""
        return ((typed, self[name]) for name, typed in self.typed.items())

    def only(self, names: Container[str]) -> "Entries":
        kept = Entries(self.line)
        for typed, value in self.pairs():
            if key(typed) in names:
                kept.put(typed, value)
        return kept

    def report_unknown(self, known: Collection[str], problems: Problems) -> None:
        for name, typed in self.typed.items():
            if name not in known:
                problems.error(typed.line, "", f"unknown key {quoted(typed)}", suggest(name, known))


Node: TypeAlias = Text | Items | Entries


def to_node(value: object, line: int = 0) -> Node:
    """A Python value as if it had been typed.

    >>> to_node({"Max Fold": 0.6, "players": ("AA", 22)})
    {'max_fold': '0.6', 'players': ['AA', '22']}
    """
    if isinstance(value, Text | Items | Entries):
        return value
    if isinstance(value, Mapping):
        entries = Entries(line)
        for name, item in value.items():
            if item is not None:
                entries.put(Text(printable(str(name)), line), to_node(item, line))
        return entries
    if isinstance(value, set | frozenset):
        return to_node(f"{{{', '.join(sorted(map(str, value)))}}}", line)
    if isinstance(value, list | tuple):
        return Items((to_node(item, line) for item in value), line)
    return Text(printable(str(value)), line)


def written(node: Node) -> object:
    """All that was typed, without its lines.

    >>> written(to_node({"Max Fold": [1, 2]}))
    {'Max Fold': ['1', '2']}
    """
    if isinstance(node, Entries):
        return {str(typed): written(value) for typed, value in node.pairs()}
    return list(map(written, node)) if isinstance(node, Items) else str(node)


def as_text(node: Node) -> Text:
    if isinstance(node, Items):
        raise LineError(node.line, "expected one value, not a list", "Put lists under 'each'.")
    if isinstance(node, Entries):
        raise LineError(
            node.line,
            "expected one value, not a mapping",
            "Put the value in quotes if it holds a colon.",
        )
    return node


def as_items(node: Node) -> Items:
    """A list, where one bare value counts as a list of one."""
    if isinstance(node, Entries):
        advice = "A span belongs under 'drill'." if "from" in node else "Start each item with '- '."
        raise LineError(node.line, "expected a list, not a mapping", advice)
    return node if isinstance(node, Items) else Items([node] if node else [], node.line)


def as_joined(node: Node, between: str = ", ") -> str:
    """One text, whether it was typed as one or as a list."""
    return between.join(map(as_text, as_items(node)))


def as_words(node: Node) -> list[Text]:
    """A list of words, written as a list or with commas."""
    return [
        Text(part.strip(), item.line)
        for item in as_items(node)
        for part in as_text(item).split(",")
        if part.strip()
    ]


def as_entries(node: Node) -> Entries:
    if isinstance(node, Entries):
        return node
    if not node:
        return Entries(node.line)
    found = quoted(node) if isinstance(node, Text) else "a list"
    raise LineError(
        node.line, f"expected a mapping, not {found}", "Write 'key: value', with the space."
    )
