"""Scenario files of anki-poker-master, turned into the tree of one of ours with their lines kept.

Such a file is a list of charts. One entry marked `DEFAULT` gives the others what they leave out.
"""

import html
import re
from collections.abc import Mapping
from typing import TypeGuard

from potwise.engine.cards import RANKS
from potwise.spec.nodes import Entries, Items, Node, Text, as_entries, as_text, to_node
from potwise.spec.problems import LineError, Problems
from potwise.spec.words import YES_OR_NO, printable, quoted, word

DECK = "Preflop ranges"
"""Not the file's name, so that renaming the file keeps its notes."""

_NAMING = {"game": "game", "position": "seat", "scenario": "situation"}
_KEYS = (*_NAMING, "ranges", "range_colors", "notes", "source", "default")
_ANY_KICKER = re.compile(
    rf"(?<![^\s,;])(?:([{RANKS}])X|X([{RANKS}]))([so]?)([+-]?)(?![^\s,;])", re.IGNORECASE
)
_ANY_TWO = re.compile(r"(?<![^\s,;])XX(?![^\s,;])", re.IGNORECASE)
_LINK = re.compile(
    r"""<a\s[^<>]{0,200}?href=["']([^"'<>]*)["'][^<>]*>([^<>]*)</a>""", re.IGNORECASE
)
_BREAK = re.compile(r"(?:<br ?/?>|</(?:p|div|li)>)\s*", re.IGNORECASE)
_STYLING = re.compile(r"</?(?:b|i|u|em|strong|small|span|p|div|ul|ol|li)>", re.IGNORECASE)


def fits(tree: Node) -> TypeGuard[Items]:
    """Whether a file is a list of charts, and not a list of our scenarios that lacks its deck."""
    entries = (
        [item for item in tree if isinstance(item, Entries)] if isinstance(tree, Items) else []
    )
    telling = {*_NAMING, "ranges", "default"}
    return any(telling & item.keys() and "kind" not in item for item in entries)


def translate(items: Items, problems: Problems) -> Entries:
    defaults, charts = _split(items, problems)
    scenarios: dict[str, Entries] = {}
    for chart in charts:
        with problems.at(chart.line):
            scenario = _scenario(chart, defaults)
            first = scenarios.setdefault(as_text(scenario["id"]), scenario)
            if first is not scenario:
                raise LineError(
                    chart.line,
                    f"the chart on line {first.line} has the same game, position and scenario",
                    "Change one of the three: together they name a chart's notes.",
                )
    if not scenarios:
        problems.check()
    _offer_seats(list(scenarios.values()))
    top = {"deck": defaults.get("deck", DECK), "scenarios": list(scenarios.values())}
    return as_entries(to_node(top, items.line))


def _split(items: Items, problems: Problems) -> tuple[Entries, list[Entries]]:
    """The `DEFAULT` entry, and the others."""
    defaults, charts = Entries(), []
    for item in items:
        with problems.at(item.line):
            entries = as_entries(item)
            flag = as_text(entries.get("default", Text("no")))
            if word(flag) not in YES_OR_NO:
                cause = f"{quoted(flag)} is not true or false"
                raise LineError(flag.line, cause, "Write 'DEFAULT: true'.", field="DEFAULT")
            is_default = YES_OR_NO[word(flag)]
            entries.report_unknown([*_KEYS, "deck"] if is_default else _KEYS, problems)
            if not is_default:
                charts.append(entries)
            elif defaults:
                cause = f"this is the second such entry (first on line {defaults.line})"
                raise LineError(flag.line, cause, "Merge the two.", field="DEFAULT")
            else:
                defaults = entries
    return defaults, charts


def _scenario(chart: Entries, defaults: Mapping[str, Node]) -> Entries:
    given = {**defaults, **chart}
    for name in (*_NAMING, "ranges"):
        if name not in given:
            suggestion = f"Add '{name}' here or to the DEFAULT entry."
            raise LineError(chart.line, "this field is missing", suggestion, field=name)
    naming = {ours: as_text(given[theirs]) for theirs, ours in _NAMING.items()}
    ranges = _ranges(as_entries(given["ranges"]))
    colours = as_entries(given.get("range_colors", Entries()))
    if "range_colors" not in chart or ranges.keys() != as_entries(given["ranges"]).keys():
        colours = colours.only(ranges)
    notes, source = (_plain(as_text(given.get(name, Text("")))) for name in ("notes", "source"))
    scenario = {
        "id": "/".join(word(name).replace("/", "\\/") for name in naming.values()),
        "kind": "range-chart",
        "topic": naming["game"],
        **naming,
        "ranges": ranges,
        "colours": colours or None,
        "notes": notes,
        "source": ", ".join(filter(None, map(str.strip, source.splitlines()))),
    }
    return as_entries(to_node(scenario, chart.line))


def _ranges(ranges: Entries) -> Entries:
    """The ranges in our notation, less any that are empty."""
    ours = Entries(ranges.line)
    for action, node in ranges.pairs():
        ours.put(action, Text(_notation(node), node.line) if isinstance(node, Text) else node)
    return ours.only({name for name, node in ours.items() if node}) or ours


def _notation(text: str) -> str:
    """That tool also has X for any lower card, and there a sign moves the top card.

    >>> _notation("KXs+, 4X-, 77+")
    'K2s+ A2s+, 32 42+, 77+'
    """

    def rows(match: re.Match[str]) -> str:
        rank, sign = RANKS.index((match[1] or match[2]).upper()), match[4]
        tops = RANKS[max(1, 0 if sign == "-" else rank) : None if sign == "+" else rank + 1]
        return " ".join(f"{top}2{match[3]}{'' if top == '3' else '+'}" for top in tops) or "none"

    return _ANY_KICKER.sub(rows, _ANY_TWO.sub("random", text)).strip()


def _plain(markup: str) -> str:
    """That tool shows notes and sources as HTML. Here they are text, so the usual tags go.

    >>> _plain('<b>Book</b> &amp; <a href="https://example.com">site</a><br>p. 3 < 4')
    'Book & site (https://example.com)\\np. 3 < 4'
    """
    text = _LINK.sub(
        lambda link: link[1] if link[1] == link[2] else f"{link[2]} ({link[1]})", markup
    )
    return printable(html.unescape(_STYLING.sub("", _BREAK.sub("\n", text)))).strip()


def _offer_seats(scenarios: list[Entries]) -> None:
    """Let a quiz offer the other seats of a game and situation, unless their ranges are equal."""
    groups: dict[tuple[str, ...], list[Entries]] = {}
    for scenario in scenarios:
        names = tuple(word(as_text(scenario[name])) for name in ("game", "situation"))
        groups.setdefault(names, []).append(scenario)
    for group in groups.values():
        for scenario in group:
            seats = [
                other["seat"]
                for other in group
                if other is scenario or other["ranges"] != scenario["ranges"]
            ]
            if len(seats) > 1:
                scenario.put(Text("seats", scenario.line), Items(seats, scenario.line))
