"""Changing one value in a YAML text. Every other character stays as it was typed."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

import yaml

from potwise.engine.errors import InputError
from potwise.spec.nodes import Entries, Node, Text
from potwise.spec.problems import Problems
from potwise.spec.source import tidy
from potwise.spec.words import key, quoted
from potwise.spec.yaml_reader import read_yaml

_PLAIN = re.compile(r"\w([\w%/.+ -]*[\w%+])?")


def amended(text: str, path: Sequence[str], value: str) -> str:
    """`text` with `value` under the keys of `path`, which are added where they are missing.

    >>> amended("tom: {size: 1/2}  # a guess", ["tom", "bluffs"], "5%")
    'tom: {size: 1/2, bluffs: 5%}  # a guess'
    """
    wanted = _with(_tree(text), path, value)
    with suppress(yaml.YAMLError, InputError):
        top = yaml.compose(text, yaml.BaseLoader)
        if isinstance(top, yaml.MappingNode):
            changed = _set(text, top, path, value)
            if _tree(changed) == wanted:  # not so where an anchor shares the value
                return changed
    raise InputError(
        f"{quoted(': '.join(path))} is written so that it cannot be changed alone",
        "Nothing was saved. Change it in the file's text.",
    )


def _tree(text: str) -> Node:
    return read_yaml(tidy(text), Problems())


def _with(node: Node | None, path: Sequence[str], value: str) -> Node:
    if not path:
        return Text(value)
    entries = node.only(node) if isinstance(node, Entries) else Entries()
    entries.put(Text(path[0]), _with(entries.get(key(path[0])), path[1:], value))
    return entries


def _set(text: str, mapping: yaml.MappingNode, path: Sequence[str], value: str) -> str:
    for name, node in mapping.value:
        if key(str(name.value)) == key(path[0]):
            if path[1:] and isinstance(node, yaml.MappingNode):
                return _set(text, node, path[1:], value)
            if node.value == "" and not (node.style or mapping.flow_style) and path[1:]:
                indent = name.start_mark.column + 2
                return _below(text, name.end_mark.index, _block(path[1:], value, indent))
            start, gap = node.start_mark.index, " " * (node.value == "" and not node.style)
            return text[:start] + gap + _flow(path[1:], value) + text[_end(text, node) :]
    if mapping.flow_style:
        at = _end(text, mapping.value[-1][1]) if mapping.value else mapping.end_mark.index - 1
        return text[:at] + ", " * bool(mapping.value) + _flow(path, value)[1:-1] + text[at:]
    last_name, _ = mapping.value[-1]
    lines = _block(path, value, last_name.start_mark.column)
    if key(str(last_name.value)) == "scenarios" and len(mapping.value) > 1:  # they stay last
        return _below(text, _end(text, mapping.value[-2][1]), f"\n{lines}")
    return _below(text, _end(text, mapping), lines)


def _end(text: str, node: yaml.Node) -> int:
    """Where a value's last word ends. A block's own end lies past the comments that follow it."""
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        return max(_end(text, part) for part in node.value[-1])
    if isinstance(node, yaml.SequenceNode) and not node.flow_style:
        return _end(text, node.value[-1])
    return len(text[: node.end_mark.index].rstrip())


def _below(text: str, index: int, lines: str) -> str:
    rest_of_line, _, later = text[index:].partition("\n")
    return f"{text[:index]}{rest_of_line}\n{lines}\n{later}"


def _block(path: Sequence[str], value: str, indent: int) -> str:
    names = (f"{' ' * (indent + 2 * depth)}{_scalar(name)}:" for depth, name in enumerate(path))
    return "\n".join(names) + f" {_scalar(value)}"


def _flow(path: Sequence[str], value: str) -> str:
    return f"{{{_scalar(path[0])}: {_flow(path[1:], value)}}}" if path else _scalar(value)


def _scalar(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)
