"""The fields `bets` and `raises`: sizes for every street, or for each by name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from potwise.engine.errors import InputError
from potwise.engine.postflop import ALL_IN, RaiseSize
from potwise.engine.postflop.wagers import MOST_POTS
from potwise.engine.streets import Street
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Node, as_items, as_text, as_words
from potwise.spec.numbers import parse_quantity
from potwise.spec.readers import SCALARS, OneOf, Reader
from potwise.spec.words import YES_OR_NO, quoted, word

Size = TypeVar("Size", float, RaiseSize)

_STREETS = {str(street): street for street in Street if street}
_BETWEEN = re.compile(r"(?i) ?; ?| and | or | / |(?<=[%x])/|(?<=[%x]) (?=[\d.]|all|jam|shove)")
_DECIMAL_COMMA = re.compile(r"[1-4],5\D*")
_ALL_IN = ("all-in", "allin", "shove", "jam")
_LARGEST_BARE_SHARE = 10  # A larger number is an amount, or a percentage without its sign.


@dataclass(frozen=True)
class ByStreet(Generic[Size]):
    """`usual` serves the streets that are not `named`."""

    usual: tuple[Size, ...]
    named: tuple[tuple[Street, tuple[Size, ...]], ...] = ()

    def on(self, street: Street) -> tuple[Size, ...]:
        return dict(self.named).get(street, self.usual)


class SizesReader(Reader[ByStreet[Size]]):
    shape = SCALARS | {"type": [*SCALARS["type"], "boolean"]}

    def __init__(self, default: ByStreet[Size]) -> None:
        self.default: ByStreet[Size] = default

    def size(self, text: str) -> Size:
        raise NotImplementedError

    def spell_sizes(self, sizes: tuple[Size, ...]) -> str:
        raise NotImplementedError

    def export_sizes(self, sizes: tuple[Size, ...]) -> object:
        raise NotImplementedError

    def parse(self, node: Node, names: Names, field: str) -> ByStreet[Size]:
        if not isinstance(node, Entries):
            return ByStreet(self._sizes(node))
        named = {
            _STREETS[OneOf(*_STREETS).choose(name, "street")]: self._sizes(sizes)
            for name, sizes in node.pairs()
        }
        return ByStreet(self.default.usual, tuple(sorted(named.items())))

    def _sizes(self, node: Node) -> tuple[Size, ...]:
        for item in as_items(node):
            if _DECIMAL_COMMA.fullmatch(text := as_text(item)):
                one, two = text.replace(",", "."), text.replace(",", ", ")
                raise InputError(f"{quoted(text)} may be one size or two", f"Write {one} or {two}.")
        texts = [part for text in as_words(node) for part in _BETWEEN.split(text)]
        if len(texts) == 1 and (word(texts[0]) == "none" or YES_OR_NO.get(word(texts[0])) is False):
            return ()
        return tuple(sorted(set(map(self.size, texts))))

    def resolve(self, value: ByStreet[Size], earlier: Mapping[str, Any]) -> ByStreet[Size]:
        for street, _ in value.named:
            if street.board_size < len(earlier.get("board", ())):
                raise InputError(f"the {street} is over on this board", f"Remove '{street}'.")
        return value

    def spell(self, value: ByStreet[Size]) -> str:
        named = (f"{street}: {self.spell_sizes(sizes)}" for street, sizes in value.named)
        return "; ".join(named) or self.spell_sizes(value.usual)

    def export(self, resolved: ByStreet[Size]) -> object:
        named = {str(street): self.export_sizes(sizes) for street, sizes in resolved.named}
        return named or self.export_sizes(resolved.usual)


class BetSizes(SizesReader[float]):
    """Shares of the pot."""

    def size(self, text: str) -> float:
        if word(text) in _ALL_IN:
            return MOST_POTS
        size = parse_quantity(text)
        if size.unit is not None or (not size.is_share and size.value > _LARGEST_BARE_SHARE):
            raise InputError(
                f"{quoted(text)} is not a share of the pot", "Write it like 75% or 3/4."
            )
        if not size.value:
            raise InputError("a bet must be above 0", "A comma parts two sizes: write 0.5 or 50%.")
        return float(size.value)

    def spell_sizes(self, sizes: tuple[float, ...]) -> str:
        return ", ".join(f"{size:.12g}" for size in sizes)

    def export_sizes(self, sizes: tuple[float, ...]) -> object:
        return [f"{size!r}x" for size in sizes]


class RaiseSizes(SizesReader[RaiseSize]):
    """`3x` the bet, or a share of the pot after calling on top of it. `yes` is all-in."""

    def size(self, text: str) -> RaiseSize:
        if word(text) in _ALL_IN or YES_OR_NO.get(word(text)):
            return ALL_IN
        hint = "Write yes, no, a multiple of the bet such as 3x, or a share of the pot such as 60%."
        try:
            size = parse_quantity(text)
        except InputError:
            size = None
        if not (size and size.is_share and size.value) or size.of not in ("", "pot"):
            raise InputError(f"{quoted(text)} is not a size of raise", hint)
        if not text.lower().endswith(("x", "×")):
            return RaiseSize(pots=float(size.value))
        if size.value < 2:
            raise InputError(f"{quoted(text)} is less than twice the bet", hint)
        return RaiseSize(float(size.value))

    def spell_sizes(self, sizes: tuple[RaiseSize, ...]) -> str:
        return str(self.export_sizes(sizes))

    def export_sizes(self, sizes: tuple[RaiseSize, ...]) -> object:
        if sizes in ((), (ALL_IN,)):
            return bool(sizes)
        return [
            "all-in"
            if size == ALL_IN
            else f"{size.pots!r} pot"
            if size.pots
            else f"{size.times!r}x"
            for size in sizes
        ]
