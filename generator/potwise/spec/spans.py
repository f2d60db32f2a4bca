"""A drill's span of numbers to draw from."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.live_chips import live_step, snap
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Text, as_text
from potwise.spec.numbers import Quantity
from potwise.spec.readers import Between, Chance, Chips, Numeric, Reader

A_SPAN = "Write {from: 20, to: 400, step: 5}."
_BARE = re.compile(r"\d*\.?\d+")
_PERCENT = Fraction(1, 100)


@dataclass(frozen=True)
class NumberSpan:
    """`{from, to, step}`. With no step, amounts fall on live sizes and shares on percents."""

    low: Fraction
    high: Fraction
    step: Fraction | None
    form: str  # "share", "chance", "chips" or "number"
    unit: str | None

    @classmethod
    def read(cls, node: Entries, reader: Numeric[Any], names: Names, name: str) -> Self:
        node.report_unknown(("from", "to", "step"), names.problems)
        if "from" not in node or "to" not in node:
            raise InputError("a span needs 'from' and 'to'", A_SPAN)
        typed = [as_text(node[part]) for part in ("from", "to", "step") if part in node]
        if isinstance(reader, Chance):
            typed = _on_one_scale(typed)
        ends = [reader.parse(end, names, name) for end in typed[:2]]
        ends += [_stepper(reader).parse(text, names, name) for text in typed[2:]]
        form, unit = "chance" if isinstance(reader, Chance) else "number", None
        if isinstance(ends[0], Quantity):
            if len({end.is_share for end in ends if end.value}) > 1:
                raise InputError("the span mixes shares and amounts", "Use one or the other.")
            if len(units := {end.unit for end in ends} - {None}) > 1:
                raise InputError("the span mixes units", "Use one unit in a scenario.")
            form = "share" if ends[1].is_share else "chips"
            unit = next(iter(units), None)
            ends = [end.value for end in ends]
        low, high, *step = ends
        if low > high:
            raise InputError("'from' is more than 'to'", "Swap them.")
        if step == [0]:
            raise InputError("the step is zero", "Give a step above 0, or leave it out.")
        if step and 0 < high - low < step[0]:
            raise InputError("the step is larger than the span", "Lower it, or leave it out.")
        if not step and form == "number":
            step = [Fraction(1) if isinstance(reader, Between) and reader.whole else Fraction(1, 2)]
        return cls(low, high, step[0] if step else None, form, unit)

    def draw(self, dice: Dice, unit: str) -> Quantity | Fraction:
        step = self.step or _PERCENT
        value = self.low + step * dice.below(int((self.high - self.low) / step) + 1)
        if self.form == "chips" and self.step is None:
            chip = live_step(value, value, unit if self.unit is None else self.unit)
            value = snap(value, chip, self.low, self.high)
        if self.form in ("share", "chips"):
            return Quantity(value, self.form == "share", self.unit)
        return value


def _on_one_scale(typed: list[Text]) -> list[Text]:
    """A span of chances. Where 'to' is a bare percentage so are the rest, and so is a step of 1."""
    is_bare = [_BARE.fullmatch(text) is not None for text in typed]
    in_percent = is_bare[1] and float(typed[1]) > 1
    return [
        Text(f"{text}%", text.line)
        if bare and (in_percent or (place == 2 and text == "1"))
        else text
        for place, (text, bare) in enumerate(zip(typed, is_bare, strict=True))
    ]


def _stepper(reader: Reader[Any]) -> Reader[Any]:
    """A step is read like its field, but without the field's bounds."""
    if isinstance(reader, Between):
        return Between(0, math.inf, reader.whole)
    return Chips(reader.share_of) if isinstance(reader, Chips) else reader
