"""A line of action as players tell it: `UTG limps, CO raises to 10, I call`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from potwise.engine.errors import InputError
from potwise.engine.table import POSITIONS
from potwise.engine.table.told import Action, Who
from potwise.spec.action_words import SEAT_NAMES, read_line
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_joined
from potwise.spec.numbers import Quantity, parse_quantity
from potwise.spec.problems import MissingError
from potwise.spec.readers import SCALARS, OneOf, Reader
from potwise.spec.words import DASHES, quoted

SEAT = OneOf(*POSITIONS, aliases=SEAT_NAMES)

_GAME = re.compile(r"(?i)\s*(?:nlhe?|nl|no.?limit)$")
_IN_BRACKETS = re.compile(r"\s*\((.+)\)$")
_LARGEST_ANTE = Fraction(1, 4)  # of the big blind, where each player pays one


@dataclass(frozen=True)
class Line(Reader[tuple[Action, ...]]):
    """One street's actions. A size is an amount, big blinds, `3x` the bet or a share of the pot."""

    shape = SCALARS
    knows_stacks: bool = False  # so that an all-in needs no amount

    def parse(self, node: Node, names: Names, field: str) -> tuple[Action, ...]:
        actions = read_line(as_joined(node, ";"), field, for_the_pot=not self.knows_stacks)
        for action in () if self.knows_stacks else actions:
            if (action.verb == "all-in" or action.is_all_in) and not action.amount:
                raise InputError(
                    f"{quoted(action.text)} needs an amount", "Add it, as in 'CO all-in for 45'."
                )
        return tuple(actions)

    def resolve(self, value: tuple[Action, ...], earlier: Mapping[str, Any]) -> object:
        """With no blinds, a size in big blinds needs all of the amounts to be in them."""
        in_blinds = [action for action in value if action.scale == "big blinds"]
        if "blinds" in earlier or not in_blinds:
            return value
        if earlier["unit"] != "bb":
            raise MissingError(
                f"{quoted(in_blinds[0].text)} is in big blinds, but no big blind is known",
                "Write it in chips, or add 'unit: bb'.",
            )
        return tuple(replace(one, scale="chips") if one in in_blinds else one for one in value)

    def spell(self, value: tuple[Action, ...]) -> str:
        """A call for the whole stack is spelt as the all-in that it is."""
        return self.export(
            tuple(Action(one.seat, "all-in") if one.is_all_in else one for one in value)
        )

    def export(self, resolved: tuple[Action, ...]) -> str:
        return ", ".join(map(_text, resolved))


@dataclass(frozen=True)
class Blinds:
    small: Fraction
    big: Fraction
    unit: str | None = None
    third: Fraction = Fraction(0)
    """As in 500/1000/1000. Its size tells whether it is an ante or a straddle."""

    @property
    def ante(self) -> float:
        return float(self.third) if self.third < self.big else 0

    @property
    def big_blind_ante(self) -> float:
        return float(self.third) if self.third == self.big else 0

    @property
    def straddle(self) -> float:
        return float(self.third) if self.third > self.big else 0

    @property
    def amount(self) -> Quantity:
        """The big blind. A unit that it names is the spot's."""
        return Quantity(self.big, unit=self.unit)


class BlindsReader(Reader[Blinds]):
    """`1/2`, `$2/$5` or `500/1000/1000`."""

    shape = SCALARS

    def parse(self, node: Node, names: Names, field: str) -> Blinds:
        text = as_joined(node, "/")
        figures = _IN_BRACKETS.sub(r"/\1", _GAME.sub("", text))
        parts = [parse_quantity(part) for part in re.split(f"[{DASHES}/]", figures)]
        has_share = any(part.is_share for part in parts)
        if len(parts) not in (2, 3) or has_share or not 0 < parts[0].value <= parts[1].value:
            raise InputError(f"{quoted(text)} is not a small and a big blind", "Write 1/2 or 2/5.")
        if len(units := {part.unit for part in parts} - {None}) > 1:
            raise InputError(f"{quoted(text)} mixes units", "Use one unit in a scenario.")
        small, big, *third = (part.value for part in parts)
        blinds = Blinds(small, big, next(iter(units), None), *third)
        if blinds.ante > _LARGEST_ANTE * big:
            raise InputError(
                f"{quoted(text)} does not show who pays the ante",
                "Give the two blinds, and add 'ante' or 'big_blind_ante'.",
            )
        return blinds

    def spell(self, value: Blinds) -> str:
        return "/".join(
            f"{float(one):.12g}" for one in (value.small, value.big, value.third) if one
        )

    def export(self, resolved: Blinds) -> str:
        return self.spell(resolved)


def _text(action: Action) -> str:
    if action.up_to:
        return f"{action.verb} to {action.seat}"
    who = action.seat
    if action.count:
        who = {Who.SOME: f"{action.count} players", Who.WE: "we both"}.get(Who(who), "both")
    suffix = {"big blinds": "bb", "pots": " pot", "bets": "x"}.get(action.scale, "")
    size = f" {action.amount:.12g}{suffix}" if action.amount else ""
    verb = "min-raise" if action.scale == "least" else action.verb
    return f"{who} {verb}{size}{' all-in' * action.is_all_in}".strip()
