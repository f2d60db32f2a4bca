"""The fields of `hand` that are about villains and my own moves."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from fractions import Fraction
from typing import Any

from potwise.engine.errors import InputError
from potwise.engine.notation import range_text
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.opponents.styles import Style
from potwise.engine.streets import Street
from potwise.engine.table.lines import Action
from potwise.lesson.labels import label
from potwise.spec.action_words import read_line
from potwise.spec.actions import Line
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Node, Text, as_items, as_text
from potwise.spec.numbers import parse_quantity
from potwise.spec.readers import Chance, Reader
from potwise.spec.seat_values import BySeat
from potwise.spec.words import quoted, suggest, word
from potwise.spec.written_ranges import Hands

EQUILIBRIUM = "equilibrium"
_VILLAIN_KEYS = (*map(str, Street), "range", "holding", "profile", "continues")
_MOST_REALISED = 3


@dataclass(frozen=True)
class Villain:
    """What is said of one opponent. With nothing said, they play the default profile."""

    style: Style | None = None
    now: Hands | None = None
    by_street: tuple[tuple[Street, Hands], ...] = ()
    continues: Hands | None = None
    is_balanced: bool = False

    @property
    def stated(self) -> dict[str, Hands]:
        named = {"range": self.now, **{str(street): hands for street, hands in self.by_street}}
        return {name: one for name, one in (named | {"continues": self.continues}).items() if one}

    @property
    def profile(self) -> str:
        return EQUILIBRIUM if self.is_balanced else self.style.name if self.style else ""


class Villains(BySeat[Villain]):
    own_keys = _VILLAIN_KEYS

    def one(self, node: Node, names: Names, field: str) -> Villain:
        if not isinstance(node, Entries):
            is_named = isinstance(node, Text) and word(node) not in names.ranges
            if is_named and (word(as_text(node)) in _BALANCED or as_text(node) in names.styles):
                return _playing(as_text(node), names)
            return Villain(now=_range_or_suggestion(node, names, field))
        for unknown in sorted(node.keys() - set(_VILLAIN_KEYS)):
            raise InputError(f"unknown key {quoted(unknown)}", suggest(unknown, _VILLAIN_KEYS))
        now = node.only(("range", "holding"))
        streets = (street for street in Street if str(street) in node)
        return replace(
            _playing(as_text(node["profile"]), names) if "profile" in node else Villain(),
            now=names.hands(now, field) if now else None,
            by_street=tuple((one, names.hands(node[str(one)], field)) for one in streets),
            continues=names.hands(node["continues"], field) if "continues" in node else None,
        )

    def spell(self, value: dict[str, Villain]) -> str:
        return "; ".join(
            " ".join(
                (seat, word(one.profile), *(f"{k}={v.spelling}" for k, v in one.stated.items()))
            )
            for seat, one in sorted(value.items())
        )

    def export(self, resolved: dict[str, Villain]) -> object:
        return {
            seat: ({"profile": one.profile} if one.profile else {})
            | {name: _written(hands) for name, hands in one.stated.items()}
            for seat, one in resolved.items()
        }


_BALANCED = (EQUILIBRIUM, "gto", "balanced")


def _playing(name: str, names: Names) -> Villain:
    if word(name) in _BALANCED and name not in names.styles:
        return Villain(is_balanced=True)
    return Villain(names.styles.named(name))


def _range_or_suggestion(node: Node, names: Names, field: str) -> Hands:
    try:
        return names.hands(node, field)
    except InputError as error:
        known = [*names.styles.names(), EQUILIBRIUM]
        if isinstance(node, Text) and (close := get_close_matches(word(node)[:60], known, 1, 0.7)):
            raise InputError(error.cause, f"Did you mean the profile '{close[0]}'?") from None
        raise


def _written(hands: Hands) -> object:
    if (pending := hands.pending) is None:
        return range_text(hands.range)
    if pending.within:
        return {"range": _written(pending.within), "holding": pending.text}
    return pending.text


@label.register
def _in_words(reader: Villains, value: dict[str, Villain], unit: str) -> str:
    said = {
        seat: ", ".join(filter(None, (one.profile, *(v.label for v in one.stated.values()))))
        for seat, one in value.items()
    }
    return "; ".join(text if seat == OTHERS else f"{seat}: {text}" for seat, text in said.items())


@label.register
def _as_told(reader: Line, value: tuple[Action, ...], unit: str) -> str:
    return reader.export(value)


_BETWEEN = re.compile(r"(?<=\d{4}),|,(?!\d{3}(?!\d))")  # a comma that cannot mark thousands


class MyMoves(Line):
    """Moves of mine, such as `call` or `raise to 60`. A bare size is a bet or a raise."""

    def parse(self, node: Node, names: Names, field: str) -> tuple[Action, ...]:
        parts = (part for item in as_items(node) for part in _BETWEEN.split(as_text(item)))
        return tuple(move for part in parts if part.strip() for move in _my_moves(part.strip()))


def _my_moves(text: str) -> list[Action]:
    is_a_size = re.match(r"(?i)(?!\d.?bet)[\W\d]|pot|half|third|quarter|[¼-¾⅐-⅞]", text)
    said = re.sub(r"(?i)^(?:i|hero) ", "", text)
    return read_line(f"I raise {said}" if is_a_size else f"I {said}", "")


class ProfileOfAll(Reader[Style]):
    def parse(self, node: Node, names: Names, field: str) -> Style:
        return names.styles.named(as_text(node))

    def spell(self, value: Style) -> str:
        return word(value.name)

    def export(self, resolved: Style) -> str:
        return resolved.name


class RealisationReader(Chance):
    """A share that may pass 100%, as it does for the best hands."""

    def parse(self, node: Node, names: Names, field: str) -> Fraction:
        amount = parse_quantity(as_text(node))
        return (
            amount.value
            if amount.is_share or amount.value <= _MOST_REALISED
            else amount.value / 100
        )

    def resolve(self, value: Fraction | float, earlier: Mapping[str, Any]) -> float:
        if not 0 <= value <= _MOST_REALISED:
            raise InputError(f"{float(value):.0%} is not possible here", "Give 0% to 300%.")
        return float(value)
