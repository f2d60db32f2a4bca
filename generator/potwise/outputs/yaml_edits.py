"""Changing a scenario file's text in one place, and leaving every other character as it was.

Each change is proved: the new text must read as the old one with just that change.
"""

import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from potwise.engine.errors import InputError
from potwise.spec.nodes import Entries, Items, Node, as_entries
from potwise.spec.problems import Problems
from potwise.spec.source import tidy
from potwise.spec.words import key
from potwise.spec.yaml_reader import read_yaml

_LINE = re.compile(r"[^\n\r\x85\u2028\u2029]*(?:\r{0,2}\n|[\r\x85\u2028\u2029])|.+")
_EMPTY = re.compile(r" +(?:\[ *\]|\{ *\}|~|null)(?= *(?:#|[\r\n]|$))")
_DASH = re.compile(r" *(?=-(?: |$))")
_STEP = 2


class _Span(NamedTuple):
    """A key with its value: their lines, and the key's column."""

    start: int
    end: int
    column: int
    value: yaml.Node


def with_items(text: str, section: str, items: Sequence[Mapping[str, Any]], note: str = "") -> str:
    """`items` at the end of a list at the top level, under the comment `note`.

    >>> print(with_items("to do: &all\\n- a: 1\\n...", "to_do", [{"b": 2}]))
    to do: &all
    - a: 1
    <BLANKLINE>
    - b: 2
    ...
    """
    lines, span = _LINE.findall(text), _sections(text).get(section)
    expected = read(text)
    if span is None or (_is_in_brackets(span.value) and span.value.value):
        raise InputError(
            f"it has no '{section}:' with one '- ' a line", f"Write '{section}:' that way."
        )
    dashes = map(_DASH.match, tidy(text).split("\n")[span.start : span.end])
    indent = next((dash.end() for dash in dashes if dash), span.column + _STEP)
    added = "\n".join(map(_item, items))
    lines[span.start] = _EMPTY.sub("", lines[span.start])
    expected[section] = [*expected[section], *read(f"{section}:\n{added}")[section]]
    return _proved(_spliced(lines, span.end, span.end, f"\n{note}{added}", indent), expected)


def with_entry(text: str, section: str, name: str, value: object, note: str = "") -> str:
    """`name` set to `value` in a mapping at the top level. A new section goes under `note`."""
    lines, sections = _LINE.findall(text), _sections(text)
    expected, entry = read(text), dump({name: value})
    expected[section] = dict(expected.get(section) or {}) | read(entry)
    if (span := sections.get(section)) is None:
        last = sections.get("scenarios") or list(sections.values())[-1]
        start = _above_comments(lines, last.start)
        added = f"{note}{dump({section: {name: value}})}\n"
        return _proved(_spliced(lines, start, start, added, last.column), expected)
    if _is_in_brackets(span.value) and span.value.value:
        flow = yaml.safe_dump({name: value}, default_flow_style=True, sort_keys=False, width=1e9)
        lines[span.start] = lines[span.start].replace("{", f"{flow.rstrip()[:-1]}, ", 1)
        return _proved("".join(lines), expected)
    entries = _spans(span.value, span.end, lines)
    indent = next((each.column for each in entries.values()), span.column + _STEP)
    start, end, *_ = entries.get(key(name), (span.end, span.end))
    if start < end:
        while not lines[end - 1].strip():
            end -= 1
    lines[span.start] = _EMPTY.sub("", lines[span.start])
    return _proved(_spliced(lines, start, end, entry, indent), expected)


def read(text: str) -> dict[str, Any]:
    """What Potwise reads in the text, as plain values."""
    problems = Problems()
    top = as_entries(read_yaml(tidy(text), problems))
    problems.check()
    return {name: _plain(node) for name, node in top.items()}


def dump(value: object, in_brackets: bool | None = None) -> str:
    """By default, only the innermost lists and mappings are in brackets."""
    return yaml.safe_dump(
        value, sort_keys=False, allow_unicode=True, default_flow_style=in_brackets, width=92
    )


def _item(item: Mapping[str, Any]) -> str:
    """One key a line, for editing."""
    is_flat = not any(isinstance(value, dict | list | tuple) for value in item.values())
    return dump([dict(item)], in_brackets=False if is_flat else None)


def _plain(node: Node) -> Any:
    """Prose that ended the file gains a line end when more follows it, and that is no change."""
    if isinstance(node, Entries):
        return {name: _plain(value) for name, value in node.items()}
    return list(map(_plain, node)) if isinstance(node, Items) else node.rstrip("\n")


def _proved(text: str, expected: dict[str, Any]) -> str:
    try:
        if read(text) == expected:
            return text
        cause = "something else in it would change"
    except InputError as error:
        cause = error.cause
    raise InputError(
        f"it would not read as it does now with only this added ({cause})",
        "Write it with one key a line and no aliases of what is added to, or use another file.",
    )


def _sections(text: str) -> dict[str, _Span]:
    """The last ends where its document does, before any `...` or `---`."""
    tops = yaml.compose_all(tidy(text), yaml.BaseLoader)
    top = next((top for top in tops if isinstance(top, yaml.MappingNode)), None)
    if top is None or top.flow_style:
        raise InputError("it is not written with one key a line", "Write it that way.")
    return _spans(top, top.end_mark.line + bool(top.end_mark.column), _LINE.findall(text))


def _spans(mapping: yaml.Node, end: int, lines: list[str]) -> dict[str, _Span]:
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    ends = [*(_above_comments(lines, name.start_mark.line) for name, _ in pairs[1:]), end]
    return {
        key(str(name.value)): _Span(name.start_mark.line, last, name.start_mark.column, value)
        for (name, value), last in zip(pairs, ends, strict=False)
    }


def _above_comments(lines: list[str], line: int) -> int:
    """Comments right above a key, and no deeper than it, belong to it."""
    comment = re.compile(rf" {{0,{len(lines[line]) - len(lines[line].lstrip())}}}#")
    while line and comment.match(lines[line - 1]):
        line -= 1
    return line


def _is_in_brackets(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and bool(node.flow_style)


def _spliced(lines: list[str], start: int, end: int, added: str, indent: int) -> str:
    line_end = "\r\n" if lines[0].endswith("\r\n") else "\n"
    before = "".join(lines[:start])
    before += line_end * (before[-1:] not in "\r\n")
    added = textwrap.indent(added, " " * indent).replace("\n", line_end)
    return before + added + "".join(lines[end:])
