"""A street's table: a row for each word, a column for each spot, and a move in each cell."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from potwise.engine.method.hand_words import Word
from potwise.engine.method.seen import Aggressor, Seen
from potwise.engine.streets import Street
from potwise.engine.table import Move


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


class Pressure(IntEnum):
    """The spots in which I face a bet."""

    SMALL = 0
    BIG = 1
    OVERBET = 2
    RAISE = 3
    HUGE = 4

    def __str__(self) -> str:
        return self.name.lower()

    @classmethod
    def of(cls, seen: Seen) -> "Pressure":
        """A raise counts one size up, unless the stack is short and cards are to come."""
        size = sum(seen.price > most for most in MOST_PRICES)
        raises = 0 if seen.is_short and seen.street is not Street.RIVER else seen.raises
        steps = (cls.SMALL, cls.BIG, cls.RAISE if raises else cls.OVERBET, cls.HUGE)
        return steps[min(size + raises, len(steps) - 1)].on(seen.street)

    def on(self, street: Street) -> "Pressure":
        """On the flop an overbet is too rare for a column, and is met as a raise."""
        return Pressure.RAISE if self is Pressure.OVERBET and street is Street.FLOP else self


MOST_PRICES = (24, 34, 40)
"""In percent: those of a bet under half the pot, of one up to the pot, and up to twice the pot."""
Column: TypeAlias = Unopened | Pressure


class Entry(NamedTuple):
    """A cell. Where its proviso is not met, a bet is a check, a raise a call, and a call a fold."""

    move: Move
    size: float = 0
    """Of a bet, in pots."""
    proviso: str = ""

    @classmethod
    def read(cls, text: str) -> "Entry":
        """
        >>> Entry.read("3/4:draw")
        Entry(move=<Move.BET: 'bet'>, size=0.75, proviso='draw')
        """
        play, _, proviso = text.partition(":")
        if play.isalpha():
            return cls(Move(play), 0, proviso)
        return cls(Move.BET, float(Fraction(play)), proviso)

    def __str__(self) -> str:
        play = Fraction(self.size).limit_denominator(4) if self.size else self.move
        return f"{play}:{self.proviso}".removesuffix(":")

    @property
    def otherwise(self) -> Move:
        return {Move.BET: Move.CHECK, Move.RAISE: Move.CALL}.get(self.move, Move.FOLD)


Plan: TypeAlias = Mapping[tuple[Column, Word], Entry]

_COLUMNS: dict[str, Column] = {str(column): column for column in [*Unopened, *Pressure]}
_WORDS = {str(word).replace(" ", "-"): word for word in Word}


def read_plan(text: str) -> Plan:
    """From blocks of lines, each with its columns' names on top and a word at each line's start."""
    plan = {}
    for block in text.strip().split("\n\n"):
        (_, *columns), *rows = map(str.split, block.splitlines())
        for word, *cells in rows:
            for column, cell in zip(columns, cells, strict=True):
                plan[_COLUMNS[column], _WORDS[word]] = Entry.read(cell)
    return plan


def plan_text(plan: Plan) -> str:
    """As `read_plan` reads it."""
    blocks = []
    for columns in (columns_of(plan, Unopened), columns_of(plan, Pressure)):
        rows = [["hand", *map(str, columns)]] + [
            [name, *(str(plan[column, word]) for column in columns)]
            for name, word in _WORDS.items()
            if (columns[0], word) in plan
        ]
        blocks.append("\n".join("".join(f"{cell:13}" for cell in row).rstrip() for row in rows))
    return "\n\n".join(blocks)


def columns_of(plan: Plan, sort: type[Column]) -> list[Column]:
    return [column for column in sort if (column, Word.AIR) in plan]
