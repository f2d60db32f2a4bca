"""A street's table: which hands bet or raise in each spot, and what price each calls."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from potwise.engine.method.call_limits import POT_PRICE, Limit
from potwise.engine.method.hand_words import Word
from potwise.engine.method.seen import Aggressor, Seen
from potwise.engine.streets import Street

SMALL_PRICE = 24
"""In percent: the most that a bet of under half the pot needs."""


class Unopened(StrEnum):
    """The spots in which there is no bet yet. IP is in position, and OOP out of it."""

    HIGH_IP = "high-IP"
    HIGH_OOP = "high-OOP"
    LOW_IP = "low-IP"
    LOW_OOP = "low-OOP"
    BARREL_IP = "barrel-IP"
    BARREL_OOP = "barrel-OOP"
    STAB = "stab"
    PROBE = "probe"

    @classmethod
    def of(cls, seen: Seen) -> "Unopened | None":
        """None where the aggressor has yet to act, and so is checked to."""
        is_mine = seen.aggressor is Aggressor.ME
        if seen.aggressor is Aggressor.TO_ACT:
            return None
        if seen.in_position and not is_mine:
            return cls.STAB
        if seen.street is not Street.FLOP:
            return cls.BARREL_IP if seen.in_position else cls.BARREL_OOP if is_mine else cls.PROBE
        if is_mine and seen.is_high:
            return cls.HIGH_IP if seen.in_position else cls.HIGH_OOP
        return cls.LOW_IP if seen.in_position else cls.LOW_OOP


class Raisable(StrEnum):
    """The bets that some hands raise: one under half the pot, and one up to the pot.

    On the river, after two earlier bets, a small one is too strong to be taken as small.
    """

    SMALL = "small"
    BIG = "big"

    @classmethod
    def of(cls, seen: Seen) -> "Raisable | None":
        if seen.raises or seen.is_all_in or seen.price > POT_PRICE:
            return None
        is_strong = seen.street is Street.RIVER and not seen.is_quiet
        return cls.SMALL if seen.price <= SMALL_PRICE and not is_strong else cls.BIG


Column: TypeAlias = Unopened | Raisable


class Entry(NamedTuple):
    """A cell: which hands of a word bet or raise."""

    proviso: str = ""
    """Hands that meet it always do."""
    chance: float = 0
    """How often the others do. Between 0 and 1, the clock decides."""

    @classmethod
    def read(cls, text: str) -> "Entry":
        """
        >>> Entry.read("draw/25"), str(Entry.read("50"))
        (Entry(proviso='draw', chance=0.25), '50')
        """
        proviso, _, percent = text.rpartition("/")
        return cls(proviso, int(percent) / 100)

    def __str__(self) -> str:
        return f"{self.proviso}/{100 * self.chance:.0f}".removeprefix("/")

    @property
    def mixes(self) -> bool:
        return 0 < self.chance < 1


NEVER, ALWAYS = Entry(), Entry(chance=1)
_COLUMNS: dict[str, Column] = {str(column): column for column in [*Unopened, *Raisable]}
_WORDS = {str(word).replace(" ", "-"): word for word in Word}


@dataclass(frozen=True)
class Plan:
    sizes: Mapping[Column, float]
    """In pots, after any call. A column has one, so that a size tells nothing."""
    entries: Mapping[tuple[Column, Word], Entry]
    limits: Mapping[Word, Limit]
    """A monster has none: it never folds."""
    points: Mapping[str, int]
    """What each sign adds to a limit."""
    leeway: int
    """A hand whose limit is short of the price by no more than this calls half the time."""

    @classmethod
    def read(cls, text: str) -> "Plan":
        """From the table, an empty line, and a line of names with their points."""
        table, _, rest = text.strip().partition("\n\n")
        (_, *names, _), (_, *sizes), *rows = map(str.split, table.splitlines())
        columns = [_COLUMNS[name] for name in names]
        points = {name: int(count) for name, count in map(str.split, rest.split(","))}
        leeway = points.pop("leeway")
        return cls(
            {one: float(Fraction(size)) for one, size in zip(columns, sizes, strict=True)},
            {
                (column, _WORDS[word]): Entry.read(cell)
                for word, *cells, _ in rows
                for column, cell in zip(columns, cells, strict=True)
            },
            {_WORDS[word]: Limit.read(limit) for word, *_, limit in rows if limit != "-"},
            points,
            leeway,
        )

    def __str__(self) -> str:
        """As `read` reads it."""
        rows: list[list[object]] = [
            ["hand", *self.sizes, "limit"],
            ["size", *(Fraction(size).limit_denominator(10) for size in self.sizes.values())],
        ]
        rows += (
            [name, *(self.entries[one, word] for one in self.sizes), self.limits.get(word, "-")]
            for name, word in _WORDS.items()
            if word is Word.MONSTER or word in self.limits
        )
        lines = (f"{name:12}" + "".join(f"{one!s:10} " for one in row) for name, *row in rows)
        points = {**self.points, "leeway": self.leeway}
        named = ", ".join(f"{name} {count}" for name, count in points.items())
        return "\n".join([*map(str.rstrip, lines), "", named])
