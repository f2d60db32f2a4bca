"""Fields that are given seat by seat."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from potwise.engine.errors import InputError, about
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.table import POSITIONS, position_named
from potwise.engine.table.lines import ME, VILLAIN
from potwise.spec.actions import SEAT
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Items, Node
from potwise.spec.numbers import Quantity
from potwise.spec.problems import on_line
from potwise.spec.readers import SCALARS, Chips, OneOf, Reader
from potwise.spec.words import quoted

_WHO = OneOf(
    *(*POSITIONS, ME, VILLAIN, OTHERS),
    aliases=SEAT.aliases
    | dict.fromkeys(("me", "hero", "you"), ME)
    | dict.fromkeys(("v", "he", "him", "opponent"), VILLAIN)
    | dict.fromkeys(("other", "all", "rest", "everyone else"), OTHERS),
)

Value = TypeVar("Value")


class BySeat(Reader[dict[str, Value]]):
    """A value for each seat or for `others`. One bare value is everybody's."""

    shape = SCALARS
    own_keys: ClassVar[tuple[str, ...]] = ()
    """The keys of one value, where that may be a mapping itself."""

    @abstractmethod
    def one(self, node: Node, names: Names, field: str) -> Value: ...

    def parse(self, node: Node, names: Names, field: str) -> dict[str, Value]:
        if not isinstance(node, Entries) or node.keys() & set(self.own_keys):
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


def by_position(values: Mapping[str, Value], table: int, me: str, field: str) -> dict[str, Value]:
    """The values under the names that a table of this size gives its seats, and `others`."""
    standing_for = {ME: me, VILLAIN: OTHERS, OTHERS: OTHERS}
    with about(field):
        seated = {
            standing_for.get(name) or position_named(name, table): value
            for name, value in values.items()
        }
        if len(seated) < len(values):
            raise InputError("two of the names are one seat", "Keep one.")
    return seated
