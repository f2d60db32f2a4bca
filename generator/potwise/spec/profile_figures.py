"""The few figures that say most about a profile: what each is now, and how a file sets it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from potwise.engine.errors import InputError
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.opponents.styles import Style
from potwise.engine.streets import Street
from potwise.engine.table import Move, deal, positions
from potwise.spec.amending import amended
from potwise.spec.nodes import Entries, Node, Text, as_entries, as_joined
from potwise.spec.numbers import parse_number, parse_quantity
from potwise.spec.preflop_profiles import SEATS
from potwise.spec.problems import Problems
from potwise.spec.source import tidy
from potwise.spec.words import key, word
from potwise.spec.yaml_reader import read_yaml

_FOLD_SIZES = {"1/3": "⅓ pot", "2/3": "⅔ pot", "pot": "pot"}
_SHARE = re.compile(r"(?i)([\d.,/ ]+%?)(?: of ([\d,]+))?(?:[ ,]+with (.+))?")


@dataclass(frozen=True)
class Trait:
    path: tuple[str, ...]
    """Its keys in a profile, of which the first is the street."""
    label: str
    value: float
    unit: str = "%"
    is_stated: bool = False
    """Whether the file gives it. If not, it comes from the profile that this one is like."""

    @property
    def name(self) -> str:
        return ":".join(self.path)


def traits(text: str, name: str, style: Style) -> list[Trait]:
    """Those of the profile `name`, which a file's `text` may state and which plays as `style`."""
    found = []
    for path, label, value, unit in _played(style):
        _, stated = _find(text, ("profiles", name, *path))
        if "frequencies" in path and isinstance(stated, Text) and stated.endswith("%"):
            value = float(parse_number(stated[:-1]))  # a chart is resized only to whole hands
        found.append(Trait(path, label, round(value, 1 if value < 10 else 0), unit, bool(stated)))
    return found


def with_traits(text: str, name: str, known: Sequence[Trait], new: Mapping[str, float]) -> str:
    """`text` with the `new` values, by the traits' names, where they differ from those `known`."""
    changed = [one for one in known if new.get(one.name, one.value) != one.value]
    curves = {one.path[:2] for one in changed if "folds" in one.path}  # one size moves the others
    for trait in known:
        if trait in changed or (trait.path[:2] in curves and not trait.is_stated):
            typed = f"{new.get(trait.name, trait.value):g}{'%' * trait.unit.startswith('%')}"
            text = _with_trait(text, ("profiles", name, *trait.path), typed)
    return text


def stated_base(text: str, name: str) -> str:
    """The profile that the file says this one is like, if it does."""
    _, like = _find(text, ("profiles", name, "like"))
    return like if isinstance(like, Text) else ""


def _with_trait(text: str, path: tuple[str, ...], typed: str) -> str:
    above, for_all = _find(text, path[:-1])
    if "frequencies" in path and for_all and isinstance(for_all, Text):
        text = amended(text, (*above, OTHERS), for_all)
    path, old = _find(text, path)
    if key(path[-1]) == "bets" and old and not isinstance(old, Entries):
        told = " ".join(as_joined(old).split())
        if holdings := found[3] if (found := _SHARE.fullmatch(told)) else told:
            typed = f"{typed} with {holdings}"
    return amended(text, path, typed)


def _played(style: Style) -> Iterator[tuple[tuple[str, ...], str, float, str]]:
    first = deal(dict.fromkeys(positions(6), 200), 1, 2)
    button = first.fold().fold().fold()
    to_the_blind = first.fold().fold().raise_to(5).fold().fold()
    spots = (
        ("open", "LJ", "Opens UTG, six-max", first, Move.RAISE),
        ("open", "BTN", "Opens on the button", button, Move.RAISE),
        ("3-bet", "BTN", "3-bets on the button", first.fold().raise_to(5).fold(), Move.RAISE),
        (
            "call",
            "BB",
            "Calls in the big blind",
            to_the_blind,
            Move.CALL,
        ),
    )
    yield ("preflop", "open size"), "Opens to", style.preflop.open_size, "bb"
    for line, seat, label, table, move in spots:
        share = float(style.preflop.frequencies(table).of(move).mean())
        yield ("preflop", "frequencies", line, seat), label, 100 * share, "%"
    for street in (Street.FLOP, Street.TURN, Street.RIVER):
        habits, name = style.postflop.on(street), str(street)
        yield (name, "bets"), "Bets", 100 * (habits.bets.share() or 0), "%"
        yield (name, "size"), "Usual bet", 100 * habits.size, "% pot"
        yield (name, "bluffs"), "Bets that are bluffs", 100 * (habits.bluffs or 0), "%"
        for size, label in _FOLD_SIZES.items():
            goes_on = habits.continues.share(float(parse_quantity(size).value)) or 0
            yield (name, "folds", size), f"Folds to {label}", 100 * (1 - goes_on), "%"


def _find(text: str, path: Sequence[str]) -> tuple[tuple[str, ...], Node | None]:
    """The keys as the file spells them, and the value under them if it has one."""
    node: Node | None = _top(text)
    spelt: list[str] = []
    for name in path:
        pairs = node.pairs() if isinstance(node, Entries) else ()
        same = (pair for pair in pairs if _meaning(pair[0], spelt) == _meaning(name, spelt))
        typed, node = next(same, (name, None))
        spelt.append(str(typed))
    return tuple(spelt), node


@lru_cache(maxsize=1)
def _top(text: str) -> Entries:
    return as_entries(read_yaml(tidy(text), Problems()))


def _meaning(name: str, above: Sequence[str]) -> object:
    """One value for `3bet` and `3-bet`, `button` and `BTN`, or `100%` and `pot`."""
    if len(above) < 2:
        return key(name)
    with suppress(InputError):
        return parse_quantity(name).value
    bare = word(name).replace("-", "")
    return SEATS.get(bare, bare)
