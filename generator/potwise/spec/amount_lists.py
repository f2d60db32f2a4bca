"""Lists of prizes and of stacks, in which a comma may also mark thousands."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from potwise.engine.errors import InputError
from potwise.spec.names import Names
from potwise.spec.nodes import Node, Text, as_items, as_text
from potwise.spec.numbers import Quantity, parse_quantity
from potwise.spec.readers import SCALARS, Reader, in_chips
from potwise.spec.words import quoted

MOST_AMOUNTS = 2000
DEEPEST_STACK = 2000  # big blinds: more is likelier several amounts run together
_BETWEEN = re.compile(r",\s|[/;\n]")
_TIGHT = re.compile(r",|\s+(?=\W?\d)")
_NO_AMOUNT = re.compile(r"0\d")  # so it is the end of a number, as in 30,000


@dataclass(frozen=True)
class Listed:
    """What was typed. `500,300` may be two amounts or one, so it has both readings."""

    amounts: tuple[Quantity, ...]
    as_one: Quantity | None = None


class AmountList(Reader[Listed]):
    """A list, or amounts between commas, slashes or spaces."""

    shape = SCALARS

    def parse(self, node: Node, names: Names, field: str) -> Listed:
        parts = [part for item in as_items(node) for part in _BETWEEN.split(as_text(item).strip())]
        if len(parts) == 1 and len(pieces := _TIGHT.split(parts[0].rstrip(","))) > 1:
            return _run_together(parts[0], pieces)
        return Listed(_each(parts))

    def spell(self, value: Listed) -> str:
        amounts = (value.as_one,) if value.as_one else value.amounts
        return "/".join(f"{_figure(amount):.12g}" for amount in amounts)


class Prizes(AmountList):
    """Amounts of money, or shares of the pool. A later place never pays more."""

    def resolve(self, value: Listed | tuple[float, ...], earlier: Mapping[str, Any]) -> object:
        if not isinstance(value, Listed):
            return value
        if any(amount.unit == "bb" for amount in value.amounts):
            raise InputError("a prize is not in big blinds", "Give money, or shares of the pool.")
        prizes = tuple(map(_figure, value.amounts))
        if any(later > former for former, later in pairwise(prizes)):
            if not value.as_one or len(prizes) > 2:
                raise InputError(
                    "a later place pays more", "Start with first place, as in [1500, 900, 600]."
                )
            return (_figure(value.as_one),)
        return prizes


class Stacks(AmountList):
    """Chips or big blinds."""

    def parse(self, node: Node, names: Names, field: str) -> Listed:
        listed = super().parse(node, names, field)
        units, one = [amount.unit for amount in listed.amounts], listed.as_one
        ends_in_bb = units[-1:] == ["bb"] and set(units[:-1]) == {None}
        is_one = one and (one.value % 1 == 0 or listed.amounts[-1].value < 10)  # as 12,5bb is
        if isinstance(node, Text) and ends_in_bb and not is_one:
            raise InputError(
                f"in {quoted(node)} only the last stack is in big blinds",
                "Write bb after each, as in 10bb, 20bb, or write them all in chips.",
            )
        return listed

    def resolve(self, value: Listed | tuple[float, ...], earlier: Mapping[str, Any]) -> object:
        if not isinstance(value, Listed):
            return value
        if any(amount.is_share or not amount.value for amount in value.amounts):
            raise InputError("a stack is zero, or a share", "Give chips or big blinds above 0.")
        blinds, one = earlier.get("blinds"), value.as_one
        is_one = one and in_chips(one, blinds) <= DEEPEST_STACK * (blinds.big if blinds else 1)
        if one and is_one and (one.value % 1 == 0 or one.unit == "bb"):
            return (float(in_chips(one, blinds)),)
        return tuple(float(in_chips(amount, blinds)) for amount in value.amounts)


def _run_together(text: str, pieces: list[str]) -> Listed:
    """Amounts with a bare comma or a space between them, unless those mark thousands."""
    if "," in text and len(spaced := re.split(r"\s+(?=\W?\d)", text)) > 1:
        return Listed(_each(spaced))
    try:
        as_one = parse_quantity(text)
    except InputError:
        as_one = None
    is_cut = any(map(_NO_AMOUNT.match, pieces[1:])) or pieces[0] == "0"
    if as_one and is_cut and (len(pieces) == 2 or pieces[-1] == "000"):
        return Listed((as_one,))
    if is_cut or (not as_one and re.search(r"(?<!\d)\d\d?[, ]\d{3}(?!\d)", text)):
        raise InputError(
            f"{quoted(text)} could be split into amounts in several ways",
            "Write a list with no mark for thousands, such as [1500, 900, 600].",
        )
    return Listed(_each(pieces), as_one)


def _each(parts: list[str]) -> tuple[Quantity, ...]:
    if len(parts) > MOST_AMOUNTS:
        raise InputError(f"the list is over the limit of {MOST_AMOUNTS:,}", "Shorten it.")
    return tuple(map(parse_quantity, parts))


def _figure(amount: Quantity) -> float:
    return float(amount.value * (100 if amount.is_share else 1))
