"""The fields of `hand` that are given seat by seat, or as lists of amounts."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from fractions import Fraction
from typing import Any, TypeVar

from potwise.engine.errors import InputError
from potwise.engine.notation import range_text
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.opponents.styles import Style
from potwise.engine.streets import Street
from potwise.engine.table import POSITIONS
from potwise.engine.table.lines import ME, VILLAIN, Action
from potwise.lesson.labels import label
from potwise.spec.actions import SEAT, Line, read_action
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Items, Node, Text, as_items, as_text
from potwise.spec.numbers import Quantity, parse_quantity
from potwise.spec.problems import on_line
from potwise.spec.readers import SCALARS, Chance, Chips, OneOf, Reader
from potwise.spec.words import quoted, suggest, word
from potwise.spec.written_ranges import Hands

EQUILIBRIUM = "equilibrium"
_WHO = OneOf(
    *(*POSITIONS, ME, VILLAIN, OTHERS),
    aliases={**SEAT.aliases, "me": ME, "hero": ME, "you": ME, "other": OTHERS, "all": OTHERS},
)
_VILLAIN_KEYS = (*map(str, Street), "range", "holding", "profile", "continues")
_MOST_AMOUNTS = 2000
_MOST_REALISED = 3

Value = TypeVar("Value")


class BySeat(Reader[dict[str, Value]]):
    """A value for each seat or for `others`. One bare value is everybody's."""

    shape = SCALARS

    @abstractmethod
    def one(self, node: Node, names: Names, field: str) -> Value: ...

    def parse(self, node: Node, names: Names, field: str) -> dict[str, Value]:
        if not isinstance(node, Entries) or node.keys() & set(_VILLAIN_KEYS):
            return {OTHERS: self.one(node, names, field)}
        values = {}
        for typed, value in node.pairs():
            with on_line(typed.line):
                if not value:
                    raise InputError(
                        f"{quoted(typed)} has no value",
                        "Give one. Inside braces, put quotes round a value that has commas.",
                    )
                if (seat := _WHO.choose(typed, "seat")) in values:
                    raise InputError(f"{seat} is given twice", "Keep one.")
                values[seat] = self.one(value, names, field)
        return values

    def choices(self, node: Node) -> Items:
        return Items([node], node.line) if isinstance(node, Entries) else super().choices(node)


@dataclass(frozen=True)
class Amounts(BySeat[Quantity]):
    """In chips, or in big blinds if that is written."""

    positive: bool = True

    def one(self, node: Node, names: Names, field: str) -> Quantity:
        return Chips(positive=self.positive).parse(node, names, field)

    def spell(self, value: dict[str, Quantity]) -> str:
        return ", ".join(f"{seat} {text}" for seat, text in sorted(self.export(value).items()))

    def export(self, resolved: dict[str, Quantity]) -> dict[str, object]:
        return {
            seat: f"{float(one.value):.12g}bb" if one.unit == "bb" else float(one.value)
            for seat, one in resolved.items()
        }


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


class AmountList(Reader[tuple[float, ...]]):
    """Several amounts, or shares such as the prizes' of the pool."""

    shape = SCALARS

    def parse(self, node: Node, names: Names, field: str) -> tuple[float, ...]:
        parts = [part for item in as_items(node) for part in re.split(r", |[/;]", as_text(item))]
        if len(parts) > _MOST_AMOUNTS:
            raise InputError(f"the list is over the limit of {_MOST_AMOUNTS:,}", "Shorten it.")
        amounts = map(parse_quantity, parts)
        return tuple(float(one.value * (100 if one.is_share else 1)) for one in amounts)

    def spell(self, value: tuple[float, ...]) -> str:
        return "/".join(f"{amount:.12g}" for amount in value)


class MyMoves(Line):
    """Moves of mine, such as `call` or `raise to 60`. A bare size is a bet or a raise."""

    def parse(self, node: Node, names: Names, field: str) -> tuple[Action, ...]:
        parts = (part for item in as_items(node) for part in re.split(r",(?!\d{3})", as_text(item)))
        return tuple(_my_move(part.strip()) for part in parts if part.strip())


def _my_move(text: str) -> Action:
    is_a_size = re.match(r"(?i)[\W\d]|pot|half|third|quarter|[¼-¾⅐-⅞]", text)
    said = re.sub(r"(?i)^i ", "", text)
    return read_action(f"I raise {said}" if is_a_size else f"I {said}", "", knows_stacks=True)


class ProfileOfAll(Reader[Style]):
    def parse(self, node: Node, names: Names, field: str) -> Style:
        return names.styles.named(as_text(node))

    def spell(self, value: Style) -> str:
        return word(value.name)

    def export(self, resolved: Style) -> str:
        return resolved.name


class Realisation(Chance):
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
