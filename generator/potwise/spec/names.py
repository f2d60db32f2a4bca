"""What a file defines by name, and ranges read with those names in reach."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, ClassVar

from potwise.engine.errors import InputError, did_you_mean
from potwise.engine.holdings import NoBoardError, holding_named
from potwise.engine.notation import parse_range, range_text
from potwise.engine.profiles import Profile
from potwise.engine.ranges import ANY_TWO, Range
from potwise.spec.nodes import (
    Entries,
    Node,
    Text,
    as_entries,
    as_items,
    as_joined,
    as_text,
    written,
)
from potwise.spec.players import Profiles, Shipped
from potwise.spec.problems import LineError, Problems, on_line
from potwise.spec.words import key, quoted, word
from potwise.spec.written_ranges import Hands, OnBoard
from potwise.spec.yaml_reader import read_shipped

if TYPE_CHECKING:
    from potwise.spec.whole_hand_profiles import Styles

_TOP = re.compile(r"(?:top-?)?([\d.]+)-?%(?:-of-(\d+)(?:-?max)?)?")
_NEWER_NOTATION = re.compile(
    r"(?i)x|\d%?-[\d.]+%|\w[cdhs]-"
)  # files may have such names, as in Axs
_ANY_BOARD = (0, 13, 26, 39, 44)


@cache
def shipped_profiles() -> Mapping[str, Profile]:
    """The profiles by tiers that ship. They are read only if one of them is looked for."""
    top, problems = read_shipped("tiers.yaml")
    names = Names(problems, top, fallback=dict)
    problems.check()
    return names.profiles.own()


class Names:
    """The named ranges and the profiles of one file."""

    SECTIONS: ClassVar = {
        "ranges": "Named ranges, usable wherever a range is.",
        "profiles": "Opponents, by tiers or by street. 'NAME 3-bet' and the like are ranges.",
    }

    def __init__(
        self, problems: Problems, top: Entries | None = None, fallback: Shipped = shipped_profiles
    ) -> None:
        self.problems = problems
        self.ranges: dict[str, Hands] = {}
        self._read: dict[str, tuple[Hands, list[str]]] = {}
        sections = dict.fromkeys(self.SECTIONS, Entries())
        for section, node in (top or {}).items():
            if section in sections:
                with problems.at(node.line, section):
                    sections[section] = as_entries(node)
        self._definitions = [
            (_letters(name), repr((section, entries.typed[name], written(node))))
            for section, entries in sections.items()
            for name, node in entries.items()
        ]
        self.profiles = Profiles(sections["profiles"], self.preflop_range, problems, fallback)
        self._read_ranges(sections["ranges"])
        self.profiles.own()
        self._section = sections["profiles"]
        if self.profiles.whole_hands:
            self.styles.check(self.profiles.whole_hands)

    @cached_property
    def styles(self) -> "Styles":
        from potwise.spec.whole_hand_profiles import Styles

        return Styles(self._section, self.profiles.find, self.preflop_range, self.problems)

    def hands(self, node: Node, field: str = "") -> Hands:
        """The range that `node` writes. A list is read as the parts of one range."""
        if isinstance(node, Entries) and node.keys() & {"range", "holding"}:
            return self._narrowed(node, field)
        text = _notation(node)
        if text not in self._read:
            warnings: list[str] = []
            with on_line(node.line):
                self._read[text] = self._parse(text, warnings), warnings
        hands, warnings = self._read[text]
        for warning in warnings:
            self.problems.warn(node.line, field, warning)
        return hands

    def preflop_range(self, node: Node, field: str = "") -> Range:
        """A range where there is no board."""
        with on_line(node.line):
            return self.hands(node, field).on(()).range

    def _narrowed(self, entries: Entries, field: str) -> Hands:
        """`{range: R, holding: H}`: the part of R that holds H."""
        for extra in entries.keys() - {"range", "holding"}:
            raise LineError(
                entries.line,
                f"{quoted(entries.typed[extra])} is neither 'range' nor 'holding'",
                'Put quotes round a value that has commas: holding: "sets, flush draws".',
            )
        whole = self.hands(entries.get("range", Text("random")), field)
        if "holding" not in entries:
            return whole
        part = self.hands(entries["holding"], field)
        pending = replace(part.pending or OnBoard(range_text(part.range)), within=whole)
        if part.pending and part.pending.within:
            pending = OnBoard("part", (("part", part),), whole)
        name = f"{part.label} in {whole.label}"
        return Hands(ANY_TWO, f"{whole.spelling}&{part.spelling}", name, pending)

    def define(self, name: Text, hands: Range, pending: OnBoard | None = None) -> None:
        self.ranges[word(name)] = Hands(hands, word(name), name.replace("_", " "), pending)

    def definitions_in(self, text: str) -> list[str]:
        """The ranges and profiles that `text` may use, at any remove, as they were typed."""
        found: list[str] = []
        while more := [
            definition
            for letters in [_letters(text)]
            for name, definition in self._definitions
            if name in letters and definition not in found
        ]:
            found += more
            text = " ".join(more)
        return found

    def all_ranges(self) -> dict[str, Range]:
        """Every range that was named or read, by its name or text. Single combos are left out."""
        named = {hands.name: hands.range for hands in self.ranges.values() if not hands.pending}
        read = {
            " ".join(text.split()): hands.range
            for text, (hands, _) in self._read.items()
            if word(text) not in self.ranges and not (hands.cards or hands.pending)
        }
        return named | read

    def _read_ranges(self, entries: Entries) -> None:
        for spelt in _used_ones_first(entries):
            name = entries.typed[spelt]
            hands = Hands.of(ANY_TWO)  # stands in after a mistake, so that it is told once
            with self.problems.at(name.line, name):
                if _is_notation(name) and not _NEWER_NOTATION.search(name):
                    raise InputError(
                        f"the name {quoted(name)} already means a range", "Choose another name."
                    )
                hands = self.hands(entries[spelt], name)
            self.define(name, hands.range, hands.pending)
        self._read.clear()

    def _parse(self, text: str, warnings: list[str]) -> Hands:
        if (named := self._named(text)) is not None:
            if not named.range:
                raise InputError(
                    f"the range {quoted(text)} is empty: the player never does that",
                    "Choose another action, or add a tier or a bluff that takes it.",
                )
            return named
        names = _Watched(self.ranges, self._named)
        try:
            hands = parse_range(text, names, warnings.append)
        except NoBoardError:
            parse_range(text, names, board=_ANY_BOARD)  # for its mistakes
            return _pending(text, names)
        except InputError:
            for part in re.split(r"[,;()\n]|:[^,;()\n]*", text):
                if not did_you_mean(word(part), self.ranges, 0.75):
                    self.profiles.check_action(part.strip())
            raise
        if any(used.pending for used in names.used.values()):
            return _pending(text, names)
        if not hands:
            raise InputError(f"the range {quoted(text)} is empty", "Name at least one hand.")
        if names.used:
            return Hands(hands, ",".join(map(self._spelling, text.split(","))), text.strip())
        if top := _TOP.fullmatch(word(text)):
            return Hands.of(hands, f"top {top[1]}%" + (f" of {top[2]}" if top[2] else ""))
        return Hands.of(hands)

    def _spelling(self, part: str) -> str:
        named = self._named(part)
        return named.spelling if named else word(part)

    def _named(self, text: str) -> Hands | None:
        """A named range, or the range behind a profile's action."""
        if word(text) in self.ranges:
            return self.ranges[word(text)]
        if (acting := self.profiles.acting(text)) is None:
            return None
        profile, action = acting
        name = f"{profile.name} {action.name}"
        return Hands(profile.range_of(action), word(name), name)


class _Watched(Mapping[str, Range]):
    """Named ranges that note which were used."""

    def __init__(self, ranges: Mapping[str, Hands], find: Callable[[str], Hands | None]) -> None:
        self.ranges = ranges
        self.find = find
        self.used: dict[str, Hands] = {}

    def __getitem__(self, name: str) -> Range:
        if (hands := self.find(name)) is None:
            raise KeyError(name)
        self.used[name] = hands
        return hands.range

    def __iter__(self) -> Iterator[str]:
        return iter(self.ranges)

    def __len__(self) -> int:
        return len(self.ranges)


def _letters(text: str) -> str:
    """What every spelling of a name has in common."""
    return re.sub(r"[\W_]+", "", key(re.sub(r"\\(x..|u....|[nt])", "", text)))


def _pending(text: str, names: _Watched) -> Hands:
    spelling = ",".join(holding_named(part.strip()) or word(part) for part in text.split(","))
    return Hands(ANY_TWO, spelling, text.strip(), OnBoard(text, tuple(names.used.items())))


def _notation(node: Node) -> str:
    """YAML takes `{AKs: 0.5, QQ}` for a mapping."""
    if isinstance(node, Entries) and node and _is_notation(", ".join(node.typed.values())):
        parts = (f"{typed}:{as_text(value)}" for typed, value in node.pairs())
        return ", ".join(part.removesuffix(":") for part in parts)
    return as_joined(node)


def _used_ones_first(ranges: Entries) -> list[str]:
    """The keys of named ranges, so that one may use another that stands below it."""
    order = TopologicalSorter(dict.fromkeys(ranges, ()))
    for name, node in ranges.items():
        text = " , ".join(map(str, node.values() if isinstance(node, dict) else as_items(node)))
        parts = (*re.split(r"[,;:()\[\]\n]", text), *re.split(r"[\s,;:()\[\]]", text))
        order.add(name, *(key(part) for part in parts if key(part) in ranges))
    try:
        return list(order.static_order())
    except CycleError:
        return list(ranges)  # the first of the circle then fails, on a name that is not yet known


def _is_notation(text: str) -> bool:
    """Holdings do not count: with no board they are not read, and a name wins over them."""
    try:
        parse_range(text)
    except InputError:
        return False
    return True
