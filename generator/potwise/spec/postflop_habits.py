"""The `flop`, `turn` and `river` of a profile, and the styles that ship."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from potwise.engine.errors import InputError, did_you_mean
from potwise.engine.holdings import holding_named
from potwise.engine.opponents.habits import STYLE_HOLDINGS, BySize, Habit, Holdings
from potwise.engine.opponents.postflop_style import PostflopStyle, StreetStyle
from potwise.engine.streets import Street
from potwise.spec.nodes import Entries, Node, as_entries, as_joined, as_text
from potwise.spec.numbers import parse_number, parse_probability, parse_quantity
from potwise.spec.problems import Problems
from potwise.spec.words import quoted, word
from potwise.spec.yaml_reader import read_shipped

STREETS = (Street.FLOP, Street.TURN, Street.RIVER)
STREET_KEYS = ("size", "bluffs", "bets", "leads", "folds", "calls", "raises")
LEANS_ON = 30
"""A measured share is averaged with the one that it replaces, as if that were seen this often."""

_ANY_SIZE = 0.5  # where a single share or list of holdings stands among the sizes of bet
_LARGEST_SIZE = 100
_SHARE = re.compile(r"(?i)([\d.,/ ]+%?)(?: of ([\d,]+))?(?:[ ,]+with (.+))?")
_ITEM = re.compile(r"([^,;()]*)\(([^()]*)\)|([^,;()]+)|([()])")


@dataclass(frozen=True)
class _Cell:
    """`40%`, `40% of 250`, `top pair+, draws`, or `40% with top pair+, draws`."""

    size: float
    share: float | None
    count: float | None
    holdings: Mapping[str, float] | None


def read_postflop(entries: Entries, base: PostflopStyle, problems: Problems) -> PostflopStyle:
    """A style that is `base` but for what a profile's streets say."""
    streets = []
    for street in STREETS:
        style = base.on(street)
        if (node := entries.get(str(street))) is not None:
            with problems.at(node.line, str(street)):
                style = _street(as_entries(node), style, problems)
        streets.append(style)
    return PostflopStyle(*streets)


@cache
def shipped_postflop() -> Mapping[str, PostflopStyle]:
    """By name, the default first."""
    shipped, problems = read_shipped("postflop.yaml")
    habits = (Habit(street, ()) for street in STREETS)
    unset = (StreetStyle(none.street, 0, none, none, none, none) for none in habits)
    styles, blank = dict[str, PostflopStyle](), PostflopStyle(*unset)
    for name, node in shipped.items():
        entries = as_entries(node)
        base = styles[as_text(entries["like"])] if "like" in entries else blank
        styles[word(name)] = read_postflop(entries, base, problems)
    problems.check()
    return styles


def _street(entries: Entries, style: StreetStyle, problems: Problems) -> StreetStyle:
    entries.report_unknown(STREET_KEYS, problems)
    for name in (name for name in ("size", "bluffs", "bets", "leads", "raises") if name in entries):
        with problems.at(entries[name].line, name):
            style = _changed(style, name, entries[name], problems)
    cells: list[_Cell] = []
    for name in ("calls", "folds"):
        if name in entries:
            with problems.at(entries[name].line, name):
                cells += _replies(name, entries[name], problems)
    return replace(style, continues=_habit(style.continues, cells, or_better=True))


def _changed(style: StreetStyle, name: str, node: Node, problems: Problems) -> StreetStyle:
    match name:
        case "size":
            return replace(style, size=_size(as_text(node)))
        case "bluffs":
            return replace(style, bluffs=float(parse_probability(as_text(node))))
        case "raises":
            return replace(style, raises=_habit(style.raises, _by_size(node, problems)))
        case "leads":
            return replace(style, leads=_habit(style.leads, [_cell(node, _ANY_SIZE)]))
        case _:
            return replace(style, bets=_habit(style.bets, [_cell(node, _ANY_SIZE)]))


def _replies(name: str, node: Node, problems: Problems) -> list[_Cell]:
    """`calls` names the holdings that go on, and `folds` the share that does not."""
    cells = _by_size(node, problems)
    if name == "calls" and any(cell.share is not None for cell in cells):
        raise InputError("'calls' takes holdings, not a share", "Give a share under 'folds'.")
    if name == "folds" and any(cell.holdings is not None for cell in cells):
        raise InputError("'folds' takes a share, not holdings", "Name what goes on under 'calls'.")
    return [cell if cell.share is None else replace(cell, share=1 - cell.share) for cell in cells]


def _habit(habit: Habit, cells: list[_Cell], or_better: bool = False) -> Habit:
    """New holdings replace the old at every size, and with them the old shares."""
    shares: BySize = tuple(
        (cell.size, _leaning_on(habit.share(cell.size), cell.share, cell.count))
        for cell in cells
        if cell.share is not None
    )
    if holdings := [(cell.size, cell.holdings) for cell in cells if cell.holdings is not None]:
        read = tuple((size, Holdings.of(weights, or_better)) for size, weights in holdings)
        habit = Habit(habit.street, read)
    return habit.as_often_as(shares) if shares else habit


def _leaning_on(before: float | None, share: float, count: float | None) -> float:
    if before is None or count is None:
        return share
    return (share * count + before * LEANS_ON) / (count + LEANS_ON)


def _by_size(node: Node, problems: Problems) -> list[_Cell]:
    if not isinstance(node, Entries):
        cell = _cell(node, _ANY_SIZE)
        return [cell] if cell.share is not None else [cell, replace(cell, size=1)]
    cells: dict[float, _Cell] = {}
    for typed, value in node.pairs():
        with problems.at(typed.line, typed):
            if not value and holding_named(typed):
                raise InputError(
                    f"{quoted(typed)} is read as a size of bet", "Put the holdings in quotes."
                )
            if (size := _size(typed)) in cells:
                raise InputError(f"the size {quoted(typed)} is repeated", "Keep one.")
            cells[size] = _cell(value, size)
    return [cells[size] for size in sorted(cells)]


def _size(text: str) -> float:
    size = parse_quantity(text)
    if size.unit is not None or not 0 < size.value <= (_LARGEST_SIZE if size.is_share else 5):
        raise InputError(
            f"{quoted(text)} is not a share of the pot", "Write it like 1/3, 75%, pot or 2x."
        )
    return float(size.value)


def _cell(node: Node, size: float) -> _Cell:
    text = " ".join(as_joined(node).split())
    if not text:
        raise InputError("the value is missing", "Give a share, or holdings, or remove the key.")
    if not (found := _SHARE.fullmatch(text)):
        return _Cell(size, None, None, _holdings(text))
    share, count, holdings = found.groups()
    return _Cell(
        size,
        float(parse_probability(share)),
        float(parse_number(count)) if count else None,
        _holdings(holdings) if holdings else None,
    )


def _holdings(text: str) -> dict[str, float]:
    """Holdings with weights, in the notation of ranges."""
    weights = {}
    for weight, group, single, stray in _ITEM.findall(text):
        if stray:
            raise InputError(f"a '{stray}' has no partner", "Write a weight as in 50%(draws).")
        for item in filter(str.strip, re.split("[,;]", group or single)):
            name, _, own = item.partition(":")
            if word(name) != "none":
                chances = (parse_probability(part or "1") for part in (weight.strip(), own))
                weights[_holding(name.strip())] = float(next(chances) * next(chances))
    return weights


def _holding(text: str) -> str:
    if word(text) in ("any", "random", "any-two"):
        return "no pair+"
    if (name := holding_named(text)) is None:
        close = did_you_mean(text.lower(), STYLE_HOLDINGS, 0.6)
        raise InputError(
            f"{quoted(text)} is not a holding",
            close or "Write it as in top pair+, 50%(draws).",
        )
    return name
