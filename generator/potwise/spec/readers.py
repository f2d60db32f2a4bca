"""The types of a kind's fields.

A reader annotates a field. It parses what was typed, checks the value and resolves it against
earlier fields, and spells it one way for a note's identity.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Generic, Protocol, TypeVar

from potwise.engine.capacity import SUBSET_SIZES
from potwise.engine.cards import Cards, cards_text, parse_board, parse_cards, plain_spelling
from potwise.engine.errors import InputError
from potwise.engine.notation import range_text
from potwise.engine.streets import Street
from potwise.spec import numbers
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Items, Node, Text, as_items, as_joined, as_text
from potwise.spec.numbers import Quantity
from potwise.spec.problems import MissingError
from potwise.spec.words import YES_OR_NO, quoted, suggest, word
from potwise.spec.written_ranges import Hands

T = TypeVar("T")
_exported = lru_cache(maxsize=1024)(range_text)
_EFFECTIVE = re.compile(r"(?i) (?:eff\.?|effective|deep)$")
_SEATS = re.compile(r"(?:(\d+)-?(?:max|handed|players|seats|way)|(hu|heads-?up)|(fr|full-?ring))")
SCALAR: dict[str, Any] = {"type": ["string", "number"]}
SCALARS: dict[str, Any] = {"type": ["string", "number", "array", "object"]}
BY_KEY: dict[str, Any] = {"type": "object", "additionalProperties": SCALARS}
SWITCH: dict[str, Any] = {"type": ["boolean", "string"]}


class Reader(ABC, Generic[T]):
    """How one type of field is read. Only `parse` must be written."""

    shape: ClassVar[dict[str, Any]] = SCALAR
    """What may be typed, as JSON Schema."""

    @abstractmethod
    def parse(self, node: Node, names: Names, field: str) -> T: ...

    def resolve(self, value: T, earlier: Mapping[str, Any]) -> object:
        """The field's value, given the fields declared before it. One that is wrong is absent.

        `earlier` always has the spot's `unit`, and any `board` and `blinds` as they were parsed.
        """
        return float(value) if isinstance(value, Fraction) else value

    def spell(self, value: T) -> str:
        """The canonical form. It is part of a note's identity, so it must never change."""
        return str(value)

    def choices(self, node: Node) -> Items:
        """The values listed for the field under `each` or `drill`. One bare value is a list too."""
        if not (items := as_items(node)):
            raise InputError("the list is empty", "Give at least one value.")
        return items

    def export(self, resolved: Any) -> object:
        """The field's value in JSON."""
        return resolved

    def schema(self) -> dict[str, Any]:
        return self.shape


class Numeric(Reader[T]):
    """A field that holds a number, and so can take a span in a drill."""

    def choices(self, node: Node) -> Items:
        if isinstance(node, Text) and re.search(r"\d(, ?| )\W?\d", node):
            raise InputError(
                f"{quoted(node)} could be one number or several",
                "Write a list in brackets, such as [25, 50].",
            )
        return super().choices(node)


class HasBigBlind(Protocol):
    @property
    def big(self) -> Fraction: ...


def in_chips(amount: Quantity, blinds: HasBigBlind | None) -> Fraction:
    """Where a spot has no blinds, `bb` is the unit of all its amounts, and so changes none."""
    return amount.value * (blinds.big if blinds and amount.unit == "bb" else 1)


@dataclass(frozen=True)
class Chips(Numeric[Quantity]):
    """An amount, which may be written as a share of the field `share_of`."""

    share_of: str = ""
    positive: bool = False

    def parse(self, node: Node, names: Names, field: str) -> Quantity:
        text = as_text(node)
        amount = numbers.parse_quantity(_EFFECTIVE.sub("", text))
        if amount.is_share and not self.share_of:
            raise InputError(f"{quoted(text)} is a share, not an amount", "Write it in chips.")
        if amount.of and (amount.of == "pot") != (self.share_of == "pot"):
            raise InputError(
                f"a share here is of '{self.share_of}', not of the {amount.of}",
                "Write it in chips, or as a plain share such as 60%.",
            )
        self._check(amount.value, text)
        return amount

    def _check(self, size: Fraction | float, text: str = "") -> None:
        if size < 0 or (self.positive and not size):
            cause = f"{_shown(size, text)} is {'negative' if size else 'zero'}"
            raise InputError(cause, "Give an amount above 0.")

    def resolve(self, value: Quantity | float, earlier: Mapping[str, Any]) -> float:
        if not isinstance(value, Quantity):
            self._check(value)
            return float(value)
        self._check(value.value)
        whole = earlier.get(self.share_of, 1) if value.is_share else 1
        if whole is None:
            raise MissingError(
                f"a share needs '{self.share_of}'", f"Add '{self.share_of}', or give an amount."
            )
        return float(in_chips(value, earlier.get("blinds")) * Fraction(repr(whole)))

    def spell(self, value: Quantity) -> str:
        return f"{value.value}{'x' if value.is_share else ''}"


class Chance(Numeric[Fraction]):
    def parse(self, node: Node, names: Names, field: str) -> Fraction:
        return numbers.parse_probability(as_text(node))

    def resolve(self, value: Fraction | float, earlier: Mapping[str, Any]) -> float:
        if not 0 <= value <= 1:
            raise InputError(f"{_shown(value)} is not a probability", "Give one from 0 to 1.")
        return float(value)


class Ratio(Numeric[Fraction]):
    def parse(self, node: Node, names: Names, field: str) -> Fraction:
        return numbers.parse_odds(as_text(node))


@dataclass(frozen=True)
class Between(Numeric[Fraction]):
    """A plain number from `low` to `high`."""

    low: float
    high: float
    whole: bool = False

    def parse(self, node: Node, names: Names, field: str) -> Fraction:
        text = as_text(node)
        self._check(value := numbers.parse_number(text), text)
        return value

    def _check(self, value: Fraction | float, text: str = "") -> None:
        if not self.low <= float(value) <= self.high or (self.whole and value % 1):
            number = "whole number" if self.whole else "number"
            raise InputError(
                f"{_shown(value, text)} is not possible here",
                f"Give a {number} from {self.low:g} to {self.high:g}.",
            )

    def resolve(self, value: Fraction | float, earlier: Mapping[str, Any]) -> float:
        self._check(value)
        return int(value) if self.whole else float(value)


@dataclass(frozen=True)
class TableSize(Between):
    """A number of seats: `6`, `6-max`, `9 handed`, `heads-up` or `full ring`."""

    low: float = 2
    high: float = 10
    whole: bool = True

    def parse(self, node: Node, names: Names, field: str) -> Fraction:
        if said := _SEATS.fullmatch(word(as_text(node))):
            node = Text(said[1] or ("2" if said[2] else "9"), node.line)
        return super().parse(node, names, field)


class OneOf(Reader[str]):
    """One of a few words, in any letter case and with any separators."""

    def __init__(self, *words: str, aliases: Mapping[str, str] | None = None) -> None:
        self.words = {word(choice): choice for choice in words}
        self.aliases = {word(alias): choice for alias, choice in (aliases or {}).items()}

    def parse(self, node: Node, names: Names, field: str) -> str:
        return self.choose(as_text(node), field.replace("_", " "))

    def choose(self, text: str, what: str) -> str:
        if word(text) in self.aliases:
            return self.aliases[word(text)]
        if word(text) not in self.words:
            raise InputError(f"unknown {what} {quoted(text)}", suggest(word(text), self.words))
        return self.words[word(text)]

    def schema(self) -> dict[str, Any]:
        return SCALAR | {"examples": list(self.words.values())}


class YesOrNo(Reader[bool]):
    shape = SWITCH

    def parse(self, node: Node, names: Names, field: str) -> bool:
        return YES_OR_NO[OneOf(*YES_OR_NO).choose(as_text(node), "choice")]


class StreetName(OneOf):
    def __init__(self, *streets: Street) -> None:
        super().__init__(*map(str, streets))

    def resolve(self, value: str | Street, earlier: Mapping[str, Any]) -> Street:
        return Street[str(value).upper()]

    def export(self, resolved: Street) -> str:
        return str(resolved)


class Prose(Reader[str]):
    def parse(self, node: Node, names: Names, field: str) -> str:
        return as_text(node).strip()

    def spell(self, value: str) -> str:
        return word(value)


@dataclass(frozen=True)
class KnownCards(Reader[Cards]):
    """Cards in any number, or as many as a board has."""

    shape = SCALARS
    is_board: bool = False

    def parse(self, node: Node, names: Names, field: str) -> Cards:
        text = as_joined(node, " ")
        return parse_board(text) if self.is_board else parse_cards(text)

    def spell(self, value: Cards) -> str:
        unordered = 3 if self.is_board else len(value)
        return cards_text([*sorted(value[:unordered], reverse=True), *value[unordered:]])

    def export(self, resolved: Cards) -> str:
        return cards_text(resolved)


@dataclass(frozen=True)
class OneRange(Reader[Hands]):
    """A hand or a range. For a player, a list would be several players, so it is refused."""

    shape = SCALARS
    is_player: bool = False

    def parse(self, node: Node, names: Names, field: str) -> Hands:
        if self.is_player and isinstance(node, Items) and len(node) > 1:
            raise InputError(
                "expected one player's hand or range, not a list", "Write it without the brackets."
            )
        return names.hands(node, field)

    def resolve(self, value: Hands, earlier: Mapping[str, Any]) -> Hands:
        return value.on(earlier.get("board", ()))

    def spell(self, value: Hands) -> str:
        return value.spelling

    def export(self, resolved: Hands) -> str:
        return _exported(resolved.range)


@dataclass(frozen=True)
class PlayersReader(Reader[tuple[Hands, ...]]):
    """A hand or range for each of several players: a list, or `AA vs KK`."""

    shape = SCALARS
    fewest: int
    most: int

    def parse(self, node: Node, names: Names, field: str) -> tuple[Hands, ...]:
        if isinstance(node, Text):
            parts = re.split(r"(?i)\s(?:vs?\.?|versus|against)\s", node)
            if len(parts) < self.fewest and _is_a_list_of_hands(node):
                parts = re.split(r"[,;]", node)
            node = Items((Text(part, node.line) for part in parts), node.line)
        self.count(len(players := [node] if isinstance(node, Entries) else as_items(node)))
        return tuple(names.hands(player, field) for player in players)

    def resolve(self, value: tuple[Hands, ...], earlier: Mapping[str, Any]) -> tuple[Hands, ...]:
        return tuple(hands.on(earlier.get("board", ())) for hands in value)

    def count(self, players: int) -> None:
        """Raise unless there may be this many players."""
        if not self.fewest <= players <= self.most:
            raise InputError(
                f"expected {self.fewest} to {self.most} players, not {players}",
                'Write a list, with quotes round a range that has commas: [TT, "JJ+, AK"].',
            )

    def spell(self, value: tuple[Hands, ...]) -> str:
        return " vs ".join(hands.spelling for hands in value)

    def export(self, resolved: tuple[Hands, ...]) -> object:
        texts = [_exported(hands.range) for hands in resolved]
        return texts[0] if len(texts) == 1 else texts


def _shown(value: Fraction | float, text: str = "") -> str:
    """A value for a message: as it was typed, if it was."""
    return quoted(text or f"{float(value):g}")


def _is_a_list_of_hands(text: str) -> bool:
    """Whether commas can only be between players: there are two parts, or each is two cards."""
    parts = re.split(r"[,;]", plain_spelling(text).replace(" ", ""))
    return ("{" not in text and len(parts) == 2) or all(
        re.fullmatch(r"(\w[cdhs]){2}", part) for part in parts
    )


SUBSET_SIZE = Between(*SUBSET_SIZES, whole=True)

# A field that may be left out has the default None, so each type has a `Maybe` twin.
Amount = Annotated[float, Chips(positive=True)]
MaybeAmount = Annotated[float | None, Chips(positive=True)]
Size = Annotated[float, Chips(share_of="pot", positive=True)]
MaybeSize = Annotated[float | None, Chips(share_of="pot", positive=True)]
Probability = Annotated[float, Chance()]
MaybeProbability = Annotated[float | None, Chance()]
MaybeOdds = Annotated[float | None, Ratio()]
Board = Annotated[Cards, KnownCards(is_board=True)]
Dead = Annotated[Cards, KnownCards()]
HandRange = Annotated[Hands, OneRange()]
MaybeHandRange = Annotated[Hands | None, OneRange()]
Player = Annotated[Hands, OneRange(is_player=True)]
MaybePlayer = Annotated[Hands | None, OneRange(is_player=True)]
