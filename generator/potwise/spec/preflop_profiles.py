"""The `preflop` part of a profile, and the styles that ship."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import TypeAlias

from potwise.engine.errors import InputError
from potwise.engine.notation import parse_range
from potwise.engine.opponents.preflop_charts import ChartKey, ChartRule, Charts, Frequency, Wider
from potwise.engine.opponents.preflop_lines import BLINDS, HEADS_UP, OTHERS, ROLES, ChartName
from potwise.engine.opponents.preflop_style import PreflopStyle
from potwise.engine.ranges import Range
from potwise.engine.table import POSITIONS
from potwise.engine.table.positions import SEAT_ALIASES
from potwise.spec.nodes import Entries, Node, Text, as_entries, as_joined, as_text
from potwise.spec.numbers import parse_probability
from potwise.spec.problems import Problems
from potwise.spec.words import key, quoted, suggest, word
from potwise.spec.yaml_reader import read_shipped

ReadRange: TypeAlias = Callable[[Node, str], Range]


def _bare(text: str) -> str:
    """A name with nothing between its words, so that `3bet` is `3-bet`."""
    return word(text).replace("-", "")


LINES = {_bare(line): line for line in ChartName} | {
    "raise": ChartName.OPEN,
    "isolate": ChartName.RAISE_LIMPERS,
}
SEATS = {_bare(seat): seat for seat in (*POSITIONS, *ROLES, HEADS_UP, BLINDS, OTHERS)}
SEATS |= {_bare(alias): seat for alias, seat in SEAT_ALIASES.items()} | {"ep": "early"}
_FOLDS = {
    "fold to open": ChartName.CALL,
    "fold to 3-bet": ChartName.CALL_THREE_BET,
    "fold to 4-bet": ChartName.CALL_FOUR_BET,
}
_FOLD_LINES = {_bare(name): line for name, line in _FOLDS.items()}
_TIMES = re.compile(r"(\d{1,3}(?:[.,]\d{1,9})?) ?[x×]", re.IGNORECASE)
_COUNTED = re.compile(r"(.*?)(?: of (\d[\d,]{0,12}))?", re.IGNORECASE | re.DOTALL)
_SIZE = re.compile(r"(\d{1,2}(?:[.,]\d{1,9})?) ?(?:x|bb)?", re.IGNORECASE)
_shipped_file = cache(partial(read_shipped, "preflop.yaml"))


def read_preflop(
    node: Node, base: PreflopStyle | None, read_range: ReadRange, problems: Problems
) -> PreflopStyle:
    """A style that is `base` but for what `node` says. Mistakes go to `problems`."""
    entries, style = as_entries(node), base or PreflopStyle(Charts(()))
    rules: dict[ChartKey, ChartRule] = {}

    def add(line: ChartName, name: Text, node: Node, read: Callable[[Node], ChartRule]) -> None:
        for seats, value in _by_seat(node, problems):
            with problems.at(value.line, name):
                if (place := ChartKey(line, *seats)) in rules:
                    raise InputError(f"'{line}' is given twice for one seat", "Keep one.")
                rules[place] = read(value)

    for name, value in entries.pairs():
        with problems.at(name.line, name):
            if key(name) == "open_size":
                style = replace(style, open_size=_open_size(as_text(value)))
            elif key(name) == "minds_size":
                style = replace(style, minds_size=float(parse_probability(as_text(value))))
            elif key(name) == "frequencies":
                for stat, measured in as_entries(value).pairs():
                    with problems.at(stat.line, stat):
                        if folds := _FOLD_LINES.get(_bare(stat)):
                            add(folds, stat, measured, _frequency_of_folds)
                        else:
                            add(_line(stat, *_FOLDS), stat, measured, _frequency)
            else:
                line = _line(name, "frequencies", "open size", "minds size")
                add(line, name, value, partial(_chart, name=name, read_range=read_range))
    stated = {place.line for place, rule in rules.items() if isinstance(rule, Range)}
    if base and stated & {ChartName.LIMP, ChartName.OVER_LIMP}:
        style = replace(style, stray_limps=0)
    style = replace(style, stated=style.stated | stated)
    return replace(style, charts=Charts(tuple(rules.items()), base.charts if base else None))


@cache
def shipped_preflop(name: str = "regular") -> PreflopStyle:
    """The regular, or one of the styles that differ from it: tight, station or aggressive."""
    shipped, problems = _shipped_file()
    base = None if name == "regular" else shipped_preflop()
    style = read_preflop(shipped[name], base, _plain_range, problems)
    problems.check()
    return replace(style, stated=frozenset())


def _plain_range(node: Node, field: str) -> Range:
    return parse_range(as_joined(node))


def _line(name: str, *other_keys: str) -> ChartName:
    if _bare(name) not in LINES:
        raise InputError(f"unknown key {quoted(name)}", suggest(name, [*ChartName, *other_keys]))
    return LINES[_bare(name)]


def _by_seat(
    node: Node, problems: Problems, seats: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Each value, under my seat and then the raiser's if they are given."""
    if not isinstance(node, Entries) or len(seats) == 2:
        yield seats, node
        return
    for names, value in node.pairs():
        for name in names.split(","):
            if seat := SEATS.get(_bare(name).removeprefix("vs" if seats else "")):
                yield from _by_seat(value, problems, (*seats, seat))
            else:
                known = suggest(name, dict.fromkeys(SEATS.values()))
                problems.error(names.line, "", f"unknown seat {quoted(name.strip())}", known)


def _chart(node: Node, name: str, read_range: ReadRange) -> ChartRule:
    if isinstance(node, Text) and (times := _TIMES.fullmatch(node.strip())):
        return Wider(float(times[1].replace(",", ".")))
    if isinstance(node, Text) and word(node) in ("none", "never", "0%"):
        return Range.of_hands([])
    return read_range(node, name)


def _frequency(node: Node) -> Frequency:
    found = _COUNTED.fullmatch(as_text(node).strip())
    share, count = found.groups() if found else ("", None)
    return Frequency(
        float(parse_probability(share)), int(count.replace(",", "")) if count else math.inf
    )


def _frequency_of_folds(node: Node) -> Frequency:
    folds = _frequency(node)
    return Frequency(1 - folds.share, folds.count, with_raises=True)


def _open_size(text: str) -> float:
    found = _SIZE.fullmatch(text.strip())
    if not found or (size := float(found[1].replace(",", "."))) < 2:
        raise InputError(
            f"cannot open to {quoted(text)}", "Give 2 to 99 big blinds, as in 'open size: 4'."
        )
    return size
