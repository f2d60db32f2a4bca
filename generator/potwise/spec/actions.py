"""A line of action as players tell it: `UTG limps, CO raises to 10, I call`."""

import re
from dataclasses import dataclass
from fractions import Fraction

from potwise.engine.errors import InputError
from potwise.engine.pot import Action, Scale, Verb
from potwise.engine.table import POSITIONS
from potwise.engine.table.lines import ME, VILLAIN
from potwise.engine.table.positions import SEAT_ALIASES
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_items, as_joined, as_text
from potwise.spec.numbers import Quantity, parse_quantity
from potwise.spec.readers import SCALARS, OneOf, Reader
from potwise.spec.words import DASHES, quoted

SEAT = OneOf(*POSITIONS, aliases=SEAT_ALIASES)

_SEATS = {seat.lower(): seat for seat in POSITIONS} | SEAT_ALIASES
_SEATS |= dict.fromkeys(("i", "hero", "you"), ME)
_SEATS["villain"] = VILLAIN
_VERBS: dict[str, Verb] = {
    "fold": "fold",
    "check": "check",
    "call|limp|complete": "call",
    "(?:c.?)?bet|lead": "bet",
    r"(?:re.?|check.?|min.?)?raise|open|\d.?bet|squeeze": "raise",
    "(?:goes |go |is )?all.?in|shove|jam|pushe?": "all-in",
    "straddle": "straddle",
}
_SEAT = "|".join(map(re.escape, sorted(_SEATS, key=len, reverse=True)))
_ACTION = re.compile(rf"(?:the )?({_SEAT}):? ({'|'.join(_VERBS)})s?(?: (?:to |for )?(.+))?")
_ALL_IN_AT_THE_END = re.compile(r"(bet|raise|call)s?(?: to)?( \S+)? (?:and is )?\(?all.?in\)?$")
_SEPARATOR = re.compile(r"[;\n]|,(?!\d)|\.(?!\d)")
_TWO_ACTIONS = "Write 'BB checks' or 'CO raises to 10'."


@dataclass(frozen=True)
class Line(Reader[tuple[Action, ...]]):
    """One street's actions. A size is an amount, big blinds, `3x` the bet or a share of the pot."""

    shape = SCALARS
    knows_stacks: bool = False  # so that an all-in needs no amount

    def parse(self, node: Node, names: Names, field: str) -> tuple[Action, ...]:
        parts = (part for item in as_items(node) for part in _SEPARATOR.split(as_text(item)))
        return tuple(
            read_action(part.strip(), field, self.knows_stacks) for part in parts if part.strip()
        )

    def spell(self, value: tuple[Action, ...]) -> str:
        return ", ".join(map(_text, value))

    def export(self, resolved: tuple[Action, ...]) -> str:
        return self.spell(resolved)


@dataclass(frozen=True)
class Blinds:
    small: Fraction
    big: Fraction
    unit: str | None = None

    @property
    def amount(self) -> Quantity:
        """The big blind. A unit that it names is the spot's."""
        return Quantity(self.big, unit=self.unit)


class BlindsReader(Reader[Blinds]):
    """`1/2` or `$2/$5`."""

    shape = SCALARS

    def parse(self, node: Node, names: Names, field: str) -> Blinds:
        text = as_joined(node, "/")
        parts = [parse_quantity(part) for part in re.split(f"[{DASHES}/]", text)]
        has_share = any(part.is_share for part in parts)
        if len(parts) != 2 or has_share or not 0 < parts[0].value <= parts[1].value:
            raise InputError(f"{quoted(text)} is not a small and a big blind", "Write 1/2 or 2/5.")
        if len(units := {part.unit for part in parts} - {None}) > 1:
            raise InputError(f"{quoted(text)} mixes units", "Use one unit in a scenario.")
        return Blinds(parts[0].value, parts[1].value, next(iter(units), None))

    def spell(self, value: Blinds) -> str:
        return f"{float(value.small):.12g}/{float(value.big):.12g}"

    def export(self, resolved: Blinds) -> str:
        return self.spell(resolved)


def read_action(text: str, street: str, knows_stacks: bool = False) -> Action:
    plain = " ".join(text.casefold().split())
    plain = _ALL_IN_AT_THE_END.sub(
        lambda end: "all-in" + (end[2] or "") * (end[1] != "call"), plain
    )
    found = _ACTION.fullmatch(plain)
    if not found or (found[1] == "villain" and not knows_stacks):
        raise InputError(
            f"cannot read the action {quoted(text)}",
            f"Write a seat ({', '.join(POSITIONS)} or I) and what it does, "
            "as in 'CO raises to 10'.",
        )
    seat, word, size = _SEATS[found[1]], found[2], found[3]
    verb = next(verb for pattern, verb in _VERBS.items() if re.fullmatch(pattern, word))
    if size and verb in ("fold", "check"):
        raise InputError(f"{quoted(text)} takes no amount", _TWO_ACTIONS)
    if not size:
        if knows_stacks and word.startswith("min"):
            return Action(seat, verb, scale="least", text=text)
        if knows_stacks and verb == "straddle":
            return Action(seat, verb, 2, "big blinds", text)
        if verb not in ("fold", "check", "call") and not (knows_stacks and verb == "all-in"):
            raise InputError(f"{quoted(text)} needs an amount", _TWO_ACTIONS)
        return Action(seat, verb, text=text)
    amount = parse_quantity(size)
    if amount.of not in ("", "pot"):
        raise InputError(
            f"{quoted(text)} is a share of a stack", "Write it in chips, or as a share of the pot."
        )
    scale: Scale = "big blinds" if amount.unit == "bb" else "chips"
    if amount.is_share:
        faces_a_bet = verb == "raise" or street == "preflop"
        scale = "bets" if faces_a_bet and size.endswith(("x", "×")) else "pots"
    return Action(seat, verb, float(amount.value), scale, text)


def _text(action: Action) -> str:
    if action.scale == "least":
        return f"{action.seat} min-raise"
    suffix = {"chips": "", "big blinds": "bb", "pots": " pot", "bets": "x"}[action.scale]
    size = f" {action.amount:.12g}{suffix}" if action.amount else ""
    return f"{action.seat} {action.verb}{size}"
